"""Merges reviewers' versions. What they agree on is gold; a conflict stays open unless a named strategy settles it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from deidrules.agreement.alignment import Versions, meaning
from deidrules.formats.offsets import without_overlaps
from deidrules.matching.resolution import resolve
from deidrules.model import Candidate, Span
from deidrules.reviewing.record import BY_HAND, Conflict, Mark, Record

ADJUDICATOR = "adjudication"  # stands for the reviewer of the gold


@dataclass(frozen=True)
class Strategy:
    """Those that are switched on are tried in this order."""

    majority: bool = False
    prefer: str | None = None
    union: bool = False

    def settle(self, text: str, conflict: Conflict) -> tuple[str, list[Span]]:
        versions = dict(conflict.versions)
        # A vote is on the whole stretch: span by span, three different extents of one name would leave it unmarked.
        ((leading, votes),) = Counter(map(meaning, versions.values())).most_common(1)
        if self.majority and votes > len(versions) / 2:
            return "majority", list(next(spans for spans in versions.values() if meaning(spans) == leading))
        if self.prefer in versions:
            return f"preferred {self.prefer}", list(versions[self.prefer])
        if self.union:
            marked = Counter(span[:3] for spans in versions.values() for span in spans)
            return "union", resolve(text, [Candidate(*span, BY_HAND, votes) for span, votes in marked.items()])
        return "", []


def merged(versions: Versions, strategy: Strategy, losses: Counter[str]) -> Record:
    """Finished, if no conflict is left open."""
    document, conflicts, spans, agreed = versions.document, [], list[Span](), []
    for stretch in versions.stretches():
        if len({meaning(some) for _, some in stretch.versions}) == 1:
            spans += stretch.versions[0][1]
            agreed += [list(span[:3]) for span in stretch.versions[0][1]]
            continue
        how, settled = strategy.settle(document.text, stretch)
        spans += settled
        apart = ((name, without_overlaps(replace(document, spans=some), losses)) for name, some in stretch.versions)
        conflicts.append(stretch._replace(versions=tuple((name, _ruled(some)) for name, some in apart), settled=how))
    marks = [Mark(*span[:4]) for span in _ruled(without_overlaps(replace(document, spans=tuple(spans)), losses))]
    record = Record(document.id, document.text, document.patient, document.date, spans=marks, conflicts=conflicts)
    return replace(record, reviewer=ADJUDICATOR, agreed=agreed, done=all(conflict.settled for conflict in conflicts))


def _ruled(spans: Sequence[Span]) -> tuple[Span, ...]:
    return tuple(Span(*span[:3], span.rule or BY_HAND) for span in spans)
