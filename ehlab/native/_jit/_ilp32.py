"""Run code that was laid out for 32-bit pointers on a 64-bit host.

Every offset and size stays as the module has it, so a pointer in memory keeps only its low half.
The other half comes back from an anchor: the code, the stack and the heap of a run are all mapped
within two gigabytes of it.
"""

from __future__ import annotations

import re

from ehlab.abi.runtime import SJLJ_CONTEXT
from ehlab.interpreter.arithmetic import addressing
from ehlab.interpreter.shapes import Shapes
from ehlab.interpreter.stops import Unsupported
from ehlab.ir import (
    Builder,
    Call,
    Constant,
    Function,
    GlobalVariable,
    Instruction,
    Value,
    poison,
    replace_instruction,
)
from ehlab.ir.analysis.constants import elements, is_zero, operation
from ehlab.ir.types import is_vector
from ehlab.native._jit._image import Image

_FLAT = re.compile(r"(?:[\[<]\d+ x )*(?:i8|i16|i32|i64|float|double)[\]>]*")
_WIDEN = """\
  %anchor = ptrtoint ptr @ehlab.anchor to i64
  %low = trunc i64 %anchor to i32
  %distance = sub i32 %bits, %low
  %signed = sext i32 %distance to i64
  %near = add i64 %anchor, %signed
  %shifted = add i32 %bits, 4096
  %is.number = icmp ult i32 %shifted, 8192
  %number = zext i32 %bits to i64
  %address = select i1 %is.number, i64 %number, i64 %near
  %pointer = inttoptr i64 %address to ptr
  ret ptr %pointer"""
_RENAMED = {"_Znwj": "_Znwm", "_Znaj": "_Znam", "_ZdlPvj": "_ZdlPvm", "_ZdaPvj": "_ZdaPvm"}


def widener(image: Image) -> Function:
    image.variable("@ehlab.anchor", "i8 0")
    return image.define("ptr @ehlab.widen(i32 %bits)", _WIDEN)


def widen_casts(image: Image) -> None:
    """An `i32` that is made a pointer is the low half of one."""
    widen = widener(image)
    for function in image.functions:
        for inst in list(function.instructions()):
            if inst.opcode == "inttoptr" and inst.operands[0].type == "i32":
                replace_instruction(inst, Builder.above(inst).call(widen, inst.operands))


class ILP32Lowering:
    """Rewrites addresses into byte offsets, and pointers in memory into 32-bit integers."""

    def __init__(self, image: Image) -> None:
        self._image = image
        self._module = image.module
        self._shapes = Shapes(image.module)
        self._widen = widener(image)

    def run(self) -> None:
        for function in self._image.functions:
            exempt = _context_accesses(function)
            for inst in list(function.instructions()):
                if inst not in exempt:
                    self._instruction(inst)
        stores = [line for variable in self._image.variables for line in self._flatten(variable)]
        self._image.define("void @ehlab.fill.globals()", "\n".join([*stores, "  ret void"]))

    def _instruction(self, inst: Instruction) -> None:
        for slot, operand in enumerate(inst.operands):
            if isinstance(operand, Constant) and operand.ref.startswith("getelementptr"):
                inst.set_operand(slot, self._constant(operand))
        if inst.opcode == "alloca":
            size = self._shapes.layout.size(inst.element_type)
            inst.set_syntax(inst.syntax._replace(element_type=f"[{size} x i8]"))
        elif inst.opcode == "getelementptr" and inst.element_type != "i8":
            self._address(inst)
        elif inst.opcode in ("load", "store", "cmpxchg", "atomicrmw"):
            self._access(inst)

    def _address(self, inst: Instruction) -> None:
        builder, (address, *indices) = Builder.above(inst), inst.operands
        offset, scaled = self._offsets(inst.element_type, indices)
        for position, stride, _ in scaled:
            address = builder.gep(f"[{stride} x i8]", address, [indices[position]])
        replace_instruction(inst, builder.gep("i8", address, [Constant("i64", offset)]))

    def _offsets(
        self, element: str, indices: list[Value]
    ) -> tuple[int, list[tuple[int, int, int]]]:
        typed = [(v.type, v.integer if isinstance(v, Constant) else None) for v in indices]
        return addressing(self._shapes, element, typed)

    def _constant(self, value: Value) -> Value:
        parts = operation(value, self._module)
        if not parts or parts.opcode != "getelementptr":
            return value
        base = self._constant(parts.operands[0])
        offset, _ = self._offsets(parts.element_type, parts.operands[1:])
        return Constant("ptr", f"getelementptr (i8, ptr {base.ref}, i64 {offset})")

    def _access(self, inst: Instruction) -> None:
        type_ = inst.type if inst.opcode == "load" else inst.operands[inst.opcode != "store"].type
        if not any(scalar == "ptr" for _, scalar in self._shapes.scalars(type_)):
            return
        if inst.opcode not in ("load", "store") or is_vector(type_):
            raise Unsupported(f"has `{inst}`, which depends on the size of a pointer")
        builder = Builder.above(inst)
        if type_ != "ptr":
            self._split(inst, type_)
        elif inst.opcode == "store":
            inst.set_operand(0, builder.cast("ptrtoint", inst.operands[0], "i32"))
        else:
            bits = builder.emit("load", "i32", inst.operands, inst.syntax)
            replace_instruction(inst, builder.call(self._widen, [bits]))

    def _split(self, inst: Instruction, type_: str) -> None:
        """Load or store a struct one member at a time."""
        builder, parts = Builder.above(inst), []
        whole: Value = poison(type_)
        syntax = inst.syntax._replace(suffix=", align 1")
        for index, member in enumerate(self._shapes.members(type_) or ()):
            offset = self._shapes.layout.offset(type_, index)
            address = builder.gep("i8", inst.operands[-1], [offset])
            if inst.opcode == "store":
                value = builder.extractvalue(inst.operands[0], index)
                parts.append(builder.emit("store", "void", [value, address], syntax))
            else:
                parts.append(builder.emit("load", member, [address], syntax))
                whole = builder.insertvalue(whole, parts[-1], index)
        inst.replace_all_uses_with(whole)
        inst.erase()
        for part in parts:
            self._access(part)

    def _flatten(self, variable: GlobalVariable) -> list[str]:
        """Make a variable plain bytes, and give the stores that fill it."""
        is_kept = variable.ref in self._image.texts or _FLAT.fullmatch(variable.value_type)
        if is_kept or variable.kind != "variable" or not variable.initializer:
            return []
        layout, stores, pending = self._shapes.layout, [], [(0, variable.initializer)]
        self._image.variable(
            variable.ref, f"[{layout.size(variable.value_type)} x i8] zeroinitializer"
        )
        while pending:
            offset, value = pending.pop()
            if is_zero(value):
                continue
            members = None if _FLAT.fullmatch(value.type) else elements(value, self._module)
            if members is not None:
                pending += [
                    (offset + layout.offset(value.type, i), m) for i, m in enumerate(members)
                ]
                continue
            typed = f"{value.type} {self._constant(value).ref}"
            typed = f"i32 ptrtoint ({typed} to i32)" if value.type == "ptr" else typed
            place = f"getelementptr (i8, ptr {variable.ref}, i64 {offset})"
            stores.append(f"  store {typed}, ptr {place}, align 1")
        return stores


def fit_library_calls(image: Image) -> None:
    """The host's libraries take 64-bit sizes, and read a thrown pointer as 64 bits."""
    for call in image.calls():
        callee = call.callee
        if not isinstance(callee, Function) or not callee.is_declaration or call.is_intrinsic:
            continue
        if callee.ref in image.texts:
            continue
        builder = Builder.above(call)
        if callee.name in _RENAMED:
            call.set_operand(-1, image.module.declare(f"declare void @{_RENAMED[callee.name]}()"))
        for slot, arg in enumerate(call.args):
            if arg.type == "i32" and not call.syntax.parameters:
                call.set_operand(slot, builder.cast("zext", arg, "i64"))
        call.set_syntax(call.syntax._replace(arg_attributes=("",) * len(call.args)))


def widen_thrown_pointers(image: Image) -> None:
    body = "  %bits = load i32, ptr %a0\n  %p = call ptr @ehlab.widen(i32 %bits)\n"
    for call in image.calls():
        args = call.args[1:] if call.callee_name.startswith("__invoke_") else call.args
        is_throw = any(operand.ref == "@__cxa_throw" for operand in call.operands)
        if is_throw and len(args) == 3 and args[1].name.startswith("_ZTIP"):
            widen = image.helper("void", ["ptr"], f"{body}  store ptr %p, ptr %a0\n  ret void")
            Builder.above(call).call(widen, args[:1])


def _context_accesses(function: Function) -> set[Instruction]:
    """SjLj's function context keeps the host's layout, which the code generator relies on."""
    calls = function.calls() if function.mentions(SJLJ_CONTEXT) else []
    found = [c.args[0] for c in calls if c.callee.ref == SJLJ_CONTEXT]
    for value in found:
        if isinstance(value, Instruction) and value.opcode in ("alloca", "getelementptr"):
            found += [user for user in value.users if not isinstance(user, Call)]
    return {value for value in found if isinstance(value, Instruction)}
