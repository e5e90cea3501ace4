"""Which columns of a table, or keys of a record, hold a note's text, id, patient, date and line number."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from deidrules.errors import InputError, suggestion

# Tried in this order where the user names no column.
USUAL_NAMES = {
    "text": ("text", "note_text", "report_text", "document_text", "note", "report"),
    "id": ("id", "note_id", "document_id", "doc_id", "report_id"),
    "patient": ("patient", "patient_id", "pat_id", "subject_id", "person_id", "mrn"),
    "date": ("date", "note_date", "document_date", "report_date", "chartdate"),
    "line": ("line", "line_number", "line_no"),
}
_NOT_PART_OF_NAME = re.compile(r"[\W_]+")


def name_key(name: str) -> str:
    """The same for "Note ID", "note_id" and "NoteId"."""
    return _NOT_PART_OF_NAME.sub("", name).casefold()


@dataclass(frozen=True)
class Places:
    """Where the columns stand in one header."""

    text: int
    id: int | None
    patient: int | None
    date: int | None
    line: int | None
    kept: dict[str, int]


@dataclass(frozen=True)
class Columns:
    """The names that the user gave."""

    text: str | None = None
    id: str | None = None
    patient: str | None = None
    date: str | None = None
    line: str | None = None
    keep: tuple[str, ...] = ()

    def names_for(self, role: str) -> list[str]:
        """As keys. A usual name that the user gave to another role is not tried."""
        if named := getattr(self, role):
            return [name_key(named)]
        taken = {name_key(name) for other in USUAL_NAMES if (name := getattr(self, other))}
        return [key for key in map(name_key, USUAL_NAMES[role]) if key not in taken]

    def is_header(self, cells: Sequence[str]) -> bool:
        return not set(self.names_for("text")).isdisjoint(name_key(cell) for cell in cells if len(cell) < 200)

    def no_header(self) -> InputError:
        """The cells are not listed, as a table with no header would show a note."""
        if self.text:
            return InputError(f"has no column '{self.text}'")
        return InputError("has no column 'text'; name the column of the notes with --text-column")

    def places(self, header: Sequence[str], sparse: bool = False) -> Places:
        """A `sparse` header, such as the keys of one JSON record, may lack a named column; its place is then -1."""
        keys = [name_key(cell) for cell in header]

        def place(wanted: Sequence[str], named: str | None) -> int | None:
            if (key := next((key for key in wanted if key in keys), None)) is None:
                if named and not sparse:
                    raise InputError(f"has no column '{named}'{suggestion(named, filter(None, header))}")
                return -1 if named else None
            if keys.count(key) > 1 and not sparse:
                raise InputError(f"has two columns named '{header[keys.index(key)]}'")
            return keys.index(key)

        text, id_, patient, date, line = (place(self.names_for(role), getattr(self, role)) for role in USUAL_NAMES)
        if text is None or text < 0:
            raise self.no_header()
        if self.line and id_ is None:
            raise InputError("has no id column, which tells what rows belong to one note; name it with --id-column")
        kept = {name: found for name in self.keep if (found := place([name_key(name)], name)) not in (None, text)}
        return Places(text, id_, patient, date, None if id_ is None else line, kept)
