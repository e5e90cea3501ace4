"""Finds the files behind the paths that a user gives, tells their formats, and reads their documents."""

import os
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from deidrules.errors import InputError
from deidrules.formats import FORMATS, Format, format_named
from deidrules.formats.piped import Piped
from deidrules.formats.source import Reading, Source
from deidrules.model import Document, Failure, Unread

# Files that stand beside documents in a folder, and are none.
_COMPANIONS = re.compile(
    r"\..*|thumbs\.db|desktop\.ini|~\$.*|_success|exportedproject\.json|(?:.*\.)?manifest\.json|.*typesystem\.xml|.*\.config\.xml|.*\.dtd"
    r"|(?:annotation|visual|tools|kb_shortcuts)\.conf",
    re.IGNORECASE,
)
_PARTNERS = {".txt": [".ann"], ".text": [".deid", ".phi", ".info", ".res"]}  # read with it, or made from it
MANIFEST = "manifest.json"


def is_release(folder: Path) -> bool:
    """Whether `redact` wrote this folder."""
    return (folder / MANIFEST).is_file() and b'"deidrules"' in (folder / MANIFEST).read_bytes()[:40]


class Inputs:
    """No paths, or `-`, mean standard input. A folder is read with its subfolders, except `skip` and releases."""

    def __init__(
        self,
        paths: Sequence[Path],
        format_name: str | None = None,
        reading: Reading | None = None,
        skip: Sequence[Path | None] = (),
    ) -> None:
        self.losses: Counter[str] = Counter()  # what the files hold and a document cannot
        self._format = format_named(format_name, "read") if format_name else None
        self.reading = reading or Reading()
        self._skip = {path.resolve() for path in skip if path}
        encoding = self.reading.encoding
        try:
            b"a".decode(encoding or "utf-8", "ignore")
        except (LookupError, UnicodeError):
            raise InputError(f"unknown encoding '{encoding}'") from None
        self.has_folder = any(path.is_dir() for path in paths)
        sources = [source for path in paths or [Path("-")] for source in self._sources(path)]
        self.files = [source.path for source in sources if source.piped is None and source.path.exists()]
        teams = Counter(file.parent.parent for file in self.files if file.name == "settings.review")
        for path in (path for path in paths if teams[path] > 1):
            raise InputError(f"{path} holds the work of several reviewers; name one of them, or adjudicate them first")
        paired = {s.path.with_suffix(suffix) for s in sources for suffix in _PARTNERS.get(s.path.suffix, ())}
        self.sources = [source for source in sources if source.path not in paired]
        self._has_concepts = any(source.suffix == ".con" for source in self.sources)
        if self._has_concepts:
            self.sources = FORMATS["con"].module.with_partners(self.sources)
            self.files += [source.partner for source in self.sources if source.partner]

    def _source(self, path: Path, name: str, piped: Piped | None = None) -> Source:
        return Source(path, name, self.reading, piped, self.losses)

    def _sources(self, path: Path) -> list[Source]:
        if str(path) == "-":
            return [self._source(path, "stdin", Piped(sys.stdin.buffer))]
        if not path.exists():
            raise InputError(f"{path}: no such file or folder")
        if path.is_file():
            return [self._source(path, path.stem)]
        if not path.is_dir():
            with path.open("rb") as pipe:
                return [self._source(path, path.stem, Piped(pipe))]
        if path.resolve() in self._skip:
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
                if not any(entry.name == other.name and path.resolve() == other for other in self._skip):
                    yield path
            elif path.resolve() not in self._skip and path.resolve() not in seen and not is_release(path):
                yield from self._files_in(path, seen)

    def format_of(self, source: Source) -> Format:
        if self._format:
            return self._format
        candidates = (entry for entry in FORMATS.values() if entry.reads is None or source.suffix in entry.reads)
        return next((entry for entry in candidates if entry.module.recognises(source)), FORMATS["text"])

    def keep_annotated(self) -> bool:
        """Beside annotated files, others are no part of the corpus. Says whether there is any annotated file."""
        if self._format and self.has_folder and self._format.reads:
            annotated = [source for source in self.sources if source.suffix in self._format.reads]
        else:
            annotated = [source for source in self.sources if self._is_annotated(source)]
        if annotated and self._has_concepts:
            lone = {source.name for source in self.sources} - {source.name for source in annotated}
            self.losses.update(f"{name} has no concept file; left out" for name in sorted(lone))
        elif annotated and (others := len(self.sources) - len(annotated)):
            example = next(iter({source.name for source in self.sources} - {source.name for source in annotated}))
            self.losses[f"files with no annotations, such as {example}, were left out"] += others
        self.sources = annotated or self.sources
        return bool(annotated)

    def _is_annotated(self, source: Source) -> bool:
        try:
            return self.format_of(source).reads_spans or source.suffix in (".xml", ".xmi")
        except (InputError, OSError):
            return True  # reading it will name the fault

    def _read(self, source: Source) -> Iterator[Document | Unread | Failure]:
        try:
            found = self.format_of(source)
            source.check_review(found.reads_spans, "has no annotations")
            if found.name == "text" and not self._format:
                found.module.refuse_markup(source)
            if hasattr(found.module, "extract"):
                extract = partial(_extracted, found.name, replace(source, losses=Counter()))
                unread = Unread(source.id, source.name, source.size, extract)
                yield unread.document() if source.piped else unread
            else:
                yield from found.module.read(source)
        except (InputError, OSError, RecursionError) as error:
            yield Failure(source.name, _reason(error))
        source.forget_head()

    def unread(self) -> Iterator[Document | Unread | Failure]:
        """Leaves slow extraction to whoever takes the document."""
        for source in self.sources:
            folder = source.id.rpartition("/")[0].partition("/")[0]
            for item in self._read(source):
                if self.reading.patient_folders and not isinstance(item, Failure):
                    item = replace(item, patient=item.patient or folder)
                yield item

    def __iter__(self) -> Iterator[Document | Failure]:
        return (item.document() if isinstance(item, Unread) else item for item in self.unread())


def _reason(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"cannot be read: {error.strerror}"
    return "is nested too deeply" if isinstance(error, RecursionError) else str(error)


def _extracted(format_name: str, source: Source) -> str | Failure:
    try:
        text: str = FORMATS[format_name].module.extract(source.document_data(), source.encoding)
    except (InputError, OSError, RecursionError) as error:
        return Failure(source.name, _reason(error))
    return text
