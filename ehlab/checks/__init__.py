"""Checks of exception handling: LLVM's verifier rules, and lint for IR that passes them."""

from ehlab.checks.finding import Finding, Findings
from ehlab.checks.linting import lint
from ehlab.checks.verifier import verify_eh

__all__ = ["Finding", "Findings", "lint", "verify_eh"]
