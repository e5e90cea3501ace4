"""The text of a Word document: headers, body, tables, text boxes, notes, comments and footers."""

import io
from collections.abc import Iterator
from typing import Any

from deidrules.errors import InputError
from deidrules.formats.archives import DAMAGED, open_archive
from deidrules.formats.source import Source
from deidrules.limits import LARGEST_UNPACKED_DOCUMENT

_PARTS_IN_ORDER = ("header", "main", "footnotes", "endnotes", "comments", "footer")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN = {"del", "moveFrom", "pPr", "rPr", "Fallback"}  # the last repeats a text box for older programs


def recognises(source: Source) -> bool:
    return source.suffix == ".docx"


def extract(data: bytes, encoding: str | None = None) -> str:
    import docx
    from docx.oxml import parse_xml

    open_archive(io.BytesIO(data), LARGEST_UNPACKED_DOCUMENT)
    try:
        parts = sorted(docx.Document(io.BytesIO(data)).part.package.iter_parts(), key=lambda part: part.partname)
        kinds = (f".{kind}+xml" for kind in _PARTS_IN_ORDER)
        roots = [parse_xml(part.blob) for kind in kinds for part in parts if part.content_type.endswith(kind)]
    except Exception:  # of many kinds
        raise InputError(DAMAGED) from None
    texts = dict.fromkeys(text for root in roots if (text := "".join(_pieces(root)).strip("\n")).strip())
    if not texts:
        raise InputError("has no text; if it holds scanned pages, run it through OCR first")
    return "\n\n".join(texts) + "\n"


def _pieces(element: Any) -> Iterator[str]:
    """A row of a table is one line, with tabs between its cells."""
    for child in element.iterchildren("{*}*"):
        name = child.tag.rpartition("}")[2]
        if name == "altChunk":
            raise InputError("embeds another document; open it in Word and save it again")
        if name == "t":
            is_raised = any("superscript" in mark.values() for mark in element.iterfind("{*}rPr/{*}vertAlign"))
            yield "^" * (is_raised and (child.text or "")[:1].isdecimal()) + (child.text or "")
        elif name in _CHARACTERS:
            yield _CHARACTERS[name]
        elif name == "tc":
            yield "".join(_pieces(child)).strip("\n") + "\t"
        elif name == "tr":
            yield "".join(_pieces(child)).removesuffix("\t") + "\n"
        elif name not in _UNSEEN:
            yield "\n" * (name == "txbxContent") + "".join(_pieces(child)) + "\n" * (name == "p")
