"""Sorts a register's entries by what a pack knows of their words, and gives institutions their short forms."""

import re
from collections import Counter
from collections.abc import Iterator
from enum import StrEnum

from deidrules.matching.rules import Pack
from deidrules.matching.scan import Scan
from deidrules.text.tokens import fold

_NAME_LISTS = ("given_names", "surnames")
_INSTITUTIONS = ("hospitals", "organizations")
_FOUND_WITH_NO_CUE = (*_INSTITUTIONS, "site_staff", "hospital_acronyms")
_FREQUENT_SHARE = 0.8  # of all bearers have one of the frequent names
_SHORT_REGISTER = 2000  # a register of no more names than this, with no counts, is one of common names
_ASIDES = re.compile(r" [-|/] |[\[\](),;:]")
_WORD = re.compile(r"[^\W\d_]+")
_CAPITALS = re.compile(r"[^\W\d_]+(?:'S\b)?")
_SHORTEST_ALONE = 5


class Grade(StrEnum):
    CLEAR = "clear"
    WORD = "an ordinary word"
    MEDICAL = "a medical word"
    GENERAL = "only general words"


class Grader:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack

    def _pieces(self, entry: str, *lists: str) -> list[tuple[int, int, bool]]:
        """The words and listed phrases of an entry: where each stands, and whether it is in one of the lists."""
        scan, bits = Scan(entry, self._pack.words), sum(self._pack.vocabulary.bits.get(name, 0) for name in lists)
        pieces, token = [], 0
        while token < len(scan.tokens):
            ends = scan.entry_ends(token, bits) if scan.may_start[token] & bits else ()
            after = max(ends, default=token + 1)
            if scan.tokens[token].isalnum():
                pieces.append((*scan.clean.original_span(scan.starts[token], scan.ends[after - 1]), bool(ends)))
            token = after
        return pieces

    def _is_in(self, entry: str, *lists: str) -> bool:
        return [listed for _, _, listed in self._pieces(entry.lower(), *lists)] == [True]

    def is_everyday(self, entry: str) -> bool:
        return self._is_in(entry, "frequent_words")

    def grade(self, entry: str, list_name: str) -> Grade:
        words = _WORD.findall(fold(entry))
        if list_name in _INSTITUTIONS and not all(map(self._pack.vocabulary.table.lists_of, words)):
            return Grade.CLEAR  # a compound that no list holds
        if self._is_in(entry, "medical_vocabulary", "clinical_phrases", "standalone_eponyms"):
            return Grade.MEDICAL
        if self._is_in(entry, "known_words"):
            return Grade.WORD
        if list_name in _INSTITUTIONS and all(
            listed for _, _, listed in self._pieces(entry, "words_of_any_institution")
        ):
            return Grade.GENERAL
        return Grade.CLEAR

    def short_forms(self, entry: str) -> Iterator[str]:
        """Without its legal form; without what follows a dash or a bracket; and its own words alone, if they tell."""
        whole = self._stripped(entry, "legal_forms")
        front = self._stripped(_ASIDES.split(entry)[0], "legal_forms")
        yield whole
        if any(listed for _, _, listed in self._pieces(front, "words_of_any_institution")):
            yield front
        own = self._stripped(front, "words_of_any_institution", "legal_forms")
        words = _WORD.findall(own)
        is_other_name = self._is_in(own, "names", "listed_towns", "regions", "counties", "wider_places")
        is_telling = any(len(word) >= _SHORTEST_ALONE and not self._is_in(word, "known_words") for word in words)
        if is_telling and not is_other_name and not all(self._is_in(word, "names") for word in words):
            yield own

    def _stripped(self, entry: str, *lists: str) -> str:
        """Of the words of these lists at either end."""
        others = [(start, end) for start, end, listed in self._pieces(entry, *lists) if not listed]
        return entry[others[0][0] : others[-1][1]] if others else entry


def sort_out(pack: Pack, list_name: str, counts: Counter[str]) -> tuple[dict[str, list[str]], dict[str, Grade]]:
    """The entries for each list that gains some, and the grade of each that is not clear.

    No name or town is left out for being a word: the rules then ask for a stronger cue.
    """
    grader, entries = Grader(pack), Counter[str]()
    in_capitals = list_name != "hospital_acronyms" and sum(map(str.isupper, counts)) > 0.9 * len(counts)
    for entry, count in counts.items():
        entries[_CAPITALS.sub(lambda word: word[0].capitalize(), entry) if in_capitals else entry] += count
    forms = [*entries, *(form for entry in entries if list_name in _INSTITUTIONS for form in grader.short_forms(entry))]
    distinct = sorted({form.casefold(): form for form in reversed(forms) if form}.values())
    is_graded = list_name in (*_NAME_LISTS, *_FOUND_WITH_NO_CUE, "towns", "professions", "countries", "regions")
    grades: dict[str, Grade] = {
        e: grade for e in distinct if is_graded and (grade := grader.grade(e, list_name)) is not Grade.CLEAR
    }
    lists = {list_name: [entry for entry in distinct if not (entry in grades and list_name in _FOUND_WITH_NO_CUE)]}
    if list_name in _NAME_LISTS and (entries.total() or len(entries) <= _SHORT_REGISTER):
        lists[f"frequent_{list_name}"] = frequent = sorted(_frequent(entries)) if entries.total() else distinct
        lists["ambiguous_names"] = [name for name in frequent if grades.get(name) is Grade.WORD]
    elif list_name in ("professions", "countries"):
        doubtful = [entry for entry in grades if grades[entry] is Grade.MEDICAL or grader.is_everyday(entry)]
        lists[f"ambiguous_{list_name}"] = doubtful
    return {name: some for name, some in lists.items() if some}, grades


def _frequent(counts: Counter[str]) -> Iterator[str]:
    left = _FREQUENT_SHARE * counts.total()
    for name, count in counts.most_common():
        if left <= 0:
            return
        left -= count
        yield name
