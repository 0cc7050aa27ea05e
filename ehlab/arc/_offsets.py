"""An address as a base plus an offset, and the sizes of objects and of what is known to exist."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass, field

from ehlab._errors import Error
from ehlab.arc._escape import is_distinct_object
from ehlab.arc._pointers import (
    LOOKUP_DEPTH,
    base_of,
    has_opcode,
    is_interposable,
    operation,
    result_attribute,
)
from ehlab.ir import Argument, Constant, GlobalVariable, Instruction, Module, Value
from ehlab.ir._types import fields, integer_bits, sequence

_ARITHMETIC_DEPTH = 6


@dataclass
class Address:
    """`base + constant + sum(index * scale)`, in bytes."""

    base: Value
    constant: int = 0
    scales: dict[Value, int] = field(default_factory=dict)
    is_in_bounds: bool = True  # of the base's object, at every step


def decompose(pointer: Value, module: Module) -> Address:
    address = Address(pointer)
    for _ in range(LOOKUP_DEPTH):
        base, made = base_of(address.base, module), operation(address.base, module)
        if base is None or "vscale" in made.element_type:
            break
        if made.opcode == "getelementptr":
            address.is_in_bounds &= "inbounds" in made.flags
            _add_indices(address, f"[0 x {made.element_type}]", list(made.operands[1:]), module)
        address.base = base
    return address


def constant_offset(gep: Instruction) -> int | None:
    """The bytes that one getelementptr adds, where that is a constant."""
    address, indices = Address(gep), list(gep.operands[1:])
    if "vscale" in gep.element_type or None in map(_number, indices):
        return None
    _add_indices(address, f"[0 x {gep.element_type}]", indices, gep.function.module)
    return address.constant


def _add_indices(address: Address, type_: str, indices: list[Value], module: Module) -> None:
    for index in indices:
        if elements := sequence(type_):
            type_ = elements[1]
            _add_scaled(address, index, module.layout.size(type_), 8 * module.layout.pointer_size)
        else:
            number = _number(index) or 0
            address.constant += module.layout.offset(type_, number)
            type_ = (fields(type_, module.types) or [])[number]


def _add_scaled(address: Address, index: Value, scale: int, pointer_bits: int) -> None:
    for _ in range(_ARITHMETIC_DEPTH):
        if not isinstance(index, Instruction) or not index.operands:
            break
        right = _number(index.operands[-1])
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
        index = index.operands[0]
    if (number := _number(index)) is not None:
        address.constant += number * scale
    else:
        address.scales[index] = address.scales.get(index, 0) + scale


def _number(value: Value) -> int | None:
    return value.integer if isinstance(value, Constant) else None


def starts_past(address: Address, other: Address, other_size: int, distance: int) -> bool:
    """Whether, for the two to meet, `address` would have to start below the other's object."""
    is_start = isinstance(other.base, GlobalVariable) or has_opcode(other.base, "alloca")
    return is_start and address.is_in_bounds and distance >= other_size


def never_overlap(distance: int, scales: list[int], size: int, other_size: int) -> bool:
    """For accesses `distance` plus any multiples of `scales` apart."""
    stride = math.gcd(*scales)
    stride &= -stride  # products wrap, which keeps only a power of two
    return other_size <= distance % stride <= stride - size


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
    elif isinstance(value, Instruction) and value.opcode == "alloca":
        type_, alignment = value.element_type, value.alignment or 1
        count = _number(value.operands[0]) if value.operands else 1
    elif isinstance(value, Argument) and (copied := result_attribute(value, "byval")):
        type_, stated_alignment = copied[len("byval(") : -1], result_attribute(value, "align")
        alignment = int(stated_alignment.split()[1]) if stated_alignment else 1
    else:
        return None
    try:
        size = module.layout.size(type_)
    except Error:  # an opaque type
        return None
    return None if count is None else -(-size * count // alignment) * alignment


def known_extent(pointer: Value, module: Module) -> int:
    """The bytes that are promised to exist from `pointer` on."""
    text = result_attribute(pointer, "dereferenceable")
    if isinstance(pointer, Instruction) and (node := pointer.get_metadata("dereferenceable")):
        text = module.node_items(node)[0]
    return int(re.findall(r"\d+", text)[-1]) if text else 0
