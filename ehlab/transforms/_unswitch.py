"""Non-trivial loop unswitching: test an invariant condition once, ahead of two copies of the loop.

In LCSSA form every value that leaves a loop passes a phi in an exit block, so those phis are the
only SSA repair that the second copy needs. Each copy gets dedicated exits, and an exit that is a
landing pad is split with a `landingpad` on each side.

Mirrors SimpleLoopUnswitch (llvm/lib/Transforms/Scalar/SimpleLoopUnswitch.cpp), without its cost
model: `collectUnswitchCandidates` is `invariant_branch`, `isSafeForNoNTrivialUnswitching` is
`copy_obstacle`, and `unswitchNontrivialInvariants` and `buildClonedLoopBlocks` are
`_NontrivialUnswitch`. `Loop::makeLoopInvariant` is `Invariance`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ehlab.inputs.arguments import refusal
from ehlab.ir import (
    Argument,
    Block,
    Builder,
    Call,
    Constant,
    Function,
    Instruction,
    LandingPad,
    Local,
    Loop,
    Loops,
    Value,
    clone_blocks,
    remove_predecessor,
)
from ehlab.ir.analysis.liveness import use_block
from ehlab.ir.analysis.orders import depth_first
from ehlab.ir.analysis.value_tracking import has_opcode
from ehlab.ir.syntax import BINARY, CASTS, COMPARISONS, DIVISIONS
from ehlab.ir.utils.basic_blocks import PredecessorSplit
from ehlab.ir.utils.cloning import ValueMap, mapped
from ehlab.ir.utils.lcssa import LoopCloser, takes_phi
from ehlab.support.wording import counted
from ehlab.trace import Trace
from ehlab.transforms._recorder import Recorder, remove_dead_blocks
from ehlab.transforms._split_landing_pads import split_obstacle
from ehlab.transforms._targets import is_lowered

# These touch no memory and cannot trap, so they may run before the loop even if it would not.
_SPECULATABLE = (BINARY - DIVISIONS) | CASTS | COMPARISONS | {"select", "freeze", "getelementptr"}
_LOWERED = "exception handling is lowered already, with a number for each call"

Candidate = tuple[Loop, Instruction]


def unswitch_all(function: Function, trace: Trace) -> bool:
    """One round: the outermost loops that can be, so that no block is copied twice."""
    candidates = list(_choose(function, trace))
    if candidates:
        _unswitch(function, candidates, trace)
    return bool(candidates)


def unswitch_at(place: Local, trace: Trace) -> None:
    """Unswitch the loop that holds a block, or the outermost one in which a branch is invariant."""
    function = place.function
    if isinstance(place, Argument):
        raise refusal(function, f"{place.ref} is an argument, and not a block or a branch")
    block = place.block if isinstance(place, Instruction) else place
    assert isinstance(block, Block)
    loop = Loops(function).of(block)
    if loop is None:
        raise refusal(function, f"block {block.ref} is in no loop")
    branch = place if isinstance(place, Instruction) else invariant_branch(loop)
    if branch is None:
        raise refusal(function, f"the loop at {loop.header.ref} has no invariant condition")
    if not is_conditional(branch) or not Invariance(loop).holds(branch.operands[0]):
        raise refusal(function, f"`{branch}` does not branch on an invariant condition")
    while branch is place and loop.parent and Invariance(loop.parent).holds(branch.operands[0]):
        loop = loop.parent
    if why := _LOWERED if is_lowered(function) else copy_obstacle(loop):
        raise refusal(function, f"cannot unswitch the loop at {loop.header.ref}: {why}")
    _unswitch(function, [(loop, branch)], trace)


def _choose(function: Function, trace: Trace) -> Iterator[Candidate]:
    pending = [loop for loop in Loops(function) if loop.parent is None][::-1]
    lowered = bool(pending) and is_lowered(function)
    while pending:
        loop = pending.pop()
        branch = invariant_branch(loop)
        if branch is None:
            reason = "No branch of this loop has an invariant condition."
            trace.note(reason, loop.header, "keep loop", loop=loop.header.name)
        elif why := _LOWERED if lowered else copy_obstacle(loop):
            reason = f"The loop is not unswitched: {why}."
            trace.note(reason, branch, "refuse", loop=loop.header.name)
        else:
            yield loop, branch
            continue
        pending += reversed(loop.children)


class Invariance:
    """Which values are the same on every iteration of one loop."""

    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._known: dict[Value, bool] = {}

    def holds(self, value: Value) -> bool:
        for inst in self._inputs(value, skip=self._known):
            self._known[inst] = inst.opcode in _SPECULATABLE and all(
                not self._is_inside(operand) or self._known.get(operand)
                for operand in inst.operands
            )
        return not self._is_inside(value) or self._known[value]

    def computation(self, value: Value) -> list[Instruction]:
        """The instructions of the loop that compute an invariant value, each after its inputs."""
        return self._inputs(value, skip={})

    def _is_inside(self, value: Value) -> bool:
        return isinstance(value, Instruction) and value.block in self._loop

    def _inputs(self, value: Value, skip: dict[Value, bool]) -> list[Instruction]:
        def wanted(values: list[Value]) -> list[Instruction]:
            inside = (v for v in values if v not in skip and self._is_inside(v))
            return [v for v in inside if isinstance(v, Instruction)]

        def operands(inst: Instruction) -> list[Instruction]:
            return wanted(list(inst.operands)) if inst.opcode in _SPECULATABLE else []

        return [inst for inst, entering in depth_first(wanted([value]), operands) if not entering]


def is_conditional(terminator: Instruction) -> bool:
    """Whether it is a branch or a switch with a real choice to make."""
    if terminator.opcode not in ("br", "switch") or len(set(terminator.successors)) < 2:
        return False
    return not isinstance(terminator.operands[0], Constant)


def invariant_branch(loop: Loop) -> Instruction | None:
    invariance = Invariance(loop)
    branches = filter(is_conditional, (block.terminator for block in loop.blocks))
    return next((branch for branch in branches if invariance.holds(branch.operands[0])), None)


def copy_obstacle(loop: Loop) -> str:
    """Why the loop cannot be given a second version; empty if it can."""
    if loop.header.pad:
        return "its header is a pad, so no branch can choose which version is entered"
    for source in loop.header.predecessors:
        if source.terminator.opcode in ("indirectbr", "callbr"):
            return f"its header is reached by {source.terminator.opcode}"
    for block in loop.blocks:
        if block.address_taken or block.terminator.opcode in ("indirectbr", "callbr"):
            return "it jumps through the addresses of blocks, which a copy would not have"
        for inst in block.instructions:
            if why := _instruction_obstacle(inst, loop):
                return why
    for block in loop.exits:
        if isinstance(block.pad, LandingPad) and (why := split_obstacle(block)):
            return f"it leaves through a pad that cannot be split: {why}"
    return ""


def _instruction_obstacle(inst: Instruction, loop: Loop) -> str:
    for attribute in ("convergent", "noduplicate"):
        if isinstance(inst, Call) and inst.has_attribute(attribute):
            return f"it makes a call that is marked {attribute}"
    for user, slot in inst.uses:
        if use_block(user, slot) not in loop and not takes_phi(inst, user):
            return f"its {inst.opcode} is used after the loop in a way that no phi can stand for"
    return ""


def _unswitch(function: Function, candidates: Sequence[Candidate], trace: Trace) -> None:
    """The loops are disjoint. All get their tests first: closing one adds phis near the next."""
    remove_dead_blocks(function, trace, keep_phis=True)
    versions = [_NontrivialUnswitch(loop, branch, trace) for loop, branch in candidates]
    for version in versions:
        version.hoist_test()
    _form_lcssa(function, trace)
    for version in versions:
        version.form_dedicated_exits()
        version.duplicate()
    remove_dead_blocks(function, trace, keep_phis=True)
    _form_lcssa(function, trace)  # a block that can no longer reach the header has left its loop


def _form_lcssa(function: Function, trace: Trace) -> None:
    closer = LoopCloser(function)
    for value in closer.open_values():
        reason = f"{value.ref} is used after its loop, so LCSSA form gives it a phi at the exit."
        with trace.step(reason, value, "close loop"):
            closer.close(value)


class _NontrivialUnswitch:
    """The two versions of one loop. The copy is the one in which the condition holds."""

    def __init__(self, loop: Loop, branch: Instruction, trace: Trace) -> None:
        self._loop = loop
        self._branch = branch
        self._record = Recorder(trace, loop=loop.header.name)
        self._is_switch = branch.opcode == "switch"
        self._before: list[Block] = []  # the block with the test, and the preheader
        self._exits: list[Block] = []

    def hoist_test(self) -> None:
        loop, condition = self._loop, self._branch.operands[0]
        reason = f"{condition.ref} is loop-invariant, so it can be tested once, before the loop."
        with self._record(reason, self._branch, "hoist", condition=condition.ref):
            for suffix in (".test", ".ph"):
                split = PredecessorSplit(loop.header)
                outside = [block for block in loop.header.predecessors if block not in loop]
                self._before.append(split.route(outside, suffix))
                split.join()
            end = self._before[0].terminator
            for inst in Invariance(loop).computation(condition):
                inst.move_to(end.block, end)
                inst.set_metadata("dbg", None)
            at = Builder.above(end)
            at.location = self._branch.get_metadata("dbg")
            test = condition
            if not _is_well_defined(condition):  # the loop might never have branched on poison
                test = at.emit("freeze", condition.type, [condition], name="unswitch.fr")
            if self._is_switch:
                case = self._branch.operands[self._case_slot()]
                test = at.icmp("eq", test, case, "unswitch.case")
            at.cond_br(test, self._before[1], self._before[1])  # until the copy exists
            end.erase()

    def form_dedicated_exits(self) -> None:
        """Each version gets exits of its own. A funclet's pad cannot be split, and is shared."""
        for block in self._loop.exits:
            is_landing_pad = isinstance(block.pad, LandingPad)
            if block.pad and not is_landing_pad:
                continue
            reason = (
                "Give the loop's edges to this exit a block of their own, to be copied with it."
            )
            if is_landing_pad:
                reason = (
                    "Give the loop's unwind edges to this landing pad a pad of their own, to be "
                    "copied with the loop."
                )
            with self._record(reason, block, "split pad" if is_landing_pad else "split exit"):
                split, sources = PredecessorSplit(block), block.predecessors
                inside = [source for source in sources if source in self._loop]
                self._exits.append(split.route(inside, ".exit", close_loop=True))
                if is_landing_pad and len(inside) < len(sources):
                    others = [source for source in sources if source not in self._loop]
                    split.route(others, ".other", close_loop=True)
                split.join()

    def duplicate(self) -> None:
        test_block, preheader = self._before
        region = [preheader, *self._loop.blocks, *self._exits]
        mapping: ValueMap = {}
        reason = f"Copy the loop's {counted(len(self._loop.blocks), 'block')} and its exits."
        with self._record(reason, self._loop.header, "unswitch", blocks=len(region)):
            function = preheader.function
            copies = clone_blocks(region, function, mapping, before=preheader, suffix=".us")
            _join_exits(region, copies, mapping)
            test_block.terminator.set_operand(1, copies[0])
        cloned_branch = mapping[self._branch]
        assert isinstance(cloned_branch, Instruction)
        for branch, blocks, holds in ((cloned_branch, copies, True), (self._branch, region, False)):
            truth = "holds" if holds else "does not hold"
            reason = f"In this version of the loop the condition {truth}, so fold the branch."
            with self._record(reason, branch, "specialize"):
                if self._is_switch:
                    _specialize_switch(branch, self._case_slot(), holds)
                else:
                    _specialize(blocks, branch.operands[0], holds)

    def _case_slot(self) -> int:
        """Of the first case that does not go where the default does."""
        operands = self._branch.operands
        return next(
            slot for slot in range(2, len(operands), 2) if operands[slot + 1] is not operands[1]
        )


def _is_well_defined(value: Value) -> bool:
    if has_opcode(value, "icmp") and "samesign" not in value.flags:
        return all(_is_well_defined_leaf(operand) for operand in value.operands)
    return _is_well_defined_leaf(value)


def _is_well_defined_leaf(value: Value) -> bool:
    if isinstance(value, Argument):
        return value.has_attribute("noundef")
    return value.integer is not None or value.ref == "null" or has_opcode(value, "freeze")


def _join_exits(region: list[Block], copies: list[Block], mapping: ValueMap) -> None:
    """Give the phis beyond the region an entry for each edge from its copy."""
    clone_of = dict(zip(region, copies, strict=True))
    beyond = (target for block in region for target in block.successors if target not in clone_of)
    for target in dict.fromkeys(beyond):
        for phi in target.phis:
            for value, source in phi.incoming:
                if source in clone_of:
                    phi.add_incoming(mapped(value, mapping), clone_of[source])


def _specialize(blocks: list[Block], condition: Value, holds: bool) -> None:
    for block in blocks:
        end = block.terminator
        if end.opcode == "br" and end.operands[0] is condition:
            _branch_only_to(end, end.successors[0 if holds else 1])
        for inst in block.instructions:
            inst.replace_operand(condition, Constant("i1", holds))


def _specialize_switch(switch: Instruction, slot: int, holds: bool) -> None:
    target = switch.successors[slot // 2]
    if holds:
        _branch_only_to(switch, target)
        return
    remove_predecessor(target, switch.block, keep_phis=True)
    switch.splice_operands(slot, slot + 2)
    switch.set_metadata("prof", None)  # it has a weight for each case


def _branch_only_to(terminator: Instruction, target: Block) -> None:
    dropped = terminator.successors
    dropped.remove(target)
    for successor in dropped:
        remove_predecessor(successor, terminator.block, keep_phis=True)
    branch = Builder.above(terminator).br(target)
    if loop_id := terminator.get_metadata("llvm.loop"):
        branch.set_metadata("llvm.loop", loop_id)
    terminator.erase()
