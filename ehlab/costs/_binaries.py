"""The real tables of an executable, a library or an object file, whichever compiler made it.

Each table goes to the function whose code its index entry covers. Machine code does not say which
of it only unwinding reaches, so here exceptions are charged their own tables, and no code.
"""

from __future__ import annotations

import re
from collections import Counter

from ehlab.costs._attribution import FunctionCost, ModuleCost, Sizes
from ehlab.costs._machine_functions import LSDA
from ehlab.costs.columns import REMAINDER
from ehlab.inputs import containers, formats
from ehlab.llvm.objects import DAMAGE, Extent, ObjectFile, Place, Symbol, owner_of, read_object
from ehlab.llvm.unwind_tables import UNREADABLE, exception_table, frames
from ehlab.support.errors import Error, NotApplicable
from ehlab.support.wording import counted

_UNNAMED = "sub_"
_OF_LINKER = re.compile(r"\.i?plt|__stub")  # sections


def is_machine_code(data: bytes) -> bool:
    """Whether it is an object, a program or an archive, with no bitcode to measure in its place."""
    return formats.is_binary(data) and not containers.may_hold_bitcode(data)


def read_costs(data: bytes, name: str) -> dict[str, ModuleCost]:
    """By name: that of the file, or of each member of an archive."""
    files = containers.members(data, name) if formats.is_archive(data) else {name: data}
    found = {}
    for member, content in files.items():
        try:
            image = _image(content, member)
            found[member] = _Reading(image).cost(member)
        except DAMAGE as error:
            cause = f": {error}" if isinstance(error, EOFError) else ""
            raise Error(f"{member}: the file is truncated or damaged{cause}") from None
    return found


def _image(data: bytes, name: str) -> ObjectFile:
    if data.startswith(containers.UNIVERSAL):
        raise NotApplicable(f"{name}: the file is universal; take one part out with `lipo -thin`")
    image = ObjectFile() if data.startswith(b"\0asm") else read_object(data, name)
    tables = {section.table for section in image.sections.values()}
    is_32_bit_windows = image.format == "COFF" and image.pointer_size == 4
    if not image.format or (is_32_bit_windows and "eh_frame" not in tables):
        raise NotApplicable(
            f"{name}: only ELF, Mach-O and 64-bit Windows have an index of frames that ehlab can "
            "read from machine code. Give its source or its IR"
        )
    if not any(section.is_code and section.data for section in image.sections.values()):
        if any(section.name.startswith(".gnu.lto_") for section in image.sections.values()):
            raise NotApplicable(f"{name}: it is for GCC's LTO, and has no code until it is linked")
        if image.is_linked:
            raise NotApplicable(f"{name}: it has no code, like a file of debug information")
    return image


class _Reading:
    def __init__(self, image: ObjectFile) -> None:
        self._image = image
        self._frames = sorted(frames(image), key=lambda frame: frame.code)
        self._functions: dict[str, FunctionCost] = {}
        self._code: list[tuple[Place, int, FunctionCost]] = []
        self._claimed: dict[Place, int] = {}
        self._find_functions()
        self._unnamed = self._name_the_rest()

    def cost(self, name: str) -> ModuleCost:
        image = self._image
        read = [(frame, exception_table(image, frame)) for frame in self._frames]
        extents = [extent for frame in self._frames for extent in frame.unwind]
        extents += [extent for _, table in read if table for extent in table.extents]
        starts = sorted({extent.place for extent in extents})
        for frame, table in read:
            if function := owner_of(frame.code, self._code):
                own, call_sites = table or UNREADABLE
                unwind = self._claim(frame.unwind, starts)
                is_first = own and own[0].place not in self._claimed
                size = self._claim(own, starts)
                _add_tables(function, unwind, size, min(size, call_sites) if is_first else 0)
        rest = self._rest()
        notes = self._notes(rest, sum(table is UNREADABLE for _, table in read))
        kind = name if image.is_linked else f"{image.machine} {image.format} objects"
        model = "windows" if image.format == "COFF" else "table"
        symbols = frozenset(self._functions)
        return ModuleCost(kind, model, self._functions, rest, notes, symbols, "")

    def _find_functions(self) -> None:
        """Of several names for one function, such as a constructor's, one that links is kept."""
        taken: set[Place] = set()
        listed = self._image.functions()
        for symbol, parts in sorted(listed, key=lambda f: (f[0].linkage == "internal", f[0].name)):
            if symbol.place not in taken and parts[0].size:
                taken.add(symbol.place)
                self._add(symbol, parts)
        self._code.sort(key=lambda part: part[0])

    def _add(self, symbol: Symbol, parts: list[Extent]) -> None:
        image, copies = self._image, 1
        is_prefixed = image.format == "Mach-O" or (image.format, image.machine) == ("COFF", "x86")
        name = first = symbol.name.removeprefix("_") if is_prefixed else symbol.name
        while name in self._functions:  # static functions of several files
            name, copies = f"{first}.{copies}", copies + 1
        sizes = Sizes(sum(part.size for part in parts))
        self._functions[name] = cost = FunctionCost(name, symbol.linkage, sizes, sizes)
        self._code += [(*part, cost) for part in parts]

    def _name_the_rest(self) -> int:
        """A stripped file still has an entry for each frame. Gives how many had no symbol."""
        image = self._image
        named = {symbol.place for symbol in image.symbols if symbol.is_function}
        lengths = {frame.code: frame.length for frame in self._frames}
        # Where symbols have no sizes, each seems to last until the next that was not stripped.
        has_sizes = image.format == "ELF"
        missing = [
            Symbol(f"{_UNNAMED}{image.address_of(place):x}", place, True, length, "internal")
            for place, length in (dict.fromkeys(image.function_starts) | lengths).items()
            if not (owner_of(place, self._code) if has_sizes else place in named)
            and not _OF_LINKER.match(image.sections[place.section].name)
        ]
        if not image.is_linked or not missing:
            return 0
        image.symbols = [
            each._replace(size=lengths.get(each.place)) if each.size is None else each
            for each in (*image.symbols, *missing)
        ]
        self._functions, self._code = {}, []
        self._find_functions()
        return len(missing)

    def _claim(self, extents: list[Extent], starts: list[Place]) -> int:
        """A table that several functions share counts for the first."""
        new = {
            place: min(size, self._image.distance_to_next(place, starts))
            for place, size in extents
            if place not in self._claimed
        }
        self._claimed |= new
        return sum(new.values())

    def _rest(self) -> FunctionCost:
        sections = self._image.sections
        left = Counter({index: len(each.data) for index, each in sections.items() if each.table})
        for place, size in self._claimed.items():
            if place.section in left:
                left[place.section] -= size
        code = sum(len(section.data) for section in sections.values() if section.is_code)
        sizes = Sizes(code - sum(function.sizes.code for function in self._functions.values()))
        rest = FunctionCost(REMAINDER, "internal", sizes, sizes)
        exceptions = sum(left[n] for n in left if sections[n].table == "gcc_except_tab")
        _add_tables(rest, left.total() - exceptions, exceptions, 0)
        return rest

    def _notes(self, rest: FunctionCost, unread: int) -> list[str]:
        notes = []
        if self._unnamed:
            notes.append(
                f"It has no symbol for {counted(self._unnamed, 'function')}, so {_UNNAMED} and an "
                "address stand for the name of each."
            )
        if unread:
            notes.append(
                f"The handler's data is not counted for {counted(unread, 'frame')}, since it is in "
                "another form, such as that of __CxxFrameHandler4."
            )
        own = sum(function.exception_table_bytes for function in self._functions.values())
        if rest.exception_table_bytes > own:
            notes.append(
                "Its frames do not lead to its exception tables, so they are the remainder."
            )
        return notes


def _add_tables(cost: FunctionCost, unwind: int, exceptions: int, call_sites: int) -> None:
    cost.sizes = Sizes(cost.sizes.code, cost.sizes.tables + unwind + exceptions)
    cost.plain = Sizes(cost.plain.code, cost.plain.tables + unwind)
    if exceptions:
        cost.tables.append((LSDA, exceptions))
        cost.without_cause.update(call_site=call_sites, action=exceptions - call_sites)
