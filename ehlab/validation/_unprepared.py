"""Differences that are the old code's own fault, since one of its pads ignores the selector.

LLVM may send a pad an exception that it does not name. Inlining does so, and so does Emscripten.
"""

from __future__ import annotations

from collections.abc import Callable

from ehlab.interpreter.machine import Machine
from ehlab.interpreter.stops import UnclaimedCatch
from ehlab.ir import Function, LandingPad
from ehlab.validation._comparison import mismatches

_MOST_PADS_PASSED = 4


def unprepared_pad(
    before: Machine, after: Machine, parting: int, rerun: Callable[[int], Machine]
) -> LandingPad | None:
    """The old pad that does what the new code did, once the exception no longer passes it by.

    `rerun(n)` runs the old code, and enters the pads that it passed by from the nth on.
    """
    for index, pad in enumerate(before.unwinder.passed_by[:_MOST_PADS_PASSED]):
        if _may_be_entered(pad, before, after, parting):
            forced = rerun(index)
            if _is_alike(forced, after, parting) and any(mismatches(before, forced)):
                return pad
    return None


def _may_be_entered(pad: LandingPad, before: Machine, after: Machine, parting: int) -> bool:
    """Whether the cause can be lowering or inlining, and not an edit of the pad's clauses."""
    twin = after.program.module.get(pad.function.ref)
    is_kept = isinstance(twin, Function) and twin.contains("landingpad")
    if isinstance(twin, Function) and is_kept and _heirs(pad, twin) < _heirs(pad, pad.function):
        return False
    is_in_callee = pad.function is not before.path[0].body.block.function
    has_cause = not is_kept or before.unwinder.landed_unclaimed(parting)
    return is_in_callee or (has_cause and after.unwinder.landed_unclaimed(parting))


def _heirs(pad: LandingPad, function: Function) -> int:
    """How many of a function's pads end with this one's clauses."""
    own = [clause.ref for clause in pad.operands]
    pads = (block.pad for block in function.blocks if isinstance(block.pad, LandingPad))
    return sum([clause.ref for clause in other.operands][-len(own) :] == own for other in pads)


def _is_alike(forced: Machine, after: Machine, parting: int) -> bool:
    first, events = next(mismatches(forced, after), None), forced.outside.events
    if first is None:
        return len(events) > parting
    is_at_stop = isinstance(after.stop, UnclaimedCatch) and first.event == len(after.outside.events)
    return is_at_stop and events[first.event].name.endswith("begin_catch")
