"""Runs a plan on a text. Each step is a closure that calls the next, so a failure backtracks by returning."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Protocol, assert_never

from deidrules.language.plan import InOrder, Marked, OneOf, Peek, Plan, Repeated, Stretch, make_plan
from deidrules.language.syntax import Citation, Node

NO_MATCH = -1
TIME_LIMIT = 2.0  # seconds of processor time for one attempt


class Subject(Protocol):
    """A text that can say where the entries of a list stand."""

    text: str
    limit: int  # where patterns take the text to end
    fuel: int  # repeats left before matching counts as running away

    def entry_ends(self, start: int, bit: int) -> tuple[int, ...]: ...

    def entry_starts(self, end: int, bit: int) -> tuple[int, ...]: ...


# The groups and cited lists of a match, as (name, start, end). A list's name begins with CITED.
# Steps add to it only while returning from a success, so nothing is ever undone.
Marks = list[tuple[str, int, int]]
CITED = "@"
Step = Callable[[Subject, int, Marks], int]


class Pattern:
    """`match(subject, place, marks)` gives the other end of the match, or NO_MATCH. It may raise TimeoutError."""

    def __init__(self, tree: Node, one_line: bool = False, backward: bool = False, glued: bool = False) -> None:
        self._plan = make_plan(tree, one_line, backward)
        self._backward, self._glued = backward, glued

    @cached_property
    def match(self) -> Step:
        return _build(self._plan, _accept if self._glued else _accept_at_word_edge, self._backward)

    def covers(self, subject: Subject, start: int, end: int) -> bool:
        """Match as if the text stopped at `end`. For a pattern that ends in \\Z."""
        subject.limit = end
        try:
            return self.match(subject, start, []) == end
        finally:
            subject.limit = len(subject.text)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "match"}


def _accept(subject: Subject, place: int, marks: Marks) -> int:
    return place


def _accept_at_word_edge(subject: Subject, place: int, marks: Marks) -> int:
    pair = subject.text[place - 1 : place + 1]
    return NO_MATCH if len(pair) == 2 and pair.isalnum() else place


def _build(plan: Plan, then: Step, backward: bool) -> Step:
    match plan:
        case Stretch():
            return _stretch(plan, then, backward)
        case Citation():
            return _citation(plan, then, backward)
        case InOrder(plans):
            for inner in plans if backward else reversed(plans):
                then = _build(inner, then, backward)
            return then
        case OneOf(plans):
            return _first_of([_build(inner, then, backward) for inner in plans])
        case Repeated():
            return _repeated(plan, then, backward)
        case Marked():
            return _marked(plan, then, backward)
        case Peek():
            return _peek(plan, then)
    assert_never(plan)


def _stretch(plan: Stretch, then: Step, backward: bool) -> Step:
    match_at, groups, timed = plan.compiled.match, plan.groups, plan.timed

    def step(subject: Subject, place: int, marks: Marks) -> int:
        if timed:
            found = match_at(subject.text, place, subject.limit, timeout=TIME_LIMIT)
        else:
            found = match_at(subject.text, place, subject.limit)
        if found is None:
            return NO_MATCH
        end = then(subject, found.start(1) if backward else found.end(), marks)
        if groups and end >= 0:
            marks += [(name, *span) for name, number in groups for span in found.spans(number)]
        return end

    return step


def _citation(plan: Citation, then: Step, backward: bool) -> Step:
    bit, name = plan.bit, CITED + plan.name

    def step(subject: Subject, place: int, marks: Marks) -> int:
        for other in subject.entry_starts(place, bit) if backward else subject.entry_ends(place, bit):
            if (end := then(subject, other, marks)) >= 0:
                marks.append((name, other, place) if backward else (name, place, other))
                return end
        return NO_MATCH

    return step


def _first_of(options: list[Step]) -> Step:
    def step(subject: Subject, place: int, marks: Marks) -> int:
        subject.fuel -= 1
        if subject.fuel < 0:
            raise TimeoutError
        for option in options:
            if (end := option(subject, place, marks)) >= 0:
                return end
        return NO_MATCH

    return step


def _repeated(plan: Repeated, then: Step, backward: bool) -> Step:
    rest = then
    for _ in range(plan.most - plan.least):
        once_more = _build(plan.plan, rest, backward)
        rest = _first_of([then, once_more] if plan.lazy else [once_more, then])
    for _ in range(plan.least):
        rest = _build(plan.plan, rest, backward)
    return rest


def _marked(plan: Marked, then: Step, backward: bool) -> Step:
    name = plan.name
    unfinished = (name, NO_MATCH)

    def close(subject: Subject, place: int, marks: Marks) -> int:
        if (end := then(subject, place, marks)) >= 0:
            marks.append((name, NO_MATCH, place))
        return end

    inner = _build(plan.plan, close, backward)

    def step(subject: Subject, place: int, marks: Marks) -> int:
        if (end := inner(subject, place, marks)) >= 0:
            index = len(marks) - 1
            while marks[index][:2] != unfinished:
                index -= 1
            other = marks[index][2]
            marks[index] = (name, other, place) if backward else (name, place, other)
        return end

    return step


def _peek(plan: Peek, then: Step) -> Step:
    look, negative = _build(plan.plan, _accept, plan.behind), plan.negative

    def step(subject: Subject, place: int, marks: Marks) -> int:
        return then(subject, place, marks) if (look(subject, place, []) < 0) == negative else NO_MATCH

    return step
