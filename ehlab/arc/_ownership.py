"""What becomes of a reference that is retained, where no release of that pointer follows."""

from __future__ import annotations

from bisect import bisect
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from ehlab.arc._rc_identity import Identity
from ehlab.arc._walks import Graph
from ehlab.arc.inst_kind import AUTORELEASES, Kind
from ehlab.arc.wording import phrase
from ehlab.ir import Block, Call, Function, Instruction, Phi, Value

_RENAMES = "gives it another name, which the walks track separately"
_DEEDS = {
    "autorelease": "hands the reference to a pool or to the caller",
    "store": "keeps the reference",
    "phi": _RENAMES,
    "select": _RENAMES,
    "ret": "hands the reference to the caller",
    "call": "may take the reference over",
}
_FURTHEST = 200  # blocks searched for one retain, which keeps the time linear


class Heir(NamedTuple):
    inst: Instruction
    role: str

    def __str__(self) -> str:
        return f"{phrase(self.inst)} {_DEEDS[self.role]}"


class Heirs:
    def __init__(self, function: Function, identity: Identity, graph: Graph) -> None:
        self._graph = graph
        # By pointer and block. A phi counts at the end of the block that its value comes from.
        self._sure: dict[Value, dict[Block, list[Heir]]] = {}
        self._possible: dict[Value, dict[Block, list[Heir]]] = {}
        self._renamed: dict[tuple[Value, Block, Block], Heir] = {}
        self._places = {inst: n for n, inst in enumerate(function.instructions())}
        for inst in sorted(self._places, key=lambda inst: inst.opcode == "phi"):
            if role := _role(inst, identity.named_kind(inst)):
                table = self._possible if role == "call" else self._sure
                for operand, block in _taken(inst):
                    pointer, heir = identity.root(operand), Heir(inst, role)
                    table.setdefault(pointer, {}).setdefault(block, []).append(heir)
                    if isinstance(inst, Phi):
                        self._renamed[pointer, block, inst.block] = heir

    def of(self, retain: Call, pointer: Value) -> Heir | None:
        """The nearest on a path from the retain. A mere call is the last resort."""
        sure = self._sure.get(pointer, {})
        return (
            self._below(retain, sure)
            or self._stored_above(retain, sure)
            or self._below(retain, self._possible.get(pointer, {}))
        )

    def on_edge(self, pointer: Value, source: Block, target: Block) -> Heir | None:
        """A phi that takes the pointer there, or on leaving `target`."""
        edges = [(source, target), *((target, onward) for onward in target.successors)]
        return next(filter(None, (self._renamed.get((pointer, *edge)) for edge in edges)), None)

    def _position(self, heir: Heir) -> tuple[bool, int]:
        return heir.role == "phi", self._places[heir.inst]

    def _below(self, retain: Call, heirs: dict[Block, list[Heir]]) -> Heir | None:
        pending, seen = deque([retain.block] if heirs else ()), {retain.block}
        while pending and len(seen) < _FURTHEST:
            block = pending.popleft()
            here = heirs.get(block, [])
            start = (False, self._places[retain] if block is retain.block else -1)
            index = bisect(here, start, key=self._position)
            if index < len(here):
                return here[index]
            pending += [b for b in dict.fromkeys(self._graph.below[block]) if b not in seen]
            seen.update(self._graph.below[block])
        return None

    def _stored_above(self, retain: Call, heirs: dict[Block, list[Heir]]) -> Heir | None:
        """With nothing below, the last in the block is above: a store may precede its retain."""
        here = heirs.get(retain.block)
        return here[-1] if here and here[-1].role == "store" else None


def _role(inst: Instruction, kind: Kind) -> str | None:
    if kind in AUTORELEASES:
        return "autorelease"
    if isinstance(inst, Call):
        return "call" if kind is Kind.CALL_OR_USER else None
    return inst.opcode if inst.opcode in _DEEDS else None


def _taken(inst: Instruction) -> Iterator[tuple[Value, Block]]:
    if isinstance(inst, Phi):
        taken = inst.incoming
    elif isinstance(inst, Call):
        taken = [(argument, inst.block) for argument in inst.args]
    else:
        operands = inst.operands[:1] if inst.opcode == "store" else inst.operands
        taken = [(operand, inst.block) for operand in operands]
    return (pair for pair in taken if pair[0].type.startswith("ptr"))
