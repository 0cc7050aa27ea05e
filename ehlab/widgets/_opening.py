"""What a user names, uploads or pastes, and its IR at each stage that a study asks for.

It opens even if LLVM's verifier rejects it, since finding out why is one of the studies.
"""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from ehlab import samples, studies
from ehlab.arc.stage import require_flags
from ehlab.checks import lint, verify_eh
from ehlab.checks.finding import Finding
from ehlab.checks.linting import lint_of_source
from ehlab.inputs.arguments import require_module, require_valid
from ehlab.inputs.discovery import Discovery, Input, discover
from ehlab.inputs.loading import is_rust, split_flags
from ehlab.inputs.stages import Stage
from ehlab.ir import Module
from ehlab.llvm.reader import InvalidIR
from ehlab.support.errors import Error

LANGUAGES = {"ir": ".ll", "c": ".c", "c++": ".cpp", "objc": ".m", "objc++": ".mm"}

_LOOKS_LIKE_SOURCE = re.compile(r"^\s*(?:#include|#import|@interface)\b|;\s*}?\s*$", re.MULTILINE)
_ADVICE_FOR_PYTHON = re.compile(r"\n[^\n]*verify=False[^\n]*$")


@dataclass(frozen=True)
class Request:
    """One thing to open. The workbench keeps the last, to open it again with other flags."""

    kind: Literal["sample", "path", "upload", "text", "module"]
    name: str  # for text, the stem of a file's name
    flags: str = ""
    text: str | None = None  # of an upload too, with any bytes that are not UTF-8 escaped
    language: str = "ir"
    module: Module | None = None
    member: str = ""  # which file, where a path names many; by default, the first

    @staticmethod
    def of(subject: object, flags: str) -> Request:
        """For a path, the name of a sample, or a module."""
        if not isinstance(subject, str | os.PathLike):
            module = require_module(subject, "Workbench")
            own_flags = shlex.join(module.origin.flags) if module.origin.stage else ""
            return Request("module", module.name, flags or own_flags, module=module)
        catalog = samples.catalog()
        if not os.path.exists(subject) and subject in (*catalog["name"], *catalog["program"]):
            return Request("sample", samples.path(str(subject)).stem, flags)
        return Request("path", os.fspath(subject), flags)

    def open(self) -> Program:
        if self.kind == "sample":
            return Program(samples.load(self.name), self)
        if self.module is not None:
            return Program(self.module, self)
        if self.kind == "text" and not (self.text or "").strip():
            raise Error("There is nothing to open: the text is empty.")
        found = self.discover()
        if not found.inputs:
            reasons = "".join(f"\n{path}: {reason}" for path, reason in found.passed_over[:10])
            raise Error(f"{self.name}: it has no source code or IR to open{reasons}")
        named = (each for each in found.inputs if each.path == self.member)
        return Program(self._load(next(named, found.inputs[0])), self, found.inputs)

    def reopen(self) -> Program:
        """As `open`, but a module that ehlab compiled is compiled again, with `flags`."""
        if self.module is None or (source := Input.of(self.module)).module:
            return self.open()
        text = None if self.module.origin.on_disk else source.text
        return Program(self._load(replace(source, flags=split_flags(self.flags), text=text)), self)

    def discover(self) -> Discovery:
        """A path may name many files: a folder, a glob, an archive or a compilation database."""
        if self.kind == "path":
            return discover(os.path.expanduser(self.name), self.flags)
        if self.kind in ("sample", "module"):
            return Discovery([], [])
        name = self.name + LANGUAGES[self.language] if self.kind == "text" else self.name
        return Discovery([Input(name, split_flags(self.flags), text=self.text)], [])

    def _load(self, source: Input) -> Module:
        source = _with_lines(source)
        try:
            return source.load()
        except InvalidIR:
            return source.load(verify=False)
        except Error as error:
            if "-fobjc-arc is not supported" in str(error):
                require_flags(source)
            if self.kind == "text" and self.language == "ir" and _is_source_code(self.text or ""):
                hint = "This looks like source code; name its language (c, c++, objc or objc++)."
                raise Error(f"{error}\n{hint}") from None
            raise


def _with_lines(source: Input) -> Input:
    """Debug information puts the source beside the IR, and gives ARC the names of variables."""
    if any(flag.startswith("-g") for flag in source.flags):
        return source
    needs_all = _is_objective_c(source) or is_rust(source.path)
    return source.with_flags("-g" if needs_all else "-gline-tables-only")


def _is_objective_c(source: Input) -> bool:
    return studies.table()["arc"].stage_for(source) is Stage.BEFORE_ARC


def _is_source_code(text: str) -> bool:
    return "define " not in text and bool(_LOOKS_LIKE_SOURCE.search(text))


class Program:
    """An open input. `module` is what `ehlab.load` gives; other stages are compiled on demand."""

    def __init__(self, module: Module, request: Request, inputs: Sequence[Input] = ()) -> None:
        self.module = module
        self.request = request
        self.inputs = inputs  # all the files that the request names, this one among them
        self.is_source = self.input.module is None
        self.is_objective_c = self.is_source and _is_objective_c(self.input)
        self.objection = ""  # what LLVM's verifier says of an invalid module
        self._stages: dict[str, Module] = {module.origin.stage: module}
        self._of_studies: dict[str, Module] = {}
        try:
            require_valid(module)
        except InvalidIR as error:
            self.objection = _ADVICE_FOR_PYTHON.sub("", str(error))

    @property
    def input(self) -> Input:
        """If the file has been edited since it was opened, this has the text that was read then."""
        return Input.of(self.module)

    @cached_property
    def findings(self) -> list[Finding]:
        """Those of the verifier and of lint, some of whose rules look at the front end's IR."""
        checked = self.for_study("check")
        return [*verify_eh(checked), *(lint if self.objection else lint_of_source)(checked)]

    def at(self, stage: Stage) -> Module:
        """Source as it is at `stage`. IR has only the one stage that it was given in."""
        if not self.is_source or self.objection:
            return self.module
        if stage not in self._stages:
            self._stages[stage] = self.input.load(stage=stage)
        return self._stages[stage]

    def for_study(self, name: str) -> Module:
        """The IR at the stage that the table of studies gives this study."""
        study = studies.table()[name]
        if not self.is_source or self.objection:
            return self.module
        if name not in self._of_studies:
            stage = study.stage_for(self.input)
            if stage not in self._stages:
                module = study.load(self._stages.get(Stage.FINAL) or self.input)
                stage = Stage(module.origin.stage)  # the last, if these flags give no such stage
                self._stages.setdefault(stage, module)
            self._of_studies[name] = self._stages[stage]
        return self._of_studies[name]
