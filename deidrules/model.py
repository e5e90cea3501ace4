"""The types that every part shares. Offsets count Python characters and exclude the end."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeVar


class Part(NamedTuple):
    """A piece of a date or an age: its `day`, `month`, `year` or `number`."""

    name: str
    start: int
    end: int
    value: int | None


class Span(NamedTuple):
    """An identifier in a text, with the id of the rule that found it."""

    start: int
    end: int
    label: str
    rule: str = ""
    parts: tuple[Part, ...] = ()


class Fate(StrEnum):
    KEPT = "kept"
    TRIMMED = "trimmed"  # lost part of its text to another candidate, and hides the rest
    OUTRANKED = "outranked"  # other candidates hide all of its text
    VETOED = "vetoed"  # a veto, a missing cue or a check digit cancelled it
    PROTECTED = "protected"  # a keep rule covers it
    ALLOWED = "allowed"  # the policy or scheme leaves it visible
    PROTECTS = "protects"  # it is itself the match of a keep rule


class Entry(NamedTuple):
    """Where a rule matched a list or a kind of word."""

    cited: str
    start: int
    end: int


class Candidate(NamedTuple):
    """What one rule matched, and what became of it."""

    start: int
    end: int
    label: str
    rule: str
    priority: int
    parts: tuple[Part, ...] = ()
    entries: tuple[Entry, ...] = ()
    grown_by: tuple[str, ...] = ()
    fate: Fate = Fate.KEPT
    cause: str = ""  # the rule, veto or policy behind the fate


Placed = TypeVar("Placed", Span, Candidate)


@dataclass(frozen=True, slots=True)
class Document:
    id: str
    text: str
    spans: tuple[Span, ...] = ()
    patient: str | None = None
    date: str | None = None


@dataclass(frozen=True, slots=True)
class Failure:
    """Stands in a stream for a document that could not be read or processed whole."""

    id: str
    reason: str
