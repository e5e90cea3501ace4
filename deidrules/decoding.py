"""Turns the bytes of a user's file into text, leaving its line ends as they are."""

import logging
from pathlib import Path

from bs4.dammit import UnicodeDammit

from deidrules.errors import InputError

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns about every empty text


def decode(data: bytes, encoding: str | None = None) -> str:
    """UTF-8, UTF-16 with a byte-order mark or Windows-1252, unless an encoding is named."""
    try:
        if encoding:
            text = data.decode(encoding)
        else:
            text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252", "latin-1"]).unicode_markup or ""
    except UnicodeError:
        raise InputError(f"is not valid {encoding}") from None
    if "\0" in text:
        raise InputError("is not plain text (for UTF-16 with no byte-order mark, pass --encoding utf-16-le)")
    return text


def read_text(path: Path, encoding: str | None = None) -> str:
    try:
        return decode(path.read_bytes(), encoding)
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}") from None
