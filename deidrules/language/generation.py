"""Writes a plan as Python source. A step nests the steps after it, so a failure backtracks by falling through.

The source holds only numbers, quoted names and the indices of compiled stretches: nothing that a pack wrote is run.
In it, `s` is the subject, `p` a place in its text, `t` the number of the next token there, and `m` the marks.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import count
from typing import NamedTuple, assert_never

from deidrules.language.next_token import ANY_NEXT, NextToken
from deidrules.language.plan import InOrder, Marked, OneOf, Peek, Plan, Repeated, Stretch, ways_of
from deidrules.language.syntax import Citation

ENTRY = "match"
_DEEPEST = 16  # Python allows 20 nested loops
_SAFE_WAYS = 20_000  # a plan with more ways to match than this counts its steps


class _At(NamedTuple):
    """What the source knows at one point."""

    p: str
    t: str
    depth: int
    marks: tuple[str, ...] = ()  # statements that are due on success, latest first
    bits: str = ""  # the variable that holds the next token's bits, if one does
    tested: frozenset[NextToken] = frozenset()

    def deeper(self) -> "_At":
        return self._replace(depth=self.depth + 1)

    def moved(self, p: str, t: str, *marks: str) -> "_At":
        return _At(p, t, self.depth + 1, (*marks, *self.marks))


class _Rest(NamedTuple):
    """A step with all that follow it."""

    write: Callable[[_At], None]
    needs: NextToken
    is_short: bool = False  # a call or a return, which can be written any number of times
    needs_token: bool = True


class Writer:
    def __init__(self, plan: Plan, backward: bool, glued: bool, behind: NextToken = ANY_NEXT) -> None:
        """`behind` is what the token on the other side of the start must be."""
        self.stretches: dict[Stretch, int] = {}
        self._functions: list[str] = []
        self._lines: list[str] = []
        self._numbers = count()
        self._looks: dict[tuple[Plan, bool], tuple[str, NextToken]] = {}
        self._counts_steps = ways_of(plan) > _SAFE_WAYS
        self._backward, self._marking = backward, True
        whole = self._build(plan, self._accept(glued), ())
        self.needs = whole.needs

        def entry(at: _At) -> None:
            whole.write(self._when(self._test(behind, at, not backward), at))

        self._function(ENTRY, entry, ())

    @property
    def source(self) -> str:
        return "\n".join(self._functions)

    def _name(self, letter: str) -> str:
        return f"{letter}{next(self._numbers)}"

    def _put(self, at: _At, *lines: str) -> None:
        self._lines += (" " * at.depth + line for line in lines)

    def _when(self, condition: str, at: _At) -> _At:
        if not condition:
            return at
        self._put(at, f"if {condition}:")
        return at.deeper()

    def _function(self, name: str, write: Callable[[_At], None], counters: tuple[str, ...]) -> None:
        outer, self._lines = self._lines, [f"def {name}({', '.join(['s', 'p', 't', 'm', *counters])}):"]
        at = _At("p", "t", 1)
        if self._counts_steps and name != ENTRY:
            self._put(at, "s.fuel -= 1", "if s.fuel < 0: raise TimeoutError")
        write(at)
        self._put(at, "return -1")
        self._functions += self._lines
        self._lines = outer

    def _test(self, needs: NextToken, at: _At, backward: bool) -> str:
        """Whether the next token in this direction allows a match; nothing if any does."""
        if needs.allows_all or (backward == self._backward and needs in at.tested):
            return ""
        token = f"{at.t} - 1" if backward else at.t
        bits = at.bits if at.bits and backward == self._backward else f"s.may_{'end' if backward else 'start'}[{token}]"
        edge = f"s.{'ends' if backward else 'starts'}[{token}]"
        if needs.touching == needs.apart:
            return f"{bits} & {needs.touching}"
        if needs.touching and needs.apart:
            return f"{bits} & ({needs.touching} if {edge} == {at.p} else {needs.apart})"
        return f"{edge} {'==' if needs.touching else '!='} {at.p} and {bits} & {needs.touching | needs.apart}"

    def _guarded(self, needs: NextToken, at: _At) -> _At:
        inside = self._when(self._test(needs, at, self._backward), at)
        return inside._replace(tested=inside.tested | {needs})

    def _accept(self, glued: bool) -> _Rest:
        def write(at: _At) -> None:
            inside_word = f"0 < {at.p} < s.length and s.text[{at.p} - 1 : {at.p} + 1].isalnum()"
            self._put(self._when("" if glued else f"not ({inside_word})", at), *at.marks, f"return {at.p}")

        return _Rest(write, ANY_NEXT, is_short=True, needs_token=False)

    def _call(self, name: str, needs: NextToken, arguments: Sequence[str]) -> _Rest:
        def write(at: _At) -> None:
            call = f"{name}({', '.join(['s', at.p, at.t, 'm', *arguments])})"
            at = self._when(f"(r := {call}) >= 0", self._guarded(needs, at))
            self._put(at, *at.marks, "return r")

        return _Rest(write, needs, is_short=True)

    def _shared(self, rest: _Rest, counters: tuple[str, ...]) -> _Rest:
        """As a function, for steps that several ways lead to."""
        if rest.is_short:
            return rest
        self._function(
            name := self._name("f"), lambda at: rest.write(at._replace(tested=frozenset([rest.needs]))), counters
        )
        return self._call(name, rest.needs, counters)

    def _build(self, plan: Plan, rest: _Rest, counters: tuple[str, ...]) -> _Rest:
        """`counters` name how often each repeat around this plan has matched."""
        later = rest

        def write_later(at: _At) -> None:
            (self._shared(later, counters) if at.depth > _DEEPEST else later).write(at)

        rest = later._replace(write=write_later)
        match plan:
            case Stretch():
                return self._stretch(plan, rest)
            case Citation():
                return self._citation(plan, rest)
            case InOrder(plans):
                for inner in plans if self._backward else reversed(plans):
                    rest = self._build(inner, rest, counters)
                return rest
            case OneOf(plans):
                rest = self._shared(rest, counters)
                return self._first_of([self._build(inner, rest, counters) for inner in plans])
            case Repeated():
                return self._repeated(plan, rest, counters)
            case Marked():
                return self._marked(plan, rest, counters)
            case Peek():
                return self._peek(plan, rest)
        assert_never(plan)

    def _stretch(self, plan: Stretch, rest: _Rest) -> _Rest:
        number, backward = self.stretches.setdefault(plan, len(self.stretches)), self._backward
        needs = plan.opening.before(rest.needs)

        def write(at: _At) -> None:
            at = self._guarded(needs, at)
            at = self._when(" and ".join(filter(None, (self._test(one, at, back) for one, back in plan.looks))), at)
            found, p, t = self._name("x"), self._name("p"), self._name("t")
            call = f"stretch{number}(s.text, {at.p}, s.limit{', timeout=TIME_LIMIT' * plan.timed})"
            end = f"{found}.start(1)" if backward else f"{found}.end()"
            search = [f"{p} = {end} if ({found} := {call}) else -1"]
            search += [f"{t} = bisect(s.ends, {p})"] * rest.needs_token
            if shortcut := self._shortcut(plan, at):
                self._put(at, f"if {shortcut[0]}: {p}, {t} = {shortcut[1]}, {at.t}", "else: " + "; ".join(search))
            else:
                self._put(at, search[0])
            marks = (f"m += [({name!r}, *span) for span in {found}.spans({n})]" for name, n in plan.groups)
            inside = at.moved(p, t, *(marks if self._marking else ()))
            self._put(at, f"if {p} >= 0:")
            self._put(inside, *([] if shortcut else search[1:]))
            rest.write(inside)

        return _Rest(write, needs)

    def _shortcut(self, plan: Stretch, at: _At) -> tuple[str, str] | None:
        """When the commonest stretches need no regular expression, and where they then end."""
        token, step = (f"{at.t} - 1", "- 1") if self._backward else (at.t, "+ 1")
        edge = f"s.{'ends' if self._backward else 'starts'}[{token}]"
        if plan.takes_a_space:
            space = f"s.text[{at.p}{' - 1' * self._backward}] == ' '"
            return f"{edge} == {at.p} {step} and {at.p} {'>' if self._backward else '< s.limit >'} 0 and {space}", edge
        if plan.is_optional:
            own = NextToken(plan.opening.own.touching, 0)
            bits = at.bits or f"s.may_{'end' if self._backward else 'start'}[{token}]"
            return f"{edge} == {at.p} and not {bits} & {own.touching}", at.p
        return None

    def _citation(self, plan: Citation, rest: _Rest) -> _Rest:
        needs, bit = NextToken(plan.bit, 0), plan.bit

        def write(at: _At) -> None:
            edge = f"s.ends[{at.t} - 1]" if self._backward else f"s.starts[{at.t}]"
            at = self._when(self._test(needs, at, self._backward) or f"{edge} == {at.p}" * (needs not in at.tested), at)
            p, t = self._name("p"), self._name("t")
            if self._backward:
                sure = f"({at.t} - 1,) if s.sure_end[{at.t} - 1] & {bit}"
                self._put(at, f"for {t} in {sure} else s.entry_starts({at.t} - 1, {bit}):")
                place, cited = f"s.starts[{t}]", f"{p}, {at.p}"
            else:
                sure = f"({at.t} + 1,) if s.sure_start[{at.t}] & {bit}"
                self._put(at, f"for {t} in {sure} else s.entry_ends({at.t}, {bit}):")
                place, cited = f"s.ends[{t} - 1]", f"{at.p}, {p}"
            marks = [f"s.cites and m.append(({'@' + plan.name!r}, {cited}))"] * self._marking
            inside = at.moved(p, t, *marks)
            self._put(inside, f"{p} = {place}")
            rest.write(inside)

        return _Rest(write, needs)

    def _first_of(self, options: list[_Rest], conditions: Sequence[str] = ()) -> _Rest:
        needs = reduce(NextToken.either, (option.needs for option in options))

        def write(at: _At) -> None:
            at = self._guarded(needs, at) if len(options) > 3 else at
            if not at.bits:
                at = at._replace(bits=self._name("b"))
                self._put(
                    at, f"{at.bits} = s.may_end[{at.t} - 1]" if self._backward else f"{at.bits} = s.may_start[{at.t}]"
                )
            for option, condition in zip(options, conditions or [""] * len(options), strict=True):
                option.write(self._when(condition, at))

        return _Rest(write, needs)

    def _repeated(self, plan: Repeated, after: _Rest, counters: tuple[str, ...]) -> _Rest:
        order = -1 if plan.lazy else 1
        if plan.most <= 1:
            after = after if plan.least else self._shared(after, counters)
            once = self._build(plan.plan, after, counters) if plan.most else after
            return once if plan.least else self._first_of([once, after][::order])
        name, counter = self._name("f"), f"n{len(counters)}"
        again = plan.opening.before(after.needs.either(plan.opening.before(after.needs))).either(after.needs)
        once = self._build(plan.plan, self._call(name, again, [*counters, f"{counter} + 1"]), (*counters, counter))
        conditions = [f"{counter} < {plan.most}", f"{counter} >= {plan.least}" * bool(plan.least)]
        self._function(name, self._first_of([once, after][::order], conditions[::order]).write, (*counters, counter))
        return self._call(name, once.needs if plan.least else once.needs.either(after.needs), [*counters, "0"])

    def _marked(self, plan: Marked, rest: _Rest, counters: tuple[str, ...]) -> _Rest:
        """The far end is noted first, as marks are added on the way back from a success."""

        def close(at: _At) -> None:
            rest.write(at._replace(marks=(f"m.append(({plan.name!r}, -1, {at.p}))", *at.marks)))

        inner = self._build(plan.plan, rest._replace(write=close), counters)

        def write(at: _At) -> None:
            inner.write(at._replace(marks=(f"finish_group(m, {plan.name!r}, {at.p})", *at.marks)))

        return _Rest(write, inner.needs)

    def _peek(self, plan: Peek, rest: _Rest) -> _Rest:
        if (key := (plan.plan, plan.behind)) not in self._looks:
            outer, self._backward, self._marking = (self._backward, self._marking), plan.behind, False
            look = self._build(plan.plan, self._accept(glued=True), ())
            self._function(
                name := self._name("look"), lambda at: look.write(at._replace(tested=frozenset([look.needs]))), ()
            )
            self._looks[key] = name, look.needs
            self._backward, self._marking = outer
        name, needs = self._looks[key]

        def write(at: _At) -> None:
            at = self._guarded(rest.needs, at)
            seen = " and ".join(
                filter(None, [self._test(needs, at, plan.behind), f"{name}(s, {at.p}, {at.t}, m) >= 0"])
            )
            rest.write(self._when(f"not ({seen})" if plan.negative else seen, at))

        is_telling = not plan.negative and plan.behind == self._backward and rest.needs.allows_all
        return _Rest(write, needs if is_telling else rest.needs)
