"""Compiles a pattern's tree into a plan: each stretch that cites no list becomes one `regex` pattern."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, reduce
from itertools import groupby
from math import prod

import regex

from deidrules.language import syntax
from deidrules.language.next_token import EMPTY, NextToken, Opening, looks_at_start, opening
from deidrules.language.syntax import Citation, Node, PatternSyntaxError
from deidrules.text.tokens import TOKEN_EDGE

MOST_REPEATS = 8  # what * and + mean around a list
_SAFE_WAYS = 100_000  # a stretch with more ways to match than this runs under a time limit
_LONG_RUN = 5_000

_SPACE = r"(?:[ \t]++(?:\n[ \t]*+)?|\n[ \t]*+)"
_SPACE_IN_LINE = r"[ \t]++"


@dataclass(frozen=True, eq=False)
class Stretch:
    compiled: regex.Pattern[str]
    groups: tuple[tuple[str, int], ...]
    timed: bool
    opening: Opening
    looks: tuple[tuple[NextToken, bool], ...]  # what it needs of a token beside its start, and whether that is behind
    takes_a_space: bool  # one space before a token is always its whole match
    is_optional: bool  # where it cannot take the next token, it matches nothing


@dataclass(frozen=True)
class InOrder:
    plans: tuple[Plan, ...]


@dataclass(frozen=True)
class OneOf:
    plans: tuple[Plan, ...]


@dataclass(frozen=True)
class Repeated:
    plan: Plan
    least: int
    most: int
    lazy: bool
    opening: Opening  # of one repetition


@dataclass(frozen=True)
class Marked:
    plan: Plan
    name: str


@dataclass(frozen=True)
class Peek:
    plan: Plan
    behind: bool
    negative: bool


Plan = Stretch | Citation | InOrder | OneOf | Repeated | Marked | Peek


def make_plan(node: Node, one_line: bool, backward: bool) -> Plan:
    """A backward plan matches text that ends at the given place."""
    if not _cites(node):
        return _stretch(node, one_line, backward)

    def plan_of(item: Node) -> Plan:
        return make_plan(item, one_line, backward)

    match node:
        case syntax.Series(items):
            plans: list[Plan] = []
            for cites, run in groupby(items, _cites):
                together = tuple(run)
                plans += map(plan_of, together if cites else [syntax.Series(together)])
            return InOrder(tuple(plans))
        case syntax.Choice(items):
            plans = [one for plan in map(plan_of, items) for one in (plan.plans if isinstance(plan, OneOf) else [plan])]
            return OneOf(tuple(plans))
        case syntax.Repeat(item, least, most, manner):
            most = max(least, MOST_REPEATS) if most is None else most
            if most > 4 * MOST_REPEATS:
                raise PatternSyntaxError(f"a list can repeat at most {4 * MOST_REPEATS} times")
            return Repeated(once := plan_of(item), least, most, manner == "?", _opening(once, backward))
        case syntax.Group(item, name):
            return Marked(plan_of(item), name)
        case syntax.Look(item, behind, negative):
            return Peek(make_plan(item, one_line, behind), behind, negative)
    assert isinstance(node, Citation)
    return node


def _opening(plan: Plan, backward: bool) -> Opening:
    match plan:
        case Stretch():
            return plan.opening
        case Citation(_, bit):
            return Opening(NextToken(bit, 0), may_be_empty=False, may_be_space=False)
        case InOrder(plans):
            return reduce(Opening.then, (_opening(one, backward) for one in plans[:: -1 if backward else 1]))
        case OneOf(plans):
            return reduce(Opening.either, (_opening(one, backward) for one in plans))
        case Repeated(_, least, _, _, once):  # a third repetition can add no other first token
            return once.then(once).either(once if least else once.either(EMPTY))
        case Marked(inner):
            return _opening(inner, backward)
    return EMPTY


def ways_of(plan: Plan) -> int:
    """An upper bound on the paths that backtracking can try, taking a list to have two entries at a place."""
    match plan:
        case InOrder(plans):
            return prod(map(ways_of, plans))
        case OneOf(plans):
            return sum(map(ways_of, plans))
        case Repeated(inner, least, most):
            return (most - least + 1) * int(min(ways_of(inner), 1000) ** most)
        case Marked(inner) | Peek(inner):
            return ways_of(inner)
    return 1 + isinstance(plan, Citation)


def _cites(node: Node) -> bool:
    return any(isinstance(inner, Citation) for inner in syntax.walk(node))


@cache
def _stretch(node: Node, one_line: bool, backward: bool) -> Stretch:
    names: list[str] = []
    source = _render(node, _SPACE_IN_LINE if one_line else _SPACE, names)
    source = f"(?<=({TOKEN_EDGE}{source}))" if backward else source + TOKEN_EDGE
    source = f"{source}|(?!)"  # or `regex` would search the whole rest of the text for a word that the pattern needs
    try:
        compiled = regex.compile(source, cache_pattern=False)
    except regex.error as error:
        raise PatternSyntaxError(str(error).partition(" at position")[0]) from None
    groups = tuple((name, number) for number, name in enumerate(names, 1 + backward))
    own, looks = opening(node, backward), tuple(looks_at_start(node, backward))
    if (own.may_be_empty or own.may_be_space) and (ahead := [needs for needs, behind in looks if behind == backward]):
        own = Opening(ahead[0], may_be_empty=False, may_be_space=False)
    nodes = [inner for inner in syntax.walk(node) if inner != syntax.Assertion(TOKEN_EDGE)]
    is_plain = not any(isinstance(inner, syntax.Look | syntax.Assertion | syntax.Group) for inner in nodes)
    takes_a_space = is_plain and not (own.own.touching or own.own.apart) and _matches_all(compiled, " ", backward)
    timed = _ways(node) > _SAFE_WAYS
    return Stretch(compiled, groups, timed, own, looks, takes_a_space, is_plain and own.may_be_empty)


def _matches_all(compiled: regex.Pattern[str], text: str, backward: bool) -> bool:
    found = compiled.match(text, len(text) * backward)
    return bool(found and found.span(int(backward)) == (0, len(text)))


def _render(node: Node, space: str, names: list[str]) -> str:
    match node:
        case syntax.Char(source, ignore_case):
            return f"(?i:{source})" if ignore_case else source
        case syntax.Assertion(source):
            return source
        case syntax.Series(items):
            return "".join(_render(item, space, names) for item in items)
        case syntax.Choice(items):
            return "(?:" + "|".join(_render(item, space, names) for item in items) + ")"
        case syntax.Repeat(item, least, most, manner):
            return f"(?:{_render(item, space, names)}){{{least},{'' if most is None else most}}}{manner}"
        case syntax.Group(item, name):
            names.append(name)
            return f"({_render(item, space, names)})"
        case syntax.Look(item, behind, negative):
            return f"(?{'<' * behind}{'!' if negative else '='}{_render(item, space, names)})"
    return space


def _ways(node: Node) -> int:
    """An upper bound on the paths that backtracking can try, taking an endless repeat as a long run."""
    match node:
        case syntax.Series(items):
            ways = 1
            for item in items:
                ways = min(ways * _ways(item), _SAFE_WAYS + 1)
            return ways
        case syntax.Choice(items):
            return sum(map(_ways, items))
        case syntax.Repeat(item, least, most, _):
            most, inner = _LONG_RUN if most is None else most, _ways(item)
            return (most - least + 1) * int(inner ** min(most, 20))
        case syntax.Group(item) | syntax.Look(item):
            return _ways(item)
    return 1
