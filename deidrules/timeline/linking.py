"""Links each event to each time in its sentence, and types the link by the pack's cue rules."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from deidrules.dates.amounts import Point, is_finer
from deidrules.errors import DocumentError
from deidrules.matching.rules import LinkRule
from deidrules.model import Span
from deidrules.timeline.passage import Passage

BY_VALUES = "values"  # stands for the rule of a link that follows from two dates
MOST_IN_SENTENCE = 10_000
_FURTHEST = 600  # characters across which a cue counts
_CLAUSE_BREAK = 40  # characters that a break between an event and a time counts for


class Linker:
    def __init__(self, passage: Passage, points: Sequence[Point | None]) -> None:
        self._passage, self._points, self._times = passage, points, passage.times
        rules = (rule for rule in passage.pack.rules.values() if isinstance(rule, LinkRule))
        self._rules = sorted(rules, key=lambda rule: (-rule.priority, rule.id))
        self._fitting: dict[int, list[LinkRule]] = {}

    def links(self, events: Sequence[Span]) -> Iterator[tuple[int, int, str, str]]:
        """The numbers of the event and the time, the type and the rule."""
        sentences: defaultdict[int, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for side, spans in enumerate((events, self._times)):
            for number, span in enumerate(spans):
                sentences[self._passage.sentence_of(span.start)][side].append(number)
        for own_events, times in sentences.values():
            if len(own_events) * len(times) > MOST_IN_SENTENCE:
                raise DocumentError(f"has a sentence with more than {MOST_IN_SENTENCE:,} pairs of an event and a time")
            for number in own_events if times else ():
                event = events[number]
                nearest = min(times, key=lambda time: self._distance(event, self._times[time]))
                own = self._typed(event, nearest, True)
                for time in times:
                    yield number, time, *(own if time == nearest else self._far(event, time, nearest, own[0]))

    def _distance(self, event: Span, time: Span) -> float:
        """A time that comes first reaches further, as in "On Monday she had ..."."""
        scan, bit = self._passage.scan, self._passage.pack.vocabulary.bits["clause_breaks"]
        start, end = min(event.end, time.end), max(event.start, time.start)
        breaks = sum(bool(scan.may_start[token] & bit) for token in scan.tokens_in(start, min(end, start + _FURTHEST)))
        return max(0, end - start) * (0.5 if time.start < event.start else 1) + _CLAUSE_BREAK * breaks

    def _far(self, event: Span, time: int, nearest: int, own_type: str) -> tuple[str, str]:
        own, other = self._points[nearest], self._points[time]
        if own and other and own_type == "OVERLAP":
            unit = other.unit if is_finer(own.unit, other.unit) else own.unit
            first, second = own._replace(unit=unit).value, other._replace(unit=unit).value
            return ("OVERLAP" if first == second else "BEFORE" if first < second else "AFTER"), BY_VALUES
        return self._typed(event, time, False)

    def _typed(self, event: Span, number: int, is_nearest: bool) -> tuple[str, str]:
        scan, time = self._passage.scan, self._times[number]
        if number not in self._fitting:
            self._fitting[number] = [
                rule
                for rule in self._rules
                if (not rule.labels or time.label in rule.labels) and not rule.context.objection(scan, *time[:2])
            ]
        side = "before" if event.start < time.start else "after"
        gap = min(event.end, time.end), max(event.start, time.start)
        for rule in self._fitting[number] if gap[1] - gap[0] < _FURTHEST else ():
            is_placed = rule.nearest in (None, is_nearest) and rule.event_stands in (None, side)
            if is_placed and not (rule.at_event.objection(scan, *event[:2]) or rule.between.objection(scan, *gap)):
                return rule.type, rule.id
        return "VAGUE", ""
