"""Pads whose own code picks the handler, by a selector: landingpads, and WebAssembly's catchpads.

Nothing in the IR marks where such a pad's cleanups end and its handler begins, except the call
that takes the exception. GNU's Objective-C runtime has no such call, so there the handler is
taken to begin after the last test of the selector and any code that is plainly a cleanup.
"""

from __future__ import annotations

import re
from itertools import pairwise
from typing import NamedTuple

from ehlab.abi.display_names import callee_label, destructor_label
from ehlab.abi.runtime import RESUMES_WITH_OBJECT, Role, ends_program, symbols
from ehlab.abi.type_matching import Hierarchy
from ehlab.abi.type_names import OBJECT, catch_label, described_type, is_class
from ehlab.ir import Call, Instruction, LandingPad
from ehlab.ir.analysis.constants import elements
from ehlab.ir.analysis.personalities import personality_name
from ehlab.unwinding import _rust
from ehlab.unwinding._frame import EXCEPTION, TAKES, Frame
from ehlab.unwinding._machine import Region
from ehlab.unwinding._regions import Schedule, Visit, linearize
from ehlab.unwinding._source import is_real_call, written_handler
from ehlab.unwinding.events import Event, cleanup, cleanups, dead_end, effects

_RESUMES = symbols(Role.RESUME)
_RETHROWS = symbols(Role.RETHROW)
_PLAIN_CLEANUP = re.compile(r"drop_in_place|sync.exit|objc.(?:release|storeStrong|destroyWeak)")
_FILTERED = 2**32 - 1  # a negative selector


class Clause(NamedTuple):
    """A catch has one type, which is None for the catch-all."""

    is_filter: bool
    types: list[str | None]


_CATCH_ALL = Clause(False, [None])


def clauses_of(pad: Instruction) -> list[Clause]:
    module = pad.function.module
    values = pad.operands if isinstance(pad, LandingPad) else pad.operands[:-1]
    clauses = []
    for value in values:
        is_filter = value.type.startswith("[")
        members = elements(value, module) or [] if is_filter else [value]
        clauses.append(Clause(is_filter, [described_type(each, module) for each in members]))
    return clauses


class Dispatch:
    """One exception's way through one pad, which is added to `events`."""

    def __init__(
        self,
        pad: Instruction,
        frame: Frame,
        thrower: Instruction,
        events: list[Event],
        hierarchy: Hierarchy,
    ) -> None:
        self._pad = pad
        self._frame = frame
        self._thrower = thrower
        self._events = events
        self._hierarchy = hierarchy
        self._clause: Clause | None = None
        self._personality = personality_name(pad.function)

    def run(self, thrown: str) -> Instruction | None:
        """Returns the instruction that unwinds next, if one does."""
        pad, frame = self._pad, self._frame
        self._choose_clause(thrown)
        if isinstance(pad, LandingPad) and not self._clause and not pad.is_cleanup:
            return pad
        if "objc" in self._personality and self._clause == _CATCH_ALL and self._only_rethrows():
            return self._finally()
        region = frame.run(pad.block, lambda inst: _takes(inst) or _callee(inst) in _RESUMES)
        schedule = linearize(region)
        takes = [end for end in schedule.ends if _takes(end)]
        resumes = [
            end for end in schedule.ends if end.opcode == "resume" or _callee(end) in _RESUMES
        ]
        if not takes and self._has_unmarked_handler(schedule):
            schedule, resumes = _before_handler(schedule, frame), []
            takes = schedule.ends
        self._events.append(Event("enter", self._why_entered(), pad, edges=schedule.edges))
        if not takes and all(end.opcode == "unreachable" for end in schedule.ends):
            self._events += dead_end(schedule, self._thrower, None)
            return None
        self._events += cleanups(schedule.visits, self._thrower, None)
        if resumes and not takes:
            return self._go_on(region, resumes)
        start = (takes or schedule.ends)[0]
        trail = list(frame.trail(start, region.memory.get(start.block, {})))
        self._events.append(self._handler(trail, is_doubtful=len(takes + resumes) > 1))
        return None

    def _choose_clause(self, thrown: str) -> None:
        frame = self._frame
        frame.selector = 0
        for clause in clauses_of(self._pad):
            is_listed = any(self._hierarchy.catches(name, thrown) for name in clause.types)
            if is_listed != clause.is_filter:
                self._clause = clause
                frame.selector = _FILTERED if clause.is_filter else frame.type_id(clause.types[0])
                return
            caught = None if clause.is_filter else clause.types[0]
            self._events.append(Event("skip", self._label(clause), self._pad, caught=caught))

    def _why_entered(self) -> str:
        if self._clause:
            return self._label(self._clause)
        return "its cleanups" if isinstance(self._pad, LandingPad) else "a rethrow"

    def _has_unmarked_handler(self, schedule: Schedule) -> bool:
        """Not a mere call to terminate, nor code that only passes the exception on."""
        if not self._clause or self._clause.is_filter or not schedule.ends:
            return False
        if all(end.opcode == "unreachable" for end in schedule.ends):
            last = [_callee(visit.instruction) for visit in effects(schedule.visits)[-1:]]
            return not any(map(ends_program, last)) and bool(last)
        return self._clause != _CATCH_ALL or any(e.opcode != "resume" for e in schedule.ends)

    def _only_rethrows(self) -> bool:
        trial = self._frame.fork()
        ends = linearize(trial.run(self._pad.block, _passes_on)).ends
        return bool(ends) and all(_rethrows(end, trial) for end in ends)

    def _finally(self) -> Instruction:
        """Objective-C's `@finally` catches everything, runs, and throws it again."""
        region = self._frame.run(self._pad.block, _passes_on)
        visits, ends, edges = linearize(region)
        self._events.append(Event("enter", "@finally", self._pad, edges=edges))
        marks = [n for n, visit in enumerate(visits) if _callee(visit.instruction) in TAKES]
        start = marks[0] if marks else _handler_start(visits, self._frame)
        self._events += cleanups(visits[:start], self._thrower, None)
        if body := effects(visits[start + bool(marks) :]):
            self._events.append(cleanup("@finally", body, None))
        return self._go_on(region, ends)

    def _go_on(self, region: Region, ends: list[Instruction]) -> Instruction:
        self._frame.leave_by(region, [e for e in ends if e.unwind_dest is ends[0].unwind_dest])
        return ends[0]

    def _handler(self, trail: list[Instruction], is_doubtful: bool) -> Event:
        clause = self._clause
        doubt = "the pad's code may also go elsewhere, depending on the program's data"
        note = doubt if is_doubtful else ""
        if not clause or clause.is_filter:
            clause, note = _CATCH_ALL, "no clause matches, but the pad's code does not resume"
        # The optimizer hoists the call that takes the exception above the tests of the selector.
        opening = next((n for n, inst in enumerate(trail) if is_real_call(inst)), len(trail))
        tests = [n for n, inst in enumerate(trail[:opening]) if self._frame.tests_selector(inst)]
        head = trail[: tests[-1] + 2 if tests else 1]
        blocks = list(dict.fromkeys(inst.block for inst in head))
        edges = list(pairwise(blocks))
        line, by_value = written_handler(trail, self._thrower, clause.types[0])
        what = self._label(clause, by_value or _copies_exception(trail[: opening + 1]))
        return Event("catch", what, head[-1], note=note, line=line, edges=edges)

    def _label(self, clause: Clause, is_copied: bool = False) -> str:
        """A clause does not say whether a class is caught by reference; it is, unless copied."""
        if clause.is_filter:
            return f"throw({', '.join(name or '...' for name in clause.types)})"
        caught = clause.types[0]
        if _rust.is_rust(self._pad.function):
            return _rust.CATCH_UNWIND
        label = catch_label(caught, bool(caught and is_class(caught) and not is_copied))
        is_object = caught is None or self._hierarchy.catches(OBJECT, caught)
        return f"@{label}" if is_object and "objc" in self._personality else label


def _callee(inst: Instruction) -> str:
    return inst.callee_name if isinstance(inst, Call) else ""


def _takes(inst: Instruction) -> bool:
    return _callee(inst) in TAKES or _rust.takes_the_panic(inst)


def _passes_on(inst: Instruction) -> bool:
    return _callee(inst) in _RESUMES + _RETHROWS + RESUMES_WITH_OBJECT


def _rethrows(end: Instruction, frame: Frame) -> bool:
    if isinstance(end, Call) and end.callee_name in RESUMES_WITH_OBJECT:
        return [frame.known(arg) for arg in end.args] == [EXCEPTION]
    return _passes_on(end)


def _before_handler(schedule: Schedule, frame: Frame) -> Schedule:
    """The part that is taken for cleanups; its one end is where the handler begins."""
    start = _handler_start(schedule.visits, frame)
    first = schedule.visits[start].instruction if schedule.visits[start:] else schedule.ends[0]
    blocks = {visit.instruction.block for visit in schedule.visits[:start]} | {first.block}
    edges = [edge for edge in schedule.edges if blocks.issuperset(edge)]
    return Schedule(schedule.visits[:start], [first], edges)


def _handler_start(visits: list[Visit], frame: Frame) -> int:
    start = 0
    for index, (inst, _, _) in enumerate(visits):
        if frame.tests_selector(inst):
            start = index + 1
    for index, visit in enumerate(visits[start:], start):
        inst = visit.instruction
        if isinstance(inst, Call) and effects([visit]):
            if not destructor_label(inst) and not _PLAIN_CLEANUP.search(callee_label(inst)):
                break
            start = index + 1
    return start


def _copies_exception(opening: list[Instruction]) -> bool:
    """By a constructor, or by bytes."""
    if _callee(opening[0]) == "__cxa_get_exception_ptr":
        return True
    return any(_callee(i).startswith("llvm.memcpy") and opening[0] in i.operands for i in opening)
