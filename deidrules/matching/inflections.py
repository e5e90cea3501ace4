"""Recognises the inflections and compounds of a list's entries, which no list could hold in full."""

from collections.abc import Iterable, Mapping
from functools import reduce
from operator import or_
from typing import NamedTuple

from deidrules.matching.word_table import WordTable

_LONGEST_WORD = 60
_MOST_LEADING_WORDS = 3
_TAIL = 4


class Inflection(NamedTuple):
    """Gives `bit` to an entry of `entries` with an ending or, with `compounds`, with other words before it."""

    bit: int
    entries: int
    endings: tuple[str, ...]
    compounds: bool
    starts: int  # the lists that supply the leading words; 0 takes any letters
    joints: tuple[str, ...]
    shortest_part: int


class Inflections:
    def __init__(self, rules: Iterable[Inflection], words: Mapping[str, int], table: WordTable) -> None:
        self._table = table
        self._by_ending: dict[str, list[Inflection]] = {}
        for rule in rules:
            for ending in set(rule.endings):
                self._by_ending.setdefault(ending, []).append(rule)
        self._longest_ending = max(map(len, self._by_ending), default=0)
        # For its last letters, the lengths that the last word of a compound can have, so that few cuts are tried.
        heads = reduce(or_, (rule.entries for some in self._by_ending.values() for rule in some if rule.compounds), 0)
        self._head_lengths: dict[str, int] = {}
        for word in (word for word, lists in words.items() if lists & heads) if heads else ():
            self._head_lengths[word[-_TAIL:]] = self._head_lengths.get(word[-_TAIL:], 0) | 1 << len(word)

    def lists_of(self, folded: str) -> int:
        if len(folded) > _LONGEST_WORD:
            return 0
        found, lists_of = 0, self._table.lists_of
        for cut in range(max(3, len(folded) - self._longest_ending), len(folded) + 1):
            if not (rules := self._by_ending.get(folded[cut:])):
                continue
            stem = folded[:cut]
            for rule in rules if (whole := lists_of(stem)) else ():
                if whole & rule.entries:
                    found |= rule.bit
            lengths = self._head_lengths.get(stem[-_TAIL:], 0) | self._head_lengths.get(stem[-3:], 0)
            for length in range(3, cut - 1) if lengths else ():
                if lengths >> length & 1 and (lists := lists_of(stem[-length:])):
                    found |= self._compounds(stem[:-length], length, lists, rules, found)
        return found

    def _compounds(self, front: str, length: int, lists: int, rules: list[Inflection], found: int) -> int:
        """For a last word of this length, in these lists."""
        for rule in rules:
            fits = rule.compounds and lists & rule.entries and not found & rule.bit and length >= rule.shortest_part
            if fits and (not rule.starts or self._leads(front, rule, _MOST_LEADING_WORDS)):
                found |= rule.bit
        return found

    def _leads(self, front: str, rule: Inflection, most_words: int) -> bool:
        """Whether `front` is up to `most_words` words that may open a compound."""
        shortest, lists_of = rule.shortest_part, self._table.lists_of
        for stem in [front.removesuffix(joint) for joint in rule.joints if front.endswith(joint)]:
            if len(stem) >= shortest and lists_of(stem) & rule.starts:
                return True
            for cut in range(shortest, len(stem) - shortest + 1) if most_words > 1 else ():
                if lists_of(stem[cut:]) & rule.starts and self._leads(stem[:cut], rule, most_words - 1):
                    return True
        return False
