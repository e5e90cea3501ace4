"""The Python interface."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from deidrules.errors import DocumentError, InputError, suggestion
from deidrules.known import Known, KnownInput
from deidrules.labels import CATEGORY_OF
from deidrules.limits import LARGEST_DOCUMENT, TOO_LARGE
from deidrules.matching.adding import with_added
from deidrules.matching.analysis import NO_RULES, Analysis, Chooser
from deidrules.matching.timing import RuleClock
from deidrules.model import Candidate, Document, Failure, Span, Unread
from deidrules.packs.cache import load_pack
from deidrules.packs.folders import locale_names
from deidrules.packs.schema import DEFAULT_PRIORITY
from deidrules.redaction.fields import TextAndFields
from deidrules.redaction.modes import Mode, as_mode
from deidrules.redaction.policy import load_policy
from deidrules.redaction.replacer import Replacer
from deidrules.schemes import load_scheme
from deidrules.streaming import process_all
from deidrules.surrogates.key import read_key
from deidrules.surrogates.pseudonyms import pseudonyms


class Deidentifier:
    """Finds and hides identifiers with one pack and policy. It can be pickled, and shared between threads.

    `locale` is `us`, `au`, `de`, `es` or a pack's folder; `policy` is `strict`, `safe-harbor` or a file;
    `scheme` gives spans the labels and extents of a corpus, such as `i2b2`. `known` is one or more tables of patients
    and staff, or their rows as mappings. Surrogates need `key_file`; `shifts` sets each patient's days instead of it.
    """

    def __init__(
        self,
        locale: str | Path,
        policy: str | Path = "strict",
        scheme: str | Path | None = None,
        *,
        known: KnownInput = (),
        key_file: str | Path | None = None,
        shifts: Mapping[str, int] | None = None,
        on_compile: Callable[[str], None] | None = None,
    ) -> None:
        key = read_key(key_file) if key_file else None
        self.pack = load_pack(locale, on_compile)
        if self.pack.base_only:
            raise InputError(f"'{locale}' is only a base for other packs; choose from {', '.join(locale_names())}")
        self.policy = load_policy(policy, self.pack.labels)
        self.scheme = load_scheme(scheme, self.pack.labels) if scheme else None
        self._choosers: tuple[Chooser, ...] = (self.policy, self.scheme) if self.scheme else (self.policy,)
        self.switched_on = self.scheme.switches_on(self.pack.optional_rules) if self.scheme else NO_RULES
        self.known = Known(self.pack, known)
        self.replacer = Replacer(self.pack, self.policy, key, shifts)

    @property
    def labels(self) -> tuple[str, ...]:
        """The labels that spans can have."""
        return tuple(self.scheme.ours) if self.scheme else self.pack.labels

    @property
    def categories(self) -> dict[str, str]:
        """The category of each label."""
        return self.scheme.category_of if self.scheme else CATEGORY_OF

    def annotate(self, text: str, patient: str | None = None) -> list[Span]:
        """The identifiers in order, none overlapping. Raises DocumentError if the text cannot be processed whole."""
        return self._spans(Document("", text, patient=patient))

    def redact(self, text: str, mode: str = "tag", patient: str | None = None, date: str | None = None) -> str:
        """The text with each identifier replaced: `tag` gives [PATIENT], `numbered` [PATIENT-1], `mask` XXXX,
        `surrogate` a realistic one and `physionet` [**Name 1**]. `date` is the day that the note was written."""
        return self._redacted(self._mode(mode), False, Document("", text, (), patient, date)).text

    def explain(self, text: str, patient: str | None = None) -> list[Candidate]:
        """Everything that any rule matched, with its fate."""
        return self.analyse(Document("", text, patient=patient)).candidates()

    def annotate_many(
        self, documents: Iterable[Document | Unread | Failure], jobs: int = 1
    ) -> Iterator[Document | Failure]:
        """Each document with its spans, or a Failure in its place; lazily and in order. `jobs` counts processes."""
        return process_all(self._annotated, documents, jobs)

    def redact_many(
        self, documents: Iterable[Document | Unread | Failure], mode: str = "tag", jobs: int = 1, reviewed: bool = False
    ) -> Iterator[Document | Failure]:
        """Like `annotate_many`. A result keeps only its id; its spans mark the replacements in the new text.

        With `reviewed`, a document's own spans are replaced, and no others.
        """
        return process_all(partial(self._redacted, self._mode(mode), reviewed), documents, jobs)

    def pseudonyms(self, document: Document) -> tuple[str, str | None]:
        """The ids that a release with this key gives the document and its patient."""
        if not self.replacer.key:
            raise InputError("pseudonyms need a key")
        return pseudonyms(self.replacer.key, document.id, document.patient)

    def analyse(self, document: Document | str, clock: RuleClock | None = None, in_detail: bool = True) -> Analysis:
        """The matcher's work on one text, for tools that replay it."""
        document = document if isinstance(document, Document) else Document("", document)
        check_text(document)
        return Analysis(
            self.pack,
            document.text,
            self._choosers,
            clock,
            partial(self.known.sought_in, document),
            in_detail,
            self.switched_on,
        )

    def _spans(self, document: Document) -> list[Span]:
        return self.analyse(document, in_detail=False).spans()

    def _mode(self, name: str) -> Mode:
        self.replacer.check(mode := as_mode(name))
        return mode

    def _annotated(self, document: Document) -> Document:
        return Document(document.id, document.text, tuple(self._spans(document)), document.patient, document.date)

    def _redacted(self, mode: Mode, reviewed: bool, document: Document) -> Document:
        check_text(document)
        whole = TextAndFields(document, self.policy.leave)
        if reviewed:
            spans = self._reviewed_spans(document) + whole.given
        else:
            searched = document if whole.searched is document.text else replace(document, text=whole.searched)
            spans = self._spans(searched)
            if document.review:  # what people have marked is never put out
                spans = with_added(searched.text, spans, document.spans)
            spans += whole.given
        ours = spans
        if self.scheme and mode in (Mode.SURROGATE, Mode.PHYSIONET):
            ours = [span._replace(label=self.scheme.ours.get(span.label, span.label)) for span in spans]
        return whole.redacted(spans, self.replacer.replacements(document, whole.text, ours, mode))

    def _reviewed_spans(self, document: Document) -> list[Span]:
        """Tools write an empty layer for a document that nobody opened, so no spans at all must be plausible."""
        from deidrules.formats.offsets import without_overlaps

        for span in document.spans:
            if span.label not in self.labels:
                hint = suggestion(span.label, self.labels) or "; name its labels with --scheme"
                raise DocumentError(f"has the label '{span.label}', which is not mapped{hint}")
            if not 0 <= span.start < span.end <= len(document.text):
                raise DocumentError("has a span that does not fit its text")
        if not document.spans:
            priorities = (self.pack.rules[span.rule].priority for span in self._spans(document))
            if any(priority >= DEFAULT_PRIORITY["find"] for priority in priorities):
                raise DocumentError("has no spans but holds clear identifiers, so it seems never to have been reviewed")
        return list(without_overlaps(document, Counter()))


def check_text(document: Document) -> None:
    if not isinstance(document.text, str):
        raise TypeError(f"the text must be a str, not {type(document.text).__name__}")
    if not isinstance(document.patient, str | None):
        raise TypeError(f"the patient must be a str, not {type(document.patient).__name__}")
    if len(document.text) > LARGEST_DOCUMENT:
        raise DocumentError(TOO_LARGE)
    if "\0" in document.text:
        raise DocumentError("holds NUL characters, so it is binary or was decoded wrongly")
