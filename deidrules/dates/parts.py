"""Finds the parts of dates and ages that came with none: reviewed spans, fields, and second mentions."""

import re
from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from deidrules.dates.reading import dates_of, latest_of
from deidrules.dates.writing import ROMAN_MONTHS
from deidrules.labels import CATEGORY_OF
from deidrules.matching.analysis import Analysis
from deidrules.matching.rules import Pack
from deidrules.model import Fate, Part, Span

_YEAR_FIRST = re.compile(r"(?P<year>(?:1[89]|2[01])\d\d)(?:(-?)(?P<month>0[1-9]|1[0-2])(?:\2(?P<day>[0-3]\d))?)?")
# After a date in a field.
_TIME_OF_DAY = re.compile(
    r"(?i)(?:[T ,:]{1,2}\d\d?:\d\d(?::\d\d)?|(?<=\d) \d\d\.\d\d\.\d\d)(?:\.\d+)?"
    r"(?: ?[AP]M)?(?: ?(?:Z|[-+]\d\d:?\d\d))?\Z"
)
_PACKED_TIME = re.compile(r"(?<=\A(?:1[89]|2[01])\d{6})(?:\d\d){1,3}\Z")
_NUMBER = re.compile(r"\d{1,9}")
_UNREAD = re.compile(r"\d|[^\W\d_]{3}")
_LONGEST = 100


def without_time(value: str) -> str:
    return _PACKED_TIME.sub("", _TIME_OF_DAY.sub("", value))


class PartReader:
    """Puts the text after a word such as "on", and lets the pack's rules read it."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self.parts_of = lru_cache(maxsize=20_000)(self._parts_of)

    def _parts_of(self, written: str) -> tuple[Part, ...]:
        if (found := _YEAR_FIRST.fullmatch(written)) and (len(written) != 6 or found["month"] is None):
            return tuple(
                Part(name, *found.span(name), int(digits)) for name, digits in found.groupdict().items() if digits
            )
        best: tuple[Part, ...] = ()
        for cues in ("date_cues", "birth_captions", "month_cues") if len(written) <= _LONGEST else ():
            cue = self._pack.sample_words.get(cues, "") + " "
            analysis = Analysis(self._pack, cue + written)
            finds = [
                c for c in analysis.found if c.parts and c.fate is Fate.KEPT and CATEGORY_OF.get(c.label) == "DATE"
            ]
            parts: list[Part] = []
            for find in sorted(analysis.in_original(finds), key=lambda c: (c.start - c.end, -c.priority)):
                parts += [
                    p for p in find.parts if not any(p.start < other.end and other.start < p.end for other in parts)
                ]
            best = max(best, _moved(sorted(parts, key=lambda part: part.start), -len(cue)), key=len)
            if len(best) >= 3:
                break
        return best

    def completed(self, text: str, spans: Sequence[Span]) -> list[Span]:
        """A span that several finds make up has the parts of only one, and is read again."""
        result = []
        for span in spans:
            written = text[span.start : span.end]
            if not span.parts and span.label == "AGE":
                numbers = [Part("number", *found.span(), int(found[0])) for found in _NUMBER.finditer(text, *span[:2])]
                whole = Part("number", span.start, span.end, self._pack.values.of(written))
                span = span._replace(parts=tuple(numbers) if len(numbers) > 1 else (whole,))
            elif CATEGORY_OF.get(span.label) == "DATE":
                parts = span.parts
                if not parts or _UNREAD.search(
                    text[span.start : parts[0].start] + " " + text[parts[-1].end : span.end]
                ):
                    again = _moved(self.parts_of(written) or _bare_day(written), span.start)
                    parts = max(parts, again, key=lambda some: sum(part.end - part.start for part in some))
                span = span._replace(parts=tuple(_with_roman_value(text, part) for part in parts))
            result.append(span)
        return result

    def day_of(self, value: str) -> date | None:
        """Only of a date that has all three parts."""
        return self.date_of(value) if len(self.parts_of(without_time(value))) == 3 else None

    def date_of(self, value: str) -> date | None:
        written = without_time(value)
        return latest_of(dates_of(written, [Span(0, len(written), "DATE", "", self.parts_of(written))], [0]))


def _with_roman_value(text: str, part: Part) -> Part:
    if part.value is None and part.name == "month" and (written := text[part.start : part.end].upper()) in ROMAN_MONTHS:
        return part._replace(value=ROMAN_MONTHS.index(written) + 1)
    return part


def _bare_day(written: str) -> tuple[Part, ...]:
    """The "3" of "3-7 May", marked on its own."""
    digits = written.rstrip(".")
    return (Part("day", 0, len(digits), int(digits)),) if digits.isdecimal() and len(digits) <= 2 else ()


def _moved(parts: Sequence[Part], by: int) -> tuple[Part, ...]:
    return tuple(Part(part.name, part.start + by, part.end + by, part.value) for part in parts)
