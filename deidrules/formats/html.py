"""Coming in, a note as a web page. Going out, one page with coloured spans, a legend, and the rule behind each span."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from deidrules.decoding import decode
from deidrules.formats.colours import colour_of
from deidrules.formats.destination import Destination
from deidrules.formats.offsets import pieces_of
from deidrules.formats.source import Source
from deidrules.formats.web_page import page_text
from deidrules.model import Document, Span

_START = re.compile(r"(?:<\?xml[^>]*>\s*)?(?:<!doctype html|<html)", re.IGNORECASE)


def recognises(source: Source) -> bool:
    return source.suffix in (".html", ".htm", ".xhtml") or bool(_START.match(source.head))


def extract(data: bytes, encoding: str | None = None) -> str:
    return page_text(decode(data, encoding)) + "\n"


def write(documents: Iterable[Document], destination: Destination) -> None:
    from deidrules.pages import write_page

    counts: Counter[str] = Counter()

    def pieces(document: Document) -> Iterator[tuple[str, Span | None]]:
        for text, span in pieces_of(document, destination.losses):
            counts.update([span.label] if span else [])
            yield text, span

    def colour(label: str) -> str:
        return colour_of(destination.categories.get(label, label))

    write_page("annotations.html", destination, documents=documents, pieces=pieces, counts=counts, colour=colour)
