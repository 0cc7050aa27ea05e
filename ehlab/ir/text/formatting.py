"""Print one instruction as LLVM does."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import TYPE_CHECKING

from ehlab.ir.syntax import BINARY, CASTS, COMPARISONS
from ehlab.ir.text.lexical import escape
from ehlab.ir.values import Value

if TYPE_CHECKING:
    from ehlab.ir._instruction import Instruction

Ref = Callable[[Value], str]
Groups = Callable[[tuple[str, ...]], str]

own_ref: Ref = attrgetter("ref")
WRAPPED = "metadata"  # in place of an argument's attributes: the value is passed as metadata
_CONTINUED = "\n          "


def format_instruction(inst: Instruction, ref: Ref = own_ref, groups: Groups | None = None) -> str:
    """`ref` spells each value, and `groups` each set of function attributes."""
    if inst.opcode in ("call", "invoke", "callbr"):
        text = _call(inst, ref, groups or inst.function.module.spell_attributes)
    elif form := _CONTROL_FORMS.get(inst.opcode):
        text = form(inst, ref)
    else:
        words = [inst.opcode, *inst.syntax.flags, _FORMS.get(inst.opcode, _listed)(inst, ref)]
        text = " ".join(words).rstrip() + inst.syntax.suffix
    for kind, node in inst.metadata:
        text += f", !{kind} {node}"
    return f"{ref(inst)} = {text}" if inst.ref else text


def _typed(values: Iterable[Value], ref: Ref) -> str:
    return ", ".join([f"{value.type} {ref(value)}" for value in values])


def _listed(inst: Instruction, ref: Ref) -> str:
    return _typed(inst.operands, ref)


def _binary(inst: Instruction, ref: Ref) -> str:
    left, right = inst.operands
    return f"{left.type} {ref(left)}, {ref(right)}"


def _after_element_type(inst: Instruction, ref: Ref) -> str:
    return ", ".join([inst.element_type, *[f"{v.type} {ref(v)}" for v in inst.operands]])


def _phi(inst: Instruction, ref: Ref) -> str:
    pairs = zip(inst.operands[::2], inst.operands[1::2], strict=True)
    return f"{inst.type} " + ", ".join([f"[ {ref(v)}, {ref(block)} ]" for v, block in pairs])


def _switch(inst: Instruction, ref: Ref) -> str:
    operands = inst.operands
    cases = [f"\n    {_typed(operands[i : i + 2], ref)}" for i in range(2, len(operands), 2)]
    return f"switch {_typed(operands[:2], ref)} [{''.join(cases)}\n  ]"


def _indirectbr(inst: Instruction, ref: Ref) -> str:
    return f"indirectbr {_typed(inst.operands[:1], ref)}, [{_typed(inst.operands[1:], ref)}]"


def _landingpad(inst: Instruction, ref: Ref) -> str:
    clauses = [
        f"{'filter' if clause.type.startswith('[') else 'catch'} {clause.type} {ref(clause)}"
        for clause in inst.operands
    ]
    return _CONTINUED.join([f"landingpad {inst.type}", *inst.flags, *clauses])


def _funclet_pad(inst: Instruction, ref: Ref) -> str:
    *args, parent = inst.operands
    return f"{inst.opcode} within {ref(parent)} [{_typed(args, ref)}]"


def _unwind(inst: Instruction, ref: Ref) -> str:
    return f"unwind label {ref(inst.unwind_dest)}" if inst.unwind_dest else "unwind to caller"


def _catchswitch(inst: Instruction, ref: Ref) -> str:
    handlers = _typed(inst.operands[1 + bool(inst.flags) :], ref)
    return f"catchswitch within {ref(inst.operands[0])} [{handlers}] {_unwind(inst, ref)}"


def _catchret(inst: Instruction, ref: Ref) -> str:
    return f"catchret from {ref(inst.operands[0])} to label {ref(inst.operands[1])}"


def _cleanupret(inst: Instruction, ref: Ref) -> str:
    return f"cleanupret from {ref(inst.operands[0])} {_unwind(inst, ref)}"


def _argument(value: Value, attributes: str, ref: Ref) -> str:
    if attributes == WRAPPED:
        return f"metadata {value.type} {ref(value)}"
    return f"{value.type} {attributes} {ref(value)}" if attributes else f"{value.type} {ref(value)}"


def _call(inst: Instruction, ref: Ref, groups: Groups) -> str:
    syntax, operands = inst.syntax, inst.operands
    words = [syntax.tail, inst.opcode, *syntax.flags, inst.type, syntax.parameters]
    args = [_argument(v, a, ref) for v, a in zip(operands, syntax.arg_attributes, strict=False)]
    position = len(args)
    if syntax.tail == "musttail" and inst.function.signature.is_variadic:
        args.append("...")
    text = f"{' '.join(filter(None, words))} {ref(operands[-1])}({', '.join(args)})"
    if syntax.attributes:
        text += f" {groups(syntax.attributes)}"
    if syntax.bundles:
        bundles = []
        for tag, count in syntax.bundles:
            values = _typed(operands[position : position + count], ref)
            bundles.append(f'"{escape(tag.encode())}"({values})')
            position += count
        text += f" [ {', '.join(bundles)} ]"
    if inst.opcode == "call":
        return text
    first, *others = operands[position:-1]
    rest = f"unwind {_typed(others, ref)}" if inst.unwind_dest else f"[{_typed(others, ref)}]"
    return f"{text}{_CONTINUED}to label {ref(first)} {rest}"


_Form = Callable[["Instruction", Ref], str]

# What follows the opcode and its flags.
_FORMS: dict[str, _Form] = {
    **dict.fromkeys(BINARY | COMPARISONS, _binary),
    **dict.fromkeys(CASTS, lambda inst, ref: f"{_listed(inst, ref)} to {inst.type}"),
    "load": lambda inst, ref: f"{inst.type}, {_listed(inst, ref)}",
    "va_arg": lambda inst, ref: f"{_listed(inst, ref)}, {inst.type}",
    "ret": lambda inst, ref: _listed(inst, ref) or "void",
    "alloca": _after_element_type,
    "getelementptr": _after_element_type,
    "phi": _phi,
}
# The whole instruction.
_CONTROL_FORMS: dict[str, _Form] = {
    "switch": _switch,
    "indirectbr": _indirectbr,
    "landingpad": _landingpad,
    "catchpad": _funclet_pad,
    "cleanuppad": _funclet_pad,
    "catchswitch": _catchswitch,
    "catchret": _catchret,
    "cleanupret": _cleanupret,
}
