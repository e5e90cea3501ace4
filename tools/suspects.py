"""Measures the suspects of `review`: python -m tools.suspects LOCALE GOLD..."""

import sys
from pathlib import Path

from deidrules import Deidentifier
from deidrules.cli.corpora import read_corpus
from deidrules.model import paint
from deidrules.reviewing.suspects import suspects_of


def main(locale: str, *paths: str) -> None:
    """A miss is a gold span with a letter or digit left visible. It is pointed to if a suspect has one of those."""
    deidentifier = Deidentifier(locale)
    documents = [document for path in paths for document in read_corpus(Path(path), None, None)]
    misses = pointed = count = 0
    for document in documents:
        text, analysis = document.text, deidentifier.analyse(document.text)
        suspects = suspects_of(analysis, spans := analysis.spans())
        hidden, count = paint(len(text), spans), count + len(suspects)
        for span in document.spans:
            if visible := [at for at in range(span.start, span.end) if text[at].isalnum() and not hidden[at]]:
                misses += 1
                pointed += any(suspect.start <= at < suspect.end for suspect in suspects for at in visible)
    size = sum(len(document.text) for document in documents)
    print(f"{pointed} of {misses} misses pointed to ({pointed / max(1, misses):.0%})")
    print(f"{count / len(documents):.1f} suspects per document of {size / len(documents):.0f} characters")


if __name__ == "__main__":
    main(*sys.argv[1:])
