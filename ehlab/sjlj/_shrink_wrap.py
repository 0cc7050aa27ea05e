"""Keep the function context registered only from the first invoke of a call to its last.

The context is filled in and registered where an invoke becomes certain, and unregistered where no
invoke can follow. Between the two, paths on which it is registered may join paths on which it is
not, as in a loop with a rare invoke. There a flag says which, and is tested before the next invoke
and on the way out. So a call registers at most once, and never more often than under LLVM.

The flag is a phi of constants. It is true after every invoke, so it is never live across one.

A call that may return with an abandoned context on the list counts as an invoke (see `_abandoned`).
"""

from __future__ import annotations

from collections.abc import Sequence
from enum import Flag
from functools import reduce

from ehlab.ir import (
    Block,
    Builder,
    Call,
    Constant,
    Dominators,
    Function,
    Instruction,
    Invoke,
    Loops,
    SSAUpdater,
    postorder,
    preorder,
    split_block,
)
from ehlab.ir.analysis.orders import normal_successors, reach, successors
from ehlab.ir.utils.basic_blocks import PredecessorSplit
from ehlab.sjlj._frequencies import returning_blocks
from ehlab.sjlj._function_context import FunctionContext
from ehlab.trace import Trace


class _Registered(Flag):
    NO = 1
    YES = 2
    MAYBE = NO | YES


def shrink_wrap(
    function: Function, context: FunctionContext, abandoning: Sequence[Call], trace: Trace
) -> list[Instruction]:
    """Register and unregister, and return the instructions that may run while registered."""
    needing = []
    for call in abandoning:
        if not isinstance(call, Invoke):
            reason = (
                "A longjmp inside this call may leave dead contexts on the thread's list. "
                "Unregistering drops them, so the context is registered round the call."
            )
            with trace.step(reason, call, "shrink-wrap"):
                needing += [call.block, split_block(call, "may.jump")]
                assert call.next
                split_block(call.next, "jumped")
    needing += [invoke.block for invoke in function.invokes()]
    return _ShrinkWrap(function, context, needing, trace).run()


class _ShrinkWrap:
    """The context must be registered at the end of each `needing` block."""

    def __init__(
        self, function: Function, context: FunctionContext, needing: list[Block], trace: Trace
    ) -> None:
        self._function, self._context, self._trace = function, context, trace
        self._required = _required_states(function, needing)
        self._at_end = _states_at_end(function, self._required)
        self._exposed: list[Instruction] = []
        self._registrations: list[Instruction] = []
        self._tests: list[Instruction] = []  # branches that await the flag

    def run(self) -> list[Instruction]:
        for block in preorder(self._function):
            self._visit(block)
        self._supply_flag()
        self._context.set_up_dispatch(self._dispatch_place())
        self._context.follow_stack_pointer()
        return self._exposed

    def _visit(self, block: Block) -> None:
        state = self._at_end[block]
        arriving: dict[_Registered, list[Block]] = {}
        for source in filter(self._at_end.__contains__, block.predecessors):
            arriving.setdefault(self._at_end[source], []).append(source)
        if state is _Registered.YES and set(arriving) <= {_Registered.NO}:
            self._register(block.terminator)
            self._exposed.append(block.terminator)
            return
        if state is _Registered.NO and set(arriving) == {_Registered.YES}:
            self._unregister(block.first_insertion_point or block.terminator)
        elif block in self._required:
            for other, sources in arriving.items():
                if other is not state:
                    self._change_on_edges(sources, block, is_tested=other is _Registered.MAYBE)
        if state is not _Registered.NO:
            self._exposed += block.instructions
            if block.terminator.opcode == "ret":
                self._context.unregister_at_return(block.terminator)

    def _change_on_edges(self, sources: list[Block], block: Block, is_tested: bool) -> None:
        state = self._at_end[block]
        is_registering = state is _Registered.YES
        change = self._register if is_registering else self._unregister
        reason = f"The paths into {block.ref} differ in whether the context is registered, so " + (
            "a flag is tested on the way."
            if is_tested
            else "some of them get a block of their own."
        )
        with self._trace.step(reason, block, "shrink-wrap"):
            split = PredecessorSplit(block)
            edge = split.route(sources, ".register" if is_registering else ".unregister")
            split.join()
            place = edge.terminator
            if is_tested:
                changing = split_block(place, "context.change")
                joined = split_block(place, "context.done")
                edge.terminator.erase()
                targets = (joined, changing) if is_registering else (changing, joined)
                self._tests.append(Builder(edge).cond_br(Constant("i1", 0), *targets))
                self._at_end[joined], place = state, changing.terminator
            self._at_end[place.block] = state
        change(place)

    def _register(self, before: Instruction) -> None:
        reason = "An invoke is certain from here on, so the context is registered now."
        self._context.describe_function(before)
        self._context.fill_jump_buffer(before)
        self._registrations.append(self._context.link(before, reason))

    def _unregister(self, before: Instruction) -> None:
        self._context.unlink(before, "No invoke can follow, so the context is unregistered now.")

    def _supply_flag(self) -> None:
        flag = SSAUpdater("i1", "is.registered")
        for block, state in self._at_end.items():
            if state is not _Registered.MAYBE:
                flag.define(block, Constant("i1", state is _Registered.YES))
        for test in self._tests:
            reason = "The flag is true on the paths that have registered the context."
            with self._trace.step(reason, test, "shrink-wrap"):
                test.set_operand(0, flag.value_at_start(test.block))

    def _dispatch_place(self) -> Instruction:
        """The back end makes a dispatch block for each call of the intrinsic, so there is one."""
        if len(self._registrations) == 1:
            return self._registrations[0]
        dominators = Dominators(self._function)
        loops = Loops(self._function, dominators)
        block = reduce(dominators.common, (call.block for call in self._registrations))
        while loops.depth(block) and (parent := dominators.parent(block)):
            block = parent
        return next((call for call in self._registrations if call.block is block), block.terminator)


def _required_states(function: Function, needing: list[Block]) -> dict[Block, _Registered]:
    """The blocks at whose end the context must be registered, and those where it must not."""
    before_invoke = set(reach(needing, lambda block: block.predecessors))
    returning, invoking = returning_blocks(function), set(needing)

    def likely_sources(block: Block) -> list[Block]:
        """A path that never returns is too rare to wait for."""
        return [
            source
            for source in block.predecessors
            if source not in invoking and (block in returning or source not in returning)
        ]

    past_invokes = [block for block in function.blocks if block not in before_invoke]
    avoiding = set(reach(past_invokes, likely_sources))
    certain = [block for block in function.blocks if block not in avoiding]
    required = dict.fromkeys(certain, _Registered.YES)
    for block in _before_one_first_invoke(function, needing, set(certain)):
        del required[block]
    # Handlers are rare, so they stay registered until they return or rejoin the normal paths.
    for block in reach([function.entry], normal_successors):
        if block in returning and block not in before_invoke:
            required[block] = _Registered.NO
    return required


def _before_one_first_invoke(
    function: Function, needing: list[Block], certain: set[Block]
) -> list[Block]:
    """Where all paths meet at one invoke, waiting for it adds no code, and spares stores of -1."""
    after = set(reach(needing, successors))
    first: dict[Block, set[Block]] = {}
    for block in postorder(function):
        if block in after:
            first[block] = {block}
        elif block in certain:
            onward = {b for target in block.successors for b in first.get(target, ())}
            first[block] = onward if len(onward) == 1 else {block}
    return [block for block, found in first.items() if found != {block} and block in certain]


def _states_at_end(
    function: Function, required: dict[Block, _Registered]
) -> dict[Block, _Registered]:
    states = {function.entry: required.get(function.entry, _Registered.NO)}
    pending = [function.entry]
    while pending:
        block = pending.pop()
        for target in block.successors:
            joined = required.get(target) or states[block] | states.get(target, states[block])
            if states.get(target) is not joined:
                states[target] = joined
                pending.append(target)
    return states
