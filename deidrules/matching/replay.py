"""What a document's spans would be without a rule. Only the stages and the overlaps that it touches are run again."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator

from deidrules.matching.analysis import NO_RULES, Analysis
from deidrules.matching.resolution import clusters, resolve
from deidrules.matching.rules import GrowRule, RepeatRule
from deidrules.model import Candidate, Fate, Span

Change = tuple[list[Span], list[Span]]  # the spans that go and those that come


class Replay:
    """All offsets index the cleaned text."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.rejected: list[Candidate] = []
        self.protection, self._finds = analysis.protect_and_grow(NO_RULES, self.rejected)
        self._repeated = analysis.repeat(self.protection, self._finds, NO_RULES, self.rejected)
        self.contenders = analysis.correct(analysis.choose(self._repeated, self.rejected), self.rejected)
        self._contending = set(self.contenders)
        self._clusters = list(clusters(self.contenders))
        self._starts = [cluster[0].start for cluster in self._clusters]
        self._ends = [max(candidate.end for candidate in cluster) for cluster in self._clusters]
        self._spans = [resolve(analysis.scan.text, cluster) for cluster in self._clusters]
        self.spans = [span for spans in self._spans for span in spans]

    def winners(self) -> Iterator[tuple[Span, Candidate]]:
        """Each span, with the candidate that it came from."""
        for cluster, spans in zip(self._clusters, self._spans, strict=True):
            for span in spans:
                own = (c for c in cluster if (c.rule, c.label) == (span.rule, span.label))
                yield span, max(own, key=lambda c: min(c.end, span.end) - max(c.start, span.start))

    def active_rules(self) -> set[str]:
        """Without any other rule, nothing would change."""
        rules = {rule for candidate in self._repeated for rule in (candidate.rule, *candidate.grown_by)}
        rules.update(candidate.cause for candidate in self.rejected if candidate.fate is Fate.PROTECTED)
        return rules | (self.analysis.corrections.rules() if self.analysis.corrections else set())

    def without_rule(self, rule_id: str) -> Change:
        analysis, disabled = self.analysis, frozenset([rule_id])
        if (rule := analysis.pack.rules.get(rule_id)) is None:
            return self._change(self._repeated, without=rule_id)
        if isinstance(rule, RepeatRule):
            return self._change(analysis.repeat(self.protection, self._finds, disabled, []))
        if isinstance(rule, GrowRule) or not any(find.rule == rule_id for find in self._finds):
            return self._change(analysis.repeat(*analysis.protect_and_grow(disabled, []), disabled, []))
        return self.without_finds(lambda find: find.rule == rule_id)

    def without_finds(self, unwanted: Callable[[Candidate], bool]) -> Change:
        rules = self.analysis.pack.rules
        if any(rules[find.rule].remember for find in self._finds if unwanted(find)):
            finds = [find for find in self._finds if not unwanted(find)]
            return self._change(self.analysis.repeat(self.protection, finds, NO_RULES, []))
        return self._change([find for find in self._repeated if not unwanted(find)])

    def _change(self, repeated: list[Candidate], without: str = "") -> Change:
        contending = set(self.analysis.correct(self.analysis.choose(repeated, []), [], without))
        gone, come = self._contending - contending, contending - self._contending
        touched = {
            number
            for candidate in gone | come
            for number in range(bisect_right(self._ends, candidate.start), bisect_left(self._starts, candidate.end))
        }
        staying = [candidate for number in touched for candidate in self._clusters[number] if candidate not in gone]
        before = {span for number in touched for span in self._spans[number]}
        after = set(resolve(self.analysis.scan.text, staying + list(come)))
        return sorted(before - after), sorted(after - before)
