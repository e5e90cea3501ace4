"""Finds the files behind the paths that a user gives, tells their formats, and reads their documents."""

import codecs
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from deidrules.errors import InputError
from deidrules.formats import FORMATS, Format, format_named
from deidrules.formats.source import Source
from deidrules.model import Document, Failure

_SYSTEM_FILES = {"thumbs.db", "desktop.ini"}


class Inputs:
    """No paths, or `-`, mean standard input. A folder is read with its subfolders, but never `skip`."""

    def __init__(
        self,
        paths: Sequence[Path],
        format_name: str | None = None,
        encoding: str | None = None,
        skip: Path | None = None,
    ) -> None:
        self._format = format_named(format_name, "read") if format_name else None
        self._encoding = encoding
        self._skip = skip.resolve() if skip else None
        try:
            codecs.lookup(encoding or "utf-8")
        except LookupError:
            raise InputError(f"unknown encoding '{encoding}'") from None
        self.has_folder = any(path.is_dir() for path in paths)
        self.sources = [source for path in paths or [Path("-")] for source in self._sources(path)]

    @property
    def files(self) -> list[Path]:
        return [source.path for source in self.sources if source.piped is None and source.path.exists()]

    def _sources(self, path: Path) -> list[Source]:
        if str(path) == "-":
            return [Source(Path("-"), "stdin", self._encoding, sys.stdin.buffer.read())]
        if not path.exists():
            raise InputError(f"{path}: no such file or folder")
        if not path.is_dir():  # a named pipe can be read only once
            return [Source(path, path.stem, self._encoding, None if path.is_file() else path.read_bytes())]
        if path.resolve() == self._skip:
            raise InputError(f"{path} is an input, and would be overwritten; choose another output")
        files = list(self._files_in(path, set()))
        if not files:
            raise InputError(f"{path}: the folder holds no files")
        return [Source(file, file.relative_to(path).with_suffix("").as_posix(), self._encoding) for file in files]

    def _files_in(self, folder: Path, seen: set[Path]) -> Iterator[Path]:
        seen.add(folder.resolve())
        for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
            path = Path(entry.path)
            if entry.name.startswith(".") or entry.name.lower() in _SYSTEM_FILES:
                continue
            if not entry.is_dir():
                yield path
            elif path.resolve() != self._skip and path.resolve() not in seen:
                yield from self._files_in(path, seen)

    def format_of(self, source: Source) -> Format:
        if self._format:
            return self._format
        suffix = source.path.suffix.lower()
        candidates = (entry for entry in FORMATS.values() if suffix in entry.suffixes)
        return next((entry for entry in candidates if entry.module.recognises(source)), FORMATS["text"])

    def read(self, source: Source) -> Iterator[Document | Failure]:
        try:
            found = self.format_of(source)
            if found.name == "text" and not self._format:
                found.module.refuse_markup(source)
            yield from found.module.read(source)
        except InputError as error:
            yield Failure(source.name, str(error))
        except OSError as error:
            yield Failure(source.name, f"cannot be read: {error.strerror}")

    def __iter__(self) -> Iterator[Document | Failure]:
        for source in self.sources:
            yield from self.read(source)
