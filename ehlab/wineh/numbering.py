"""Number a prepared function: its pads, then its invokes, and under /EHa its blocks.

Mirrors `calculateWinCXXEHStateNumbers`, `calculateSEHStateNumbers`, `calculateClrEHStateNumbers`,
`calculateStateNumbersForInvokes`, `calculateCXXStateForAsynchEH` and `calculateSEHStateForAsynchEH`
in llvm/lib/CodeGen/WinEHPrepare.cpp.
"""

from __future__ import annotations

from dataclasses import dataclass

from ehlab.abi.display_names import label
from ehlab.abi.triple import Triple
from ehlab.inputs.arguments import refusal
from ehlab.ir import (
    NO_PAD,
    Block,
    Call,
    CatchSwitch,
    Function,
    Instruction,
    Invoke,
    Module,
    Personality,
    funclet_colours,
)
from ehlab.ir.analysis.effects import memory_access
from ehlab.ir.analysis.funclets import parent_pad
from ehlab.ir.analysis.personalities import personality_name, personality_of
from ehlab.support.errors import NotApplicable
from ehlab.support.trampoline import Query, answer
from ehlab.trace import Trace
from ehlab.wineh.func_info import (
    NO_STATE,
    State,
    Tables,
    TryBlock,
    is_asynchronous,
    leaves_to,
    pad_of,
    parent_of,
)

# calculateCXXStateNumbers and calculateSEHStateNumbers
#
# The walk goes against the unwind edges, from the pads that unwind to the caller inwards, so a
# state is always greater than the one that it unwinds to. Siblings are met in use-list order, which
# is why the numbers depend on the order of the text.


def number_pads(function: Function, scheme: str, trace: Trace, *, outer_first: bool) -> Tables:
    """`outer_first` puts a try before those in its handlers, as the 64-bit runtimes need."""
    walk = _Walk(Tables(scheme), trace, outer_first)
    for block in function.blocks:
        if block.pad and _is_outermost(block.pad):
            answer(walk.visit(block.pad, NO_STATE))
    return walk.tables


def _is_outermost(pad: Instruction) -> bool:
    return pad.opcode != "catchpad" and parent_of(pad) is NO_PAD and leaves_to(pad) is None


@dataclass
class _Walk:
    """Each visit yields those of the pads inside it, and goes on when they have been numbered."""

    tables: Tables
    trace: Trace
    outer_first: bool

    def visit(self, pad: Instruction, outer: int) -> Query[None]:
        """`outer` is the state that the pad unwinds to."""
        if pad in self.tables.of_pad:  # a cleanup is met once for each cleanupret
            return
        if not isinstance(pad, CatchSwitch):
            yield self.cleanup(pad, outer)
        else:
            yield (self.cxx_try if self.tables.scheme == "c++" else self.seh_try)(pad, outer)

    def add(self, pad: Instruction, kind: str, outer: int, what: str) -> int:
        goes = "leaves the function" if outer == NO_STATE else f"goes on to state {outer}"
        why = f"{what} {label(pad.block)}; unwinding from it {goes}"
        return self.tables.add_state(pad, kind, outer, self.trace, why)

    def cleanup(self, pad: Instruction, outer: int) -> Query[None]:
        if nested := next((user for user in pad.users if user.is_pad), None):
            place = f"the pad {label(nested.block)} is inside the cleanup {label(pad.block)}"
            raise refusal(pad.function, f"{place}, which can hold no pad; LLVM aborts on this too")
        kind = "cleanup" if self.tables.scheme == "c++" else "finally"
        state = self.tables.of_pad[pad] = self.add(pad, kind, outer, "the scope of the cleanup")
        yield self.unwinding_into(pad, state)

    def cxx_try(self, switch: CatchSwitch, outer: int) -> Query[None]:
        tables = self.tables
        low = tables.of_pad[switch] = self.add(switch, "try", outer, "the body of the try")
        yield self.unwinding_into(switch, low)
        caught = self.add(switch, "catch", outer, "shared by the handlers of the try")
        entry = TryBlock(switch, low, caught - 1, caught)
        if self.outer_first:
            self.list_try(entry, None, "a 64-bit target lists it before the tries in its handlers")
        for handler in map(pad_of, switch.handlers):
            tables.of_pad[handler] = caught
            yield self.outermost_within(handler, caught)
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

    def seh_try(self, switch: CatchSwitch, outer: int) -> Query[None]:
        handler = pad_of(switch.handlers[0])  # LLVM ignores any others: a __try has one __except
        state = self.add(handler, "except", outer, "the __try whose __except is")
        self.tables.of_pad[switch] = self.tables.of_pad[handler] = state
        yield self.unwinding_into(switch, state)
        yield self.outermost_within(handler, outer)  # an __except block is outside its __try

    def unwinding_into(self, pad: Instruction, state: int) -> Query[None]:
        """Visit the pads with the same parent as `pad` that unwind to it."""
        for block in pad.block.predecessors:
            edge = block.terminator
            source = edge.operands[0] if edge.opcode == "cleanupret" else edge
            if isinstance(source, Instruction) and parent_pad(source) is parent_of(pad):
                yield self.visit(source, state)

    def outermost_within(self, handler: Instruction, state: int) -> Query[None]:
        """Visit the pads in a handler from which unwinding leaves it, or cannot go on at all."""
        for user in handler.users:
            if user.is_pad and leaves_to(user) in (None, leaves_to(handler)):
                yield self.visit(user, state)


# calculateCXXStateForAsynchEH and calculateSEHStateForAsynchEH
#
# Under /EHa any instruction may fault, so each block has a state.
# States flow forwards from the entry. The `llvm.seh.*.begin` markers enter a state; the `end`
# markers and the funclet returns leave one. Where two states meet, the lower wins. LLVM's quirks
# are kept: most notably, a funclet return does not leave state 0.


MARKERS = tuple(f"llvm.seh.{kind}.{end}" for kind in ("try", "scope") for end in ("begin", "end"))


def flow_states(
    function: Function, tables: Tables, invokes: dict[Invoke, int]
) -> list[tuple[Block, int, Block | None]]:
    """Each assignment in order: the block, its state, and the block that this came from."""
    assignments: list[tuple[Block, int, Block | None]] = []
    states: dict[Block, int] = {}
    pending: list[tuple[Block, int, Block | None]] = [(function.entry, NO_STATE, None)]
    while pending:
        block, state, source = pending.pop()
        if block in states and states[block] <= state:
            continue
        if block.pad:
            state, source = tables.state_at(block), None
        if states.get(block) != state:
            assignments.append((block, state, source))
        states[block] = state
        leaving = _state_on_leaving(block, state, tables, invokes)
        pending += [(successor, leaving, block) for successor in block.successors]
    return assignments


def _state_on_leaving(block: Block, state: int, tables: Tables, invokes: dict[Invoke, int]) -> int:
    end, pad, is_seh = block.terminator, block.pad, tables.scheme == "seh"
    if is_seh and pad and (pad.opcode, end.opcode) == ("catchpad", "catchret"):
        return state if pad.operands[0].name.startswith("__IsLocalUnwind") else tables.after(state)
    if end.opcode in ("catchret", "cleanupret"):
        return tables.after(state) if state > 0 else state
    if not isinstance(end, Invoke) or end.callee_name not in MARKERS:
        return state
    if is_seh and ".scope." in end.callee_name:
        return state
    if end.callee_name.endswith("begin"):
        return invokes[end]
    return tables.after(state if is_seh else invokes[end])


# calculateClrEHStateNumbers
#
# A state has two parents. Its handler parent is the funclet that it is written in. Its try parent,
# `to_state`, is the funclet that the runtime considers next: the following catch of the same try,
# or else wherever the pad unwinds.


def number_funclets(function: Function, trace: Trace) -> Tables:
    tables = Tables("coreclr")
    pads = (block.pad for block in function.blocks)
    pending = [(pad, NO_STATE) for pad in pads if pad and parent_of(pad) is NO_PAD]
    while pending:
        pad, enclosing = pending.pop()
        funclets = list(map(pad_of, pad.handlers)) if isinstance(pad, CatchSwitch) else [pad]
        following = NO_STATE
        for funclet in reversed(funclets):
            following = _add(tables, funclet, following, enclosing, trace)
            pending += [(user, following) for user in funclet.users if user.is_pad]
        tables.of_pad[pad] = following
    for entry in reversed(tables.states):  # a cleanup may learn where it goes from one inside it
        if entry.to_state == NO_STATE:
            _find_try_parent(tables, entry, trace)
    return tables


def _add(tables: Tables, pad: Instruction, following: int, enclosing: int, trace: Trace) -> int:
    has_arguments = len(pad.operands) > 1
    kind = "catch" if pad.opcode == "catchpad" else "fault" if has_arguments else "finally"
    why = f"the {kind} handler {label(pad.block)}"
    if enclosing != NO_STATE:
        why += f", inside that of state {enclosing}"
    if following != NO_STATE:
        why += f"; if it declines, state {following} is tried"
    state = tables.of_pad[pad] = tables.add_state(pad, kind, following, trace, why)
    tables.states[state].handler_parent = enclosing
    return state


def _find_try_parent(tables: Tables, entry: State, trace: Trace) -> None:
    pad = entry.pad
    if dest := leaves_to(pad) if entry.kind == "catch" else _exit_of_cleanup(tables, pad):
        entry.to_state = tables.state_at(dest)
        reason = (
            f"{label(pad.block)} unwinds to {label(dest)}, so state {entry.to_state} comes next."
        )
        facts = {"state": entry.state, "to_state": entry.to_state, "kind": entry.kind}
        trace.note(reason, pad, "try parent", **facts)


def _exit_of_cleanup(tables: Tables, cleanup: Instruction) -> Block | None:
    """Without a cleanupret, any unwind edge that leaves the cleanup shows where it goes."""
    for user in cleanup.users:
        dest = user.unwind_dest
        if user.opcode == "cleanupret":
            return dest
        if user.opcode == "cleanuppad":
            after = tables.after(tables.of_pad[user])
            dest = tables.states[after].pad.block if after != NO_STATE else None
        if dest and parent_of(pad_of(dest)) is not cleanup:
            return dest
    return None


# calculateStateNumbersForInvokes, and the whole


SCHEMES = {
    Personality.MSVC_CXX: "c++",
    Personality.MSVC_X86_SEH: "seh",
    Personality.MSVC_TABLE_SEH: "seh",
    Personality.CORECLR: "coreclr",
}


def scheme_of(function: Function) -> str:
    """One of "c++", "seh" and "coreclr"; any other function is refused, with the reason."""
    scheme, name = SCHEMES.get(personality_of(function)), personality_name(function)
    where = f"{function.module.name}: {function.demangled}"
    if not function.personality:
        raise NotApplicable(f"{where} has no personality, so it has no Windows EH states")
    if scheme is None:
        raise NotApplicable(
            f"{where} has the personality {name}, which has no Windows EH "
            "states; compile it for a target such as x86_64-pc-windows-msvc"
        )
    if function.contains("landingpad"):
        raise NotApplicable(f"{where} has landing pads, and {name} needs funclets")
    return scheme


def is_x86(module: Module) -> bool:
    """Whether the target is 32-bit x86, which stores the state in the frame as it goes."""
    return Triple.parse(module.triple).is_x86_32


def _is_64_bit(module: Module) -> bool:
    return Triple.parse(module.triple or "x86_64").is_64_bit


@dataclass
class Numbered:
    """`funclet_of` is in the order of the blocks. `flow` and `blocks` are empty without /EHa."""

    function: Function
    tables: Tables
    funclet_of: dict[Block, Block]
    invokes: dict[Invoke, int]
    flow: list[tuple[Block, int, Block | None]]
    blocks: dict[Block, int]

    def base_state(self, block: Block) -> int:
        return self.tables.base_state(self.funclet_of[block])

    def is_in_cleanup(self, block: Block) -> bool:
        pad = self.funclet_of[block].pad
        return pad is not None and pad.opcode == "cleanuppad"

    def call_state(self, call: Call) -> tuple[int | None, str]:
        """The state that the runtime sees if `call` throws, and why; None if it never looks."""
        block, base, on_x86 = call.block, self.base_state(call.block), is_x86(call.function.module)
        if isinstance(call, Invoke):
            if self.invokes[call] == base != NO_STATE:
                return base, "unwinds out of its handler, so it has the handler's state"
            return self.invokes[call], f"takes the state of its pad, {label(call.unwind_dest)}"
        if self.blocks and not on_x86 and not self.is_in_cleanup(block):
            return self.blocks[block], "has the state of its block, under /EHa"
        may_fault = on_x86 and self.tables.scheme == "seh" and memory_access(call)
        if not call.may_unwind and not may_fault:
            return None, "cannot throw, so no table gives it a state"
        if self.is_in_cleanup(block):
            return NO_STATE, "is in a cleanup, which has no state of its own"
        if base != NO_STATE:
            return base, "is a plain call in a handler, so it has the handler's state"
        return base, "is a plain call, so nothing in this function runs if it throws"


def number(function: Function, trace: Trace) -> Numbered:
    scheme = scheme_of(function)
    if scheme == "coreclr":
        tables = number_funclets(function, trace)
    else:
        tables = number_pads(function, scheme, trace, outer_first=_is_64_bit(function.module))
    colours = funclet_colours(function)
    funclet_of = {block: colours[block][0] for block in function.blocks if block in colours}
    invokes = {
        block.last: tables.invoke_state(block.last.unwind_dest, funclet)
        for block, funclet in funclet_of.items()
        if isinstance(block.last, Invoke)
    }
    flows = scheme != "coreclr" and is_asynchronous(function.module)
    flow = flow_states(function, tables, invokes) if flows else []
    blocks = {block: state for block, state, _ in flow}
    return Numbered(function, tables, funclet_of, invokes, flow, blocks)
