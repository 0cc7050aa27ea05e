"""Estimate how often each block runs, from the shape of the CFG and any branch weights.

The heuristics are those of LLVM's `BranchProbabilityInfo`, simplified: an unwind edge and a path
that never returns are rarely taken, and a loop runs several times. The estimates only guide where
instructions go, so a wrong one costs time and never correctness.
"""

from __future__ import annotations

from ehlab.ir import Block, Function, Loops, reverse_postorder
from ehlab.ir.analysis.block_frequency import branch_weights
from ehlab.ir.analysis.orders import reach

_RARE = 1 / 256
_TURNS = 8  # of a loop
_DEEPEST = 6  # loops that are nested deeper count no more
_ONCE = 1 << 10  # the cost of an instruction that runs once a call
_SIZE = 16  # and of one that never runs, but takes up room


def returning_blocks(function: Function) -> set[Block]:
    """Those from which the function can return."""
    returns = (block for block in function.blocks if block.terminator.opcode == "ret")
    return set(reach(returns, lambda block: block.predecessors))


class BlockFrequencies:
    """The cost of one more instruction in each block, by how often it would run."""

    def __init__(self, function: Function) -> None:
        order, loops = reverse_postorder(function), Loops(function)
        places = {block: place for place, block in enumerate(order)}
        returning = returning_blocks(function)
        shares = dict.fromkeys(order, 0.0) | {function.entry: 1.0}
        for block in order:
            edges = zip(block.successors, _weights(block, returning), strict=True)
            forward = [
                (target, weight) for target, weight in edges if places[target] > places[block]
            ]
            total = sum(weight for _, weight in forward)
            for target, weight in forward:
                shares[target] += shares[block] * weight / total
        self.runs = {  # for each call of the function
            block: share * _TURNS ** min(loops.depth(block), _DEEPEST)
            for block, share in shares.items()
        }
        self._costs = {block: _SIZE + int(_ONCE * runs) for block, runs in self.runs.items()}

    def __call__(self, block: Block) -> int:
        """A block that was added since lies on an edge, and counts as the rarer of its ends."""
        if block in self._costs:
            return self._costs[block]
        ends = (block.predecessors, block.successors)
        return min(sum(self._costs.get(other, _ONCE) for other in end) or _ONCE for end in ends)


def _weights(block: Block, returning: set[Block]) -> list[float]:
    if given := branch_weights(block):
        return [1.0 + weight for weight in given]
    return [_RARE if each.pad or each not in returning else 1.0 for each in block.successors]
