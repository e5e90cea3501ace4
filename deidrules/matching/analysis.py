"""One document's way through the matcher: find, protect, grow, second pass, choose, resolve."""

from collections.abc import Callable
from typing import TypeVar

from deidrules.labels import KEEP
from deidrules.matching.finding import find
from deidrules.matching.growing import Grower
from deidrules.matching.protection import Protection
from deidrules.matching.resolution import resolve
from deidrules.matching.rules import Pack
from deidrules.matching.scan import Scan
from deidrules.matching.second_pass import SecondPass
from deidrules.model import Candidate, Fate, Span

# A policy or scheme: given the cleaned text and the candidates, it returns those to hide and rejects the others.
Chooser = Callable[[str, list[Candidate], list[Candidate]], list[Candidate]]
_Placed = TypeVar("_Placed", Span, Candidate)


class Analysis:
    """Scans once. Everything after the first pass can be replayed with rules disabled or other candidates."""

    def __init__(self, pack: Pack, text: str, choosers: tuple[Chooser, ...] = ()) -> None:
        self.pack, self.choosers = pack, choosers
        self.scan = Scan(text, pack.words)
        self.found = find(pack, self.scan)
        self._grower, self._second_pass = Grower(pack, self.scan), SecondPass(pack, self.scan)

    def spans(self, disabled: frozenset[str] = frozenset()) -> list[Span]:
        """In the offsets of the original text."""
        return self.in_original(resolve(self.scan.text, self.contenders(self.found, disabled, [])))

    def candidates(self) -> list[Candidate]:
        """Every candidate with its fate, in the offsets of the original text."""
        fates: list[Candidate] = []
        resolve(self.scan.text, self.contenders(self.found, frozenset(), fates), fates)
        return sorted(
            self.in_original(list(dict.fromkeys(fates))), key=lambda c: (c.start, -c.priority, -c.end, c.rule)
        )

    def contenders(
        self, found: list[Candidate], disabled: frozenset[str], rejected: list[Candidate]
    ) -> list[Candidate]:
        """The candidates that reach resolution. The others go to `rejected`."""
        self.scan.refuel()
        live = _not_vetoed([c for c in found if c.rule not in disabled] if disabled else found, rejected)
        keeps = [candidate for candidate in live if candidate.label == KEEP]
        rejected += [keep._replace(fate=Fate.PROTECTS) for keep in keeps]
        protection = Protection(self.pack, keeps)
        finds = protection.filter([candidate for candidate in live if candidate.label != KEEP], rejected)
        finds, mentions = self._second_pass.run(self._grower.grow(finds, disabled), disabled)
        finds = finds + self._grower.grow(protection.filter(_not_vetoed(mentions, rejected), rejected), disabled)
        for choose in self.choosers:
            finds = choose(self.scan.text, finds, rejected)
        return finds

    def in_original(self, items: list[_Placed]) -> list[_Placed]:
        if not self.scan.clean.shifted:
            return items
        moved = []
        reach = 0
        for item in items:
            start, end = self.scan.clean.original_span(item.start, item.end)
            parts = tuple(p._replace(start=s, end=e) for p in item.parts for s, e in [self._back(p.start, p.end)])
            if isinstance(item, Span):  # two spans may share a character that cleaning made into several
                start, reach = max(start, reach), end
            if start < end:
                moved.append(item._replace(start=start, end=end, parts=parts))
        return moved

    def _back(self, start: int, end: int) -> tuple[int, int]:
        return self.scan.clean.original_span(start, end)


def _not_vetoed(candidates: list[Candidate], rejected: list[Candidate]) -> list[Candidate]:
    rejected += [candidate for candidate in candidates if candidate.fate is Fate.VETOED]
    return [candidate for candidate in candidates if candidate.fate is not Fate.VETOED]
