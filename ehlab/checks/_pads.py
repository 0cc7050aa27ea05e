"""The verifier's rules on one exception-handling instruction at a time: place, operands, uses."""

from __future__ import annotations

from collections.abc import Iterator

from ehlab.checks._finding import Fault
from ehlab.checks._wording import named, placed
from ehlab.ir import (
    NO_PAD,
    Call,
    CatchSwitch,
    FuncletPad,
    FuncletReturn,
    Function,
    Instruction,
    LandingPad,
)

_LEAVES = {"catchret": "catchpad", "cleanupret": "cleanuppad"}
_MAY_USE_A_PAD = ("call", "invoke", "catchswitch", "cleanuppad", "catchret", "cleanupret")


def check_pads(function: Function) -> Iterator[Fault]:
    instructions = list(function.instructions())
    yield from _personality(function, instructions)
    yield from _exception_types(instructions)
    for inst in instructions:
        if inst.is_pad:
            yield from _position(inst)
        if isinstance(inst, LandingPad):
            yield from _clauses(inst)
        elif isinstance(inst, FuncletPad):
            yield from _parent(inst)
            yield from _uses(inst)
        elif isinstance(inst, CatchSwitch):
            yield from _parent(inst)
            yield from _handlers(inst)
        elif isinstance(inst, FuncletReturn):
            yield from _returned_from(inst)
        elif isinstance(inst, Call) and inst.syntax.bundles:
            yield from _bundle(inst)


def _personality(function: Function, instructions: list[Instruction]) -> Iterator[Fault]:
    needy = [inst for inst in instructions if inst.is_pad or inst.opcode == "resume"]
    if needy and not function.signature.personality:
        message = (
            f"{function.ref} needs a personality, since it has {placed(needy[0])}. Declaring the "
            "routine is not enough: add `personality ptr @routine` to the `define` line."
        )
        yield Fault("no-personality", message, needy)


def _exception_types(instructions: list[Instruction]) -> Iterator[Fault]:
    typed = [
        (inst, inst.operands[0].type if inst.opcode == "resume" else inst.type)
        for inst in instructions
        if inst.opcode in ("landingpad", "resume")
    ]
    for inst, type_ in typed[1:]:
        first, wanted = typed[0]
        if type_ != wanted:
            message = (
                f"{placed(inst)} has type {type_}, but {placed(first)} has type {wanted}. "
                "All the landingpads and resumes of a function must have one type."
            )
            yield Fault("exception-type", message, [inst, first])


def _position(pad: Instruction) -> Iterator[Fault]:
    first = pad.block.first_non_phi
    if first and first is not pad:
        message = f"{placed(pad)} comes after `{named(first)}`. Only phis may stand above a pad."
        yield Fault("pad-position", message, [pad, first])
    if pad.block is pad.function.entry:
        message = f"`{named(pad)}` is in the entry block, which no exception can unwind to."
        yield Fault("pad-position", message, [pad])


def _clauses(pad: LandingPad) -> Iterator[Fault]:
    if not pad.operands and not pad.is_cleanup:
        message = f"{placed(pad)} would never be entered. It needs a clause, or `cleanup`."
        yield Fault("landingpad-clause", message, [pad])
    for kind, clause in pad.clauses:
        if kind == "catch" and not clause.type.startswith("ptr"):
            message = f"{placed(pad)} catches an operand of type {clause.type}, not a pointer."
            yield Fault("landingpad-clause", message, [pad])
        elif kind == "filter" and not _is_list_of_constants(clause.type, clause.ref):
            message = f"The filter `{clause.ref}` of {placed(pad)} is not a list of type pointers."
            yield Fault("landingpad-clause", message, [pad])


def _is_list_of_constants(type_: str, text: str) -> bool:
    """LLVM keeps an array of plain numbers as packed data, which does not count."""
    if text == "zeroinitializer":
        return True
    element = type_[1:-1].partition(" x ")[2]
    is_numeric = element in ("i8", "i16", "i32", "i64", "half", "bfloat", "float", "double")
    is_packed = is_numeric and not any(word in text for word in ("(", "undef", "poison"))
    return text.startswith("[") and text != "[]" and not is_packed


def _parent(pad: FuncletPad | CatchSwitch) -> Iterator[Fault]:
    parent = pad.parent_pad
    if pad.opcode == "catchpad":
        fits, wanted = isinstance(parent, CatchSwitch), "a catchswitch"
    else:
        fits = parent is NO_PAD or isinstance(parent, FuncletPad)
        wanted = "a catchpad, a cleanuppad or `none`"
    if not fits:
        message = f"{placed(pad)} is within `{named(parent)}`, but its parent must be {wanted}."
        yield Fault("pad-parent", message, [pad, parent])


def _uses(pad: FuncletPad) -> Iterator[Fault]:
    for user, slot in pad.uses:
        is_parent = user.opcode == "catchpad" and slot == len(user.operands) - 1
        if user.opcode not in _MAY_USE_A_PAD and not is_parent:  # `pad-parent` has that one
            message = (
                f"{placed(user)} uses the token of `{named(pad)}`, which only calls, nested "
                "pads and the funclet's own returns may use."
            )
            yield Fault("pad-use", message, [user, pad])


def _handlers(switch: CatchSwitch) -> Iterator[Fault]:
    if not switch.handlers:
        yield Fault("catchswitch-handler", f"{placed(switch)} has no handler.", [switch])
    for handler in dict.fromkeys(switch.handlers):
        if not handler.pad or handler.pad.opcode != "catchpad":
            message = f"{placed(switch)} lists {handler.ref}, which does not open with a catchpad."
            yield Fault("catchswitch-handler", message, [switch], [(switch.block, handler)])


def _returned_from(inst: FuncletReturn) -> Iterator[Fault]:
    pad, wanted = inst.pad, _LEAVES[inst.opcode]
    if not isinstance(pad, Instruction) or pad.opcode != wanted:
        message = f"{placed(inst)} names `{named(pad)}`, but a {inst.opcode} leaves a {wanted}."
        yield Fault("return-pad", message, [inst, pad])


def _bundle(call: Call) -> Iterator[Fault]:
    bundles = [values for tag, values in call.bundles if tag == "funclet"]
    if len(bundles) > 1:
        problem = f"has {len(bundles)} funclet bundles"
    elif bundles and len(bundles[0]) != 1:
        problem = f"has {len(bundles[0])} operands in its funclet bundle"
    elif bundles and not isinstance(bundles[0][0], FuncletPad):
        problem = f"has `{named(bundles[0][0])}` in its funclet bundle"
    else:
        return
    message = f"{placed(call)} {problem}. A call names one catchpad or cleanuppad, or none."
    yield Fault("funclet-bundle", message, [call])
