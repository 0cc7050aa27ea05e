"""The exception tables (the LSDA) that LLVM writes for one function, computed from its IR.

The action table: a pad's clauses are registered last to first, and each action record points at the
one registered before it. So a chain is read in clause order, and pads whose clauses end alike share
records.

The call-site table: blocks are taken in the order of the IR, as at `-O0`. Each run of invokes with
one pad gets an entry. The code between two runs gets an entry with no pad if something in it may
throw, and is otherwise a gap, from which a throw terminates. Under SjLj each invoke has an entry.

Mirrors `EHStreamer` in llvm/lib/CodeGen/AsmPrinter/EHStreamer.cpp: `computeActionsTable` is
`ActionTable`, `computeCallSiteTable` is `compute_call_site_table`, and `emitExceptionTable` is
`Tables`. Type ids come from `addLandingPad`, `getTypeIDFor` and `getFilterIDFor` in
llvm/lib/CodeGen/MachineFunction.cpp.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING

from ehlab.abi.display_names import short_name
from ehlab.abi.machine_calls import callee_symbol, counts_as_throwing, has_stack_protector
from ehlab.abi.runtime import SJLJ_CONTEXT, Role, symbols
from ehlab.abi.triple import Triple
from ehlab.abi.type_names import symbol_type
from ehlab.inputs.arguments import refusal, require_function
from ehlab.ir import (
    Block,
    Call,
    Function,
    GlobalValue,
    Instruction,
    Invoke,
    LandingPad,
    Module,
    Personality,
    Value,
    personality_of,
    source_location,
)
from ehlab.ir.analysis.constants import elements, strip_casts
from ehlab.ir.analysis.orders import depth_first, successors
from ehlab.ir.analysis.personalities import personality_name
from ehlab.results.html import overview_html
from ehlab.results.views import Overview, Table
from ehlab.support.errors import unknown
from ehlab.support.frames import frame
from ehlab.support.wording import counted

if TYPE_CHECKING:
    import pandas as pd

MODELS = ("table", "sjlj")
CLEANUP = 0

TypeInfo = GlobalValue | None  # None catches everything
# The runtime's entry points that exist to unwind, whatever a declaration says of them.
_THROWERS = symbols(Role.THROW, Role.THROW_STANDARD, Role.RAISE, Role.RETHROW, Role.RESUME)


@dataclass(frozen=True)
class ActionEntry:
    """`action` is its byte offset plus one, which is how call sites name it; `next` 0 ends it."""

    action: int
    selector: int  # a type's index, CLEANUP, or a filter's negative offset
    next: int


class ActionTable:
    """`blocks` come in the order of instruction selection, which numbers the types."""

    def __init__(self, module: Module, blocks: Iterable[Block]) -> None:
        self._module = module
        self.types: dict[TypeInfo, int] = {}
        self._filter_entries: list[int] = []  # lists of type indices, each ended by 0
        self._filter_starts: dict[tuple[int, ...], int] = {}
        self.filters: dict[int, tuple[int, ...]] = {}
        self.records: dict[int, ActionEntry] = {}
        self.size = 0
        registered = {}
        for block in blocks:
            for inst in block.instructions:
                if isinstance(inst, LandingPad):
                    registered[block] = self._add_landing_pad(inst)
                elif isinstance(inst, Call) and inst.callee_name.startswith("llvm.eh.typeid.for"):
                    self._type_id_for(inst.args[0])
        self.first_action = self._compute_actions_table(registered)

    def chain(self, action: int) -> list[ActionEntry]:
        """The records that the personality reads, from `action` on."""
        found = []
        while action:
            found.append(self.records[action])
            action = found[-1].next
        return found

    def _add_landing_pad(self, pad: LandingPad) -> tuple[int, ...]:
        """A pad with no clauses needs no record: action 0 already means a cleanup."""
        ids = [CLEANUP] if pad.is_cleanup and pad.clauses else []
        for kind, clause in reversed(pad.clauses):
            ids.append(
                self._type_id_for(clause) if kind == "catch" else self._filter_id_for(clause)
            )
        return tuple(ids)

    def _type_id_for(self, value: Value) -> int:
        symbol = strip_casts(value, self._module)
        key = symbol if isinstance(symbol, GlobalValue) else None
        return self.types.setdefault(key, len(self.types) + 1)

    def _filter_id_for(self, clause: Value) -> int:
        """A filter that is the tail of an earlier one points into it."""
        listed = None if clause.ref == "zeroinitializer" else elements(clause, self._module)
        allowed = tuple(map(self._type_id_for, listed or ()))  # LLVM reads all-null as empty
        if allowed not in self._filter_starts:
            for skipped in range(len(allowed) + 1):
                start = len(self._filter_entries) + skipped
                self._filter_starts.setdefault(allowed[skipped:], start)
            self._filter_entries += [*allowed, 0]
        return -1 - self._filter_starts[allowed]

    def _compute_actions_table(self, registered: dict[Block, tuple[int, ...]]) -> dict[Block, int]:
        offsets = [0, *accumulate(map(_unsigned_size, self._filter_entries))]
        allowed_at = {start: allowed for allowed, start in self._filter_starts.items()}
        shared: dict[tuple[int, int], int] = {}
        first_action = dict.fromkeys(registered, 0)
        for block in sorted(registered, key=registered.__getitem__):
            for id_ in registered[block]:
                selector = id_ if id_ >= 0 else -1 - offsets[-1 - id_]
                if id_ < 0:
                    self.filters[selector] = allowed_at[-1 - id_]
                key = (selector, first_action[block])
                if key not in shared:
                    shared[key] = self._append(*key)
                first_action[block] = shared[key]
        return first_action

    def _append(self, selector: int, next_: int) -> int:
        action = self.size + 1
        self.records[action] = ActionEntry(action, selector, next_)
        link = action + _signed_size(selector)  # the link counts from its own position
        self.size += _signed_size(selector) + _signed_size(next_ - link if next_ else 0)
        return action


def _unsigned_size(number: int) -> int:
    """In bytes, as LEB128."""
    return max(1, -(-number.bit_length() // 7))


def _signed_size(number: int) -> int:
    return (~number if number < 0 else number).bit_length() // 7 + 1


@dataclass
class CallSiteEntry:
    """`calls` are the instructions for whose sake the row exists."""

    pad: Block | None
    calls: list[Instruction] = field(default_factory=list)


@dataclass(frozen=True)
class UncoveredCall:
    """A call or a `resume` that may unwind from a gap in the table, which terminates."""

    instruction: Instruction
    callee: str
    reason: str


def emits_no_code(invoke: Invoke) -> bool:
    return invoke.callee_name.startswith(("llvm.donothing", "llvm.seh."))


def compute_sjlj_call_site_table(blocks: Sequence[Block]) -> list[CallSiteEntry]:
    """A row for each invoke, since the function context holds the row's number."""
    invokes = (block.last for block in blocks if isinstance(block.last, Invoke))
    return [CallSiteEntry(i.unwind_dest, [i]) for i in invokes if not emits_no_code(i)]


def compute_call_site_table(
    blocks: Sequence[Block],
) -> tuple[list[CallSiteEntry], list[UncoveredCall]]:
    """The rows, and the calls that needed one and fell into a gap."""
    rows: list[CallSiteEntry] = []
    uncovered: list[UncoveredCall] = []
    for between, invoke in _between_invokes(blocks):
        doubtful = [found for inst in between if (found := _unwinds_unnoticed(inst))]
        throwing = [inst for inst in between if counts_as_throwing(inst)]
        if not invoke and not throwing and has_stack_protector(blocks[0].function):
            throwing = [block.terminator for block in blocks if block.terminator.opcode == "ret"]
        if throwing:
            rows.append(CallSiteEntry(None, throwing))
        elif not (invoke and rows and rows[-1].pad is invoke.unwind_dest):
            uncovered += doubtful  # otherwise the two invokes' one row spans the code between them
        if invoke:
            if not rows or rows[-1].pad is not invoke.unwind_dest:
                rows.append(CallSiteEntry(invoke.unwind_dest))
            rows[-1].calls.append(invoke)
    return rows, uncovered


def _between_invokes(blocks: Sequence[Block]) -> Iterator[tuple[list[Instruction], Invoke | None]]:
    """The instructions between two invokes, and the invoke that ends them."""
    resumes = [block.terminator for block in blocks if block.terminator.opcode == "resume"]
    shared = resumes if len(resumes) > 1 else []  # they jump to one call at the function's end
    between: list[Instruction] = []
    for block in blocks:
        for inst in block.instructions:
            if isinstance(inst, Invoke):
                if not emits_no_code(inst):
                    yield between, inst
                    between = []
            elif not (shared and inst.opcode == "resume"):
                between.append(inst)
    yield between + shared, None


def _unwinds_unnoticed(inst: Instruction) -> UncoveredCall | None:
    """Whether `inst` unwinds although the table's writer takes it to be harmless."""
    if isinstance(inst, Call) and inst.is_inline_asm:
        reason = (
            "The assembly is marked `unwind`, but only calls get a row in the call-site table, "
            "so an exception that it throws terminates the program."
        )
        return UncoveredCall(inst, "asm", reason) if inst.may_unwind else None
    name = callee_symbol(inst)
    callee = inst.function.module.get(name) if name in _THROWERS else None
    if not isinstance(callee, Function) or not callee.has_attribute("nounwind"):
        return None
    subject = f"This `resume` calls {name}, which" if inst.opcode == "resume" else name
    reason = (
        f"{subject} is declared nounwind, so the call gets no row in the "
        "call-site table, and an exception that it throws terminates the program."
    )
    return UncoveredCall(inst, name, reason)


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
        self.action_table = ActionTable(function.module, selected)
        self._uncovered: list[UncoveredCall] = []
        self.call_site_table: list[CallSiteEntry] = []
        if model == "sjlj":
            self.call_site_table = compute_sjlj_call_site_table(blocks)
        elif self.action_table.first_action or personality_of(function) is Personality.UNKNOWN:
            self.call_site_table, self._uncovered = compute_call_site_table(blocks)

    @cached_property
    def call_sites(self) -> pd.DataFrame:
        """A row for each range of code, or under SjLj for each invoke.

        Columns:
            site: Its number from 1, which under SjLj the code stores.
            calls, callees: How many calls need the row, and what they call.
            pad, cleanup: The pad, which is missing if the exception passes, and its cleanup flag.
            action, chain: The first action, or 0 for none, and the whole chain in words.
        """
        rows = (self._call_site(site, row) for site, row in enumerate(self.call_site_table, 1))
        return frame(rows, _CallSiteRow)

    @cached_property
    def actions(self) -> pd.DataFrame:
        """A row for each action record, in the order in which they are written.

        Columns:
            action, next: Its byte offset plus one, and the action to try next, or 0.
            kind, selector, types: `catch` (positive), `cleanup` (0) or `filter` (negative).
        """
        rows = (
            _ActionRow(r.action, _kind(r), r.selector, self._types_of(r.selector), r.next)
            for r in self.action_table.records.values()
        )
        return frame(rows, _ActionRow)

    @cached_property
    def types(self) -> pd.DataFrame:
        """Each `type`, its `symbol`, and the `selector` that a pad gets when it is caught."""
        rows = (
            _TypeRow(index, symbol.name if symbol else None, self._types_of(index))
            for symbol, index in self.action_table.types.items()
        )
        return frame(rows, _TypeRow)

    @cached_property
    def filters(self) -> pd.DataFrame:
        """Each exception specification's `selector`, `allowed` indices, and their `types`."""
        listed = sorted(self.action_table.filters.items(), reverse=True)
        return frame((_FilterRow(s, types, self._types_of(s)) for s, types in listed), _FilterRow)

    @cached_property
    def uncovered(self) -> pd.DataFrame:
        """Each call that may unwind and has no row, so a throw from its `callee` terminates."""
        rows = (
            _UncoveredRow(u.instruction.block.name, str(u.instruction), u.callee, u.reason)
            for u in self._uncovered
        )
        return frame(rows, _UncoveredRow)

    def __repr__(self) -> str:
        return f"<Tables of {self.function.demangled}: {self._summary()}>"

    def overview(self) -> Overview:
        names = ("call_sites", "actions", "types", "filters", "uncovered")
        parts = [Table(getattr(self, n), caption=n.replace("_", " ").capitalize()) for n in names]
        return Overview(f"{self.function.demangled}: {self._summary()}", parts)

    def _repr_html_(self) -> str:
        return overview_html(self.overview())

    def _summary(self) -> str:
        sizes = {
            "call site": self.call_site_table,
            "action": self.action_table.records,
            "type": self.action_table.types,
        }
        model = "SjLj" if self.model == "sjlj" else "table-based"
        return ", ".join([model, self.personality, *(counted(len(v), k) for k, v in sizes.items())])

    @cached_property
    def _type_names(self) -> list[str]:
        return [_type_name(symbol) for symbol in self.action_table.types]

    def action_of(self, row: CallSiteEntry) -> int:
        return self.action_table.first_action[row.pad] if row.pad else 0

    def _call_site(self, site: int, row: CallSiteEntry) -> _CallSiteRow:
        first = row.calls[0]
        callees = dict.fromkeys(_callee_name(c) for c in row.calls)
        location, action = source_location(first), self.action_of(row)
        pad = row.pad.pad if row.pad else None
        chain = ", ".join(map(self._describe, self.action_table.chain(action)))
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
        indices = self.action_table.filters.get(selector, [selector] if selector > 0 else [])
        return ", ".join(self._type_names[index - 1] for index in indices)

    def _describe(self, record: ActionEntry) -> str:
        if record.selector == CLEANUP:
            return "cleanup"
        return f"{_kind(record)} ({self._types_of(record.selector)})"


def tables(function: Function, model: str | None = None) -> Tables:
    """The call sites, actions and types that LLVM writes at `-O0` for a function's landing pads.

    `model` is "table" or "sjlj"; by default, the one that the function is built for.
    """
    require_function(function, "ehlab.landingpad.tables")
    if model is not None and model not in MODELS:
        raise unknown("model", model, MODELS, "ehlab.landingpad.tables")
    if why := why_no_table(function, model):
        raise refusal(function, why)
    return Tables(function, model or default_model(function))


def uncovered_calls(function: Function) -> list[UncoveredCall]:
    """The calls that may unwind and have no call-site row; none where there is no such table."""
    if function.is_declaration or why_no_table(function, None):
        return []
    return Tables(function, default_model(function))._uncovered


def target_model(triple: Triple) -> str:
    return "sjlj" if triple.is_sjlj else "table"


def default_model(function: Function) -> str:
    is_sjlj = personality_name(function).endswith("_sj0") or function.mentions(SJLJ_CONTEXT)
    return "sjlj" if is_sjlj else target_model(Triple.parse(function.module.triple))


def why_no_table(function: Function, model: str | None) -> str:
    if personality_of(function).is_scoped or function.contains("catchswitch", "cleanuppad"):
        return "it is for funclets, which have other tables; see ehlab.wineh.number_states"
    if not function.contains("landingpad"):
        return "there is no landing pad, so there is no exception table"
    if model is None and Triple.parse(function.module.triple).is_wasm:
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


def _kind(record: ActionEntry) -> str:
    return "cleanup" if record.selector == CLEANUP else "catch" if record.selector > 0 else "filter"


def _type_name(symbol: TypeInfo) -> str:
    return symbol_type(symbol) if symbol else "..."
