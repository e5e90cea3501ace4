"""What the tables share: from rows of cells to documents, and back."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time
from itertools import chain, islice
from typing import Any

from deidrules.errors import InputError
from deidrules.formats.columns import Places
from deidrules.formats.joining import joined
from deidrules.formats.rich_text import without_markup
from deidrules.formats.source import Source
from deidrules.matching.known_numbers import serial_date
from deidrules.model import Document, Failure, Field

MOST_TITLE_ROWS = 50
Row = tuple[int, Sequence[str] | InputError]  # its number in the file, and its cells or why it has none

_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
_NO_VALUE = re.compile(r"NULL|null|NaN|NaT|\\N")
# Other blanks, and an id that a spreadsheet has rounded: each would make one patient of many.
_NO_ONE = re.compile(r"(?i)null|none|nan|-?inf(?:inity)?|n/?a|#[A-Z/]+\d?\W?|\W+|\d[.,]\d+E\+\d+")
_SERIAL_DATE = re.compile(r"\d{5}(?:[.,]\d+)?")
_NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?")


def cell_text(value: object) -> str:
    """A typed cell as it would be written."""
    if isinstance(value, str):
        return value
    if value is None or value != value:
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else f"{value:%Y-%m-%d %H:%M:%S}"
    return value.isoformat() if isinstance(value, date) else str(value)


def read_rows(source: Source, header: Sequence[str], rows: Iterable[Row], where: str) -> Iterator[Document | Failure]:
    """`where` begins the name of a row that fails."""
    places = source.reading.columns.places(header)

    def pieces() -> Iterator[tuple[Document | Failure, str]]:
        count = 0
        for number, cells in rows:
            if not isinstance(cells, InputError) and (cells == header or not any(map(str.strip, cells))):
                continue
            count += 1
            if isinstance(cells, InputError):
                yield Failure(f"{where} {number}", str(cells)), ""
            elif len(cells) <= places.text or any(map(str.strip, cells[len(header) :])):
                fault = f"has {len(cells)} cells where the header has {len(header)}"
                yield Failure(f"{where} {number}", fault), ""
            else:
                yield document_of(cells, places, f"{source.id}-{count}"), cell_at(cells, places.line) or ""

    return (without_markup(item) for item, _ in pieces()) if places.line is None else joined_rows(pieces())


def joined_rows(pieces: Iterable[tuple[Document | Failure, str]]) -> Iterator[Document | Failure]:
    return map(without_markup, joined(pieces))


def cell_at(cells: Sequence[object], place: int | None) -> str | None:
    return None if place is None else cell_text(cells[place]).strip() if 0 <= place < len(cells) else ""


def document_of(cells: Sequence[Any], places: Places, default_id: str) -> Document:
    def value_at(place: int | None) -> str | None:
        value = cell_at(cells, place)
        if value and place == places.date and _SERIAL_DATE.fullmatch(value):
            return str(serial_date(int(value[:5])))
        return "" if value and _NO_VALUE.fullmatch(value) else value

    fields = tuple(Field(name, value_at(place) or "") for name, place in places.kept.items())
    patient = "" if _NO_ONE.fullmatch(cell_at(cells, places.patient) or "") else value_at(places.patient)
    name = cell_at(cells, places.id) or default_id
    return Document(name, cells[places.text], (), patient, value_at(places.date) or None, fields=fields)


def as_rows(documents: Iterable[Document]) -> Iterator[list[str]]:
    """A header, then the rows. The first document decides whether there is a column for the patient."""
    documents = iter(documents)
    first = list(islice(documents, 1))
    has_patient = any(document.patient for document in first)
    yield ["id", *["patient"] * has_patient, *(field.name for d in first for field in d.fields), "text"]
    for document in chain(first, documents):
        patient = [document.patient or ""] * has_patient
        yield [document.id, *patient, *(field.value for field in document.fields), document.text]


def never_a_formula(cell: str) -> str:
    return "'" + cell if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell
