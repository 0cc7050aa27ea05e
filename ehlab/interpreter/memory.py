"""One run's memory: objects with bounds and lifetimes, which know which bytes were written.

A byte that was not written is an input, or comes from the object's initializer, or is undefined.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sized
from typing import NamedTuple

from ehlab.interpreter.addresses import HEAP, PAGE, PAGE_BITS, STACK, is_outside_object, span
from ehlab.interpreter.inputs import UNTYPED, Inputs, Reader
from ehlab.interpreter.program import Program
from ehlab.interpreter.shapes import repeat
from ehlab.interpreter.stops import TooLong, Undefined
from ehlab.interpreter.symbolic import Bits, Key, Term, violated
from ehlab.interpreter.undefined import POISON, Scalar, Undef, UndefinedUse, split, undef
from ehlab.interpreter.values import Datum, Plain, concrete
from ehlab.interpreter.words import Piece, Words, erase, gaps, indices_of, join, pieces_in, put
from ehlab.ir import GlobalVariable, Instruction, Local, Value
from ehlab.ir.analysis.linkage import LOCAL_LINKAGES, is_interposable

READS, WRITES = "reads", "writes"

_LONGEST_COPY, _LONGEST_COPY_OF_INPUTS, _LARGEST_ALLOCATION = 1 << 16, 1 << 10, 1 << 22
_VARIANT_SHIFT = 0x0123 * PAGE
_NOTHING: Words = {}


class Source(NamedTuple):
    """The unwritten bytes from `start` to `stop` are the inputs `key`, counted from `origin`."""

    start: int
    stop: int
    key: Key
    origin: int = 0


class Region:
    """One object. `size` is -1 once it is dead, and `capacity` stays."""

    __slots__ = (
        "base",
        "beneath",
        "capacity",
        "died",
        "extent",
        "initial",
        "is_bounded",
        "is_constant",
        "is_copy",
        "is_freed",
        "is_private",
        "is_shared",
        "is_visible",
        "owner",
        "size",
        "sources",
        "was_seen",
        "words",
    )

    def __init__(self, base: int, size: int, owner: Value | None = None) -> None:
        self.base = base
        self.size = self.capacity = size
        self.extent: Scalar = size  # the same, or the term that it was computed as
        self.owner = owner  # its alloca or global
        self.words: Words = {}
        self.sources: tuple[Source, ...] = ()  # the newest first
        self.initial: Words | None = None  # a global's initializer, with zeros left out
        self.beneath = _NOTHING  # the one source or initializer, as a short cut for loads
        self.died: int | None = None  # how many events had been observed
        self.is_bounded = True  # its real size is known
        self.is_constant = False
        self.is_shared = False  # the caller can see it without being told of it
        self.is_private = False  # but no function of another module can
        self.is_visible = False  # it is shared or has escaped, so writes to it are noted
        self.was_seen = False  # an event has had a pointer to it
        self.is_copy = False  # of a block, which may as well be the block itself
        self.is_freed = False  # an outside object, which stays readable since pointers may overlap


class Snapshot(NamedTuple):
    """An object at one moment. `changed` are the words written since the last; None for all."""

    region: Region
    words: Words
    sources: tuple[Source, ...]
    initial: Words | None
    changed: set[int] | None = None


Watcher = Callable[[Region, int, int, str, Local | None], None]


class Memory:
    def __init__(
        self, program: Program, inputs: Inputs, path: Sized, variant: int, reads_junk: bool
    ) -> None:
        """With `reads_junk`, a load of unwritten bytes gives a pattern, and not undef.

        Another `variant` has other junk and other addresses, to show what depends on them.
        """
        self.word: int = program.shapes.word
        self.junk = (0xA5 if inputs.scenario.seed % 2 else 0x5A) ^ (0, 0xFF, 0xA5)[variant]
        self.pages: dict[int, Region] = {}
        self.shared: dict[int, Region] = {}  # those that have been touched, by address
        self.heap: list[Region] = []
        self.slots: list[int] = []  # the addresses of the active functions' allocas
        self.dirty: defaultdict[Region, set[int]] = defaultdict(set)  # words of visible objects
        self.junk_reads: dict[Value, int] = {}  # when each alloca was first read unwritten
        self.hidden: dict[int, bool] = {}  # by `noalias`: even from a callee that is given it?
        self.epoch = 0  # changes when a stub overwrites the globals
        self.observed: Sized = ()
        self.watchers: list[Watcher] = []  # each may refuse an access
        self.provenance = 0  # the inputs from which the latest checked address was computed
        self._program = program
        self._inputs = inputs
        self._path = path
        self._reads_junk = reads_junk
        self._stack = STACK.start + _VARIANT_SHIFT * variant
        self._heap = HEAP.start + _VARIANT_SHIFT * variant
        # An odd multiple of its alignment leaves an alloca no more aligned than it must be.
        self._skew = (1, 0, 3)[variant] if inputs.scenario.checks_pointers else 0
        self._highest = (1 << 8 * self.word) - 1

    def push(self, size: Scalar, owner: Value | None) -> int:
        """An object on the stack. No address is used twice, so a dangling pointer shows."""
        base, length = self._stack, self._size_of(size)
        self._stack += span(length)
        if self._stack >= STACK.stop:
            raise TooLong("runs out of stack")
        self._add(Region(base, length, owner))
        return base

    def alloca(self, size: Scalar, owner: Value | None) -> int:
        """An object on the stack that `release` ends."""
        base = self._stack
        if type(size) is int and size < PAGE and base + PAGE < STACK.stop:  # nearly always
            self._stack = base + PAGE
            if self._skew and isinstance(owner, Instruction):
                base += skew if (skew := self._skew * (owner.alignment or 0)) + size < PAGE else 0
            self.pages[base >> PAGE_BITS] = Region(base, size, owner)
        else:
            self.push(size, owner)
        self.slots.append(base)
        return base

    def release(self, count: int) -> None:
        """End the life of all but the first `count` allocas."""
        for address in self.slots[count:]:
            self.end_lifetime(address)
        del self.slots[count:]

    def allocate(self, size: Scalar) -> Region:
        base, length = self._heap, self._size_of(size)
        self._heap += span(length)
        if self._heap >= HEAP.stop:
            raise TooLong("runs out of heap")
        self.heap.append(self._add(Region(base, length)))
        self.heap[-1].extent = size
        return self.heap[-1]

    def newer_objects(self) -> Callable[[Region], bool]:
        """A test for the objects that are made from now on."""
        stack, heap = self._stack, self._heap
        return lambda region: region.base >= stack or heap <= region.base < HEAP.stop

    def start_lifetime(self, address: int) -> None:
        """A slot whose lifetime starts again holds a new object."""
        region = self.pages.get(address >> PAGE_BITS)
        if not region or region.base != address or not isinstance(region.owner, Instruction):
            return
        self.end_lifetime(address)
        if region.was_seen:
            self._add(Region(region.base, region.capacity, region.owner))
        else:
            region.size, region.died = region.capacity, None

    def end_slot(self, address: int) -> None:
        """`llvm.lifetime.end`, which means nothing for a part of a coroutine's frame."""
        region = self.pages.get(address >> PAGE_BITS)
        if region and region.base == address and isinstance(region.owner, Instruction):
            self.end_lifetime(address)

    def end_lifetime(self, address: int) -> None:
        region = self.pages.get(address >> PAGE_BITS)
        if region and region.size >= 0:
            region.size, region.died = -1, len(self.observed)
            region.words, region.sources, region.beneath = {}, (), _NOTHING
            if region.is_visible:
                self.dirty.pop(region, None)

    def pointee(self, value: Datum) -> tuple[Region, int] | None:
        """The object that a value points into, and where, if it is a pointer into one."""
        if isinstance(value, int | Term) and (region := self.region(int(value))):
            return region, int(value) - region.base
        return None

    def region(self, address: int) -> Region | None:
        if found := self.pages.get(address >> PAGE_BITS):
            return found
        if is_outside_object(address):
            region = Region(address - address % PAGE, PAGE - 1)
            region.is_shared, region.is_bounded = True, False
            self._set_source(region, ("object", region.base))
            return self._add(region)
        variable = self._program.global_at(address)
        return self._add(self._global(variable)) if isinstance(variable, GlobalVariable) else None

    def load(self, address: Scalar, size: int, by: Local | None = None, type_: str = "") -> Scalar:
        if type(address) is int and (region := self.pages.get(address >> PAGE_BITS)):
            offset = address - region.base
            index, at = offset >> 3, offset & 7
            for start, length, value in region.words.get(index) or region.beneath.get(index, ()):
                if start == at and length == size:
                    return value
        return self.load_checked(address, size, by, type_)

    def load_checked(
        self, address: Scalar, size: int, by: Local | None = None, type_: str = ""
    ) -> Scalar:
        """`load`, with the watchers."""
        region, offset = self.locate(address, size, READS, by)
        if region.size < 0:  # LangRef lets a dead stack slot be read, since loads are hoisted
            return POISON
        index, at = offset >> 3, offset & 7
        for start, length, value in region.words.get(index) or region.beneath.get(index, ()):
            if start == at and length == size:
                return value
        is_load = isinstance(by, Instruction) and by.opcode == "load"
        type_ = type_ or (by.type if by and is_load else f"i{8 * size}")
        return self.unwritten(region.owner, join(self._read(region, offset, size, (by, 0), type_)))

    def unwritten(self, slot: Value | None, value: Scalar) -> Scalar:
        """What a load gives of a value that may not be wholly defined."""
        if not isinstance(value, Undef):
            return value
        if slot and not value.bits and value.unknown & 1:
            self.junk_reads.setdefault(slot, len(self._path))
        if value is POISON or not self._reads_junk or value.unknown < 0:
            return value
        return value.bits | repeat(self.junk, value.unknown.bit_length()) & value.unknown

    def store(self, address: Scalar, size: int, value: Scalar, by: Local | None = None) -> None:
        if (
            type(address) is not int
            or not (region := self.pages.get(address >> PAGE_BITS))
            or (offset := address - region.base) + size > region.size
            or region.is_constant
        ):
            region, offset = self.locate(address, size, WRITES, by)
        if size == 8 and not offset & 7:
            region.words[offset >> 3] = ((0, 8, value),)
        else:
            put(region.words, offset, size, value)
        if region.is_visible:
            self.dirty[region].update(indices_of(offset, offset + size))

    def store_checked(
        self, address: Scalar, size: int, value: Scalar, by: Local | None = None
    ) -> None:
        """`store`, with the watchers."""
        region, offset = self.locate(address, size, WRITES, by)
        self.store(region.base + offset, size, value)

    def peek(self, view: Region | Snapshot, offset: int, size: int) -> Plain | None:
        """The bytes, with no terms, and with no input made up: None if that would take one."""
        for start, length, value in view.words.get(offset >> 3, ()):
            if start == offset & 7 and length == size:
                return concrete(value)
        pieces = self._read(view, offset, size, None, "")
        if gaps(pieces, size):
            return None
        return concrete(join([(start, length, concrete(value)) for start, length, value in pieces]))

    def copy(self, target: Scalar, source: Scalar, size: Scalar, by: Local | None = None) -> None:
        """As `memmove`. Bytes that are undefined stay so."""
        length = self._length_of(size)
        if not length:
            return
        origin, start = self.locate(source, length, READS, by, size)
        region, offset = self.locate(target, length, WRITES, by, size)
        if origin.sources and length > _LONGEST_COPY_OF_INPUTS * self._inputs.scenario.fuel:
            raise TooLong(f"copies {length} bytes of its inputs at once").blaming(size=size)
        pieces = self._read(origin, start, length, (by, 0), UNTYPED)
        self._clear(region, offset, offset + length)
        keeps_undef = region.sources or region.initial is not None
        for at, count, value in pieces:
            if keeps_undef or not _is_blank(value, count):
                put(region.words, offset + at, count, value)

    def fill(self, target: Scalar, byte: Scalar, size: Scalar, by: Local | None = None) -> None:
        length = self._length_of(size)
        if not length:
            return
        region, offset = self.locate(target, length, WRITES, by, size)
        self._clear(region, offset, offset + length)
        word = undef(64) if isinstance(byte, Undef) else repeat(int(byte) & 0xFF, 64)
        end = offset + length
        while offset < end:
            count = min(8 - offset % 8, end - offset)
            put(region.words, offset, count, word >> 8 * (8 - count))
            offset += count

    def make_input(self, region: Region, source: Source) -> None:
        """Forget what a range of bytes held, as if a callee had written it."""
        if source == Source(0, region.size, source.key):
            self.forget(region)
            self._set_source(region, source.key)
        else:
            self._clear(region, source.start, source.stop)
            region.sources, region.beneath = (source, *region.sources), _NOTHING

    def forget(self, region: Region) -> None:
        """Take back all that has been written to an object."""
        self._clear(region, 0, 0)
        region.words = {}

    def make_up_string(self, address: Scalar, by: Local) -> Bits:
        """Make up what is still open of a C string. The result is its length, if any of it was."""
        region, start = self.locate(address, 1, READS, by)
        if len(region.sources) != 1:
            return 0
        (source,), at = region.sources, start
        while isinstance(byte := self.peek(region, at, 1), int) and byte and at < region.size:
            at += 1
        if byte is not None:
            return 0
        return at - start + self._inputs.string(source.key, at - source.origin, (by, 0))

    def hide(self, pointer: Datum) -> int | None:
        """Keep an object from all callees, until `reveal` is given the result."""
        region, _ = self.pointee(pointer) or (None, 0)
        if not region or not region.is_visible or region.base in self.hidden:
            return None
        self.hidden[region.base] = True
        return region.base

    def reveal(self, base: int | None) -> None:
        self.hidden.pop(base or 0, None)

    def destroyer_of(self, region: Region) -> int | None:
        """For the frame of a coroutine, the address of the function that destroys it."""
        ends = self._program.linker.coroutine_ends
        if not ends or region.size < 2 * self.word or region.is_shared:
            return None
        destroy = self.peek(region, self.word, self.word)
        return destroy if isinstance(destroy, int) and destroy in ends else None

    def written(self, address: int, size: int) -> bool:
        region, offset = self.locate(address, size, READS)
        return bool(pieces_in(region.words, offset, size))

    def inbounds(self, base: Scalar, offset: Scalar, is_unsigned: bool = False) -> Scalar:
        """The result of a `getelementptr inbounds`, which may also be `nuw`."""
        total = base + offset
        if isinstance(total, Undef):
            return total & self._highest
        start, address = int(base), int(total)
        if address == start:
            return total
        region = self.pages.get(start >> PAGE_BITS)
        low = 1
        high: Scalar = self._highest if start else 0
        if region and region.is_bounded:
            low, high = region.base, region.base + region.capacity
            if type(total) is Term or address > high:
                high = low + region.extent
        elif 0 < start < address <= high:  # nearly always, and no use to a solver
            return total
        is_outside = (total < (base if is_unsigned else low)) | (total > high)
        return POISON if violated(is_outside) else total

    def offset_without_wrap(self, base: Scalar, offset: Scalar, is_unsigned: bool) -> Scalar:
        """The result of a `getelementptr` that is `nuw` or `nusw`, and not `inbounds`."""
        total = base + offset
        if not isinstance(total, Undef):
            wraps = violated(total < 0) or violated(total > self._highest)
            if wraps or (is_unsigned and violated(offset < 0)):
                return POISON
        return total & self._highest

    def freeze(self, value: Scalar, bits: int) -> Scalar:
        if not isinstance(value, Undef):
            return value
        defined, unknown = split(value)
        return (defined | repeat(self.junk, bits) & unknown) & ((1 << bits) - 1)

    def locate(
        self,
        pointer: Scalar,
        size: int,
        verb: str,
        by: Local | None = None,
        length: Scalar | None = None,
    ) -> tuple[Region, int]:
        """The object and offset of an access that is allowed. `length` is its size as a term."""
        if isinstance(pointer, Undef):
            raise UndefinedUse(f"{verb} through {pointer.noun}")
        if isinstance(pointer, Term):
            pointer.trace.followed |= pointer.inputs
        address = int(pointer)
        region = self.pages.get(address >> PAGE_BITS) or self.region(address)
        if region is None:
            kind = "a null" if address < PAGE else "a wild"
            raise Undefined(f"{verb} through {kind} pointer").blaming(pointer)
        offset = address - region.base
        is_symbolic = type(pointer) is Term or offset + size > region.size
        if is_symbolic and region.is_bounded and region.size >= 0:  # for a solver to keep to
            violated((pointer < region.base) | (pointer + size > region.base + region.extent))
        if offset + size > region.size or (region.is_constant and verb is WRITES):
            is_dead_slot = region.size < 0 and isinstance(region.owner, Instruction)
            if verb is WRITES or not is_dead_slot or offset + size > region.capacity:
                raise Undefined(_misuse(region, offset + size, verb)).blaming(pointer, length)
        for watcher in self.watchers:
            self.provenance = pointer.inputs if type(pointer) is Term else 0
            watcher(region, offset, size, verb, by)
        return region, offset

    def _add(self, region: Region) -> Region:
        page = region.base >> PAGE_BITS
        self.pages[page] = region
        if region.size >= PAGE:
            self.pages.update(dict.fromkeys(range(page, page + span(region.size) // PAGE), region))
        if region.is_shared:
            self.shared[region.base], region.is_visible = region, True
        return region

    def _clear(self, region: Region, start: int, stop: int) -> None:
        if region.words:
            erase(region.words, start, stop)
        if region.is_visible:
            self.dirty[region].update(indices_of(start, stop))

    def _set_source(self, region: Region, key: Key) -> None:
        region.sources = (Source(0, region.size, key),)
        region.beneath = self._inputs.memory.setdefault(key, {})

    def _size_of(self, size: Scalar) -> int:
        if (length := int(size)) > _LARGEST_ALLOCATION * self._inputs.scenario.fuel:
            raise TooLong(f"allocates {length} bytes").blaming(size=size)
        return length

    def _length_of(self, size: Scalar) -> int:
        if (length := int(size)) > _LONGEST_COPY * self._inputs.scenario.fuel:
            raise TooLong(f"copies or fills {length} bytes at once").blaming(size=size)
        return length

    def _read(
        self, view: Region | Snapshot, offset: int, size: int, reader: Reader | None, type_: str
    ) -> list[Piece]:
        """Pieces that cover the bytes. With no reader, inputs that are not made up are left out."""
        pieces = pieces_in(view.words, offset, size)
        missing = gaps(pieces, size)
        if not missing:
            return pieces
        for source in view.sources:
            for start, stop in missing:
                first, last = max(start, source.start - offset), min(stop, source.stop - offset)
                if first < last:
                    kind = type_ if last - first == size or type_ == UNTYPED else ""
                    at = offset + first - source.origin
                    found = self._inputs_at(source.key, at, last - first, reader, kind)
                    if gaps(found, last - first):
                        return []
                    pieces += [(first + part, length, value) for part, length, value in found]
            pieces.sort(key=lambda piece: piece[0])
            if not (missing := gaps(pieces, size)):
                return pieces
        for start, stop in missing:
            found = pieces_in(view.initial or _NOTHING, offset + start, stop - start)
            for first, last in gaps(found, stop - start):
                for at in range(first, last, 8):
                    length = min(8, last - at)
                    found.append((at, length, undef(8 * length) if view.initial is None else 0))
            pieces += [(start + at, length, value) for at, length, value in found]
        pieces.sort(key=lambda piece: piece[0])
        return pieces

    def _inputs_at(
        self, key: Key, offset: int, size: int, reader: Reader | None, type_: str
    ) -> list[Piece]:
        words = self._inputs.memory.setdefault(key, {})
        pieces = pieces_in(words, offset, size)
        missing = gaps(pieces, size)
        if not missing or not reader:
            return pieces
        for start, stop in missing:
            while start < stop:
                length, kind, part = stop - start, type_, reader[1]
                if type_ == UNTYPED:
                    length, part = min(length, self.word - (offset + start) % self.word), start
                if not kind or length != (self.word if type_ == UNTYPED else size):
                    kind = f"i{8 * length}"
                name = ("memory", key, offset + start, kind)
                put(words, offset + start, length, self._inputs.draw(name, kind, (reader[0], part)))
                start += length
        return pieces_in(words, offset, size)

    def _global(self, variable: GlobalVariable) -> Region:
        program = self._program.home_of(variable)
        region = Region(program.address(variable), program.size(variable), variable)
        region.is_constant = variable.is_constant
        region.is_bounded = not variable.is_declaration
        region.is_shared = not variable.is_constant and program.is_observable(variable)
        region.is_private = variable.linkage in LOCAL_LINKAGES
        is_open = region.is_shared and not region.is_private and self._inputs.scenario.havoc
        if variable.is_declaration or is_open or self._is_replaced(variable):
            self._set_source(region, ("global", variable.name, self.epoch if is_open else 0))
        else:
            region.initial = region.beneath = program.initial(variable)
        return region

    def _is_replaced(self, variable: GlobalVariable) -> bool:
        """The linker may choose another module's definition of a weak constant."""
        is_weak = variable.is_constant and is_interposable(variable)
        return is_weak and bool(self._inputs.scenario.havoc)


def _is_blank(value: Scalar, size: int) -> bool:
    return type(value) is Undef and value.unknown == (1 << 8 * size) - 1


def _misuse(region: Region, end: int, verb: str) -> str:
    name = region.owner.ref if region.owner else "an object"
    if region.size < 0:
        ended = "its lifetime" if isinstance(region.owner, Instruction) else "it was freed"
        return f"{verb} {name} after {ended}"
    return f"{verb} past the end of {name}" if end > region.size else f"writes the constant {name}"
