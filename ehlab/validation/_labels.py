"""Short names for the values and calls of a run: `show(%image)`, `result3`, `[%list+8]`."""

from __future__ import annotations

import json

from ehlab.abi.display_names import call_label, short_name
from ehlab.abi.type_names import ANY_OTHER
from ehlab.interpreter.addresses import HEAP, INTO_OUTSIDE, OUTSIDE, PAGE
from ehlab.interpreter.events import INDIRECT, RETURNS, THROWS, VOLATILE_LOAD, VOLATILE_STORE, Event
from ehlab.interpreter.floats import decode, nearest_double
from ehlab.interpreter.machine import Machine
from ehlab.interpreter.symbolic import Key
from ehlab.interpreter.undefined import Undef
from ehlab.interpreter.values import Concrete, Plain
from ehlab.ir import Call, GlobalVariable, Instruction
from ehlab.ir.analysis.constants import string_in
from ehlab.ir.analysis.integer_folding import signed
from ehlab.ir.types import FLOAT_BITS, integer_bits

_LONGEST_STRING, _LONGEST_QUOTE = 24, 70
_DEEPEST = 3  # pointers to follow back in a name


def quoted(inst: Instruction) -> str:
    text = call_label(inst) if isinstance(inst, Call) else str(inst).partition(", !")[0]
    return f"`{text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + '…'}`"


def ordinal(index: int) -> str:
    """`1st` for 0."""
    number = index + 1
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def thrown_label(type_: str) -> str:
    return "a type that no handler names" if type_ == ANY_OTHER else f"`{type_}`"


class Labels:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._module = machine.program.module
        inputs = machine.inputs
        self._draws = inputs.draws
        events = machine.outside.events
        self._numbers = {event.key: event.number + 1 for event in events}
        results = [(("result", e.key), e.result) for e in events if isinstance(e.result, int)]
        made: list[tuple[Key, int]] = [each for each in results if each[1] in HEAP]
        drawn = [(key, draw.value) for key, draw in inputs.draws.items() if draw.value in OUTSIDE]
        self._origins = {value - value % PAGE: key for key, value in reversed(made + drawn)}

    def event(self, event: Event) -> str:
        if event.name == THROWS:
            return f"lets {'the exception' if event.thrown == ANY_OTHER else event.thrown} escape"
        if event.name in (VOLATILE_LOAD, VOLATILE_STORE):
            return f"{event.name.strip('<>')} at {self.value(event.args[0], 'ptr')}"
        if event.name.startswith("<") and event.name not in (RETURNS, INDIRECT):
            return event.name.strip("<>")
        args = [self.value(*pair) for pair in zip(event.args, event.types, strict=False)]
        if event.name == RETURNS:
            return " ".join(["returns", *args])
        if event.name == INDIRECT:
            return f"(*{args[0]})({', '.join(args[1:])})"
        return f"{short_name(self._module, event.name)}({', '.join(args)})"

    def value(self, value: Concrete, type_: str) -> str:
        if isinstance(value, tuple):
            members = self._machine.program.shapes.members(type_) or ()
            return "{" + ", ".join(map(self.value, value, members)) + "}"
        if isinstance(value, Undef):
            return repr(value)
        if type_ in FLOAT_BITS:
            return (
                hex(value) if type_ == "ppc_fp128" else f"{nearest_double(decode(type_, value)):g}"
            )
        if bits := integer_bits(type_):
            return str(bool(value)).lower() if bits == 1 else str(signed(value, bits))
        return self.pointer(value)

    def word(self, value: Plain) -> str:
        """Bits of memory, whose type is not known."""
        if isinstance(value, Undef):
            return repr(value)
        return self.pointer(value) if value >= PAGE else str(int(value))

    def pointer(self, address: int, depth: int = _DEEPEST) -> str:
        if address < PAGE:
            return hex(address) if address else "null"
        page, program = address - address % PAGE, self._machine.program
        if page in self._origins:
            name = self._origin(self._origins[page], depth)
            return _moved(name, address - page - (INTO_OUTSIDE if address in OUTSIDE else 0))
        if found := program.global_at(address):
            text = string_in(found) if isinstance(found, GlobalVariable) else ""
            text = text if len(text) <= _LONGEST_STRING else text[:_LONGEST_STRING] + "…"
            name = (
                json.dumps(text, ensure_ascii=False)
                if text
                else short_name(found.module, found.name)
            )
            return _moved(name, address - program.home_of(found).address(found))
        region = self._machine.memory.region(address) if address >= HEAP.start else None
        if region and (region.owner or region.is_copy):
            return _moved(region.owner.ref if region.owner else "block", address - region.base)
        return hex(address)

    def _origin(self, key: Key, depth: int) -> str:
        if key[0] == "argument" and (argument := self._draws[key].reader[0]):
            return argument.ref
        if key[0] in ("result", "exception"):
            return f"{key[0]}{self._numbers.get(key[1], '')}"
        if key[0] == "memory" and key[1][0] == "object" and depth:
            return f"[{self.pointer(key[1][1] + key[2], depth - 1)}]"
        if key[0] == "memory" and key[1][0] == "global":
            return f"[{_moved(short_name(self._module, key[1][1]), key[2])}]"
        if key[0] == "memory" and key[1][0] == "filled":
            return f"output{self._numbers.get(key[1][1], '')}"
        return "object"


def _moved(name: str, offset: int) -> str:
    return f"{name}{offset:+}" if offset else name
