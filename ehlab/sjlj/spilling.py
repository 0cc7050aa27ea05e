"""Carry out a policy's choices, so that no value is left in a register for a landing pad.

The dispatch block joins every invoke to every pad, and reaches them by a longjmp. So whatever a
pad reads must be in memory, and a phi in a pad cannot be told which edge was taken.
"""

from __future__ import annotations

from dataclasses import dataclass

from ehlab.ir import (
    Argument,
    Builder,
    Call,
    Constant,
    Function,
    Instruction,
    Local,
    Phi,
    clone_instruction,
    poison,
    reverse_postorder,
)
from ehlab.ir.analysis.liveness import use_block
from ehlab.ir.utils.demotion import (
    add_slot,
    demote_phi,
    demote_value,
    derived_name,
    is_static_alloca,
    store_definition,
)
from ehlab.sjlj._choices import choose
from ehlab.sjlj._liveness import pads_of
from ehlab.sjlj._policies import Candidate, Choice, Policy
from ehlab.sjlj._reloading import Costs, first_needs, serve, step_past_invokes
from ehlab.trace import Trace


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
    _value: int  # its id


def lower_values(function: Function, policy: Policy, costs: Costs, trace: Trace) -> list[Spill]:
    """Spill what the policy asks for, and the phis of the pads whatever it asks."""
    choices = choose(function, policy)
    pad_phis = [phi for pad in pads_of(function) for phi in pad.phis]
    _recompute_all(function, [c for c, choice in choices if choice == "recompute"], trace)
    copies = _copy_arguments(function, trace)
    spills = []
    for candidate, choice in choices:
        value = copies.get(candidate.value, candidate.value)
        if choice in ("demote", "spill"):
            assert isinstance(value, Instruction)
            spills.append(_spill(value, candidate, choice, costs, trace))
        elif choice == "register" and candidate.pad:
            reason = f"The policy leaves {value.ref} in a register, though {candidate.pad.ref} "
            trace.note(reason + "needs it: the code is wrong.", value, "unsound", value=value.name)
    return spills + [spill for phi in pad_phis if (spill := _demote_pad_phi(phi, trace))]


def _copy_arguments(function: Function, trace: Trace) -> dict[Local, Instruction]:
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
        reason = f"{value.ref} is cheaper to work out again from {base} than to keep."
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
    value: Instruction, candidate: Candidate, choice: Choice, costs: Costs, trace: Trace
) -> Spill:
    reason, pad = _why(candidate), candidate.pad or candidate.llvm_pad
    where = (value.block.name, pad.name if pad else "", candidate.pad is not None)
    with trace.step(reason, value, "spill", value=candidate.name, pad=where[1]):
        _drop_lifetime_markers(value)
        slot = demote_value(value, volatile=True) if choice == "demote" else _keep(value, costs)
    kind = "argument" if isinstance(candidate.value, Argument) else "value"
    return Spill(
        candidate.name, value.type, kind, *where, *_accesses(slot), reason, candidate.value.id
    )


def _why(candidate: Candidate) -> str:
    ref = candidate.value.ref
    if candidate.pad:
        return f"{ref} is needed after landing pad {candidate.pad.ref}, where no register survives."
    if candidate.llvm_pad:
        pad = candidate.llvm_pad.ref
        return f"{ref} is live at no pad, but LLVM's walk goes on past its definition to {pad}."
    return f"{ref} is live at no pad, but the policy asks for a slot."


def _drop_lifetime_markers(value: Instruction) -> None:
    """They must name the alloca itself, and not a reload of its address."""
    for user in value.users:
        if isinstance(user, Call) and user.callee_name.startswith("llvm.lifetime."):
            user.erase()


def _keep(value: Instruction, costs: Costs) -> Instruction:
    slot, uses = add_slot(value), value.uses
    stores = store_definition(value, slot)
    step_past_invokes(uses)
    name = derived_name(value, ".reload")
    held = {store.block: value for store in stores}
    serve(uses, held, lambda builder: builder.load(value.type, slot, name), costs, name)
    return slot


def _demote_pad_phi(phi: Phi, trace: Trace) -> Spill | None:
    pad = phi.block
    reason = f"{phi.ref} is a phi in landing pad {pad.ref}, which cannot tell its edges apart."
    shown = reason if phi.use_count else f"Nothing uses {phi.ref}, so it needs no slot."
    with trace.step(shown, phi, "pad-phi", value=phi.name, pad=pad.name):
        slot = demote_phi(phi)
    if slot is None:
        return None
    where = (pad.name, pad.name, True)
    return Spill(phi.name, phi.type, "pad phi", *where, *_accesses(slot), reason, phi.id)


def _accesses(slot: Instruction) -> tuple[int, int]:
    stores = sum(user.opcode == "store" for user in slot.users)
    return stores, slot.use_count - stores
