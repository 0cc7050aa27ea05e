"""Which values an exception would find in a register: in truth, and as LLVM reckons.

Each question is a walk back from a value's uses that ends at the first answer, so it costs about
the distance to the nearest invoke or to the definition.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ehlab.ir import Block, Function, Invoke, Local, Phi
from ehlab.ir.analysis.liveness import home_block, use_block


def pads_of(function: Function) -> list[Block]:
    """The blocks to which invokes unwind, in the order of the invokes."""
    return list(dict.fromkeys(invoke.unwind_dest for invoke in function.invokes()))


def follows_invoke(block: Block) -> bool:
    """Whether it can be entered straight from an invoke, which leaves no register intact."""
    return bool(block.pad) or any(isinstance(user, Invoke) for user in block.users)


class PadLiveness:
    def __init__(self, function: Function) -> None:
        pads = pads_of(function)
        self._pads = set(pads)
        self._after_invokes = {b for invoke in function.invokes() for b in invoke.successors}
        # Two pads for each block are enough, since only one can be a value's own block.
        self._pads_above: dict[Block, list[Block]] = {block: [] for block in function.blocks}
        for pad in pads:
            pending = [pad]
            while pending:
                block = pending.pop()
                known = self._pads_above[block]
                if len(known) < 2 and pad not in known:
                    known.append(pad)
                    pending += block.successors

    def pad(self, value: Local) -> Block | None:
        """The pad nearest to a use, of those at which the value is live."""
        blocks = _live_in(value, lambda block: bool(self._pads_above[block]))
        return next((block for block in blocks if block in self._pads), None)

    def llvm_pad(self, value: Local) -> Block | None:
        """LLVM's walk does not stop at the definition, so any pad that leads to a use counts."""
        own = home_block(value)
        blocks = (block for use in value.uses if (block := use_block(*use)) is not own)
        return next((pad for b in blocks for pad in self._pads_above[b] if pad is not own), None)

    def crosses_invoke(self, value: Local) -> bool:
        for user, slot in value.uses:
            if isinstance(user, Phi) and not user.block.pad:  # its copy comes after the call
                end = user.block_of(slot).terminator
                if isinstance(end, Invoke) and end is not value:
                    return True
        born = value.normal_dest if isinstance(value, Invoke) else None
        blocks = _live_in(value, lambda block: block is not born)
        return any(block in self._after_invokes for block in blocks)


def _live_in(value: Local, matters: Callable[[Block], bool]) -> Iterator[Block]:
    """The blocks on entry to which the value is live, the nearest to its uses first."""
    seen = {home_block(value)}
    pending = [use_block(user, slot) for user, slot in value.uses]
    for block in pending:
        if block not in seen and matters(block):
            seen.add(block)
            yield block
            pending += block.predecessors
