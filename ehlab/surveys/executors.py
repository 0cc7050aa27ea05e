"""Where a survey's tasks run: in our own workers, on the user's executor, or on Dask."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, ProcessPoolExecutor, wait
from contextlib import contextmanager, suppress
from functools import partial
from threading import Event, Semaphore
from typing import Any, NamedTuple, cast

from ehlab.llvm.worker import call, time_limit
from ehlab.support.cores import cores
from ehlab.support.errors import Error
from ehlab.surveys._tasks import Answer, Task, perform


class Place(NamedTuple):
    perform: Callable[[Task], Answer]
    perform_here: Callable[[Task], Answer]  # for a task that needs this machine's files
    width: int  # how many tasks to keep in flight


@contextmanager
def open_place(
    executor: Executor | None, scheduler: str | None, jobs: int | None, stopping: Event
) -> Iterator[Place]:
    if executor and scheduler:
        raise Error("give a survey an executor or a scheduler, not both")
    if jobs is not None and (not isinstance(jobs, int) or jobs < 1):
        raise Error(f"jobs must be a positive whole number, not {jobs!r}")
    workers = cores() if executor or scheduler else jobs or cores()
    here = partial(_in_turn, Semaphore(workers), stopping)
    if scheduler:
        with _dask_client(scheduler) as client:
            yield _on_dask(client, here, jobs, stopping)
    elif executor is None:
        # A second task waits for each worker, which so does not wait for the disk.
        yield Place(here, here, 2 * workers)
    elif isinstance(executor, type) or not hasattr(executor, "submit"):
        raise Error(f"executor must be a concurrent.futures executor, not {executor!r}")
    elif hasattr(executor, "get_executor"):
        yield _on_dask(executor, here, jobs, stopping)
    else:
        if isinstance(executor, ProcessPoolExecutor):
            _start_processes(executor)
        yield Place(partial(_on_executor, executor, stopping), here, jobs or 2 * cores())


def _on_dask(
    client: Any, here: Callable[[Task], Answer], jobs: int | None, stopping: Event
) -> Place:
    threads = sum(client.nthreads().values()) or cores()  # an adaptive cluster starts with none
    remote = partial(_on_executor, client.get_executor(pure=False), stopping)
    return Place(remote, here, jobs or 2 * threads)


def _in_turn(free_workers: Semaphore, stopping: Event, task: Task) -> Answer:
    with free_workers:
        if stopping.is_set():
            raise CancelledError
        return _in_worker(task)


def _in_worker(task: Task) -> Answer:
    job, limit = (
        f"{perform.__module__}:perform_in_own_worker",
        time_limit() * (1 + len(task.studies)),
    )
    doing = f"{task.name}: the survey's worker"
    answer: Answer = call(job, task, doing=doing, timeout=limit, resident=True).value
    return answer


def _start_processes(pool: ProcessPoolExecutor) -> None:
    """A pool forks at its first task. Later, it would copy our threads' locks and pipes."""
    with suppress(RuntimeError):  # it is broken or shut down, as each task will find
        pool.submit(int)


def _on_executor(executor: Executor, stopping: Event, task: Task) -> Answer:
    try:
        future = executor.submit(perform, task)
    except BrokenExecutor:  # one dead process ends a pool for good, and must not end the survey
        return _in_worker(task)
    while not (future.cancelled() or wait([future], timeout=0.2).done):
        if stopping.is_set():
            future.cancel()
            raise CancelledError
    return future.result()


def _dask_client(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise Error("a scheduler address needs Dask: install ehlab with its `dask` extra") from None
    try:
        return cast(Any, Client)(address, set_as_default=False)  # it has no annotations
    except (OSError, TypeError, ValueError) as error:
        raise Error(f"cannot reach a Dask scheduler at {address}: {error}") from None
