"""HL7 v2 messages, alone, in batches or in MLLP frames. Only `redact` writes them."""

import re
from collections.abc import Iterable, Iterator

from deidrules.errors import InputError
from deidrules.formats.destination import Destination
from deidrules.formats.hl7.escapes import separators_of
from deidrules.formats.hl7.frame import DOCUMENT_MARK, PATIENT_MARK
from deidrules.formats.source import Source
from deidrules.limits import LARGEST_DOCUMENT, TOO_LARGE
from deidrules.model import Document, Failure

_START = re.compile(r"^\x0b?(?:MSH|FHS|BHS)[^\w\s]{5}", re.MULTILINE)
_SEGMENT = re.compile(r"[A-Z][A-Z0-9]{2}")
_FRAMING = re.compile("[\x0b\x1c]")
_ENVELOPE = ("FHS", "BHS", "BTS", "FTS")
_READ_UNASKED = re.compile(r"|ASCII|8859/15?|UNICODE.*|UTF-?8|.*1252")


def recognises(source: Source) -> bool:
    return source.suffix == ".hl7" or bool(_START.search(source.head.replace("\r", "\n")))


def _messages(source: Source) -> Iterator[list[str]]:
    """The lines of each. Those of a message past the limit are not kept."""
    lines: list[str] = []
    size = 0
    for _, written in source.lines():
        for framed in _FRAMING.split(written):
            if not (line := framed.lstrip("\ufeff \t\x1a")) or (line[:3] in _ENVELOPE and not line[3:4].isalnum()):
                continue
            if _START.match(line):
                yield from [lines] * bool(lines)
                lines, size = [], 0
            if (size := size + len(line)) > LARGEST_DOCUMENT:
                lines = [""]
            elif lines and line[:4] == "ADD" + lines[0][3:4]:
                lines[-1] += line[4:]
            else:
                lines.append(line)
    yield from [lines] * bool(lines)


def read(source: Source) -> Iterator[Document | Failure]:
    from deidrules.formats.hl7.message import MessageReader

    number = 0
    for number, lines in enumerate(_messages(source), 1):
        try:
            if not _START.match(lines[0]):
                raise InputError("does not begin with MSH" if lines[0] else TOO_LARGE)
            if not all(_SEGMENT.match(line) and line[3:4] in ("", lines[0][3]) for line in lines):
                raise InputError("has a line that is no segment; a line break inside a field must be escaped")
            if any("\0" in line for line in lines):
                raise InputError("holds NUL characters")
            reader = MessageReader(lines, source.losses)
            if not (source.encoding or _READ_UNASKED.fullmatch(reader.character_set()) or "".join(lines).isascii()):
                raise InputError("declares a character set in MSH-18 that must be named with --encoding")
            yield reader.document(f"{source.id}-{number}")
        except InputError as error:
            yield Failure(f"{source.name}: message {number}", str(error))
    if not number:
        raise InputError("holds no HL7 message")


def objection(document: Document) -> str:
    return "" if isinstance(document.frame, str) else "is no HL7 message, so it cannot be written as one"


def message_of(document: Document) -> str:
    """A redacted message with its new ids. With no id for the patient, each message has a patient of its own."""
    assert isinstance(document.frame, str)
    marks = separators_of(document.frame[3:8])
    patient = (marks.component * 3).join(map(marks.escaped, (document.patient or document.id).split("^^^")))
    return document.frame.replace(DOCUMENT_MARK, marks.escaped(document.id)).replace(PATIENT_MARK, patient)


def write(documents: Iterable[Document], destination: Destination) -> None:
    with destination.stream() as file:
        file.writelines(message_of(document).encode(errors="replace") for document in documents)
