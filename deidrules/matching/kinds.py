"""Works out a word's derived lists and kinds. Every list, kind and feature of a word is one bit of an integer."""

from functools import reduce
from operator import or_
from typing import NamedTuple

import regex

from deidrules.language import next_token

# Features that the matcher supplies. A pack's own bits start at FIRST_FREE_BIT.
TITLE, OPENING, UPPER, LOWER, UPPER_LINE, LOWER_LINE, ONE_WORD, IN_PHRASE, FIRST_FREE_BIT = (
    next_token.FIRST_FREE_BIT << place for place in range(9)
)
CASE_BITS = {
    "title": TITLE,
    "opening": OPENING,
    "upper": UPPER,
    "lower": LOWER,
    "upper_line": UPPER_LINE,
    "lower_line": LOWER_LINE,
}
_ANY_CASE = sum(CASE_BITS.values())
_SPECIAL_CASE = {TITLE: OPENING, UPPER: UPPER_LINE, LOWER: LOWER_LINE, 0: 0}
_MOST_REMEMBERED = 50_000

_Answers = dict[regex.Pattern[str], bool]  # the `like` patterns that a word was tested with


class Condition(NamedTuple):
    """Gives `bit` to a word that has a bit of `needs` and one of `also_needs`, and none of `excludes`."""

    bit: int
    needs: int
    excludes: int
    also_needs: int = 0
    cases: int = 0  # none: any case
    lengths: range | None = None
    like: regex.Pattern[str] | None = None

    def fits(self, bits: int, written: str, asked: _Answers) -> bool:
        """The tests that few conditions have."""
        _, _, _, also_needs, _, lengths, like = self
        if (lengths and len(written) not in lengths) or (also_needs and not bits & also_needs):
            return False
        if like and like not in asked:
            asked[like] = like.fullmatch(written) is not None
        return like is None or asked[like]


# A condition as a plain tuple, which unpacks faster: bit, needs, excludes, and itself if it has more to test.
_Test = tuple[int, int, int, Condition | None]


class Kinds:
    """Words that no condition tells apart share one answer, and the answers are cached with the pack."""

    def __init__(self, conditions: list[Condition]) -> None:
        """Each condition comes after those that it cites."""
        self._tests = _tests_by_case(conditions)
        self._cited = reduce(or_, (c.needs | c.excludes | c.also_needs for c in conditions), 0)
        bounds = [bound for c in conditions if c.lengths for bound in (c.lengths.start, c.lengths.stop)]
        self._longest = max((bound for bound in bounds if bound < 1000), default=0)
        self._known: dict[tuple[int, int], list[tuple[_Answers, int, int]]] = {}

    def of(self, written: str, lists: int, case: int) -> tuple[int, int]:
        """All the bits of a word: as its letter case usually reads, and as it reads in a special place."""
        key = (lists & self._cited | case, min(len(written), self._longest))
        asked: _Answers = {}
        for earlier, usual, special in self._known.get(key, ()):
            for pattern, answer in earlier.items():
                if pattern not in asked:
                    asked[pattern] = pattern.fullmatch(written) is not None
                if asked[pattern] != answer:
                    break
            else:
                return usual | lists, special | lists
        known = self._derive(lists & self._cited, written, None, asked)
        usual, special = (self._derive(known | one, written, one, asked) for one in (case, _SPECIAL_CASE[case]))
        if len(self._known) < _MOST_REMEMBERED:
            self._known.setdefault(key, []).append((asked, usual, special))
        return usual | lists, special | lists

    def _derive(self, bits: int, written: str, case: int | None, asked: _Answers) -> int:
        for bit, needs, excludes, more in self._tests[case]:
            fits = bits & needs and not bits & excludes
            if fits and (more is None or (not bits & bit and more.fits(bits, written, asked))):
                bits |= bit
        return bits


def _tests_by_case(conditions: list[Condition]) -> dict[int | None, list[_Test]]:
    """For each case, the conditions that can hold in it; under None, those that no case bears on."""
    case_bound = _ANY_CASE
    for c in conditions:
        if c.cases or (c.needs | c.excludes | c.also_needs) & case_bound:
            case_bound |= c.bit
    tests: dict[int | None, list[_Test]] = {case: [] for case in (None, 0, *CASE_BITS.values())}
    for case, listed in tests.items():
        possible = ~case_bound
        for c in conditions:
            in_case = not c.cases or c.cases & (case or 0)
            if (case is None) != bool(c.bit & case_bound) and in_case and c.needs & possible:
                possible |= c.bit
                listed.append((c.bit, c.needs, c.excludes, c if c.also_needs or c.lengths or c.like else None))
    return tests
