"""The workbench's list of functions, the most interesting first. The browser does the search."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

from ehlab.abi.display_names import symbol_labels
from ehlab.arc.inst_kind import count_calls
from ehlab.inputs.arguments import require_function
from ehlab.inputs.stages import Stage
from ehlab.ir import Function
from ehlab.support.errors import NotFound
from ehlab.support.wording import counted
from ehlab.widgets._opening import Program
from ehlab.widgets.packing import deflate
from ehlab.widgets.views import Description, View

_WEIGHTS = {"finding": 1000, "invoke": 3, "ARC call": 2, "block": 0.01}


class FunctionList(View):
    """It includes those with ARC calls or findings that clang's output no longer has."""

    key = "functions"

    def __init__(self, program: Program, on_choice: Callable[[str], None]) -> None:
        self._on_choice = on_choice
        self._module, self._before_arc = program.module, program.for_study("arc")
        self.findings = Counter(finding.function for finding in program.findings)
        arc_calls = {f.name: count_calls(f, "llvm") for f in self._before_arc.functions}
        functions = {function.name: function for function in self._module.functions}
        for function in self._before_arc.functions:
            if arc_calls[function.name]:
                functions.setdefault(function.name, function)
        for name in self.findings:
            if name not in functions:
                functions[name] = program.at(Stage.FRONT_END)[name]
        counts = {
            name: (self.findings[name], len(f.invokes()), arc_calls.get(name, 0), len(f.blocks))
            for name, f in functions.items()
        }
        ranked = sorted(functions, key=lambda name: -_interest(counts[name]))
        self.functions = {name: functions[name] for name in ranked}
        self.labels = symbol_labels(self.functions.values())
        self.chosen: Function | None = None
        self._rows = deflate([self._row(f, counts[name]) for name, f in self.functions.items()])

    def _row(self, function: Function, counts: Sequence[int]) -> list[str]:
        facts = [counted(n, what) for what, n in zip(_WEIGHTS, counts, strict=True) if n]
        if function.module is not self._module:
            facts.append("gone from clang's output")
        return [function.name, self.labels[function.name], function.demangled, ", ".join(facts)]

    def find(self, function: str | Function) -> Function:
        """By its linkage name, its label, or any name that a module finds it by."""
        name = function.name if isinstance(function, Function) else function
        labelled = {label: name for name, label in self.labels.items()}
        if isinstance(name, str) and (name in self.functions or name in labelled):
            return self.functions.get(name) or self.functions[labelled[name]]
        with suppress(NotFound):
            if found := self.functions.get(self._before_arc[name].name):
                return found
        return require_function(self._module[name], "Workbench")

    def describe(self) -> Description:
        chosen = self.chosen and self.chosen.name
        return {"kind": "functions", "name": self._module.name, "rows": self._rows, "value": chosen}

    def act(self, value: str, buffers: Sequence[memoryview] = ()) -> None:
        if value in self.functions:
            self._on_choice(value)


def _interest(counts: Sequence[int]) -> float:
    return sum(weight * count for weight, count in zip(_WEIGHTS.values(), counts, strict=True))
