"""Works out from a pattern which tokens can be the first, second and third of a match.

The matcher tries a rule only where three tokens in a row fit. The answer may allow too much, never too little.
A token is described by keys: its shape ("Xx", "XX", "x", a count of digits), its shape with its folded
spelling, the punctuation mark itself, or the bit of a list that holds it.
"""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice, product
from typing import NamedTuple

import regex

from deidrules.language.syntax import (
    LINE_START,
    NEVER,
    Assertion,
    Char,
    Choice,
    Citation,
    Group,
    Node,
    Repeat,
    Series,
    Space,
)
from deidrules.text.tokens import TOKEN_EDGE, fold, is_letters

DEPTH = 3
ANY_TOKEN = "any"
ANY_MARK = "mark"
ANY_REST = "*"  # ends a key that gives only the first letters
_MOST_DIGITS = 12  # longer runs of digits share one key
_FEW = 8  # a set of up to this many characters is followed one character at a time

Key = str | int
Gaps = tuple[bool, ...]  # whether the first token starts a line, and whether each later one follows white space


def token_keys(token: str, folded: str) -> tuple[str, ...]:
    """The general key of a token, then its particular ones."""
    if token[0].isdecimal():
        return (f"#{min(len(token), _MOST_DIGITS)}",)
    if not is_letters(token):
        return ANY_MARK, token
    shape = _shape(token[0]) + _shape(token[1:2])
    return shape, f"{shape}:{folded}", f"{shape}:{folded[:1]}{ANY_REST}", f"{shape}:{folded[:2]}{ANY_REST}"


def _spelt_on(spelling: str | None, letter: str | None, spell: bool) -> str | None:
    """Where a word can no longer be spelt out, its first two letters are kept."""
    if spelling is None or spelling.endswith(ANY_REST):
        return spelling
    if letter and (spell or len(spelling) < 2):
        return spelling + letter
    return spelling[:2] + ANY_REST if spelling else None


def _shape(letter: str) -> str:
    return "X" if letter.isupper() else "x" * len(letter)


class Trigger(NamedTuple):
    """One way in which a match can begin."""

    keys: tuple[frozenset[Key], ...]  # allowed at each of the first DEPTH tokens
    gaps: frozenset[Gaps]


def derive(pattern: Node) -> list[Trigger]:
    walker = _Walker(DEPTH)
    ends = walker.finish(walker.follow(pattern, {_State()}, spell=True))
    by_opening: dict[tuple[frozenset[Key], ...], list[_Path]] = {}
    for path in walker.complete | {state.path for state in ends}:
        by_opening.setdefault(tuple(walker.keys_at(path, place) for place in range(DEPTH - 1)), []).append(path)
    firsts: dict[Trigger, frozenset[Key]] = {}  # triggers that differ only in their first token become one
    for (first, *middle), paths in by_opening.items():
        last = frozenset[Key]().union(*(walker.keys_at(path, DEPTH - 1) for path in paths))
        rest = Trigger((*middle, last), frozenset(gaps for path in paths for gaps in _gaps(path)))
        firsts[rest] = firsts.get(rest, first) | first
    return [Trigger((first, *rest.keys), rest.gaps) for rest, first in firsts.items()]


def first_token(stretch: Node) -> tuple[set[tuple[bool, Key]], bool, bool]:
    """For a stretch inside a pattern: the keys of its first token, each with whether white space comes before;
    whether it can be empty; and whether it can be only white space."""
    walker, inside = _Walker(2), ((False, ANY_TOKEN),)
    ends = walker.finish(walker.follow(stretch, {_State(inside)}, spell=True))
    keys = {(path[1][0], key) for path in walker.complete for key in walker.keys[path]}
    return keys, _State(inside) in ends, _State(inside, apart=True) in ends


# For each token so far: whether it stands apart (for the first: at the start of a line), and its sort.
_Path = tuple[tuple[bool, Key], ...]


def _gaps(path: _Path) -> Iterable[Gaps]:
    options = [(True, False)] * DEPTH
    for place, (apart, _) in enumerate(path):
        if apart or place:
            options[place] = (apart, apart)
    return product(*options)


class _State(NamedTuple):
    """The tokens that are complete, and what is known of the one being read."""

    path: _Path = ()
    apart: bool = False
    digits: int = 0
    shape: str = ""
    spelling: str | None = ""  # None: any


@dataclass(frozen=True)
class _Contents:
    """What a set of characters holds."""

    letters: frozenset[tuple[str, str | None]]  # (shape, folded letter or None for any)
    marks: frozenset[str]
    digit: bool
    space: bool


@cache
def _alphabets() -> dict[str, str]:
    """Unicode by the role that a character has in tokens. The rare upper planes are sampled."""
    groups: dict[str, list[str]] = {"X": [], "x": [], "digit": [], "space": [], "mark": []}
    for char in map(chr, chain(range(0x20100), range(0x20100, 0x110000, 0x400))):
        if unicodedata.category(char) != "Cn":  # `regex` may know letters that this Python does not yet
            groups[_role(char)].append(char)
    return {role: "".join(chars) for role, chars in groups.items()}


def _role(char: str) -> str:
    if char.isalnum():
        return "digit" if char.isdecimal() else _shape(char)
    return "space" if char.isspace() else "mark"


@cache
def _contents(char: Char) -> _Contents:
    compiled = regex.compile(char.source, regex.IGNORECASE if char.ignore_case else 0)
    found = {
        role: {match[0] for match in islice(compiled.finditer(alphabet), _FEW + 1)}
        for role, alphabet in _alphabets().items()
    }
    for written in compiled.findall(char.source):
        found[_role(written)].add(written)
    letters = found["X"] | found["x"]
    spelt = len(letters) <= _FEW and len(set(map(fold, letters))) <= 2
    return _Contents(
        letters=frozenset((_shape(letter), fold(letter) if spelt else None) for letter in letters),
        marks=frozenset(found["mark"] if len(found["mark"]) <= _FEW else [ANY_MARK]),
        digit=bool(found["digit"]),
        space=bool(found["space"]),
    )


class _Walker:
    def __init__(self, depth: int) -> None:
        self.depth = depth
        self.keys: dict[_Path, set[Key]] = {}  # of the last token of each path
        self.complete: set[_Path] = set()  # the paths that reached that depth, and need no more following

    def keys_at(self, path: _Path, place: int) -> frozenset[Key]:
        return frozenset(self.keys[path[: place + 1]] if place < len(path) else [ANY_TOKEN])

    def follow(self, node: Node, states: set[_State], spell: bool) -> set[_State]:
        if not states:
            return states
        match node:
            case Char():
                return self.read(_contents(node), states, spell and len(states) < 2000)
            case _ if node == NEVER:
                return set()
            case Space():
                return self.skip_space(states)
            case Assertion(source) if source == LINE_START:
                return {_State(apart=True) if state == _State() else state for state in states}
            case Assertion(source) if source == TOKEN_EDGE:
                return self.finish(states)
            case Citation(_, bit):
                return self.whole_token(states, [bit], bit)
            case Series(items):
                for item in items:
                    states = self.follow(item, states, spell)
            case Choice(items):
                return set().union(*(self.follow(item, states, spell) for item in items))
            case Group(item):
                return self.follow(item, states, spell)
            case Repeat():
                return self.repeat(node, states, spell and node.most is not None and node.most <= 3)
        return states

    def repeat(self, node: Repeat, states: set[_State], spell: bool) -> set[_State]:
        for _ in range(node.least):
            states = self.follow(node.item, states, spell)
        reached, count = set(states), node.least
        while states and count != node.most:
            states = self.follow(node.item, states, spell) - reached
            reached |= states
            count += 1
        return reached

    def read(self, contents: _Contents, states: set[_State], spell: bool) -> set[_State]:
        after: set[_State] = set()
        if contents.space:
            after |= self.skip_space(states)
        if contents.marks:
            after |= self.whole_token(states, contents.marks, ANY_MARK)
        if contents.digit:
            for state in self.finish(s for s in states if not s.digits) | {s for s in states if s.digits}:
                after.add(_State(state.path, state.apart, min(state.digits + 1, _MOST_DIGITS)))
        if contents.letters:
            for state in self.finish(s for s in states if s.digits) | {s for s in states if not s.digits}:
                for shape, letter in contents.letters:
                    spelling = _spelt_on(state.spelling, letter, spell)
                    after.add(_State(state.path, state.apart, 0, (state.shape + shape)[:2], spelling))
        return after

    def skip_space(self, states: set[_State]) -> set[_State]:
        """A match starts at a token, so it cannot start with white space."""
        return {_State(state.path, apart=True) for state in self.finish(states) if state.path}

    def whole_token(self, states: set[_State], keys: Iterable[Key], sort: Key) -> set[_State]:
        return {after for state in self.finish(states) for after in self.add_token(state, keys, sort)}

    def finish(self, states: Iterable[_State]) -> set[_State]:
        """End the token that is being read, if there is one."""
        after: set[_State] = set()
        for state in states:
            if state.digits:
                after.update(self.add_token(state, [key := f"#{state.digits}"], "#" if state.path else key))
            elif state.shape and state.spelling is not None:
                after.update(self.add_token(state, [f"{state.shape}:{state.spelling}"], "spelt"))
            else:
                after.update(self.add_token(state, [state.shape], state.shape) if state.shape else [state])
        return after

    def add_token(self, state: _State, keys: Iterable[Key], sort: Key) -> list[_State]:
        """Only a match's first token is told apart by its list, shape or length, which keeps the triggers few."""
        if state.path and sort not in ("#", ANY_MARK):
            sort = "word"
        path = (*state.path, (state.apart, sort))
        self.keys.setdefault(path, set()).update(keys)
        if len(path) < self.depth:
            return [_State(path)]
        self.complete.add(path)
        return []
