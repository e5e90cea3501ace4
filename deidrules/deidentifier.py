"""The Python interface."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from deidrules.errors import DocumentError, InputError
from deidrules.labels import CATEGORY_OF
from deidrules.matching.analysis import Analysis, Chooser
from deidrules.matching.timing import RuleClock
from deidrules.model import Candidate, Document, Failure, Span
from deidrules.packs.cache import load_pack
from deidrules.packs.folders import locale_names
from deidrules.redaction.modes import Mode, as_mode, rewrite
from deidrules.redaction.policy import load_policy
from deidrules.schemes import load_scheme
from deidrules.streaming import process_all

LONGEST_DOCUMENT = 20_000_000  # characters


class Deidentifier:
    """Finds and hides identifiers with one pack and policy. It can be pickled, and shared between threads.

    `locale` is a built-in pack (`us`, `au`, `de`) or a pack's folder; `policy` is `strict`, `safe-harbor` or a file;
    `scheme` gives spans the labels and extents of a corpus, such as `i2b2`.
    """

    def __init__(
        self,
        locale: str | Path,
        policy: str | Path = "strict",
        scheme: str | Path | None = None,
        *,
        on_compile: Callable[[str], None] | None = None,
    ) -> None:
        self.pack = load_pack(locale, on_compile)
        if self.pack.base_only:
            raise InputError(f"'{locale}' is only a base for other packs; choose from {', '.join(locale_names())}")
        self._choosers: tuple[Chooser, ...] = (load_policy(policy, self.pack.labels),)
        self.scheme = load_scheme(scheme, self.pack.labels) if scheme else None
        self._choosers += (self.scheme,) if self.scheme else ()

    @property
    def labels(self) -> tuple[str, ...]:
        """The labels that spans can have."""
        return tuple(self.scheme.ours) if self.scheme else self.pack.labels

    @property
    def categories(self) -> dict[str, str]:
        """The category of each label."""
        return self.scheme.category_of if self.scheme else CATEGORY_OF

    def annotate(self, text: str) -> list[Span]:
        """The identifiers in order, none overlapping. Raises DocumentError if the text cannot be processed whole."""
        return self.analyse(text).spans()

    def redact(self, text: str, mode: str = "tag") -> str:
        """The text with each identifier replaced: `tag` gives [PATIENT], `numbered` [PATIENT-1], `mask` XXXX."""
        return rewrite(text, self.annotate(text), as_mode(mode))[0]

    def explain(self, text: str) -> list[Candidate]:
        """Everything that any rule matched, with its fate."""
        return self.analyse(text).candidates()

    def annotate_many(self, documents: Iterable[Document | Failure], jobs: int = 1) -> Iterator[Document | Failure]:
        """Each document with its spans, or a Failure in its place; lazily and in order. `jobs` counts processes."""
        return process_all(self._annotated, documents, jobs)

    def redact_many(
        self, documents: Iterable[Document | Failure], mode: str = "tag", jobs: int = 1
    ) -> Iterator[Document | Failure]:
        """Like `annotate_many`. A result keeps only its id; its spans mark the replacements in the new text."""
        return process_all(partial(self._redacted, as_mode(mode)), documents, jobs)

    def analyse(self, text: str, clock: RuleClock | None = None) -> Analysis:
        """The matcher's work on one text, for tools that replay it."""
        if not isinstance(text, str):
            raise TypeError(f"the text must be a str, not {type(text).__name__}")
        if len(text) > LONGEST_DOCUMENT:
            raise DocumentError(f"is longer than {LONGEST_DOCUMENT:,} characters")
        if "\0" in text:
            raise DocumentError("holds NUL characters, so it is binary or was decoded wrongly")
        return Analysis(self.pack, text, self._choosers, clock)

    def _annotated(self, document: Document) -> Document:
        return replace(document, spans=tuple(self.annotate(document.text)))

    def _redacted(self, mode: Mode, document: Document) -> Document:
        return Document(document.id, *rewrite(document.text, self.annotate(document.text), mode))
