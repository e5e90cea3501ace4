"""De-identifies a Spark DataFrame, in Arrow batches. It needs the `spark` extra on the driver and the executors.

The de-identifier travels as a broadcast variable, with its compiled pack, key and known values. So no executor needs
their files, none compiles anything, and none of it shows in the query plan.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any
from weakref import WeakKeyDictionary

import pyarrow
from pyspark.sql import DataFrame
from pyspark.sql.pandas.types import to_arrow_schema
from pyspark.sql.types import ArrayType, IntegerType, StringType, StructField, StructType

from deidrules.deidentifier import Deidentifier
from deidrules.errors import InputError, suggestion
from deidrules.formats.columns import Columns
from deidrules.formats.rich_text import without_markup
from deidrules.formats.rows import document_of
from deidrules.model import Document, Failure

_SPAN = StructType().add("start", IntegerType()).add("end", IntegerType()).add("label", "string").add("rule", "string")
_broadcasts: WeakKeyDictionary[Deidentifier, tuple[object, Any]] = WeakKeyDictionary()

_Results = Callable[[Deidentifier, list[Document | Failure]], dict[str, list[Any]]]


def redact(
    frame: DataFrame,
    deidentifier: Deidentifier,
    mode: str = "tag",
    *,
    text: str | None = None,
    id: str | None = None,
    patient: str | None = None,
    date: str | None = None,
    keep: Sequence[str] = (),
) -> DataFrame:
    """Gives `text` and `failure`, one of which is null; with a key, also the pseudonyms `id` and `patient`.

    The other arguments name columns, as the command line's options do. Those in `keep` come out as they are, unchecked.
    """
    deidentifier.redact_many([], mode)  # refuses a mode that cannot work
    columns = Columns(text, id, patient, date)
    places = columns.places(frame.columns)
    named = [name for name in ("id", "patient") if getattr(places, name) is not None and deidentifier.replacer.key]
    named = [name for name in named if name not in keep]

    def results(own: Deidentifier, documents: list[Document | Failure]) -> dict[str, list[Any]]:
        redacted = list(own.redact_many(map(without_markup, documents), mode))
        new = [own.pseudonyms(item) if isinstance(item, Document) and named else (None, None) for item in documents]
        ids = {name: [pair[name == "patient"] for pair in new] for name in named}
        return ids | {"text": [getattr(item, "text", None) for item in redacted], "failure": _reasons(redacted)}

    added = [StructField(name, StringType()) for name in (*named, "text", "failure")]
    return _mapped(frame, deidentifier, columns, keep, added, results)


def annotate(
    frame: DataFrame,
    deidentifier: Deidentifier,
    *,
    text: str | None = None,
    patient: str | None = None,
    keep: Sequence[str] | None = None,
) -> DataFrame:
    """Adds `spans` and `failure`, one of which is null, to the columns in `keep`, or to all."""

    def results(own: Deidentifier, documents: list[Document | Failure]) -> dict[str, list[Any]]:
        annotated = list(own.annotate_many(documents))
        spans = [[span[:4] for span in item.spans] if isinstance(item, Document) else None for item in annotated]
        return {"spans": spans, "failure": _reasons(annotated)}

    added = [StructField("spans", ArrayType(_SPAN)), StructField("failure", StringType())]
    columns = Columns(text, patient=patient)
    return _mapped(frame, deidentifier, columns, frame.columns if keep is None else keep, added, results)


def _reasons(items: list[Document | Failure]) -> list[str | None]:
    return [item.reason if isinstance(item, Failure) else None for item in items]


def _broadcast(frame: DataFrame, deidentifier: Deidentifier) -> Any:
    """Once for each context, so that a Python worker also unpacks it only once."""
    context = frame.sparkSession.sparkContext
    if _broadcasts.get(deidentifier, (None,))[0] is not context:
        _broadcasts[deidentifier] = context, context.broadcast(deidentifier)
    return _broadcasts[deidentifier][1]


def _mapped(
    frame: DataFrame,
    deidentifier: Deidentifier,
    columns: Columns,
    keep: Sequence[str],
    added: list[StructField],
    results: _Results,
) -> DataFrame:
    places = columns.places(frame.columns)
    for name in keep:
        if name not in frame.columns:
            raise InputError(f"there is no column '{name}'{suggestion(name, frame.columns)}")
        if name.lower() in [field.name for field in added]:
            raise InputError(f"the column '{name}' cannot be kept, as the result has one of that name")
    if not isinstance(frame.schema[places.text].dataType, StringType):
        raise InputError(f"the column '{frame.columns[places.text]}' holds no text")
    read = [place for place in (places.text, places.id, places.patient, places.date) if place is not None]
    frame = frame[[frame[place] for place, name in enumerate(frame.columns) if place in read or name in keep]]
    places, shared = columns.places(frame.columns), _broadcast(frame, deidentifier)
    schema = StructType([*(frame.schema[name] for name in keep), *added])
    types = {field.name: field.type for field in to_arrow_schema(StructType(added))}

    def run(batches: Iterator[pyarrow.RecordBatch]) -> Iterator[pyarrow.RecordBatch]:
        for batch in batches:
            rows = zip(*(column.to_pylist() for column in batch.columns), strict=True)
            documents = [
                Failure("", "has no text") if row[places.text] is None else document_of(row, places, "") for row in rows
            ]
            new = {
                name: pyarrow.array(values, types[name]) for name, values in results(shared.value, documents).items()
            }
            yield pyarrow.RecordBatch.from_pydict({name: batch[name] for name in keep} | new)

    return frame.mapInArrow(run, schema)
