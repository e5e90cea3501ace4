"""Finds the files behind the paths that a user gives, tells their formats, and reads their documents."""

import os
import re
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from deidrules.errors import InputError
from deidrules.formats import FORMATS, Format, format_named
from deidrules.formats.source import Source
from deidrules.model import Document, Failure

# Files that stand beside documents in a folder, and are none.
_COMPANIONS = re.compile(
    r"\..*|thumbs\.db|desktop\.ini|manifest\.json|.*typesystem\.xml|.*\.config\.xml|.*\.dtd"
    r"|(?:annotation|visual|tools|kb_shortcuts)\.conf",
    re.IGNORECASE,
)
MANIFEST = "manifest.json"


def is_release(folder: Path) -> bool:
    """Whether `redact` wrote this folder."""
    return (folder / MANIFEST).is_file() and b'"deidrules"' in (folder / MANIFEST).read_bytes()[:40]


class Inputs:
    """No paths, or `-`, mean standard input. A folder is read with its subfolders, except `skip` and releases.

    `texts` supplies, by id, the text of JSON Lines records that have only spans.
    """

    def __init__(
        self,
        paths: Sequence[Path],
        format_name: str | None = None,
        encoding: str | None = None,
        skip: Path | None = None,
        texts: Mapping[str, str] | None = None,
    ) -> None:
        self.losses: Counter[str] = Counter()  # what the files hold and a document cannot
        self._format = format_named(format_name, "read") if format_name else None
        self._encoding, self._texts = encoding, texts or {}
        self._skip = skip.resolve() if skip else None
        try:
            b"a".decode(encoding or "utf-8", "ignore")
        except (LookupError, UnicodeError):
            raise InputError(f"unknown encoding '{encoding}'") from None
        self.has_folder = any(path.is_dir() for path in paths)
        sources = [source for path in paths or [Path("-")] for source in self._sources(path)]
        self.files = [source.path for source in sources if source.piped is None and source.path.exists()]
        paired = {source.path.with_suffix(".ann") for source in sources if source.path.suffix == ".txt"}
        self.sources = [source for source in sources if source.path not in paired]

    def _source(self, path: Path, name: str, piped: bytes | None = None) -> Source:
        return Source(path, name, self._encoding, piped, self.losses, self._texts)

    def _sources(self, path: Path) -> list[Source]:
        if str(path) == "-":
            return [self._source(path, "stdin", sys.stdin.buffer.read())]
        if not path.exists():
            raise InputError(f"{path}: no such file or folder")
        if not path.is_dir():  # a named pipe can be read only once
            return [self._source(path, path.stem, None if path.is_file() else path.read_bytes())]
        if path.resolve() == self._skip:
            raise InputError(f"{path} is an input, and would be overwritten; choose another output")
        if not (files := list(self._files_in(path, set()))):
            raise InputError(f"{path}: the folder holds no documents")
        return [self._source(file, file.relative_to(path).with_suffix("").as_posix()) for file in files]

    def _files_in(self, folder: Path, seen: set[Path]) -> Iterator[Path]:
        seen.add(folder.resolve())
        for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
            path = Path(entry.path)
            if _COMPANIONS.fullmatch(entry.name):
                continue
            if not entry.is_dir():
                yield path
            elif path.resolve() != self._skip and path.resolve() not in seen and not is_release(path):
                yield from self._files_in(path, seen)

    def format_of(self, source: Source) -> Format:
        if self._format:
            return self._format
        candidates = (entry for entry in FORMATS.values() if source.path.suffix.lower() in entry.reads)
        return next((entry for entry in candidates if entry.module.recognises(source)), FORMATS["text"])

    def keep_annotated(self) -> bool:
        """Beside annotated files, others are no part of the corpus. Says whether there is any annotated file."""
        if self._format and self.has_folder and self._format.reads:
            annotated = [source for source in self.sources if source.path.suffix.lower() in self._format.reads]
        else:
            annotated = [source for source in self.sources if self._is_annotated(source)]
        if annotated and (others := len(self.sources) - len(annotated)):
            example = next(iter({source.name for source in self.sources} - {source.name for source in annotated}))
            self.losses[f"files with no annotations, such as {example}, were left out"] += others
        self.sources = annotated or self.sources
        return bool(annotated)

    def _is_annotated(self, source: Source) -> bool:
        try:
            return self.format_of(source).name != "text" or source.path.suffix.lower() in (".xml", ".xmi")
        except (InputError, OSError):
            return True  # reading it will name the fault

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
        except RecursionError:
            yield Failure(source.name, "is nested too deeply")
        source.forget_head()

    def __iter__(self) -> Iterator[Document | Failure]:
        for source in self.sources:
            yield from self.read(source)
