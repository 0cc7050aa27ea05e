"""What a function promises of its caller's pointers: their alignment, and `noalias`.

A pointer is based on an argument if its term has that argument among its inputs, so only a traced
run can break `noalias`.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from ehlab.interpreter.addresses import OUTSIDE
from ehlab.interpreter.memory import WRITES, Memory, Region
from ehlab.interpreter.stops import Undefined
from ehlab.interpreter.symbolic import Term
from ehlab.interpreter.values import Datum
from ehlab.ir import Argument, Function, Instruction, Local

ACCESSES = ("load", "store", "atomicrmw", "cmpxchg")


class PointerRules:
    """A watcher of memory, for one run of `function`."""

    def __init__(self, memory: Memory, function: Function, args: Sequence[Datum]) -> None:
        self._memory = memory
        pairs = zip(function.arguments, args, strict=True)
        self._bits = {a: v.inputs for a, v in pairs if a.type == "ptr" and type(v) is Term}
        self._accesses: dict[int, set[tuple[Argument, str]]] = defaultdict(set)  # by byte
        self._latest: tuple[Instruction | None, range] = (None, range(0))

    def __call__(
        self, region: Region, offset: int, size: int, verb: str, by: Local | None, /
    ) -> None:
        address = region.base + offset
        if address not in OUTSIDE:
            return
        if isinstance(by, Instruction) and by.opcode in ACCESSES:
            self._check_alignment(address, verb, by)
        bases = [a for a, bit in self._bits.items() if bit & self._memory.provenance]
        for byte in range(address, address + size) if len(bases) == 1 else ():
            for other, other_verb in self._accesses[byte]:
                if other is not bases[0] and WRITES in (verb, other_verb):
                    _refuse_if_unaliased(bases[0], other, verb)
            self._accesses[byte].add((bases[0], verb))

    def _check_alignment(self, address: int, verb: str, by: Instruction) -> None:
        """A vector or a struct is accessed a member at a time, and only the first is aligned."""
        if by is self._latest[0] and address in self._latest[1]:
            return
        type_ = by.operands[0].type if by.opcode == "store" else by.type
        size = by.function.module.layout.store_size(type_)
        self._latest = (by, range(address + 1, address + size))
        if address % (by.alignment or 1):
            raise Undefined(f"{verb} through a pointer that lacks its `align {by.alignment}`")


def _refuse_if_unaliased(one: Argument, other: Argument, verb: str) -> None:
    if one.has_attribute("noalias") or other.has_attribute("noalias"):
        raise Undefined(
            f"{verb} through {one.ref} what it also uses through {other.ref}, "
            "which `noalias` forbids"
        )
