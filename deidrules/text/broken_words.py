"""Mends single words: hyphenated at a line's end, spaced out, with a lost character, or mistyped."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import product

from deidrules.model import Edit
from deidrules.text.cleaning import LOST_LETTER
from deidrules.text.tokens import fold

Lookup = Callable[[str], int]  # from a folded word to the lists that hold it

_HYPHENATED = re.compile(r"-(?<=[^\W\d_]{2}-)[ \t]*\n[ \t]*(?=([a-zß-ÿ]{2,30})\b)")
_SPACED_OUT = re.compile(r" (?<=(?<![\w'./-])[^\W\d_] )[^\W\d_](?: [^\W\d_]){2,40}(?![\w'])")  # from the second letter
_SHORTEST_SPACED_UNKNOWN = 6
_LOST = re.compile(rf"{LOST_LETTER}|\?(?<=[^\W\d_]\?)(?=\??[a-z]|(?<=[A-Z]\?)[A-Z])")
_LETTERS_BEFORE = re.compile(r"[^\W\d_]*\Z")
_REST_OF_WORD = re.compile(r"(?:[^\W\d_]|\?(?=\??[a-z]|(?<=[A-Z]\?)[A-Z])){1,40}")
_UNDER_ACCENTS = "eaouincsß"
_SHORTEST_MISTYPED, _LONGEST_MISTYPED = 5, 24
_SHORTEST_CAPITALISED = 7  # a shorter one is too often a rare name


def _word_before(text: str, place: int) -> str:
    found = _LETTERS_BEFORE.search(text[max(0, place - 30) : place])
    return found[0] if found else ""


def line_end_hyphens(text: str, lists_of: Lookup) -> Iterator[Edit]:
    """The hyphen stays between two known words that make no third."""
    for found in _HYPHENATED.finditer(text):
        before, after = fold(_word_before(text, found.start())), fold(found[1])
        if lists_of(before + after) or not (lists_of(before) and lists_of(after)):
            yield found.start(), found.end(), ""


def spaced_out(text: str, lists_of: Lookup) -> Iterator[Edit]:
    """Headings and names are typed l i k e  t h i s for emphasis. A short run may be a list of letters."""
    for found in _SPACED_OUT.finditer(text):
        start = found.start() - 1
        word = text[start : found.end() : 2]
        is_no_list = len(set(word)) > 2 and list(word) != sorted(word)
        if is_no_list and (len(word) >= _SHORTEST_SPACED_UNKNOWN or lists_of(fold(word))):
            yield from ((place, place + 1, "") for place in range(start + 1, found.end(), 2))


def lost_letters(text: str, lists_of: Lookup) -> Iterator[Edit]:
    """A failed conversion leaves ? or U+FFFD for an accented letter. Put in the one that makes a known word."""
    done = 0
    for found in _LOST.finditer(text) if "?" in text or LOST_LETTER in text else ():
        start = found.start() - len(_word_before(text, found.start()))
        if start < done or not (word := _REST_OF_WORD.match(text, start)):
            continue
        done, pieces = word.end(), re.split(f"[?{LOST_LETTER}]", word[0])
        if len(pieces) > 4 or len(word[0]) - len(pieces) < 2:
            continue
        fillings = product(_UNDER_ACCENTS, repeat=len(pieces) - 1)
        readings = ("".join(map(str.__add__, pieces, (*letters, ""))) for letters in fillings)
        best = max(readings, key=lambda reading: lists_of(fold(reading)).bit_count())
        if lists_of(fold(best)):
            in_capitals = "".join(pieces).isupper() and pieces[-1]
            yield start, done, best.upper() if in_capitals else best if pieces[0] else best.title()
        elif "?" in word[0] and not all(lists_of(fold(piece)) for piece in pieces if piece):
            yield start, done, word[0].replace("?", LOST_LETTER)


def short_of_a_letter(words: Iterable[str]) -> dict[str, str]:
    """Each longer word, by the forms that it takes with one inner letter dropped."""
    longer = (word for word in sorted(words) if len(word) >= _SHORTEST_CAPITALISED)
    return {word[:place] + word[place + 1 :]: word for word in longer for place in range(1, len(word) - 1)}


def as_meant(folded: str, capitalised: bool, lists_of: Lookup, name_like: int) -> str:
    """For a word that no list holds: the known word that it is with two letters swapped or one doubled.

    A capitalised word is never taken for a word of the `name_like` lists, as it may be a rare name.
    """
    if (_SHORTEST_CAPITALISED if capitalised else _SHORTEST_MISTYPED) <= len(folded) <= _LONGEST_MISTYPED:
        for place in range(1, len(folded) - 1):
            first, second = folded[place], folded[place + 1]
            meant = folded[:place] + (first if first == second else second + first) + folded[place + 2 :]
            if (lists := lists_of(meant)) and not (capitalised and lists & name_like):
                return meant
    return folded
