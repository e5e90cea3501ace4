"""The XML of i2b2 2014 and N-GRID 2016: one file a document, with TEXT and TAGS."""

import re
from collections.abc import Iterable, Iterator

from deidrules.formats import markup
from deidrules.formats.destination import Destination
from deidrules.formats.records import rule_note
from deidrules.formats.source import Source
from deidrules.model import Document

_PATIENT_AND_RECORD = re.compile(r"(\d+)-\d+")


def recognises(source: Source) -> bool:
    return source.head.startswith("<") and bool(re.search("<TEXT[ />]", source.head))


def read(source: Source) -> Iterator[Document]:
    root = markup.parse_source(source)
    text, spans = markup.read_text_and_tags(root, source, counts_utf16=False)
    numbered = _PATIENT_AND_RECORD.fullmatch(source.path.stem)
    patient = root.get("patient", numbered[1] if numbered else None)
    yield Document(root.get("id", source.id), text, spans, patient, root.get("date"))


def write(documents: Iterable[Document], destination: Destination) -> None:
    for document in documents:
        text, stem = markup.legal(document.text, destination), destination.stem_for(document.id)
        tags = []
        for number, span in enumerate(document.spans):
            quoted, note = text[span.start : span.end], rule_note(span)
            fields = markup.attributes(
                id=f"P{number}", start=span.start, end=span.end, text=quoted, TYPE=span.label, comment=note
            )
            tags.append(f"<{markup.element_for(span.label, destination)}{fields} />")
        own_id = None if stem == document.id else document.id
        details = markup.attributes(id=own_id, patient=document.patient, date=document.date)
        destination.put(f"{stem}.xml", markup.text_and_tags("deIdi2b2", details, text, tags))
