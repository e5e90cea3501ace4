"""The `train` command."""

import json
import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from deidrules.cli import options
from deidrules.cli.tables import table
from deidrules.errors import InputError, require_extra
from deidrules.model import Document

_HELD_BACK = 0.2
_WAYS = {"rules": "Rules alone", "annotate": "With the model, in annotate", "redact": "With the model, in redact"}


def train(
    gold: options.Gold,
    output: Annotated[Path, Option("--output", "-o", metavar="MODEL", help="The model file to write.")],
    locale: options.Locale = None,
    scheme: options.Scheme = None,
    seed: options.Seed = 0,
    as_json: options.Json = False,
    from_: options.From = None,
    encoding: options.Encoding = None,
) -> None:
    """Learn a model from reviewed notes, to use on top of the rules."""
    from deidrules.cli.corpora import read_corpus
    from deidrules.cli.opening import open_deidentifier
    from deidrules.cli.running import show, tell
    from deidrules.corpus.splitting import split
    from deidrules.formats.destination import Destination
    from deidrules.learning.comparing import compared
    from deidrules.learning.storage import Model, load_model
    from deidrules.learning.training import PASSES, fit
    from deidrules.scoring.corpora import whole_corpus

    require_extra("learn", "training", "pycrfsuite")
    Destination(output, [*options.files_under(gold), *options.files_among(scheme)])
    if output.exists():
        try:
            load_model(output)
        except InputError:
            raise InputError(f"{output} exists and is no model, so it is not replaced; choose another output") from None
    rules = open_deidentifier(locale, "strict", scheme)
    documents = whole_corpus(read_corpus(gold, from_, encoding), rules.scheme)
    if foreign := {span.label for document in documents for span in document.spans}.difference(rules.labels):
        tell(f"the model will give labels that the pack lacks, such as '{min(foreign)}'; --scheme maps them")
    learning, testing = split(documents, [1 - _HELD_BACK, _HELD_BACK], seed)
    if not (any(d.spans for d in learning) and any(d.spans for d in testing)):
        raise InputError("too few notes have spans: a fifth of the patients are held back, and both parts need some")

    def fitted(some: list[Document], what: str) -> Model:
        def report(number: int) -> None:
            if sys.stderr.isatty():
                print(f"\rdeidrules: pass {number} of at most {PASSES}", end="", file=sys.stderr, flush=True)
            elif number % 20 == 0:
                tell(f"pass {number} of at most {PASSES}")

        tell(f"learning from {what}{len(some)} notes, with the features of the pack")
        return fit(rules, some, scheme and Path(scheme).stem, seed, report)

    scores = compared(rules, fitted(learning, ""), testing)
    fitted(documents, "all ").save(output)
    rows = [[title, *scores[way].values()] for way, title in _WAYS.items()]
    header = [f"On {len(testing)} notes of other patients", "Recall", "Precision", "Strict F1", "Notes that leak"]
    result = {"learnt_from": len(learning), "tested_on": len(testing), "held_back": scores}
    show((json.dumps(result, indent=2) if as_json else table(header, rows)) + "\n")
    if scores["annotate"]["strict_f1"] <= scores["rules"]["strict_f1"]:
        tell("the model did not improve pre-annotation on these notes; review more of them")
    tell(f"wrote {output}. It holds words from the notes, so it is as confidential as they are")
