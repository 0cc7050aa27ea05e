"""Change the shape of a CFG, keeping its phis right.

Mirrors `SplitBlock`, `SplitEdge`, `SplitBlockPredecessors`, `SplitLandingPadPredecessors` and
`DeleteDeadBlocks` in llvm/lib/Transforms/Utils/BasicBlockUtils.cpp, and `changeToCall`,
`changeToInvokeAndSplitBasicBlock` and `changeToUnreachable` in Local.cpp.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import cast

from ehlab.ir._block import Block
from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import Call, Invoke, Phi
from ehlab.ir.analysis.orders import preorder
from ehlab.ir.utils.builder import Builder
from ehlab.ir.utils.cloning import clone_instruction
from ehlab.ir.values import Value, poison
from ehlab.support.errors import Error


def replace_instruction(old: Instruction, new: Instruction) -> None:
    """Give `new` the uses and the name of `old`, and erase `old`."""
    old.replace_all_uses_with(new)
    name = old.name if old.is_named else ""
    old.erase()
    if name and new.ref:
        new.rename(name)


def discard(inst: Instruction) -> None:
    """Erase an instruction; whatever still uses it gets poison."""
    if inst.use_count:
        inst.replace_all_uses_with(poison(inst.type))
    inst.erase()


def redirect_phis(old: Block, new: Block, destinations: Iterable[Block]) -> None:
    """Tell the phis of `destinations` that the edges from `old` now come from `new`."""
    chosen = set(destinations)
    for user, slot in old.uses:
        if isinstance(user, Phi) and user.block in chosen:
            user.set_operand(slot, new)


def split_block(first: Instruction, name: str = "") -> Block:
    """Move `first` and all below it to a new block `name`, to which the old one branches."""
    head = first.block
    tail = head.function.add_block(name, head.next)
    inst: Instruction | None = first
    while inst:
        moved, inst = inst, inst.next
        moved.move_to(tail, with_records=True)
    builder = Builder(head)
    builder.location = first.get_metadata("dbg")
    builder.br(tail)
    redirect_phis(head, tail, tail.successors)
    return tail


def split_edge(source: Block, destination: Block, name: str = "") -> Block:
    """Put a block `name` on the first edge from `source` to `destination`, which may not unwind."""
    if destination.pad:
        raise Error(f"{source.function.ref}: cannot split the unwind edge to {destination.ref}")
    terminator = source.terminator
    middle = source.function.add_block(name, source.next)
    builder = Builder(middle)
    builder.location = terminator.get_metadata("dbg")
    builder.br(destination)
    terminator.set_operand(terminator.operands.index(destination), middle)
    for phi in destination.phis:
        phi.set_operand(phi.operands.index(source), middle)
    return middle


def common_value(phi: Phi) -> Value | None:
    """The one value that a phi can have, if there is only one."""
    values = (value for value in islice(phi.operands, 0, None, 2) if value is not phi)
    first = next(values, poison(phi.type))
    return first if all(value is first for value in values) else None


def remove_predecessor(block: Block, predecessor: Block, *, keep_phis: bool = False) -> None:
    """Drop the edge from `predecessor` out of the phis of `block`.

    One that is left with a single value folds away, unless `keep_phis`.
    """
    for phi in block.phis:
        phi.remove_incoming(predecessor)
        if (not keep_phis or not phi.operands) and (value := common_value(phi)):
            phi.replace_all_uses_with(value)
            phi.erase()


def erase_blocks(blocks: Iterable[Block], *, keep_phis: bool = False) -> None:
    """Erase `blocks` to which no other branches. `keep_phis` is as in `remove_predecessor`."""
    dead = dict.fromkeys(blocks)
    for block in dead:
        for successor in block.successors:
            if successor not in dead:
                remove_predecessor(successor, block, keep_phis=keep_phis)
    for block in dead:
        for inst in reversed(block.instructions):
            discard(inst)
    for block in dead:
        block.erase()


def unreachable_blocks(function: Function) -> list[Block]:
    """The blocks to which no path leads from the entry."""
    reached = set(preorder(function))
    return [block for block in function.blocks if block not in reached]


def change_to_unreachable(first: Instruction) -> Instruction:
    """Replace `first` and all below it by `unreachable`."""
    block = first.block
    for successor in block.successors:
        remove_predecessor(successor, block)
    end = Builder.above(first).unreachable()
    while block.last and block.last is not end:
        discard(block.last)
    return end


def change_to_call(invoke: Invoke) -> Call:
    """Replace an `invoke` by a call and a branch."""
    block, unwind = invoke.block, invoke.unwind_dest
    operands = [*invoke.operands[:-3], invoke.callee]
    # An invoke's profile weighs two edges, which a call does not have.
    metadata = tuple(entry for entry in invoke.metadata if entry[0] != "prof")
    call = block.insert(
        "call", invoke.type, operands, invoke.syntax, before=invoke, metadata=metadata
    )
    Builder.above(invoke).br(invoke.normal_dest)
    remove_predecessor(unwind, block)
    replace_instruction(invoke, call)
    return cast(Call, call)


def change_to_invoke(call: Call, unwind: Block, name: str = "") -> Invoke:
    """Make a `call` unwind to `unwind`, whose phis the caller must then give an entry.

    What follows the call moves to a new block, `name`.
    """
    block = call.block
    assert call.next  # a call is never the last of its block
    rest = split_block(call.next, name or f"{call.name if call.is_named else ''}.noexc")
    block.terminator.erase()
    operands = [*call.operands[:-1], rest, unwind, call.callee]
    syntax = call.syntax._replace(tail="")
    invoke = block.insert("invoke", call.type, operands, syntax, metadata=call.metadata)
    replace_instruction(call, invoke)
    return cast(Invoke, invoke)


# SplitBlockPredecessors
#
# An unwind edge must end at a pad, so where the block is a landing pad each new block gets a copy
# of the `landingpad`, every predecessor must be in some group, and a phi joins the copies.


class PredecessorSplit:
    """Call `route` for each group and then `join`. The work is linear in the edges and phis."""

    def __init__(self, block: Block) -> None:
        self._block = block
        self._pad = block.pad
        self._incoming = {phi: {b: value for value, b in phi.incoming} for phi in block.phis}
        self._routed: set[Block] = set()
        self._new: list[Block] = []

    def route(self, group: Iterable[Block], suffix: str, *, close_loop: bool = False) -> Block:
        """The new block. With `close_loop`, even a lone value passes a phi there, as in LCSSA."""
        block = self._block
        new = block.function.add_block((block.name if block.is_named else "") + suffix, block)
        sources = []
        for source in dict.fromkeys(group):
            sources += [source] * source.successors.count(block)
            source.terminator.replace_operand(block, new)
        self._routed.update(sources)
        self._new.append(new)
        for phi, incoming in self._incoming.items():
            values = [incoming[source] for source in sources]
            incoming[new] = values[0]
            if len(set(values)) > 1 or (close_loop and isinstance(values[0], Instruction)):
                operands = [v for pair in zip(values, sources, strict=True) for v in pair]
                name = phi.name + suffix if phi.is_named else ""
                incoming[new] = new.insert("phi", phi.type, operands, name=name)
        at = Builder(new)
        if self._pad:
            at.location = clone_instruction(self._pad, new, suffix=suffix).get_metadata("dbg")
        at.br(block)
        return new

    def join(self) -> None:
        for phi, incoming in self._incoming.items():
            pairs = [
                (value, source) for value, source in phi.incoming if source not in self._routed
            ]
            pairs += [(incoming[new], new) for new in self._new]
            phi.splice_operands(0, len(phi.operands), [v for pair in pairs for v in pair])
        if pad := self._pad:
            copies: list[Value] = [v for new in self._new if new.pad for v in (new.pad, new)]
            if pad.use_count:
                replace_instruction(pad, self._block.insert("phi", pad.type, copies, before=pad))
            else:
                pad.erase()
