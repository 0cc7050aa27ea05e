"""What a function promises of its pointers: their alignment, and `noalias` of its arguments.

A pointer is based on an argument if its term has that argument among its inputs, so only a traced
run can break `noalias`.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence

from ehlab.abi.runtime import Role, role_of
from ehlab.interpreter.addresses import HEAP, OUTSIDE
from ehlab.interpreter.memory import WRITES, Memory, Region
from ehlab.interpreter.stops import Undefined
from ehlab.interpreter.symbolic import Term
from ehlab.interpreter.values import Datum
from ehlab.ir import Argument, Call, Function, GlobalVariable, Instruction, Local
from ehlab.ir.analysis.value_tracking import underlying_object
from ehlab.ir.syntax import ACCESSES

_HEAP_ALIGNMENT = 16


class PointerRules:
    """A watcher of memory, for one run of `function`."""

    def __init__(
        self, memory: Memory, function: Function, args: Sequence[Datum], is_old: bool
    ) -> None:
        self._memory, self._is_old = memory, is_old
        pairs = zip(function.arguments, args, strict=True)
        self._bits = {a: v.inputs for a, v in pairs if a.type == "ptr" and type(v) is Term}
        self._accesses: dict[int, set[tuple[Argument, str]]] = defaultdict(set)  # by byte
        self._latest: tuple[Instruction | None, range] = (None, range(0))

    def __call__(
        self, region: Region, offset: int, size: int, verb: str, by: Local | None, /
    ) -> None:
        address = region.base + offset
        if isinstance(by, Instruction) and by.opcode in ACCESSES:
            self._check_alignment(address + self._skew(region, by), verb, by)
        elif isinstance(by, Call) and by.callee_name.startswith("llvm.coro.") and address % size:
            raise Undefined("resumes a coroutine whose frame is misaligned")
        if address not in OUTSIDE:
            return
        bases = [a for a, bit in self._bits.items() if bit & self._memory.provenance]
        for byte in range(address, address + size) if len(bases) == 1 else ():
            for other, other_verb in self._accesses[byte]:
                if other is not bases[0] and WRITES in (verb, other_verb):
                    _refuse_if_unaliased(bases[0], other, verb)
            self._accesses[byte].add((bases[0], verb))

    def _skew(self, region: Region, access: Instruction) -> int:
        """Globals and the heap lie at the start of pages, but may have no more than they promise.

        New code is held to that only where it names the object, since it may realign a pointer.
        """
        pointer = access.operands[access.opcode == "store"]
        if isinstance(region.owner, GlobalVariable):
            is_named = underlying_object(pointer, access.function.module) is region.owner
            return alignment_of(region.owner) if self._is_old or is_named else 0
        if region.base not in HEAP:
            return 0
        source = underlying_object(pointer, access.function.module)
        name = source.callee_name if isinstance(source, Call) else ""
        is_named = role_of(name) in (Role.NEW, Role.ALLOCATE) and "align" not in name
        return _HEAP_ALIGNMENT if self._is_old or is_named else 0

    def _check_alignment(self, address: int, verb: str, by: Instruction) -> None:
        """A vector or a struct is accessed a member at a time, and only the first is aligned."""
        if by is self._latest[0] and address in self._latest[1]:
            return
        type_ = by.operands[0].type if by.opcode == "store" else by.type
        size = by.function.module.layout.store_size(type_)
        self._latest = (by, range(address + 1, address + size))
        if address % (by.alignment or 1):
            raise Undefined(f"{verb} through a pointer that lacks its `align {by.alignment}`")


def alignment_of(variable: GlobalVariable) -> int:
    """What is stated, or else its type's; 0 if neither is known."""
    if stated := re.search(r', align (\d+)[^"]*$', str(variable)):
        return int(stated[1])
    is_sized = variable.kind == "variable" and not variable.is_declaration
    return variable.module.layout.alignment(variable.value_type) if is_sized else 0


def _refuse_if_unaliased(one: Argument, other: Argument, verb: str) -> None:
    if one.has_attribute("noalias") or other.has_attribute("noalias"):
        raise Undefined(
            f"{verb} through {one.ref} what it also uses through {other.ref}, "
            "which `noalias` forbids"
        )
