"""What happens during one unwinding, and how the code of a cleanup is named."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from ehlab.abi.display_names import call_label, callee_label, destructor_label
from ehlab.abi.runtime import Role, ends_program, symbols
from ehlab.ir import Block, Call, Instruction
from ehlab.ir.analysis.constants import operation
from ehlab.unwinding._regions import Schedule, Visit
from ehlab.unwinding._rust import drop_label
from ehlab.unwinding._source import Inlined, inlined_frames, line_of

SILENT = ("enter", "skip")  # steps of a walk at which none of the program's code runs

_STANDARD_NAMES = {
    **dict.fromkeys(symbols(Role.TERMINATE), "std::terminate"),
    **dict.fromkeys(symbols(Role.UNEXPECTED), "std::unexpected"),
}
_ENDS_A_REFERENCE = re.compile(r"objc.(release|storeStrong|destroyWeak)$")
_WRITES = ("store", "atomicrmw", "cmpxchg")
_WORKING_INTRINSICS = re.compile(r"llvm\.(?:objc\.(?!clang)|mem(?:cpy|move|set)|(?:\w*)trap)")


@dataclass(slots=True)
class Event:
    """`code` is what runs, and `edges` are those taken next. `caught` is a handler's type.

    A cleanup that `destroys` an object does so by a call, or by code that is `inlined_at` a site.
    """

    action: str
    what: str
    at: Instruction
    state: int | None = None
    code: Sequence[Instruction] = ()
    note: str = ""
    line: int | None = None
    caught: str | None = None
    edges: Sequence[tuple[Block, Block | None]] = ()
    destroys: bool = False
    inlined_at: str = ""

    @property
    def code_text(self) -> str:
        labels = [call_label(inst) for inst in self.code if isinstance(inst, Call)]
        return "; ".join(labels or dict.fromkeys(inst.opcode for inst in self.code))


class Unwinding(NamedTuple):
    call: Instruction  # or the access that faults
    thrown: str
    events: list[Event]


def no_unwinding(call: Instruction, what: str, why: str) -> Unwinding:
    return Unwinding(call, "", [Event("none", what, call, note=why, line=line_of(call))])


def effects(visits: Iterable[Visit]) -> list[Visit]:
    """The calls, and the writes to anything but the function's own variables."""
    return [visit for visit in visits if _has_effect(visit.instruction)]


def _has_effect(inst: Instruction) -> bool:
    if isinstance(inst, Call):
        return not inst.is_intrinsic or bool(_WORKING_INTRINSICS.match(inst.callee_name))
    if inst.opcode not in _WRITES:
        return False
    pointer = inst.operands[inst.opcode == "store"]
    parts = operation(pointer, inst.function.module)
    if parts and parts.opcode == "getelementptr":
        parts = operation(parts.operands[0], inst.function.module)
    return not parts or parts.opcode != "alloca"


def cleanups(visits: Iterable[Visit], thrower: Instruction, state: int | None) -> Iterator[Event]:
    """An event for each call, or for all that debug information puts in one inlined destructor."""
    shared = {frame.site for frame in inlined_frames(thrower)}
    for _, group in groupby(effects(visits), lambda visit: _grouping(visit.instruction, shared)):
        members = list(group)
        first = members[0].instruction
        if inlined := _inlined_destructor(first, shared):
            what = drop_label(inlined.name) or inlined.name.partition("<")[0]
            event = cleanup(what, members, state, inlined.depth)
            yield replace(event, destroys=True, inlined_at=inlined.site)
        elif isinstance(first, Call):
            name = first.function.module.demangle(first.callee_name)
            own = destructor_label(first) or drop_label(name)
            if ending := _ENDS_A_REFERENCE.search(first.callee_name):
                own = "destroyWeak" if ending[1] == "destroyWeak" else "release"
            yield replace(cleanup(own or callee_label(first), members, state), destroys=bool(own))
        else:
            yield cleanup("inlined code", members, state)


def cleanup(what: str, visits: list[Visit], state: int | None, depth: int | None = None) -> Event:
    code = [visit.instruction for visit in visits]
    if any(visit.repeats for visit in visits):
        note = "in a loop"
    elif not all(visit.is_certain for visit in visits):
        extent = "part of it" if any(visit.is_certain for visit in visits) else "it"
        note = f"{extent} may not run, depending on the program's data"
    else:
        note = ""
    line = next(filter(None, (line_of(inst, depth) for inst in code)), None)
    return Event("cleanup", what, code[0], state, code, note, line)


def dead_end(schedule: Schedule, thrower: Instruction, state: int | None) -> Iterator[Event]:
    """The events of code that never gets to a handler, nor goes on unwinding."""
    done = effects(schedule.visits)
    last = done[-1].instruction if done and schedule.ends else None
    if isinstance(last, Call) and (
        ends_program(last.callee_name) or last.has_attribute("noreturn")
    ):
        yield from cleanups(done[:-1], thrower, state)
        what = _STANDARD_NAMES.get(last.callee_name) or callee_label(last)
        note = "" if ends_program(last.callee_name) else "it does not return"
        yield Event("terminate", what, last, state, [last], note, line_of(last))
        return
    yield from cleanups(done, thrower, state)
    if schedule.ends:
        yield Event("undefined", "unreachable", schedule.ends[0], state)
    else:
        yield Event("undefined", "endless loop", schedule.visits[-1].instruction, state)


def _grouping(inst: Instruction, shared: set[str]) -> object:
    inlined = _inlined_destructor(inst, shared)
    return inlined or (inst if isinstance(inst, Call) else "writes")


def _inlined_destructor(inst: Instruction, shared: set[str]) -> Inlined | None:
    """The outermost one, leaving out any that the throwing call is itself inside."""
    frames = (frame for frame in inlined_frames(inst) if frame.site not in shared)
    return next(
        (frame for frame in frames if frame.name.startswith("~") or drop_label(frame.name)), None
    )
