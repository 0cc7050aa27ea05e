"""Run a program for real: make it throw everywhere, or record what it throws by itself."""

from ehlab.injection._faults import Fault, Step
from ehlab.injection._injection import Injection, inject
from ehlab.injection._launcher import compile_with_guards
from ehlab.injection._recording import Recording, record
from ehlab.injection._repeating import repeat

__all__ = [
    "Fault",
    "Injection",
    "Recording",
    "Step",
    "compile_with_guards",
    "inject",
    "record",
    "repeat",
]
