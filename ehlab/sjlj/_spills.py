"""The stack slots that a policy gives a function."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from ehlab.inputs.arguments import refusal, require_function, require_valid
from ehlab.ir import Function
from ehlab.sjlj._backend import as_the_pass_sees
from ehlab.sjlj.measurement import reason_to_leave_out
from ehlab.sjlj.passes import Lowering, study_callees
from ehlab.sjlj.policies import Chooser, Policy, as_policy
from ehlab.sjlj.spilling import BACKEND, GIVEN, Spill
from ehlab.support.errors import unknown
from ehlab.support.frames import frame
from ehlab.trace import Trace

if TYPE_CHECKING:
    import pandas as pd


def spills(
    function: Function, policy: str | Chooser | Policy = "llvm", *, stage: str = GIVEN
) -> pd.DataFrame:
    """A row for each stack slot under a `policy`: the value, the pad that forces it, and why.

    `stage` is "given" for the function as it is, or "backend" for the function as LLVM's pass meets
    it on armv7, after the code generator's earlier passes. That is what `measure` counts.

    Columns:
        value, type, kind: Its name and type, and `value`, `argument` or `pad phi`.
        needed: Whether a pad really needs it.
        stores, reloads: Of this slot.
    """
    module, chosen = require_function(function, "ehlab.sjlj.spills").module, as_policy(policy)
    require_valid(module)
    if stage not in (GIVEN, BACKEND):
        raise unknown("stage", stage, (GIVEN, BACKEND), "ehlab.sjlj.spills")
    if stage == BACKEND and function.contains("invoke"):
        if reason := reason_to_leave_out(function):
            raise refusal(function, reason)
        scratch = as_the_pass_sees(module, {function.ref})
    else:
        scratch = module.copy()
    lowering = Lowering(chosen, study_callees([function], chosen), Trace(recording=False))
    parts = lowering.spill(scratch[function.ref]).values()
    return frame((replace(slot, stage=stage) for slots in parts for slot in slots), Spill)
