"""A survey's inputs: what identifies each, and its IR at the stage of each study."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ehlab.inputs import formats
from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import is_source
from ehlab.inputs.stages import Stage
from ehlab.ir import Module
from ehlab.llvm.tools import require_tool, tool_version
from ehlab.studies import Study
from ehlab.surveys._store import key_of


class Reading(NamedTuple):
    """An input as it was at one moment."""

    given: Input
    data: bytes
    sha256: str
    source: Input | None  # where there is source code to compile

    @staticmethod
    def of(given: Input) -> Reading:
        data = given.read()
        return Reading(given, data, hashlib.sha256(data).hexdigest(), _source_of(given, data))

    def fingerprint(self) -> str:
        """A hash of all that decides the input's IR."""
        if self.source is None:
            origin = self.given.module.origin if self.given.module else None
            return key_of(self.sha256, origin.stage) if origin and origin.stage else self.sha256
        clang = tool_version(require_tool("clang", f"{self.source.path}: reading source code"))
        expanded = hashlib.sha256(self.source.compile("preprocessed")).hexdigest()
        return key_of(self.sha256, expanded, self.source.flags, clang)

    def contents(self, studies: Iterable[Study]) -> dict[str, bytes | Module]:
        """What to send to a worker for each study. Source is compiled here, by its headers."""
        readers = {each.name: each for study in studies for each in (study, *study.reads())}
        if self.source is None:
            module = self.given.module
            return dict.fromkeys(readers, module if module and not module._is_edited else self.data)
        by_stage: dict[Stage, Module] = {}
        for study in readers.values():
            if (stage := study.stage_for(self.source)) not in by_stage:
                by_stage[stage] = study.load(self.given)
        return {name: by_stage[study.stage_for(self.source)] for name, study in readers.items()}


def anchored(source: Input) -> Input:
    """The same input from any working directory."""
    return replace(source, folder=os.path.abspath(source.folder or ""))


def _source_of(given: Input, data: bytes) -> Input | None:
    if given.module is not None:
        source = Input.of(given.module)
        is_compiled = source.module is None and given.module.origin.stage == Stage.FINAL
        return source if is_compiled else None
    if formats.is_bitcode(data):
        return None
    text, encoding = formats.decode(data, given.path)
    if not is_source(given.path, text, given.flags):
        return None
    return anchored(given if encoding == "utf-8" else replace(given, text=text))
