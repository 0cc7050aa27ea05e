"""What LLVM's own passes do to invokes, pads and ARC calls."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ehlab.llvm.optimizer import DEFAULT_PASSES
from ehlab.studies._study import Option, Study, Subject

if TYPE_CHECKING:
    import pandas as pd


def _rows(subject: Subject) -> pd.DataFrame:
    from ehlab.validation import pipeline

    followed = pipeline(subject.input, subject.options["passes"])
    subject.notes += followed.notes
    steps = followed.steps
    return steps[steps["changes_eh"]].drop(columns="changes_eh").reset_index(drop=True)


STUDY = Study(
    name="pipeline",
    title="LLVM's own passes",
    summary="Each of LLVM's passes that adds or removes an invoke, a pad, a retain or a release.",
    frame=_rows,
    options={"passes": Option(DEFAULT_PASSES)},
    needs_source=True,
    tools=("clang", "opt"),
    version=1,
)
