"""The worker process. It forks for each job, so that no job sees another's state or crash.

A resident worker does its jobs itself. That is for work in Python alone, and for systems without
fork, where the caller starts a worker for each job.

It leads a process group of its own, and kills that group when its input closes: neither it, nor a
job, nor a tool that a job started outlives the process that asked.
"""

from __future__ import annotations

import os
import pickle
import pkgutil
import queue
import select
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO, NoReturn

from ehlab.support.errors import Error

CAN_FORK = hasattr(os, "fork")


_Request = tuple[str, bytes]  # "module:function", and its pickled arguments


def serve(resident: bool) -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # all that LLVM prints goes to the caller's log
    for name, arguments in _watched(requests) if resident else _received(requests):
        job = pkgutil.resolve_name(name)
        if resident:
            reply = 0, _outcome(job, arguments)
        else:
            reply = _run_forked(job, arguments, requests.fileno(), replies.fileno())
        pickle.dump(reply, replies)
        replies.flush()


def _received(requests: BinaryIO) -> Iterator[_Request]:
    while True:
        try:
            yield pickle.load(requests)
        except (EOFError, pickle.UnpicklingError):
            _leave()


def _watched(requests: BinaryIO) -> Iterator[_Request]:
    """Receive in a thread, which sees the caller go even while a job runs."""
    inbox: queue.SimpleQueue[_Request] = queue.SimpleQueue()

    def receive() -> None:
        for request in _received(requests):
            inbox.put(request)

    threading.Thread(target=receive, daemon=True).start()
    return iter(inbox.get, None)


def _leave() -> NoReturn:
    if CAN_FORK:
        os.killpg(0, signal.SIGKILL)
    os._exit(0)


def _outcome(job: Callable[..., Any], arguments: bytes) -> bytes:
    try:
        return pickle.dumps((job(*pickle.loads(arguments)), None))
    except Error as error:
        return pickle.dumps((None, error))
    except Exception:
        return pickle.dumps((None, RuntimeError(f"in the worker:\n{traceback.format_exc()}")))
    finally:
        sys.stdout.flush()


def _run_forked(
    job: Callable[..., Any], arguments: bytes, requests: int, replies: int
) -> tuple[int, bytes]:
    """The job's exit status, and its pickled outcome."""
    import resource

    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            for descriptor in (requests, replies, reading):
                os.close(descriptor)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            with open(writing, "wb") as pipe:
                pipe.write(_outcome(job, arguments))
        finally:
            os._exit(0)
    os.close(writing)
    chunks = []
    while requests not in select.select([requests, reading], [], [])[0]:
        chunks.append(os.read(reading, 1 << 20))
        if not chunks[-1]:
            os.close(reading)
            return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), b"".join(chunks)
    _leave()
