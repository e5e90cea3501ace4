"""Where a format's writer puts its output: a file, a folder or standard output."""

import os
import re
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from typing import BinaryIO

from deidrules.errors import InputError
from deidrules.files import whole_file
from deidrules.labels import CATEGORY_OF
from deidrules.limits import LARGEST_DOCUMENT

_UNSAFE_IN_NAME = re.compile(r'[\x00-\x1f<>:"|?*\\\ud800-\udfff]|^\.|[. ]$')
_RESERVED_ON_WINDOWS = re.compile(r"(?i)(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)")
_LONGEST_NAME = 180  # bytes


class Destination:
    def __init__(
        self,
        path: Path | None,
        inputs: Sequence[Path] = (),
        labels: Sequence[str] = (),
        overwrite: bool = False,
        categories: Mapping[str, str] = CATEGORY_OF,
        is_release: bool = False,
        wants_spans: bool = True,
    ) -> None:
        self.is_release, self.wants_spans = is_release, wants_spans
        self.path = path
        self.with_grammar = False  # columns for the part of speech and the chunk, in CoNLL
        self.labels = list(labels)  # those to offer in a tool's configuration, beside any that are used
        self.categories = categories
        self.losses: Counter[str] = Counter()  # what the format could not hold
        self.overwrite = overwrite
        self._inputs = {_identity(path) for path in inputs}
        self._stems: set[str] = set()
        if path:
            self.refuse_input(path)

    def moved_to(self, path: Path) -> "Destination":
        """The same, in an empty place. Its losses are counted here."""
        moved = copy(self)
        moved.path = path
        return moved

    def refuse_input(self, path: Path) -> None:
        if path.exists() and _identity(path) in self._inputs:
            raise InputError(f"{path} is an input, and would be overwritten; choose another output")

    def use_file(self, name: str) -> None:
        """Write the one output file into the folder that was named."""
        assert self.path is not None
        self.path /= name
        self.refuse_input(self.path)
        if self.path.exists() and not self.overwrite:
            raise InputError(f"{self.path} exists; choose another folder, or pass --overwrite")

    @contextmanager
    def stream(self) -> Iterator[BinaryIO]:
        """The one output file of a format that has one."""
        if self.path is None:
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
            return
        if self.path.is_dir():
            raise InputError(f"{self.path} is a folder; this output is one file")
        if not self.overwrite and _holds_review(self.path):
            raise InputError(f"{self.path} holds reviewed work; choose another output, or pass --overwrite")
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with whole_file(self.path) as file:
            yield file

    def stem_for(self, document_id: str) -> str:
        """A file name for this id that is safe on any system, stays in the folder, and is given only once."""
        parts = [_UNSAFE_IN_NAME.sub("_", part) or "_" for part in document_id.split("/")[-8:]]
        parts = [part.encode()[:_LONGEST_NAME].decode(errors="ignore") for part in parts]
        stem = wanted = "/".join("_" + part if _RESERVED_ON_WINDOWS.match(part) else part for part in parts)
        while stem.casefold() in self._stems:
            stem = f"{wanted}~{len(self._stems) + 1}" if stem == wanted else stem + "~"
        self._stems.add(stem.casefold())
        if stem != document_id:
            self.losses["ids were changed to make safe, distinct file names"] += 1
        return stem

    def put(self, name: str, text: str, beside: bool = False) -> None:
        """Write a file into the output folder, or `beside` the output file. It may hold someone's review work,
        so a file that is there already is replaced only on request."""
        if self.path is None:
            raise InputError("this output is a folder: name it with -o")
        if self.path.is_file() and not beside:
            raise InputError(f"{self.path} is a file; this output is a folder")
        folder = self.path.parent if beside else self.path
        path, data = folder / name, text.encode(errors="replace")
        self.refuse_input(path)
        if path.exists() and not (self.overwrite or beside) and path.read_bytes() != data:
            raise InputError(f"{path} exists with other content; choose another folder, or pass --overwrite")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with whole_file(path) as file:
            file.write(data)


def _holds_review(path: Path) -> bool:
    """People's work cannot be made again, as other output can."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return b'"review": {"reviewer"' in file.readline(LARGEST_DOCUMENT)[-2000:]


def _identity(path: Path) -> object:
    """The same for two names of one file."""
    status = path.stat()
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.normcase(path.resolve())
