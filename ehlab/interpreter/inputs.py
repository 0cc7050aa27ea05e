"""All that the code under test does not decide: arguments, stubs' results, memory, and throws.

An input is made up when a run first asks for it, and is then remembered by its key. So the run of
`before` settles the inputs, and the run of `after` meets the same ones in whatever order it asks.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ehlab.interpreter.addresses import HEAP, OUTSIDE, object_number, outside_object, span
from ehlab.interpreter.floats import encode
from ehlab.interpreter.guesses import Guess
from ehlab.interpreter.stops import TooLong
from ehlab.ir import Local
from ehlab.ir.types import FLOAT_BITS, integer_bits, is_pointer

Key = tuple[Any, ...]
Words = dict[int, tuple[int, int]]  # by the index of a pointer-sized word: its bits, and which hold

UNTYPED = "word"  # the type of memory that is only copied
_NEIGHBOURS = 16  # bytes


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
    patience: int = 1  # multiplies the limits on steps and calls


class Inputs:
    def __init__(
        self,
        scenario: Scenario,
        constants: Sequence[int],
        guess: Callable[[Local | None], Guess],
        is_plain: bool,
    ) -> None:
        """`constants` are worth trying. `is_plain` inputs start as positive and distinct."""
        self.scenario = scenario
        self.objects = scenario.objects
        self.junk = 0xA5 if scenario.seed % 2 else 0x5A
        self.draws: dict[Key, Draw] = {}
        self.memory: dict[Key, Words] = {}  # what has been made up of each source of bytes
        self.decisions: dict[Key, Any] = {}
        self._constants = constants
        self._guess = guess
        self._is_plain = is_plain
        self._random = random.Random(scenario.seed)
        self._asked: Counter[Local | None] = Counter()
        self._ends: dict[Key, dict[int, int]] = {}  # of arrays, by their object and offset
        self._heap = HEAP.start

    def draw(self, key: Key, type_: str, by: Local | None, time: int) -> int:
        if key not in self.draws:
            guess = self._guess(by if by and by.type == type_ else None)
            value = self.scenario.pinned.get(key)
            self._asked[by] += 1
            if value is None:
                value = self._array_end(key, guess) or self._invent(type_, guess, self._asked[by])
            if guess.never_null and not value:
                value = self._fresh()
            if guess.stride and type_ == "ptr" and (place := _place(key)):
                self._ends.setdefault(place[0], {})[place[1]] = value
            self.draws[key] = Draw(_allowed(value, type_, guess), type_, by, time)
        return self.draws[key].value

    def replay(self) -> Scenario:
        """The scenario with every input so far pinned, to make variants of."""
        pinned = {key: draw.value for key, draw in self.draws.items()}
        numbers = (object_number(value) for value in pinned.values() if value in OUTSIDE)
        objects = max((number for number in numbers if number <= self.objects), default=0)
        return replace(self.scenario, pinned=pinned, objects=objects)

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

    def _fresh(self) -> int:
        self.objects += 1
        if outside_object(self.objects) not in OUTSIDE:
            raise TooLong("follows too many pointers")
        return outside_object(self.objects)

    def _array_end(self, key: Key, guess: Guess) -> int:
        """Two neighbouring pointers that are compared get a few elements between them."""
        place = _place(key) if guess.stride else None
        if not place or self._random.random() < 0.15:
            return 0
        owner, offset = place
        near = sorted((abs(at - offset), at, v) for at, v in self._ends.get(owner, {}).items() if v)
        if not near or near[0][0] > _NEIGHBOURS:
            return 0
        _, at, other = near[0]
        length = guess.stride * self._random.choice((0, 1, 1, 2, 2, 3))
        return other + length if at < offset else other - length

    def _invent(self, type_: str, guess: Guess, asked: int) -> int:
        chance = self._random
        if type_ == UNTYPED:
            return self._fresh() if chance.random() < 0.6 else chance.randrange(6)
        # A loop that asks again and again is probably waiting for zero.
        zeros = 0.8 if asked > 6 else 0.5 if asked > 2 else 0.0 if self._is_plain else 0.25
        is_zero = chance.random() < zeros
        if is_pointer(type_):
            return 0 if is_zero and guess.is_tested else self._fresh()
        if is_zero:
            return 0
        if type_ in FLOAT_BITS:
            return encode(type_, chance.randint(-4, 16) / 2)
        if self._is_plain and asked <= 2:
            return 1 if type_ == "i1" else 2 + len(self.draws) % 7
        kind = chance.random()
        if kind < 0.25 and self._constants:
            return chance.choice(self._constants) + chance.choice((0, 0, 0, 1, -1))
        return -1 if kind < 0.32 else chance.randint(1, 40 if kind > 0.85 else 5)


def _place(key: Key) -> tuple[Key, int] | None:
    """What an input is a field of, and where. The arguments count as fields of one object."""
    if key[0] == "memory":
        return key[1], key[2]
    return (("arguments",), 8 * key[1] + key[2]) if key[0] == "argument" else None


def _allowed(value: int, type_: str, guess: Guess) -> int:
    """The nearest thing to `value` that fits the type, and any range that the IR promises."""
    bits = integer_bits(type_)
    if bits is None:
        return value
    value &= (1 << bits) - 1
    if not guess.spans or any(low <= value <= high for low, high in guess.spans):
        return value
    low, high = guess.spans[0]
    return low + value % (high - low + 1)
