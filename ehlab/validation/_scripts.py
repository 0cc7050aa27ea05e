"""Turn the interpreter's recorded runs into scripts for x86-64 machine code.

IR's own types are assigned to registers as `CC_X86_64_C` and `RetCC_X86_64_C` in
llvm/lib/Target/X86/X86CallingConv.td assign them. The front end has done the rest of the ABI.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ehlab.abi import runtime
from ehlab.abi.type_names import ANY_OTHER, symbol_type
from ehlab.interpreter.addresses import OUTSIDE
from ehlab.interpreter.stubs import INDIRECT
from ehlab.ir import Function, Module
from ehlab.ir.analysis.integer_folding import signed
from ehlab.ir.text.lexical import read_words
from ehlab.ir.types import FLOAT_BITS, fields, integer_bits, is_pointer, is_vector, sequence
from ehlab.ir.values import find_attribute
from ehlab.llvm.replay_plan import (
    END_CATCH,
    GENERAL_REGISTERS,
    SSE_REGISTERS,
    STACK_WORDS,
    Call,
    Place,
    Program,
    Script,
    Word,
)
from ehlab.validation.runs import Pointer, RecordedCall, Run, is_computed

UNNAMED_TYPE = "_ZTI9AnyOther_"  # stands for a type that no handler names

_REAL = (
    *runtime.symbols(
        runtime.Role.THROW,
        runtime.Role.RETHROW,
        runtime.Role.RESUME,
        runtime.Role.BEGIN_CATCH,
        runtime.Role.PEEK,
        runtime.Role.EXCEPTION_MEMORY,
    ),
    "__gxx_personality_v0",
    "__gcc_personality_v0",
)
_CONVENTIONS = ("ccc", "fastcc")  # which are alike on x86-64


class Unscriptable(Exception):
    """The run cannot be played to machine code. The message is a clause that says why."""


class Scripts:
    """Writes the scripts of one module's runs."""

    def __init__(self, module: Module) -> None:
        self._module = module
        self._types = {symbol_type(v): v.name for v in module.variables if v.name[:4] == "_ZTI"}
        self._types[ANY_OTHER] = UNNAMED_TYPE

    def of(self, run: Run) -> Script:
        function = self._module[run.function]
        if any(call.throws for call in run.calls if not _is_scripted(call)):
            raise Unscriptable("the C++ runtime itself is made to throw")
        ending = function.return_type if run.ending == "returns" else "void"
        memory: list[tuple[int | Place, bytes]] = list(run.memory.items())
        memory += [(Place("global", *where), data) for where, data in run.globals.items()]
        return Script(
            _symbol(function.name),
            self._arguments(function, [a.type for a in function.arguments], run.arguments, run),
            memory,
            [self._call(call) for call in scripted_calls(run)],
            [self._call(call) for call in run.pure_calls],
            run.ending,
            self._results(function, ending, run.result),
            self._types.get(run.thrown or "", ""),
            list(run.final_memory.items()),
        )

    def _call(self, call: RecordedCall) -> Call:
        types, values, target = call.types, call.arguments, call.name
        if target == INDIRECT:
            types, values, address = types[1:], values[1:], values[0]
            if not isinstance(address, int) or address not in OUTSIDE:
                raise Unscriptable("it calls through a pointer that the replay cannot follow")
        found = None if target == INDIRECT else self._module.get(target)
        callee = found if isinstance(found, Function) else None
        if target != INDIRECT and not callee:
            raise Unscriptable(f"it runs {target[:60]}, which is not a function")
        arguments = self._arguments(callee, types, values)
        numbers = {word.position: word.number for word in arguments}
        skipped = len(call.arguments) - len(values)
        if call.throws and call.throws not in self._types:
            raise Unscriptable(f"the module has no type information for {call.throws}")
        return Call(
            _symbol(target) if callee else address,
            arguments,
            self._results(callee, call.result_type, call.result),
            [(numbers[index - skipped], offset, data) for index, offset, data in call.writes],
            self._types[call.throws] if call.throws else "",
            call.exception or 0,
            call.kind == "allocation",
        )

    def _arguments(
        self,
        function: Function | None,
        types: Sequence[str],
        values: Sequence[Any],
        run: Run | None = None,
    ) -> list[Word]:
        """`run` has the memory that the entry function's `byval` arguments are copies of."""
        keywords = function.signature.keywords if function else ()
        if odd := [word for word in keywords if word.endswith("cc") and word not in _CONVENTIONS]:
            raise Unscriptable(f"it uses the calling convention {odd[0]}")
        declared = [p.attributes for p in function.signature.parameters] if function else []
        general = iter(range(GENERAL_REGISTERS))
        first_on_stack = GENERAL_REGISTERS + SSE_REGISTERS
        sse = iter(range(GENERAL_REGISTERS, first_on_stack))
        stack = iter(range(first_on_stack, first_on_stack + STACK_WORDS))
        words = []
        for position, (type_, value) in enumerate(zip(types, values, strict=True)):
            attributes = read_words(declared[position])[0] if declared[position:] else ()
            if copied := find_attribute(attributes, "byval"):
                parts = self._copy(copied[len("byval(") : -1], value, run)
                words += [Word(_next(stack), part, 64, position) for part in parts]
                continue
            for is_sse, part, bits in self._scalars(type_, value, "signext" in attributes):
                words.append(Word(_next(sse if is_sse else general, stack), part, bits, position))
        return words

    def _results(self, function: Function | None, type_: str, value: Any) -> list[Word]:
        if type_ == "void":
            return []
        general, sse = iter((0, 1)), iter((2, 3))
        is_signed = function is not None and "signext" in function.signature.keywords
        return [
            Word(_next(sse if is_sse else general), part, bits)
            for is_sse, part, bits in self._scalars(type_, value, is_signed)
        ]

    def _copy(self, type_: str, address: Any, run: Run | None) -> list[int | None]:
        count = -(-self._module.layout.size(type_) // 8)
        if run is None:
            return [None] * count
        known = {start + i: b for start, data in run.memory.items() for i, b in enumerate(data)}
        data = bytes(known.get(address + offset, 0) for offset in range(8 * count))
        return [int.from_bytes(data[at : at + 8], "little") for at in range(0, len(data), 8)]

    def _scalars(
        self, type_: str, value: Any, is_signed: bool
    ) -> Iterator[tuple[bool, int | Place | None, int]]:
        """For each register: whether it is an SSE one, its value, and how many bits count."""
        if isinstance(value, Pointer):
            value = Place(value.kind, _symbol(value.name), value.offset)
        bits, lanes = integer_bits(type_), sequence(type_)
        if is_pointer(type_) and not lanes:
            yield False, value, 64
        elif bits and bits <= 64:
            yield (
                False,
                signed(value, bits) if is_signed and isinstance(value, int) else value,
                bits,
            )
        elif type_ in ("float", "double"):
            yield True, value, FLOAT_BITS[type_]
        elif type_ == "<2 x float>":
            yield True, None if value is None or None in value else value[0] | value[1] << 32, 64
        elif not is_vector(type_) and (members := self._members(type_)) is not None:
            for member, part in zip(members, value or [None] * len(members), strict=True):
                yield from self._scalars(member, part, False)
        else:
            raise Unscriptable(f"it passes a value of type {type_}")

    def _members(self, type_: str) -> Sequence[str] | None:
        lanes = sequence(type_)
        return [lanes[1]] * lanes[0] if lanes else fields(type_, self._module.types)


def scripted_calls(run: Run) -> list[RecordedCall]:
    """The C++ runtime is the real one, so its calls are not answered and not compared."""
    return list(filter(_is_scripted, run.calls))


def _is_scripted(call: RecordedCall) -> bool:
    """Ending a catch may throw, as the exception's destructor may, so that has a stub too."""
    is_answered = call.kind in ("stub", "allocation") and call.name not in _REAL
    return is_answered or call.name == END_CATCH


def program(module: Module, code: bytes, runs: Iterable[Run]) -> Program:
    """Every external function is a stub, but for the runtime and what the interpreter computes."""
    allocators = {call.name for run in runs for call in run.calls if call.kind == "allocation"}
    stubs, real = [], []
    for function in module.declarations:
        name = function.name
        is_modelled = is_computed(name, len(function.signature.parameters))
        if name in _REAL or (is_modelled and name not in (*allocators, END_CATCH)):
            real.append(name)
        else:
            stubs.append(_symbol(name))
    external = [_symbol(variable.name) for variable in module.variables if variable.is_declaration]
    types = [name for name in external if name.startswith("_ZTI")]
    variables = [name for name in external if not name.startswith(("_ZTI", "_ZTVN10__cxxabiv1"))]
    real = [name for name in real if not name.startswith("llvm.")]
    return Program(
        code, stubs, real, sorted(allocators), variables, [*types, UNNAMED_TYPE], OUTSIDE
    )


def _symbol(name: str) -> str:
    return name.removeprefix("\1")


def _next(*sources: Iterator[int]) -> int:
    for source in sources:
        if (number := next(source, None)) is not None:
            return number
    raise Unscriptable("a call has more arguments or results than the replay can pass")
