"""Keep the context's call-site number up to date, since it is all that the unwinder can see.

Invokes are numbered from 1. Before anything else that may throw the number is -1, which sends
the exception on to the caller.
"""

from __future__ import annotations

from ehlab.ir import Call, Function, Instruction, Invoke
from ehlab.sjlj._context import Context
from ehlab.trace import Trace

NO_HANDLER = -1


def throwing_points(function: Function) -> dict[Instruction, int]:
    """Each instruction that may throw once the context is registered, with its number."""
    numbers: dict[Instruction, int] = {}
    invokes = 0
    for block in function.blocks:
        for inst in block.instructions:
            if isinstance(inst, Invoke):
                numbers[inst] = invokes = invokes + 1
            elif block is not function.entry and _may_throw(inst):
                numbers[inst] = NO_HANDLER
    return numbers


def store_every_number(numbers: dict[Instruction, int], context: Context, trace: Trace) -> None:
    for inst, number in numbers.items():
        with trace.step(_meaning(inst, number), inst, "call-site", number=number):
            context.store_call_site(inst, number)
            if isinstance(inst, Invoke):
                context.mark_invoke(inst, number)


def _may_throw(inst: Instruction) -> bool:
    if isinstance(inst, Call):
        return inst.opcode == "call" and not inst.has_attribute("nounwind")
    return inst.opcode == "resume"


def _meaning(inst: Instruction, number: int) -> str:
    if inst.unwind_dest:
        return f"Call site {number} tells the dispatch block to go to {inst.unwind_dest.ref}."
    return "Call site -1 tells the unwinder that this frame has no handler here."
