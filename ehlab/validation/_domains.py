"""The values that an input of a traced run may take instead, and which of them are likely to work.

Any model takes the branch that was asked for, but only a small count, or a pointer near its
neighbours, lets the run go on to an end.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from ehlab.interpreter.addresses import (
    FUNCTIONS,
    LOCAL,
    OUTSIDE,
    PAGE,
    UNMAPPED,
    is_outside_object,
    outside_object,
)
from ehlab.interpreter.floats import encode
from ehlab.interpreter.inputs import SPECIAL_FLOATS, UNTYPED, Draw, Priors, field_of
from ehlab.interpreter.machine import Machine
from ehlab.interpreter.symbolic import Key, Term, bits_of
from ehlab.ir.analysis.integer_folding import Span
from ehlab.ir.types import FLOAT_BITS

_NEIGHBOURHOOD = 24  # bytes between two fields that may be the ends of one array
_PLAIN_COMPARISON = 2  # the depth of a term that compares two pointers, and not their distance
_SMALL, _NEARBY = 16, 128  # a count, and the bytes between two pointers into an array


class Domains:
    """An input goes by its bit in a term's `inputs`."""

    def __init__(self, run: Machine, priors: Priors) -> None:
        assert run.inputs.trace
        self.word = run.memory.word
        self.fresh = outside_object(run.inputs.objects + 1)  # an object that nothing points at
        self._inputs, self._trace, self._priors = run.inputs, run.inputs.trace, priors
        # Two names for one object would confuse the counts of references.
        self._may_alias = not run.program.linker.counts_references
        draws = run.inputs.draws.values()
        self._unaliased = {d.value // PAGE for d in draws if d.promise.is_unaliased}

    def key(self, bit: int) -> Key:
        return self._trace.keys[bit.bit_length() - 1]

    def term(self, bit: int) -> Term:
        return self._trace.terms[bit.bit_length() - 1]

    def draw(self, bit: int) -> Draw:
        return self._inputs.draws[self.key(bit)]

    def width(self, bit: int) -> int:
        draw = self.draw(bit)
        return draw.promise.bits or FLOAT_BITS.get(draw.type) or 8 * self.word

    def is_pointer(self, bit: int) -> bool:
        draw = self.draw(bit)
        return draw.type == "ptr" or (draw.value in OUTSIDE and self.width(bit) == 8 * self.word)

    def is_followed(self, bit: int) -> bool:
        """Changing such a pointer changes all that was read through it."""
        return bool(bit & self._trace.followed) and self.draw(bit).value in OUTSIDE

    def array_ends(self, inputs: int) -> Iterator[tuple[int, int, int]]:
        """Pointers that are nearby fields: the first, the second, and the bytes between them."""
        fields: dict[Key, list[tuple[int, int]]] = defaultdict(list)
        for bit in bits_of(inputs) if 2 <= inputs.bit_count() <= 4 else ():
            if self.is_pointer(bit) and not self.draw(bit).promise.is_never_null:
                holder, place = field_of(self.key(bit))
                fields[holder].append((place, bit))
        for listed in fields.values():
            for (place, first), (next_place, second) in pairwise(sorted(listed)):
                if next_place - place <= _NEIGHBOURHOOD:
                    yield first, second, next_place - place

    def likely(self, bit: int, test: Term) -> list[int]:
        """The values to try first for one input of a test."""
        draw = self.draw(bit)
        if draw.type in FLOAT_BITS:
            usual = [encode(draw.type, number) for number in (1.0, -1.0, *SPECIAL_FLOATS)]
            infinity = encode(draw.type, math.inf)
            return [*usual, infinity - 1, infinity + 1]  # the largest number, and a signalling NaN
        if not self.is_pointer(bit):
            return [1, 0, 2, *([self.fresh] if draw.type == UNTYPED else [])]
        lengths = [*range(self.word, _NEARBY + 1, self.word), 0]
        for first, second, apart in self.array_ends(test.inputs):
            if bit in (first, second):
                stride = self._priors.siblings.get(self.draw(second).reader, {}).get(-apart)
                other, sign = self.draw(first + second - bit).value, 1 if bit == second else -1
                return [other + sign * n for n in (stride or self.word, *lengths) if other] + [
                    other
                ]
        is_of_array = any(
            self.draw(b).reader in self._priors.siblings for b in bits_of(test.inputs)
        )
        if test.depth <= _PLAIN_COMPARISON and not (is_of_array and test.inputs != bit):
            return [self.fresh, 0, draw.value + self.word]
        others = [self.draw(other).value for other in bits_of(test.inputs & ~bit)]
        near = (other + n * sign for other in others for n in lengths for sign in (1, -1))
        return [*filter(is_outside_object, near), *([] if is_of_array and others else [self.fresh])]

    def simpler(self, test: Term) -> Iterator[tuple[int, int]]:
        """A plainer value for each input of a term that has an odd one, from the latest."""
        bits = list(bits_of(test.inputs))
        first = next((self.draw(b).value for b in bits if self.draw(b).value in OUTSIDE), None)
        for bit in reversed(bits):
            draw = self.draw(bit)
            if self.is_pointer(bit) and first and not 0 <= draw.value - first <= _NEARBY:
                yield bit, first
            elif self.is_pointer(bit) and not draw.value:
                yield bit, self.fresh
            elif draw.promise.bits and draw.value >= PAGE // _SMALL and not self.is_pointer(bit):
                yield bit, 1

    def is_preferred(self, bit: int, value: int, among: int) -> bool:
        spans = self.preferred(bit, among)[-1]
        return self.draw(bit).type in FLOAT_BITS or any(a <= value <= b for a, b in spans)

    def preferred(self, bit: int, among: int) -> list[list[Span]]:
        """Ever wider parts of what is allowed."""
        if not self.is_pointer(bit):
            return [[(0, _SMALL)], [(0, PAGE // _SMALL)]]
        anchors = self._anchors(bit, among)
        near = [(anchor - _NEARBY, anchor + _NEARBY) for anchor in anchors]
        return [[(0, 0), *near], [(0, 0), *map(_page_of, anchors)]]

    def allowed(self, bit: int, among: int) -> list[Span]:
        draw, top = self.draw(bit), (1 << self.width(bit)) - 1
        if draw.type not in ("ptr", UNTYPED):
            return list(draw.promise.spans) or [(0, top)]
        spans = [(draw.value, draw.value), *map(_page_of, self._anchors(bit, among))]
        if not draw.promise.is_never_null:
            spans.append((0, 0 if draw.type == "ptr" else FUNCTIONS.start - 1))
            if not self.is_followed(bit):  # so that an array can be longer than an object is
                spans += [(UNMAPPED.start, UNMAPPED.stop - 1), (LOCAL.stop, top)]
        return spans

    def _anchors(self, bit: int, among: int) -> list[int]:
        """Addresses in the objects that a pointer may lead into."""
        own = self.draw(bit)
        may_alias = self._may_alias and not own.promise.is_unaliased
        others = [self.draw(other).value for other in bits_of(among) if may_alias]
        shared = [address for address in others if address // PAGE not in self._unaliased]
        return [a for a in dict.fromkeys([own.value, *shared, self.fresh]) if is_outside_object(a)]


def _page_of(address: int) -> Span:
    start = address - address % PAGE
    return start, start + PAGE - 2
