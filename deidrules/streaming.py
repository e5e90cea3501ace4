"""Applies one job to a stream of documents, in order, in this process or in several."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from deidrules.errors import DocumentError
from deidrules.model import Document, Failure, Unread

Item = Document | Failure
Waiting = Document | Unread | Failure
Job = Callable[[Document], Document]

_BATCH_CHARACTERS = 200_000
_worker_job: Job


def process_all(job: Job, items: Iterable[Waiting], processes: int) -> Iterator[Item]:
    if processes > 1:
        batches = _batches(items)
        first = list(islice(batches, 2))
        if len(first) > 1:
            yield from _in_workers(job, chain(first, batches), processes)
            return
        items = chain.from_iterable(first)  # too little to be worth starting workers
    for item in items:
        yield _process(job, item)


def _process(job: Job, item: Waiting) -> Item:
    if not isinstance(item, Waiting):
        raise TypeError(f"expected a Document, such as Document('id', 'text'), not {type(item).__name__}")
    try:
        document = item.document() if isinstance(item, Unread) else item
        return document if isinstance(document, Failure) else job(document)
    except DocumentError as error:
        return _failure(item, str(error))
    except Exception as error:  # its message might quote the note
        return _failure(item, f"could not be processed ({type(error).__name__})")


def _failure(item: Waiting, reason: str) -> Failure:
    return item if isinstance(item, Failure) else Failure(item.name if isinstance(item, Unread) else item.id, reason)


def _batches(items: Iterable[Waiting]) -> Iterator[list[Waiting]]:
    batch: list[Waiting] = []
    size = 0
    for item in items:
        batch.append(item)
        size += 100 + (item.size if isinstance(item, Unread) else len(getattr(item, "text", None) or ""))
        if size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _start_worker(job: Job) -> None:
    global _worker_job
    _worker_job = job


def _process_batch(batch: list[Waiting]) -> list[Item]:
    return [_process(_worker_job, item) for item in batch]


def _in_workers(job: Job, batches: Iterator[list[Waiting]], processes: int) -> Iterator[Item]:
    from concurrent.futures import Future, ProcessPoolExecutor
    from concurrent.futures.process import BrokenProcessPool

    waiting: deque[tuple[list[Waiting], Future[list[Item]]]] = deque()

    def oldest() -> list[Item]:
        batch, future = waiting.popleft()
        try:
            return future.result()
        except BrokenProcessPool:
            return [_failure(item, "its worker process died") for item in batch]

    def new_pool() -> ProcessPoolExecutor:
        return ProcessPoolExecutor(processes, initializer=_start_worker, initargs=(job,))

    pool = new_pool()
    try:
        for batch in batches:
            try:
                waiting.append((batch, pool.submit(_process_batch, batch)))
            except BrokenProcessPool:
                pool = new_pool()
                waiting.append((batch, pool.submit(_process_batch, batch)))
            if len(waiting) > 2 * processes:
                yield from oldest()
        while waiting:
            yield from oldest()
    finally:
        pool.shutdown(cancel_futures=True)
