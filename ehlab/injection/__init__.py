"""Run a program for real: make it throw everywhere, or record what it throws by itself."""

from ehlab.injection._faults import Fault, Step
from ehlab.injection._frames import shortened as shortened
from ehlab.injection._injection import Injection, inject
from ehlab.injection._launcher import compile_with_guards as compile_with_guards
from ehlab.injection._program import command_in as command_in
from ehlab.injection._recording import Flight, Recording, record
from ehlab.injection._repeating import repeat
from ehlab.injection._seen import SeenFlow
from ehlab.injection._views import coverage_lines as coverage_lines
from ehlab.injection._views import coverage_sentence as coverage_sentence

__all__ = [
    "Fault",
    "Flight",
    "Injection",
    "Recording",
    "SeenFlow",
    "Step",
    "inject",
    "record",
    "repeat",
]
