"""What a pack knows about words. Every list, kind and feature of a word is one bit of an integer."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import ahocorasick
import regex

from deidrules.language import next_token
from deidrules.matching.inflections import Inflections
from deidrules.matching.word_table import WordTable
from deidrules.text.broken_words import line_end_hyphens, lost_letters
from deidrules.text.cleaning import CleanText
from deidrules.text.glued_words import GluedWords
from deidrules.text.misreadings import Misreadings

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
SOFT_MARKS = frozenset(".-'")  # may stand between the words of an entry, whether it has them or not

Answers = dict[regex.Pattern[str], bool]  # the `like` patterns that a word was tested with


class Condition(NamedTuple):
    """Gives `bit` to a word that has a bit of `needs` and one of `also_needs`, and none of `excludes`."""

    bit: int
    needs: int
    excludes: int
    also_needs: int = 0
    cases: int = 0  # none: any case
    lengths: range | None = None
    like: regex.Pattern[str] | None = None

    def fits(self, bits: int, written: str, asked: Answers) -> bool:
        """The tests that few conditions have."""
        _, _, _, also_needs, _, lengths, like = self
        if (lengths and len(written) not in lengths) or (also_needs and not bits & also_needs):
            return False
        return like is None or asked.setdefault(like, like.fullmatch(written) is not None)


class PhraseEntry(NamedTuple):
    length: int
    lists: int
    dotted: int  # the lists whose entry has a full stop


# A condition as a plain tuple, which unpacks faster: bit, needs, excludes, and itself if it has more to test.
_Test = tuple[int, int, int, Condition | None]


@dataclass
class Vocabulary:
    bits: dict[str, int]  # of each list and kind
    table: WordTable
    inflections: Inflections
    phrases: ahocorasick.Automaton | None  # " new york " to its place in phrase_entries
    phrase_entries: list[PhraseEntry]
    conditions: list[Condition]  # each after those that it cites
    gazetteers: dict[str, int]  # the lists that have entries of their own
    sources: dict[str, int]  # the gazetteers that each list or kind draws on
    misreadings: Misreadings | None
    mend_words: bool

    def cleaned(self, original: str) -> CleanText:
        """Tidied, and repaired where the pack's words show damage."""
        clean = CleanText(original)
        if self.misreadings:
            clean.edit(self.misreadings.edits(clean.text))
        if self.mend_words:
            clean.edit(lost_letters(clean.text, self.table.lists_of))
            clean.edit(line_end_hyphens(clean.text, self.table.lists_of))
            frequent = self.sources.get("often_glued", 0)
            clean.edit(GluedWords(self.table.lists_of, self.inflections.lists_of, frequent).edits(clean.text))
        return clean

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    def derive(self, bits: int, written: str, case: int | None, asked: Answers) -> int:
        """Add the derived lists and the kinds that a word is in: first with no case, then with one of CASE_BITS."""
        for bit, needs, excludes, more in self._tests[case]:
            if (
                bits & needs
                and not bits & excludes
                and (more is None or (not bits & bit and more.fits(bits, written, asked)))
            ):
                bits |= bit
        return bits

    @cached_property
    def _tests(self) -> dict[int | None, list[_Test]]:
        """For each case, the conditions that can hold in it; under None, those that no case bears on."""
        case_bound = _ANY_CASE
        for c in self.conditions:
            if c.cases or (c.needs | c.excludes | c.also_needs) & case_bound:
                case_bound |= c.bit
        tests: dict[int | None, list[_Test]] = {case: [] for case in (None, 0, *CASE_BITS.values())}
        for case, listed in tests.items():
            possible = ~case_bound
            for c in self.conditions:
                in_case = not c.cases or c.cases & (case or 0)
                if (case is None) != bool(c.bit & case_bound) and in_case and c.needs & possible:
                    possible |= c.bit
                    listed.append((c.bit, c.needs, c.excludes, c if c.also_needs or c.lengths or c.like else None))
        return tests
