"""One function's exception tables as they ship: read from the optimized object file."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import starmap
from typing import TYPE_CHECKING

from ehlab.abi.display_names import short_name
from ehlab.abi.type_names import symbol_type
from ehlab.costs._attribution import Entry, FunctionCost, attribute
from ehlab.costs._machine_functions import LSDA
from ehlab.costs._measurement import optimized
from ehlab.inputs.arguments import refusal, require_function
from ehlab.inputs.discovery import Input
from ehlab.ir import Function, Module
from ehlab.ir.copying import hollowed
from ehlab.project import Unit
from ehlab.results.html import overview_html
from ehlab.results.views import Overview, Table
from ehlab.support.frames import frame
from ehlab.support.wording import counted

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class _EntryRow:
    site: int
    start: int | None
    length: int | None
    state: int | None
    pad_offset: int | None
    pad: str | None
    line: int | None
    callees: str
    action: int
    chain: str
    bytes: int


@dataclass(frozen=True)
class _SizeRow:
    table: str
    bytes: int


class EmittedTables:
    """What `emitted_tables` gives. `code_bytes` is the size of the function, with its funclets."""

    def __init__(self, function: Function, model: str, cost: FunctionCost, module: Module) -> None:
        self.function = function
        self.model = model
        self.code_bytes = cost.sizes.code
        self._cost = cost
        self._module = module

    @cached_property
    def call_sites(self) -> pd.DataFrame:
        """A row for each entry of the LSDA's call-site table.

        Columns:
            site, bytes: The entry's number, and its own size.
            start, length, pad_offset: In bytes from the function's start. SjLj and WebAssembly have
                no ranges.
            callees: Those of the invokes in the range, except in WebAssembly.
            action, chain: The first action, and the whole chain in words.
        """
        return self._frame(has_state=False).drop(columns="state")

    @cached_property
    def ip_to_state(self) -> pd.DataFrame:
        """A row for each entry of the map that x86-64 and AArch64 Windows have for C++.

        It has the `state`, and `start`, `length`, `callees` and `bytes` as in `call_sites`.
        """
        return self._frame(has_state=True).drop(columns=["site", "pad_offset", "action", "chain"])

    @cached_property
    def sizes(self) -> pd.DataFrame:
        """The `bytes` of each kind of `table`. SEH's and 32-bit Windows' have only these."""
        sizes: Counter[str] = Counter()
        call_sites = sum(entry.range.size for entry in self._entries(has_state=False))
        for table, size in self._cost.tables:
            if table == LSDA:
                sizes["LSDA call-site table"] += call_sites
                sizes["LSDA header, actions and types"] += size - call_sites
            else:
                sizes[table] += size
        return frame((_SizeRow(*item) for item in sizes.items()), _SizeRow)

    def __repr__(self) -> str:
        return f"<EmittedTables of {self.function.demangled}: {self._summary()}>"

    def overview(self) -> Overview:
        parts = [
            Table(self.call_sites, caption="Call sites"),
            Table(self.ip_to_state, caption="IP-to-state map"),
            Table(self.sizes, caption="Sizes"),
        ]
        empty = "" if len(self.sizes) else f"Under {self.model} exceptions, it has no tables."
        return Overview(f"{self.function.demangled}: {self._summary()}", parts, empty)

    def _repr_html_(self) -> str:
        return overview_html(self.overview())

    def _summary(self) -> str:
        code, tables = (counted(size, "byte") for size in self._cost.sizes)
        return f"{code} of code and {tables} of tables"

    def _entries(self, has_state: bool) -> Iterator[Entry]:
        return (e for e in self._cost.entries if (e.range.state is not None) == has_state)

    def _frame(self, has_state: bool) -> pd.DataFrame:
        return frame(starmap(self._row, enumerate(self._entries(has_state), 1)), _EntryRow)

    def _row(self, number: int, entry: Entry) -> _EntryRow:
        """The pad and the line are those of the first invoke in the entry's range."""
        size, start, length, offset, action, _, state = entry.range
        pad, line = next(((site.pad, site.place.line) for site in entry.sites), (None, None))
        names = dict.fromkeys(short_name(self._module, site.callee) for site in entry.sites)
        callees, chain = ", ".join(names), self._chain(entry)
        place = (start, length, state, offset, pad, line)
        return _EntryRow(number, *place, callees, action, chain, size)

    @cached_property
    def _types(self) -> dict[int, str]:
        """By selector. A chain of actions has the catches of its landing pad, in their order."""
        types = {}
        for entry in self._cost.entries:
            catches = [selector for selector in entry.range.selectors if selector > 0]
            if entry.sites and len(catches) == len(entry.sites[0].clauses):
                for selector, name in zip(catches, entry.sites[0].clauses, strict=True):
                    symbol = self._module.get(name)
                    types[selector] = symbol_type(symbol) if symbol else "..."
        return types

    def _chain(self, entry: Entry) -> str:
        def describe(selector: int) -> str:
            if selector <= 0:
                return "filter" if selector else "cleanup"
            return f"catch ({self._types.get(selector, f'type {selector}')})"

        has_pad = entry.range.pad is not None or entry.range.start is None
        chain = ", ".join(map(describe, entry.range.selectors))
        return chain or ("cleanup" if has_pad else "unwind to caller")


def emitted_tables(function: Function) -> EmittedTables:
    """The tables that the object file has for `function`, at its own level of optimization."""
    require_function(function, "ehlab.costs.emitted_tables")
    given = function.module
    module = optimized(Unit(given.name, Input(given.name, module=given)))
    measured = attribute(hollowed(module, [function.name]))
    if function.name not in measured.functions:
        raise refusal(function, "it has no machine code of its own, as when it is always inlined")
    return EmittedTables(function, measured.model, measured.functions[function.name], module)
