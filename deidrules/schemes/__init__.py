"""A scheme maps our labels to those of a corpus and back, and says what that corpus marks."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import Literal

from deidrules.errors import InputError, suggestion
from deidrules.labels import CATEGORY_OF, LABELS
from deidrules.matching.scan import Scan
from deidrules.model import Candidate, Document, Fate
from deidrules.redaction.policy import Policy
from deidrules.schemes import extents
from deidrules.yaml_files import built_in_or_file, mistake, read_yaml

_BUILT_IN = Path(__file__).parent / "built_in"


@dataclass(frozen=True)
class Scheme:
    description: str = ""
    labels: dict[str, str] = field(default_factory=dict)  # ours to theirs
    default: str | None = None  # theirs for a label that is not listed; without it, the label stays as it is
    rules: dict[str, str] = field(default_factory=dict)  # theirs by rule id, which goes before the label
    read_as: dict[str, str] = field(default_factory=dict)  # theirs to ours, where that is not the first in `labels`
    categories: dict[str, list[str]] = field(default_factory=dict)  # theirs, for XML elements and scores
    unmarked: list[str] = field(default_factory=list)
    unmarked_ages_under: int = 0
    unmarked_bare_years: bool = False
    title_in_name: Literal["false", "true", "academic"] = "false"
    unit_in_age: bool = False
    switch_on: list[str] = field(default_factory=list)  # optional rules, by id

    def switches_on(self, rules: Collection[str]) -> frozenset[str]:
        return frozenset(rule for rule in rules if any(fnmatchcase(rule, wanted) for wanted in self.switch_on))

    def theirs(self, label: str, rule: str = "") -> str:
        by_rule = (theirs for pattern, theirs in self.rules.items() if rule and fnmatchcase(rule, pattern))
        return str(next(by_rule, None) or self.labels.get(label) or self.default or label)

    @cached_property
    def ours(self) -> dict[str, str]:
        """For each of the scheme's labels."""
        marked = [label for label in (*self.labels, *LABELS) if label not in self.unmarked]
        if self.title_in_name != "false":
            marked = [label for label in marked if label != extents.TITLE or label in self.labels]
        back: dict[str, str] = {}
        for label in marked:
            back.setdefault(self.theirs(label), str(label))
        return (
            {str(theirs): "OTHER" for theirs in self.rules.values()}
            | back
            | {str(k): str(v) for k, v in self.read_as.items()}
        )

    @cached_property
    def category_of(self) -> dict[str, str]:
        named = {str(label): str(category) for category, labels in self.categories.items() for label in labels}
        return {theirs: CATEGORY_OF.get(ours, "OTHER") for theirs, ours in self.ours.items()} | named

    def __call__(self, scan: Scan, candidates: list[Candidate], rejected: list[Candidate]) -> list[Candidate]:
        """Acts before resolution, so that what the corpus does not mark displaces nothing."""
        if self.title_in_name != "false":
            candidates = extents.with_title_words(scan, candidates, courtesy=self.title_in_name == "true")
            candidates = extents.join_titles(scan.text, candidates)
        if self.unit_in_age:
            candidates = extents.with_age_units(scan, candidates)
        unmarked: list[Candidate] = []
        candidates = Policy("", self.unmarked, self.unmarked_ages_under, self.unmarked_bare_years)(
            scan, candidates, unmarked
        )
        rejected += [
            candidate._replace(fate=Fate.ALLOWED, cause="the scheme does not mark it") for candidate in unmarked
        ]
        return [
            c if (label := self.theirs(c.label, c.rule)) == c.label else c._replace(label=label) for c in candidates
        ]

    def to_theirs(self, document: Document) -> Document:
        """A label that is already the scheme's stays. Spans that the scheme does not mark are left out."""
        spans = list(document.spans)
        for span in spans:
            self._refuse_unknown(span.label, [*self.ours, *LABELS, *self.labels, *self.unmarked])
        if self.title_in_name != "false":
            spans = extents.join_titles(document.text, spans)
        spans = [span for span in spans if span.label in self.ours or span.label not in self.unmarked]
        mapped = (
            s if s.label in self.ours and s.label not in self.labels else s._replace(label=self.theirs(s.label, s.rule))
            for s in spans
        )
        return replace(document, spans=tuple(mapped), links=())

    def to_ours(self, document: Document) -> Document:
        for span in document.spans:
            self._refuse_unknown(span.label, self.ours)
        spans = tuple(span._replace(label=self.ours[span.label]) for span in document.spans)
        return replace(document, spans=spans, links=())

    def _refuse_unknown(self, label: str, known: Collection[str]) -> None:
        if label not in known:
            raise InputError(f"has the label '{label}', which the scheme does not know{suggestion(label, known)}")


def load_scheme(name: str | Path, pack_labels: Collection[str] | None = None) -> Scheme:
    """With `pack_labels`, a label of ours that the pack lacks is a mistake."""
    scheme = read_yaml(built_in_or_file(name, _BUILT_IN, "scheme"), Scheme)
    for label in (*scheme.labels, *scheme.unmarked, *scheme.read_as.values()):
        hint = suggestion(label, pack_labels or LABELS)
        if label not in (pack_labels or LABELS) and (pack_labels or hint):
            raise mistake(label, f"unknown label '{label}'{hint}")
    return scheme
