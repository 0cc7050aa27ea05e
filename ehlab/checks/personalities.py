"""Lint for a personality that does not fit the target, or the pads of its function."""

from __future__ import annotations

from collections.abc import Iterator

from ehlab.abi.triple import Triple
from ehlab.checks.finding import Fault
from ehlab.checks.wording import placed
from ehlab.ir import CatchSwitch, FuncletPad, Function, Instruction, Personality, personality_of
from ehlab.ir.analysis.funclets import parent_pad
from ehlab.ir.analysis.personalities import personality_name
from ehlab.ir.analysis.value_tracking import has_opcode
from ehlab.support.errors import NotApplicable
from ehlab.trace import Trace
from ehlab.wineh.states import number_in


def check_personality(function: Function) -> Iterator[Fault]:
    pads = [block.pad for block in function.blocks if block.pad]
    if not pads:
        return  # the routine is never called
    name, kind = personality_name(function), personality_of(function)
    triple = Triple.parse(function.module.triple)
    if triple and (why := _why_not_here(name, kind, triple)):
        message = f"The personality `{name}` does not fit the target {triple}: {why}."
        yield Fault("personality-target", message, [pads[0]])
    if misfits := [pad for pad in pads if (pad.opcode == "landingpad") == kind.is_scoped]:
        if kind.is_scoped:
            why = "works with catchswitch, catchpad and cleanuppad alone; LLVM may crash on this"
        else:
            why = "is not one that LLVM builds funclets for, so no table will describe this pad"
        message = f"{placed(misfits[0])} does not fit the personality `{name}`, which {why}."
        yield Fault("personality-pad", message, misfits)
        return
    for pad in pads:
        if wanted := _why_not_this_pad(pad, kind):
            message = f"{placed(pad)} does not fit the personality `{name}`, whose {wanted}."
            yield Fault("personality-pad", message, [pad])


def check_cleanups(function: Function) -> Iterator[Fault]:
    """Under C++ preparation removes a pad that is inside a cleanup. Under SEH it may stay."""
    pads = (block.pad for block in function.blocks if block.pad)
    nested = [pad for pad in pads if has_opcode(parent_pad(pad), "cleanuppad")]
    if not nested or not personality_of(function).is_seh:
        return
    scratch = function.module.copy()
    try:
        number_in(scratch, function, Trace(recording=False))
    except NotApplicable:
        left = [pad for pad in nested if scratch[function.ref].by_id(pad.id)]
        message = (
            f"{placed(left[0])} does not fit the personality `{personality_name(function)}`, "
            "whose cleanups can hold no pad. LLVM aborts on this."
        )
        yield Fault("personality-pad", message, left)


def _why_not_here(name: str, kind: Personality, triple: Triple) -> str | None:
    if (kind.has_funclets or name.endswith("_seh0")) and not triple.is_windows:
        return "it reads tables that LLVM emits only for Windows"
    if kind.has_funclets and triple.os == "uefi":
        return "LLVM 22 puts no ranges of code in its tables for UEFI, so no handler would run"
    if kind is Personality.MSVC_X86_SEH and not triple.is_x86_32:
        return "it is for 32-bit x86, and SEH elsewhere takes `__C_specific_handler`"
    if triple.is_x86_32 and (kind is Personality.MSVC_TABLE_SEH or name.endswith("_seh0")):
        return "it needs unwind tables, and 32-bit x86 registers its handlers on the stack"
    if kind is Personality.WASM_CXX and not triple.is_wasm:
        return "it is for WebAssembly"
    if name in ("__gxx_personality_v0", "__gcc_personality_v0"):
        if triple.is_msvc:
            return "Microsoft's runtime does not call it that way, and takes `__CxxFrameHandler3`"
        if triple.is_sjlj:
            return f"exceptions there use setjmp and longjmp, with `{name[:-2]}sj0`"
    return None


def _why_not_this_pad(pad: Instruction, kind: Personality) -> str | None:
    if isinstance(pad, CatchSwitch):
        takes_one = kind.is_seh or kind is Personality.WASM_CXX
        return "catchswitch has one handler" if takes_one and len(pad.handlers) > 1 else None
    if not isinstance(pad, FuncletPad) or pad.opcode != "catchpad":
        return None
    types = [arg.type[:1] for arg in pad.args]
    if kind is Personality.MSVC_CXX and types[:3] != ["p", "i", "p"]:
        return "catchpad takes a type descriptor, flags and a slot"
    if kind.is_seh and not (pad.args and _is_filter(pad.args[0].ref, pad.function)):
        return "catchpad takes a filter function, or null"
    if kind is Personality.CORECLR and types[:1] != ["i"]:
        return "catchpad takes a type token"
    return None


def _is_filter(ref: str, function: Function) -> bool:
    return not ref.startswith("@") or isinstance(function.module.get(ref), Function)
