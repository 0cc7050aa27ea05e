"""Concolic execution: numbers that remember how they were computed from a run's inputs.

In a traced run each input is a `Term`. Arithmetic on terms builds larger terms, and testing one
adds a `Condition` to the trace. The run itself is unchanged, since every term has its value.
"""

from __future__ import annotations

import operator
import sys
from collections.abc import Callable, Iterator, Sized
from types import FrameType
from typing import Any, NamedTuple, final

from ehlab.interpreter.loops import RunawayLoops
from ehlab.ir import Instruction

LOCATOR = "instruction_at"  # names, among a translated function's globals, how to place a frame

_DEEPEST = 48  # past this, a term is replaced by its value
_MOST_CONDITIONS = 600

Key = tuple[Any, ...]  # names an input: its kind, and then what tells it from others of that kind
Operation = Callable[..., int]

_RELATIONS = (operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge)


class Opaque:
    """A scalar that has no single value, and so takes precedence over a term in arithmetic."""

    __slots__ = ()


class Condition(NamedTuple):
    """A test that the run made, and how it came out."""

    term: Term
    outcome: bool
    at: Instruction | None
    time: int  # how many edges the run had followed
    inputs: int  # how many inputs had been made up
    is_promise: bool = False  # the code is undefined, or gives poison, where the term is true
    switched: Term | None = None  # the operand, where the test is a switch


class Trace:
    """The inputs of one scenario, and the conditions of the run that is under way."""

    def __init__(self) -> None:
        self.keys: list[Key] = []  # of the inputs; the nth is bit n of a term's `inputs`
        self.terms: list[Term] = []  # of the same
        self.conditions: list[Condition] = []
        self.followed = 0  # the inputs that an address has been computed from
        self._path: Sized = ()
        self._loops: RunawayLoops | None = None

    def begin(self, path: Sized, loops: RunawayLoops | None) -> list[Condition]:
        self._path, self._loops, self.conditions = path, loops, []
        return self.conditions

    def input(self, key: Key, value: int) -> Term:
        self.keys.append(key)
        self.terms.append(Term(None, (), value, 1 << len(self.terms), 0, self))
        return self.terms[-1]

    def note(self, term: Term, is_promise: bool = False, switched: Term | None = None) -> bool:
        outcome = bool(term.value)
        if len(self.conditions) < _MOST_CONDITIONS:
            when = (len(self._path), len(self.keys))
            at = instruction_in(sys._getframe(2))
            self.conditions.append(Condition(term, outcome, at, *when, is_promise, switched))
            if self._loops and not is_promise and term.operation in _RELATIONS:
                self._loops.note(at, int(term.operands[0]), int(term.operands[1]))
        return outcome


def instruction_in(frame: FrameType | None) -> Instruction | None:
    """The instruction that the innermost translated function around a Python frame is at."""
    while frame:
        if locate := frame.f_globals.get(LOCATOR):
            return locate(frame)  # type: ignore[no-any-return]
        frame = frame.f_back
    return None


def _operator(operation: Operation, is_reflected: bool = False) -> Callable[[Term, Bits], Bits]:
    def apply(term: Term, other: Bits | Opaque) -> Bits:
        if type(other) is Term:
            number, inputs = other.value, term.inputs | other.inputs
            depth = max(term.depth, other.depth)
        elif isinstance(other, Opaque):
            return NotImplemented  # type: ignore[no-any-return]
        else:
            number, inputs, depth = other, term.inputs, term.depth
        operands: tuple[Bits, Bits]
        if is_reflected:
            operands, value = (other, term), operation(number, term.value)
        else:
            operands, value = (term, other), operation(term.value, number)
        if depth >= _DEEPEST:
            return value
        return Term(operation, operands, value, inputs, depth + 1, term.trace)

    return apply


@final
class Term:
    """`operation` on `operands`. An input has neither."""

    __slots__ = ("depth", "inputs", "operands", "operation", "trace", "value")

    def __init__(
        self,
        operation: Operation | None,
        operands: tuple[Bits, ...],
        value: int,
        inputs: int,
        depth: int,
        trace: Trace,
    ) -> None:
        self.operation = operation
        self.operands = operands
        self.value = value
        self.inputs = inputs
        self.depth = depth
        self.trace = trace

    def __bool__(self) -> bool:
        return self.trace.note(self)

    def __index__(self) -> int:
        return int(self.value)

    __add__, __radd__ = _operator(operator.add), _operator(operator.add, True)
    __sub__, __rsub__ = _operator(operator.sub), _operator(operator.sub, True)
    __mul__, __rmul__ = _operator(operator.mul), _operator(operator.mul, True)
    __floordiv__, __rfloordiv__ = _operator(operator.floordiv), _operator(operator.floordiv, True)
    __mod__, __rmod__ = _operator(operator.mod), _operator(operator.mod, True)
    __and__, __rand__ = _operator(operator.and_), _operator(operator.and_, True)
    __or__, __ror__ = _operator(operator.or_), _operator(operator.or_, True)
    __xor__, __rxor__ = _operator(operator.xor), _operator(operator.xor, True)
    __lshift__, __rlshift__ = _operator(operator.lshift), _operator(operator.lshift, True)
    __rshift__, __rrshift__ = _operator(operator.rshift), _operator(operator.rshift, True)
    __eq__, __ne__ = _operator(operator.eq), _operator(operator.ne)  # type: ignore[assignment]
    __lt__, __le__ = _operator(operator.lt), _operator(operator.le)
    __gt__, __ge__ = _operator(operator.gt), _operator(operator.ge)
    __hash__ = object.__hash__


Bits = int | Term  # a scalar all of whose bits are defined, as an unsigned number


def applied(operation: Operation, *operands: Bits) -> Bits:
    """Call a function of plain numbers. The result is a term if an operand is."""
    terms = [operand for operand in operands if type(operand) is Term]
    if not terms:
        return operation(*operands)
    value = operation(*map(int, operands))
    inputs = depth = 0
    for term in terms:
        inputs, depth = inputs | term.inputs, max(depth, term.depth)
    if depth >= _DEEPEST:
        return value
    return Term(operation, operands, value, inputs, depth + 1, terms[0].trace)


def bits_of(inputs: int) -> Iterator[int]:
    """The bit of each input, from the first that was made up."""
    while inputs:
        yield inputs & -inputs
        inputs &= inputs - 1


def joined(low: int, high: int, bits: int) -> int:
    """The operation that puts two neighbouring pieces of memory together."""
    return low | high << bits


def violated(condition: Bits | Opaque) -> bool:
    """Test for a broken promise, which a search should seek in new code and avoid in old."""
    if type(condition) is Term:
        return condition.trace.note(condition, is_promise=True)
    return bool(condition)
