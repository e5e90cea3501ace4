"""Inline TimeML: TIMEX3 and EVENT around the text, with the anchor as a TIMEX3 that takes none, and TLINKs behind."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from deidrules.formats import markup
from deidrules.formats.destination import Destination
from deidrules.formats.records import in_order, rule_in, rule_note
from deidrules.formats.source import Source
from deidrules.labels import TIME_TYPES
from deidrules.model import Document, Link, Span

_ROOT = re.compile(r"<TimeML[\s>]")
_ANCHOR = "CREATION_TIME"
_TURNED = {"BEFORE": "AFTER", "BEFORE-OR-OVERLAP": "OVERLAP-OR-AFTER", "INCLUDES": "IS_INCLUDED"}
_TURNED |= {after: before for before, after in _TURNED.items()}


def recognises(source: Source) -> bool:
    return source.suffix == ".tml" or bool(_ROOT.search(source.head))


def read(source: Source) -> Iterator[Document]:
    root = markup.parse_source(source)
    pieces: list[str] = []
    named: dict[str, Span] = {}
    length = 0

    def walk(element: Element) -> None:
        nonlocal length
        start = length
        for piece in (element.text, *(item for child in element for item in (child, child.tail))):
            if isinstance(piece, Element):
                walk(piece)
            elif piece:
                pieces.append(piece)
                length += len(piece)
        if element.tag in ("TIMEX3", "EVENT") and start < length:
            label, rule = element.get("type") or element.get("class") or element.tag, element.get("comment", "")
            name = element.get("tid") or element.get("eid") or str(len(named))
            named[name] = Span(start, length, label, rule_in(rule), value=element.get("value", ""))

    walk(root if (body := root.find("TEXT")) is None else body)
    events = {one.get("eiid"): one.get("eventID") for one in root.iter("MAKEINSTANCE")}
    links = []
    for link in (one for one in root.iter() if one.tag.endswith("LINK")):
        instance, kind = link.get("eventInstanceID") or link.get("relatedToEventInstance"), link.get("relType", "")
        event = named.get(events.get(instance) or link.get("eventID", ""))
        time = named.get(link.get("relatedToTime") or link.get("timeID", ""))
        if event and time and link.tag == "TLINK":
            kind = _TURNED.get(kind, kind) if link.get("timeID") else kind
            links.append(Link(event[:2], time[:2], kind, rule_in(link.get("comment", ""))))
        else:
            source.losses["TimeML links other than between an event and a time in the text are not read"] += 1
    anchor = next((t.get("value") for t in root.iter("TIMEX3") if t.get("functionInDocument") == _ANCHOR), None)
    name, spans = root.findtext("DOCID") or source.id, in_order(named.values())
    yield Document(name, "".join(pieces), spans, links=tuple(sorted(links)), anchor=anchor)


def write(documents: Iterable[Document], destination: Destination) -> None:
    for document in documents:
        body, ids = _inline(markup.legal(document.text, destination), document.spans, destination)
        lines = ["<TimeML>", f"<DOCID>{markup.content(markup.legal(document.id, destination))}</DOCID>"]
        if document.anchor:
            anchor = markup.attributes(tid="t0", type="DATE", value=document.anchor, functionInDocument=_ANCHOR)
            lines.append(f"<DCT><TIMEX3{anchor}/></DCT>")
        lines.append(f"<TEXT>{body}</TEXT>")
        numbers = [name[1:] for _, name in ids if name[0] == "e"]
        lines += [
            f'<MAKEINSTANCE eiid="ei{n}" eventID="e{n}" tense="NONE" aspect="NONE" pos="OTHER"/>' for n in numbers
        ]
        name_of = {(name[0], span[:2]): name for span, name in ids}
        for number, link in enumerate(document.links, 1):
            ends = {"eventInstanceID": "ei" + name_of["e", link.event][1:], "relatedToTime": name_of["t", link.time]}
            note = rule_note(link) or None
            lines.append(f"<TLINK{markup.attributes(lid=f'l{number}', **ends, relType=link.type, comment=note)}/>")
        destination.put(
            f"{destination.stem_for(document.id)}.tml", markup.DECLARATION + "\n".join([*lines, "</TimeML>\n"])
        )


def _inline(text: str, spans: Iterable[Span], destination: Destination) -> tuple[str, list[tuple[Span, str]]]:
    """The marked text, and each span's id. Spans nest; of two that cross, the later ends with the earlier."""
    pieces: list[str] = []
    ids: list[tuple[Span, str]] = []
    open_tags: list[tuple[int, str]] = []
    counts, done = {"t": 0, "e": 0}, 0

    def write_up_to(place: int) -> None:
        nonlocal done
        while open_tags and open_tags[-1][0] <= place:
            end, tag = open_tags.pop()
            pieces.append(f"{markup.content(text[done:end])}</{tag}>")
            done = end
        pieces.append(markup.content(text[done:place]))
        done = place

    for span in sorted(spans, key=lambda span: (span.start, -span.end, span.label)):
        write_up_to(span.start)
        end = min(span.end, open_tags[-1][0]) if open_tags else span.end
        destination.losses["inline TimeML cannot hold spans that cross; spans cut short"] += end < span.end
        sort = "t" if span.label in TIME_TYPES else "e"
        counts[sort] += 1
        ids.append((span, name := f"{sort}{counts[sort]}"))
        own = {"tid": name, "type": span.label, "value": span.value or None}
        own = own if sort == "t" else {"eid": name, "class": "OCCURRENCE", "type": span.label}
        open_tags.append((end, "TIMEX3" if sort == "t" else "EVENT"))
        pieces.append(f"<{open_tags[-1][1]}{markup.attributes(**own, comment=rule_note(span) or None)}>")
    write_up_to(len(text))
    return "".join(pieces), ids
