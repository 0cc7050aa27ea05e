"""Memory as the history of what was written, which a load searches backwards.

An object that the execution made is private until its address gets to code that is not executed, or
into memory that such code can read. Only then can an unknown pointer point into it. A write that
may or may not overlap a load makes the load's value unknown, and the same unknown each time.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ehlab.flow._conditions.terms import MOST_CHOICES, OUTSIDE, Term, Terms
from ehlab.ir.analysis import orders
from ehlab.support.trampoline import Query, answer

_WORD = 8  # unknown memory is read in words, so that loads of different sizes agree
LARGEST_VALUE = 512  # bytes

Read = tuple[Term, int, bool]  # an address, a size, and whether it is of a pointer or a length


@dataclass(eq=False, slots=True)
class Memory:
    """What there was at the start. Its subclasses are what has happened since."""

    exposed: int  # the reach of an unknown pointer
    serial: int
    seen: dict[object, Term] = field(default_factory=dict, kw_only=True)


@dataclass(eq=False, slots=True)
class Havoc(Memory):
    """Anything in `reach` may have been written."""

    earlier: Memory
    reach: int
    is_data: bool  # it wrote no pointer, and no length of a string


@dataclass(eq=False, slots=True)
class Store(Havoc):
    address: Term
    size: int
    value: Term
    is_copy: bool  # `value` is the address that the bytes are copied from


@dataclass(eq=False, slots=True)
class Merge(Memory):
    condition: Term
    if_true: Memory
    if_false: Memory


class Heap:
    """All the histories of one execution."""

    def __init__(self, terms: Terms, pointer_bits: int) -> None:
        self._terms, self.pointer_bits = terms, pointer_bits
        self.start = Memory(OUTSIDE, 0)
        self._holds: dict[int, int] = {OUTSIDE: OUTSIDE}  # by private object, what is in it
        self.newly_held: list[tuple[int, int]] = []  # each addition to that
        self.constants: dict[Term, Callable[[int, int], Term | None]] = {}
        self.work = 0
        self._probes: dict[int, Term] = {}

    # Objects

    @property
    def all_objects(self) -> int:
        return (1 << len(self._holds)) - 1

    def allocate(self) -> Term:
        self._holds[bit := 1 << len(self._holds)] = 0
        return self._terms.object(self.pointer_bits, bit)

    def contents(self, memory: Memory, reach: int) -> int:
        """The reach of what is stored in some objects."""
        found = memory.exposed if reach & memory.exposed else 0
        for bit in _bits(reach & ~memory.exposed):
            found |= self._holds[bit]
        return found

    def closure(self, reach: int, exposed: int) -> int:
        """With all that can be found by following pointers. What is exposed holds nothing else."""
        pending = reach & ~exposed
        while pending:
            held = 0
            for bit in _bits(pending):
                held |= self._holds[bit]
            pending, reach = held & ~reach & ~exposed, reach | held
        return reach | exposed if reach & exposed else reach

    def put_in(self, objects: int, what: int) -> None:
        for bit in _bits(objects):
            if new := what & ~self._holds[bit]:
                self._holds[bit] |= new
                self.newly_held.append((bit, new))

    # Writes

    def _hold(self, memory: Memory, where: int, what: int) -> int:
        """Returns what is exposed afterwards."""
        exposed = memory.exposed
        if what:
            self.put_in(where & ~exposed, what)
        return exposed | self.closure(what, exposed) if where & exposed else exposed

    def store(self, memory: Memory, address: Term, value: Term, is_data: bool = False) -> Memory:
        return self._write(memory, address, value.bits // 8, value, is_data, is_copy=False)

    def copy(self, memory: Memory, address: Term, source: Term, size: Term) -> Memory:
        if size.is_constant:
            return self._write(memory, address, size.value, source, False, is_copy=True)
        held = self.contents(memory, _reach(memory, source))
        return self.havoc(memory, _reach(memory, address), held=held)

    def fill(self, memory: Memory, address: Term, byte: Term, size: Term) -> Memory:
        if not (byte.is_constant and size.is_constant and 0 < size.value <= LARGEST_VALUE):
            return self.havoc(memory, _reach(memory, address))
        value = int.from_bytes(bytes([byte.value]) * size.value)
        return self.store(memory, address, self._terms.constant(value, 8 * size.value))

    def _write(
        self, memory: Memory, address: Term, size: int, value: Term, is_data: bool, is_copy: bool
    ) -> Memory:
        if choice := self._choice(address):
            sides = (
                self._write(memory, each, size, value, is_data, is_copy) for each in choice[1:]
            )
            return self.merge(choice[0], *sides)
        if not size or (address.is_constant and not address.value):  # no run goes on after that
            return memory
        reach = _reach(memory, address)
        held = self.contents(memory, _reach(memory, value)) if is_copy else value.reach
        history = (self._hold(memory, reach, held), self._terms.count, memory)
        return Store(*history, reach, is_data, address, size, value, is_copy)

    def havoc(self, memory: Memory, reach: int, is_data: bool = False, held: int = 0) -> Memory:
        """`held` is the reach of what may have been written."""
        exposed = self._hold(memory, reach, held)
        return Havoc(exposed, self._terms.count, memory, reach, is_data)

    def call_unknown(self, memory: Memory, given: int) -> Memory:
        """After code that is not executed has been given pointers with this reach."""
        exposed = memory.exposed | self.closure(given, memory.exposed)
        return Havoc(exposed, self._terms.count, memory, exposed, False)

    def expose(self, memory: Memory, reach: int) -> Memory:
        exposed = memory.exposed | self.closure(reach, memory.exposed)
        return Havoc(exposed, self._terms.count, memory, 0, False)

    def merge(self, condition: Term, if_true: Memory, if_false: Memory) -> Memory:
        if if_true is if_false:
            return if_true
        both = if_true.exposed & if_false.exposed
        exposed = self.closure(if_true.exposed | if_false.exposed, both)
        return Merge(exposed, self._terms.count, condition, if_true, if_false)

    # Loads

    def load(self, memory: Memory, address: Term, size: int, is_pointer: bool = False) -> Term:
        if size > LARGEST_VALUE:
            return self._terms.unknown(8 * size, self.contents(memory, _reach(memory, address)))
        return answer(self._load(memory, (address, size, is_pointer)))

    def version(self, memory: Memory, reach: int) -> Term:
        """A term that stays the same for as long as nothing in `reach` may have been written."""
        reach = self.closure(reach, memory.exposed)
        if reach not in self._probes:
            self._probes[reach] = self._terms.unknown(self.pointer_bits, reach)
        return self.load(memory, self._probes[reach], _WORD)

    def _choice(self, address: Term) -> tuple[Term, Term, Term] | None:
        base, offset = address.split()
        if base.op != "ite" or base.choices > MOST_CHOICES:
            return None
        condition, a, b = base.args
        return condition, self._terms.offset(a, offset), self._terms.offset(b, offset)

    def _load(self, memory: Memory, read: Read) -> Query[Term]:
        terms, (address, size, is_pointer) = self._terms, read
        if choice := self._choice(address):
            if_true = yield self._load(memory, (choice[1], size, is_pointer))
            if_false = yield self._load(memory, (choice[2], size, is_pointer))
            return terms.ite(choice[0], if_true, if_false)
        base, offset = address.split()
        if base in self.constants and (constant := self.constants[base](offset, size)):
            return constant
        root, reach = base.root, _reach(memory, address)
        is_object = root.op == "object"
        born = root.serial if is_object and reach != OUTSIDE else 0
        while isinstance(memory, Havoc) and memory.serial >= born:
            self.work += 1
            if memory.reach & reach and root not in self.constants:
                is_apart = memory.is_data and is_pointer
                if isinstance(memory, Store):
                    written, start = memory.address.split()
                    if written is base:
                        if offset < start + memory.size and start < offset + size:
                            return (yield self._overlap(memory, read, offset - start))
                        is_apart = True
                    elif written.root is root:
                        is_apart = False
                    else:
                        is_apart |= is_object and written.root.op == "object"
                if not is_apart:
                    break
            memory = memory.earlier
        if not isinstance(memory, Merge) or memory.serial < born:
            return self._unknown(memory, read)
        if read not in memory.seen:
            self.work += 4
            if_true = yield self._load(memory.if_true, read)
            if_false = yield self._load(memory.if_false, read)
            memory.seen[read] = terms.ite(memory.condition, if_true, if_false)
        return memory.seen[read]

    def _overlap(self, store: Store, read: Read, start: int) -> Query[Term]:
        """A load that begins `start` bytes into a store, or before it."""
        terms, (address, size, is_pointer) = self._terms, read
        if start < 0 or start + size > store.size:
            first = -start if start < 0 else store.size - start
            low = yield self._load(store, (address, first, False))
            high = yield self._load(store, (terms.offset(address, first), size - first, False))
            return terms.concat(low, high)
        if not store.is_copy:
            return terms.extract(store.value, 8 * start, 8 * size)
        source = terms.offset(store.value, start)
        return (yield self._load(store.earlier, (source, size, is_pointer)))

    def _unknown(self, memory: Memory, read: Read) -> Term:
        terms, (address, size, _) = self._terms, read
        base, offset = address.split()
        whole = None
        for index in range(offset // _WORD, (offset + size - 1) // _WORD + 1):
            if (base, index) not in memory.seen:
                held = self.contents(memory, _reach(memory, base))
                memory.seen[base, index] = terms.unknown(8 * _WORD, held)
            word = memory.seen[base, index]
            whole = terms.concat(whole, word) if whole else word
        assert whole
        return terms.extract(whole, 8 * (offset % _WORD), 8 * size)


def writes_between(start: Memory, end: Memory) -> list[Havoc]:
    """Those on the paths from one to the other, and none on a path that ends elsewhere."""

    def before(memory: Memory) -> list[Memory]:
        if isinstance(memory, Merge):
            earlier = [memory.if_true, memory.if_false]
        else:
            earlier = [memory.earlier] if isinstance(memory, Havoc) else []
        return [each for each in earlier if each is not start]

    history = [] if end is start else orders.reach([end], before)
    return [each for each in history if isinstance(each, Havoc)]


def _reach(memory: Memory, address: Term) -> int:
    """An address that comes from no pointer may be any that is known outside."""
    return address.reach or memory.exposed


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit
