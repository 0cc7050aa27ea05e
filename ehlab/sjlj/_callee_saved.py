"""Spare a function the saving of d8-d15, where it cannot return after an exception.

A longjmp restores no floating-point register, so the Arm back end takes the dispatch block to
clobber them all, and the prologue saves d8-d15 for the caller. That matters only to a function that
returns after entering a pad. One that only cleans up and resumes never gives those registers back:
the frame that catches the exception restores its own copies.

`ARMBaseRegisterInfo::getSjLjDispatchPreservedMask` leaves them alone in a function that has soft
floats. That changes nothing else of a function's interface if it has no floating-point value.
"""

from __future__ import annotations

import re

from ehlab.abi.triple import Triple
from ehlab.ir import Call, Constant, Function
from ehlab.sjlj._frequencies import returning_blocks
from ehlab.sjlj.dispatch import landing_pads
from ehlab.trace import Trace

_SOFT_FLOAT = '"use-soft-float"'
_QUAD_BYTES = 16
_INTEGERS_ONLY = re.compile(r"(?:i\d+|ptr|void|label|metadata|token|[][{}, ]|(?<=\[)\d+ x)+")
# The others may need the floating-point unit whatever their types, as `llvm.get.rounding` does.
_HARMLESS_INTRINSIC = re.compile(
    r"llvm\.(?:lifetime|invariant|mem(?:cpy|move|set)|eh|dbg|assume|expect|experimental\.noalias"
    r"|[su](?:min|max|add|sub|mul|cmp)|abs|ct(?:lz|tz|pop)|bswap|fsh[lr]|trap|stack(?:save|restore)"
    r"|objc|threadlocal|prefetch|va_\w+)(?:\.|$)"
)


def skip_fp_saves(function: Function, trace: Trace) -> None:
    if Triple.parse(function.module.triple).arch != "arm":
        return
    if returning_blocks(function).intersection(landing_pads(function)) or _needs_fpu(function):
        return
    if _copies_with_neon(function):
        return
    reason = (
        "This function never returns after an exception and has no floating-point value, so it "
        "need not save d8-d15. Marking it as soft-float tells the back end so."
    )
    with trace.step(reason, function, "skip-fp-saves"):
        others = [a for a in function.signature.attributes if not a.startswith(_SOFT_FLOAT)]
        # Without `noimplicitfloat`, memcpy is expanded with NEON types, which are now illegal.
        function.set_attributes(["noimplicitfloat", *others, f'{_SOFT_FLOAT}="true"'])


def _copies_with_neon(function: Function) -> bool:
    """Copying in integer registers could then cost more than the saves do."""
    features = function.attribute("target-features")
    if not ("+neon" in features if features else Triple.parse(function.module.triple).is_darwin):
        return False
    sizes = (call.args[2] for call in function.calls() if call.callee_name.startswith("llvm.mem"))
    return any(isinstance(n, Constant) and (n.integer or 0) >= _QUAD_BYTES for n in sizes)


def _needs_fpu(function: Function) -> bool:
    """A vector or a named struct counts, without a look at what it holds."""
    types = {function.return_type, *(argument.type for argument in function.arguments)}
    for inst in function.instructions():
        types.update([inst.type, *(operand.type for operand in inst.operands)])
        if isinstance(inst, Call):
            is_unknown = inst.is_intrinsic and not _HARMLESS_INTRINSIC.match(inst.callee_name)
            if is_unknown or inst.is_inline_asm:
                return True
    return not all(map(_INTEGERS_ONLY.fullmatch, types))
