"""The stack memory of an inlined body: `HandleByValArgument`, and the handling of allocas."""

from __future__ import annotations

import re

from ehlab.ir import Argument, Block, Builder, Call, Constant, Instruction, Value
from ehlab.ir.analysis.effects import is_lifetime_marker
from ehlab.ir.utils.demotion import has_fixed_size
from ehlab.support.wording import counted
from ehlab.transforms._recorder import Recorder


class InlinedFrame:
    """Gives an inlined body the stack memory that the callee's own frame gave it."""

    def __init__(self, site: Call, record: Recorder) -> None:
        self._site = site
        self._record = record
        self._module = site.function.module
        self._copies: list[tuple[Instruction, Value]] = []

    def argument(self, parameter: Argument) -> Value:
        """What stands for a parameter: the argument, or for `byval` a slot of its own."""
        value = self._site.args[parameter.index]
        byval = self._site.arg_attribute(parameter.index, "byval")
        if not byval:
            return value
        type_ = byval[len("byval(") : -1]
        promised = [int(a.split()[1]) for a in parameter.attributes if a.startswith("align ")]
        align = max([self._module.layout.preferred_alignment(type_), *promised])
        slot = Builder(*self._top()).alloca(type_, "byval", align)
        self._copies.append((slot, value))
        if slot.type == value.type:
            return slot
        return Builder.below(slot).cast("addrspacecast", slot, value.type)

    def allocate(self, body: list[Block], returns: list[Instruction]) -> None:
        allocas = [inst for block in body for inst in block.instructions if inst.opcode == "alloca"]
        fixed = {a: None for a in allocas if a.block is body[0] and has_fixed_size(a)}
        if self._copies:
            reason = (
                "The call gave the callee its own copy of each byval argument, so make it here."
            )
            with self._record(reason, self._site, "copy byval"):
                for slot, source in self._copies:
                    self._copy(slot, source, Builder.at_start(body[0]))
        if fixed:
            reason = (
                f"Move {counted(len(fixed), 'alloca')} of fixed size to the caller's entry block, "
                "so that the stack does not grow each time the inlined code runs."
            )
            with self._record(reason, next(iter(fixed)), "hoist allocas"):
                top = self._top()
                for alloca in fixed:
                    alloca.move_to(*top, ahead_of_records=True)
                    self._bound_lifetime(alloca, body[0], returns)
        if returns and (dynamic := [alloca for alloca in allocas if alloca not in fixed]):
            reason = (
                "The callee's return used to free its dynamic allocas, so save the stack pointer "
                "on entry and restore it at each return."
            )
            with self._record(reason, dynamic[0], "save stack"):
                self._restore_stack(dynamic[0].type, body[0], returns)

    def _top(self) -> tuple[Block, Instruction | None]:
        entry = self._site.function.entry
        return entry, entry.first

    def _intrinsic(self, at: Builder, declaration: str, *args: Value) -> Call:
        return at.call(self._module.declare(f"declare {declaration} nounwind"), args)

    def _copy(self, slot: Instruction, source: Value, at: Builder) -> None:
        name = f"llvm.memcpy.{_mangled(slot.type)}.{_mangled(source.type)}.i64"
        size = Constant("i64", self._module.layout.store_size(slot.element_type))
        declaration = f"void @{name}({slot.type}, {source.type}, i64, i1)"
        self._intrinsic(at, declaration, slot, source, size, Constant("i1", False))

    def _bound_lifetime(self, slot: Instruction, entry: Block, returns: list[Instruction]) -> None:
        """So that the slots of two inlined calls can overlap, as their frames did."""
        is_bounded = any(map(is_lifetime_marker, slot.users))
        if is_bounded or not slot.use_count or "swifterror" in slot.flags:
            return
        tail = f"{_mangled(slot.type)}({slot.type})"
        self._intrinsic(Builder.at_start(entry), f"void @llvm.lifetime.start.{tail}", slot)
        for ret in returns:
            self._intrinsic(Builder.above(ret), f"void @llvm.lifetime.end.{tail}", slot)

    def _restore_stack(self, type_: str, entry: Block, returns: list[Instruction]) -> None:
        suffix = _mangled(type_)
        saved = self._intrinsic(Builder.at_start(entry), f"{type_} @llvm.stacksave.{suffix}()")
        for ret in returns:
            self._intrinsic(Builder.above(ret), f"void @llvm.stackrestore.{suffix}({type_})", saved)


def _mangled(pointer_type: str) -> str:
    space = re.search(r"\d+", pointer_type)
    return f"p{space[0] if space else 0}"
