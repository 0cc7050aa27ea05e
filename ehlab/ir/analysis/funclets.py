"""Which funclets each block belongs to.

A colour is the block that opens a funclet: one with a pad, or the entry block for the function
itself. A block has several colours until `win-eh-prepare` clones it, and none if it is unreachable.

Mirrors `colorEHFunclets` in llvm/lib/IR/EHPersonalities.cpp.
"""

from __future__ import annotations

from collections.abc import Iterator

from ehlab.ir._block import Block
from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import Call, CatchSwitch, FuncletPad, FuncletReturn
from ehlab.ir.values import Value


def parent_pad(pad: Value) -> Value | None:
    """What a catchpad, cleanuppad or catchswitch is `within`; None for any other value."""
    return pad.parent_pad if isinstance(pad, FuncletPad | CatchSwitch) else None


def colouring(function: Function) -> Iterator[tuple[Block, Block]]:
    """Each (block, colour), in the order in which LLVM finds them."""
    seen: set[tuple[Block, Block]] = set()
    pending = [(function.entry, function.entry)]
    while pending:
        block, inherited = pending.pop()
        colour = block if block.pad else inherited
        if (block, colour) not in seen:
            seen.add((block, colour))
            yield block, colour
            onward = colour_after(block.terminator, colour)
            pending += [(successor, onward) for successor in block.successors]


def funclet_colours(function: Function) -> dict[Block, list[Block]]:
    """The funclets of each reachable block, each given by the block that opens it."""
    colours: dict[Block, list[Block]] = {}
    for block, colour in colouring(function):
        colours.setdefault(block, []).append(colour)
    return colours


def colour_after(terminator: Instruction, colour: Block) -> Block:
    if terminator.opcode != "catchret":
        return colour
    switch = parent_pad(terminator.operands[0])
    outer = parent_pad(switch) if switch else None
    return outer.block if isinstance(outer, Instruction) else terminator.function.entry


def funclet_pad(colour: Block) -> FuncletPad | None:
    """The pad that code of this colour names in its bundles; None for the function's body."""
    return colour.pad if isinstance(colour.pad, FuncletPad) else None


def why_implausible(inst: Instruction, pad: Instruction | None) -> str:
    """Why `win-eh-prepare` deletes `inst` from the funclet of `pad`; empty if it does not."""
    if isinstance(inst, Call) and inst.funclet is not pad:
        if inst.is_inline_asm or (inst.is_intrinsic and inst.has_attribute("nounwind")):
            return ""
        if inst.funclet is None:
            return "this call has no funclet bundle"
        return f"this call names another funclet, {inst.funclet.ref}"
    if isinstance(inst, FuncletReturn) and inst.pad is not pad:
        return f"this {inst.opcode} leaves another funclet, {inst.pad.ref}"
    return "this ret would return from the whole function" if pad and inst.opcode == "ret" else ""
