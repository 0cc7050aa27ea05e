"""Names of `ehlab.validation` that are released under `ehlab.native` too."""

from ehlab.validation import Counterexample, Validation, tool, validate

__all__ = ["Counterexample", "Validation", "tool", "validate"]
