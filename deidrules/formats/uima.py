"""Between a document and a UIMA CAS with the GeMTeX layer. dkpro-cassis converts the UTF-16 offsets."""

import warnings
from collections.abc import Callable
from functools import cache
from pathlib import PurePosixPath
from typing import Any

from cassis import Cas, TypeSystem

from deidrules.errors import InputError
from deidrules.formats.destination import Destination
from deidrules.formats.records import checked_span, in_order
from deidrules.formats.source import Source
from deidrules.model import Document

_LAYER, _FEATURE = "webanno.custom.PHI", "kind"
_ANNOTATION = "uima.tcas.Annotation"
_METADATA = "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData"
_OTHER_LAYERS = ("webanno.custom.", "custom.", "de.tudarmstadt.ukp.dkpro.core.api.ner.type.")


@cache
def type_system() -> TypeSystem:
    types = TypeSystem()
    types.create_feature(types.create_type(_LAYER, _ANNOTATION), _FEATURE, "uima.cas.String")
    return types


def to_cas(document: Document, text: str, destination: Destination) -> Cas:
    cas = Cas(type_system(), sofa_string=text, sofa_mime="text")
    layer, reach, overlaps = type_system().get_type(_LAYER), 0, False
    for span in sorted(document.spans):
        cas.add(layer(begin=span.start, end=span.end, **{_FEATURE: span.label}))
        overlaps, reach = overlaps or span.start < reach, max(reach, span.end)
    if overlaps:
        destination.losses["spans overlap, which the GeMTeX layer in INCEpTION does not allow; documents"] += 1
    return cas


def from_cas(load: Callable[[], Cas], source: Source) -> Document:
    """Reads the GeMTeX layer or, where there is none, the custom and named-entity layers."""
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            cas = load()
    except InputError:
        raise
    except Exception as error:  # cassis raises many kinds, and may quote the text
        raise InputError(f"is no CAS that can be read ({type(error).__name__})") from None
    if not isinstance(text := cas.sofa_string, str):
        raise InputError("has no text")
    marked = [item for item in cas.select(_ANNOTATION) if item.type.name.startswith((*_OTHER_LAYERS, _ANNOTATION))]
    chosen = [item for item in marked if item.type.name == _LAYER] or marked
    source.check_review(chosen or cas.typesystem.contains_type(_LAYER), "lacks the annotation layer")
    if len(chosen) < len(marked):
        source.losses[f"only the layer {_LAYER} is read; other annotations"] += len(marked) - len(chosen)
    spans = in_order(checked_span(text, item.begin, item.end, _label(item), str(item.xmiID)) for item in chosen)
    if any("offset" in str(warning.message) for warning in caught):
        raise InputError("has an offset that is outside its text, or in the middle of a character")
    titles = [item.documentTitle for item in cas.select(_METADATA)] if cas.typesystem.contains_type(_METADATA) else []
    return Document(_id(next(filter(None, titles), None), source), text, spans)


def _label(item: Any) -> str:
    values = (item[name] for name in (_FEATURE, "value", "label") if item.type.get_feature(name))
    return str(next(filter(None, values), item.type.short_name))


def _id(title: str | None, source: Source) -> str:
    """INCEpTION names an export after its annotator, and keeps the document's own name as the title."""
    return PurePosixPath(title).stem if title else source.id
