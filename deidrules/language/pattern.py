"""Runs a plan on a text. Each step is a closure that calls the next, so a failure backtracks by returning."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import cached_property, partial, reduce
from typing import Any, NamedTuple, Protocol, assert_never

from deidrules.language.next_token import ANY_NEXT, NextToken
from deidrules.language.plan import InOrder, Marked, OneOf, Peek, Plan, Repeated, Stretch, make_plan
from deidrules.language.syntax import Citation, Node

NO_MATCH = -1
TIME_LIMIT = 2.0  # seconds of processor time for one attempt


class Subject(Protocol):
    """A text in tokens, which can say where the entries of a list stand."""

    text: str
    limit: int  # where patterns take the text to end
    fuel: int  # choices left before matching counts as running away
    # These have one more item than there are tokens. It stands for no token, past either end of the text.
    starts: list[int]
    ends: list[int]
    may_start: list[int]  # the bits of a token, and of the lists that may have an entry that starts there
    may_end: list[int]

    def entry_ends(self, token: int, bits: int) -> tuple[int, ...]: ...

    def entry_starts(self, token: int, bits: int) -> tuple[int, ...]: ...


# The groups and cited lists of a match, as (name, start, end). A list's name begins with CITED.
# Steps add to it only while returning from a success, so nothing is ever undone.
Marks = list[tuple[str, int, int]]
CITED = "@"
Step = Callable[[Subject, int, Marks], int]


class _Rest(NamedTuple):
    """A step with all that follow it."""

    step: Step
    needs: NextToken
    options: tuple["_Option", ...] = ()  # if the step is a choice


class _Option:
    """One way on from a choice. Most are never taken, so each is built when it is first tried."""

    __slots__ = ("needs", "step")
    step: Step

    def __init__(self, needs: NextToken, build: Callable[[], _Rest]) -> None:
        def build_and_step(subject: Subject, place: int, marks: Marks) -> int:
            self.step = step = build().step
            return step(subject, place, marks)

        self.needs = needs
        self.step = build_and_step


class Pattern:
    """`match(subject, place, marks)` gives the other end of the match, or NO_MATCH. It may raise TimeoutError."""

    def __init__(self, tree: Node, one_line: bool = False, backward: bool = False, glued: bool = False) -> None:
        self._plan = make_plan(tree, one_line, backward)
        self._backward, self._glued = backward, glued

    @cached_property
    def match(self) -> Step:
        last = _Rest(_accept if self._glued else _accept_at_word_edge, ANY_NEXT)
        return _build(self._plan, last, self._backward).step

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


def _build(plan: Plan, rest: _Rest, backward: bool) -> _Rest:
    match plan:
        case Stretch():
            return _Rest(_stretch(plan, rest.step, backward), plan.opening.before(rest.needs))
        case Citation():
            return _Rest((_citation_backward if backward else _citation)(plan, rest.step), NextToken(plan.bit, 0))
        case InOrder(plans):
            for inner in plans if backward else reversed(plans):
                rest = _build(inner, rest, backward)
            return rest
        case OneOf(plans, openings):
            builds = (partial(_build, inner, rest, backward) for inner in plans)
            return _first_of(list(map(_Option, (one.before(rest.needs) for one in openings), builds)), backward)
        case Repeated():
            return _repeated(plan, rest, backward)
        case Marked():
            return _marked(plan, rest, backward)
        case Peek():
            return _Rest(_peek(plan, rest.step), rest.needs)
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


def _citation(plan: Citation, then: Step) -> Step:
    bit, name = plan.bit, CITED + plan.name

    def step(subject: Subject, place: int, marks: Marks) -> int:
        token = bisect_right(subject.ends, place)
        if subject.may_start[token] & bit and subject.starts[token] == place:
            for other in subject.entry_ends(token, bit):
                if (end := then(subject, other, marks)) >= 0:
                    marks.append((name, place, other))
                    return end
        return NO_MATCH

    return step


def _citation_backward(plan: Citation, then: Step) -> Step:
    bit, name = plan.bit, CITED + plan.name

    def step(subject: Subject, place: int, marks: Marks) -> int:
        token = bisect_left(subject.starts, place) - 1
        if subject.may_end[token] & bit and subject.ends[token] == place:
            for other in subject.entry_starts(token, bit):
                if (end := then(subject, other, marks)) >= 0:
                    marks.append((name, other, place))
                    return end
        return NO_MATCH

    return step


def _first_of(options: list[_Option], backward: bool) -> _Rest:
    """Tries, in order, the options that the next token allows."""
    touching = [(option.needs.touching, option) for option in options if option.needs.touching]
    apart = [(option.needs.apart, option) for option in options if option.needs.apart]

    def step(subject: Subject, place: int, marks: Marks) -> int:
        subject.fuel -= 1
        if subject.fuel < 0:
            raise TimeoutError
        if backward:
            token = bisect_left(subject.starts, place) - 1
            bits, edge = subject.may_end[token], subject.ends[token]
        else:
            token = bisect_right(subject.ends, place)
            bits, edge = subject.may_start[token], subject.starts[token]
        for needed, option in touching if edge == place else apart:
            if bits & needed and (end := option.step(subject, place, marks)) >= 0:
                return end
        return NO_MATCH

    return _Rest(step, reduce(NextToken.either, (option.needs for option in options)), tuple(options))


def _repeated(plan: Repeated, after: _Rest, backward: bool) -> _Rest:
    stop = list(after.options) or [_Option(after.needs, lambda: after)]
    needs = plan.opening.before(after.needs)
    if plan.most > 1:
        needs = plan.opening.before(after.needs.either(needs))

    def up_to(times: int) -> _Rest:
        if not times:
            return after
        once_more = _Option(needs, lambda: _build(plan.plan, up_to(times - 1), backward))
        return _first_of([*stop, once_more] if plan.lazy else [once_more, *stop], backward)

    rest = up_to(plan.most - plan.least)
    for _ in range(plan.least):
        rest = _build(plan.plan, rest, backward)
    return rest


def _marked(plan: Marked, rest: _Rest, backward: bool) -> _Rest:
    name, then = plan.name, rest.step
    unfinished = (name, NO_MATCH)

    def close(subject: Subject, place: int, marks: Marks) -> int:
        if (end := then(subject, place, marks)) >= 0:
            marks.append((name, NO_MATCH, place))
        return end

    inner, needs, _ = _build(plan.plan, _Rest(close, rest.needs), backward)

    def step(subject: Subject, place: int, marks: Marks) -> int:
        if (end := inner(subject, place, marks)) >= 0:
            index = len(marks) - 1
            while marks[index][:2] != unfinished:
                index -= 1
            other = marks[index][2]
            marks[index] = (name, other, place) if backward else (name, place, other)
        return end

    return _Rest(step, needs)


def _peek(plan: Peek, then: Step) -> Step:
    look, negative = _build(plan.plan, _Rest(_accept, ANY_NEXT), plan.behind).step, plan.negative

    def step(subject: Subject, place: int, marks: Marks) -> int:
        return then(subject, place, marks) if (look(subject, place, []) < 0) == negative else NO_MATCH

    return step
