"""The terms of constants and globals, and of the instructions that only compute."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from functools import cache, partial

from ehlab.flow._conditions.code import Code
from ehlab.flow._conditions.memory import Heap
from ehlab.flow._conditions.terms import OUTSIDE, Term, Terms
from ehlab.flow._linking import Symbol, Unit
from ehlab.ir import Constant, Function, GlobalValue, GlobalVariable, Instruction, Value
from ehlab.ir.analysis import float_folding
from ehlab.ir.analysis.constants import Operation, elements, is_zero, operation, string_bytes
from ehlab.ir.analysis.integer_folding import signed
from ehlab.ir.analysis.linkage import LOCAL_LINKAGES, is_interposable
from ehlab.ir.syntax import BINARY
from ehlab.ir.types import is_vector

_FLOAT_FORMATS = {"float": "<f", "double": "<d"}
_COPIES = ("bitcast", "freeze", "ptrtoint", "ptrtoaddr", "trunc", "zext")


class Globals:
    """The objects of all the units' functions and variables."""

    def __init__(self, terms: Terms, heap: Heap, code: Code) -> None:
        self.terms, self.heap, self.code = terms, heap, code
        self.functions: dict[Term, Symbol] = {}
        self.strings: dict[Term, bytes] = {}
        self.objects: dict[tuple[Unit | None, str], Term] = {}
        self.of = cache(partial(Values, self))


class Values:
    """Those of one unit. An aggregate is a bit-vector, laid out as it is in memory."""

    def __init__(self, shared: Globals, unit: Unit) -> None:
        module = shared.code.module(unit)
        assert module
        self._shared, self._terms, self._unit, self._module = shared, shared.terms, unit, module
        self._constants: dict[Value, Term] = {}
        sizes = shared.code.sizes(module)
        self.bits, self._strides = sizes.bits, sizes.strides

    def constant(self, value: Value) -> Term:
        if isinstance(value, Constant) and value.is_undefined:
            return self._terms.unknown(self.bits(value.type))
        if value not in self._constants:
            is_global = isinstance(value, GlobalValue)
            self._constants[value] = self._global(value) if is_global else self._literal(value)
        return self._constants[value]

    def _literal(self, value: Value) -> Term:
        terms, bits = self._terms, self.bits(value.type)
        if is_zero(value):
            return terms.constant(0, bits)
        if isinstance(value, Constant) and value.integer is not None:
            return terms.constant(value.integer, bits)
        if (number := float_folding.literal(value)) is not None:
            data = struct.pack(_FLOAT_FORMATS[value.type], number)
            return terms.constant(int.from_bytes(data, "little"), bits)
        if value.type != "metadata" and (parts := operation(value, self._module)):
            return self.compute(parts, value.type, [*map(self.constant, parts.operands)], OUTSIDE)
        return terms.unknown(bits, OUTSIDE)

    def _global(self, value: Value) -> Term:
        assert isinstance(value, Function | GlobalVariable)
        shared, bits = self._shared, self._shared.heap.pointer_bits
        is_alias = isinstance(value, GlobalVariable) and value.kind != "variable"
        if is_alias or value.linkage == "extern_weak":
            return self._terms.unknown(bits, OUTSIDE)
        key = (self._unit if value.linkage in LOCAL_LINKAGES else None, value.name)
        if key not in shared.objects:
            shared.objects[key] = self._terms.object(bits, OUTSIDE)
        found = shared.objects[key]
        if isinstance(value, Function):
            shared.functions.setdefault(found, (self._unit, value.name))
        elif value.is_constant and not is_interposable(value) and (given := value.initializer):
            shared.heap.constants[found] = partial(self._read, given)
            if (text := string_bytes(given)) is not None or is_zero(given):
                shared.strings[found] = text or b"\0"
        return found

    def _read(self, constant: Value, offset: int, size: int) -> Term | None:
        """Bytes of an initializer, if they are within one of its scalars."""
        layout = self._module.layout
        while 0 <= offset <= layout.store_size(constant.type) - size:
            if is_zero(constant):
                return self._terms.constant(0, 8 * size)
            members = elements(constant, self._module)
            if not members:
                whole = self._terms.resize(self.constant(constant), 8 * layout.size(constant.type))
                return self._terms.extract(whole, 8 * offset, 8 * size)
            starts = [layout.offset(constant.type, index) for index in range(len(members))]
            index = max(n for n, start in enumerate(starts) if start <= offset)
            constant, offset = members[index], offset - starts[index]
        return None

    def compute(
        self, inst: Instruction | Operation, type_: str, args: Sequence[Term], exposed: int
    ) -> Term:
        terms, opcode, bits = self._terms, inst.opcode, self.bits(type_)
        if is_vector(type_) or is_vector(inst.operands[0].type):
            opcode = "vector"
        if opcode == "getelementptr":
            return self._address(inst.element_type, args)
        if opcode == "icmp":
            return terms.compare(inst.flags[-1], *args)
        if opcode in _COPIES or opcode == "sext":
            return terms.resize(args[0], bits, is_signed=opcode == "sext")
        if opcode == "sdiv" and "exact" in inst.flags:
            return terms.divide_exactly(*args)
        if opcode in BINARY and opcode[0] != "f":
            return terms.binary(opcode, *args)
        if opcode == "select":
            return terms.ite(*args)
        if opcode == "inttoptr":
            return terms.as_pointer(terms.resize(args[0], bits), exposed)
        if opcode == "fcmp" and inst.operands[0].type in _FLOAT_FORMATS:
            return terms.compare_floats(inst.flags[-1], *args)
        if opcode in ("extractvalue", "insertvalue") and isinstance(inst, Instruction):
            low = 8 * self._strides(inst.operands[0].type, (0, *inst.indices))[0]
            if opcode == "extractvalue":
                return terms.extract(args[0], low, bits)
            return terms.insert(args[0], low, args[1])
        if opcode[0] == "f" or opcode in ("sitofp", "uitofp"):
            function = f"{opcode} {inst.flags} {inst.operands[0].type} {type_}"
            return terms.apply(function, bits, *args)
        return terms.unknown(bits, exposed | reach_of(args))

    def _address(self, element_type: str, args: Sequence[Term]) -> Term:
        terms, address = self._terms, args[0]
        known = tuple(signed(e.value, e.bits) if e.is_constant else None for e in args[1:])
        constant, strides = self._strides(element_type, known)
        for slot, stride in strides:
            index = terms.resize(args[slot], address.bits, is_signed=True)
            by = terms.binary("mul", index, terms.constant(stride, address.bits))
            address = terms.offset(address, by)
        return terms.offset(address, constant) if constant else address


def reach_of(terms: Sequence[Term]) -> int:
    found = 0
    for each in terms:
        found |= each.reach
    return found
