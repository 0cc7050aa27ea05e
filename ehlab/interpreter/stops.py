"""The ways in which a run leaves the instruction that it is at."""

from __future__ import annotations

from typing import Self, SupportsIndex

from ehlab.ir import Instruction


class Stop(Exception):
    """The run cannot go on. The message has the code as its subject: "reads through null".

    `address` and `size` are the operands that were to blame, which other inputs may put right.
    """

    at: Instruction | None = None
    address: SupportsIndex | None = None
    size: SupportsIndex | None = None

    def blaming(
        self, address: SupportsIndex | None = None, size: SupportsIndex | None = None
    ) -> Self:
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
