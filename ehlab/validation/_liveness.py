"""Which pads and blocks can be entered at all, so that a dead one is not counted as missed."""

from __future__ import annotations

from collections.abc import Container, Iterator
from functools import cache

from ehlab.abi.display_names import callee_label
from ehlab.abi.runtime import Role, role_of
from ehlab.interpreter.execution import external_can_throw
from ehlab.interpreter.program import Program
from ehlab.ir import Block, Call, Constant, Function, Instruction, LandingPad, Value, personality_of
from ehlab.ir.analysis.orders import depth_first, normal_successors, reach
from ehlab.support.wording import enumerated

# The types that the exception can still have after the tests so far; None if it may have any.
_Candidates = frozenset[Value] | None


class Throwing:
    """Errs toward "may throw": it takes no account of handlers, or of variables' values.

    The `distrusted` functions, by `@name`, may throw whatever their bodies do.
    """

    def __init__(self, program: Program, distrusted: Container[str] = ()) -> None:
        self._program, self._distrusted = program, distrusted
        self._throws: dict[Function, bool] = {}
        self.live_blocks = cache(self._live_blocks)
        self.unwinding_blocks = cache(self._unwinding_blocks)
        self.blocks_that_may_throw = cache(self._blocks_that_may_throw)

    def may_throw(self, call: Call) -> bool:
        return any(each is None or self.can_throw(each) for each in self._suspects(call))

    def why_dead(self, pad: Block) -> str:
        """Empty for a pad that is not known to be dead."""
        live = self.live_blocks(pad.function)
        if pad in live:
            return ""
        ends = [block.terminator for block in pad.predecessors if block in live]
        names = list(dict.fromkeys(f"`{callee_label(e)}`" for e in ends if isinstance(e, Call)))
        if not names:
            return "only dead code leads to it"
        return f"it is the pad of {enumerated(names, 3)}, which cannot throw"

    def _suspects(self, call: Call) -> Iterator[Function | None]:
        """The body that decides whether a call throws, or None if it simply may."""
        if not call.may_unwind:
            return
        callee = call.callee
        if isinstance(callee, Function):
            callee = (
                self._program.global_at(self._program.home_of(callee).address(callee)) or callee
            )
        if not isinstance(callee, Function) or callee.ref in self._distrusted:
            yield None
        elif not callee.is_declaration and not self._program.linker.is_replaceable(callee):
            yield callee
        elif external_can_throw(self._program, call, callee):
            yield None

    def can_throw(self, function: Function) -> bool:
        def callees(caller: Function | None) -> Iterator[Function | None]:
            if caller is None or caller.has_attribute("nounwind"):
                return
            if caller in self._throws:
                yield from [None] if self._throws[caller] else []
                return
            for call in caller.calls():
                yield from self._suspects(call)

        if function not in self._throws:
            met: list[Function | None] = []
            roots: list[Function | None] = [function]
            for callee, _ in depth_first(roots, callees):
                met.append(callee)
                if callee is None:
                    self._throws[function] = True
                    return True
            self._throws.update(dict.fromkeys(filter(None, met), False))
        return self._throws[function]

    def _live_blocks(self, function: Function) -> set[Block]:
        is_asynchronous = personality_of(function).is_seh or function.mentions("@llvm.seh.")

        def onward(block: Block) -> list[Block]:
            end, targets = block.terminator, block.successors
            if isinstance(end, Call) and end.opcode == "invoke":
                returns = [] if end.has_attribute("noreturn") else targets[:1]
                return returns + (targets[1:] if is_asynchronous or self.may_throw(end) else [])
            condition = end.operands[0] if end.opcode in ("br", "switch") else None
            if not isinstance(condition, Constant) or condition.integer is None:
                return targets
            if end.opcode == "br":
                return [targets[not condition.integer]]
            cases = zip(end.operands[2::2], targets[1:], strict=True)
            return [next((to for value, to in cases if value is condition), targets[0])]

        def dispatch(state: tuple[Block, _Candidates]) -> Iterator[tuple[Block, _Candidates]]:
            block, candidates = state[0], _candidates_after(*state)
            tested, mismatch = _selector_test(block) if candidates else (None, None)
            for target in onward(block):
                if not candidates or not tested:
                    yield target, candidates
                elif target is not mismatch:
                    yield target, None
                elif rest := candidates - {tested}:
                    yield target, rest

        start: tuple[Block, _Candidates] = (function.entry, None)
        return {block for block, _ in reach([start], dispatch)}

    def _unwinding_blocks(self, function: Function) -> list[Block]:
        """The live pads, and the live blocks that can be reached only by way of a pad."""
        live = self.live_blocks(function)
        normal = reach([function.entry], normal_successors)
        wanted = live.difference(normal)
        return [b for b in function.blocks if b in wanted and not _is_unreachable(b)]

    def _blocks_that_may_throw(self, function: Function) -> set[Block]:
        """Those from which a call that is not `nounwind` can be reached."""
        throwing = (call.block for call in function.calls() if call.may_unwind)
        return set(reach(throwing, lambda block: block.predecessors))


def _is_unreachable(block: Block) -> bool:
    return block.first_non_phi is block.terminator and block.terminator.opcode == "unreachable"


def _candidates_after(block: Block, candidates: _Candidates) -> _Candidates:
    """A landing pad that only catches named types is entered for no other."""
    if pad := block.pad:
        is_typed = all(c.type == "ptr" and c.ref != "null" for c in pad.operands)
        is_closed = isinstance(pad, LandingPad) and not pad.is_cleanup and is_typed
        candidates = frozenset(pad.operands) if is_closed else None
    calls = (inst for inst in block.instructions if isinstance(inst, Call))
    if candidates and any(role_of(call.callee_name) is Role.BEGIN_CATCH for call in calls):
        return None  # a later test is of an earlier exception
    return candidates


def _selector_test(block: Block) -> tuple[Value | None, Block | None]:
    """The type that a block's branch tests the selector for, and where it goes for another."""
    end = block.terminator
    test = end.operands[0] if end.opcode == "br" and len(end.successors) == 2 else None
    if isinstance(test, Instruction) and test.opcode == "icmp" and test.flags[-1] in ("eq", "ne"):
        for side in test.operands:
            if isinstance(side, Call) and side.callee_name.startswith("llvm.eh.typeid.for"):
                return side.args[0], end.successors[test.flags[-1] == "eq"]
    return None, None
