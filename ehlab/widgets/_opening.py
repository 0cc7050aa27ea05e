"""What a user names, uploads or pastes, and its IR at each stage that a study asks for.

It opens even if LLVM's verifier rejects it, since finding out why is one of the studies.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from ehlab import samples, studies
from ehlab.arc.stage import require_flags
from ehlab.inputs.arguments import require_module, require_valid
from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import split_flags
from ehlab.inputs.stages import Stage
from ehlab.ir import Module
from ehlab.llvm.reader import InvalidIR
from ehlab.support.errors import Error

LANGUAGES = {"ir": ".ll", "c": ".c", "c++": ".cpp", "objc": ".m", "objc++": ".mm"}

_LINE_TABLES = "-gline-tables-only"  # puts the source beside the IR; a later -g of the user's wins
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

    @staticmethod
    def of(subject: object, flags: str) -> Request:
        """For a path, the name of a sample, or a module."""
        if not isinstance(subject, str | os.PathLike):
            module = require_module(subject, "Workbench")
            return Request("module", module.name, flags, module=module)
        catalog = samples.catalog()
        if not os.path.exists(subject) and subject in (*catalog["name"], *catalog["program"]):
            return Request("sample", str(subject), flags)
        return Request("path", os.fspath(subject), flags)

    def open(self) -> Program:
        if self.kind == "sample":
            return Program(samples.load(self.name), self)
        if self.module is not None:
            return Program(self.module, self)
        if self.kind == "text" and not (self.text or "").strip():
            raise Error("There is nothing to open: the text is empty.")
        return Program(self._load(self._input()), self)

    def reopen(self) -> Program:
        """As `open`, but a module that ehlab compiled is compiled again, with `flags`."""
        if self.module is not None and not (source := Input.of(self.module)).module:
            return Program(self._load(replace(source, flags=self._words())), self)
        return self.open()

    def _words(self) -> tuple[str, ...]:
        return (_LINE_TABLES, *split_flags(self.flags))

    def _input(self) -> Input:
        name = self.name + LANGUAGES[self.language] if self.kind == "text" else self.name
        return Input(os.path.expanduser(name), self._words(), text=self.text)

    def _load(self, source: Input) -> Module:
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


def _is_source_code(text: str) -> bool:
    return "define " not in text and bool(_LOOKS_LIKE_SOURCE.search(text))


class Program:
    """An open input. `module` is what `ehlab.load` gives; other stages are compiled on demand."""

    def __init__(self, module: Module, request: Request) -> None:
        self.module = module
        self.request = request
        self.input = Input.of(module)
        self.objection = ""  # what LLVM's verifier says of an invalid module
        self._stages: dict[str, Module] = {module.origin.stage: module}
        self._of_studies: dict[str, Module] = {}
        try:
            require_valid(module)
        except InvalidIR as error:
            self.objection = _ADVICE_FOR_PYTHON.sub("", str(error))

    @property
    def is_source(self) -> bool:
        return self.input.module is None

    @property
    def is_objective_c(self) -> bool:
        return studies.table()["arc"].stage_for(self.input) is Stage.BEFORE_ARC

    @property
    def flags(self) -> tuple[str, ...]:
        """Those that the user gave clang."""
        return self.input.flags[self.input.flags[:1] == (_LINE_TABLES,) :]

    def at(self, stage: Stage) -> Module:
        """Source as it is at `stage`. IR has only the one stage that it was given in."""
        if not self.is_source or self.objection:
            return self.module
        if stage not in self._stages:
            self._stages[stage] = self._compile(lambda: self.input.load(stage=stage))
        return self._stages[stage]

    def for_study(self, name: str) -> Module:
        """The IR at the stage that the table of studies gives this study."""
        study = studies.table()[name]
        if not self.is_source or self.objection:
            return self.module
        if name not in self._of_studies:
            stage = study.stage_for(self.input)
            if stage not in self._stages:
                final = self._stages.get(Stage.FINAL)
                module = self._compile(lambda: study.load(final or self.input))
                stage = Stage(module.origin.stage)  # the last, if these flags give no such stage
                self._stages.setdefault(stage, module)
            self._of_studies[name] = self._stages[stage]
        return self._of_studies[name]

    def _compile(self, load: Callable[[], Module]) -> Module:
        module = load()
        if module.origin.sha256 != self.module.origin.sha256 and self.input.text is None:
            name = Path(self.module.name).name
            raise Error(f"{name} has changed since it was opened. Load it again to go on.")
        return module
