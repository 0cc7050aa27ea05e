"""Emit expressions, with C's conversions and, under ARC, their retains and releases."""

from __future__ import annotations

import struct

from ehlab.ir import NULL, Constant, Function, Syntax, Value
from ehlab.ir.text.lexical import quote
from ehlab.ir.types import FLOAT_BITS
from ehlab.objc import _syntax as syntax
from ehlab.objc._ctypes import BOOL, VOID, CType
from ehlab.objc._options import Options
from ehlab.objc._places import Place, integer_constant, ivar_place, resize
from ehlab.objc._typing import Meanings, Prototype, Variable
from ehlab.objc._unwinding import Unwinding
from ehlab.objc.scope_stack import Cleanup

# For signed integers, unsigned ones and pointers, and floating-point numbers.
_OPERATIONS = {
    "+": ("add", "add", "fadd"),
    "-": ("sub", "sub", "fsub"),
    "*": ("mul", "mul", "fmul"),
    "/": ("sdiv", "udiv", "fdiv"),
    "%": ("srem", "urem"),
    "&": ("and", "and"),
    "|": ("or", "or"),
    "^": ("xor", "xor"),
    "==": ("eq", "eq", "oeq"),
    "!=": ("ne", "ne", "une"),
    "<": ("slt", "ult", "olt"),
    "<=": ("sle", "ule", "ole"),
    ">": ("sgt", "ugt", "ogt"),
    ">=": ("sge", "uge", "oge"),
}
_RETAIN_RESULT = "ptr @llvm.objc.retainAutoreleasedReturnValue(ptr) nounwind"


def signature(name: str, prototype: Prototype, options: Options, arguments: list[str]) -> str:
    """The text after `declare`. `arguments` name the parameters, or are empty."""

    def extension(type_: CType) -> str:
        is_narrow = type_.kind == "integer" and type_.bits < 32 and options.target.extends_arguments
        return ("signext" if type_.signed else "zeroext") * is_narrow

    result, types = prototype.result or VOID, prototype.parameters or []
    refs = [f"%{quote(argument)}" for argument in arguments] or [""] * len(types)
    listed = ", ".join(_words(t.ir, extension(t), ref) for t, ref in zip(types, refs, strict=True))
    call = f"@{quote(name)}({listed})"
    attributes = "nounwind" if prototype.nothrow else ""
    return _words(extension(result), result.ir or "void", call, attributes)


def _words(*words: str) -> str:
    return " ".join(filter(None, words))


class Expressions:
    def __init__(self, unwinding: Unwinding, meanings: Meanings, options: Options) -> None:
        self._writer, self._stack, self._unwinding = unwinding.writer, unwinding.stack, unwinding
        self._meanings, self._options = meanings, options
        self._places: dict[Variable, Place] = {}

    def is_strong(self, type_: CType) -> bool:
        is_owning = type_.kind == "object" and "__unsafe_unretained" not in type_.qualifiers
        return self._options.arc and is_owning

    def value(self, node: syntax.Expression, wanted: CType) -> Value:
        """Under ARC, an object that a call returned lives to the end of the full expression."""
        value, is_owned = self._evaluate(node)
        if is_owned:
            self.release_later(value, f"the result of {node}")
        return self._convert(value, self._meanings.types[node], wanted)

    def to_keep(self, node: syntax.Expression, wanted: CType, is_strong: bool) -> Value:
        """A full expression. If `is_strong`, it has a reference that the caller must release."""
        with self._unwinding.scope():
            if not is_strong:
                return self.value(node, wanted)
            value, is_owned = self._evaluate(node)
            return value if is_owned else self.retain(value)

    def condition(self, node: syntax.Expression) -> Value:
        with self._unwinding.scope():
            if isinstance(node, syntax.Binary) and node.operator in syntax.COMPARISONS:
                return self._binary(node)
            return self.value(node, BOOL)

    def discard(self, call: syntax.Call) -> None:
        with self._unwinding.scope():
            value, is_owned = self._call(call)
            if is_owned:
                self._release(value)

    def define(self, variable: Variable, value: Value) -> None:
        """Give a variable its slot and its first value, which is retained if it is strong."""
        name, writer = variable.name, self._writer
        place = Place(name, writer.slot(variable.type.memory, f"{name}.addr"), variable.type)
        self._places[variable] = place
        place.store(writer.build, value)
        if self.is_strong(variable.type):
            release = Cleanup(
                what=f"release {name}", emit=lambda: self._release(place.load(writer.build))
            )
            self._stack.push(release, f"{name} is strong, so every way out must release it.")

    def bind(self, variable: Variable, borrowed: Value) -> None:
        """`define`, for a parameter or a caught object."""
        self.define(variable, self.retain(borrowed) if self.is_strong(variable.type) else borrowed)

    def assign(self, node: syntax.Assign) -> None:
        type_ = self._meanings.types[node.target]
        with self._unwinding.scope():
            if not self.is_strong(type_):
                value = self.value(node.value, type_)
                self._place(node.target).store(self._writer.build, value)
                return
            value, is_owned = self._evaluate(node.value)
            place = self._place(node.target)
            value = value if is_owned else self.retain(value)
            old = place.load(self._writer.build)
            place.store(self._writer.build, value)
            self._release(old)

    def retain(self, value: Value) -> Value:
        if isinstance(value, Constant):
            return NULL
        retain = "ptr @llvm.objc.retain(ptr returned) nounwind"
        return self._unwinding.call_nounwind(retain, [value], "retained")

    def release_later(self, value: Value, what: str) -> None:
        release = Cleanup(what=f"release {what}", emit=lambda: self._release(value))
        self._stack.push(release, f"ARC owns {what} for now, so every way out must release it.")

    def _release(self, value: Value) -> None:
        release = self._unwinding.call_nounwind("void @llvm.objc.release(ptr) nounwind", [value])
        release.set_metadata("clang.imprecise_release", "!0")

    def _evaluate(self, node: syntax.Expression) -> tuple[Value, bool]:
        """The value, in the expression's own type, and whether it comes retained."""
        type_ = self._meanings.types[node]
        match node:
            case syntax.Call():
                return self._call(node)
            case syntax.Binary():
                value = self._binary(node)
                if node.operator in syntax.COMPARISONS:
                    value = resize(self._writer.build, value, type_.ir, signed=False)
                return value, False
            case syntax.Name() | syntax.Field():
                return self._place(node).load(self._writer.build), False
            case syntax.Literal(value=int(number)):
                return integer_constant(type_.bits, number), False
            case syntax.Literal(value=float(real)):
                return Constant("double", f"0x{struct.pack('>d', real).hex().upper()}"), False
        return NULL, False

    def _place(self, node: syntax.Name | syntax.Field) -> Place:
        if isinstance(node, syntax.Name):
            return self._places[self._meanings.variables[node]]
        base = self.value(node.base, self._meanings.types[node.base])
        return ivar_place(self._writer, self._options, base, self._meanings.ivars[node])

    def _call(self, node: syntax.Call) -> tuple[Value, bool]:
        unwinding, prototype = self._unwinding, self._meanings.prototypes[node.name]
        pairs = zip(node.args, prototype.parameters or (), strict=True)
        args = [self.value(argument, type_) for argument, type_ in pairs]
        callee = unwinding.entry_point(signature(node.name, prototype, self._options, []))
        if not (self._options.arc and prototype.result and prototype.result.kind == "object"):
            return unwinding.call(callee, args, "call"), False
        if self._options.target.attaches_arc_calls:
            return self._call_with_retain_attached(callee, args), True
        result = unwinding.call(callee, args, "call")
        return unwinding.call_nounwind(_RETAIN_RESULT, [result], "retained"), True

    def _call_with_retain_attached(self, callee: Function, args: list[Value]) -> Value:
        bundle = ("clang.arc.attachedcall", [self._unwinding.entry_point(_RETAIN_RESULT)])
        result = self._unwinding.call(callee, args, "call", bundles=[bundle])
        keep = "void @llvm.objc.clang.arc.noop.use(...) nounwind memory(inaccessiblemem: readwrite)"
        self._unwinding.call_nounwind(keep, [result])
        return result

    def _binary(self, node: syntax.Binary) -> Value:
        """A comparison gives an `i1`."""
        type_ = self._meanings.operand_types[node]
        left, right = self.value(node.left, type_), self.value(node.right, type_)
        return self._operate(node.operator, left, right, type_)

    def _operate(self, operator: str, left: Value, right: Value, type_: CType) -> Value:
        is_float = type_.kind == "float"
        operation = _OPERATIONS[operator][2 if is_float else not type_.signed]
        if operator not in syntax.COMPARISONS:
            return self._writer.build.binary(operation, left, right, operation)
        opcode = "fcmp" if is_float else "icmp"
        return self._writer.build.emit(opcode, "i1", [left, right], Syntax((operation,)), "cmp")

    def _convert(self, value: Value, found: CType, wanted: CType) -> Value:
        build = self._writer.build
        if found.ir == wanted.ir:
            return value
        if not wanted.is_arithmetic:
            return NULL  # the only number that the checks let through is a literal 0
        if wanted.is_bool:
            zero = {"integer": "0", "float": "zeroinitializer"}.get(found.kind, "null")
            return self._operate("!=", value, Constant(found.ir, zero), found)
        if found.kind == wanted.kind == "integer":
            return resize(build, value, wanted.ir, found.signed)
        if found.kind == "integer":
            opcode = "sitofp" if found.signed else "uitofp"
        elif wanted.kind == "integer":
            opcode = "fptosi" if wanted.signed else "fptoui"
        else:
            opcode = "fpext" if FLOAT_BITS[found.ir] < FLOAT_BITS[wanted.ir] else "fptrunc"
        return build.cast(opcode, value, wanted.ir, "conv")
