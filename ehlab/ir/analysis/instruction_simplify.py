"""Instructions whose value exists already: a part of LLVM's InstructionSimplify.

It makes no instruction and needs no dominator tree. It covers phis, selects, aggregates and scalar
integers and pointers, and folds floats that are constant; arithmetic on vectors stays as it is.

Mirrors `simplifyInstruction` in llvm/lib/Analysis/InstructionSimplify.cpp.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from ehlab.ir._block import Block
from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import Call, Phi
from ehlab.ir._variable import GlobalVariable
from ehlab.ir.analysis import float_folding
from ehlab.ir.analysis.integer_folding import (
    bounds,
    constant,
    decide,
    evaluate,
    literal,
    satisfying,
    signed,
)
from ehlab.ir.analysis.linkage import is_interposable
from ehlab.ir.analysis.value_tracking import choices, has_opcode, result_attribute
from ehlab.ir.syntax import BINARY, CASTS, COMPARISONS, DIVISIONS, SHIFTS
from ehlab.ir.types import integer_bits
from ehlab.ir.values import Argument, Constant, Local, Value, poison

_DEPTH = 3  # as far as LLVM follows a comparison through phis, selects and casts
_FEW_USES = 32  # a block with more has, in practice, several predecessors
# A predicate as the orders of its operands in which it holds.
_HOLDS = {"eq": "=", "ne": "<>", "lt": "<", "le": "<=", "gt": ">", "ge": "=>"}
_SWAPPED = str.maketrans("lg", "gl")
_OPPOSITE = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "gt": "le", "le": "gt"}
_COMMUTATIVE = ("add", "mul", "and", "or", "xor")
_INVERSE = {"add": "sub", "sub": "add", "xor": "xor"}
_UNDOES = {"trunc": ("zext", "sext"), "bitcast": ("bitcast",)}
_MAY_HOLD_POISON = re.compile(r"undef|poison|\(")  # as an element, or in an expression
_SPREAD_POISON = BINARY | COMPARISONS | {"fneg", "getelementptr"}


def simplify(inst: Instruction) -> Value | None:
    """A value that can stand for `inst` wherever it is used; None if none is known."""
    if inst.opcode in _SPREAD_POISON and any(each.ref == "poison" for each in inst.operands):
        return poison(inst.type)
    rule = _RULES.get(inst.opcode)
    found = rule(inst) if rule else None
    return poison(inst.type) if found is inst else found


def _comparison(inst: Instruction) -> Value | None:
    predicate, (left, right) = inst.flags[-1], inst.operands
    if inst.type != "i1":
        return None
    if inst.opcode == "fcmp":
        return _truth(_compare_floats(predicate, left, right))
    if not isinstance(left, Local) and (isinstance(right, Local) or left.ref == "null"):
        predicate, left, right = predicate.translate(_SWAPPED), right, left
    found = _compare(predicate, left, right, _DEPTH)
    return found or _truth(_implied(inst.block, predicate, left, right))


def _truth(outcome: bool | None) -> Value | None:
    return None if outcome is None else Constant("i1", int(outcome))


def _compare(predicate: str, left: Value, right: Value, depth: int) -> Value | None:
    if "undef" in (left.ref, right.ref) and predicate in ("eq", "ne"):
        return Constant("i1", "undef")
    if left is right or "undef" in (left.ref, right.ref):
        return _truth("=" in _HOLDS[predicate[-2:]])
    number, bits = literal(right), integer_bits(left.type) or 0
    if number is None:
        outcome = _compare_pointers(predicate, left, right)
    else:
        outcome = decide(predicate, bounds(left), number, bits)
        if outcome is None and (flag := _flag_behind(left)):
            answers = [decide(predicate, [(n, n)], number, bits) for n in (0, 1)]
            return flag if answers == [False, True] else None
    if outcome is None and depth and not isinstance(right, Instruction):
        answered = {_compare(predicate, v, right, depth - 1) for v in choices(left) if v != left}
        if len(answered) == 1 and isinstance(only := answered.pop(), Constant):
            return only
    return _truth(outcome)


def _flag_behind(value: Value) -> Value | None:
    if has_opcode(value, "zext"):
        value = value.operands[0]
    return value if value.type == "i1" else None


def _compare_pointers(predicate: str, left: Value, right: Value) -> bool | None:
    if predicate not in ("eq", "ne") or left.type != "ptr":
        return None
    differ = _is_object(left) and _is_object(right)
    return predicate == "ne" if differ or (right.ref == "null" and _is_not_null(left)) else None


def _is_object(value: Value) -> bool:
    """Whether this is storage of its own, which shares its address with no other."""
    if isinstance(value, GlobalVariable):
        mergeable = "unnamed_addr" in value.keywords or value.kind != "variable"
        return not mergeable and value.linkage in ("external", "internal", "private")
    return has_opcode(value, "alloca")


def _is_not_null(value: Value, depth: int = 2 * _DEPTH) -> bool:
    if has_opcode(value, "getelementptr"):
        cannot_wrap = "inbounds" in value.flags or "nuw" in value.flags
        return cannot_wrap and depth > 0 and _is_not_null(value.operands[0], depth - 1)
    if isinstance(value, Function | GlobalVariable):
        return value.linkage != "extern_weak"
    if isinstance(value, Instruction) and not isinstance(value, Call):
        return value.opcode == "alloca" or value.get_metadata("nonnull") is not None
    return any(result_attribute(value, name) for name in ("nonnull", "dereferenceable", "byval"))


def _implied(block: Block, predicate: str, left: Value, right: Value) -> bool | None:
    """What the branch into a block with one predecessor says about the comparison."""
    edges = block.predecessors if block.use_count < _FEW_USES else []
    branch = edges[0].terminator if len(edges) == 1 else None
    test = branch.operands[0] if branch and branch.opcode == "br" else None
    if not branch or not has_opcode(test, "icmp"):
        return None
    known, (tested, against) = test.flags[-1], test.operands
    if branch.operands[1] is not block:
        known = known[:-2] + _OPPOSITE[known[-2:]]
    if against is left:
        known, tested, against = known.translate(_SWAPPED), against, tested
    if tested is not left:
        return None
    bits, number, limit = integer_bits(left.type), *map(literal, (right, against))
    if bits and number is not None and limit is not None:
        return decide(predicate, satisfying(known, limit, bits), number, bits)
    if against is not right or {known[:-2], predicate[:-2]} == {"s", "u"}:
        return None
    outcomes = {order in _HOLDS[predicate[-2:]] for order in _HOLDS[known[-2:]]}
    return outcomes.pop() if len(outcomes) == 1 else None


def _compare_floats(predicate: str, left: Value, right: Value) -> bool | None:
    if predicate in ("true", "false"):
        return predicate == "true"
    first, second = float_folding.literal(left), float_folding.literal(right)
    if "undef" in (left.ref, right.ref) or first != first or second != second:  # not a number
        return predicate[0] == "u"
    if first is None or second is None:
        return None
    if predicate in ("ord", "uno"):
        return predicate == "ord"
    return ("<" if first < second else ">" if first > second else "=") in _HOLDS[predicate[1:]]


def _phi(phi: Instruction) -> Value | None:
    assert isinstance(phi, Phi)
    values = dict.fromkeys(value for value in phi.incoming_values if value is not phi)
    defined = [value for value in values if not value.is_undefined]
    if not defined:
        return next((value for value in values if value.ref == "undef"), poison(phi.type))
    if len(defined) > 1:
        return None
    value = defined[0]
    if len(values) == 1:
        return value
    # An undefined input may stand for `value` only where that is there, and no worse than undef.
    if isinstance(value, Instruction) and (value.block.prev or value.is_terminator):
        return None
    has_undef = any(other.ref == "undef" for other in values)
    return None if has_undef and not _is_never_poison(value) else value


def _is_never_poison(value: Value) -> bool:
    if not isinstance(value, Local):
        return not isinstance(value, Constant) or not _MAY_HOLD_POISON.search(value.ref)
    if isinstance(value, Instruction):
        marked = "noundef" in value.flags or value.get_metadata("noundef") is not None
        return marked or value.opcode in ("alloca", "freeze")
    return isinstance(value, Argument) and value.has_attribute("noundef")


def _select(inst: Instruction) -> Value | None:
    condition, if_true, if_false = inst.operands
    if condition.ref == "poison":
        return poison(inst.type)
    if condition.ref == "undef":
        return if_true if isinstance(if_false, Local) else if_false
    if condition.ref == "true" or if_true is if_false or if_false.ref == "poison":
        return if_true
    if condition.ref == "false" or if_true.ref == "poison":
        return if_false
    if if_true.ref in ("true", condition.ref) and if_false.ref in ("false", condition.ref):
        return condition
    return None


def _binary(inst: Instruction) -> Value | None:
    opcode, (left, right), bits = inst.opcode, inst.operands, integer_bits(inst.type)
    if bits is None:
        return None
    if opcode in _COMMUTATIVE and isinstance(left, Constant):
        left, right = right, left
    if "undef" in (left.ref, right.ref):
        return _with_undef(inst, left, right)
    first, second = literal(left), literal(right)
    if first is not None and second is not None:
        result = evaluate(opcode, first, second, bits)
        return poison(inst.type) if result is None else constant(inst.type, result)
    if second is not None and (found := _with_number(inst, left, second, bits)):
        return found
    if first == 0 and opcode in DIVISIONS | SHIFTS:
        return left
    if left is right and opcode in ("and", "or"):
        return left
    if left is right and opcode in ("sub", "xor", *DIVISIONS):
        return constant(inst.type, opcode.endswith("div"))
    if isinstance(left, Instruction) and left.opcode == _INVERSE.get(opcode):
        return left.operands[0] if left.operands[1] is right else None
    return None


def _float_arithmetic(inst: Instruction) -> Value | None:
    return float_folding.evaluate(inst.opcode, list(inst.operands))


def _with_undef(inst: Instruction, left: Value, right: Value) -> Value:
    if inst.opcode in ("add", "sub", "xor") or (left is right and inst.opcode in _COMMUTATIVE):
        same = inst.opcode == "xor" and left is right
        return constant(inst.type, 0) if same else Constant(inst.type, "undef")
    if right.ref == "undef" and inst.opcode not in _COMMUTATIVE:
        return poison(inst.type)
    return constant(inst.type, -(inst.opcode == "or"))


def _with_number(inst: Instruction, left: Value, number: int, bits: int) -> Value | None:
    opcode, full = inst.opcode, (1 << bits) - 1
    if (opcode in DIVISIONS and number == 0) or (opcode in SHIFTS and number >= bits):
        return poison(inst.type)
    if opcode == "and" and _possible_bits(left, full) & ~number == 0:
        return left
    if (opcode, number) in (("and", 0), ("mul", 0), ("or", full)):
        return constant(inst.type, number)
    if number == 0:
        return left
    if number == 1 and opcode in ("mul", *DIVISIONS):
        return constant(inst.type, 0) if opcode.endswith("rem") else left
    return None


def _possible_bits(value: Value, full: int) -> int:
    """Those that a shift by a constant may leave set; LLVM looks no further here."""
    if has_opcode(value, "shl", "lshr"):
        shift = min(literal(value.operands[1]) or 0, full.bit_length())
        return full << shift & full if value.opcode == "shl" else full >> shift
    return full


def _cast(inst: Instruction) -> Value | None:
    (source,) = inst.operands
    if source.type == inst.type:
        return source
    if source.ref == "undef" and inst.opcode in ("zext", "sext") and integer_bits(inst.type):
        return constant(inst.type, 0)
    if source.is_undefined:
        return Constant(inst.type, source.ref)
    number = 0 if source.ref == "null" else literal(source)
    if number is not None and integer_bits(inst.type):
        extended = inst.opcode == "sext" and integer_bits(source.type)
        return constant(inst.type, signed(number, extended) if extended else number)
    if inst.opcode in ("fpext", "fptrunc") and (real := float_folding.literal(source)) is not None:
        return float_folding.constant(inst.type, real)
    if inst.opcode in ("sitofp", "uitofp") and number is not None:
        whole = signed(number, integer_bits(source.type) or 0)
        whole = whole if inst.opcode == "sitofp" else number
        return float_folding.constant(inst.type, whole) if abs(whole) <= 2**53 else None
    if number == 0 and inst.opcode == "inttoptr":
        return Constant(inst.type, "null")
    if has_opcode(source, *_UNDOES.get(inst.opcode, ())) and source.operands[0].type == inst.type:
        return source.operands[0]
    return None


def _address(inst: Instruction) -> Value | None:
    base, *indices = inst.operands
    stays = base.ref == "undef" or all(literal(index) == 0 for index in indices)
    return base if stays and base.type == inst.type else None


def _extract(inst: Instruction) -> Value | None:
    aggregate, wanted = inst.operands[0], inst.indices
    seen = set()  # unreachable code may refer to itself
    while has_opcode(aggregate, "insertvalue"):
        if aggregate in seen:
            return None
        seen.add(aggregate)
        if all(a == b for a, b in zip(wanted, aggregate.indices, strict=False)):
            return aggregate.operands[1] if wanted == aggregate.indices else None
        aggregate = aggregate.operands[0]
    return Constant(inst.type, aggregate.ref) if inst.operands[0].is_undefined else None


def _load(inst: Instruction) -> Value | None:
    source = inst.operands[0]
    if "volatile" in inst.flags or not isinstance(source, GlobalVariable):
        return None
    if not source.is_constant or is_interposable(source) or source.value_type != inst.type:
        return None
    return None if "externally_initialized" in source.keywords else source.initializer


def _freeze(inst: Instruction) -> Value | None:
    return inst.operands[0] if _is_never_poison(inst.operands[0]) else None


def _call(call: Instruction) -> Value | None:
    assert isinstance(call, Call)
    if not call.is_intrinsic or not call.args:
        return None
    if call.callee_name.startswith("llvm.is.constant"):
        is_literal = isinstance(call.args[0], Constant) and "@" not in call.args[0].ref
        return Constant("i1", 1) if is_literal else None
    name, bits = call.callee_name.split(".")[1], integer_bits(call.type)
    numbers = [n for n in map(literal, call.args) if n is not None]
    if not bits or len(numbers) < len(call.args):
        return None
    if name in ("umin", "umax", "smin", "smax"):
        numbers = [signed(n, bits) if name[0] == "s" else n for n in numbers]
        return constant(call.type, min(numbers) if name.endswith("in") else max(numbers))
    return constant(call.type, numbers[0].bit_count()) if name == "ctpop" else None


_RULES: dict[str, Callable[[Instruction], Value | None]] = {
    **dict.fromkeys(BINARY, _binary),
    **dict.fromkeys(float_folding.ARITHMETIC, _float_arithmetic),
    **dict.fromkeys(CASTS, _cast),
    "icmp": _comparison,
    "fcmp": _comparison,
    "phi": _phi,
    "select": _select,
    "getelementptr": _address,
    "extractvalue": _extract,
    "load": _load,
    "freeze": _freeze,
    "call": _call,
}
