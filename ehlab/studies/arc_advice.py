"""Edits to the source that save calls of the ARC runtime."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ehlab.arc import advise, views
from ehlab.arc.advice import AdviceRow
from ehlab.studies._arc_inputs import recompiling_study
from ehlab.studies._study import Option, Subject

if TYPE_CHECKING:
    import pandas as pd


def _edits(subject: Subject) -> pd.DataFrame:
    risky = subject.options["risky"]
    return advise(subject.input, risky=risky, cache=False, progress=False).considered


STUDY = recompiling_study(
    "arc_advice",
    "ARC: what to change",
    "Edits that were compiled on a copy: whether each is safe, and saves calls of the ARC runtime.",
    rows=_edits,
    overview=views.advice,
    row_type=AdviceRow,
    risky=Option(False, bool),
)
