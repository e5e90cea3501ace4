"""Finds the mentions of given words in a text, for the second pass and for known values."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from deidrules.matching.finding import ran_away
from deidrules.matching.rules import MentionRule
from deidrules.matching.scan import Scan
from deidrules.model import KEPT, VETOED, Candidate, Part

LONGEST_TARGET = 80
_FEW = 300  # words that are quicker to compare than to index
_MOST_ALIKE = 60  # words with the same half that are compared, which keeps time linear
_JOINING_MARKS = frozenset(".-'/,&@_")

_Edge = tuple[str, int, str]


class Targets:
    """What a rule looks for, as folded letters and digits with nothing between them, and the label to give each.

    A target can stand in several tokens only where those before the last make one of the `beginnings`.
    """

    def __init__(self, rule: MentionRule, labels: dict[str, str], beginnings: Iterable[str] = ()) -> None:
        self.labels = {form + ending: label for ending in rule.endings for form, label in labels.items()} | labels
        self.beginnings = set(beginnings)
        self.firsts = self.beginnings.union(self.labels)


def all_beginnings(forms: Iterable[str]) -> set[str]:
    return {form[:length] for form in forms for length in range(1, len(form))}


def mentions(scan: Scan, rule: MentionRule, targets: Targets) -> Iterator[Candidate]:
    """Vetoed ones too."""
    for first in scan.places_of(targets.firsts):
        for last, label in _ends(scan, rule, first, targets):
            start, end = scan.starts[first], scan.ends[last]
            glued = scan.text[start - 1 : start].isalnum() or scan.text[end : end + 1].isalnum()
            if glued and (last > first or rule.form in ("whole", "initials") or len(scan.tokens[first]) < 4):
                continue
            if not rule.find or scan.has(scan.words[first], first, rule.find):
                yield candidate(scan, rule, start, end, label)


def candidate(
    scan: Scan, rule: MentionRule, start: int, end: int, label: str, parts: tuple[Part, ...] = ()
) -> Candidate:
    try:
        cause = rule.context.objection(scan, start, end)
    except TimeoutError:
        raise ran_away(rule) from None
    return Candidate(start, end, label, rule.id, rule.priority, parts, (), (), VETOED if cause else KEPT, cause)


def _ends(scan: Scan, rule: MentionRule, last: int, targets: Targets) -> Iterator[tuple[int, str]]:
    """The last token of each target that begins at this one."""
    spelt = scan.words[last].key
    while True:
        if spelt in targets.labels:
            yield last, targets.labels[spelt]
        if spelt not in targets.beginnings:
            return
        gap_start = scan.ends[last]
        last += 1
        if last < len(scan.tokens) and scan.tokens[last] in _JOINING_MARKS:
            last += 1
        if last >= len(scan.tokens) or scan.starts[last] - gap_start > 3:
            return
        if rule.form == "initials" and (len(scan.tokens[last]) > 1 or scan.text[gap_start] != "."):
            return
        spelt += scan.words[last].key


class NearWords:
    """Words, indexed so that those one edit from another are found without comparing them all."""

    def __init__(self, words: Iterable[str]) -> None:
        self._few = list(words)
        self._by_edges = defaultdict[_Edge, list[str]](list)
        for word in self._few if len(self._few) > _FEW else ():
            for edge in _edges(word, len(word)):
                self._by_edges[edge].append(word)

    def one_edit_from(self, word: str) -> list[str]:
        similar: Collection[str] = self._few
        if self._by_edges:
            edges = [edge for length in range(len(word) - 1, len(word) + 2) for edge in _edges(word, length)]
            similar = {other for edge in edges for other in self._by_edges.get(edge, [])[:_MOST_ALIKE]}
        near = process.extract(word, similar, scorer=OSA.distance, score_cutoff=1, limit=None)
        return sorted([other for other, edits, _ in near if edits and len(other) > 3])


def _edges(word: str, length: int) -> tuple[_Edge, _Edge]:
    """One edit of a word of this length leaves it either the letters before its middle or those after."""
    front = (length - 1) // 2
    return (word[:front], length, ""), ("", length, word[front + 1 - length :])
