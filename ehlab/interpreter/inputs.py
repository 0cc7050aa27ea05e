"""All that the code under test does not decide: arguments, stubs' results, memory, and throws.

An input is made up when a run first asks for it, and is then remembered by its key. So the run of
`before` settles the inputs, and the run of `after` meets the same ones in whatever order it asks.
"""

from __future__ import annotations

import math
import random
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple

from ehlab.interpreter.addresses import INTO_OUTSIDE, OUTSIDE, PAGE, object_number, outside_object
from ehlab.interpreter.floats import encode
from ehlab.interpreter.stops import TooLong
from ehlab.interpreter.symbolic import Bits, Key, Trace
from ehlab.interpreter.words import Words, from_bytes
from ehlab.ir import Argument, Call, Instruction, Local
from ehlab.ir.analysis.integer_folding import Span, bounds
from ehlab.ir.types import FLOAT_BITS, integer_bits, is_pointer

Reader = tuple[Local | None, int]  # the argument, load or call that takes an input, and which part

UNTYPED = "word"  # the type of memory that is only copied
SPECIAL_FLOATS = (0.0, -0.0, math.inf, -math.inf, math.nan, 0.1, 1e6, -1e6, 1e30)

_NEVER_NULL = ("nonnull", "dereferenceable(", "sret(", "byval(", "inalloca(", "byref(")
_UNALIASED = ("noalias", "sret(", "byval(", "inalloca(", "dead_on_")
_MOST_INPUTS, _MOST_FOR_ONE_READER = 600, 64
_LONGEST_STRING = 40
# The share of zeros in a reader's first input, its second and so on. A loop that asks again and
# again is probably waiting for one.
_ZEROS = (0.25, 0.25, 0.5, 0.5, 0.5, 0.5, 0.8)
_USUAL_NUMBERS = (*[1, 2, 3, 4, 5] * 3, -1, 16, 33)  # a count must be small for a loop to end
_SPECIAL = 0.2  # the share of numbers that the function compares with, or that are odd floats
_POINTERS_AMONG_WORDS = 0.6  # of memory that is only copied
_TRUST_IN_A_REPAIR = 0.9  # the share of later draws that take the number which put a run right


class Promise(NamedTuple):
    """What the IR says of an input."""

    bits: int = 0  # of an integer
    spans: Sequence[Span] = ()
    is_never_null: bool = False
    is_unaliased: bool = False

    def admits(self, value: int) -> bool:
        is_inside = not self.spans or any(low <= value <= high for low, high in self.spans)
        return is_inside and (value >= PAGE or not self.is_never_null)


class Draw(NamedTuple):
    value: int
    type: str
    reader: Reader
    promise: Promise


@dataclass
class Priors:
    """What earlier runs have shown of a function's inputs, so that later ones start valid."""

    constants: Sequence[int] = ()  # that the function compares with
    nullable: set[Reader] = field(default_factory=set)
    # Pointers that lead into one object, as the two ends of an array do. A sibling is a field so
    # many bytes away, and a partner is another reader. Each comes with a distance that has worked.
    siblings: dict[Reader, dict[int, int]] = field(default_factory=dict)
    partners: dict[Reader, tuple[Reader, int]] = field(default_factory=dict)
    holds_pointer: dict[Reader, bool] = field(default_factory=dict)  # of untyped words
    numbers: dict[Reader, int] = field(default_factory=dict)  # that have put a run right
    promises: dict[tuple[Local | None, str], Promise] = field(default_factory=dict)


class Havoc(IntEnum):
    """What stubs overwrite, besides filling in bytes that were never written."""

    NONE = 0
    MEMBERS = 1  # as much as each argument is `dereferenceable`
    ALL = 2  # the whole of each object that they are given, and the globals


class Stubbing(NamedTuple):
    """A callee's body runs until there have been `start` events, and from then on it is a stub."""

    may_throw: bool
    start: int = 0


@dataclass(frozen=True)
class Scenario:
    """One run's recipe, which names nothing in a module.

    `throws` gives a type for the key of each event that throws.
    """

    seed: int
    throws: Mapping[Hashable, str] = field(default_factory=dict)
    pinned: Mapping[Key, int] = field(default_factory=dict)
    objects: int = 0  # how many outside objects the pinned values may point at
    havoc: Havoc = Havoc.NONE
    havoc_at: frozenset[int] = frozenset()  # positions of stubs that overwrite all that has escaped
    fuel: int = 1  # multiplies the limits on steps, calls and inputs
    extra_steps: int = 0  # for a loop that is meant to be long
    contents: Mapping[int, bytes] = field(default_factory=dict)  # the user's own, by address
    is_plain: bool = False  # numbers start as small, positive and distinct
    stubbed: Mapping[str, Stubbing] = field(default_factory=dict)  # callees that are defined
    checks_pointers: bool = False  # every access is held to its `align`, and to `noalias`
    variant: int = 0  # the new code's choice, where LangRef allows several results


class Inputs:
    def __init__(self, scenario: Scenario, priors: Priors, trace: Trace | None = None) -> None:
        self.scenario = scenario
        self.trace = trace
        self.objects = scenario.objects
        self.draws: dict[Key, Draw] = {}
        self.memory: dict[Key, Words] = {}  # what has been made up of each source of bytes
        self.decisions: dict[Key, Any] = {}
        self._priors = priors
        self._values: dict[Key, Bits] = {}
        self._asked: Counter[Reader] = Counter()
        self._pointers: dict[Hashable, int] = {}  # by their field, and the latest by its reader
        for address, data in scenario.contents.items():
            words = self.memory.setdefault(("object", address - address % PAGE), {})
            from_bytes(words, address % PAGE, data)

    @cached_property
    def _random(self) -> random.Random:
        return random.Random(self.scenario.seed + len(self.scenario.pinned))

    def draw(self, key: Key, type_: str, reader: Reader, promise: Promise | None = None) -> Bits:
        if key in self._values:
            return self._values[key]
        self._asked[reader] += 1
        asked, fuel = self._asked[reader], self.scenario.fuel
        if asked > _MOST_FOR_ONE_READER * fuel or len(self.draws) > _MOST_INPUTS * fuel:
            raise TooLong("reads ever more inputs")
        promise = promise or self._promise(reader[0], type_)
        value = self.scenario.pinned.get(key)
        if value is None:
            value = self._invent(key, type_, reader, asked)
        value = self._allowed(value, promise)
        if value in OUTSIDE or type_ == "ptr":
            self._pointers[reader] = self._pointers[field_of(key)] = value
        self.draws[key] = Draw(value, type_, reader, promise)
        self._values[key] = self.trace.input(key, value) if self.trace else value
        return self._values[key]

    def replay(self, count: int | None = None) -> Scenario:
        """The scenario with the first `count` inputs pinned, or all so far, to make variants of."""
        pinned = {key: draw.value for key, draw in list(self.draws.items())[:count]}
        numbers = (object_number(value) for value in pinned.values() if value in OUTSIDE)
        objects = max((number for number in numbers if number <= self.objects), default=0)
        return replace(self.scenario, pinned=pinned, objects=max(objects, self.scenario.objects))

    def new_object(self, key: Key) -> int:
        """An outside object that no other input points at."""
        promise = Promise(is_never_null=True, is_unaliased=True)
        return int(self.draw((*key, 0, "ptr"), "ptr", (None, len(self.draws)), promise))

    def string(self, source: Key, offset: int, reader: Reader) -> Bits:
        """Make up a C string whose length is an input, so that a solver can change it."""
        promise = Promise(32, [(0, _LONGEST_STRING)])
        length = self.draw(("length", source, offset, "i32"), "i32", reader, promise)
        for index in range(int(length) + 1):
            span = (1, 0xFF) if index < int(length) else (0, 0)
            self.draw(("memory", source, offset + index, "i8"), "i8", reader, Promise(8, [span]))
        return length

    def _fresh(self) -> int:
        self.objects += 1
        if outside_object(self.objects) not in OUTSIDE:
            raise TooLong("follows too many pointers")
        return outside_object(self.objects)

    def _promise(self, by: Local | None, type_: str) -> Promise:
        promises = self._priors.promises
        if (by, type_) not in promises:
            promises[by, type_] = _read_promise(by if by and by.type == type_ else None, type_)
        return promises[by, type_]

    def _allowed(self, value: int, promise: Promise) -> int:
        """The nearest thing to `value` that fits its type and what the IR promises."""
        if promise.bits:
            value &= (1 << promise.bits) - 1
        if promise.admits(value):
            return value
        if promise.is_never_null:
            return self._fresh()
        low, high = promise.spans[0]
        return low + value % (high - low + 1)

    def _invent(self, key: Key, type_: str, reader: Reader, asked: int) -> int:
        chance, priors, is_plain = self._random, self._priors, self.scenario.is_plain
        if (near := self._near_neighbour(key, reader, asked)) is not None:
            return near
        if reader in priors.numbers and chance.random() < _TRUST_IN_A_REPAIR:
            return priors.numbers[reader]
        if key[0] == "result" and key[2] == "__cxa_guard_acquire":
            return 1  # else the code goes on to use a static variable that nothing has initialized
        if type_[0] == "i" and _is_in_front_of_a_vtable(key):
            return 0
        zeros = _ZEROS[min(asked, len(_ZEROS)) - 1]
        is_plain &= zeros == _ZEROS[0]
        is_zero = chance.random() < zeros and not is_plain
        is_untyped = type_ == UNTYPED
        is_likely = is_untyped and chance.random() < _POINTERS_AMONG_WORDS
        if priors.holds_pointer.get(reader, is_likely) or is_pointer(type_):
            return 0 if is_zero and reader in priors.nullable else self._fresh()
        if is_zero:
            return 0
        if type_ in FLOAT_BITS:
            is_special = not self.scenario.is_plain and chance.random() < _SPECIAL
            number = chance.choice(SPECIAL_FLOATS) if is_special else chance.randint(-4, 16) / 2
            return encode(type_, number)
        if is_untyped or is_plain:
            return 1 if type_ == "i1" else 2 + len(self.draws) % 7
        if priors.constants and chance.random() < _SPECIAL:
            return chance.choice(priors.constants) + chance.choice((0, 0, 0, 1, -1))
        return chance.choice(_USUAL_NUMBERS)

    def _near_neighbour(self, key: Key, reader: Reader, asked: int) -> int | None:
        """Later arrays are mostly empty, so that a structure that nests them comes to an end."""
        holder, place = field_of(key)
        for apart, distance in self._priors.siblings.get(reader, {}).items():
            if (other := self._pointers.get((holder, place + apart))) is not None:
                length = self._random.randrange(3) if self._random.random() * asked < 1 else 0
                return other and other + distance * length
        partner, distance = self._priors.partners.get(reader, (None, 0))
        return self._pointers[partner] + distance if self._pointers.get(partner) else None


def field_of(key: Key) -> tuple[Key, int]:
    """What an input is a field of, and where. The arguments count as fields of one object."""
    if key[0] == "memory":
        return key[:2], key[2]
    return (key[:1], 8 * (key[1] + key[2])) if key[0] == "argument" else (key[:-2], 8 * key[-2])


def _is_in_front_of_a_vtable(key: Key) -> bool:
    """Numbers there are the offsets of base classes, and most others would corrupt the object."""
    if key[0] != "memory":
        return False
    kind, name, *_ = key[1]
    if kind == "global":
        return bool(name.startswith(("_ZTV", "_ZTC")))
    return bool(kind == "object" and key[3] in ("i32", "i64") and 0 < INTO_OUTSIDE - key[2] <= 48)


def _read_promise(by: Local | None, type_: str) -> Promise:
    if bits := integer_bits(type_):
        return Promise(bits, bounds(by) if by else ())
    words: tuple[str, ...] = ()
    if isinstance(by, Argument):
        words = by.attributes
    elif isinstance(by, Call):
        words = by.flags + (by.called_function.signature.keywords if by.called_function else ())
    elif isinstance(by, Instruction) and by.get_metadata("nonnull"):
        words = ("nonnull",)
    return Promise(
        is_never_null=any(word.startswith(_NEVER_NULL) for word in words),
        is_unaliased=any(word.startswith(_UNALIASED) for word in words),
    )
