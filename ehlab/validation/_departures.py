"""Put a replayed run, and where machine code departs from it, into words."""

from __future__ import annotations

from ehlab.abi.display_names import short_name
from ehlab.abi.type_names import ANY_OTHER
from ehlab.interpreter.addresses import OUTSIDE
from ehlab.interpreter.events import INDIRECT
from ehlab.ir import Module
from ehlab.ir.analysis.integer_folding import signed
from ehlab.ir.types import integer_bits
from ehlab.llvm.demangling import demangle
from ehlab.llvm.replay_plan import Departure
from ehlab.support.wording import enumerated
from ehlab.validation._scripts import UNNAMED_TYPE, scripted_calls
from ehlab.validation.runs import Pointer, Run


class RunDescription:
    def __init__(self, module: Module, run: Run) -> None:
        self._module, self._run = module, run
        self._function = module[run.function]
        self._calls = scripted_calls(run)

    def arguments(self) -> dict[str, str]:
        return {
            argument.ref: argument.ref
            if isinstance(value, int) and value in OUTSIDE
            else _value(value, argument.type)
            for argument, value in zip(self._function.arguments, self._run.arguments, strict=True)
        }

    def opening(self) -> str:
        throws = [
            f"call {number}, to {self._name(each.name)}, throws {self._type(each.throws)}"
            for number, each in enumerate(self._calls, 1)
            if each.throws
        ]
        condition = f"when {enumerated(throws)}" if throws else "when no call is made to throw"
        name = short_name(self._module, self._run.function)
        return f"{name}({', '.join(self.arguments().values())}): {condition}"

    def departure(self, found: Departure, actual: str, expected: str) -> str:
        if found.kind == "argument":
            due = self._calls[found.call]
            index = found.place + (due.name == INDIRECT)
            seen, wanted = (_value(v, due.types[index]) for v in (found.seen, due.arguments[index]))
            where = f"argument {found.place + 1} of {self._name(due.name)}"
            return f"{actual} passes {seen} as {where}, where {expected} passes {wanted}"
        if found.kind == "memory":
            return f"{actual} leaves other bytes in its caller's memory than {expected} does"
        does = {
            "call": f"calls {self._name(found.seen)}",
            "returns": "returns",
            "throws": f"lets {self._thrown(str(found.seen))} escape",
            "result": f"returns {_value(found.seen, self._function.return_type)}",
            "crash": f"ends with {found.seen}",
            "hang": "does not finish",
        }
        return f"{actual} {does[found.kind]}, where {expected} {self._due(found.call)}"

    def _due(self, index: int) -> str:
        if index < len(self._calls):
            return f"calls {self._name(self._calls[index].name)}"
        if self._run.ending == "throws":
            return f"lets {self._type(self._run.thrown)} escape"
        if self._run.ending == "halts":
            return "stops the program"
        type_ = self._function.return_type
        return "returns" if type_ == "void" else f"returns {_value(self._run.result, type_)}"

    def _name(self, target: str | int) -> str:
        if isinstance(target, int) or target == INDIRECT:
            return "a function through a pointer"
        return f"`{short_name(self._module, target)}`"

    def _type(self, name: str | None) -> str:
        return "an exception" if name in (None, ANY_OTHER) else f"`{name}`"

    def _thrown(self, symbol: str) -> str:
        if symbol in ("", UNNAMED_TYPE):
            return "an exception"
        return f"`{demangle([symbol])[0].removeprefix('typeinfo for ')}`"


def _value(value: object, type_: str) -> str:
    if isinstance(value, Pointer):
        return f"the address of {value.name.partition('@')[0]}" + (
            f"{value.offset:+}" if value.offset else ""
        )
    if isinstance(value, tuple):
        return "{" + ", ".join(_value(part, "") for part in value) + "}"
    if not isinstance(value, int):
        return "any value"
    if bits := integer_bits(type_):
        return str(bool(value)).lower() if bits == 1 else str(signed(value, bits))
    return hex(value) if value or type_ != "ptr" else "null"
