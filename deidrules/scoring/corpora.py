"""Reads a corpus whole, and pairs its documents with those of another."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field

from deidrules.errors import InputError
from deidrules.formats.offsets import moved_onto
from deidrules.model import Document, Failure
from deidrules.schemes import Scheme


def whole_corpus(items: Iterable[Document | Failure], scheme: Scheme | None = None) -> list[Document]:
    """A score on part of a corpus would mislead, so any fault stops the reading."""
    documents: dict[str, Document] = {}
    for item in items:
        if isinstance(item, Failure):
            raise InputError(f"{item.id}: {item.reason}")
        try:
            document = scheme.to_theirs(item) if scheme else item
        except InputError as error:
            raise InputError(f"{item.id}: {error}") from None
        if documents.setdefault(document.id, document) != document:
            raise InputError(f"two different documents have the id '{document.id}'")
    return list(documents.values())


@dataclass
class Pairing:
    pairs: list[tuple[Document, Document]] = field(default_factory=list)  # gold, and the prediction on its text
    missing: list[str] = field(default_factory=list)  # gold with no prediction
    extra: list[str] = field(default_factory=list)  # predictions with no gold


def pair(gold: list[Document], predicted: list[Document]) -> Pairing:
    """By id. Where a format has lost the ids, by text."""
    gold_ids = {document.id for document in gold}
    by_id = {document.id: document for document in predicted}
    unclaimed: dict[str, list[Document]] = {}
    for document in reversed(predicted):
        if document.id not in gold_ids:
            unclaimed.setdefault(_visible(document.text), []).append(document)
    pairing = Pairing()
    for document in gold:
        other = by_id.get(document.id)
        if other is None and (same_text := unclaimed.get(_visible(document.text))):
            other = same_text.pop()
        if other is None:
            pairing.missing.append(document.id)
        pairing.pairs.append(
            (document, _on_text_of(document, other) if other else Document(document.id, document.text))
        )
    pairing.extra = sorted(document.id for documents in unclaimed.values() for document in documents)
    return pairing


def _is_visible(char: str) -> bool:
    return char > " " and not char.isspace() and char != "\ufeff"


def _visible(text: str) -> str:
    return "".join(filter(_is_visible, text))


def _on_text_of(gold: Document, other: Document) -> Document:
    """The texts may differ in white space, as some formats cannot keep it."""
    if gold.text == other.text:
        return other
    if _visible(gold.text) != _visible(other.text):
        raise InputError(f"{gold.id}: two versions of it have different texts")
    here, there = ([place for place, char in enumerate(d.text) if _is_visible(char)] for d in (gold, other))
    starts, ends = [*here, len(gold.text)], [0, *(place + 1 for place in here)]
    return moved_onto(
        other, gold.text, lambda at: starts[bisect_left(there, at)], lambda at: ends[bisect_left(there, at)]
    )
