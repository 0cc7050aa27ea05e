"""What setjmp/longjmp exceptions cost each function, under each spill policy."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ehlab.inputs.arguments import listed
from ehlab.project import Project
from ehlab.sjlj.measurement import Measurement, measurements
from ehlab.sjlj.policies import TABLES, Policy
from ehlab.studies._study import Option, Study, Subject
from ehlab.studies.landingpad import has_landing_pads
from ehlab.support.errors import Error
from ehlab.support.frames import frame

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
    if not subject.functions:
        return frame([], Measurement).drop(columns="module")
    # A survey has its own workers, which keep the cores busy.
    project = Project(subject.module, jobs=1, progress=False)
    rows, left_out = measurements(project, subject.options["policies"])
    for entry in left_out:
        subject.leave_out(entry["function"], entry["reason"])
    return frame(rows, Measurement).drop(columns="module")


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
    version=2,
)
