"""Scenarios with misaligned and aliased arguments, which test a new `align` or `noalias`.

LLVM adds both where it can prove them, so only a run can tell whether one is wrong.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator

from ehlab.interpreter.addresses import PAGE, is_outside_object
from ehlab.interpreter.inputs import Inputs, Key, Scenario
from ehlab.interpreter.pointers import ACCESSES
from ehlab.interpreter.sites import argument_of
from ehlab.ir import Argument, Function


class PointerArguments:
    def __init__(self, old: Function, new: Function) -> None:
        self._arguments = old.arguments
        self._alignment = _greatest_alignment(new)
        pairs = zip(old.arguments, new.arguments, strict=True)
        self._unaliased = [
            a for a, b in pairs if b.has_attribute("noalias") and not a.has_attribute("noalias")
        ]
        self.promises_more = bool(self._unaliased) or self._alignment > _greatest_alignment(old)

    def variants(self, inputs: Inputs) -> Iterator[list[Scenario]]:
        """Lists of scenarios, of each of which the first that the old code allows is enough."""
        base = dataclasses.replace(inputs.replay(), checks_pointers=True)
        pointers = [a for a in self._arguments if is_outside_object(base.pinned.get(_key(a), 0))]
        for argument in pointers:
            least = int(argument_of(argument.attributes, "align") or 1)
            shifts = (1 << n for n in range(self._alignment.bit_length() - 1))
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


def _greatest_alignment(function: Function) -> int:
    accesses = (inst for inst in function.instructions() if inst.opcode in ACCESSES)
    return max((inst.alignment or 1 for inst in accesses), default=1)
