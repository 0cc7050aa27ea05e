"""LLVM's win-eh-prepare: afterwards each block is in one funclet, and no pad has a phi."""

from __future__ import annotations

from ehlab.ir import (
    Block,
    Call,
    FuncletPad,
    FuncletReturn,
    Function,
    Instruction,
    Invoke,
    Personality,
    change_to_unreachable,
    personality_of,
)
from ehlab.ir._analysis.effects import is_trivially_dead
from ehlab.ir._analysis.naming import label
from ehlab.ir._folding.simplify import simplify
from ehlab.ir._rewriting.branches import merge_into, sole_predecessor
from ehlab.trace import Trace
from ehlab.wineh._cloning import Funclets, separate_funclets
from ehlab.wineh._lineage import Lineage
from ehlab.wineh._pad_phis import demote_pad_phis
from ehlab.wineh._pruning import fold, prune

DEMOTIONS = ("all", "catchswitch", "none")


def prepare_function(
    fn: Function, trace: Trace, demote: str = "all", clean_up: bool = True
) -> Lineage:
    lineage = Lineage()
    prune(fn, trace, lineage)
    funclets = Funclets(fn)
    separate_funclets(fn, funclets, trace, lineage)
    if demote != "none":
        demote_pad_phis(fn, funclets, trace, switches_only=demote == "catchswitch")
    if clean_up:
        _remove_implausible(fn, funclets, trace, lineage)
        _tidy(fn, trace, lineage)
        prune(fn, trace, lineage)
    return lineage


def _remove_implausible(fn: Function, funclets: Funclets, trace: Trace, lineage: Lineage) -> None:
    is_cxx = personality_of(fn) is Personality.MSVC_CXX
    for funclet, members in funclets.members.items():
        pad = funclet.pad if isinstance(funclet.pad, FuncletPad) else None
        for block in members:
            _cut_at_stranger(block, pad, trace)
            end = block.terminator
            if is_cxx and pad and pad.opcode == "cleanuppad" and isinstance(end, Invoke):
                reason = (
                    "If a C++ cleanup throws, the program ends: this unwind edge is never taken."
                )
                with trace.step(reason, end, "drop unwind edge"):
                    lineage.change_to_call(end)


def _cut_at_stranger(block: Block, pad: FuncletPad | None, trace: Trace) -> None:
    for inst in block.instructions:
        if problem := _why_implausible(inst, pad):
            place = f"the funclet {label(pad.block)}" if pad else "the function's body"
            with trace.step(f"In {place}, {problem}, so it cannot run.", inst, "implausible"):
                change_to_unreachable(inst)
            return


def _why_implausible(inst: Instruction, pad: FuncletPad | None) -> str:
    if isinstance(inst, Call) and inst.funclet is not pad:
        if inst.is_inline_asm or (inst.is_intrinsic and inst.has_attribute("nounwind")):
            return ""
        if inst.funclet is None:
            return "this call has no funclet bundle"
        return f"this call names another funclet, {inst.funclet.ref}"
    if isinstance(inst, FuncletReturn) and inst.pad is not pad:
        return f"this {inst.opcode} leaves another funclet, {inst.pad.ref}"
    return "this ret would return from the whole function" if pad and inst.opcode == "ret" else ""


def _tidy(fn: Function, trace: Trace, lineage: Lineage) -> None:
    """A block waits for a predecessor that is further down, so that its code moves only once."""
    seen: set[Block] = set()
    waiting: dict[Block, Block] = {}
    pending = list(reversed(fn.blocks))
    while pending:
        block = pending.pop()
        seen.add(block)
        _simplify_block(block, trace)
        fold(block, trace)
        above = sole_predecessor(block)
        if above and above not in seen:
            waiting[above] = block
            continue
        if above:
            reason = f"{label(block)} and {label(above)} always run together, so they are joined."
            with trace.step(reason, block, "merge"):
                lineage.absorb(above, block)
                merge_into(above, block)
        if block in waiting:
            pending.append(waiting.pop(block))


def _simplify_block(block: Block, trace: Trace) -> None:
    """One sweep; what it uncovers, in any block, is dealt with afterwards."""
    again: dict[Instruction, None] = {}
    for inst in block.instructions[:-1]:
        if inst not in again:
            again.update(dict.fromkeys(_simplify(inst, trace)))
    while again:
        inst, _ = again.popitem()
        again.update(dict.fromkeys(_simplify(inst, trace)))


def _simplify(inst: Instruction, trace: Trace) -> list[Instruction]:
    """Simplify or erase one instruction, and return those that this may affect."""
    if is_trivially_dead(inst):
        operands = list(inst.operands)
        with trace.step("Nothing uses this, and it has no effect.", inst, "erase"):
            inst.erase()
        return [v for v in operands if isinstance(v, Instruction) and is_trivially_dead(v)]
    value = None if inst.is_terminator else simplify(inst)
    if value is None:
        return []
    users = [user for user in inst.users if user is not inst]
    with trace.step(f"{inst.ref} is always {value.ref}.", inst, "simplify"):
        inst.replace_all_uses_with(value)
        if is_trivially_dead(inst):
            inst.erase()
    return users
