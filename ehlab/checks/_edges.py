"""The verifier's rules on one edge at a time: what may unwind where, and how a pad is entered."""

from __future__ import annotations

from collections.abc import Iterator

from ehlab.checks._finding import Fault
from ehlab.checks._intrinsics import becomes_call
from ehlab.checks._nesting import NestedPad, Nesting, is_nested_pad
from ehlab.checks._wording import named, placed, scope
from ehlab.ir import (
    NO_PAD,
    Block,
    CatchSwitch,
    FuncletPad,
    FuncletReturn,
    Function,
    Instruction,
    Invoke,
    Value,
)


def check_edges(function: Function, nesting: Nesting) -> Iterator[Fault]:
    for block in function.blocks:
        branch = block.terminator
        ordinary = branch.successors
        if unwind := branch.unwind_dest:
            ordinary.remove(unwind)
            if problem := _bad_unwind(branch, unwind, nesting):
                yield _fault(*problem, branch, unwind)
        for target in dict.fromkeys(ordinary):
            if message := _bad_entry(branch, target):
                yield _fault("block-entry", message, branch, target)


def _fault(rule: str, message: str, branch: Instruction, target: Block) -> Fault:
    return Fault(rule, message, [branch, target.pad], [(branch.block, target)])


def _bad_entry(branch: Instruction, target: Block) -> str | None:
    """What is wrong with an edge that is not an unwind edge."""
    pad = target.pad
    if pad is None:
        is_entry = target is target.function.entry
        return f"{placed(branch)} may not jump to the entry block." if is_entry else None
    if isinstance(pad, FuncletPad) and pad.opcode == "catchpad":
        if pad.parent_pad is branch or not isinstance(pad.parent_pad, CatchSwitch):
            return None
        return (
            f"{placed(branch)} jumps to {target.ref}, but `{named(pad)}` may be entered only "
            f"from the `{named(pad.parent_pad)}` that it is within."
        )
    if isinstance(branch, CatchSwitch):
        return None  # `catchswitch-handler` has it
    return (
        f"{placed(branch)} jumps to {target.ref} with no exception, but a {pad.opcode} may be "
        "entered only by unwinding."
    )


def _bad_unwind(branch: Instruction, target: Block, nesting: Nesting) -> tuple[str, str] | None:
    """The rule that an unwind edge breaks, and how."""
    pad, edge = target.pad, f"{placed(branch)} unwinds to {target.ref}"
    if pad is None:
        return "unwind-target", f"{edge}, which does not open with a pad."
    if pad.opcode == "catchpad":
        return "unwind-target", f"{edge}, but only its catchswitch may choose `{named(pad)}`."
    if not is_nested_pad(pad):
        if isinstance(branch, Invoke):
            return None
        return "unwind-target", f"{edge}, but only an invoke may unwind to a landingpad."
    origin = _origin(branch)
    if origin is None:
        return None
    if branch.opcode == "cleanupret" and origin is pad.parent_pad:
        return "unwind-nesting", (
            f"{edge}, but `{named(pad)}` is within {origin.ref}: a cleanupret must leave its pad."
        )
    if nesting.encloses(pad.parent_pad, origin) and not nesting.encloses(pad, origin):
        return None
    problem = _bad_nesting(origin, pad, nesting)
    return ("unwind-nesting", f"{edge}, {problem}") if problem else None


def _origin(branch: Instruction) -> Value | None:
    """The pad that an unwind edge starts in; None for an edge that code generation drops."""
    if isinstance(branch, Invoke):
        if branch.is_intrinsic and not branch.may_unwind and not becomes_call(branch):
            return None
        return branch.funclet or NO_PAD
    return branch.pad if isinstance(branch, FuncletReturn) else branch


def _bad_nesting(origin: Value, pad: NestedPad, nesting: Nesting) -> str | None:
    """An edge may leave any number of pads, and must then enter exactly one."""
    left: dict[Value, None] = {}
    current = origin
    if not nesting.is_rooted(origin):  # its ancestors are not known, so climb
        while current not in (pad, pad.parent_pad) and current not in left:
            if not is_nested_pad(current):
                break
            left[current] = None
            current = current.parent_pad
    if current is pad or nesting.encloses(pad, origin):
        return f"but it lies within `{named(pad)}`, which cannot handle its own exceptions."
    if current is pad.parent_pad:
        return None
    if current in left:
        return f"but the pads around it never end: `{named(current)}` is its own ancestor."
    return (
        f"but `{named(pad)}` is within {scope(pad.parent_pad)}, and the edge starts outside that, "
        f"in {scope(origin)}. An unwind edge may enter only one pad."
    )
