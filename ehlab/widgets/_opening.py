"""What a user names, uploads or pastes, as a project, and the file of it that is on show.

A file opens even if LLVM's verifier rejects it, since finding out why is one of the studies.
"""

from __future__ import annotations

import glob
import os
import re
import shlex
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeVar, cast

from ehlab import samples, studies
from ehlab.abi.triple import Triple
from ehlab.arc.stage import is_objective_c, require_flags
from ehlab.checks.queries import findings_in, line_flags
from ehlab.inputs.arguments import require_module, require_valid
from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import split_flags
from ehlab.inputs.stages import Stage
from ehlab.ir import Module
from ehlab.llvm.reader import InvalidIR
from ehlab.project import Build, Project, Unit
from ehlab.results import Finding
from ehlab.support.errors import Error, NotFound

LANGUAGES = {"ir": ".ll", "c": ".c", "c++": ".cpp", "objc": ".m", "objc++": ".mm"}

Answer = TypeVar("Answer")

# A larger project is shown first, and studied afterwards.
_MOST_FILES_AT_ONCE, _MOST_IR_AT_ONCE = 4, 1 << 20
_IR_FOR_A_BYTE_OF_SOURCE = 64  # roughly, with the templates that it includes
_MOST_TRIED = 5  # files; if none of them opens, the flags are the likelier cause
_LOOKS_LIKE_SOURCE = re.compile(r"^\s*(?:#include|#import|@interface)\b|;\s*}?\s*$", re.MULTILINE)
_ADVICE_FOR_PYTHON = re.compile(r"\n[^\n]*verify=False[^\n]*$")


class Destination(NamedTuple):
    """A function, the input that has it, and what to show of it."""

    function: str
    label: str
    tab: str = ""
    focus: object = None  # for the tab: a finding, the block of an invoke, or the line of a retain


@dataclass(frozen=True)
class Request:
    """One thing to open. The workbench keeps the last, to open it again with other flags."""

    kind: Literal["sample", "path", "upload", "text", "given"]
    name: str  # for text, the stem of a file's name
    flags: str = ""
    text: str | None = None  # of an upload too, with any bytes that are not UTF-8 escaped
    language: str = "ir"
    given: Module | Project | None = None

    @staticmethod
    def of(subject: object, flags: str) -> Request:
        """For a path, the name of a sample, a module, a project, or a list that makes one."""
        if isinstance(subject, Project | list | tuple):
            return Request("given", "the project", flags, given=Project(subject))
        if not isinstance(subject, str | os.PathLike):
            module = require_module(subject, "Workbench")
            own_flags = shlex.join(module.origin.flags) if module.origin.stage else ""
            return Request("given", module.name, flags or own_flags, given=module)
        catalog = samples.catalog()
        if not os.path.exists(subject) and subject in (*catalog["name"], *catalog["program"]):
            return Request("sample", samples.path(str(subject)).stem, flags)
        return Request("path", os.fspath(subject), flags)

    def project(self, *, recompile: bool) -> Project:
        """With `recompile`, a module that ehlab compiled gives way to its source and `flags`."""
        flags = split_flags(self.flags)
        if self.kind == "sample":
            return Project(samples.load(self.name))
        if isinstance(module := self.given, Module):
            if not recompile or (source := Input.of(module)).module:
                return Project(module)
            text = None if module.origin.on_disk else source.text
            return Project(replace(source, flags=flags, text=text))
        if self.given is not None:
            return Project(self.given, flags)
        if self.text is None:
            path = os.path.expanduser(self.name)
            if not (os.path.isabs(path) or os.path.exists(path) or glob.glob(path, recursive=True)):
                raise NotFound(f"{path}: there is no such file or folder in {os.getcwd()}")
            return Project(path, flags)
        if not self.text.strip():
            raise Error("There is nothing to open: the text is empty.")
        name = self.name + LANGUAGES[self.language] if self.kind == "text" else self.name
        return Project(Input(name, flags, text=self.text))


class Opened:
    """A request's project, with the answers that its tabs share until it is loaded again."""

    def __init__(self, request: Request, *, recompile: bool = False) -> None:
        self.request = request
        self.project = request.project(recompile=recompile)
        self._answers: dict[tuple[object, ...], Any] = {}

    def answer(self, compute: Callable[..., Answer], *arguments: object) -> Answer:
        if not self.has_answer(compute, *arguments):
            self._answers[compute, *arguments] = compute(*arguments)
        return cast(Answer, self._answers[compute, *arguments])

    def has_answer(self, compute: Callable[..., object], *arguments: object) -> bool:
        return (compute, *arguments) in self._answers

    @cached_property
    def is_small(self) -> bool:
        inputs = self.project.inputs.values()
        is_few = len(inputs) <= _MOST_FILES_AT_ONCE
        return is_few and sum(map(_ir_size, inputs)) <= _MOST_IR_AT_ONCE

    def first_program(self) -> Program:
        """The first file that opens. It has the errors of those before it."""
        errors: list[Error] = []
        for label in self.project.files[:_MOST_TRIED]:
            try:
                return Program(self, label, errors)
            except Error as error:
                errors.append(error)
        raise errors[0] if errors else Error("There is nothing to open: the project has no files.")


class Program:
    """One open file. `module` is what `ehlab.load` gives; other stages are compiled on demand."""

    def __init__(self, opened: Opened, label: str, skipped: list[Error] | None = None) -> None:
        self.opened, self.label, self.skipped = opened, label, skipped or []
        self.project, self.request = opened.project, opened.request
        self.unit = _with_lines(self.project.unit(label))
        self.module = _module_of(self.unit, self.request)
        self.is_source = self.unit.source is not None
        self.is_objective_c = self.is_source and is_objective_c(self.input)
        self.objection = ""  # what LLVM's verifier says of an invalid module
        try:
            require_valid(self.module)
        except InvalidIR as error:
            self.objection = _ADVICE_FOR_PYTHON.sub("", str(error))

    @property
    def input(self) -> Input:
        """If the file has been edited since it was opened, this has the text that was read then."""
        return Input.of(self.module)

    @property
    def is_outdated(self) -> bool:
        return self.module.origin.on_disk and self.input.text is not None

    @cached_property
    def findings(self) -> list[Finding]:
        return [
            finding for finding in findings_in(self.unit, self.at(Stage.FINAL)) if finding.function
        ]

    def at(self, stage: Stage, *flags: str) -> Module:
        """Source as it is at `stage`. IR has only the one stage that it was given in."""
        if not self.is_source or self.objection:
            return self.module
        if self.is_outdated and self.unit.input.text is None:  # every stage is of the same text
            self.unit = Unit(self.label, self.input, self.unit.cache)
        build = Build(stage, flags)
        return self.module if build == Build() else self.unit.module(build)

    @cached_property
    def missing_flags(self) -> list[str]:
        """For each study that no function has anything for, the flag that would change that."""
        is_windows = Triple.parse(self.module.triple).is_windows
        wanted = ["arc", "landingpad", *["wineh"] * is_windows]
        return [
            note
            for name, study in studies.table().items()
            if name in wanted and not any(map(study.applies, self.for_study(name).functions))
            for note in study.notes(self.for_study(name))
        ]

    def for_study(self, name: str) -> Module:
        """The IR at the stage that the table of studies gives this study."""
        if not self.is_source:
            return self.module
        return self.at(studies.table()[name].build_of(self.input).stage)


def _ir_size(given: Input) -> int:
    if given.module:
        return sum(function.loaded_size for function in given.module.functions)
    size = os.path.getsize(given.path) if os.path.isfile(given.path) else len(given.text or "")
    return size if given.path.endswith(".ll") else size * _IR_FOR_A_BYTE_OF_SOURCE


def _with_lines(unit: Unit) -> Unit:
    """Debug information puts the source beside the IR, and gives ARC the names of variables."""
    if unit.input.module or unit.source is None or not (flags := line_flags(unit.source)):
        return unit
    flags = ("-g",) if is_objective_c(unit.source) else flags
    return Unit(unit.label, unit.source.with_flags(*flags), unit.cache)


def _module_of(unit: Unit, request: Request) -> Module:
    try:
        return unit.module()
    except Error as error:
        if "-fobjc-arc is not supported" in str(error):
            require_flags(unit.input)
        text = request.text if (request.kind, request.language) == ("text", "ir") else None
        if text and "define " not in text and _LOOKS_LIKE_SOURCE.search(text):
            hint = "This looks like source code; name its language (c, c++, objc or objc++)."
            raise Error(f"{error}\n{hint}") from None
        raise
