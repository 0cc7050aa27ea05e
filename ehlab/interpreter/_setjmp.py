"""`setjmp` and `longjmp`. While a buffer is set, any stub may jump to it."""

from __future__ import annotations

from typing import NoReturn

from ehlab.abi.runtime import Role, symbols
from ehlab.interpreter.frames import Frame
from ehlab.interpreter.sites import Site
from ehlab.interpreter.state import State
from ehlab.interpreter.stops import Halted, Undefined
from ehlab.ir import Call

SETTERS = frozenset(symbols(Role.SETJMP))


class LongJump(Exception):
    """It passes every pad by."""

    def __init__(self, frame: Frame, setjmp: Call, value: int) -> None:
        self.frame, self.setjmp, self.value = frame, setjmp, value

    def land(self, frame: Frame) -> int:
        if frame is not self.frame:
            raise self
        frame.registers[self.setjmp.id] = self.value
        return frame.code.reentries[self.setjmp]


class Jumps:
    def __init__(self, state: State) -> None:
        self.first_jump: int | None = None  # how many events had been observed
        self._state = state
        self._buffers: dict[int, tuple[Frame, Call]] = {}  # the newest last

    def newest_buffer(self) -> int | None:
        active = (buffer for buffer, (frame, _) in self._buffers.items() if frame.depth > 0)
        return [None, *active][-1] if self._buffers else None

    def set(self, site: Site, buffer: int) -> None:
        frame = self._state.frames[-1]
        self._buffers.pop(buffer, None)
        self._buffers[buffer] = (frame, site.call)
        frame.registers[site.call.id] = 0

    def jump(self, buffer: int | None, value: int) -> NoReturn:
        if buffer not in self._buffers:
            raise Halted("jumps to a buffer that its caller has set")
        frame, setjmp = self._buffers[buffer]
        if frame.depth < 0:
            raise Undefined("jumps into a function that has returned")
        if self.first_jump is None:
            self.first_jump = len(self._state.memory.observed)
        raise LongJump(frame, setjmp, value or 1)
