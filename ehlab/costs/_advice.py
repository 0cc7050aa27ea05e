"""Find the changes that would save bytes, and measure each by making it and compiling again.

Attribution only chooses what to try. Every change is compiled by itself, since two changes that
share a pad or an inlined callee would hide or double each other's saving. Only the files that a
change can affect are compiled again, and the program is then counted as a linker would.
"""

from __future__ import annotations

import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ehlab.abi.triple import Triple
from ehlab.costs._attribution import ModuleCost, attribute
from ehlab.costs._costs import Costs, measured
from ehlab.costs._exception_code import Purpose, Site
from ehlab.costs._measurement import Inputs, Unit, in_parallel, linked_functions, optimized_module
from ehlab.costs._names import Names
from ehlab.costs._safety import Safety, Verdict
from ehlab.costs._source_edits import (
    Declaration,
    Insertion,
    Patch,
    declarations,
    included_files,
    noexcept_insertions,
    noinline_insertions,
)
from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import Flags, is_rust
from ehlab.ir import Function, Module
from ehlab.ir.symbols import qualified_name
from ehlab.support.errors import Error, NotApplicable
from ehlab.support.files import scratch_folder
from ehlab.support.frames import frame
from ehlab.transforms.dead_invokes import remove_invokes

if TYPE_CHECKING:
    import pandas as pd

NOEXCEPT, DESTRUCTOR, ALLOCATION, SCHEME = "noexcept", "destructor", "allocation", "scheme"

_OPERATOR_NEW = re.compile(r"_Zn[wa][jmy](?:St11align_val_t)?$|\?\?(?:2|_U)@")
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
    applies: Callable[[Unit], object]
    removed: tuple[str, ...] = ()


def _has_dwarf_tables(unit: Unit) -> bool:
    triple = Triple.parse(unit.cost.triple)
    return unit.cost.model == "table" and not triple.is_windows


_FLAG_CHANGES = (
    _FlagChange(
        ALLOCATION,
        "Treat allocation as not throwing",
        ("-fnew-infallible",),
        _BAD_ALLOC,
        lambda unit: any(map(_OPERATOR_NEW.match, unit.cost.symbols)),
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
        lambda unit: "-fasync-exceptions" in _source_of(unit).flags,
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
    patch: str = ""
    flags: str = ""
    build: str = ""


@dataclass
class _Experiment:
    row: _Row
    units: Sequence[Unit]  # those that it can affect
    changed: Callable[[Unit], Module]


class _Candidate(NamedTuple):
    change: str
    name: str  # a function of the source, which stands for all its instances
    symbols: list[str]
    estimate: int


def advise(inputs: Inputs | Costs, flags: Flags = (), *, limit: int = 6) -> pd.DataFrame:
    """Changes that would make the program smaller, ranked by the bytes that each is seen to save.

    It tries the `limit` most promising edits of the source, up to half as many more that are safe,
    and the flags that apply. Each costs a compile of the files that it affects.
    """
    if not isinstance(limit, int) or isinstance(limit, bool) or limit < 0:
        raise Error(f"ehlab.costs.advise: limit is a whole number from 0 up, not {limit!r}")
    found = measured(inputs, flags, "ehlab.costs.advise", with_lines=True)
    builds: dict[str, list[Unit]] = defaultdict(list)
    for unit in found._units:
        builds[unit.build].append(unit)
    rows, notes = [], found.notes
    for build, units in builds.items():
        with scratch_folder() as scratch:
            adviser = _Adviser(units, scratch)
            rows += [replace(row, build=build) for row in adviser.rows(limit)]
            notes += adviser.notes
    rows.sort(key=lambda row: (row.saved_bytes is None, -(row.saved_bytes or 0)))
    advice = frame(rows, _Row)
    advice.attrs["notes"] = notes
    return advice


class _Adviser:
    """For the units of one build."""

    def __init__(self, units: list[Unit], scratch: Path) -> None:
        self.notes: list[str] = []
        self._units = units
        self._names = Names({symbol for unit in units for symbol in unit.cost.symbols})
        self._has_source = all(_is_clangs_source(_source_of(unit)) for unit in units)
        self._shown: dict[str, str] = {}
        self._sources = {
            unit.label: self._on_disk(_source_of(unit), scratch / str(number))
            for number, unit in enumerate(units)
        }
        self._included = cache(lambda label: included_files(self._sources[label]))
        self._safety = Safety([_source_of(unit) for unit in units])

    def rows(self, limit: int) -> list[_Row]:
        if not any(cost.invokes for unit in self._units for cost in unit.cost.functions.values()):
            return []
        experiments = [*self._edits(limit), *self._flag_experiments()]
        jobs = [(experiment, unit) for experiment in experiments for unit in experiment.units]
        results = iter(in_parallel(_compile, jobs, "Compiling again"))
        before = _linked_bytes(self._units)
        for experiment in experiments:
            costs = {unit.label: next(results) for unit in experiment.units}
            row = experiment.row
            if failure := next((c for c in costs.values() if isinstance(c, Error)), None):
                row.risk, row.safe = f"It was not measured: {_first_error(failure)}", None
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
        patch = self._patch(candidate, units) if self._has_source else None
        name = candidate.name
        if len(name) > _LONGEST_NAME:
            name = self._names.short(candidate.symbols[0])
        if candidate.change == NOEXCEPT:
            advice = f"Mark {name} noexcept."
        else:
            advice = f"Move {name} out of line, or mark it noinline."
        row = _Row(candidate.change, advice, None, None, *self._verdict(candidate))
        row.function = candidate.symbols[0]
        if patch is None:
            return _Experiment(row, units, partial(_without_invokes_of, symbols))
        file, row.line = patch.first_line()
        row.file, row.patch = self._shown_path(file), patch.diff(self._shown_path)
        return _Experiment(row, units, partial(self._patched, patch))

    def _patch(self, candidate: _Candidate, units: list[Unit]) -> Patch:
        """A file that has the definition is read first, and then any that sees no edit yet."""
        insertions: Callable[[Declaration], list[Insertion]] = (
            noexcept_insertions if candidate.change == NOEXCEPT else noinline_insertions
        )
        wanted = {self._names.full(symbol) for symbol in candidate.symbols}

        def is_wanted(symbol: str) -> bool:
            return bool(symbol) and self._names.full(symbol.removeprefix("\1")) in wanted

        patch = Patch()
        for unit in sorted(
            units, key=lambda u: set(candidate.symbols).isdisjoint(u.cost.functions)
        ):
            included = self._included(unit.label)
            if not any(file in included for file in patch.files):
                source = self._sources[unit.label]
                for declaration in declarations(source, _ast_hint(candidate), is_wanted):
                    if declaration.file not in included or included[declaration.file].is_system:
                        raise NotApplicable("a system header declares it")
                    patch.insertions.update(insertions(declaration))
        if not patch.insertions:
            raise NotApplicable("its declaration was not found")
        return patch

    def _patched(self, patch: Patch, unit: Unit) -> Module:
        with scratch_folder() as folder:
            source = self._sources[unit.label]
            edited = patch.applied(source, self._included(unit.label), folder)
            module = optimized_module(edited, with_lines=False)
        # The overlay is gone by the time that the back end runs.
        module.origin = replace(module.origin, flags=source.flags)
        return module

    def _flag_experiments(self) -> Iterator[_Experiment]:
        for option in _FLAG_CHANGES:
            units = [unit for unit in self._units if option.applies(unit)]
            if not units:
                continue
            added = " ".join(option.added)
            how = f"add {added}" if added else f"drop {' '.join(option.removed)}"
            row = _Row(option.change, f"{option.subject}: {how}.", None, None, *option.verdict)
            row.flags = added
            if self._has_source:
                yield _Experiment(row, units, partial(self._with_flags, option))
            elif option.change == ALLOCATION:
                news = {s for unit in units for s in unit.cost.symbols if _OPERATOR_NEW.match(s)}
                yield _Experiment(row, units, partial(_without_invokes_of, news))
        if not self._has_source:
            self.notes.append(
                "Not every input is source that clang compiles, so calls were changed in the "
                "optimized IR, which is an estimate, and destructors and schemes were not tried."
            )

    def _with_flags(self, option: _FlagChange, unit: Unit) -> Module:
        source = self._sources[unit.label]
        kept: list[str] = []
        for flag in source.flags:
            if flag not in option.removed:
                kept.append(flag)
            elif kept[-1:] in (["-mllvm"], ["-Xclang"]):
                kept.pop()
        return optimized_module(replace(source, flags=(*kept, *option.added)), with_lines=False)

    def _on_disk(self, source: Input, folder: Path) -> Input:
        """Pasted source gets a file, so that it can be patched like any other."""
        if source.text is None:
            return source
        folder.mkdir()
        path = folder / Path(source.path).name
        path.write_bytes(source.read())
        self._shown[os.path.realpath(path)] = source.path
        beside = ("-iquote", str(Path(source.path).absolute().parent))
        return replace(source, path=str(path), text=None).with_flags(*beside)

    def _shown_path(self, file: str) -> str:
        """From the working folder, where the file is in it."""
        if file in self._shown:
            return self._shown[file]
        here = Path.cwd().resolve()
        return str(Path(file).relative_to(here)) if Path(file).is_relative_to(here) else file


def _compile(job: tuple[_Experiment, Unit]) -> ModuleCost | Error:
    experiment, unit = job
    try:
        return attribute(experiment.changed(unit), unit.source.flags, only_sizes=True)
    except Error as error:
        return error


def _without_invokes_of(callees: Collection[str], unit: Unit) -> Module:
    module = optimized_module(unit.source, with_lines=False).copy()
    for name in callees:
        if isinstance(callee := module.get(name), Function):
            callee.add_attribute("nounwind")
    for function in module.functions:
        invokes = function.invokes() if function.contains("invoke") else []
        if dead := [invoke for invoke in invokes if invoke.callee_name in callees]:
            remove_invokes(function, dead)
    return module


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


def _source_of(unit: Unit) -> Input:
    return Input.of(unit.source.module) if unit.source.module else unit.source


def _is_clangs_source(source: Input) -> bool:
    return source.is_source and not is_rust(source.path)


def _linked_bytes(units: Iterable[Unit]) -> int:
    return sum(sum(cost.sizes) for _, cost in linked_functions(units))


def _first_error(error: Error) -> str:
    lines = str(error).splitlines()
    return next((line for line in lines if "error: " in line), lines[0])
