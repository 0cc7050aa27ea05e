"""Say which function each byte of an object file's code and unwinding tables belongs to.

Code belongs to the symbol above it. A table starts where a symbol names it or where an index entry
points, and lasts until the next such start. What no function claims is the object's remainder:
alignment between functions, CIEs, and functions that the back end itself made.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ehlab.abi.triple import Triple
from ehlab.costs._object_files import ObjectFile, Place, Symbol
from ehlab.ir import Function, Module

LSDA = "LSDA"
IP_TO_STATE = "IP-to-state map"
_WINDOWS_TABLES = {
    "cppxdata": "FuncInfo",
    "stateUnwindMap": "state unwind map",
    "tryMap": "try block map",
    "handlerMap": "handler map",
    "ip2state": IP_TO_STATE,
}
_X86_TABLE = "FuncInfo or scope table"
# What the personality reads. All other tables only say how to leave a frame.
PERSONALITY_TABLES = (LSDA, _X86_TABLE, *_WINDOWS_TABLES.values())

_WINDOWS_TABLE = re.compile(rf"\$({'|'.join(_WINDOWS_TABLES)})\$(?:(?<=handlerMap\$)\d+\$)?(.*)")
_LSDA_SYMBOL = re.compile(r"GCC_except_table(\d+)")
_FUNCLET = re.compile(r"\?(?:dtor|catch)\$\d+@\?0\?")
_THROW_INFO = ("_TI", "_CT", "TI", "CT")  # MSVC keeps these among the tables
_SMALLEST_FDE = 20  # bytes
_X86_THUNK = "___ehhandler$"
_DECORATED = re.compile(r"[_@]?(.*?)(?:@@?\d+)?")


class Definition(NamedTuple):
    """A function that the back end emits."""

    name: str
    needs_unwind_table_entry: bool


def definitions(module: Module) -> list[Definition]:
    return [
        Definition(function.name, _needs_unwind_table_entry(function))
        for function in module.functions
        if function.linkage != "available_externally"
    ]


class Table(NamedTuple):
    name: str
    place: Place
    size: int


@dataclass
class MachineFunction:
    """`size` takes in its funclets. `thunk` is the handler that x86 Windows registers for it."""

    place: Place
    size: int
    thunk: int = 0
    tables: list[Table] = field(default_factory=list)

    @property
    def code_bytes(self) -> int:
        return self.size + self.thunk

    @property
    def table_bytes(self) -> int:
        return sum(table.size for table in self.tables)


class MachineModule:
    """`functions` is by the names of the IR. `code_bytes` and `table_bytes` are of the sections."""

    def __init__(self, image: ObjectFile, triple: Triple, functions: Sequence[Definition]) -> None:
        self.image = image
        self._triple = triple
        self._emitted = functions
        self._by_symbol = {_symbol_name(f.name, triple): f.name for f in self._emitted}
        self._by_linkage_name = {f.name.removeprefix("\1"): f.name for f in self._emitted}
        self.functions: dict[str, MachineFunction] = {}
        self._extents: list[tuple[Place, int, str]] = []
        self._find_code()
        sections = image.sections.values()
        self.code_bytes = sum(len(section.data) for section in sections if section.is_code)
        self.table_bytes = sum(len(section.data) for section in sections if section.table)
        self._find_tables()

    def _find_code(self) -> None:
        symbols = [s for s in self.image.symbols if s.is_function and not _FUNCLET.match(s.name)]
        starts = sorted({symbol.place for symbol in symbols})
        thunks = {}
        for symbol in symbols:
            size = symbol.size if symbol.size is not None else self._gap(symbol.place, starts)
            if symbol.name.startswith(_X86_THUNK):
                name = self._by_linkage_name.get(symbol.name.removeprefix(_X86_THUNK))
                thunks[name] = size
            elif name := self._function_of(symbol):
                self.functions[name] = MachineFunction(symbol.place, size)
            if name:
                self._extents.append((symbol.place, size, name))
        self._extents.sort()
        for name, function in self.functions.items():
            function.thunk = thunks.get(name, 0)

    def _function_of(self, symbol: Symbol) -> str | None:
        name = self._by_symbol.get(symbol.name)
        if name is None and self._triple.is_windows:  # `_f@8`, for a calling convention
            undecorated = _DECORATED.fullmatch(symbol.name)
            return self._by_linkage_name.get(undecorated[1]) if undecorated else None
        return name

    def _gap(self, place: Place, starts: list[Place]) -> int:
        """The distance to the next of `starts`, or to the end of the section."""
        after = bisect_right(starts, place)
        if after < len(starts) and starts[after].section == place.section:
            return starts[after].offset - place.offset
        return len(self.image.sections[place.section].data) - place.offset

    def _owner(self, place: Place | None) -> str | None:
        """The function whose code is at `place`."""
        index = bisect_right(self._extents, place, key=lambda extent: extent[0]) if place else 0
        if not place or not index:
            return None
        start, size, name = self._extents[index - 1]
        is_inside = start.section == place.section and place.offset < start.offset + max(size, 1)
        return name if is_inside else None

    def _find_tables(self) -> None:
        starts: dict[Place, tuple[str | None, str]] = {}
        for place, owner, table in (*self._indexed_tables(), *self._named_tables()):
            starts[place] = owner, table
        places = sorted(starts)
        unneeded = self._descriptions_for_debuggers(starts)
        for place in places:
            (owner, table), size = starts[place], self._gap(place, places)
            if place in unneeded:
                self.table_bytes -= size
            elif owner in self.functions:
                self.functions[owner].tables.append(Table(table, place, size))

    def _descriptions_for_debuggers(
        self, starts: dict[Place, tuple[str | None, str]]
    ) -> set[Place]:
        """Debug information makes LLVM describe every frame, and only our markers have it."""
        functions = {f.name for f in self._emitted if not f.needs_unwind_table_entry}
        unneeded = {
            place
            for place, (owner, table) in starts.items()
            if owner in functions and table in ("FDE", "compact unwind entry")
        }
        for index, section in self.image.sections.items():
            if unneeded and section.table == "eh_frame":
                records = dict(self.image.frame_records(index))
                used = {cie for place, cie in records.items() if place not in unneeded}
                unneeded.update(
                    p for p, cie in records.items() if cie is None and p.offset not in used
                )
        return unneeded

    def _indexed_tables(self) -> Iterator[tuple[Place, str | None, str]]:
        """The entries by which an unwinder finds a frame, and what they point at."""
        image, references = self.image, self.image.references
        index_entries = {
            "compact_unwind": ("compact unwind entry", image.compact_unwind_entry_size),
            "ARM.exidx": (".ARM.exidx entry", 8),
            "pdata": (".pdata entry", 12 if self._triple.arch == "x86_64" else 8),
        }
        for index, section in image.sections.items():
            if section.table == "eh_frame":
                for place, cie in image.frame_records(index):
                    code = references.get(Place(index, place.offset + 8))
                    yield place, None if cie is None else self._owner(code), "FDE"
                yield from self._final_padding(index)
            elif section.table in index_entries:
                name, size = index_entries[section.table]
                for offset in range(0, len(section.data), size):
                    owner = self._owner(references.get(Place(index, offset)))
                    yield Place(index, offset), owner, name
                    if codes := references.get(Place(index, offset + size - 4)):
                        yield codes, owner, "unwind codes"
        for source, target in references.items():
            if self._triple.is_x86_32 and image.sections[source.section].is_code:
                yield target, self._owner(source), _X86_TABLE

    def _final_padding(self, section: int) -> Iterator[tuple[Place, None, str]]:
        """The last FDE is padded to the size of a pointer, which is no cost of its function."""
        data = self.image.sections[section].data
        last = max((place.offset for place, _ in self.image.frame_records(section)), default=0)
        is_padded = self.image.pointer_size == 8 and not self._triple.is_darwin
        if is_padded and data.endswith(bytes(4)) and len(data) - last > _SMALLEST_FDE:
            yield Place(section, len(data) - 4), None, "padding"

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
