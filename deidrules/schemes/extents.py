"""Widens finds where a corpus takes a title into a name, or a unit into an age. The words come from the pack."""

from deidrules.matching.scan import Scan
from deidrules.model import Candidate, Placed

TITLE = "TITLE"
_PEOPLE = {"PATIENT", "RELATIVE", "DOCTOR", "NAME"}
_MOST_WORDS = 4


def _bits(scan: Scan, *lists: str) -> int:
    return sum(scan.known_words.vocabulary.bits.get(name, 0) for name in lists)


def join_titles(text: str, items: list[Placed]) -> list[Placed]:
    """A TITLE just before a name becomes part of it."""
    title_starts: dict[int, int] = {}
    for title in (item for item in items if item.label == TITLE):
        title_starts[title.end] = min(title.start, title_starts.get(title.end, title.start))
    joined, covered = [], set[int]()
    for item in items:
        gap_start = item.start - _trailing(text, item.start, " \t\r\n")
        if item.label in _PEOPLE and gap_start in title_starts:
            item = item._replace(start=title_starts[gap_start])
        if item.label in _PEOPLE and title_starts:
            covered.update(range(item.start, item.end))
        joined.append(item)
    return [item for item in joined if item.label != TITLE or item.end - 1 not in covered]


def _trailing(text: str, end: int, characters: str) -> int:
    before = text[max(0, end - 3) : end]
    return len(before) - len(before.rstrip(characters))


def with_title_words(scan: Scan, candidates: list[Candidate], courtesy: bool) -> list[Candidate]:
    titles = _bits(scan, "staff_titles", *["courtesy_titles"] * courtesy)

    def widened(name: Candidate) -> Candidate:
        start = name.start
        for _ in range(_MOST_WORDS):
            end = start - _trailing(scan.text, start, ". ")
            for token in scan.tokens_in(end - 1, end):
                start = min((scan.starts[first] for first in scan.entry_starts(token, titles)), default=start)
        return name._replace(start=start)

    return [widened(candidate) if candidate.label in _PEOPLE else candidate for candidate in candidates]


def with_age_units(scan: Scan, candidates: list[Candidate]) -> list[Candidate]:
    units = _bits(scan, "age_units")

    def widened(age: Candidate) -> Candidate:
        after_gap = age.end + scan.text.startswith((" ", "-"), age.end)
        ends = [end for token in scan.tokens_in(after_gap, after_gap + 1) for end in scan.entry_ends(token, units)]
        return age._replace(end=scan.ends[max(ends) - 1]) if ends else age

    return [widened(candidate) if candidate.label == "AGE" else candidate for candidate in candidates]
