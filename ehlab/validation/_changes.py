"""Where a pass has changed a function, and what of that no run can test."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Iterator

from ehlab.interpreter.arithmetic import INEXACT
from ehlab.interpreter.program import Program
from ehlab.ir import Block, Function, GlobalVariable, Instruction, Value
from ehlab.ir.analysis.linkage import LOCAL_LINKAGES, is_interposable
from ehlab.ir.syntax import INTEGER_BINARY
from ehlab.validation._call_graph import defined, have_one_type
from ehlab.validation._claims import are_in_step, unproved_claims

# What printing renumbers: local names, attribute groups and metadata.
_NUMBERED = re.compile(r'%[-\w.$]+|%"[^"]*"| #\d+|, !.*')
_FEW = 6  # blocks, of both versions together


class Changes:
    """A change `is_local` if it leaves most blocks alone, or touches few.

    Then the changed blocks say where a fault can be, and all of them must run.
    """

    def __init__(self, before: Function, after: Function) -> None:
        self._before, self._after = before, after
        is_aligned = len(before.blocks) == len(after.blocks)
        is_in_step = are_in_step(before, after)
        old, new = (_outlines(function, is_aligned, is_in_step) for function in (before, after))
        ours, theirs = Counter(old.values()), Counter(new.values())
        self.blocks = {b for b, text in (old | new).items() if ours[text] != theirs[text]}
        self.is_local = 0 < len(self.blocks) <= max((len(old) + len(new)) / 2, _FEW)

    @property
    def is_of_arithmetic(self) -> bool:
        """Whether a local change computes otherwise, which may show only for large numbers."""
        old, new = (
            Counter(
                _NUMBERED.sub("", str(i)) for i in f.instructions() if i.opcode in INTEGER_BINARY
            )
            for f in (self._before, self._after)
        )
        return self.is_local and old != new

    @property
    def new_float_flags(self) -> set[str]:
        """Those of a local change that allow other results, and that the old code has nowhere."""
        old, new = (
            {w for i in f.instructions() for w in i.flags} for f in (self._before, self._after)
        )
        is_open = self.is_local and "fast" not in old
        return (new - old) & {*INEXACT, "nsz"} if is_open else set()

    def doubts(self) -> Iterator[str]:
        """Each completes "it", for something that the runs hold fixed and a program does not."""
        before = self._before
        yield from unproved_claims(before, self._after)
        for flag in sorted(self.new_float_flags):
            yield f"now computes with `{flag}`, which allows other results"
        if self.is_local and _freezes(self._after) < _freezes(before):
            yield "has lost a `freeze`, and no run passes it poison"
        used = dict.fromkeys(
            value
            for inst in before.instructions()
            for value in inst.operands
            if isinstance(value, Function | GlobalVariable)
        )
        pairs = zip(before.arguments, self._after.arguments, strict=True)
        gains_noalias = any(
            b.has_attribute("noalias") > a.has_attribute("noalias") for a, b in pairs
        )
        for value in used:
            is_variable = isinstance(value, GlobalVariable) and not value.is_constant
            is_alias = isinstance(value, GlobalVariable) and value.kind == "alias"
            if self.blocks and is_interposable(value) and (is_alias or value.is_declaration):
                yield f"uses {value.ref}, which the linker may replace or leave null"
            elif is_variable and value.linkage not in LOCAL_LINKAGES and gains_noalias:
                yield f"has a new `noalias`, and no run passed it the address of {value.ref}"
            elif is_variable and self.is_local and self._ignores_state(value):
                yield f"no longer reads {value.ref}, which began each run with its initial value"

    def _ignores_state(self, variable: Function | GlobalVariable) -> bool:
        """Whether the new code ignores what an earlier call may have left there."""
        users = variable.users if variable.linkage in LOCAL_LINKAGES else []
        is_written = any(user.opcode != "load" for user in users)
        return is_written and _reads(self._before, variable) and not _reads(self._after, variable)


def is_merged(old: Program, address: int, other: int, is_in_table: bool) -> bool:
    """Whether `mergefunc` may put one function for another: its address means nothing.

    Two may have become equal only on the way. In a table that is taken on trust where the first is
    gone, or calls the second, since the first function's own verdict then tells.
    """
    one, twin = old.global_at(address), old.global_at(other)
    if not isinstance(one, Function) or not isinstance(twin, Function) or one.is_declaration:
        return False
    if "unnamed_addr" not in one.signature.placement or not have_one_type(one, twin):
        return False
    latest, other_latest = (defined(old.linker.modules[1], each.ref) for each in (one, twin))
    if not latest or [call.callee.ref for call in latest.calls()] == [twin.ref]:
        return is_in_table or _are_equal(one, twin)
    return _are_equal(one, twin) or _are_equal(latest, other_latest)


def _are_equal(one: Function, other: Function | None) -> bool:
    return other is not None and not Changes(one, other).blocks


def _freezes(function: Function) -> int:
    return sum(inst.opcode == "freeze" and inst.use_count > 0 for inst in function.instructions())


def _reads(function: Function, variable: Function | GlobalVariable) -> bool:
    loads = (inst for inst in function.instructions() if inst.opcode == "load" and inst.use_count)
    return any(load.operands[0].ref == variable.ref for load in loads)


def _outlines(function: Function, is_aligned: bool, is_in_step: bool) -> dict[Block, Hashable]:
    """What is compared of each block. Names are not, so an operand goes by where it is defined.

    That is its very place if the versions have their instructions in step, and else its kind.
    """
    blocks = {block: at if is_aligned else None for at, block in enumerate(function.blocks)}
    places: dict[Value, Hashable] = {argument: argument.index for argument in function.arguments}
    for at, inst in enumerate(function.instructions(), len(places)):
        places[inst] = at if is_in_step else inst.opcode

    def outline(inst: Instruction) -> Hashable:
        operands = (blocks.get(v) if isinstance(v, Block) else places.get(v) for v in inst.operands)
        return _NUMBERED.sub("", str(inst)), *operands

    return {block: (at, *map(outline, block.instructions)) for block, at in blocks.items()}
