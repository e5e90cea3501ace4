"""Measures the time that each rule takes, for `tune`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from time import perf_counter
from typing import TypeVar

from deidrules.matching.rules import Pack, Rule
from deidrules.matching.scan import Attempt

RuleT = TypeVar("RuleT", bound=Rule)


class RuleClock:
    """Each method hands out rules one at a time, and charges a rule with the time until the next is asked for."""

    def __init__(self) -> None:
        self.seconds: defaultdict[str, float] = defaultdict(float)
        self.running = True

    def attempts(self, pack: Pack, attempts: Iterable[Attempt]) -> Iterator[Attempt]:
        rules = pack.match_rules
        for place, numbers in attempts:
            for number in numbers:
                started = perf_counter()
                yield place, (number,)
                self.seconds[rules[number].id] += perf_counter() - started

    def each(self, rules: Iterable[RuleT]) -> Iterable[RuleT]:
        return self._each(rules) if self.running else rules

    def _each(self, rules: Iterable[RuleT]) -> Iterator[RuleT]:
        for rule in rules:
            started = perf_counter()
            try:
                yield rule
            finally:
                self.seconds[rule.id] += perf_counter() - started
