"""Works out from a pattern which tokens can be the first, second and third of a match.

The matcher tries a rule only where three tokens in a row fit. The answer may allow too much, never too little.
A token is described by keys: its shape ("Xx", "XX", "x", a count of digits), its shape with its folded
spelling, the punctuation mark itself, or the bit of a list that holds it.
"""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

import regex

from deidrules.language.syntax import Char, Choice, Citation, Group, Node, Repeat, Series, Space
from deidrules.text.tokens import fold, is_letters

DEPTH = 3
ANY_TOKEN = "any"
_ANY_MARK = "mark"
_MOST_DIGITS = 12  # longer runs of digits share one key
_FEW = 8  # a set of up to this many characters is followed one character at a time

Key = str | int


def token_keys(token: str, folded: str) -> tuple[str, str]:
    """The general and the particular key of a token."""
    if token[0].isdecimal():
        return (key := f"#{min(len(token), _MOST_DIGITS)}"), key
    if not is_letters(token):
        return _ANY_MARK, token
    shape = _shape(token[0]) + _shape(token[1:2])
    return shape, f"{shape}:{folded}"


def _shape(letter: str) -> str:
    return "X" if letter.isupper() else "x" * len(letter)


def derive(pattern: Node) -> tuple[frozenset[Key], ...]:
    """The keys allowed at each of the first DEPTH tokens."""
    walker = _Walker()
    for state in walker.finish(walker.follow(pattern, {_State(0)}, spell=True)):
        for keys in walker.keys[state.place :]:
            keys.add(ANY_TOKEN)
    return tuple(map(frozenset, walker.keys))


class _State(NamedTuple):
    """How many tokens are complete, and what is known of the one being read."""

    place: int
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
        marks=frozenset(found["mark"] if len(found["mark"]) <= _FEW else [_ANY_MARK]),
        digit=bool(found["digit"]),
        space=bool(found["space"]),
    )


class _Walker:
    def __init__(self) -> None:
        self.keys: list[set[Key]] = [set() for _ in range(DEPTH)]

    def follow(self, node: Node, states: set[_State], spell: bool) -> set[_State]:
        if not states:
            return states
        match node:
            case Char():
                return self.read(_contents(node), states, spell and len(states) < 2000)
            case Space():
                return self.finish(states)
            case Citation(_, bit):
                return self.whole_token(states, [bit])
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
            after |= self.finish(states)
        if contents.marks:
            after |= self.whole_token(states, contents.marks)
        if contents.digit:
            for state in self.finish(s for s in states if not s.digits) | {s for s in states if s.digits}:
                after.add(_State(state.place, min(state.digits + 1, _MOST_DIGITS)))
        if contents.letters:
            for state in self.finish(s for s in states if s.digits) | {s for s in states if not s.digits}:
                for shape, letter in contents.letters:
                    spelling = state.spelling + letter if spell and letter and state.spelling is not None else None
                    after.add(_State(state.place, 0, (state.shape + shape)[:2], spelling))
        return after

    def whole_token(self, states: set[_State], keys: Iterable[Key]) -> set[_State]:
        places = {state.place for state in self.finish(states)}
        for place in places:
            self.keys[place].update(keys)
        return {_State(place + 1) for place in places if place + 1 < DEPTH}

    def finish(self, states: Iterable[_State]) -> set[_State]:
        """End the token that is being read. States past DEPTH need no more following."""
        after = set()
        for place, digits, shape, spelling in states:
            if digits:
                self.keys[place].add(f"#{digits}")
            elif shape:
                self.keys[place].add(shape if spelling is None else f"{shape}:{spelling}")
            if (following := place + bool(digits or shape)) < DEPTH:
                after.add(_State(following))
        return after
