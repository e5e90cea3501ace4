"""Applies one job to a stream of documents, in order, in this process or in several."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from deidrules.errors import DocumentError
from deidrules.model import Document, Failure

Item = Document | Failure
Job = Callable[[Document], Document]

_BATCH_CHARACTERS = 200_000
_worker_job: Job


def process_all(job: Job, items: Iterable[Item], processes: int) -> Iterator[Item]:
    if processes > 1:
        batches = _batches(items)
        first = list(islice(batches, 2))
        if len(first) > 1:
            yield from _in_workers(job, chain(first, batches), processes)
            return
        items = chain.from_iterable(first)  # too little to be worth starting workers
    for item in items:
        yield _process(job, item)


def _process(job: Job, item: Item) -> Item:
    if isinstance(item, Failure):
        return item
    if not isinstance(item, Document):
        raise TypeError(f"expected a Document, such as Document('id', 'text'), not {type(item).__name__}")
    try:
        return job(item)
    except DocumentError as error:
        return Failure(item.id, str(error))
    except Exception as error:  # its message might quote the note
        return Failure(item.id, f"could not be processed ({type(error).__name__})")


def _batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    size = 0
    for item in items:
        batch.append(item)
        size += 100 + len(getattr(item, "text", ""))
        if size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _start_worker(job: Job) -> None:
    global _worker_job
    _worker_job = job


def _process_batch(batch: list[Item]) -> list[Item]:
    return [_process(_worker_job, item) for item in batch]


def _in_workers(job: Job, batches: Iterator[list[Item]], processes: int) -> Iterator[Item]:
    from concurrent.futures import Future, ProcessPoolExecutor
    from concurrent.futures.process import BrokenProcessPool

    waiting: deque[tuple[list[Item], Future[list[Item]]]] = deque()

    def oldest() -> list[Item]:
        batch, future = waiting.popleft()
        try:
            return future.result()
        except BrokenProcessPool:
            return [Failure(item.id, "its worker process died") for item in batch]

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
