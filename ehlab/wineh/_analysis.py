"""Number a prepared function: its pads, then its invokes, and under /EHa its blocks."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ehlab._errors import NotApplicable
from ehlab.ir import Block, Call, Function, Invoke, Module, Personality, funclet_colours
from ehlab.ir._analysis.effects import memory_access
from ehlab.ir._analysis.naming import label
from ehlab.ir._analysis.personalities import personality_name, personality_of
from ehlab.trace import Trace
from ehlab.wineh._asynchronous import flow_states
from ehlab.wineh._coreclr import number_funclets
from ehlab.wineh._numbering import number_pads
from ehlab.wineh._tables import NO_STATE, Tables, is_asynchronous

SCHEMES = {
    Personality.MSVC_CXX: "c++",
    Personality.MSVC_X86_SEH: "seh",
    Personality.MSVC_TABLE_SEH: "seh",
    Personality.CORECLR: "coreclr",
}


def scheme_of(fn: Function) -> str:
    """One of "c++", "seh" and "coreclr"; any other function is refused, with the reason."""
    scheme, where = SCHEMES.get(personality_of(fn)), f"{fn.module.name}: {fn.demangled}"
    if not fn.personality:
        raise NotApplicable(f"{where} has no personality, so it has no Windows EH states")
    if scheme is None:
        raise NotApplicable(
            f"{where} has the personality {personality_name(fn)}, which has no Windows EH states; "
            "compile it for a target such as x86_64-pc-windows-msvc"
        )
    if fn.contains("landingpad"):
        raise NotApplicable(f"{where} has landing pads, and {personality_name(fn)} needs funclets")
    return scheme


def is_x86(module: Module) -> bool:
    """Whether the target is 32-bit x86, which stores the state in the frame as it goes."""
    return bool(re.match(r"i[3-9]86\b", module.triple))


def _is_64_bit(module: Module) -> bool:
    architecture = module.triple.partition("-")[0] or "x86_64"
    return "64" in architecture and not architecture.endswith("_32")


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


def number(fn: Function, trace: Trace) -> Numbered:
    scheme = scheme_of(fn)
    if scheme == "coreclr":
        tables = number_funclets(fn, trace)
    else:
        tables = number_pads(fn, scheme, trace, outer_first=_is_64_bit(fn.module))
    colours = funclet_colours(fn)
    funclet_of = {block: colours[block][0] for block in fn.blocks if block in colours}
    invokes = {
        block.last: tables.invoke_state(block.last.unwind_dest, funclet)
        for block, funclet in funclet_of.items()
        if isinstance(block.last, Invoke)
    }
    flows = scheme != "coreclr" and is_asynchronous(fn.module)
    flow = flow_states(fn, tables, invokes) if flows else []
    return Numbered(
        fn, tables, funclet_of, invokes, flow, {block: state for block, state, _ in flow}
    )
