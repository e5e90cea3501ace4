"""Plain text: one note a file."""

import re
from collections.abc import Iterable, Iterator

from deidrules.errors import InputError
from deidrules.formats.destination import Destination
from deidrules.formats.records import parse_json
from deidrules.formats.source import Source
from deidrules.model import Document

LARGEST_FILE = 80_000_000  # bytes; no smaller file can hold more characters than a document may have

# Markup and escapes can split a name, so reading these as plain text would leak.
_OTHER_SUFFIXES = re.compile(r"\.(?:pdf|docx?|odt|rtf|html?|xml|csv|tsv|xlsx?|parquet|hl7|json|eml|zip|gz)", re.I)
_OTHER_CONTENT = re.compile(r"%PDF-|\{\\rtf|\x0b?[MFB][SH][HS]\|\^|<\?xml|<!doctype html|<html", re.I)


def refuse_markup(source: Source) -> None:
    if source.path.suffix.lower() == ".json":
        parse_json(source.text())
    if _OTHER_SUFFIXES.fullmatch(source.path.suffix) or _OTHER_CONTENT.match(source.head):
        if not source.size:
            raise InputError("is empty")
        raise InputError("is in a format that deidrules does not read; save it as plain text, or pass --from text")


def read(source: Source) -> Iterator[Document]:
    if source.size > LARGEST_FILE:
        raise InputError(f"is larger than {LARGEST_FILE // 1_000_000} MB")
    yield Document(source.id, source.text())


def write(documents: Iterable[Document], destination: Destination) -> None:
    for document in documents:
        destination.put(destination.stem_for(document.id) + ".txt", document.text)
