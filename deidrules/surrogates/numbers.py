"""Surrogates for numbers and codes: the same shape, valid where the original is, and never shared by two."""

import re
from collections.abc import Iterator, Sequence
from ipaddress import ip_address
from math import isqrt, prod
from string import ascii_uppercase, digits

from deidrules.language.checks import NumberFormat
from deidrules.surrogates.key import Key
from deidrules.text.tokens import fold

_ROUNDS = 8
_LONGEST = 48
_MOST_STEPS = 5_000
_CHARACTER = re.compile(r"[^\W_]")


def _feistel(key: Key, tweak: str, value: int, size: int, backward: bool) -> int:
    """A secret permutation of range(size). Values that land outside it are put through again."""
    side = isqrt(size - 1) + 1
    while True:
        left, right = divmod(value, side)
        for turn in range(_ROUNDS - 1, -1, -1) if backward else range(_ROUNDS):
            if backward:
                left, right = (right - key.number(f"{tweak} {turn} {left}")) % side, left
            else:
                left, right = right, (left + key.number(f"{tweak} {turn} {right}")) % side
        if (value := left * side + right) < size:
            return value


def _successors(key: Key, tweak: str, value: int, size: int) -> Iterator[int]:
    """The key sets all values in one circle. The next of a sort is never the value itself, nor another's next."""
    place = _feistel(key, tweak, value, size, backward=False)
    for step in range(1, min(size, _MOST_STEPS)):
        yield _feistel(key, tweak, (place + step) % size, size, backward=True)


def other_number(key: Key, written: str, formats: Sequence[NumberFormat] = ()) -> str | None:
    """Separators and letter case stay, and have no bearing on the result."""
    plain = fold("".join(_CHARACTER.findall(written))).upper()
    if not (plain.isascii() and 0 < len(plain) <= _LONGEST and len(plain) == len(_CHARACTER.findall(written))):
        return None
    # Padding stays, and has no bearing either, unless a format with a check or a prefix accounts for the zeros.
    strict = [one for one in formats if one.check or one.keep] if plain[0] == "0" else []
    padding = "" if any(one.fits(plain) for one in strict) else "0" * (len(plain) - len(plain.lstrip("0") or "0"))
    plain = plain[len(padding) :]
    fitting = [one for one in formats if one.fits(plain)]
    keep = max((one.keep for one in fitting), default=0)
    alphabets = [digits if char.isdecimal() else ascii_uppercase for char in plain[keep:]]
    value = 0
    for char, alphabet in zip(plain[keep:], alphabets, strict=True):
        value = value * len(alphabet) + alphabet.index(char)
    shape = "".join(alphabet[0] for alphabet in alphabets)
    for value in _successors(key, shape, value, prod(map(len, alphabets))):  # noqa: B020
        chars = []
        for alphabet in reversed(alphabets):
            value, place = divmod(value, len(alphabet))
            chars.append(alphabet[place])
        new = plain[:keep] + "".join(reversed(chars))
        is_alike = (new[0] == "0") == (plain[0] == "0") and all(one.fits(new) for one in fitting)
        if is_alike and fitting == [one for one in formats if one.fits(new)]:  # noqa: SIM102
            if not (padding and any(one.fits(padding + new) for one in strict)):
                return _laid_out(padding + new, written)
    return None


def _laid_out(new: str, written: str) -> str:
    chars = iter(new)
    return _CHARACTER.sub(lambda old: next(chars).lower() if old[0].islower() else next(chars), written)


def other_address(key: Key, written: str) -> str | None:
    """Of the internet protocol."""
    try:
        address = ip_address(written)
    except ValueError:
        return None
    return str(type(address)(next(_successors(key, "address", int(address), 1 << address.max_prefixlen))))
