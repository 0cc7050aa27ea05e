"""What numbering produces, in terms of the function that was numbered.

Mirrors `WinEHFuncInfo` in llvm/include/llvm/CodeGen/WinEHFuncInfo.h: `states` is its
`CxxUnwindMap`, `SEHUnwindMap` or `ClrEHUnwindMap`, `tries` its `TryBlockMap`, and `of_pad` its
`EHPadStateMap`.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from ehlab.ir import Block, CatchSwitch, FuncletPad, Instruction, Module, Value
from ehlab.trace import Trace

NO_STATE = -1  # nothing to run: the exception leaves the function


@dataclass(slots=True)
class State:
    """`pad` is the catchswitch for the two states of a C++ try, and else the funclet's pad."""

    state: int
    to_state: int
    kind: str
    pad: Instruction
    handler_parent: int | None = None


@dataclass(slots=True)
class TryBlock:
    switch: CatchSwitch
    try_low: int
    try_high: int
    catch_high: int


@dataclass
class Tables:
    scheme: str
    states: list[State] = field(default_factory=list)
    tries: list[TryBlock] = field(default_factory=list)
    of_pad: dict[Value, int] = field(default_factory=dict)

    def add_state(self, pad: Instruction, kind: str, to_state: int, trace: Trace, why: str) -> int:
        """Give out the next number. `why` goes on from "State 3 is"."""
        state = len(self.states)
        self.states.append(State(state, to_state, kind, pad))
        reason = f"State {state} is {why}."
        trace.note(reason, pad, "state", state=state, to_state=to_state, kind=kind)
        return state

    def state_at(self, pad_block: Block) -> int:
        """The state of whatever unwinds to this block. LLVM reads 0 for a pad that it missed."""
        return self.of_pad.get(pad_of(pad_block), 0)

    def base_state(self, funclet: Block) -> int:
        """The state of a funclet's code while it is in no scope of its own."""
        pad = funclet.pad
        is_catch = self.scheme == "c++" and pad is not None and pad.opcode == "catchpad"
        return self.of_pad.get(pad, NO_STATE) if pad and is_catch else NO_STATE

    def invoke_state(self, unwind_dest: Block, funclet: Block) -> int:
        """An invoke that only leaves its handler stays in that handler's state."""
        base = self.base_state(funclet)
        if base != NO_STATE and leaves_to(pad_of(funclet)) is unwind_dest:
            return base
        return self.state_at(unwind_dest)

    def chain(self, state: int) -> Iterator[State]:
        """The states that unwinding passes through, from `state` outwards."""
        while 0 <= state < len(self.states):
            yield self.states[state]
            state = self.states[state].to_state

    def after(self, state: int) -> int:
        return self.states[state].to_state if 0 <= state < len(self.states) else NO_STATE


def pad_of(block: Block) -> Instruction:
    pad = block.pad
    assert pad, f"{block.ref} is the target of an unwind edge"
    return pad


def parent_of(pad: Value) -> Value:
    assert isinstance(pad, FuncletPad | CatchSwitch)
    return pad.parent_pad


def leaves_to(pad: Value) -> Block | None:
    """Where a pad says that it unwinds: by its catchswitch, or by its first cleanupret."""
    assert isinstance(pad, Instruction)
    if pad.opcode == "cleanuppad":
        return next((u.unwind_dest for u in pad.users if u.opcode == "cleanupret"), None)
    switch = parent_of(pad) if pad.opcode == "catchpad" else pad
    assert isinstance(switch, CatchSwitch)
    return switch.unwind_dest


def is_asynchronous(module: Module) -> bool:
    """Whether it was compiled with /EHa."""
    return module.flag("eh-asynch") is not None
