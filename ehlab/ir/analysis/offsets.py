"""An address as a base plus an offset, and the sizes of objects and of what is known to exist.

Mirrors `DecomposeGEPExpression` in llvm/lib/Analysis/BasicAliasAnalysis.cpp, and `getObjectSize` in
MemoryBuiltins.cpp.
"""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from ehlab.ir._instruction import Instruction
from ehlab.ir._module import Module
from ehlab.ir._variable import GlobalVariable
from ehlab.ir.analysis.capture_tracking import is_distinct_object
from ehlab.ir.analysis.constants import Operation
from ehlab.ir.analysis.integer_folding import bounds, signed
from ehlab.ir.analysis.linkage import is_interposable
from ehlab.ir.analysis.value_tracking import (
    LOOKUP_DEPTH,
    base_of,
    has_opcode,
    operation,
    result_attribute,
)
from ehlab.ir.datalayout import round_up
from ehlab.ir.types import fields, integer_bits, sequence
from ehlab.ir.values import Argument, Value
from ehlab.support.errors import Error

_ARITHMETIC_DEPTH = 6


class Term(NamedTuple):
    """`value * scale`, with the value read as signed."""

    value: Value
    scale: int
    may_wrap: bool


@dataclass
class Address:
    """`base + constant + sum(terms)`, in bytes."""

    base: Value
    constant: int = 0
    terms: dict[Value, Term] = field(default_factory=dict)
    is_in_bounds: bool = True  # of the base's object, at every step
    is_unsigned: bool = True  # every step is `nuw`, so that none goes down


def decompose(pointer: Value, module: Module) -> Address:
    address = Address(pointer)
    for _ in range(LOOKUP_DEPTH):
        base, made = base_of(address.base, module), operation(address.base, module)
        if base is None or "vscale" in made.element_type:
            break
        if made.opcode == "getelementptr":
            address.is_in_bounds &= "inbounds" in made.flags
            address.is_unsigned &= "nuw" in made.flags
            _add_indices(address, made, module)
        address.base = base
    return address


def constant_offset(gep: Instruction) -> int | None:
    """The bytes that one getelementptr adds, where that is a constant."""
    address, module = Address(gep), gep.function.module
    if "vscale" in gep.element_type or any(index.integer is None for index in gep.operands[1:]):
        return None
    _add_indices(address, operation(gep, module), module)
    return address.constant


def _add_indices(address: Address, gep: Operation, module: Module) -> None:
    type_, may_wrap = f"[0 x {gep.element_type}]", not {"inbounds", "nusw"} & set(gep.flags)
    for index in gep.operands[1:]:
        if elements := sequence(type_):
            type_ = elements[1]
            size = module.layout.size(type_)
            term = Term(index, size, may_wrap and size != 1)
            _add_term(address, term, 8 * module.layout.pointer_size)
        else:
            number = index.integer or 0
            address.constant += module.layout.offset(type_, number)
            type_ = (fields(type_, module.types) or [])[number]


def _add_term(address: Address, term: Term, pointer_bits: int) -> None:
    """Arithmetic with constants moves out of the index, into the scale and the constant."""
    (index, scale, may_wrap), constant = term, address.constant
    for _ in range(_ARITHMETIC_DEPTH):
        if not isinstance(index, Instruction) or not index.operands:
            break
        right = index.operands[-1].integer
        # A narrow index is sign-extended, which commutes only with arithmetic that cannot wrap.
        is_exact = integer_bits(index.type) == pointer_bits or "nsw" in index.flags
        if right is not None and is_exact and index.opcode in ("add", "sub"):
            address.constant += scale * (right if index.opcode == "add" else -right)
        elif right is not None and index.opcode == "or" and "disjoint" in index.flags:
            address.constant += scale * right
        elif right is not None and is_exact and index.opcode in ("mul", "shl"):
            scale *= right if index.opcode == "mul" else 1 << right % pointer_bits
        elif index.opcode != "sext":
            break
        if index.opcode != "sext":
            may_wrap |= index.opcode != "or" and "nsw" not in index.flags
            address.is_unsigned &= index.opcode == "or" or "nuw" in index.flags
        index = index.operands[0]
    may_wrap |= address.constant != constant and term.scale != 1
    if (number := index.integer) is not None:
        address.constant += number * scale
    elif earlier := address.terms.get(index):
        address.terms[index] = Term(index, earlier.scale + scale, may_wrap=True)
    else:
        address.terms[index] = Term(index, scale, may_wrap)


def starts_past(address: Address, other: Address, other_size: int, distance: int) -> bool:
    """Whether, for the two to meet, `address` would have to start below the other's object."""
    is_start = isinstance(other.base, GlobalVariable) or has_opcode(other.base, "alloca")
    return is_start and address.is_in_bounds and distance >= other_size


def only_climbs(address: Address, other: Address, terms: list[Term], size: int, sign: int) -> bool:
    """Whether `address` starts past the `size` bytes at `other`, and its indices only add to that.

    `terms` times `sign` are those of `address - other`.
    """
    is_past = address.is_unsigned and address.constant - other.constant >= size
    other_climbs = other.constant >= 0 and all(term.scale > 0 for term in other.terms.values())
    return is_past and other_climbs and all(sign * term.scale > 0 for term in terms)


def never_overlap(distance: int, terms: list[Term], size: int, other_size: int, bits: int) -> bool:
    """For an access of `size` bytes that is `distance` plus the terms past the other."""
    # A product that wraps keeps only the power of two in its scale.
    stride = math.gcd(*(t.scale & -t.scale if t.may_wrap else t.scale for t in terms))
    if other_size <= distance % stride <= stride - size:
        return True
    ends = [sorted(term.scale * end for end in _extremes(term.value)) for term in terms]
    least, most = (distance + sum(side) for side in zip(*ends, strict=True))
    can_wrap = max(-least, most) >= 1 << bits - 1
    return not can_wrap and (least >= other_size or most + size <= 0)


def _extremes(index: Value) -> tuple[int, int]:
    """The least and the greatest that an index can be."""
    if has_opcode(index, "zext"):
        spans = bounds(index.operands[0])
        return min(low for low, _ in spans), max(high for _, high in spans)
    bits, spans = integer_bits(index.type) or 64, bounds(index)
    ends = [(signed(low, bits), signed(high, bits)) for low, high in spans]
    if not integer_bits(index.type) or any(low > high for low, high in ends):
        return -(1 << bits - 1), (1 << bits - 1) - 1
    return min(low for low, _ in ends), max(high for _, high in ends)


def object_size(value: Value, module: Module) -> int | None:
    """The bytes of an object of its own, rounded up to its alignment; None where unknown."""
    if not is_distinct_object(value):
        return None
    count: int | None = 1
    if isinstance(value, GlobalVariable) and value.kind == "variable":
        if value.is_declaration or is_interposable(value):
            return None
        type_, stated = value.value_type, re.search(r", align (\d+)", str(value))
        alignment = int(stated[1]) if stated else 1
    elif has_opcode(value, "alloca"):
        type_, alignment = value.element_type, value.alignment or 1
        count = value.operands[0].integer if value.operands else 1
    elif isinstance(value, Argument) and (copied := result_attribute(value, "byval")):
        type_, stated_alignment = copied[len("byval(") : -1], result_attribute(value, "align")
        alignment = int(stated_alignment.split()[1]) if stated_alignment else 1
    else:
        return None
    try:
        size = module.layout.size(type_)
    except Error:  # an opaque type
        return None
    return None if count is None else round_up(size * count, alignment)


def known_extent(pointer: Value, module: Module) -> int:
    """The bytes that are promised to exist from `pointer` on."""
    text = result_attribute(pointer, "dereferenceable")
    if isinstance(pointer, Instruction) and (node := pointer.get_metadata("dereferenceable")):
        text = module.node_items(node)[0]
    return int(re.findall(r"\d+", text)[-1]) if text else 0
