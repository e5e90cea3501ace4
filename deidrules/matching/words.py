"""Works out, once for each distinct token, its lists, its kinds and the rules that it can trigger."""

from collections.abc import Iterable

from deidrules.language.next_token import shape_bit, spelling_bit
from deidrules.language.triggers import ANY_TOKEN, Key, token_keys
from deidrules.matching.kinds import IN_PHRASE
from deidrules.matching.trigger_table import GapMasks, RuleNumbers, TriggerTable
from deidrules.matching.vocabulary import SOFT_MARKS, Meaning, Vocabulary
from deidrules.text.tokens import fold

_MOST_REMEMBERED = 100_000
_LONGEST_REMEMBERED = 100

# A word without its spelling: its meaning, the bit of its shape, and the triggers that allow it in each place.
Sort = tuple[int, int, int, int, int, int, int, int]


class Word:
    """A token or a phrase. Its letter case means one thing as a rule (`usual`) and another in a `special`
    place: at the opening of a sentence, or in a line written all in capitals or all in lower case."""

    __slots__ = (
        "case",
        "first",
        "key",
        "lists",
        "phrase_piece",
        "possible",
        "second",
        "special",
        "third",
        "token_bits",
        "usual",
    )

    phrase_piece: str  # what it adds to the text in which phrases are sought

    def __init__(self, key: str, sort: Sort, spelling: int = 0) -> None:
        self.key = key
        self.lists, self.case, self.usual, self.special, shape, self.first, self.second, self.third = sort
        self.token_bits = shape | spelling
        self.possible = self.usual | self.special | self.token_bits


class Words(dict[str, Word]):
    """`everyday` was worked out with the pack, so that a run starts at speed."""

    def __init__(self, vocabulary: Vocabulary, triggers: TriggerTable, everyday: dict[str, Sort]) -> None:
        self.vocabulary, self._triggers, self._everyday = vocabulary, triggers, everyday
        self.gap_masks, self.rule_numbers = GapMasks(triggers), RuleNumbers(triggers)
        self.phrases: dict[tuple[str, int], Word] = {}  # as written, with the number of their entry
        self.past_the_end = Word("", self._sort((0, 0, 0, 0), ANY_TOKEN))

    def __missing__(self, token: str) -> Word:
        key = folded = fold(token)
        if (sort := self._everyday.get(token)) is None:
            key, sort = self._look_up(token, folded)
        word = Word(key, sort, spelling_bit(folded))
        word.phrase_piece = "" if token in SOFT_MARKS else key + " " if word.lists & IN_PHRASE else "\n "
        if len(self) > _MOST_REMEMBERED:
            self.clear()
            self.phrases.clear()
        if len(token) < _LONGEST_REMEMBERED:
            self[token] = word
        return word

    def _look_up(self, token: str, folded: str) -> tuple[str, Sort]:
        key, meaning = self.vocabulary.look_up(token, folded)
        general, *particular = token_keys(token, folded)
        first, second, third = self._triggers.masks_for(meaning[2] | meaning[3], general)
        for masks in filter(None, map(self._triggers.by_key.get, particular)):
            first, second, third = first | masks[0], second | masks[1], third | masks[2]
        return key, (*meaning, shape_bit(general), first, second, third)

    def learn(self, tokens: Iterable[str]) -> None:
        sorts: dict[Sort, Sort] = {}
        for token in tokens:
            key, sort = self._look_up(token, folded := fold(token))
            if key == folded:
                self._everyday[token] = sorts.setdefault(sort, sort)

    def phrase(self, written: str, number: int, lists: int, case: int, mid_sentence: bool) -> Word:
        word = Word("", self._sort((lists, case, *self.vocabulary.kinds.of(written, lists, case)), 0))
        if mid_sentence:
            word.special = word.usual
        if len(written) < _LONGEST_REMEMBERED and len(self.phrases) < _MOST_REMEMBERED:
            self.phrases[written, number] = word
        return word

    def _sort(self, meaning: Meaning, general_key: Key) -> Sort:
        return (*meaning, 0, *self._triggers.masks_for(meaning[2] | meaning[3], general_key))
