"""Find the unwind and exception tables of any compiler's output, by the way an unwinder does.

It starts from the index of frames (`.eh_frame`, `.ARM.exidx`, compact unwind or `.pdata`), and
follows each entry to its function's code and to the data of its personality. No names are needed.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ehlab.llvm.lsda import DW_EH_PE_OMIT, Lsda
from ehlab.llvm.objects import Cursor, Extent, ObjectFile, Place

_DW_EH_PE_PCREL = 0x10
_EXIDX_CANTUNWIND = 1
_TOP_BIT = 1 << 31
_UNW_FLAG_HANDLERS, _UNW_FLAG_CHAININFO = 3, 4
_FUNC_INFO_MAGIC = range(0x19930520, 0x19930523)
# The bytes of MSVC's records on 64-bit targets.
_FUNC_INFO, _UNWIND_MAP_ENTRY, _TRY_BLOCK, _HANDLER, _IP_TO_STATE, _SCOPE = 40, 8, 20, 20, 8, 16


class ExceptionTable(NamedTuple):
    """What a personality reads. An LSDA's extent includes the padding after it."""

    extents: list[Extent]
    call_site_bytes: int = 0  # of its call-site table, IP-to-state map or scopes


UNREADABLE = ExceptionTable([])


class Frame(NamedTuple):
    """One entry of the index. `length` is None where the entry lasts until the next."""

    code: Place
    length: int | None
    unwind: list[Extent]  # the entry itself, and then any unwind codes that it points at
    handler_data: Place | None  # for the personality: an LSDA, except on Windows


def frames(image: ObjectFile) -> list[Frame]:
    readers = {
        "eh_frame": _dwarf_frames,
        "ARM.exidx": _arm_frames,
        "compact_unwind": _compact_frames,
        "unwind_info": _linked_compact_frames,
        "pdata": _windows_frames,
    }
    return [
        frame
        for index, section in image.sections.items()
        if section.table in readers and section.data
        for frame in readers[section.table](image, index)
    ]


def index_of(image: ObjectFile, frame: Frame) -> str:
    """The table that has its entry, such as "eh_frame"."""
    return image.sections[frame.unwind[0].place.section].table


def exception_table(image: ObjectFile, frame: Frame) -> ExceptionTable | None:
    if frame.handler_data is None:
        return None
    read = _windows_table if index_of(image, frame) == "pdata" else _lsda
    return read(image, frame.handler_data)


def frame_records(image: ObjectFile, section: int) -> Iterator[tuple[Extent, int | None]]:
    """Each record of `.eh_frame`: a CIE with None, or an FDE with the offset of its CIE."""
    cursor = image.at(Place(section, 0))
    while length := cursor.integer(4):
        start, distance = cursor.position - 4, cursor.integer(4)
        yield Extent(Place(section, start), 4 + length), start + 4 - distance if distance else None
        cursor.position = start + 4 + length


def _lsda(image: ObjectFile, place: Place) -> ExceptionTable:
    table = Lsda(image.at(place), "table")
    end = min(table.end + -table.end % 4, len(image.sections[place.section].data))
    call_sites = sum(site.size for site in table.call_sites)
    return ExceptionTable([Extent(place, end - place.offset)], call_sites)


def _dwarf_frames(image: ObjectFile, section: int) -> Iterator[Frame]:
    def pointer(encoding: int) -> Place | None:
        place, value = Place(section, cursor.position), cursor.encoded(encoding)
        if not image.has_addresses:
            return image.references.get(place)
        base = image.address_of(place) if encoding & 0x70 == _DW_EH_PE_PCREL else 0
        return image.place_of((base + value) % (1 << 8 * image.pointer_size)) if value else None

    encodings: dict[int, dict[str, int]] = {}
    for record, cie in frame_records(image, section):
        cursor = image.at(record.place.after(8))
        if cie is None:
            encodings[record.place.offset] = _cie_encodings(cursor)
            continue
        of_code, of_lsda = encodings[cie].get("R", 0), encodings[cie].get("L", DW_EH_PE_OMIT)
        code, length = pointer(of_code), cursor.encoded(of_code)
        has_lsda = of_lsda != DW_EH_PE_OMIT and cursor.leb128()  # the augmentation's length
        if code:
            yield Frame(code, length, [record], pointer(of_lsda) if has_lsda else None)


def _cie_encodings(cursor: Cursor) -> dict[str, int]:
    """By the letter of each augmentation that has one: R for code, and L for the LSDA."""
    version = cursor.integer(1)
    letters = cursor.take(cursor.data.index(0, cursor.position) + 1 - cursor.position).decode()
    cursor.leb128()  # the alignment of code
    cursor.leb128()  # and of data
    _ = cursor.integer(1) if version == 1 else cursor.leb128()  # the return address's register
    cursor.leb128()  # the length of what follows
    found = {}
    for letter in letters:
        if letter in "RLP":
            found[letter] = cursor.integer(1)
        if letter == "P":
            cursor.encoded(found[letter])
    return found


def _arm_frames(image: ObjectFile, section: int) -> Iterator[Frame]:
    """As Arm's EHABI lays them out. The LSDA follows the unwinding opcodes in `.ARM.extab`."""

    def prel31(place: Place) -> Place | None:
        if not image.is_linked:
            target = image.references.get(place)
            return target and Place(target.section, target.offset & ~1)
        offset = (image.at(place).integer(4) ^ 1 << 30) - (1 << 30)
        return image.place_of((image.address_of(place) + offset) & ~1)

    for offset in range(0, len(image.sections[section].data), 8):
        entry = Place(section, offset)
        word = image.at(entry.after(4)).integer(4)
        is_inline = word == _EXIDX_CANTUNWIND or word & _TOP_BIT
        unwind, lsda = [Extent(entry, 8)], None
        if not is_inline and (table := prel31(entry.after(4))):
            cursor = image.at(table)
            if (first := cursor.integer(4)) & _TOP_BIT:  # one of the ABI's own personalities
                more = first >> 16 & 0xFF if first >> 24 & 0xF else 0
                size = 8 + 4 * more  # with the zero that ends its descriptors
            else:
                size = 8 + 4 * (cursor.integer(4) >> 24)
                lsda = table.after(size)
            unwind.append(Extent(table, size))
        if code := prel31(entry):
            yield Frame(code, None, unwind, lsda)


def _compact_frames(image: ObjectFile, section: int) -> Iterator[Frame]:
    word = image.pointer_size
    size = 3 * word + 8
    for offset in range(0, len(image.sections[section].data), size):
        entry = Place(section, offset)
        start, lsda = (image.at(entry.after(n)).integer(word) for n in (0, size - word))
        if code := image.place_of(start):
            yield Frame(code, None, [Extent(entry, size)], image.place_of(lsda) if lsda else None)


def _linked_compact_frames(image: ObjectFile, section: int) -> Iterator[Frame]:
    """Only the index of LSDAs. The linker shares the rest of `__unwind_info` among functions."""
    header = image.at(Place(section, 20))
    index, count = header.integer(4), header.integer(4)
    first, end = (image.at(Place(section, index + 12 * n + 8)).integer(4) for n in (0, count - 1))
    for offset in range(first, min(end, len(header.data)), 8):
        cursor = image.at(entry := Place(section, offset))
        code, lsda = (image.place_of(image.base + cursor.integer(4)) for _ in range(2))
        if code:
            yield Frame(code, None, [Extent(entry, 8)], lsda)


def _rva(image: ObjectFile, place: Place) -> Place | None:
    if image.is_linked:
        return image.place_of(image.at(place).integer(4))
    return image.references.get(place)


def _windows_frames(image: ObjectFile, section: int) -> Iterator[Frame]:
    is_x86 = image.machine == "x86_64"
    size = 12 if is_x86 else 8
    for offset in range(0, len(image.sections[section].data) - size + 1, size):
        cursor = image.at(entry := Place(section, offset))
        start, second = cursor.integer(4), cursor.integer(4)
        unwind, handler_data = [Extent(entry, size)], None
        length = second - start if is_x86 else 4 * (second >> 2 & 0x7FF)
        is_packed = not is_x86 and second & 3
        if not is_packed and (info := _rva(image, entry.after(size - 4))):
            used, has_handler = (_x64_unwind_info if is_x86 else _arm64_unwind_info)(image, info)
            unwind.append(Extent(info, used))
            handler_data = info.after(used) if has_handler else None
            length = length if is_x86 else 4 * (image.at(info).integer(4) & 0x3FFFF)
        if code := _rva(image, entry):
            yield Frame(code, length, unwind, handler_data)


def _x64_unwind_info(image: ObjectFile, place: Place) -> tuple[int, bool]:
    """Its size, and whether it ends in a handler."""
    first, _, codes = image.at(place).take(3)
    has_handler = bool(first >> 3 & _UNW_FLAG_HANDLERS)
    last = 12 if first >> 3 & _UNW_FLAG_CHAININFO else 4 * has_handler
    return 4 + 2 * (codes + codes % 2) + last, has_handler


def _arm64_unwind_info(image: ObjectFile, place: Place) -> tuple[int, bool]:
    cursor = image.at(place)
    header = cursor.integer(4)
    has_handler, has_one_epilog = bool(header >> 20 & 1), header >> 21 & 1
    epilogs, words = header >> 22 & 0x1F, header >> 27
    if not epilogs and not words:
        epilogs, words = cursor.integer(2), cursor.integer(2) & 0xFF
    words += has_handler + (0 if has_one_epilog else epilogs)
    return cursor.position - place.offset + 4 * words, has_handler


def _windows_table(image: ObjectFile, place: Place) -> ExceptionTable:
    """A linked file seldom names its personalities, so the data is told by its own form."""
    target = _rva(image, place)
    if target and image.at(target).integer(4) in _FUNC_INFO_MAGIC:
        return _func_info(image, target, Extent(place, 4))
    first, scopes = _rva(image, place.after(4)), image.at(place).integer(4)
    fits = 4 + _SCOPE * scopes <= len(image.sections[place.section].data) - place.offset
    if scopes and fits and first and image.sections[first.section].is_code:
        return ExceptionTable([Extent(place, 4 + _SCOPE * scopes)], _SCOPE * scopes)
    is_lsda = not target and image.at(place).integer(1) == DW_EH_PE_OMIT  # as MinGW has
    return _lsda(image, place) if is_lsda else UNREADABLE


def _func_info(image: ObjectFile, place: Place, pointer: Extent) -> ExceptionTable:
    def array(at: Place, each: int) -> list[Extent]:
        """That of a count and the pointer after it."""
        start, size = _rva(image, at.after(4)), each * image.at(at).integer(4)
        if start and start.offset + size > len(image.sections[start.section].data):
            raise EOFError("an exception table goes past the end of its section")
        return [Extent(start, size)] if start and size else []

    tries, states = array(place.after(12), _TRY_BLOCK), array(place.after(20), _IP_TO_STATE)
    extents = [Extent(place, _FUNC_INFO), pointer, *tries, *states]
    extents += array(place.after(4), _UNWIND_MAP_ENTRY)
    for start, size in tries:
        for offset in range(12, size, _TRY_BLOCK):
            extents += array(start.after(offset), _HANDLER)
    return ExceptionTable(extents, sum(size for _, size in states))
