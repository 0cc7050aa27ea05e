"""The stack slots that a policy gives a function."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ehlab.inputs.arguments import require_function, require_valid
from ehlab.ir import Function
from ehlab.sjlj._placement import LoopDepthCosts
from ehlab.sjlj.passes import spill
from ehlab.sjlj.policies import Chooser, Policy, as_policy
from ehlab.sjlj.spilling import Spill
from ehlab.support.frames import frame
from ehlab.trace import Trace

if TYPE_CHECKING:
    import pandas as pd


def spills(function: Function, policy: str | Chooser | Policy = "llvm") -> pd.DataFrame:
    """A row for each stack slot: the value, the pad that forces it, and why."""
    require_function(function, "ehlab.sjlj.spills")
    require_valid(function.module)
    scratch = function.module.copy()[function.ref]
    return frame(
        spill(scratch, as_policy(policy), LoopDepthCosts(scratch), Trace(recording=False)), Spill
    )
