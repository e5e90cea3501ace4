"""A table of patients, packed so that a million take little memory and any one is found at once."""

import re
import unicodedata
from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress, count, pairwise
from zlib import crc32

from deidrules.known.layout import Layout
from deidrules.labels import CATEGORY_OF
from deidrules.matching.known_numbers import SHORTEST_NUMBER, number_key, numbers_in
from deidrules.matching.scan import Scan
from deidrules.model import KnownValue
from deidrules.text.tokens import fold

_BETWEEN_CELLS = "\x1f"
_MOST_NAMESAKES = 3
_MOST_NAMED = 20  # patients that one text can bring in
_WORD = re.compile(r"[^\W\d_]{2,}")
_IN_THOUSANDS = re.compile(r"\d{1,3}(?:[,. ']\d{3})+")
_NOT_DIGIT = re.compile(r"\D+")


def patient_key(patient: str) -> str:
    """As a spreadsheet may have changed it."""
    key = unicodedata.normalize("NFKC", patient).strip().casefold().removesuffix(".0")
    return (_NOT_DIGIT.sub("", key) if _IN_THOUSANDS.fullmatch(key) else key).lstrip("0") or "0"


def _hash(key: str) -> int:
    return crc32(key.encode(errors="replace")) << 32


class _Index:
    """Sorted pairs of a key's hash and a row's number."""

    def __init__(self, pairs: Iterable[int]) -> None:
        self._pairs = array("Q", sorted(pairs))

    def numbers(self, key: str, most: int) -> Iterator[int]:
        start = bisect_left(self._pairs, low := _hash(key))
        return (pair - low for pair in self._pairs[start : start + most] if pair - low < 1 << 32)


class Patients:
    def __init__(self, layout: Layout, rows: Iterable[Sequence[str]]) -> None:
        self._layout = layout
        self._cells, self._starts, ids = bytearray(), array("Q", [0]), []
        for number, row in enumerate(rows):
            self._cells += _BETWEEN_CELLS.join(row).encode(errors="replace")
            self._starts.append(len(self._cells))
            for key in self._ids(row):
                ids.append(_hash(key) + number)
        self._by_id = _Index(ids)

    def __len__(self) -> int:
        return len(self._starts) - 1

    def _row(self, number: int) -> list[str]:
        return self._cells[self._starts[number] : self._starts[number + 1]].decode().split(_BETWEEN_CELLS)

    def _ids(self, row: Sequence[str]) -> list[str]:
        return [patient_key(row[place]) for place in self._layout.ids if row[place]]

    def values_of(self, row: Sequence[str]) -> list[KnownValue]:
        return self._layout.values_of(row)

    def _rows(self, index: _Index, key: str, keys_of: Callable[[list[str]], list[str]], most: int) -> list[list[str]]:
        return [row for row in map(self._row, index.numbers(key, most)) if key in keys_of(row)]

    def rows_of(self, patient: str) -> list[list[str]]:
        """An id from HL7 is tried with and without its authority."""
        keys = dict.fromkeys(map(patient_key, (patient, patient.partition("^")[0])))
        return [row for key in keys for row in self._rows(self._by_id, key, self._ids, 200)]

    def _clues(self, row: Sequence[str]) -> list[str]:
        """What tells, in a text, that it is about this patient."""
        clues: list[str] = []
        for label, value in self.values_of(row):
            if label == "PATIENT" and len(words := _WORD.findall(fold(value))) > 1:
                clues += {_pair(words[0], words[1]), _pair(words[0], words[-1])}
            elif (
                CATEGORY_OF.get(label) == "ID" and len(key := number_key(_NOT_DIGIT.sub("", value))) >= SHORTEST_NUMBER
            ):
                clues.append(key)
        return clues

    @cached_property
    def _by_clue(self) -> _Index:
        return _Index(_hash(clue) + number for number in range(len(self)) for clue in self._clues(self._row(number)))

    def rows_named_in(self, scan: Scan) -> list[list[str]]:
        name = scan.known_words.vocabulary.bits.get("possible_name", 0)
        places = compress(count(), (word.possible & name and len(word.key) > 1 for word in scan.words))
        pairs = ((a, b) for a, b in pairwise(places) if scan.starts[b] - scan.ends[a] <= 4)
        clues = [key for key, _, _ in numbers_in(scan)] + [_pair(scan.keys[a], scan.keys[b]) for a, b in pairs]
        found = (self._rows(self._by_clue, clue, self._clues, _MOST_NAMESAKES) for clue in dict.fromkeys(clues))
        named = [row for rows in found for row in rows][:_MOST_NAMED]
        return named + [other for row in named for key in self._ids(row) for other in self.rows_of(key)]


def _pair(one: str, other: str) -> str:
    return f"{one} {other}" if one < other else f"{other} {one}"
