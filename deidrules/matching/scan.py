"""One document, cut into tokens and looked up. The passes over all tokens run in C."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate, compress, count

from deidrules.language.next_token import NO_TOKEN
from deidrules.matching.kinds import TITLE, UPPER
from deidrules.matching.words import Word, Words
from deidrules.text.tokens import ASCII_TOKEN, TOKEN

_FUEL_PER_TOKEN = 5_000
_OPENERS = frozenset('.!?:*•·"|>=#')
_LOWER_CASE_WORD = re.compile("[a-zß-ÿ]{3}")
_TITLE_CASE_WORD = re.compile("[A-ZÀ-Þ][a-zß-ÿ]")

Attempt = tuple[int, tuple[int, ...]]  # a token, and the numbers of the rules to try there


class Scan:
    """Offsets here index the cleaned text. Token numbers index `tokens`, `words`, `starts` and `ends`."""

    def __init__(self, original: str, known_words: Words, cites: bool = False) -> None:
        self.clean = known_words.vocabulary.cleaned(original)
        self.text, self.cites = self.clean.text, cites
        self.length = self.limit = len(self.text)
        pieces = (ASCII_TOKEN if self.text.isascii() else TOKEN).split(self.text)
        edges = list(accumulate(map(len, pieces)))
        edges[-1:] = self.limit + 1, self.limit + 1
        self.tokens: list[str] = pieces[1::2]
        self._gaps = pieces[0::2]
        self.starts, self.ends = edges[0::2], edges[1::2]
        self.words = words = list(map(known_words.__getitem__, self.tokens))
        self.known_words = known_words
        self.may_start = [word.possible for word in words]
        self.may_start.append(NO_TOKEN)
        self.may_end = self.may_start.copy()
        self.sure_start = [0] * len(self.may_start)  # filled in as tokens are asked about
        self.sure_end = self.sure_start.copy()
        self.phrases_from: dict[int, list[tuple[int, Word]]] = {}  # first token: (last token, phrase), longest first
        self.phrases_to: dict[int, list[tuple[int, Word]]] = {}  # last token: (first token, phrase), longest first
        self._places_of: dict[str, list[int]] = {}
        self._find_phrases()
        self.refuel()

    def refuel(self) -> None:
        self.fuel = _FUEL_PER_TOKEN * (len(self.tokens) + 20)

    def _find_phrases(self) -> None:
        vocabulary = self.known_words.vocabulary
        if vocabulary.phrases is None:
            return
        pieces = [word.phrase_piece for word in self.words]
        if not (hits := list(vocabulary.phrases.iter(" " + "".join(pieces)))):
            return
        offsets = list(accumulate(map(len, pieces), initial=1))
        text, starts, ends, words = self.text, self.starts, self.ends, self.words
        for end, number in hits:  # by their end, then longest first
            length, lists, dotted = vocabulary.phrase_entries[number]
            first, last = bisect_right(offsets, end - length + 2) - 1, bisect_left(offsets, end + 1) - 1
            written = text[starts[first] : ends[last]]
            if (phrase := self.known_words.phrases.get((written, number))) is None:
                lists = dotted if "." in written else lists
                if not lists or written.count("\n") > 1:
                    continue
                head = last  # the last full word shows whether the phrase is written as a name
                while head > first and (len(self.tokens[head]) < 3 or not words[head].case):
                    head -= 1
                case = words[head].case
                phrase = self.known_words.phrase(written, number, lists, case, case == TITLE and head > first)
            self.may_start[first] |= phrase.possible
            self.may_end[last] |= phrase.possible
            self.phrases_from.setdefault(first, []).insert(0, (last, phrase))
            self.phrases_to.setdefault(last, []).append((first, phrase))

    def triggered(self) -> list[Attempt]:
        """Each token where rules may start, in order."""
        words, padding = self.words, self.known_words.past_the_end
        padded, gaps = [*words, padding, padding], ["\n", *self._gaps[1:], "", ""]
        rules = [a.first & b.second & c.third for a, b, c in zip(words, padded[1:], padded[2:], strict=False)]
        gap_masks = self.known_words.gap_masks
        for place in compress(count(), rules):
            rules[place] &= gap_masks[gaps[place], gaps[place + 1], gaps[place + 2]]
        for place, phrases in self.phrases_from.items():  # a phrase counts as one token, whatever follows it
            for _, phrase in phrases:
                rules[place] |= phrase.first
                if place > 0 and phrase.second:
                    rules[place - 1] |= words[place - 1].first & phrase.second
                if place > 1 and phrase.third:
                    rules[place - 2] |= words[place - 2].first & words[place - 1].second & phrase.third
        numbers = map(self.known_words.rule_numbers.__getitem__, filter(None, rules))
        return list(zip(compress(count(), rules), numbers, strict=True))

    def bits_of(self, word: Word, place: int) -> int:
        """The lists and kinds of the word or phrase that begins at this token."""
        return word.special if word.usual != word.special and self._in_special_place(word.case, place) else word.usual

    def has(self, word: Word, place: int, bits: int) -> bool:
        if word.usual & word.special & bits:
            return True
        return bool(word.possible & bits and self.bits_of(word, place) & bits)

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

    def _own_bits(self, token: int) -> int:
        """Once they are worked out, patterns need not ask again."""
        word = self.words[token]
        if not (own := self.sure_start[token] or self.sure_end[token]):
            own = self.bits_of(word, token)
            if token not in self.phrases_from:
                self.sure_start[token], self.may_start[token] = own, own | word.token_bits
            if token not in self.phrases_to:
                self.sure_end[token], self.may_end[token] = own, own | word.token_bits
        return own

    def entry_ends(self, token: int, bits: int) -> tuple[int, ...]:
        """The token after each entry of these lists or kinds that starts at this one, longest first."""
        ends = (token + 1,) if self._own_bits(token) & bits else ()
        if token in self.phrases_from:
            return (*[last + 1 for last, phrase in self.phrases_from[token] if self.has(phrase, token, bits)], *ends)
        return ends

    def entry_starts(self, token: int, bits: int) -> tuple[int, ...]:
        starts = (token,) if self._own_bits(token) & bits else ()
        if token in self.phrases_to:
            return (*[first for first, phrase in self.phrases_to[token] if self.has(phrase, first, bits)], *starts)
        return starts

    def token_at(self, place: int) -> int:
        """The first token that ends after this place."""
        return bisect_right(self.ends, place)

    def tokens_in(self, start: int, end: int) -> range:
        return range(bisect_right(self.ends, start), bisect_left(self.starts, end))

    @cached_property
    def keys(self) -> list[str]:
        return [word.key for word in self.words]

    @cached_property
    def distinct_words(self) -> set[Word]:
        return set(self.words)

    @cached_property
    def distinct_keys(self) -> set[str]:
        return {word.key for word in self.distinct_words}

    def note_places(self, keys: Iterable[str]) -> set[str]:
        """One pass over the tokens, for all the keys that will be asked about. Gives those that are there."""
        wanted = self.distinct_keys.intersection(keys)
        if new := wanted.difference(self._places_of):
            for place in compress(count(), map(new.__contains__, self.keys)):
                self._places_of.setdefault(self.keys[place], []).append(place)
        return wanted

    def places_of(self, keys: Iterable[str]) -> list[int]:
        """The tokens that fold to any of these keys, in order."""
        return sorted([place for key in self.note_places(keys) for place in self._places_of[key]])
