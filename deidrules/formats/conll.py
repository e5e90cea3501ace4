"""CoNLL: a token and its tag on each line. IOB2 is written; IOB1, IOB2 and BIOES are read."""

import re
from collections.abc import Iterable, Iterator

import regex

from deidrules.errors import InputError
from deidrules.formats.destination import Destination
from deidrules.formats.offsets import without_overlaps
from deidrules.formats.records import plain_label
from deidrules.formats.source import Source
from deidrules.model import Document, Span

_DOCUMENT_START = "-DOCSTART-"
_TOKEN = regex.compile(
    r"\w(?:[^\s\x00-\x1f\ufeff]*\w)?|[^\s\x00-\x1f\ufeff]"
)  # punctuation splits off only at a word's edge
_GIVEN_TOKEN = regex.compile(r"[^\s\x00-\x1f\ufeff]+")
_TAG = re.compile(r"O|([BIESLU])[-_](\S+)")
_SENTENCE_ENDS = frozenset(".!?")


def recognises(source: Source) -> bool:
    if source.suffix not in (".txt", ".tsv", "") or source.head.startswith(_DOCUMENT_START):
        return True
    rows = [line.split() for line in source.head.splitlines()[:-1] if line.strip()]
    return len(rows) >= 5 and all(len(row) > 1 and _TAG.fullmatch(row[-1]) for row in rows)


def read(source: Source) -> Iterator[Document]:
    """Tokens are joined by spaces, and sentences by line breaks."""
    rows: list[tuple[str, str, str | None, str]] | None = None  # token, IOB prefix, label, the gap before it
    count, gap = 0, ""
    for number, line in source.lines():
        if not (columns := line.split()):
            gap = "\n"
        elif columns[0] == _DOCUMENT_START:
            if rows is not None:
                yield _document(f"{source.id}-{(count := count + 1)}", rows)
            rows = []
        elif len(columns) > 1 and (tag := _TAG.fullmatch(columns[-1])):
            rows = rows or []
            rows.append((columns[0], tag[1], tag[2], gap if rows else ""))
            gap = " "
        elif not line.startswith("#"):
            raise InputError(f"line {number} is not a token followed by its tag")
    if rows is not None:
        yield _document(f"{source.id}-{count + 1}" if count else source.id, rows)


def _document(name: str, rows: list[tuple[str, str, str | None, str]]) -> Document:
    spans: list[Span] = []
    end, open_label = 0, None
    for token, prefix, label, gap in rows:
        start = end + len(gap)
        end = start + len(token)
        if label and label == open_label and prefix in "IEL" and gap == " ":
            spans[-1] = spans[-1]._replace(end=end)
        elif label:
            spans.append(Span(start, end, label))
        open_label = label if prefix in ("B", "I") else None
    return Document(name, "".join(gap + token for token, _, _, gap in rows), tuple(spans))


def write(documents: Iterable[Document], destination: Destination) -> None:
    with destination.stream() as file:
        for document in documents:
            destination.losses["conll keeps tokens, not the spacing between them; documents"] += not document.tokenised
            lines = [f"{_DOCUMENT_START} -X- -X- O", ""]
            for sentence in _sentences(document, destination):
                words = [word for word, _ in sentence]
                middles = _grammar(words) if destination.with_grammar else [()] * len(words)
                lines += [" ".join([word, *middle, tag]) for (word, tag), middle in zip(sentence, middles, strict=True)]
                lines.append("")
            file.write("\n".join([*lines, ""]).encode(errors="replace"))


def _grammar(words: list[str]) -> list[tuple[str, ...]]:
    """The part of speech and the chunk of each word, from the English tagger that comes with TextBlob."""
    from textblob.en import parser

    return [tuple(row[1:3]) for row in parser.find_chunks(parser.find_tags(words))]


def _sentences(document: Document, destination: Destination) -> Iterator[list[tuple[str, str]]]:
    """Words with their tags. A token ends where a span does, and a sentence never ends inside one."""
    text, done = document.text, 0
    stretches: list[tuple[int, int, str | None]] = []
    for span in without_overlaps(document, destination.losses):
        stretches += (done, span.start, None), (span.start, span.end, plain_label(span.label, destination))
        done = span.end
    sentence: list[tuple[str, str]] = []
    reach = 0
    for start, end, label in [*stretches, (done, len(text), None)]:
        for number, token in enumerate((_GIVEN_TOKEN if document.tokenised else _TOKEN).finditer(text, start, end)):
            inside, gap = bool(label and number), text[reach : token.start()]
            if sentence and not inside:
                after_stop = gap and sentence[-1][0] in _SENTENCE_ENDS and not label and token[0].istitle()
                if "\n" in gap or "\r" in gap or (after_stop and not document.tokenised):
                    yield sentence
                    sentence = []
            sentence.append((token[0], f"{'I-' if inside else 'B-'}{label}" if label else "O"))
            reach = token.end()
    if sentence:
        yield sentence
