"""doccano's JSON Lines: {"text", "label": [[start, end, label]]}, or "entities" in projects with relations."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from deidrules.errors import InputError
from deidrules.formats import jsonl
from deidrules.formats.destination import Destination
from deidrules.formats.offsets import ASTRAL
from deidrules.formats.records import checked_span, in_order, json_line, parse_json, read_json_lines
from deidrules.formats.source import Source
from deidrules.model import Document, Failure

_SPAN_KEYS = ("label", "labels", "entities")
_OWN_ID = "document"  # doccano gives `id` numbers of its own, and keeps other keys


def recognises(source: Source) -> bool:
    if not jsonl.recognises(source):
        return False
    try:
        first = parse_json(next((line for _, line in source.lines() if line.strip()), ""))
    except InputError:
        return False
    if not isinstance(first, dict) or "spans" in first:
        return False
    listed = (first[key] for key in _SPAN_KEYS if isinstance(first.get(key), list))
    return any(all(isinstance(item, list | dict) for item in items) for items in listed)


def read(source: Source) -> Iterator[Document | Failure]:
    def convert(record: dict[str, Any], default_id: str) -> Document:
        own = {"id": record[_OWN_ID]} if _OWN_ID in record else {}
        document = jsonl.plain_fields({"text": record.get("data")} | record | own, default_id)
        source.check_review(any(key in record for key in _SPAN_KEYS), "has no labels")
        if record.get("relations"):
            source.losses["doccano relations are not read; documents"] += 1
        spans = []
        for number, item in enumerate(next((record[key] for key in _SPAN_KEYS if record.get(key)), ()), 1):
            fields = (
                [item.get(key) for key in ("start_offset", "end_offset", "label")] if isinstance(item, dict) else item
            )
            if not isinstance(fields, list) or len(fields) != 3:
                raise InputError(f"span {number} is not [start, end, label]")
            spans.append(checked_span(document.text, fields[0], fields[1], fields[2], str(number)))
        return replace(document, spans=in_order(spans))

    return read_json_lines(source, convert)


def write(documents: Iterable[Document], destination: Destination) -> None:
    with destination.stream() as file:
        for document in documents:
            if document.spans and ASTRAL.search(document.text, 0, max(span.end for span in document.spans)):
                destination.losses["doccano's editor may shift the spans that follow an emoji; documents"] += 1
            spans = [[span.start, span.end, span.label] for span in document.spans]
            file.write(json_line(jsonl.plain_record(document) | {_OWN_ID: document.id, "label": spans}))
