"""Loads that a pass has moved above a call that throws or a branch, and that may then fault.

The new code may read what the old does not, but only where the IR shows that memory is there.
"""

from __future__ import annotations

from collections.abc import Iterator

from ehlab.interpreter.addresses import PAGE
from ehlab.interpreter.machine import Machine
from ehlab.ir import Instruction


def added_loads(before: Machine, after: Machine) -> Iterator[tuple[Instruction, int]]:
    """Each load, with its address, of the caller's memory that the old run has not read.

    After a strict run, those are left out of which that run has shown the memory to be there.
    """
    draws = list(after.inputs.draws.items())
    for key, draw in draws[after.first_input :]:
        load = draw.reader[0]
        if key[0] == "memory" and key[1][0] == "object" and isinstance(load, Instruction):
            page, address = key[1][1], key[1][1] + key[2]
            start, stop = before.promises.dereferenceable.get(page, (0, 0))
            sources = (d.reader[0] for _, d in draws if d.value // PAGE == page // PAGE)
            is_vouched = any(isinstance(s, Instruction) and _has_extent(s) for s in sources)
            if load.opcode == "load" and not start <= address < stop and not is_vouched:
                yield load, address


def _has_extent(pointer: Instruction) -> bool:
    return any(kind.startswith("dereferenceable") for kind, _ in pointer.metadata)
