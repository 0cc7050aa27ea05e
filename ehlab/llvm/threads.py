"""The one pool of threads. They only wait, since compilers and analyses run in processes."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from ehlab.llvm.worker import stop_workers_of
from ehlab.support.cores import cores
from ehlab.support.progress import progress_bar
from ehlab.support.ticking import ticking

Item = TypeVar("Item")
Value = TypeVar("Value")


def in_parallel(
    job: Callable[[Item], Value],
    items: Iterable[Item],
    doing: str = "",
    *,
    unit: str = "file",
    jobs: int | None = None,
    progress: bool = True,
    stopping: threading.Event | None = None,
) -> list[Value]:
    """`job` of each item, in their order. `doing` is the title of a progress bar.

    The first exception, or an interrupt, sets `stopping` and kills the processes that the other
    jobs wait for, so that nothing outlives the call.
    """
    listed = list(items)
    pending, values = iter(enumerate(listed)), dict[int, Value]()
    stop = stopping or threading.Event()
    bar = progress_bar(doing, total=len(listed), unit=unit, show=progress and bool(doing))

    def work() -> None:
        for index, item in pending:
            if stop.is_set():
                return
            values[index] = job(item)
            bar.update()

    with ticking(bar):
        if (count := min(jobs or cores(), len(listed))) > 1:
            _in_threads(work, count, stop)
        else:
            work()
    return [values[index] for index in range(len(listed))]


def _in_threads(work: Callable[[], None], count: int, stopping: threading.Event) -> None:
    threads: list[int] = []
    with ThreadPoolExecutor(
        count, initializer=lambda: threads.append(threading.get_ident())
    ) as pool:
        futures = [pool.submit(work) for _ in range(count)]
        try:
            for future in wait(futures, return_when="FIRST_EXCEPTION").done:
                future.result()
        except BaseException:
            stopping.set()
            stop_workers_of(threads)
            while wait(futures, timeout=0.1).not_done:
                stop_workers_of(threads)
            raise
