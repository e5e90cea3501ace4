"""Lengths of time, and points in time that are only as fine as a day, a week, a month or a year."""

from calendar import monthrange
from datetime import datetime, timedelta
from typing import NamedTuple

_MULTIPLES = {"fortnights": (2, "weeks"), "quarters": (3, "months"), "decades": (10, "years")}
_SMALLER = {"hours": (60, "minutes"), "days": (24, "hours"), "weeks": (7, "days"), "years": (12, "months")}
_FINEST_FIRST = ("seconds", "minutes", "hours", "days", "weeks", "months", "years")
_FORMS = {"minutes": "%Y-%m-%dT%H:%M", "days": "%Y-%m-%d", "weeks": "%G-W%V", "months": "%Y-%m", "years": "%Y"}
_OPEN_FORMS = {"weeks": "XXXX-WXX", "months": "XXXX-XX", "years": "XXXX"}
_DAYS_IN_MONTH = 30.44


class Amount(NamedTuple):
    number: float | None  # None for "several"
    unit: str

    @classmethod
    def of(cls, number: float | None, unit: str) -> "Amount":
        """In the units of ISO 8601."""
        times, unit = _MULTIPLES.get(unit, (1, unit))
        return cls(None if number is None else number * times, unit)

    def plus(self, other: "Amount") -> "Amount":
        """In the larger unit. One that does not divide it is passed over."""
        times, smaller = _SMALLER.get(self.unit, (1, self.unit))
        if self.number is None or other.number is None or other.unit not in (self.unit, smaller):
            return self
        return Amount(self.number + other.number / (1 if other.unit == self.unit else times), self.unit)

    @property
    def value(self) -> str:
        """A fraction goes into the next smaller unit where it is whole there: PT1H30M."""
        if self.number is None:
            return f"P{'T' * is_finer(self.unit, 'days')}X{self.unit[0].upper()}"
        times, smaller = _SMALLER.get(self.unit, (1, self.unit))
        whole, rest = int(self.number), round(self.number % 1 * times, 6)
        parts = [(whole, self.unit)] * bool(whole) + [(rest, smaller)] if rest and not rest % 1 else [self]
        date, time = ("".join(f"{n:.10g}{u[0].upper()}" for n, u in parts if is_finer(u, "days") == t) for t in (0, 1))
        return f"P{date}{'T' * bool(time)}{time}"


def is_finer(unit: str, other: str) -> bool:
    return _FINEST_FIRST.index(unit) < _FINEST_FIRST.index(other)


def open_value(unit: str) -> str:
    return _OPEN_FORMS.get(unit, "XXXX-XX-XX")


class Point(NamedTuple):
    when: datetime
    unit: str = "days"  # how fine it is

    @property
    def value(self) -> str:
        return self.when.strftime(_FORMS[self.unit])

    def moved(self, amount: Amount, sign: int) -> "Point | None":
        """As fine as the amount's unit. None if this point is too coarse for that, or the calendar too short."""
        number, unit, when = amount.number, amount.unit, self.when
        if number is None or (is_finer(unit, self.unit) and self.unit != "days"):
            return None
        if number % 1 and unit in _SMALLER and not is_finer(_SMALLER[unit][1], self.unit):
            number, unit = round(number * _SMALLER[unit][0], 6), _SMALLER[unit][1]
        try:
            if unit in ("months", "years"):
                whole, rest = divmod(sign * number * (12 if unit == "years" else 1), 1)
                year, month = divmod(when.year * 12 + when.month - 1 + int(whole), 12)
                when = when.replace(year, month + 1, min(when.day, monthrange(year, month + 1)[1]))
                when += timedelta(rest * _DAYS_IN_MONTH)
            elif not is_finer(unit, "days") or self.unit == "minutes":
                when += timedelta(**{unit: sign * number})
                unit = "minutes" if is_finer(unit, "days") else unit
            else:  # hours from a day whose hour is not known: only whole days count
                when, unit = when + timedelta(sign * timedelta(**{unit: number}).days), "days"
        except (OverflowError, ValueError):
            return None
        return Point(when, unit) if when.year >= 1000 else None
