"""The Python interface."""

import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from deidrules.errors import DocumentError, InputError, StaleModelWarning, suggestion
from deidrules.finder import Finder, check_text
from deidrules.known import Known, KnownInput
from deidrules.labels import CATEGORY_OF
from deidrules.matching.adding import with_added
from deidrules.matching.analysis import Analysis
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

if TYPE_CHECKING:
    from deidrules.learning.storage import Model


class Deidentifier:
    """Finds and hides identifiers with one pack and policy. It can be pickled, and shared between threads.

    `locale` is `us`, `au`, `de`, `es` or a pack's folder; `policy` is `strict`, `safe-harbor` or a file;
    `scheme` gives spans the labels and extents of a corpus, such as `i2b2`. `known` is one or more tables of patients
    and staff, or their rows as mappings. Surrogates need `key_file`; `shifts` sets each patient's days instead of it.
    `model` is a file from `train`; without a `scheme`, `annotate` then has the one that it was trained with.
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
        model: str | Path | None = None,
        on_compile: Callable[[str], None] | None = None,
    ) -> None:
        key = read_key(key_file) if key_file else None
        self.pack = load_pack(locale, on_compile)
        if self.pack.base_only:
            raise InputError(f"'{locale}' is only a base for other packs; choose from {', '.join(locale_names())}")
        self.policy = load_policy(policy, self.pack.labels)
        self.known = Known(self.pack, known)
        self.hider = self.finder = Finder(
            self.pack, self.policy, load_scheme(scheme, self.pack.labels) if scheme else None, self.known
        )
        self.model: Model | None = None
        if model:
            self._take_model(model)
        self.scheme, self.switched_on = self.finder.scheme, self.finder.switched_on
        self.replacer = Replacer(self.pack, self.policy, key, shifts)

    def _take_model(self, path: str | Path) -> None:
        from deidrules.learning.predicting import Predictor
        from deidrules.learning.storage import load_model

        self.model = model = load_model(path)
        given, is_changed = self.finder.scheme, model.pack_digest != self.pack.digest
        if is_changed and model.pack != self.pack.name:
            raise InputError(f"{path} was trained with the pack '{model.pack}', not '{self.pack.name}'; train it again")
        if given and given != model.scheme:
            own = f"the scheme '{model.scheme_name}', as it was then" if model.scheme else "no scheme"
            raise InputError(f"{path} was trained with {own}; name no scheme, or train it again")
        if is_changed:
            cause = f"the pack '{model.pack}' has changed since {path} was trained"
            warnings.warn(
                f"{cause}, so the model will only add and relabel; train it again", StaleModelWarning, stacklevel=3
            )
        self.hider = replace(self.hider, predictor=Predictor(model, self.pack))
        self.finder = replace(self.hider, scheme=model.scheme, may_uncover=not is_changed)

    @property
    def labels(self) -> tuple[str, ...]:
        """The labels that spans can have."""
        own = tuple(self.scheme.ours) if self.scheme else self.pack.labels
        return tuple(dict.fromkeys([*own, *self.model.labels])) if self.model else own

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
        return self.finder.analyse(document, clock, in_detail)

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
            # A surrogate may keep some of its original, as an age or "Street", so a new label could uncover text.
            relabels = mode not in (Mode.SURROGATE, Mode.PHYSIONET)
            spans = self.hider.analyse(searched, in_detail=False, relabels=relabels).spans()
            if document.review:  # what people have marked is never put out
                spans = with_added(searched.text, spans, document.spans)
            spans += whole.given
        ours = spans
        if (scheme := self.hider.scheme) and mode in (Mode.SURROGATE, Mode.PHYSIONET):
            ours = [span._replace(label=scheme.ours.get(span.label, span.label)) for span in spans]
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
            rules = filter(None, (self.pack.rules.get(span.rule) for span in self.hider.analyse(document).spans()))
            if any(rule.priority >= DEFAULT_PRIORITY["find"] for rule in rules):
                raise DocumentError("has no spans but holds clear identifiers, so it seems never to have been reviewed")
        return list(without_overlaps(document, Counter()))
