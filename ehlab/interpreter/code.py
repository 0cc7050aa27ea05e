"""A function that is ready to run, and the edges by which a run is followed."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ehlab.interpreter.sjlj import CallSiteTable, is_lowered
from ehlab.interpreter.values import Formula
from ehlab.ir import Block, Function, Instruction, personality_of
from ehlab.ir.analysis.orders import reach, successors
from ehlab.ir.analysis.personalities import personality_name


@dataclass(eq=False, slots=True)
class Edge:
    """`source` is None on entering the function. `entry` is where the translated code goes on."""

    source: Block | None
    target: Block
    entry: int = -1


class Code:
    def __init__(self, function: Function, original: Function) -> None:
        self.function = function
        self.run: Formula | None = None  # its translation; it takes the machine and a link first
        self._original = original
        self.is_sjlj = is_lowered(function)
        self.is_coroutine = any(map(function.mentions, ("@llvm.coro.suspend", "@llvm.coro.size")))
        self.personality = personality_of(function)
        self.edges: dict[tuple[Block | None, Block], Edge] = {}
        self.entries: dict[Block, int] = {}  # of the blocks that can be jumped to
        self.reentries: dict[Instruction, int] = {}  # just after each setjmp and coro.suspend

    @cached_property
    def call_sites(self) -> CallSiteTable:
        return CallSiteTable(self.function)

    @cached_property
    def after_pads(self) -> set[Block]:
        """The blocks that one of the function's own pads leads to."""
        return set(reach((block for block in self.function.blocks if block.pad), successors))

    @cached_property
    def former_personality(self) -> str:
        """The routine that the first module gave this function, if that is another one."""
        old = personality_name(self._original)
        new = personality_name(self.function)
        is_lowering = self.is_sjlj and old.rpartition("_")[0] == new.rpartition("_")[0]
        return "" if old == new or is_lowering else old

    def edge(self, source: Block | None, target: Block) -> Edge:
        if (source, target) not in self.edges:
            self.edges[source, target] = Edge(source, target, self.entries.get(target, -1))
        return self.edges[source, target]
