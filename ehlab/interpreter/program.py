"""Modules made ready to run: the addresses and contents of their globals, and their code."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Collection, Hashable
from functools import cache, cached_property

from ehlab.abi.library import KNOWN_TO_LLVM, PURE
from ehlab.abi.type_matching import Hierarchy
from ehlab.abi.type_names import described_type
from ehlab.interpreter import floats
from ehlab.interpreter.addresses import FUNCTIONS, GLOBALS, PAGE, span
from ehlab.interpreter.arithmetic import addressing, formula
from ehlab.interpreter.code import Code
from ehlab.interpreter.shapes import Shapes
from ehlab.interpreter.sites import Contract, Site
from ehlab.interpreter.stops import Unsupported
from ehlab.interpreter.values import Datum, Formula, flatten
from ehlab.interpreter.words import Words, from_bytes, put
from ehlab.ir import Constant, Function, GlobalValue, GlobalVariable, Module, Value
from ehlab.ir.analysis.constants import elements, operation, string_bytes
from ehlab.ir.analysis.linkage import LOCAL_LINKAGES, is_interposable, is_odr
from ehlab.ir.analysis.value_tracking import uses_of
from ehlab.ir.types import FLOAT_BITS, is_pointer, sequence

THREW = "__THREW__"  # Emscripten's flag, which is the runtime's and not the program's

_BLANK = ("zeroinitializer", "null", "none", "undef", "poison")
_WRAPPED = re.compile(r"(?:dso_local_equivalent|no_cfi) (@.*)|(?:splat|ptrauth) \((.*)\)", re.S)
_COUNTING = re.compile(r"llvm\.objc\.(?!sync)|objc_(?:retain|release|autorelease|storeStrong)")
_CODE_ALIGNMENT = 16


def clause_types(clause: Value, module: Module) -> list[str | None]:
    """The type that a catch takes, or those that a filter lets through."""
    listed = elements(clause, module) if clause.type.startswith("[") else [clause]
    return [described_type(each, module) for each in listed or ()]


class Linker:
    """What the modules of one comparison must agree on.

    The `harness` is linked with each of them. `nothrow` are external functions that never throw.
    """

    def __init__(
        self,
        before: Module,
        after: Module,
        harness: Module | None = None,
        nothrow: Collection[str] = (),
    ) -> None:
        self.modules = (before, after)
        self.nothrow = frozenset(nothrow)
        self.catches = cache(self._catches)
        self.contract = cache(self._contract)
        self.is_raced = cache(self._is_raced)
        self.coroutine_ends: dict[int, str] = {}  # each function that destroys a frame, and whose
        self._addresses: dict[Hashable, int] = {}
        self._starts: list[int] = []
        self._next_variable, self._next_function = GLOBALS.start, FUNCTIONS.start
        self._type_ids: dict[Hashable, int] = {}
        linked = [before, after, *([harness] if harness else [])]
        declared = (function.name for module in linked for function in module.declarations)
        self.counts_references = any(map(_COUNTING.match, declared))
        self.before = Program(before, self)
        self.after = self.before if after is before else Program(after, self)
        self.harness = Program(harness, self, is_harness=True) if harness else None

    def place_variable(self, key: Hashable, size: int) -> int | None:
        """None where the address space is used up."""
        if key not in self._addresses:
            if self._next_variable + span(size) not in GLOBALS:
                return None
            self._addresses[key] = self._next_variable
            self._starts.append(self._next_variable)
            self._next_variable += span(size)
        return self._addresses[key]

    def place_code(self, key: Hashable) -> int:
        if key not in self._addresses:
            self._addresses[key] = self._next_function
            self._next_function += _CODE_ALIGNMENT
            if isinstance(key, str) and (found := re.fullmatch(r"(.*)\.(destroy|cleanup)", key)):
                self.coroutine_ends[self._addresses[key]] = found[1]
        return self._addresses[key]

    def start_of(self, address: int) -> int:
        if not GLOBALS.start <= address < self._next_variable:
            return address
        return self._starts[bisect_right(self._starts, address) - 1]

    def type_id(self, function: Function | None, name: str | None) -> int:
        """Each function has its own table of types, so another's selectors mean nothing in it."""
        return self._type_ids.setdefault((function and function.ref, name), len(self._type_ids) + 1)

    def original(self, function: Function) -> Function:
        """The first module's word on a function."""
        first = self.modules[0].get(function.ref)
        return first if isinstance(first, Function) else function

    def is_replaceable(self, function: Function) -> bool:
        """Whether a call may go to another module's definition, of which nothing is known."""
        first = self.original(function)
        is_ours = first.module in self.modules and not first.is_declaration
        return is_ours and is_interposable(first) and not first.has_attribute("alwaysinline")

    def _is_raced(self, variable: Value | None) -> bool:
        """Whether the new code still reads and writes a private variable, as threads then may."""
        latest = self.modules[1].get(variable.ref) if variable else None
        uses = uses_of(latest, latest.module) if latest else ()
        opcodes = {getattr(user, "opcode", "constant") for user, _ in uses}
        return bool(opcodes - {"load"} and opcodes - {"store"})

    def _contract(self, site: Site, callee: Function) -> Contract:
        """How a stub behaves, which no pass can change by changing the declaration.

        The exceptions are what LLVM knows of the C library, and writes down as it goes, and what
        it has inferred from the body of a function that is stubbed although it is defined.
        """
        first, latest = self.original(callee), self.modules[1].get(callee.ref)
        is_inferred = not first.is_declaration and not is_odr(first) and not is_interposable(first)
        contract = site.contract(latest if is_inferred and isinstance(latest, Function) else first)
        if callee.name in KNOWN_TO_LLVM:
            is_pure = contract.is_pure or callee.name in PURE
            if isinstance(latest, Function) and not site.contract(latest).is_pure:
                may_unwind = contract.may_unwind and site.contract(latest).may_unwind
                contract = site.contract(latest)._replace(
                    may_unwind=may_unwind, never_returns=contract.never_returns
                )
            may_unwind = contract.may_unwind and bool(latest) and not self._trades_library_calls
            contract = contract._replace(is_pure=is_pure, may_unwind=may_unwind)
        versions = [module.get(callee.ref) for module in self.modules]
        is_quiet = callee.name in self.nothrow or any(
            isinstance(f, Function)
            and not f.is_declaration
            and f.has_attribute("nounwind")
            and is_odr(f)
            for f in versions
        )
        return contract._replace(may_unwind=False) if is_quiet else contract

    @cached_property
    def _trades_library_calls(self) -> bool:
        """A pass that calls `puts` for `printf` takes neither to throw, but marks only one."""
        before, after = self.modules
        added = (each for each in after.declarations if not before.get(each.ref))
        return any(f.name in KNOWN_TO_LLVM and f.has_attribute("nounwind") for f in added)

    @cached_property
    def _hierarchies(self) -> list[Hierarchy]:
        programs = filter(None, (self.before, self.harness))
        return [Hierarchy(program.module, [], {}) for program in programs]

    def _catches(self, handler: str | None, thrown: str) -> bool:
        is_named = handler in (None, thrown)
        return is_named or any(each.catches(handler, thrown) for each in self._hierarchies)


class Program:
    """One module. What it only declares may be defined by the harness or by the other module."""

    def __init__(self, module: Module, linker: Linker, is_harness: bool = False) -> None:
        self.module = module
        self.linker = linker
        self.shapes = Shapes(module)
        self.constant: Callable[[Value], Datum] = cache(self._evaluate)
        self.code: Callable[[Function], Code] = cache(lambda f: Code(f, linker.original(f)))
        self.types_of: Callable[[Value], list[str | None]] = cache(
            lambda clause: clause_types(clause, module)
        )
        self.entries: dict[bool, dict[int, Formula]] = {}  # kept here for `execution`
        self._is_harness = is_harness
        self._placed: dict[int, GlobalValue] = {}
        self._addresses: dict[GlobalValue, int] = {}
        self._initial: dict[GlobalVariable, Words] = {}
        self._definitions: dict[int, GlobalValue] = {}
        # Placing them all now keeps addresses from depending on which functions run first.
        for value in [*module.functions, *module.declarations, *module.variables]:
            self._place(value)

    def address(self, value: GlobalValue) -> int:
        if value in self._addresses:
            return self._addresses[value]
        assert isinstance(value, GlobalVariable)
        if value.kind == "alias" and value.initializer:
            return self.number(value.initializer)
        reason = "is an ifunc" if value.kind == "ifunc" else "does not fit in memory"
        raise Unsupported(f"uses {value.ref[:80]}, which {reason}")

    def number(self, constant: Value) -> int:
        """The value of an integer or a pointer."""
        return int(flatten(self.constant(constant))[0])

    def global_at(self, address: int) -> GlobalValue | None:
        """The function or variable there, and its definition if any linked module has one."""
        start = self.linker.start_of(address)
        if start not in self._definitions and (found := self._resolve(start)):
            self._definitions[start] = found
        return self._definitions.get(start)

    def home_of(self, value: GlobalValue) -> Program:
        if value.module is self.module:
            return self
        linker = self.linker
        programs = filter(None, (linker.harness, linker.before, linker.after))
        return next(program for program in programs if program.module is value.module)

    def size(self, variable: GlobalVariable) -> int:
        """A declaration may understate its size."""
        if variable.is_declaration:
            return PAGE - 1
        return self.shapes.layout.size(variable.value_type)

    def is_observable(self, variable: GlobalVariable) -> bool:
        """Whether its contents can be compared. A pass may drop or retype a private variable."""
        if variable.linkage not in LOCAL_LINKAGES or self._is_harness:
            counterparts = (module.get(variable.ref) for module in self.linker.modules)
            return variable.name != THREW and not any(
                getattr(t, "is_constant", 0) for t in counterparts
            )
        return variable.is_named and all(
            isinstance(counterpart := module.get(variable.ref), GlobalVariable)
            and (counterpart.value_type, counterpart.is_constant) == (variable.value_type, False)
            for module in self.linker.modules
        )

    def initial(self, variable: GlobalVariable) -> Words:
        if variable not in self._initial:
            self._initial[variable] = self._lay_out(variable)
        return self._initial[variable]

    def initialize(self, variable: GlobalVariable, offset: int, size: int, value: int) -> None:
        """Make a store of a static constructor part of the variable's initial value."""
        put(self.initial(variable), offset, size, value)

    def _place(self, value: GlobalValue) -> None:
        assert isinstance(value, Function | GlobalVariable)
        is_own = self._is_harness and value.linkage in LOCAL_LINKAGES
        key: Hashable = ("harness", value.name) if is_own else value.name
        if isinstance(value, Function):
            address: int | None = self.linker.place_code(key)
        elif value.kind == "variable":
            size = self.size(value)
            is_literal = value.is_constant and "unnamed_addr" in value.keywords
            if is_literal and value.linkage == "private" and value.initializer and not is_own:
                key = (value.initializer.ref, value.value_type)  # passes rename and merge these
            address = self.linker.place_variable((key, size // PAGE), size)
        else:
            return
        if address is not None:
            self._addresses[value], self._placed[address] = address, value

    def _resolve(self, start: int) -> GlobalValue | None:
        linker, own = self.linker, self._placed.get(start)
        if own and not _is_declaration(own):
            return own
        supplied = linker.harness._placed.get(start) if linker.harness else None
        if supplied and not _is_declaration(supplied):
            return supplied
        # A pass may inline some calls of a function that is defined elsewhere too, and then drop
        # its body. The calls that remain do just what that body does.
        other = (linker.after if self is linker.before else linker.before)._placed.get(start)
        if isinstance(other, Function | GlobalVariable) and not other.is_declaration:
            is_alike = own and is_odr(other) and _shape(own) == _shape(other)
            if is_alike or not own:
                return other
        return own or supplied or other

    def _lay_out(self, variable: GlobalVariable) -> Words:
        words: Words = {}
        layout = self.shapes.layout
        pending = [(0, variable.initializer)] if variable.initializer else []
        while pending:
            offset, value = pending.pop()
            if value.ref in _BLANK:
                continue
            if (data := string_bytes(value)) is not None:
                from_bytes(words, offset, data)
            elif (members := elements(value, self.module)) is not None:
                pending += [
                    (offset + layout.offset(value.type, i), m) for i, m in enumerate(members)
                ]
            else:
                scalars = self.shapes.scalars(value.type)
                for (at, type_), bits in zip(scalars, flatten(self.constant(value)), strict=True):
                    put(words, offset + at, layout.store_size(type_), bits)
        return words

    def _evaluate(self, value: Value) -> Datum:
        if isinstance(value, GlobalValue):
            return self.address(value)
        assert isinstance(value, Constant)
        type_, text = value.type, value.ref
        if value.is_undefined:
            return self.shapes.undefined(type_, is_poison=text == "poison")
        if text in _BLANK or type_ == "metadata" or value.is_inline_asm:
            return self.shapes.filled(type_, 0)
        if (number := value.integer) is not None:
            return number % (1 << self.shapes.bits(type_))
        if text.startswith("blockaddress"):
            function, _, label = text[len("blockaddress(") : -1].rpartition(", ")
            return self.linker.place_code((function, label))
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
                return (self.number(parts.operands[0]) + offset) & ((1 << 8 * self.shapes.word) - 1)
        elif type_ in FLOAT_BITS:
            return floats.parse(type_, text)
        raise Unsupported(f"uses the constant {text[:80]}")


def _is_declaration(value: GlobalValue) -> bool:
    return isinstance(value, Function | GlobalVariable) and value.is_declaration


def _shape(value: GlobalValue) -> tuple[str, ...]:
    if isinstance(value, Function):
        return value.return_type, value.signature.parameter_list
    return ()
