"""Moves all the dates of a document by one number of days."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

from deidrules.dates.reading import WrittenDate, dates_of, latest_of
from deidrules.dates.writing import edits_for
from deidrules.labels import CATEGORY_OF
from deidrules.model import Edit, Span
from deidrules.surrogates.key import Key
from deidrules.surrogates.stock import Stock
from deidrules.text.offset_map import OffsetMap
from deidrules.text.tokens import fold

OLDEST_AGE = 90  # it stands for all from there on
SMALLEST_SHIFT = 30
_YEAR = 365.25
# Whole weeks, so that weekdays stay true; over half a year, so that a bare year changes; and never near a whole year,
# so that a bare month does.
_SHIFTS = [-days for days in range(189, 5 * 365, 7) if 35 < days % _YEAR < _YEAR - 35]
_WORD = re.compile(r"[^\W\d_]+|\d+")


def shift_for(key: Key) -> int:
    return _SHIFTS[key.number("shift") % len(_SHIFTS)]


class ShiftedDates:
    """`written_on` is the document's date. Without it, the latest date in the text tells the years and the age."""

    def __init__(self, stock: Stock, text: str, spans: Sequence[Span], days: int, written_on: date | None) -> None:
        self._stock, self._text, self._spans = stock, text, spans
        numbers = [n for n, span in enumerate(spans) if CATEGORY_OF.get(span.label) == "DATE"]
        dates = dates_of(text, spans, numbers, stock.folded["date_words"])
        latest = latest_of(one for one in dates if spans[one.span].label == "DATE")
        self._near = written_on or latest
        self._now = max(filter(None, [written_on, latest]), default=None) or date.today()
        ages = (part.value or 0 for span in spans if span.label == "AGE" for part in span.parts)
        self._is_old = any(age >= OLDEST_AGE for age in ages)
        self.new = {one: self._moved(one, timedelta(days)) for one in dates}
        self.in_span: dict[int, list[WrittenDate]] = {}
        for one in dates:
            self.in_span.setdefault(one.span, []).append(one)

    def _moved(self, written: WrittenDate, shift: timedelta) -> date | None:
        is_birth = self._spans[written.span].label == "BIRTHDATE"
        if (old := written.on_calendar(self._near, is_past=is_birth)) is None:
            return None
        new, now = old + shift, self._now + shift
        age = (now - new).days / _YEAR
        if is_birth and self._is_old and age < 10:  # a two-digit year, a century ago
            age += 100
        if age >= OLDEST_AGE and written.value("year") is not None:
            new = new.replace(day=min(new.day, 28) if new.month == 2 else new.day)
            return new.replace(year=now.year - OLDEST_AGE - ((new.month, new.day) > (now.month, now.day)))
        return new

    def rewritten(self, number: int) -> str | None:
        """The span with this number, if all of it is understood."""
        span, edits = self._spans[number], []
        for written in self.in_span.get(number, ()):
            if (own := self._edits(written, span)) is None:
                return None
            edits += own
        moved = [(start - span.start, min(end, span.end) - span.start, new) for start, end, new in edits]
        old = self._text[span.start : span.end]
        rest = OffsetMap(old, [(start, end, " ") for start, end, _ in moved]).text
        if not edits or not self._stock.folded["date_words"].issuperset(_WORD.findall(fold(rest))):
            return None
        return OffsetMap(old, moved).text

    def _edits(self, written: WrittenDate, span: Span) -> list[Edit] | None:
        """One end of a range is written in full once it no longer shares its month or year with the other,
        or if it would look unchanged."""
        if (new := self.new[written]) is None:
            return None
        lent = {name: self.new[lender] for name, lender in written.lenders.items()}
        if None in lent.values():
            return None
        parted = {name for name in lent if getattr(lent[name], name) != getattr(new, name)}
        looks_the_same = lent and all(getattr(new, name) == part.value for name, part in written.parts.items())
        if (own := edits_for(self._stock, self._text, written, new)) is None or not (parted or looks_the_same):
            return own
        with_year = "year" in {*parted, *written.parts} or "month" not in lent
        if (whole := self._in_full(written, new, with_year)) is None:
            return None
        end = own[-1][1]
        is_day_with_stop = self._text[end : min(end + 1, span.end)] == "." and "year" not in written.parts
        return [(written.start, end + is_day_with_stop, whole)]

    def _in_full(self, written: WrittenDate, new: date, with_year: bool) -> str | None:
        """In the form of the neighbours that have the parts which it lacks."""
        months, years = written.owner_of("month"), written.owner_of("year")
        if not with_year or "year" in months.parts:
            return self._rendered(months, new)
        if "month" in years.parts:
            return self._rendered(years, new)
        cut = months.parts.get(next(iter(years.parts)))  # as in "May 3-7, 2021": the first up to its day, then the last
        front, back = self._rendered(months, new, cut.start) if cut else None, self._rendered(years, new)
        return None if front is None or back is None else front + back

    def _rendered(self, model: WrittenDate, new: date, until: int | None = None) -> str | None:
        if (edits := edits_for(self._stock, self._text, model, new)) is None:
            return None
        end = edits[-1][1] if until is None else until
        inside = [(left - model.start, right - model.start, form) for left, right, form in edits if right <= end]
        closing_stop = (
            until is None and "year" not in model.parts and self._text[end : self._spans[model.span].end] == "."
        )
        return OffsetMap(self._text[model.start : end], inside).text + "." * closing_stop
