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
from ehlab.interpreter.sites import argument_of
from ehlab.interpreter.symbolic import Key
from ehlab.ir import Argument, Block, Function, GlobalValue, Instruction
from ehlab.ir.analysis.value_tracking import underlying_object


class PointerArguments:
    def __init__(self, old: Function, new: Function) -> None:
        self._old, self._new = old, new
        pairs = zip(old.arguments, new.arguments, strict=True)
        self._unaliased = [
            a for a, b in pairs if b.has_attribute("noalias") and not a.has_attribute("noalias")
        ]

    def variants(self, runs: Sequence[Machine]) -> Iterator[list[Scenario]]:
        """Lists of scenarios, of each of which the first that the old code allows is enough.

        A run of the new code is varied if it is the first to pass an access that may be wrong.
        """
        blocks = self._new.blocks
        alignments = {block: _greatest_alignment(block) for block in blocks}
        known = max(map(_greatest_alignment, self._old.blocks))
        doubtful = {block for block in blocks if self._unaliased or alignments[block] > known}
        for number, run in enumerate(runs):
            passed = doubtful.intersection(edge.target for edge in run.path)
            doubtful -= passed
            if passed or not number:
                yield from self._variants(run.inputs, max(alignments.values()))

    def _variants(self, inputs: Inputs, alignment: int) -> Iterator[list[Scenario]]:
        base = dataclasses.replace(inputs.replay(), checks_pointers=True)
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
    """Of the accesses that may be of the caller's memory."""
    greatest = 1
    for inst in (inst for inst in block.instructions if inst.opcode in ACCESSES):
        base = underlying_object(inst.operands[inst.opcode == "store"], block.function.module)
        is_alloca = isinstance(base, Instruction) and base.opcode == "alloca"
        if not is_alloca and not isinstance(base, GlobalValue):
            greatest = max(greatest, inst.alignment or 1)
    return greatest
