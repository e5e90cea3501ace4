"""What the commands share in running: loading a pack, progress, failures and closing messages."""

import gc
import sys
import time
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import typer

from deidrules.deidentifier import Deidentifier
from deidrules.errors import InputError, StaleModelWarning
from deidrules.formats.inputs import Inputs
from deidrules.formats.source import Reading
from deidrules.model import Document, Failure, Unread
from deidrules.packs.folders import locale_names
from deidrules.schemes import load_scheme

if TYPE_CHECKING:
    from deidrules.reviewing.preparing import Preparation
    from deidrules.timeline.tagger import TimeTagger

_Item = TypeVar("_Item", bound=Document | Unread | Failure)
_QUIET_SECONDS = 2.0


def tell(message: str) -> None:
    """Messages go to standard error, and never quote a note."""
    print(("\r" if sys.stderr.isatty() else "") + f"deidrules: {message}", file=sys.stderr)


def show(text: str) -> None:
    """Results are UTF-8 with their line ends untranslated, whatever the system."""
    sys.stdout.buffer.write(text.encode(errors="replace"))
    sys.stdout.buffer.flush()


def _named(locale: str | Path | None) -> str | Path:
    if locale is None:
        raise InputError(f"say where the notes are from with --locale: {', '.join(locale_names())}, or a pack's folder")
    gc.set_threshold(100_000)  # matching makes many small objects and no cycles
    return locale


def open_tagger(locale: str | None, sections: list[str]) -> "TimeTagger":
    from deidrules.timeline.tagger import TimeTagger

    return TimeTagger(_named(locale), sections, announce_compiling)


def open_deidentifier(
    locale: str | Path | None,
    policy: str,
    scheme: str | None = None,
    known: list[Path] | None = None,
    key_file: Path | None = None,
    shifts: Path | None = None,
    model: Path | None = None,
) -> Deidentifier:
    locale, days = _named(locale), None
    if shifts:
        from deidrules.known.tables import read_shifts

        days = read_shifts(shifts)
    with warnings.catch_warnings(record=True, action="always", category=StaleModelWarning) as caught:
        more: dict[str, Any] = {"key_file": key_file, "shifts": days, "model": model, "on_compile": announce_compiling}
        deidentifier = Deidentifier(locale, policy, scheme, known=known or (), **more)
    for warning in caught:
        tell(str(warning.message))
    return deidentifier


def open_preparation(
    documents: Iterable[Document], deidentifier: Deidentifier | None, scheme: str | None, suspects: bool
) -> "Preparation":
    from deidrules.reviewing.preparing import Preparation

    mapping = deidentifier.scheme if deidentifier else load_scheme(scheme) if scheme else None
    return Preparation(list(documents), deidentifier, mapping, suspects)


def announce_compiling(name: str) -> None:
    tell(f"compiling the {name} pack; later runs start faster")


def tell_losses(losses: Counter[str]) -> None:
    for loss, count in (+losses).items():
        tell(f"{loss}: {count}")


def read_corpus(
    path: Path, format_name: str | None, encoding: str | None, texts: dict[str, str] | None = None
) -> list[Document]:
    from deidrules.scoring.corpora import whole_corpus

    corpus = Inputs([path], format_name, Reading(encoding, texts=texts or {}))
    if not corpus.keep_annotated():
        raise InputError(f"{path} holds no annotations in a format that deidrules knows; name the format with --from")
    documents = whole_corpus(corpus)
    tell_losses(corpus.losses)
    return documents


def with_spans_of(
    path: Path, items: Iterable[Document | Unread | Failure], losses: Counter[str], encoding: str | None
) -> Iterator[tuple[Document, Document] | Failure]:
    """Each note with its version in that file, which may hold spans alone. Failures come first."""
    from deidrules.scoring.corpora import pair

    read = [item.document() if isinstance(item, Unread) else item for item in items]
    notes = [item for item in read if isinstance(item, Document)]
    pairing = pair(notes, read_corpus(path, None, encoding, {note.id: note.text for note in notes}))
    if notes and len(pairing.missing) == len(notes):
        raise InputError(f"{path} has none of the notes, by id or by text")
    losses[f"notes that {path} lacks"] += len(pairing.missing)
    losses[f"documents of {path} that are not among the notes"] += len(pairing.extra)
    return chain((item for item in read if isinstance(item, Failure)), pairing.pairs)


def with_proposed(
    path: Path | None, items: Iterable[_Item], losses: Counter[str], encoding: str | None
) -> Iterable[_Item | Document | Failure]:
    if not path:
        return items
    pairs = with_spans_of(path, items, losses, encoding)
    return (one if isinstance(one, Failure) else replace(one[0], proposed=one[1].spans) for one in pairs)


class Run:
    """Passes on the documents that succeeded, names those that failed, and shows progress on long work."""

    def __init__(self, deidentifier: Deidentifier | None = None) -> None:
        self._known = deidentifier.known if deidentifier else None
        self._losses: Counter[str] = Counter()
        self.done = self.failed = self._characters = 0
        self._started = time.monotonic()
        self._next_report = self._started + _QUIET_SECONDS
        self._reported = False

    def counting_strangers(self, items: Iterable[Document | Unread | Failure]) -> Iterator[Document | Unread | Failure]:
        for item in items:
            if self._known and not isinstance(item, Failure) and self._known.lacks(item.patient):
                whose = "whose patient is not among the known" if item.patient else "that name no patient"
                self._losses[f"documents {whose}, and were matched to them by their text"] += 1
            yield item

    def successes(self, items: Iterable[Document | Failure], stop_if_none: bool = True) -> Iterator[Document]:
        for item in items:
            if isinstance(item, Failure):
                self.failed += 1
                tell(f"{item.id}: {item.reason}; left out")
                continue
            self.done += 1
            self._characters += len(item.text)
            if time.monotonic() >= self._next_report:
                self._report_progress(last=False)
            yield item
        if self._reported:
            self._report_progress(last=True)
        if self.failed and not self.done and stop_if_none:  # so that an earlier output is not replaced by an empty one
            raise typer.Exit(1)

    def _report_progress(self, last: bool) -> None:
        live, megabytes = sys.stderr.isatty(), self._characters / 1e6
        rate = megabytes / (time.monotonic() - self._started)
        line = f"deidrules: {self.done:,} documents, {megabytes:.1f} MB, {rate:.1f} MB/s"
        print("\r" * live + line, end="" if live and not last else "\n", file=sys.stderr, flush=True)
        self._next_report, self._reported = time.monotonic() + (0.2 if live else 30), True

    def finish(self, losses: Counter[str]) -> None:
        tell_losses(losses + self._losses)
        if self.failed:
            raise typer.Exit(1)
