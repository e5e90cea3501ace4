"""What a pack knows about words. Every list, kind and feature of a word is one bit of an integer."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import or_
from typing import Any, NamedTuple

import ahocorasick
import regex

from deidrules.language import next_token

# Features that the matcher supplies. A pack's own bits start at FIRST_FREE_BIT.
TITLE, OPENING, UPPER, LOWER, UPPER_LINE, LOWER_LINE, LETTERS, ONE_WORD, IN_PHRASE, FIRST_FREE_BIT = (
    next_token.FIRST_FREE_BIT << place for place in range(10)
)
CASE_BITS = {
    "title": TITLE,
    "opening": OPENING,
    "upper": UPPER,
    "lower": LOWER,
    "upper_line": UPPER_LINE,
    "lower_line": LOWER_LINE,
}
SOFT_MARKS = frozenset(".-'")  # may stand between the words of an entry, whether it has them or not
BUCKET_PREFIX = 3
_LONGEST_COMPOUND = 60


class Condition(NamedTuple):
    """Gives `bit` to a word that has a bit of `needs` and of each of `also_needs`, and none of `excludes`."""

    bit: int
    needs: int
    excludes: int
    also_needs: tuple[int, ...] = ()


class Inflection(NamedTuple):
    """Gives `bit` to an entry of `entries` with an ending or, with `compounds`, with other words before it."""

    bit: int
    entries: int
    endings: tuple[str, ...]
    compounds: bool
    starts: int  # the lists that supply the leading words; 0 takes any letters
    joints: tuple[str, ...]
    shortest_part: int


class PhraseEntry(NamedTuple):
    length: int
    lists: int
    dotted: int  # the lists whose entry has a full stop


class _Buckets(dict[str, dict[str, int]]):
    """Words by their first letters. A bucket is unpacked when first needed, which keeps start-up short."""

    def __init__(self, packed: dict[str, tuple[str, Sequence[int]]], masks: list[int]) -> None:
        self._packed, self._masks = packed, masks

    def __missing__(self, prefix: str) -> dict[str, int]:
        if prefix not in self._packed:
            return {}
        words, numbers = self._packed[prefix]
        self[prefix] = bucket = dict(zip(words.split(" "), map(self._masks.__getitem__, numbers), strict=True))
        return bucket


@dataclass
class Vocabulary:
    bits: dict[str, int] = field(default_factory=dict)
    packed_words: dict[str, tuple[str, Sequence[int]]] = field(default_factory=dict)
    masks: list[int] = field(default_factory=list)
    phrases: ahocorasick.Automaton | None = None  # " new york " to its place in phrase_entries
    phrase_entries: list[PhraseEntry] = field(default_factory=list)
    inflections: list[Inflection] = field(default_factory=list)
    likenesses: list[tuple[int, regex.Pattern[str]]] = field(default_factory=list)
    lengths: list[tuple[int, range]] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)  # each after what it cites
    gazetteers: dict[str, int] = field(default_factory=dict)  # the lists that have entries of their own
    sources: dict[str, int] = field(default_factory=dict)  # the gazetteers that each list or kind draws on

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    @cached_property
    def _buckets(self) -> _Buckets:
        return _Buckets(self.packed_words, self.masks)

    @cached_property
    def _derived(self) -> dict[int, int]:
        return {}

    @cached_property
    def _length_bits(self) -> list[int]:
        longest = max(
            (bound for _, span in self.lengths for bound in (span.start, span.stop) if bound < 1000), default=0
        )
        return [sum(bit for bit, span in self.lengths if length in span) for length in range(longest + 1)]

    def lists_of(self, folded: str) -> int:
        return self._buckets[folded[:BUCKET_PREFIX]].get(folded, 0)

    def spelling_features(self, written: str) -> int:
        features = self._length_bits[min(len(written), len(self._length_bits) - 1)]
        for bit, pattern in self.likenesses:
            if pattern.fullmatch(written):
                features |= bit
        return features

    def inflected_lists(self, folded: str) -> int:
        """The lists that hold a word only as an inflection or a compound."""
        if len(folded) > _LONGEST_COMPOUND:
            return 0
        found = 0
        for cut in range(max(3, len(folded) - self._longest_ending), len(folded) + 1):
            if not (rules := self._inflections_by_ending.get(folded[cut:])):
                continue
            stem, buckets = folded[:cut], self._buckets
            whole = self.lists_of(stem)
            tails = [
                (start, lists)
                for start in range(2, cut - 2)
                if (lists := buckets[stem[start : start + BUCKET_PREFIX]].get(stem[start:]))
            ]
            in_tails = reduce(or_, (lists for _, lists in tails), 0)
            for rule in rules:
                if whole & rule.entries or (
                    rule.compounds and in_tails & rule.entries and self._is_compound(stem, rule, tails)
                ):
                    found |= rule.bit
        return found

    @cached_property
    def _inflections_by_ending(self) -> dict[str, list[Inflection]]:
        endings = {ending for rule in self.inflections for ending in rule.endings}
        return {ending: [rule for rule in self.inflections if ending in rule.endings] for ending in endings}

    @cached_property
    def _longest_ending(self) -> int:
        return max(map(len, self._inflections_by_ending), default=0)

    def _is_compound(self, stem: str, rule: Inflection, tails: list[tuple[int, int]]) -> bool:
        return any(
            lists & rule.entries and len(stem) - start >= rule.shortest_part and self._leads(stem[:start], rule, 3)
            for start, lists in tails
        )

    def _leads(self, front: str, rule: Inflection, most_parts: int) -> bool:
        """Whether `front` is up to `most_parts` words that may open a compound."""
        if not rule.starts:
            return True
        shortest = rule.shortest_part
        for stem in (front.removesuffix(joint) for joint in rule.joints if front.endswith(joint)):
            if len(stem) >= shortest and self.lists_of(stem) & rule.starts:
                return True
            for cut in range(shortest, len(stem) - shortest + 1) if most_parts > 1 else ():
                if self.lists_of(stem[cut:]) & rule.starts and self._leads(stem[:cut], rule, most_parts - 1):
                    return True
        return False

    @cached_property
    def _plain_conditions(self) -> list[tuple[int, int, int, tuple[int, ...]]]:
        """Plain tuples unpack faster than named ones."""
        return [(bit, needs, excludes, others) for bit, needs, excludes, others in self.conditions]

    def derive(self, features: int) -> int:
        """Add the bits of the derived lists and the kinds that these features satisfy."""
        if (bits := self._derived.get(features)) is None:
            bits = features
            for bit, needs, excludes, also_needs in self._plain_conditions:
                if bits & needs and not bits & excludes:
                    for others in also_needs:
                        if not bits & others:
                            break
                    else:
                        bits |= bit
            self._derived[features] = bits
        return bits
