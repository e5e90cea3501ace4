"""Grows a find over its neighbours, and finds the next in a series such as "A, B and C"."""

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
        for seed in seeds:
            if not (self._pack.grow_rules[seed.label] and self._pack.rules[seed.rule].grow):
                grown.append(seed)
                continue
            series = [seed]
            for member in series:
                start, end, rules, siblings = self._growth(member.start, member.end, member.label, disabled)
                grown.append(
                    member._replace(start=start, end=end, grown_by=member.grown_by + rules) if rules else member
                )
                for left, right, rule in siblings:
                    if len(series) < _LONGEST_SERIES and all(left != other.start for other in series):
                        series.append(seed._replace(start=left, end=right, parts=(), grown_by=(rule,)))
        return grown

    def _growth(self, start: int, end: int, label: str, disabled: frozenset[str]) -> _Growth:
        rule_set = id(self._pack.grow_rules[label])
        usual = self._known.get((start, end, rule_set, frozenset()))
        if usual and disabled.isdisjoint(usual[2]) and disabled.isdisjoint(rule for _, _, rule in usual[3]):
            return usual
        key = (start, end, rule_set, disabled)
        if key not in self._known:
            rules = [rule for rule in self._pack.grow_rules[label] if rule.id not in disabled]
            self._known[key] = self._apply(rules, start, end)
        return self._known[key]

    def _apply(self, rules: list[GrowRule], start: int, end: int) -> _Growth:
        """Take one step with the first rule that fits, and start again, until none does."""
        used: list[str] = []
        while True:
            siblings: list[tuple[int, int, str]] = []
            for rule in self._clock.each(rules) if self._clock else rules:
                if used.count(rule.id) < rule.times and (wider := self._step(rule, start, end, siblings)):
                    start, end = wider
                    used.append(rule.id)
                    break
            else:
                return start, end, tuple(dict.fromkeys(used)), tuple(siblings)

    def _step(
        self, rule: GrowRule, start: int, end: int, siblings: list[tuple[int, int, str]]
    ) -> tuple[int, int] | None:
        scan = self._scan
        marks: Marks = []
        try:
            for pattern, edge in (rule.right, end), (rule.left, start):
                if not pattern or (reach := pattern.match(scan, edge, marks)) < 0:
                    continue
                others = [without_space(scan.text, left, right) for name, left, right in marks if name == SIBLING]
                marks = []
                if rule.context.objection(scan, start, end):
                    return None
                siblings += [(left, right, rule.id) for left, right in others if left < right]
                wider = without_space(scan.text, min(start, reach), max(end, reach))
                if not others and wider != (start, end):
                    return wider
        except TimeoutError:
            raise ran_away(rule) from None
        return None
