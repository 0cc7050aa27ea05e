"""Run a module's code: natively through the JIT, or side by side with a transformed copy."""

from ehlab.native._jit._running import Outcome, run, run_each
from ehlab.native._tool import tool
from ehlab.native._validation._counterexample import Counterexample
from ehlab.native._validation._results import Validation
from ehlab.native._validation._validate import validate

__all__ = ["Counterexample", "Outcome", "Validation", "run", "run_each", "tool", "validate"]
