"""The call stack, and the exceptions that go up it.

Most functions need no record of their activation, so a call only passes down a `Link`, which says
where it was made and leads to the links of the calls around it.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import cast

from ehlab.interpreter.code import Code
from ehlab.interpreter.sites import Point, Site
from ehlab.interpreter.values import Datum
from ehlab.ir import Instruction

# Where a call is made, the link by which its function was called, that function's depth on the
# stack, and its `Frame` if it has one. It is a plain tuple because every call makes one.
Link = tuple[Point, "Link", int, "Frame | None"]
# The call of the function under test, and its return. Neither has a point, which ends every walk.
OUTERMOST, RETURNING = (cast(Link, (None, None, depth, None)) for depth in (0, 1))


def site_of(link: Link) -> Site:
    """Of a link that a call has made."""
    return cast(Site, link[0])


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


@dataclass(eq=False)
class Coroutine:
    code: Code
    registers: dict[int, Datum]
    handle: int = 0
    suspended_at: Instruction | None = None


@dataclass(eq=False, slots=True)
class Frame:
    """The activation of a function that has pads, or that something else can enter or look into."""

    code: Code
    depth: int
    site: Instruction | None = None  # the instruction from which an exception last came
    exception: InFlight | None = None  # the last that landed here
    registers: dict[int, Datum] = field(default_factory=dict)  # for pads and second returns, by id
    dynamic_slots: list[int] = field(default_factory=list)
    funclets: list[Instruction] = field(default_factory=list)
    extra_arguments: tuple[Link, tuple[Datum, ...]] | None = None  # of a variadic function
    scopes: list[Instruction] = field(default_factory=list)  # the open `llvm.seh.*.begin` markers
    escaped: list[int] = field(default_factory=list)  # the operands of `llvm.localescape`
    pointer: int = 0  # what stands for the frame pointer, once something has asked for it
    coroutine: Coroutine | None = None
    is_ramp: bool = True
    next_coroutine: int | None = None  # the handle that `await_suspend` has returned


def stack_of(link: Link) -> tuple[Instruction, ...]:
    """The calls in progress, outermost first."""
    calls = []
    while link[0]:
        calls.append(link[0].instruction)
        link = link[1]
    return tuple(reversed(calls))
