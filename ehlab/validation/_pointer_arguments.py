"""Scenarios with misaligned and aliased arguments, which test a new `align` or `noalias`.

LLVM adds both where it can prove them, so only a run can tell whether one is wrong.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Sequence

from ehlab.interpreter.addresses import PAGE, is_outside_object
from ehlab.interpreter.inputs import Inputs, Scenario
from ehlab.interpreter.machine import Machine
from ehlab.interpreter.sites import Site, argument_of
from ehlab.interpreter.symbolic import Key
from ehlab.ir import Argument, Block, Call, Function, GlobalValue, Instruction, Value
from ehlab.ir.analysis.value_tracking import underlying_object
from ehlab.ir.syntax import ACCESSES
from ehlab.validation._changes import Changes

_MOST_SHIFTED = 16


class PointerArguments:
    def __init__(self, old: Function, new: Function, changes: Changes, may_alias: bool) -> None:
        self._old, self._new = old, new
        self._changed = changes.blocks if changes.is_local else set()
        # A changed alloca or global matters on paths that pass no changed block.
        self._is_slight = changes.is_local or not changes.blocks
        ours, theirs = ([n for b in f.blocks for n in _alignments(b)] for f in (old, new))
        self._is_more_aligned = self._is_slight and sum(theirs) > sum(ours)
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
        alignments = {block: max(_alignments(block), default=1) for block in self._new.blocks}
        known = max((n for block in self._old.blocks for n in _alignments(block)), default=1)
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
        least = {_key(a): int(argument_of(a.attributes, "align") or 1) for a in pointers}
        if self._is_more_aligned:  # so the pointers that the run loads or is returned matter too
            others = [key for key, value in base.pinned.items() if is_outside_object(value)]
            least = dict.fromkeys(others[:_MOST_SHIFTED], 1) | least
        for key, allowed in least.items():
            shifts = (1 << n for n in range(alignment.bit_length() - 1))
            yield [_shifted(base, key, shift) for shift in shifts if shift >= allowed]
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


def _alignments(block: Block) -> list[int]:
    """Those that are asked of pointers which may lead into the caller's memory."""
    function, asked = block.function, list[tuple[Value, str | int | None]]()
    if block is function.entry:
        asked += [(each, argument_of(each.attributes, "align")) for each in function.arguments]
    for inst in block.instructions:
        if inst.opcode in ACCESSES:
            asked.append((inst.operands[inst.opcode == "store"], inst.alignment))
        elif inst.opcode == "ret":
            asked += [(v, argument_of(function.signature.keywords, "align")) for v in inst.operands]
        elif isinstance(inst, Call):
            asked.append((inst, argument_of(inst.flags, "align")))
            given = zip(inst.args, Site(inst).parameters(None), strict=True)
            asked += [(arg, argument_of(each.attributes, "align")) for arg, each in given]
    bases = ((underlying_object(pointer, function.module), int(n)) for pointer, n in asked if n)
    return [alignment for base, alignment in bases if not _is_own(base)]


def _is_own(base: Value) -> bool:
    return isinstance(base, GlobalValue) or (
        isinstance(base, Instruction) and base.opcode == "alloca"
    )
