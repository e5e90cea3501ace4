"""Parses a pattern into a tree: a regular expression that may cite macros, lists and kinds of word."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from deidrules.text.tokens import TOKEN_EDGE


class PatternSyntaxError(ValueError):
    pass


@dataclass(frozen=True)
class Char:
    """One character out of a set, in `regex` syntax."""

    source: str
    ignore_case: bool


@dataclass(frozen=True)
class Space:
    """A run of white space, with at most one line break."""


@dataclass(frozen=True)
class Assertion:
    source: str


@dataclass(frozen=True)
class Citation:
    """One entry of a list, or one word of a kind."""

    name: str
    bit: int


@dataclass(frozen=True)
class Series:
    items: tuple[Node, ...]


@dataclass(frozen=True)
class Choice:
    items: tuple[Node, ...]


@dataclass(frozen=True)
class Repeat:
    item: Node
    least: int
    most: int | None
    manner: str  # "" is greedy, "?" lazy, "+" possessive


@dataclass(frozen=True)
class Group:
    item: Node
    name: str


@dataclass(frozen=True)
class Look:
    item: Node
    behind: bool
    negative: bool


Node = Char | Space | Assertion | Citation | Series | Choice | Repeat | Group | Look
NEVER = Look(Series(()), behind=False, negative=True)  # (?!), with which a macro stands empty

# Returns the source of a macro, or the citation of a list or kind.
Resolver = Callable[[str], "str | Citation"]

LINE_START = r"(?<=(?:\A|\n)[ \t]*)"
_ASSERTIONS = {
    "^": LINE_START,
    "$": r"(?=[ \t]*+(?:\n|\Z))",
    r"\y": TOKEN_EDGE,
    **{escape: escape for escape in (r"\b", r"\B", r"\A", r"\Z")},
}
_CITATION = re.compile(r"\{\{ *([^{} ]+) *\}\}")
_QUANTIFIER = re.compile(r"(?:([?*+])|\{(\d+)\}|\{(\d*),(\d*)\})([?+]?)")
_OPENING = re.compile(r"\((?:\?(?:P?<(?P<name>[\w-]+)>|(?P<look><?[=!])|(?P<flag>-?i)?:))?")
_ESCAPE = r"\\(?:[pPN]\{[^}]*\}|x\w\w|u\w{4}|U\w{8}|[dDsSwWtn]|[^A-Za-z0-9])"
_CHAR = re.compile(rf"{_ESCAPE}|\[\^?\]?(?:\\.|[^\]\\])*\]|[^\\\[]", re.DOTALL)


def parse(source: str, resolve: Resolver, ignore_case: bool = False) -> Node:
    return _Parser(source, resolve, ()).whole(ignore_case)


def walk(node: Node) -> Iterator[Node]:
    yield node
    if isinstance(node, Series | Choice):
        for item in node.items:
            yield from walk(item)
    elif isinstance(node, Repeat | Group | Look):
        yield from walk(node.item)


class _Parser:
    def __init__(self, source: str, resolve: Resolver, open_macros: tuple[str, ...]) -> None:
        self.source, self.resolve, self.open_macros = source, resolve, open_macros
        self.at = 0

    def fail(self, cause: str) -> PatternSyntaxError:
        inside = f" of the macro '{self.open_macros[-1]}'" if self.open_macros else ""
        return PatternSyntaxError(f"{cause}, at character {self.at + 1}{inside}")

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.source, self.at):
            self.at = found.end()
        return found

    def take_text(self, text: str) -> bool:
        found = self.source.startswith(text, self.at)
        self.at += len(text) * found
        return found

    def whole(self, ignore_case: bool) -> Node:
        node = self.choice(self.take_text("(?i)") or ignore_case)
        if self.at < len(self.source):
            raise self.fail(r"')' closes nothing (write \) for the character itself)")
        return node

    def choice(self, ignore_case: bool) -> Node:
        items = [self.series(ignore_case)]
        while self.take_text("|"):
            items.append(self.series(ignore_case))
        return items[0] if len(items) == 1 else Choice(tuple(items))

    def series(self, ignore_case: bool) -> Node:
        items: list[Node] = []
        while self.source[self.at : self.at + 1] not in ("", "|", ")"):
            item = self.repeated(self.item(ignore_case))
            items += item.items if isinstance(item, Series) else [item]
        return items[0] if len(items) == 1 else Series(tuple(items))

    def repeated(self, item: Node) -> Node:
        if not (found := self.take(_QUANTIFIER)):
            return item
        sign, exactly, low, high, manner = found.groups()
        if sign:
            return Repeat(item, int(sign == "+"), 1 if sign == "?" else None, manner)
        least, most = int(exactly or low or 0), int(exactly or high) if exactly or high else None
        if most is not None and most < least:
            raise self.fail("the first number in {,} is greater than the second")
        return Repeat(item, least, most, manner)

    def item(self, ignore_case: bool) -> Node:
        if found := self.take(_CITATION):
            return self.citation(found[1], ignore_case)
        if found := self.take(_OPENING):
            return self.group(found, ignore_case)
        if self.take_text(" "):
            while self.take_text(" "):
                pass
            return Space()
        for written, source in _ASSERTIONS.items():
            if self.take_text(written):
                return Assertion(source)
        if self.source.startswith("{{", self.at):
            raise self.fail("'{{' is never closed by '}}'")
        if _QUANTIFIER.match(self.source, self.at):
            char = self.source[self.at]
            raise self.fail(f"'{char}' has nothing to repeat (write \\{char} for the character itself)")
        if not (found := self.take(_CHAR)):
            unclosed = self.source[self.at] == "["
            raise self.fail("'[' is never closed" if unclosed else "this escape is not part of the pattern language")
        if found[0] == "\b":
            raise self.fail(r"\b between double quotes is a backspace: put the pattern in single quotes")
        return Char({"{": r"\{", "}": r"\}"}.get(found[0], found[0]), ignore_case)

    def citation(self, name: str, ignore_case: bool) -> Node:
        cited = self.resolve(name)
        if isinstance(cited, Citation):
            return cited
        if name in self.open_macros:
            raise self.fail(f"the macro '{name}' cites itself")
        return _Parser(cited, self.resolve, (*self.open_macros, name)).whole(ignore_case)

    def group(self, opening: re.Match[str], ignore_case: bool) -> Node:
        item = self.choice(opening["flag"] == "i" if opening["flag"] else ignore_case)
        if not self.take_text(")"):
            self.at = opening.start()
            raise self.fail(r"'(' is never closed (write \( for the character itself)")
        if look := opening["look"]:
            return Look(_without_groups(item), behind=look[0] == "<", negative=look[-1] == "!")
        return Group(item, opening["name"]) if opening["name"] else item


def _without_groups(node: Node) -> Node:
    """What a pattern only looks at marks nothing, even where it cites a macro that has groups."""
    match node:
        case Group(item):
            return _without_groups(item)
        case Series(items) | Choice(items):
            return type(node)(tuple(map(_without_groups, items)))
        case Repeat(item, least, most, manner):
            return Repeat(_without_groups(item), least, most, manner)
    return node
