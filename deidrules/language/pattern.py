"""A pattern, compiled to a function that matches it at one place of a text in tokens."""

import marshal
from bisect import bisect_right
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol

from deidrules.language.next_token import ANY_NEXT, NextToken

if TYPE_CHECKING:
    from deidrules.language.syntax import Node

TIME_LIMIT = 2.0  # seconds of processor time for one attempt


class Subject(Protocol):
    """A text in tokens, which can say where the entries of a list stand."""

    text: str
    length: int
    limit: int  # where patterns take the text to end
    fuel: int  # steps left before matching counts as running away
    cites: bool  # whether marks are wanted for the lists that matched
    # These have one more item than there are tokens. It stands for no token, past either end of the text.
    starts: list[int]
    ends: list[int]
    may_start: list[int]  # the bits of a token, and of the lists that may have an entry that starts there
    may_end: list[int]
    sure_start: list[int]  # some of the lists whose only entry that starts there is the token itself
    sure_end: list[int]

    def entry_ends(self, token: int, bits: int) -> tuple[int, ...]:
        """The token after each entry that starts at this one, longest first."""

    def entry_starts(self, token: int, bits: int) -> tuple[int, ...]:
        """The first token of each entry that ends with this one."""


# The groups and cited lists of a match, as (name, start, end). A list's name begins with CITED.
Marks = list[tuple[str, int, int]]
CITED = "@"
# From a place, and the number of tokens that end there or before, to the other end of the match or -1.
Match = Callable[[Subject, int, int, Marks], int]


class Pattern:
    """`match` may raise TimeoutError. `needs` is what the first token must be."""

    def __init__(
        self,
        tree: "Node",
        one_line: bool = False,
        backward: bool = False,
        glued: bool = False,
        behind: NextToken = ANY_NEXT,
    ) -> None:
        from deidrules.language.generation import Writer
        from deidrules.language.plan import make_plan

        writer = Writer(make_plan(tree, one_line, backward), backward, glued, behind)
        self.needs = writer.needs
        self._stretches = [stretch.compiled for stretch in writer.stretches]
        self._code = marshal.dumps(compile(writer.source, "<pattern>", "exec"))

    @cached_property
    def match(self) -> Match:
        names: dict[str, Any] = {f"stretch{number}": one.match for number, one in enumerate(self._stretches)}
        names |= {"bisect": bisect_right, "finish_group": _finish_group, "TIME_LIMIT": TIME_LIMIT}
        exec(marshal.loads(self._code), names)
        entry: Match = names["match"]
        return entry

    def covers(self, subject: Subject, start: int, token: int, end: int) -> bool:
        """Match as if the text stopped at `end`. For a pattern that ends in \\Z."""
        subject.limit = end
        try:
            return self.match(subject, start, token, []) == end
        finally:
            subject.limit = subject.length

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "match"}


def _finish_group(marks: Marks, name: str, place: int) -> None:
    index = len(marks) - 1
    while marks[index][1] >= 0 or marks[index][0] != name:
        index -= 1
    other = marks[index][2]
    marks[index] = (name, place, other) if place < other else (name, other, place)
