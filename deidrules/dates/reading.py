"""From the spans of dates to calendar dates. What a date leaves out is taken from its range, or from the document."""

import re
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise

from deidrules.model import Part, Span

_JOINT = re.compile(r"\.?[ ]{0,2}(?:[-/+&,]|(?P<words>[^\W\d_]{1,8}\.?(?: [^\W\d_]{1,4})?))\s{0,2}")
_CENTURY_TURNS = 50  # two-digit years below this are 20xx; only leap years and birth dates depend on it
_LONGEST_RANGE = 500  # dates, so that no chain of lenders is endless
_MID_MONTH, _MID_YEAR = 15, (7, 2)
_ANY_YEAR, _ANY_LEAP_YEAR = 2002, 2004


@dataclass(eq=False)
class WrittenDate:
    """One date. A span holds two if it is a range such as "May 3-7"."""

    span: int  # its place among the spans
    parts: dict[str, Part] = field(default_factory=dict)
    lenders: dict[str, "WrittenDate"] = field(default_factory=dict)  # the neighbours that supply its other parts

    @property
    def start(self) -> int:
        return next(iter(self.parts.values())).start

    @property
    def end(self) -> int:
        return next(reversed(self.parts.values())).end

    def owner_of(self, name: str) -> "WrittenDate":
        """The date in which this part is written."""
        owner = self
        while name in owner.lenders:
            owner = owner.lenders[name]
        return owner

    def value(self, name: str) -> int | None:
        part = self.owner_of(name).parts.get(name)
        return part.value if part else None

    def on_calendar(self, near: date | None, is_past: bool = False) -> date | None:
        """A month or a year stands for its middle. A date with no year lies as close as it can to `near`."""
        if any(part.value is None for part in self.parts.values()):
            return None
        year, month, day = self.value("year"), self.value("month"), self.value("day")
        if month is None:
            if day is not None or year is None:
                return None
            month, day = _MID_YEAR
        if year is None:
            years = [near.year, near.year - 1, near.year + 1] if near else [_ANY_YEAR]
            options = [one for year in years if (one := _date(year, month, day))]
            if not options:
                return _date(near.year // 4 * 4 if near else _ANY_LEAP_YEAR, month, day)
            return min(options, key=lambda one: abs(one - (near or one)))
        if year < 100:
            latest = (near or date.today()).year if is_past else 1999 + _CENTURY_TURNS
            year = latest - (latest - year) % 100
        return _date(year, month, day)


def _date(year: int, month: int, day: int | None) -> date | None:
    try:
        return date(year, month, _MID_MONTH if day is None else day) if 1800 <= year < 2300 else None
    except ValueError:
        return None


def dates_of(
    text: str, spans: Sequence[Span], numbers: Iterable[int], joints: Set[str] = frozenset()
) -> list[WrittenDate]:
    """The dates in the spans with these numbers, in order. `joints` are the words that make two dates a range."""

    def in_one_range(first: WrittenDate, second: WrittenDate) -> bool:
        joint = _JOINT.fullmatch(text, first.end, second.start)
        words = (joint["words"] or "").replace(".", "").lower().split() if joint else [""]
        return first.span == second.span or all(word in joints for word in words)

    dates: list[WrittenDate] = []
    for number in numbers:
        for place, part in enumerate(spans[number].parts):
            if not place or part.name in dates[-1].parts:
                dates.append(WrittenDate(number))
            dates[-1].parts[part.name] = part
    ranges = [pair for number, pair in enumerate(pairwise(dates), 1) if number % _LONGEST_RANGE and in_one_range(*pair)]
    for first, second in reversed(ranges):
        _borrow(first, second)
    for first, second in ranges:
        _borrow(second, first)
    for first, second in reversed(ranges):  # the 7 of "May 3-7, 2021" has only now got its month
        _borrow(first, second)
    return dates


def _borrow(borrower: WrittenDate, lender: WrittenDate) -> None:
    """Only between dates of the same fineness, and a year only where the range then runs forward."""
    if ("day" in borrower.parts) != ("day" in lender.parts) or not borrower.parts.keys() - {"year"}:
        return
    for name in "month", "year":
        if borrower.value(name) is None and lender.value(name) is not None:
            first, second = sorted((borrower, lender), key=lambda one: one.start)
            if name == "month" or (first.value("month") or 0) <= (second.value("month") or 12):
                borrower.lenders[name] = lender


def latest_of(dates: Iterable[WrittenDate]) -> date | None:
    return max(filter(None, (one.on_calendar(None) for one in dates if one.value("year") is not None)), default=None)
