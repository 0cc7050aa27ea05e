"""Where each instance variable of a class lies, as clang lays it out.

Mirrors `ItaniumRecordLayoutBuilder` in clang/lib/AST/RecordLayoutBuilder.cpp, as
`ASTContext::getObjCLayout` uses it.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, get_args

from ehlab.ir.datalayout import round_up
from ehlab.objc._ctypes import CType, Mistake, Record
from ehlab.objc._type_parser import Tags, parse_type
from ehlab.objc.interface import PLACES, Interface, Ivar
from ehlab.objc.target import DEFAULT_TARGET, Target, find_target
from ehlab.support.errors import Error, unknown
from ehlab.support.frames import frame

if TYPE_CHECKING:
    import pandas as pd

Abi = Literal["fragile", "non-fragile"]

# Clang closes an interface or an extension that ends in a bit-field with this one, so that the
# ivars which follow share no byte with it. On 32-bit iOS it pads to four bytes.
_END_OF_RUN = Ivar("", "char", 0)


@dataclass(frozen=True)
class PlacedIvar:
    """A row of the layout. A bit-field is reached through the `size` bytes at `offset`."""

    name: str
    offset: int
    size: int
    type: str
    owner: str
    declared: str
    alignment: int
    bit_offset: int | None
    bits: int | None
    signed: bool | None
    storage_bits: int | None
    containing_bits: int | None
    _ctype: CType


@dataclass(frozen=True)
class ClassLayout:
    ivars: list[PlacedIvar]  # the root class's first
    size: int
    data_size: int
    alignment: int


def layout(
    interface: Interface, target: str = DEFAULT_TARGET, *, abi: Abi | None = None
) -> pd.DataFrame:
    """A row for each named ivar of `interface` and its superclasses, in the order of their offsets.

    `target` and `abi` are those of `emit`. The frame's `attrs` hold the instance's `size`, its
    `alignment`, and its `data_size`, which is where a subclass starts.

    Columns:
        name, type, declared, owner: As given, and the class that declares it.
        offset, size, alignment, signed: In bytes. A bit-field's offset is that of its first byte.
        bit_offset, bits: A bit-field's place in that byte, from the lowest bit, and its width.
        storage_bits: The integer that is loaded and stored to reach it: the fewest whole bytes.
        containing_bits: From its first byte to the end of its class, which no access may pass.
    """
    placed = default_layout(interface, target, abi)
    rows = frame(placed.ivars, PlacedIvar)
    rows.attrs = {"size": placed.size, "data_size": placed.data_size, "alignment": placed.alignment}
    return rows


def default_layout(interface: Interface, triple: str, abi: Abi | None) -> ClassLayout:
    """Under the target's own ABI, unless another is given."""
    target = find_target(triple)
    is_fragile = target.has_setjmp_runtime or not target.is_apple
    return lay_out(interface, target, find_abi(abi, is_fragile))


def find_abi(abi: Abi | None, is_fragile_by_default: bool) -> Abi:
    if abi is None:
        return "fragile" if is_fragile_by_default else "non-fragile"
    if abi not in get_args(Abi):
        raise unknown("ABI", abi, get_args(Abi))
    return abi


def lay_out(interface: Interface, target: Target, abi: Abi) -> ClassLayout:
    if not isinstance(interface, Interface):
        raise Error(f"a layout needs an ehlab.objc.Interface, not {interface!r}")
    record, tags = Record(target), Tags()
    rows: list[PlacedIvar] = []
    visible: dict[str, str] = {}
    for owner in interface._lineage():
        record.start_subclass()
        _claim_names(owner, visible)
        placed = []
        for ivar, type_ in _in_layout_order(owner, target, abi, tags):
            with _blaming(owner, ivar, f" on {target.triple}"):
                placed.append((ivar, type_, record.place(type_, ivar.bits, bool(ivar.name))))
        rows += [_row(owner, record.size, *place) for place in placed if place[0].name]
    return ClassLayout(rows, record.size, record.data_size, record.alignment)


@contextmanager
def _blaming(owner: Interface, ivar: Ivar, where: str = "") -> Iterator[None]:
    try:
        yield
    except Mistake as cause:
        raise Error(f"@interface {owner.name}{where}: `{ivar}`: {cause}") from None


def _claim_names(owner: Interface, visible: dict[str, str]) -> None:
    """A subclass may use a name again only where its superclass's interface does not show it."""
    own: dict[str, str] = {}
    for ivar in owner.ivars:
        if ivar.name:
            with _blaming(owner, ivar):
                if holder := own.get(ivar.name) or visible.get(ivar.name):
                    raise Mistake(f"{holder} already has an ivar of this name")
            own[ivar.name] = owner.name
    visible.update({ivar.name: owner.name for ivar in owner._declared("interface") if ivar.name})


def _in_layout_order(
    owner: Interface, target: Target, abi: Abi, tags: Tags
) -> list[tuple[Ivar, CType]]:
    """By where they are declared. Synthesized ivars come last, the smallest first."""
    ordered = []
    for place in PLACES:
        ivars = owner._declared(place)
        is_closed = abi == "non-fragile" and place in ("interface", "extension")
        if is_closed and ivars and ivars[-1].bits:
            ivars.append(_END_OF_RUN)
        typed = [(ivar, _type_of(owner, ivar, target, tags)) for ivar in ivars]
        if place == "synthesized":
            typed.sort(key=lambda pair: pair[1].complete_size())
        ordered += typed
    return ordered


def _type_of(owner: Interface, ivar: Ivar, target: Target, tags: Tags) -> CType:
    with _blaming(owner, ivar):
        type_ = parse_type(ivar.type, target, tags)
        type_.complete_size()
        if ivar.declared == "synthesized" and (ivar.bits is not None or type_.kind == "array"):
            raise Mistake("a property, and so a synthesized ivar, is no bit-field or array")
    return type_


def _row(owner: Interface, owner_size: int, ivar: Ivar, type_: CType, start: int) -> PlacedIvar:
    offset, bit_offset = divmod(start, 8)
    storage = ivar.bits and round_up(bit_offset + ivar.bits, 8)
    return PlacedIvar(
        name=ivar.name or "",
        offset=offset,
        size=storage // 8 if storage else type_.complete_size(),
        type=ivar.type,
        owner=owner.name,
        declared=ivar.declared,
        alignment=1 if storage else type_.alignment,
        bit_offset=bit_offset if storage else None,
        bits=ivar.bits,
        signed=type_.signed if type_.kind == "integer" else None,
        storage_bits=storage,
        containing_bits=8 * (owner_size - offset) if storage else None,
        _ctype=type_,
    )
