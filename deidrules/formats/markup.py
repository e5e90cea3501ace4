"""What the XML formats share: safe parsing, escaping, and the TEXT and TAGS layout of i2b2 and MAE."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element
from xml.sax.saxutils import escape

from defusedxml import DefusedXmlException, ElementTree

from deidrules.errors import InputError
from deidrules.formats.destination import Destination
from deidrules.formats.offsets import from_utf16
from deidrules.formats.records import checked_span, in_order, plain_label, rule_in
from deidrules.formats.source import Source
from deidrules.model import Span

DECLARATION = '<?xml version="1.0" encoding="UTF-8" ?>\n'
_ILLEGAL = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ENTITIES = {"\r": "&#13;"}
_ENTITIES_IN_ATTRIBUTE = _ENTITIES | {'"': "&quot;", "\n": "&#10;", "\t": "&#9;"}


def parse(data: bytes | str) -> Element:
    try:
        root: Element = ElementTree.fromstring(data)
    except DefusedXmlException:
        raise InputError("declares XML entities, which are never read") from None
    except ElementTree.ParseError as error:
        raise InputError(f"is not well-formed XML at line {error.position[0]}") from None
    except (LookupError, ValueError):
        raise InputError("declares an encoding that cannot be read; name it with --encoding") from None
    return root


def parse_source(source: Source) -> Element:
    return parse(source.text().lstrip())


def legal(text: str, destination: Destination) -> str:
    """Of the same length, so that offsets hold."""
    text, count = _ILLEGAL.subn(" ", text)
    if count:
        destination.losses["XML cannot hold control characters; replaced by spaces"] += count
    return text


def content(text: str) -> str:
    return escape(text, _ENTITIES)


def attributes(**values: object) -> str:
    written = {name: _ILLEGAL.sub(" ", str(value)) for name, value in values.items() if value is not None}
    return "".join(f' {name}="{escape(value, _ENTITIES_IN_ATTRIBUTE)}"' for name, value in written.items())


def text_and_tags(root: str, root_attributes: str, text: str, tags: list[str]) -> str:
    cdata = text.replace("]]>", "]]]]><![CDATA[>").replace("\r", "]]>&#13;<![CDATA[")
    lines = [
        f"<{root}{root_attributes}>",
        f"<TEXT><![CDATA[{cdata}]]></TEXT>",
        "<TAGS>",
        *tags,
        "</TAGS>",
        f"</{root}>",
    ]
    return DECLARATION + "\n".join(lines) + "\n"


def element_for(label: str, destination: Destination) -> str:
    name = plain_label(destination.categories.get(label, "PHI"), destination)
    return name if name[0].isalpha() else f"_{name}"


def read_text_and_tags(root: Element, source: Source, counts_utf16: bool) -> tuple[str, tuple[Span, ...]]:
    if (holder := root.find("TEXT")) is None or len(holder):
        raise InputError("has no TEXT element of plain text")
    source.check_review(root.find("TAGS") is not None, "has no TAGS element")
    text = holder.text or ""
    return text, in_order(_spans(root, text, source, counts_utf16))


def _spans(root: Element, text: str, source: Source, counts_utf16: bool) -> Iterator[Span]:
    move = from_utf16(text) if counts_utf16 else int
    for number, tag in enumerate(root.iterfind("TAGS/*"), 1):
        extent = tag.get("spans") or "~".join(filter(None, [tag.get("start"), tag.get("end")]))
        if extent in ("", "-1~-1"):
            source.losses["links and tags with no extent are not read"] += 1
            continue
        name, label = tag.get("id") or str(number), tag.get("TYPE") or tag.tag
        if not re.fullmatch(r"\d{1,11}~\d{1,11}(?:,\d{1,11}~\d{1,11})*", extent):
            raise InputError(f"span {name} needs whole numbers for its start and end")
        fragments = [fragment.split("~") for fragment in extent.split(",")]
        if len(fragments) > 1:
            source.losses["spans with gaps were read as several spans"] += 1
        for start, end in fragments:
            quoted = tag.get("text") if len(fragments) == 1 else None
            span = checked_span(text, move(int(start)), move(int(end)), label, name, quoted or None)
            yield span._replace(rule=rule_in(tag.get("comment", "")))
