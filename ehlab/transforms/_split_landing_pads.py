"""Split a landing pad's predecessors into groups, each with a pad of its own.

An unwind edge must end at a `landingpad`, so each new block gets a copy of it, and a phi in the old
block joins the copies' values. Mirrors `SplitLandingPadPredecessors` in
llvm/lib/Transforms/Utils/BasicBlockUtils.cpp, for any number of groups.
"""

from __future__ import annotations

from collections.abc import Sequence

from ehlab.ir import Block, LandingPad
from ehlab.ir.utils.basic_blocks import PredecessorSplit
from ehlab.support.wording import counted
from ehlab.trace import Trace


def split_obstacle(block: Block) -> str:
    """Why this pad cannot be split; empty if it can."""
    pad = block.pad
    if not isinstance(pad, LandingPad):
        if not pad:
            return "it is no pad"
        return f"a {pad.opcode} names a funclet with a token, and a phi cannot join tokens"
    if pad.type == "token" and pad.use_count:
        return "its value is a token, and a phi cannot join tokens"
    return ""


def split_pad(block: Block, groups: Sequence[Sequence[Block]], trace: Trace) -> None:
    """`groups` hold every predecessor between them."""
    split = PredecessorSplit(block)
    for group in groups:
        reason = (
            f"A copy of the landingpad takes the unwind edge of {counted(len(group), 'invoke')}."
        )
        with trace.step(
            reason, group[0].terminator, "clone pad", pad=block.name, invokes=len(group)
        ):
            split.route(group, ".split")
    assert block.pad
    value = "a phi joins the copies' values" if block.pad.use_count else "nothing used its value"
    reason = f"The old pad becomes an ordinary block, and {value}."
    with trace.step(reason, block.pad, "join", pad=block.name, copies=len(groups)):
        split.join()
