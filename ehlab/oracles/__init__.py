"""Compare ehlab's passes with LLVM's."""

from ehlab.oracles._verdicts import crosscheck

__all__ = ["crosscheck"]
