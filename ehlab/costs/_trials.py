"""Compile the files of a build as they would be after a change, and size the linked program.

A change that helps clang may hurt GCC, so a build of GCC's is tried with GCC where that is here.
The trials of one round run side by side, and none is compiled twice.
"""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from ehlab.abi.triple import Triple
from ehlab.costs._attribution import attribute
from ehlab.costs._footprint import Footprint, footprint_of_cost, footprint_of_elf, linked_bytes
from ehlab.costs._measurement import MeasuredFile, optimized, programs
from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import is_rust
from ehlab.ir import Function
from ehlab.llvm.gcc import find_gcc, gcc_version, own_files, run_gcc
from ehlab.llvm.objects import read_object
from ehlab.project import Project, Query, Unit, key_of
from ehlab.source.patches import Patch
from ehlab.source.trials import IncludedFile, Trial, first_error, included_files, run_trial
from ehlab.support.errors import Error
from ehlab.support.wording import enumerated
from ehlab.transforms.dead_invokes import remove_invokes

Value = TypeVar("Value")

Edited = Trial | frozenset[str]  # without source, the callees that are marked in the IR
Outcome = dict[str, Footprint | str]  # by label; a string says why there is no footprint

AS_IT_IS = Trial()


class Trials:
    """For the files of one build. `notes` says where clang stands in for its compiler."""

    def __init__(self, project: Project, files: Sequence[MeasuredFile]) -> None:
        self.notes: list[str] = []
        self._project = project
        self._files = {file.label: file for file in files}
        self._programs = [[file.label for file in program] for program in programs(files)]
        self._units: dict[str, Unit] = {}
        self._known: dict[tuple[str, Edited], Footprint | str] = {}
        self._is_elf = Triple.parse(files[0].cost.triple).object_format == "elf"
        self._gcc = {
            file.label: gcc
            for file in files
            if self._is_elf and file.source.text is None and (gcc := find_gcc(file.source.compiler))
        }

    @cached_property
    def before(self) -> Outcome:
        """The files as they are. One that GCC does not take here is left to clang from then on."""
        (found,) = self._compile([dict.fromkeys(self._files, AS_IT_IS)])
        for label in [label for label in self._gcc if isinstance(found[label], str)]:
            del self._gcc[label], self._known[label, AS_IT_IS]
        others = {f.source.compiler for f in self._files.values() if f.label not in self._gcc}
        if names := enumerated(sorted(others - {""})):
            self.notes.append(f"ehlab could not run {names}, so the savings are those of clang.")
        return self._compile([dict.fromkeys(self._files, AS_IT_IS)])[0]

    def compiler(self, label: str) -> str:
        file = self._files[label]
        if is_rust(file.source.path):
            return "rustc"
        uses_gcc = label in self.before and label in self._gcc  # `before` finds where GCC fails
        return file.source.compiler if uses_gcc else file.cost.compiled_by

    @cached_property
    def includes(self) -> dict[str, dict[str, IncludedFile]]:
        """For each file that clang compiles, what it reads, by real path."""
        files = self._files.values()
        labels = [f.label for f in files if f.source.is_source and not is_rust(f.source.path)]
        found = self.each(included_files, labels, "Finding headers")
        return {
            label: {} if isinstance(read, str) else {file.path: file for file in read}
            for label, read in found.items()
        }

    def readers(self, paths: Collection[str]) -> list[str]:
        """The labels of the files that are, or include, any of these."""
        real = {os.path.realpath(path) for path in paths}
        return [label for label, read in self.includes.items() if not real.isdisjoint(read)]

    def part_for(self, label: str, patch: Patch) -> Patch:
        """The edits that one file can see."""
        read = self.includes.get(label, {})
        return Patch(tuple(file for file in patch.files if os.path.realpath(file.path) in read))

    def unit(self, label: str) -> Unit:
        """The same for every trial, so that its files are fingerprinted once."""
        if label not in self._units:
            self._units[label] = self._project.unit(label)
        return self._units[label]

    def each(
        self, job: Callable[[Unit], Value], labels: Iterable[str], doing: str
    ) -> dict[str, Value | str]:
        """What `job` gives for each of these files, or why it failed. It should run a compiler."""
        listed = list(labels)
        return dict(zip(listed, self._all([(k, job) for k in listed], doing), strict=True))

    def _all(
        self, jobs: Sequence[tuple[str, Callable[[Unit], Value]]], doing: str
    ) -> list[Value | str]:
        def attempt(item: tuple[str, Callable[[Unit], Value]]) -> Value | str:
            try:
                return item[1](self._units[item[0]])
            except Error as error:
                return str(error)

        with ExitStack() as stack:
            for label in dict(jobs):
                stack.enter_context(self.unit(label).holding())
            return self._project.in_parallel(attempt, jobs, doing)

    def run(self, changes: Sequence[tuple[Edited, Iterable[str]]]) -> list[Outcome]:
        """For each change, the footprints of the files that are listed with it."""

        def seen_by(label: str, change: Edited) -> Edited:
            if not isinstance(change, Trial):
                return change
            return change._replace(patch=self.part_for(label, change.patch))

        def checked(label: str, after: Footprint | str) -> Footprint | str:
            before = self.before[label]
            if isinstance(before, str) or isinstance(after, str):
                return before if isinstance(before, str) else after
            is_noisier = after.warnings > before.warnings  # the build may have -Werror
            return f"{self.compiler(label)} has a new warning for {label}" if is_noisier else after

        if not changes or not self.before:
            return []
        wanted = [{k: seen_by(k, change) for k in labels} for change, labels in changes]
        return [{k: checked(k, v) for k, v in each.items()} for each in self._compile(wanted)]

    def linked_bytes(self, changed: Mapping[str, Footprint | str] = {}) -> int:
        """Of the build's programs, with these files in the place of their own."""
        now = {**self.before, **changed}
        return sum(
            linked_bytes(found for label in program if not isinstance(found := now[label], str))
            for program in self._programs
        )

    def _compile(self, wanted: Sequence[Mapping[str, Edited]]) -> list[Outcome]:
        asked = dict.fromkeys(item for each in wanted for item in each.items())
        missing = [item for item in asked if item not in self._known]
        jobs = [(label, partial(self._footprint, change)) for label, change in missing]
        for item, found in zip(missing, self._all(jobs, "Compiling again"), strict=True):
            self._known[item] = first_error(Error(found)) if isinstance(found, str) else found
        return [{item[0]: self._known[item] for item in each.items()} for each in wanted]

    def _footprint(self, change: Edited, unit: Unit) -> Footprint:
        if not isinstance(change, Trial) or not unit.source:
            return _without_invokes(unit, () if isinstance(change, Trial) else change)
        if unit.label in self._gcc:
            return _by_gcc(unit, change, self._gcc[unit.label])
        has_object = self._is_elf and not is_rust(unit.source.path)
        return run_trial(unit, change, _of_object if has_object else _of_ir)


def failure_of(outcome: Outcome) -> str:
    return next((found for found in outcome.values() if isinstance(found, str)), "")


def _is_for_shared_library(flags: Iterable[str]) -> bool:
    models = [flag.lower() for flag in flags if flag.lower() in ("-fpic", "-fpie", "-fno-pic")]
    return models[-1:] == ["-fpic"]


def _of_object(source: Input) -> Footprint:
    image = read_object(source.with_flags("-g0").compile("object"), source.path)
    return footprint_of_elf(image, _is_for_shared_library(source.flags))


def _of_ir(source: Input) -> Footprint:
    module = optimized(Unit(source.path, source), with_lines=False)
    return footprint_of_cost(attribute(module, source.flags, only_sizes=True))


def _by_gcc(unit: Unit, trial: Trial, gcc: str) -> Footprint:
    source = unit.source or unit.input
    flags = trial.flags(source.flags)
    edited = {os.path.realpath(file.path): file.new for file in trial.patch.files}
    folder = source.folder or os.getcwd()
    files = {
        name: edited.get(os.path.realpath(name)) or Path(name).read_bytes()
        for name in own_files(gcc, source.path, flags, folder)
    }

    def compute(_: Unit) -> Footprint:
        made = run_gcc(gcc, source.path, flags, folder, files)
        found = footprint_of_elf(read_object(made.object), _is_for_shared_library(flags))
        return found._replace(warnings=made.warnings)

    digests = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    return unit.answer(Query(key_of("footprint", gcc_version(gcc), flags, digests), compute))


def _without_invokes(unit: Unit, callees: Collection[str]) -> Footprint:
    module = optimized(unit, with_lines=False).copy()
    for name in callees:
        if isinstance(callee := module.get(name), Function):
            callee.add_attribute("nounwind")
    for function in module.functions:
        invokes = function.invokes() if function.contains("invoke") else []
        if dead := [invoke for invoke in invokes if invoke.callee_name in callees]:
            remove_invokes(function, dead)
    return footprint_of_cost(attribute(module, unit.input.flags, only_sizes=True))


def builds_of(project: Project, files: Iterable[MeasuredFile]) -> dict[str, list[MeasuredFile]]:
    """The files that can be compiled again, by build, each with its input in `project`."""
    builds: dict[str, list[MeasuredFile]] = {}
    for file in files:
        if file.cost.compiled_by:
            own = replace(file, source=project.inputs[file.label])
            builds.setdefault(file.build, []).append(own)
    return builds
