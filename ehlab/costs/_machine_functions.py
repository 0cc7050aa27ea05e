"""Say which function each byte of an object file's code and unwinding tables belongs to.

Code belongs to the symbol above it. A table starts where a symbol names it or where an index entry
points, and lasts until the next such start. What no function claims is the object's remainder:
alignment between functions, CIEs, and functions that the back end itself made.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from ehlab.abi.triple import Triple
from ehlab.ir import Function, Module
from ehlab.llvm.lsda import CodeRange, Lsda
from ehlab.llvm.objects import Extent, ObjectFile, Place, owner_of
from ehlab.llvm.unwind_tables import frame_records, frames, index_of

LSDA = "LSDA"
IP_TO_STATE = "IP-to-state map"
_WINDOWS_TABLES = {
    "cppxdata": "FuncInfo",
    "stateUnwindMap": "state unwind map",
    "tryMap": "try block map",
    "handlerMap": "handler map",
    "ip2state": IP_TO_STATE,
}
_ENTRIES = {
    "eh_frame": "FDE",
    "compact_unwind": "compact unwind entry",
    "ARM.exidx": ".ARM.exidx entry",
    "pdata": ".pdata entry",
}
_X86_TABLE = "FuncInfo or scope table"
# What the personality reads. All other tables only say how to leave a frame.
PERSONALITY_TABLES = (LSDA, _X86_TABLE, *_WINDOWS_TABLES.values())

_WINDOWS_TABLE = re.compile(rf"\$({'|'.join(_WINDOWS_TABLES)})\$(?:(?<=handlerMap\$)\d+\$)?(.*)")
_LSDA_SYMBOL = re.compile(r"GCC_except_table(\d+)")
_THROW_INFO = ("_TI", "_CT", "TI", "CT")  # MSVC keeps these among the tables
_SMALLEST_FDE = 20  # bytes
_IP_TO_STATE_ENTRY = 8  # bytes
_BACK_END_THUNK = "__llvm_"  # such as that of `-mretpoline`; it never unwinds
_X86_THUNK = "___ehhandler$"
_DECORATED = re.compile(r"[_@]?(.*?)(?:@@?\d+)?")


def definitions(module: Module) -> list[Function]:
    """The functions that the back end emits."""
    return [each for each in module.functions if each.linkage != "available_externally"]


class Table(NamedTuple):
    name: str
    place: Place
    size: int


@dataclass
class MachineFunction:
    """`thunk` is the handler that x86 Windows registers for it.

    Where it is split in several `parts`, offsets count as though they were laid end to end.
    """

    parts: list[Extent]
    thunk: int = 0
    tables: list[Table] = field(default_factory=list)

    @cached_property
    def size(self) -> int:
        return sum(part.size for part in self.parts)

    @cached_property
    def offsets(self) -> dict[Place, int]:
        """Of each part, by its place."""
        starts = accumulate((part.size for part in self.parts), initial=0)
        return {part.place: start for part, start in zip(self.parts, starts, strict=False)}

    @property
    def code_bytes(self) -> int:
        return self.size + self.thunk

    @property
    def table_bytes(self) -> int:
        return sum(table.size for table in self.tables)


class MachineModule:
    """`functions` is by the names of the IR. `code_bytes` and `table_bytes` are of the sections."""

    def __init__(self, image: ObjectFile, triple: Triple, module: Module) -> None:
        self.image = image
        self._triple = triple
        self._emitted = definitions(module)
        self._by_symbol = {_symbol_name(f.name, triple): f.name for f in self._emitted}
        self._by_linkage_name = {f.name.removeprefix("\1"): f.name for f in self._emitted}
        self.functions: dict[str, MachineFunction] = {}
        self._extents: list[tuple[Place, int, str]] = []
        self._frames = frames(image)
        self._lsdas = {each.code: each.handler_data for each in self._frames if each.handler_data}
        self._records = {  # of DWARF: each FDE with the offset of its CIE, and each CIE with None
            record.place: cie
            for index, section in image.sections.items()
            if section.table == "eh_frame"
            for record, cie in frame_records(image, index)
        }
        self._find_code()
        sections = image.sections.values()
        self.code_bytes = sum(len(section.data) for section in sections if section.is_code)
        self.table_bytes = sum(len(section.data) for section in sections if section.table)
        self._find_tables()

    def code_ranges(self, function: MachineFunction, model: str) -> list[CodeRange]:
        """The entries of its call-site table, or of its IP-to-state map."""
        for table in function.tables:
            if table.name == IP_TO_STATE:
                return self._ip_to_state(function, table)
            if table.name == LSDA and function.parts[1:]:
                return list(self._call_sites_of_parts(function, model))
            if table.name == LSDA:
                return Lsda(self.image.at(table.place), model).call_sites
        return []

    def _call_sites_of_parts(self, function: MachineFunction, model: str) -> Iterator[CodeRange]:
        offsets = function.offsets
        headers = sorted(
            (self._lsdas[part], offsets[part]) for part in offsets if part in self._lsdas
        )
        ends = [*(header.offset for header, _ in headers[1:]), None]
        for (header, offset), end in zip(headers, ends, strict=False):
            pads = self.image.references.get(header.after(1))  # LPStart
            for site in Lsda(self.image.at(header), model, end).call_sites:
                pad = site.pad and site.pad + (offsets[pads] if pads else offset)
                yield site._replace(start=offset + (site.start or 0), pad=pad)

    def _ip_to_state(self, function: MachineFunction, table: Table) -> list[CodeRange]:
        """As `WinException::computeIP2StateTable` writes it."""
        starts, states = [], []
        section, first = table.place
        for offset in range(first, first + table.size, _IP_TO_STATE_ENTRY):
            if code := self.image.references.get(Place(section, offset)):
                starts.append(code.offset - function.parts[0].place.offset)
                states.append(self.image.at(Place(section, offset + 4)).integer(4, signed=True))
        ends = [*starts[1:], function.size]
        return [
            CodeRange(_IP_TO_STATE_ENTRY, start, end - start, state=state)
            for start, end, state in zip(starts, ends, states, strict=False)
        ]

    def _find_code(self) -> None:
        thunks = {}
        for (symbol, *_), parts in self.image.functions(whole=self._by_symbol):
            if symbol.startswith(_X86_THUNK):
                name = self._by_linkage_name.get(symbol.removeprefix(_X86_THUNK))
                thunks[name] = parts[0].size
            elif name := self._function_of(symbol):
                self.functions[name] = MachineFunction(parts)
            elif _BACK_END_THUNK in symbol:
                name = _BACK_END_THUNK
            if name:
                self._extents += [(*part, name) for part in parts]
        self._extents.sort()
        for name, function in self.functions.items():
            function.thunk = thunks.get(name, 0)

    def _function_of(self, symbol: str) -> str | None:
        name = self._by_symbol.get(symbol)
        if name is None and self._triple.is_windows:  # `_f@8`, for a calling convention
            undecorated = _DECORATED.fullmatch(symbol)
            return self._by_linkage_name.get(undecorated[1]) if undecorated else None
        return name

    def _find_tables(self) -> None:
        found = (*self._indexed_tables(), *self._named_tables())
        starts = {place: (owner, table) for place, owner, table in found}
        places = sorted(starts)
        unneeded = self._descriptions_for_debuggers(starts)
        for place in places:
            (owner, table), size = starts[place], self.image.distance_to_next(place, places)
            if place in unneeded:
                self.table_bytes -= size
            elif owner in self.functions:
                self.functions[owner].tables.append(Table(table, place, size))

    def _descriptions_for_debuggers(
        self, starts: dict[Place, tuple[str | None, str]]
    ) -> set[Place]:
        """Debug information makes LLVM describe every frame, and only our markers have it."""
        functions = {f.name for f in self._emitted if not _needs_unwind_table_entry(f)}
        unneeded = {
            place
            for place, (owner, table) in starts.items()
            if table in ("FDE", "compact unwind entry")
            and (owner in functions or owner == _BACK_END_THUNK)
        }
        used = {cie for place, cie in self._records.items() if place not in unneeded}
        cies = (place for place, cie in self._records.items() if cie is None)
        return unneeded and unneeded | {place for place in cies if place.offset not in used}

    def _indexed_tables(self) -> Iterator[tuple[Place, str | None, str]]:
        """The entries by which an unwinder finds a frame, and what they point at."""
        image = self.image
        yield from ((place, None, "FDE") for place in self._records)
        for frame in self._frames:
            owner, (entry, *codes) = owner_of(frame.code, self._extents), frame.unwind
            yield entry.place, owner, _ENTRIES[index_of(image, frame)]
            yield from ((each.place, owner, "unwind codes") for each in codes)
        # The last FDE is padded to the size of a pointer, which is no cost of its function.
        if self._records and image.pointer_size == 8 and not self._triple.is_darwin:
            section, last = max(self._records)
            data = image.sections[section].data
            if data.endswith(bytes(4)) and len(data) - last > _SMALLEST_FDE:
                yield Place(section, len(data) - 4), None, "padding"
        for source, target in image.references.items():
            if self._triple.is_x86_32 and image.sections[source.section].is_code:
                yield target, owner_of(source, self._extents), _X86_TABLE

    def _named_tables(self) -> Iterator[tuple[Place, str | None, str]]:
        for symbol in self.image.symbols:
            if found := _LSDA_SYMBOL.fullmatch(symbol.name):  # numbered by its function
                owners = self._emitted[int(found[1]) :]
                yield symbol.place, owners[0].name if owners else None, LSDA
            elif found := _WINDOWS_TABLE.fullmatch(symbol.name):
                yield symbol.place, self._by_linkage_name.get(found[2]), _WINDOWS_TABLES[found[1]]
            elif symbol.name.removeprefix("_").startswith(_THROW_INFO):
                yield symbol.place, None, "ThrowInfo"


def _symbol_name(name: str, triple: Triple) -> str:
    """As LLVM's `Mangler` spells it."""
    if name.startswith("\1"):
        return name[1:]
    is_prefixed = triple.object_format == "macho" or (
        triple.is_windows and triple.is_x86_32 and not name.startswith("?")
    )
    return f"_{name}" if is_prefixed else name


def _needs_unwind_table_entry(function: Function) -> bool:
    can_unwind = not function.has_attribute("nounwind")
    return can_unwind or function.has_attribute("uwtable") or function.personality is not None
