"""What the runs of one function have covered, and which unwinding code is still missing."""

from __future__ import annotations

from collections import Counter
from functools import cache

from ehlab.interpreter.machine import Machine
from ehlab.ir import Block, Call, Function, Instruction
from ehlab.ir.analysis.orders import reach
from ehlab.validation._trials import Subject, Trial


class Coverage:
    def __init__(self, subject: Subject) -> None:
        self.reached: set[Block] = set()  # in either module, and in the callees too
        self.covered: set[Block] = set()  # those of them that a run passed on its way to an end
        self.covering: list[Machine] = []  # the runs that covered more of the new code
        self.unwound: set[Instruction] = set()  # the function's own calls that have thrown
        self._after = subject.after
        pair = subject.pair
        versions = ((pair.before, subject.before), (pair.after, subject.after))
        self.missing = {
            b for each, own in versions for b in pair.throwing(each).unwinding_blocks(own)
        }
        self._changed = _changed_blocks(subject.before, subject.after)
        self._returning = cache(_blocks_that_may_return)
        self._leading: set[Block] | None = None

    @property
    def wanted(self) -> set[Block]:
        """The missing blocks, or while there are any, those of them that the pass has changed."""
        return self.missing & self._changed or self.missing

    @property
    def is_worth_more(self) -> bool:
        """Whether a pad has not been entered, or the pass changed few blocks and one is missing."""
        is_local = len(self._changed) < len(self._after.blocks)
        has_pad = any(block.pad for block in self.missing - self.reached)
        return has_pad or (is_local and not self.missing.isdisjoint(self._changed))

    def leads_to_wanted(self, block: Block | None) -> bool:
        if self._leading is None:
            self._leading = set(reach(self.wanted, lambda each: each.predecessors))
        return block in self._leading

    def note(self, trial: Trial, run: Machine) -> None:
        blocks = {edge.target for edge in set(run.path[: trial.compared_time(run)])}
        self.reached |= blocks
        events = run.outside.events
        self.unwound.update(e.stack[0] for e in events if e.thrown and e.stack and not e.is_end)
        if not trial.is_complete:  # a leak shows only at the end
            return
        blocks -= self.covered
        if run.stop:  # nor does it show once the program has been ended
            blocks = {block for block in blocks if block not in self._returning(block.function)}
        self.covered |= blocks
        if any(block.function is self._after for block in blocks):
            self.covering.append(run)
        if not self.missing.isdisjoint(blocks):
            self.missing, self._leading = self.missing - blocks, None


def _changed_blocks(before: Function, after: Function) -> set[Block]:
    """Those whose position and calls are not the same in both. Names may have been renumbered."""
    outlines = {
        block: (
            position,
            *(i.callee_name if isinstance(i, Call) else i.opcode for i in block.instructions),
        )
        for function in (before, after)
        for position, block in enumerate(function.blocks)
    }
    counts = Counter(outlines.values())
    return {block for block, outline in outlines.items() if counts[outline] == 1}


def _blocks_that_may_return(function: Function) -> set[Block]:
    exits = (block for block in function.blocks if block.terminator.opcode in ("ret", "resume"))
    return set(reach(exits, lambda block: block.predecessors))
