"""Setjmp/longjmp exception lowering: what it spills, what that costs, and how to spill less."""

from ehlab.sjlj._policies import Candidate, Policy
from ehlab.sjlj._spills import spills
from ehlab.sjlj.measurement import measure

__all__ = ["Candidate", "Policy", "measure", "spills"]
