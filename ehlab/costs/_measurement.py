"""Measure many inputs, and count their functions as a linker would."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from ehlab.costs._attribution import FunctionCost, ModuleCost, attribute
from ehlab.costs._exception_code import SourcePlace
from ehlab.inputs.arguments import listed, require_module
from ehlab.inputs.discovery import Input, Paths, discover
from ehlab.inputs.loading import SOURCE_SUFFIXES, Flags, is_rust, split_flags
from ehlab.inputs.module_lists import unique_label
from ehlab.inputs.stages import Stage
from ehlab.ir import Module
from ehlab.ir.analysis.locations import node_fields
from ehlab.support.cores import cores
from ehlab.support.errors import Error
from ehlab.support.progress import progress_bar

Inputs = Paths | Mapping[str, Paths]
Item = TypeVar("Item")
Result = TypeVar("Result")

# Lines, and the linkage names of inlined destructors.
_LINE_FLAGS = ("-gline-tables-only", "-fdebug-info-for-profiling")
# The second of those makes the inliner behave as it does with a profile, and this undoes that.
_SAME_INLINING = ("-mllvm", "-enable-npm-pgo-inline-deferral=false")
_HAS_PROFILE = re.compile(
    r"-f(?:profile-(?:instr-|sample-)?use|(?:cs-)?profile-gen|debug-info-for)"
)
_SOURCE_FILE = re.compile(r"(?i)\.(?:[ch](?:c|h|pp|xx|\+\+)?|mm?|tcc|in[cl]|ipp|rs)$|/include/")
_MERGED_BY_LINKER = ("linkonce", "linkonce_odr", "weak", "weak_odr")


@dataclass(frozen=True)
class Unit:
    """One measured input. Units of one `build` can be linked together."""

    label: str
    build: str
    source: Input
    cost: ModuleCost


@dataclass(frozen=True)
class Measurement:
    units: list[Unit]
    failures: dict[str, str]
    passed_over: dict[str, str]


def measure_inputs(
    inputs: Inputs, flags: Flags, caller: str, *, with_lines: bool, skip_failures: bool
) -> Measurement:
    listed_inputs, passed_over = _labelled(inputs, flags, caller)

    def job(item: tuple[str, str, Input]) -> Unit | Error:
        label, build, source = item
        try:
            cost = attribute(optimized_module(source, with_lines), source.flags)
        except Error as error:
            if not skip_failures:
                raise
            return error
        return Unit(label, build or cost.triple, source, cost)

    units, failures = [], {}
    results = in_parallel(job, listed_inputs, "Measuring")
    for (label, _, _), result in zip(listed_inputs, results, strict=True):
        if isinstance(result, Unit):
            units.append(result)
        else:
            failures[label] = str(result)
    return Measurement(units, failures, passed_over)


def optimized_module(source: Input, with_lines: bool) -> Module:
    """The IR that the code generator gets. A module is compiled again only if it is not that."""
    given = source.module
    if given is not None:
        origin = given.origin
        is_final = origin.stage == Stage.FINAL and not _uses_lto(origin.flags)
        has_lines = _LINE_FLAGS[-1] in origin.flags or _has_full_debug_information(given)
        source = Input.of(given)
        if source.module is not None or (is_final and (has_lines or not with_lines)):
            return given
    if is_rust(source.path):
        return source.with_flags(*(["-g"] if with_lines else [])).load()
    more = ["-fno-lto"] if _uses_lto(source.flags) else []
    if with_lines:
        more += _LINE_FLAGS
        more += () if any(map(_HAS_PROFILE.match, source.flags)) else _SAME_INLINING
    return source.with_flags(*more).load()


def _has_full_debug_information(module: Module) -> bool:
    units = (node_fields(module, unit) for unit in module.node_items("!llvm.dbg.cu"))
    return any(unit.get("emissionKind") == "FullDebug" for unit in units)


def line_text(source: Input, place: SourcePlace) -> str:
    """Anyone's IR can name any file, so only the files of a compile of our own are read."""
    if not place.line:
        return ""
    origin = source.module.origin if source.module else None
    text = origin.source if origin else source.text
    is_main_file = Path(place.file).suffix.lower() in SOURCE_SUFFIXES
    if text and is_main_file and _stem(place.file) == _stem(source.path):
        return "".join(text.split("\n")[place.line - 1 : place.line]).strip()
    is_compiled = origin.stage if origin else Path(source.path).suffix.lower() in SOURCE_SUFFIXES
    if not is_compiled or not _SOURCE_FILE.search(place.file):
        return ""
    return "".join(_lines(place.file)[place.line - 1 : place.line]).strip()


def _stem(path: str) -> str:
    return Path(path).name.partition(".")[0]


def _lines(file: str) -> list[str]:
    try:
        return _read_lines(file, os.stat(file).st_mtime_ns)
    except OSError:
        return []


@lru_cache(maxsize=64)
def _read_lines(file: str, version: int) -> list[str]:
    return Path(file).read_text("utf-8", "replace").split("\n")


def in_parallel(job: Callable[[Item], Result], items: Sequence[Item], doing: str) -> list[Result]:
    """The compilers run in processes of their own, so threads are enough."""
    pool = ThreadPoolExecutor(cores())
    try:
        results, count = pool.map(job, items), len(items)
        return list(progress_bar(doing, results, total=count, unit="file", show=count > 1))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def linked_functions(units: Iterable[Unit]) -> Iterator[tuple[Unit, FunctionCost]]:
    """Every function, but only one copy in each program of those that the linker merges.

    The copy is the first, unless a later one is needed without exceptions too, or is not weak.
    """
    for program in _programs(units):
        kept: dict[object, tuple[Unit, FunctionCost]] = {}
        for unit in program:
            for cost in (*unit.cost.functions.values(), unit.cost.rest):
                is_local = cost.linkage in ("internal", "private")
                key = (unit.label, cost.name) if is_local else cost.name
                if key not in kept or _strength(cost) > _strength(kept[key][1]):
                    kept[key] = unit, cost
        yield from kept.values()


def _strength(cost: FunctionCost) -> tuple[bool, bool]:
    return cost.linkage not in _MERGED_BY_LINKER, not cost.is_only_for_exceptions


def _programs(units: Iterable[Unit]) -> list[list[Unit]]:
    """Two units that define the same external function, such as `main`, cannot be one program."""
    programs: list[tuple[list[Unit], set[str]]] = []
    for unit in units:
        strong = {name for name, f in unit.cost.functions.items() if f.linkage == "external"}
        for members, defined in programs:
            first = members[0]
            is_alike = (first.build, first.cost.triple) == (unit.build, unit.cost.triple)
            if is_alike and defined.isdisjoint(strong):
                members.append(unit)
                defined.update(strong)
                break
        else:
            programs.append(([unit], strong))
    return [members for members, _ in programs]


def _uses_lto(flags: Iterable[str]) -> bool:
    return any(flag.startswith("-flto") for flag in flags)


def _with_flags(source: Input, flags: tuple[str, ...]) -> Input:
    """Discovery gives the flags to files alone."""
    return Input.of(source.module).with_flags(*flags) if source.module and flags else source


def _labelled(
    inputs: Inputs, flags: Flags, caller: str
) -> tuple[list[tuple[str, str, Input]], dict[str, str]]:
    """The label, the build and the input of each unit; and the files that were passed over."""
    builds = inputs.items() if isinstance(inputs, Mapping) else [("", inputs)]
    found: dict[str, tuple[str, str, Input]] = {}
    passed_over: dict[str, str] = {}
    for key, given in builds:
        sources = []
        for item in listed(given):
            if not isinstance(item, str | os.PathLike | Input):
                require_module(item, caller)
            discovery = discover(item, flags)
            sources += [_with_flags(found, split_flags(flags)) for found in discovery.inputs]
            passed_over.update(discovery.passed_over)
        for source in sources:
            name = str(key) if key != "" and len(sources) == 1 else source.path
            label = unique_label(f"{key}: {name}" if key and len(sources) > 1 else name, found)
            found[label] = label, str(key), source
    return list(found.values()), passed_over
