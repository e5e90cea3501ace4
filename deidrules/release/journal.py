"""The results of an unfinished run. It holds redacted documents and new ids only, and is deleted at the end."""

import errno
import json
import sqlite3
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from deidrules.errors import InputError
from deidrules.model import Document, Field, Span

_SECONDS_BETWEEN_SAVES = 1.0
_TABLES = """
    CREATE TABLE IF NOT EXISTS facts (name TEXT PRIMARY KEY, value TEXT);
    CREATE TABLE IF NOT EXISTS names (name TEXT PRIMARY KEY, uses INTEGER) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS results (place INTEGER PRIMARY KEY, failure TEXT, record TEXT);
"""


@contextmanager
def storage_errors(folder: Path | None) -> Iterator[None]:
    """SQLite's errors as the system's, with advice for a full disk."""
    advice = "; make room, and the same command goes on where it stopped" if folder else ""
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname == "SQLITE_BUSY":
            raise InputError("another run is writing this output") from None
        raise OSError(None, f"{error}{advice}", folder) from None
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        raise OSError(error.errno, f"{error.strerror}{advice}", folder) from None
    except sqlite3.DatabaseError:
        raise InputError(f"{folder} is damaged; pass --restart") from None


class Journal:
    """With no path, it is nameless and lasts as long as the process."""

    def __init__(self, path: Path | None) -> None:
        self._store = sqlite3.connect(path or "", timeout=0.2)
        self._store.executescript(f"PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; {_TABLES} COMMIT;")
        self.labels: Counter[str] = Counter(self.fact("labels") or {})
        self.done: int = self._store.execute("SELECT coalesce(max(place), 0) FROM results").fetchone()[0]
        self._saved_at = time.monotonic()

    def close(self) -> None:
        self._store.close()

    def fact(self, name: str) -> Any:
        row = self._store.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
        return json.loads(row[0]) if row else None

    def save(self, **facts: object) -> None:
        rows = [(name, json.dumps(value)) for name, value in (facts | {"labels": self.labels}).items()]
        self._store.executemany("INSERT OR REPLACE INTO facts VALUES (?, ?)", rows)
        self._store.commit()
        self._saved_at = time.monotonic()

    def uses_of(self, name: str) -> int:
        """How often this name has now been asked for."""
        counting = "INSERT INTO names VALUES (?, 1) ON CONFLICT DO UPDATE SET uses = uses + 1 RETURNING uses"
        return int(self._store.execute(counting, (ascii(name),)).fetchone()[0])

    def add(self, result: Document | str) -> None:
        """A document, or why it failed."""
        self.done += 1
        row: tuple[int, str | None, str | None]
        if isinstance(result, str):
            row = self.done, result, None
        else:
            spans = [span[:4] for span in result.spans]
            row = (
                self.done,
                None,
                json.dumps([result.id, result.text, spans, result.patient, result.fields, result.frame]),
            )
        self._store.execute("INSERT INTO results VALUES (?, ?, ?)", row)
        if time.monotonic() - self._saved_at > _SECONDS_BETWEEN_SAVES:
            self.save()

    def results(self) -> Iterator[Document | str]:
        for failure, record in self._store.execute("SELECT failure, record FROM results ORDER BY place"):
            if record is None:
                yield failure
                continue
            name, text, spans, patient, fields, frame = json.loads(record)
            yield Document(
                name,
                text,
                tuple(Span(*s) for s in spans),
                patient,
                fields=tuple(Field(*f) for f in fields),
                frame=frame,
            )

    def failed_places(self) -> list[int]:
        return [place for (place,) in self._store.execute("SELECT place FROM results WHERE record IS NULL")]
