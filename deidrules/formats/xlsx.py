"""Excel workbooks. Every sheet that has the columns is read."""

import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from deidrules.errors import InputError
from deidrules.formats.archives import DAMAGED, open_archive
from deidrules.formats.destination import Destination
from deidrules.formats.rows import MOST_TITLE_ROWS, Row, as_rows, cell_text, read_rows
from deidrules.formats.source import Source
from deidrules.limits import LARGEST_UNPACKED_TABLE
from deidrules.model import Document, Failure

_LONGEST_CELL = 32_767
_ROWS_IN_SHEET = 1_048_575
_NEEDS_ESCAPE = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def recognises(source: Source) -> bool:
    return True


def table(source: Source, is_header: Callable[[Sequence[str]], bool]) -> Iterator[tuple[Sequence[str], Iterator[Row]]]:
    """For each sheet that has one, the header and the rows below it."""
    from openpyxl import load_workbook

    with source.open() as file:
        open_archive(file, LARGEST_UNPACKED_TABLE)
        try:
            with warnings.catch_warnings(action="ignore"):
                sheets = load_workbook(file, read_only=True, data_only=True).worksheets
        except Exception:  # of many kinds
            raise InputError(DAMAGED) from None
        for sheet in sheets:
            rows = _rows(sheet)
            top = list(islice(rows, MOST_TITLE_ROWS))
            if headers := [(number, cells) for number, cells in top if is_header(cells)]:
                number, header = next((row for row in headers if sum(map(bool, row[1])) > 1), headers[0])
                below = chain(top[number:], rows)
                yield header, ((place, cells + [""] * (len(header) - len(cells))) for place, cells in below)
            elif any(any(cells) for _, cells in top) and len(sheets) > 1:
                source.losses["sheets that lack the columns were not read"] += 1


def _rows(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    from openpyxl.utils.escape import unescape

    sheet.reset_dimensions()  # many programs state them wrongly
    try:
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            yield number, [unescape(cell_text(value)) for value in values]
    except Exception:
        raise InputError(DAMAGED) from None


def read(source: Source) -> Iterator[Document | Failure]:
    sheets = 0
    for sheets, (header, rows) in enumerate(table(source, source.reading.columns.is_header), 1):
        yield from read_rows(source, header, rows, f"{source.name}: {f'table {sheets}, ' * (sheets > 1)}row")
    if not sheets:
        raise source.reading.columns.no_header()


def _escaped(text: str) -> str:
    return _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def objection(document: Document) -> str:
    too_long = len(_escaped(document.text).encode("utf-16-le")) > 2 * _LONGEST_CELL
    return f"is longer than the {_LONGEST_CELL:,} characters of an Excel cell; write CSV" * too_long


def write(documents: Iterable[Document], destination: Destination) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    def as_text(value: str) -> Any:
        cell = WriteOnlyCell(sheet, _escaped(value))
        cell.data_type = "s"  # even if it begins with =
        return cell

    book, rows = Workbook(write_only=True), as_rows(documents)
    header = next(rows)
    while (first := next(rows, None)) or not book.worksheets:
        sheet = book.create_sheet()
        for row in chain([header], [first] if first else [], islice(rows, _ROWS_IN_SHEET - 1)):
            sheet.append(list(map(as_text, row)))
    with destination.stream() as file:
        book.save(file)
