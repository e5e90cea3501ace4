"""Points a reviewer to where the pre-annotation is most likely wrong: above all, to what it leaves visible."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from deidrules.labels import CATEGORY_OF, KEEP
from deidrules.matching.analysis import Analysis
from deidrules.matching.correcting import DROPPED
from deidrules.matching.resolution import resolve
from deidrules.model import Candidate, Fate, Span, paint
from deidrules.packs.schema import DEFAULT_PRIORITY
from deidrules.reviewing.record import Suspect
from deidrules.reviewing.signs import Signs
from deidrules.schemes import Scheme
from deidrules.yaml_files import read_yaml

_MOST_WORDS = 5  # in one suspect


@dataclass
class _Table:
    enough: int
    to_join: int
    always: list[str]
    unless: list[str]
    points: dict[str, int]
    reasons: dict[str, list[str]]

    @cached_property
    def _pairs(self) -> dict[str, list[tuple[str, int]]]:
        """By its first sign, each entry's last."""
        pairs: dict[str, list[tuple[str, int]]] = {}
        for entry, points in self.points.items():
            pairs.setdefault(entry.split(" + ")[0], []).append((entry.split(" + ")[-1], points))
        return pairs

    def score(self, signs: set[str]) -> int:
        total = sum(points for sign in signs for other, points in self._pairs.get(sign, ()) if other in signs)
        is_sure = signs.isdisjoint(self.unless) and any(signs.issuperset(one.split(" + ")) for one in self.always)
        return max(total, self.enough) if is_sure else total


@cache
def _table() -> _Table:
    return read_yaml(Path(__file__).with_name("points.yaml"), _Table)


def suspects_of(analysis: Analysis, spans: Sequence[Span], scheme: Scheme | None = None) -> list[Suspect]:
    """`spans` are those that the reviewer is shown, which need not be the pack's own."""
    clean, fates = analysis.scan.clean, list[Candidate]()
    found = resolve(clean.text, analysis.contenders(fates), fates)
    shown = [Span(*clean.clean_span(span.start, span.end), span.label) for span in spans]
    covered = paint(len(clean.text), shown)
    suspects = [
        Suspect(span.start, span.end, span.label, f"the rule {span.rule} finds it")
        for span in found
        if any(not covered[place] and clean.text[place].isalnum() for place in range(span.start, span.end))
    ]
    lost = resolve(clean.text, [c for c in fates if c.cause == DROPPED and covered.find(1, c.start, c.end) < 0])
    suspects += [Suspect(*span[:3], f"the rule {span.rule} finds it, but the model drops it") for span in lost]
    settled = [span[:2] for span in shown + found + lost] + [c[:2] for c in fates if c.fate is Fate.ALLOWED]
    rejected = [c for c in fates if c.fate in (Fate.VETOED, Fate.PROTECTED) and c.label != KEEP]
    for suspect in _words(clean.text, Signs(analysis, settled, rejected), analysis):
        suspects.append(suspect._replace(label=scheme.theirs(suspect.label)) if scheme and suspect.label else suspect)
    suspects += _rivals(found, {span[:3] for span in shown}, fates)
    return sorted(Suspect(*clean.original_span(one.start, one.end), one.label, one.reason) for one in suspects)


def _words(text: str, signs: Signs, analysis: Analysis) -> Iterator[Suspect]:
    table, words = _table(), list(signs)
    groups: list[list[tuple[int, int, set[str], int]]] = []
    for number, (start, end, own) in enumerate(words):
        every = set(own)
        if number and words[number - 1][1] == start - 1:
            every.update(f"previous: {sign}" for sign in words[number - 1][2])
        if number + 1 < len(words) and words[number + 1][0] == end + 1:
            every.update(f"next: {sign}" for sign in words[number + 1][2])
        if (score := table.score(every)) >= table.to_join:
            if not (groups and text[groups[-1][-1][1] : start] == " " and len(groups[-1]) < _MOST_WORDS):
                groups.append([])
            groups[-1].append((start, end, every, score))
    for group in groups:
        start, _, every, score = max(group, key=lambda word: word[3])
        if score < table.enough:
            continue
        reason, *label = next((told for sign, told in table.reasons.items() if sign in every), ["stands out here"])
        if candidate := signs.rejected.get(analysis.scan.token_at(start)):
            cause = f"{candidate.cause} protects it" if candidate.fate is Fate.PROTECTED else candidate.cause
            reason, label = f"the rule {candidate.rule} matched, but: {cause}", [candidate.label]
        yield Suspect(group[0][0], group[-1][1], "".join(label), reason)


def _rivals(found: list[Span], shown: set[tuple[int, int, str]], fates: list[Candidate]) -> Iterator[Suspect]:
    """Where a rule with a cue lost the very same text to a rule of another category, the label may be wrong."""
    winners = {span[:2]: span for span in found if span[:3] in shown}
    for loser in fates:
        if loser.fate is Fate.OUTRANKED and loser.priority >= DEFAULT_PRIORITY["find"] and loser[:2] in winners:
            winner = winners[loser[:2]]
            if CATEGORY_OF.get(winner.label, winner.label) != CATEGORY_OF.get(loser.label, loser.label):
                del winners[loser[:2]]
                yield Suspect(loser.start, loser.end, loser.label, f"the rule {loser.rule} lost to {winner.rule}")
