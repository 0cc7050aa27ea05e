"""What an SEH filter answers, as far as the exception's code decides that."""

from __future__ import annotations

from ehlab.ir import Call, Function, Instruction, Value
from ehlab.ir.analysis.constants import is_zero, strip_casts
from ehlab.ir.analysis.integer_folding import literal, signed
from ehlab.unwinding._machine import Known, Machine

_DEEPEST_CALL = 3
_X86_POINTERS_OFFSET = -20 % 2**32  # from the frame pointer that the runtime gives a filter
_LOADED = {"the pointers' slot": "the pointers", "the pointers": "the record"}


def filter_of(pad: Instruction) -> Function | None:
    """None where the `__except` takes everything."""
    value = strip_casts(pad.operands[0], pad.function.module)
    return value if isinstance(value, Function) else None


def answer(function: Function, code: int | None) -> int | None:
    """Above zero to handle, zero to search on, below zero to resume; None if it depends."""
    result = _Filter(code, 0).call(function, ["the pointers"])
    return signed(result, 32) if isinstance(result, int) and result < 2**32 else None


class _Filter(Machine):
    def __init__(self, code: int | None, depth: int) -> None:
        super().__init__()
        self._code = code
        self._depth = depth

    def call(self, function: Function, arguments: list[Known]) -> Known:
        if function.is_declaration or self._depth > _DEEPEST_CALL:
            return None
        self.values.update(zip(function.arguments, arguments, strict=False))
        ends = self.run(function.entry).ends.values()
        results = {self.known(e.operands[0]) for e in ends if e.opcode == "ret" and e.operands}
        return results.pop() if len(results) == 1 else None

    def is_slot(self, pointer: Value) -> bool:
        """On x86 the code goes by way of a variable of the function that has the `__try`."""
        if isinstance(pointer, Call) and pointer.callee_name == "llvm.localrecover":
            return all(user.opcode in ("load", "store") for user in pointer.users)
        return super().is_slot(pointer)

    def opaque_result(self, inst: Instruction) -> Known:
        if isinstance(inst, Call):
            if inst.callee_name.startswith("llvm.frameaddress"):
                return "the frame"
            callee, arguments = inst.called_function, [self.known(arg) for arg in inst.args]
            return _Filter(self._code, self._depth + 1).call(callee, arguments) if callee else None
        pointer = self.known(inst.operands[0]) if inst.operands else None
        if not isinstance(pointer, str):
            return None
        if inst.opcode == "load":
            is_code = pointer == "the record" and inst.type == "i32"
            return self._code if is_code else _LOADED.get(pointer)
        if all(map(is_zero, inst.operands[1:])):
            return pointer
        is_slot = pointer == "the frame" and literal(inst.operands[1]) == _X86_POINTERS_OFFSET
        return "the pointers' slot" if is_slot else None
