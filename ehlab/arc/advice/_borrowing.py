"""Prove that a variable need not own its object, because something else does for as long.

The proof covers all the time for which the variable holds the object, and not only its uses. So the
retain and the release that the edit removes change nothing: the object dies when it did before,
and no pointer into it, weak reference or `dealloc` can tell the difference.
"""

from __future__ import annotations

from typing import NamedTuple

from ehlab.arc.advice._effects import Body, Effects
from ehlab.arc.advice._program import Program
from ehlab.arc.places import Frame, Place, accesses, between, entry_of
from ehlab.ir import Argument, Call, Constant, GlobalVariable, Instruction, Value
from ehlab.ir.analysis.effects import is_lifetime_marker


class Tenure(NamedTuple):
    """A variable's hold on one object."""

    value: Value
    is_shared: bool  # it was retained or is tracked, so it came with another owner
    code: list[Instruction]  # all that can run until it lets go


class Proof(NamedTuple):
    holds: bool
    reason: str  # a sentence
    rests_on_owner: bool = False  # it needs another variable's retain to stay in the code


def tenures(frame: Frame, slot: Instruction) -> list[Tenure]:
    found = []
    for write, stored in frame.writes(slot):
        if entry_of(write) == "destroyWeak" or isinstance(stored, Constant):
            continue
        value = frame.plain(stored or write)
        if isinstance(value, Call) and entry_of(value) == "retain":
            found.append(Tenure(value.args[0], True, held_during(frame, slot, value, write)))
        else:
            is_shared = bool(entry_of(write)) or _is_immortal(value)
            found.append(Tenure(value, is_shared, held_during(frame, slot, write, write)))
    return found


def held_during(
    frame: Frame, slot: Instruction, start: Instruction, write: Instruction
) -> list[Instruction]:
    """From `start`, until the variable gives up what `write` put in it."""

    def is_end(inst: Instruction) -> bool:
        if is_lifetime_marker(inst) and isinstance(inst, Call):
            return "end" in inst.callee_name and frame.slot(inst.args[-1]) is slot
        if frame.released_slot(inst) is slot:
            load = frame.plain(inst.operands[0])
            return not (isinstance(load, Instruction) and _spans(load, write, inst))
        is_write = any(a.is_write and frame.slot(a.address) is slot for a in accesses(inst))
        return is_write and inst is not write

    code = between(start, is_end)
    return [inst for inst in code if inst is not write and frame.released_slot(inst) is not slot]


def _spans(first: Instruction, middle: Instruction, last: Instruction) -> bool:
    in_one_block = first.block is middle.block is last.block
    return in_one_block and first.comes_before(middle) and middle.comes_before(last)


def prove_borrowed(body: Body, slot: Instruction, name: str, program: Program) -> Proof:
    """For a local, or for a parameter whatever its callers pass."""
    frame, owners = body.frame, []
    if body.function.mentions("setjmp"):
        return Proof(False, "A longjmp may come back into the function at any time.")
    for value, is_shared, code in tenures(frame, slot):
        sources = frame.alternatives(value)
        if not is_shared or any(isinstance(each, Call) for each in sources):
            return Proof(False, f"`{name}` may hold the only reference to a result or a copy.")
        effects = body.effects(code)
        noise = program.noise(effects)
        if not noise and frame.ownership(slot) == "strong":
            continue
        for source in sources:
            if owner := _steady_owner(frame, source, effects):
                owners.append(f"`{owner.name}`" if owner.name else "a temporary")
            elif not _is_immortal(source):
                cause = noise or "another thread"
                return Proof(False, f"While `{name}` holds its object, {cause} may release it.")
    if owners:
        return Proof(True, f"For as long as `{name}` holds an object, so does {owners[0]}.", True)
    return Proof(True, f"Nothing can release an object while `{name}` holds it.")


def prove_held_by_callers(body: Body, argument: Argument, bodies: dict[str, Body]) -> str:
    """Why a caller may let go of the argument during the call; nothing where none can."""
    function = body.function
    for user, index in function.uses:
        caller = bodies[user.function.name]
        if not isinstance(user, Call) or user.called_function is not function:
            return f"The function's address is taken at {caller.where(user)}."
        if index != len(user.operands) - 1:
            return f"The function is passed on at {caller.where(user)}."
        sources = caller.frame.alternatives(user.args[argument.index])
        if user.function is function or not all(_is_held(caller, v, user) for v in sources):
            return f"The call at {caller.where(user)} passes an object that it does not own."
    return ""


def _is_held(caller: Body, value: Value, call: Call) -> bool:
    if _is_immortal(value):
        return True
    if not isinstance(value, Instruction):
        return False
    code = between(value, lambda inst: inst is call or inst is value)
    if isinstance(value, Call):
        releases = [user for user in value.users if entry_of(user) == "release"]
        return bool(releases) and not any(release in code for release in releases)
    return bool(_steady_owner(caller.frame, value, caller.effects(code)))


def _steady_owner(frame: Frame, source: Value, effects: Effects) -> Place | None:
    """The strong variable that it was read from, if that keeps it. No call can reach one."""
    slot = frame.loaded_slot(source)
    if not slot or frame.ownership(slot) != "strong":
        return None
    place = frame.place(slot)
    return None if any(write.place == place for write in effects.writes) else place


def _is_immortal(value: Value) -> bool:
    """Nil, or a literal that the compiler lays out."""
    return isinstance(value, Constant | GlobalVariable)
