"""UIMA CAS as JSON, for INCEpTION: one file a document, which carries its type system."""

from collections.abc import Iterable, Iterator

from deidrules.formats import inception
from deidrules.formats.destination import Destination
from deidrules.formats.records import parse_json
from deidrules.formats.source import Source
from deidrules.model import Document


def recognises(source: Source) -> bool:
    return any(f'"%{key}"' in source.head for key in ("TYPES", "FEATURE_STRUCTURES", "HEADER"))


def read(source: Source) -> Iterator[Document]:
    from cassis import load_cas_from_json

    from deidrules.formats import uima

    inception.check_finished(source, source.path)
    parse_json(source.text())  # names the place of a fault, which cassis does not
    yield uima.from_cas(lambda: load_cas_from_json(source.text()), source)


def write(documents: Iterable[Document], destination: Destination) -> None:
    from deidrules.formats import uima

    for document in documents:
        cas = uima.to_cas(document, document.text.encode(errors="replace").decode(), destination)
        destination.put(f"{destination.stem_for(document.id)}.json", cas.to_json())
