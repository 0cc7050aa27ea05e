"""What is known in a function's frame while one exception unwinds through it."""

from __future__ import annotations

from ehlab.abi.runtime import Role, symbols
from ehlab.abi.type_names import described_type
from ehlab.ir import Call, Instruction, LandingPad, Value
from ehlab.ir.analysis.integer_folding import literal
from ehlab.unwinding._machine import Known, Machine
from ehlab.unwinding._path_conditions import PathConditions

EXCEPTION = "the exception"
TAKES = symbols(Role.BEGIN_CATCH, Role.PEEK)

_FIRST_TYPE_ID = 0x7E570000  # far from any number that a program's own code is likely to test


class Frame(Machine):
    """`selector` is what the pad being entered gets: a type's id, 0, or a negative number."""

    def __init__(self, thrower: Instruction, conditions: PathConditions) -> None:
        super().__init__()
        self.sources = [thrower.block]
        self.selector = 0
        self._thrower = thrower
        self._conditions = conditions
        self._type_ids: dict[str | None, int] = {}

    def type_id(self, name: str | None) -> int:
        return self._type_ids.setdefault(name, _FIRST_TYPE_ID + len(self._type_ids))

    def tests_selector(self, inst: Instruction) -> bool:
        test = inst.operands[0] if inst.opcode == "br" else None
        operands = test.operands if isinstance(test, Instruction) and test.opcode == "icmp" else ()
        return self.selector != 0 and any(self.known(each) == self.selector for each in operands)

    def first_value(self, value: Value) -> Known:
        if not value.type.startswith("i"):
            return None
        return self._conditions.value_at(value, self._thrower.block, self._constant)

    def first_contents(self, slot: Value) -> Known:
        return (
            self._conditions.flag_at(slot, self._thrower) if isinstance(slot, Instruction) else None
        )

    def opaque_result(self, inst: Instruction) -> Known:
        if isinstance(inst, LandingPad):
            return EXCEPTION, self.selector
        name = inst.callee_name if isinstance(inst, Call) else ""
        if name.startswith(TAKES) or name == "llvm.wasm.get.exception":
            return EXCEPTION
        return self.selector if name == "llvm.wasm.get.ehselector" else self._constant(inst)

    def _constant(self, value: Value) -> int | None:
        if isinstance(value, Call) and value.callee_name.startswith("llvm.eh.typeid.for"):
            return self.type_id(described_type(value.args[0], value.function.module))
        return literal(value)
