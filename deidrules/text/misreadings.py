"""Puts right what OCR misread, such as Hospita1 and 2O11, so that rules need not know of it."""

import re
from collections.abc import Callable, Iterator
from itertools import islice, product

from deidrules.model import Edit
from deidrules.text.tokens import fold

_LEAST_SIGNS = 2  # of damage, before a whole document is taken to have been scanned
_MOST_READINGS = 48
_RUN = re.compile(r"[^\W_]{1,40}(?![^\W_])")
_NUMBER_MARKS = ("/", ".", "-", ":")


class Misreadings:
    """`shown_as` gives, for a letter or a digit, what OCR shows in its place. `lists_of` knows the words."""

    def __init__(self, shown_as: dict[str, list[str]], lists_of: Callable[[str], int]) -> None:
        self._lists_of = lists_of
        self._letters: dict[str, list[str]] = {}
        digits: dict[str, str] = {}
        for true, wrongs in shown_as.items():
            for wrong in map(str, wrongs):
                if true.isdecimal():
                    digits[wrong[0]] = str(true)
                else:
                    self._letters.setdefault(wrong, []).append(str(true))
        self._as_digits = str.maketrans(digits)
        like_digit = "[" + re.escape("".join(digits) or "\0") + "]"
        like_letter = "[" + ("".join(filter(str.isdecimal, self._letters)) or "\0") + "]"
        self._misread = re.compile("(" + ("|".join(map(re.escape, self._letters)) or "\0") + ")")
        self._inside_number = re.compile(rf"(?<=\d){like_digit}+(?![a-z]{{2}})|^{like_digit}+(?=\d)")
        # Each sign begins at a digit, which keeps the search through an undamaged text quick.
        in_word = rf"(?<=[^\W\d_]{like_letter})(?=[^\W\d_])|(?<=[^\W\d_]{{4}}{like_letter})\b"
        self._sign = re.compile(rf"\d(?:(?P<word>{in_word})|{like_digit}{{1,2}}(?=[\d/]))")

    def edits(self, text: str) -> Iterator[Edit]:
        """In a text with few signs of damage, only words that become known ones are changed."""
        signs = 0
        sure: dict[int, Edit] = {}
        for sign in self._sign.finditer(text):
            start = end = sign.start()
            while start > max(0, end - 40) and text[start - 1].isalnum():
                start -= 1
            if not (run := _RUN.match(text, start)):
                continue
            if sign["word"] is None:
                signs += run[0].translate(self._as_digits).isdecimal()
            elif len(run[0]) > 4 and start not in sure and (word := self._known_reading(run[0])):
                signs, sure[start] = signs + 1, (start, run.end(), word)
            if signs >= _LEAST_SIGNS:
                break
        if signs < _LEAST_SIGNS:
            yield from (edit for edit in sure.values() if not text[edit[0] - 1 : edit[0]].isalnum())
            return
        for run in re.finditer(r"[^\W_]+", text):
            if len(run[0]) <= 40 and (reading := self._reading(run, text)) != run[0]:
                yield run.start(), run.end(), reading

    def _reading(self, run: re.Match[str], text: str) -> str:
        written, before, after = run[0], text[run.start() - 1 : run.start()], text[run.end() : run.end() + 2]
        as_number = written.translate(self._as_digits)
        digits = sum(map(str.isdecimal, written))
        if len(written) == 1 and after[:1] == "'" and after[1:].isupper():  # 0'Neil
            return self._letters.get(written, [written])[0].upper() if digits else written
        if as_number.isdecimal():
            beside_number = after[:1] in _NUMBER_MARKS and after[1:].translate(self._as_digits).isdecimal()
            beside_number |= before in _NUMBER_MARKS and text[run.start() - 2 : run.start() - 1].isdecimal()
            is_odd = not (written.isupper() or written.istitle() or written.islower())
            return as_number if digits or beside_number or is_odd else written
        if not digits and self._lists_of(fold(written)):
            return written
        if len(written) > 2 and digits * 2 <= len(written) and (word := self._known_reading(written)):
            return word
        if digits <= 2 and len(written) - digits >= 3 and (written.istitle() or not written[-1].isdecimal()):
            word = next(self._readings(written))
            if word.isalpha() and not as_number[:2].isdecimal():
                return word
        return self._inside_number.sub(lambda found: found[0].translate(self._as_digits), written)

    def _known_reading(self, written: str) -> str | None:
        """The reading that most lists hold."""
        counted = [(self._lists_of(fold(word)).bit_count(), word) for word in self._readings(written) if word.isalpha()]
        lists, word = max(counted, key=lambda pair: pair[0], default=(0, ""))
        return word if lists else None

    def _readings(self, written: str) -> Iterator[str]:
        pieces = self._misread.split(written)
        in_capitals = "".join(pieces[0::2]).isupper() and len("".join(pieces[0::2])) > 1
        options = []
        for number, piece in enumerate(pieces):
            letters = self._letters[piece] if number % 2 else []
            if in_capitals:
                letters = [letter.upper() for letter in letters]
            elif number == 1 and not pieces[0]:  # what looks like O or I at the start of a word is a capital
                letters = [self._capital_like(letter, piece) for letter in letters]
            elif (
                piece.isalpha() and len(piece) == 1 and piece.islower()
            ):  # small letters are not mistaken for each other
                letters = []
            options.append(letters if piece.isdecimal() and letters else [piece, *letters])
        return map("".join, islice(product(*options), _MOST_READINGS))

    def _capital_like(self, letter: str, shown: str) -> str:
        same_look = letter.upper().translate(self._as_digits) == shown.translate(self._as_digits)
        return letter.upper() if same_look else letter
