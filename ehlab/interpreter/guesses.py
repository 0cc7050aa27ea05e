"""What the IR says and suggests about an input, from how its argument, load or call is used."""

from __future__ import annotations

from typing import NamedTuple

from ehlab.ir import Argument, Call, Constant, Instruction, Local, Phi, Value
from ehlab.ir.analysis.integer_folding import Span, bounds
from ehlab.ir.types import integer_bits

_NEVER_NULL = ("nonnull", "dereferenceable(", "sret(", "byval(", "inalloca(", "byref(")
_PASSING = ("phi", "select", "freeze", "ptrtoint", "sub")
_WIDEST_SEARCH = 24


class Guess(NamedTuple):
    spans: tuple[Span, ...] = ()  # that an integer is promised to be in
    never_null: bool = False
    is_tested: bool = True  # against null
    stride: int = 0  # where it seems to be one end of an array: the size of an element


def guess(by: Local | None) -> Guess:
    if by is None:
        return Guess()
    if integer_bits(by.type):
        return Guess(tuple(bounds(by)))
    users = _users(by)
    compared = [user for user in users if user.opcode == "icmp"]
    is_tested = any(user.operands[1].ref == "null" for user in compared)
    is_end = any(not isinstance(user.operands[1], Constant) for user in compared)
    is_end |= any(user.opcode == "sub" for user in users)
    return Guess((), _never_null(by), is_tested, _stride(users) if is_end else 0)


def _never_null(by: Local) -> bool:
    if isinstance(by, Argument):
        return any(word.startswith(_NEVER_NULL) for word in by.attributes)
    if isinstance(by, Call):
        declared = by.called_function.signature.keywords if by.called_function else ()
        return any(word.startswith(_NEVER_NULL) for word in by.flags + declared)
    return isinstance(by, Instruction) and by.get_metadata("nonnull") is not None


def _users(value: Local) -> list[Instruction]:
    """Its users, and those of its copies in phis, stack slots and callees."""
    copies, found = [value], []
    more: list[Local]
    for copy in copies:
        for user in copy.users[:_WIDEST_SEARCH]:
            found.append(user)
            slot = user.operands[1] if user.opcode == "store" and user.operands[0] is copy else None
            if isinstance(slot, Instruction) and slot.opcode == "alloca":
                more = [load for load in slot.users if load.opcode == "load"]
            elif isinstance(user, Call) and (callee := user.called_function) and callee.blocks:
                more = [
                    p for p, arg in zip(callee.arguments, user.args, strict=False) if arg is copy
                ]
            else:
                more = [user] if user.opcode in _PASSING else []
            copies += [each for each in more if each not in copies][: _WIDEST_SEARCH - len(copies)]
    return found


def _stride(users: list[Instruction]) -> int:
    """From the step of a loop over the array, or from the division that gives its length."""
    for user in users:
        last = user.operands[-1] if user.operands else None
        number = last.integer if isinstance(last, Constant) else None
        if "exact" in user.flags and number:
            return 1 << number if "sh" in user.opcode else number
        steps: list[Value] = [user] if user.opcode == "getelementptr" else []
        steps += user.operands if user.opcode == "icmp" else []
        for step in steps:
            if isinstance(step, Instruction) and (size := _step_size(step)):
                return size
    return 8


def _step_size(step: Instruction) -> int:
    if step.opcode != "getelementptr" or len(step.operands) != 2:
        return 0
    base, index = step.operands
    if not isinstance(base, Phi) or step not in base.operands or not isinstance(index, Constant):
        return 0
    return abs(index.integer or 0) * step.function.module.layout.size(step.element_type)
