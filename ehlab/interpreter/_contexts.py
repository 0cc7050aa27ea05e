"""How code runs once it is lowered for setjmp and longjmp.

The invokes are still there, but they no longer decide anything. The number in the function context
chooses the pad, the exception arrives in the context, and no register survives the jump.
"""

from __future__ import annotations

from collections.abc import Callable

from ehlab.interpreter.code import Edge
from ehlab.interpreter.frames import Frame, InFlight
from ehlab.interpreter.sites import Site
from ehlab.interpreter.sjlj import CALL_SITE, CONTEXT, DATA, JUMP_BUFFER, PERSONALITY, TABLE
from ehlab.interpreter.state import State
from ehlab.interpreter.stops import Undefined
from ehlab.ir import Block, Instruction, LandingPad
from ehlab.ir.analysis.integer_folding import signed

STACK_MARK = 0x100  # `llvm.stacksave` gives this, plus the number of dynamic allocas so far

Selecting = Callable[[LandingPad, InFlight], int | None]  # gives the selector, if the pad runs


def _is_bookmark(site: Site) -> bool:
    """A link alone, with which a lowering notes the head of the list and later goes back to it."""
    link = site.call.args[0]
    return isinstance(link, Instruction) and link.opcode == "alloca" and link.element_type == "ptr"


def register(state: State, site: Site, args: list[int]) -> None:
    if _is_bookmark(site):
        state.memory.store(args[0], 4, len(state.contexts))
    state.contexts.append((args[0], state.frames[-1]))


def unregister(state: State, site: Site, args: list[int]) -> None:
    if _is_bookmark(site):
        del state.contexts[int(state.memory.load(args[0], 4)) :]
    elif not state.contexts or state.contexts.pop()[0] != args[0]:
        raise Undefined("unregisters a function context that is not the newest")


def check_return(state: State, frame: Frame) -> None:
    if any(owner is frame for _, owner in state.contexts):
        raise Undefined("returns with its function context still registered")


def dispatch(state: State, frame: Frame, exception: InFlight, select: Selecting) -> Edge | None:
    if not state.contexts or state.contexts[-1][1] is not frame:
        return None
    assert frame.site
    try:
        block = _choose_pad(state, frame, exception, select)
    except Undefined as fault:
        fault.at = frame.site
        raise
    if block is None:
        state.contexts.pop()
        return None
    return frame.code.edge(frame.site.block, block)


def _choose_pad(state: State, frame: Frame, exception: InFlight, select: Selecting) -> Block | None:
    memory, layout, table = state.memory, state.program.shapes.layout, frame.code.call_sites
    context = state.contexts[-1][0]

    def field(index: int, extra: int, size: int, name: str) -> int:
        address = context + layout.offset(CONTEXT, index) + extra
        if not memory.written(address, size):
            raise Undefined(f"unwinds before it has stored the {name} in its function context")
        return int(memory.load(address, size))

    number = signed(field(CALL_SITE, 0, 4, "call-site number"), 32)
    assert frame.site
    if fault := table.fault(frame.site, number):
        raise Undefined(fault)
    if number == -1:
        return None
    if number not in table.pads:
        raise Undefined(f"unwinds with call-site number {number}, which no invoke has")
    field(PERSONALITY, 0, memory.word, "personality")
    field(TABLE, 0, memory.word, "exception table")
    pad = table.pads[number]
    selector = select(pad, exception)
    if selector is None:
        return None
    if not table.is_set_up:
        raise Undefined("unwinds with no dispatch block set up")
    if not table.names_context:
        raise Undefined("unwinds with no call of llvm.eh.sjlj.functioncontext to name its context")
    field(JUMP_BUFFER, 0, memory.word, "frame pointer")
    restore_stack(state, field(JUMP_BUFFER, 2 * memory.word, memory.word, "stack pointer"))
    if lost := table.lost_value(pad.block):
        raise Undefined(
            f"needs {lost.ref} after the jump to {pad.block.ref}, and no register survives that"
        )
    for index, value in enumerate((exception.address, selector)):
        memory.store(context + layout.offset(CONTEXT, DATA) + 4 * index, 4, value)
    frame.registers[pad.id] = state.program.shapes.filled(pad.type, memory.junk)
    return pad.block


def restore_stack(state: State, mark: int) -> None:
    slots = state.frames[-1].dynamic_slots
    while slots and len(slots) > mark - STACK_MARK:
        state.memory.end_lifetime(slots.pop())
