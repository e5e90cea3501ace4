"""What the next token must be for the rest of a pattern to match, as bits that one AND can test.

This spares the matcher most of the branches that would fail. Like a trigger, it may allow too much, never too little.
"""

from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from deidrules.language import triggers
from deidrules.language.syntax import Assertion, Char, Choice, Group, Look, Node, Repeat, Series

# Every token has one of these bits, and one of the next _SPELLINGS for how it is spelt. Lists have higher bits.
NO_TOKEN, _DIGITS, _MARK, _LONE_CAPITAL, _LONE_SMALL, _CAPITAL, _SMALL = (1 << place for place in range(7))
_SPELLINGS = 53
FIRST_FREE_BIT = 1 << 7 + _SPELLINGS
_ANYTHING = (1 << 7) - 1
_REST_OF_TOKEN = Repeat(Char(r"[^\W_]", ignore_case=False), 0, 2, "")  # a look-around may stop inside one
_OF_SHAPE = {"X": _LONE_CAPITAL, "x": _LONE_SMALL, "XX": _CAPITAL, "Xx": _CAPITAL, "xx": _SMALL, "xX": _SMALL}


class NextToken(NamedTuple):
    touching: int  # the bits of which it needs one if no white space comes first
    apart: int

    @property
    def allows_all(self) -> bool:
        return self.touching & self.apart & _ANYTHING == _ANYTHING

    def either(self, other: "NextToken") -> "NextToken":
        return NextToken(self.touching | other.touching, self.apart | other.apart)


ANY_NEXT = NextToken(_ANYTHING, _ANYTHING)


class Opening(NamedTuple):
    """How a stretch of a pattern can begin."""

    own: NextToken
    may_be_empty: bool
    may_be_space: bool

    def then(self, later: "Opening") -> "Opening":
        blank, later_blank = self.may_be_empty or self.may_be_space, later.may_be_empty or later.may_be_space
        may_be_space = (self.may_be_space and later_blank) or (blank and later.may_be_space)
        return Opening(self.before(later.own), self.may_be_empty and later.may_be_empty, may_be_space)

    def either(self, other: "Opening") -> "Opening":
        return Opening(
            self.own.either(other.own), self.may_be_empty or other.may_be_empty, self.may_be_space or other.may_be_space
        )

    def before(self, rest: NextToken) -> NextToken:
        needs = self.own.either(rest) if self.may_be_empty else self.own
        return needs.either(NextToken(0, rest.touching | rest.apart)) if self.may_be_space else needs


EMPTY = Opening(NextToken(0, 0), may_be_empty=True, may_be_space=False)


def spelling_bit(folded: str) -> int:
    return 1 << 7 + crc32(folded.encode("utf-8", "replace")) % _SPELLINGS


def shape_bit(general_key: str) -> int:
    return _OF_SHAPE.get(general_key, _DIGITS if general_key[0] == "#" else _MARK)


def opening(stretch: Node, backward: bool) -> Opening:
    keys, may_be_empty, may_be_space = triggers.first_token(_reversed(stretch) if backward else stretch)
    bits = [0, 0]
    for apart, key in keys:
        bits[apart] |= _key_bits(str(key), backward)
    return Opening(NextToken(*bits), may_be_empty, may_be_space)


def looks_at_start(stretch: Node, backward: bool) -> Iterator[tuple[NextToken, bool]]:
    """What each look-around that opens a stretch needs of the token beside it, and whether that token is behind."""
    items = stretch.items if isinstance(stretch, Series) else (stretch,)
    for item in reversed(items) if backward else items:
        if isinstance(item, Series):
            yield from looks_at_start(item, backward)
        if not isinstance(item, Look | Assertion):
            return
        if isinstance(item, Look) and not item.negative:
            seen = opening(
                Series((_REST_OF_TOKEN, item.item) if item.behind else (item.item, _REST_OF_TOKEN)), item.behind
            )
            if not (seen.may_be_empty or seen.may_be_space):
                yield seen.own, item.behind


def _key_bits(key: str, backward: bool) -> int:
    shape, _, spelling = key.partition(":")
    if shape not in _OF_SHAPE:
        return _MARK if key == triggers.ANY_MARK else spelling_bit(key) if len(key) == 1 else _DIGITS
    if not backward:
        return spelling_bit(spelling) if spelling and not spelling.endswith(triggers.ANY_REST) else _OF_SHAPE[shape]
    return _OF_SHAPE[shape] if len(shape) == 1 else _CAPITAL | _SMALL


def _reversed(node: Node) -> Node:
    match node:
        case Series(items) | Choice(items):
            return type(node)(tuple(map(_reversed, reversed(items))))
        case Repeat(item, least, most, manner):
            return Repeat(_reversed(item), least, most, manner)
        case Group(item):
            return _reversed(item)
    return node
