"""Write terms as SMT-LIB bit-vectors.

A run computes with Python's integers and masks each result. So every term gets the width at which
its exact value fits in two's complement, and no operation wraps but by the run's own masks.
"""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ehlab.interpreter.symbolic import Term, joined
from ehlab.ir.analysis.integer_folding import Span

WIDEST_SHIFT = 128  # by an input; LLVM's wider types are rare
_RELATIONS = {
    operator.eq: "=",
    operator.ne: "distinct",
    operator.lt: "bvslt",
    operator.le: "bvsle",
    operator.gt: "bvsgt",
    operator.ge: "bvsge",
}
_BITWISE = {operator.and_: "bvand", operator.or_: "bvor", operator.xor: "bvxor"}
_SUMS = {operator.add: "bvadd", operator.sub: "bvsub"}


class Vector(NamedTuple):
    text: str
    width: int

    def at(self, width: int) -> str:
        if width < self.width:
            return f"((_ extract {width - 1} 0) {self.text})"
        return f"((_ sign_extend {width - self.width}) {self.text})"


class Script:
    """The inputs in `widths`, each by its bit, are variables. Every other keeps its value."""

    def __init__(self, widths: Mapping[int, int]) -> None:
        self.names = {bit: f"x{index}" for index, bit in enumerate(widths)}
        self.lines = [f"(declare-const {self.names[b]} (_ BitVec {n}))" for b, n in widths.items()]
        self.fixed = 0  # the inputs of operations that have no encoding, such as those of floats
        self._widths, self._free = widths, sum(widths)
        self._vectors: dict[Term, Vector] = {}
        self._defined: dict[Vector, Vector] = {}  # unoptimized code computes the same again

    def holds(self, term: Term, outcome: bool) -> str:
        text, width = self._vector(term)
        return f"({'distinct' if outcome else '='} {text} (_ bv0 {width}))"

    def is_within(self, bit: int, spans: Iterable[Span]) -> str:
        name, width = self.names[bit], self._widths[bit]
        tests = (
            f"(and (bvuge {name} (_ bv{low} {width})) (bvule {name} (_ bv{high} {width})))"
            if low < high
            else f"(= {name} (_ bv{low} {width}))"
            for low, high in spans
        )
        return f"(or false {' '.join(tests)})"

    def is_aligned(self, bit: int, alignment: int) -> str:
        bits = alignment.bit_length() - 1
        return f"(= ((_ extract {bits - 1} 0) {self.names[bit]}) (_ bv0 {bits}))"

    def _vector(self, term: Term | int) -> Vector:
        if not isinstance(term, Term) or not term.inputs & self._free:
            return _constant(int(term))
        if term not in self._vectors:
            whole = self._operation(term)
            if whole not in self._defined:
                name = f"t{len(self.lines)}"
                self._defined[whole] = Vector(name, whole.width)
                self.lines.append(f"(define-const {name} (_ BitVec {whole.width}) {whole.text})")
            self._vectors[term] = self._defined[whole]
        return self._vectors[term]

    def _operation(self, term: Term) -> Vector:
        operation = term.operation
        if operation is None:
            return Vector(f"(concat #b0 {self.names[term.inputs]})", self._widths[term.inputs] + 1)
        last = term.operands[-1]
        a, b = self._vector(term.operands[0]), self._vector(term.operands[:2][-1])
        widest, fixed = max(a.width, b.width), None if isinstance(last, Term) else last
        if operation in _RELATIONS:
            test = f"({_RELATIONS[operation]} {a.at(widest)} {b.at(widest)})"
            return Vector(f"(ite {test} #b01 #b00)", 2)
        if operation in _BITWISE:
            is_mask = operation is operator.and_ and fixed is not None and fixed >= 0
            return _apply(_BITWISE[operation], a, b, b.width if is_mask else widest)
        if operation in _SUMS:
            return _apply(_SUMS[operation], a, b, widest + 1)
        if operation is operator.mul:
            return _apply("bvmul", a, b, a.width + b.width)
        if operation is operator.lshift:
            growth = WIDEST_SHIFT if fixed is None else fixed
            return _apply("bvshl", a, b, max(a.width + growth, widest))
        if operation is operator.rshift:
            return _apply("bvashr", a, b, widest)
        if operation is joined:
            return Vector(f"(concat {b.text} {a.at(int(last))})", b.width + int(last))
        if operation in (operator.floordiv, operator.mod):
            return self._divide(a, b)[operation is operator.mod]
        self.fixed |= term.inputs & self._free
        return _constant(term.value)

    def _divide(self, a: Vector, b: Vector) -> tuple[Vector, Vector]:
        """By way of a product, which for a constant divisor is far smaller than a divider."""
        name = f"|{a.text} by {b.text}"
        quotient, rest = Vector(f"{name} q|", a.width + 1), Vector(f"{name} r|", b.width)
        declarations = [f"(declare-const {v.text} (_ BitVec {v.width}))" for v in (quotient, rest)]
        if declarations[0] not in self.lines:
            wide, zero = a.width + b.width + 1, f"(_ bv0 {b.width})"
            total = f"(bvadd (bvmul {quotient.at(wide)} {b.at(wide)}) {rest.at(wide)})"
            above = f"(and (bvsle {zero} {rest.text}) (bvslt {rest.text} {b.text}))"
            below = f"(and (bvsge {zero} {rest.text}) (bvsgt {rest.text} {b.text}))"
            meaning = f"(assert (and (= {a.at(wide)} {total}) (or {above} {below})))"
            self.lines += [*declarations, meaning]
        return quotient, rest


def _constant(number: int) -> Vector:
    width = number.bit_length() + 1
    return Vector(f"(_ bv{number % (1 << width)} {width})", width)


def _apply(name: str, a: Vector, b: Vector, width: int) -> Vector:
    return Vector(f"({name} {a.at(width)} {b.at(width)})", width)
