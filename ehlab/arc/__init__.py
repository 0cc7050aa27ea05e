"""The Objective-C ARC optimizer: its dataflow, and why each retain is removed, moved or kept."""

from ehlab.arc._annotations import annotate, read_annotations
from ehlab.arc._classes import class_table, classes
from ehlab.arc._dataflow import Dataflow, dataflow
from ehlab.arc._what_if import WhatIf, what_if
from ehlab.arc.explanation import explain

__all__ = [
    "Dataflow",
    "WhatIf",
    "annotate",
    "class_table",
    "classes",
    "dataflow",
    "explain",
    "read_annotations",
    "what_if",
]
