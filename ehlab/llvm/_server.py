"""The worker process. It forks for each job, so that no job sees another's state or crash.

It leads a process group of its own, and kills that group when its input closes: neither it, nor a
job, nor a tool that a job started outlives the process that asked.
"""

from __future__ import annotations

import importlib
import os
import pickle
import select
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from typing import Any, BinaryIO

from ehlab._errors import Error

CAN_FORK = hasattr(os, "fork")


def serve() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # all that LLVM prints goes to the caller's log
    while requests.peek(1):
        name, arguments = pickle.load(requests)
        module, _, function = name.partition(":")
        job = getattr(importlib.import_module(module), function)
        run = _run_forked if CAN_FORK else _run_here
        pickle.dump(run(job, arguments, requests, replies), replies)
        replies.flush()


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
    job: Callable[..., Any], arguments: bytes, requests: BinaryIO, replies: BinaryIO
) -> tuple[int, bytes]:
    """The job's exit status, and its pickled outcome."""
    import resource

    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            for descriptor in (requests.fileno(), replies.fileno(), reading):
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
    os.killpg(0, signal.SIGKILL)
    raise SystemExit


def _run_here(
    job: Callable[..., Any], arguments: bytes, requests: BinaryIO, _replies: BinaryIO
) -> tuple[int, bytes]:
    """Without fork, a worker does one job, and the caller starts another for the next."""

    def leave_with_the_caller() -> None:
        os.read(requests.fileno(), 1)
        os._exit(1)

    threading.Thread(target=leave_with_the_caller, daemon=True).start()
    return 0, _outcome(job, arguments)
