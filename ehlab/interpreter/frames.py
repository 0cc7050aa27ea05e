"""The call stack.

Most functions need no record of their activation, so a call only passes down a `Link`, which says
where it was made and leads to the links of the calls around it.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ehlab.ir import Instruction

if TYPE_CHECKING:
    from ehlab.interpreter._code import Code
    from ehlab.interpreter._coroutines import Coroutine
    from ehlab.interpreter.stops import Datum, InFlight

# The `Site` of a call, the link by which its function was called, that function's depth on the
# stack, and its `Frame` if it has one. It is a plain tuple because every call makes one.
Link = tuple[Any, Any, int, "Frame | None"]
OUTERMOST: Link = (None, None, 0, None)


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
    next_coroutine: int = 0  # the handle that `await_suspend` has returned


def stack_of(link: Link) -> tuple[Instruction, ...]:
    """The calls in progress, outermost first."""
    calls = []
    while link[0]:
        calls.append(link[0].instruction)
        link = link[1]
    return tuple(reversed(calls))
