"""Give each funclet its own copy of the blocks that it shares with others.

A funclet becomes a function of its own in machine code, so no block can be in two. The funclets
take turns, and the last one to own a block keeps the original. Pads are never shared.
"""

from __future__ import annotations

from typing import cast

from ehlab.ir import (
    NO_PAD,
    Block,
    Function,
    Instruction,
    Local,
    Phi,
    SSAUpdater,
    Value,
    clone_blocks,
    funclet_colours,
)
from ehlab.ir._analysis.naming import label
from ehlab.ir._rewriting.addresses import addressed_block, take_address
from ehlab.ir._rewriting.cloning import ValueMap
from ehlab.trace import Trace
from ehlab.wineh._lineage import Lineage
from ehlab.wineh._tables import parent_of


class Funclets:
    """`colours` gives the funclets of each block, and `members` the blocks of each funclet."""

    def __init__(self, fn: Function) -> None:
        found = funclet_colours(fn)
        self.colours = {block: dict.fromkeys(found.get(block, ())) for block in fn.blocks}
        self.members: dict[Block, dict[Block, None]] = {}
        for block, colours in self.colours.items():
            for colour in colours:
                self.members.setdefault(colour, {})[block] = None

    def add(self, block: Block, funclet: Block) -> None:
        self.colours.setdefault(block, {})[funclet] = None
        self.members[funclet][block] = None

    def remove(self, block: Block, funclet: Block) -> None:
        del self.colours[block][funclet], self.members[funclet][block]

    def is_only_in(self, block: Block, funclet: Block) -> bool:
        return len(self.colours[block]) == 1 and funclet in self.colours[block]


def separate_funclets(fn: Function, funclets: Funclets, trace: Trace, lineage: Lineage) -> None:
    returns: dict[Value, list[Instruction]] = {}  # the catchrets that come back into each pad
    _list_returns(list(fn.blocks), returns)
    for funclet, members in funclets.members.items():
        shared = [block for block in members if len(funclets.colours[block]) > 1]
        if not shared:
            continue
        owner = f"the funclet {label(funclet)}" if funclet.pad else "the function's body"
        what = label(shared[0]) + f" and {len(shared) - 1} more blocks" * (len(shared) > 1)
        reason = f"Another funclet also reaches {what}, so {owner} gets a copy."
        with trace.step(reason, shared[0], "clone", funclet=funclet.name, blocks=len(shared)):
            copies: ValueMap = {}
            suffix = f".for.{funclet.name if funclet.is_named else ''}"
            pairs = dict(zip(shared, clone_blocks(shared, fn, copies, suffix=suffix), strict=True))
            for old, new in pairs.items():
                new.move_before(old.next)
                funclets.remove(old, funclet)
                funclets.add(new, funclet)
            _list_returns(list(pairs.values()), returns)
            _use_copies(members, returns.get(funclet.pad or NO_PAD, []), copies)
            _share_out_phis(pairs, copies, funclet, funclets)
            for original, copy in copies.items():
                assert isinstance(copy, Local)
                lineage.derive(copy, original)
                if isinstance(original, Instruction) and isinstance(copy, Instruction):
                    _repair_uses(original, copy, funclet, funclets)


def _returns_into(catchret: Instruction) -> Value:
    return parent_of(parent_of(catchret.operands[0]))


def _list_returns(blocks: list[Block], returns: dict[Value, list[Instruction]]) -> None:
    for block in blocks:
        if block.terminator.opcode == "catchret":
            returns.setdefault(_returns_into(block.terminator), []).append(block.terminator)


def _use_copies(members: dict[Block, None], returns: list[Instruction], copies: ValueMap) -> None:
    for block in members:
        for inst in block.instructions:
            for slot, operand in enumerate(inst.operands):
                if isinstance(operand, Local) and operand in copies:
                    inst.set_operand(slot, copies[operand])
                elif (target := addressed_block(operand, block.function)) and target in copies:
                    inst.set_operand(slot, take_address(cast(Block, copies[target])))
    for catchret in returns:
        if (destination := catchret.successors[0]) in copies:
            catchret.set_operand(1, copies[destination])


def _share_out_phis(
    pairs: dict[Block, Block], copies: ValueMap, funclet: Block, funclets: Funclets
) -> None:
    """The copy keeps the edges that come from its funclet, and the original keeps the rest."""

    def is_own(source: Block) -> bool:
        if source.terminator.opcode == "catchret":
            return _returns_into(source.terminator) is (funclet.pad or NO_PAD)
        return funclets.is_only_in(source, funclet)

    for old, new in pairs.items():
        for phi in old.phis + new.phis:
            kept = [pair for pair in phi.incoming if is_own(pair[1]) == (phi.block is new)]
            phi.splice_operands(0, len(phi.operands), [part for pair in kept for part in pair])
    for old, new in pairs.items():
        for phi in (phi for successor in new.successors for phi in successor.phis):
            if old in phi.operands:
                value = phi.value_from(old)
                phi.add_incoming(
                    copies.get(value, value) if isinstance(value, Local) else value, new
                )


def _repair_uses(old: Instruction, new: Instruction, funclet: Block, funclets: Funclets) -> None:
    """A use in another funclet, such as a pad's, may now be reached from either definition."""
    updater = SSAUpdater(old.type, old.name if old.is_named else "")
    updater.define(old.block, old)
    updater.define(new.block, new)
    for user, slot in reversed(old.uses):
        if not funclets.is_only_in(user.block, funclet):
            updater.rewrite(user, slot)
    for phi in updater.phis:
        if twin := next((other for other in phi.block.phis if _are_twins(phi, other)), None):
            phi.replace_all_uses_with(twin)
            phi.erase()


def _are_twins(phi: Phi, other: Phi) -> bool:
    return other is not phi and set(phi.incoming) == set(other.incoming)
