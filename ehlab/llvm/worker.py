"""Run a job in a worker process, with a time limit. A crash there is an exception here."""

from __future__ import annotations

import atexit
import contextlib
import os
import pickle
import re
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Container
from pathlib import Path
from typing import IO, Any, NamedTuple, cast

from ehlab.llvm._server import CAN_FORK
from ehlab.support.errors import Crash, Error, Timeout
from ehlab.support.files import temporary_space
from ehlab.support.text import readable

_DEFAULT_TIME_LIMIT = 300.0
_LONGEST_LOG = 1 << 28
# Not multiprocessing, which would import the user's script again, or fork their kernel.
_START = "import sys; sys.path[:] = sys.argv[1:]; import ehlab.llvm._server as s; s.serve({})"
_BUILD_PATH = re.compile(r"(?m)^[\w.]+: /\S*/(?=llvm/)")  # opens a failed assertion
_STACK_FRAME = re.compile(r" *#?\d+ +(?:0x|\S+ +0x)|Stack dump|PLEASE |\d\.\t")


class Reply(NamedTuple):
    value: Any
    log: str  # all that the job wrote to stdout and stderr


def call(
    job: str, *arguments: object, doing: str, timeout: float | None = None, resident: bool = False
) -> Reply:
    """Run "module:function" on picklable arguments.

    `doing` opens the message of a `Crash` or `Timeout`: "a.ll: LLVM's code generator". An
    `ehlab.Error` that the job raises is raised here. A `resident` job must not use llvmlite; it
    finds what earlier ones imported and started.
    """
    limit = timeout or time_limit()
    request = pickle.dumps((job, pickle.dumps(arguments)))
    worker = _take_worker(resident)
    try:
        status, outcome = worker.ask(request, limit)
        log = worker.take_log()
    except BaseException:  # an interrupt stops the job too
        worker.close()
        raise
    if worker.is_reusable:
        _idle[resident].append(worker)
    else:
        worker.close()
    if worker.timed_out:
        raise Timeout(f"{doing} was stopped after {limit:g} seconds", log)
    if status or not outcome:
        raise Crash(f"{doing} crashed ({describe_status(status)}){last_words(log)}", log)
    value, error = pickle.loads(outcome)
    if error:
        raise error
    return Reply(value, log)


def call_without_llvm(
    job: str, *arguments: object, doing: str, timeout: float | None = None
) -> Reply:
    """As `call`, for a job that leaves no state behind. With no `fork`, it needs no new worker."""
    return call(job, *arguments, doing=doing, timeout=timeout, resident=not CAN_FORK)


def time_limit() -> float:
    setting = os.environ.get("EHLAB_TIMEOUT", "")
    if setting and not (re.fullmatch(r"\d{1,6}(\.\d*)?", setting) and float(setting)):
        raise Error(f"EHLAB_TIMEOUT must be a positive number of seconds, not {setting!r}")
    return float(setting or _DEFAULT_TIME_LIMIT)


def describe_status(status: int) -> str:
    return f"{signal.strsignal(-status)}" if status < 0 else f"exit status {status}"


def last_words(log: str) -> str:
    """The end of a log without its stack trace, to follow a message."""
    lines = [line[:400] for line in log[-20_000:].splitlines() if not _STACK_FRAME.match(line)]
    shown = _BUILD_PATH.sub("", "\n".join(filter(str.strip, lines[-12:])))
    return f": {shown}" if shown else ""


class _Worker:
    def __init__(self, resident: bool) -> None:
        self.is_resident = resident
        self.timed_out = False
        self.is_killed = False
        self.caller = threading.get_ident()
        with temporary_space():
            self.log = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 (it lives as long as we do)
        path = [*filter(None, sys.path), str(Path(__file__).parents[2])]
        self.process = subprocess.Popen(
            [sys.executable, "-c", _START.format(resident or not CAN_FORK), *path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self.log,
            start_new_session=True,
        )
        self.requests = cast(IO[bytes], self.process.stdin)
        self.replies = cast(IO[bytes], self.process.stdout)
        _all.add(self)

    @property
    def is_reusable(self) -> bool:
        can_serve_again = CAN_FORK or self.is_resident
        return can_serve_again and not self.is_killed and self.process.poll() is None

    def ask(self, request: bytes, limit: float) -> tuple[int, bytes]:
        timer = threading.Timer(limit, self._expire)
        timer.daemon = True
        timer.start()
        try:
            self.requests.write(request)
            self.requests.flush()
            return cast("tuple[int, bytes]", pickle.load(self.replies))
        except (EOFError, OSError, pickle.UnpicklingError):
            return self.process.wait(), b""
        finally:
            timer.cancel()

    def take_log(self) -> str:
        self.log.seek(0)
        written = self.log.read(min(_LONGEST_LOG, os.fstat(self.log.fileno()).st_size))
        self.log.seek(0)
        self.log.truncate()
        return readable(written)

    def close(self) -> None:
        self.kill()
        self.process.wait()
        _all.discard(self)
        for file in (self.requests, self.replies, self.log):
            with contextlib.suppress(OSError):
                file.close()

    def _expire(self) -> None:
        self.timed_out = True
        self.kill()

    def kill(self) -> None:
        self.is_killed = True
        with contextlib.suppress(OSError):
            if CAN_FORK:
                os.killpg(self.process.pid, signal.SIGKILL)
            else:
                self.process.kill()


_all: set[_Worker] = set()
_idle: dict[bool, list[_Worker]] = {False: [], True: []}  # by whether they are resident


def _take_worker(resident: bool) -> _Worker:
    """An idle worker or a new one, so that threads do not wait for each other."""
    with contextlib.suppress(IndexError):
        while not (worker := _idle[resident].pop()).is_reusable:
            worker.close()
        worker.caller = threading.get_ident()
        return worker
    return _Worker(resident)


def stop_workers_of(threads: Container[int | None], only_resident: bool = False) -> None:
    """Stop the workers that these threads used last. A call that waits for one gets a `Crash`."""
    for worker in list(_all):
        if worker.caller in threads and (worker.is_resident or not only_resident):
            worker.kill()
            for pool in _idle.values():
                with contextlib.suppress(ValueError):
                    pool.remove(worker)
                    worker.close()


@atexit.register
def _stop_all_workers() -> None:
    stop_workers_of({worker.caller for worker in list(_all)})


def _disown_workers() -> None:
    """A forked process must not talk to its parent's workers, nor hold their pipes open."""
    _idle.update({False: [], True: []})
    nowhere = os.open(os.devnull, os.O_RDWR)
    for worker in _all:
        worker.process.returncode = 0
        for file in (worker.requests, worker.replies):
            os.dup2(nowhere, file.fileno())  # closing could wait for a lock that a thread held
    os.close(nowhere)
    _all.clear()


if CAN_FORK:
    os.register_at_fork(after_in_child=_disown_workers)
