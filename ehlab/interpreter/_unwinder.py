"""Where an exception lands in a frame, and which exceptions are being handled.

The caller of the function under test is taken to catch everything, so cleanups always run.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NoReturn

from ehlab.abi.type_names import caught_by
from ehlab.interpreter import _contexts
from ehlab.interpreter._seh import StructuredExceptions, catchpads_of
from ehlab.interpreter.code import Edge
from ehlab.interpreter.frames import Frame, InFlight, Link, Thrown
from ehlab.interpreter.sites import Site
from ehlab.interpreter.state import State
from ehlab.interpreter.stops import Undefined, Unsupported
from ehlab.interpreter.undefined import Scalar
from ehlab.interpreter.values import Datum
from ehlab.ir import (
    CatchSwitch,
    Constant,
    FuncletPad,
    FuncletReturn,
    Function,
    Instruction,
    LandingPad,
    Personality,
    Value,
)
from ehlab.ir.analysis.personalities import personality_name

FILTERED = 0xFFFF_FFFF  # the selector of a filter that the exception breaks: -1

_ONLY_CXX = 0x40  # in the flags of an MSVC `catch (...)`: it lets hardware faults pass
_VARIANT_SHIFT = 1 << 16


class Unwinder:
    def __init__(self, state: State, seh: StructuredExceptions) -> None:
        self._seh = seh
        self.caught: list[InFlight] = []
        self.skipped_cleanups = False  # an exception left a call that had no pad for it
        self.passed_by: list[LandingPad] = []  # those that had no clause for an exception
        self._landings: list[tuple[int, int]] = []  # the number of events so far, and the selector
        self._state = state

    def type_id(self, function: Function | None, name: str | None) -> int:
        state = self._state
        return state.program.linker.type_id(function, name) + state.variant * _VARIANT_SHIFT

    def types_of(self, clause: Value, user: Instruction) -> list[str | None]:
        return self._state.program.home_of(user.function).types_of(clause)

    def first_match(
        self, function: Function | None, types: Iterable[str | None], exception: InFlight
    ) -> int:
        """The selector of the first type that takes the exception; 0 if none does."""
        for name in types:
            if self._state.program.linker.catches(name, exception.type):
                return self.type_id(function, name)
        return 0

    def selector(self, pad: LandingPad, exception: InFlight) -> int | None:
        """None where the unwinder passes the pad by."""
        for kind, clause in pad.clauses:
            match = self.first_match(pad.function, self.types_of(clause, pad), exception)
            if bool(match) == (kind == "catch"):
                exception.is_passing = False
                return self.note_landing(match or FILTERED)
        exception.is_passing = pad.is_cleanup
        if pad.is_cleanup:
            return self.note_landing(0)
        self.passed_by.append(pad)
        first = self._state.mode.enters_from
        return 0 if first is not None and len(self.passed_by) > first else None

    def note_landing(self, selector: int) -> int:
        self._landings.append((len(self._state.memory.observed), selector))
        return selector

    def landed_unclaimed(self, event: int) -> bool:
        """Whether the last pad to run before an event had no clause for its exception."""
        return [selector for count, selector in self._landings if count <= event][-1:] == [0]

    def unwind_to(self, depth: int, thrown: Thrown) -> Link:
        """Leave each function deeper than `depth`. The result is the last call that it came to."""
        link, is_fault = thrown.link, thrown.exception.is_fault
        while link[2] > depth:
            inst = link[0].instruction
            self._check_may_unwind(link, thrown.exception)
            if inst.function.has_attribute("nounwind") and not is_fault:
                reason = f"unwinds out of {inst.function.ref}, which is nounwind"
                raise Undefined(reason).placed(inst)
            self.skipped_cleanups |= inst.opcode not in ("resume", "cleanupret")
            if link[1][0] is None:
                break
            link = link[1]
        return link

    def land(self, frame: Frame, thrown: Thrown) -> int:
        """The entry of the pad that runs next. If there is none, the exception goes on."""
        state, exception = self._state, thrown.exception
        link = thrown.link = self.unwind_to(frame.depth, thrown)
        self._check_may_unwind(link, exception)
        site = frame.site = link[0].instruction
        frame.exception = exception
        if not exception.is_searched and frame.code.personality.has_funclets:
            self._seh.search(link, exception, self.takes)
        if frame.code.is_sjlj:
            edge = _contexts.dispatch(state, frame, exception, self.selector)
        else:
            edge = self._by_tables(frame, site, exception)
        self.skipped_cleanups |= site.get_metadata("clang.arc.no_objc_arc_exceptions") is not None
        if not edge:
            self._leave_funclets(frame, None)
            raise thrown
        if former := frame.code.former_personality:
            new = personality_name(site.function)
            reason = f"leaves {edge.target.ref} to the personality {new}, and it was made for"
            raise Undefined(f"{reason} {former}").placed(site)
        return state.take(edge)

    def resume(self, value: Datum, link: Link) -> NoReturn:
        """A `resume` or a `cleanupret`."""
        raise Thrown(
            self._state.exception_at(value[0] if isinstance(value, tuple) else value), link
        )

    def choose_handler(self, link: Link) -> int:
        """A `catchswitch`."""
        switch, frame = link[0].instruction, link[3]
        assert isinstance(switch, CatchSwitch) and frame and frame.exception
        for pad in catchpads_of(switch):
            if self.takes(frame, pad, frame.exception):
                if frame.code.personality is Personality.MSVC_CXX:
                    self.caught.append(frame.exception)
                self._enter_funclet(frame, pad, frame.exception)
                return self._state.take(frame.code.edge(switch.block, pad.block))
        raise Thrown(frame.exception, link)

    def takes(self, frame: Frame, pad: FuncletPad, exception: InFlight) -> bool:
        """A WebAssembly handler takes everything, and looks at the selector itself."""
        personality = frame.code.personality
        if personality.is_seh:
            return exception.chosen == (frame, pad)
        if personality is Personality.CORECLR:
            raise Unsupported("uses CoreCLR, whose handlers name their types by a token")
        if personality is not Personality.MSVC_CXX:
            return True
        flags = sum(arg.integer or 0 for arg in pad.args[1:2] if isinstance(arg, Constant))
        if exception.is_fault and flags & _ONLY_CXX:
            return False
        return self._state.program.linker.catches(caught_by(pad)[0], exception.type)

    def copy_caught(self, frame: Frame, pad: FuncletPad, slot: Scalar) -> None:
        memory, exception = self._state.memory, frame.exception
        region = memory.region(int(slot))
        if not region or not exception:
            return
        if region.size < 0:
            memory.start_lifetime(region.base)
        if caught_by(pad)[1]:
            memory.store(slot, memory.word, exception.address)
        elif thrown := memory.region(exception.address):
            size = min(region.base + region.capacity - int(slot), thrown.size)
            memory.copy(slot, exception.address, size, pad)

    def check_bundle(self, site: Site, frame: Frame) -> None:
        call = site.call
        is_exempt = call.is_inline_asm or (call.is_intrinsic and not site.may_unwind)
        if site.funclet is not frame.funclets[-1] and (not is_exempt or ".objc." in site.name):
            raise Undefined("makes a call without its funclet's bundle, which LLVM deletes")

    def leave_handler(self, frame: Frame, catchret: Instruction) -> None:
        pad = catchret.operands[0]
        assert isinstance(pad, FuncletPad) and isinstance(pad.parent_pad, CatchSwitch)
        self._leave_funclets(frame, pad.parent_pad.parent_pad)

    def _check_may_unwind(self, link: Link, exception: InFlight) -> None:
        if not link[0].may_unwind and not exception.is_fault:
            reason = "unwinds out of a call that is marked nounwind"
            raise Undefined(reason).placed(link[0].instruction)

    def _leave_funclets(self, frame: Frame, outer: Value | None) -> None:
        while frame.funclets and frame.funclets[-1] is not outer:
            is_handler = frame.funclets.pop().opcode == "catchpad"
            if is_handler and frame.code.personality is Personality.MSVC_CXX:
                self.caught.pop()

    def _by_tables(self, frame: Frame, site: Instruction, exception: InFlight) -> Edge | None:
        if frame.scopes:
            site = self._seh.leave_scopes(frame, site, exception)
        target = site.unwind_dest
        if not target:
            is_call = site.opcode == "call" and not site.operands[-1].name.startswith("llvm.coro")
            if is_call and not exception.is_fault and any(map(_unwinds_within, frame.funclets)):
                reason = "unwinds to the caller from a funclet that unwinds elsewhere"
                raise Undefined(reason).placed(site)
            return None
        pad = target.pad
        if isinstance(pad, LandingPad):
            selector = self.selector(pad, exception)
            if selector is None:
                return None
            frame.registers[pad.id] = self._state.shapes_of(pad).build(
                pad.type, lambda _, place: selector if place else exception.address
            )
        else:
            assert isinstance(pad, FuncletPad | CatchSwitch)
            self._leave_funclets(frame, pad.parent_pad)
            if isinstance(pad, FuncletPad):
                self._enter_funclet(frame, pad, exception)
        return frame.code.edge(site.block, target)

    def _enter_funclet(self, frame: Frame, pad: FuncletPad, exception: InFlight) -> None:
        frame.funclets.append(pad)
        frame.registers[pad.id] = exception.address


def _unwinds_within(pad: Instruction) -> bool:
    assert isinstance(pad, FuncletPad)
    if isinstance(pad.parent_pad, CatchSwitch):
        return pad.parent_pad.unwind_dest is not None
    return any(isinstance(user, FuncletReturn) and user.unwind_dest for user in pad.users)
