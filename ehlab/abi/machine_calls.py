"""Which instructions become calls in machine code, and which of those are taken to throw.

The table's writer sees machine code: it trusts `nounwind` only on the callee's declaration, and
takes the library calls that the back end made for throwing ones.

Mirrors `EHStreamer::callToNoUnwindFunction` in llvm/lib/CodeGen/AsmPrinter/EHStreamer.cpp, and
`DwarfEHPrepare` for the call that a `resume` becomes.
"""

from __future__ import annotations

import re

from ehlab.abi.triple import Triple
from ehlab.ir import Call, Constant, Function, Instruction
from ehlab.ir.analysis.effects import is_lifetime_marker
from ehlab.ir.analysis.orders import reach
from ehlab.ir.syntax import DIVISIONS
from ehlab.ir.types import fields, sequence

_MATH = re.compile(r"llvm\.(a?(?:sin|cos|tan)h?|atan2|pow|exp(?:2|10)?|log(?:2|10)?|ldexp|frexp)\.")
_MEMORY = re.compile(r"llvm\.(memcpy|memmove|memset)\.p")
_LONGEST_INLINE_COPY = 4  # in pointers
# In bytes, for aligned memory. Other targets are taken to be like x86.
_LONGEST_EXPANDED = {
    "aarch64": {"memset": 32, "memcpy": 32, "memmove": 32},
    "arm": {"memset": 32, "memcpy": 64, "memmove": 16},
    "riscv64": {"memset": 64, "memcpy": 64, "memmove": 64},
}
_SHORTEST_BUFFER = 8  # in bytes, that plain `ssp` protects
_POINTER_COPIES = ("getelementptr", "bitcast", "addrspacecast", "select", "phi")


def callee_symbol(inst: Instruction) -> str:
    """The function that `inst` calls in machine code; empty for none, or for an indirect call."""
    if inst.opcode == "resume":
        return _resume_function(inst.function)
    if not isinstance(inst, Call):
        return _library_function(inst)
    return _intrinsic_function(inst) if inst.is_intrinsic else inst.callee_name


def counts_as_throwing(inst: Instruction) -> bool:
    if isinstance(inst, Call) and not inst.is_intrinsic:
        return not inst.is_inline_asm and not _is_nounwind(inst.callee)
    name = callee_symbol(inst)
    if inst.opcode == "resume" or name.startswith("objc_"):  # these become calls in the IR
        return not _is_nounwind(inst.function.module.get(name))
    return bool(name)


def has_stack_protector(function: Function) -> bool:
    """Whether the back end adds a call of `__stack_chk_fail`, at the function's end."""
    level = next(filter(function.has_attribute, ("sspreq", "sspstrong", "ssp")), "")
    if level in ("", "sspreq"):
        return bool(level)
    is_strong = level == "sspstrong"
    slots = (inst for inst in function.instructions() if inst.opcode == "alloca")
    return any(_is_buffer(slot, is_strong) or (is_strong and _escapes(slot)) for slot in slots)


def _is_buffer(slot: Instruction, is_strong: bool) -> bool:
    types = slot.function.module.types
    nested = reach([slot.element_type], lambda type_: fields(type_, types) or ())
    arrays = [array for type_ in nested if type_[0] == "[" and (array := sequence(type_))]
    is_text = any(element == "i8" and length >= _SHORTEST_BUFFER for length, element in arrays)
    return bool(slot.operands) or is_text or (is_strong and bool(arrays))


def _escapes(slot: Instruction) -> bool:
    def derived(pointer: Instruction) -> list[Instruction]:
        return [user for user in pointer.users if user.opcode in _POINTER_COPIES]

    return any(
        not (user.opcode in ("load", *_POINTER_COPIES) or (user.opcode, index) == ("store", 1))
        and not is_lifetime_marker(user)
        for pointer in reach([slot], derived)
        for user, index in pointer.uses
    )


def _is_nounwind(callee: object) -> bool:
    return isinstance(callee, Function) and callee.has_attribute("nounwind")


def _resume_function(function: Function) -> str:
    is_cxx = "__gxx_personality" in function.signature.personality
    if is_cxx and Triple.parse(function.module.triple).is_ehabi_compatible:
        return "__cxa_end_cleanup"
    return "_Unwind_Resume"


def _library_function(inst: Instruction) -> str:
    if inst.opcode == "frem":
        return "fmod"
    if inst.type == "i128" and inst.opcode in DIVISIONS:
        return f"__{inst.opcode.removeprefix('s').replace('rem', 'mod')}ti3"
    return ""


def _intrinsic_function(call: Call) -> str:
    name = call.callee_name
    if name.startswith("llvm.objc.") and ".clang.arc." not in name:
        return name.removeprefix("llvm.").replace(".", "_")
    if memory := _MEMORY.match(name):
        return "" if _is_expanded(call, memory[1]) else memory[1]
    if name.startswith(("llvm.experimental.gc.statepoint", "llvm.experimental.patchpoint")):
        return name
    math = _MATH.match(name)
    return math[1] if math else ""


def _is_expanded(call: Call, kind: str) -> bool:
    """Whether a memory intrinsic becomes loads and stores, by what `llc -O0` does."""
    length = call.args[2].integer if isinstance(call.args[2], Constant) else None
    if length is None or length < 0:
        return False
    arch = Triple.parse(call.function.module.triple).arch
    if arch in _LONGEST_EXPANDED:
        return length <= _LONGEST_EXPANDED[arch][kind]
    if kind == "memmove" or call.block.terminator.opcode not in ("br", "ret", "unreachable"):
        return length <= (256 if kind == "memset" else 128)  # the full selector takes these
    return (
        kind == "memcpy"
        and length <= _LONGEST_INLINE_COPY * call.function.module.layout.pointer_size
    )
