"""A reviewer's folder: its settings, and a file for each document."""

import re
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from deidrules.errors import InputError
from deidrules.files import whole_file
from deidrules.reviewing.record import SETTINGS, SUFFIX, Record, dumped, load_record, loaded

_NAME = re.compile(r"\w(?:[\w .@'-]{0,58}\w)?")
_Read = TypeVar("_Read")


@dataclass(frozen=True)
class Settings:
    reviewer: str
    labels: dict[str, str] = field(default_factory=dict)  # those on offer, each with its category
    merges: list[str] = field(default_factory=list)  # in gold: the reviewers whose work it comes from


def is_work(path: Path) -> bool:
    return (path / SETTINGS).is_file()


def reviewers_in(folder: Path) -> list[Path]:
    return sorted(filter(is_work, folder.iterdir())) if folder.is_dir() else []


def folder_for(reviewer: str, parent: Path) -> Path:
    """A name typed in another letter case is the same person."""
    if not _NAME.fullmatch(reviewer):
        raise InputError(f"'{reviewer}' cannot name a reviewer's folder; use letters and digits")
    return next((p for p in reviewers_in(parent) if p.name.casefold() == reviewer.casefold()), parent / reviewer)


def _read(path: Path, load: Callable[[bytes], _Read]) -> _Read:
    try:
        return load(path.read_bytes())
    except InputError as error:
        raise InputError(f"{path} {error}") from None
    except TypeError:
        raise InputError(f"{path} is damaged: a key is missing or unknown") from None


class Work:
    """Documents are known by the numbers of their files."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.settings = _read(folder / SETTINGS, lambda data: Settings(**loaded(data)))

    @classmethod
    def begun(cls, folder: Path, settings: Settings) -> "Work":
        """Work that is there already stays, and gains any new labels."""
        if is_work(folder):
            earlier = cls(folder).settings
            if earlier.labels and settings.labels and earlier.labels.keys().isdisjoint(settings.labels):
                raise InputError(f"{folder} holds work with other labels; choose another output")
            settings = Settings(
                earlier.reviewer, earlier.labels | settings.labels, sorted({*earlier.merges, *settings.merges})
            )
        elif folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise InputError(f"{folder} is in use, and holds no review work; choose another output")
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(mode=0o700, exist_ok=True)
        with whole_file(folder / SETTINGS, durable=True) as file:
            file.write(dumped(asdict(settings)))
        return cls(folder)

    def _path(self, number: int) -> Path:
        return self.folder / f"{number:06}{SUFFIX}"

    def numbers(self) -> list[int]:
        return sorted(int(path.stem) for path in self.folder.glob(f"[0-9]*{SUFFIX}") if path.stem.isdecimal())

    def __iter__(self) -> Iterator[tuple[int, Record]]:
        return ((number, self.load(number)) for number in self.numbers())

    def load(self, number: int) -> Record:
        return _read(self._path(number), load_record)

    def save(self, number: int, record: Record, durable: bool = True) -> None:
        with whole_file(self._path(number), durable) as file:
            file.write(record.dumped())

    @cached_property
    def _text_hashes(self) -> dict[str, int]:
        return {record.id: hash(record.text) for _, record in self}

    @cached_property
    def last_number(self) -> int:
        return max(self.numbers(), default=0)

    def holds(self, document_id: str, text: str) -> bool:
        if self._text_hashes.get(document_id, hash(text)) != hash(text):
            raise InputError(f"{self.folder} holds another text with the id '{document_id}'; choose another output")
        return document_id in self._text_hashes

    def add(self, record: Record, number: int | None = None) -> None:
        self._text_hashes[record.id] = hash(record.text)
        self.last_number = number or self.last_number + 1
        record.reviewer = self.settings.reviewer
        self.save(self.last_number, record, durable=False)

    def received(self, number: int) -> Record:
        """In the serial setting, a document gets the first reviewer's spans once those are finished."""
        record = self.load(number)
        first = self.folder.resolve().parent / Path(record.waits_for).name / self._path(number).name
        if record.waits_for and first.is_file():
            earlier = _read(first, load_record)
            if earlier.done and (earlier.id, earlier.text) == (record.id, record.text):
                record.spans = [mark._replace(accepted=False) for mark in earlier.spans]
                record.waits_for = ""
                self.save(number, record)
        return record
