"""Input that can be read only once, kept so that it can be read again."""

import io
import shutil
import tempfile
from typing import Any, BinaryIO

_MOST_IN_MEMORY = 32_000_000  # bytes; more go to a private file with no name


class Piped:
    def __init__(self, stream: BinaryIO | io.BufferedIOBase) -> None:
        self._store = tempfile.SpooledTemporaryFile(_MOST_IN_MEMORY)  # noqa: SIM115
        shutil.copyfileobj(stream, self._store)
        self.size = self._store.tell()

    def __del__(self) -> None:
        self._store.close()

    def open(self) -> BinaryIO:
        return io.BufferedReader(_Reader(self._store, self.size))


class _Reader(io.RawIOBase):
    """With a place of its own."""

    def __init__(self, store: Any, size: int) -> None:
        self._store, self._size, self._place = store, size, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._place = max(0, offset + (0, self._place, self._size)[whence])
        return self._place

    def readinto(self, buffer: Any) -> int:
        self._store.seek(self._place)
        count = int(self._store.readinto(buffer))
        self._place += count
        return count
