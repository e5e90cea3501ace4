"""Known numbers and dates, however a text spaces, pads or orders them."""

import datetime
import re
from collections.abc import Iterator
from itertools import permutations

from deidrules.matching.scan import Scan
from deidrules.matching.values import Values
from deidrules.model import Part

SHORTEST_NUMBER = 5
_TELLING_DIGITS = 9  # at the end of a number, past any prefix for a country
_NUMBER = re.compile(rf"\d(?:[ ()./\n-]{{0,3}}\d){{{SHORTEST_NUMBER - 1},}}")
_DIGITS = re.compile(r"\d+")
_MOST_GROUPS = 8
_LETTER_PREFIX = re.compile(r"(?<![^\W_])[A-Za-z]{1,3}\Z")
_LETTER_SUFFIX = re.compile(r"[A-Za-z]{1,2}(?![^\W_])")
_LONGEST_DATE = 30
_DATE_MARKS = frozenset("./-,'_\\")
_ORDERS = ("day", "month", "year"), ("month", "day", "year"), ("year", "month", "day")


def number_key(digits: str) -> str:
    """Spreadsheets drop leading zeros, and telephone numbers gain and lose prefixes."""
    return digits[-_TELLING_DIGITS:].lstrip("0")


def numbers_in(scan: Scan) -> Iterator[tuple[str, int, int]]:
    """The key of each run of digit groups, with its place. A few letters that touch it are part of it."""
    text = scan.text
    for number in _NUMBER.finditer(text):
        groups = list(_DIGITS.finditer(text, *number.span()))
        for place, first in enumerate(groups):
            digits, start = "", first.start()
            if text[start - 1 : start].isalpha() and (
                letters := _LETTER_PREFIX.search(text[max(0, start - 4) : start])
            ):
                start -= len(letters[0])
            for last in groups[place : place + _MOST_GROUPS]:
                if len(digits := digits + last[0][:40]) > 40 or len(digits) - len(last[0]) > 15:
                    break
                if (
                    len(digits) >= SHORTEST_NUMBER
                    and (last is groups[-1] or len(digits) > 5)
                    and (first is groups[0] or _may_begin(digits))
                ):
                    yield number_key(digits), start, (_LETTER_SUFFIX.match(text, last.end()) or last).end()


def _may_begin(digits: str) -> bool:
    """Inside a longer run, a short number is too likely to be chance."""
    return len(digits) > SHORTEST_NUMBER


def serial_date(days: int) -> datetime.date:
    """As spreadsheets count."""
    return datetime.date(1899, 12, 30) + datetime.timedelta(days)


def read_date(values: Values, tokens: list[str]) -> list[str]:
    """As "year month day", in which day and month may be the wrong way round: they are sought in both orders."""
    numbers = [token if token.isdecimal() else str(values.of(token) or "") for token in tokens]
    numbers = [number for number in numbers if number][:3]
    if len(numbers) == 1 and len(numbers[0]) == 5:
        numbers = str(serial_date(int(numbers[0]))).split("-")
    if numbers and len(packed := numbers[0]) >= 6:
        layouts = (4, 6), (2, 4)
        readings = [[packed[:a], packed[a:b], packed[b:8]] for a, b in layouts]
    else:
        readings = [numbers] * (len(numbers) == 3)
    dates = []
    for reading in readings:
        year, *others = reading if len(reading[0]) == 4 else reading[::-1]
        month, day = sorted(int(number or 0) for number in others)
        if 1 <= month <= 12 and day <= 31 and (len(year) == 2 or year[:2] in ("18", "19", "20")):
            dates.append(f"{year} {month} {day}")
    return dates


def dates_in(scan: Scan, values: Values, date: str) -> Iterator[tuple[Part, ...]]:
    year, *others = date.split()
    years = {year, year[-2:]} if len(year) == 4 else {year, f"19{year}", f"20{year}"}
    readings = [{"month": month, "day": day} for month, day in permutations(map(int, others)) if month <= 12]
    packed: dict[str, list[tuple[str, str]]] = {}
    for reading in readings:
        for written in years:
            texts = {name: f"{value:02}" for name, value in reading.items()} | {"year": written}
            for order in _ORDERS:
                packed.setdefault("".join(texts[name] for name in order), [(name, texts[name]) for name in order])
    for place in scan.places_of(years | packed.keys()):
        start, token = scan.starts[place], scan.tokens[place]
        if token in packed:
            parts = []
            for name, digits in packed[token]:
                parts.append(Part(name, start, start := start + len(digits), int(digits)))
            yield tuple(parts)
            continue
        for direction in -1, 1:
            beside = _two_values(scan, values, place, direction)
            for names in ("month", "day"), ("day", "month"):
                if dict(zip(names, (part.value for part in beside), strict=False)) in readings:
                    named = [part._replace(name=name) for name, part in zip(names, beside, strict=True)]
                    if not any(part.name == "day" and not scan.text[part.start].isdecimal() for part in named):
                        named.append(Part("year", start, scan.ends[place], int(token)))
                        yield tuple(sorted(named, key=lambda part: part.start))
                        break


def _two_values(scan: Scan, values: Values, year: int, direction: int) -> list[Part]:
    """The nearest numbers or months on one side of a year, past separators and short words."""
    found: list[Part] = []
    for place in range(year + direction, year + 8 * direction, direction):
        if len(found) == 2 or not 0 <= place < len(scan.tokens):
            break
        token = scan.tokens[place]
        if abs(scan.starts[place] - scan.starts[year]) > _LONGEST_DATE or not (token.isalnum() or token in _DATE_MARKS):
            break
        if value := values.of(token):
            found.append(Part("", scan.starts[place], scan.ends[place], value))
        elif len(token) > 2:
            break
    return found
