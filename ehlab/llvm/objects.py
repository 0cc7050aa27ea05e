"""The sections, symbols, functions and references of an object file, in one form for every format.

LIEF reads ELF, Mach-O and COFF. LLVM's own reader splits the other formats into sections, and a
WebAssembly object's symbols then come from its `linking` section. Executables and shared libraries
are read in ELF, Mach-O and PE. A damaged file can make a reader raise anything.
"""

from __future__ import annotations

import io
import re
import warnings
from bisect import bisect_right
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from ehlab.llvm.worker import call
from ehlab.support.errors import Error
from ehlab.support.text import readable

Owner = TypeVar("Owner")

GUARDS_SECTION = ".ehlab.guards"  # which `inject` adds to what it builds
# What a reader raises where an offset or a size in the file is wrong.
DAMAGE = (EOFError, LookupError, ValueError, TypeError, AttributeError, OverflowError)

_UNLOADED_SECTIONS = (".debug_line", GUARDS_SECTION)  # of ELF; no others are read
_TABLE_SECTION = re.compile(
    r"[._]+(?:rodata\.)?(gcc_except_tab|eh_frame(?:_hdr)?|compact_unwind|unwind_info|[xp]data"
    r"|ARM\.ex(?:idx|tab))"
)
_FUNCLET = re.compile(r"\?(?:dtor|catch)\$\d+@\?0\?")
_PART = re.compile(r"(.+)\.(?:cold(?:\.\d+)?|eh|__part\.\d+)")
_MACHO_MAGIC = (b"\xce\xfa\xed\xfe", b"\xcf\xfa\xed\xfe")
_COFF_MACHINES = {0x14C: "x86", 0x1C4: "arm", 0x8664: "x86_64", 0xAA64: "arm64", 0xA641: "arm64"}
_COFF_STATIC = 3  # a storage class
_MACHO_WEAK_DEFINITION = 0x80
_MACHO_DEBUG_SYMBOL = 0xE0
_BIG_COFF_MAGIC = b"\0\0\xff\xff"
_COFF_SYMBOL_SIZE = 18
_WASM_SEGMENT_INFO, _WASM_SYMBOL_TABLE = 5, 8
_WASM_FUNCTION, _WASM_DATA, _WASM_SECTION = 0, 1, 3
_WASM_UNDEFINED, _WASM_EXPLICIT_NAME = 0x10, 0x40

# LIEF warns of each type of section that it has no name for.
warnings.filterwarnings("ignore", r"\d+ is not a valid ", RuntimeWarning, __name__)


class Place(NamedTuple):
    section: int
    offset: int

    def after(self, distance: int) -> Place:
        return Place(self.section, self.offset + distance)


class Section(NamedTuple):
    name: str
    is_code: bool
    data: bytes
    address: int = 0  # where the file `has_addresses`
    # The rest are known in ELF alone.
    is_loaded: bool = False
    has_strings: bool = False  # which the linker merges
    alignment: int = 1
    group: str = ""  # the linker keeps the first group of each name

    @property
    def table(self) -> str:
        """Which of the unwinder's sections it is, such as "eh_frame"; empty for any other."""
        found = _TABLE_SECTION.match(self.name)
        return found[1] if found else ""


class Symbol(NamedTuple):
    name: str
    place: Place
    is_function: bool
    size: int | None = None  # Mach-O and COFF record none
    linkage: str = "external"  # or "internal", or "weak" where the linker keeps one copy
    file: int = 0  # tells apart the internal symbols of a linked ELF file
    is_hidden: bool = False


class Extent(NamedTuple):
    place: Place
    size: int


def owner_of(place: Place | None, code: Sequence[tuple[Place, int, Owner]]) -> Owner | None:
    """`code` is sorted, and has the start and the size of each part of each function."""
    if place and (index := bisect_right(code, place, key=lambda part: part[0])):
        start, size, owner = code[index - 1]
        if start.section == place.section and place.offset < start.offset + max(size, 1):
            return owner
    return None


@dataclass
class Cursor:
    """Reads numbers from bytes, one after another."""

    data: bytes
    position: int = 0
    order: Literal["little", "big"] = "little"
    pointer_size: int = 8

    def take(self, count: int) -> bytes:
        self.position += count
        return self.data[self.position - count : self.position]

    def integer(self, size: int, signed: bool = False) -> int:
        return int.from_bytes(self.take(size), self.order, signed=signed)

    def leb128(self, signed: bool = False) -> int:
        value, shift, byte = 0, 0, 0x80
        while byte & 0x80:
            byte = self.integer(1)
            value, shift = value | (byte & 0x7F) << shift, shift + 7
        return value - (1 << shift) if signed and byte & 0x40 else value

    def name(self) -> str:
        return readable(self.take(self.leb128()))

    def encoded(self, encoding: int) -> int:
        """A number in one of the `DW_EH_PE` encodings, without the base that it counts from."""
        is_signed = bool(encoding & 8)
        if encoding & 7 == 1:
            return self.leb128(is_signed)
        return self.integer(self.size_of(encoding), is_signed)

    def size_of(self, encoding: int) -> int:
        return {2: 2, 3: 4, 4: 8}.get(encoding & 7, self.pointer_size)


@dataclass
class ObjectFile:
    """`references` says where each relocated word of a table points."""

    pointer_size: int = 4
    order: Literal["little", "big"] = "little"
    sections: dict[int, Section] = field(default_factory=dict)
    symbols: list[Symbol] = field(default_factory=list)
    references: dict[Place, Place] = field(default_factory=dict)
    format: str = ""  # "ELF", "Mach-O" or "COFF"
    machine: str = ""
    is_linked: bool = False
    base: int = 0  # the address from which a Mach-O image's offsets count
    imports: set[str] = field(default_factory=set)  # known in ELF alone
    function_starts: list[Place] = field(default_factory=list)  # a linked Mach-O file lists them

    @property
    def has_addresses(self) -> bool:
        """Whether its tables hold addresses, and so need no `references`."""
        return self.is_linked or self.format == "Mach-O"

    def place_of(self, address: int) -> Place | None:
        for index, section in self.sections.items():
            is_placed = section.address or not self.is_linked  # only an object starts at 0
            if is_placed and 0 <= address - section.address < len(section.data):
                return Place(index, address - section.address)
        return None

    def address_of(self, place: Place) -> int:
        return self.sections[place.section].address + place.offset

    def at(self, place: Place) -> Cursor:
        data = self.sections[place.section].data
        return Cursor(data, place.offset, self.order, self.pointer_size)

    def distance_to_next(self, place: Place, starts: Sequence[Place]) -> int:
        """To the next of the sorted `starts`, or to the end of the section."""
        after = bisect_right(starts, place)
        if after < len(starts) and starts[after].section == place.section:
            return starts[after].offset - place.offset
        return len(self.sections[place.section].data) - place.offset

    def functions(self, whole: Container[str] = ()) -> list[tuple[Symbol, list[Extent]]]:
        """Each function's symbol and its code, the entry first, with its funclets.

        A function may be split, as into `f` and `f.cold`. The symbols in `whole` are no such parts.
        """
        symbols = [s for s in self.symbols if s.is_function and not _FUNCLET.match(s.name)]
        starts = sorted({symbol.place for symbol in symbols})
        found: dict[Symbol, list[Extent]] = {}
        for each in symbols:
            length = self.distance_to_next(each.place, starts) if each.size is None else each.size
            found[each] = [Extent(each.place, length)]
        by_name = {symbol.name: extents for symbol, extents in found.items()}
        in_file = {(symbol.file, symbol.name): extents for symbol, extents in found.items()}
        for each in sorted(self.symbols, key=lambda symbol: symbol.place):
            part = _PART.fullmatch(each.name)
            if each.size and part and part[1] in by_name and each.name not in whole:
                owner = in_file.get((each.file, part[1])) or by_name[part[1]]
                owner.append(Extent(each.place, each.size))
                found.pop(each, None)
        return list(found.items())

    def find_section(self, *names: str) -> int | None:
        """The last one whose name so begins: LLVM runs WebAssembly's names on into the data."""
        sections = reversed(self.sections.items())
        return next((index for index, each in sections if each.name.startswith(names)), None)


def read_object(image: bytes, name: str = "the object file") -> ObjectFile:
    """Of a format other than ELF, Mach-O, COFF and WebAssembly, only the sections are read."""
    found, magic = ObjectFile(), image[:4]
    reader = {b"\x7fELF": _read_elf, **dict.fromkeys(_MACHO_MAGIC, _read_macho)}.get(magic)
    if magic == _BIG_COFF_MAGIC or Cursor(magic).integer(2) in _COFF_MACHINES:
        reader = _read_coff
    elif magic.startswith(b"MZ"):
        reader = _read_pe
    if reader:
        import lief  # it takes a noticeable time to load

        lief.disable_leak_warning()  # the command line frees nothing when it exits
        with lief.logging.level_scope(lief.logging.LEVEL.OFF):
            reader(lief, image, found)
        if reader is _read_elf and not found.sections:
            raise Error(f"{name}: {_why_no_sections(image, found)}")
        return found
    sections = call("ehlab.llvm._llvm_job:sections", image, doing=f"{name}: LLVM's reader").value
    found.sections = {index: Section(*section) for index, section in enumerate(sections)}
    if magic == b"\0asm":
        _read_wasm_symbols(found)
    return found


def _why_no_sections(image: bytes, found: ObjectFile) -> str:
    size = found.pointer_size
    table = Cursor(image, 24 + 2 * size, found.order).integer(size)  # e_shoff
    if not 0 < table < len(image):
        return "it is truncated, or its table of sections was removed"
    return "it has over 65,279 sections, which is more than LIEF reads"


def _require_whole(image: bytes, ends: Iterable[int]) -> None:
    if max(ends, default=0) > len(image):
        raise EOFError("a section goes past the end of the file")


def _read_elf(lief: Any, image: bytes, found: ObjectFile) -> None:
    binary = lief.ELF.parse(io.BytesIO(image))
    header, flags, types = binary.header, lief.ELF.Section.FLAGS, lief.ELF.Section.TYPE
    found.format, found.machine = "ELF", str(header.machine_type).rpartition(".")[2].lower()
    found.is_linked = header.file_type != lief.ELF.Header.FILE_TYPE.REL
    table_end = header.section_header_offset + header.numberof_sections * header.section_header_size
    _require_whole(image, [table_end])
    found.pointer_size = 8 if header.identity_class == lief.ELF.Header.CLASS.ELF64 else 4
    if header.identity_data == lief.ELF.Header.ELF_DATA.MSB:
        found.order = "big"
    tables = {}  # by their offsets in the file, since several may have one name
    symbols = list(binary.symtab_symbols or binary.dynamic_symbols)
    groups: dict[int, str] = {}
    for index, each in enumerate(binary.sections):
        if each.type == types.GROUP:  # it comes before its members
            words = Cursor(bytes(each.content), 4, found.order)
            while words.position < len(words.data):
                groups[words.integer(4)] = readable(symbols[each.information].name)
        is_loaded = each.has(flags.ALLOC)
        is_read = is_loaded or each.name in _UNLOADED_SECTIONS
        _require_whole(image, [each.offset + each.size] if each.type != types.NOBITS else [])
        found.sections[index] = section = Section(
            readable(each.name),
            each.has(flags.EXECINSTR),
            bytes(each.content) if is_read else b"",
            each.virtual_address,
            is_loaded,
            each.has(flags.STRINGS),
            each.alignment or 1,
            groups.get(index, ""),
        )
        if section.data and (section.table or section.name == ".debug_line"):
            tables[each.offset, each.name] = index
    is_arm = found.machine == "arm"
    linkages = {lief.ELF.Symbol.BINDING.LOCAL: "internal", lief.ELF.Symbol.BINDING.WEAK: "weak"}
    file = 0
    for symbol in symbols:
        file += symbol.type == lief.ELF.Symbol.TYPE.FILE
        if not symbol.shndx:
            found.imports.add(readable(symbol.name))
        elif symbol.shndx in found.sections:
            is_function = symbol.type == lief.ELF.Symbol.TYPE.FUNC
            thumb_bit = symbol.value & 1 if is_arm and is_function else 0
            start = found.sections[symbol.shndx].address
            place = Place(symbol.shndx, symbol.value - thumb_bit - start)
            name, linkage = readable(symbol.name), linkages.get(symbol.binding, "external")
            is_hidden = symbol.visibility == lief.ELF.Symbol.VISIBILITY.HIDDEN
            found.symbols.append(
                Symbol(name, place, is_function, symbol.size, linkage, file, is_hidden)
            )
    for relocation in () if found.is_linked else binary.object_relocations:
        home = relocation.section
        if (home.offset, home.name) in tables and (symbol := relocation.symbol) and symbol.shndx:
            place = Place(tables[home.offset, home.name], relocation.address)
            addend = relocation.addend if relocation.is_rela else found.at(place).integer(4)
            found.references[place] = Place(symbol.shndx, symbol.value + addend)


def _read_macho(lief: Any, image: bytes, found: ObjectFile) -> None:
    """Its tables hold addresses in the object's own layout, and mostly need no relocation."""
    binary = lief.MachO.parse(io.BytesIO(image)).at(0)
    found.pointer_size = 4 << _MACHO_MAGIC.index(image[:4])
    found.format, found.machine = "Mach-O", binary.header.cpu_type.name.lower()
    found.is_linked = binary.header.file_type != lief.MachO.Header.FILE_TYPE.OBJECT
    found.base = binary.imagebase
    listed = dict(enumerate(binary.sections, 1))
    _require_whole(image, (each.file_offset + each.file_size for each in binary.segments))
    for index, each in listed.items():
        is_code = each.has(lief.MachO.Section.FLAGS.PURE_INSTRUCTIONS)
        is_relocated = each.name == "__eh_frame" and not found.is_linked
        data = _relocated(each, found.pointer_size) if is_relocated else bytes(each.content)
        found.sections[index] = Section(each.name, is_code, data, each.virtual_address)
    for symbol in binary.symbols:
        name, index = readable(symbol.name), symbol.numberof_sections
        if index and not name.startswith("ltmp") and not symbol.raw_type & _MACHO_DEBUG_SYMBOL:
            place = Place(index, symbol.value - listed[index].virtual_address)
            is_function = found.sections[index].is_code and place.offset >= 0
            linkage = "external" if symbol.raw_type & 1 else "internal"
            linkage = "weak" if symbol.description & _MACHO_WEAK_DEFINITION else linkage
            found.symbols.append(Symbol(name, place, is_function, None, linkage))
    if found.is_linked:
        offsets = binary.function_starts.functions if binary.has_function_starts else ()
        found.function_starts += filter(None, (found.place_of(found.base + n) for n in offsets))


def _relocated(section: Any, size: int) -> bytes:
    """On AArch64, a pair of relocations subtracts the section's start from a function's."""
    data = bytearray(section.content)
    for relocation in section.relocations:
        if relocation.has_symbol and relocation.type.name == "UNSIGNED":
            at = relocation.address - section.offset
            distance = relocation.symbol.value - section.virtual_address
            value = int.from_bytes(data[at : at + size], "little") + distance
            data[at : at + size] = (value % 256**size).to_bytes(size, "little")
    return bytes(data)


def _read_coff(lief: Any, image: bytes, found: ObjectFile) -> None:
    binary = lief.COFF.parse(io.BytesIO(image))
    listed = _read_coff_sections(lief, binary, image, found)
    size = _COFF_SYMBOL_SIZE + (2 if isinstance(binary.header, lief.COFF.BigObjHeader) else 0)
    comdat = lief.PE.Section.CHARACTERISTICS.LNK_COMDAT
    for symbol, name in _coff_symbols(binary, image, binary.header.nb_symbols, size):
        place = Place(symbol.section_idx, symbol.value)
        linkage = "weak" if listed[place.section].has_characteristic(comdat) else "external"
        linkage = "internal" if symbol.storage_class.value == _COFF_STATIC else linkage
        found.symbols.append(Symbol(name, place, symbol.is_function, None, linkage))
    tables = {index for index, section in found.sections.items() if section.table}
    for index, each in listed.items():
        for relocation in each.relocations:
            symbol, place = relocation.symbol, Place(index, relocation.address)
            # On x86 it is code that points at the tables.
            if symbol.section_idx > 0 and (index in tables or symbol.section_idx in tables):
                addend = found.at(place).integer(4)
                found.references[place] = Place(symbol.section_idx, symbol.value + addend)


def _coff_symbols(binary: Any, image: bytes, count: int, size: int) -> Iterator[tuple[Any, str]]:
    """Those that are defined, of `count` records of `size` bytes.

    LIEF gives no name to a symbol whose name is the tail of another's, as a function's is of its
    funclets'. So long names are looked up here.
    """
    record = binary.header.pointerto_symbol_table
    strings = record + size * count
    for symbol in binary.symbols:
        name = symbol.name
        if not name:
            start = strings + Cursor(image, record + 4).integer(4)
            name = image[start : image.index(0, start)]
        if symbol.section_idx > 0:
            yield symbol, readable(name)
        record += size * (1 + image[record + size - 1])  # its auxiliary records follow it


def _read_coff_sections(lief: Any, binary: Any, image: bytes, found: ObjectFile) -> dict[int, Any]:
    found.format, found.machine = "COFF", _COFF_MACHINES.get(binary.header.machine.value, "")
    found.pointer_size = 4 if found.machine in ("x86", "arm") else 8
    listed = dict(enumerate(binary.sections, 1))
    stored = (each for each in listed.values() if each.pointerto_raw_data)
    _require_whole(image, (each.pointerto_raw_data + each.sizeof_raw_data for each in stored))
    for index, each in listed.items():
        name = each.coff_string.string if each.coff_string else each.name
        is_code = each.has_characteristic(lief.PE.Section.CHARACTERISTICS.CNT_CODE)
        data = bytes(each.content)[: each.virtual_size or None]
        found.sections[index] = Section(name, is_code, data, each.virtual_address)
    return listed


def _read_pe(lief: Any, image: bytes, found: ObjectFile) -> None:
    """Its addresses count from the image's base. MSVC leaves names only for what is exported."""
    binary = lief.PE.parse(io.BytesIO(image))
    found.is_linked = True
    _read_coff_sections(lief, binary, image, found)
    count = binary.header.numberof_symbols
    for symbol, name in _coff_symbols(binary, image, count, _COFF_SYMBOL_SIZE):
        if symbol.is_function:
            found.symbols.append(Symbol(name, Place(symbol.section_idx, symbol.value), True))
    for entry in binary.get_export().entries if binary.has_exports else ():
        exported = found.place_of(entry.address)
        if exported and entry.name and found.sections[exported.section].is_code:
            found.symbols.append(Symbol(readable(entry.name), exported, True))


def _read_wasm_symbols(found: ObjectFile) -> None:
    """See Linking.md in WebAssembly's tool conventions. Each data segment becomes a section."""

    def opened(name: str) -> Cursor:
        index = found.find_section(name)
        return Cursor(b"" if index is None else found.sections[index].data)

    linking, parts = opened("linking"), {}
    linking.leb128()  # its version
    while linking.position < len(linking.data):
        kind = linking.integer(1)
        parts[kind] = Cursor(linking.take(linking.leb128()))
    first_segment = len(found.sections)
    data, names = opened("DATA"), parts.get(_WASM_SEGMENT_INFO, Cursor(b""))
    for segment in range(min(data.leb128(), names.leb128())):
        data.take(2)  # its flags, and the opcode of the constant that is its address
        data.leb128()
        data.take(1)
        contents = data.take(data.leb128())
        found.sections[first_segment + segment] = Section(names.name(), False, contents)
        names.leb128()  # its alignment
        names.leb128()  # its flags
    functions, table = {}, parts.get(_WASM_SYMBOL_TABLE, Cursor(b""))
    for _ in range(table.leb128()):
        kind, flags = table.integer(1), table.leb128()
        is_defined = not flags & _WASM_UNDEFINED
        if kind == _WASM_DATA:
            name = table.name()
            if is_defined:
                place = Place(first_segment + table.leb128(), table.leb128())
                found.symbols.append(Symbol(name, place, False, table.leb128()))
            continue
        index = table.leb128()
        if kind != _WASM_SECTION and (is_defined or flags & _WASM_EXPLICIT_NAME):
            name = table.name()
            if kind == _WASM_FUNCTION and is_defined:
                functions[name] = index
    code, bodies = opened("CODE"), []
    code_section = next((i for i, section in found.sections.items() if section.is_code), 0)
    for _ in range(code.leb128()):
        start = code.position
        code.take(code.leb128())
        bodies.append((Place(code_section, start), code.position - start))
    imported = min(functions.values(), default=0)
    for name, index in functions.items():
        place, size = bodies[index - imported]
        found.symbols.append(Symbol(name, place, True, size))
