"""Ask z3 whether a condition can hold. A count bounds its work, so answers are repeatable."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from ehlab.flow._conditions.terms import Term
from ehlab.ir.analysis.orders import depth_first

_LAZY, _EAGER = ("simplify", "elim-uncnstr", "smt"), ("fpa2bv", "qfbv")
_MOST_LAZY_WORK = 80_000
_FLOATS = {32: "(_ to_fp 8 24)", 64: "(_ to_fp 11 53)"}
_FLOAT_TESTS = {"eq": "fp.eq", "gt": "fp.gt", "ge": "fp.geq", "lt": "fp.lt", "le": "fp.leq"}
_RENAMED = {"offset": "add"}


def cone(roots: Iterable[Term]) -> list[Term]:
    """The terms that some terms are made of, each after its arguments."""
    return [term for term, entering in depth_first(roots, lambda t: t.args) if not entering]


class Smt:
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

        script = _script(cone(conditions), conditions)
        # The first is quick to start. The second, which turns all into bits, settles more.
        for tactics, work in ((_LAZY, min(most_work, _MOST_LAZY_WORK)), (_EAGER, most_work - _MOST_LAZY_WORK)):
            if work > 0:
                solver = z3.Then(*tactics, ctx=self._context).solver()
                solver.set("rlimit", work)
                solver.from_string(script)
                answer = solver.check()
                self.questions += 1
                self.work = solver.statistics().get_key_value("rlimit count")
                if answer != z3.unknown:
                    return bool(answer == z3.sat)
        return True


def _script(terms: list[Term], conditions: Iterable[Term]) -> str:
    declared, bound = [], []
    for term in terms:
        if (text := _text(term)) is None:
            declared.append(f"(declare-const t{term.serial} (_ BitVec {term.bits}))")
            if term.is_nonnull:
                declared.append(f"(assert (distinct t{term.serial} (_ bv0 {term.bits})))")
        else:
            bound.append(f"(let ((t{term.serial} {text}))")
    goal = " ".join(f"(= t{each.serial} #b1)" for each in conditions)
    return f"{' '.join(declared)} (assert {' '.join(bound)} (and {goal}){')' * len(bound)})"


def _text(term: Term) -> str | None:
    """None for a term of which nothing is known."""
    op, _, detail = term.op.partition(" ")
    args = [f"t{each.serial}" for each in term.args]
    listed = " ".join(args)
    match op:
        case "unknown" | "object" | "apply":
            return None
        case "const":
            return f"(_ bv{term.value} {term.bits})"
        case "same":
            return listed
        case "ite":
            return f"(ite (= {args[0]} #b1) {args[1]} {args[2]})"
        case "eq":
            return f"(ite (= {listed}) #b1 #b0)"
        case "ult" | "slt":
            return f"(ite (bv{op} {listed}) #b1 #b0)"
        case "fcmp":
            return _float_test(detail, *(f"({_FLOATS[term.args[0].bits]} {a})" for a in args))
        case "zext" | "sext":
            kind = "zero" if op == "zext" else "sign"
            return f"((_ {kind}_extend {term.bits - term.args[0].bits}) {listed})"
        case "extract":
            return f"((_ extract {term.value + term.bits - 1} {term.value}) {listed})"
        case "concat":
            return f"(concat {args[1]} {args[0]})"
    return f"(bv{_RENAMED.get(op, op)} {listed})"


def _float_test(predicate: str, a: str, b: str) -> str | None:
    unordered = f"(or (fp.isNaN {a}) (fp.isNaN {b}))"
    if predicate in ("ord", "uno"):
        test = unordered if predicate == "uno" else f"(not {unordered})"
    elif predicate[1:] == "ne":
        test = f"(or (fp.lt {a} {b}) (fp.gt {a} {b}))"
    elif predicate[1:] in _FLOAT_TESTS:
        test = f"({_FLOAT_TESTS[predicate[1:]]} {a} {b})"
    else:
        return None
    return f"(ite {f'(or {unordered} {test})' if predicate[0] == 'u' else test} #b1 #b0)"
