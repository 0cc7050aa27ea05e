"""What the verifier and lint find."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ehlab.checks.queries import findings_in, findings_overview, line_flags
from ehlab.results import Findings
from ehlab.studies._study import Study, Subject

if TYPE_CHECKING:
    import pandas as pd

_COLUMNS = ["function", "line", "rule", "message", "name", "level", "file", "column"]


def _findings(subject: Subject) -> pd.DataFrame:
    unit, found = subject.unit, Findings()
    if unit.source is None:
        found += findings_in(unit, subject.module, subject.functions)
    elif subject.is_first_slice:  # some rules compile the source again, which is done once
        found += findings_in(unit, subject.module)
    return found.frame[_COLUMNS]


STUDY = Study(
    name="check",
    title="Findings",
    summary=(
        "The verifier has LLVM's rules for landing pads and funclets. "
        "Lint finds IR that verifies and still misbehaves."
    ),
    frame=_findings,
    overview=findings_overview,
    flags=line_flags,
    needs_source=True,
    needs_valid_ir=False,
    by_function=True,
    version=1,
)
