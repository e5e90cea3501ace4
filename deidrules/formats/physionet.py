"""The record files of PhysioNet deid, and the span files beside them, whose offsets count bytes."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate

from deidrules.errors import InputError
from deidrules.formats.destination import Destination
from deidrules.formats.records import checked_span, in_order
from deidrules.formats.source import Source
from deidrules.limits import LARGEST_DOCUMENT, TOO_LARGE
from deidrules.model import Document, Failure, Span

SPAN_SUFFIXES = (".deid", ".phi")  # gold, and a program's finds
BARS = "||||"
_OPENING, _CLOSING = "START_OF_RECORD=", BARS + "END_OF_RECORD"
_SPAN_HEADER = re.compile(r"Patient\s+(\S+)\s+Note\s+(\S+)", re.IGNORECASE)
_SPAN = re.compile(r"(?:\d+\s+)?(\d{1,11})\s+(\d{1,11})")
_PSEUDONYM = re.compile(r"[PD]([0-9a-f]{20})")
_LABEL = "PHI"

_Spans = dict[tuple[str, str], list[tuple[int, int]]]  # by patient and note


def recognises(source: Source) -> bool:
    return source.suffix in SPAN_SUFFIXES or any(line.startswith(_OPENING) for line in source.head.splitlines())


def read(source: Source) -> Iterator[Document | Failure]:
    """Text outside a whole record fails, and is never copied."""
    beside = [source.path] if source.suffix in SPAN_SUFFIXES else map(source.path.with_suffix, SPAN_SUFFIXES)
    span_file = (
        None if source.piped is not None or source.suffix == ".res" else next((p for p in beside if p.is_file()), None)
    )
    spans = _read_spans(replace(source, path=span_file)) if span_file else None
    if source.suffix in SPAN_SUFFIXES:
        source = replace(source, path=source.path.with_suffix(".text"))
        if not source.path.is_file():
            raise InputError(f"has no {source.path.name} beside it")
    for number, header, lines in _records(source):
        try:
            yield _document(header, "".join(lines), spans, source)
        except InputError as error:
            yield Failure(f"{source.name}: line {number}", str(error))


def _records(source: Source) -> Iterator[tuple[int, str, list[str]]]:
    """The first line's number, the header, and the lines up to the next header."""
    first, header, size = 1, "", 0
    lines: list[str] = []
    for number, line in enumerate(source.ended_lines(), 1):
        is_closed = bool(lines) and lines[-1].rstrip().endswith(_CLOSING)
        if line.lstrip().startswith(_OPENING) or (is_closed and line.strip()):
            if header or "".join(lines).strip():
                yield first, header, lines
            header = line.strip() if line.lstrip().startswith(_OPENING) else ""
            first, lines, size = number, [line] * (not header), 0
        elif not is_closed and size <= LARGEST_DOCUMENT:
            lines.append(line)
            size += len(line)
    if header or "".join(lines).strip():
        yield first, header, lines


def _document(header: str, body: str, spans: _Spans | None, source: Source) -> Document:
    patient, note, day, *_ = [*map(str.strip, header.removeprefix(_OPENING).split(BARS)), "", ""]
    if len(body) > LARGEST_DOCUMENT:
        raise InputError(TOO_LARGE)
    if not note:
        raise InputError(f"has text with no header such as {_OPENING}1{BARS}1{BARS}")
    if not body.rstrip().endswith(_CLOSING):
        raise InputError(f"begins a record that has no {_CLOSING}")
    text = body.rstrip().removesuffix(_CLOSING)
    source.check_review(spans and (patient, note) in spans, "has no entry in a span file")
    marked = _in_characters(text, spans.get((patient, note), []), source) if spans else []
    month, _, rest = day.partition("/")  # always month first, whatever the locale
    day = f"{rest.partition('/')[2]}-{month:0>2}-{rest.partition('/')[0]:0>2}" if rest else ""
    return Document(f"{patient}-{note}", text, in_order(marked), patient, day or None)


def _read_spans(source: Source) -> _Spans:
    spans: _Spans = {}
    own = None
    for number, line in source.lines():
        if header := _SPAN_HEADER.fullmatch(line.strip()):
            own = spans.setdefault((header[1], header[2]), [])
        elif own is not None and (span := _SPAN.fullmatch(line.strip())):
            own.append((int(span[1]), int(span[2])))
        elif line.strip():
            raise InputError(f"line {number} of {source.path.name} is neither a note's header nor a span")
    return spans


def _byte_offsets(text: str, encoding: str) -> Iterable[int]:
    return accumulate((len(char.encode(encoding, "replace")) for char in text), initial=0)


def _in_characters(text: str, pairs: list[tuple[int, int]], source: Source) -> list[Span]:
    if pairs and not text.isascii():
        place = {offset: count for count, offset in enumerate(_byte_offsets(text, source.encoding or "utf-8"))}
        pairs = [(place.get(start, -1), place.get(end, -1)) for start, end in pairs]
    return [checked_span(text, start, end, _LABEL, str(number)) for number, (start, end) in enumerate(pairs, 1)]


def objection(document: Document) -> str:
    return "holds the marker of a record" * (_OPENING in document.text or _CLOSING in document.text)


def _digits(name: str) -> str:
    return str(int(found[1], 16)) if (found := _PSEUDONYM.fullmatch(name)) else re.sub(r"[\s|]", "_", name)


def write(documents: Iterable[Document], destination: Destination) -> None:
    """The record's date is never written. Annotations get a .phi file beside the records."""
    listed = []
    with destination.stream() as file:
        for document in documents:
            if fault := objection(document):
                raise InputError(f"{document.id} {fault}")
            patient = _digits(document.patient or document.id)
            note = _digits(document.id.removeprefix(f"{document.patient}-"))
            text = document.text + "\n" * (not document.text.endswith("\n"))
            file.write(f"{_OPENING}{patient}{BARS}{note}{BARS}\n{text}{_CLOSING}\n\n".encode(errors="replace"))
            if destination.wants_spans:
                at = range(len(text) + 1) if text.isascii() else list(_byte_offsets(text, "utf-8"))
                listed.append(f"Patient {patient}\tNote {note}\n")
                listed += [f"{at[span.start]}\t{at[span.start]}\t{at[span.end]}\n" for span in document.spans]
    if listed and destination.path:
        destination.put(destination.path.with_suffix(".phi").name, "".join(listed), beside=True)
    elif listed:
        destination.losses["the spans are written only beside a file; name one with -o"] += 1
