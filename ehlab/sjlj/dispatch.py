"""What the back end makes of lowered invokes: the call-site table, and the dispatch block.

A throw looks the context's number up in the call-site table, and jumps to the dispatch block, which
goes to the pad at that place in a jump table. The two tables are built at different times:

- The jump table has an entry for each invoke that instruction selection meets before the invoke's
  pad, in the order of their numbers and with no gaps. It visits the reachable blocks in reverse
  postorder. So one invoke that is unreachable, or that comes after its pad, shifts all later
  entries. (`PrepareEHLandingPad` in SelectionDAGISel.cpp; `EmitSjLjDispatchBlock` in
  ARMISelLowering.cpp and X86ISelLowering.cpp.)
- The call-site table has a row for the number of each invoke that is still there at the end, when
  machine passes have deleted what they found dead. (`computeCallSiteTable` in EHStreamer.cpp.)
"""

from __future__ import annotations

from ehlab.ir import Block, Call, Constant, Function, Instruction, Invoke, reverse_postorder


def landing_pads(function: Function) -> list[Block]:
    """The blocks to which invokes unwind, in the order of the invokes."""
    return list(dict.fromkeys(invoke.unwind_dest for invoke in function.invokes()))


def returns_twice(inst: Instruction) -> bool:
    """The intrinsic behind `__builtin_setjmp` does so without having the attribute."""
    return isinstance(inst, Call) and (
        inst.callee_name == "llvm.eh.sjlj.setjmp" or inst.has_attribute("returns_twice")
    )


def calls_function_that_returns_twice(function: Function) -> bool:
    return any(map(returns_twice, function.instructions()))


def invokes_without_entry(function: Function) -> list[Invoke]:
    """The invokes that the back end leaves out of the jump table."""
    places = {block: place for place, block in enumerate(reverse_postorder(function))}
    return [
        invoke
        for invoke in function.invokes()
        if invoke.block not in places or places[invoke.block] >= places[invoke.unwind_dest]
    ]


def call_site_numbers(function: Function) -> dict[Invoke, int]:
    """The number that `llvm.eh.sjlj.callsite` gives to each invoke of a lowered function."""
    numbers = {}
    for invoke in function.invokes():
        for inst in invoke.block.instructions:
            if isinstance(inst, Call) and inst.callee_name == "llvm.eh.sjlj.callsite":
                number = inst.args[0]
                numbers[invoke] = (number.integer or 0) if isinstance(number, Constant) else 0
    return numbers


def jump_table(function: Function) -> list[Block]:
    """The pads of a lowered function's dispatch block. Call-site number n takes entry n - 1."""
    numbers, left_out = call_site_numbers(function), set(invokes_without_entry(function))
    entered = (invoke for invoke, number in numbers.items() if number and invoke not in left_out)
    return [invoke.unwind_dest for invoke in sorted(entered, key=numbers.__getitem__)]
