"""Find the changes that would save bytes, and measure each by making it and compiling again.

Attribution only chooses what to try. Every change is compiled by itself, since two changes that
share a pad or an inlined callee would hide or double each other's saving. Only the files that a
change can affect are compiled again, and the program is then counted as a linker would.
"""

from __future__ import annotations

import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ehlab.abi.runtime import Role, role_of
from ehlab.abi.triple import Triple
from ehlab.costs._attribution import ModuleCost, attribute
from ehlab.costs._costs import Costs, measured
from ehlab.costs._declarations import Declaration, declarations, noexcept_edit, noinline_edit
from ehlab.costs._exception_code import Purpose, Site
from ehlab.costs._measurement import MeasuredFile, linked_functions, optimized, optimized_module
from ehlab.costs._names import Names
from ehlab.costs._safety import Safety, Verdict
from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import Flags, is_rust
from ehlab.ir import Function
from ehlab.ir.symbols import qualified_name
from ehlab.project import Inputs, Project, Query, Unit, key_of
from ehlab.source.patches import Edit, Patch
from ehlab.source.text import SourceFile
from ehlab.source.trials import (
    Parallel,
    Trial,
    first_error,
    included_files,
    run_trial,
    trials_at_once,
    with_sources,
)
from ehlab.support.errors import Error, NotApplicable
from ehlab.support.frames import frame
from ehlab.transforms.dead_invokes import remove_invokes

if TYPE_CHECKING:
    import pandas as pd

NOEXCEPT, DESTRUCTOR, ALLOCATION, SCHEME = "noexcept", "destructor", "allocation", "scheme"

_NOT_THE_USERS = re.compile(r"std::|__|operator new|llvm\.|\((?!anonymous)|_CxxThrow|[-+]\[|objc_")
_TRIES_FOR_EACH_CHANGE = 3  # many candidates turn out to be declared in a system header
_LONGEST_NAME = 72  # characters; past it the parameters go, and the line tells overloads apart
_HAS_SJLJ = ("x86", "x86_64", "arm")
_OUT_OF_LINE = Verdict(True, "It behaves as before, and each destruction costs a call.")
_BAD_ALLOC = Verdict(False, "A failed allocation can no longer be caught, and runs no cleanups.")


class _FlagChange(NamedTuple):
    change: str
    subject: str
    added: tuple[str, ...]
    verdict: Verdict
    applies: Callable[[MeasuredFile], object]
    removed: tuple[str, ...] = ()


def _has_dwarf_tables(unit: MeasuredFile) -> bool:
    triple = Triple.parse(unit.cost.triple)
    return unit.cost.model == "table" and not triple.is_windows


_FLAG_CHANGES = (
    _FlagChange(
        ALLOCATION,
        "Treat allocation as not throwing",
        ("-fnew-infallible",),
        _BAD_ALLOC,
        lambda unit: Role.NEW in map(role_of, unit.cost.symbols),
    ),
    _FlagChange(
        SCHEME,
        "Use WebAssembly's own exceptions",
        ("-fwasm-exceptions",),
        Verdict(None, "The engine must support them, and all the program must be built this way."),
        lambda unit: unit.cost.model == "emscripten",
        ("-enable-emscripten-cxx-exceptions", "-enable-emscripten-sjlj"),
    ),
    _FlagChange(
        SCHEME,
        "Use unwind tables in place of setjmp and longjmp",
        ("-fdwarf-exceptions",),
        Verdict(None, "It changes the ABI: the runtime and every library must unwind by tables."),
        lambda unit: unit.cost.model == "sjlj",
        ("-fsjlj-exceptions",),
    ),
    _FlagChange(
        SCHEME,
        "Use setjmp and longjmp in place of unwind tables",
        ("-fsjlj-exceptions",),
        Verdict(None, "It changes the ABI, and slows down every function that has a pad."),
        lambda unit: _has_dwarf_tables(unit) and Triple.parse(unit.cost.triple).arch in _HAS_SJLJ,
    ),
    _FlagChange(
        SCHEME,
        "Keep unwind tables only for functions that an exception can leave",
        ("-fno-asynchronous-unwind-tables", "-fno-unwind-tables"),
        Verdict(
            None, "Exceptions work as before, but a backtrace stops at a function without one."
        ),
        _has_dwarf_tables,
    ),
    _FlagChange(
        SCHEME,
        "Assume that the destructor of a thrown object does not throw",
        ("-fassume-nothrow-exception-dtor",),
        Verdict(None, "clang refuses to throw an object whose destructor is not noexcept."),
        lambda unit: "__cxa_end_catch" in unit.cost.symbols,
    ),
    _FlagChange(
        SCHEME,
        "Handle only C++ exceptions, and no hardware faults",
        (),
        Verdict(False, "A hardware fault no longer runs destructors or enters `catch (...)`."),
        lambda unit: "-fasync-exceptions" in unit.source.flags,
        ("-fasync-exceptions",),
    ),
)


@dataclass
class _Row:
    change: str
    advice: str
    saved_bytes: int | None
    saved_fraction: float | None
    safe: bool | None
    risk: str
    function: str = ""
    file: str = ""
    line: int | None = None
    patch: str | None = ""  # so typed that the column may hold bytes that are not UTF-8
    flags: str = ""
    build: str = ""


class _Experiment(NamedTuple):
    row: _Row
    labels: list[str]  # of the units that it can affect
    change: Trial | frozenset[str]  # without source, the callees that are marked in the IR


class _Candidate(NamedTuple):
    change: str
    name: str  # a function of the source, which stands for all its instances
    symbols: list[str]
    estimate: int


def advise(
    inputs: Inputs | Costs = None, flags: Flags = (), *, limit: int = 6, **options: Any
) -> pd.DataFrame:
    """Changes that would make the program smaller, ranked by the bytes that each is seen to save.

    It tries the `limit` most promising edits of the source, up to half as many more that are safe,
    and the flags that apply. Each costs a compile of the files that it affects. `options` are those
    of `ehlab.Project`.
    """
    if not isinstance(limit, int) or isinstance(limit, bool) or limit < 0:
        raise Error(f"ehlab.costs.advise: limit is a whole number from 0 up, not {limit!r}")
    found = measured(inputs, flags, **options)
    project = with_sources(Project(found.project, **options))
    builds: dict[str, list[MeasuredFile]] = defaultdict(list)
    for unit in found._units:
        builds[unit.build].append(replace(unit, source=project.inputs[unit.label]))
    rows, notes = [], [*found.notes]
    for build, units in builds.items():
        adviser = _Adviser(project.only(unit.label for unit in units), units)
        rows += [replace(row, build=build) for row in adviser.rows(limit)]
        notes += adviser.notes
    rows.sort(key=lambda row: (row.saved_bytes is None, -(row.saved_bytes or 0)))
    advice = frame(rows, _Row)
    advice.attrs["notes"] = notes
    return advice


class _Adviser:
    """For the units of one build."""

    def __init__(self, project: Project, units: list[MeasuredFile]) -> None:
        self.notes: list[str] = []
        self._project, self._units = project, units
        self._names = Names({symbol for unit in units for symbol in unit.cost.symbols})
        self._has_source = all(u.source.is_source and not is_rust(u.source.path) for u in units)
        self._safety = Safety(project)
        self._holding = ExitStack()
        self._opened: dict[str, Unit] = {}
        self._files: dict[str, SourceFile] = {}

    def rows(self, limit: int) -> list[_Row]:
        if not any(cost.invokes for unit in self._units for cost in unit.cost.functions.values()):
            return []
        with self._holding:
            experiments = [*self._edits(limit), *self._flag_experiments()]
        affected = self._project.only({n: None for each in experiments for n in each.labels})
        query = Query(
            "", partial(_costs_after, experiments, trials_at_once(affected)), needs_source=True
        )
        answers = affected.map(query, "Compiling again")
        outcomes = {answer.label: answer.value for answer in answers}
        before = _linked_bytes(self._units)
        for index, (row, labels, _) in enumerate(experiments):
            costs = {
                n: outcomes[n][index] if n in outcomes else answers.failures[n] for n in labels
            }
            if failure := next((c for c in costs.values() if isinstance(c, str)), None):
                row.risk, row.safe = f"It was not measured: {failure}", None
            else:
                changed = {k: cost for k, cost in costs.items() if isinstance(cost, ModuleCost)}
                after = [replace(u, cost=changed.get(u.label, u.cost)) for u in self._units]
                row.saved_bytes = before - _linked_bytes(after)
                row.saved_fraction = row.saved_bytes / before
        return [experiment.row for experiment in experiments]

    def _edits(self, limit: int) -> Iterator[_Experiment]:
        """The best `limit` that can be made, and then the best of the safe ones."""
        candidates = self._candidates()
        for quota, only_safe in ((limit, False), (limit // 2, True)):
            eligible = [c for c in candidates if not only_safe or self._verdict(c).safe]
            made = 0
            for candidate in eligible[: quota * _TRIES_FOR_EACH_CHANGE]:
                candidates.remove(candidate)
                try:
                    yield self._edit(candidate)
                except NotApplicable as why:
                    self.notes.append(f"{candidate.name} was not tried, since {why}.")
                    continue
                if (made := made + 1) == quota:
                    break

    def _candidates(self) -> list[_Candidate]:
        """Callees by the bytes that their invokes need, and inlined destructors by their copies."""
        estimates: Counter[tuple[str, str]] = Counter()
        for _, cost in linked_functions(self._units):
            for cause, kind, size in (*cost.by_site, *cost.by_cleanup):
                if isinstance(cause, Site) and cause.returns:
                    estimates[NOEXCEPT, cause.callee] += size
                elif isinstance(cause, Purpose) and cause.is_inlined and kind == "cleanup":
                    estimates[DESTRUCTOR, cause.cleanup] += size
        merged: Counter[tuple[str, str]] = Counter()
        for (change, symbol), size in estimates.items():
            name = self._source_name(symbol)
            can_change = self._has_source and "::~" in name if change == DESTRUCTOR else True
            if can_change and not _NOT_THE_USERS.match(name):
                merged[change, name] += size
        symbols = defaultdict(list)
        for symbol in sorted({symbol for unit in self._units for symbol in unit.cost.symbols}):
            symbols[self._source_name(symbol)].append(symbol)
        return [
            _Candidate(change, name, symbols[name], size)
            for (change, name), size in merged.most_common()
            if size > 0 and symbols[name]
        ]

    def _source_name(self, symbol: str) -> str:
        """One name for a template's instances or a constructor's variants; overloads differ."""
        return self._names.template(symbol) or self._names.without_prefix(symbol)

    def _verdict(self, candidate: _Candidate) -> Verdict:
        is_noexcept = candidate.change == NOEXCEPT
        return self._safety.of_noexcept(candidate.symbols) if is_noexcept else _OUT_OF_LINE

    def _edit(self, candidate: _Candidate) -> _Experiment:
        symbols = set(candidate.symbols)
        units = [unit for unit in self._units if not symbols.isdisjoint(unit.cost.symbols)]
        labels = [unit.label for unit in units]
        name = candidate.name
        if len(name) > _LONGEST_NAME:
            name = self._names.short(candidate.symbols[0])
        if candidate.change == NOEXCEPT:
            advice = f"Mark {name} noexcept."
        else:
            advice = f"Move {name} out of line, or mark it noinline."
        row = _Row(candidate.change, advice, None, None, *self._verdict(candidate))
        row.function = candidate.symbols[0]
        if not self._has_source:
            return _Experiment(row, labels, frozenset(symbols))
        edits = self._edits_of(candidate, units)
        shown = min(
            edits, key=lambda file: (not Path(file.path).suffix.startswith(".h"), file.path)
        )
        row.file, row.line = shown.path, shown.position(min(edits[shown]).start)[0]
        row.patch = (patch := Patch.of(edits)).diff
        return _Experiment(row, labels, Trial(patch))

    def _edits_of(
        self, candidate: _Candidate, units: list[MeasuredFile]
    ) -> dict[SourceFile, set[Edit]]:
        """A file that has the definition is read first, and then any that sees no edit yet."""
        make_edit = noexcept_edit if candidate.change == NOEXCEPT else noinline_edit
        edits: dict[str, set[Edit]] = defaultdict(set)
        for each in sorted(
            units, key=lambda u: set(candidate.symbols).isdisjoint(u.cost.functions)
        ):
            unit = self._open(each.label)
            is_system = {file.path: file.is_system for file in included_files(unit)}
            for found in (
                self._declarations(candidate, unit) if is_system.keys().isdisjoint(edits) else ()
            ):
                if not found.file:
                    raise NotApplicable("a macro declares it")
                if is_system.get(found.file, True):
                    raise NotApplicable("a system header declares it")
                if edit := make_edit(found, self._file(found.file, each.source)):
                    edits[found.file].add(edit)
        if not edits:
            raise NotApplicable("its declaration was not found")
        return {self._files[path]: own for path, own in edits.items()}

    def _declarations(self, candidate: _Candidate, unit: Unit) -> list[Declaration]:
        wanted, hint = {*map(self._names.full, candidate.symbols)}, _ast_hint(candidate)

        def is_wanted(symbol: str) -> bool:
            return bool(symbol) and self._names.full(symbol.removeprefix("\1")) in wanted

        name, source = key_of("declarations", hint, sorted(wanted)), unit.source or unit.input
        return unit.answer(Query(name, lambda _: declarations(source, hint, is_wanted)))

    def _open(self, label: str) -> Unit:
        if label not in self._opened:
            self._opened[label] = self._project.unit(label)
            self._holding.enter_context(self._opened[label].holding())
        return self._opened[label]

    def _file(self, path: str, source: Input) -> SourceFile:
        """By its real path. A patch names it from the working folder, where it is in that."""
        if path not in self._files:
            here = Path.cwd().resolve()
            if source.text is not None and path == os.path.realpath(source.path):
                self._files[path] = SourceFile(source.read(), source.path)
            else:
                is_below = Path(path).is_relative_to(here)
                self._files[path] = SourceFile.read(
                    Path(path).relative_to(here) if is_below else path
                )
        return self._files[path]

    def _flag_experiments(self) -> Iterator[_Experiment]:
        for option in _FLAG_CHANGES:
            units = [unit for unit in self._units if option.applies(unit)]
            if not (labels := [unit.label for unit in units]):
                continue
            added = " ".join(option.added)
            how = f"add {added}" if added else f"drop {' '.join(option.removed)}"
            row = _Row(option.change, f"{option.subject}: {how}.", None, None, *option.verdict)
            row.flags = added
            if self._has_source:
                yield _Experiment(row, labels, Trial(Patch(), option.added, option.removed))
            elif option.change == ALLOCATION:
                news = {s for unit in units for s in unit.cost.symbols if role_of(s) is Role.NEW}
                yield _Experiment(row, labels, frozenset(news))
        if not self._has_source:
            self.notes.append(
                "Not every input is source that clang compiles, so calls were changed in the "
                "optimized IR, which is an estimate, and destructors and schemes were not tried."
            )


def _costs_after(
    experiments: Sequence[_Experiment], in_parallel: Parallel, unit: Unit
) -> dict[int, ModuleCost | str]:
    """For each experiment that affects the unit, its cost, or why it could not be measured."""

    def cost_after(index: int) -> ModuleCost | str:
        try:
            if isinstance(change := experiments[index].change, Trial):
                return run_trial(unit, change, _sizes)
            return _sizes_without_invokes(unit, change)
        except Error as error:
            return first_error(error)

    own = [index for index, each in enumerate(experiments) if unit.label in each.labels]
    return dict(zip(own, in_parallel(cost_after, own), strict=True))


def _sizes(source: Input) -> ModuleCost:
    return attribute(optimized_module(source, with_lines=False), source.flags, only_sizes=True)


def _sizes_without_invokes(unit: Unit, callees: frozenset[str]) -> ModuleCost:
    module = optimized(unit, with_lines=False).copy()
    for name in callees:
        if isinstance(callee := module.get(name), Function):
            callee.add_attribute("nounwind")
    for function in module.functions:
        invokes = function.invokes() if function.contains("invoke") else []
        if dead := [invoke for invoke in invokes if invoke.callee_name in callees]:
            remove_invokes(function, dead)
    return attribute(module, unit.input.flags, only_sizes=True)


def _ast_hint(candidate: _Candidate) -> str:
    """clang's filter finds implicit members and template instances only through their class."""
    name = qualified_name(candidate.name) if "<…>" not in candidate.name else candidate.name
    scopes, operator, rest = re.sub(r"\[abi:\w+\]", "", name).partition("operator")
    *outer, last = scopes.split("::")
    if outer and (candidate.change == DESTRUCTOR or "<…>" in scopes.rpartition("::")[0]):
        template = next((scope for scope in outer if "<…>" in scope), outer[-1])
        return template.replace("<…>", "")
    is_conversion = rest.startswith(" ")
    own = f"{last}{operator}{'' if is_conversion else rest}".replace("<…>", "")
    return f"::{own}" if outer else own


def _linked_bytes(units: Iterable[MeasuredFile]) -> int:
    return sum(sum(cost.sizes) for _, cost in linked_functions(units))
