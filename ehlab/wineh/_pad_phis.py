"""Replace the phis of pads by stack slots: the runtime keeps no register across an unwind edge.

A catchswitch's block has room for nothing else. So its phis are reloaded at each use, and a store
that belongs in such a block goes to the blocks before it.
"""

from __future__ import annotations

from ehlab.ir import Block, Builder, CatchSwitch, Function, Instruction, Phi, Value, split_edge
from ehlab.ir._rewriting.demotion import add_slot, derived_name
from ehlab.ir._rewriting.surgery import discard
from ehlab.trace import Trace
from ehlab.wineh._cloning import Funclets


def demote_pad_phis(fn: Function, funclets: Funclets, trace: Trace, *, switches_only: bool) -> None:
    phis = [phi for block in fn.blocks if block.pad for phi in block.phis]
    if switches_only:
        phis = [p for p in phis if any(map(_is_switch, [p.block, *(b for _, b in p.incoming)]))]
    for phi in phis:
        if not _is_switch(phi.block):
            reason = f"{phi.ref} crosses an unwind edge, so it goes through a stack slot."
        elif any(not _is_pad_phi(user) for user in phi.users):
            reason = f"{phi.ref} goes through a slot, reloaded at each use: a catchswitch is alone."
        else:
            continue  # the phis that use it store its incoming values themselves
        with trace.step(reason, phi, "demote phi"):
            slot = add_slot(phi, ".wineh.spillslot")
            _reload(phi, slot, funclets)
            _store_incoming(phi, slot)
    for phi in phis:
        reason = f"No code reads {phi.ref} any more."
        if any(user.opcode == "store" for user in phi.users):
            reason = f"{phi.ref} is still stored for a later pad; LLVM wrongly stores poison there."
        with trace.step(reason, phi, "erase phi"):
            discard(phi)


def _is_switch(block: Block) -> bool:
    return isinstance(block.last, CatchSwitch)


def _is_pad_phi(inst: Instruction) -> bool:
    return isinstance(inst, Phi) and inst.block.pad is not None


def _unlocated(builder: Builder) -> Builder:
    builder.location = None
    return builder


def _reload(phi: Phi, slot: Instruction, funclets: Funclets) -> None:
    def load(builder: Builder) -> Instruction:
        return _unlocated(builder).load(phi.type, slot, derived_name(phi, ".wineh.reload"))

    if not _is_switch(phi.block):
        phi.replace_all_uses_with(load(Builder.at_start(phi.block)))
        return
    at_end: dict[Block, Instruction] = {}  # two edges from one block must bring the same value
    for user, index in phi.uses:
        if not isinstance(user, Phi):
            user.set_operand(index, load(Builder.above(user)))
        elif not _is_pad_phi(user):
            source = user.block_of(index)
            if source.terminator.opcode == "catchret":  # the value must be loaded after the return
                source = split_edge(source, user.block, derived_name(source, ".split"))
                for funclet in funclets.colours[user.block]:
                    funclets.add(source, funclet)
            if source not in at_end:
                at_end[source] = load(Builder.above(source.terminator))
            user.set_operand(index, at_end[source])


def _store_incoming(phi: Phi, slot: Instruction) -> None:
    pending: list[tuple[Value, Block]] = [(phi, phi.block)]  # to be in the slot on entry
    while pending:
        value, block = pending.pop()
        if isinstance(value, Phi) and value.block is block:
            edges = [edge for edge in value.incoming if edge[0].ref not in ("undef", "poison")]
        else:
            edges = [(value, source) for source in block.predecessors]
        for incoming, source in edges:
            if _is_switch(source):
                pending.append((incoming, source))
            else:
                _unlocated(Builder.above(source.terminator)).store(incoming, slot)
