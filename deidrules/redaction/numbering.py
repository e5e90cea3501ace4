"""Gives each person or thing in a document one number, however it is written."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence

from rapidfuzz.distance import OSA

from deidrules.model import Span
from deidrules.text.cleaning import CleanText
from deidrules.text.tokens import fold

_SHORTENED = {"PATIENT", "RELATIVE", "DOCTOR", "NAME", "HOSPITAL", "ORGANIZATION"}  # later mentions drop words
_MOST_COMPARED = 40
_WORD = re.compile(r"[^\W_]+")

_Name = tuple[str, tuple[str, ...]]  # a label and folded words


def number_spans(text: str, spans: Sequence[Span]) -> list[int]:
    """Each label counts from 1, in the order of first mention."""
    names = [(span.label, tuple(_WORD.findall(fold(CleanText(text[span.start : span.end]).text)))) for span in spans]
    fullest = _fullest_forms([name for name in names if name[0] in _SHORTENED and name[1]])
    counts: Counter[str] = Counter()
    numbers: dict[Hashable, int] = {}
    result = []
    for span, name in zip(spans, names, strict=True):
        values = sorted((part.name, part.value or 0) for part in span.parts)
        is_full_date = len(values) > 1 and all(value for _, value in values)
        identity = (span.label, tuple(values)) if is_full_date else fullest.get(name, (span.label, "".join(name[1])))
        if identity not in numbers:
            counts[span.label] += 1
            numbers[identity] = counts[span.label]
        result.append(numbers[identity])
    return result


def _fullest_forms(names: list[_Name]) -> dict[_Name, _Name]:
    fullest: dict[_Name, _Name] = {}
    by_letter: dict[tuple[str, str], list[_Name]] = {}
    for name in sorted(dict.fromkeys(names), key=lambda name: (-len(name[1]), -sum(map(len, name[1])))):
        label, words = name
        others = by_letter.get((label, max(words, key=len)[0]), [])[:_MOST_COMPARED]
        fullest[name] = next((other for other in others if _shortens(words, other[1])), name)
        if fullest[name] == name:
            for letter in {word[0] for word in words}:
                by_letter.setdefault((label, letter), []).append(name)
    return fullest


def _shortens(short: tuple[str, ...], full: tuple[str, ...]) -> bool:
    """As "Smith", "J. Smith", "Smiths" and "JS" shorten "John Smith"."""
    initials = "".join(word[0] for word in full)
    if len(full) > 1 and "".join(short) in (initials, initials[0] + initials[-1]):
        return True
    unused = list(full)
    slips = 1 if len(short) == 1 else 0  # two full names that differ by a letter are two people
    for word in sorted(short, key=len, reverse=True):
        same = (o for o in unused if o == word or (min(len(o), len(word)) == 1 and o[0] == word[0]))
        near = (o for o in unused if len(o) > 4 and OSA.distance(o, word) <= slips)
        if (other := next(same, None) or next(near, None)) is None:
            return False
        unused.remove(other)
    return True
