"""The states of one function. Frames are built when they are first asked for."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from ehlab.abi.display_names import call_label, display_name
from ehlab.ir import Block, Call, Function, Instruction, Invoke, funclet_colours
from ehlab.results.html import overview_html
from ehlab.results.views import Overview, Table
from ehlab.support.errors import Error, NotApplicable
from ehlab.support.frames import frame, step_frame
from ehlab.trace import Trace
from ehlab.wineh import rows
from ehlab.wineh._ip_to_state import Range, state_ranges, states_between_calls
from ehlab.wineh._prepare import Lineage
from ehlab.wineh._x86_state import states_held
from ehlab.wineh.numbering import Numbered, is_x86

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, slots=True)
class CallState:
    """`call` is the user's instruction, and `funclet` is None if preparation deleted it."""

    call: Call
    state: int | None
    funclet: Block | None
    reason: str


@dataclass(frozen=True)
class _StepRow:
    step: int
    action: str
    block: str
    instruction: str
    state: int | None
    reason: str


class StateNumbering:
    """What `number_states` found. In state -1, nothing in the function runs.

    Attributes:
        function: The one that was given, whose blocks the frames name.
        prepared: Its copy after `win-eh-prepare`.
        scheme: "c++", "seh" or "coreclr".
        asynchronous: Whether /EHa gave blocks states.
        trace: A step for each colour and each assignment.
    """

    def __init__(self, function: Function, numbered: Numbered, lineage: Lineage, trace: Trace):
        self.function = function
        self.prepared = numbered.function
        self.scheme = numbered.tables.scheme
        self.asynchronous = bool(numbered.flow)
        self.trace = trace
        self.numbered = numbered
        self._lineage = lineage

    def __repr__(self) -> str:
        tables = self.numbered.tables
        tries = f", {len(tables.tries)} try blocks" if self.scheme == "c++" else ""
        scheme = self.scheme + (" with /EHa" if self.asynchronous else "")
        what = f"{display_name(self.function)}: {scheme}, {len(tables.states)} states{tries}"
        return f"<StateNumbering of {what}>"

    def _repr_html_(self) -> str:
        parts = [
            Table(self.unwind_map, caption="Unwind map"),
            Table(self.try_map, caption="Try map"),
        ]
        is_empty = all(part.frame.empty for part in parts)
        why = "No pad is left after preparation, so there are no states." if is_empty else ""
        return overview_html(Overview("", parts, why))

    def state_of(self, at: Instruction | Block) -> int | None:
        """The state of `at`, an instruction or a block of `function`; None where it has none.

        A block has that of its pad or else of its last call. Any other code, and under /EHa any
        other block, has the state that the runtime would find there: that of the range which it
        falls in, or on x86 the one that was stored last.
        """
        if not isinstance(at, Instruction | Block) or at.function is not self.function:
            raise Error(f"{self.function.name}: {at!r} is not an instruction or a block of it")
        if isinstance(at, Instruction) and at in self._by_instruction:
            return self._by_instruction[at]
        block = at if isinstance(at, Block) else at.block
        own = next(iter(self._by_block.get(block, {}).values()), None)
        is_from_ranges = self.asynchronous and self._has_ranges and not block.pad
        if isinstance(at, Block) and own is not None and not is_from_ranges:
            return own
        first = at if isinstance(at, Instruction) else block.instructions[0]
        return self._found_at.get(first, own if self.asynchronous else None)

    @cached_property
    def _found_at(self) -> dict[Instruction | Block | None, int | None]:
        found = self.numbered
        states: Mapping[Instruction, int | None] = {}
        if found.tables.states and self._has_ranges:
            states = states_between_calls(found)
        elif found.tables.states and self.scheme != "coreclr":
            states = states_held(self.prepared)
        listed = (item for item in states.items() if not found.is_in_cleanup(item[0].block))
        return {self.original(inst): state for inst, state in reversed(list(listed))}

    @cached_property
    def unwind_map(self) -> pd.DataFrame:
        """A row for each `state`, in order.

        Columns:
            to_state: The next when unwinding.
            kind, action: `cleanup`, `try`, `catch`, `except`, `finally` or `fault`, and what runs.
            handler_parent: For CoreCLR, the state of the enclosing funclet.
        """
        return frame(self.state_rows, rows.StateRow)

    @cached_property
    def try_map(self) -> pd.DataFrame:
        """A row for each C++ try block, in the order of the table that LLVM emits.

        Columns:
            try_low, try_high: The states of its body.
            handlers, catch_high: Its handlers, and the last state in them.
        """
        return frame(self.try_rows, rows.TryRow)

    @cached_property
    def handlers(self) -> pd.DataFrame:
        """A row for each `handler` of each C++ try block, in the order in which they are tried.

        Columns:
            try_index: Its row in `try_map`.
            type, adjectives, catch_object: What it catches, the runtime's flags, and the alloca.
        """
        tries = enumerate(self.numbered.tables.tries)
        listed = (rows.handler_row(i, pad) for i, t in tries for pad in rows.catchpads(t.switch))
        return frame(listed, rows.HandlerRow)

    @cached_property
    def call_states(self) -> pd.DataFrame:
        """A row for each invoke, and for each `call` but to an intrinsic, in the function's order.

        Columns:
            state: It is missing if the call cannot throw, or if preparation deletes it.
            funclet, callee, opcode: The block that opens its funclet, what it calls, and how.
        """
        listed = (
            rows.CallRow(
                call_label(c.call),
                c.state,
                c.call.block.name,
                c.funclet.name if c.funclet else "",
                rows.line_of(c.call),
                c.call.callee_name,
                c.call.opcode,
                c.reason,
            )
            for c in self.calls
        )
        return frame(listed, rows.CallRow)

    @cached_property
    def block_states(self) -> pd.DataFrame:
        """A row for each block and each `funclet` that reaches it, with its `state`."""
        colours = funclet_colours(self.function)
        listed = (
            rows.BlockRow(block.name, funclet.name, self._by_block.get(block, {}).get(funclet.id))
            for block in self.function.blocks
            for funclet in colours.get(block, ())
        )
        return frame(listed, rows.BlockRow)

    @cached_property
    def ip_to_state(self) -> pd.DataFrame:
        """The C++ table of x86-64 and AArch64: each `state` of a `funclet`, from its `start`."""
        self._require_ranges("c++", "ip-to-state table")
        return frame(map(self._range_row, self._ranges), rows.RangeRow)

    @cached_property
    def scope_table(self) -> pd.DataFrame:
        """The SEH table of x86-64 and AArch64: for each range, its scopes from the inside out.

        Columns:
            start, end: The first and last code of the range.
            state, kind, filter: The scope. A catch-all or a `__finally` has no filter.
        """
        self._require_ranges("seh", "scope table of ranges")
        return frame((row for span in self._ranges for row in self._scopes(span)), rows.ScopeRow)

    @cached_property
    def steps(self) -> pd.DataFrame:
        """A row for each step of `trace`, with its `action` and `state`."""
        return step_frame(self.trace, _StepRow, first=0, by_function=False)

    def original(self, prepared: Instruction | Block) -> Instruction | Block | None:
        """The user's instruction or block; None for one that preparation made up."""
        found = self.function.by_id(self._lineage.source_id(prepared.id))
        return found if isinstance(found, Instruction | Block) else None

    def _own_blocks(self, prepared: Block) -> list[Block]:
        found = map(self.function.by_id, self._lineage.sources(prepared))
        return [block for block in found if isinstance(block, Block)]

    @cached_property
    def calls(self) -> list[CallState]:
        copies: dict[Instruction | Block | None, list[Call]] = {}
        for copy in self.prepared.calls():
            copies.setdefault(self.original(copy), []).append(copy)
        listed = []
        for call in self.function.calls():
            if call.is_intrinsic and not isinstance(call, Invoke):
                continue
            for copy in copies.get(call, ()):
                state, reason = self.numbered.call_state(copy)
                listed.append(CallState(call, state, self.numbered.funclet_of[copy.block], reason))
            if call not in copies:
                listed.append(CallState(call, None, None, "is deleted by preparation"))
        return listed

    @cached_property
    def _by_instruction(self) -> dict[Instruction | Block | None, int | None]:
        states: dict[Instruction | Block | None, int | None] = {
            entry.call: entry.state for entry in reversed(self.calls)
        }
        for pad, state in self.numbered.tables.of_pad.items():
            assert isinstance(pad, Instruction)
            states[self.original(pad)] = state
        return states

    @cached_property
    def _by_block(self) -> dict[Block, dict[int, int]]:
        """The state of each of the user's blocks, by the id of each funclet that has a copy."""
        numbered = self.numbered
        states: dict[Block, dict[int, int]] = {}
        for entry in self.calls:
            if entry.funclet and entry.state is not None:
                states.setdefault(entry.call.block, {})[entry.funclet.id] = entry.state
        for block, funclet in numbered.funclet_of.items():
            own_pad = numbered.tables.of_pad.get(block.pad) if block.pad else None
            if (state := numbered.blocks.get(block, own_pad)) is not None:
                for own in self._own_blocks(block)[: None if self.asynchronous else 1]:
                    states.setdefault(own, {})[funclet.id] = state
        return states

    @cached_property
    def state_rows(self) -> list[rows.StateRow]:
        calls: dict[Block, list[Call]] = {}
        for call in self.prepared.calls():
            if not call.is_intrinsic or call.callee_name.startswith("llvm.objc."):
                calls.setdefault(self.numbered.funclet_of[call.block], []).append(call)
        return [
            rows.StateRow(
                entry.state,
                entry.to_state,
                entry.kind,
                rows.action_label(entry, calls.get(entry.pad.block, [])),
                entry.pad.block.name,
                rows.line_of(entry.pad.block),
                entry.handler_parent,
            )
            for entry in self.numbered.tables.states
        ]

    @cached_property
    def try_rows(self) -> list[rows.TryRow]:
        return [
            rows.TryRow(
                entry.try_low,
                entry.try_high,
                entry.catch_high,
                rows.handlers_label(entry.switch),
                entry.switch.block.name,
                rows.line_of(entry.switch),
            )
            for entry in self.numbered.tables.tries
        ]

    @property
    def _has_ranges(self) -> bool:
        return self.scheme != "coreclr" and not is_x86(self.function.module)

    def _require_ranges(self, scheme: str, table: str) -> None:
        where = f"{self.function.module.name}: {self.function.demangled}"
        if self.scheme != scheme:
            raise NotApplicable(f"{where} uses {self.scheme}, which has no {table}")
        if not self._has_ranges:
            instead = 'it stores the state in the frame: see the pass "x86-winehstate"'
            raise NotApplicable(f"{where} is for x86, which has no {table}; {instead}")

    @cached_property
    def _ranges(self) -> list[Range]:
        return state_ranges(self.numbered) if self.numbered.tables.states else []

    def _range_row(self, span: Range) -> rows.RangeRow:
        first = self.original(span.first) or span.first
        start = ("after " if span.starts_after else "") + rows.place_label(first)
        block = first if isinstance(first, Block) else first.block
        return rows.RangeRow(span.funclet.name, start, span.state, block.name, rows.line_of(first))

    def _scopes(self, span: Range) -> list[rows.ScopeRow]:
        first, last = (self.original(end) or end for end in (span.first, span.last))
        ends = rows.place_label(first), rows.place_label(last)
        line = rows.line_of(first)
        return [
            rows.ScopeRow(*ends, s.state, s.kind, rows.filter_label(s.pad), s.pad.block.name, line)
            for s in self.numbered.tables.chain(span.state)
        ]
