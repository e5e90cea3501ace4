"""JSON Lines: {"id", "text", "patient"?, "date"?, "spans": [{"start", "end", "label", "rule"}]}."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from deidrules.errors import InputError
from deidrules.formats import rtf
from deidrules.formats.columns import Columns, Places, name_key
from deidrules.formats.destination import Destination
from deidrules.formats.records import checked_span, in_order, is_json_list, json_line, read_json_lines
from deidrules.formats.rows import cell_text, document_of, joined_rows
from deidrules.formats.source import Source
from deidrules.labels import TIME_TYPES
from deidrules.model import Document, Failure, Link, Review, Span

DIGEST = "text_sha256"
_OBJECT = re.compile(r'\{\s*"[^"\n]*"\s*:')


def recognises(source: Source) -> bool:
    return source.suffix in (".jsonl", ".ndjson") or bool(_OBJECT.match(source.head)) or is_json_list(source)


def read(source: Source) -> Iterator[Document | Failure]:
    """The text is taken exactly, so that offsets hold, unless it is RTF and has no spans."""
    columns, texts = source.reading.columns, source.reading.texts
    has_patients = False  # some programs leave out the keys of blank cells

    def convert(record: dict[str, Any], default_id: str) -> Document:
        nonlocal has_patients
        if "text" not in record and str(record.get("id")) in texts:
            record["text"] = texts[str(record["id"])]
        elif texts and record.keys() <= {"id", "spans"}:  # of a note that is not there; pairing will count it
            return Document(str(record.get("id", default_id)), "")
        if DIGEST in record and not isinstance(record.get("text"), str):
            raise InputError("is stand-off, and its text was not given; convert takes it with --texts")
        if DIGEST in record and record[DIGEST] != digest_of(record["text"]):
            raise InputError("was made for another text than the one given")
        document = plain_fields(record, default_id, columns)
        has_patients = has_patients or document.patient is not None
        listed = next((value for key, value in record.items() if key.strip().lower() == "spans"), None)
        source.check_review(listed is not None, 'has no "spans"')
        if has_patients and document.patient is None:
            document = replace(document, patient="")
        if listed is not None:
            spans, anchor = _spans(document.text, listed or []), record.get("anchor")
            document = replace(document, spans=in_order(spans), review=_review(record.get("review")))
            return replace(
                document, links=_links(spans, record.get("links")), anchor=anchor if isinstance(anchor, str) else None
            )
        if columns.line:
            lines.append(cell_text(next((v for k, v in record.items() if name_key(k) == name_key(columns.line)), "")))
        is_rtf = not columns.line and rtf.START.match(document.text)
        return replace(document, text=rtf.plain(document.text)) if is_rtf else document

    lines: list[str] = []
    items = read_json_lines(source, convert)
    return joined_rows((item, lines.pop() if lines else "") for item in items) if columns.line else items


@lru_cache(maxsize=64)
def _places(columns: Columns, keys: tuple[str, ...]) -> Places:
    return columns.places(keys, sparse=True)


def plain_fields(record: dict[str, Any], default_id: str, columns: Columns | None = None) -> Document:
    places, values = _places(columns or Columns(), tuple(record)), list(record.values())
    if not isinstance(values[places.text], str):
        raise InputError(f'has no "{list(record)[places.text]}" that is a string')
    return document_of(values, places, default_id)


def _spans(text: str, listed: object) -> list[Span]:
    if not (isinstance(listed, list) and all(isinstance(item, dict) for item in listed)):
        raise InputError('has "spans" that are no list of objects')
    return [_span(text, {k.lower(): v for k, v in item.items()}, n) for n, item in enumerate(listed, 1)]


def _span(text: str, item: dict[str, Any], number: int) -> Span:
    quoted = item["text"] if isinstance(item.get("text"), str) else None
    span = checked_span(text, item.get("start"), item.get("end"), item.get("label"), str(number), quoted)
    value = str(item.get("value") or "") if span.label in TIME_TYPES else ""
    return span._replace(rule=str(item.get("rule") or ""), value=value)


def _links(spans: list[Span], listed: object) -> tuple[Link, ...]:
    """Each names its event and its time by their places in "spans". Another program's "links" are passed over."""
    links = []
    for number, item in enumerate(listed if isinstance(listed, list) else (), 1):
        if isinstance(item, dict) and item.keys() & {"event", "time"}:
            ends = [spans[n] for n in (item.get("event"), item.get("time")) if type(n) is int and 0 <= n < len(spans)]
            if [span.label in TIME_TYPES for span in ends] != [False, True] or not isinstance(item.get("type"), str):
                raise InputError(f'link {number} needs a "type", and the places of an "event" and a "time" in "spans"')
            links.append(Link(ends[0][:2], ends[1][:2], item["type"], str(item.get("rule") or "")))
    return tuple(sorted(links))


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def _review(given: object) -> Review | None:
    """Another program's key of that name is passed over."""
    if not (isinstance(given, dict) and given.keys() & Review._fields):
        return None
    seconds = given.get("seconds") or 0
    if not (isinstance(seconds, int | float) and 0 <= seconds < 1e9):
        raise InputError('has "seconds" of review that are no number')
    reviewer, batch, setting, round_ = (cell_text(given.get(key)) for key in Review._fields[:4])
    return Review(reviewer, batch, setting, round_, seconds)


def plain_record(document: Document) -> dict[str, Any]:
    details = {key: value for key, value in (("patient", document.patient), ("date", document.date)) if value}
    kept = {field.name: field.value for field in document.fields if field.name}
    return {"id": document.id, "text": document.text} | details | kept


def annotations(document: Document) -> dict[str, Any]:
    record: dict[str, Any] = {"anchor": document.anchor} if document.anchor else {}
    record["spans"] = [
        {"start": span.start, "end": span.end, "label": span.label}
        | ({"value": span.value} if span.value else {})
        | ({"rule": span.rule} if span.rule else {})
        for span in document.spans
    ]
    if document.links:
        places = {(span.label in TIME_TYPES, span[:2]): number for number, span in enumerate(document.spans)}
        record["links"] = [
            {"event": places[False, link.event], "time": places[True, link.time], "type": link.type}
            | ({"rule": link.rule} if link.rule else {})
            for link in document.links
        ]
    if document.review:
        record["review"] = {
            key: value for key, value in document.review._asdict().items() if value or key == "reviewer"
        }
    return record


def write(documents: Iterable[Document], destination: Destination) -> None:
    with destination.stream() as file:
        for document in documents:
            file.write(json_line(plain_record(document) | (annotations(document) if destination.wants_spans else {})))
