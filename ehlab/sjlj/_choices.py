"""Put a function's values to a policy, before anything is changed."""

from __future__ import annotations

from ehlab.ir import Argument, Block, Constant, Function, Instruction, Local, reverse_postorder
from ehlab.ir._demotion import is_static_alloca
from ehlab.ir._liveness import use_block
from ehlab.sjlj._liveness import LiveOnEntry, Suspicion, follows_invoke, pads_of
from ehlab.sjlj._policies import Candidate, Choice, Policy

_CHEAP = frozenset({"getelementptr", "bitcast", "ptrtoint", "inttoptr"})
_LONGEST_RECIPE = 4  # instructions; every use gets a copy of them all


def choose(function: Function, policy: Policy) -> list[tuple[Candidate, Choice]]:
    """The policy's answer for each value that outlasts its block, in the function's order."""
    liveness, suspicion = LiveOnEntry(function), Suspicion(function)
    pads = liveness.first_among(pads_of(function))
    crossing = _crossing_invokes(function, liveness)
    recipes = _recomputable(function)
    values = [*function.arguments, *function.instructions()]
    asked = {value: None for value in values if _outlasts_block(value)}
    answers: dict[Local, tuple[Candidate, Choice]] = {}
    # A base hears of what is recomputed from it before it is asked about itself.
    for value in dict.fromkeys([*reversed(recipes), *values]):
        if value not in asked or _needs_no_register(value):
            continue
        llvm_pad = suspicion.pad_for(value, home_of(value))
        candidate = Candidate(value, pads.get(value), llvm_pad, value in crossing, value in recipes)
        answers[value] = candidate, policy._ask(candidate)
        if answers[value][1] == "recompute" and isinstance(base := _base(value), Local):
            asked[base] = None
            if candidate.pad:
                pads.setdefault(base, candidate.pad)
            if candidate.crosses_invoke:
                crossing.add(base)
    return [answers[value] for value in values if value in answers]


def home_of(value: Local) -> Block:
    return value.block if isinstance(value, Instruction) else value.function.entry


def _outlasts_block(value: Local) -> bool:
    home = home_of(value)
    return any(u.opcode == "phi" or use_block(u, slot) is not home for u, slot in value.uses)


def _needs_no_register(value: Local) -> bool:
    """A static alloca is a place in the frame, and instruction selection keeps a swifterror."""
    if isinstance(value, Argument):
        return value.has_attribute("swifterror")
    return is_static_alloca(value)


def _crossing_invokes(function: Function, liveness: LiveOnEntry) -> set[Local]:
    crossing = set(liveness.first_among(filter(follows_invoke, function.blocks)))
    for invoke in function.invokes():
        for phi in invoke.normal_dest.phis:  # the copy for a phi comes after the call
            if isinstance(value := phi.value_from(invoke.block), Local):
                crossing.add(value)
    return crossing


def _base(value: Local) -> object:
    assert isinstance(value, Instruction)
    return value.operands[0]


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
