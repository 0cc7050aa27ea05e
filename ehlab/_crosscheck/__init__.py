"""Compare ehlab's passes with LLVM's."""

from ehlab._crosscheck.verdicts import crosscheck

__all__ = ["crosscheck"]
