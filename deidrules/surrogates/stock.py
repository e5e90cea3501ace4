"""A pack's lists for surrogates, unpacked when first needed."""

from collections.abc import Callable
from typing import TypeVar

from deidrules.matching.rules import Pack
from deidrules.text.tokens import fold

T = TypeVar("T")


class _Unpacked(dict[str, T]):
    def __init__(self, unpack: Callable[[str], T]) -> None:
        self._unpack = unpack

    def __missing__(self, name: str) -> T:
        return self.setdefault(name, self._unpack(name))


class Stock:
    """A list that the pack lacks is empty."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.lists = _Unpacked(lambda name: pack.stock.get(name, "").splitlines())
        self.folded = _Unpacked(lambda name: frozenset(fold(pack.stock.get(name, "")).splitlines()))
        self.spellings = str.maketrans({old: new for old, new in pack.spellings.items() if len(old) == 1})
        self.spelt = _Unpacked(
            lambda name: set(fold(pack.stock.get(name, "").lower().translate(self.spellings)).split())
        )
        self.by_letter = _Unpacked(self._by_letter)

    def _by_letter(self, name: str) -> dict[str, list[str]]:
        groups: dict[str, list[str]] = {}
        for entry in self.lists[name]:
            groups.setdefault(fold(entry)[0], []).append(entry)
        return groups

    def is_in(self, word: str, list_name: str) -> bool:
        """Whether a word is in one of the matcher's lists."""
        return bool(self.pack.words[word].possible & self.pack.vocabulary.bits.get(list_name, 0))


def in_case_of(original: str, new: str) -> str:
    if original.islower():
        return new.lower()
    return new.upper() if original.isupper() and sum(map(str.isalpha, original)) > 1 else new
