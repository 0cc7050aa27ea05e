"""Ask z3 whether a condition can hold. A count bounds its work, so answers are repeatable.

A bit-vector becomes an integer from 0 up to its limit, and each operation wraps explicitly. Guards
are mostly sums and comparisons of 64-bit sizes, which z3 settles far sooner as integers than bit by
bit. An operation that is not linear gives an unknown, with what bounds it has.
"""

from __future__ import annotations

import math
import re
import struct
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from ehlab.flow._conditions.terms import Term
from ehlab.ir.analysis.orders import depth_first

_FLOAT_TESTS = {"eq": "=", "ne": "distinct", "gt": ">", "ge": ">=", "lt": "<", "le": "<="}
_CONNECTIVES = ("and", "or", "xor", "not")


def cone(roots: Iterable[Term]) -> list[Term]:
    """The terms that some terms are made of, each after its arguments."""
    return [term for term, entering in depth_first(roots, lambda t: t.args) if not entering]


class Smt:
    """z3's answers and its counts may depend on the earlier questions to one of these."""

    def __init__(self) -> None:
        self.questions = 0
        self.work = 0  # in the units of z3's `rlimit`

    @cached_property
    def _context(self) -> Any:
        import z3

        return z3.Context()

    def may_hold(self, most_work: int, *conditions: Term) -> bool:
        """False only if they are shown not to hold together."""
        if all(each.is_constant for each in conditions):
            return all(each.value for each in conditions)
        import z3

        solver = z3.SimpleSolver(ctx=self._context)
        solver.set("rlimit", most_work)
        solver.from_string(_Script(conditions).text)
        answer = solver.check()
        self.questions += 1
        self.work = solver.statistics().get_key_value("rlimit count")
        return bool(answer != z3.unsat)


class _Script:
    def __init__(self, conditions: Iterable[Term]) -> None:
        self._declared: dict[str, str] = {}
        self._claims = list(map(_name, conditions))
        bound = []
        for term in cone(conditions):
            if (text := self._condition(term) if term.bits == 1 else self._number(term)) is None:
                self._declare(term)
            else:
                bound.append(f"(let (({_name(term)} {text}))")
        declared = " ".join(f"(declare-const {n} {sort})" for n, sort in self._declared.items())
        claims = " ".join(self._claims)
        self.text = f"{declared} (assert {' '.join(bound)} (and {claims}){')' * len(bound)})"

    def _declare(self, term: Term) -> None:
        self._declared[_name(term)] = "Bool" if term.bits == 1 else "Int"
        if term.bits > 1:
            self._claims.append(f"(<= {int(term.is_nonnull)} {_name(term)} {(1 << term.bits) - 1})")

    def _condition(self, term: Term) -> str | None:
        op, _, predicate = term.op.partition(" ")
        if op in _CONNECTIVES or op == "ite":
            return f"({op} {' '.join(map(_name, term.args))})"
        match op:
            case "const":
                return "true" if term.value else "false"
            case "eq":
                return f"(= {' '.join(map(_name, term.args))})"
            case "ult":
                return f"(< {' '.join(map(_unsigned, term.args))})"
            case "slt":
                return f"(< {' '.join(map(_signed, term.args))})"
            case "extract":
                return f"(= {_field(_name(term.args[0]), term.value, 1)} 1)"
            case "fcmp":
                return self._float_test(predicate, *term.args)
        return None

    def _number(self, term: Term) -> str | None:
        limit, args = 1 << term.bits, list(map(_unsigned, term.args))
        match term.op:
            case "const":
                return str(term.value)
            case "same" | "zext":
                return args[0]
            case "sext":
                return _wrapped(_signed(term.args[0]), limit)
            case "ite":
                return f"(ite {_name(term.args[0])} {args[1]} {args[2]})"
            case "add" | "offset":
                return _wrapped(f"(+ {args[0]} {args[1]} (- {limit}))", limit)
            case "sub":
                return _wrapped(f"(- {args[0]} {args[1]})", limit)
            case "extract":
                return _field(args[0], term.value, term.bits)
            case "concat":
                return f"(+ {args[0]} (* {1 << term.args[0].bits} {args[1]}))"
        if len(args) == 2 and term.args[1].is_constant and not term.op.startswith("apply"):
            return _with_constant(term.op, term.args[0], term.args[1].value)
        if term.op in ("and", "lshr", "udiv", "urem"):
            self._claims.append(f"(<= {_name(term)} {args[0]})")
        if term.op in ("and", "urem"):
            below = "<=" if term.op == "and" else "<"
            self._claims.append(f"(or (= {args[1]} 0) ({below} {_name(term)} {args[1]}))")
        return None

    def _float_test(self, predicate: str, a: Term, b: Term) -> str | None:
        """A float is a real number, or else is not a number."""
        if not (left := self._float(a)) or not (right := self._float(b)):
            return None
        unordered = f"(or {left[1]} {right[1]})"
        if predicate in ("ord", "uno"):
            return unordered if predicate == "uno" else f"(not {unordered})"
        if predicate[1:] not in _FLOAT_TESTS:
            return None
        test = f"({_FLOAT_TESTS[predicate[1:]]} {left[0]} {right[0]})"
        return (
            f"(or {unordered} {test})" if predicate[0] == "u" else f"(and (not {unordered}) {test})"
        )

    def _float(self, term: Term) -> tuple[str, str] | None:
        if not term.is_constant:
            self._declared |= {f"r{term.serial}": "Real", f"n{term.serial}": "Bool"}
            return f"r{term.serial}", f"n{term.serial}"
        data = term.value.to_bytes(term.bits // 8, "little")
        (number,) = struct.unpack("<f" if term.bits == 32 else "<d", data)
        if not math.isfinite(number):
            return None
        above, below = abs(number).as_integer_ratio()
        return f"({'-' if number < 0 else '+'} 0.0 (/ {above}.0 {below}.0))", "false"


def _name(term: Term) -> str:
    return f"t{term.serial}"


def _unsigned(term: Term) -> str:
    return f"(ite {_name(term)} 1 0)" if term.bits == 1 else _name(term)


def _signed(term: Term) -> str:
    value, half = _unsigned(term), 1 << term.bits - 1
    return f"(ite (< {value} {half}) {value} (- {value} {2 * half}))"


def _wrapped(text: str, limit: int) -> str:
    """Of a number that is less than `limit` away from 0."""
    return f"(let ((w {text})) (ite (< w 0) (+ w {limit}) w))"


def _field(text: str, low: int, bits: int) -> str:
    return f"(mod {f'(div {text} {1 << low})' if low else text} {1 << bits})"


def _with_constant(op: str, term: Term, right: int) -> str | None:
    value, limit = _name(term), 1 << term.bits
    if op in ("and", "or", "xor"):
        runs = re.finditer("1+", f"{right:b}"[::-1])
        fields = (
            f"(* {1 << run.start()} {_field(value, run.start(), len(run[0]))})" for run in runs
        )
        common = f"(+ 0 {' '.join(fields)})"
        return (
            common if op == "and" else f"(- (+ {value} {right}) (* {1 + (op == 'xor')} {common}))"
        )
    if op in ("sdiv", "srem") and right < limit // 2:
        by = "div" if op == "sdiv" else "mod"
        toward_zero = f"(ite (< s 0) (- ({by} (- s) {right})) ({by} s {right}))"
        return _wrapped(f"(let ((s {_signed(term)})) {toward_zero})", limit)
    match op:
        case "mul" | "shl":
            return f"(mod (* {right if op == 'mul' else 1 << right} {value}) {limit})"
        case "udiv" | "lshr":
            return f"(div {value} {right if op == 'udiv' else 1 << right})"
        case "urem":
            return f"(mod {value} {right})"
        case "ashr":
            return _wrapped(f"(div {_signed(term)} {1 << right})", limit)
    return None
