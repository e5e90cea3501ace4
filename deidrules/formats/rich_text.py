"""Takes the markup out of a note that arrives inside a cell or a message, where it could split a name."""

import base64
import re
from dataclasses import replace

from deidrules.decoding import decode
from deidrules.errors import InputError
from deidrules.formats import docx, pdf, rtf, web_page
from deidrules.limits import LARGEST_DOCUMENT, TOO_LARGE
from deidrules.model import Document, Failure

_BASE64 = re.compile(
    r"(?P<type>\^\w{0,30}\^[\w.+-]{0,30}\^(?i:base64)\^)?"
    r"(?P<data>(?<![A-Za-z0-9+/])(?:[A-Za-z0-9+/]{40,}+(?:\r?\n)?)++(?:[A-Za-z0-9+/]*+(?:=+|\Z))?)"
)
_LONGEST_CODE = 200


def plain_text(text: str) -> str:
    """Text with no markup comes back as it is."""
    if len(text) > LARGEST_DOCUMENT:
        raise InputError(TOO_LARGE)
    if rtf.START.match(text):
        return rtf.plain(text)
    if "<" in text and web_page.SIGN.search(text):
        text = web_page.fragment_text(text)
    decoded = _BASE64.sub(_decoded, text) if len(max(text.split(), key=len, default="")) >= 40 else text
    return text if decoded == text else decoded


def _decoded(run: re.Match[str]) -> str:
    """Senders put whole files into text fields. A short run that holds no text is taken for a code."""
    letters = "".join(run["data"].split())
    if letters.isupper() or letters.islower() or letters.isdecimal():  # such as a gene's sequence
        return run[0]
    try:
        return embedded_text(base64.b64decode(letters + "=="))
    except (InputError, ValueError):
        if len(letters) < _LONGEST_CODE and not run["type"]:
            return run[0]
        raise InputError("holds Base64 that cannot be read as a document") from None


def without_markup(document: Document | Failure) -> Document | Failure:
    if isinstance(document, Failure):
        return document
    try:
        text = plain_text(document.text)
    except InputError as error:
        return Failure(document.id, str(error))
    return document if text is document.text else replace(document, text=text)


def embedded_text(data: bytes) -> str:
    """Of a file that is known only by its content."""
    if data.startswith(b"%PDF-"):
        return pdf.extract(data)
    if data.startswith(b"PK\3\4"):
        return docx.extract(data)
    text = decode(data)
    if text.lstrip().startswith("<") and not web_page.SIGN.search(text):
        raise InputError("is XML")
    visible = "".join(text.split())
    if not visible.isprintable() or 5 * len(visible.encode("ascii", "ignore")) < 4 * len(visible):
        raise InputError("is no text")
    return plain_text(text)
