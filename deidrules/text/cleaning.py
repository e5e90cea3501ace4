"""The text as rules see it, with the way back to the original offsets.

Rules are written once, for tidy text: one kind of line break, space, dash and quote, accents composed,
invisible characters and plain HTML tags gone, entities read, and UTF-8 that was read as Windows-1252 put right.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from html import unescape

from deidrules.model import Edit
from deidrules.text.offset_map import OffsetMap

LOST_LETTER = "\u0259"  # a lost character was most often a letter, and its word must stay in one piece

_SAME_LENGTH = {
    **dict.fromkeys("\r\v\f\x1c\x1d\x1e\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\x1f\xa0\u1680\u202f\u205f\u3000", " "),
    **dict.fromkeys(map(chr, range(0x2000, 0x200B)), " "),
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"),
    **dict.fromkeys("`\xb4\u02bb\u02bc\u2018\u2019\u201a\u2032", "'"),
    **dict.fromkeys("\xab\xbb\u201c\u201d\u201e", '"'),
    "\ufffd": LOST_LETTER,
}
_INVISIBLE = "\xad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\ufeff"
_REPLACEMENTS = _SAME_LENGTH | dict.fromkeys(_INVISIBLE, "") | {"\r\n": "\n"}

# Each byte as Windows-1252 or Latin-1 shows it.
_BYTE_OF = {bytes([b]).decode("cp1252", "ignore") or chr(b): b for b in range(0x80, 0x100)}
_BYTE_OF |= {chr(b): b for b in range(0x80, 0xA0)}
_TAIL = "[" + "".join(char for char, byte in _BYTE_OF.items() if byte < 0xC0) + "]"
_GARBLED = f"[\xc2-\xc5\xc8]{_TAIL}|[\xe1\xe2\xef]{_TAIL}{_TAIL}"
_MARKS = "\u0300-\u036f"
_WIDE = "\ufb00-\ufb06\uff01-\uff5e"  # ligatures and full-width forms
_SINGLES = "".join(_SAME_LENGTH) + _INVISIBLE + _WIDE

_ENTITY = re.compile(r"&(?:[A-Za-z]{2,8}|#[0-9]{2,6}|#[xX][0-9A-Fa-f]{2,5});")
# Only tags whose attributes hold no text, as rules never see what is taken out.
_TAG = re.compile(
    r"</?(?:(?P<inline>[biu]|em|strong|span|font|mark|wbr)|(?P<cell>t[dh])|br|p|div|li|tr)"
    r"(?:\s+(?:style|class|color|face|size|lang|align)=(?:\"[^\"<>]{0,300}\"|'[^'<>]{0,300}'|[#\w-]+)){0,5}\s*/?>",
    re.IGNORECASE,
)
_SUSPECT = re.compile(f"[{_SINGLES}{_MARKS}\xc2-\xc5\xc8\xe1\xe2\xef]")
_UNTIDY = re.compile(f"\r\n|(?P<garbled>{_GARBLED})|(?P<marks>[{_MARKS}]+)|[{_SINGLES}]")


def _tidy(piece: str) -> str:
    return _REPLACEMENTS[piece] if piece in _REPLACEMENTS else unicodedata.normalize("NFKC", piece)


def _repair(garbled: str) -> str:
    repaired = bytes(_BYTE_OF[char] for char in garbled).decode("utf-8", "replace")
    return _REPLACEMENTS.get(repaired, repaired)


def _in_place_of(tag: re.Match[str]) -> str:
    return "" if tag["inline"] else "\t" if tag["cell"] else "\n"


def _tidying(original: str) -> Iterator[Edit]:
    done = 0
    for found in _UNTIDY.finditer(original):
        start, end = found.span()
        if found.lastgroup == "marks":  # joins the letter before it; what does not compose is dropped
            start = max(done, start - 1)
            yield start, end, unicodedata.normalize("NFC", original[start:end])[: found.start() - start]
        else:
            yield start, end, _repair(found[0]) if found.lastgroup else _tidy(found[0])
        done = end


class CleanText:
    """`text` is the cleaned text; `original_span` maps a stretch of it back."""

    __slots__ = ("_maps", "text")

    def __init__(self, original: str) -> None:
        self.text = original
        self._maps: list[OffsetMap] = []
        if "<" in original:
            self.edit((*tag.span(), _in_place_of(tag)) for tag in _TAG.finditer(original))
        if "&" in original:
            self.edit((*found.span(), unescape(found[0])) for found in _ENTITY.finditer(self.text))
        if _SUSPECT.search(self.text):
            self.edit(_tidying(self.text))

    def edit(self, edits: Iterable[Edit]) -> None:
        if not (edits := list(edits)):
            return
        edited = OffsetMap(self.text, edits)
        self.text = edited.text
        if edited.shifts:
            self._maps.append(edited)

    @property
    def shifted(self) -> bool:
        return bool(self._maps)

    def original_span(self, start: int, end: int) -> tuple[int, int]:
        for offsets in reversed(self._maps):
            start, end = offsets.old_span(start, end)
        return start, end

    def clean_span(self, start: int, end: int) -> tuple[int, int]:
        """The other way round."""
        for offsets in self._maps:
            start, end = offsets.new_place(start), offsets.new_place(end)
        return start, end
