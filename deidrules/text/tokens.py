"""Tokens, and the folded form under which lists look them up."""

import re
import unicodedata

import regex

# A token is a run of letters, a run of digits, or one other visible character.
TOKEN = re.compile(r"([^\W\d_]+|\d+|\S)")
ASCII_TOKEN = re.compile(r"([A-Za-z]+|[0-9]+|[^\t-\r\x1c- ])")  # the same, and quicker, for ASCII text

WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{N}\p{M}]*")  # what scores and statistics count

# The same idea for `regex` patterns: not inside a run of letters or of digits.
TOKEN_EDGE = r"(?!(?<=[\p{L}\p{Nl}\p{No}])[\p{L}\p{Nl}\p{No}]|(?<=\d)\d)"

# Letters whose mark is no separate character in Unicode.
_STROKED = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        pieces = unicodedata.normalize("NFD", chr(code).casefold())
        self[code] = folded = "".join(_STROKED.get(c, c) for c in pieces if not unicodedata.combining(c))
        return folded


_FOLDING = _Folding()


def fold(text: str) -> str:
    """Lower case without accents. The length may change, so this is for look-up and never for offsets."""
    return text.lower() if text.isascii() else text.translate(_FOLDING)


def is_letters(token: str) -> bool:
    return token[:1].isalnum() and not token[0].isdecimal()
