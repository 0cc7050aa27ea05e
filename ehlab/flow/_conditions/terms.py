"""Bit-vector terms. Equal ones are identical, so that a value that is computed twice is one term.

A condition is a term of one bit. Each term also has its `reach`: a bit for each object that it may
point into, if it is taken as a pointer.
"""

from __future__ import annotations

from dataclasses import dataclass

from ehlab.ir.analysis.integer_folding import evaluate, signed

OUTSIDE = 1  # in a reach: all the memory that there was before the function was called
MOST_CHOICES = 6  # an operation on a choice among more values is not applied to each of them

_SWAPPED = {"ugt": "ult", "sgt": "slt"}
_NEGATED = {"ne": "eq", "uge": "ult", "sge": "slt", "ule": "ugt", "sle": "sgt"}


@dataclass(eq=False, slots=True)
class Term:
    op: str
    bits: int
    args: tuple[Term, ...]
    value: int  # of a constant; or the lowest bit that an `extract` takes
    reach: int
    serial: int  # a term is younger than its arguments
    is_nonnull: bool = False
    choices: int = 1  # how many values an `ite` chooses among

    @property
    def is_constant(self) -> bool:
        return self.op == "const"

    def split(self) -> tuple[Term, int]:
        """An address as a base and a constant offset."""
        if self.op == "offset" and self.args[1].is_constant:
            return self.args[0], signed(self.args[1].value, self.bits)
        return self, 0

    @property
    def root(self) -> Term:
        """The pointer that an address is computed from."""
        found = self
        while found.op == "offset":
            found = found.args[0]
        return found


class Terms:
    def __init__(self) -> None:
        self.count = 0
        self._made: dict[tuple[object, ...], Term] = {}
        self.false, self.true = self.constant(0, 1), self.constant(1, 1)

    def _make(self, op: str, bits: int, *args: Term, value: int = 0) -> Term:
        if (found := self._made.get(key := (op, bits, args, value))) is None:
            reach = 0
            for each in args[:1] if op == "offset" else args if bits > 1 else ():
                reach |= each.reach
            self.count += 1
            found = self._made[key] = Term(op, bits, args, value, reach, self.count)
        return found

    def constant(self, value: int, bits: int) -> Term:
        return self._make("const", bits, value=value & (1 << bits) - 1)

    def unknown(self, bits: int, reach: int = 0, is_nonnull: bool = False) -> Term:
        self.count += 1
        return Term("unknown", bits, (), 0, reach if bits > 1 else 0, self.count, is_nonnull)

    def object(self, bits: int, reach: int) -> Term:
        """The address of a variable, a function or an allocation. No two of them overlap."""
        self.count += 1
        return Term("object", bits, (), 0, reach, self.count, is_nonnull=True)

    def apply(self, function: str, bits: int, *args: Term) -> Term:
        """Of a function about which nothing is known but that it is one."""
        return self._make(f"apply {function}", bits, *args)

    # Conditions

    def not_(self, a: Term) -> Term:
        if a.is_constant:
            return self.false if a.value else self.true
        return a.args[0] if a.op == "not" else self._make("not", 1, a)

    def and_(self, a: Term, b: Term) -> Term:
        if a is self.true or b is self.false:
            return b
        if b is self.true or a is self.false or a is b:
            return a
        last = a.args[1] if a.op == "and" else a
        if last is b:
            return a
        return self.false if _are_opposite(last, b) else self._make("and", 1, a, b)

    def or_(self, a: Term, b: Term) -> Term:
        if a is self.false or b is self.true:
            return b
        if b is self.false or a is self.true or a is b:
            return a
        if a.op == "and" == b.op and a.args[0] is b.args[0]:
            return self.and_(a.args[0], self._either(a.args[1], b.args[1]))
        return self._either(a, b)

    def _either(self, a: Term, b: Term) -> Term:
        return self.true if _are_opposite(a, b) else self._make("or", 1, a, b)

    def ite(self, condition: Term, a: Term, b: Term) -> Term:
        if condition is self.true or a is b:
            return a
        if condition is self.false:
            return b
        if a.bits == 1 and a.is_constant and b.is_constant:
            return condition if a.value else self.not_(condition)
        found = self._make("ite", a.bits, condition, a, b)
        found.choices, found.is_nonnull = a.choices + b.choices, a.is_nonnull and b.is_nonnull
        return found

    def compare(self, predicate: str, a: Term, b: Term) -> Term:
        """With one of the predicates of `icmp`."""
        if predicate in _NEGATED:
            return self.not_(self.compare(_NEGATED[predicate], a, b))
        if predicate in _SWAPPED:
            return self.compare(_SWAPPED[predicate], b, a)
        if predicate == "eq":
            return self._equal(*sorted((a, b), key=lambda each: (each.is_constant, each.serial)))
        if a.is_constant and b.is_constant:
            numbers = [e.value if predicate == "ult" else signed(e.value, e.bits) for e in (a, b)]
            return self.constant(numbers[0] < numbers[1], 1)
        is_never = a is b or (predicate == "ult" and b.is_constant and not b.value)
        return self.false if is_never else self._make(predicate, 1, a, b)

    def _equal(self, a: Term, b: Term) -> Term:
        (base, offset), (other, other_offset) = a.split(), b.split()
        if base is other:
            return self.constant(offset == other_offset, 1)
        if not b.is_constant:
            return self._make("eq", 1, a, b)
        if a.is_constant or (a.root.is_nonnull and not b.value):
            return self.false
        if a.bits == 1:
            return a if b.value else self.not_(a)
        if a.op == "zext":
            narrow = a.args[0]
            fits = not b.value >> narrow.bits
            return self._equal(narrow, self.constant(b.value, narrow.bits)) if fits else self.false
        if a.op == "ite" and a.choices <= MOST_CHOICES:
            return self.ite(a.args[0], self._equal(a.args[1], b), self._equal(a.args[2], b))
        return self._make("eq", 1, a, b)

    def compare_floats(self, predicate: str, a: Term, b: Term) -> Term:
        return self._make(f"fcmp {predicate}", 1, a, b)

    # Arithmetic

    def binary(self, op: str, a: Term, b: Term) -> Term:
        """With one of the opcodes of the IR. Overflow wraps, as it does in a real run."""
        bits = a.bits
        if bits == 1 and op in ("and", "or"):
            return self.and_(a, b) if op == "and" else self.or_(a, b)
        if a.is_constant and not b.is_constant and op in ("add", "mul", "and", "or", "xor"):
            a, b = b, a
        if b.is_constant and (folded := self._with_constant(op, a, b.value)):
            return folded
        if op == "sub" and a.split()[0] is b.split()[0]:
            return self.constant(a.split()[1] - b.split()[1], bits)
        if op == "sub" and a.op == "offset" and a.args[0] is b:
            return a.args[1]
        return self._make(op, bits, a, b)

    def _with_constant(self, op: str, a: Term, right: int) -> Term | None:
        bits = a.bits
        is_undefined = right >= bits if "sh" in op else not right and op[1:] in ("div", "rem")
        if is_undefined:
            return self.unknown(bits)
        if a.is_constant and (number := evaluate(op, a.value, right, bits)) is not None:
            return self.constant(number, bits)
        if right == 0:
            return self.constant(0, bits) if op in ("mul", "and") else a
        if right == 1 and op in ("mul", "udiv", "sdiv"):
            return a
        if op == "sub":
            return self.binary("add", a, self.constant(-right, bits))
        if op == "add" == a.op and a.args[1].is_constant:
            return self.binary("add", a.args[0], self.constant(a.args[1].value + right, bits))
        return self.not_(a) if op == "xor" and bits == 1 else None

    def divide_exactly(self, a: Term, divisor: Term) -> Term:
        """`sdiv exact`, as in the difference of two pointers."""
        quotient = self.binary("sdiv", a, divisor)
        if quotient is a or quotient.is_constant:
            return quotient
        # With a remainder the result is poison. It is taken to be 1, so that only 0 gives 0.
        zero, one = self.constant(0, a.bits), self.constant(1, a.bits)
        is_inexact = self.and_(self.compare("eq", quotient, zero), self.compare("ne", a, zero))
        return self.ite(is_inexact, one, quotient)

    def offset(self, base: Term, by: Term | int) -> Term:
        """An address in the same object. A constant offset is kept outermost."""
        by = self.constant(by, base.bits) if isinstance(by, int) else by
        inner, constant = base.split()
        if by.is_constant and inner.is_constant:
            return self.binary("add", inner, by)
        if by.is_constant:
            constant += by.value
        else:
            inner = self._make("offset", base.bits, inner, by)
        total = self.constant(constant, base.bits)
        return self._make("offset", base.bits, inner, total) if total.value else inner

    def as_pointer(self, a: Term, reach: int) -> Term:
        """An integer that is cast to a pointer may also point at anything in `reach`."""
        if not reach & ~a.reach or a.root.op == "object" or (a.is_constant and not a.value):
            return a
        found = self._make("same", a.bits, a, value=reach)
        found.reach |= reach
        return found

    # Widths

    def resize(self, a: Term, bits: int, is_signed: bool = False) -> Term:
        if bits <= a.bits:
            return self.extract(a, 0, bits)
        if a.is_constant:
            return self.constant(signed(a.value, a.bits) if is_signed else a.value, bits)
        if a.op == "zext":
            return self._make("zext", bits, a.args[0])
        return self._make("sext" if is_signed else "zext", bits, a)

    def extract(self, a: Term, low: int, bits: int) -> Term:
        while bits < a.bits and a.op in ("extract", "concat", "zext", "sext"):
            first = a.args[0]
            if a.op == "extract":
                low += a.value
            elif a.op == "concat" and low >= first.bits:
                first, low = a.args[1], low - first.bits
            elif low + bits > first.bits:
                break
            a = first
        if bits == a.bits:
            return a
        if a.is_constant:
            return self.constant(a.value >> low, bits)
        if a.op == "ite" and a.choices <= MOST_CHOICES:
            return self.ite(a.args[0], *(self.extract(each, low, bits) for each in a.args[1:]))
        return self._make("extract", bits, a, value=low)

    def concat(self, low: Term, high: Term) -> Term:
        bits = low.bits + high.bits
        if low.is_constant and high.is_constant:
            return self.constant(high.value << low.bits | low.value, bits)
        is_of_one = low.op == "extract" == high.op and low.args == high.args
        if is_of_one and low.value + low.bits == high.value:
            return self.extract(low.args[0], low.value, bits)
        return self._make("concat", bits, low, high)

    def insert(self, whole: Term, low: int, part: Term) -> Term:
        end = low + part.bits
        if low:
            part = self.concat(self.extract(whole, 0, low), part)
        if end < whole.bits:
            part = self.concat(part, self.extract(whole, end, whole.bits - end))
        return part


def _are_opposite(a: Term, b: Term) -> bool:
    return (a.op == "not" and a.args[0] is b) or (b.op == "not" and b.args[0] is a)
