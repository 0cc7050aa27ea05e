"""Scenarios with misaligned and aliased arguments, which test a new `align` or `noalias`.

LLVM adds both where it can prove them, so only a run can tell whether one is wrong.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Sequence

from ehlab.interpreter.addresses import PAGE, is_outside_object
from ehlab.interpreter.inputs import Inputs, Scenario
from ehlab.interpreter.machine import Machine
from ehlab.interpreter.pointers import ACCESSES
from ehlab.interpreter.sites import Site, argument_of
from ehlab.interpreter.symbolic import Key
from ehlab.ir import Argument, Block, Call, Function, GlobalValue, Instruction, Value
from ehlab.ir.analysis.value_tracking import underlying_object
from ehlab.validation._changes import Changes


class PointerArguments:
    def __init__(self, old: Function, new: Function, changes: Changes, may_alias: bool) -> None:
        self._old, self._new = old, new
        self._changed = changes.blocks if changes.is_local else set()
        # A changed alloca or global matters on paths that pass no changed block.
        self._is_slight = changes.is_local or not changes.blocks
        is_open = may_alias and bool(self._changed)  # such a change may assume what no word says
        self._unaliased = [
            a
            for a, b in zip(old.arguments, new.arguments, strict=True)
            if (is_open or b.has_attribute("noalias")) and not a.has_attribute("noalias")
        ]

    def variants(self, runs: Sequence[Machine]) -> Iterator[list[Scenario]]:
        """Lists of scenarios, of each of which the first that the old code allows is enough.

        A run of the new code is varied if it is the first to pass an access that may be wrong.
        """
        alignments = {block: _greatest_alignment(block) for block in self._new.blocks}
        known = max(map(_greatest_alignment, self._old.blocks))
        is_anywhere = self._unaliased and not self._changed
        doubtful = self._changed | {b for b, n in alignments.items() if is_anywhere or n > known}
        for number, run in enumerate(runs):
            passed = doubtful.intersection(edge.target for edge in run.path)
            doubtful -= passed
            base = dataclasses.replace(run.inputs.replay(), checks_pointers=True)
            if passed or self._is_slight or run.outside.epochs.passed:
                yield [base]
            if passed or not number:
                yield from self._variants(base, run.inputs, max(alignments.values()))

    def _variants(self, base: Scenario, inputs: Inputs, alignment: int) -> Iterator[list[Scenario]]:
        arguments = self._old.arguments
        pointers = [a for a in arguments if is_outside_object(base.pinned.get(_key(a), 0))]
        for argument in pointers:
            least = int(argument_of(argument.attributes, "align") or 1)
            shifts = (1 << n for n in range(alignment.bit_length() - 1))
            yield [_shifted(base, _key(argument), shift) for shift in shifts if shift >= least]
        shareable = [a for a in pointers if not inputs.draws[_key(a)].promise.is_unaliased]
        for argument in (a for a in self._unaliased if a in shareable):
            for other in (a for a in shareable if a is not argument):
                pinned = {**base.pinned, _key(argument): base.pinned[_key(other)]}
                yield [dataclasses.replace(base, pinned=pinned)]


def _key(argument: Argument) -> Key:
    return "argument", argument.index, 0, "ptr"


def _shifted(scenario: Scenario, key: Key, shift: int) -> Scenario:
    """The object that an input points at moves, with its contents."""
    address = scenario.pinned[key]
    source = ("memory", ("object", address - address % PAGE))
    pinned = {
        (*source, name[2] + shift, name[3]) if name[:2] == source else name: value
        for name, value in scenario.pinned.items()
    }
    contents = {at + shift * (at == address): data for at, data in scenario.contents.items()}
    return dataclasses.replace(scenario, pinned={**pinned, key: address + shift}, contents=contents)


def _greatest_alignment(block: Block) -> int:
    """That is asked of a pointer which may lead into the caller's memory."""
    function, asked = block.function, list[tuple[Value, str | int | None]]()
    if block is function.entry:
        asked += [(each, argument_of(each.attributes, "align")) for each in function.arguments]
    for inst in block.instructions:
        if inst.opcode in ACCESSES:
            asked.append((inst.operands[inst.opcode == "store"], inst.alignment))
        elif isinstance(inst, Call) and inst.is_intrinsic:
            given = zip(inst.args, Site(inst).parameters(None), strict=True)
            asked += [(arg, argument_of(each.attributes, "align")) for arg, each in given]
    bases = ((underlying_object(pointer, function.module), int(n)) for pointer, n in asked if n)
    return max((alignment for base, alignment in bases if not _is_own(base)), default=1)


def _is_own(base: Value) -> bool:
    return isinstance(base, GlobalValue) or (
        isinstance(base, Instruction) and base.opcode == "alloca"
    )
