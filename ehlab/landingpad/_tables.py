"""The exception tables (the LSDA) that LLVM's code generator writes for one function."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from html import escape
from typing import TYPE_CHECKING

from ehlab._arguments import require_function
from ehlab._errors import unknown
from ehlab._frames import frame
from ehlab.ir import (
    Block,
    Function,
    Instruction,
    Invoke,
    LandingPad,
    Personality,
    personality_of,
    source_location,
)
from ehlab.ir._analysis.machine_calls import callee_symbol
from ehlab.ir._analysis.naming import short_name
from ehlab.ir._analysis.orders import depth_first, successors
from ehlab.ir._analysis.personalities import personality_name
from ehlab.ir._analysis.type_names import symbol_type
from ehlab.landingpad._actions import CLEANUP, ActionTable, Record, TypeInfo
from ehlab.landingpad._call_sites import (
    Range,
    UncoveredCall,
    address_ranges,
    emits_no_code,
    sjlj_ranges,
)
from ehlab.landingpad._targets import SJLJ_MARK, count, refusal

if TYPE_CHECKING:
    import pandas as pd

MODELS = ("table", "sjlj")
_SJLJ_TARGET = re.compile(r"(?:arm|thumb)(?!64|v7k)[^-]*-[^-]*-(?:ios|tvos|darwin|macos)")


@dataclass(frozen=True)
class _CallSiteRow:
    site: int
    block: str
    line: int | None
    calls: int
    callees: str
    pad: str | None
    cleanup: bool
    action: int
    chain: str


@dataclass(frozen=True)
class _ActionRow:
    action: int
    kind: str
    selector: int
    types: str
    next: int


@dataclass(frozen=True)
class _TypeRow:
    selector: int
    symbol: str | None
    type: str


@dataclass(frozen=True)
class _FilterRow:
    selector: int
    allowed: tuple[int, ...]
    types: str


@dataclass(frozen=True)
class _UncoveredRow:
    block: str
    instruction: str
    callee: str
    reason: str


class Tables:
    """What `tables` gives. `model` is "table" or "sjlj"; `personality` is the routine's name."""

    def __init__(self, function: Function, model: str) -> None:
        self.function = function
        self.model = model
        self.personality = personality_name(function)
        selected = _selection_order(function, model)
        reached = set(selected)
        blocks = [block for block in function.blocks if block in reached]
        self._actions = ActionTable(function.module, selected)
        self._uncovered: list[UncoveredCall] = []
        self._ranges: list[Range] = []
        if model == "sjlj":
            self._ranges = sjlj_ranges(blocks)
        elif self._actions.first_action or personality_of(function) is Personality.UNKNOWN:
            self._ranges, self._uncovered = address_ranges(blocks)

    @cached_property
    def call_sites(self) -> pd.DataFrame:
        """A row for each range of code, or under SjLj for each invoke."""
        rows = (self._call_site(site, row) for site, row in enumerate(self._ranges, 1))
        return frame(rows, _CallSiteRow)

    @cached_property
    def actions(self) -> pd.DataFrame:
        """A row for each action record, in the order in which they are written."""
        rows = (
            _ActionRow(r.action, _kind(r), r.selector, self._types_of(r.selector), r.next)
            for r in self._actions.records.values()
        )
        return frame(rows, _ActionRow)

    @cached_property
    def types(self) -> pd.DataFrame:
        """A row for each type, with the selector that a pad gets when it is caught."""
        rows = (
            _TypeRow(index, symbol.name if symbol else None, self._types_of(index))
            for symbol, index in self._actions.types.items()
        )
        return frame(rows, _TypeRow)

    @cached_property
    def filters(self) -> pd.DataFrame:
        """A row for each exception specification, with the types that it lets through."""
        listed = sorted(self._actions.filters.items(), reverse=True)
        return frame((_FilterRow(s, types, self._types_of(s)) for s, types in listed), _FilterRow)

    @cached_property
    def uncovered(self) -> pd.DataFrame:
        """A row for each call that may unwind and lies in no call site's range."""
        rows = (
            _UncoveredRow(u.instruction.block.name, str(u.instruction), u.callee, u.reason)
            for u in self._uncovered
        )
        return frame(rows, _UncoveredRow)

    def __repr__(self) -> str:
        return f"<Tables of {self.function.demangled}: {self._summary()}>"

    def _repr_html_(self) -> str:
        parts = [f"<p><b>{escape(self.function.demangled)}</b>: {escape(self._summary())}</p>"]
        for name in ("call_sites", "actions", "types", "filters", "uncovered"):
            if len(rows := getattr(self, name)):
                table = rows.astype(object).fillna("").to_html(index=False, max_rows=60)
                parts.append(f"<p><code>.{name}</code></p>{table}")
        return "".join(parts)

    def _summary(self) -> str:
        sizes = {
            "call site": self._ranges,
            "action": self._actions.records,
            "type": self._actions.types,
        }
        model = "SjLj" if self.model == "sjlj" else "table-based"
        return ", ".join([model, self.personality, *(count(len(v), k) for k, v in sizes.items())])

    @cached_property
    def _type_names(self) -> list[str]:
        return [_type_name(symbol) for symbol in self._actions.types]

    def _action_of(self, row: Range) -> int:
        return self._actions.first_action[row.pad] if row.pad else 0

    def _call_site(self, site: int, row: Range) -> _CallSiteRow:
        first = row.calls[0]
        callees = dict.fromkeys(_callee_name(c) for c in row.calls)
        location, action = source_location(first), self._action_of(row)
        pad = row.pad.pad if row.pad else None
        chain = ", ".join(map(self._describe, self._actions.chain(action)))
        return _CallSiteRow(
            site,
            first.block.name,
            location.line if location else None,
            len(row.calls),
            ", ".join(callees),
            row.pad.name if row.pad else None,
            isinstance(pad, LandingPad) and pad.is_cleanup,
            action,
            chain or ("cleanup" if pad else "unwind to caller"),
        )

    def _types_of(self, selector: int) -> str:
        indices = self._actions.filters.get(selector, [selector] if selector > 0 else [])
        return ", ".join(self._type_names[index - 1] for index in indices)

    def _describe(self, record: Record) -> str:
        if record.selector == CLEANUP:
            return "cleanup"
        return f"{_kind(record)} ({self._types_of(record.selector)})"


def tables(function: Function, model: str | None = None) -> Tables:
    """The call sites, actions and types that LLVM writes for a function with landing pads.

    `model` is "table" or "sjlj"; by default, the one that the function is built for.
    """
    require_function(function, "ehlab.landingpad.tables")
    if model is not None and model not in MODELS:
        raise unknown("model", model, MODELS, "ehlab.landingpad.tables")
    if why := _why_no_table(function, model):
        raise refusal(function, why)
    return Tables(function, model or default_model(function))


def uncovered_calls(function: Function) -> list[UncoveredCall]:
    """The calls that may unwind and have no call-site row; none where there is no such table."""
    if function.is_declaration or _why_no_table(function, None):
        return []
    return Tables(function, default_model(function))._uncovered


def target_model(triple: str) -> str:
    return "sjlj" if _SJLJ_TARGET.match(triple) else "table"


def default_model(function: Function) -> str:
    is_sjlj = personality_name(function).endswith("_sj0") or function.mentions(SJLJ_MARK)
    return "sjlj" if is_sjlj else target_model(function.module.triple)


def _why_no_table(function: Function, model: str | None) -> str:
    if personality_of(function).is_scoped or function.contains("catchswitch", "cleanuppad"):
        return "it is for funclets, which have other tables; see ehlab.wineh.number_states"
    if not function.contains("landingpad"):
        return "there is no landing pad, so there is no exception table"
    if model is None and function.module.triple.startswith("wasm"):
        return 'WebAssembly has no such tables; model="table" shows what they would be'
    return ""


def _selection_order(function: Function, model: str) -> list[Block]:
    """Reverse postorder. SjLj preparation has turned invokes of nothing into branches by then."""

    def onward(block: Block) -> list[Block]:
        end = block.terminator
        is_dropped = model == "sjlj" and isinstance(end, Invoke) and emits_no_code(end)
        return successors(block)[: 1 if is_dropped else None]

    return [b for b, entering in depth_first([function.entry], onward) if not entering][::-1]


def _callee_name(inst: Instruction) -> str:
    if inst.opcode == "ret":
        return "__stack_chk_fail"
    return short_name(inst.function.module, callee_symbol(inst)) or "(indirect)"


def _kind(record: Record) -> str:
    return "cleanup" if record.selector == CLEANUP else "catch" if record.selector > 0 else "filter"


def _type_name(symbol: TypeInfo) -> str:
    return symbol_type(symbol) if symbol else "..."
