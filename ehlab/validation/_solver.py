"""Find inputs that give a term another value.

It works backward from the wanted value, undoing one operation at a time with the other operands
held as they were, and then checks each answer against the conditions that the run met earlier. That
is no decision procedure, but most branches test one or two inputs, and it takes microseconds.
"""

from __future__ import annotations

import operator
import random
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ehlab.interpreter.addresses import (
    FUNCTIONS,
    LOCAL,
    OUTSIDE,
    PAGE,
    is_outside_object,
    outside_object,
)
from ehlab.interpreter.floats import encode
from ehlab.interpreter.inputs import SPECIAL_FLOATS, UNTYPED, Draw, Inputs, Key, field_of
from ehlab.interpreter.stops import Datum
from ehlab.interpreter.symbolic import Condition, Term, joined
from ehlab.ir.types import FLOAT_BITS

_CANDIDATES = 8
_EFFORT = 250  # terms that one question may visit
_WIDEST_SHIFT = 4096
_MODULUS = 1 << 128  # an inverse modulo this is one at every narrower width
_BROKEN = 10  # the cost of an earlier condition that no longer holds
_FRESH_OBJECTS = 3
_RECENT = 200  # of the earlier conditions are held to

# The differences between the left operand and the right that make each comparison true.
_STEPS = {
    operator.eq: (0,),
    operator.ne: (1, -1),
    operator.lt: (-1, -8),
    operator.le: (0, -8),
    operator.gt: (1, 8),
    operator.ge: (0, 8),
}
_OPPOSITES = {operator.eq: operator.ne, operator.lt: operator.ge, operator.gt: operator.le}
_OPPOSITES |= {opposite: relation for relation, opposite in _OPPOSITES.items()}


class Requirement(NamedTuple):
    term: Term
    outcome: bool


class Assignment:
    """New values for some inputs, each by its bit."""

    def __init__(self, values: dict[int, int]) -> None:
        self.values = values
        self.changed = sum(values)
        self._known: dict[Term, int] = {}

    def value(self, term: Datum) -> int:
        if type(term) is not Term:
            return term  # type: ignore[no-any-return]
        if not term.inputs & self.changed:
            return term.value
        if term.operation is None:
            return self.values[term.inputs]
        if term not in self._known:
            operands = [self.value(operand) for operand in term.operands]
            if term.operation is operator.lshift and operands[1] > _WIDEST_SHIFT:
                raise OverflowError
            self._known[term] = term.operation(*operands)
        return self._known[term]

    def meets(self, term: Term, outcome: bool) -> bool:
        try:
            return bool(self.value(term)) == outcome
        except (ArithmeticError, ValueError):
            return False


class Solver:
    """For the terms of one traced scenario."""

    def __init__(self, inputs: Inputs, word: int, may_alias: bool, chance: random.Random) -> None:
        assert inputs.trace
        self.objects = inputs.objects + _FRESH_OBJECTS
        self._inputs, self._trace = inputs, inputs.trace
        self._word_bits = 8 * word
        self._may_alias = may_alias
        self._chance = chance
        self._effort = 0
        self._stride = 0  # to try first, where the question is about the two ends of an array

    def key(self, bit: int) -> Key:
        return self._trace.keys[bit.bit_length() - 1]  # type: ignore[return-value]

    def draw(self, bit: int) -> Draw:
        return self._inputs.draws[self.key(bit)]

    def fresh(self, assignment: Assignment | None = None) -> int:
        taken = len(assignment.values) if assignment else 0
        return outside_object(self.objects - taken % _FRESH_OBJECTS)

    def solve(
        self,
        goal: Requirement,
        earlier: Sequence[Condition],
        stride: int = 0,
        may_diverge: bool = False,
    ) -> Assignment | None:
        """If `may_diverge`, an answer may break earlier conditions, and so take another path."""
        self._effort, self._stride = _EFFORT, stride
        best = self._best(Assignment({}), goal, [], earlier)
        kept = [goal]
        while best and best[0] >= _BROKEN and len(kept) < 4:
            broken = self._broken(best[1], earlier)
            if not broken:
                break
            mended = self._best(best[1], Requirement(*broken[-1][:2]), kept, earlier)
            if not mended:
                break
            best = mended
            kept.append(Requirement(*broken[-1][:2]))
        return best[1] if best and (may_diverge or not self._broken(best[1], earlier)) else None

    def _best(
        self,
        start: Assignment,
        goal: Requirement,
        kept: list[Requirement],
        earlier: Sequence[Condition],
    ) -> tuple[float, Assignment] | None:
        best = None
        for found in islice(self._candidates(start, goal, kept), _CANDIDATES):
            cost = _BROKEN * len(self._broken(found, earlier)) + self._oddness(found, goal.term)
            if not best or cost < best[0]:
                best = (cost, found)
            if not cost:
                break
        return best

    def _candidates(
        self, start: Assignment, goal: Requirement, kept: list[Requirement]
    ) -> Iterator[Assignment]:
        try:
            for found in self._make(goal.term, goal.outcome, start):
                if all(found.meets(*each) for each in (goal, *kept)):
                    yield found
        except (ArithmeticError, ValueError):
            return

    def _broken(self, assignment: Assignment, earlier: Sequence[Condition]) -> list[Condition]:
        changed, earlier = assignment.changed, earlier[-_RECENT:]
        return [
            each
            for each in earlier
            if each.term.inputs & changed and not assignment.meets(each.term, each.outcome)
        ]

    def _oddness(self, assignment: Assignment, goal: Term) -> float:
        """How likely the new values are to send the run astray."""
        cost = 0.0
        for bit, value in assignment.values.items():
            draw = self.draw(bit)
            if draw.value in OUTSIDE or draw.type == "ptr":
                cost += 3 * bool(bit & self._trace.followed and value // PAGE != draw.value // PAGE)
                cost += 0.5 * bool(bit & self._trace.followed) + bool(
                    value % 8 and not draw.value % 8
                )
                cost += 2 * bool(value and not is_outside_object(value))
            elif draw.type not in FLOAT_BITS:
                cost += value >= PAGE
        ends = sorted(
            (field_of(self.key(bit))[1], assignment.values.get(bit, self.draw(bit).value))
            for bit in (bits_of(goal.inputs) if self._stride else ())
            if self.draw(bit).value in OUTSIDE
        )
        return cost + 4 * (sorted(ends, key=lambda end: end[1]) != ends)

    def _make(self, term: Datum, outcome: bool, start: Assignment) -> Iterator[Assignment]:
        """Assignments under which the term may be true, or false."""
        if type(term) is Term and term.operation not in _STEPS and outcome:
            for target in (1, self.fresh(start)):
                yield from self._invert(term, target, start)
        else:
            yield from self._invert(term, int(outcome), start)

    def _invert(self, term: Datum, target: int, start: Assignment) -> Iterator[Assignment]:
        if start.value(term) == target:
            yield start
            return
        self._effort -= 1
        if type(term) is not Term or self._effort < 0:
            return
        if term.operation is None:
            if (value := self._admitted(term.inputs, target, start)) is not None:
                yield Assignment({**start.values, term.inputs: value})
            return
        operands = term.operands
        values = [start.value(operand) for operand in operands]
        if term.operation is joined:
            low, high = target & ((1 << values[2]) - 1), target >> values[2]
            yield from self._both(operands[0], low, operands[1], high, start)
            return
        sides = [side for side, operand in enumerate(operands) if type(operand) is Term]
        if len(sides) > 1 and self._chance.random() < 0.5:
            sides.reverse()
        for side in sides:
            for wanted in self._operands_for(term, side, values, target, start):
                yield from islice(self._invert(operands[side], wanted, start), _CANDIDATES // 2)
        if term.operation in (operator.and_, operator.or_) and len(sides) == 2:
            is_and = term.operation is operator.and_
            left, right = (value | target if is_and else value & target for value in values)
            yield from self._both(operands[0], left, operands[1], right, start)

    def _both(
        self, one: Datum, first: int, other: Datum, second: int, start: Assignment
    ) -> Iterator[Assignment]:
        for partial in islice(self._invert(one, first, start), 2):
            yield from self._invert(other, second, partial)

    def _operands_for(
        self, term: Term, side: int, values: list[int], target: int, start: Assignment
    ) -> Sequence[int]:
        """Values of one operand that may give the target."""
        operation = term.operation
        own, other = values[side], values[1 - side] if len(values) == 2 else 0
        if operation in _STEPS:
            relation = operation if target else _OPPOSITES[operation]
            return (
                self._compared(relation, -1 if side else 1, other, start)
                if target in (0, 1)
                else ()
            )
        if operation is operator.add:
            return [target - other]
        if operation is operator.sub:
            return [other - target if side else target + other]
        if operation is operator.xor:
            return [target ^ other]
        if operation is operator.and_:
            return [own & ~other | target & other, *([other & -other] if target & ~other else [])]
        if operation is operator.or_:
            return [target & ~other | own & other] if not other & ~target else []
        if operation is operator.mul:
            return _factors(target, other) if other else []
        if side == 0 and operation is operator.floordiv:
            return [target * other]
        if side == 0 and operation is operator.mod:
            return [own - own % other + target + step for step in (other, 0)]
        if side == 0 and operation is operator.lshift:
            return sorted({target >> other, -(-target >> other)})
        if side == 0 and operation is operator.rshift and other < _WIDEST_SHIFT:
            return [target << other]
        return self._guesses(term.operands[side], values, target)

    def _compared(self, relation: object, sign: int, other: int, start: Assignment) -> list[int]:
        steps = [other + sign * step for step in _STEPS[relation]]  # type: ignore[index]
        if relation is operator.ne and other in OUTSIDE:
            near = [other + self._stride, other - self._stride] if self._stride else []
            return [*near, self.fresh(start), other + 8, other + 1]
        is_less = (relation in (operator.lt, operator.le)) == (sign == 1)
        if relation not in (operator.eq, operator.ne) and is_less and PAGE <= other < 1 << 31:
            return [*steps, 1]
        if (
            relation not in (operator.eq, operator.ne)
            and is_less
            and other >> 32
            and other & 0xFF00
        ):
            return [1, *steps]
        return steps

    def _guesses(self, operand: Term, values: list[int], target: int) -> list[int]:
        """For an operation that cannot be undone, such as one of floating point."""
        near = [value + step for value in values for step in (0, 1, -1) if value + step >= 0]
        types = {self.draw(bit).type for bit in bits_of(operand.inputs)} & FLOAT_BITS.keys()
        numbers = [encode(t, x) for t in sorted(types) for x in (*SPECIAL_FLOATS, 1.0, -1.0)]
        guesses = [target, *near, *numbers] if numbers else [target, 0, 1, *near, 2, 127, -1]
        self._chance.shuffle(guesses)
        return guesses

    def _admitted(self, bit: int, value: int, start: Assignment) -> int | None:
        """The value that an input takes in order to be this; None if it cannot."""
        draw = self.draw(bit)
        bits = draw.promise.bits or FLOAT_BITS.get(draw.type) or self._word_bits
        value &= (1 << bits) - 1
        if draw.type == "ptr" and (0 < value < PAGE or value > (1 << bits) - PAGE):
            value = self.fresh(start)
        if not draw.promise.admits(value):
            return None
        if bits != self._word_bits or draw.type in FLOAT_BITS:
            return value
        is_pointer = draw.type in ("ptr", UNTYPED)
        if is_pointer and (value in LOCAL or FUNCTIONS.start <= value < OUTSIDE.start):
            return None  # each version has these at addresses of its own
        is_moved = value in OUTSIDE and value // PAGE != draw.value // PAGE
        if is_moved and value < outside_object(self.objects - _FRESH_OBJECTS) + PAGE:
            owners = (d for d in self._inputs.draws.values() if d.value // PAGE == value // PAGE)
            is_taken = draw.promise.is_unaliased or any(d.promise.is_unaliased for d in owners)
            return None if is_taken or not self._may_alias else value
        return value


def _factors(product: int, other: int) -> list[int]:
    """What times `other` is near `product`, and what gives it once the result has wrapped."""
    near, twos = sorted({product // other, -(-product // other)}), other & -other
    if product % other == 0 or product % twos:
        return near
    return [*near, product // twos * pow(other // twos, -1, _MODULUS) % _MODULUS]


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        yield mask & -mask
        mask &= mask - 1
