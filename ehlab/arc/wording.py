"""How reasons name pointers, instructions and edges: in the source's words, or else in the IR's."""

from __future__ import annotations

from ehlab.abi.display_names import label, short_name
from ehlab.abi.messages import message_of
from ehlab.abi.source_names import SourceNames
from ehlab.arc.inst_kind import runtime_entry
from ehlab.ir import Block, Call, Instruction, Invoke, Value

Edge = tuple[Block, Block]

NESTED_CAUSE = (
    "The optimizer follows one retain of each pointer at a time, so it cannot see an outer pair "
    "while the inner one is there."
)
_NOUNS = {
    "ret": "return",
    "icmp": "comparison",
    "br": "branch",
    "getelementptr": "address computation",
    "select": "conditional expression",
}
# The entry points whose first argument is the address of a variable, and what each does to it.
_ON_VARIABLES = {
    "loadWeak": "read of the weak variable",
    "loadWeakRetained": "read of the weak variable",
    "initWeak": "initialization of the weak variable",
    "copyWeak": "initialization of the weak variable",
    "moveWeak": "initialization of the weak variable",
    "storeWeak": "assignment to the weak variable",
    "destroyWeak": "end of the weak variable",
    "storeStrong": "assignment to",
}
_POOLS = {
    "autoreleasePoolPush": "the start of the autorelease pool",
    "autoreleasePoolPop": "the end of the autorelease pool",
}


class Wording:
    """Without `names`, which cost time to gather, everything is called as in the IR."""

    def __init__(self, names: SourceNames | None) -> None:
        self.names = names
        self._lines: dict[Instruction, int | None] = {}

    def variable(self, value: Value) -> str | None:
        """The source's name for a pointer, where it has one."""
        return (self.names and self.names.of(value)) or None

    def subject(self, call: Call) -> str | None:
        """The source's name for what a runtime call acts on."""
        if not self.names or not call.args or runtime_entry(call) in _POOLS:
            return None
        is_address = runtime_entry(call) in _ON_VARIABLES
        return (self.names.at if is_address else self.names.of)(call.args[0]) or None

    def pointer(self, value: Value) -> str:
        """Such as "`view`", or else "%3"."""
        return _quoted(self.variable(value), value)

    def place(self, address: Value) -> str:
        """As `pointer`, for the variable at an address."""
        return _quoted(self.names.at(address) if self.names else None, address)

    def line(self, inst: Instruction) -> int | None:
        if self.names and inst not in self._lines:
            self._lines[inst] = self.names.line(inst)
        return self._lines.get(inst)

    def phrase(self, inst: Instruction) -> str:
        """Such as "the call to tick", "the message `[view draw]`" or "the release of `view`"."""
        if isinstance(inst, Call):
            return self._call(inst)
        is_access = inst.opcode in ("load", "store")
        if is_access and self.names and (place := self.names.at(inst.operands[-1])):
            return f"the {'read of' if inst.opcode == 'load' else 'store to'} `{place}`"
        if inst.opcode == "phi" and self.line(inst):
            return f"the join of paths at line {self.line(inst)}"
        noun = _NOUNS.get(inst.opcode, inst.opcode)
        if line := self.line(inst):
            return f"the {noun} on line {line}"
        return f"the {noun} {inst.ref or f'in {label(inst.block)}'}"

    def located(self, inst: Instruction) -> str:
        """`phrase`, with the line."""
        text, line = self.phrase(inst), self.line(inst)
        return f"{text} on line {line}" if line and not text.endswith(f" line {line}") else text

    def opening(self, inst: Instruction) -> str:
        """`phrase`, to start a sentence with."""
        return capitalized(self.phrase(inst))

    def nested(self, pointer: Value, inner: Instruction) -> str:
        """Why a retain is kept, where another of the same pointer lies within its pair."""
        where = f", on line {line}," if (line := self.line(inner)) else ""
        name = self.pointer(pointer)
        return f"Another retain of {name}{where} comes before the release. {NESTED_CAUSE}"

    def block(self, block: Block) -> str:
        """Such as "%if.then (line 12)"."""
        line = self.line(block.first_insertion_point or block.terminator)
        return f"{label(block)} (line {line})" if line else label(block)

    def edge(self, edge: Edge) -> str:
        """Such as "the branch from line 12 to line 15", or else "the edge %a → %b"."""
        exit_, target = edge[0].terminator, edge[1]
        start, end = self.line(exit_), self.line(target.first_insertion_point or target.terminator)
        if not start or not end:
            return f"the edge {edge_text(edge)}"
        if isinstance(exit_, Invoke):
            way = "an exception from" if target is exit_.unwind_dest else "the return from"
            return f"{way} {self.located(exit_)}"
        if start == end:
            return f"the branch on line {start} to {label(target)}"
        return f"the branch from line {start} to line {end}"

    def _call(self, call: Call) -> str:
        if entry := runtime_entry(call):
            if entry in _POOLS or not call.args:
                return _POOLS.get(entry, f"the {entry}")
            deed = _ON_VARIABLES.get(entry, f"{entry} of")
            return f"the {deed} {_quoted(self.subject(call), call.args[0])}"
        if call.callee_name.endswith("clang.arc.use"):
            return "clang's keep-alive marker (clang.arc.use)"
        if self.names and message_of(call):
            return f"the message `{self.names.call(call)}`"
        if call.callee_name:
            return f"the call to {short_name(call.function.module, call.callee_name)}"
        if call.is_inline_asm:
            return "the inline assembly"
        name = self.names.call(call) if self.names else ""
        return f"the call `{name}`" if name else f"the call through {call.callee.ref}"


def capitalized(text: str) -> str:
    return text if text.startswith("clang") else text[:1].upper() + text[1:]


def edge_text(edge: Edge) -> str:
    """An edge by the IR's labels."""
    return f"{label(edge[0])} → {label(edge[1])}"


def _quoted(name: str | None, value: Value) -> str:
    return f"`{name}`" if name else value.ref
