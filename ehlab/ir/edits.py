"""The record of each primitive edit. Records hold ids and text only, never live values."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ehlab.ir._signature import Signature
    from ehlab.ir.syntax import Metadata, Syntax

# A local's id, a global's `@name`, or a constant's type and text.
Handle = int | str | tuple[str, str]


@dataclass(frozen=True, slots=True)
class Edit:
    """`target` is the `@name` of the function or global that changed; empty for the module."""

    target: str


@dataclass(frozen=True, slots=True)
class LocalEdit(Edit):
    id: int


@dataclass(frozen=True, slots=True)
class Inserted(LocalEdit):
    ref: str
    opcode: str
    type: str
    operands: tuple[Handle, ...]
    syntax: Syntax
    metadata: Metadata
    block: int
    before: int | None
    ahead_of_records: bool


@dataclass(frozen=True, slots=True)
class Moved(LocalEdit):
    block: int
    before: int | None
    ahead_of_records: bool
    with_records: bool


@dataclass(frozen=True, slots=True)
class Erased(LocalEdit):
    pass


@dataclass(frozen=True, slots=True)
class Renamed(LocalEdit):
    ref: str


@dataclass(frozen=True, slots=True)
class OperandSet(LocalEdit):
    slot: int
    value: Handle


@dataclass(frozen=True, slots=True)
class OperandsSpliced(LocalEdit):
    start: int
    stop: int
    values: tuple[Handle, ...]


@dataclass(frozen=True, slots=True)
class SyntaxSet(LocalEdit):
    syntax: Syntax


@dataclass(frozen=True, slots=True)
class MetadataSet(LocalEdit):
    metadata: Metadata


@dataclass(frozen=True, slots=True)
class RecordsSet(LocalEdit):
    records: tuple[tuple[tuple[str, ...], tuple[Handle, ...]], ...]


@dataclass(frozen=True, slots=True)
class BlockAdded(LocalEdit):
    ref: str
    before: int | None


@dataclass(frozen=True, slots=True)
class BlockMoved(LocalEdit):
    before: int | None


@dataclass(frozen=True, slots=True)
class SignatureSet(Edit):
    signature: Signature


@dataclass(frozen=True, slots=True)
class GlobalAdded(Edit):
    text: str


@dataclass(frozen=True, slots=True)
class GlobalRemoved(Edit):
    pass


@dataclass(frozen=True, slots=True)
class TypeAdded(Edit):
    name: str
    body: str


@dataclass(frozen=True, slots=True)
class NodeSet(Edit):
    """A metadata node was defined, or with no text removed."""

    node: str
    text: str | None


@dataclass(frozen=True, slots=True)
class Retargeted(Edit):
    triple: str
    layout: str
