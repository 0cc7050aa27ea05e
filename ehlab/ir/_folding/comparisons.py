"""Comparisons whose outcome follows from their operands, or from the branch just taken."""

from __future__ import annotations

from ehlab.ir._block import Block
from ehlab.ir._folding import floats, integers
from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import Call, Phi
from ehlab.ir._types import integer_bits
from ehlab.ir._values import Argument, Constant, Local, Value, poison
from ehlab.ir._variable import GlobalVariable

_DEPTH = 3  # as far as LLVM follows a comparison through phis, selects and casts
_FEW_USES = 32  # a block with more has, in practice, several predecessors
# A predicate as the orders of its operands in which it holds.
_HOLDS = {"eq": "=", "ne": "<>", "lt": "<", "le": "<=", "gt": ">", "ge": "=>"}
_SWAPPED = str.maketrans("lg", "gl")
_OPPOSITE = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "gt": "le", "le": "gt"}


def simplify_comparison(inst: Instruction) -> Value | None:
    predicate, (left, right) = inst.flags[-1], inst.operands
    if "poison" in (left.ref, right.ref):
        return poison(inst.type)
    if inst.type != "i1":
        return None
    if inst.opcode == "fcmp":
        return _truth(_compare_floats(predicate, left, right))
    if not isinstance(left, Local) and (isinstance(right, Local) or left.ref == "null"):
        predicate, left, right = predicate.translate(_SWAPPED), right, left
    return _compare(predicate, left, right, _DEPTH) or _truth(
        _implied(inst.block, predicate, left, right)
    )


def _truth(outcome: bool | None) -> Value | None:
    return None if outcome is None else Constant("i1", int(outcome))


def _compare(predicate: str, left: Value, right: Value, depth: int) -> Value | None:
    if "undef" in (left.ref, right.ref) and predicate in ("eq", "ne"):
        return Constant("i1", "undef")
    if left is right or "undef" in (left.ref, right.ref):
        return _truth("=" in _HOLDS[predicate[-2:]])
    number, bits = integers.literal(right), integer_bits(left.type) or 0
    if number is None:
        outcome = _compare_pointers(predicate, left, right)
    else:
        outcome = integers.decide(predicate, integers.bounds(left), number, bits)
        if outcome is None and (flag := _flag_behind(left)):
            answers = [integers.decide(predicate, [(n, n)], number, bits) for n in (0, 1)]
            return flag if answers == [False, True] else None
    if outcome is None and depth and not isinstance(right, Instruction):
        threaded = [_compare(predicate, v, right, depth - 1) for v in _alternatives(left)]
        if threaded and isinstance(threaded[0], Constant) and len(set(threaded)) == 1:
            return threaded[0]
    return _truth(outcome)


def _flag_behind(value: Value) -> Value | None:
    if isinstance(value, Instruction) and value.opcode == "zext":
        value = value.operands[0]
    return value if value.type == "i1" else None


def _alternatives(value: Value) -> list[Value]:
    if isinstance(value, Phi):
        return [incoming for incoming in value.incoming_values if incoming is not value]
    if isinstance(value, Instruction) and value.opcode == "select":
        return list(value.operands[1:])
    return []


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
    return isinstance(value, Instruction) and value.opcode == "alloca"


def _is_not_null(value: Value, depth: int = 2 * _DEPTH) -> bool:
    if isinstance(value, Instruction) and value.opcode == "getelementptr":
        cannot_wrap = "inbounds" in value.flags or "nuw" in value.flags
        return cannot_wrap and depth > 0 and _is_not_null(value.operands[0], depth - 1)
    if isinstance(value, Function | GlobalVariable):
        return value.linkage != "extern_weak"
    words: tuple[str, ...] = ()
    if isinstance(value, Argument):
        words = value.attributes
    elif isinstance(value, Call):
        callee = value.called_function
        words = value.flags + (callee.signature.keywords if callee else ())
    elif isinstance(value, Instruction):
        return value.opcode == "alloca" or value.get_metadata("nonnull") is not None
    return any(word.startswith(("nonnull", "dereferenceable(", "byval(")) for word in words)


def _implied(block: Block, predicate: str, left: Value, right: Value) -> bool | None:
    """What the branch into a block with one predecessor says about the comparison."""
    edges = block.predecessors if block.use_count < _FEW_USES else []
    branch = edges[0].terminator if len(edges) == 1 else None
    test = branch.operands[0] if branch and branch.opcode == "br" else None
    if not branch or not isinstance(test, Instruction) or test.opcode != "icmp":
        return None
    known, (tested, against) = test.flags[-1], test.operands
    if branch.operands[1] is not block:
        known = known[:-2] + _OPPOSITE[known[-2:]]
    if against is left:
        known, tested, against = known.translate(_SWAPPED), against, tested
    if tested is not left:
        return None
    bits, number, limit = integer_bits(left.type), *map(integers.literal, (right, against))
    if bits and number is not None and limit is not None:
        return integers.decide(predicate, integers.satisfying(known, limit, bits), number, bits)
    if against is not right or {known[:-2], predicate[:-2]} == {"s", "u"}:
        return None
    outcomes = {order in _HOLDS[predicate[-2:]] for order in _HOLDS[known[-2:]]}
    return outcomes.pop() if len(outcomes) == 1 else None


def _compare_floats(predicate: str, left: Value, right: Value) -> bool | None:
    if predicate in ("true", "false"):
        return predicate == "true"
    first, second = floats.literal(left), floats.literal(right)
    if "undef" in (left.ref, right.ref) or first != first or second != second:  # not a number
        return predicate[0] == "u"
    if first is None or second is None:
        return None
    if predicate in ("ord", "uno"):
        return predicate == "ord"
    return ("<" if first < second else ">" if first > second else "=") in _HOLDS[predicate[1:]]
