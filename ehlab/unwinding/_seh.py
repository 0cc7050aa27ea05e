"""What an SEH filter answers, as far as the exception's code decides that."""

from __future__ import annotations

import re

from ehlab.abi.type_names import ANY_OTHER
from ehlab.ir import Call, Function, Instruction, Value
from ehlab.ir.analysis.constants import is_zero, strip_casts
from ehlab.ir.analysis.integer_folding import literal, signed
from ehlab.support.errors import Error, unknown
from ehlab.unwinding._machine import Known, Machine

CXX_EXCEPTION = 0xE06D7363
CODES = {
    "GUARD_PAGE": 0x80000001,
    "DATATYPE_MISALIGNMENT": 0x80000002,
    "BREAKPOINT": 0x80000003,
    "SINGLE_STEP": 0x80000004,
    "ACCESS_VIOLATION": 0xC0000005,
    "IN_PAGE_ERROR": 0xC0000006,
    "INVALID_HANDLE": 0xC0000008,
    "ILLEGAL_INSTRUCTION": 0xC000001D,
    "NONCONTINUABLE_EXCEPTION": 0xC0000025,
    "ARRAY_BOUNDS_EXCEEDED": 0xC000008C,
    "FLT_DIVIDE_BY_ZERO": 0xC000008E,
    "FLT_INVALID_OPERATION": 0xC0000090,
    "FLT_OVERFLOW": 0xC0000091,
    "INT_DIVIDE_BY_ZERO": 0xC0000094,
    "INT_OVERFLOW": 0xC0000095,
    "PRIV_INSTRUCTION": 0xC0000096,
    "STACK_OVERFLOW": 0xC00000FD,
}

_DEEPEST_CALL = 3
_X86_POINTERS_OFFSET = -20 % 2**32  # from the frame pointer that the runtime gives a filter
_LOADED = {"the pointers' slot": "the pointers", "the pointers": "the record"}


def exception_code(name: str | int, where: str) -> int | None:
    """The code of a number, a Windows name or a C++ type; None for any exception."""
    if isinstance(name, str):
        word = re.sub(r"^(?:EXCEPTION|STATUS)_", "", name.strip().upper().replace(" ", "_"))
        if word in CODES:
            return CODES[word]
        if name.startswith(("EXCEPTION_", "STATUS_")):
            raise unknown("exception code", name, (f"EXCEPTION_{each}" for each in CODES), where)
        if not re.fullmatch(r"-?(?:0X[0-9A-F]+|[1-9]\d*)", word):
            return None if name in (ANY_OTHER, "...") else CXX_EXCEPTION
        name = int(word, 0)
    if not -(2**31) <= name < 2**32:
        raise Error(f"{where}: an exception code has 32 bits, and {name:#x} has more")
    return name % 2**32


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
