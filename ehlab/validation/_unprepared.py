"""Differences that are the old code's own fault, since one of its pads ignores the selector.

LLVM may send a pad an exception that it does not name. Inlining does so, and so does Emscripten.
"""

from __future__ import annotations

from collections.abc import Callable

from ehlab.interpreter.machine import Machine
from ehlab.interpreter.stops import UnclaimedCatch
from ehlab.ir import Function, LandingPad
from ehlab.validation._comparison import Mismatch

_MOST_PADS_PASSED = 4


def unprepared_pad(
    before: Machine,
    after: Machine,
    parting: int,
    force: Callable[[int], Machine],
    follow: Callable[[Machine], tuple[Machine, list[Mismatch]]],
) -> LandingPad | None:
    """The old pad that does what the new code did, once the exception no longer passes it by.

    `force(n)` runs the old code, and enters the pads that it passed by from the nth on. `follow`
    runs the new code again, and compares it with such a run.
    """
    for index, pad in enumerate(before.unwinder.passed_by[:_MOST_PADS_PASSED]):
        if _may_be_entered(pad, before, after, parting):
            forced = force(index)
            if _is_alike(forced, *follow(forced), parting):
                return pad
    return None


def _may_be_entered(pad: LandingPad, before: Machine, after: Machine, parting: int) -> bool:
    """Whether the cause can be lowering or inlining, and not an edit of the pad's clauses."""
    counterpart = after.program.module.get(pad.function.ref)
    is_kept = isinstance(counterpart, Function) and counterpart.contains("landingpad")
    if (
        isinstance(counterpart, Function)
        and is_kept
        and _pads_like(pad, counterpart) < _pads_like(pad, pad.function)
    ):
        return False
    is_in_callee = pad.function is not before.path[0].target.function
    has_cause = not is_kept or before.unwinder.landed_unclaimed(parting)
    return is_in_callee or (has_cause and after.unwinder.landed_unclaimed(parting))


def _pads_like(pad: LandingPad, function: Function) -> int:
    """How many of a function's pads end with this one's clauses."""
    own = [clause.ref for clause in pad.operands]
    pads = (block.pad for block in function.blocks if isinstance(block.pad, LandingPad))
    return sum([clause.ref for clause in other.operands][-len(own) :] == own for other in pads)


def _is_alike(forced: Machine, after: Machine, mismatches: list[Mismatch], parting: int) -> bool:
    events = forced.outside.observed
    if not mismatches:
        return len(events) > parting
    first = mismatches[0].event
    is_at_stop = isinstance(after.stop, UnclaimedCatch) and first == len(after.outside.observed)
    return is_at_stop and events[first].name.endswith("begin_catch") and first >= parting
