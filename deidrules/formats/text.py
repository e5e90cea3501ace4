"""Plain text: one note a file."""

import re
from collections.abc import Iterable, Iterator

from deidrules.decoding import decode
from deidrules.errors import InputError
from deidrules.formats import hl7
from deidrules.formats.destination import Destination
from deidrules.formats.records import parse_json
from deidrules.formats.source import Source
from deidrules.model import Document

# Markup and escapes can split a name, so reading these as plain text would leak.
_OTHER_SUFFIXES = re.compile(r"\.(?:doc|odt|ods|rtf|xml|xls|json|eml|msg|zip|gz)")
_OTHER_CONTENT = re.compile(r"<\?xml|MIME-Version:", re.IGNORECASE)


def refuse_markup(source: Source) -> None:
    if source.suffix == ".json":
        parse_json(source.text())
    if _OTHER_SUFFIXES.fullmatch(source.suffix) or _OTHER_CONTENT.match(source.head):
        if not source.size:
            raise InputError("is empty")
        raise InputError(
            "is in a format that deidrules does not read; save it as text, DOCX or XLSX, or pass --from text"
        )


def read(source: Source) -> Iterator[Document]:
    yield Document(source.id, decode(source.document_data(), source.encoding))


def write(documents: Iterable[Document], destination: Destination) -> None:
    for document in documents:
        name = "_".join(filter(None, [document.patient, document.id])) if destination.is_release else document.id
        if isinstance(document.frame, str):
            destination.put(destination.stem_for(name) + ".hl7", hl7.message_of(document))
        else:
            destination.put(destination.stem_for(name) + ".txt", document.text)
