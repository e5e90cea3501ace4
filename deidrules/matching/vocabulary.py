"""What a pack knows about words."""

from dataclasses import dataclass
from typing import NamedTuple

import ahocorasick

from deidrules.matching.inflections import Inflections
from deidrules.matching.kinds import LOWER, ONE_WORD, TITLE, UPPER, Kinds
from deidrules.matching.word_table import WordTable
from deidrules.text.broken_words import as_meant, line_end_hyphens, lost_letters, spaced_out
from deidrules.text.cleaning import CleanText
from deidrules.text.glued_words import GluedWords
from deidrules.text.misreadings import Misreadings
from deidrules.text.tokens import is_letters

_LONGEST_JUDGED = 1_000  # characters of a token that kinds see
SOFT_MARKS = frozenset(".-'")  # may stand between the words of an entry, whether it has them or not

Meaning = tuple[int, int, int, int]  # a word's own lists, its case, and all its bits in a usual and a special place


class PhraseEntry(NamedTuple):
    length: int
    lists: int
    dotted: int  # the lists whose entry has a full stop


@dataclass
class Vocabulary:
    bits: dict[str, int]  # of each list and kind
    table: WordTable
    inflections: Inflections
    phrases: ahocorasick.Automaton | None  # " new york " to its place in phrase_entries
    phrase_entries: list[PhraseEntry]
    kinds: Kinds
    gazetteers: dict[str, int]  # the lists that have entries of their own
    sources: dict[str, int]  # the gazetteers that each list or kind draws on
    misreadings: Misreadings | None
    mend_words: bool
    dropped_letters: dict[str, str]

    def look_up(self, token: str, folded: str) -> tuple[str, Meaning]:
        """The folded word that a token stands for, and what is known of it."""
        lists, token = self.table.lists_of(folded), token[:_LONGEST_JUDGED]
        if not is_letters(token):
            return folded, (lists, 0, *self.kinds.of(token, lists, 0))
        # A script with no capitals counts as capitalised, so that its names are found.
        case = UPPER if token[:2].isupper() else LOWER if token[0].islower() else TITLE
        inflected = self.inflections.lists_of(folded)
        if self.mend_words and not (lists or inflected):
            folded = self.dropped_letters.get(folded) or as_meant(
                folded, case != LOWER, self.table.lists_of, self.sources.get("never_mistyped", 0)
            )
            if lists := self.table.lists_of(folded):
                inflected = self.inflections.lists_of(folded)
        return folded, (lists, case, *self.kinds.of(token, lists | inflected | ONE_WORD, case))

    def cleaned(self, original: str) -> CleanText:
        """Tidied, and repaired where the pack's words show damage."""
        clean = CleanText(original)
        if self.misreadings:
            clean.edit(self.misreadings.edits(clean.text))
        if self.mend_words:
            clean.edit(spaced_out(clean.text, self.table.lists_of))
            clean.edit(lost_letters(clean.text, self.table.lists_of))
            clean.edit(line_end_hyphens(clean.text, self.table.lists_of))
            frequent = self.sources.get("often_glued", 0)
            clean.edit(GluedWords(self.table.lists_of, self.inflections.lists_of, frequent).edits(clean.text))
        return clean
