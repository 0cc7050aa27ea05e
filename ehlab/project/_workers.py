"""Where a query is computed: in our own workers, on the user's executor, or on Dask.

A worker that finds the same files as we do compiles them itself. Any other is sent their IR.
"""

from __future__ import annotations

import contextlib
import copy
import gc
import os
import pickle
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, ProcessPoolExecutor, wait
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar, cast

import cloudpickle

from ehlab.llvm.worker import call, stop_workers_of, time_limit
from ehlab.project._fingerprint import Fingerprint, fingerprint
from ehlab.project._unit import Query, Unit
from ehlab.project.version import code_version
from ehlab.support.cores import JOBS_VARIABLE, cores
from ehlab.support.errors import Error
from ehlab.support.garbage import collect_garbage_rarely

Value = TypeVar("Value")

_TOOLS_IN_A_QUERY = 8  # each has the time limit to itself


@dataclass(frozen=True)
class Task:
    label: str
    work: bytes  # the unit and the query, pickled, since another version may not read them
    version: str
    folder: str | None  # where paths start; None if the unit has all that it needs
    must_find_files: bool = False


class _Reply(NamedTuple):
    value: Any = None
    unsaved: dict[str, bytes] | None = None  # None where the worker has other files than ours
    fingerprints: dict[tuple[str, ...], Fingerprint] | None = None  # of the `unsaved`


class Workers:
    """`width` is how many inputs to keep in flight."""

    def __init__(self, executor: Any, jobs: int | None, inputs: int) -> None:
        self.stopping = threading.Event()
        local = cores() if executor else jobs or cores()
        self.width = local
        self.turn = threading.Semaphore(local)  # for work on this machine's cores
        self._share = max(1, local // max(inputs, 1))  # the cores that one input may use
        self._threads: set[int] = set()
        self._executor: Executor | None = executor
        self.is_local = executor is None
        if hasattr(executor, "get_executor"):
            # An adaptive cluster starts with no threads.
            self.width = jobs or 2 * (sum(executor.nthreads().values()) or cores())
            self._executor = executor.get_executor(pure=False)
        elif executor:
            self.width = jobs or 2 * cores()
        if isinstance(executor, ProcessPoolExecutor):
            # It forks at its first task. Later, it would copy our threads' locks and pipes.
            with contextlib.suppress(RuntimeError):  # it is broken, as each task will find
                executor.submit(int)

    def compute(self, unit: Unit, query: Query[Value]) -> Value:
        """What a worker also computed on the way is kept for the end of `unit.holding`."""
        reply = self._on_executor(self._executor, unit, query) if self._executor else None
        if reply is None:
            with self.turn:
                self._check()
                self._threads.add(threading.get_ident())
                reply = _in_own_worker(_task(unit, query, os.getcwd()), self._share)
        unit._unsaved |= reply.unsaved or {}
        unit._fingerprints |= reply.fingerprints or {}
        return cast(Value, reply.value)

    def close(self) -> None:
        """They hold the memory of the largest module, and the user's code as it was."""
        stop_workers_of(self._threads, only_resident=True)

    def _on_executor(self, executor: Executor, unit: Unit, query: Query[Any]) -> _Reply | None:
        """None where it must be done on this machine."""
        builds = unit.builds(query)
        with self.turn:
            is_known = bool(builds) and all(unit.fingerprint(b.flags).key for b in builds)
        if is_known:
            task = replace(_task(unit, query, os.getcwd(), False), must_find_files=True)
            reply = self._submit(executor, task)
            if reply is None or reply.unsaved is not None:
                return reply
        if unit.source and query.needs_source:
            return None
        with self.turn:
            for build in builds:
                unit.module(build)
        return self._submit(executor, _task(unit, query, None, False))

    def _submit(self, executor: Executor, task: Task) -> _Reply | None:
        try:
            future = executor.submit(perform, task)
        except BrokenExecutor:  # one dead process ends a pool for good, and must not end the rest
            return None
        while not (future.cancelled() or wait([future], timeout=0.2).done):
            if self.stopping.is_set():
                future.cancel()
            self._check()
        return future.result()

    def _check(self) -> None:
        if self.stopping.is_set():
            raise CancelledError


@contextlib.contextmanager
def open_workers(
    executor: Executor | None, scheduler: str | None, jobs: int | None, inputs: int
) -> Iterator[Workers]:
    with (
        _dask_client(scheduler) if scheduler else contextlib.nullcontext(executor) as chosen,
        contextlib.closing(Workers(chosen, jobs, inputs)) as workers,
    ):
        yield workers


def _task(unit: Unit, query: Query[Any], folder: str | None, has_cache: bool = True) -> Task:
    """cloudpickle sends what a notebook or a script defines, which a worker cannot import."""
    sent = copy.copy(unit)
    sent.cache, sent._unsaved, sent._is_holding = unit.cache if has_cache else None, {}, True
    return Task(unit.label, cloudpickle.dumps((sent, query)), code_version(), folder)


def _in_own_worker(task: Task, jobs: int) -> _Reply:
    job, doing = f"{__name__}:perform_in_own_worker", f"{task.label}: the worker"
    variables = {**os.environ, JOBS_VARIABLE: str(jobs)}
    limit = time_limit() * _TOOLS_IN_A_QUERY
    reply: _Reply = call(job, task, variables, doing=doing, timeout=limit, resident=True).value
    return reply


def perform_in_own_worker(task: Task, variables: dict[str, str]) -> _Reply:
    """The process is ours and does one task at a time, so its settings are ours to change."""
    collect_garbage_rarely()
    if not gc.get_freeze_count():
        gc.freeze()  # what is imported stays, and need not be searched again
    os.environ.clear()
    os.environ.update(variables)
    with contextlib.chdir(task.folder or os.curdir):
        return perform(replace(task, folder=None))


def perform(task: Task) -> _Reply:
    if task.version != code_version():
        raise Error(
            f"{task.label}: the worker has ehlab {code_version()} and this has {task.version}, "
            "so their answers cannot be mixed; install the same version on every worker"
        )
    if task.folder not in (None, os.getcwd()):  # other threads share this process's folder
        return _in_own_worker(task, 1) if os.path.isdir(task.folder or "") else _Reply()
    unit, query = pickle.loads(task.work)
    if task.must_find_files and not _finds_same_files(unit, query):
        return _Reply()
    value = query.compute(unit)
    if task.must_find_files and not _finds_same_files(unit, query):
        return _Reply()
    return _Reply(value, unit._unsaved, unit._fingerprints if unit.cache else None)


def _finds_same_files(unit: Unit, query: Query[Any]) -> bool:
    assert unit.source is not None
    try:
        return all(
            fingerprint(unit.source.with_flags(*flags)).key == unit.fingerprint(flags).key
            for flags in {build.flags for build in unit.builds(query)}
        )
    except Error:
        return False


def _dask_client(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise Error("a scheduler address needs Dask: install ehlab with its `dask` extra") from None
    try:
        return cast(Any, Client)(address, set_as_default=False)  # it has no annotations
    except (OSError, TypeError, ValueError) as error:
        raise Error(f"cannot reach a Dask scheduler at {address}: {error}") from None
