"""The workbench's list of functions, the most interesting first. The browser does the search."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import PurePath
from typing import NamedTuple

from ehlab.abi.display_names import as_written, distinct_labels
from ehlab.arc.inst_kind import count_calls
from ehlab.inputs.arguments import require_function
from ehlab.inputs.stages import Stage
from ehlab.ir import Function
from ehlab.ir.analysis.linkage import LOCAL_LINKAGES
from ehlab.ir.symbols import without_abi_marks
from ehlab.results import Finding
from ehlab.support.errors import NotFound
from ehlab.support.wording import counted
from ehlab.widgets._index import Listed, ready_index
from ehlab.widgets._opening import Destination, Program
from ehlab.widgets.packing import deflate
from ehlab.widgets.views import Description, View

_WEIGHTS = {"error": 10**9, "warning": 10**6, "invoke": 3, "ARC call": 2, "block": 0.01}
_MARKED = ("error", "warning")


class _Row(NamedTuple):
    key: str
    label: str
    full: str
    facts: str
    level: str  # of its worst finding
    group: str  # the heading that it stands under, in a project of several files


class FunctionList(View):
    """Those of every file, as the front end wrote them, and all that the file on show has.

    `functions` has only the latter, by linkage name.
    """

    key = "functions"

    def __init__(self, program: Program, go: Callable[[Destination], None]) -> None:
        self.program, self._go = program, go
        self.index = ready_index(program.opened)
        self._before_arc = program.for_study("arc")
        self.findings = Counter(finding.function for finding in program.findings)
        self._own = own = {function.name: function for function in self._own_functions()}
        self._listed = (
            {self._key(each): each for each in self.index.functions} if self.index else {}
        )
        for name, function in own.items():
            is_local = function.linkage in LOCAL_LINKAGES
            each = Listed(name, as_written(function), program.label, program.label, is_local)
            self._listed.setdefault(self._key(each), each)
        spelt = {each.symbol: without_abi_marks(each.demangled) for each in self._listed.values()}
        self.labels = distinct_labels(spelt)
        counts = self._counts()
        ranked = sorted(self._listed, key=lambda key: -_interest(counts[key]))
        here = (self._listed[key] for key in ranked if self._is_here(self._listed[key]))
        self.functions = {each.symbol: own[each.symbol] for each in here if each.symbol in own}
        self.first = self._destination(ranked[0]) if ranked else None
        self.chosen: Function | None = None
        self.shows_choice = True  # not beside the overview, where a click on any function opens it
        self._rows = deflate([self._row(key, counts[key]) for key in ranked])

    def _own_functions(self) -> Iterator[Function]:
        """Of several versions of a function, the last counts."""
        program = self.program
        yield from (
            program.at(Stage.FRONT_END)[n] for n in self.findings if n not in program.module
        )
        yield from (f for f in self._before_arc.functions if count_calls(f, "llvm"))
        yield from program.module.functions

    def _key(self, function: Listed) -> str:
        return f"{function.symbol}\n{function.label}" if function.is_local else function.symbol

    def _is_here(self, function: Listed) -> bool:
        return not function.is_local or function.label == self.program.label

    def _counts(self) -> dict[str, Counter[str]]:
        """With several files only findings count, so that the order stays as others open."""
        program, counts = self.program, defaultdict[str, Counter[str]](Counter)
        found: list[tuple[Finding, str]] = [(each, program.label) for each in program.findings]
        for finding, label, *_ in self.index.findings if self.index else found:
            local = f"{finding.function}\n{label}"
            counts[local if local in self._listed else finding.function][finding.level] += 1
        for key, listed in self._listed.items() if len(program.project.files) == 1 else ():
            if function := self._own.get(listed.symbol):
                before = self._before_arc.get(function.ref)
                calls = count_calls(before, "llvm") if isinstance(before, Function) else 0
                sizes = (len(function.invokes()), calls, len(function.blocks))
                counts[key].update(dict(zip(("invoke", "ARC call", "block"), sizes, strict=True)))
        return counts

    def _row(self, key: str, counts: Counter[str]) -> _Row:
        listed, program = self._listed[key], self.program
        facts = [counted(counts[what], what) for what in _WEIGHTS if counts[what]]
        level, group = next((level for level in _MARKED if counts[level]), ""), ""
        if program.project.files[1:]:
            group = "With findings" if level else PurePath(listed.file).name
        elif not (own := self._own.get(listed.symbol)) or own.module is not program.module:
            facts.append("gone from clang's output")
        label = self.labels[listed.symbol]
        return _Row(key, label, listed.demangled, ", ".join(facts), level, group)

    def _destination(self, key: str) -> Destination:
        listed = self._listed[key]
        is_here = self._is_here(listed) and listed.symbol in self._own
        return Destination(listed.symbol, self.program.label if is_here else listed.label)

    def symbol_of(self, name: str) -> str:
        """For a label. Any other name stays as it is."""
        return next((symbol for symbol, label in self.labels.items() if label == name), name)

    def tab_of_findings(self, function: Function) -> str:
        if self.findings[function.name]:
            return "Findings"
        found = self.index.findings if self.index else ()
        own = (each for each in found if each.finding.function == function.name)
        return next((each.tab for each in own if each.finding.level in _MARKED), "")

    def find(self, name: str) -> Function:
        """In the file on show: by its linkage name, its label, or any name that a module takes."""
        if isinstance(name := self.symbol_of(name), str) and name in self.functions:
            return self.functions[name]
        with suppress(NotFound):
            if not (found := self.program.module[name]).is_declaration:
                return found
        with suppress(NotFound):
            if not (found := self.program.at(Stage.FRONT_END)[name]).is_declaration:
                return self.functions.get(found.name, found)
        if (found := self.program.module[name]) and self.program.project.files[1:]:
            raise NotFound(f"{self.program.label} only declares {found.demangled}")
        return require_function(found, "Workbench")

    def describe(self) -> Description:
        chosen = self.chosen.name if self.chosen and self.shows_choice else ""
        local = f"{chosen}\n{self.program.label}"
        value = local if local in self._listed else chosen
        name = self.program.request.name
        return {"kind": "functions", "name": name, "rows": self._rows, "value": value}

    def act(self, value: str, buffers: Sequence[memoryview] = ()) -> None:
        if value in self._listed:
            self._go(self._destination(value))


def _interest(counts: Counter[str]) -> float:
    return sum(weight * counts[what] for what, weight in _WEIGHTS.items())
