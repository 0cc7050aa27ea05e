"""One run's memory: objects with bounds and lifetimes, which know which of their bits were written.

A bit that was not written comes from the object's initializer, or is an input, or else is junk.
"""

from __future__ import annotations

from collections.abc import Sized
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ehlab.interpreter.addresses import OUTSIDE, PAGE, PAGE_BITS, STACK, span
from ehlab.interpreter.inputs import UNTYPED, Inputs, Key, Words
from ehlab.interpreter.shapes import repeat
from ehlab.interpreter.stops import NullPointer, TooLong, Undefined
from ehlab.ir import GlobalVariable, Instruction, Local, Value

if TYPE_CHECKING:
    from ehlab.interpreter.program import Program

_LONGEST_COPY = 1 << 16
_TWIN_SHIFT = 0x0123 * PAGE


@dataclass(eq=False, slots=True)
class Region:
    base: int
    size: int  # -1 once it is dead
    owner: Value | None = None  # its alloca or global
    initial: Words | None = None
    source: Key | None = None  # names the inputs that its unwritten bits are
    is_constant: bool = False
    is_shared: bool = False  # the caller can see it without being told of it
    is_private: bool = False  # but no other function can
    is_copy: bool = False  # of a block, which may as well be the block itself
    words: Words = field(default_factory=dict)
    frozen: Words | None = None  # a copy of `words`, until they change
    died: int | None = None  # how many events there had been
    capacity: int = 0  # its size while it lived


def read_bits(words: Words, word: int, offset: int, size: int) -> tuple[int, int]:
    """The bytes as a number, and a mask of the bits of it that are known."""
    first, shift = divmod(offset, word)
    value = known = 0
    for step in range(-(-(shift + size) // word)):
        if entry := words.get(first + step):
            value |= entry[0] << (8 * word * step)
            known |= entry[1] << (8 * word * step)
    mask = (1 << 8 * size) - 1
    return value >> 8 * shift & mask, known >> 8 * shift & mask


def write_bits(words: Words, word: int, offset: int, size: int, value: int, known: int) -> None:
    index, shift = divmod(offset, word)
    full = (1 << 8 * word) - 1
    covered = ((1 << 8 * size) - 1) << 8 * shift
    value, known = (value & known) << 8 * shift, known << 8 * shift
    while covered:
        old, old_known = words.pop(index, (0, 0))
        if now_known := old_known & ~covered | known & full:
            words[index] = (old & ~covered | value & full, now_known)
        value, known, covered = value >> 8 * word, known >> 8 * word, covered >> 8 * word
        index += 1


class Memory:
    def __init__(self, program: Program, inputs: Inputs, path: Sized, is_twin: bool) -> None:
        """A twin has other junk and other stack addresses, to show what depends on them."""
        self.word = program.shapes.word
        self.junk = inputs.junk ^ (0xFF if is_twin else 0)
        self.pages: dict[int, Region] = {}
        self.shared: dict[int, Region] = {}  # those that have been touched, by address
        self.junk_reads: dict[Value, int] = {}  # when each alloca was first read unwritten
        self.epoch = 0  # changes when a stub overwrites the globals
        self._program = program
        self._inputs = inputs
        self._path = path
        self._stack = STACK.start + _TWIN_SHIFT * is_twin

    def add(self, region: Region) -> Region:
        region.capacity = region.size
        for page in range(region.base, region.base + span(region.size), PAGE):
            self.pages[page >> PAGE_BITS] = region
        if region.is_shared:
            self.shared[region.base] = region
        return region

    def push(self, size: int, owner: Value | None) -> Region:
        """An object on the stack. No address is used twice, so a dangling pointer shows."""
        base, self._stack = self._stack, self._stack + span(size)
        if self._stack not in STACK:
            raise TooLong("runs out of stack")
        return self.add(Region(base, size, owner))

    def revive(self, region: Region) -> Region:
        """A slot whose lifetime starts again holds a new object."""
        if region.size >= 0:
            return region
        return self.add(Region(region.base, region.capacity, region.owner))

    def region(self, address: int) -> Region | None:
        page = address >> PAGE_BITS
        if found := self.pages.get(page):
            return found
        base = page << PAGE_BITS
        if address in OUTSIDE:
            is_mapped = (base - OUTSIDE.start) % (2 * PAGE) == 0
            made = Region(base, PAGE - 1, source=("object", base), is_shared=True)
            return self.add(made) if is_mapped else None
        variable = self._program.global_at(address)
        return self.add(self._global(variable)) if isinstance(variable, GlobalVariable) else None

    def load(self, address: int, size: int, by: Local | None = None, type_: str = "") -> int:
        region = self.pages.get(address >> PAGE_BITS)
        if region is None or (offset := address - region.base) + size > region.size:
            region = self._checked(address, size, "reads")
            offset = address - region.base
        if entry := region.words.get(offset // self.word):
            shift, mask = 8 * (offset % self.word), (1 << 8 * size) - 1
            if entry[1] >> shift & mask == mask:
                return entry[0] >> shift & mask
        value, known = self._read(region, offset, size, by, type_ or f"i{8 * size}")
        if not known and region.owner:
            self.junk_reads.setdefault(region.owner, len(self._path))
        return value if known + 1 == 1 << 8 * size else value | repeat(self.junk, 8 * size) & ~known

    def store(self, address: int, size: int, value: int) -> None:
        region = self.pages.get(address >> PAGE_BITS)
        if region is None or address - region.base + size > region.size or region.is_constant:
            region = self._checked(address, size, "writes")
        offset, mask = address - region.base, (1 << 8 * size) - 1
        region.frozen = None
        if size == self.word and not offset % size:
            region.words[offset // size] = (value, mask)
        else:
            write_bits(region.words, self.word, offset, size, value, mask)

    def copy(self, target: int, source: int, size: int) -> None:
        """As `memmove`. Bits that were never written stay so, where the target can say that."""
        if not size:
            return
        origin, region = self._checked(source, size, "reads"), self._checked(target, size, "writes")
        pieces = []
        for start, length in self._pieces(size):
            type_ = UNTYPED if length == self.word else f"i{8 * length}"
            bits = self._read(origin, source - origin.base + start, length, None, type_)
            pieces.append((start, length, *bits))
        region.frozen = None
        for start, length, value, known in pieces:
            if region.source or region.is_shared:
                value, known = value | repeat(self.junk, 8 * length) & ~known, (1 << 8 * length) - 1
            write_bits(region.words, self.word, target - region.base + start, length, value, known)

    def fill(self, target: int, byte: int, size: int) -> None:
        for start, length in self._pieces(size):
            self.store(target + start, length, repeat(byte, 8 * length))

    def written(self, address: int, size: int) -> bool:
        region = self._checked(address, size, "reads")
        return bool(read_bits(region.words, self.word, address - region.base, size)[1])

    def _pieces(self, size: int) -> list[tuple[int, int]]:
        if size > _LONGEST_COPY:
            raise TooLong(f"copies or fills {size} bytes at once")
        return [(start, min(self.word, size - start)) for start in range(0, size, self.word)]

    def _read(
        self, region: Region, offset: int, size: int, by: Local | None, type_: str
    ) -> tuple[int, int]:
        value, known = read_bits(region.words, self.word, offset, size)
        mask = (1 << 8 * size) - 1
        if known == mask:
            return value, known
        if region.source:
            return value | self._input(region.source, offset, size, by, type_) & ~known, mask
        if region.initial is not None:
            return value | read_bits(region.initial, self.word, offset, size)[0] & ~known, mask
        return value, known

    def _input(self, source: Key, offset: int, size: int, by: Local | None, type_: str) -> int:
        words = self._inputs.memory.setdefault(source, {})
        value, known = read_bits(words, self.word, offset, size)
        mask = (1 << 8 * size) - 1
        if known != mask:
            key = ("memory", source, offset, type_)
            value |= self._inputs.draw(key, type_, by, len(self._path)) & mask & ~known
            write_bits(words, self.word, offset, size, value, mask)
        return value

    def _checked(self, address: int, size: int, verb: str) -> Region:
        region = self.region(address)
        if address < PAGE:
            raise NullPointer(f"{verb} through a null pointer")
        if region is None:
            raise Undefined(f"{verb} through a wild pointer")
        name = region.owner.ref if region.owner else "an object"
        if region.size < 0:
            ended = "its lifetime" if isinstance(region.owner, Instruction) else "it was freed"
            raise Undefined(f"{verb} {name} after {ended}")
        if address - region.base + size > region.size:
            raise Undefined(f"{verb} past the end of {name}")
        if region.is_constant and verb == "writes":
            raise Undefined(f"writes the constant {name}")
        return region

    def _global(self, variable: GlobalVariable) -> Region:
        program = self._program
        region = Region(program.address(variable), program.size(variable), variable)
        region.is_constant = variable.is_constant
        region.is_shared = not variable.is_constant and program.is_observable(variable)
        region.is_private = variable.linkage in ("internal", "private")
        is_open = region.is_shared and not region.is_private and self._inputs.scenario.meddling
        if variable.is_declaration or is_open:
            region.source = ("global", region.base, self.epoch if is_open else 0)
        else:
            region.initial = program.initial(variable)
        return region
