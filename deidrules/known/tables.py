"""Reads tables of known values: CSV, Excel, Parquet, JSON Lines, Python's mappings, and PhysioNet deid's lists."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from deidrules.errors import InputError
from deidrules.formats import csv, jsonl, parquet, xlsx
from deidrules.formats.physionet import BARS
from deidrules.formats.records import is_json_list, parse_json
from deidrules.formats.rows import Row, cell_text
from deidrules.formats.source import Source
from deidrules.known.layout import ColumnWords, Layout
from deidrules.known.patients import Patients, patient_key
from deidrules.matching.rules import Pack
from deidrules.model import KnownValue

_Table = tuple[Sequence[str], Iterable[Row]]
_BY_SUFFIX = {".xlsx": xlsx.table, ".xlsm": xlsx.table, ".parquet": parquet.table}
_DAYS = re.compile(r"[-+]?\d{1,5}")


def read_tables(pack: Pack, given: str | Path | Iterable[object]) -> tuple[list[Patients], list[KnownValue]]:
    items = [given] if isinstance(given, str | Path) else list(given)
    words = ColumnWords(pack.columns)
    patients: list[Patients] = []
    staff: list[KnownValue] = []
    records = [item for item in items if isinstance(item, Mapping)]
    for origin in [*(Path(str(item)) for item in items if not isinstance(item, Mapping)), *[None] * bool(records)]:
        try:
            count = len(staff) + sum(map(len, patients))
            for header, rows in _tables_in(Source(origin, ""), words) if origin else [_of_records(records)]:
                layout = Layout(header, words)
                if len(table := Patients(layout, _patient_rows(layout, rows, staff))):
                    patients.append(table)
            if count == len(staff) + sum(map(len, patients)):
                raise InputError("has no header with columns such as patient_id, name and birth_date, or no rows")
        except InputError as error:
            raise InputError(f"{origin or 'the known values'}: {error}") from None
        except OSError as error:
            raise InputError(f"{origin}: cannot be read: {error.strerror}") from None
    return patients, staff


def _tables_in(source: Source, words: ColumnWords) -> Iterable[_Table]:
    if source.suffix in _BY_SUFFIX:
        return _BY_SUFFIX[source.suffix](source, words.is_header)
    if jsonl.recognises(source):
        lines = (parse_json(line) for _, line in source.lines() if line.strip())
        return [_of_records(parse_json(source.text()) if is_json_list(source) else list(lines))]
    lines = ((number, line) for number, line in source.lines() if line.strip())
    if BARS in source.head:
        return [
            (
                ["patient", "PATIENT"],
                ((number, line.replace(BARS, "\0", 1).replace(BARS, " ").split("\0")) for number, line in lines),
            )
        ]
    tables = list(csv.table(source, words.is_header))
    if words.meaning_of(source.path.stem) != "DOCTOR":
        return tables
    # A file that is named for staff holds staff, and needs no header.
    as_staff = [
        (["DOCTOR" if words.meaning_of(c) == "PATIENT" else c for c in header], rows) for header, rows in tables
    ]
    return as_staff or [(["DOCTOR"], ((number, [line]) for number, line in lines))]


def _of_records(records: Sequence[object]) -> _Table:
    mappings = [record for record in records if isinstance(record, Mapping)]
    if len(mappings) < len(records):
        raise InputError("has a record that is no object")
    header = list(dict.fromkeys(key for record in mappings for key in record))

    def cell(value: object) -> str:
        return ";".join(map(cell_text, value)) if isinstance(value, list | tuple) else cell_text(value)

    return list(map(str, header)), enumerate(([cell(record.get(key)) for key in header] for record in mappings), 1)


def _patient_rows(layout: Layout, rows: Iterable[Row], staff: list[KnownValue]) -> Iterator[Sequence[str]]:
    """The values of staff are added to `staff` instead."""
    for number, cells in rows:
        if isinstance(cells, InputError):
            raise InputError(f"row {number} {cells}")
        if any(row := list(map(str.strip, cells))):
            if any(row[layout.width :]):
                raise InputError(f"row {number} has more cells than the header")
            row += [""] * (layout.width - len(row))
            if layout.role_of(row) == "DOCTOR":
                staff += (value for value in layout.values_of(row) if value.label not in ("DEPARTMENT", "PROFESSION"))
            else:
                yield row


def read_shifts(path: Path) -> dict[str, int]:
    """By patient, from lines of PID||||DAYS."""
    shifts: dict[str, int] = {}
    try:
        for number, line in Source(path, "").lines():
            patient, _, days = map(str.strip, line.partition(BARS))
            if number == 1 and days.isalpha():  # a header
                continue
            if line.strip() and not _DAYS.fullmatch(days):
                raise InputError(f"line {number} is not a patient and a number of days, as in 17{BARS}-420")
            if line.strip() and shifts.setdefault(patient_key(patient), int(days)) != int(days):
                raise InputError(f"line {number} gives a patient a second shift")
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return shifts
