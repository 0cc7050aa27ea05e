"""State stores for SEH as LLVM placed them in 2015, before there were funclets.

Each landing pad lists its actions, innermost first, in a call to `llvm.eh.actions`. Every action
takes a state, also where another pad has the same one, and every call gets a store of its own.
"""

from __future__ import annotations

from ehlab.abi.display_names import call_label, label, short_name
from ehlab.inputs.arguments import refusal
from ehlab.ir import Block, Builder, Call, Function, Invoke, Value, personality_of
from ehlab.ir.utils.block_addresses import addressed_block
from ehlab.trace import Trace
from ehlab.wineh._x86_state import Registration
from ehlab.wineh.func_info import NO_STATE, pad_of

# An action is `i32 0, cleanup` or `i32 1, filter, i32 object, handler`.
_LENGTHS = {"0": 2, "1": 4}
_Action = list[Value]


def store_landing_pad_states(function: Function, trace: Trace) -> None:
    if not personality_of(function).is_seh:
        raise refusal(function, "the landing-pad scheme is for SEH, not for C++")
    actions = {invoke.unwind_dest: _actions_of(invoke.unwind_dest) for invoke in function.invokes()}
    calls = [call for call in function.calls() if isinstance(call, Invoke) or not call.is_intrinsic]
    registration = Registration(function, trace)
    _escape(registration, trace)
    states: dict[Block, int] = {}
    count = 0
    for call in calls:
        state, why = NO_STATE, "is a plain call, and even one that cannot throw may fault"
        if isinstance(call, Invoke):
            pad = call.unwind_dest
            if pad not in states:
                _note_actions(pad, actions[pad], count, trace)
                count += len(actions[pad])
                states[pad] = count - 1
            state, why = states[pad], f"unwinds to {label(pad)}"
        with trace.step(f"State {state}: {call_label(call)} {why}.", call, "store", state=state):
            registration.store_state(Builder.above(call), state)
    handlers = (action[3] for listed in actions.values() for action in listed if len(action) == 4)
    for block in dict.fromkeys(_except_block(function, handler) for handler in handlers):
        reason = "The runtime jumps straight to an __except block, which must restore the frame."
        with trace.step(reason, block, "restore frame"):
            restore = function.module.declare("declare void @llvm.x86.seh.restoreframe() nounwind")
            Builder.at_start(block).call(restore)


def _actions_of(block: Block) -> list[_Action]:
    call, function = pad_of(block).next, block.function
    if not isinstance(call, Call) or call.callee_name != "llvm.eh.actions" or not call.args:
        raise refusal(function, f"{block.ref} must list its actions in a call to llvm.eh.actions")
    actions: list[_Action] = []
    args = call.args
    while args:
        length = _LENGTHS.get(args[0].ref, 0)
        if not 0 < length <= len(args):
            action = f"{block.ref}: action {len(actions)}"
            raise refusal(function, f"{action} is neither a cleanup nor a catch")
        actions.append(args[:length])
        args = args[length:]
    return actions


def _note_actions(pad: Block, actions: list[_Action], first: int, trace: Trace) -> None:
    for state, action in enumerate(reversed(actions), first):
        kind = "finally" if len(action) == 2 else "except"
        name = "1" if action[1].ref == "null" else short_name(pad.function.module, action[1].name)
        runs = name if kind == "finally" else f"__except ({name})"
        to_state = state - 1 if state > first else NO_STATE
        reason = f"State {state} is an action of {label(pad)}: {runs}."
        trace.note(reason, pad_of(pad), "state", state=state, to_state=to_state, kind=kind)


def _except_block(function: Function, handler: Value) -> Block:
    block = addressed_block(handler, function)
    if block is None:
        raise refusal(function, f"the handler {handler.ref} is not one of its blocks")
    return block


def _escape(registration: Registration, trace: Trace) -> None:
    function, node = registration.function, registration.node
    calls = (inst for inst in function.entry.instructions if isinstance(inst, Call))
    escape = next((call for call in calls if call.callee_name == "llvm.localescape"), None)
    index = len(escape.args) if escape else 0
    reason = f"The node escapes as slot {index}, so that filters can find the frame."
    with trace.step(reason, escape or node, "register"):
        if escape:
            escape.splice_operands(index, index, [node])
            attributes = (*escape.syntax.arg_attributes, "")
            escape.set_syntax(escape.syntax._replace(arg_attributes=attributes))
        else:
            declared = function.module.declare("declare void @llvm.localescape(...) nounwind")
            Builder.below(node).call(declared, [node])
