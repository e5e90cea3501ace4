"""The work of `review`, `corpus batch` and `adjudicate`. Only finished documents are read."""

from collections.abc import Iterator

from deidrules.formats.source import Source
from deidrules.model import Document, Failure
from deidrules.reviewing.record import SETTINGS, load_record


def recognises(source: Source) -> bool:
    return True


def read(source: Source) -> Iterator[Document | Failure]:
    if source.path.name == SETTINGS:
        return
    record = load_record(source.data())
    if record.done:
        yield record.document()
    elif source.reading.releasing:
        yield Failure(record.id, "has a review that is not finished")
    else:
        source.losses[f"{source.path.parent}: documents whose review is not finished were left out"] += 1
