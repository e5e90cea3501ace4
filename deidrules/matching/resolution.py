"""Turns overlapping candidates into spans. The loser of an overlap keeps its uncovered characters."""

from collections.abc import Iterator

from deidrules.model import Candidate, Fate, Span


def _rank(candidate: Candidate) -> tuple[int, int, int, str, str, int]:
    start, end = candidate.start, candidate.end
    return -candidate.priority, start - end, start, candidate.rule, candidate.label, -len(candidate.parts)


def clusters(candidates: list[Candidate]) -> Iterator[list[Candidate]]:
    """Groups that overlap among themselves and with no other, in the order of the text."""
    cluster: list[Candidate] = []
    reach = 0
    for candidate in sorted(candidates, key=lambda candidate: candidate.start):
        if cluster and candidate.start >= reach:
            yield cluster
            cluster = []
        cluster.append(candidate)
        reach = max(reach, candidate.end)
    if cluster:
        yield cluster


def resolve(text: str, candidates: list[Candidate], fates: list[Candidate] | None = None) -> list[Span]:
    """Spans in order, none overlapping. Each candidate is added to `fates` with what became of it."""
    spans: list[Span] = []
    for cluster in clusters(candidates):
        best = cluster[0] if len(cluster) == 1 else min(cluster, key=_rank)
        if fates is None and all(best.start <= other.start and other.end <= best.end for other in cluster):
            spans.append(Span(best.start, best.end, best.label, best.rule, best.parts))
        else:
            spans += _share_out(text, sorted(cluster, key=_rank), [] if fates is None else fates)
    return spans


def _share_out(text: str, ranked: list[Candidate], fates: list[Candidate]) -> Iterator[Span]:
    offset = min(candidate.start for candidate in ranked)
    owners = [-1] * (max(candidate.end for candidate in ranked) - offset)  # for each character, an index to `ranked`
    for number, candidate in enumerate(ranked):
        left, right = candidate.start - offset, candidate.end - offset
        rivals = sorted(set(owners[left:right]) - {-1})
        if not rivals:
            owners[left:right] = [number] * (right - left)
            fates.append(candidate)
            continue
        hides_more = False
        for start, end in _runs(owners, left, right, -1):
            beside = [owners[place] for place in (start - 1, end) if left <= place < right]
            # What is left joins a winner of the same label, so that one name stays one span.
            heir = min((owner for owner in beside if ranked[owner].label == candidate.label), default=number)
            if any(map(str.isalnum, text[offset + start : offset + end])) or heir != number:
                owners[start:end] = [heir] * (end - start)
                hides_more = True
        fate = Fate.TRIMMED if hides_more else Fate.OUTRANKED
        fates.append(candidate._replace(fate=fate, cause=ranked[rivals[0]].rule))
    place = 0
    while place < len(owners):
        start, owner = place, owners[place]
        while place < len(owners) and owners[place] == owner:
            place += 1
        if owner >= 0 and (span := _span(text, ranked[owner], offset + start, offset + place)):
            yield span


def _runs(owners: list[int], left: int, right: int, owner: int) -> Iterator[tuple[int, int]]:
    while left < right:
        start = left
        while left < right and owners[left] == owner:
            left += 1
        if left > start:
            yield start, left
        left += 1


def _span(text: str, winner: Candidate, start: int, end: int) -> Span | None:
    """An edge that was cut sheds its spaces and punctuation."""
    while winner.start < start < end and not text[start].isalnum():
        start += 1
    while start < end < winner.end and not text[end - 1].isalnum():
        end -= 1
    while start < end and text[start].isspace():
        start += 1
    while start < end and text[end - 1].isspace():
        end -= 1
    parts = tuple(part for part in winner.parts if start <= part.start and part.end <= end)
    return Span(start, end, winner.label, winner.rule, parts) if start < end else None


def whole_winners(_: object, candidates: list[Candidate], rejected: list[Candidate]) -> list[Candidate]:
    """A chooser for time expressions, of which a remainder would mean nothing: the loser of an overlap goes."""
    winners: list[Candidate] = []
    for cluster in clusters(candidates):
        taken: dict[int, str] = {}
        for candidate in sorted(cluster, key=_rank):
            places = range(candidate.start, candidate.end)
            if rival := next(filter(None, map(taken.get, places)), None):
                rejected.append(candidate._replace(fate=Fate.OUTRANKED, cause=rival))
            else:
                winners.append(candidate)
                taken.update(dict.fromkeys(places, candidate.rule))
    return winners
