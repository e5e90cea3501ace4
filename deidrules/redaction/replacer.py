"""Gives the replacements for a document's spans in any mode, with the key and the shifts that some need."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from deidrules.dates.parts import PartReader
from deidrules.dates.shifting import SMALLEST_SHIFT, ShiftedDates, shift_for
from deidrules.errors import DocumentError, InputError
from deidrules.known.patients import patient_key
from deidrules.matching.finding import without_space
from deidrules.matching.rules import Pack
from deidrules.model import Document, Part, Span
from deidrules.redaction.modes import Mode, masks, numbered_tags, tag
from deidrules.redaction.policy import Policy
from deidrules.surrogates.key import Key
from deidrules.surrogates.replacing import Surrogates
from deidrules.surrogates.stock import Stock

BLANK_PATIENT = "has a blank where its patient should be"


class Replacer:
    def __init__(self, pack: Pack, policy: Policy, key: Key | None, shifts: Mapping[str, int] | None) -> None:
        self._pack, self._policy, self.key = pack, policy, key
        self.shifts = None if shifts is None else {patient_key(str(name)): days for name, days in shifts.items()}

    def __getstate__(self) -> dict[str, Any]:
        return {name: vars(self)[name] for name in ("_pack", "_policy", "key", "shifts")}

    @cached_property
    def _stock(self) -> Stock:
        return Stock(self._pack)

    @cached_property
    def part_reader(self) -> PartReader:
        return PartReader(self._pack)

    def _shifts_dates(self, mode: Mode) -> bool:
        return mode is Mode.SURROGATE or (mode is Mode.PHYSIONET and bool(self.key or self.shifts is not None))

    def check(self, mode: Mode) -> None:
        if mode is Mode.SURROGATE and not self.key:
            raise InputError(
                "surrogates need a key: make one with 'deidrules key -o FILE', and name it with --key-file"
            )
        if self.shifts is not None and not self._shifts_dates(mode):
            raise InputError(f"the mode '{mode}' shifts no dates, so it has no use for a list of shifts")
        if self._shifts_dates(mode) and self._policy.leave_bare_years:
            raise InputError(
                "shifted dates do not meet safe-harbor, or any policy that leaves years; change the policy or the mode"
            )

    def replacements(self, document: Document, text: str, spans: Sequence[Span], mode: Mode) -> list[str]:
        """`text` is the document's, followed by its fields."""
        if mode is Mode.TAG:
            return list(map(tag, spans))
        if mode is Mode.NUMBERED:
            return numbered_tags(text, spans)
        if mode is Mode.MASK:
            return masks(text, spans)
        original, placed, dates = text, spans, None
        text, spans = _in_clean_text(self._pack, text, spans)
        spans = self.part_reader.completed(text, spans)
        own = self._own_key(document) if self.key else None
        if self._shifts_dates(mode):
            written_on = self.part_reader.date_of(document.date) if document.date else None
            dates = ShiftedDates(self._stock, text, spans, self._days(document, own), written_on)
        if mode is Mode.PHYSIONET:
            from deidrules.redaction.physionet_marks import physionet_marks

            return physionet_marks(text, spans, dates)
        assert self.key and own and dates
        surrogates = Surrogates(self._stock, self.key.derive("numbers"), own, text, spans, dates)
        return [
            original[span.start : span.end] if surrogates.stays(number) else surrogates.of(number) or tag(span)
            for number, span in enumerate(placed)
        ]

    def _own_key(self, document: Document) -> Key:
        """With no patient the text is the unit, so that no id or order has a bearing on the result."""
        assert self.key
        if document.patient is None:
            return self.key.derive("document", document.text)
        if not document.patient.strip():
            raise DocumentError(BLANK_PATIENT)
        return self.key.derive("patient", patient_key(document.patient))

    def _days(self, document: Document, own: Key | None) -> int:
        if self.shifts is None:
            assert own
            return shift_for(own)
        if (days := self.shifts.get(patient_key(document.patient)) if document.patient else None) is None:
            raise DocumentError("has a patient who is not in the list of shifts")
        if abs(days) < SMALLEST_SHIFT:
            raise DocumentError(f"has a patient whose shift is under {SMALLEST_SHIFT} days")
        return days


def _in_clean_text(pack: Pack, original: str, spans: Sequence[Span]) -> tuple[str, Sequence[Span]]:
    """As the rules saw them, so that a garbled name or a misread date is rewritten like a sound one."""
    clean = pack.vocabulary.cleaned(original)
    if not clean.shifted:
        return clean.text, spans

    def place(item: Span | Part) -> tuple[int, int]:
        return without_space(clean.text, *clean.clean_span(item.start, item.end))

    def moved(span: Span) -> Span:
        return Span(*place(span), span.label, span.rule, tuple(Part(p.name, *place(p), p.value) for p in span.parts))

    return clean.text, list(map(moved, spans))
