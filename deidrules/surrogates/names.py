"""Surrogates for names, word by word, so that every form of one name agrees in all of a patient's notes."""

import re
from collections.abc import Iterable
from functools import cached_property
from string import ascii_lowercase
from typing import NamedTuple

from deidrules.matching.mentions import NearWords
from deidrules.surrogates.key import Key
from deidrules.surrogates.stock import Stock, in_case_of
from deidrules.text.tokens import fold

_PIECE = re.compile(r"(?:[^\W\d_]'(?=[^\W\d_]{2}))?[^\W\d_]+")  # O'Neil is one
_POOLS = ("female_names", "male_names", "surnames")
_FEWEST_FOR_A_LETTER = 3
_MOST_DRAWS = 8


class Mention(NamedTuple):
    text: str
    is_patient: bool
    after_title: bool


class Names:
    """Each patient has a secret map of letters, and a word's surrogate begins with the letter that its own first
    letter maps to. So initials agree with names that the document never spells out, and no word keeps its place."""

    def __init__(self, stock: Stock, key: Key, mentions: Iterable[Mention]) -> None:
        self._stock, self._key = stock, key
        self._is_surname: dict[str, bool] = {}
        self._initials: set[str] = set()
        self._lone: dict[str, bool] = {}
        self._chosen: dict[str, str] = {}
        self._drawn: set[str] = set()
        mentions = sorted(dict.fromkeys(mentions), key=lambda mention: not mention.is_patient)
        for mention in mentions:
            self._learn(mention)
        self._full_words = NearWords(self._is_surname)
        for mention in mentions:  # the patient draws first, and so is the same whoever else a note names
            for piece in _PIECE.findall(mention.text) if mention.is_patient else ():
                self._word(piece, avoid=False)

    def _learn(self, mention: Mention) -> None:
        """In a full name the order tells the surname: before a comma, in capitals, or last."""
        before, comma, after = mention.text.replace("^", ",", 1).replace("^", " ").partition(",")
        groups = [[words for group in part.split() if (words := self._name_words(group))] for part in (before, after)]
        every = groups[1] + groups[0]
        if len(every) == 1:
            self._lone.update((self._spelt(word), True) for word in every[0] if mention.after_title)
        if len(every) < 2:
            return
        self._initials |= {
            "".join(self._spelt(words[0])[0] for words in some) for some in (every, [every[0], every[-1]])
        }
        full = [words for words in every if len(words[0]) > 1]
        capitals = [words for words in full if words[0].isupper()]
        if comma and groups[1]:
            surnames = groups[0]
        elif 0 < len(capitals) < len(full):
            surnames = capitals
        elif full == every[:1] and not mention.after_title:  # "Smith J" or "Anna K."
            surnames = [] if self._sex(self._spelt(full[0][0])) else full
        elif len(full) > 1 and self._only_a_surname(full[0][0]) and self._sex(self._spelt(full[-1][0])):
            surnames = full[:1]
        else:
            surnames = [
                words
                for words in full
                if words is full[-1] or (words is not every[0] and self._only_a_surname(words[0]))
            ]
        for words in full:
            for word in words:
                self._is_surname.setdefault(self._spelt(word), words in surnames)

    def _only_a_surname(self, word: str) -> bool:
        return self._stock.is_in(word, "frequent_surnames") and not self._sex(self._spelt(word))

    def _name_words(self, text: str) -> list[str]:
        return [word for word in _PIECE.findall(text) if not (self._is_suffix(word) or self._is_particle(word))]

    def _is_suffix(self, word: str) -> bool:
        return self._spelt(word) in self._stock.folded["name_suffixes"]

    def _is_particle(self, word: str) -> bool:
        return (
            len(word) > 1
            and self._stock.is_in(word, "particles")
            and not (word.istitle() and self._sex(self._spelt(word)))
        )

    def _sex(self, word: str) -> str:
        for pool in "unisex_names", "female_names", "male_names", "other_female_names", "other_male_names":
            if word in self._stock.spelt[pool]:
                return pool.removeprefix("other_")
        return ""

    @cached_property
    def _letters(self) -> dict[str, str]:
        groups = [self._stock.by_letter[pool] for pool in _POOLS]
        usable = [c for c in ascii_lowercase if all(len(group.get(c, ())) >= _FEWEST_FOR_A_LETTER for group in groups)]
        order, left, choice = [], usable if len(usable) > 1 else list(ascii_lowercase), self._key.number("letters")
        while left:
            choice, place = divmod(choice, len(left))
            order.append(left.pop(place))
        return dict(zip(order, order[1:] + order[:1], strict=True))

    def letter(self, letter: str) -> str:
        folded, letters = fold(letter)[:1], self._letters
        new = letters.get(folded) or list(letters)[self._key.number(f"letter {folded}") % len(letters)]
        return new.upper() if letter.isupper() else new

    def of(self, written: str) -> str | None:
        """Particles such as "van" are dropped, as they are part of the name."""
        if any(map(str.isdecimal, written)) or not (pieces := list(_PIECE.finditer(written))):
            return None
        result, done = "", 0
        for piece in pieces:
            result += written[done : piece.start()]
            word, done = piece[0], piece.end()
            if len(pieces) > 1 and self._is_suffix(word) and piece is not pieces[0]:
                result += word
            elif self._is_particle(word) and written[done : done + 1] in (" ", "-") and piece is not pieces[-1]:
                done += 1
            elif word == word.lower() and len(word) == 1 and result.endswith("'"):
                result += word
            elif new := self._word(word):
                result += new
            else:
                return None
        return result + written[done:]

    def _word(self, word: str, avoid: bool = True) -> str | None:
        key = self._spelt(word)
        if len(word) == 1 or self._are_initials(word):
            return "".join(map(self.letter, word))
        ending = ""
        if key not in self._is_surname:
            stems = (key.removesuffix(end) for end in self._stock.lists["name_endings"] if key.endswith(end))
            if stem := next((stem for stem in stems if stem in self._is_surname or stem in self._lone), None):
                key, ending = stem, key[len(stem) :]
            elif len(key) > 4 and not self._stock.is_in(word, "frequent_names"):  # perhaps mistyped
                key = next(iter(self._full_words.one_edit_from(key)), key)
        if key not in self._chosen:
            self._chosen[key] = self._draw(key, avoid)
        return in_case_of(word, self._chosen[key] + ending) if self._chosen[key] else None

    def _are_initials(self, word: str) -> bool:
        if len(word) > 3 or word.istitle() or self._spelt(word) in self._lone:
            return False
        is_name = self._stock.is_in(word, "frequent_names") or self._spelt(word) in self._is_surname
        return self._spelt(word) in self._initials or (not is_name and (word.isupper() or len(word) == 2))

    def _draw(self, key: str, avoid: bool) -> str:
        sex = self._sex(key)
        is_surname = self._is_surname.get(key, key in self._lone or not (sex or self._stock.is_in(key, "given_names")))
        letter, pools = self.letter(key[0]), self._stock.by_letter
        pool = "surnames" if is_surname else sex or "unisex_names"
        if not (names := pools[pool].get(letter) or pools["surnames"].get(letter)):
            return ""
        for attempt in range(_MOST_DRAWS):
            name = names[self._key.number(f"name {key} {attempt}") % len(names)]
            if not (
                avoid
                and (name in self._drawn or self._spelt(name) in self._is_surname or self._spelt(name) in self._lone)
            ):
                break
        self._drawn.add(name)
        return name

    def _spelt(self, word: str) -> str:
        """The same for Müller and Mueller, and for O'Neil and ONEIL."""
        return fold(word.lower().translate(self._stock.spellings)).replace("'", "")
