"""Parquet tables, with the `parquet` extra."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from deidrules.errors import InputError, require_extra
from deidrules.formats.archives import DAMAGED
from deidrules.formats.destination import Destination
from deidrules.formats.rows import Row, as_rows, cell_text, read_rows
from deidrules.formats.source import Source
from deidrules.model import Document, Failure

_ROWS_AT_ONCE = 2_000


def _arrow() -> Any:
    require_extra("parquet", "Parquet", "pyarrow")
    import pyarrow.parquet

    return pyarrow


def recognises(source: Source) -> bool:
    return True


def table(source: Source, is_header: Callable[[Sequence[str]], bool]) -> Iterator[tuple[Sequence[str], Iterator[Row]]]:
    arrow = _arrow()

    def text_of(value: object) -> str:
        return value.decode(errors="replace") if isinstance(value, bytes) else cell_text(value)

    def rows() -> Iterator[Sequence[str]]:
        try:
            with source.open() as file:
                parquet = arrow.parquet.ParquetFile(file, buffer_size=1 << 20, pre_buffer=False)
                yield parquet.schema_arrow.names
                for batch in parquet.iter_batches(_ROWS_AT_ONCE, use_threads=False):
                    yield from zip(*(map(text_of, column.to_pylist()) for column in batch.columns), strict=True)
        except (arrow.ArrowException, OSError, ValueError):
            raise InputError(DAMAGED) from None

    every = rows()
    if is_header(header := next(every)):
        yield header, enumerate(every, 1)


def read(source: Source) -> Iterator[Document | Failure]:
    for header, rows in table(source, source.reading.columns.is_header):
        return read_rows(source, header, rows, f"{source.name}: row")
    raise source.reading.columns.no_header()


def write(documents: Iterable[Document], destination: Destination) -> None:
    arrow, rows = _arrow(), as_rows(documents)
    schema = arrow.schema([(name, arrow.string()) for name in next(rows)])
    with destination.stream() as file, arrow.parquet.ParquetWriter(file, schema) as writer:
        while batch := list(islice(rows, _ROWS_AT_ONCE)):
            columns = [[cell.encode(errors="replace") for cell in column] for column in zip(*batch, strict=True)]
            writer.write_table(arrow.table(columns, schema))
