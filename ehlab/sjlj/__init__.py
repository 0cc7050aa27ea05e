"""Setjmp/longjmp exception lowering: what it spills, what that costs, and how to spill less."""

from ehlab.sjlj._spills import spills
from ehlab.sjlj.measurement import measure
from ehlab.sjlj.objects import compile
from ehlab.sjlj.policies import Candidate, Policy

__all__ = ["Candidate", "Policy", "compile", "measure", "spills"]
