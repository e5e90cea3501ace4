"""One input file, or standard input, as a format's reader sees it."""

import io
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import BinaryIO

from bs4.dammit import EncodingDetector

from deidrules.decoding import decode
from deidrules.errors import InputError

_HEAD_BYTES = 4096


@dataclass
class Source:
    path: Path
    id: str  # for a file that holds one document: its path below the folder that was given, without the suffix
    encoding: str | None = None
    piped: bytes | None = None
    losses: Counter[str] = field(default_factory=Counter)
    texts: Mapping[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return str(self.path) if self.piped is None else "standard input"

    @cached_property
    def size(self) -> int:
        return self.path.stat().st_size if self.piped is None else len(self.piped)

    def open(self) -> BinaryIO:
        return self.path.open("rb") if self.piped is None else io.BytesIO(self.piped)

    def data(self) -> bytes:
        with self.open() as file:
            return file.read()

    def text(self) -> str:
        return decode(self.data(), self.encoding)

    def exact_text(self) -> str:
        """For formats whose offsets count a byte-order mark."""
        try:
            return self.data().decode(self.encoding or "utf-8")
        except UnicodeError:
            raise InputError(f"is not valid {self.encoding or 'UTF-8'}; name its encoding with --encoding") from None

    @cached_property
    def _start(self) -> bytes:
        with self.open() as file:
            return file.read(_HEAD_BYTES)

    def forget_head(self) -> None:
        """Keeps memory flat over a large folder."""
        vars(self).pop("_start", None)

    @property
    def head(self) -> str:
        """The ASCII characters at the start, enough to tell a format by."""
        return self._start.replace(b"\0", b"").decode("ascii", "ignore").lstrip()

    def lines(self) -> Iterator[tuple[int, str]]:
        """Numbered lines without their ends, read one at a time."""
        encoding = self.encoding or EncodingDetector.strip_byte_order_mark(self._start)[1]
        with self.open() as file:
            if encoding:
                lines: Iterator[str] = io.TextIOWrapper(file, encoding, errors="replace")
            else:
                lines = (decode(line.replace(b"\0", b"\1")) for chunk in file for line in chunk.splitlines())
            for number, line in enumerate(lines, 1):
                yield number, line.rstrip("\n").removeprefix("\ufeff" if number == 1 else "")
