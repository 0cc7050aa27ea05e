"""Where an exception lands in a frame, and which exceptions are being handled.

The caller of the function under test is taken to catch everything, so cleanups always run.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from ehlab.abi.type_names import caught_by
from ehlab.interpreter import sjlj
from ehlab.interpreter.sites import Site
from ehlab.interpreter.stops import Datum, InFlight, Undefined
from ehlab.ir import (
    Block,
    CatchSwitch,
    FuncletPad,
    FuncletReturn,
    Instruction,
    LandingPad,
    Personality,
    Value,
)

if TYPE_CHECKING:
    from ehlab.interpreter._code import Edge
    from ehlab.interpreter.machine import Frame, Machine

FILTERED = 0xFFFF_FFFF  # the selector of a filter that the exception breaks: -1


class Unwinder:
    def __init__(self, machine: Machine, catches: Callable[[str | None, str], bool]) -> None:
        self.caught: list[InFlight] = []
        self.known: dict[int, InFlight] = {}
        self.skipped_cleanups = False  # an exception left a call that had no pad for it
        self.passed_by: list[LandingPad] = []  # those that had no clause for an exception
        self.enters_from: int | None = None  # the first of them that is entered all the same
        self._landings: list[tuple[int, int]] = []  # the number of events so far, and the selector
        self._machine = machine
        self._catches = catches

    def create(self, address: int, type_: str, destructor: int = 0) -> InFlight:
        self.known[address] = InFlight(address, type_, destructor)
        return self.known[address]

    def find(self, address: int) -> InFlight:
        if address not in self.known:
            raise Undefined("hands the unwinder a value that is not an exception")
        return self.known[address]

    def first_match(self, types: Iterable[str | None], exception: InFlight) -> int:
        """The selector of the first type that takes the exception; 0 if none does."""
        for name in types:
            if self._catches(name, exception.type):
                return self._machine.program.linker.type_id(name)
        return 0

    def selector(self, pad: LandingPad, exception: InFlight) -> int | None:
        """None where the unwinder passes the pad by."""
        for kind, clause in pad.clauses:
            match = self.first_match(self._machine.program.types_of(clause), exception)
            if bool(match) == (kind == "catch"):
                exception.is_passing = False
                return self.note_landing(match or FILTERED)
        exception.is_passing = pad.is_cleanup
        if pad.is_cleanup:
            return self.note_landing(0)
        self.passed_by.append(pad)
        is_forced = self.enters_from is not None and len(self.passed_by) > self.enters_from
        return 0 if is_forced else None

    def note_landing(self, selector: int) -> int:
        self._landings.append((len(self._machine.outside.events), selector))
        return selector

    def landed_unclaimed(self, event: int) -> bool:
        """Whether the last pad to run before an event had no clause for its exception."""
        return [selector for count, selector in self._landings if count <= event][-1:] == [0]

    def land(self, frame: Frame, exception: InFlight) -> Edge | None:
        """The edge to the pad that runs next; None if the exception leaves the frame."""
        site = frame.site
        assert site
        if frame.code.is_sjlj:
            edge = sjlj.dispatch(self._machine, frame, exception)
        else:
            edge = self._by_tables(frame, site, exception)
        is_careless = site.get_metadata("clang.arc.no_objc_arc_exceptions") is not None
        if is_careless or (not edge and site.opcode in ("call", "invoke")):
            self.skipped_cleanups = True
        return edge

    def check_bundle(self, site: Site, frame: Frame) -> None:
        call = site.call
        is_exempt = call.is_inline_asm or (call.is_intrinsic and not site.may_unwind)
        if site.funclet is not frame.funclets[-1] and (not is_exempt or ".objc." in site.name):
            raise Undefined("makes a call without its funclet's bundle, which LLVM deletes")

    def leave_handler(self, catchret: Instruction) -> None:
        pad = catchret.operands[0]
        assert isinstance(pad, FuncletPad) and isinstance(pad.parent_pad, CatchSwitch)
        self.leave_funclets(self._machine.frames[-1], pad.parent_pad.parent_pad)

    def leave_funclets(self, frame: Frame, outer: Value | None) -> None:
        while frame.funclets and frame.funclets[-1] is not outer:
            is_handler = frame.funclets.pop().opcode == "catchpad"
            if is_handler and frame.code.personality is Personality.MSVC_CXX:
                self.caught.pop()

    def _by_tables(self, frame: Frame, site: Instruction, exception: InFlight) -> Edge | None:
        code, source, target = frame.code, site.block, site.unwind_dest
        if not target and site.opcode == "call" and any(map(_unwinds_within, frame.funclets)):
            raise Undefined("unwinds to the caller from a funclet that unwinds elsewhere")
        while target:
            pad = target.pad
            if isinstance(pad, LandingPad):
                selector = self.selector(pad, exception)
                if selector is None:
                    return None
                frame.registers[pad.id] = self._pad_value(pad, exception, selector)
                return code.edge(source, target)
            assert isinstance(pad, FuncletPad | CatchSwitch)
            self.leave_funclets(frame, pad.parent_pad)
            if isinstance(pad, FuncletPad):
                return self._enter(frame, source, pad, exception)
            self._machine.follow_edge(code.edge(source, target), frame.registers)
            for handler in pad.handlers:
                if isinstance(handler.pad, FuncletPad) and self._takes(
                    frame, handler.pad, exception
                ):
                    return self._enter(frame, target, handler.pad, exception)
            source, target = target, pad.unwind_dest
        return None

    def _pad_value(self, pad: LandingPad, exception: InFlight, selector: int) -> Datum:
        shapes = self._machine.program.shapes
        return shapes.build(pad.type, lambda _, place: selector if place else exception.address)

    def _enter(self, frame: Frame, source: Block, pad: FuncletPad, exception: InFlight) -> Edge:
        frame.funclets.append(pad)
        frame.registers[pad.id] = exception.address
        return frame.code.edge(source, pad.block)

    def _takes(self, frame: Frame, pad: FuncletPad, exception: InFlight) -> bool:
        """A WebAssembly handler takes everything, and looks at the selector itself."""
        if frame.code.personality is not Personality.MSVC_CXX:
            return True
        name, by_reference = caught_by(pad)
        if not self._catches(name, exception.type):
            return False
        self.caught.append(exception)
        memory = self._machine.memory
        slot = frame.registers[frame.code.register(pad.args[2])] if pad.args[2:] else 0
        if region := memory.region(slot):
            region = self._machine.memory.revive(region)
            if by_reference:
                memory.store(slot, memory.word, exception.address)
            else:
                thrown = memory.region(exception.address)
                size = min(region.base + region.size - slot, thrown.size if thrown else 0)
                memory.copy(slot, exception.address, size)
        return True


def _unwinds_within(pad: Instruction) -> bool:
    assert isinstance(pad, FuncletPad)
    if isinstance(pad.parent_pad, CatchSwitch):
        return pad.parent_pad.unwind_dest is not None
    return any(isinstance(user, FuncletReturn) and user.unwind_dest for user in pad.users)
