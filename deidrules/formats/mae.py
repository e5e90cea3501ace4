"""MAE 2: one XML file a document with offsets in UTF-16 units, and a DTD for the labels, as OpenDeID has."""

import re
from collections.abc import Iterable, Iterator

from deidrules.formats import i2b2, markup
from deidrules.formats.destination import Destination
from deidrules.formats.offsets import put_line_ends, to_utf16, with_line_feeds, with_own_line_ends
from deidrules.formats.records import plain_label, rule_note
from deidrules.formats.source import Source
from deidrules.model import Document

_TASK = "deid"


def recognises(source: Source) -> bool:
    if not i2b2.recognises(source):
        return False
    return f"<{_TASK}>" in source.head or bool(re.search(r"<[^<>]* spans=", source.text().rpartition("</TEXT>")[2]))


def read(source: Source) -> Iterator[Document]:
    text, spans = markup.read_text_and_tags(markup.parse_source(source), source, counts_utf16=True)
    yield with_own_line_ends(Document(source.id, text, spans), source.path)


def write(documents: Iterable[Document], destination: Destination) -> None:
    labels = dict.fromkeys(destination.labels)
    for original in documents:
        stem = destination.stem_for(original.id)
        document = with_line_feeds(original)
        text = markup.legal(document.text, destination)
        if "]]>" in text:
            destination.losses["MAE itself shows a text only up to its first ]]>; documents"] += 1
        move, tags = to_utf16(text), []
        for number, span in enumerate(document.spans):
            labels[span.label] = None
            element = markup.element_for(span.label, destination)
            fields = markup.attributes(
                id=f"{element[0]}{number}",
                spans=f"{move(span.start)}~{move(span.end)}",
                text=text[span.start : span.end],
                TYPE=plain_label(span.label, destination),
                comment=rule_note(span),
            )
            tags.append(f"<{element}{fields} />")
        destination.put(f"{stem}.xml", markup.text_and_tags(_TASK, "", text, tags))
        put_line_ends(original, stem, destination)
    destination.put(f"{_TASK}.dtd", _dtd(labels, destination))


def _dtd(labels: Iterable[str], destination: Destination) -> str:
    """In MAE's own dialect, one declaration a line."""
    by_element: dict[str, list[str]] = {}
    for label in labels:
        by_element.setdefault(markup.element_for(label, destination), []).append(plain_label(label, destination))
    lines = [f'<!ENTITY name "{_TASK}">']
    for element, types in by_element.items():
        lines.append(f"\n<!ELEMENT {element} ( #PCDATA ) >")
        lines.append(f'<!ATTLIST {element} TYPE ( {" | ".join(types)} ) #IMPLIED "{types[0]}" >')
        lines.append(f'<!ATTLIST {element} comment CDATA "" >')
    return "\n".join(lines) + "\n"
