"""Takes the markup out of a note that arrives inside a cell or a message, where it could split a name."""

from dataclasses import replace

from deidrules.decoding import decode
from deidrules.errors import InputError
from deidrules.formats import docx, pdf, rtf, web_page
from deidrules.limits import LARGEST_DOCUMENT, TOO_LARGE
from deidrules.model import Document, Failure


def plain_text(text: str) -> str:
    """Text with no markup comes back as it is."""
    if len(text) > LARGEST_DOCUMENT:
        raise InputError(TOO_LARGE)
    if rtf.START.match(text):
        return rtf.plain(text)
    return web_page.fragment_text(text) if "<" in text and web_page.SIGN.search(text) else text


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
    if not "".join(text.split()).isprintable():
        raise InputError("is no text")
    return plain_text(text)
