"""Applies one job to a stream of documents, in order, in this process or in several."""

import os
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from deidrules.errors import DocumentError
from deidrules.model import Document, Failure, Unread

Item = Document | Failure
Waiting = Document | Unread | Failure
Job = Callable[[Document], Document]

MOST_PROCESSES = 61  # Windows allows no more
_BATCH_CHARACTERS = 50_000
_FEWEST_BATCHES = 10  # that are worth starting workers for


def all_cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_PROCESSES)


def process_all(job: Job, items: Iterable[Waiting], processes: int) -> Iterator[Item]:
    if processes > 1:
        batches = _batches(items)
        first = list(islice(batches, _FEWEST_BATCHES))
        if len(first) == _FEWEST_BATCHES or (len(first) > 1 and _size(first[0]) > _FEWEST_BATCHES * _BATCH_CHARACTERS):
            from deidrules.workers import in_workers

            yield from in_workers(job, chain(first, batches), processes)
            return
        items = chain.from_iterable(first)
    for item in items:
        yield process(job, item)


def process(job: Job, item: Waiting) -> Item:
    if not isinstance(item, Waiting):
        raise TypeError(f"expected a Document, such as Document('id', 'text'), not {type(item).__name__}")
    try:
        document = item.document() if isinstance(item, Unread) else item
        return document if isinstance(document, Failure) else job(document)
    except DocumentError as error:
        return failure_of(item, str(error))
    except Exception as error:  # its message might quote the note
        return failure_of(item, f"could not be processed ({type(error).__name__})")


def failure_of(item: Waiting, reason: str) -> Failure:
    return item if isinstance(item, Failure) else Failure(item.name if isinstance(item, Unread) else item.id, reason)


def _size(batch: list[Waiting]) -> int:
    texts = (getattr(item, "text", None) for item in batch)
    return sum(len(text) for text in texts if isinstance(text, str)) + sum(getattr(item, "size", 100) for item in batch)


def _batches(items: Iterable[Waiting]) -> Iterator[list[Waiting]]:
    batch: list[Waiting] = []
    size = 0
    for item in items:
        batch.append(item)
        if (size := size + _size([item])) >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
