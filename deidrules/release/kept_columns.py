"""The columns that a user keeps beside the text: dates are redacted, and other identifiers are refused."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from deidrules.dates.parts import without_time
from deidrules.deidentifier import Deidentifier
from deidrules.errors import DocumentError, InputError
from deidrules.formats.columns import name_key
from deidrules.formats.inputs import Inputs
from deidrules.known.layout import ColumnWords, words_of
from deidrules.labels import CATEGORY_OF, KEEP
from deidrules.model import Document, Failure, Field, Unread

_OWN_NAMES = ("id", "text", "spans")
_NUMBERS, _PLAIN_FROM_ONE_WORD = ("ZIP", "PHONE", "FAX"), ("STREET", "CITY", "EMAIL")
_SHORTEST_ID = 4
_DAY_AND_MONTH = re.compile(r"(\d\d?)\W(\d\d?)\W\d{2,4}")


def with_kept_columns(
    deidentifier: Deidentifier, inputs: Inputs, keep_ids: bool
) -> Iterator[Document | Unread | Failure]:
    """Reads the input once to judge the columns, before anything is written. Then gives each document all of them."""
    if not (names := inputs.reading.columns.keep):
        return inputs.unread()
    for name in names:
        if name_key(name) in _OWN_NAMES or (name_key(name) == "patient" and not keep_ids):
            raise InputError(
                f"the column '{name}' cannot be kept; id and text come out anyway, and ids with --keep-ids"
            )
    columns = {name: _Column(deidentifier, name, keep_ids) for name in names}
    for item in inputs.unread():
        for field in item.fields if isinstance(item, Document) else ():
            if field.name and field.value:
                columns[field.name].judge(field.value, item)  # type: ignore[arg-type]
    inputs.losses.clear()
    labels = {name: column.verdict() for name, column in columns.items()}

    def labelled(document: Document) -> Document:
        values = {field.name: field.value for field in document.fields}
        kept = (Field(name, values.get(name, ""), label) for name, label in labels.items())
        return replace(document, fields=(*(field for field in document.fields if not field.name), *kept))

    return (labelled(item) if isinstance(item, Document) else item for item in inputs.unread())


class _Column:
    def __init__(self, deidentifier: Deidentifier, name: str, keep_ids: bool) -> None:
        self._deidentifier, self._name, self._keep_ids = deidentifier, name, keep_ids
        words = ColumnWords(deidentifier.pack.columns)
        self._named, self._hinted = words.exactly(name), words.meaning_of(name)
        self._label = "BIRTHDATE" if self._hinted == "BIRTHDATE" and self._named else KEEP
        self._copies = {"id", "patient"}  # of which it has so far been a copy
        self._labels_in = lru_cache(maxsize=10_000)(self._labels_in_uncached)
        self._first_part = next((part.name for part in deidentifier.replacer.part_reader.parts_of("01/02/2003")), "")

    def _refuse(self, document: Document, cause: str) -> InputError:
        return InputError(f"the column '{self._name}' cannot be kept: in document {document.id} it holds {cause}")

    def _labels_in_uncached(self, value: str, patient: str | None) -> set[str]:
        """Its name stands before it, as a caption would."""
        caption = " ".join(words_of(self._name)) + ": "
        hider = replace(self._deidentifier.hider, predictor=None)  # a model knows notes, not cells
        spans = hider.analyse(Document("", caption + value, patient=patient), in_detail=False).spans()
        ours = hider.scheme.ours if hider.scheme else {}
        return {ours.get(span.label, span.label) for span in spans if span.end > len(caption)}

    def judge(self, value: str, document: Document) -> None:
        self._copies = {role for role in self._copies if value == getattr(document, role)}
        if self._copies and self._keep_ids:
            return
        if self._label == KEEP:
            try:
                patient = document.patient if self._deidentifier.known.patients else None
                labels = {"DATE"} if value == document.date else self._labels_in(without_time(value), patient)
            except DocumentError:
                raise self._refuse(document, "what cannot be checked") from None
            if self._is_id_by_name(value):
                labels = {str(self._hinted)}
            if others := sorted(label for label in labels if CATEGORY_OF.get(label) != "DATE"):
                raise self._refuse(document, f"an identifier ({others[0]})")
            self._label = ("BIRTHDATE" if self._hinted == "BIRTHDATE" else "DATE") if labels else KEEP
        if self._label != KEEP and (found := _DAY_AND_MONTH.fullmatch(without_time(value))):
            month = int(found[1 if self._first_part == "month" else 2])
            if 12 < month <= 31:
                raise self._refuse(
                    document, "day and month in the other order than the locale's; write dates year first"
                )

    def _is_id_by_name(self, value: str) -> bool:
        policy, label = self._deidentifier.policy, self._hinted or ""
        if label in policy.leave:
            return False
        if label == "AGE":
            return (age := self._deidentifier.pack.values.of(value)) is not None and age >= policy.leave_ages_under
        if label in _NUMBERS or CATEGORY_OF.get(label) == "ID":
            return sum(map(str.isdecimal, value)) >= _SHORTEST_ID or label == self._named
        # A department is more often a specialty than a named ward.
        return label in _PLAIN_FROM_ONE_WORD or (
            self._named in CATEGORY_OF and label not in ("DEPARTMENT", "BIRTHDATE")
        )

    def verdict(self) -> str:
        if len(self._copies) == 1 and not self._keep_ids:
            raise InputError(f"the column '{self._name}' holds the ids, which come out only with --keep-ids")
        return self._label
