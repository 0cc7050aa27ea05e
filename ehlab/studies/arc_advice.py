"""Edits to the source that save calls of the ARC runtime."""

from ehlab.arc import advise, views
from ehlab.arc.advice import AdviceRow
from ehlab.studies._arc_inputs import recompiling_study

STUDY = recompiling_study(
    "arc_advice",
    "ARC: what to change",
    "Edits that were compiled on a copy, and whether each saves calls of the ARC runtime.",
    rows=lambda subject: advise(subject.input, rejected=True, cache=False, progress=False),
    overview=views.advice,
    row_type=AdviceRow,
)
