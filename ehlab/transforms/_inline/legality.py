"""Whether a callee can stand in its caller, and the attributes that the caller then has.

`obstacle` has the tests of `isInlineViable` and `CanInlineCallSite`. `areInlineCompatible` and
`mergeAttributesForInlining` are in llvm/lib/IR/Attributes.cpp.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from ehlab.ir import Call, Function, Instruction, Personality, personality_of
from ehlab.ir.analysis.personalities import personality_name
from ehlab.ir.text.lexical import unquote
from ehlab.transforms._targets import is_lowered

_BUNDLES = ("funclet", "deopt", "kcfi", "clang.arc.attachedcall")
_COLLECTOR = re.compile(r' gc "[^"]*"')
# Intrinsics that speak of the frame that they stand in.
_FRAME_BOUND = {
    "llvm.va_start": "it reads its variable arguments with va_start",
    "llvm.localescape": "it lets its frame escape to a filter or handler (llvm.localescape)",
    "llvm.icall.branch.funnel": "it is a branch funnel",
    "llvm.experimental.convergence.": "it uses controlled convergence",
}

# Code under one of these is instrumented or compiled differently throughout.
_MUST_MATCH = (
    "sanitize_address sanitize_thread sanitize_memory sanitize_hwaddress sanitize_memtag "
    "sanitize_type sanitize_numerical_stability safestack shadowcallstack strictfp "
    "sign-return-address sign-return-address-key branch-protection-pauth-lr "
    "aarch64_pstate_sm_enabled aarch64_pstate_sm_body"
).split()
# Promises about the whole body, which the caller keeps only if the callee makes them too.
_KEPT_IF_BOTH = (
    "mustprogress less-precise-fpmad no-infs-fp-math no-nans-fp-math no-signed-zeros-fp-math "
    "approx-func-fp-math unsafe-fp-math"
).split()
# Demands of the callee's code, which go with it.
_INHERITED = (
    "null_pointer_is_valid noimplicitfloat speculative_load_hardening no-jump-tables "
    "no-builtins probe-stack stack-probe-size"
).split()
_STACK_PROTECTORS = ("ssp", "sspstrong", "sspreq")
_VECTOR_WIDTH = "min-legal-vector-width"


@dataclass(frozen=True)
class FunctionSummary:
    """What inlining needs to know of a function, gathered in one walk."""

    size: int
    obstacle: str  # against copying the body anywhere
    pad_type: str  # of its landingpads and resumes; empty if it has none
    funclets: frozenset[str]  # the opcodes of its funclet pads
    resumes: bool
    deoptimizes: bool
    is_lowered: bool  # its calls are numbered for SjLj or x86 Windows EH
    inlined: int = 0  # instructions, so far

    def including(self, callee: FunctionSummary) -> FunctionSummary:
        """The caller's summary after inlining, as far as it bears on further calls in it."""
        return replace(
            self,
            inlined=self.inlined + callee.size,
            pad_type=self.pad_type or callee.pad_type,
            funclets=self.funclets | callee.funclets,
        )


def summarize(function: Function) -> FunctionSummary:
    instructions = list(function.instructions())
    opcodes = {inst.opcode for inst in instructions}
    callees = [inst.callee_name for inst in instructions if isinstance(inst, Call)]
    pad_types = (
        inst.type if inst.opcode == "landingpad" else inst.operands[0].type
        for inst in instructions
        if inst.opcode in ("landingpad", "resume")
    )
    return FunctionSummary(
        len(instructions),
        _body_obstacle(function, instructions),
        next(pad_types, ""),
        frozenset(opcodes & {"catchswitch", "cleanuppad"}),
        "resume" in opcodes,
        any(name.startswith("llvm.experimental.deoptimize") for name in callees),
        is_lowered(function),
    )


def collector(function: Function) -> str:
    found = _COLLECTOR.search(function.signature.clauses)
    return found[0] if found else ""


def obstacle(site: Call, callee: Function, outer: FunctionSummary, inner: FunctionSummary) -> str:
    """Why the call cannot be inlined, as a clause about the callee; empty if it can.

    `outer` is the caller's summary and `inner` the callee's.
    """
    caller = site.function
    if outer.is_lowered or inner.is_lowered:
        return "exception handling is lowered already, with a number for each call"
    if inner.deoptimizes and callee.return_type != caller.return_type:
        return "it deoptimizes, which would return from a caller with another return type"
    if collector(caller) and collector(callee) not in ("", collector(caller)):
        return "the two functions have different garbage collectors"
    return (
        inner.obstacle
        or _site_obstacle(site)
        or _personality_conflict(caller, callee)
        or _pad_conflict(site, outer, inner)
        or attribute_conflict(caller, callee)
    )


def _body_obstacle(function: Function, instructions: list[Instruction]) -> str:
    if function.has_attribute("naked"):
        return "it is naked, so its body is its own prologue"
    if function.has_attribute("presplitcoroutine"):
        return "it is a coroutine that has not been split yet"
    if any(block.address_taken for block in function.blocks) or function.contains("indirectbr"):
        return "it jumps through the addresses of its own blocks"
    for call in instructions:
        if not isinstance(call, Call):
            continue
        if call.has_attribute("returns_twice") and not function.has_attribute("returns_twice"):
            return "it calls a function that returns twice, which its callers do not expect"
        if call.has_attribute("noduplicate"):
            return "it makes a call that is marked noduplicate"
        if call.is_intrinsic:
            for prefix, reason in _FRAME_BOUND.items():
                if call.callee_name.startswith(prefix):
                    return reason
    return ""


def _site_obstacle(site: Call) -> str:
    if site.opcode == "callbr":
        return "it is called by a callbr"
    if isinstance(site.prev, Call) and site.prev.callee_name == "emscripten_preinvoke":
        return "only the one call after emscripten_preinvoke is guarded"
    unknown = [tag for tag, _ in site.bundles if tag not in _BUNDLES]
    return f'the call has the operand bundle "{unknown[0]}"' if unknown else ""


def _personality_conflict(caller: Function, callee: Function) -> str:
    outer, inner = personality_name(caller), personality_name(callee)
    if outer and inner and outer != inner:
        return f"its personality is {inner} and the caller's is {outer}, and a frame has only one"
    return ""


def _pad_conflict(site: Call, outer: FunctionSummary, inner: FunctionSummary) -> str:
    if (outer.pad_type and inner.funclets) or (outer.funclets and inner.pad_type):
        return "one of the two functions has landing pads and the other has funclets"
    if outer.pad_type and inner.pad_type not in ("", outer.pad_type):
        return f"its landing pads give {inner.pad_type} and the caller's give {outer.pad_type}"
    if site.unwind_dest and inner.resumes and inner.pad_type == "token":
        return "it resumes with a token, which no phi can carry to the caller's pad"
    if isinstance(pad := site.funclet, Instruction):
        personality = personality_of(site.function)
        if personality.is_seh and inner.funclets:
            return "the SEH personality cannot run a __try that stands inside a funclet"
        in_cleanup = pad.opcode == "cleanuppad" and personality is Personality.MSVC_CXX
        if in_cleanup and "catchswitch" in inner.funclets:
            return "the MSVC C++ personality cannot run a catch that stands inside a cleanup"
    return ""


def attribute_conflict(caller: Function, callee: Function) -> str:
    """Why the callee's code cannot stand under the caller's attributes; empty if it can."""
    for name in _MUST_MATCH:
        if caller.attribute(name) != callee.attribute(name):
            return f"the two functions differ in the attribute {name}"
    cpu = _value(callee, "target-cpu")
    if cpu and cpu != _value(caller, "target-cpu"):
        return f"it is compiled for the processor {cpu}, and the caller is not"
    available = _value(caller, "target-features").split(",")
    for feature in _value(callee, "target-features").split(","):
        if feature.startswith("+") and feature not in available:
            return f"it needs the target feature {feature[1:]}, which the caller lacks"
    return ""


def merge_attributes_for_inlining(caller: Function, callee: Function) -> list[str]:
    """The caller's attributes once it holds the callee's code."""
    replaced = {
        own: ""
        for name in _KEPT_IF_BOTH
        if (own := caller.attribute(name)) and own != callee.attribute(name)
    }
    own_level, level = _protection(caller), _protection(callee)
    if 0 <= own_level < level:  # a caller that is not protected at all asked for that
        replaced[_STACK_PROTECTORS[own_level]] = _STACK_PROTECTORS[level]
    if own := caller.attribute(_VECTOR_WIDTH):
        widths = [_value(function, _VECTOR_WIDTH) for function in (caller, callee)]
        known = all(width.isdecimal() for width in widths)
        replaced[own] = f'"{_VECTOR_WIDTH}"="{max(map(int, widths))}"' if known else ""
    kept = [replaced.get(attribute, attribute) for attribute in caller.signature.attributes]
    added = [callee.attribute(name) for name in _INHERITED if not caller.has_attribute(name)]
    return [attribute for attribute in [*kept, *added] if attribute]


def _protection(function: Function) -> int:
    levels = [n for n, name in enumerate(_STACK_PROTECTORS) if function.has_attribute(name)]
    return max(levels, default=-1)


def _value(function: Function, name: str) -> str:
    return unquote((function.attribute(name) or "").partition("=")[2])
