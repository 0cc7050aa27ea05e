"""The ways in which a run leaves the instruction that it is at."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from ehlab.ir import Instruction

if TYPE_CHECKING:
    from ehlab.interpreter.frames import Frame, Link

# A scalar is its bits as an unsigned number, an `Undef` or a `Term`. A struct, array or vector is
# a tuple.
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
    is_fault: bool = False  # a hardware fault, which `nounwind` does not rule out
    is_searched: bool = False  # the SEH filters have run
    chosen: tuple[Frame, Instruction] | None = None  # the catchpad whose filter accepted it


class Thrown(Exception):
    """An exception on its way up. `link` is the innermost call that it has yet to leave."""

    def __init__(self, exception: InFlight, link: Link) -> None:
        self.exception = exception
        self.link = link


class Stop(Exception):
    """The run cannot go on. The message has the code as its subject: "reads through null".

    `address` and `size` are the operands that were to blame, which other inputs may put right.
    """

    at: Instruction | None = None
    address: Datum = None
    size: Datum = None

    def blaming(self, address: Datum = None, size: Datum = None) -> Self:
        self.address, self.size = address, size
        return self

    def placed(self, at: Instruction | None) -> Self:
        self.at = at
        return self


class Halted(Stop):
    """A call that never returns, such as `abort`, ended the run in good order."""


class Undefined(Stop):
    """The code did something that LLVM, or the runtime, gives no meaning."""


class UnclaimedCatch(Undefined):
    """A handler began for an exception that came to its pad only to be cleaned up after."""


class TooLong(Stop):
    """The run passed a limit on steps, calls, depth, inputs or memory."""


class OutOfSteps(TooLong):
    """The run passed its limit on steps, which may mean that the code hangs."""


class Unsupported(Stop):
    """The interpreter has no model of this."""
