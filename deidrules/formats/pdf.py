"""The text layer of a PDF, page by page."""

import ctypes
import re
from collections.abc import Iterator
from threading import Lock
from typing import Any

from deidrules.errors import InputError
from deidrules.formats.source import Source
from deidrules.limits import LARGEST_DOCUMENT, TOO_LARGE

_LINE_END_HYPHEN = re.compile("[\x02\ufffe](?:\r\n)?")  # as PDFium marks it
_UNMAPPED = re.compile("[\0-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_LONGEST_STAMP = 150  # characters that a fax or a scanner prints over its picture of a page
_PDFIUM = Lock()  # it is not safe in threads


def recognises(source: Source) -> bool:
    return source.suffix == ".pdf" or source.head.startswith("%PDF-")


def extract(data: bytes, encoding: str | None = None) -> str:
    import pypdfium2

    pages, length = [], 0
    try:
        with _PDFIUM, pypdfium2.PdfDocument(data) as document:
            document.init_forms()
            for number in range(len(document)):
                pages.append(_page_text(document, number))
                if (length := length + len(pages[-1])) > LARGEST_DOCUMENT:
                    raise InputError(TOO_LARGE)
    except pypdfium2.PdfiumError:
        raise InputError("is a damaged PDF, or needs a password") from None
    return "\n\n".join(pages) + "\n"


def _page_text(document: Any, number: int) -> str:
    import pypdfium2.raw

    page = document[number]
    notes = "".join(f"\n{note}" for note in _comments(page) if note.strip())
    if pypdfium2.raw.FPDFPage_Flatten(page, 0) == pypdfium2.raw.FLATTEN_SUCCESS:  # form fields become text
        page.close()
        page = document[number]
    text: str = _LINE_END_HYPHEN.sub("-\n", page.get_textpage().get_text_range()).replace("\r\n", "\n").strip()
    if not text or (len(text) < _LONGEST_STAMP and _is_a_picture(page)):
        raise InputError(f"has no text layer on page {number + 1}; run it through OCR first")
    if 10 * len(_UNMAPPED.findall(text)) > len(text):
        raise InputError(f"has a text layer that cannot be read on page {number + 1}; run it through OCR first")
    page.close()
    return (text + notes).replace("\0", "\ufffd")


def _comments(page: Any) -> Iterator[str]:
    import pypdfium2.raw as pdfium

    for number in range(pdfium.FPDFPage_GetAnnotCount(page)):
        mark = pdfium.FPDFPage_GetAnnot(page, number)
        if pdfium.FPDFAnnot_GetSubtype(mark) not in (pdfium.FPDF_ANNOT_POPUP, pdfium.FPDF_ANNOT_LINK):
            size = pdfium.FPDFAnnot_GetStringValue(mark, b"Contents", None, 0)
            letters = (ctypes.c_ushort * (size // 2))()
            pdfium.FPDFAnnot_GetStringValue(mark, b"Contents", letters, size)
            yield bytes(letters)[:-2].decode("utf-16-le", "replace")
        pdfium.FPDFPage_CloseAnnot(mark)


def _is_a_picture(page: Any) -> bool:
    import pypdfium2.raw

    boxes = (image.get_bounds() for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return bool(2 * covered > page.get_width() * page.get_height())
