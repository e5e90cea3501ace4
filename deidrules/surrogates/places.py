"""Surrogates for streets, institutions and wards, and for whatever is simply drawn from a list."""

import re

from deidrules.surrogates.key import Key
from deidrules.surrogates.names import Names
from deidrules.surrogates.numbers import other_number
from deidrules.surrogates.stock import Stock, in_case_of
from deidrules.text.tokens import fold

_PIECE = re.compile(r"[^\W\d_ºª]+(?:'[^\W\d_]+)?|\d+")  # ordinal marks are no letters here
_BETWEEN_WORDS = re.compile(r"\.?[\s&-]*")
_LONGEST_ACRONYM = 5
_LONGEST_CODE = 3
_DAYS = 31


def drawn(stock: Stock, key: Key, pool: str, original: str) -> str | None:
    if not (entries := stock.lists[pool]):
        return None
    subject = "".join(_PIECE.findall(fold(original)))
    place = key.number(f"draw {subject}") % len(entries)
    is_same = "".join(_PIECE.findall(fold(entries[place]))) == subject
    return entries[place - is_same]


def reworded(stock: Stock, key: Key, names: Names, written: str, needs_a_name: bool) -> str | None:
    """General words such as Street and Hospital stay. Each run of other words becomes one invented name, which its
    first word decides, so that "Mercy" and "Mercy Valley Hospital" agree."""
    general, endings = stock.folded["general_words"], stock.lists["general_endings"]
    pieces = list(_PIECE.finditer(written))
    is_acronym = written.isupper() and written.isalpha() and len(written) <= _LONGEST_ACRONYM
    if is_acronym and not stock.is_in(written, "frequent_words"):
        return "".join(map(names.letter, written))
    long_words = [piece for piece in pieces if len(piece[0]) > 2 and piece[0].isalpha()]
    has_own_word = any(
        fold(piece[0]) not in general for piece in pieces if len(piece[0]) > 1 and not piece[0].isdecimal()
    )
    has_number = any(piece[0].isdecimal() or len(piece[0]) == 1 for piece in pieces)
    forced = long_words[:1] if not has_own_word and (needs_a_name or not has_number) else []
    result, done, in_name = "", 0, False
    for piece in pieces:
        gap, word = written[done : piece.start()], piece[0]
        new: str | None = word
        is_own = False
        if word.isdecimal():
            new = other_number(key, word)
        elif not gap and result[-1:].isdecimal() and word.lower() in stock.lists["day_endings"]:
            number = int(re.findall(r"\d+", result)[-1][-2:])
            new = in_case_of(word, stock.lists["day_endings"][(number if number <= _DAYS else 20 + number % 10) - 1])
        elif len(word) == 1 and written[piece.end() : piece.end() + 1] == ".":  # as in P.O. Box
            pass
        elif len(word) == 1 and fold(word) in general and "/" in (gap, written[piece.end() : piece.end() + 1]):
            pass  # as in C/ and s/n
        elif len(word) == 1 or (
            len(word) <= _LONGEST_CODE and word.isupper() and fold(word) not in general and has_number
        ):
            new = other_number(key, word)
        elif is_own := fold(word) not in general or piece in forced:
            ending = max(
                (end for end in endings if word.lower().endswith(end) and len(word) > len(end)), key=len, default=""
            )
            name = drawn(stock, key, "place_names", word[: len(word) - len(ending)])
            if in_name and _BETWEEN_WORDS.fullmatch(gap):
                gap, name = "", name and ""
            new = None if name is None else in_case_of(word, name + ending)
            is_own = not ending
        if new is None:
            return None
        result, done, in_name = result + gap + new, piece.end(), is_own
    return result + written[done:]
