"""`setjmp` and `longjmp`. While a buffer is set, any stub may jump to it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn

from ehlab.abi.runtime import Role, symbols
from ehlab.interpreter.frames import Frame
from ehlab.interpreter.sites import Site
from ehlab.interpreter.stops import Datum, Halted, Undefined
from ehlab.ir import Call

if TYPE_CHECKING:
    from ehlab.interpreter._runtime import Builtin
    from ehlab.interpreter.machine import Machine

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
    def __init__(self, machine: Machine) -> None:
        self.first_jump: int | None = None  # how many events had been observed
        self._machine = machine
        self._buffers: dict[int, tuple[Frame, Call]] = {}  # the newest last

    def newest_buffer(self) -> int | None:
        active = (buffer for buffer, (frame, _) in self._buffers.items() if frame.depth > 0)
        return [None, *active][-1] if self._buffers else None

    def set(self, site: Site, buffer: int) -> None:
        frame = self._machine.frames[-1]
        self._machine.outside.note(site.name, [buffer], ["ptr"])
        self._buffers.pop(buffer, None)
        self._buffers[buffer] = (frame, site.call)
        frame.registers[site.call.id] = 0

    def jump(self, buffer: Datum, value: int) -> NoReturn:
        if buffer not in self._buffers:
            raise Halted("jumps to a buffer that its caller has set")
        frame, setjmp = self._buffers[buffer]
        if frame.depth < 0:
            raise Undefined("jumps into a function that has returned")
        if self.first_jump is None:
            self.first_jump = len(self._machine.outside.observed)
        raise LongJump(frame, setjmp, value or 1)


def _long_jump(machine: Machine, site: Site, args: list[Datum]) -> None:
    machine.outside.note(site.name, args, site.types, sees_all=True)
    machine.jumps.jump(args[0], args[1] if args[1:] else 1)


BUILTINS: dict[str, Builtin] = {
    **dict.fromkeys(SETTERS, lambda m, site, args: m.jumps.set(site, args[0])),
    **dict.fromkeys(symbols(Role.LONGJMP), _long_jump),
}
