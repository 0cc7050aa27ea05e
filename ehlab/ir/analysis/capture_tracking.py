"""Which pointers name an object of their own, and whether such an object's address gets out.

Mirrors `PointerMayBeCaptured` in llvm/lib/Analysis/CaptureTracking.cpp, and `isIdentifiedObject`
and `isEscapeSource` in AliasAnalysis.cpp.
"""

from __future__ import annotations

import re

from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import Call
from ehlab.ir._module import Module
from ehlab.ir._variable import GlobalVariable
from ehlab.ir.analysis.effects import memory_access
from ehlab.ir.analysis.value_tracking import has_opcode, operation, result_attribute, retags
from ehlab.ir.types import is_vector
from ehlab.ir.values import Argument, Local, Value

_MOST_USES = 100  # LLVM gives up, and assumes an escape, after so many
_DERIVING = ("getelementptr", "bitcast", "addrspacecast", "phi", "select")
_HARMLESS = ("icmp", "ptrtoaddr", "va_arg", "ret")
_ADDRESS_SLOT = {"load": 0, "store": 1, "atomicrmw": 0, "cmpxchg": 0}
_OPAQUE_SOURCES = ("load", "inttoptr", "extractvalue", "extractelement")

# What code that we cannot see may do through a pointer that it has kept.
CONFINED, READABLE, WRITABLE = range(3)


def is_local_object(value: Value) -> bool:
    """Storage that nothing outside the function knows of at first."""
    if isinstance(value, Argument) and value.has_attribute("byval"):
        return True
    return has_opcode(value, "alloca") or result_attribute(value, "noalias") is not None


def is_distinct_object(value: Value) -> bool:
    if isinstance(value, GlobalVariable):
        return value.kind != "alias"
    return isinstance(value, Function) or is_local_object(value)


def comes_from_outside(value: Value, module: Module) -> bool:
    """Whether `value` can point to a local object only after that has escaped."""
    if isinstance(value, Call):
        handed_back = (_captures(value, slot) for slot in range(len(value.args)))
        return not retags(value) and all(result <= other for other, result in handed_back)
    opcode = operation(value, module).opcode
    return opcode in _OPAQUE_SOURCES and (isinstance(value, Local) or opcode == "inttoptr")


def exposure(value: Value) -> int:
    """CONFINED, READABLE or WRITABLE, over the whole function."""
    if not isinstance(value, Local) or not is_local_object(value):
        return WRITABLE
    worst, uses = CONFINED, list(value.uses)
    seen: set[Value] = {value}
    for user, slot in uses:  # it grows
        level, derives = effect_of_use(user, slot)
        worst = max(worst, level)
        if derives and user not in seen:
            seen.add(user)
            uses += user.uses
        if worst == WRITABLE or len(uses) > _MOST_USES:
            return WRITABLE
    return worst


def effect_of_use(user: Instruction, slot: int) -> tuple[int, bool]:
    """How far the use exposes the pointer, and whether its result stands for the pointer."""
    if isinstance(user, Call):
        return _effect_of_passing(user, slot)
    if user.opcode in _DERIVING and not is_vector(user.type):
        return CONFINED, True
    is_plain_access = _ADDRESS_SLOT.get(user.opcode) == slot and "volatile" not in user.flags
    return CONFINED if is_plain_access or user.opcode in _HARMLESS else WRITABLE, False


def _effect_of_passing(call: Call, slot: int) -> tuple[int, bool]:
    if retags(call) and not call.callee_name.startswith(("llvm.ptrmask", "llvm.threadlocal")):
        return CONFINED, True
    if call.callee_name.startswith("llvm.mem") and call.args[-1].ref == "true":  # volatile
        return WRITABLE, False
    if slot == len(call.operands) - 1:
        return CONFINED, False
    is_mute = call.type == "void" and "write" not in memory_access(call)
    if is_mute and call.has_attribute("nounwind") and call.has_attribute("willreturn"):
        return CONFINED, False
    other, result = _captures(call, slot)
    return other, result > other


def _captures(call: Call, slot: int) -> tuple[int, int]:
    """What the callee may keep of an operand: by any other means, and through its result."""
    if slot >= len(call.args):
        is_deopt = call.operands[slot] in (call.bundle("deopt") or ())
        return (CONFINED, CONFINED) if is_deopt else (WRITABLE, WRITABLE)
    if call.arg_attribute(slot, "byval"):
        return CONFINED, CONFINED
    # Unlike an argument's other attributes, this one holds whatever type the callee is called with.
    declared = call.callee.signature.parameters if isinstance(call.callee, Function) else ()
    texts = [call.syntax.arg_attributes[slot], *(p.attributes for p in declared[slot : slot + 1])]
    return captured(" ".join(texts))


def captured(attributes: str) -> tuple[int, int]:
    """What these attributes of a parameter let a function keep: elsewhere, and in its result."""
    stated = re.search(r"captures\(([^)]*)\)", attributes)
    other, _, result = (stated[1] if stated else "provenance").partition("ret:")
    return _level(other), _level(result or other)


def _level(components: str) -> int:
    if re.search(r"\bprovenance\b", components):
        return WRITABLE
    return READABLE if "read_provenance" in components else CONFINED
