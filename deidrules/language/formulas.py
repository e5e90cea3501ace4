"""The parts that a time rule may name, and its `value`: a TimeML value itself, or a sum such as `note - amount`."""

import re
from typing import NamedTuple

UNITS = ("seconds", "minutes", "hours", "days", "weeks", "fortnights", "months", "quarters", "years", "decades")
TIMES_OF_DAY = {
    "morning": "MO",
    "afternoon": "AF",
    "evening": "EV",
    "night": "NI",
    "noon": "12:00",
    "midnight": "24:00",
}
SEASONS = {"spring": "SP", "summer": "SU", "autumn": "FA", "winter": "WI"}
SEASON_MONTHS = {"SP": 3, "SU": 6, "FA": 9, "WI": 12}  # in which each begins
TIME_PARTS = (
    *UNITS,
    *TIMES_OF_DAY,
    *SEASONS,
    "several",
    "half",
    "week_number",
    "weekday",
    "weekend",
    "hour",
    "minute",
    "am",
    "pm",
)
STARTS = ("note", "told", "admission", "operation")

_TERM = re.compile(rf" ([-+]) (?:amount|(\d{{1,4}}|number) ({'|'.join(unit[:-1] for unit in UNITS)})s?)")
_FORMULA = re.compile(rf"({'|'.join(STARTS)})(?:{_TERM.pattern})*")
_VALUE = re.compile(r"(?:PAST|PRESENT|FUTURE)_REF|PT?(?:[\d.]+|X)[A-Z]|[\dX]{4}[-\dA-Z:]*")


class Term(NamedTuple):
    sign: int
    number: int | None  # None for the number that the text gives
    unit: str  # empty for the amount that the text gives


class Formula(NamedTuple):
    start: str
    terms: tuple[Term, ...] = ()


def parse_value(written: str) -> Formula | str:
    if _VALUE.fullmatch(written):
        return str(written)
    if not (formula := _FORMULA.fullmatch(" ".join(written.split()))):
        raise ValueError(
            f"a value is one such as P1D, or one of {', '.join(STARTS)} with '- amount', '+ number days' or '+ 1 day'"
        )
    terms = (
        Term(int(f"{sign}1"), int(n) if n.isdecimal() else None, unit and f"{unit}s")
        for sign, n, unit in _TERM.findall(formula[0])
    )
    return Formula(formula[1], tuple(terms))
