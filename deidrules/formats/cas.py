"""UIMA CAS as XMI, for INCEpTION: one file a document and a TypeSystem.xml, loose or in an exported ZIP."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any

from deidrules.errors import InputError
from deidrules.formats import inception
from deidrules.formats.archives import DAMAGED, open_archive
from deidrules.formats.destination import Destination
from deidrules.formats.source import Source
from deidrules.limits import LARGEST_UNPACKED_DOCUMENT
from deidrules.model import Document, Failure

_TYPE_SYSTEM = "TypeSystem.xml"


def recognises(source: Source) -> bool:
    if source.suffix == ".zip" and zipfile.is_zipfile(source.path):
        with zipfile.ZipFile(source.path) as archive:
            return any(name.endswith(".xmi") for name in archive.namelist())
    return "<xmi:XMI" in source.head


def read(source: Source) -> Iterator[Document | Failure]:
    inception.check_finished(source, source.path)
    if source.suffix != ".zip":
        beside = (path for folder in source.path.absolute().parents[:2] if (path := folder / _TYPE_SYSTEM).is_file())
        types = next(beside, None)
        yield _document(source.data(), types.read_bytes() if types else None, source)
        return
    try:
        with source.open() as file, open_archive(file, LARGEST_UNPACKED_DOCUMENT) as archive:
            names = archive.namelist()
            packed = next((archive.read(name) for name in names if name.endswith(_TYPE_SYSTEM)), None)
            project = archive.read(inception.PROJECT) if inception.PROJECT in names else None
            for name in names:
                if name.endswith(".xmi"):
                    try:
                        inception.check_finished(source, PurePosixPath(name), project)
                        yield _document(archive.read(name), packed, source)
                    except InputError as error:
                        yield Failure(f"{source.name}: {name}", str(error))
    except (zipfile.BadZipFile, RuntimeError):
        raise InputError(DAMAGED) from None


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
    source.check_review(types or custom, "lacks the annotation layer")

    def load() -> Any:
        return load_cas_from_xmi(io.BytesIO(data), _type_system(types) if types else uima.type_system(), lenient=True)

    return uima.from_cas(load, source)


def write(documents: Iterable[Document], destination: Destination) -> None:
    from deidrules.formats import markup, uima

    for document in documents:
        cas = uima.to_cas(document, markup.legal(document.text, destination), destination)
        destination.put(f"{destination.stem_for(document.id)}.xmi", cas.to_xmi())
    destination.put(_TYPE_SYSTEM, uima.type_system().to_xml())
