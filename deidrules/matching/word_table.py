"""Hundreds of thousands of words with their lists, packed so that loading takes no time and little memory."""

from array import array
from collections.abc import Mapping
from itertools import accumulate
from zlib import crc32

_WORDS_IN_BUCKET = 8
_DIGITS = 6  # of the number that follows a word, in hexadecimal


class WordTable:
    """A hash table in one string of bytes. Each entry is a line feed, the word, a tab, and an index to `_masks`."""

    def __init__(self, words: Mapping[str, int]) -> None:
        self._masks = list(set(words.values()))
        numbers = {mask: b"%0*x" % (_DIGITS, number) for number, mask in enumerate(self._masks)}
        self._size = len(words) // _WORDS_IN_BUCKET + 1
        buckets = [b""] * self._size
        for word, mask in words.items():
            key = f"\n{word}\t".encode(errors="surrogatepass")
            buckets[crc32(key) % self._size] += key + numbers[mask]
        self._entries, self._starts = b"".join(buckets), array("I", accumulate(map(len, buckets), initial=0))

    def lists_of(self, folded: str) -> int:
        key = f"\n{folded}\t".encode(errors="surrogatepass")
        bucket = crc32(key) % self._size
        if (place := self._entries.find(key, self._starts[bucket], self._starts[bucket + 1])) < 0:
            return 0
        place += len(key)
        return self._masks[int(self._entries[place : place + _DIGITS], 16)]
