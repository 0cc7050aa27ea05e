"""Whether two functions are the same but for what carries no meaning.

That is: debug information, the names of local values, the numbers of attribute groups and metadata,
and the order of the blocks, of a block's phis and their entries, and of the entry's stack slots.
"""

from __future__ import annotations

import re
from itertools import zip_longest

from ehlab.ir import Function, Instruction, Local, Phi, Value, preorder, unreachable_blocks
from ehlab.ir.text.formatting import format_instruction


def first_difference(ours: Function, theirs: Function) -> str | None:
    for mine, other in zip_longest(_listing(ours), _listing(theirs)):
        if not mine or not other or mine[0] != other[0]:
            block = (mine or other)[1].block
            shown = [f"`{line[1]}`" if line else "nothing more" for line in (mine, other)]
            counts = len(ours.blocks), len(theirs.blocks)
            if shown[0] == shown[1] and counts[0] != counts[1]:
                return f"ehlab has {counts[0]} blocks where LLVM has {counts[1]}"
            return f"in {block.ref}, ehlab has {shown[0]} where LLVM has {shown[1]}"
    return None


def _is_floating(inst: Instruction) -> bool:
    is_slot = inst.opcode == "alloca" and inst.block.prev is None
    return isinstance(inst, Phi) or (
        is_slot and not any(isinstance(v, Local) for v in inst.operands)
    )


def _listing(function: Function) -> list[tuple[str, Instruction]]:
    """Each instruction with its values numbered as they are first met."""
    blocks = preorder(function) + unreachable_blocks(function)
    numbers: dict[Value, int] = {v: n for n, v in enumerate([*function.arguments, *blocks])}
    floating: list[Instruction] = []

    def ref(value: Value) -> str:
        if not isinstance(value, Local):
            return value.ref
        if value not in numbers and isinstance(value, Instruction) and _is_floating(value):
            floating.append(value)
        return f"%{numbers.setdefault(value, len(numbers))}"

    def spell(inst: Instruction) -> str:
        if isinstance(inst, Phi):
            entries = sorted(inst.incoming, key=lambda entry: numbers[entry[1]])
            values = [(ref(value), ref(block)) for value, block in entries]
            return f"{ref(inst)} = phi {inst.type} in {ref(inst.block)} {values}"
        text = format_instruction(inst, ref, " ".join)
        return re.sub(r", !dbg !\d+|(?<=!)\d+", "", text)

    instructions = [inst for block in blocks for inst in block.instructions]
    lines = [(spell(inst), inst) for inst in instructions if not _is_floating(inst)]
    for inst in floating:  # it grows, as one phi leads to another
        lines.append((spell(inst), inst))
    unused = [inst for inst in instructions if inst not in numbers and _is_floating(inst)]
    outlines = [
        (f"unused {i.opcode} {i.type} {i.element_type} in {numbers[i.block]}", i) for i in unused
    ]
    return lines + sorted(outlines, key=lambda line: line[0])
