"""What exception handling adds to a program, as frames: by module, function, line or cause."""

from __future__ import annotations

import math
import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ehlab.costs import views
from ehlab.costs._attribution import FunctionCost
from ehlab.costs._exception_code import Purpose, Site
from ehlab.costs._measurement import (
    COST,
    MeasuredFile,
    is_built,
    line_text,
    linked_functions,
    optimized,
)
from ehlab.costs._names import Names
from ehlab.costs.columns import KIND_COLUMNS, KINDS, REMAINDER, TOP_COLUMNS, TOTAL_VIEWS, VIEWS
from ehlab.inputs.arguments import Selection, listed
from ehlab.inputs.loading import Flags
from ehlab.ir import Function, Module
from ehlab.ir.symbols import function_name
from ehlab.project import Inputs, Project
from ehlab.results import Result
from ehlab.results.views import Overview
from ehlab.support.errors import NotApplicable, unknown
from ehlab.support.wording import counted, enumerated, grouped_notes

if TYPE_CHECKING:
    import pandas as pd

NO_LINE = "(no debug information)"

_TOTALS = [
    *("invokes", "pads", "code_bytes", "table_bytes", "plain_code_bytes", "plain_table_bytes"),
    *("exception_table_bytes", "unwind_table_bytes"),
]
_FUNCTION = ["module", "function", "name", "label"]
_PARTS = ["added_bytes", *KIND_COLUMNS]
_COLUMNS = {
    "module": ["module", "model", *_TOTALS, "overhead"],
    "build": ["module", "model", *_TOTALS, "overhead"],
    "function": [*_FUNCTION, "model", *_TOTALS, "overhead", "instances", "linkage", *TOP_COLUMNS],
    "line": ["file", "line", "source", "functions", "callees", "invokes"],
    "invoke": [*_FUNCTION, "file", "line", "source", "block", "callee", "pad", "cleanups"],
    "callee": ["callee", "label", "invokes", "functions"],
    "cleanup": ["cleanup", "label", "variables", "functions"],
    "variable": [*_FUNCTION, "variable", "cleanup"],
}
_COUNTS = (*_TOTALS, *_PARTS, "instances")

Counted = tuple[MeasuredFile, FunctionCost]


@dataclass
class _Group:
    """The charges that make one row. Its `causes` are all invokes, or all cleanups."""

    unit: MeasuredFile
    first: Any  # of the causes
    function: str  # the first of `functions`
    sizes: Counter[str] = field(default_factory=Counter)
    causes: dict[Any, None] = field(default_factory=dict)
    functions: dict[str, None] = field(default_factory=dict)


class Costs(Result):
    """What `measure` gives: every byte of a project, ready to be added up in several ways."""

    def __init__(
        self, project: Project, units: list[MeasuredFile], failures: dict[str, str]
    ) -> None:
        self.project, self._units, self.failures = project, units, failures
        self.notes = [
            *(f"{label} is left out: {why}" for label, why in self.failures.items()),
            *self.project.notes,
            *grouped_notes({unit.label: unit.cost.notes for unit in self._units}),
            *([] if all(unit.cost.compiled_by for unit in self._units) else [views.ONLY_TABLES]),
        ]

    def sentences(self) -> list[str]:
        return list(self.notes[len(self.failures) :])

    def by(
        self,
        what: str = "module",
        functions: Selection = None,
        *,
        group_templates: bool = False,
        linked: bool | None = None,
    ) -> pd.DataFrame:
        """`costs.costs` by `what`, with its `group_templates` and `linked`."""
        _require_view(what)
        if what not in TOTAL_VIEWS and not self.has_causes:
            raise NotApplicable(
                f"costs by {what} need source or IR; machine code has them by function or module"
            )
        counted_functions = self._counted(what != "module" if linked is None else linked, functions)
        sums = _Views(self._names, counted_functions, group_templates)
        if what in ("module", "build"):
            rows = sums.totals(self._units, by_build=what == "build")
        else:
            rows = sums.functions() if what == "function" else sums.causes(what)
            if not self.has_causes:  # most then have no exception table, and would tie
                rows.sort(key=lambda row: -row["table_bytes"])
            rows.sort(key=lambda row: (row.get("label") == REMAINDER, -row["added_bytes"]))
        for row in rows:
            if "function" in row:
                row["name"] = function_name(self._names.full(row["function"]))
        makers = {unit.build: unit.cost.compiled_by for unit in self._units}
        rows = [row | {"compiled_by": makers[row["build"]]} for row in rows]
        return _frame(rows, [*_COLUMNS[what], *_PARTS, "build", "compiled_by"], self.notes)

    @property
    def has_causes(self) -> bool:
        """Whether any input has source or IR. Machine code has no lines, callees or cleanups."""
        return not self._units or any(unit.cost.compiled_by for unit in self._units)

    def other_compilers(self, build: str | None = None) -> list[str]:
        """Those that a compilation database names, and in whose place clang was used."""
        return sorted({u.source.compiler for u in self._units if build in (None, u.build)} - {""})

    @cached_property
    def built(self) -> Costs | None:
        """The costs of the object files that a compilation database names, as they were built.

        It is None unless each of them is there, has machine code, and is newer than its source.
        """
        sources = [unit.source for unit in self._units]
        if not sources or not all(map(is_built, sources)):
            return None
        objects = self.project.of([each.output for each in sources])
        found = measure(objects, skip_failures=True, jobs=1)  # a worker would take longer to start
        return None if found.failures or found.has_causes else found

    def without_exceptions(self) -> pd.DataFrame:
        """A row for each source file, compiled with and without `-fno-exceptions`.

        Columns:
            bytes, bytes_without, saved_bytes: Its size both ways, and the difference.
            error: The compiler's, for a file that throws or catches.
            build, compiled_by: As in `costs.costs`.
        """
        from ehlab.costs._no_exceptions import without_exceptions

        return without_exceptions(self.project, self._units)

    def module(self, label: str) -> Module:
        """The optimized IR of the input `label`, in which `block` and `pad` are names."""
        if label not in (labels := [unit.label for unit in self._units]):
            raise unknown("module", label, labels)
        return optimized(self.project.unit(label))

    def overview(self) -> Overview:
        return views.overview(self)

    def __repr__(self) -> str:
        lines = [f"<Costs of {counted(len(self._units), 'module')}>"]
        lines += [sentence.text for sentence in views.totals(self)]
        return "\n".join([*lines, *self.notes])

    @cached_property
    def _names(self) -> Names:
        costs = [cost for unit in self._units for cost in unit.cost.functions.values()]
        symbols = {cost.name for cost in costs}
        for site in {charge.cause for cost in costs for charge in cost.by_site}:
            assert isinstance(site, Site)
            symbols.update([site.callee, *(action.cleanup for action in site.actions)])
        return Names(symbols)

    def _counted(self, linked: bool, selection: Selection = None) -> list[Counted]:
        found = (
            list(linked_functions(self._units))
            if linked
            else [(u, f) for u in self._units for f in (*u.cost.functions.values(), u.cost.rest)]
        )
        if selection is None:
            return found
        defined = list(dict.fromkeys(name for unit in self._units for name in unit.cost.functions))
        where = enumerated([unit.label for unit in self._units], 3)
        chosen: set[str] = set()
        for item in listed(selection):
            wanted = item.name if isinstance(item, Function) else item
            chosen.update(self._names.find(wanted, defined, where))
        return [(unit, cost) for unit, cost in found if cost.name in chosen]


class _Views:
    def __init__(self, names: Names, functions: list[Counted], group_templates: bool) -> None:
        self._names = names
        self._functions = functions
        self._group_templates = group_templates

    def totals(self, units: Sequence[MeasuredFile], by_build: bool) -> list[dict[str, Any]]:
        def key(unit: MeasuredFile) -> str:
            return unit.build if by_build else unit.label

        members: dict[str, list[FunctionCost]] = {key(unit): [] for unit in units}
        for unit, cost in self._functions:
            members[key(unit)].append(cost)
        # A file with no exception handling does not show which scheme its build uses.
        telling = {
            key(u): u for u in sorted(units, key=lambda u: _invokes(u.cost.functions.values()))
        }
        return [_total(telling[name], costs) | {"module": name} for name, costs in members.items()]

    def functions(self) -> list[dict[str, Any]]:
        groups: dict[tuple[str, str], list[Counted]] = defaultdict(list)
        for unit, cost in self._functions:
            template = self._group_templates and self._names.template(cost.name)
            if cost.name != REMAINDER or any((*cost.sizes, *cost.plain)):
                key = (unit.build, template) if template else (unit.label, cost.name)
                groups[key].append((unit, cost))
        labels = self._names.labels(name for _, name in groups)
        rows = []
        for (_, name), members in groups.items():
            units, costs = zip(*members, strict=True)
            row = _total(units[0], costs) | self._largest(costs)
            row.update(module=_some((unit.label for unit in units), 2), instances=len(members))
            row.update(function=name, label=labels[name], linkage=costs[0].linkage)
            rows.append(row)
        return rows

    def _largest(self, costs: Sequence[FunctionCost]) -> dict[str, str]:
        """The line, the callee and the cleanup that cost these functions the most."""
        sizes: dict[str, Counter[str]] = defaultdict(Counter)
        for cost in costs:
            for cause, _, size in (*cost.by_site, *cost.by_cleanup):
                if isinstance(cause, Purpose):
                    sizes["top_cleanup"][cause.cleanup] += size
                    continue
                sizes["top_callee"][cause.callee] += size
                file, line = cause.place
                if line:
                    sizes["top_line"][f"{os.path.basename(file)}:{line}"] += size
        return {column: self._names.short(of.most_common(1)[0][0]) for column, of in sizes.items()}

    def causes(self, what: str) -> list[dict[str, Any]]:
        """The rows of a view by invoke or by cleanup, and a last one in each build for the rest."""
        key_of: Callable[[str, str, Any], object] = {
            "line": lambda unit, function, site: (site.place, site.place.line or function),
            "invoke": lambda unit, function, site: site,
            "callee": lambda unit, function, site: self._name(site.callee),
            "cleanup": lambda unit, function, does: self._name(does.cleanup),
            "variable": lambda unit, function, does: (unit, function, does.cleanup, does.variable),
        }[what]
        groups: dict[tuple[str, object], _Group] = {}
        remainders: dict[str, Counter[str]] = defaultdict(Counter)
        for unit, cost in self._functions:
            remainders[unit.build].update(cost.without_cause, remainder=cost.kinds["remainder"])
            charges = cost.by_cleanup if what in ("cleanup", "variable") else cost.by_site
            for cause, kind, size in charges:
                function = cause.function if isinstance(cause, Site) else cost.name
                key = unit.build, key_of(unit.label, function, cause)
                group = groups.get(key) or groups.setdefault(key, _Group(unit, cause, function))
                group.sizes[kind] += size
                group.causes[cause] = group.functions[function] = None
        cells = [item for item in self._cells(what).items() if item[0] in _COLUMNS[what]]
        rows = [
            {column: cell(group) for column, cell in cells} | _parts(group.sizes, group.unit.build)
            for group in groups.values()
        ]
        if what != "line":
            named = "function" if "function" in _COLUMNS[what] else what
            labels = self._names.labels(row[named] for row in rows)
            rows = [row | {"label": labels[row[named]]} for row in rows]
        rest = dict.fromkeys(("file", "function", "label", "callee", "cleanup"), REMAINDER)
        return rows + [rest | _parts(n, b) for b, n in remainders.items() if any(n.values())]

    def _name(self, symbol: str) -> str:
        return (self._group_templates and self._names.template(symbol)) or self._names.full(symbol)

    def _cells(self, what: str) -> dict[str, Callable[[_Group], Any]]:
        """How each column is filled. A name is given in full where it is what the view is by."""
        short = self._names.short
        name = self._name if what in ("callee", "cleanup") else short
        return {
            "module": lambda row: row.unit.label,
            "function": lambda row: row.function,
            "functions": lambda row: _some(map(short, row.functions), 4),
            "file": lambda row: row.first.place.file or NO_LINE,
            "line": lambda row: row.first.place.line,
            "source": lambda row: line_text(row.unit.source, row.first.place),
            "block": lambda row: row.first.block,
            "pad": lambda row: row.first.pad,
            "invokes": lambda row: len(row.causes),
            "callee": lambda row: name(row.first.callee),
            "callees": lambda row: _some((short(site.callee) for site in row.causes), 4),
            "cleanup": lambda row: name(row.first.cleanup),
            "cleanups": lambda row: _some(map(self._names.action, row.first.actions), 6),
            "variable": lambda row: row.first.variable,
            "variables": lambda row: _some((each.variable for each in row.causes), 6),
        }


def measure(
    inputs: Inputs = None, flags: Flags = (), *, skip_failures: bool = False, **options: Any
) -> Costs:
    """Compile a project once. Every function here takes the result in place of inputs.

    docs/how-it-works.md#costs has the method. With `skip_failures`, an input that cannot be
    compiled goes into `failures`.
    """
    project = Project(inputs, flags, **options)
    answers = project.map(COST, "Measuring")
    if answers.errors and not skip_failures:
        raise next(iter(answers.errors.values()))
    units = [
        MeasuredFile(each.label + own, project.builds[each.label] or cost.triple, each.input, cost)
        for each in answers
        for own, cost in each.value.items()
    ]
    return Costs(project, units, answers.failures)


def costs(
    modules: Inputs | Costs = None,
    functions: Selection = None,
    *,
    by: str = "module",
    flags: Flags = (),
    group_templates: bool = False,
    linked: bool | None = None,
    **options: Any,
) -> pd.DataFrame:
    """The bytes that exception handling adds to machine code, for each input's target and flags.

    A row named `(remainder)` has the bytes with no function, line or cause. `attrs["notes"]` says
    what was assumed or left out.

    Args:
        modules: The inputs. Without the keys of a mapping, those for one target are one build.
        by: "module", "build", "function", "line", "invoke", "callee", "cleanup" or "variable".
        group_templates: Give all instances of a template one row.
        linked: Count an inline function once in each build, as the linker would. It is the default
            for all but "module". Files that define one external function each keep their copies.

    Columns of every view:
        build, compiled_by: Which build, and whose code. `compiled_by` is empty for machine code.
        added_bytes: The sum of these eight kinds. Each has the same total in every view.
        pad_bytes: Code that takes the exception, chooses a handler, resumes or terminates.
        cleanup_bytes: Code that runs cleanups, and functions that only exception code needs.
        handler_bytes: `catch` and `__except` blocks.
        setup_bytes: Code on the normal path, such as SjLj's context or x86 Windows' states.
        call_site_bytes: The call-site table, or Windows' IP-to-state map.
        action_bytes: The rest of what the personality reads.
        unwind_bytes: The growth of the unwind tables, with 64-bit SEH's scope tables.
        remainder_bytes: Changed registers, lost merging, alignment and CIEs. It can be negative.

    Columns of whole functions and files:
        model: `table`, `sjlj`, `windows`, `emscripten` (JavaScript catches) or `wasm`.
        invokes, pads: How many the IR has.
        code_bytes: A function's include its funclets and, in Mach-O and COFF, its padding.
        table_bytes, exception_table_bytes, unwind_table_bytes: All tables, those that a personality
            reads, and those that say how to leave each frame.
        plain_code_bytes, plain_table_bytes: The same with no exceptions.
        overhead: The added bytes, as a fraction of the plain ones.

    Other columns:
        instances, linkage: How many symbols a function's row stands for, and its linkage.
        top_line, top_callee, top_cleanup: The costliest of each in the function.
        source: The text of the line.
        callee, cleanup, variable: The function that may throw, a destructor, and its object.
        functions, callees, cleanups, variables: Those that the row concerns.
    """
    _require_view(by)
    found = measured(modules, flags, **options)
    return found.by(by, functions, group_templates=group_templates, linked=linked)


def measured(inputs: Inputs | Costs, flags: Flags = (), **options: Any) -> Costs:
    return inputs if isinstance(inputs, Costs) else measure(inputs, flags, **options)


def _require_view(what: object) -> None:
    if what not in VIEWS:
        raise unknown("view", what, VIEWS, "costs: by")


def _some(names: Iterable[str], most: int) -> str:
    return enumerated(list(dict.fromkeys(filter(None, names))), most)


def _invokes(costs: Iterable[FunctionCost]) -> int:
    return sum(cost.invokes for cost in costs)


def _total(unit: MeasuredFile, costs: Sequence[FunctionCost]) -> dict[str, Any]:
    sizes: Counter[str] = Counter()
    for cost in costs:
        sizes.update(cost.kinds)
    added, plain = sum(sizes.values()), sum(sum(cost.plain) for cost in costs)
    tables = sum(cost.sizes.tables for cost in costs)
    exception_tables = sum(cost.exception_table_bytes for cost in costs)
    return _parts(sizes, unit.build) | {
        "model": unit.cost.model,
        "invokes": _invokes(costs),
        "pads": sum(cost.pads for cost in costs),
        "code_bytes": sum(cost.sizes.code for cost in costs),
        "table_bytes": tables,
        "exception_table_bytes": exception_tables,
        "unwind_table_bytes": tables - exception_tables,
        "plain_code_bytes": sum(cost.plain.code for cost in costs),
        "plain_table_bytes": sum(cost.plain.tables for cost in costs),
        "overhead": added / plain if plain else math.inf if added else 0.0,
    }


def _parts(sizes: Counter[str], build: str) -> dict[str, Any]:
    parts = {column: sizes[kind] for kind, column in zip(KINDS, KIND_COLUMNS, strict=True)}
    return {"added_bytes": sum(sizes.values()), **parts, "build": build}


def _frame(rows: list[dict[str, Any]], columns: list[str], notes: Sequence[str]) -> pd.DataFrame:
    import pandas as pd

    def column(name: str) -> pd.Series[Any]:
        if name in _COUNTS:
            return pd.Series([row.get(name, 0) for row in rows], dtype="int64")
        dtype = {"line": "Int64", "overhead": "float64"}.get(name, "str")
        blank = "" if dtype == "str" else None
        return pd.Series([row.get(name, blank) for row in rows], dtype=dtype)

    found = pd.DataFrame({name: column(name) for name in columns})
    found.attrs["notes"] = notes
    return found
