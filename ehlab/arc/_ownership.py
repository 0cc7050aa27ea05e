"""What gives up or takes over the reference that a retain adds. LLVM has no such analysis.

It serves the explanations where the optimizer found no release to pair a retain with.
"""

from __future__ import annotations

from bisect import bisect
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from ehlab.arc._rc_identity import RCIdentity
from ehlab.arc._walks import Graph
from ehlab.arc.inst_kind import AUTORELEASES, ARCInstKind
from ehlab.arc.wording import Wording
from ehlab.ir import Block, Call, Function, Instruction, Phi, Value

_RENAMES = "gives it another name, which the optimizer tracks as a different pointer"
_EFFECTS = {
    "release": "drops the reference",
    "autorelease": "hands the reference to a pool or to the caller",
    "store": "keeps the reference",
    "phi": _RENAMES,
    "select": _RENAMES,
    "ret": "hands the reference to the caller",
    "call": "may take the reference over",
}
_FURTHEST = 200  # blocks searched for one retain, which keeps the time linear


class Consumer(NamedTuple):
    """An instruction that may consume a reference, in the way that `role` names."""

    inst: Instruction
    role: str

    def clause(self, words: Wording) -> str:
        return f"{words.located(self.inst)} {_EFFECTS[self.role]}"


_ByBlock = dict[Block, list[Consumer]]


class Consumers:
    def __init__(self, function: Function, identity: RCIdentity, graph: Graph) -> None:
        self._graph = graph
        # By pointer and block. A phi counts at the end of the block that its value comes from.
        self._releases: dict[Value, _ByBlock] = {}
        self._certain: dict[Value, _ByBlock] = {}
        self._possible: dict[Value, _ByBlock] = {}
        self._renamed: dict[tuple[Value, Block, Block], Consumer] = {}
        self._places = {inst: n for n, inst in enumerate(function.instructions())}
        tables = {"release": self._releases, "call": self._possible}
        for inst in sorted(self._places, key=lambda inst: inst.opcode == "phi"):
            if role := _role(inst, identity.named_kind(inst)):
                table = tables.get(role, self._certain)
                for operand, block in _taken(inst):
                    pointer, consumer = identity.root(operand), Consumer(inst, role)
                    table.setdefault(pointer, {}).setdefault(block, []).append(consumer)
                    if isinstance(inst, Phi):
                        self._renamed[pointer, block, inst.block] = consumer

    def of(self, retain: Call, pointer: Value) -> Consumer | None:
        """The nearest on a path from the retain, releases aside. A mere call is the last resort."""
        certain = self._certain.get(pointer, {})
        return (
            self._below(retain, certain)
            or self._stored_above(retain, certain)
            or self._below(retain, self._possible.get(pointer, {}))
        )

    def release_of(self, retain: Call, pointer: Value) -> Consumer | None:
        """The nearest release on a path from the retain."""
        return self._below(retain, self._releases.get(pointer, {}))

    def on_edge(self, pointer: Value, source: Block, target: Block) -> Consumer | None:
        """A phi that takes the pointer there, or on leaving `target`."""
        edges = [(source, target), *((target, onward) for onward in target.successors)]
        return next(filter(None, (self._renamed.get((pointer, *edge)) for edge in edges)), None)

    def _position(self, consumer: Consumer) -> tuple[bool, int]:
        return consumer.role == "phi", self._places[consumer.inst]

    def _below(self, retain: Call, consumers: _ByBlock) -> Consumer | None:
        pending, seen = deque([retain.block] if consumers else ()), {retain.block}
        while pending and len(seen) < _FURTHEST:
            block = pending.popleft()
            if here := consumers.get(block):
                start = (False, self._places[retain] if block is retain.block else -1)
                if (index := bisect(here, start, key=self._position)) < len(here):
                    return here[index]
            for successor in self._graph.below[block]:
                if successor not in seen:
                    seen.add(successor)
                    pending.append(successor)
        return None

    def _stored_above(self, retain: Call, consumers: _ByBlock) -> Consumer | None:
        """With nothing below, the last in the block is above: a store may precede its retain."""
        here = consumers.get(retain.block)
        return here[-1] if here and here[-1].role == "store" else None


def _role(inst: Instruction, kind: ARCInstKind) -> str | None:
    if kind in AUTORELEASES:
        return "autorelease"
    if kind is ARCInstKind.RELEASE:
        return "release"
    if isinstance(inst, Call):
        return "call" if kind is ARCInstKind.CALL_OR_USER else None
    return inst.opcode if inst.opcode in _EFFECTS else None


def _taken(inst: Instruction) -> Iterator[tuple[Value, Block]]:
    if isinstance(inst, Phi):
        taken = inst.incoming
    elif isinstance(inst, Call):
        taken = [(argument, inst.block) for argument in inst.args]
    else:
        operands = inst.operands[:1] if inst.opcode == "store" else inst.operands
        taken = [(operand, inst.block) for operand in operands]
    return (pair for pair in taken if pair[0].type.startswith("ptr"))
