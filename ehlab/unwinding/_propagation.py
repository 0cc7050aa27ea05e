"""Carry one exception from a call, pad by pad, to its handler or out of the function."""

from __future__ import annotations

from typing import NamedTuple

from ehlab.abi.display_names import short_name
from ehlab.abi.type_matching import Hierarchy
from ehlab.abi.type_names import ANY_OTHER, PANIC, catch_label, caught_by, takes_only_cxx
from ehlab.checks.bundles import fits_funclet
from ehlab.ir import Block, Call, CatchSwitch, FuncletPad, Instruction, Personality, source_location
from ehlab.ir.analysis.value_tracking import has_opcode
from ehlab.landingpad.lsda import UncoveredCall
from ehlab.unwinding import _rust, _seh
from ehlab.unwinding._frame import Frame
from ehlab.unwinding._path_conditions import PathConditions
from ehlab.unwinding._regions import linearize
from ehlab.unwinding._source import handler_line, line_of, written_handler
from ehlab.unwinding.dispatch import Dispatch
from ehlab.unwinding.events import Event, cleanup, cleanups, dead_end, effects
from ehlab.wineh import StateNumbering
from ehlab.wineh.func_info import NO_STATE

SUPPOSED = ("supposed to decline", "supposed to accept")

_DELETED = "code generation deletes the code here; see ehlab.lint"


class FunctionFacts(NamedTuple):
    """What all unwindings through one function share."""

    kind: Personality
    conditions: PathConditions
    hierarchy: Hierarchy
    states: StateNumbering | None
    uncovered: dict[Instruction, UncoveredCall]


class Thrown(NamedTuple):
    """A type; or an SEH code, and the `__except` whose filter is supposed to accept it."""

    name: str
    code: int | None = None
    accepted_by: Instruction | None = None


class Propagation:
    """Each method that passes a pad returns the instruction that unwinds next, if one does."""

    def __init__(self, facts: FunctionFacts, call: Instruction, label: str, thrown: Thrown) -> None:
        self._facts = facts
        self._call = call
        self._thrown = thrown
        self._frame = Frame(call, facts.conditions)
        self.events: list[Event] = []
        self._add("throw", label, call, line=line_of(call))
        if not self._is_stopped_at_once():
            self._unwind()
        if facts.kind.is_seh:
            self._put_filters_first()

    def _add(
        self, action: str, what: str, at: Instruction, note: str = "", line: int | None = None
    ) -> Event:
        self.events.append(Event(action, what, at, self._state(at), note=note, line=line))
        return self.events[-1]

    def _state(self, inst: Instruction) -> int | None:
        """A handler is chosen in the state of its try."""
        if isinstance(inst, FuncletPad) and isinstance(inst.parent_pad, CatchSwitch):
            inst = inst if self._facts.kind is Personality.CORECLR else inst.parent_pad
        return self._facts.states.state_of(inst) if self._facts.states else None

    def _is_stopped_at_once(self) -> bool:
        call, states = self._call, self._facts.states
        if self._is_structured() and not (states and states.asynchronous):
            note = "without /EHa, a C++ frame runs nothing for a structured exception"
            self.events.append(Event("leave", "to the caller", call, NO_STATE, note=note))
        elif isinstance(call, Call):
            in_cleanup = has_opcode(call.funclet, "cleanuppad")
            if in_cleanup and self._facts.kind is Personality.MSVC_CXX:
                self._add("terminate", "std::terminate", call, "no exception may leave a cleanup")
            elif states and call.may_unwind and not call.is_intrinsic and self._state(call) is None:
                self._add("undefined", "unreachable", call, _DELETED)
        return len(self.events) > 1

    def _is_structured(self) -> bool:
        """Whether it is no C++ exception, in a function that has the C++ personality."""
        return self._thrown.code is not None and self._facts.kind is Personality.MSVC_CXX

    def _unwind(self) -> None:
        branch: Instruction | None = self._call
        target = self._call.unwind_dest or self._pad_of_state()
        passed: set[Block] = set()
        while branch and target and target.pad:
            if target in passed:
                self._add("undefined", "endless loop", target.pad)
                return
            passed.add(target)
            source, first = branch.block, len(self.events)
            branch = self._pass(target.pad)
            self.events[first].edges = [(source, target), *self.events[first].edges]
            target = branch.unwind_dest if branch else None
        if branch:
            self._leave(branch)

    def _pad_of_state(self) -> Block | None:
        """A plain call has a state too: that of its handler, or under /EHa that of its block."""
        states, state = self._facts.states, self._state(self._call)
        if not states or self._facts.kind is Personality.CORECLR:
            return None
        while state is not None and state >= 0:
            row = states.numbered.tables.states[state]
            pad = states.original(row.pad)
            if row.kind != "catch" and isinstance(pad, Instruction):
                return pad.block.predecessors[0] if pad.opcode == "catchpad" else pad.block
            state = row.to_state
        return None

    def _leave(self, branch: Instruction) -> None:
        if gap := self._facts.uncovered.get(branch):
            self._add("terminate", "std::terminate", branch, gap.reason)
            return
        event = Event("leave", "to the caller", branch, -1 if self._facts.states else None)
        event.edges = [(branch.block, None)] if branch.is_terminator else []
        is_fault = self._thrown.code is not None or self._facts.kind.is_seh
        if branch.function.has_attribute("nounwind") and not is_fault:
            event.note = "the function is `nounwind`, so this is undefined"
        if not isinstance(self._call, Call) and branch is self._call:
            event.note = self._why_unguarded()
        self.events.append(event)

    def _why_unguarded(self) -> str:
        states = self._facts.states
        if states and states.asynchronous:
            return ""
        if states and self._state(self._call) is None:
            return "its state depends on the way that led here, so a handler may run after all"
        return "without /EHa, a `__try` guards only the code from its first call to its last"

    def _pass(self, pad: Instruction) -> Instruction | None:
        kind, frame = self._facts.kind, self._frame
        if pad.opcode == "cleanuppad":
            return self._clean_up(pad)
        if isinstance(pad, CatchSwitch):
            frame.leave_by(frame.run(pad.block), [pad])
            handlers = [block.pad for block in pad.handlers if isinstance(block.pad, FuncletPad)]
            if kind.has_funclets:
                takes = self._filter_takes if kind.is_seh else self._type_matches
                return None if any(map(takes, handlers)) else pad
            self._add("enter", "its one handler", pad).edges = [(pad.block, handlers[0].block)]
            pad = handlers[0]
        dispatch = Dispatch(pad, frame, self._call, self.events, self._facts.hierarchy)
        return dispatch.run(self._thrown.name)

    def _clean_up(self, pad: Instruction) -> Instruction | None:
        region = self._frame.run(pad.block, lambda inst: not fits_funclet(inst, pad))
        schedule, state = linearize(region), self._state(pad)
        self._add("enter", "its cleanups", pad).edges = schedule.edges
        if deleted := [end for end in schedule.ends if not fits_funclet(end, pad)]:
            self.events += cleanups(schedule.visits, self._call, state)
            self._add("undefined", "unreachable", deleted[0], _DELETED)
            return None
        if not schedule.ends or schedule.ends[0].opcode != "cleanupret":
            self.events += dead_end(schedule, self._call, state)
            return None
        if not self._facts.kind.is_seh:
            self.events += cleanups(schedule.visits, self._call, state)
        elif body := effects(schedule.visits):
            self.events.append(cleanup("__finally", body, state))
        self._frame.leave_by(region, schedule.ends)
        return schedule.ends[0]

    def _type_matches(self, handler: FuncletPad) -> bool:
        caught, by_reference = caught_by(handler)
        takes = self._facts.hierarchy.catches(caught, self._thrown.name)
        if self._is_structured():
            takes = caught is None and not takes_only_cxx(handler)
        label = catch_label(caught, by_reference)
        if _rust.is_rust(handler.function) and caught == PANIC:
            label, takes = _rust.CATCH_UNWIND, takes or self._thrown.name == ANY_OTHER
        if takes:
            written = written_handler(self._trail(handler), self._call, caught)
            self._catch(label, handler, written.line)
        else:
            self._add("skip", label, handler).caught = None if caught == PANIC else caught
        return takes

    def _filter_takes(self, handler: FuncletPad) -> bool:
        function, answer = _seh.filter_of(handler), 1
        written = function and source_location(function)
        line = written.line if written else handler_line(self._trail(handler))
        if function:
            known = _seh.answer(function, self._thrown.code)
            answer = int(handler is self._thrown.accepted_by) if known is None else known
            note = SUPPOSED[answer] if known is None else f"it returns {answer}"
            self._add("filter", short_name(function.module, function.name), handler, note, line)
        if answer < 0:
            self._add("continue", "where it was raised", handler)
        elif answer > 0:
            self._catch("__except", handler, line)
        return answer != 0

    def _trail(self, handler: FuncletPad) -> list[Instruction]:
        return list(self._frame.fork().trail(handler, {}))

    def _catch(self, what: str, handler: FuncletPad, line: int | None) -> None:
        switch = handler.block.predecessors[0]
        self._add("catch", what, handler, line=line).edges = [(switch, handler.block)]

    def _put_filters_first(self) -> None:
        """They run while the stack is still whole, and one that resumes leaves it so."""
        later = [event for event in self.events[1:] if event.action != "filter"]
        if later[-1].action == "continue":
            later = later[-1:]
        self.events[1:] = [event for event in self.events if event.action == "filter"] + later
