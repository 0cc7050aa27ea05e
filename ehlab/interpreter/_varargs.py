"""Variable arguments.

Clang reads a `va_list` with plain loads, as the target's ABI lays it out. So `va_start` makes a
list whose registers are all used up, and puts every variable argument in its area on the stack.
"""

from __future__ import annotations

from ehlab.abi.triple import Triple
from ehlab.interpreter.frames import site_of
from ehlab.interpreter.machine import Builtin, Machine
from ehlab.interpreter.undefined import Scalar
from ehlab.interpreter.values import Datum, flatten
from ehlab.ir import Instruction

_X86_64_REGISTERS = (48, 176)  # `gp_offset` and `fp_offset`, once none is left


class VariableArguments:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        triple, word = Triple.parse(machine.program.module.triple), machine.memory.word
        self._is_system_v = triple.arch == "x86_64" and not triple.is_windows
        self._is_aapcs64 = triple.arch == "aarch64" and not (triple.is_windows or triple.is_darwin)
        self._slot = 8 if self._is_system_v else word
        self._is_packed = triple.is_x86_32 or (triple.is_darwin and triple.arch == "arm")
        self._cursor = 8 if self._is_system_v else 0  # where in the list its next argument is told
        self._size = (
            8 + 2 * word if self._is_system_v else 3 * word + 8 if self._is_aapcs64 else word
        )

    def start(self, address: int) -> None:
        memory = self._machine.memory
        memory.fill(address, 0, self._size)
        memory.store(address + self._cursor, memory.word, self._area())
        for index, offset in enumerate(_X86_64_REGISTERS if self._is_system_v else ()):
            memory.store(address + 4 * index, 4, offset)

    def copy(self, target: int, source: int) -> None:
        self._machine.memory.copy(target, source, self._size)

    def next(self, address: Scalar, inst: Instruction) -> Datum:
        """The `va_arg` instruction."""
        machine, layout = self._machine, self._machine.program.shapes.layout
        cursor = self._aligned(int(machine.load_pointer(address + self._cursor)), inst.type)
        after = cursor + _round_up(layout.size(inst.type), self._slot)
        machine.store(address + self._cursor, machine.memory.word, after)
        return machine.load_members(cursor, inst)

    def _area(self) -> int:
        machine, memory = self._machine, self._machine.memory
        assert machine.frames[-1].extra_arguments
        link, values = machine.frames[-1].extra_arguments
        if not link[0]:  # the caller's are inputs
            return machine.inputs.new_object(("variable arguments",))
        shapes = machine.program.home_of(site_of(link).call.function).shapes
        parameters = site_of(link).parameters(None)
        given = list(zip(parameters[len(parameters) - len(values) :], values, strict=False))
        types = [parameter.copied_type or parameter.type for parameter, _ in given]
        room = sum(
            shapes.layout.size(type_) + shapes.layout.alignment(type_) + 8 for type_ in types
        )
        area = cursor = memory.alloca(room, None)
        for (parameter, value), type_ in zip(given, types, strict=True):
            cursor, size = self._aligned(cursor, type_), shapes.layout.size(type_)
            if parameter.copied_type:
                memory.copy(cursor, flatten(value)[0], size)
            else:
                for (at, inner), scalar in zip(shapes.scalars(type_), flatten(value), strict=True):
                    memory.store(cursor + at, shapes.layout.store_size(inner), scalar)
            cursor += _round_up(size, self._slot)
        return area

    def _aligned(self, address: int, type_: str) -> int:
        alignment = self._machine.program.shapes.layout.alignment(type_)
        return _round_up(address, self._slot if self._is_packed else max(self._slot, alignment))


def _round_up(number: int, multiple: int) -> int:
    return -(-number // multiple) * multiple


BUILTINS: dict[str, Builtin] = {
    "llvm.va_start": lambda m, _, args: m.model(VariableArguments).start(args[0]),
    "llvm.va_copy": lambda m, _, args: m.model(VariableArguments).copy(args[0], args[1]),
    "llvm.va_end": lambda *_: None,
}
