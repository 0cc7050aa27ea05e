"""Whether an instruction may write to the memory that a load has read.

Mirrors `AAResults::getModRefInfo` in llvm/lib/Analysis/AliasAnalysis.cpp.
"""

from __future__ import annotations

import re

from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import Call
from ehlab.ir.analysis.alias_metadata import are_disjoint, is_immutable
from ehlab.ir.analysis.basic_alias import (
    MAY_ALIAS,
    NO_ALIAS,
    MemoryLocation,
    alias,
    is_constant_memory,
)
from ehlab.ir.analysis.capture_tracking import WRITABLE, exposure, is_local_object
from ehlab.ir.analysis.effects import memory_access
from ehlab.ir.analysis.value_tracking import has_opcode, underlying_object
from ehlab.ir.types import is_pointer
from ehlab.ir.values import Local, Value

_ORDERED = re.compile(r" (?:monotonic|acquire|release|acq_rel|seq_cst)\b")
_SYNCHRONIZING = re.compile(r" (?:acquire|release|acq_rel|seq_cst)\b")
_BARRIERS = ("fence", "catchpad", "catchret")
_SIZED_TRANSFERS = ("llvm.memcpy", "llvm.memmove", "llvm.memset")
_OPERATOR_NEW = re.compile(r"_Zn[wa][jm](?:St11align_val_t)?(?:RKSt9nothrow_t)?$|\?\?(?:2|_U)@YAP")
_INT_BYTES = 4


def may_overwrite(inst: Instruction, load: Instruction) -> bool:
    if inst.opcode in ("load", "store") and _ORDERED.search(inst.syntax.suffix):
        return True
    function, place = load.function, _place(load, load.operands[0], load.type)
    if inst.opcode in ("atomicrmw", "cmpxchg"):
        written = _place(inst, inst.operands[0], inst.operands[1].type)
        return bool(_SYNCHRONIZING.search(inst.syntax.suffix)) or _meets(inst, written, load, place)
    if isinstance(inst, Call):
        writes = _call_may_write(inst, load, place)
    elif inst.opcode == "store":
        writes = _meets(inst, _place(inst, inst.operands[1], inst.operands[0].type), load, place)
    elif inst.opcode == "va_arg":
        writes = _meets(inst, MemoryLocation(inst.operands[0]), load, place)
    else:
        writes = inst.opcode in _BARRIERS
    if not writes or is_immutable(load):
        return False
    return not is_constant_memory(place.pointer, function, or_invariant=True)


def _place(inst: Instruction, pointer: Value, type_: str) -> MemoryLocation:
    size = None if "vscale" in type_ else inst.function.module.layout.store_size(type_)
    return MemoryLocation(pointer, size)


def _meets(
    inst: Instruction, written: MemoryLocation, load: Instruction, read: MemoryLocation
) -> bool:
    found = alias(load.function, written, read)
    if found is MAY_ALIAS:
        return not are_disjoint(inst, load)
    return found is not NO_ALIAS


def _call_may_write(call: Call, load: Instruction, read: MemoryLocation) -> bool:
    target = underlying_object(read.pointer, load.function.module)
    if are_disjoint(call, load) or call.callee_name.startswith("llvm.invariant.start"):
        return False
    if has_opcode(target, "alloca"):
        passes_copy = any("byval(" in text for text in call.syntax.arg_attributes)
        if call.syntax.tail in ("tail", "musttail") and not passes_copy:
            return False  # the frame may be gone by the time that it runs
        is_dynamic = target.block.prev or any(isinstance(v, Local) for v in target.operands)
        if is_dynamic and call.callee_name.startswith("llvm.stackrestore"):
            return True
    if _is_operator_new(call) and alias(load.function, MemoryLocation(call), read) is NO_ALIAS:
        return False
    if "write" in memory_access(call, "other") and _is_visible(target, call):
        return True
    if "write" in memory_access(call, "errnomem") and _may_be_errno(target, read):
        return True
    return "write" in memory_access(call, "argmem") and any(
        _meets(call, written, load, read) for written in _written_arguments(call)
    )


def _is_operator_new(call: Call) -> bool:
    is_builtin = call.has_attribute("builtin") or not call.has_attribute("nobuiltin")
    return is_builtin and _OPERATOR_NEW.match(call.callee_name) is not None


def _is_visible(target: Value, call: Call) -> bool:
    """Whether the callee can reach the object without being handed it."""
    returns_again = call.has_attribute("returns_twice") and not has_opcode(target, "alloca")
    return target is call or returns_again or exposure(target) == WRITABLE


def _may_be_errno(target: Value, read: MemoryLocation) -> bool:
    return (read.size or 0) <= _INT_BYTES and not is_local_object(target)


def _written_arguments(call: Call) -> list[MemoryLocation]:
    size = call.args[2].integer if call.callee_name.startswith(_SIZED_TRANSFERS) else None
    places = [
        MemoryLocation(argument, size)
        for slot, argument in enumerate(call.args)
        if not any(call.arg_attribute(slot, name) for name in ("readonly", "readnone", "byval"))
    ]
    places += [
        MemoryLocation(value) for tag, values in call.bundles if tag != "deopt" for value in values
    ]
    return [place for place in places if is_pointer(place.pointer.type)]
