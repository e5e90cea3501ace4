"""Works out, once for each distinct token, its lists, its kinds and the rules that it can trigger."""

from deidrules.language.next_token import token_bits
from deidrules.language.triggers import ANY_TOKEN, Key, token_keys
from deidrules.matching.kinds import IN_PHRASE
from deidrules.matching.trigger_table import GapMasks, Masks, RuleNumbers, TriggerTable
from deidrules.matching.vocabulary import SOFT_MARKS, Meaning, Vocabulary
from deidrules.text.tokens import fold

_MOST_REMEMBERED = 100_000
_LONGEST_REMEMBERED = 100
_NO_RULES = (0, 0, 0)


class Word:
    """A token or a phrase. Its letter case means one thing as a rule (`usual`) and another in a `special`
    place: at the opening of a sentence, or in a line written all in capitals or all in lower case."""

    __slots__ = ("case", "first", "key", "lists", "phrase_piece", "possible", "second", "special", "third", "usual")

    key: str
    phrase_piece: str  # what it adds to the text in which phrases are sought
    lists: int
    case: int
    usual: int
    special: int
    possible: int
    first: int  # the triggers that allow it as their first token
    second: int
    third: int


class Words(dict[str, Word]):
    def __init__(self, vocabulary: Vocabulary, triggers: TriggerTable) -> None:
        self.vocabulary, self._triggers = vocabulary, triggers.by_key
        self.gap_masks, self.rule_numbers = GapMasks(triggers), RuleNumbers(triggers)
        self._triggering_lists = sum(key for key in self._triggers if isinstance(key, int))
        self._masks: dict[tuple[int, Key], Masks] = {}
        self._phrases: dict[tuple[str, int], Word] = {}
        self.past_the_end = self._word((0, 0, 0, 0), ANY_TOKEN)

    def __missing__(self, token: str) -> Word:
        folded = fold(token)
        key, meaning = self.vocabulary.look_up(token, folded)
        general, *particular = token_keys(token, folded)
        word = self._word(meaning, general)
        word.key = key
        word.possible |= token_bits(general, folded)
        word.phrase_piece = "" if token in SOFT_MARKS else key + " " if word.lists & IN_PHRASE else "\n "
        for masks in filter(None, map(self._triggers.get, particular)):
            word.first, word.second, word.third = word.first | masks[0], word.second | masks[1], word.third | masks[2]
        if len(self) > _MOST_REMEMBERED:
            self.clear()
            self._phrases.clear()
            self._masks.clear()
        if len(token) < _LONGEST_REMEMBERED:
            self[token] = word
        return word

    def phrase(self, written: str, lists: int, case: int, mid_sentence: bool) -> Word:
        if (word := self._phrases.get((written, lists))) is None:
            word = self._word((lists, case, *self.vocabulary.kinds.of(written, lists, case)), 0)
            if mid_sentence:
                word.special = word.usual
            if len(written) < _LONGEST_REMEMBERED and len(self._phrases) < _MOST_REMEMBERED:
                self._phrases[written, lists] = word
        return word

    def _word(self, meaning: Meaning, general_key: Key) -> Word:
        word = Word()
        word.lists, word.case, word.usual, word.special = meaning
        word.possible = word.usual | word.special
        key = (word.possible & self._triggering_lists, general_key)
        if (masks := self._masks.get(key)) is None:
            masks = self._masks[key] = self._trigger_masks(*key)
        word.first, word.second, word.third = masks
        return word

    def _trigger_masks(self, lists: int, general_key: Key) -> Masks:
        keys = [general_key, ANY_TOKEN] if general_key else []
        while lists:
            keys.append(bit := lists & -lists)
            lists ^= bit
        first = second = third = 0
        for key in keys:
            row = self._triggers.get(key, _NO_RULES)
            first, second, third = first | row[0], second | row[1], third | row[2]
        return first, second, third
