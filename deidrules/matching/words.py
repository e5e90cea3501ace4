"""Works out, once for each distinct token, its lists, its kinds and the rules that it can trigger."""

from deidrules.language.next_token import token_bits
from deidrules.language.triggers import ANY_TOKEN, Key, token_keys
from deidrules.matching import vocabulary as features
from deidrules.matching.trigger_table import GapMasks, Masks, RuleNumbers, TriggerTable
from deidrules.matching.vocabulary import SOFT_MARKS, Vocabulary
from deidrules.text.tokens import fold, is_letters

_MOST_REMEMBERED = 120_000

_NO_RULES = (0, 0, 0)


class Word:
    """A token or a phrase. Its letter case means one thing as a rule (`usual`) and another in a `special`
    place: at the opening of a sentence, or in a line written all in capitals or all in lower case."""

    __slots__ = ("case", "first", "key", "lists", "phrase_piece", "possible", "second", "special", "third", "usual")

    key: str
    phrase_piece: str
    lists: int
    case: int
    usual: int
    special: int
    possible: int
    first: int
    second: int
    third: int


_SPECIAL_CASE = {
    features.TITLE: features.OPENING,
    features.UPPER: features.UPPER_LINE,
    features.LOWER: features.LOWER_LINE,
    0: 0,
}


class Words(dict[str, Word]):
    def __init__(self, vocabulary: Vocabulary, triggers: TriggerTable) -> None:
        self.vocabulary, self._triggers = vocabulary, triggers.by_key
        self.gap_masks, self.rule_numbers = GapMasks(triggers), RuleNumbers(triggers)
        self._list_triggers = [(key, masks) for key, masks in self._triggers.items() if isinstance(key, int)]
        self._triggering_lists = sum(bit for bit, _ in self._list_triggers)
        self._masks: dict[tuple[int, Key], Masks] = {}
        self._profiles: dict[tuple[int, int, Key], tuple[int, int, int, Masks]] = {}
        self.past_the_end = self._word("", 0, 0, ANY_TOKEN)

    def __missing__(self, token: str) -> Word:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        key, vocabulary = fold(token), self.vocabulary
        lists = known = vocabulary.lists_of(key)
        case = 0
        if is_letters(token):
            case = features.UPPER if token[:2].isupper() else features.TITLE if token[0].isupper() else features.LOWER
            known |= features.LETTERS | features.ONE_WORD | vocabulary.spelling_features(token)
            known |= vocabulary.inflected_lists(key)
        general, particular = token_keys(token, key)
        word = self._word(key, known, case, general)
        word.lists = lists
        word.possible |= token_bits(general, key)
        word.phrase_piece = "" if token in SOFT_MARKS else key + " " if lists & features.IN_PHRASE else "\n "
        if masks := self._triggers.get(particular):
            word.first, word.second, word.third = word.first | masks[0], word.second | masks[1], word.third | masks[2]
        if len(token) < 100:
            self[token] = word
        return word

    def phrase(self, written: str, lists: int, case: int) -> Word:
        known = lists | features.LETTERS | self.vocabulary.spelling_features(written)
        word = self._word("", known, case, 0)
        word.lists = lists
        return word

    def _word(self, key: str, known: int, case: int, general_key: Key) -> Word:
        if (profile := self._profiles.get((known, case, general_key))) is None:
            profile = self._profiles[known, case, general_key] = self._profile(known, case, general_key)
        word = Word()
        word.key, word.case = key, case
        word.usual, word.special, word.possible, (word.first, word.second, word.third) = profile
        return word

    def _profile(self, known: int, case: int, general_key: Key) -> tuple[int, int, int, Masks]:
        usual, special = self.vocabulary.derive(known | case), self.vocabulary.derive(known | _SPECIAL_CASE[case])
        possible = usual | special
        if (key := (possible & self._triggering_lists, general_key)) not in self._masks:
            self._masks[key] = self._trigger_masks(*key)
        return usual, special, possible, self._masks[key]

    def _trigger_masks(self, lists: int, general_key: Key) -> Masks:
        rows = [masks for bit, masks in self._list_triggers if lists & bit]
        if general_key:
            rows += self._triggers.get(general_key, _NO_RULES), self._triggers.get(ANY_TOKEN, _NO_RULES)
        first = second = third = 0
        for row in rows:
            first, second, third = first | row[0], second | row[1], third | row[2]
        return first, second, third
