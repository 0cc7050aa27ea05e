"""Windows' structured exceptions: filters, and the scopes that `/EHa` marks.

Filters run in a first phase, before any cleanup, and reach their parent's variables through its
frame pointer. Under `/EHa` a fault at a volatile access goes to the pad of the innermost scope.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from ehlab.interpreter.frames import Frame, InFlight, Link
from ehlab.interpreter.state import State
from ehlab.interpreter.stops import Halted, Undefined
from ehlab.interpreter.stubs import Outside
from ehlab.interpreter.values import flatten
from ehlab.ir import Block, Call, CatchSwitch, FuncletPad, FuncletReturn, Instruction
from ehlab.ir.analysis.constants import is_zero

_REGISTRATION = 32  # bytes below the frame pointer, where x86 keeps its registration node
_POINTERS_BELOW = 20  # and where in them the runtime leaves the EXCEPTION_POINTERS

Taking = Callable[[Frame, FuncletPad, InFlight], bool]  # whether a handler of C++ takes it


class StructuredExceptions:
    def __init__(self, state: State, outside: Outside) -> None:
        self._state, self._outside = state, outside
        self._frames: dict[int, Frame] = {}  # by frame pointer
        self._records: dict[int, int] = {}  # each exception's EXCEPTION_RECORD
        self.filtered_frame = 0  # the frame pointer of the function whose filter is running

    def search(self, link: Link, exception: InFlight, takes: Taking) -> None:
        """The first phase: find the handler, running filters on the way."""
        exception.is_searched, exception.chosen = True, None
        thrower = link
        while link[0]:
            if (frame := link[3]) and frame.code.personality.has_funclets:
                site = _guarding(frame, link[0].instruction, exception)
                for pad in _handlers_from(site.unwind_dest):
                    is_filtered = frame.code.personality.is_seh
                    accepts = partial(self._filter, thrower) if is_filtered else takes
                    if accepts(frame, pad, exception):
                        exception.chosen = (frame, pad)
                        return
            link = link[1]

    def leave_scopes(self, frame: Frame, site: Instruction, exception: InFlight) -> Instruction:
        """The instruction whose unwind edge the exception takes."""
        site = _guarding(frame, site, exception)
        _close_scope(frame, site.unwind_dest)
        return site

    def begin_scope(self, marker: Call) -> None:
        if marker.unwind_dest:
            _close_scope(self._state.frames[-1], marker.unwind_dest)
            self._state.frames[-1].scopes.append(marker)

    def end_scope(self, marker: Call) -> None:
        """In a cleanup, the scope has closed already, and the marker unwinds to the next one."""
        if not (isinstance(marker.funclet, FuncletPad) and marker.funclet.opcode == "cleanuppad"):
            _close_scope(self._state.frames[-1], marker.unwind_dest)

    def frame_pointer(self, frame: Frame) -> int:
        if not frame.pointer:
            frame.pointer = self._state.memory.push(2 * _REGISTRATION, None) + _REGISTRATION
            self._frames[frame.pointer] = frame
        return frame.pointer

    def recover(self, pointer: int, index: int) -> int:
        """`llvm.localrecover`."""
        frame = self._frames.get(int(pointer))
        if not frame or index >= len(frame.escaped):
            raise Undefined("recovers a variable that no active function has let escape")
        return frame.escaped[index]

    def record(self, exception: int) -> int:
        """The code and the rest of the record are inputs."""
        if exception not in self._records:
            key = ("exception record", len(self._records))
            self._records[exception] = self._state.inputs.new_object(key)
        return self._records[exception]

    def _filter(self, thrower: Link, frame: Frame, pad: FuncletPad, exception: InFlight) -> bool:
        state, memory = self._state, self._state.memory
        if not pad.args or is_zero(pad.args[0]):
            return True
        pointers = memory.push(2 * memory.word, None)
        memory.store(pointers, memory.word, self.record(exception.address))
        memory.store(pointers + memory.word, memory.word, state.inputs.new_object(("context",)))
        self.filtered_frame = self.frame_pointer(frame)
        memory.store(self.filtered_frame - _POINTERS_BELOW, memory.word, pointers)
        state.link = thrower
        filter_ = state.program.home_of(pad.function).number(pad.args[0])
        answer = state.call_back(filter_, [pointers, self.filtered_frame])
        if answer is None:
            raise Undefined(f"has the filter {pad.args[0].ref}, which is not defined").placed(pad)
        if int(flatten(answer)[0]) >= 1 << 31:
            self._outside.note("<continues execution>", [], [])
            raise Halted("has a filter that resumes execution at the fault")
        return bool(answer)


def _guarding(frame: Frame, site: Instruction, exception: InFlight) -> Instruction:
    is_bare = not site.is_terminator
    return frame.scopes[-1] if is_bare and exception.is_fault and frame.scopes else site


def catchpads_of(switch: CatchSwitch) -> list[FuncletPad]:
    return [each.pad for each in switch.handlers if isinstance(each.pad, FuncletPad)]


def _handlers_from(block: Block | None) -> Iterator[FuncletPad]:
    """The catchpads that an exception meets in turn, past any cleanups."""
    while block and (pad := block.pad):
        if isinstance(pad, CatchSwitch):
            yield from catchpads_of(pad)
            block = pad.unwind_dest
        else:
            exits = (user for user in pad.users if isinstance(user, FuncletReturn))
            block = next((user.unwind_dest for user in exits), None)


def _close_scope(frame: Frame, pad: Block | None) -> None:
    """Clang leaves some markers unpaired, so this closes all the scopes within the pad's."""
    pads = [marker.unwind_dest for marker in frame.scopes]
    if pad in pads:
        del frame.scopes[pads.index(pad) :]
