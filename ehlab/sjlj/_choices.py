"""Put a function's values to a policy, before anything is changed."""

from __future__ import annotations

from dataclasses import replace

from ehlab.ir import Argument, Constant, Function, Instruction, Local, reverse_postorder
from ehlab.ir.analysis.liveness import home_block
from ehlab.ir.utils.demotion import is_static_alloca
from ehlab.sjlj._liveness import PadLiveness
from ehlab.sjlj._policies import Candidate, Choice, Policy

_CHEAP = frozenset({"getelementptr", "bitcast", "ptrtoint", "inttoptr"})
_LONGEST_RECIPE = 4  # instructions; every use gets a copy of them all


def choose(function: Function, policy: Policy) -> list[tuple[Candidate, Choice]]:
    """The policy's answer for each value that outlasts its block, in the function's order."""
    liveness, recipes = PadLiveness(function), _recomputable(function)
    values = [*function.arguments, *function.instructions()]

    def describe(value: Local) -> Candidate:
        pads = liveness.pad(value), liveness.llvm_pad(value)
        return Candidate(value, *pads, liveness.crosses_invoke(value), value in recipes)

    candidates = {v: describe(v) for v in values if _outlasts_block(v) and _takes_register(v)}
    answers: dict[Local, Choice] = {}
    # A base takes over the needs of what is recomputed from it, before it is asked about itself.
    for value in dict.fromkeys([*reversed(recipes), *values]):
        if value in candidates:
            answers[value] = policy._ask(candidates[value])
            if answers[value] == "recompute" and isinstance(value, Instruction):
                base = value.operands[0]
                if isinstance(base, Local) and _takes_register(base):
                    own = candidates.get(base) or describe(base)
                    candidates[base] = _with_needs_of(candidates[value], own)
    return [(candidates[value], answers[value]) for value in values if value in answers]


def _with_needs_of(derived: Candidate, base: Candidate) -> Candidate:
    return replace(
        base,
        pad=base.pad or derived.pad,
        llvm_pad=base.llvm_pad or derived.llvm_pad,
        crosses_invoke=base.crosses_invoke or derived.crosses_invoke,
    )


def _outlasts_block(value: Local) -> bool:
    own = home_block(value)
    return any(user.block is not own or user.opcode == "phi" for user in value.users)


def _takes_register(value: Local) -> bool:
    """A static alloca is a place in the frame, and instruction selection keeps a swifterror."""
    if isinstance(value, Argument):
        return not value.has_attribute("swifterror")
    return not is_static_alloca(value)


def _recomputable(function: Function) -> dict[Local, int]:
    """Casts and constant offsets, each after its base, with the length of its recipe."""
    lengths: dict[Local, int] = {}
    for block in reverse_postorder(function):
        for inst in block.instructions:
            if inst.opcode in _CHEAP and all(isinstance(v, Constant) for v in inst.operands[1:]):
                base = inst.operands[0]
                length = 1 + (lengths.get(base, 0) if isinstance(base, Local) else 0)
                if length <= _LONGEST_RECIPE:
                    lengths[inst] = length
    return lengths
