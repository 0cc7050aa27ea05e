"""Merge landing pads that do the same thing, so that their invokes share a call-site number.

Many pads differ only in the name of their exception, and are alike once that is left in the
context. They read nothing from registers, so comparing their own instructions is enough.
"""

from __future__ import annotations

from collections.abc import Hashable

from ehlab.ir import Block, Function, Instruction, Invoke, Value, erase_blocks
from ehlab.ir.analysis.liveness import use_block
from ehlab.sjlj._liveness import pads_of
from ehlab.trace import Trace


def merge_twin_pads(function: Function, trace: Trace) -> None:
    originals: dict[Hashable, Block] = {}
    for pad in filter(_is_self_contained, pads_of(function)):
        original = originals.setdefault(_shape(pad), pad)
        if original is not pad:
            reason = (
                f"{pad.ref} now does just what {original.ref} does, so one pad serves for both."
            )
            with trace.step(reason, pad, "merge-pads", pad=original.name):
                for invoke in pad.users:
                    if isinstance(invoke, Invoke) and invoke.unwind_dest is pad:
                        invoke.set_unwind_dest(original)
                erase_blocks([pad], keep_phis=True)


def _is_self_contained(pad: Block) -> bool:
    uses = (use for inst in pad.instructions for use in inst.uses)
    return not isinstance(pad.terminator, Invoke) and all(use_block(*use) is pad for use in uses)


def _shape(pad: Block) -> Hashable:
    places: dict[Value, int] = {inst: place for place, inst in enumerate(pad.instructions)}

    def spelt(value: Value) -> Hashable:
        return places.get(value, value)

    def described(inst: Instruction) -> Hashable:
        metadata = tuple(entry for entry in inst.metadata if entry[0] != "dbg")
        return inst.opcode, inst.type, inst.syntax, tuple(map(spelt, inst.operands)), metadata

    passed = {(u.id, spelt(u.operands[slot - 1])) for u, slot in pad.uses if u.opcode == "phi"}
    return tuple(map(described, pad.instructions)), frozenset(passed)
