"""What a pack knows about words."""

from dataclasses import dataclass
from typing import NamedTuple

import ahocorasick

from deidrules.matching.inflections import Inflections
from deidrules.matching.kinds import Kinds
from deidrules.matching.word_table import WordTable
from deidrules.text.broken_words import line_end_hyphens, lost_letters
from deidrules.text.cleaning import CleanText
from deidrules.text.glued_words import GluedWords
from deidrules.text.misreadings import Misreadings

SOFT_MARKS = frozenset(".-'")  # may stand between the words of an entry, whether it has them or not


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
