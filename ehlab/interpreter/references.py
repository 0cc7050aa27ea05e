"""The ARC runtime. It frees no object; it keeps a ledger, which is audited after the run."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, cast

from ehlab.interpreter.addresses import INTO_OUTSIDE, OUTSIDE, PAGE, PAGE_BITS, STACK
from ehlab.interpreter.state import State
from ehlab.interpreter.stops import Undefined
from ehlab.interpreter.undefined import Scalar
from ehlab.interpreter.values import Plain, concrete
from ehlab.ir import Instruction

# "drain" is a pool's release of what was autoreleased, "obtain" the pointer's arrival from an owner
# of the object, and "call" a call that may release anything.
Action = Literal["retain", "release", "autorelease", "drain", "use", "obtain", "call"]

_HAS_HELPERS = 1 << 25  # in the flags of a block


class Entry(NamedTuple):
    action: Action
    object: int
    at: Instruction | None
    depth: int


class References:
    def __init__(self, state: State) -> None:
        self.ledger: list[Entry] = []
        self.pools: list[list[int]] = [[]]
        self.weak_slots: set[int] = set()  # those on the stack that are not destroyed yet
        self.blocks: Counter[int] = Counter()  # the count of each block that was copied
        self._state = state
        self._is_on = state.program.linker.counts_references

    def accessed(self, pointer: Scalar, at: Instruction, depth: int, loaded: Scalar = 0) -> None:
        address = concrete(pointer)
        if isinstance(address, int) and address in OUTSIDE:
            self.ledger.append(Entry("use", address - address % PAGE + INTO_OUTSIDE, at, depth))
        if address not in STACK:
            self._enter("obtain", concrete(loaded), at)

    def obtained(self, values: Iterable[Plain]) -> None:
        for value in values if self._is_on else ():
            self._enter("obtain", value)

    def used(self, values: Iterable[Plain], at: Instruction | None) -> None:
        for value in values if self._is_on else ():
            if isinstance(value, int) and value in self.blocks and not self.blocks[value]:
                raise Undefined("uses a block after its last release")
            self._enter("use", value, at)

    def called(self, values: Iterable[Plain], at: Instruction, may_release: bool) -> None:
        self.used(values, at)
        if self._is_on and may_release:
            self.ledger.append(Entry("call", 0, at, self._state.link[2]))

    def retain(self, value: int) -> int:
        self._count(value, 1)
        self._enter("retain", value)
        return value

    def release(self, value: int) -> None:
        self._enter("release", value)
        self._count(value, -1)

    def autorelease(self, value: int) -> int:
        self._enter("autorelease", value)
        self.pools[-1].append(value)
        return value

    def retain_block(self, block: int) -> int:
        if block not in STACK or block in self.blocks:
            return self.retain(block)
        memory = self._state.memory
        size = memory.load(self._descriptor(block) + memory.word, memory.word)
        copy = memory.push(size, None)
        memory.pages[copy >> PAGE_BITS].is_copy = True
        memory.copy(copy, block, size)
        self.blocks[copy] = 1
        self._run_helper(copy, 2, [copy, block])
        return copy

    def store_strong(self, slot: int, value: int) -> None:
        memory = self._state.memory
        old = self.load(slot)
        memory.store(slot, memory.word, self.retain(value))
        self.release(old)

    def load(self, slot: int) -> int:
        value = cast(int, self._state.load_pointer(slot))  # as an argument of a `Builtin` is
        self._enter("obtain", value)
        return value

    def store_weak(self, slot: int, value: int) -> int:
        self._state.memory.store(slot, self._state.memory.word, value)
        return value

    def init_weak(self, slot: int, value: int) -> int:
        region = self._state.memory.region(slot)
        if value and region and region.base in STACK and not region.is_copy:
            self.weak_slots.add(slot)
        return self.store_weak(slot, value)

    def move_weak(self, slot: int, old_slot: int) -> None:
        self.init_weak(slot, self.load(old_slot))
        self.weak_slots.discard(old_slot)

    def push_pool(self) -> int:
        self.pools.append([])
        return len(self.pools) - 1

    def pop_pool(self, token: int) -> None:
        """A token from outside pops every pool that this run has pushed."""
        if token < PAGE and not 0 < token < len(self.pools):
            raise Undefined("pops an autorelease pool that is not there")
        while len(self.pools) > (token if token < PAGE else 1):
            for value in self.pools.pop():
                self._enter("drain", value)
                self._count(value, -1)

    def _enter(self, action: Action, value: Plain, at: Instruction | None = None) -> None:
        if isinstance(value, int) and value in OUTSIDE:
            site, _, depth, _ = self._state.link
            self.ledger.append(
                Entry(action, value, at or (site.instruction if site else None), depth)
            )

    def _count(self, block: int, change: int) -> None:
        if block not in self.blocks:
            return
        if not self.blocks[block]:
            raise Undefined("uses a block after its last release")
        self.blocks[block] += change
        if not self.blocks[block]:
            self._run_helper(block, 3, [block])
            self._state.memory.end_lifetime(block)

    def _descriptor(self, block: int) -> int:
        return int(self._state.load_pointer(block + 2 * self._state.memory.word + 8))

    def _run_helper(self, block: int, index: int, args: list[Scalar]) -> None:
        memory = self._state.memory
        if memory.load(block + memory.word, 4) & _HAS_HELPERS:
            helper = self._state.load_pointer(self._descriptor(block) + index * memory.word)
            self._state.call_back(helper, args)


def _both(book: References, value: int) -> int:
    return book.autorelease(book.retain(value))


_ENTRY_POINTS: dict[str, Callable[..., int | None]] = {
    "retain": References.retain,
    "retainAutoreleasedReturnValue": References.retain,
    "claimAutoreleasedReturnValue": References.retain,
    "retainBlock": References.retain_block,
    "release": References.release,
    "autorelease": References.autorelease,
    "autoreleaseReturnValue": References.autorelease,
    "retainAutorelease": _both,
    "retain.autorelease": _both,
    "retainAutoreleaseReturnValue": _both,
    "storeStrong": References.store_strong,
    "initWeak": References.init_weak,
    "storeWeak": References.store_weak,
    "loadWeak": lambda book, slot: _both(book, book.load(slot)),
    "loadWeakRetained": lambda book, slot: book.retain(book.load(slot)),
    "copyWeak": lambda book, slot, other: book.init_weak(slot, book.load(other)),
    "moveWeak": References.move_weak,
    "destroyWeak": lambda book, slot: book.weak_slots.discard(slot),
    "autoreleasePoolPush": References.push_pool,
    "autoreleasePoolPop": References.pop_pool,
    **dict.fromkeys(
        [
            "unsafeClaimAutoreleasedReturnValue",
            "retainedObject",
            "unretainedObject",
            "unretainedPointer",
        ],
        lambda _, value: value,
    ),
    **dict.fromkeys(["clang.arc.use", "clang.arc.noop.use"], lambda _: None),
}


def entry_point(name: str, arity: int) -> Callable[[References, list[int]], int | None] | None:
    """Either spelling of a function of the ARC runtime: `llvm.objc.retain`, `objc_retain`."""
    short = name.removeprefix("llvm.objc.").removeprefix("objc_")
    found = _ENTRY_POINTS.get(short) if short != name else None
    if not found or arity < (needed := found.__code__.co_argcount - 1):
        return None
    return lambda book, args: found(book, *args[:needed])
