"""Parts words that an export ran together by dropping line breaks or spaces, such as SmithDOB: and 4471Ward."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from deidrules.model import Edit
from deidrules.text.tokens import fold

_LEAST_JOINS = 2  # between two known words or a word and a number, before a document is taken to be damaged
_MANY_JOINS = 6  # before words are also parted where neither a capital nor a digit shows the join
_LONG_LINE = 240  # in a longer line the lost character was probably a line break

_SMALL, _CAPITAL = "a-zß-öø-ÿ", "A-ZÀ-ÖØ-Þ"
_JOIN = re.compile(
    rf"[{_CAPITAL}\d](?:"  # the character after the join, or for a number before small letters the one before it
    rf"(?<=[{_SMALL}]{{2}}[{_CAPITAL}])"
    rf"|(?<=[{_CAPITAL}]{{3}})(?=[{_SMALL}]{{2}})"
    rf"|(?<=\d[{_CAPITAL}])(?=[{_SMALL}]{{2}}|[{_CAPITAL}]{{2}}|[{_SMALL}{_CAPITAL}]:)"
    rf"|(?<=[{_SMALL}]{{3}}\d)|(?<=[{_CAPITAL}]{{5}}\d)"
    rf"|(?<=\d)(?P<before_word>)(?=[{_SMALL}]{{4}}))"
)
_WORD_BEFORE = re.compile(rf"(?:[{_CAPITAL}]?[{_SMALL}]+|[{_CAPITAL}]+|\d+)\Z")
_WORD_AFTER = re.compile(rf"[{_CAPITAL}]?[{_SMALL}]+|[{_CAPITAL}]+(?![{_SMALL}])|\d+")
_ADDRESS = re.compile(r"@|://|www\.")
_REACH = 40
_RUN = re.compile(r"[^\W_]{3,60}")
_PIECE = re.compile(rf"[{_CAPITAL}]{{2,}}[{_SMALL}]*|[^\W\d_][{_SMALL}]*|\d+")


@dataclass(frozen=True)
class GluedWords:
    """The functions take a folded word. `frequent` is the bits of the lists of the commonest words."""

    lists_of: Callable[[str], int]
    inflected_lists_of: Callable[[str], int]
    frequent: int

    def edits(self, text: str) -> Iterator[Edit]:
        joins, sure = self._plain_joins(text)
        if sure < _LEAST_JOINS:
            return
        if sure >= _MANY_JOINS:
            joins = list(self._all_joins(text, set(joins)))
        lost_spaces = 4 * sum(text[place].islower() for place in joins) > len(joins)
        for place in joins:
            is_line_break = not (lost_spaces or text[place].islower()) and _line_length(text, place) >= _LONG_LINE
            yield place, place, "\n" if is_line_break else " "

    def _is_known(self, word: str) -> bool:
        return len(word) > 1 and bool(self.lists_of(fold(word)) or self.inflected_lists_of(fold(word)))

    def _is_frequent(self, word: str) -> bool:
        return len(word) > 1 and bool(self.lists_of(fold(word)) & self.frequent)

    def _plain_joins(self, text: str) -> tuple[list[int], int]:
        """The joins that a capital or a digit shows, and how many different ones are beyond doubt."""
        joins: list[int] = []
        sure: set[tuple[str, str]] = set()
        for found in _JOIN.finditer(text):
            place = found.start() if found["before_word"] is None else found.end()
            before, after = (
                _WORD_BEFORE.search(text[max(0, place - 24) : place]),
                _WORD_AFTER.match(text, place, place + _REACH),
            )
            if not (before and after) or self.lists_of(fold(before[0] + after[0])) or (joins and joins[-1] >= place):
                continue
            words = before[0], after[0]
            known = [len(word) > 1 and bool(self.lists_of(fold(word))) for word in words]
            if any(known) and not _in_address(text, place):
                joins.append(place)
                is_brand = all(map(str.istitle, words))  # as in PowerPort
                if not is_brand and all(k or word.isdecimal() for k, word in zip(known, words, strict=True)):
                    sure.add(words)
        return joins, len(sure)

    def _all_joins(self, text: str, plain: set[int]) -> Iterator[int]:
        for run in _RUN.finditer(text):
            if self._is_known(run[0]) or _in_address(text, run.start()):
                yield from (place for place in range(run.start() + 1, run.end()) if place in plain)
                continue
            before = ""
            for piece in _PIECE.finditer(text, *run.span()):
                words = self._words_in(piece[0])
                place, pair = piece.start(), (before, words[0])
                two_words = all(map(str.isalpha, pair)) and min(map(len, pair)) > 2
                if before and (place in plain or two_words or any(map(self._is_frequent, pair))):
                    yield place
                for word in words[:-1]:
                    yield (place := place + len(word))
                before = words[-1]

    def _words_in(self, piece: str, most: int = 3) -> list[str]:
        """A piece that is no word, as known words of which one is frequent; or as capitals and what follows them."""
        if len(piece) < 4 or piece.isdecimal() or self._is_known(piece):
            return [piece]
        capitals = len(piece) - len(piece.lstrip("".join(filter(str.isupper, piece))))
        if 1 < capitals < len(piece) - 1:
            cuts = capitals - 1, capitals
            cut = max(
                cuts,
                key=lambda at: self._is_frequent(piece[at:]) + self._is_known(piece[at:]) + self._is_known(piece[:at]),
            )
            return [*self._words_in(piece[:cut]), *self._words_in(piece[cut:])]
        splits = []
        for cut in range(2, len(piece) - 1):
            left = piece[:cut]
            if self._is_frequent(left) or (cut > 3 and self._is_known(left)):
                words = [left, *(self._words_in(piece[cut:], most - 1) if most > 2 else [piece[cut:]])]
                if any(map(self._is_frequent, words)) and (
                    self._is_frequent(words[-1]) or (len(words[-1]) > 3 and self._is_known(words[-1]))
                ):
                    splits.append((len(words), -sum(self.lists_of(fold(word)).bit_count() for word in words), words))
        return min(splits)[-1] if splits else [piece]


def _in_address(text: str, place: int) -> bool:
    """E-mail and web addresses run words together on purpose. A capital after one may still start a new line."""
    before, after = text[max(0, place - _REACH) : place + 1].split()[-1], text[place : place + _REACH].split()[0]
    starts_line = text[place].isupper() and text[place - 1].islower()
    return bool(_ADDRESS.search(after) or (_ADDRESS.search(before) and not starts_line))


def _line_length(text: str, place: int) -> int:
    start, end = max(0, place - _LONG_LINE), min(len(text), place + _LONG_LINE)
    line_end = text.find("\n", place, end)
    return (end if line_end < 0 else line_end) - max(start, text.rfind("\n", start, place))
