"""How code runs once it is lowered for setjmp and longjmp.

The invokes are still there, but they no longer decide anything. The number in the function context
chooses the pad, the exception arrives in the context, and no register survives the jump.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ehlab.interpreter.sites import Site
from ehlab.interpreter.stops import Datum, InFlight, Undefined
from ehlab.ir import Block, Call, Constant, Function, Instruction, LandingPad, Liveness, Local
from ehlab.ir.analysis.integer_folding import signed
from ehlab.ir.utils.demotion import is_static_alloca

if TYPE_CHECKING:
    from ehlab.interpreter._code import Edge
    from ehlab.interpreter.machine import Frame, Machine

CONTEXT = "{ ptr, i32, [4 x i32], ptr, ptr, [5 x ptr] }"
CALL_SITE, DATA, PERSONALITY, TABLE, JUMP_BUFFER = 1, 2, 3, 4, 5  # fields of the context

STACK_MARK = 0x100  # `llvm.stacksave` gives this, plus the number of dynamic allocas so far


def is_lowered(function: Function) -> bool:
    marks = ("@llvm.eh.sjlj.callsite", "@llvm.eh.sjlj.functioncontext", "@_Unwind_SjLj_Register")
    return any(map(function.mentions, marks))


def numbered_pads(function: Function) -> dict[int, LandingPad]:
    """The pad of each call-site number, which `llvm.eh.sjlj.callsite` gives to the next invoke."""
    pads = {}
    for invoke in function.invokes():
        for inst in invoke.block.instructions:
            if isinstance(inst, Call) and inst.callee_name == "llvm.eh.sjlj.callsite":
                number, pad = inst.args[0], invoke.unwind_dest.pad
                if isinstance(number, Constant) and isinstance(pad, LandingPad):
                    pads[number.integer or 0] = pad
    return pads


class CallSiteTable:
    def __init__(self, function: Function) -> None:
        self.pads = numbered_pads(function)
        self.is_set_up = function.mentions("@llvm.eh.sjlj.setup.dispatch")
        self.names_context = function.mentions("@llvm.eh.sjlj.functioncontext")
        self._liveness = Liveness(function)
        self._lost: dict[Block, Local | None] = {}

    def lost_value(self, block: Block) -> Local | None:
        """A value that the pad expects to find in a register."""
        if block not in self._lost:
            needed = [phi for phi in block.phis if phi.use_count] + self._liveness.live_in(block)
            self._lost[block] = next((value for value in needed if not _is_in_frame(value)), None)
        return self._lost[block]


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


def register(machine: Machine, _: Site, args: list[Datum]) -> None:
    machine.contexts.append((args[0], machine.frames[-1]))


def unregister(machine: Machine, _: Site, args: list[Datum]) -> None:
    if not machine.contexts or machine.contexts.pop()[0] != args[0]:
        raise Undefined("unregisters a function context that is not the newest")


def check_return(machine: Machine, frame: Frame) -> None:
    if any(owner is frame for _, owner in machine.contexts):
        raise Undefined("returns with its function context still registered")


def dispatch(machine: Machine, frame: Frame, exception: InFlight) -> Edge | None:
    if not machine.contexts or machine.contexts[-1][1] is not frame:
        return None
    assert frame.site
    try:
        block = _choose_pad(machine, frame, exception)
    except Undefined as fault:
        fault.at = frame.site
        raise
    if block is None:
        machine.contexts.pop()
        return None
    return frame.code.edge(frame.site.block, block)


def _choose_pad(machine: Machine, frame: Frame, exception: InFlight) -> Block | None:
    memory, layout, table = machine.memory, machine.program.shapes.layout, frame.code.call_sites
    context = machine.contexts[-1][0]

    def field(index: int, extra: int, size: int, name: str) -> int:
        address = context + layout.offset(CONTEXT, index) + extra
        if not memory.written(address, size):
            raise Undefined(f"unwinds before it has stored the {name} in its function context")
        return memory.load(address, size)

    number = signed(field(CALL_SITE, 0, 4, "call-site number"), 32)
    if number == -1:
        return None
    if number not in table.pads:
        raise Undefined(f"unwinds with call-site number {number}, which no invoke has")
    field(PERSONALITY, 0, memory.word, "personality")
    field(TABLE, 0, memory.word, "exception table")
    pad = table.pads[number]
    selector = machine.unwinder.selector(pad, exception)
    if selector is None:
        return None
    if not table.is_set_up:
        raise Undefined("unwinds with no dispatch block set up")
    if not table.names_context:
        raise Undefined("unwinds with no call of llvm.eh.sjlj.functioncontext to name its context")
    field(JUMP_BUFFER, 0, memory.word, "frame pointer")
    restore_stack(machine, field(JUMP_BUFFER, 2 * memory.word, memory.word, "stack pointer"))
    if lost := table.lost_value(pad.block):
        raise Undefined(
            f"needs {lost.ref} after the jump to {pad.block.ref}, and no register survives that"
        )
    for index, value in enumerate((exception.address, selector)):
        memory.store(context + layout.offset(CONTEXT, DATA) + 4 * index, 4, value)
    frame.registers[pad.id] = machine.program.shapes.filled(pad.type, memory.junk)
    return pad.block


def restore_stack(machine: Machine, mark: int) -> None:
    slots = machine.frames[-1].dynamic_slots
    while slots and len(slots) > mark - STACK_MARK:
        machine.end_lifetime(slots.pop())
