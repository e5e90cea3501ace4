"""One document's way through the matcher: find, protect, grow, second pass, choose, correct, resolve."""

from collections.abc import Callable

from deidrules.labels import KEEP
from deidrules.matching.correcting import Corrections
from deidrules.matching.finding import find
from deidrules.matching.growing import Grower
from deidrules.matching.known_values import Sought
from deidrules.matching.protection import Protection
from deidrules.matching.resolution import resolve
from deidrules.matching.rules import Pack
from deidrules.matching.scan import Scan
from deidrules.matching.second_pass import SecondPass
from deidrules.matching.timing import RuleClock
from deidrules.model import VETOED, Candidate, Fate, Part, Placed, Span

# A policy or a scheme. It returns the candidates to hide, and adds the others to its last argument.
Chooser = Callable[[Scan, list[Candidate], list[Candidate]], list[Candidate]]
NO_RULES: frozenset[str] = frozenset()


class Analysis:
    """Scans once. The later stages take their input as arguments, so they can be replayed with rules disabled.

    Each stage adds the candidates that it removes to `rejected`. Only `spans` and `candidates` give original offsets.
    """

    def __init__(
        self,
        pack: Pack,
        text: str,
        choosers: tuple[Chooser, ...] = (),
        clock: RuleClock | None = None,
        known: Callable[[Scan], list[Sought]] | None = None,
        in_detail: bool = True,
        switched_on: frozenset[str] = NO_RULES,
    ) -> None:
        """Without detail, there are no vetoed candidates and no entries: only `spans` is whole."""
        self.pack, self.choosers = pack, choosers
        self.corrections: Corrections | None = None
        self._chosen: tuple[list[Candidate], list[Candidate]] | None = None  # with those removed on the way
        self.scan = Scan(text, pack.words, cites=in_detail)
        attempts = self.scan.triggered()
        self.found = find(pack, self.scan, clock.attempts(pack, attempts) if clock else attempts)
        if off := pack.optional_rules - switched_on:
            self.found = [candidate for candidate in self.found if candidate.rule not in off]
        for sought in known(self.scan) if known else ():
            self.found += sought.find_in(self.scan)
        self._grower, self._second_pass = Grower(pack, self.scan, clock), SecondPass(pack, self.scan, clock)

    def spans(self) -> list[Span]:
        return self.in_original(resolve(self.scan.text, self.contenders([]))) if self.found or self.corrections else []

    def candidates(self) -> list[Candidate]:
        """Every candidate with its fate."""
        fates = [c._replace(fate=Fate.PROTECTS) for c in self.found if c.label == KEEP and c.fate is Fate.KEPT]
        resolve(self.scan.text, self.contenders(fates), fates)
        distinct = self.in_original(list(dict.fromkeys(fates)))
        return sorted(distinct, key=lambda c: (c.start, -c.priority, -c.end, c.rule))

    def contenders(self, rejected: list[Candidate]) -> list[Candidate]:
        """The candidates that reach resolution."""
        if self._chosen is None:
            removed: list[Candidate] = []
            protection, finds = self.protect_and_grow(NO_RULES, removed)
            self._chosen = self.choose(self.repeat(protection, finds, NO_RULES, removed), removed), removed
        rejected += self._chosen[1]
        return self.correct(self._chosen[0], rejected)

    def protect_and_grow(
        self, disabled: frozenset[str], rejected: list[Candidate]
    ) -> tuple[Protection, list[Candidate]]:
        self.scan.refuel()
        live = _not_vetoed([c for c in self.found if c.rule not in disabled] if disabled else self.found, rejected)
        protection = Protection(self.pack, [candidate for candidate in live if candidate.label == KEEP])
        finds = protection.filter([candidate for candidate in live if candidate.label != KEEP], rejected)
        return protection, self._grower.grow(finds, disabled)

    def repeat(
        self, protection: Protection, finds: list[Candidate], disabled: frozenset[str], rejected: list[Candidate]
    ) -> list[Candidate]:
        finds, mentions = self._second_pass.run(finds, disabled)
        return finds + self._grower.grow(protection.filter(_not_vetoed(mentions, rejected), rejected), disabled)

    def choose(self, finds: list[Candidate], rejected: list[Candidate]) -> list[Candidate]:
        for chooser in self.choosers:
            finds = chooser(self.scan, finds, rejected)
        return finds

    def correct(self, chosen: list[Candidate], rejected: list[Candidate], without: str = "") -> list[Candidate]:
        return (
            self.corrections.without(without).applied(self.scan.text, chosen, rejected) if self.corrections else chosen
        )

    def in_original(self, items: list[Placed]) -> list[Placed]:
        if not self.scan.clean.shifted:
            return items
        back = self.scan.clean.original_span
        moved = []
        reach = 0
        for item in items:
            start, end = back(item.start, item.end)
            parts = tuple(Part(part.name, *back(part.start, part.end), part.value) for part in item.parts)
            if isinstance(item, Span):  # two spans may share a character that cleaning made into several
                start, reach = max(start, reach), end
            if start < end:
                moved.append(item._replace(start=start, end=end, parts=parts))
        return moved


def _not_vetoed(candidates: list[Candidate], rejected: list[Candidate]) -> list[Candidate]:
    rejected += [candidate for candidate in candidates if candidate.fate is VETOED]
    return [candidate for candidate in candidates if candidate.fate is not VETOED]
