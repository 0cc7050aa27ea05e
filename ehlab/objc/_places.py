"""Loads and stores of variables and ivars, bit-fields among them."""

from __future__ import annotations

from dataclasses import dataclass

from ehlab.ir import Builder, Constant, Value
from ehlab.ir.text.lexical import quote
from ehlab.objc._ctypes import CType
from ehlab.objc._options import Options
from ehlab.objc._runtimes import APPLE
from ehlab.objc._writer import Writer
from ehlab.objc.ivar_layout import PlacedIvar


def integer_constant(bits: int, number: int) -> Constant:
    """`number` cut to `bits`, and signed, as LLVM prints it."""
    half = 1 << (bits - 1)
    return Constant(f"i{bits}", (number + half) % (2 * half) - half)


def resize(build: Builder, value: Value, type_: str, signed: bool) -> Value:
    before, after = int(value.type[1:]), int(type_[1:])
    if isinstance(value, Constant) and value.integer is not None:
        return integer_constant(after, value.integer if signed else value.integer % 2**before)
    if before == after:
        return value
    opcode = "trunc" if after < before else "sext" if signed else "zext"
    return build.cast(opcode, value, type_, "conv")


@dataclass(frozen=True)
class Place:
    name: str
    address: Value
    type: CType

    @property
    def _volatile(self) -> bool:
        return "volatile" in self.type.qualifiers

    def load(self, build: Builder) -> Value:
        value = build.load(self.type.memory, self.address, self.name, volatile=self._volatile)
        return resize(build, value, "i1", False) if self.type.is_bool else value

    def store(self, build: Builder, value: Value) -> None:
        stored = resize(build, value, "i8", False) if self.type.is_bool else value
        build.store(stored, self.address, volatile=self._volatile)


@dataclass(frozen=True)
class BitField(Place):
    """It is reached through the fewest whole bytes, with no alignment assumed.

    The runtime may move an ivar, and a wider access could touch a subclass's or pass the object.
    """

    offset: int
    width: int
    storage: int

    def load(self, build: Builder) -> Value:
        value = self._load_storage(build)
        spare = self.storage - self.width
        if self.type.signed:
            value = _apply(build, "shl", value, spare - self.offset)
            value = _apply(build, "ashr", value, spare)
        else:
            value = _apply(build, "lshr", value, self.offset)
            if spare > self.offset:
                value = build.binary("and", value, self._mask(0), "bf.mask")
        return resize(build, value, self.type.ir, self.type.signed)

    def store(self, build: Builder, value: Value) -> None:
        value = resize(build, value, f"i{self.storage}", False)
        if self.width < self.storage:
            value = build.binary("and", value, self._mask(0), "bf.mask")
            value = _apply(build, "shl", value, self.offset)
            others = self._mask(self.offset, inverted=True)
            kept = build.binary("and", self._load_storage(build), others, "bf.kept")
            value = build.binary("or", kept, value, "bf.set")
        build.store(value, self.address, volatile=self._volatile, align=1)

    def _load_storage(self, build: Builder) -> Value:
        type_ = f"i{self.storage}"
        return build.load(type_, self.address, "bf.load", volatile=self._volatile, align=1)

    def _mask(self, shift: int, inverted: bool = False) -> Constant:
        mask = (2**self.width - 1) << shift
        return integer_constant(self.storage, ~mask if inverted else mask)


def _apply(build: Builder, shift: str, value: Value, amount: int) -> Value:
    return build.binary(shift, value, amount, f"bf.{shift}") if amount else value


def ivar_place(writer: Writer, options: Options, base: Value, ivar: PlacedIvar) -> Place:
    index_type = f"i{8 * options.target.pointer}"
    offset: Value = Constant(index_type, ivar.offset)
    if options.abi == "fragile":
        writer.step("ivar", f"{ivar.name} is at the fixed offset {ivar.offset}.{_strategy(ivar)}")
    else:
        name = options.runtime.offset_variable.format(owner=ivar.owner, ivar=ivar.name)
        reason = f"The offset of {ivar.name} is read from {name}, which starts as {ivar.offset}."
        writer.step("ivar", reason + _strategy(ivar))
        type_ = options.target.ivar_offset_type if options.runtime is APPLE else "i32"
        # Weak, since the class's implementation has the definition that counts.
        variable = writer.module.add_global(f"@{quote(name)} = weak global {type_} {ivar.offset}")
        loaded = writer.build.load(type_, variable, f"{ivar.name}.offset")
        offset = resize(writer.build, loaded, index_type, signed=True)
    address = writer.build.gep("i8", base, [offset], f"{ivar.name}.ptr", flags=("inbounds",))
    if ivar.bits is None:
        return Place(ivar.name, address, ivar._ctype)
    return BitField(ivar.name, address, ivar._ctype, ivar.bit_offset or 0, ivar.bits, 8 * ivar.size)


def _strategy(ivar: PlacedIvar) -> str:
    if ivar.bits is None:
        return ""
    sign = "signed" if ivar.signed else "unsigned"
    return (
        f" It is {sign}, of width {ivar.bits}, from bit {ivar.bit_offset} of an i{8 * ivar.size}."
    )
