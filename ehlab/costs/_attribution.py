"""Compile one module with and without its exception handling, and account for the difference.

The plain build has a call for each invoke, and lacks the blocks and the functions that only
unwinding reached. For each function, what it has beyond its plain build is split into kinds.
All but the remainder are measured directly, and are charged to the invokes that need them: code or
a table that serves several invokes is shared evenly among them. The parts are whole bytes, and add
up exactly.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ehlab.abi.runtime import SYMBOLS, Role
from ehlab.costs._code_generation import CodeGenerator
from ehlab.costs._exception_code import NO_CLEANUP, TERMINATE, ExceptionCode, Purpose, Site
from ehlab.costs._machine_functions import (
    PERSONALITY_TABLES,
    MachineFunction,
    MachineModule,
    definitions,
)
from ehlab.costs._markers import EXCEPTION, FRAME, NORMAL, Markers, Span
from ehlab.costs.columns import REMAINDER
from ehlab.inputs.arguments import require_valid
from ehlab.ir import Block, Function, GlobalValue, GlobalVariable, Module
from ehlab.ir.analysis.constants import globals_in
from ehlab.ir.analysis.linkage import DISCARDABLE
from ehlab.ir.analysis.orders import reach
from ehlab.ir.text.lexical import NAME, unquote
from ehlab.llvm.lsda import CodeRange
from ehlab.llvm.objects import read_object
from ehlab.llvm.tools import LLVM_MAJOR
from ehlab.support.wording import counted
from ehlab.transforms.dead_invokes import remove_invokes

_GLOBAL = re.compile(f"@{NAME}")
_LINKAGE_NAME = re.compile(r'linkageName: ("[^"]*")')
_FOLLOWED_ARCHITECTURES = ("x86", "arm", "aarch64", "wasm")
_ABSENT = MachineFunction([])


class Sizes(NamedTuple):
    code: int = 0
    tables: int = 0


class Charge(NamedTuple):
    """Bytes of one kind, with the invoke or the cleanup that they are there for."""

    cause: Site | Purpose
    kind: str
    size: int


class Entry(NamedTuple):
    """An entry of the call-site table or the IP-to-state map, and the invokes in its range."""

    range: CodeRange
    sites: list[Site]


@dataclass
class FunctionCost:
    """`by_site` and `by_cleanup` each account for all but the remainder."""

    name: str
    linkage: str
    sizes: Sizes
    plain: Sizes
    invokes: int = 0
    pads: int = 0
    is_only_for_exceptions: bool = False
    by_site: list[Charge] = field(default_factory=list)
    by_cleanup: list[Charge] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    tables: list[tuple[str, int]] = field(default_factory=list)
    without_cause: Counter[str] = field(default_factory=Counter)  # by kind, where there is no IR

    @property
    def exception_table_bytes(self) -> int:
        return sum(size for table, size in self.tables if table in PERSONALITY_TABLES)

    @property
    def added(self) -> int:
        return sum(self.sizes) - sum(self.plain)

    @property
    def kinds(self) -> Counter[str]:
        sizes = self.without_cause.copy()
        for charge in self.by_site:
            sizes[charge.kind] += charge.size
        sizes["remainder"] = self.added - sum(sizes.values())
        return sizes


@dataclass
class ModuleCost:
    """`rest` holds the bytes of the object file that belong to no function."""

    triple: str
    model: str
    functions: dict[str, FunctionCost]
    rest: FunctionCost
    notes: list[str]
    symbols: frozenset[str]  # of all the functions that it declares, defines or has inlined
    compiled_by: str  # "clang 22" or "llvmlite"; empty for machine code that was read as it is


class _Build(NamedTuple):
    machine: MachineModule
    spans: Mapping[str, list[Span]]


def attribute(given: Module, flags: Sequence[str] = (), *, only_sizes: bool = False) -> ModuleCost:
    """`flags` are for IR that brings none. With `only_sizes`, no plain build is made."""
    require_valid(given)
    generator = CodeGenerator.of(given, flags)
    text = generator.input_text(given)
    module = Module(text, given.origin)
    handling = [] if only_sizes else [f for f in module.functions if f.contains("invoke")]
    codes = {function.name: ExceptionCode(function) for function in handling}
    markers = Markers(module, text, list(codes.values()))

    def build(is_marked: bool) -> _Build:
        image = read_object(generator.compile(markers.text(is_marked)), given.name)
        machine = MachineModule(image, generator.triple, module)
        return _Build(machine, markers.spans(machine, generator.triple) if is_marked else {})

    full = build(is_marked=True)
    mentions = _mentions_in_exception_code(codes.values())
    for code in codes.values():
        remove_invokes(code.function, code.function.invokes())
    plain = build(is_marked=generator.has_setup_code) if codes else full
    helpers = _only_for_exceptions(module, mentions)
    functions = {
        f.name: _cost(f, codes.get(f.name), helpers.get(f.name), full, plain, generator)
        for f in module.functions
        if f.name in full.machine.functions
    }
    rest = FunctionCost(REMAINDER, "internal", _unclaimed(full.machine), _unclaimed(plain.machine))
    unclaimed = [code for name, code in codes.items() if name not in functions]
    rest.invokes = sum(len(code.sites) for code in unclaimed)
    rest.pads = sum(code.pad_count for code in unclaimed)
    unfound = sum(each.name not in functions for each in definitions(module))
    notes = _notes(given, generator, text, bool(codes), unfound)
    symbols = [function.name for function in (*module.functions, *module.declarations)]
    symbols += map(unquote, _LINKAGE_NAME.findall(text))
    triple, maker = str(generator.triple), f"clang {LLVM_MAJOR}" if generator.clang else "llvmlite"
    return ModuleCost(triple, generator.model, functions, rest, notes, frozenset(symbols), maker)


def _cost(
    function: Function,
    code: ExceptionCode | None,
    helped: list[Site] | None,
    full: _Build,
    plain: _Build,
    generator: CodeGenerator,
) -> FunctionCost:
    """`helped` has the invokes for whose sake alone the function exists, if it does."""
    name = function.name
    machine, spans = full.machine.functions[name], full.spans.get(name, [])
    plain_machine = _ABSENT if helped else plain.machine.functions.get(name, _ABSENT)
    cost = FunctionCost(name, function.linkage, _sizes(machine), _sizes(plain_machine))
    cost.tables = [(table.name, table.size) for table in machine.tables]
    ranges = full.machine.code_ranges(machine, generator.model)
    if code:
        cost.invokes, cost.pads = len(code.sites), code.pad_count
        cost.entries = _entries(code, ranges, spans, generator.model)
    if helped:
        _charge_helper(cost, machine, ranges, helped)
    elif code:
        account = _Account(code, cost)
        account.charge_code(spans, machine)
        if generator.has_setup_code:
            account.charge_setup(spans, plain.spans.get(name, []))
        account.charge_tables(machine, plain_machine)
        account.close()
    return cost


def _entries(
    code: ExceptionCode, ranges: Sequence[CodeRange], spans: Sequence[Span], model: str
) -> list[Entry]:
    sites = list(code.sites.values())
    if model == "sjlj" and len(ranges) == len(sites):  # it numbers the invokes in their order
        return [Entry(each, [site]) for each, site in zip(ranges, sites, strict=True)]
    marked = {(NORMAL, number): site for number, site in enumerate(sites, 1)}
    for number, piece in enumerate(code.pieces, 1):
        if site := code.sites.get(piece.instructions[-1]):
            marked[EXCEPTION, number] = site
    ends = [span.start + span.size for span in spans]
    entries = []
    for each in ranges:
        found: dict[Site, None] = {}
        has_handler = each.pad is not None or each.state not in (None, -1)
        if has_handler and each.start is not None and each.length:
            first = bisect_right(ends, each.start)
            last = bisect_left(ends, each.start + each.length)
            markers = ((span.region, span.number) for span in spans[first : last + 1])
            found = dict.fromkeys(marked[marker] for marker in markers if marker in marked)
        entries.append(Entry(each, list(found)))
    return entries


class _Account:
    """Collects one function's charges. Shares stay fractions until `close` rounds them."""

    def __init__(self, code: ExceptionCode, cost: FunctionCost) -> None:
        self._code = code
        self._sites = list(code.sites.values())
        self._cost = cost
        self._shares: dict[str, Counter[Site]] = defaultdict(Counter)

    def charge_code(self, spans: Sequence[Span], machine: MachineFunction) -> None:
        sizes = _sizes_by_number(spans, EXCEPTION, machine.size)
        self._share("pad", sizes.pop(0, 0) + machine.thunk, self._sites)
        by_purpose: Counter[Purpose] = Counter()
        per_invoke: dict[tuple[str, Block], float] = defaultdict(float)
        for number, size in sizes.items():
            piece = self._code.pieces[number - 1]
            share = size / sum(len(self._code.sites_of[pad]) for pad in piece.pads)
            for pad in piece.pads:
                per_invoke[piece.purpose.kind, pad] += share
            if piece.purpose.kind != "pad":
                by_purpose[piece.purpose] += size
        for (kind, pad), share in per_invoke.items():
            self._shares[kind].update(dict.fromkeys(self._code.sites_of[pad], share))
        self._cost.by_cleanup += [Charge(p, p.kind, size) for p, size in by_purpose.items()]

    def charge_setup(self, spans: Sequence[Span], plain: Sequence[Span]) -> None:
        """How much each invoke, and the frame, has grown beyond its plain form."""
        sites, size, plain_size = self._sites, self._cost.sizes.code, self._cost.plain.code
        growth = _sizes_by_number(spans, NORMAL, size) - _sizes_by_number(plain, NORMAL, plain_size)
        for number, extra in growth.items():
            if number:
                self._share("setup", extra, [sites[number - 1]])
        frame = _sizes_by_number(spans, FRAME, size) - _sizes_by_number(plain, FRAME, plain_size)
        self._share("setup", frame.total(), sites)

    def charge_tables(self, machine: MachineFunction, plain: MachineFunction) -> None:
        sites, entries = self._sites, self._cost.entries
        for entry in entries:
            self._share("call_site", entry.range.size, entry.sites or sites)
        ours = _personality_bytes(machine) - _personality_bytes(plain)
        self._share("action", ours - sum(entry.range.size for entry in entries), sites)
        self._share("unwind", self._cost.sizes.tables - self._cost.plain.tables - ours, sites)

    def close(self) -> None:
        """What is no cleanup's own code is charged to the innermost cleanup of its invoke."""
        for kind, shares in self._shares.items():
            for site, size in _whole_bytes(shares):
                self._cost.by_site.append(Charge(site, kind, size))
                if kind not in ("cleanup", "handler"):
                    innermost = site.actions[0] if site.actions else Purpose("pad", NO_CLEANUP)
                    self._cost.by_cleanup.append(Charge(innermost, kind, size))

    def _share(self, kind: str, size: int, sites: Sequence[Site]) -> None:
        if size and sites:
            self._shares[kind].update(dict.fromkeys(sites, size / len(sites)))


def _whole_bytes(shares: Mapping[Site, float]) -> Iterator[tuple[Site, int]]:
    """Rounding the running total keeps the sum, and moves no share by a whole byte."""
    total, given = 0.0, 0
    for site, share in shares.items():
        total += share
        if size := round(total) - given:
            given += size
            yield site, size


def _sizes_by_number(spans: Sequence[Span], region: int, limit: int) -> Counter[int]:
    """A function's last row also covers the padding after it, so `limit` cuts that off."""
    sizes: Counter[int] = Counter()
    for span in spans:
        if span.region == region and span.start < limit:
            sizes[span.number] += min(span.size, limit - span.start)
    return sizes


def _charge_helper(
    cost: FunctionCost, machine: MachineFunction, ranges: Sequence[CodeRange], sites: list[Site]
) -> None:
    """The whole of a function that only exception code needs."""
    cost.is_only_for_exceptions = True
    terminates = SYMBOLS.get(cost.name) is Role.TERMINATE
    purpose = Purpose("pad", TERMINATE) if terminates else Purpose("cleanup", cost.name)
    call_sites, personality = sum(each.size for each in ranges), _personality_bytes(machine)
    sizes = {
        purpose.kind: cost.sizes.code,
        "call_site": call_sites,
        "action": personality - call_sites,
        "unwind": cost.sizes.tables - personality,
    }
    for kind, size in sizes.items():
        if size:
            shares = _whole_bytes(dict.fromkeys(sites, size / len(sites)))
            cost.by_site += [Charge(site, kind, share) for site, share in shares]
            cost.by_cleanup.append(Charge(purpose, kind, size))


def _mentions_in_exception_code(codes: Iterable[ExceptionCode]) -> dict[GlobalValue, list[Site]]:
    """The globals that exception code names, with the invokes that this code serves."""
    mentions: dict[GlobalValue, list[Site]] = defaultdict(list)
    for code in codes:
        pads: dict[GlobalValue, dict[Block, None]] = defaultdict(dict)
        for piece in code.pieces:
            operands = (value for inst in piece.instructions for value in inst.operands)
            for named in (g for value in operands for g in globals_in(value, code.function.module)):
                if isinstance(named, Function) and not named.is_declaration:
                    pads[named].update(dict.fromkeys(piece.pads))
        for named, reaching in pads.items():
            mentions[named] += [site for pad in reaching for site in code.sites_of[pad]]
    return mentions


def _only_for_exceptions(
    plain: Module, mentions: Mapping[GlobalValue, list[Site]]
) -> dict[str, list[Site]]:
    """The functions that the compiler would not have emitted but for exception code."""
    everything: list[Function | GlobalVariable] = [*plain.functions, *plain.variables]
    discardable = {value.ref: value for value in everything if value.linkage in DISCARDABLE}
    named: dict[GlobalValue, list[GlobalValue]] = {}

    def names(value: GlobalValue) -> list[GlobalValue]:
        if value not in named:
            refs = dict.fromkeys(_references(value))
            named[value] = [discardable[ref] for ref in refs if ref in discardable]
        return named[value]

    roots = [value for value in mentions if value.ref in discardable]
    candidates = set(reach(roots, names))
    if not candidates:
        return {}
    others: list[GlobalValue] = [value for value in everything if value not in candidates]
    needed = set(reach(others, names))
    helpers: dict[str, dict[Site, None]] = defaultdict(dict)
    for root in roots:
        for value in reach([root], lambda each: [] if each in needed else names(each)):
            if value not in needed:
                helpers[value.name].update(dict.fromkeys(mentions[root]))
    return {name: list(sites) for name, sites in helpers.items()}


def _references(value: GlobalValue) -> Collection[str]:
    if isinstance(value, Function) and value.is_edited:
        operands = (operand for inst in value.instructions() for operand in inst.operands)
        return [named.ref for operand in operands for named in globals_in(operand, value.module)]
    return _GLOBAL.findall(str(value))


def _sizes(machine: MachineFunction) -> Sizes:
    return Sizes(machine.code_bytes, machine.table_bytes)


def _personality_bytes(machine: MachineFunction) -> int:
    return sum(t.size for t in machine.tables if t.name in PERSONALITY_TABLES)


def _unclaimed(machine: MachineModule) -> Sizes:
    functions = machine.functions.values()
    return Sizes(
        machine.code_bytes - sum(function.code_bytes for function in functions),
        machine.table_bytes - sum(function.table_bytes for function in functions),
    )


def _notes(
    module: Module, generator: CodeGenerator, text: str, has_invokes: bool, unfound: int
) -> list[str]:
    notes = list(module.origin.notes)
    if has_invokes and generator.level == 0:
        notes.append("It is compiled at -O0. Add -O2 to see what an optimized build pays.")
    if not generator.clang:
        left_out = ", and its inline assembly is left out" if " asm " in text else ""
        notes.append(f"clang {LLVM_MAJOR} is not installed, so llvmlite compiled it{left_out}.")
    if unfound:
        number = counted(unfound, "function")
        notes.append(f"No symbol was found for {number}, whose bytes are in the remainder.")
    if has_invokes and not generator.triple.arch.startswith(_FOLLOWED_ARCHITECTURES):
        notes.append(f"On {generator.triple.arch}, only the totals of each function are reliable.")
    return notes
