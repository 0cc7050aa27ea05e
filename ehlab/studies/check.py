"""What the verifier and lint find."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ehlab.checks import Finding, lint, verify_eh
from ehlab.checks.linting import lint_of_source
from ehlab.inputs.arguments import require_valid
from ehlab.studies._study import Study, Subject
from ehlab.support.frames import frame

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class _Row:
    function: str
    line: int | None
    rule: str
    message: str


def _lint(subject: Subject) -> list[Finding]:
    if subject.source is None:
        return [finding for function in subject.functions for finding in lint(function)]
    # Some rules compile the source again, which is done once and not for each slice.
    return list(lint_of_source(subject.module)) if subject._share[0] == 0 else []


def _findings(subject: Subject) -> pd.DataFrame:
    module = subject.module
    broken = [] if module.origin.verified else verify_eh(module)
    if not broken:
        require_valid(module)
    findings = [*broken, *_lint(subject)]
    return frame((_Row(f.function, f.line, f.rule, f.message) for f in findings), _Row)


STUDY = Study(
    name="check",
    title="Findings",
    summary=(
        "The verifier has LLVM's rules for landing pads and funclets. "
        "Lint finds IR that verifies and still misbehaves."
    ),
    frame=_findings,
    needs_source=True,
    needs_valid_ir=False,
    by_function=True,
    version=1,
    in_surveys=True,
    in_reports=True,
    order=10,
)
