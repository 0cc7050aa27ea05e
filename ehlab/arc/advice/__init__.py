"""Edits to an Objective-C file that save ARC's runtime calls, each proved by compiling it.

Each edit gives up some safety, and says what the programmer must then guarantee. None is proposed
where the code in view already breaks that guarantee.
"""

from ehlab.arc.advice._trials import AdviceRow, advise, summary

__all__ = ["AdviceRow", "advise", "summary"]
