"""Windows' structured exceptions: filters, and the scopes that `/EHa` marks.

Filters run in a first phase, before any cleanup, and reach their parent's variables through its
frame pointer. Under `/EHa` a fault at a volatile access goes to the pad of the innermost scope.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ehlab.interpreter.frames import Frame, Link
from ehlab.interpreter.sites import Site
from ehlab.interpreter.stops import Datum, Halted, InFlight, Undefined
from ehlab.ir import Block, CatchSwitch, FuncletPad, FuncletReturn, Instruction
from ehlab.ir.analysis.constants import is_zero

if TYPE_CHECKING:
    from ehlab.interpreter._runtime import Builtin
    from ehlab.interpreter.machine import Machine

_REGISTRATION = 32  # bytes below the frame pointer, where x86 keeps its registration node
_POINTERS_BELOW = 20  # and where in them the runtime leaves the EXCEPTION_POINTERS


class StructuredExceptions:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._frames: dict[int, Frame] = {}  # by frame pointer
        self._records: dict[int, int] = {}  # each exception's EXCEPTION_RECORD
        self.filtered_frame = 0  # the frame pointer of the function whose filter is running

    def search(self, link: Link, exception: InFlight) -> None:
        """The first phase: find the handler, running filters on the way."""
        exception.is_searched, exception.chosen = True, None
        thrower = link
        while link[0]:
            if (frame := link[3]) and frame.code.personality.has_funclets:
                site = _guarding(frame, link[0].instruction, exception)
                for pad in _handlers_from(site.unwind_dest):
                    if self._accepts(frame, pad, exception, thrower):
                        exception.chosen = (frame, pad)
                        return
            link = link[1]

    def leave_scopes(self, frame: Frame, site: Instruction, exception: InFlight) -> Instruction:
        """The instruction whose unwind edge the exception takes."""
        site = _guarding(frame, site, exception)
        _close_scope(frame, site.unwind_dest)
        return site

    def frame_pointer(self, frame: Frame) -> int:
        if not frame.pointer:
            frame.pointer = self._machine.memory.push(2 * _REGISTRATION, None) + _REGISTRATION
            self._frames[frame.pointer] = frame
        return frame.pointer

    def recover(self, pointer: Datum, index: int) -> int:
        """`llvm.localrecover`."""
        frame = self._frames.get(int(pointer))
        if not frame or index >= len(frame.escaped):
            raise Undefined("recovers a variable that no active function has let escape")
        return frame.escaped[index]

    def record(self, exception: int) -> int:
        """The code and the rest of the record are inputs."""
        if exception not in self._records:
            key = ("exception record", len(self._records))
            self._records[exception] = self._machine.inputs.new_object(key)
        return self._records[exception]

    def _accepts(self, frame: Frame, pad: FuncletPad, exception: InFlight, thrower: Link) -> bool:
        machine, memory = self._machine, self._machine.memory
        if not frame.code.personality.is_seh:
            return machine.unwinder.takes(frame, pad, exception)
        if is_zero(pad.args[0]):
            return True
        pointers = memory.push(2 * memory.word, None)
        memory.store(pointers, memory.word, self.record(exception.address))
        memory.store(pointers + memory.word, memory.word, machine.inputs.new_object(("context",)))
        self.filtered_frame = self.frame_pointer(frame)
        memory.store(self.filtered_frame - _POINTERS_BELOW, memory.word, pointers)
        machine.link = thrower
        answer = machine.call_back(
            frame.code.program.constant(pad.args[0]), [pointers, self.filtered_frame]
        )
        if answer is None:
            raise Undefined(f"has the filter {pad.args[0].ref}, which is not defined").placed(pad)
        if answer >= 1 << 31:
            machine.outside.note("<continues execution>", [], [])
            raise Halted("has a filter that resumes execution at the fault")
        return bool(answer)


def _guarding(frame: Frame, site: Instruction, exception: InFlight) -> Instruction:
    is_bare = not site.is_terminator
    return frame.scopes[-1] if is_bare and exception.is_fault and frame.scopes else site


def _handlers_from(block: Block | None) -> Iterator[FuncletPad]:
    """The catchpads that an exception meets in turn, past any cleanups."""
    while block and (pad := block.pad):
        if isinstance(pad, CatchSwitch):
            yield from (h.pad for h in pad.handlers if isinstance(h.pad, FuncletPad))
            block = pad.unwind_dest
        else:
            exits = (user for user in pad.users if isinstance(user, FuncletReturn))
            block = next((user.unwind_dest for user in exits), None)


def _close_scope(frame: Frame, pad: Block | None) -> None:
    """Clang leaves some markers unpaired, so this closes all the scopes within the pad's."""
    pads = [marker.unwind_dest for marker in frame.scopes]
    if pad in pads:
        del frame.scopes[pads.index(pad) :]


def _begin(machine: Machine, site: Site, _: list[Datum]) -> None:
    if site.call.unwind_dest:
        _close_scope(machine.frames[-1], site.call.unwind_dest)
        machine.frames[-1].scopes.append(site.call)


def _end(machine: Machine, site: Site, _: list[Datum]) -> None:
    """In a cleanup, the scope has closed already, and the marker unwinds to the next one out."""
    funclet = site.funclet
    if not (isinstance(funclet, FuncletPad) and funclet.opcode == "cleanuppad"):
        _close_scope(machine.frames[-1], site.call.unwind_dest)


def _frame_address(machine: Machine, _: Site, args: list[Datum]) -> int:
    """An x86 filter asks for its caller's, and any other use only needs some address."""
    return (args[0] == 1 and machine.seh.filtered_frame) or 8


BUILTINS: dict[str, Builtin] = {
    **dict.fromkeys(["llvm.seh.try.begin", "llvm.seh.scope.begin"], _begin),
    **dict.fromkeys(["llvm.seh.try.end", "llvm.seh.scope.end"], _end),
    "llvm.localescape": lambda m, _, args: m.frames[-1].escaped.extend(args),
    "llvm.localaddress": lambda m, *_: m.seh.frame_pointer(m.frames[-1]),
    "llvm.localrecover": lambda m, _, args: m.seh.recover(args[1], args[2]),
    "llvm.eh.recoverfp": lambda _m, _site, args: args[1],
    "llvm.eh.exceptioncode": lambda m, site, args: m.load(m.seh.record(args[0]), 4, site.call),
    "llvm.frameaddress": _frame_address,
}
