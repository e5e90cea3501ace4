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
from deidrules.formats.columns import Columns
from deidrules.formats.piped import Piped
from deidrules.limits import LARGEST_DOCUMENT, TOO_LARGE

_HEAD_BYTES = 4096
_LONGEST_LINE = 6 * LARGEST_DOCUMENT  # room for a document whose every character is escaped


@dataclass(frozen=True)
class Reading:
    """How the user wants files read."""

    encoding: str | None = None
    columns: Columns = field(default_factory=Columns)
    reviewed: bool = False  # a document that shows no finished review is refused
    patient_folders: bool = False  # the first folder below an input names the patient
    texts: Mapping[str, str] = field(default_factory=dict)  # by id, for records that have only spans
    releasing: bool = False  # review work that is not finished is a failure, not just left out


@dataclass
class Source:
    path: Path
    id: str  # for a file that holds one document: its path below the folder that was given, without the suffix
    reading: Reading = field(default_factory=Reading)
    piped: Piped | None = None
    losses: Counter[str] = field(default_factory=Counter)
    partner: Path | None = None  # the text that a file of concepts belongs to

    @property
    def encoding(self) -> str | None:
        return self.reading.encoding

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    @property
    def name(self) -> str:
        return str(self.path) if self.piped is None else "standard input"

    @cached_property
    def size(self) -> int:
        return self.path.stat().st_size if self.piped is None else self.piped.size

    def open(self) -> BinaryIO:
        return self.path.open("rb") if self.piped is None else self.piped.open()

    def data(self) -> bytes:
        with self.open() as file:
            return file.read()

    def document_data(self) -> bytes:
        """Of a file that holds one document."""
        if self.size > LARGEST_DOCUMENT:
            raise InputError(TOO_LARGE)
        return self.data()

    def check_review(self, finished: object, fault: str) -> None:
        if self.reading.reviewed and not finished:
            raise InputError(fault)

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

    def ended_lines(self) -> Iterator[str]:
        """Lines with their ends, read one at a time. Each is decoded alone, as exports mix their encodings."""
        encoding = self.encoding or EncodingDetector.strip_byte_order_mark(self._start)[1]
        with io.TextIOWrapper(self.open(), encoding or "latin-1", errors="replace", newline="") as file:
            mark = "\ufeff"
            while line := file.readline(_LONGEST_LINE):
                if len(line) == _LONGEST_LINE:
                    while (rest := file.readline(_LONGEST_LINE)) and rest[-1] not in "\r\n":
                        pass
                elif not (encoding or line.isascii()):
                    line = "\0".join(map(decode, line.encode("latin-1").split(b"\0")))
                yield line.removeprefix(mark)
                mark = ""

    def lines(self) -> Iterator[tuple[int, str]]:
        """Numbered lines without their ends."""
        for number, line in enumerate(self.ended_lines(), 1):
            yield number, line.rstrip("\r\n")
