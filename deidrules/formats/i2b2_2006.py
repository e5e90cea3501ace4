"""The inline XML of i2b2 2006: many records in one file, with PHI elements around the identifiers."""

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from deidrules.errors import InputError
from deidrules.formats import markup
from deidrules.formats.destination import Destination
from deidrules.formats.offsets import without_overlaps
from deidrules.formats.records import in_order
from deidrules.formats.source import Source
from deidrules.model import Document, Span


def recognises(source: Source) -> bool:
    return source.head.startswith("<") and any(
        tag in source.head.partition("<TEXT")[0] for tag in ("<RECORD", "<ROOT>")
    )


def read(source: Source) -> Iterator[Document]:
    for number, record in enumerate(markup.parse_source(source).iter("RECORD"), 1):
        if (holder := record.find("TEXT")) is None:
            raise InputError(f"record {number} has no TEXT")
        spans: list[Span] = []
        _collect(holder, 0, spans)
        yield Document(record.get("ID", f"{source.id}-{number}"), "".join(holder.itertext()), in_order(spans))


def _collect(element: Element, start: int, spans: list[Span]) -> int:
    """Adds the spans in an element that begins at `start`, and returns where it ends."""
    end = start + len(element.text or "")
    for child in element:
        end = _collect(child, end, spans) + len(child.tail or "")
    if element.tag == "PHI" and start < end:
        spans.append(Span(start, end, element.get("TYPE", "PHI")))
    return end


def write(documents: Iterable[Document], destination: Destination) -> None:
    with destination.stream() as file:
        file.write(f"{markup.DECLARATION}<ROOT>\n".encode())
        for document in documents:
            text, done = markup.legal(document.text, destination), 0
            pieces = [f"<RECORD{markup.attributes(ID=document.id)}>\n<TEXT>"]
            for span in without_overlaps(document, destination.losses):
                pieces += markup.content(text[done : span.start]), f"<PHI{markup.attributes(TYPE=span.label)}>"
                pieces += markup.content(text[span.start : span.end]), "</PHI>"
                done = span.end
            file.write("".join([*pieces, markup.content(text[done:]), "</TEXT>\n</RECORD>\n"]).encode())
        file.write(b"</ROOT>\n")
