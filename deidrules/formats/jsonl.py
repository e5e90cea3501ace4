"""JSON Lines: {"id", "text", "patient"?, "date"?, "spans": [{"start", "end", "label", "rule"}]}."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from deidrules.errors import InputError
from deidrules.formats.destination import Destination
from deidrules.formats.records import checked_span, in_order, is_json_list, json_line, read_json_lines
from deidrules.formats.source import Source
from deidrules.model import Document, Failure, Span

_OBJECT = re.compile(r'\{\s*"[^"\n]*"\s*:')


def recognises(source: Source) -> bool:
    return (
        source.path.suffix.lower() in (".jsonl", ".ndjson") or bool(_OBJECT.match(source.head)) or is_json_list(source)
    )


def read(source: Source) -> Iterator[Document | Failure]:
    def convert(record: dict[str, Any], default_id: str) -> Document:
        if "text" not in record and str(record.get("id")) in source.texts:
            record["text"] = source.texts[str(record["id"])]
        return _document(record, default_id)

    return read_json_lines(source, convert)


def plain_fields(record: dict[str, Any], default_id: str) -> Document:
    """Keys are taken in any letter case."""
    fields = {key.strip().lower(): value for key, value in record.items()} | record
    if not isinstance(text := fields.get("text"), str):
        raise InputError('has no "text" that is a string')
    name, patient, date = (None if fields.get(key) is None else str(fields[key]) for key in ("id", "patient", "date"))
    return Document(default_id if name is None else name, text, (), patient, date)


def _document(record: dict[str, Any], default_id: str) -> Document:
    plain = plain_fields(record, default_id)
    listed = next((value for key, value in record.items() if key.strip().lower() == "spans"), None) or []
    if not (isinstance(listed, list) and all(isinstance(item, dict) for item in listed)):
        raise InputError('has "spans" that are no list of objects')
    spans = (
        _span(plain.text, {k.lower(): v for k, v in item.items()}, number) for number, item in enumerate(listed, 1)
    )
    return Document(plain.id, plain.text, in_order(spans), plain.patient, plain.date)


def _span(text: str, item: dict[str, Any], number: int) -> Span:
    quoted = item["text"] if isinstance(item.get("text"), str) else None
    span = checked_span(text, item.get("start"), item.get("end"), item.get("label"), str(number), quoted)
    return span._replace(rule=str(item.get("rule") or ""))


def plain_record(document: Document) -> dict[str, Any]:
    record = {"id": document.id, "text": document.text, "patient": document.patient, "date": document.date}
    return {key: value for key, value in record.items() if value is not None}


def write(documents: Iterable[Document], destination: Destination, with_spans: bool = True) -> None:
    with destination.stream() as file:
        for document in documents:
            record = plain_record(document)
            if with_spans:
                record["spans"] = [
                    {"start": span.start, "end": span.end, "label": span.label}
                    | ({"rule": span.rule} if span.rule else {})
                    for span in document.spans
                ]
            file.write(json_line(record))
