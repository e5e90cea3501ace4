"""Deals documents out to reviewers, in batches that each have one setting."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from deidrules.corpus.splitting import lot
from deidrules.model import Document

SHARED = "shared"


class Setting(StrEnum):
    SERIAL = "serial"  # the first reviewer starts from nothing, and each later one corrects the one before
    PARALLEL = "parallel"  # each starts from nothing
    PRE_ANNOTATED = "pre-annotated"  # each starts from the same spans


@dataclass(frozen=True)
class Batch:
    name: str
    setting: Setting
    reviewers: list[str]
    documents: list[Document]


@dataclass(frozen=True)
class Design:
    reviewers: Sequence[str]
    settings: Sequence[Setting]
    size: int
    readers: int  # of each batch
    shared: int  # documents that every reviewer gets
    seed: int

    def batches(self, documents: Sequence[Document], earlier: int = 0) -> Iterator[Batch]:
        """Settings take turns, and within each setting so do the reviewers. `earlier` batches were dealt before."""
        shuffled = sorted(documents, key=lambda document: lot(self.seed, document.id))
        if shuffled[: self.shared]:  # agreement needs independent work, so it is never serial
            setting = next((s for s in self.settings if s is not Setting.SERIAL), Setting.PARALLEL)
            yield Batch(SHARED, setting, list(self.reviewers), shuffled[: self.shared])
        for number, start in enumerate(range(self.shared, len(shuffled), self.size), earlier):
            turn, place = divmod(number, len(self.settings))
            first = turn + place * (self.readers < len(self.reviewers))
            readers = [self.reviewers[(first + n) % len(self.reviewers)] for n in range(self.readers)]
            yield Batch(str(number + 1), self.settings[place], readers, shuffled[start : start + self.size])
