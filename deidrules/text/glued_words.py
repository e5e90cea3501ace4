"""Parts words that an export ran together by dropping line breaks or spaces, such as SmithDOB: and 4471Ward."""

import re
from collections.abc import Callable, Iterator

from deidrules.text.offset_map import Edit
from deidrules.text.tokens import fold

_LEAST_JOINS = 2  # between two known words or a word and a number, before a document is taken to be damaged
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


def partings(text: str, lists_of: Callable[[str], int]) -> Iterator[Edit]:
    joins: list[int] = []
    sure: set[tuple[str, str]] = set()
    for found in _JOIN.finditer(text):
        place = found.start() if found["before_word"] is None else found.end()
        window = text[max(0, place - _REACH) : place], text[place : place + _REACH]
        before, after = _WORD_BEFORE.search(window[0][-24:]), _WORD_AFTER.match(window[1])
        if not (before and after) or lists_of(fold(before[0] + after[0])) or (joins and joins[-1] >= place):
            continue
        if _ADDRESS.search(window[1].split(maxsplit=1)[0]) or (
            _ADDRESS.search(window[0].rsplit(maxsplit=1)[-1]) and not (before[0].islower() and after[0][0].isupper())
        ):
            continue
        known = [len(word) > 1 and bool(lists_of(fold(word))) for word in (before[0], after[0])]
        if any(known):
            joins.append(place)
            is_brand = before[0].istitle() and after[0].istitle()  # as in PowerPort
            if not is_brand and all(k or w.isdecimal() for k, w in zip(known, (before[0], after[0]), strict=True)):
                sure.add((before[0], after[0]))
    if len(sure) < _LEAST_JOINS:
        return
    for place in joins:
        start = max(0, place - _LONG_LINE)
        line_start, line_end = text.rfind("\n", start, place), text.find("\n", place, place + _LONG_LINE)
        length = (min(len(text), place + _LONG_LINE) if line_end < 0 else line_end) - max(start, line_start)
        yield place, place, "\n" if length >= _LONG_LINE and not text[place].islower() else " "
