"""Sharing numbered jobs among the cores."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing.connection import wait
from typing import TypeVar

_Answer = TypeVar("_Answer")

_MOST_PROCESSES = 61  # Windows can wait on no more
_QUEUED_EACH = 8


def core_count() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def map_in_processes(work: Callable[[int], _Answer], count: int, jobs: int) -> Iterator[_Answer]:
    """work(0), work(1)… in order. A frozen program must first call `multiprocessing.freeze_support`."""
    context = multiprocessing.get_context("spawn")
    jobs = min(jobs, count, _MOST_PROCESSES)
    watched, lifeline = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, initializer=_start_worker, initargs=(watched,))
    queued: deque[Future[_Answer]] = deque()
    try:
        for number in range(count):
            queued.append(pool.submit(work, number))
            if len(queued) > jobs * _QUEUED_EACH:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
        pool.shutdown()
    finally:
        lifeline.close()
        pool.shutdown()
        watched.close()


def _start_worker(watched: "multiprocessing.connection.Connection") -> None:
    """Ctrl+C is the parent's to answer. When the parent stops, however it stops, the pipe closes."""

    def leave_with_parent() -> None:
        wait([watched])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
