"""Tables of text, separated by commas, semicolons, tabs or bars."""

import codecs
import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice

from deidrules.errors import InputError
from deidrules.formats.destination import Destination
from deidrules.formats.rows import MOST_TITLE_ROWS, Row, as_rows, never_a_formula, read_rows
from deidrules.formats.source import Source
from deidrules.limits import LARGEST_DOCUMENT
from deidrules.model import Document, Failure

_SEPARATORS = ",;\t|"
csv.field_size_limit(max(csv.field_size_limit(), 10 * LARGEST_DOCUMENT))  # so that a long cell fails alone


def recognises(source: Source) -> bool:
    """Without a suffix that says so: by a column that the user named, or a first line of column names."""
    if source.suffix in (".csv", ".tsv", ".tab", ".psv"):
        return True
    columns, first = source.reading.columns, source.head.splitlines()[:1]
    lines = source.head.splitlines()[:MOST_TITLE_ROWS] if columns.text else first
    found = _header(lines, columns.is_header)
    return found is not None and len(found[2]) > 1 and (bool(columns.text) or "id" in "".join(found[2]).lower())


def _header(lines: Sequence[str], is_header: Callable[[Sequence[str]], bool]) -> tuple[int, str, list[str]] | None:
    """Its place, separator and cells. A title of one cell gives way to a wider header below it."""
    lone = None
    for place, line in enumerate(lines):
        splits = (
            (place, mark, next(csv.reader([line[:100_000]], delimiter=mark, skipinitialspace=True), []))
            for mark in _SEPARATORS
        )
        if fitting := [split for split in splits if is_header(split[2])]:
            best = max(fitting, key=lambda split: len(split[2]))
            if sum(map(bool, best[2])) > 1:
                return best
            lone = lone or best
    return lone


def table(source: Source, is_header: Callable[[Sequence[str]], bool]) -> Iterator[tuple[Sequence[str], Iterator[Row]]]:
    """The header and the rows below it, or nothing."""
    lines = source.ended_lines()
    top = list(islice(lines, MOST_TITLE_ROWS))
    if found := _header(top, is_header):
        place, separator, header = found
        spaced = f"{separator} " in top[place]
        yield header, _rows(chain(top[place + 1 :], lines), separator, len(header), place + 1, spaced)


def _rows(lines: Iterator[str], separator: str, width: int, above: int, spaced: bool) -> Iterator[Row]:
    """Some exports quote nothing. Their quotation marks are text, which shows where each line is a whole row."""
    taken: list[str] = []
    reader = csv.reader(_noting(lines, taken), delimiter=separator, strict=True, skipinitialspace=spaced)
    while True:
        number, cells = above + reader.line_num + 1, None
        taken.clear()
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            pass
        may_be_unquoted = (cells is None) if len(taken) == 1 else separator == "\t"
        if may_be_unquoted and width > 1 and all(line.count(separator) == width - 1 for line in taken):
            yield from enumerate((line.rstrip("\r\n").split(separator) for line in taken), number)
            continue
        if cells is None and len(taken) > 1:  # what follows could be any column of any row
            yield number, InputError("has a quotation mark that is not closed, so the rest of the file is unread")
            return
        yield number, InputError("has a stray quotation mark") if cells is None else cells


def _noting(lines: Iterator[str], taken: list[str]) -> Iterator[str]:
    for line in lines:
        taken.append(line)
        yield line


def read(source: Source) -> Iterator[Document | Failure]:
    for header, rows in table(source, source.reading.columns.is_header):
        return read_rows(source, header, rows, f"{source.name}: line")
    raise source.reading.columns.no_header()


def write(documents: Iterable[Document], destination: Destination, separator: str = ",") -> None:
    with destination.stream() as file:
        writer = csv.writer(codecs.getwriter("utf-8")(file, "replace"), delimiter=separator)
        writer.writerows(map(never_a_formula, row) for row in as_rows(documents))
