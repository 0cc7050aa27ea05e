"""Give stack slots to the values that a landing pad needs, as a policy chooses.

The dispatch block joins every invoke to every pad, and is reached by a longjmp. So whatever a pad
reads must be in memory, and a phi in a pad cannot be told which edge was taken. The policy is asked
about every value before anything is changed.

Mirrors `lowerIncomingArguments`, `lowerAcrossUnwindEdges` and `MarkBlocksLiveIn` in
llvm/lib/CodeGen/SjLjEHPrepare.cpp. The answer "demote" is `DemoteRegToStack`, and the phis of pads
get `DemotePHIToStack`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from ehlab.ir import (
    Argument,
    Block,
    Builder,
    Constant,
    Function,
    Instruction,
    Invoke,
    Local,
    Phi,
    clone_instruction,
    poison,
    reverse_postorder,
    split_edge,
)
from ehlab.ir.analysis.effects import is_lifetime_marker
from ehlab.ir.analysis.liveness import home_block, live_in_blocks, use_block
from ehlab.ir.analysis.orders import reach
from ehlab.ir.utils.demotion import (
    add_slot,
    demote_phi,
    demote_value,
    derived_name,
    is_static_alloca,
    store_definition,
)
from ehlab.sjlj._placement import (
    FORBIDDEN,
    Costs,
    cheapest_cut,
    first_needs,
    follows_invoke,
    serve,
    step_past_invokes,
)
from ehlab.sjlj.dispatch import calls_function_that_returns_twice, landing_pads
from ehlab.sjlj.policies import Candidate, Choice, Policy
from ehlab.trace import Trace

GIVEN, BACKEND = "given", "backend"  # the stages of IR at which slots can be listed
_CHEAP = frozenset({"getelementptr", "bitcast", "ptrtoint", "inttoptr"})
_LONGEST_RECIPE = 4  # instructions; every use gets a copy of them all


@dataclass(frozen=True)
class Spill:
    """One stack slot, and why it is there."""

    value: str
    type: str
    kind: str
    block: str
    pad: str
    needed: bool
    stores: int
    reloads: int
    reason: str
    stage: str = GIVEN


def lower_across_unwind_edges(
    function: Function, policy: Policy, costs: Costs, trace: Trace
) -> list[Spill]:
    """Spill what the policy asks for, and the phis of the pads whatever it asks."""
    choices = _choose(function, policy)
    pad_phis = [phi for pad in landing_pads(function) for phi in pad.phis]
    _recompute_all(function, [c for c, choice in choices if choice == "recompute"], trace)
    copies = _lower_incoming_arguments(function, trace)
    sinks = "sink-spills" in policy.techniques and not calls_function_that_returns_twice(function)
    keep = partial(_keep_with_late_store if sinks else _keep, costs=costs)
    spills = []
    for candidate, choice in choices:
        value = copies.get(candidate.value, candidate.value)
        if choice in ("demote", "spill"):
            assert isinstance(value, Instruction)
            spills.append(_spill(value, candidate, choice, keep, trace))
        elif choice == "register" and candidate.pad:
            reason = (
                f"The policy leaves {value.ref} in a register, although it is needed after landing "
                f"pad {candidate.pad.ref}, where no register survives. The code is wrong."
            )
            trace.note(reason, value, "unsound", value=value.name)
    return spills + [spill for phi in pad_phis if (spill := _demote_pad_phi(phi, trace))]


def _choose(function: Function, policy: Policy) -> list[tuple[Candidate, Choice]]:
    """The policy's answer for each value that outlasts its block, in the function's order."""
    liveness, recipes = _PadLiveness(function), _recomputable(function)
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
    if calls_function_that_returns_twice(function):
        return lengths  # by the second return, a base may have been defined again
    for block in reverse_postorder(function):
        for inst in block.instructions:
            if inst.opcode in _CHEAP and all(isinstance(v, Constant) for v in inst.operands[1:]):
                base = inst.operands[0]
                length = 1 + (lengths.get(base, 0) if isinstance(base, Local) else 0)
                if length <= _LONGEST_RECIPE:
                    lengths[inst] = length
    return lengths


class _PadLiveness:
    """Which values an exception would find in a register: in truth, and as LLVM reckons.

    Each question is a walk back from a value's uses that ends at the first answer, so it costs
    about the distance to the nearest invoke or to the definition.
    """

    def __init__(self, function: Function) -> None:
        pads = landing_pads(function)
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
        """`MarkBlocksLiveIn` does not stop at the definition, so any pad above a use counts."""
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


def _lower_incoming_arguments(function: Function, trace: Trace) -> dict[Local, Instruction]:
    arguments = [a for a in function.arguments if not a.has_attribute("swifterror")]
    first = next(inst for inst in function.entry.instructions if not is_static_alloca(inst))
    builder = Builder.above(first)
    builder.location = None
    copies: dict[Local, Instruction] = {}
    for argument in arguments:
        reason = f"Argument {argument.ref} is copied, so that it can be spilled like any value."
        with trace.step(reason, first, "copy-argument", value=argument.name):
            nothing = poison(argument.type)
            name = derived_name(argument, ".tmp")
            copy = builder.select(Constant("i1", 1), nothing, nothing, name)
            argument.replace_all_uses_with(copy)
            copy.set_operand(1, argument)
        copies[argument] = copy
    return copies


def _recompute_all(function: Function, candidates: list[Candidate], trace: Trace) -> None:
    chosen = {candidate.value for candidate in candidates}
    order = reverse_postorder(function) if chosen else []
    values = [inst for block in order for inst in block.instructions if inst in chosen]
    for value in reversed(values):  # so that the copies are among the uses of their base
        base = value.operands[0].ref
        reason = f"{value.ref} is computed again from {base} at its uses, so it needs no slot."
        with trace.step(reason, value, "recompute", value=value.name):
            _recompute(value)


def _recompute(value: Instruction) -> None:
    step_past_invokes(value.uses)
    uses = [use for use in value.uses if use_block(*use) is not value.block]
    copies = {
        block: clone_instruction(value, block, first, suffix=".again")
        for block, first in first_needs(uses).items()
    }
    for user, slot in uses:
        user.set_operand(slot, copies[use_block(user, slot)])
    if not value.use_count:
        value.erase()


def _spill(
    value: Instruction,
    candidate: Candidate,
    choice: Choice,
    keep: Callable[[Instruction], Instruction],
    trace: Trace,
) -> Spill:
    reason, pad = _why(candidate), candidate.pad or candidate.llvm_pad
    where = (value.block.name, pad.name if pad else "", candidate.pad is not None)
    with trace.step(reason, value, "spill", value=candidate.name, pad=where[1]):
        drop_lifetime_markers(value)
        slot = demote_value(value, volatile=True) if choice == "demote" else keep(value)
    kind = "argument" if isinstance(candidate.value, Argument) else "value"
    return Spill(candidate.name, value.type, kind, *where, *_accesses(slot), reason)


def _why(candidate: Candidate) -> str:
    ref = candidate.value.ref
    if candidate.pad:
        return f"{ref} is needed after landing pad {candidate.pad.ref}, where no register survives."
    if candidate.llvm_pad:
        pad = candidate.llvm_pad.ref
        return (
            f"No landing pad needs {ref}. LLVM spills it because its liveness walk does not stop "
            f"at the definition, and so reaches landing pad {pad}."
        )
    return f"No landing pad needs {ref}, but the policy asks for a stack slot."


def drop_lifetime_markers(value: Local) -> None:
    """They must name the alloca itself, and not a reload of its address."""
    for user in value.users:
        if is_lifetime_marker(user):
            user.erase()


def _keep(value: Instruction, costs: Costs) -> Instruction:
    slot, uses = add_slot(value), value.uses
    stores = store_definition(value, slot)
    step_past_invokes(uses)
    name = derived_name(value, ".reload")
    held = {store.block: value for store in stores}
    serve(uses, held, lambda builder: builder.load(value.type, slot, name), costs, name)
    return slot


def _keep_with_late_store(value: Instruction, costs: Costs) -> Instruction:
    """Store the value only on the way to a reload, before any invoke has emptied its register."""
    if value.is_terminator:
        return _keep(value, costs)
    slot, name = add_slot(value), derived_name(value, ".reload")
    step_past_invokes(value.uses)
    for block in live_in_blocks(value):
        if not block.pad and len(block.predecessors) > 1:  # its other edges then need no reload
            for source in block.predecessors:
                if isinstance(source.terminator, Invoke):
                    split_edge(source, block, "invoke.after")
    live = dict.fromkeys(live_in_blocks(value))
    emptied = set(
        reach(filter(follows_invoke, live), lambda b: (s for s in b.successors if s in live))
    )
    held = {value.block: value}
    loads = serve(value.uses, held, lambda at: at.load(value.type, slot, name), costs, name)
    for block in cheapest_cut(
        [load.block for load in loads],
        lambda block: None if block is value.block else block.predecessors,
        lambda block: FORBIDDEN if block in emptied else costs(block),
    ):
        builder = Builder.below(value) if block is value.block else Builder.at_start(block)
        builder.store(value, slot)
    return slot


def _demote_pad_phi(phi: Phi, trace: Trace) -> Spill | None:
    pad = phi.block
    reason = (
        f"{phi.ref} is a phi in landing pad {pad.ref}. The pad will be entered only from the "
        "dispatch block, so each invoke stores its value in a slot."
    )
    shown = reason if phi.use_count else f"Nothing uses {phi.ref}, so it needs no slot."
    with trace.step(shown, phi, "pad-phi", value=phi.name, pad=pad.name):
        slot = demote_phi(phi)
    if slot is None:
        return None
    where = (pad.name, pad.name, True)
    return Spill(phi.name, phi.type, "pad phi", *where, *_accesses(slot), reason)


def _accesses(slot: Instruction) -> tuple[int, int]:
    stores = sum(user.opcode == "store" for user in slot.users)
    return stores, slot.use_count - stores
