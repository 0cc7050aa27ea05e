"""Make instructions at one place in a block.

Mirrors `IRBuilder`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import cast

from ehlab.ir import types
from ehlab.ir._block import Block
from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import Call, Invoke, LandingPad, Phi
from ehlab.ir.syntax import PLAIN, Syntax
from ehlab.ir.values import Constant, Value

Bundles = Iterable[tuple[str, Sequence[Value]]]


class Builder:
    """Inserts above `before`, or at the end of `block`.

    New instructions get `location` as their `!dbg`. It starts as that of `before`.

    Each method's `name` is that of the new value.
    """

    def __init__(self, block: Block, before: Instruction | None = None) -> None:
        self.block = block
        self.before = before
        self.location = before.get_metadata("dbg") if before else None
        self._ahead_of_records = False

    @classmethod
    def above(cls, inst: Instruction) -> Builder:
        """A builder that inserts just above `inst`."""
        return cls(inst.block, inst)

    @classmethod
    def below(cls, inst: Instruction) -> Builder:
        """Just after `inst`; after a phi, that is past the block's other phis and its pad."""
        builder = cls.at_start(inst.block) if isinstance(inst, Phi) else cls(inst.block, inst.next)
        builder.location, builder._ahead_of_records = inst.get_metadata("dbg"), True
        return builder

    @classmethod
    def at_start(cls, block: Block) -> Builder:
        """After the phis and the pad of `block`."""
        builder = cls(block, block.first_insertion_point)
        builder._ahead_of_records = True
        return builder

    def emit(
        self,
        opcode: str,
        type_: str,
        operands: Iterable[Value] = (),
        syntax: Syntax = PLAIN,
        name: str = "",
    ) -> Instruction:
        """Any `opcode` of result `type_`, with its `operands` as its class orders them.

        `syntax` is what it says besides its operands.
        """
        return self.block.insert(
            opcode,
            type_,
            operands,
            syntax,
            before=self.before,
            name=name,
            metadata=(("dbg", self.location),) if self.location else (),
            ahead_of_records=self._ahead_of_records,
        )

    def alloca(self, type_: str, name: str = "", align: int | None = None) -> Instruction:
        """A stack slot for a `type_`, in the stack's address space, with any `align`."""
        layout = self.block.function.module.layout
        space = f"addrspace({layout.stack_space})" if layout.stack_space else ""
        align = align or layout.preferred_alignment(type_)
        suffix = f", align {align}, {space}" if space else f", align {align}"
        syntax = Syntax(element_type=type_, suffix=suffix)
        return self.emit("alloca", f"ptr {space}".strip(), (), syntax, name)

    def load(
        self,
        type_: str,
        address: Value,
        name: str = "",
        *,
        volatile: bool = False,
        align: int | None = None,
    ) -> Instruction:
        """Load a `type_` from `address`, `volatile` or not. `align` is by default the type's."""
        return self.emit("load", type_, [address], self._access(type_, volatile, align), name)

    def store(
        self, value: Value, address: Value, *, volatile: bool = False, align: int | None = None
    ) -> Instruction:
        """Store `value` at `address`, `volatile` or not. `align` is by default its type's."""
        syntax = self._access(value.type, volatile, align)
        return self.emit("store", "void", [value, address], syntax)

    def gep(
        self,
        element_type: str,
        base: Value,
        indices: Iterable[Value | int],
        name: str = "",
        *,
        flags: tuple[str, ...] = (),
    ) -> Instruction:
        """A getelementptr of `element_type` from `base`. Plain numbers in `indices` are `i32`."""
        values = [Constant("i32", i) if isinstance(i, int) else i for i in indices]
        syntax = Syntax(flags, element_type)
        return self.emit("getelementptr", base.type, [base, *values], syntax, name)

    def binary(self, opcode: str, left: Value, right: Value | int, name: str = "") -> Instruction:
        """An `opcode` such as `add`. A number as `right` is a constant of the type of `left`."""
        return self.emit(opcode, left.type, [left, _like(left, right)], name=name)

    def icmp(self, predicate: str, left: Value, right: Value | int, name: str = "") -> Instruction:
        """Compare `left` with `right`, by a `predicate` such as `eq` or `ult`."""
        type_ = types.with_element(left.type, "i1")
        return self.emit("icmp", type_, [left, _like(left, right)], Syntax((predicate,)), name)

    def cast(self, opcode: str, value: Value, type_: str, name: str = "") -> Instruction:
        """Convert `value` to `type_`, by an `opcode` such as `zext` or `ptrtoint`."""
        return self.emit(opcode, type_, [value], name=name)

    def select(self, condition: Value, true: Value, false: Value, name: str = "") -> Instruction:
        """Choose the value `true` or `false` by `condition`."""
        return self.emit("select", true.type, [condition, true, false], name=name)

    def extractvalue(self, aggregate: Value, index: int, name: str = "") -> Instruction:
        """Take the member `index` out of an `aggregate`."""
        type_ = types.member(aggregate.type, [index], self.block.function.module.types)
        return self.emit("extractvalue", type_, [aggregate], Syntax(suffix=f", {index}"), name)

    def insertvalue(
        self, aggregate: Value, value: Value, index: int, name: str = ""
    ) -> Instruction:
        """A copy of an `aggregate`, with `value` as its member `index`."""
        syntax = Syntax(suffix=f", {index}")
        return self.emit("insertvalue", aggregate.type, [aggregate, value], syntax, name)

    def phi(self, type_: str, incoming: Iterable[tuple[Value, Block]] = (), name: str = "") -> Phi:
        """A phi of `type_` with its `incoming` pairs, at the top of the builder's block."""
        operands = [value for pair in incoming for value in pair]
        phi = self.block.insert("phi", type_, operands, before=self.block.first, name=name)
        return cast(Phi, phi)

    def call(
        self,
        callee: Value,
        args: Iterable[Value] = (),
        name: str = "",
        *,
        type_: str = "void",
        attributes: Iterable[str] = (),
        bundles: Bundles = (),
        tail: str = "",
    ) -> Call:
        """Call `callee` with `args`, and any `attributes`, `bundles` and `tail` mark.

        `type_` is the result of an indirect call; a function brings its own.
        """
        type_, operands, syntax = _call_parts(callee, args, type_, attributes, bundles)
        call = self.emit("call", type_, [*operands, callee], syntax._replace(tail=tail), name)
        return cast(Call, call)

    def invoke(
        self,
        callee: Value,
        args: Iterable[Value],
        normal: Block,
        unwind: Block,
        name: str = "",
        *,
        type_: str = "void",
        attributes: Iterable[str] = (),
        bundles: Bundles = (),
    ) -> Invoke:
        """End the block with a call that returns to `normal`, and unwinds to `unwind`.

        `callee`, `args`, `type_`, `attributes` and `bundles` are those of `call`.
        """
        type_, operands, syntax = _call_parts(callee, args, type_, attributes, bundles)
        invoke = self.emit("invoke", type_, [*operands, normal, unwind, callee], syntax, name)
        return cast(Invoke, invoke)

    def landingpad(
        self,
        clauses: Iterable[Value] = (),
        name: str = "",
        *,
        cleanup: bool = False,
        type_: str = "{ ptr, i32 }",
    ) -> LandingPad:
        """A pad of `type_`, and maybe a `cleanup`. `clauses` are pointers, or filters' arrays."""
        syntax = Syntax(("cleanup",) if cleanup else ())
        return cast(LandingPad, self.emit("landingpad", type_, clauses, syntax, name))

    def br(self, destination: Block) -> Instruction:
        """Branch to `destination`."""
        return self.emit("br", "void", [destination])

    def cond_br(self, condition: Value, true: Block, false: Block) -> Instruction:
        """Branch to the block `true` or `false` by `condition`."""
        return self.emit("br", "void", [condition, true, false])

    def switch(
        self, value: Value, default: Block, cases: Iterable[tuple[Value | int, Block]] = ()
    ) -> Instruction:
        """Branch by `value`, or to `default`. `cases` pair constants or numbers with blocks."""
        listed = [operand for case, block in cases for operand in (_like(value, case), block)]
        return self.emit("switch", "void", [value, default, *listed])

    def ret(self, value: Value | None = None) -> Instruction:
        """Return `value`, or nothing."""
        return self.emit("ret", "void", [value] if value else [])

    def resume(self, exception: Value) -> Instruction:
        """Go on unwinding with the `exception` that a `landingpad` gave."""
        return self.emit("resume", "void", [exception])

    def unreachable(self) -> Instruction:
        """End the block with `unreachable`."""
        return self.emit("unreachable", "void")

    def _access(self, type_: str, volatile: bool, align: int | None) -> Syntax:
        align = align or self.block.function.module.layout.alignment(type_)
        return Syntax(("volatile",) if volatile else (), suffix=f", align {align}")


def _like(model: Value, value: Value | int) -> Value:
    return Constant(model.type, value) if isinstance(value, int) else value


def _call_parts(
    callee: Value, args: Iterable[Value], type_: str, attributes: Iterable[str], bundles: Bundles
) -> tuple[str, list[Value], Syntax]:
    operands, bundled = list(args), list(bundles)
    syntax = Syntax(
        arg_attributes=("",) * len(operands),
        attributes=tuple(attributes),
        bundles=tuple((tag, len(values)) for tag, values in bundled),
    )
    if isinstance(callee, Function):
        signature = callee.signature
        type_ = signature.return_type
        convention = tuple(w for w in signature.keywords if w.endswith("cc") or w[:3] == "cc ")
        parameters = signature.parameter_list if signature.is_variadic else ""
        syntax = syntax._replace(flags=convention, parameters=parameters)
    return type_, operands + [value for _, values in bundled for value in values], syntax
