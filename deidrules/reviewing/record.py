"""One reviewer's work on one document, and the file that holds it. docs/review.md describes the format."""

import json
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from deidrules.decoding import decode
from deidrules.errors import InputError
from deidrules.formats.records import checked_span, parse_json
from deidrules.model import Document, Review, Span

FORMAT_KEY, FORMAT_VERSION = "deidrules_review", 1
SUFFIX = ".review"
SETTINGS = f"settings{SUFFIX}"
BY_HAND = "reviewer"  # stands for the rule of a span that a person made or changed


class Mark(NamedTuple):
    start: int
    end: int
    label: str
    rule: str = BY_HAND
    accepted: bool = True


class Suspect(NamedTuple):
    start: int
    end: int
    label: str  # a guess, or empty
    reason: str


class Conflict(NamedTuple):
    """A stretch that reviewers marked differently."""

    start: int
    end: int
    versions: tuple[tuple[str, tuple[Span, ...]], ...]  # each reviewer's spans in it
    settled: str = ""  # how


@dataclass
class Record:
    id: str
    text: str
    patient: str | None = None
    date: str | None = None
    reviewer: str = ""
    batch: str = ""
    setting: str = ""
    round: str = ""
    readers: str = ""  # all who were given it, separated by commas
    waits_for: str = ""  # the reviewer whose finished spans this one starts from
    doubt: float = 0.0  # how unsure the pre-annotation is
    done: bool = False
    seconds: float = 0.0
    revision: int = 0
    spans: list[Mark] = field(default_factory=list)
    suspects: list[Suspect] = field(default_factory=list)
    conflicts: list[Conflict] = field(default_factory=list)
    agreed: list[Any] = field(default_factory=list)  # in gold: the start, end and label of what all had marked
    history: list[dict[str, Any]] = field(default_factory=list)  # what each edit took away and added, for undoing

    def document(self) -> Document:
        spans = tuple(Span(*mark[:4]) for mark in self.spans)
        review = Review(self.reviewer, self.batch, self.setting, self.round, self.seconds)
        return Document(self.id, self.text, spans, self.patient, self.date, review=review)

    def plain(self) -> dict[str, Any]:
        return vars(self) | {name: list(map(plain_item, getattr(self, name))) for name in LISTS}

    def dumped(self) -> bytes:
        return dumped(self.plain())


LISTS = ("spans", "suspects", "conflicts")


def plain_item(item: Mark | Suspect | Conflict) -> dict[str, Any]:
    if not isinstance(item, Conflict):
        return item._asdict()
    keys = ("start", "end", "label", "rule")
    versions = {name: [dict(zip(keys, span, strict=False)) for span in spans] for name, spans in item.versions}
    return item._asdict() | {"versions": versions}


def item_of(name: str, plain: dict[str, Any]) -> Mark | Suspect | Conflict:
    if name != "conflicts":
        return Mark(**plain) if name == "spans" else Suspect(**plain)
    versions = tuple((who, tuple(Span(**span) for span in spans)) for who, spans in plain["versions"].items())
    return Conflict(**plain)._replace(versions=versions)


def dumped(content: dict[str, Any]) -> bytes:
    return json.dumps({FORMAT_KEY: FORMAT_VERSION} | content, ensure_ascii=False).encode(errors="backslashreplace")


def loaded(data: bytes) -> dict[str, Any]:
    content = parse_json(decode(data))
    if not isinstance(content, dict) or not isinstance(version := content.pop(FORMAT_KEY, None), int):
        raise InputError("is no review work of deidrules")
    if version > FORMAT_VERSION:
        raise InputError(f"has review format {version}, which needs a newer deidrules")
    return content


def load_record(data: bytes) -> Record:
    content = loaded(data)
    try:
        content.update({name: [item_of(name, item) for item in content.get(name, ())] for name in LISTS})
        record = Record(**content)
    except (TypeError, KeyError, AttributeError):
        raise InputError("is damaged: a key is missing or unknown") from None
    for one in fields(record):
        wanted: Any = {float: int | float}.get(one.type, one.type)  # type: ignore[arg-type]
        if one.name not in (*LISTS, "agreed", "history") and not isinstance(getattr(record, one.name), wanted):
            raise InputError(f"is damaged: '{one.name}' has the wrong type")
    for number, mark in enumerate(record.spans, 1):
        if not (type(mark.start) is type(mark.end) is int and 0 <= mark.start < mark.end <= len(record.text)):
            checked_span(record.text, mark.start, mark.end, mark.label, str(number))
            raise InputError(f"span {number} needs whole numbers for its start and end")
    return record
