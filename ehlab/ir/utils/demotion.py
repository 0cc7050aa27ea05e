"""Move a value, or a phi, out of SSA form and into a stack slot.

Mirrors `DemoteRegToStack` and `DemotePHIToStack` in llvm/lib/Transforms/Utils/DemoteRegToStack.cpp.
"""

from __future__ import annotations

from ehlab.ir._block import Block
from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import CatchSwitch, Phi
from ehlab.ir.analysis.orders import normal_successors, reach
from ehlab.ir.utils.basic_blocks import split_edge
from ehlab.ir.utils.builder import Builder
from ehlab.ir.values import Local, Value
from ehlab.support.errors import NotApplicable


def is_static_alloca(value: Value) -> bool:
    """Whether it is a fixed place in the frame, whose address needs no register."""
    if not isinstance(value, Instruction) or not has_fixed_size(value):
        return False
    return value.block is value.function.entry


def has_fixed_size(inst: Instruction) -> bool:
    """Whether it is an alloca that would be part of the fixed frame, were it in the entry block."""
    if inst.opcode != "alloca" or "inalloca" in inst.flags:
        return False
    return all(size.integer is not None for size in inst.operands)


def derived_name(value: Local, suffix: str) -> str:
    return (value.name if value.is_named else "") + suffix


def add_slot(value: Local, suffix: str = ".reg2mem") -> Instruction:
    """An alloca for `value`, at the top of the entry block."""
    function = value.function
    if value.type == "token":
        where = f"{function.module.name}: in {function.name}"
        raise NotApplicable(f"{where}: {value.ref} needs a stack slot, and a token cannot have one")
    builder = Builder.at_start(function.entry)
    builder.location = None
    return builder.alloca(value.type, derived_name(value, suffix))


def store_definition(value: Instruction, slot: Instruction) -> list[Instruction]:
    """Store `value` as soon as it exists. That of an invoke exists only on its normal edge."""
    if value.is_terminator:
        edges = normal_successors(value.block)
        builders = [Builder.at_start(_own_block(value, block)) for block in edges]
    elif isinstance(value.block.first_non_phi, CatchSwitch):
        builders = [Builder.at_start(block) for block in _past_switches(value.block)]
    else:
        builders = [Builder.below(value)]
    return [builder.store(value, slot) for builder in builders]


def demote_value(value: Instruction, volatile: bool = False) -> Instruction:
    """Store `value` in a new slot, which is returned, and reload it at every use."""
    slot, name = add_slot(value), derived_name(value, ".reload")
    users = dict.fromkeys(value.users)
    store_definition(value, slot)
    for user in users:
        _reload_for(user, value, slot, name, volatile)
    return slot


def demote_phi(phi: Phi) -> Instruction | None:
    """Replace a phi by a store in each predecessor and a load. An unused phi gets no slot."""
    if not phi.use_count:
        phi.erase()
        return None
    slot, name = add_slot(phi), derived_name(phi, ".reload")
    for value, source in dict.fromkeys(phi.incoming):
        edge = split_edge(source, phi.block) if value is source.terminator else source
        Builder.above(edge.terminator).store(value, slot)
    if phi.block.first_insertion_point:
        phi.replace_all_uses_with(Builder.at_start(phi.block).load(phi.type, slot, name))
    else:  # nothing can stand beside a catchswitch
        for user in dict.fromkeys(phi.users):
            _reload_for(user, phi, slot, name, volatile=False)
    phi.erase()
    return slot


def _own_block(terminator: Instruction, successor: Block) -> Block:
    """A block that runs only on this edge, and before any phi reads the terminator's result."""
    is_read = any(terminator in phi.operands for phi in successor.phis)
    if len(successor.predecessors) == 1 and not is_read:
        return successor
    source = terminator.block
    name = f"{derived_name(source, '.')}{derived_name(successor, '_crit_edge')}"
    return split_edge(source, successor, name)


def _past_switches(block: Block) -> list[Block]:
    """The first blocks after a catchswitch that have room for an instruction."""
    reached = reach([block], lambda b: () if b.first_insertion_point else b.successors)
    return [b for b in reached if b.first_insertion_point]


def _reload_for(
    user: Instruction, value: Value, slot: Instruction, name: str, volatile: bool
) -> None:
    def load_above(inst: Instruction) -> Instruction:
        return Builder.above(inst).load(slot.element_type, slot, name, volatile=volatile)

    if not isinstance(user, Phi):
        user.replace_operand(value, load_above(user))
        return
    loads: dict[Block, Instruction] = {}  # two edges from one block must bring the same value
    for index, (incoming, source) in enumerate(user.incoming):
        if incoming is value:
            if source not in loads:
                loads[source] = load_above(source.terminator)
            user.set_operand(2 * index, loads[source])
