"""Runs batches in worker processes. One that dies fails only the document that killed it."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from deidrules.streaming import Item, Job, Waiting, failure_of, process

_BATCHES_AHEAD = 4  # for each process
_job: Job


def _start_worker(job: Job) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _process_batch(batch: list[Waiting]) -> list[Item]:
    return [process(_job, item) for item in batch]


class _Pool:
    def __init__(self, job: Job, processes: int) -> None:
        self._job, self._processes = job, processes
        self._executor = self._new()

    def _new(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._processes, initializer=_start_worker, initargs=(self._job,))

    def submit(self, batch: list[Waiting]) -> Future[list[Item]]:
        try:
            return self._executor.submit(_process_batch, batch)
        except BrokenProcessPool:
            self.close()
            self._executor = self._new()
            return self._executor.submit(_process_batch, batch)

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)


def in_workers(job: Job, batches: Iterator[list[Waiting]], processes: int) -> Iterator[Item]:
    waiting: deque[tuple[list[Waiting], Future[list[Item]]]] = deque()
    pool, spare = _Pool(job, processes), _Pool(job, 1)

    def oldest() -> Iterator[Item]:
        batch, future = waiting.popleft()
        try:
            yield from future.result()
        except BrokenProcessPool:  # any document in work may be the cause, so each is tried again alone
            for item in batch:
                try:
                    yield from spare.submit([item]).result()
                except BrokenProcessPool:
                    yield failure_of(item, "its worker process died")

    try:
        for batch in batches:
            waiting.append((batch, pool.submit(batch)))
            if len(waiting) > _BATCHES_AHEAD * processes:
                yield from oldest()
        while waiting:
            yield from oldest()
    finally:
        pool.close()
        spare.close()
