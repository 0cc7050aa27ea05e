"""In the worker: Python's end of the harness. The guest is loaded once, and forks for each run."""

from __future__ import annotations

import contextlib
import os
import select
import signal
import socket
import struct
import time
from collections.abc import Callable, Iterator

from ehlab.llvm.harness import BUFFER_SIZE, ESCAPED, REPLY
from ehlab.support.errors import NotApplicable
from ehlab.support.text import readable, to_bytes

# Given a stub's number and its slots, which it may change, it gives an exception to raise, or 0.
Hook = Callable[[int, bytearray], int]

_MESSAGE, _COMMAND = struct.Struct("<iIQ"), struct.Struct("<9Q")


class Died(Exception):
    """The run's process is gone. `status` is its exit status, or a signal's number negated."""

    def __init__(self, status: int, is_late: bool) -> None:
        self.status, self.is_late = status, is_late

    @property
    def signal(self) -> str | None:
        return signal.Signals(-self.status).name if self.status < 0 else None


class _Left(Exception):
    """The function has returned, or has let this exception escape."""

    def __init__(self, exception: int) -> None:
        self.exception = exception


class Guest:
    """A process that runs `harness.SERVER`. Commands that need no reply wait for one that does."""

    def __init__(self, channel: socket.socket, word: int) -> None:
        self.word = word  # the size of a pointer
        self._channel = channel
        self._unsent, self._unread = bytearray(), bytearray()
        self._hook: Hook | None = None
        self._library: dict[str, int] = {}
        self._buffer = self._dlsym = self._enter = self._spawn = 0

    def library(self, symbol: str) -> int:
        """The address of a symbol of the system's libraries; 0 if they lack it."""
        if symbol not in self._library:
            self._library[symbol] = self.call(self._dlsym, 0, symbol)
        return self._library[symbol]

    def call(self, function: str | int, *arguments: int | str) -> int:
        """One argument may be text."""
        self._post(function, *arguments, wanted=0)
        return self._reply()[0]

    def read(self, address: int, size: int) -> bytes:
        data = b""
        for at in range(0, size, BUFFER_SIZE):
            count = min(BUFFER_SIZE, size - at)
            self._post("memcpy", self._buffer, address + at, count, wanted=count)
            data += self._reply()[1]
        return data

    def write(self, address: int, data: bytes) -> None:
        for at in range(0, len(data), BUFFER_SIZE):
            part = data[at : at + BUFFER_SIZE]
            self._post("memcpy", address + at, part, len(part))

    def pointer_at(self, address: int) -> int:
        return int.from_bytes(self.read(address, self.word), "little")

    def text_at(self, address: int) -> str:
        return readable(self.read(address, self.call("strlen", address)))

    def enter(self, driver: int, slots: int, hook: Hook, function: int = 0) -> int:
        """Call a driver, and answer its stubs. The result is the exception that escaped, or 0."""
        self._hook = hook
        self._post(self._enter, driver, slots, function)
        try:
            while True:
                self._reply()
        except _Left as left:
            return left.exception

    def type_of(self, exception: int) -> str:
        """Catch an exception, and give the symbol of its type; nothing if it is not of C++."""
        self.call("__cxa_begin_catch", exception)
        info = self.call("__cxa_current_exception_type")
        return "_ZTI" + self.text_at(self.pointer_at(info + self.word)).lstrip("*") if info else ""

    def _post(
        self, function: str | int, *arguments: int | str | bytes, wanted: int | None = None
    ) -> None:
        """`wanted` is how many bytes of the buffer the reply has; None asks for no reply."""
        address = self.library(function) if isinstance(function, str) else function
        data = next((each for each in arguments if not isinstance(each, int)), b"")
        data = to_bytes(data) + b"\0" if isinstance(data, str) else data
        if len(data) > BUFFER_SIZE:
            raise NotApplicable(f"a native run cannot have a name of {len(data)} bytes")
        words = [each % (1 << 64) if isinstance(each, int) else self._buffer for each in arguments]
        size = 0 if wanted is None else _MESSAGE.size + wanted
        self._unsent += _COMMAND.pack(address, len(data), size, *words, *[0] * (6 - len(words)))
        self._unsent += data

    def _reply(self) -> tuple[int, bytearray]:
        """A function that was called may itself call stubs, as a destructor does."""
        while True:
            kind, size, value = _MESSAGE.unpack(self._receive(_MESSAGE.size))
            data = self._receive(size - _MESSAGE.size)
            if kind == REPLY:
                return value, data
            if kind < 0:
                raise _Left(value if kind == ESCAPED else 0)
            assert self._hook
            self._post(0, self._hook(kind, data), bytes(data))

    def _receive(self, size: int) -> bytearray:
        while len(self._unread) < size:
            self._flush()
            self._wait(select.POLLIN)
            if not (part := self._channel.recv(BUFFER_SIZE)):
                raise NotApplicable("the process that runs machine code ended as it was loading")
            self._unread += part
        data = self._unread[:size]
        del self._unread[:size]
        return data

    def _flush(self) -> None:
        while self._unsent:
            try:
                del self._unsent[: self._channel.send(self._unsent, socket.MSG_DONTWAIT)]
            except BlockingIOError:
                self._wait(select.POLLOUT)

    def _wait(self, event: int) -> None:
        _ready({self._channel: event}, None)


class Loaded(Guest):
    """`start` is given the number of the socket on which to run `@ehlab.start` in a new process.

    That process must also inherit the other number, which is the socket of its forks.
    """

    def __init__(self, start: Callable[[int, int], None], word: int) -> None:
        ours, theirs = socket.socketpair()
        super().__init__(ours, word)
        self._of_runs = socket.socketpair()
        with theirs:
            start(theirs.fileno(), self._of_runs[1].fileno())
        self._buffer, self._dlsym, self._enter, self._spawn = (self._reply()[0] for _ in range(4))

    @contextlib.contextmanager
    def fork(self, seconds: float) -> Iterator[Guest]:
        """Any use of the fork raises `Died` once it has ended, or its time is up."""
        process = self.call(self._spawn, self._of_runs[1].fileno()) % (1 << 32)
        if process >> 31:
            raise NotApplicable("this system has no room for a process to run machine code in")
        self._post("waitpid", process, self._buffer, 0, wanted=4)
        self._flush()
        run = _Run(self, process, time.monotonic() + seconds)
        try:
            yield run
        finally:
            run.end()
            for end in self._of_runs:  # what was left unread must not reach the next run
                with contextlib.suppress(BlockingIOError):
                    while end.recv(1 << 16, socket.MSG_DONTWAIT):
                        pass


class _Run(Guest):
    def __init__(self, parent: Loaded, process: int, deadline: float) -> None:
        super().__init__(parent._of_runs[0], parent.word)
        self._buffer, self._dlsym, self._enter = parent._buffer, parent._dlsym, parent._enter
        self._library = parent._library
        self._parent, self._process, self._deadline = parent, process, deadline
        self._status: int | None = None

    def end(self) -> int:
        if self._status is None:
            if not _ready({self._parent._channel: select.POLLIN}, 0):
                with contextlib.suppress(ProcessLookupError):
                    os.kill(self._process, signal.SIGKILL)
            status = int.from_bytes(self._parent._reply()[1], "little")
            self._status = os.waitstatus_to_exitcode(status)
        return self._status

    def _wait(self, event: int) -> None:
        left = self._deadline - time.monotonic()
        watched = {self._channel: event, self._parent._channel: select.POLLIN}
        ready = _ready(watched, left) if left > 0 else []
        if self._channel.fileno() not in ready:
            raise Died(self.end(), is_late=not ready)


def _ready(events: dict[socket.socket, int], seconds: float | None) -> list[int]:
    poll = select.poll()
    for channel, event in events.items():
        poll.register(channel, event)
    return [number for number, _ in poll.poll(None if seconds is None else 1000 * seconds)]
