"""What the runs of one function have covered, and which unwinding code is still missing."""

from __future__ import annotations

from functools import cache

from ehlab.interpreter.code import Edge
from ehlab.interpreter.machine import Machine
from ehlab.ir import Block, Call, Function, Instruction
from ehlab.ir.analysis.orders import reach
from ehlab.validation._changes import Changes
from ehlab.validation._trials import Subject, Trial


class Coverage:
    def __init__(self, subject: Subject) -> None:
        self.reached: set[Block] = set()  # in either module, and in the callees too
        self.covered: set[Block] = set()  # by a run that came to an end, and stubbed no definition
        self.covering: list[Machine] = []  # the runs that covered more of the new code
        self.unwound: set[Instruction] = set()  # the function's own calls that have thrown
        self.changes = Changes(subject.before, subject.after)
        self.needed: set[Block] = set()  # for `agrees`
        self._invoking: set[Block] = set()  # those of them whose invoke must throw
        self._taken: set[Edge] = set()  # in the new function, by the `covering` runs
        self._after = subject.after
        pair = subject.pair
        for program, own in ((pair.before, subject.before), (pair.after, subject.after)):
            throwing = pair.throwing(program)
            local = self.changes.blocks & throwing.live_blocks(own) if self.changes.is_local else ()
            acting = (block for block in local if any(map(_is_effect, block.instructions)))
            self.needed.update(throwing.unwinding_blocks(own), acting)
            ends = (block.terminator for block in local)
            self._invoking |= {
                e.block for e in ends if isinstance(e, Call) and throwing.may_throw(e)
            }
        self.missing = set(self.needed)
        self._returning = cache(_blocks_that_may_return)
        self._leading: set[Block] | None = None

    @property
    def wanted(self) -> set[Block]:
        """The missing blocks, or while there are any, those of them that the pass has changed."""
        return self.missing & self.changes.blocks or self.missing

    @property
    def is_worth_more(self) -> bool:
        """Whether what is missing includes a pad that no run has entered, or a local change."""
        has_pad = any(block.pad for block in self.missing - self.reached)
        return has_pad or (self.changes.is_local and bool(self.missing & self.changes.blocks))

    def leads_to_wanted(self, block: Block | None) -> bool:
        if self._leading is None:
            self._leading = set(reach(self.wanted, lambda each: each.predecessors))
        return block in self._leading

    def note(self, trial: Trial, run: Machine) -> None:
        edges = set(run.path[: trial.compared_time(run)])
        blocks = {edge.target for edge in edges}
        self.reached |= blocks
        events = run.outside.events
        self.unwound.update(e.stack[0] for e in events if e.thrown and e.stack and not e.is_end)
        if not trial.is_complete:  # a leak shows only at the end
            return
        if run.stop:  # nor does it show once the program has been ended
            blocks = {block for block in blocks if block not in self._returning(block.function)}
        blocks -= self._invoking - {edge.source for edge in edges if edge.target.pad}
        self.covered |= set() if trial.stubbed else blocks
        own = {e for e in edges if e.target in blocks and e.target.function is self._after}
        if not own <= self._taken:
            self._taken |= own
            self.covering.append(run)
        if not self.missing.isdisjoint(blocks):
            self.missing, self._leading = self.missing - blocks, None


def _is_effect(inst: Instruction) -> bool:
    """A block with none only chooses a value, and LLVM may have shown that it never runs."""
    return inst.opcode == "store" or (isinstance(inst, Call) and not inst.is_intrinsic)


def _blocks_that_may_return(function: Function) -> set[Block]:
    exits = (block for block in function.blocks if block.terminator.opcode in ("ret", "resume"))
    return set(reach(exits, lambda block: block.predecessors))
