"""What each column of a table of known values holds, by the words that the pack lists under `columns`."""

import re
from collections.abc import Sequence

from deidrules.errors import InputError
from deidrules.formats.columns import name_key
from deidrules.labels import CATEGORY_OF
from deidrules.model import KnownValue
from deidrules.text.tokens import fold

PEOPLE = ("RELATIVE", "DOCTOR", "PATIENT")
_PATIENT_ID, _ROLE, _IGNORED, _NAME_PART = "patient", "role", "ignored", "part_of_name"
_WORDS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_SEVERAL = re.compile(r"[;|\n]")
_SHORTEST_INSIDE_A_WORD = 6


class ColumnWords:
    def __init__(self, columns: dict[str, list[str]]) -> None:
        self._keys = {meaning: [name_key(fold(word)) for word in words] for meaning, words in columns.items()}
        self.name_parts = set(self._keys.pop(_NAME_PART, ()))
        # In "mother's phone" and "patient address", the person is not what the column holds.
        self._in_order = sorted(self._keys, key=lambda meaning: PEOPLE.index(meaning) if meaning in PEOPLE else -1)

    def exactly(self, header: str) -> str | None:
        key = name_key(fold(header))
        return next((meaning for meaning, keys in self._keys.items() if key in keys), None)

    def meaning_of(self, header: str) -> str | None:
        if header.lstrip().startswith("#"):
            return _IGNORED
        if meaning := self.exactly(header) or (header if header in CATEGORY_OF else None):
            return meaning
        words = words_of(header)
        runs = {"".join(words[start:end]) for end in range(len(words) + 1) for start in range(end)}
        whole = "".join(words)
        for meaning in self._in_order:
            keys = self._keys[meaning] if meaning not in (_PATIENT_ID, _ROLE) else ()
            if any(key in runs or (len(key) >= _SHORTEST_INSIDE_A_WORD and key in whole) for key in keys):
                return meaning
        return None

    def is_header(self, cells: Sequence[str]) -> bool:
        named = [cell for cell in cells if cell.strip()]
        if len(named) == 1:
            return bool(self.exactly(named[0]))
        return 2 * sum(bool(self.meaning_of(cell[:100])) for cell in named) >= len(named) > 0


def words_of(header: str) -> list[str]:
    return [
        word.lower() for word in _WORDS.findall("".join(fold(c).upper() if c.isupper() else fold(c) for c in header))
    ]


class Layout:
    """An unknown column is refused: ignoring it could leak, and searching for it could destroy clinical words."""

    def __init__(self, header: Sequence[str], words: ColumnWords) -> None:
        meanings = [words.meaning_of(cell) if cell.strip() else _IGNORED for cell in header]
        if None in meanings:
            raise InputError(
                f"it is not clear what the column '{header[meanings.index(None)]}' holds; "
                "name it by a label, such as IDNUM, or put # before its name to pass over it"
            )
        self.width = len(header)
        self.ids = [place for place, meaning in enumerate(meanings) if meaning in (_PATIENT_ID, "MEDICALRECORD")]
        self.role = meanings.index(_ROLE) if _ROLE in meanings else None
        self._words = words
        self._values: dict[tuple[str, object], list[int]] = {}  # the columns that together make each value
        for place, meaning in enumerate(meanings):
            if meaning in PEOPLE:
                person = tuple(word for word in words_of(header[place]) if word not in words.name_parts)
                self._values.setdefault((meaning, () if meaning == "PATIENT" else person), []).append(place)
            elif meaning and meaning not in (_ROLE, _IGNORED, "AGE"):
                self._values[meaning, place] = [place]
        self.only_staff = "DOCTOR" in meanings and not {"PATIENT", _PATIENT_ID, "MEDICALRECORD"}.intersection(meanings)

    def role_of(self, row: Sequence[str]) -> str:
        """Whom the row's name belongs to. An unlisted role is a job title, unless a patient is named."""
        if self.role is None or not row[self.role]:
            return "DOCTOR" if self.only_staff else "PATIENT"
        meaning = self._words.meaning_of(row[self.role])
        if meaning in PEOPLE or meaning == _PATIENT_ID:
            return meaning.upper()
        return "RELATIVE" if any(row[place] for place in self.ids) else "DOCTOR"

    def values_of(self, row: Sequence[str]) -> list[KnownValue]:
        values = []
        for (label, _), places in self._values.items():
            value = row[places[0]] if len(places) == 1 else " ".join([row[place] for place in places]).strip()
            if label == _PATIENT_ID:
                label = "PATIENT" if " " in value and not any(map(str.isdecimal, value)) else "MEDICALRECORD"
            label = self.role_of(row) if label == "PATIENT" else label
            values += [KnownValue(label, one) for one in _SEVERAL.split(value) if one]
        return values
