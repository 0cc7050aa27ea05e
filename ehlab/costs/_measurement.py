"""Measure many inputs, and count their functions as a linker would."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from ehlab.costs._attribution import FunctionCost, ModuleCost, attribute
from ehlab.costs._binaries import is_machine_code, read_costs
from ehlab.costs._exception_code import SourcePlace
from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import SOURCE_SUFFIXES, is_rust
from ehlab.inputs.stages import Stage
from ehlab.ir import Module
from ehlab.ir.analysis.linkage import LOCAL_LINKAGES
from ehlab.ir.debug_info import compile_units
from ehlab.project import Build, Query, Unit
from ehlab.source.text import SourceFile
from ehlab.support.errors import Error

# Lines, and the linkage names of inlined destructors.
_LINE_FLAGS = ("-gline-tables-only", "-fdebug-info-for-profiling")
# The second of those makes the inliner behave as it does with a profile, and this undoes that.
_SAME_INLINING = ("-mllvm", "-enable-npm-pgo-inline-deferral=false")
_HAS_PROFILE = re.compile(
    r"-f(?:profile-(?:instr-|sample-)?use|(?:cs-)?profile-gen|debug-info-for)"
)
_SOURCE_FILE = re.compile(r"(?i)\.(?:[ch](?:c|h|pp|xx|\+\+)?|mm?|tcc|in[cl]|ipp|rs)$|/include/")
MERGED_BY_LINKER = ("linkonce", "linkonce_odr", "weak", "weak_odr")


@dataclass(frozen=True)
class MeasuredFile:
    """An input, or a member of an archive. Files of one `build` can be linked together."""

    label: str
    build: str
    source: Input
    cost: ModuleCost


def optimized_build(source: Input, with_lines: bool = True) -> Build:
    if is_rust(source.path):
        return Build(Stage.FINAL, ("-g",) if with_lines else ())
    more = ["-fno-lto"] if _uses_lto(source.flags) else []
    if any(flag.startswith("-fembed-bitcode") for flag in source.flags):
        more.append("-fembed-bitcode=off")  # with it, clang refuses `-mllvm`
    if with_lines:
        more += _LINE_FLAGS
        more += () if any(map(_HAS_PROFILE.match, source.flags)) else _SAME_INLINING
    return Build(Stage.FINAL, tuple(more))


def optimized(unit: Unit, with_lines: bool = True) -> Module:
    """The IR that the code generator gets. A module is compiled again only if it is not that."""
    if given := unit.input.module:
        origin, source = given.origin, Input.of(given)
        is_final = origin.stage == Stage.FINAL and not _uses_lto(origin.flags)
        has_lines = _LINE_FLAGS[-1] in origin.flags or _has_full_debug_information(given)
        if source.module is not None or (is_final and (has_lines or not with_lines)):
            return given
        if unit.source is None:  # it is of an earlier stage
            unit = Unit(unit.label, source)
    return unit.module_for(lambda source: optimized_build(source, with_lines))


def _costs(unit: Unit) -> dict[str, ModuleCost]:
    """By what follows the input's label, which is nothing but for the members of an archive."""
    given = unit.input
    if not unit.source and not given.module and is_machine_code(unit.data):
        return {k.removeprefix(given.path): v for k, v in read_costs(unit.data, given.path).items()}
    return {"": attribute(optimized(unit), given.flags)}


COST = Query("costs", _costs, lambda s: [optimized_build(s)], tools=("clang",), needs_source=True)


def is_built(source: Input) -> bool:
    try:
        return os.path.getmtime(source.output) >= os.path.getmtime(source.path)
    except (OSError, ValueError):
        return False


def _has_full_debug_information(module: Module) -> bool:
    return any(unit.emission_kind == "FullDebug" for unit in compile_units(module))


def line_text(source: Input, place: SourcePlace) -> str:
    """Anyone's IR can name any file, so only the files of a compile of our own are read."""
    if not place.line:
        return ""
    origin = source.module.origin if source.module else None
    text = origin.source if origin else source.text
    is_main_file = Path(place.file).suffix.lower() in SOURCE_SUFFIXES
    if text and is_main_file and _stem(place.file) == _stem(source.path):
        return SourceFile.of_text(text).line(place.line).strip()
    is_compiled = origin.stage if origin else Path(source.path).suffix.lower() in SOURCE_SUFFIXES
    if not is_compiled or not _SOURCE_FILE.search(place.file):
        return ""
    try:
        return _read(place.file, os.stat(place.file).st_mtime_ns).line(place.line).strip()
    except (OSError, Error):
        return ""


def _stem(path: str) -> str:
    return Path(path).name.partition(".")[0]


@lru_cache(maxsize=64)
def _read(file: str, version: int) -> SourceFile:
    return SourceFile.read(file)


def linked_functions(units: Iterable[MeasuredFile]) -> Iterator[tuple[MeasuredFile, FunctionCost]]:
    """Every function, but only one copy in each program of those that the linker merges.

    The copy is the first, unless a later one is needed without exceptions too, or is not weak.
    """
    for program in programs(units):
        kept: dict[object, tuple[MeasuredFile, FunctionCost]] = {}
        for unit in program:
            for cost in (*unit.cost.functions.values(), unit.cost.rest):
                is_local = cost.linkage in LOCAL_LINKAGES
                key = (unit.label, cost.name) if is_local else cost.name
                if key not in kept or _strength(cost) > _strength(kept[key][1]):
                    kept[key] = unit, cost
        yield from kept.values()


def _strength(cost: FunctionCost) -> tuple[bool, bool]:
    return cost.linkage not in MERGED_BY_LINKER, not cost.is_only_for_exceptions


def programs(units: Iterable[MeasuredFile]) -> list[list[MeasuredFile]]:
    """Two units that define the same external function, such as `main`, cannot be one program."""
    found: list[tuple[list[MeasuredFile], set[str]]] = []
    for unit in units:
        strong = {name for name, f in unit.cost.functions.items() if f.linkage == "external"}
        for members, defined in found:
            first = members[0]
            is_alike = (first.build, first.cost.triple) == (unit.build, unit.cost.triple)
            if is_alike and defined.isdisjoint(strong):
                members.append(unit)
                defined.update(strong)
                break
        else:
            found.append(([unit], strong))
    return [members for members, _ in found]


def _uses_lto(flags: Iterable[str]) -> bool:
    return any(flag.startswith("-flto") for flag in flags)
