"""What setjmp/longjmp exceptions cost each function, under each spill policy."""

from __future__ import annotations

import warnings
from typing import TYPE_CHECKING, Any

from ehlab.inputs.arguments import listed
from ehlab.sjlj import Policy, measure
from ehlab.sjlj.measurement import TABLES, obstacle  # type: ignore[attr-defined]
from ehlab.studies._study import Option, Study, Subject
from ehlab.studies.landingpad import has_landing_pads
from ehlab.support.errors import Error

if TYPE_CHECKING:
    import pandas as pd


def _checked_policies(given: Any) -> tuple[Any, ...]:
    policies = given.replace(",", " ").split() if isinstance(given, str) else list(listed(given))
    if not policies:
        raise Error("the sjlj study needs at least one policy")
    for policy in policies:
        if policy != TABLES and not isinstance(policy, Policy):
            Policy(policy)  # which refuses what is neither a known name nor a function
    return tuple(dict.fromkeys(policies))


def _measurements(subject: Subject) -> pd.DataFrame:
    import pandas as pd

    if not subject.functions:
        return pd.DataFrame({"function": []})
    for function in subject.functions:
        if found := obstacle(function):
            subject.leave_out(function, f"It uses {found}, which armv7 does not have.")
    with warnings.catch_warnings(action="ignore"):
        return measure([subject.module], subject.options["policies"]).drop(columns="module")


STUDY = Study(
    name="sjlj",
    title="SjLj spills",
    summary=(
        "Under setjmp/longjmp exceptions no register survives a throw, so values that a "
        "landing pad needs go to the stack. A policy decides which; llvm is LLVM's own."
    ),
    frame=_measurements,
    applies=has_landing_pads,
    options={"policies": Option(("llvm",), _checked_policies)},
    oracle="sjlj-eh-prepare",
    version=1,
    in_surveys=True,
    in_reports=True,
    order=40,
)
