"""Checks of exception handling: LLVM's verifier rules, and lint for IR that passes them."""

from ehlab.checks._finding import Finding, Findings
from ehlab.checks._lint import lint
from ehlab.checks._verifier import verify_eh

__all__ = ["Finding", "Findings", "lint", "verify_eh"]
