"""What a check reports."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ehlab.inputs.arguments import require_module
from ehlab.ir import Block, Function, Instruction, Module, Value, ir_line, source_location
from ehlab.support.frames import frame

if TYPE_CHECKING:
    import pandas as pd

Edge = tuple[Block, Block | None]  # None is the caller


@dataclass(frozen=True)
class Finding:
    """One broken rule. `instructions` are those involved, the offender first.

    `line` is in `file`, be that IR or source code; `source` is the place by debug information.
    """

    rule: str
    message: str
    function: str
    file: str = ""
    line: int | None = None
    source: str = ""
    instructions: tuple[str, ...] = ()

    def __str__(self) -> str:
        if self.line is None:
            return f"{self.file}: in {self.function}: {self.rule}: {self.message}"
        return f"{self.file}:{self.line}: {self.rule}: {self.message}"


class Findings(list[Finding]):
    """A list that prints a finding to a line."""

    @property
    def frame(self) -> pd.DataFrame:
        return frame(self, Finding)

    def __repr__(self) -> str:
        return "\n".join(map(str, self)) or "[]"


class Fault:
    """A finding that still refers to the IR, so that a stepper can draw it."""

    def __init__(
        self, rule: str, message: str, involved: Sequence[Value | None], edges: Sequence[Edge] = ()
    ) -> None:
        self.rule = rule
        self.message = message
        self.instructions = [v for v in dict.fromkeys(involved) if isinstance(v, Instruction)]
        self.edges = edges

    def finding(self, function: Function) -> Finding:
        where = self.instructions[0] if self.instructions else function
        module, location = function.module, source_location(where)
        line = ir_line(where)
        if line is None and location and module.name.endswith(location.file.removeprefix("./")):
            line = location.line
        texts = tuple(map(str, self.instructions))
        source = str(location or "")
        return Finding(self.rule, self.message, function.name, module.name, line, source, texts)


def in_layout_order(faults: list[Fault], function: Function) -> list[Fault]:
    if len(faults) < 2:
        return faults
    rank = {inst: rank for rank, inst in enumerate(function.instructions())}
    return sorted(faults, key=lambda fault: rank[fault.instructions[0]])


def functions_of(subject: Module | Function, caller: str) -> list[Function]:
    """The function itself, or all of a module's, with the declarations last."""
    if isinstance(subject, Function):
        return [subject]
    module = require_module(subject, caller)
    return [*module.functions, *module.declarations]
