"""One document, cut into tokens and looked up. The passes over all tokens run in C."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate, compress, count
from operator import attrgetter

from deidrules.language.next_token import NO_TOKEN
from deidrules.matching.kinds import TITLE, UPPER
from deidrules.matching.words import Word, Words
from deidrules.text.tokens import TOKEN

_FUEL_PER_TOKEN = 5_000
_OPENERS = frozenset('.!?:*•·"|>=#')
_LOWER_CASE_WORD = re.compile("[a-zß-ÿ]{3}")
_TITLE_CASE_WORD = re.compile("[A-ZÀ-Þ][a-zß-ÿ]")
_KEY, _PHRASE_PIECE, _POSSIBLE = map(attrgetter, ("key", "phrase_piece", "possible"))

Attempt = tuple[int, tuple[int, ...]]  # a token, and the numbers of the rules to try there


class Scan:
    """Offsets here index the cleaned text. Token numbers index `tokens`, `words`, `starts` and `ends`."""

    def __init__(self, original: str, known_words: Words) -> None:
        self.clean = known_words.vocabulary.cleaned(original)
        self.text = self.clean.text
        self.limit = len(self.text)
        pieces = TOKEN.split(self.text)
        edges = list(accumulate(map(len, pieces)))
        self.tokens: list[str] = pieces[1::2]
        self._gaps = pieces[0::2]
        self.starts, self.ends = [*edges[0:-1:2], self.limit + 1], [*edges[1::2], self.limit + 1]
        self.words = list(map(known_words.__getitem__, self.tokens))
        self.known_words = known_words
        self.may_start = [*map(_POSSIBLE, self.words), NO_TOKEN]
        self.may_end = self.may_start.copy()
        self.phrases_from: dict[int, list[tuple[int, Word]]] = {}  # first token: (last token, phrase), longest first
        self.phrases_to: dict[int, list[tuple[int, Word]]] = {}  # last token: (first token, phrase), longest first
        self._special_places: dict[tuple[int, int], bool] = {}
        self._places_of: dict[str, list[int]] = {}
        self._find_phrases()
        self.refuel()

    def refuel(self) -> None:
        self.fuel = _FUEL_PER_TOKEN * (len(self.tokens) + 20)

    def _find_phrases(self) -> None:
        vocabulary = self.known_words.vocabulary
        if vocabulary.phrases is None:
            return
        pieces = list(map(_PHRASE_PIECE, self.words))
        if not (hits := list(vocabulary.phrases.iter(" " + "".join(pieces)))):
            return
        offsets = list(accumulate(map(len, pieces), initial=1))
        for end, number in hits:  # by their end, then longest first
            length, lists, dotted = vocabulary.phrase_entries[number]
            first, last = bisect_right(offsets, end - length + 2) - 1, bisect_left(offsets, end + 1) - 1
            written = self.text[self.starts[first] : self.ends[last]]
            lists = dotted if "." in written else lists
            if not lists or written.count("\n") > 1:
                continue
            head = last  # the last full word shows whether the phrase is written as a name
            while head > first and (len(self.tokens[head]) < 3 or not self.words[head].case):
                head -= 1
            case = self.words[head].case
            phrase = self.known_words.phrase(written, lists, case, mid_sentence=case == TITLE and head > first)
            self.may_start[first] |= phrase.possible
            self.may_end[last] |= phrase.possible
            self.phrases_from.setdefault(first, []).insert(0, (last, phrase))
            self.phrases_to.setdefault(last, []).append((first, phrase))

    def triggered(self) -> list[Attempt]:
        """Each token where rules may start, in order."""
        words, padding = self.words, self.known_words.past_the_end
        seconds, thirds = [*words[1:], padding], [*words[2:], padding, padding]
        gaps = ["\n", *self._gaps[1:], ""]
        gap_masks = map(self.known_words.gap_masks.__getitem__, zip(gaps, gaps[1:], gaps[2:], strict=False))
        rules = [
            a.first & b.second & c.third & gap for a, b, c, gap in zip(words, seconds, thirds, gap_masks, strict=False)
        ]
        for place, phrases in self.phrases_from.items():  # a phrase counts as one token, whatever follows it
            for _, phrase in phrases:
                rules[place] |= phrase.first
                if place > 0:
                    rules[place - 1] |= words[place - 1].first & phrase.second
                if place > 1:
                    rules[place - 2] |= words[place - 2].first & words[place - 1].second & phrase.third
        numbers = map(self.known_words.rule_numbers.__getitem__, filter(None, rules))
        return list(zip(compress(count(), rules), numbers, strict=True))

    def has(self, word: Word, place: int, bits: int) -> bool:
        """Whether the word or phrase that begins at this token is in one of these lists or kinds."""
        usual, special = word.usual & bits, word.special & bits
        if bool(usual) == bool(special):
            return bool(usual)
        if (is_special := self._special_places.get((place, word.case))) is None:
            is_special = self._special_places[place, word.case] = self._in_special_place(word.case, place)
        return bool(special if is_special else usual)

    def _in_special_place(self, case: int, place: int) -> bool:
        text, start = self.text, self.starts[place]
        if case == TITLE:
            if place == 0:
                return True
            before, gap = self.tokens[place - 1], text[self.ends[place - 1] : start]
            return before in _OPENERS or gap not in ("", " ") or (before == "-" and gap == " ")
        if case == UPPER:
            left, right = max(0, start - 60), start + 60
            line_end = text.find("\n", start, right)
            left, right = max(left, text.rfind("\n", left, start)), right if line_end < 0 else line_end
            return not _LOWER_CASE_WORD.search(text, left, right)
        left = max(0, start - 250)
        return not _TITLE_CASE_WORD.search(text, max(left, text.rfind(". ", left, start)), start)

    def entry_ends(self, token: int, bits: int) -> tuple[int, ...]:
        """Of the entries of these lists or kinds that start at a token, longest first."""
        word = self.words[token]
        ends = (self.ends[token],) if word.usual & word.special & bits or self.has(word, token, bits) else ()
        if token in self.phrases_from:
            return (*[self.ends[last] for last, p in self.phrases_from[token] if self.has(p, token, bits)], *ends)
        return ends

    def entry_starts(self, token: int, bits: int) -> tuple[int, ...]:
        word = self.words[token]
        starts = (self.starts[token],) if word.usual & word.special & bits or self.has(word, token, bits) else ()
        if token in self.phrases_to:
            return (*[self.starts[first] for first, p in self.phrases_to[token] if self.has(p, first, bits)], *starts)
        return starts

    def tokens_in(self, start: int, end: int) -> range:
        return range(bisect_right(self.ends, start), bisect_left(self.starts, end))

    @cached_property
    def keys(self) -> list[str]:
        return list(map(_KEY, self.words))

    @cached_property
    def distinct_words(self) -> set[Word]:
        return set(self.words)

    @cached_property
    def distinct_keys(self) -> set[str]:
        return set(self.keys)

    def places_of(self, keys: Iterable[str]) -> list[int]:
        """The tokens that fold to any of these keys, in order."""
        wanted = self.distinct_keys.intersection(keys)
        if new := wanted - self._places_of.keys():
            for place in compress(count(), map(new.__contains__, self.keys)):
                self._places_of.setdefault(self.keys[place], []).append(place)
        return sorted(place for key in wanted for place in self._places_of[key])
