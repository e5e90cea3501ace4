"""Brings the finds of a model, or of another system, in among the candidates of the rules."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from deidrules.matching.adding import beside, with_added
from deidrules.matching.resolution import clusters, resolve
from deidrules.matching.rules import MODEL
from deidrules.model import Candidate, Fate, Span, paint

PRIORITY = 200
DROPPED = "the model drops it"


@dataclass(frozen=True)
class Corrections:
    """Offsets index the cleaned text. `replacing` spans may shrink the rules' finds; `adding` ones uncover nothing."""

    replacing: Sequence[Span] = ()
    dropped: Sequence[Span] = ()
    adding: Sequence[Span] = ()
    never_changed: frozenset[str] = frozenset()  # the rules whose finds stay hidden in any case
    relabels: bool = True

    def rules(self) -> set[str]:
        return {span.rule for span in (*self.replacing, *self.adding)} | ({MODEL} if self.dropped else set())

    def without(self, rule: str) -> "Corrections":
        replacing, adding = ([span for span in some if span.rule != rule] for some in (self.replacing, self.adding))
        return Corrections(replacing, () if rule == MODEL else self.dropped, adding, self.never_changed, self.relabels)

    def applied(self, text: str, candidates: list[Candidate], rejected: list[Candidate]) -> list[Candidate]:
        """The candidates to resolve. Where both agree, the rule keeps the credit, and its parts."""
        own = resolve(text, candidates)
        wanted = self._corrected(text, own)
        gone, covered = set(own) - set(wanted), paint(len(text), wanted)
        ends = [span.end for span in wanted]
        kept: list[Candidate] = []
        come = set(wanted) - set(own)
        changed = paint(len(text), gone | come)
        for cluster in clusters(candidates):
            if changed.find(1, cluster[0].start, max(candidate.end for candidate in cluster)) < 0:
                kept += cluster
                continue
            come.update(set(resolve(text, cluster)) - gone)
            for loser in cluster:
                is_dropped = covered.find(1, loser.start, loser.end) < 0
                if is_dropped or Span(*loser[:4], loser.parts) not in come:
                    fate = Fate.VETOED if is_dropped else Fate.OUTRANKED
                    why = DROPPED if is_dropped else wanted[bisect_right(ends, loser.start)].rule
                    rejected.append(loser._replace(fate=fate, cause=why))
        by_place = {span[:3]: span.rule for span in own if span not in gone}
        for span in (span for span in (*self.replacing, *self.adding) if span[:3] in by_place):
            rejected.append(Candidate(*span[:4], PRIORITY, fate=Fate.OUTRANKED, cause=by_place[span[:3]]))
        return kept + [Candidate(*span[:4], PRIORITY, span.parts) for span in sorted(come)]

    def _corrected(self, text: str, own: list[Span]) -> list[Span]:
        spans = own
        if self.replacing or self.dropped:
            taken = paint(len(text), self.replacing)
            dropped, same = {span[:2] for span in self.dropped}, {span[:3]: span for span in own}
            untouched = [span for span in own if span[:2] not in dropped and taken.find(1, span.start, span.end) < 0]
            spans = untouched + [same.get(span[:3], span) for span in self.replacing]
            spans = with_added(text, spans, (span for span in own if span.rule in self.never_changed))
        if not self.adding:
            return spans
        if self.relabels:
            return with_added(text, spans, self.adding)
        return sorted([*spans, *beside(text, spans, with_added(text, [], self.adding))])
