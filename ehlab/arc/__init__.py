"""Objective-C ARC: what its optimizer does with each retain, what ships, and what to change."""

from ehlab.arc._annotations import annotate, read_annotations
from ehlab.arc._build import load
from ehlab.arc._classes import class_table, classes
from ehlab.arc._dataflow import Dataflow, dataflow
from ehlab.arc._traffic import Traffic, traffic
from ehlab.arc._what_if import WhatIf, what_if
from ehlab.arc.advice import advise
from ehlab.arc.explanation import explain

__all__ = [
    "Dataflow",
    "Traffic",
    "WhatIf",
    "advise",
    "annotate",
    "class_table",
    "classes",
    "dataflow",
    "explain",
    "load",
    "read_annotations",
    "traffic",
    "what_if",
]
