"""Edits to Objective-C files that save ARC's runtime calls.

Candidates come from clang's AST, and compiling a copy proves what each saves. An edit is offered by
default only where the IR proves it safe. Any other needs a promise from the programmer, and is
withheld where the project is seen to break that promise.
"""

from ehlab.arc.advice._advising import advise, advise_on
from ehlab.arc.advice._trials import AdviceRow

__all__ = ["AdviceRow", "advise", "advise_on"]
