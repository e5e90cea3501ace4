"""Runs the matcher with one set of choices, and joins a model's finds and a document's proposed spans to the rules'."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from deidrules.dates.parts import PartReader
from deidrules.errors import DocumentError
from deidrules.known import Known
from deidrules.limits import LARGEST_DOCUMENT, TOO_LARGE
from deidrules.matching.analysis import NO_RULES, Analysis, Chooser
from deidrules.matching.correcting import Corrections
from deidrules.matching.resolution import resolve
from deidrules.matching.rules import PROPOSED, Pack
from deidrules.matching.timing import RuleClock
from deidrules.model import Candidate, Document, Span
from deidrules.redaction.policy import Policy
from deidrules.schemes import Scheme

if TYPE_CHECKING:
    from deidrules.learning.predicting import Predictor

_NOT_IN_LABEL = re.compile(r"[^\w-]")
_STRICT = Policy()


@dataclass(frozen=True)
class Finder:
    pack: Pack
    policy: Policy
    scheme: Scheme | None
    known: Known
    predictor: "Predictor | None" = None
    may_uncover: bool = False  # the model may shrink and drop the rules' finds

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name in self.__dataclass_fields__}

    @cached_property
    def switched_on(self) -> frozenset[str]:
        return self.scheme.switches_on(self.pack.optional_rules) if self.scheme else NO_RULES

    @cached_property
    def _parts(self) -> PartReader:
        return PartReader(self.pack)

    @cached_property
    def _as_trained(self) -> "Finder | None":
        """The choices under which the model must see the rules' work, if they are not these."""
        assert self.predictor
        scheme = self.predictor.model.scheme
        is_the_same = replace(self.policy, description="") == _STRICT and scheme == self.scheme
        return None if is_the_same else Finder(self.pack, _STRICT, scheme, self.known)

    def analyse(
        self, document: Document, clock: RuleClock | None = None, in_detail: bool = True, relabels: bool = True
    ) -> Analysis:
        """Without `relabels`, the rules' finds keep their labels too."""
        check_text(document)
        choosers: tuple[Chooser, ...] = (self.policy, self.scheme) if self.scheme else (self.policy,)
        in_detail = in_detail or bool(self.predictor and not self._as_trained)
        known = partial(self.known.sought_in, document)
        analysis = Analysis(self.pack, document.text, choosers, clock, known, in_detail, self.switched_on)
        if self.predictor or document.proposed:
            analysis.corrections = replace(self._corrections(analysis, document), relabels=relabels)
        return analysis

    def doubt(self, document: Document) -> float:
        if not self.predictor:
            return 0.0
        rules_alone = self._as_trained or replace(self, predictor=None)
        return self.predictor.predict(rules_alone.analyse(replace(document, proposed=())), with_doubt=True).doubt

    def _corrections(self, analysis: Analysis, document: Document) -> Corrections:
        clean = analysis.scan.clean
        if not all(isinstance(s, Span) and 0 <= s.start < s.end <= len(document.text) for s in document.proposed):
            raise DocumentError("has a proposed span that is no Span, or does not fit its text")
        proposed = [
            Span(*clean.clean_span(span.start, span.end), _NOT_IN_LABEL.sub("_", span.label), PROPOSED)
            for span in document.proposed
        ]
        proposed = self._chosen(analysis, (span for span in proposed if span.start < span.end), self.scheme)
        if not self.predictor:
            return Corrections(adding=proposed)
        seen = self._as_trained.analyse(replace(document, proposed=())) if self._as_trained else analysis
        prediction = self.predictor.predict(seen)
        found = self._chosen(
            analysis, prediction.spans + prediction.hesitant * (not self.may_uncover), self.predictor.model.scheme
        )
        if (theirs := self.predictor.model.scheme) and not self.scheme:
            found = _with_finer_labels(found, resolve(clean.text, analysis.contenders([])), theirs)
        if not self.may_uncover:
            return Corrections(adding=found + proposed)
        return Corrections(found, prediction.dropped, proposed, frozenset(rule.id for rule in self.pack.known_rules))

    def _chosen(self, analysis: Analysis, spans: Iterable[Span], theirs: Scheme | None) -> list[Span]:
        """Those that the policy hides, with this finder's labels. `theirs` is the scheme that they come in."""
        ours = theirs.ours if theirs else {}
        given = {Span(span.start, span.end, ours.get(span.label, span.label), span.rule): span for span in spans}
        wanted = list(given)
        if self.policy.leave or self.policy.leave_ages_under or self.policy.leave_bare_years:
            read = self._parts.completed(analysis.scan.text, wanted)
            hidden = self.policy(analysis.scan, [Candidate(*span[:4], 0, span.parts) for span in read], [])
            wanted = [Span(*candidate[:4]) for candidate in hidden]
        if not self.scheme:
            return wanted
        scheme = self.scheme
        return [given[s] if given[s].label in scheme.ours else s._replace(label=scheme.theirs(s.label)) for s in wanted]


def _with_finer_labels(found: list[Span], by_rules: list[Span], scheme: Scheme) -> list[Span]:
    """Where a scheme has one label for several of ours, the rules tell which is meant."""
    ends, finer = [span.end for span in by_rules], []
    for span in found:
        rival = next(iter(by_rules[(place := bisect_right(ends, span.start)) : place + 1]), None)
        agrees = rival and rival.start < span.end and scheme.theirs(rival.label) == scheme.theirs(span.label)
        finer.append(span._replace(label=rival.label) if rival and agrees else span)
    return finer


def check_text(document: Document) -> None:
    if not isinstance(document.text, str):
        raise TypeError(f"the text must be a str, not {type(document.text).__name__}")
    if not isinstance(document.patient, str | None):
        raise TypeError(f"the patient must be a str, not {type(document.patient).__name__}")
    if len(document.text) > LARGEST_DOCUMENT:
        raise DocumentError(TOO_LARGE)
    if "\0" in document.text:
        raise DocumentError("holds NUL characters, so it is binary or was decoded wrongly")
