"""What an instruction may do besides giving its value, and so whether an unused one can go.

Mirrors `MemoryEffects`, and `isInstructionTriviallyDead` in llvm/lib/Transforms/Utils/Local.cpp.
"""

from __future__ import annotations

import re

from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import Call
from ehlab.ir.values import Local, Value, find_attribute

_ALL = frozenset({"read", "write"})
_ACCESS = {"none": frozenset(), "read": _ALL - {"write"}, "write": _ALL - {"read"}}
_INERT_BUNDLES = ("ptrauth", "kcfi", "convergencectrl", "deactivation-symbol")
_READING_BUNDLES = ("deopt", "funclet")
_WRITERS = frozenset({"store", "fence", "cmpxchg", "atomicrmw", "va_arg"})
_ORDERED = re.compile(r" (?:monotonic|acquire|seq_cst)\b")
_LIFETIME = ("llvm.lifetime.start", "llvm.lifetime.end")
# These claim side effects only so that nothing moves them.
_PINNED = ("llvm.stacksave", "llvm.launder.invariant.group", "llvm.allow.")


def is_lifetime_marker(inst: Instruction) -> bool:
    return isinstance(inst, Call) and inst.callee_name.startswith(_LIFETIME)


def is_access(user: Instruction, slot: int) -> bool:
    """Whether a use of an address only loads from it, stores to it or marks its lifetime."""
    return (user.opcode, slot) in (("load", 0), ("store", 1)) or is_lifetime_marker(user)


def way_out(ret: Instruction) -> Instruction:
    """The return, or a call that LLVM allows nothing but a cast to part from it."""
    call = ret.prev.prev if ret.prev and ret.prev.opcode == "bitcast" else ret.prev
    if not isinstance(call, Call):
        return ret
    deoptimizes = call.callee_name.startswith("llvm.experimental.deoptimize")
    return call if deoptimizes or call.syntax.tail == "musttail" else ret


def memory_access(call: Call, location: str | None = None) -> frozenset[str]:
    """Which of "read" and "write" the call may do, anywhere or to one kind of memory.

    The kinds are "argmem", "inaccessiblemem", "errnomem" and "other".
    """
    allowed = _declared_access(find_attribute(call.syntax.attributes, "memory"), location)
    if not isinstance(callee := call.callee, Function):  # whatever type it is called with
        return allowed
    by_callee = _declared_access(callee.attribute("memory"), location)
    for tag, _ in call.syntax.bundles if callee.name != "llvm.assume" else ():
        if tag not in _INERT_BUNDLES:
            by_callee |= _ACCESS["read"] if tag in _READING_BUNDLES else _ALL
    return allowed & by_callee


def _declared_access(attribute: str | None, location: str | None) -> frozenset[str]:
    if attribute is None:
        return _ALL
    by_kind = dict(re.findall(r"(?:(\w+): )?(\w+)[,)]", attribute))
    words = [by_kind.get(location, by_kind.get("", "none"))] if location else [*by_kind.values()]
    return frozenset().union(*(_ACCESS.get(word, _ALL) for word in words))


def is_trivially_dead(inst: Instruction) -> bool:
    """Nothing uses it, and running it changes nothing."""
    if inst.use_count or inst.is_terminator or inst.is_pad:
        return False
    if isinstance(inst, Call):
        return _is_idle_call(inst)
    if inst.opcode == "load":
        return "volatile" not in inst.flags and not _ORDERED.search(inst.syntax.suffix)
    return inst.opcode not in _WRITERS


def _is_idle_call(call: Call) -> bool:
    name, args = call.callee_name, call.args
    allocation = re.findall(r"\w+", call.attribute("allockind") or "")
    if "alloc" in allocation:
        return True
    if name == "llvm.experimental.guard":
        return args[0].ref == "true"
    if not call.has_attribute("willreturn"):
        return False
    if call.has_attribute("nounwind") and "write" not in memory_access(call):
        return True
    if name.startswith(_LIFETIME):
        return _has_only_markers(args[-1])
    if name == "llvm.assume":
        return args[0].ref == "true" and all(tag == "ignore" for tag, _ in call.syntax.bundles)
    if "free" in allocation:
        freed = (arg for i, arg in enumerate(args) if call.arg_attribute(i, "allocptr"))
        return any(arg.ref in ("null", "undef", "poison") for arg in freed)
    return name.startswith(_PINNED)


def _has_only_markers(slot: Value) -> bool:
    if not isinstance(slot, Local):
        return slot.is_undefined
    return all(is_lifetime_marker(user) for user, _ in slot._uses)
