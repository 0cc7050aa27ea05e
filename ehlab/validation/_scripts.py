"""Turn the interpreter's recorded runs into scripts for machine code."""

from __future__ import annotations

import mmap
import re
from collections.abc import Iterator, Sequence
from typing import TypeVar

from ehlab.abi import runtime
from ehlab.abi.type_names import ANY_OTHER, symbol_type
from ehlab.interpreter.addresses import OUTSIDE, PAGE
from ehlab.interpreter.events import INDIRECT
from ehlab.ir import Function, Module
from ehlab.ir.text.lexical import read_words
from ehlab.ir.types import FLOAT_BITS, fields, integer_bits, is_vector, sequence
from ehlab.ir.values import find_attribute
from ehlab.llvm.replay_plan import END_CATCH, Call, Place, Script, Word
from ehlab.validation._prototypes import Slots, Unscriptable, passing
from ehlab.validation.runs import Pointer, Prototype, RecordedCall, Run

UNNAMED_TYPE = "_ZTI9AnyOther_"  # stands for a type that no handler names

REAL = (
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
_UNEXPECTED = "__cxa_call_unexpected"
_WIDEST_VECTOR = 16
_Value = TypeVar("_Value")


class Scripts:
    """Writes the scripts of one module's runs, and lists the stubs and drivers that they need."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self.stubs: dict[tuple[str | int, Prototype], int] = {}
        self.drivers: dict[Prototype, str] = {}
        self.allocators: set[str] = set()
        self.entries: set[str] = set()
        self._types = {symbol_type(v): v.name for v in module.variables if v.name[:4] == "_ZTI"}
        self._types[ANY_OTHER] = UNNAMED_TYPE

    def of(self, run: Run) -> Script:
        if run.problem:
            raise Unscriptable(run.problem)
        signature = self.module[run.function].signature
        if any(call.throws for call in run.calls if not _is_scripted(call)):
            raise Unscriptable("the C++ runtime itself is made to throw")
        parameters = tuple((p.type, read_words(p.attributes)[0]) for p in signature.parameters)
        prototype = passing(
            Prototype(signature.keywords, signature.return_type, parameters, signature.is_variadic)
        )
        arguments = self._arguments(prototype, run.arguments)
        results = list(self._words(prototype.result, run.result))
        # What is written before it is read starts as another value, so that a lost store shows.
        memory: list[tuple[int | Place, bytes]] = [
            (address, bytes(byte ^ 0xFF for byte in data))
            for address, data in run.final_memory.items()
        ]
        memory += run.memory.items()
        memory += [(Place("global", *where), data) for where, data in run.globals.items()]
        size = 8 * Slots(self.module, prototype).count
        self.entries.add(run.function)
        return Script(
            symbol_of(run.function),
            self.drivers.setdefault(prototype, f"ehlab.driver.{len(self.drivers)}"),
            size,
            arguments,
            memory,
            [self._call(call) for call in scripted_calls(run)],
            [self._call(call) for call in run.pure_calls],
            run.ending,
            results,
            self._types.get(run.thrown or "", ""),
            list(run.final_memory.items()),
        )

    def _call(self, call: RecordedCall) -> Call:
        skipped = int(call.name == INDIRECT)
        target = call.arguments[0] if skipped else symbol_of(call.name)
        if skipped and not (isinstance(target, int) and target in OUTSIDE):
            raise Unscriptable("it calls through a pointer that the replay cannot follow")
        if not call.prototype or not (skipped or isinstance(self.module.get(call.name), Function)):
            raise Unscriptable(f"it runs {call.name[:60]}, which is not a function")
        if call.throws and call.throws not in self._types:
            raise Unscriptable(f"the module has no type information for {call.throws}")
        prototype = passing(call.prototype)
        if len(prototype.parameters) != len(call.arguments) - skipped:
            raise Unscriptable(f"the runtime calls {call.name[:60]} for it")
        # For these the record has the object, which is not compared, and the code has a pointer.
        values = [
            None if find_attribute(words, "byval") or call.name == _UNEXPECTED else value
            for (_, words), value in zip(
                prototype.parameters, call.arguments[skipped:], strict=True
            )
        ]
        arguments = self._arguments(prototype, values)
        results = list(self._words(prototype.result, call.result))
        starts = Slots(self.module, prototype).starts
        if call.kind == "allocation":
            self.allocators.add(target)
        return Call(
            target,
            self.stubs.setdefault((target, prototype), len(self.stubs)),
            arguments,
            results,
            [(8 * starts[index - skipped], offset, data) for index, offset, data in call.writes],
            self._types[call.throws] if call.throws else "",
            call.exception or 0,
            call.kind == "allocation",
        )

    def _arguments(self, prototype: Prototype, values: Sequence[object]) -> list[Word]:
        pairs = zip(prototype.parameters, values, strict=True)
        parts = [list(self._words(type_, value)) for (type_, _), value in pairs]
        starts = Slots(self.module, prototype).starts
        return [
            word._replace(offset=8 * starts[position] + word.offset, position=position)
            for position, words in enumerate(parts)
            for word in words
        ]

    def _words(self, type_: str, value: object, offset: int = 0) -> Iterator[Word]:
        """How an `i128` or a wide vector is passed depends on LLVM's release, or on the CPU."""
        layout, lanes = self.module.layout, sequence(type_)
        members = [lanes[1]] * lanes[0] if lanes else fields(type_, self.module.types)
        bits = 8 * layout.pointer_size if type_ == "ptr" else integer_bits(type_) or 0
        if 0 < bits <= 64 or type_ in ("float", "double", "x86_fp80", "fp128"):
            yield Word(offset, _scalar(value), bits or FLOAT_BITS[type_])
        elif members is not None and (not is_vector(type_) or self._is_plain_vector(type_)):
            for index, part in enumerate(
                value if isinstance(value, tuple) else [None] * len(members)
            ):
                at = index * layout.size(lanes[1]) if lanes else layout.offset(type_, index)
                yield from self._words(members[index], part, offset + at)
        elif type_ != "void":
            raise Unscriptable(f"it passes a value of type {type_}")

    def _is_plain_vector(self, type_: str) -> bool:
        is_of_bytes = re.fullmatch(r"<\d+ x (?:i(?:8|16|32|64)|float|double|ptr)>", type_)
        return bool(is_of_bytes) and self.module.layout.size(type_) <= _WIDEST_VECTOR


def ending_at(script: Script, end: int) -> Script:
    """With one of the caller's objects moved, so that a guard page starts where `end` was."""
    distance = -end % mmap.PAGESIZE

    def moved(value: _Value) -> _Value | int:
        if isinstance(value, int) and value // PAGE == end // PAGE:
            return value + distance
        return value

    def words(old: list[Word]) -> list[Word]:
        return [word._replace(value=moved(word.value)) for word in old]

    def calls(old: list[Call]) -> list[Call]:
        return [c._replace(arguments=words(c.arguments), results=words(c.results)) for c in old]

    return script._replace(
        arguments=words(script.arguments),
        memory=[(moved(at), data) for at, data in script.memory],
        calls=calls(script.calls),
        pure_calls=calls(script.pure_calls),
        results=words(script.results),
        final_memory=[(moved(at), data) for at, data in script.final_memory],
        guard_page=end + distance,
    )


def _scalar(value: object) -> int | Place | None:
    if isinstance(value, Pointer):
        return Place(value.kind, symbol_of(value.name), value.offset)
    return value if isinstance(value, int) else None


def scripted_calls(run: Run) -> list[RecordedCall]:
    """The C++ runtime is the real one, so its calls are not answered and not compared."""
    return list(filter(_is_scripted, run.calls))


def _is_scripted(call: RecordedCall) -> bool:
    """Ending a catch may throw, as the exception's destructor may, so that has a stub too."""
    is_answered = call.kind in ("stub", "allocation") and call.name not in REAL
    return is_answered or call.name == END_CATCH


def symbol_of(name: str) -> str:
    return name.removeprefix("\1")
