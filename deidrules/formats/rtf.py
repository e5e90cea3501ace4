"""The text of an RTF document, with its headers, footers, footnotes and text boxes."""

import re

from deidrules.decoding import decode
from deidrules.errors import InputError
from deidrules.formats.source import Source

START = re.compile(r"\s*\{\\rtf")
# striprtf leaves these parts out, and writes a bar between cells. Escaped backslashes are passed over.
_OTHER_PARTS = re.compile(
    r"\\\\|(?P<part>(?:\\\*\s*)?\\(?:(?:header|footer)[lrf]?|footnote|annotation|shp|shpinst|shptxt)(?![a-z]))"
    r"|(?P<cell>\\(?:nest)?cell(?![a-z]))|(?P<power>\\super(?=(?:\\[a-z]+\d*)* \d))"
)
_IN_THEIR_PLACE = {"part": r"\par", "cell": r"\tab", "power": r"{}^\super"}


def recognises(source: Source) -> bool:
    return bool(START.match(source.head))


def extract(data: bytes, encoding: str | None = None) -> str:
    return plain(decode(data.rstrip(b"\0"), encoding))


def plain(markup: str) -> str:
    from striprtf.striprtf import rtf_to_text

    opened = _OTHER_PARTS.sub(lambda found: _IN_THEIR_PLACE.get(found.lastgroup or "", found[0]), markup)
    try:
        text: str = rtf_to_text(opened, errors="replace")  # type: ignore[no-untyped-call]
    except (ValueError, LookupError, TypeError, OverflowError):
        raise InputError("is damaged RTF") from None
    whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # RTF writes an emoji as two halves
    return whole.replace("\t\n", "\n").lstrip("\n")
