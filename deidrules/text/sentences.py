"""Where sentences end, in prose and in notes that are laid out in lines."""

import re
from collections.abc import Callable

_END = re.compile(r"[.!?][\"')\]]*(?=\s)|\n")
_WORD_BEFORE = re.compile(r"[^\W_]+\Z")
_NEXT = re.compile(r"\s*(\S?)")
_WRAPPED_LINE = 50  # characters: a shorter line was ended on purpose


def sentence_ends(text: str, is_abbreviation: Callable[[str], bool]) -> list[int]:
    """A line break ends a sentence unless a long line runs on in the next."""
    ends, line_start = [], 0
    for end in _END.finditer(text):
        place = end.start()
        if end[0] == "\n":
            after = text[place + 1 : place + 2]
            runs_on = after.islower() or (after.isalnum() and text[max(0, place - 1) : place].islower())
            is_end = place - line_start < _WRAPPED_LINE or not runs_on or ":" in text[place : place + 12]
            line_start = place
        elif end[0][0] == "." and (word := _WORD_BEFORE.search(text, max(0, place - 12), place)):
            following = _NEXT.match(text, end.end(), end.end() + 20)
            is_initial = len(word[0]) == 1 and word[0].isalpha() and not (following and following[1].isupper())
            is_initial = is_initial and not text[max(0, place - 3) : place - 1].strip().isdecimal()  # "for 5 d."
            is_end = not (is_initial or is_abbreviation(word[0]))
        else:
            is_end = True
        if is_end:
            ends.append(end.end())
    return [*ends, len(text) + 1]
