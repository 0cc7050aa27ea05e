"""The instructions whose operands have structure. Each docstring gives the operand order.

The rest are plain `Instruction`s with their operands in printed order: `br` is [condition, true,
false] or [destination], `switch` is [value, default, case, destination, ...].
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, cast

from ehlab.ir._instruction import Instruction
from ehlab.ir.text.lexical import read_words
from ehlab.ir.values import Constant, GlobalValue, Value, find_attribute

if TYPE_CHECKING:
    from ehlab.ir._block import Block
    from ehlab.ir._function import Function


class Call(Instruction):
    """A call, invoke or callbr: [arguments, bundle operands, destinations, callee]."""

    __slots__ = ()

    @property
    def callee(self) -> Value:
        """What is called: a function, a pointer, or inline assembly."""
        return self._operands[-1]

    @property
    def called_function(self) -> Function | None:
        """The function that is called directly and with its own type, as LLVM requires."""
        from ehlab.ir._function import Function

        callee = self._operands[-1]
        if not isinstance(callee, Function):
            return None
        signature = callee.signature
        if signature.is_variadic or self.syntax.parameters:
            fits = self.syntax.parameters == signature.parameter_list
        else:
            fits = [arg.type for arg in self.args] == [p.type for p in signature.parameters]
        return callee if fits and self.type == signature.return_type else None

    @property
    def callee_name(self) -> str:
        """The callee's name; empty where the call is indirect."""
        callee = self._operands[-1]
        return callee.name if isinstance(callee, GlobalValue) else ""

    @property
    def is_intrinsic(self) -> bool:
        """Whether the callee's name starts with `llvm.`."""
        return self._operands[-1].ref.startswith(("@llvm.", '@"llvm.'))

    @property
    def is_inline_asm(self) -> bool:
        """Whether the callee is inline assembly."""
        return isinstance(self.callee, Constant) and self.callee.is_inline_asm

    @property
    def args(self) -> list[Value]:
        """The arguments, without the operands of bundles."""
        return self._operands[: len(self.syntax.arg_attributes)]

    @property
    def bundles(self) -> list[tuple[str, list[Value]]]:
        """Each operand bundle, as its tag and its values."""
        found, start = [], len(self.syntax.arg_attributes)
        for tag, count in self.syntax.bundles:
            found.append((tag, self._operands[start : start + count]))
            start += count
        return found

    def bundle(self, tag: str) -> list[Value] | None:
        """The values of the bundle with this `tag`; None where there is no such bundle."""
        return next((values for name, values in self.bundles if name == tag), None)

    @property
    def funclet(self) -> Value | None:
        """The pad that the `funclet` bundle names."""
        values = self.bundle("funclet")
        return values[0] if values else None

    def attribute(self, name: str) -> str | None:
        """The text of the function attribute `name`, from the call or else from its callee."""
        from ehlab.ir._function import Function

        own, callee = find_attribute(self.syntax.attributes, name), self._operands[-1]
        if own is None and isinstance(callee, Function):
            return callee.attribute(name)
        return own

    def has_attribute(self, name: str) -> bool:
        """Whether `attribute` finds one of this `name`."""
        return self.attribute(name) is not None

    def arg_attribute(self, index: int, name: str) -> str | None:
        """The text of the attribute `name` of argument `index`, from the call or its callee."""
        text = self.syntax.arg_attributes[index]
        function = self.called_function
        if function and index < len(function.signature.parameters):
            text = f"{text} {function.signature.parameters[index].attributes}".strip()
        return find_attribute(read_words(text)[0], name)

    @property
    def may_unwind(self) -> bool:
        """Not marked `nounwind`, and not inline assembly that lacks `unwind`."""
        if self.is_inline_asm and "unwind" not in self.callee.ref.partition('"')[0]:
            return False
        return not self.has_attribute("nounwind")

    def set_tail(self, tail: str) -> None:
        """Mark it `tail`, `musttail` or `notail`; an empty string removes the mark."""
        self.set_syntax(self.syntax._replace(tail=tail))

    def set_attributes(self, attributes: Iterable[str]) -> None:
        """Replace the function `attributes` of this call site."""
        self.set_syntax(self.syntax._replace(attributes=tuple(dict.fromkeys(attributes))))

    def add_attribute(self, attribute: str) -> None:
        """Add a function `attribute`, such as `nounwind`, to this call site."""
        self.set_attributes([*self.syntax.attributes, attribute])

    def set_bundles(self, bundles: Iterable[tuple[str, Sequence[Value]]]) -> None:
        """Replace all its operand `bundles`."""
        new = list(bundles)
        start = len(self.syntax.arg_attributes)
        stop = start + sum(count for _, count in self.syntax.bundles)
        self.splice_operands(start, stop, [value for _, values in new for value in values])
        self.set_syntax(self.syntax._replace(bundles=tuple((t, len(v)) for t, v in new)))


class Invoke(Call):
    """[arguments, bundle operands, normal destination, unwind destination, callee]."""

    __slots__ = ()

    @property
    def normal_dest(self) -> Block:
        """The block that it returns to."""
        return cast("Block", self._operands[-3])

    @property
    def unwind_dest(self) -> Block:
        """The block of the pad that it unwinds to."""
        return cast("Block", self._operands[-2])

    def set_normal_dest(self, block: Block) -> None:
        """Return to another `block`. Phis are not updated."""
        self.set_operand(-3, block)

    def set_unwind_dest(self, block: Block) -> None:
        """Unwind to the pad of another `block`. Phis are not updated."""
        self.set_operand(-2, block)


class Phi(Instruction):
    """[value, block, value, block, ...], a pair for each incoming edge."""

    __slots__ = ()

    @property
    def incoming(self) -> list[tuple[Value, Block]]:
        """Each value, with the block that it comes from."""
        blocks = cast("list[Block]", self._operands[1::2])
        return list(zip(self._operands[::2], blocks, strict=True))

    @property
    def incoming_values(self) -> list[Value]:
        """The values alone."""
        return self._operands[::2]

    def block_of(self, slot: int) -> Block:
        """The predecessor from which the value in operand `slot` comes."""
        return cast("Block", self._operands[slot | 1])

    def value_from(self, block: Block) -> Value:
        """The value that comes from the predecessor `block`."""
        return self._operands[self._operands.index(block) - 1]

    def add_incoming(self, value: Value, block: Block) -> None:
        """Take `value` on the edge from `block`."""
        end = len(self._operands)
        self.splice_operands(end, end, [value, block])

    def remove_incoming(self, block: Block) -> Value:
        """Drop the first entry for `block` and return its value. As in LLVM, the last moves up."""
        slot, last = self._operands.index(block) - 1, len(self._operands) - 2
        value = self._operands[slot]
        if slot < last:
            self.set_operand(slot, self._operands[last])
            self.set_operand(slot + 1, self._operands[last + 1])
        self.splice_operands(last, last + 2)
        return value


class LandingPad(Instruction):
    """[clauses]. One of array type is a filter; any other is a catch."""

    __slots__ = ()

    @property
    def is_cleanup(self) -> bool:
        """Whether it is entered even by an exception that no clause matches."""
        return "cleanup" in self.syntax.flags

    @property
    def clauses(self) -> list[tuple[str, Value]]:
        """Each ("catch" or "filter", constant)."""
        return [("filter" if c.type.startswith("[") else "catch", c) for c in self._operands]

    def add_clauses(self, clauses: Iterable[Value]) -> None:
        """Add `clauses` after those that it has."""
        end = len(self._operands)
        self.splice_operands(end, end, clauses)

    def set_cleanup(self, cleanup: bool) -> None:
        """Set or clear its `cleanup` flag."""
        self.set_syntax(self.syntax._replace(flags=("cleanup",) if cleanup else ()))


class FuncletPad(Instruction):
    """A catchpad or cleanuppad: [arguments, parent]."""

    __slots__ = ()

    @property
    def parent_pad(self) -> Value:
        """A catchpad's catchswitch; a cleanuppad's enclosing pad, or `NO_PAD`."""
        return self._operands[-1]

    @property
    def args(self) -> list[Value]:
        """The operands in its brackets, which only the personality interprets."""
        return self._operands[:-1]

    def set_parent_pad(self, pad: Value) -> None:
        """Put it within another `pad`, or `NO_PAD`."""
        self.set_operand(-1, pad)


class CatchSwitch(Instruction):
    """[parent, unwind destination if there is one, handlers]."""

    __slots__ = ()

    @property
    def parent_pad(self) -> Value:
        """The pad that it is within; `NO_PAD` in the function's body."""
        return self._operands[0]

    @property
    def unwind_dest(self) -> Block | None:
        """Where an exception goes that no handler takes; None for the caller."""
        return cast("Block", self._operands[1]) if self.syntax.flags else None

    @property
    def handlers(self) -> list[Block]:
        """The blocks of its catchpads, in the order in which they are tried."""
        return cast("list[Block]", self._operands[1 + bool(self.syntax.flags) :])

    def set_parent_pad(self, pad: Value) -> None:
        """Put it within another `pad`, or `NO_PAD`."""
        self.set_operand(0, pad)

    def set_unwind_dest(self, block: Block | None) -> None:
        """Unwind to `block`, or with None to the caller. Phis are not updated."""
        self.splice_operands(1, 1 + bool(self.syntax.flags), [block] if block else [])
        self.set_syntax(self.syntax._replace(flags=("unwind",) if block else ()))


class FuncletReturn(Instruction):
    """A catchret, [pad, destination], or a cleanupret, [pad, unwind destination if any]."""

    __slots__ = ()

    @property
    def pad(self) -> Value:
        """The catchpad or cleanuppad that it leaves."""
        return self._operands[0]

    @property
    def unwind_dest(self) -> Block | None:
        """Where a `cleanupret` goes on unwinding; None for the caller, and for a `catchret`."""
        if self.opcode == "cleanupret" and len(self._operands) > 1:
            return cast("Block", self._operands[1])
        return None

    def set_unwind_dest(self, block: Block | None) -> None:
        """Have a `cleanupret` unwind to `block`, or with None to the caller."""
        self.splice_operands(1, 2, [block] if block else [])


CLASSES: dict[str, type[Instruction]] = {
    "call": Call,
    "callbr": Call,
    "invoke": Invoke,
    "phi": Phi,
    "landingpad": LandingPad,
    "catchpad": FuncletPad,
    "cleanuppad": FuncletPad,
    "catchswitch": CatchSwitch,
    "catchret": FuncletReturn,
    "cleanupret": FuncletReturn,
}
