"""How ARC's queries are put to a project, and one input at the three stages that they count in."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from pathlib import PureWindowsPath
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from ehlab import project as projects
from ehlab.arc import passes
from ehlab.arc._assembly import MachineCall, runtime_calls
from ehlab.arc.stage import (
    debug_flags,
    is_objective_c,
    is_second_run,
    missing_flags,
    require_flags,
)
from ehlab.inputs.arguments import require_valid
from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import Flags
from ehlab.inputs.stages import Stage
from ehlab.ir import Function, Module
from ehlab.ir.debug_info import compile_units
from ehlab.llvm import codegen
from ehlab.project import Inputs, Project, Query, Unit
from ehlab.source.trials import with_sources
from ehlab.support.errors import Error, NotApplicable, describe
from ehlab.support.text import readable
from ehlab.support.wording import enumerated
from ehlab.trace import Trace

Subject: TypeAlias = "Inputs | Function"
Value = TypeVar("Value")


class Covered(NamedTuple, Generic[Value]):
    values: dict[str, Value]  # by the input's label
    notes: list[str]
    failures: dict[str, str]


class Build:
    """Source goes through clang. IR goes through our `objc-arc` and LLVM's code generator."""

    def __init__(self, unit: Unit) -> None:
        self._unit, self._source = unit, unit.source
        if self._source:
            require_flags(self._source, optimized=False)

    @cached_property
    def before(self) -> Module | None:
        """As `objc-arc` meets it; None where the pass does not run, or has run already."""
        if not self._source:
            return None if is_second_run(self._given) else self._given
        module = self._unit.module(builds(self._source)[0])
        return module if module.origin.stage == Stage.BEFORE_ARC else None

    @cached_property
    def final(self) -> Module:
        """As the code generator meets it."""
        if self._source:
            return self._unit.module(builds(self._source)[1])
        if self.before is None:
            return self._given
        module = self.before.copy()
        passes.optimize(module, Trace(recording=False))
        return module

    @cached_property
    def calls(self) -> dict[str, list[MachineCall]]:
        if self._source:
            return shipped_calls(self._source.with_flags(*debug_flags(self._source)))
        text = codegen.compilable_text(self.final, [f.name for f in self.final.functions])
        return runtime_calls(codegen.emit(text, name=self.final.name).value)

    @property
    def main_file(self) -> str:
        return PureWindowsPath(main_file_of(self.final) or self.final.name).name

    @property
    def note(self) -> str:
        if self._source:
            note = "These are the calls in clang's own assembly."
        elif self.before is None:
            note = (
                "These are the calls that LLVM's code generator emits for the IR as it was given."
            )
        else:
            note = (
                "These are the calls that LLVM's code generator emits once objc-arc has run on "
                "this IR. Inside clang, more passes would run between the two."
            )
        if self._source and self.before is None and missing_flags(self.final):
            return f"{note} Add -O2, since clang does not run the ARC optimizer at -O0."
        return f"{note} {missing_flags(self.final)}".strip()

    @cached_property
    def _given(self) -> Module:
        module = self._unit.module()
        require_valid(module)
        return module


def builds(source: Input) -> list[projects.Build]:
    """Before `objc-arc` and at the end, with variables' names, and with no LTO as in assembly."""
    has_lto = any(flag.startswith("-flto") for flag in source.flags)
    flags = (*debug_flags(source), *(["-fno-lto"] if has_lto else []))
    return [projects.Build(Stage.BEFORE_ARC, flags), projects.Build(Stage.FINAL, flags)]


def load(source: Subject, flags: Flags = ()) -> Module:
    """The file `source` as the ARC optimizer meets it inside clang, with lines and variables.

    It needs `-fobjc-arc`, `-O1` or higher, and a runtime that has ARC. The error names any flag
    that is missing. IR is loaded as it is.
    """
    unit = project_of(source, flags).unit()
    if unit.source:
        require_flags(unit.source)
    module = unit.module(projects.Build(Stage.BEFORE_ARC, debug_flags(unit.input)))
    require_valid(module)
    return module


def project_of(source: Subject, flags: Flags, **options: Any) -> Project:
    given = source.module if isinstance(source, Function) else source
    return with_sources(Project(given, flags, **options))


def ask(project: Project, query: Query[Value], doing: str) -> Covered[Value]:
    """Among several files, other languages get a note. It raises if no file has an answer."""
    others = [label for label, given in project.inputs.items() if _is_another_language(given)]
    if len(others) == len(project.inputs):
        names = enumerated(others, 3) or "there are no inputs"
        raise NotApplicable(f"{names}: ARC applies to Objective-C and Objective-C++ alone")
    answers = project.only(n for n in project.inputs if n not in others).map(query, doing)
    errors = {label: _cause(project.inputs[label], each) for label, each in answers.errors.items()}
    failures = {label: describe(error) for label, error in errors.items()}
    if not answers:
        first, *rest = errors.values()
        raise Error("\n".join(failures.values())) if rest else first
    notes = [f"{label}: It was left out, since it is not Objective-C." for label in others]
    return Covered({a.label: a.value for a in answers}, [*project.notes, *notes], failures)


def _is_another_language(given: Input) -> bool:
    try:
        return not is_objective_c(given) and given.is_source
    except Error:  # the query will report it
        return False


def _cause(given: Input, error: Exception) -> Exception:
    """clang refuses ARC for some runtimes before a query can say which flags to add."""
    if "-fobjc-arc is not supported" in str(error):
        try:
            require_flags(given, optimized=False)
        except NotApplicable as lacking:
            return lacking
    return error


def shipped_calls(source: Input) -> dict[str, list[MachineCall]]:
    """The runtime calls in clang's assembly, which is asked for in the form that can be read."""
    flags = [flag for flag in source.flags if not flag.startswith("-masm=")]
    assembly = replace(source, flags=(*flags, "-fverbose-asm")).compile("assembly")
    return runtime_calls(readable(assembly))


def main_file_of(module: Module) -> str:
    """The file that debug information says was compiled."""
    name = next((unit.file.filename for unit in compile_units(module)), "")
    return module.name if name.endswith(("<stdin>", "-")) else name
