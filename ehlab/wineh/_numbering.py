"""State numbers for the pads of MSVC's C++ and SEH personalities.

The walk goes against the unwind edges, from the pads that unwind to the caller inwards, so a
state is always greater than the one that it unwinds to. Siblings are met in use-list order, which
is why the numbers depend on the order of the text. LLVM does this in WinEHPrepare.cpp.
"""

from __future__ import annotations

from collections.abc import Iterator

from ehlab._errors import NotApplicable
from ehlab.ir import NO_PAD, CatchSwitch, Function, Instruction
from ehlab.ir._analysis.naming import label
from ehlab.trace import Trace
from ehlab.wineh._tables import NO_STATE, Tables, TryBlock, leaves_to, pad_of, parent_of

# A pad still to be numbered, and the state that it unwinds to.
_Inner = Iterator[tuple[Instruction, int]]


def number_pads(fn: Function, scheme: str, trace: Trace, *, outer_first: bool) -> Tables:
    """`outer_first` puts a try before those in its handlers, as the 64-bit runtimes need."""
    walk = _Walk(Tables(scheme), trace, outer_first)
    pads = (block.pad for block in fn.blocks)
    stack: list[_Inner] = [((pad, NO_STATE) for pad in pads if pad and _is_outermost(pad))]
    while stack:
        inner = next(stack[-1], None)
        if inner is None:
            stack.pop()
        elif inner[0] not in walk.tables.of_pad:  # a cleanup is met once for each cleanupret
            stack.append(walk.visit(*inner))
    return walk.tables


def _is_outermost(pad: Instruction) -> bool:
    return pad.opcode != "catchpad" and parent_of(pad) is NO_PAD and leaves_to(pad) is None


class _Walk:
    """Each visit yields the pads inside it, and goes on when they have been numbered."""

    def __init__(self, tables: Tables, trace: Trace, outer_first: bool) -> None:
        self.tables = tables
        self.trace = trace
        self.outer_first = outer_first

    def visit(self, pad: Instruction, outer: int) -> _Inner:
        if not isinstance(pad, CatchSwitch):
            return self.cleanup(pad, outer)
        return self.cxx_try(pad, outer) if self.tables.scheme == "c++" else self.seh_try(pad, outer)

    def add(self, pad: Instruction, kind: str, outer: int, what: str) -> int:
        goes = "leaves the function" if outer == NO_STATE else f"goes on to state {outer}"
        why = f"{what} {label(pad.block)}; unwinding from it {goes}"
        return self.tables.add_state(pad, kind, outer, self.trace, why)

    def cleanup(self, pad: Instruction, outer: int) -> _Inner:
        if nested := next((user for user in pad.users if user.is_pad), None):
            raise _refusal(
                nested, f"is inside the cleanup {label(pad.block)}, which can hold no pad"
            )
        kind = "cleanup" if self.tables.scheme == "c++" else "finally"
        state = self.tables.of_pad[pad] = self.add(pad, kind, outer, "the scope of the cleanup")
        yield from _unwinding_into(pad, state)

    def cxx_try(self, switch: CatchSwitch, outer: int) -> _Inner:
        tables = self.tables
        low = tables.of_pad[switch] = self.add(switch, "try", outer, "the body of the try")
        yield from _unwinding_into(switch, low)
        caught = self.add(switch, "catch", outer, "shared by the handlers of the try")
        entry = TryBlock(switch, low, caught - 1, caught)
        if self.outer_first:
            self.list_try(entry, None, "a 64-bit target lists it before the tries in its handlers")
        for handler in map(pad_of, switch.handlers):
            tables.of_pad[handler] = caught
            yield from _outermost_within(handler, caught)
        entry.catch_high = len(tables.states) - 1
        if self.outer_first:
            reason = f"The handlers of {label(switch.block)} end at state {entry.catch_high}."
            self.note_try(entry, entry.catch_high, reason)
        else:
            why = "a 32-bit target lists it now, after the tries in its handlers"
            self.list_try(entry, entry.catch_high, why)

    def list_try(self, entry: TryBlock, catch_high: int | None, why: str) -> None:
        self.tables.tries.append(entry)
        covered = f"covers states {entry.try_low} to {entry.try_high}"
        self.note_try(entry, catch_high, f"The try {label(entry.switch.block)} {covered}; {why}.")

    def note_try(self, entry: TryBlock, catch_high: int | None, reason: str) -> None:
        facts = {"try_low": entry.try_low, "try_high": entry.try_high, "catch_high": catch_high}
        self.trace.note(reason, entry.switch, "try", **facts)

    def seh_try(self, switch: CatchSwitch, outer: int) -> _Inner:
        handler = pad_of(switch.handlers[0])  # LLVM ignores any others: a __try has one __except
        state = self.add(handler, "except", outer, "the __try whose __except is")
        self.tables.of_pad[switch] = self.tables.of_pad[handler] = state
        yield from _unwinding_into(switch, state)
        yield from _outermost_within(handler, outer)  # an __except block is outside its __try


def _unwinding_into(pad: Instruction, state: int) -> _Inner:
    """The pads with the same parent as `pad` that unwind to it."""
    for block in pad.block.predecessors:
        edge = block.terminator
        source = edge.operands[0] if edge.opcode == "cleanupret" else edge
        if (
            isinstance(source, Instruction)
            and source.is_pad
            and parent_of(source) is parent_of(pad)
        ):
            yield source, state


def _outermost_within(handler: Instruction, state: int) -> _Inner:
    """The pads in a handler from which unwinding leaves it, or cannot go on at all."""
    for user in handler.users:
        if user.is_pad and leaves_to(user) in (None, leaves_to(handler)):
            yield user, state


def _refusal(pad: Instruction, problem: str) -> NotApplicable:
    fn = pad.function
    where = f"{fn.module.name}: {fn.name}"
    return NotApplicable(f"{where}: the pad {label(pad.block)} {problem}; LLVM aborts on this too")
