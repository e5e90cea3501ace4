"""UIMA CAS as XMI, for INCEpTION: one file a document and a TypeSystem.xml, loose or in an exported ZIP."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from deidrules.errors import InputError
from deidrules.formats.destination import Destination
from deidrules.formats.source import Source
from deidrules.formats.text import LARGEST_FILE
from deidrules.model import Document

_TYPE_SYSTEM = "TypeSystem.xml"


def recognises(source: Source) -> bool:
    if source.path.suffix.lower() == ".zip" and zipfile.is_zipfile(source.path):
        with zipfile.ZipFile(source.path) as archive:
            return any(name.endswith(".xmi") for name in archive.namelist())
    return "<xmi:XMI" in source.head


def read(source: Source) -> Iterator[Document]:
    if source.path.suffix.lower() != ".zip":
        beside = (path for folder in source.path.absolute().parents[:2] if (path := folder / _TYPE_SYSTEM).is_file())
        types = next(beside, None)
        yield _document(source.data(), types.read_bytes() if types else None, source)
        return
    try:
        with zipfile.ZipFile(source.path) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_FILE:
                raise InputError(f"unpacks to more than {LARGEST_FILE // 1_000_000} MB; unpack it first")
            packed = next((archive.read(name) for name in archive.namelist() if name.endswith(_TYPE_SYSTEM)), None)
            for name in archive.namelist():
                if name.endswith(".xmi"):
                    yield _document(archive.read(name), packed, source)
    except (zipfile.BadZipFile, RuntimeError):
        raise InputError("is a damaged or encrypted ZIP file") from None


@lru_cache(maxsize=4)
def _type_system(data: bytes) -> Any:
    from cassis import load_typesystem

    from deidrules.formats import markup

    markup.parse(data)
    return load_typesystem(io.BytesIO(data))


def _document(data: bytes, types: bytes | None, source: Source) -> Document:
    from cassis import load_cas_from_xmi

    from deidrules.formats import markup, uima

    elements = {element.tag for element in markup.parse(data)}  # refuses entities before cassis sees them
    custom = {tag for tag in elements if "custom.ecore}" in tag or "ner/type.ecore}" in tag}
    if types is None and any(not tag.endswith("}PHI") for tag in custom):
        raise InputError(f"needs its {_TYPE_SYSTEM} beside it")

    def load() -> Any:
        return load_cas_from_xmi(io.BytesIO(data), _type_system(types) if types else uima.type_system(), lenient=True)

    return uima.from_cas(load, source)


def write(documents: Iterable[Document], destination: Destination) -> None:
    from deidrules.formats import markup, uima

    for document in documents:
        cas = uima.to_cas(document, markup.legal(document.text, destination), destination)
        destination.put(f"{destination.stem_for(document.id)}.xmi", cas.to_xmi())
    destination.put(_TYPE_SYSTEM, uima.type_system().to_xml())
