"""The function attributes that forbid inlining, and those that the caller takes over."""

from __future__ import annotations

from ehlab.ir import Function
from ehlab.ir._text.lexical import unquote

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
_TAKEN_OVER = (
    "null_pointer_is_valid noimplicitfloat speculative_load_hardening no-jump-tables "
    "no-builtins probe-stack stack-probe-size"
).split()
_STACK_PROTECTORS = ("ssp", "sspstrong", "sspreq")
_VECTOR_WIDTH = "min-legal-vector-width"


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


def merged_attributes(caller: Function, callee: Function) -> list[str]:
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
    added = [callee.attribute(name) for name in _TAKEN_OVER if not caller.has_attribute(name)]
    return [attribute for attribute in [*kept, *added] if attribute]


def _protection(function: Function) -> int:
    levels = [n for n, name in enumerate(_STACK_PROTECTORS) if function.has_attribute(name)]
    return max(levels, default=-1)


def _value(function: Function, name: str) -> str:
    return unquote((function.attribute(name) or "").partition("=")[2])
