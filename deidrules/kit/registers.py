"""Reads the entries of a register as it is published: a table or a plain list, gzipped or not."""

import gzip
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from deidrules.errors import InputError, suggestion
from deidrules.formats import csv, xlsx
from deidrules.formats.columns import name_key
from deidrules.formats.piped import Piped
from deidrules.formats.source import Reading, Source
from deidrules.text.cleaning import CleanText

_LARGEST = 500_000_000  # bytes, unpacked
_TABLES = (".csv", ".tsv", ".tab", ".psv", ".xlsx", ".xlsm")
_AFTER_ENTRY = re.compile(r"\t.*|/[A-Za-z0-9,]*\Z")  # a count, or the flags of a spelling dictionary
_COUNT = re.compile(r"(\d+(?:[,. ']\d{3})*)(?:\.0)?")


class Register:
    """`counts` has each entry with its count, or 0. `column` names where they came from."""

    def __init__(self, path: Path, column: str | None, count_columns: Sequence[str], encoding: str | None) -> None:
        self.counts: Counter[str] = Counter()
        self.column: str | None = None
        try:
            source = _unpacked(path, Reading(encoding))
            is_table = source.suffix in _TABLES or column or count_columns
            for entry, count in self._rows(source, column, count_columns) if is_table else _lines(source):
                if any(map(str.isalpha, entry := " ".join(CleanText(entry).text.split()))):
                    self.counts[entry] += count
            if not self.counts:
                raise InputError("holds no entries with a letter")
            if any("\0" in entry for entry in self.counts):
                raise InputError("is no text; save it as CSV, XLSX or a plain list")
        except InputError as error:
            raise InputError(f"{path}: {error}") from None

    def _rows(self, source: Source, column: str | None, count_columns: Sequence[str]) -> Iterator[tuple[str, int]]:
        """With no column named, the header is the first row of several cells, and the entries are in the first."""
        table = xlsx.table if source.suffix.startswith(".xls") else csv.table
        tables = table(source, lambda cells: any(map(str.strip, cells)))
        if column:
            header = next(iter(tables), ([], None))[0]
            tables = table(source, lambda cells: name_key(column) in map(name_key, cells))
        for header, rows in tables:
            keys = list(map(name_key, header))
            for name in count_columns:
                if name_key(name) not in keys:
                    raise InputError(f"has no column '{name}'{suggestion(name, filter(None, header))}")
            place = keys.index(name_key(column)) if column else next(n for n, cell in enumerate(header) if cell.strip())
            self.column, counted = header[place], [keys.index(name_key(name)) for name in count_columns]
            for number, cells in rows:
                if isinstance(cells, InputError):
                    raise InputError(f"row {number} {cells}")
                if place < len(cells) and cells != header:
                    whole = cells[place] if len(header) > 1 else ",".join(cells)
                    yield whole, sum(_count(cells[n]) for n in counted if n < len(cells))
        if column and not self.column:
            raise InputError(f"has no column '{column}'{suggestion(column, filter(None, header))}")


def _unpacked(path: Path, reading: Reading) -> Source:
    if not path.is_file():
        raise InputError("no such file")
    if path.suffix.lower() != ".gz":
        return Source(path, "", reading)
    try:
        with gzip.open(path) as file:
            if file.seek(_LARGEST + 1) > _LARGEST:
                raise InputError(f"unpacks to more than {_LARGEST // 1_000_000} MB")
            file.seek(0)
            return Source(path.with_suffix(""), "", reading, Piped(file))
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError("is a damaged gzip file") from None


def _lines(source: Source) -> Iterable[tuple[str, int]]:
    for _, line in source.lines():
        if not line.startswith("#"):
            entry = _AFTER_ENTRY.sub("", line) if source.suffix == ".dic" else line.partition("\t")[0]
            yield entry, _count(line.partition("\t")[2])


def _count(cell: str) -> int:
    """Registers write small counts as "<5" or "..", which count as none."""
    return int(re.sub(r"\D", "", found[1])) if (found := _COUNT.fullmatch(cell.strip())) else 0
