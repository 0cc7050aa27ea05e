"""Simplify branches that leave no choice, and join the blocks that they then chain together.

Mirrors `ConstantFoldTerminator` in llvm/lib/Transforms/Utils/Local.cpp, and
`MergeBlockIntoPredecessor` in BasicBlockUtils.cpp.
"""

from __future__ import annotations

from itertools import chain
from typing import cast

from ehlab.ir._block import Block
from ehlab.ir._instruction import Instruction
from ehlab.ir.analysis.effects import is_trivially_dead
from ehlab.ir.utils.basic_blocks import change_to_unreachable, redirect_phis, remove_predecessor
from ehlab.ir.utils.block_addresses import addressed_block, forget_if_unused
from ehlab.ir.utils.builder import Builder
from ehlab.ir.values import Value

_BRANCHES = ("br", "switch", "indirectbr")


def can_fold(terminator: Instruction) -> bool:
    """Whether `fold_terminator` has anything to do."""
    opcode, operands = terminator.opcode, terminator.operands
    if opcode == "switch" and (len(operands) == 4 or operands[1] in operands[3::2]):
        return True
    is_plain = opcode == "br" and len(operands) == 1
    return opcode in _BRANCHES and not is_plain and _only_destination(terminator) is not None


def fold_terminator(terminator: Instruction) -> None:
    """As LLVM's ConstantFoldTerminator, for a terminator that `can_fold`."""
    if terminator.opcode == "switch":
        _drop_default_cases(terminator)
    if destination := _only_destination(terminator):
        _branch_to(terminator, destination)
    elif len(terminator.operands) == 4:
        value, default, case, target = terminator.operands
        builder = Builder.above(terminator)
        builder.emit("br", "void", [builder.icmp("eq", value, case, "cond"), target, default])
        terminator.erase()


def _only_destination(terminator: Instruction) -> Block | None:
    condition, targets = terminator.operands[0], terminator.successors
    if terminator.opcode == "indirectbr":
        return addressed_block(condition, terminator.function)
    if condition.integer is not None:
        if terminator.opcode == "br":
            return targets[not condition.integer]
        cases = dict(zip(terminator.operands[2::2], targets[1:], strict=True))
        return cases.get(condition, targets[0])
    first = targets[0].first_non_phi
    if terminator.opcode == "switch" and first and first.opcode == "unreachable":
        targets = targets[1:] or targets
    return targets[0] if len(set(targets)) == 1 else None


def _drop_default_cases(switch: Instruction) -> None:
    default = cast(Block, switch.operands[1])
    cases = list(zip(switch.operands[2::2], switch.operands[3::2], strict=True))
    count, index = len(cases), 0
    first = default.first_non_phi
    if first and first.opcode == "unreachable" and len({target for _, target in cases}) == 1:
        return  # the switch is about to become a branch
    while index < len(cases):
        if cases[index][1] is default:  # LLVM fills the gap with the last case
            cases[index] = cases[-1]
            cases.pop()
            remove_predecessor(default, switch.block)
        else:
            index += 1
    if len(cases) < count:
        switch.splice_operands(2, len(switch.operands), chain.from_iterable(cases))
        switch.set_metadata("prof", None)


def _branch_to(terminator: Instruction, destination: Block) -> None:
    dropped = terminator.successors
    if destination not in dropped:  # an indirectbr to a block that it does not list
        change_to_unreachable(terminator)
        return
    dropped.remove(destination)
    branch = Builder.above(terminator).br(destination)
    if terminator.opcode == "br" and (loop := terminator.get_metadata("llvm.loop")):
        branch.set_metadata("llvm.loop", loop)
    for block in dropped:
        remove_predecessor(block, terminator.block)
    condition = terminator.operands[0]
    terminator.erase()
    _erase_if_dead(condition)
    forget_if_unused(condition, destination.function)


def _erase_if_dead(value: Value) -> None:
    """Erase `value` if it is a trivially dead instruction, and then its operands likewise."""
    pending = [value]
    while pending:
        inst = pending.pop()
        if isinstance(inst, Instruction) and not inst.is_erased and is_trivially_dead(inst):
            pending += inst.operands
            inst.erase()


def sole_predecessor(block: Block) -> Block | None:
    """The block that `block` can be joined to: each is the other's only neighbour that way."""
    sources = dict.fromkeys(block.predecessors)
    if len(sources) != 1 or block.address_taken or block in sources:
        return None
    (source,) = sources
    if source.terminator.opcode not in _BRANCHES or any(b is not block for b in source.successors):
        return None
    return None if any(phi in phi.operands for phi in block.phis) else source


def merge_into(predecessor: Block, block: Block) -> None:
    """Move the code of `block` to the end of its `sole_predecessor`, and erase `block`."""
    for phi in block.phis:
        phi.replace_all_uses_with(phi.operands[0])
        phi.erase()
    predecessor.terminator.erase()
    for inst in block.instructions:
        inst.move_to(predecessor, with_records=True)
    redirect_phis(block, predecessor, predecessor.successors)
    block.erase()
