"""The tables of a function that is lowered for setjmp and longjmp, and their faults."""

from __future__ import annotations

from functools import partial

from ehlab.ir import (
    Block,
    Call,
    Constant,
    Dominators,
    Function,
    Instruction,
    LandingPad,
    Liveness,
    Local,
)
from ehlab.ir.analysis.orders import reach
from ehlab.ir.utils.demotion import is_static_alloca
from ehlab.sjlj.dispatch import call_site_numbers, jump_table, returns_twice

CONTEXT = "{ ptr, i32, [4 x i32], ptr, ptr, [5 x ptr] }"
CALL_SITE, DATA, PERSONALITY, TABLE, JUMP_BUFFER = 1, 2, 3, 4, 5  # fields of the context

_SETUP_DISPATCH = "llvm.eh.sjlj.setup.dispatch"


def is_lowered(function: Function) -> bool:
    marks = ("@llvm.eh.sjlj.callsite", "@llvm.eh.sjlj.functioncontext", "@_Unwind_SjLj_Register")
    return any(map(function.mentions, marks))


def numbered_pads(function: Function) -> dict[int, LandingPad]:
    """The pad of each call-site number, which `llvm.eh.sjlj.callsite` gives to the next invoke."""
    pads = {n: invoke.unwind_dest.pad for invoke, n in call_site_numbers(function).items()}
    return {number: pad for number, pad in pads.items() if isinstance(pad, LandingPad)}


class CallSiteTable:
    """What a lowered function's tables will hold, whatever the back end goes on to delete."""

    def __init__(self, function: Function) -> None:
        self.pads = numbered_pads(function)
        self._setup = next((c for c in function.calls() if c.callee_name == _SETUP_DISPATCH), None)
        self.is_set_up = self._setup is not None
        self.names_context = function.mentions("@llvm.eh.sjlj.functioncontext")
        self._numbers = call_site_numbers(function)
        self._jump_table = jump_table(function)
        self._dominators = Dominators(function)
        self._after_setjmp = _before_any_store_after_setjmp(function)
        self._liveness = Liveness(function)
        self._lost: dict[Block, Local | None] = {}

    def fault(self, throwing: Instruction, number: int) -> str:
        """Why machine code could not rely on this number while `throwing` unwinds; else nothing."""
        if throwing in self._after_setjmp:
            return (
                "unwinds under a call-site number that was stored before a call of setjmp, and "
                "which may have changed by the time that call returns again"
            )
        if number not in self.pads:
            return ""
        owners = [invoke for invoke, own in self._numbers.items() if own == number]
        if not any(self._dominators.dominates(i.block, throwing.block) for i in owners):
            return (
                f"unwinds under call-site number {number}, which belongs only to invokes that need "
                "not have run; if the back end deletes those, the table has no row for it"
            )
        if self._setup and not self._is_set_up_for(self._setup, throwing):
            return "unwinds on a path that need not have put the dispatch block in the jump buffer"
        pad, entry = self.pads[number].block, self._jump_table[number - 1 : number]
        if any(invoke.unwind_dest is not pad for invoke in owners):
            return f"unwinds under call-site number {number}, which invokes of two pads share"
        if entry != [pad]:
            return (
                f"unwinds under call-site number {number}, which is meant for {pad.ref}, but the "
                f"dispatch block's jump table has {entry[0].ref if entry else 'no entry'} there"
            )
        return ""

    def _is_set_up_for(self, setup: Call, throwing: Instruction) -> bool:
        """Whether the set-up must have run: before the throw itself, or before any registration."""
        precedes = partial(self._dominators.is_available, setup)
        links = (c for c in setup.function.calls() if c.callee_name == "_Unwind_SjLj_Register")
        return precedes(throwing) or all(map(precedes, links))

    def lost_value(self, block: Block) -> Local | None:
        """A value that the pad expects to find in a register."""
        if block not in self._lost:
            needed = [phi for phi in block.phis if phi.use_count] + self._liveness.live_in(block)
            self._lost[block] = next((value for value in needed if not _is_in_frame(value)), None)
        return self._lost[block]


def _before_any_store_after_setjmp(function: Function) -> set[Instruction]:
    """What can run after a second return of `setjmp`, with no call-site number stored since."""

    def onward(inst: Instruction) -> list[Instruction]:
        if _stores_call_site(inst):
            return []
        blocks = (block for block in inst.successors if not block.pad)
        return [inst.next] if inst.next else [block.instructions[0] for block in blocks]

    calls = filter(returns_twice, function.instructions())
    return set(reach((inst for call in calls for inst in onward(call)), onward))


def _stores_call_site(inst: Instruction) -> bool:
    address = inst.operands[1] if inst.opcode == "store" else None
    if not isinstance(address, Instruction) or address.opcode != "getelementptr":
        return False
    indices = [index.ref for index in address.operands[1:]]
    return address.element_type == CONTEXT and indices == ["0", str(CALL_SITE)]


def _is_in_frame(value: Local) -> bool:
    """A static alloca, or a field of the context, which LLVM's own lowering leaves live."""
    while isinstance(value, Instruction) and value.opcode == "getelementptr":
        base, *indices = value.operands
        is_constant = all(isinstance(index, Constant) for index in indices)
        if (
            value.block is not value.function.entry
            or not is_constant
            or not isinstance(base, Local)
        ):
            return False
        if is_static_alloca(base):
            return any(
                getattr(user, "callee_name", "").endswith("_Register") for user in base.users
            )
        value = base
    return is_static_alloca(value)
