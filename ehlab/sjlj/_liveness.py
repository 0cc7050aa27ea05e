"""Which values an exception would find in a register: in truth, and as LLVM reckons."""

from __future__ import annotations

from collections.abc import Iterable

from ehlab.ir import Block, Function, Invoke, Liveness, Local
from ehlab.ir._liveness import use_block


def pads_of(function: Function) -> list[Block]:
    """The blocks to which invokes unwind, in the order of the invokes."""
    return list(dict.fromkeys(invoke.unwind_dest for invoke in function.invokes()))


def follows_invoke(block: Block) -> bool:
    """Whether it can be entered straight from an invoke, which leaves no register intact."""
    return any(isinstance(user, Invoke) for user in block.users)


class LiveOnEntry(Liveness):
    def first_among(self, blocks: Iterable[Block]) -> dict[Local, Block]:
        """Each value that is live on entry to one of `blocks`, with the first such block."""
        found: dict[Local, Block] = {}
        seen = 0
        for block in blocks:
            if new := self._live_in[block] & ~seen:
                found.update(dict.fromkeys(self._listed(new), block))
                seen |= new
        return found


class Suspicion:
    """LLVM's liveness walk goes back from a use and does not stop at the definition.

    So it takes a value to be live at every pad, other than its own block, that leads to a use.
    """

    def __init__(self, function: Function) -> None:
        # Two pads for each block are enough, since only one can be a value's own block.
        self._pads_above: dict[Block, list[Block]] = {block: [] for block in function.blocks}
        for pad in pads_of(function):
            pending = [pad]
            while pending:
                block = pending.pop()
                known = self._pads_above[block]
                if len(known) < 2 and pad not in known:
                    known.append(pad)
                    pending += block.successors

    def pad_for(self, value: Local, home: Block) -> Block | None:
        """A pad at which LLVM takes `value`, which is defined in `home`, to be live."""
        for user, slot in value.uses:
            if (block := use_block(user, slot)) is not home:
                for pad in self._pads_above[block]:
                    if pad is not home:
                        return pad
        return None
