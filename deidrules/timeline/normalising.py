"""Gives each time expression its TimeML value. What the text and its anchor do not tell stays X."""

import re
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import partial, reduce

from deidrules.dates.amounts import Amount, Point, is_finer, open_value
from deidrules.dates.reading import WrittenDate, dates_of
from deidrules.language.formulas import SEASON_MONTHS, SEASONS, TIMES_OF_DAY, UNITS, Formula
from deidrules.matching.rules import PART_NAMES
from deidrules.model import Part, Span
from deidrules.timeline.passage import Passage

_DECIMAL = re.compile(r"\d{1,6}[.,]\d{1,3}")
_CALENDAR_PARTS = frozenset(PART_NAMES[:3])
# A date with no year is sought around a day so far from the anchor: strongly back from the day of writing, and
# less so for plans, or from an admission, which the days of the stay follow.
_STRONG_LEANING, _WEAK_LEANING = timedelta(155), timedelta(110)
_EARLIER_STAY = timedelta(30)  # an operation so long before the admission is history
_FURTHEST_PLAN = 10  # years: a two-digit year beyond that lies a century back
_CUE_TOKENS = 12
_SENTENCES_OF_A_DAY = 3
_Parts = dict[str, Part]


@dataclass
class Dated:
    anchor: date | None = None
    values: list[str] = field(default_factory=list)
    points: list[Point | None] = field(default_factory=list)  # for the times that lie on the calendar


def dated(passage: Passage, written_on: date | None) -> Dated:
    """The anchor is the day that the note was written, or else the admission that it tells of."""
    return _Reader(passage, written_on).result


class _Reader:
    def __init__(self, passage: Passage, written_on: date | None) -> None:
        self._passage, self._text = passage, passage.scan.text
        spans = [s._replace(parts=tuple(p for p in s.parts if p.name in _CALENDAR_PARTS)) for s in passage.times]
        joints = frozenset(passage.pack.stock.get("date_words", "").lower().split())
        self._written: dict[int, WrittenDate] = {}
        for one in dates_of(self._text, spans, [n for n, span in enumerate(spans) if span.parts], joints):
            self._written.setdefault(one.span, one)
        self._starts: dict[str, Point | None] = {"note": _point(written_on)}
        self._written_on, self._told_in = self._starts["note"], -1
        if not written_on:
            whole = (n for n, one in self._written.items() if one.value("day") and one.value("year") is not None)
            first = next((n for n in whole if self._tells_of("admission", n)), None)
            self._starts["note"] = None if first is None else self._on_calendar(first, leaning=0)
        note = self._starts["told"] = self._starts["note"]
        self.result = Dated(note.when.date() if note else None)
        for number, span in enumerate(passage.times):
            value, point = self._value(number, span)
            self.result.values.append(value)
            self.result.points.append(point)
            if point and not passage.has_cue("birth_captions", span, -1, 4):
                self._starts["told"], self._told_in = point, passage.sentence_of(span.start)
            for event in ("admission", "operation") if point and not is_finer("days", point.unit) else ():
                if point and self._start_of(span) not in ("admission", "operation") and self._tells_of(event, number):
                    admitted = self._starts.get("admission")
                    if event == "admission" or not admitted or point.when > admitted.when - _EARLIER_STAY:
                        self._starts[event] = point._replace(unit="days")

    def _tells_of(self, event: str, number: int) -> bool:
        """Its cue stands near the date, with no other date between."""
        passage, times = self._passage, self._passage.times
        if passage.has_cue("birth_captions", times[number], -1, 4):
            return False
        earlier = times[number - 1].end if number else 0
        later = times[number + 1].start if number + 1 < len(times) else len(self._text)
        cues = (t for way in (-1, 1) for t in passage.cues(f"{event}_cues", times[number], way, _CUE_TOKENS))
        sentence = passage.sentence_of(times[number].start)
        is_last = later == len(self._text) or passage.sentence_of(later) != sentence
        reach = min(later, times[number].end + 60) if is_last else times[number].start
        places = (passage.scan.starts[token] for token in cues)
        is_history = partial(passage.has_cue, "history_cues", direction=-1, most=2)
        return any(earlier <= at < reach and not is_history(Span(at, at + 1, "")) for at in places)

    def _start_of(self, span: Span) -> str | None:
        return getattr(getattr(self._passage.pack.rules[span.rule], "value", None), "start", None)

    def _leaning(self, span: Span) -> int:
        sides = (-1, _CUE_TOKENS), (1, 2)
        return 1 if any(self._passage.has_cue("future_cues", span, *side) for side in sides) else -1

    def _value(self, number: int, span: Span) -> tuple[str, Point | None]:
        formula = getattr(self._passage.pack.rules[span.rule], "value", None)
        parts = {part.name: part for part in span.parts}
        if isinstance(formula, str):
            return formula, None
        if span.label in ("DURATION", "SET"):
            return (amount.value if (amount := self._amount(span)) else "PXD"), None
        if week := parts.get("week_number"):
            year = parts["year"].value if "year" in parts else self.result.anchor and self.result.anchor.year
            return f"{year or 'XXXX'}-W{week.value:02}", None
        if formula:
            value, point = self._worked_out(formula, parts, number)
        elif number in self._written:
            point = self._on_calendar(number, self._leaning(span) if "year" not in parts else 0)
            value = point.value if point else _left_open(self._written[number])
            if "year" in parts and self._text[parts["year"].start : span.end].strip("'0123456789")[:1].isalpha():
                value, point = (value[:3], None) if len(parts) == 1 else (value, point)  # a decade
        elif parts.keys() & {"weekday", "weekend", *SEASONS}:
            value, point = self._named(self._starts["note"], parts, self._leaning(span), may_be_now=True)
        else:
            point = self._day_of_clock(span, parts) if span.label == "TIME" else None
            value = point.value if point else open_value("days")
        if season := next((SEASONS[name] for name in parts if name in SEASONS), None):
            return f"{value[:4]}-{season}", None
        if not (clock := _clock(parts)):
            return value, point
        if point and "hour" in parts:
            if "night" in parts and _minutes(clock) < 7 * 60:  # the small hours of that night
                value = (point := Point(point.when + timedelta(1))).value
            point = Point(point.when.replace(hour=0, minute=0) + timedelta(0, 60 * _minutes(clock)), "minutes")
        return f"{value[:10]}T{clock}", point

    def _day_of_clock(self, span: Span, parts: _Parts) -> Point | None:
        """The day told of last while the story stays with it, and else the day on which the note was written."""
        told, since = self._starts["told"], self._passage.sentence_of(span.start) - self._told_in
        if not told or is_finer("days", told.unit):
            told = None
        elif told.unit == "minutes" and since <= _SENTENCES_OF_A_DAY:
            is_after_midnight = "hour" in parts and _minutes(_clock(parts) or "") < 60 * (told.when.hour - 12)
            return Point(told.when + timedelta(is_after_midnight))
        day = told if since == 0 and told else self._written_on or told
        return day and Point(day.when)

    def _amount(self, span: Span) -> Amount | None:
        """The sum of its numbers with their units, as in "2 years and 3 months"."""
        amounts: list[Amount] = []
        number: float | None = None
        for part in span.parts:
            if part.name == "number":
                decimal = _DECIMAL.fullmatch(self._text, part.start, part.end)
                number = (number or 0) + (float(decimal[0].replace(",", ".")) if decimal else part.value or 0)
            elif part.name == "half" and amounts and number is None:  # "a year and a half"
                amounts.append(Amount(0.5, amounts[-1].unit))
            elif part.name == "half":
                number = (number or 0) + 0.5
            elif part.name in UNITS:
                amounts.append(Amount.of(1 if number is None else number, part.name))
                number = None
        if amounts and number:  # "week 3"
            amounts[-1] = Amount(number, amounts[-1].unit)
        if amounts and any(part.name == "several" for part in span.parts):
            return Amount(None, amounts[0].unit)
        return reduce(Amount.plus, amounts) if amounts else None

    def _on_calendar(self, number: int, leaning: int) -> Point | None:
        written, note = self._written[number], self._starts["note"]
        anchor = note.when.date() if note else None
        if written.parts.keys() == {"day"} and written.value("month") is None:
            return _day_of_month(self._starts["told"], written.value("day"), leaning)
        if written.value("year") is None and not anchor:
            return None
        reach = _STRONG_LEANING if self._written_on and leaning < 0 else _WEAK_LEANING
        day = written.on_calendar(anchor and anchor + leaning * reach)
        if day and anchor and day.year > anchor.year + _FURTHEST_PLAN:
            day = written.on_calendar(anchor, is_past=True)
        return _point(day, "days" if written.value("day") else "months" if written.value("month") else "years")

    def _worked_out(self, formula: Formula, parts: _Parts, number: int) -> tuple[str, Point | None]:
        starts, signs = self._starts, [term.sign for term in formula.terms if not term.unit]
        fallbacks = {"operation": ("admission", "note"), "admission": ("note",)}.get(formula.start, ())
        point = next(filter(None, map(starts.get, (formula.start, *fallbacks))), None)
        if "weekday" in parts and "weeks" in parts:  # "Tuesday of last week"
            week = point and point.moved(Amount(7, "days"), signs[0] if signs else 0)
            return self._named(week, parts, 0, may_be_now=True)
        if parts.keys() & {"weekday", "weekend", "month", *SEASONS}:
            return self._named(point, parts, signs[0] if signs else 0, may_be_now=not signs)
        own = self._amount(self._passage.times[number])
        if own and own.number is None and signs:
            return ("PAST_REF" if signs[0] < 0 else "FUTURE_REF"), None
        unit = own.unit if own else "days"
        if not formula.terms:  # "this week"
            point = point and point.moved(Amount(0, unit), 1)
        for sign, count, fixed in formula.terms:
            count = parts["number"].value if count is None and "number" in parts else count
            amount = Amount.of(count, fixed) if fixed else own
            point = point.moved(amount, sign) if point and amount else None
        return (point.value if point else open_value(unit)), point

    def _named(self, start: Point | None, parts: _Parts, way: int, may_be_now: bool) -> tuple[str, Point | None]:
        """The weekday, month or season of that name before the start, after it or, with no `way`, around it."""
        if "weekday" in parts or "weekend" in parts:
            wanted = (parts["weekday"].value or 1) if "weekday" in parts else 6
            if not start or is_finer("days", start.unit):
                return f"XXXX-WXX-{wanted if 'weekday' in parts else 'WE'}", None
            point = start.moved(Amount(_steps(start.when.isoweekday(), wanted, 7, way, may_be_now), "days"), 1)
            if point and "weekend" in parts:
                return f"{point._replace(unit='weeks').value}-WE", None
        else:
            wanted = (
                next((SEASON_MONTHS[SEASONS[name]] for name in parts if name in SEASONS), 0)
                or parts["month"].value
                or 1
            )
            if not start or start.unit == "years":
                return f"XXXX-{wanted:02}", None
            point = start.moved(Amount(_steps(start.when.month, wanted, 12, way, may_be_now), "months"), 1)
        return (point.value if point else open_value("days")), point


def _steps(now: int, wanted: int, cycle: int, way: int, may_be_now: bool) -> int:
    if not way:
        return wanted - now
    return way * ((way * (wanted - now)) % cycle or cycle * (not may_be_now))


def _point(day: date | None, unit: str = "days") -> Point | None:
    return Point(datetime(day.year, day.month, day.day), unit) if day else None


def _day_of_month(near: Point | None, day: int | None, leaning: int) -> Point | None:
    """As in "on the 14th"."""
    if not (near and day) or is_finer("months", near.unit):
        return None
    months = (near.moved(Amount(count, "months"), 1) for count in (-1, 0, 1))
    days = [m.when.replace(day=1) + timedelta(day - 1) for m in months if m]
    around = near.when + timedelta(10 * leaning)
    return _point(min((one for one in days if one.day == day), key=lambda one: abs(one - around), default=None))


def _left_open(written: WrittenDate) -> str:
    year, month, day = (written.value(name) for name in ("year", "month", "day"))
    value = f"{year if year and year > 999 else 'XXXX'}-{f'{month:02}' if month and month <= 12 else 'XX'}"
    is_real = day and day <= 31 and (not month or written.on_calendar(None))
    return value + (f"-{day:02}" if is_real else "-XX") * ("day" in written.parts)


def _clock(parts: _Parts) -> str | None:
    if "hour" not in parts:
        return next((TIMES_OF_DAY[name] for name in parts if name in TIMES_OF_DAY), None)
    hour, minute = parts["hour"].value or 0, parts["minute"].value or 0 if "minute" in parts else 0
    if hour < 12 and (parts.keys() & {"pm", "afternoon", "evening"} or ("night" in parts and hour > 6)):
        hour += 12
    return f"{0 if hour == 12 and 'am' in parts else hour:02}:{minute:02}"


def _minutes(clock: str) -> int:
    hour, minute = clock.split(":")
    return min(24 * 60 - 1, 60 * int(hour) + int(minute))
