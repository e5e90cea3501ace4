"""The types that every part shares. Offsets count Python characters and exclude the end."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol, TypeVar

Edit = tuple[int, int, str]  # replace this stretch by that text


class Part(NamedTuple):
    """A piece of a date or an age: its `day`, `month`, `year` or `number`."""

    name: str
    start: int
    end: int
    value: int | None


class Span(NamedTuple):
    """An identifier, a time or an event in a text, with the id of the rule that found it."""

    start: int
    end: int
    label: str
    rule: str = ""
    parts: tuple[Part, ...] = ()
    value: str = ""  # of a time expression, as TimeML writes it


def paint(length: int, spans: Iterable[Span]) -> bytearray:
    """1 for each character that a span covers."""
    painted = bytearray(length)
    for span in spans:
        painted[span.start : span.end] = b"\1" * (span.end - span.start)
    return painted


class Link(NamedTuple):
    """How an event lies to a time. Each is named by the start and end of its span."""

    event: tuple[int, int]
    time: tuple[int, int]
    type: str
    rule: str = ""


class Fate(StrEnum):
    KEPT = "kept"
    TRIMMED = "trimmed"  # lost part of its text to another candidate, and hides the rest
    OUTRANKED = "outranked"  # other candidates hide all of its text
    VETOED = "vetoed"  # a veto, a missing cue or a check digit cancelled it
    PROTECTED = "protected"  # a keep rule covers it
    ALLOWED = "allowed"  # the policy or scheme leaves it visible
    PROTECTS = "protects"  # it is itself the match of a keep rule


KEPT, VETOED = Fate.KEPT, Fate.VETOED  # for inner loops, as an enum's members are slow to look up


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


class KnownValue(NamedTuple):
    """An identifier that is known before the text is read, such as the patient's name."""

    label: str
    value: str


class Field(NamedTuple):
    """A value that goes out beside the text: a kept column, or a field of a message."""

    name: str
    value: str
    label: str = ""  # what the whole value is; KEEP if it is safe; with none, the rules search it


class Frame(Protocol):
    """What surrounds a text in its own format, such as the rest of an HL7 message."""

    def filled(self, edits: Sequence[Edit], fields: Sequence[Field]) -> str:
        """The whole, with these edits to its text and these redacted fields."""


class Review(NamedTuple):
    """How people came to a document's spans."""

    reviewer: str = ""
    batch: str = ""
    setting: str = ""
    round: str = ""
    seconds: float = 0.0  # of active work


@dataclass(frozen=True, slots=True)
class Document:
    id: str
    text: str
    spans: tuple[Span, ...] = ()
    patient: str | None = None  # empty where its place was left blank
    date: str | None = None
    known: tuple[KnownValue, ...] = ()
    fields: tuple[Field, ...] = ()
    frame: Frame | str | None = None  # redaction fills it in
    review: Review | None = None
    proposed: tuple[Span, ...] = ()  # the finds of another system, to join those of the rules
    links: tuple[Link, ...] = ()
    anchor: str | None = None  # the day from which the values of its times were worked out
    tokenised: bool = False  # spaces part its tokens, and each line is a sentence


@dataclass(frozen=True, slots=True)
class Failure:
    """Stands in a stream for a document that could not be read or processed whole."""

    id: str
    reason: str


@dataclass(frozen=True, slots=True)
class Unread:
    """A document that is slow to extract, so that whichever process redacts it should read it too."""

    id: str
    name: str  # of its file, for a message
    size: int
    extract: Callable[[], str | Failure]
    patient: str | None = None

    def document(self) -> Document | Failure:
        text = self.extract()
        return text if isinstance(text, Failure) else Document(self.id, text, patient=self.patient)
