"""The ways in which a run leaves the instruction that it is at."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ehlab.ir import Instruction

# A scalar is its bits, as an unsigned number. A struct, array or vector is a tuple.
Datum = Any


@dataclass(eq=False)
class InFlight:
    """An exception. `address` is that of its object, and is what a landing pad receives."""

    address: int
    type: str
    destructor: int = 0
    handlers: int = 0
    is_rethrown: bool = False
    is_passing: bool = False  # the last pad that it entered had no clause for it


class Thrown(Exception):
    def __init__(self, exception: InFlight) -> None:
        self.exception = exception


class Stop(Exception):
    """The run cannot go on. The message has the code as its subject: "reads through null"."""

    at: Instruction | None = None


class Halted(Stop):
    """A call that never returns, such as `abort`, ended the run in good order."""


class Undefined(Stop):
    """The code did something that LLVM, or the runtime, gives no meaning."""


class UnclaimedCatch(Undefined):
    """A handler began for an exception that came to its pad only to be cleaned up after."""


class NullPointer(Undefined):
    """Which a better choice of inputs may avoid."""


class TooLong(Stop):
    """The run passed a limit on steps, calls, depth or memory."""


class Unsupported(Stop):
    """The interpreter has no model of this."""
