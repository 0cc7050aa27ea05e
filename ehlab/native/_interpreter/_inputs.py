"""All that the code under test does not decide: arguments, stubs' results, memory, and throws.

An input is made up when a run first asks for it, and is then remembered by its key. So the run of
`before` settles the inputs, and the run of `after` meets the same ones in whatever order it asks.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ehlab.ir import Argument, Call, Instruction, Local
from ehlab.ir._integers import bounds
from ehlab.ir._types import FLOAT_BITS, integer_bits, is_pointer
from ehlab.native._interpreter._addresses import HEAP, OUTSIDE, outside_object, span
from ehlab.native._interpreter._floats import encode
from ehlab.native._interpreter._stops import TooLong

Key = tuple[Any, ...]
Words = dict[int, tuple[int, int]]  # by the index of a pointer-sized word: its bits, and which hold

UNTYPED = "word"  # the type of memory that is only copied
_NEVER_NULL = ("nonnull", "dereferenceable(", "sret(", "byval(", "inalloca(", "byref(")


class Draw(NamedTuple):
    value: int
    type: str
    by: Local | None  # the argument, load or call that took it
    time: int  # how many edges the run had followed


@dataclass(frozen=True)
class Scenario:
    """One run's recipe. `throws` gives a type for the index of each call that throws."""

    seed: int
    throws: Mapping[int, str] = field(default_factory=dict)
    pinned: Mapping[Key, int] = field(default_factory=dict)
    objects: int = 0  # how many outside objects the pinned values may point at
    meddling: bool = False  # whether stubs overwrite the memory that they can reach


class Inputs:
    def __init__(self, scenario: Scenario, constants: Sequence[int], is_plain: bool) -> None:
        """`constants` are worth trying. `is_plain` inputs start as positive and distinct."""
        self.scenario = scenario
        self.objects = scenario.objects
        self.junk = 0xA5 if scenario.seed % 2 else 0x5A
        self.draws: dict[Key, Draw] = {}
        self.memory: dict[Key, Words] = {}  # what has been made up of each source of bytes
        self.decisions: dict[Key, Any] = {}
        self._constants = constants
        self._is_plain = is_plain
        self._random = random.Random(scenario.seed)
        self._asked: Counter[Local | None] = Counter()
        self._heap = HEAP.start

    def draw(self, key: Key, type_: str, by: Local | None, time: int) -> int:
        if key not in self.draws:
            value = self.scenario.pinned.get(key)
            self._asked[by] += 1
            if value is None:
                value = self._invent(type_, by)
            self.draws[key] = Draw(
                allowed(value, type_, by) or self._least(type_, by), type_, by, time
            )
        return self.draws[key].value

    def new_object(self, key: Key) -> int:
        """An outside object that no other input points at."""
        if key not in self.decisions:
            self.decisions[key] = self._fresh()
        return int(self.decisions[key])

    def allocation(self, key: Key, size: int) -> int:
        if (*key, size) not in self.decisions:
            if self._heap + span(size) not in HEAP:
                raise TooLong(f"allocates {size} bytes")
            self.decisions[*key, size] = self._heap
            self._heap += span(size)
        return int(self.decisions[*key, size])

    def _least(self, type_: str, by: Local | None) -> int:
        return self._fresh() if is_pointer(type_) and never_null(by) else 0

    def _fresh(self) -> int:
        self.objects += 1
        if outside_object(self.objects) not in OUTSIDE:
            raise TooLong("follows too many pointers")
        return outside_object(self.objects)

    def _invent(self, type_: str, by: Local | None) -> int:
        chance, asked = self._random, self._asked[by]
        if type_ == UNTYPED:
            return self._fresh() if chance.random() < 0.6 else chance.randrange(6)
        # A loop that asks again and again is probably waiting for zero.
        zero = 0.5 if asked > 2 else 0.0 if self._is_plain else 0.12 if is_pointer(type_) else 0.3
        if chance.random() < zero:
            return 0
        if is_pointer(type_):
            return self._fresh()
        if type_ in FLOAT_BITS:
            return encode(type_, chance.randint(-4, 16) / 2)
        if self._is_plain and asked <= 2:
            return 1 if type_ == "i1" else 2 + len(self.draws) % 7
        kind = chance.random()
        if kind < 0.25 and self._constants:
            return chance.choice(self._constants) + chance.choice((0, 0, 0, 1, -1))
        return -1 if kind < 0.32 else chance.randint(1, 40 if kind > 0.85 else 5)


def allowed(value: int, type_: str, by: Local | None) -> int:
    """The nearest thing to `value` that fits the type, and any range that the IR promises."""
    bits = integer_bits(type_)
    if bits is None:
        return value
    value &= (1 << bits) - 1
    spans = bounds(by) if by is not None and by.type == type_ else []
    if not spans or any(low <= value <= high for low, high in spans):
        return value
    low, high = spans[0]
    return low + value % (high - low + 1)


def never_null(by: Local | None) -> bool:
    if isinstance(by, Argument):
        return any(word.startswith(_NEVER_NULL) for word in by.attributes)
    if isinstance(by, Call):
        declared = by.called_function.signature.keywords if by.called_function else ()
        return any(word.startswith(_NEVER_NULL) for word in by.flags + declared)
    return isinstance(by, Instruction) and by.get_metadata("nonnull") is not None
