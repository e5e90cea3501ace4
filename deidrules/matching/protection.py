"""Keep rules: each removes the candidates of lower priority that lie wholly inside its match."""

from bisect import bisect_right

from deidrules.matching.rules import Pack
from deidrules.model import Candidate, Fate


class Protection:
    def __init__(self, pack: Pack, keeps: list[Candidate]) -> None:
        self._rules = pack.rules
        self._keeps = sorted(keeps)
        self._starts = [keep.start for keep in self._keeps]
        self._longest = max((keep.end - keep.start for keep in keeps), default=0)

    def filter(self, candidates: list[Candidate], rejected: list[Candidate]) -> list[Candidate]:
        """The candidates that no keep covers. The others go to `rejected`."""
        if not self._keeps:
            return candidates
        exposed = []
        for candidate in candidates:
            if protector := self._protector(candidate):
                rejected.append(candidate._replace(fate=Fate.PROTECTED, cause=protector))
            else:
                exposed.append(candidate)
        return exposed

    def _protector(self, candidate: Candidate) -> str:
        index = bisect_right(self._starts, candidate.start)
        while (index := index - 1) >= 0 and self._starts[index] + self._longest >= candidate.end:
            keep = self._keeps[index]
            if keep.end >= candidate.end and keep.priority > candidate.priority:
                labels = self._rules[keep.rule].labels
                if not labels or candidate.label in labels:
                    return keep.rule
        return ""
