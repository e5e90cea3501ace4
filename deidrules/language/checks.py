"""Check digits: weighted sums that a pack declares as data, and a few standard schemes by name."""

from calendar import monthrange
from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle
from string import ascii_uppercase, digits
from typing import Literal

import regex

from deidrules.model import Part

Check = Callable[[str, tuple[Part, ...]], bool]


def _characters(text: str) -> str:
    return "".join(str(int(c)) if c.isdecimal() else c for c in text.upper() if c.isalnum())


@dataclass(frozen=True)
class WeightedSum:
    """Multiply the characters by `weights`, add them, and compare the remainder with the check character."""

    weights: list[int]
    modulus: int
    equals_digit: int | None = None  # its position, from 1 or from the end (-1); without it the remainder is `equals`
    equals: int = 0
    prefix: str = ""  # put before the number
    skip: int = 0  # leading characters that carry no weight
    letters: Literal["rank", "value"] = "value"  # rank: A is the two digits 01. value: its place in `alphabet`
    alphabet: str = digits + ascii_uppercase
    digit_sums: bool = False  # add the digits of each product
    complement: bool = False  # use the modulus minus the remainder
    check_characters: str = digits  # what each remainder is written as

    def __call__(self, text: str, parts: tuple[Part, ...]) -> bool:
        written = _characters(text)
        body = self.prefix + written[self.skip :]
        if self.letters == "rank":
            body = "".join(f"{ord(c) - 64:02}" if c in ascii_uppercase else c for c in body)
        values = [self.alphabet.find(c) for c in body[: len(self.weights)]]
        if len(values) < len(self.weights) or -1 in values:
            return False
        products = [value * weight for value, weight in zip(values, self.weights, strict=True)]
        total = sum(sum(map(int, str(abs(p)))) for p in products) if self.digit_sums else sum(products)
        remainder = (-total if self.complement else total) % self.modulus
        if self.equals_digit is None:
            return remainder == self.equals
        place = self.equals_digit - (self.equals_digit > 0)
        return written[place:][:1] == (self.check_characters[remainder : remainder + 1] or None)


def luhn(text: str, parts: tuple[Part, ...]) -> bool:
    number = _characters(text)
    products = (int(digit) * weight for digit, weight in zip(reversed(number), cycle((1, 2))))
    return number.isdecimal() and sum(p // 10 + p % 10 for p in products) % 10 == 0


def mod97(text: str, parts: tuple[Part, ...]) -> bool:
    """As in an IBAN."""
    number = _characters(text)
    if not (number.isascii() and 4 < len(number) < 100):
        return False
    return int("".join(str(int(c, 36)) for c in number[4:] + number[:4])) % 97 == 1


def verhoeff(text: str, parts: tuple[Part, ...]) -> bool:
    number, state = _characters(text), 0
    if not number.isdecimal():
        return False
    for place, digit in enumerate(map(int, reversed(number))):
        for _ in range(place % 8):
            digit = (1, 5, 7, 6, 2, 8, 3, 0, 9, 4)[digit]
        # Multiplication in the symmetries of a pentagon: 0-4 turn it, 5-9 flip it.
        state = (state + (digit if state < 5 else -digit)) % 5 + 5 * ((state < 5) != (digit < 5))
    return state == 0


def mod11_10(text: str, parts: tuple[Part, ...]) -> bool:
    """ISO 7064."""
    number, state = _characters(text), 5
    for digit in number if number.isdecimal() else "":
        state = ((state or 10) * 2 % 11 + int(digit)) % 10
    return state == 1


def real_date(text: str, parts: tuple[Part, ...]) -> bool:
    """The day exists in the month. An unknown year may be a leap year."""
    values = {part.name: part.value for part in parts if part.value is not None}
    month, year = values.get("month", 1), values.get("year", 2000) % 400 + 2000
    return 1 <= month <= 12 and 1 <= values.get("day", 1) <= monthrange(year, month)[1]


BUILT_IN_CHECKS: dict[str, Check] = {check.__name__: check for check in (luhn, mod97, mod11_10, verhoeff, real_date)}


@dataclass(frozen=True)
class NumberFormat:
    """A kind of number whose surrogate must be one too. It is tested in capitals, with no separators."""

    like: regex.Pattern[str]
    check: Check | None
    keep: int  # leading characters that all such numbers share, or that tell only the kind

    def fits(self, number: str) -> bool:
        return bool(self.like.fullmatch(number)) and (self.check is None or self.check(number, ()))
