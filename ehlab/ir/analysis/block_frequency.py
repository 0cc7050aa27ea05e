"""How often each block ran, from a profile's entry count and branch weights.

It answers as `BlockFrequencyInfo::getBlockProfileCount` does, by the method of Wu and Larus: each
loop, from the innermost out, gets the chance that a turn is followed by another. A branch with no
weights is taken to be even, and an invoke with none never to unwind. An edge back into a cycle that
is not a natural loop is ignored.
"""

from __future__ import annotations

from ehlab.ir._block import Block
from ehlab.ir._function import Function
from ehlab.ir.analysis.loops import Loops
from ehlab.ir.analysis.orders import reverse_postorder

_LEAST_EXIT_CHANCE = 1e-12  # of a loop that the profile never saw end


def profile_counts(function: Function) -> dict[Block, int] | None:
    """None where the function has no profile."""
    entry = function.module.node_items(dict(function.signature.metadata).get("prof", ""))
    if len(entry) < 2 or "function_entry_count" not in entry[0]:
        return None
    order = reverse_postorder(function)
    rank = {block: index for index, block in enumerate(order)}
    turns: dict[Block, float] = {}  # of each loop, for each time that it is entered
    for loop in reversed(list(Loops(function))):
        _, repeats = _spread(sorted(loop.blocks, key=rank.__getitem__), turns)
        turns[loop.header] = 1 / max(1 - repeats, _LEAST_EXIT_CHANCE)
    frequencies, _ = _spread(order, turns)
    calls = max(_number(entry[1]), 0)
    return {block: round(calls * frequencies.get(block, 0)) for block in function.blocks}


def _spread(order: list[Block], turns: dict[Block, float]) -> tuple[dict[Block, float], float]:
    """Each block's frequency for one run of the first, and how much flows back into that one."""
    inflow, frequencies, repeats = {order[0]: 1.0}, {}, 0.0
    for block in order:
        frequencies[block] = inflow.get(block, 0) * turns.get(block, 1)
        for successor, chance in zip(block.successors, _chances(block), strict=True):
            if successor is order[0]:
                repeats += frequencies[block] * chance
            elif successor not in frequencies:
                inflow[successor] = inflow.get(successor, 0) + frequencies[block] * chance
    return frequencies, repeats


def branch_weights(block: Block) -> list[int]:
    """One for each successor, or none where its terminator has no such profile."""
    items = block.function.module.node_items(block.terminator.get_metadata("prof") or "")
    weights = [_number(item) % 2**32 for item in items if item.startswith("i32 ")]
    is_profile = items[:1] == ['!"branch_weights"'] and len(weights) == len(block.successors)
    return weights if is_profile else []


def _chances(block: Block) -> list[float]:
    if not any(weights := branch_weights(block)):
        weights = [1, 0] if block.terminator.opcode == "invoke" else [1] * len(block.successors)
    return [weight / sum(weights) for weight in weights]


def _number(item: str) -> int:
    return int(item.split()[-1])
