"""Reads the annotated corpora that a command names beside its notes."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from deidrules.cli.running import tell_losses
from deidrules.errors import InputError
from deidrules.formats.inputs import Inputs
from deidrules.formats.source import Reading
from deidrules.model import Document, Failure, Unread
from deidrules.schemes import Scheme
from deidrules.scoring.corpora import pair, whole_corpus

if TYPE_CHECKING:
    from deidrules.agreement.reviewers import Reviewers

_Item = TypeVar("_Item", bound=Document | Unread | Failure)


def read_corpus(
    path: Path, format_name: str | None, encoding: str | None, texts: dict[str, str] | None = None
) -> list[Document]:
    corpus = Inputs([path], format_name, Reading(encoding, texts=texts or {}))
    if not corpus.keep_annotated():
        raise InputError(f"{path} holds no annotations in a format that deidrules knows; name the format with --from")
    documents = whole_corpus(corpus)
    tell_losses(corpus.losses)
    return documents


def with_spans_of(
    path: Path, items: Iterable[Document | Unread | Failure], losses: Counter[str], encoding: str | None
) -> Iterator[tuple[Document, Document] | Failure]:
    """Each note with its version in that file, which may hold spans alone. Failures come first."""
    read = [item.document() if isinstance(item, Unread) else item for item in items]
    notes = [item for item in read if isinstance(item, Document)]
    others = read_corpus(path, None, encoding, {note.id: note.text for note in notes})
    try:
        pairing = pair(notes, others)
    except InputError as error:
        raise InputError(f"{error}, among the notes and in {path}") from None
    if notes and len(pairing.missing) == len(notes):
        raise InputError(f"{path} has none of the notes, by id or by text")
    losses[f"notes that {path} lacks"] += len(pairing.missing)
    losses[f"documents of {path} that are not among the notes"] += len(pairing.extra)
    return chain((item for item in read if isinstance(item, Failure)), pairing.pairs)


def with_proposed(
    paths: list[Path] | None, items: Iterable[_Item], losses: Counter[str], encoding: str | None
) -> Iterable[_Item | Document | Failure]:
    notes: Iterable[_Item | Document | Failure] = items
    for path in paths or ():
        notes = [
            one if isinstance(one, Failure) else replace(one[0], proposed=one[0].proposed + one[1].spans)
            for one in with_spans_of(path, notes, losses, encoding)
        ]
    return notes


def read_reviewers(
    paths: list[Path], format_name: str | None, encoding: str | None, scheme: Scheme | None
) -> "Reviewers":
    from deidrules.agreement.reviewers import Reviewers

    texts: dict[str, str] = {}  # for later files that hold only spans

    def read(path: Path) -> list[Document]:
        documents = whole_corpus(read_corpus(path, format_name, encoding, texts), scheme)
        texts.update((document.id, document.text) for document in documents)
        return documents

    return Reviewers(paths, read)
