"""Verify and lint every file of a project."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ehlab.checks.linting import lint
from ehlab.checks.verifier import verify_eh
from ehlab.inputs.arguments import require_valid
from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import Flags, is_rust
from ehlab.inputs.stages import Stage
from ehlab.ir import Function, Module
from ehlab.llvm.reader import InvalidIR
from ehlab.project import Build, Inputs, Project, Query, Unit
from ehlab.results import Finding, Result
from ehlab.results.rules import rules_in
from ehlab.results.views import Overview, Steppers, Table
from ehlab.support.errors import Error
from ehlab.support.wording import counted, enumerated, grouped_notes

# The optimizer erases the stores and the variables that these are about, or a `__try`'s lines.
_OF_THE_SOURCE = ("setjmp-lost-store", "seh-unguarded-access", "arc-out-of-pool", "arc-block-cycle")
_SUSPECT_SYMBOL = re.compile("setjmp|autoreleasePoolPop|_NSConcreteStackBlock")
BEFORE_OPTIMIZATION = Build(Stage.FRONT_END, ("-g",))


def line_flags(source: Input) -> tuple[str, ...]:
    """What to add so that findings have lines. It does not change the code."""
    levels = [flag for flag in source.flags if flag.startswith("-g")]
    if levels and levels[-1] != "-g0":
        return ()
    return ("-g",) if is_rust(source.path) else ("-gline-tables-only",)


def checked_build(source: Input) -> Build:
    return Build(Stage.FINAL, line_flags(source))


def findings_in(
    unit: Unit, module: Module, functions: Iterable[Function] | None = None
) -> list[Finding]:
    """Those of the verifier and of lint. Lint looks only at `functions`, where they are given."""
    broken = verify_eh(module) if functions is None or not module.origin.verified else []
    if not broken:
        try:
            require_valid(module)
        except InvalidIR as error:
            return [_invalid(module.name, str(error))]
    chosen = module.functions if functions is None else functions
    found = [*broken, *(finding for function in chosen for finding in lint(function))]
    is_suspect = "__try" in module.origin.source or any(
        _SUSPECT_SYMBOL.search(each.name) for each in (*module.declarations, *module.variables)
    )
    if unit.source is None or not is_suspect:
        return found
    kept = [finding for finding in found if finding.rule not in _OF_THE_SOURCE]
    early = lint(unit.module(BEFORE_OPTIMIZATION))
    return [*kept, *(finding for finding in early if finding.rule in _OF_THE_SOURCE)]


def _invalid(file: str, error: str) -> Finding:
    where, _, cause = error.rpartition("\n")[0].partition(": invalid IR: ")
    line = where.removeprefix(file).removeprefix(":")
    return Finding("invalid-ir", cause, file=file, line=int(line) if line.isdecimal() else None)


class Checked(NamedTuple):
    """One file."""

    findings: list[Finding]
    functions: int
    notes: tuple[str, ...]


def _checked(unit: Unit) -> Checked:
    module = unit.module_for(checked_build)
    notes = module.origin.notes
    if not module.functions:
        if not unit.input.read().strip():
            raise Error(f"{unit.label}: the file is empty, so nothing was checked")
        notes += ("It defines no function, so there was nothing to check.",)
    return Checked(findings_in(unit, module), len(module.functions), notes)


CHECK = Query("check", _checked, lambda source: [checked_build(source)], needs_source=True)


class Checks(Result):
    """What `ehlab.check` gives."""

    rules = rules_in("check")

    def __init__(
        self, files: Mapping[str, Checked], failures: Mapping[str, str], notes: Sequence[str]
    ) -> None:
        self.files = files
        self.failures = failures
        self.notes = notes

    def __repr__(self) -> str:
        failed = f", {counted(len(self.failures), 'input')} failed" if self.failures else ""
        findings = counted(len(self.list_findings()), "finding")
        return f"<Checks of {counted(len(self.files), 'file')}: {findings}{failed}>"

    def overview(self) -> Overview:
        findings, modules = self.list_findings(), self._modules()
        rows = findings.frame.assign(module=[modules[each] for each in findings])
        if rows.empty:
            functions = counted(sum(each.functions for each in self.files.values()), "function")
            return Overview("none", [], f"The verifier and lint find nothing in {functions}.")
        return findings_overview(rows)

    def _find(self, rules: Sequence[str] | None) -> Iterable[Finding]:
        return self._modules()

    def _modules(self) -> dict[Finding, str]:
        """Many files have the same copy of an inline function."""
        return {each: label for label, file in self.files.items() for each in file.findings}


def findings_overview(rows: Any) -> Overview:
    """For a frame of findings that also has the column `module`."""
    if rows.empty:
        return Overview("none", [], "The verifier and lint find nothing wrong.")
    rules = [f"{rule} ({count:,})" for rule, count in rows["rule"].value_counts().items()]
    functions = counted(len(rows.drop_duplicates(["module", "function"])), "function")
    return Overview(
        counted(len(rows), "finding"),
        [
            Table(rows[["module", "function", "line", "rule", "message"]]),
            Steppers.ranked("verifier", rows[rows["function"] != ""]),
        ],
        f"There is something wrong in {functions}: {enumerated(rules, 3)}.",
        is_alarming=True,
    )


def check(inputs: Inputs = None, flags: Flags = (), **options: Any) -> Checks:
    """Run `verify_eh` and `lint` on each input, and give a `Result`.

    Source is compiled with debug information, and also read as the front end writes it, since the
    optimizer erases what some rules are about.
    """
    project = Project(inputs, flags, **options)
    answers = project.map(CHECK, "Checking")
    files = {answer.label: answer.value for answer in answers}
    notes = [*project.notes, *grouped_notes({label: f.notes for label, f in files.items()})]
    return project.triaged(Checks(files, answers.failures, notes))
