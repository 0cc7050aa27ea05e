"""A fault in the IR, and the finding that it makes."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ehlab.inputs.arguments import require_module
from ehlab.ir import Block, Function, Instruction, Module, Value, ir_line, source_location
from ehlab.ir.symbols import function_name
from ehlab.results import Finding, Findings
from ehlab.results.rules import rule_of

Edge = tuple[Block, Block | None]  # None is the caller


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
        file, line, column = module.name, ir_line(where), 0
        is_own_file = location and module.name.endswith(location.file.removeprefix("./"))
        if line is None and location and (is_own_file or module.origin.stage):
            file = file if is_own_file else location.file
            line, column = location.line or None, location.column
        return Finding(
            self.rule,
            self.message,
            function.name,
            file,
            line,
            str(location or ""),
            tuple(map(str, self.instructions)),
            rule_of(self.rule).level,
            column=column,
            name=function_name(function.demangled),
        )


def in_layout_order(faults: list[Fault], function: Function) -> list[Fault]:
    if len(faults) < 2:
        return faults
    rank = {inst: rank for rank, inst in enumerate(function.instructions())}
    return sorted(faults, key=lambda fault: rank[fault.instructions[0]])


def findings_of(
    subject: Module | Function, find: Callable[[Function], list[Fault]], caller: str
) -> Findings:
    """In the function itself, or in all of a module's, with the declarations last."""
    if isinstance(subject, Function):
        functions = [subject]
    else:
        functions = [*require_module(subject, caller).functions, *subject.declarations]
    return Findings(fault.finding(function) for function in functions for fault in find(function))
