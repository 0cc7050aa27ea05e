"""A module made ready to run: the addresses and contents of its globals, and its compiled code."""

from __future__ import annotations

import re
from bisect import bisect_right

from ehlab.abi.type_names import described_type
from ehlab.interpreter import floats
from ehlab.interpreter._code import Code
from ehlab.interpreter.addresses import GLOBALS, PAGE, span
from ehlab.interpreter.arithmetic import addressing, formula
from ehlab.interpreter.inputs import Words
from ehlab.interpreter.memory import write_bits
from ehlab.interpreter.shapes import Shapes, flatten
from ehlab.interpreter.stops import Datum, Unsupported
from ehlab.ir import Constant, Function, GlobalValue, GlobalVariable, Module, Value
from ehlab.ir.analysis.constants import elements, operation, string_bytes
from ehlab.ir.types import FLOAT_BITS, is_pointer, sequence

THREW = "__THREW__"  # Emscripten's flag, which is the runtime's and not the program's
_BLANK = ("zeroinitializer", "null", "none", "undef", "poison")
_WRAPPED = re.compile(r"(?:dso_local_equivalent|no_cfi) (@.*)|(?:splat|ptrauth) \((.*)\)", re.S)
_COUNTING = re.compile(r"llvm\.objc\.(?!sync)|objc_(?:retain|release|autorelease|storeStrong)")


def clause_types(clause: Value, module: Module) -> list[str | None]:
    """The type that a catch takes, or those that a filter lets through."""
    listed = elements(clause, module) if clause.type.startswith("[") else [clause]
    return [described_type(each, module) for each in listed or ()]


class Linker:
    """What the modules of one comparison must agree on."""

    def __init__(self, *modules: Module) -> None:
        self.modules = modules
        declared = [function.name for module in modules for function in module.declarations]
        self.counts_references = any(map(_COUNTING.match, declared))
        self._addresses: dict[tuple[str, ...], int] = {}
        self._starts: list[int] = []
        self._next = GLOBALS.start
        self._type_ids: dict[str | None, int] = {}

    def place(self, key: tuple[str, ...], size: int) -> int:
        if key not in self._addresses:
            if self._next + span(size) not in GLOBALS:
                raise Unsupported(f"uses {key[0][:80]}, which does not fit in memory")
            self._addresses[key] = self._next
            self._starts.append(self._next)
            self._next += span(size)
        return self._addresses[key]

    def start_of(self, address: int) -> int | None:
        if not GLOBALS.start <= address < self._next:
            return None
        return self._starts[bisect_right(self._starts, address) - 1]

    def type_id(self, name: str | None) -> int:
        return self._type_ids.setdefault(name, len(self._type_ids) + 1)

    def declaration(self, function: Function) -> Function:
        """The first module's word on an external function, so that both stub it alike."""
        first = self.modules[0].get(function.ref)
        return first if isinstance(first, Function) else function


class Program:
    def __init__(self, module: Module, linker: Linker) -> None:
        self.module = module
        self.linker = linker
        self.shapes = Shapes(module)
        self._placed: dict[int, GlobalValue] = {}
        self._addresses: dict[GlobalValue, int] = {}
        self._initial: dict[GlobalVariable, Words] = {}
        self._constants: dict[Value, Datum] = {}
        self._types: dict[Value, list[str | None]] = {}
        self._code: dict[Function, Code] = {}

    def code(self, function: Function) -> Code:
        if function not in self._code:
            self._code[function] = Code(self, function)
        return self._code[function]

    def address(self, value: GlobalValue) -> int:
        if value not in self._addresses:
            self._addresses[value] = self._place(value)
        return self._addresses[value]

    def global_at(self, address: int) -> GlobalValue | None:
        return self._placed.get(address) or self._placed.get(self.linker.start_of(address) or 0)

    def size(self, variable: GlobalVariable) -> int:
        """A declaration may understate its size."""
        if variable.is_declaration:
            return PAGE - 1
        return self.shapes.layout.size(variable.value_type)

    def is_observable(self, variable: GlobalVariable) -> bool:
        """Whether its contents can be compared. A pass may drop or retype a private variable."""
        if variable.linkage not in ("internal", "private"):
            return variable.name != THREW
        twins = [module.get(variable.ref) for module in self.linker.modules]
        return variable.is_named and all(
            isinstance(twin, GlobalVariable)
            and (twin.value_type, twin.is_constant) == (variable.value_type, False)
            for twin in twins
        )

    def types_of(self, clause: Value) -> list[str | None]:
        if clause not in self._types:
            self._types[clause] = clause_types(clause, self.module)
        return self._types[clause]

    def initial(self, variable: GlobalVariable) -> Words:
        if variable not in self._initial:
            self._initial[variable] = self._lay_out(variable)
        return self._initial[variable]

    def constant(self, value: Value) -> Datum:
        if value not in self._constants:
            self._constants[value] = self._evaluate(value)
        return self._constants[value]

    def _place(self, value: GlobalValue) -> int:
        key: tuple[str, ...] = (value.ref,)
        size = 0
        if isinstance(value, GlobalVariable):
            if value.kind == "ifunc":
                raise Unsupported(f"uses the ifunc {value.ref}")
            if value.kind == "alias" and value.initializer:
                return int(self.constant(value.initializer))
            size = self.size(value)
            is_literal = value.is_constant and "unnamed_addr" in value.keywords
            if is_literal and value.linkage == "private" and value.initializer:
                key = (value.initializer.ref, value.value_type)  # passes rename and merge these
        address = self.linker.place(key, size)
        self._placed[address] = value
        return address

    def _lay_out(self, variable: GlobalVariable) -> Words:
        words: Words = {}
        layout = self.shapes.layout
        pending = [(0, variable.initializer)] if variable.initializer else []
        while pending:
            offset, value = pending.pop()
            if value.ref in _BLANK:
                continue
            if (data := string_bytes(value)) is not None:
                chunks = [(at, data[at : at + 8]) for at in range(0, len(data), 8)]
                scalars = [(at, len(part), int.from_bytes(part, "little")) for at, part in chunks]
            elif (members := elements(value, self.module)) is not None:
                pending += [
                    (offset + layout.offset(value.type, i), m) for i, m in enumerate(members)
                ]
                continue
            else:
                parts = zip(
                    self.shapes.scalars(value.type), flatten(self.constant(value)), strict=True
                )
                scalars = [(at, layout.store_size(type_), bits) for (at, type_), bits in parts]
            for at, size, bits in scalars:
                write_bits(words, self.shapes.word, offset + at, size, bits, (1 << 8 * size) - 1)
        return words

    def _evaluate(self, value: Value) -> Datum:
        if isinstance(value, GlobalValue):
            return self.address(value)
        assert isinstance(value, Constant)
        type_, text = value.type, value.ref
        if text in _BLANK or type_ == "metadata" or value.is_inline_asm:
            return self.shapes.filled(type_, 0)
        if (number := value.integer) is not None:
            return number % (1 << self.shapes.bits(type_))
        if text.startswith("blockaddress"):
            function, _, label = text[len("blockaddress(") : -1].rpartition(", ")
            return self.linker.place((function, label, "label"), 0)
        if (members := elements(value, self.module)) is not None:
            return tuple(map(self.constant, members))
        if wrapped := _WRAPPED.fullmatch(text):
            inner = f"ptr {wrapped[1]}" if wrapped[1] else wrapped[2].partition(", i32")[0]
            one, lanes = self.constant(self.module.constant(inner)), sequence(type_)
            return (one,) * lanes[0] if lanes else one
        if parts := operation(value, self.module):
            args, types = [*map(self.constant, parts.operands)], [v.type for v in parts.operands]
            if parts.opcode != "getelementptr":
                return formula(self.shapes, parts.opcode, parts.flags, type_, types)(*args)
            indices = [(v.type, getattr(v, "integer", None)) for v in parts.operands[1:]]
            offset, scaled = addressing(self.shapes, parts.element_type, indices)
            if is_pointer(type_) and not scaled:
                return (args[0] + offset) % (1 << 8 * self.shapes.word)
        elif type_ in FLOAT_BITS:
            return floats.parse(type_, text)
        raise Unsupported(f"uses the constant {text[:80]}")
