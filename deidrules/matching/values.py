"""Reads the number in a part of a date or an age: its digits, or the pack's values for its words."""

import re

from deidrules.text.tokens import fold

_DIGITS = re.compile(r"\d{1,9}")


class Values:
    def __init__(self, values: dict[str, int]) -> None:
        self._values = {fold(word): value for word, value in values.items()}
        self._words = re.compile("|".join(map(re.escape, sorted(self._values, key=len, reverse=True))) or "(?!)")

    def of(self, written: str) -> int | None:
        """Words add up, as in "ninety-two"."""
        if digits := _DIGITS.search(written):
            return int(digits[0])
        words = self._words.findall(fold(written))
        return sum(self._values[word] for word in words) if words else None
