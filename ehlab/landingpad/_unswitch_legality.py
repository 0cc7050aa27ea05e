"""Find a loop's invariant condition, and what forbids copying the loop."""

from __future__ import annotations

from ehlab.ir import Call, Constant, Instruction, LandingPad, Loop, Value
from ehlab.ir._analysis.liveness import use_block
from ehlab.ir._analysis.orders import depth_first
from ehlab.ir._rewriting.lcssa import takes_phi
from ehlab.ir._syntax import BINARY, CASTS, COMPARISONS
from ehlab.landingpad._splitting import split_obstacle

# These touch no memory and cannot trap, so they may run before the loop even if it would not.
_SPECULATABLE = (BINARY | CASTS | COMPARISONS | {"select", "freeze", "getelementptr"}) - {
    "udiv",
    "sdiv",
    "urem",
    "srem",
}


class Invariance:
    """Which values are the same on every turn of one loop."""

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


def chooses(terminator: Instruction) -> bool:
    """Whether it is a branch or a switch with a real choice to make."""
    if terminator.opcode not in ("br", "switch") or len(set(terminator.successors)) < 2:
        return False
    return not isinstance(terminator.operands[0], Constant)


def invariant_branch(loop: Loop) -> Instruction | None:
    invariance = Invariance(loop)
    branches = filter(chooses, (block.terminator for block in loop.blocks))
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
