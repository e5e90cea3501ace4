"""Grows a find over its neighbours, and finds the next in a series such as "A, B and C"."""

from bisect import bisect_right

from deidrules.language.pattern import Marks
from deidrules.matching.finding import ran_away, without_space
from deidrules.matching.rules import SIBLING, GrowRule, Pack
from deidrules.matching.scan import Scan
from deidrules.matching.timing import RuleClock
from deidrules.model import Candidate

_LONGEST_SERIES = 12

# Where a seed ends up, the rules that took it there, and the siblings beside it with their rules.
_Growth = tuple[int, int, tuple[str, ...], tuple[tuple[int, int, str], ...]]


class Grower:
    """Keeps what it has worked out for a document, so that a replay with other candidates is cheap."""

    def __init__(self, pack: Pack, scan: Scan, clock: RuleClock | None) -> None:
        self._pack, self._scan, self._clock = pack, scan, clock
        self._known: dict[tuple[int, int, int, frozenset[str]], _Growth] = {}

    def grow(self, seeds: list[Candidate], disabled: frozenset[str]) -> list[Candidate]:
        grown: list[Candidate] = []
        grow_rules, rules, known = self._pack.grow_rules, self._pack.rules, self._known
        for seed in seeds:
            if not ((own := grow_rules[seed.label]) and rules[seed.rule].grow):
                grown.append(seed)
                continue
            series = [seed]
            for member in series:
                growth = None if disabled else known.get((member.start, member.end, id(own), disabled))
                start, end, used, siblings = growth or self._growth(member.start, member.end, own, disabled)
                grown.append(Candidate(start, end, *member[2:7], member.grown_by + used) if used else member)
                for left, right, rule in siblings:
                    if len(series) < _LONGEST_SERIES and all(left != other.start for other in series):
                        series.append(seed._replace(start=left, end=right, parts=(), grown_by=(rule,)))
        return grown

    def _growth(self, start: int, end: int, rules: list[GrowRule], disabled: frozenset[str]) -> _Growth:
        key = (start, end, id(rules), disabled)
        if disabled:
            usual = self._known.get((*key[:3], frozenset()))
            if usual and disabled.isdisjoint(usual[2]) and disabled.isdisjoint(rule for _, _, rule in usual[3]):
                return usual
            rules = [rule for rule in rules if rule.id not in disabled]
        if key not in self._known:
            self._known[key] = self._apply(rules, start, end)
        return self._known[key]

    def _apply(self, rules: list[GrowRule], start: int, end: int) -> _Growth:
        """Take one step with the first rule that fits, and start again, until none does."""
        scan = self._scan
        used: list[str] = []
        marks: Marks = []
        try:
            while True:
                siblings: list[tuple[int, int, str]] = []
                first, after = bisect_right(scan.ends, start), bisect_right(scan.ends, end)
                for rule in self._clock.each(rules) if self._clock else rules:
                    if used and used.count(rule.id) >= rule.times:
                        continue
                    wider = None
                    if rule.right and (reach := rule.right.match(scan, end, after, marks)) >= 0:
                        wider = self._step(rule, start, end, reach, marks, siblings)
                    if not wider and rule.left and (reach := rule.left.match(scan, start, first, marks)) >= 0:
                        wider = self._step(rule, start, end, reach, marks, siblings)
                    if wider:
                        start, end = wider
                        used.append(rule.id)
                        break
                else:
                    return start, end, tuple(dict.fromkeys(used)), tuple(siblings)
        except TimeoutError:
            raise ran_away(rule) from None

    def _step(
        self, rule: GrowRule, start: int, end: int, reach: int, marks: Marks, siblings: list[tuple[int, int, str]]
    ) -> tuple[int, int] | None:
        """What a match at one edge does: it widens the find, or adds siblings."""
        text = self._scan.text
        others = [without_space(text, left, right) for name, left, right in marks if name == SIBLING]
        marks.clear()
        if rule.context.objection(self._scan, start, end):
            return None
        siblings += [(left, right, rule.id) for left, right in others if left < right]
        wider = without_space(text, min(start, reach), max(end, reach))
        return None if others or wider == (start, end) else wider
