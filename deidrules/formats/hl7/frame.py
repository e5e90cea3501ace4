"""A message with gaps for all that must be redacted, which is all of it that can come out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from deidrules.formats.hl7.escapes import separators_of
from deidrules.model import Edit, Field

# No text can hold NUL, so these cannot be forged.
PATIENT_MARK, DOCUMENT_MARK = "\0P", "\0D"
UNKNOWN_TIME = "19000101"  # where a time is required, and hidden


class Line(NamedTuple):
    """A stretch of the report, as the message writes it."""

    raw: str
    start: int
    end: int


class Gap(NamedTuple):
    """The place of one of the document's fields."""

    number: int
    kind: str  # text, name, time or required time


class Typed(NamedTuple):
    """OBX-2, which becomes ST if the value no longer is a number."""

    declared: str
    value: Line


Piece = str | Line | Gap | Typed


@dataclass(frozen=True)
class MessageFrame:
    separators: str
    pieces: list[Piece]  # a str is safe as it is

    def filled(self, edits: Sequence[Edit], fields: Sequence[Field]) -> str:
        """An edit that runs over several lines is written in the first, and empties its part of the others."""
        marks = separators_of(self.separators)
        written: dict[Line, str] = {}
        done = 0
        for line in sorted((p for p in self.pieces if isinstance(p, Line)), key=lambda line: line.start):
            while done < len(edits) and edits[done][1] <= line.start:
                done += 1
            own, place = [], done
            while place < len(edits) and edits[place][0] < line.end:
                start, end, new = edits[place]
                shown = new if start >= line.start else ""
                own.append((max(start, line.start) - line.start, min(end, line.end) - line.start, shown))
                place += 1
            written[line] = marks.edited(line.raw, own)

        def text_of(piece: Piece) -> str:
            if isinstance(piece, str):
                return piece
            if isinstance(piece, Line):
                return written[piece]
            if isinstance(piece, Typed):
                return piece.declared if written[piece.value] == piece.value.raw else "ST"
            value = fields[piece.number].value
            if piece.kind == "name":
                return marks.component.join(map(marks.escaped, value.split(", ", 1)))
            if piece.kind == "text":
                return marks.escaped(value)
            return value if value[:4].isdecimal() else UNKNOWN_TIME * (piece.kind == "required time")

        return "".join(map(text_of, self.pieces))
