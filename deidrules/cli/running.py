"""What the commands share in running: messages, progress and failures."""

import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator

import typer

from deidrules.deidentifier import Deidentifier
from deidrules.model import Document, Failure, Unread

_QUIET_SECONDS = 2.0


def tell(message: str) -> None:
    """Messages go to standard error, and never quote a note."""
    print(("\r" if sys.stderr.isatty() else "") + f"deidrules: {message}", file=sys.stderr)


def show(text: str) -> None:
    """Results are UTF-8 with their line ends untranslated, whatever the system."""
    sys.stdout.buffer.write(text.encode(errors="replace"))
    sys.stdout.buffer.flush()


def tell_losses(losses: Counter[str]) -> None:
    for loss, count in (+losses).items():
        tell(f"{loss}: {count}")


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
