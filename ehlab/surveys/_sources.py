"""A survey's inputs: what identifies each, and its IR as each study needs it."""

from __future__ import annotations

import contextlib
import hashlib
import os
import pickle
import time
from collections.abc import Iterable
from dataclasses import replace

import cloudpickle

from ehlab.inputs import formats
from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import is_rust, is_source
from ehlab.inputs.stages import Stage
from ehlab.ir import Module
from ehlab.llvm.reader import InvalidIR
from ehlab.llvm.tools import require_tool, tool_version
from ehlab.llvm.worker import call
from ehlab.studies import Study
from ehlab.support.errors import Error
from ehlab.surveys._includes import Includes, includes_of, state_of
from ehlab.surveys._store import Record, key_of


class Reading:
    """An input as it was at one moment."""

    def __init__(self, given: Input) -> None:
        self.given = given
        self.data = given.read()
        self.sha256 = hashlib.sha256(self.data).hexdigest()
        self.source = _source_of(given, self.data)  # None where there is nothing to compile
        self.includes = Includes([], "")  # known once there is a fingerprint
        self._builds: dict[tuple[Stage, tuple[str, ...]], Module] = {}

    def fingerprint(self, earlier: Record | None = None) -> str:
        """A hash of all that decides the input's IR. An earlier record may spare preprocessing."""
        source = self.source
        if source is None:
            origin = self.given.module.origin if self.given.module else None
            return key_of(self.sha256, origin.stage) if origin and origin.stage else self.sha256
        if is_rust(source.path):  # which has no preprocessor to say what it reads
            built = self._builds[Stage.FINAL, ()] = self.given.module or source.load()
            return key_of(self.sha256, str(built), source.flags)
        clang = tool_version(require_tool("clang", f"{source.path}: reading source code"))
        identity = key_of(self.sha256, source.flags, source.notes, clang)
        if earlier and earlier.headers_state == state_of(source, earlier.headers, identity):
            self.includes = Includes(earlier.headers, earlier.headers_state)
            return earlier.fingerprint
        started, preprocessed = time.time_ns(), source.compile("preprocessed")
        self.includes = includes_of(source, preprocessed, identity, started)
        expanded = hashlib.sha256(preprocessed).hexdigest()
        return key_of(self.sha256, expanded, source.flags, source.notes, clang)

    def content(self, study: Study) -> bytes | Module:
        """What to send to a worker. Source is compiled here, where its headers are."""
        if self.source is None:
            module = self.given.module
            return module if module and not module.is_edited else self.data
        if (build := study.build_of(self.source)) not in self._builds:
            self._builds[build] = study.load(self.given)
        return self._builds[build]

    def contents(self, studies: Iterable[Study]) -> dict[str, bytes | Module]:
        return {s.name: self.content(s) for study in studies for s in (study, *study.reads())}


def load_again(given: Input, study: Study, record: Record, started_in: str | None) -> Module:
    """The module that a study had. `started_in` is the survey's working directory."""
    if given.module or started_in in (None, os.getcwd()) or not os.path.isdir(started_in or ""):
        return _load_unchanged(given, study, record)
    # Paths and flags are relative to that folder, and only a worker may move there.
    job, arguments = f"{__name__}:_load_in", cloudpickle.dumps((given, study, record))
    module: Module = call(job, started_in, arguments, doing=given.path, resident=True).value
    return module


def _load_in(folder: str, arguments: bytes) -> Module:
    with contextlib.chdir(folder):
        return _load_unchanged(*pickle.loads(arguments))


def _load_unchanged(given: Input, study: Study, record: Record) -> Module:
    reading = Reading(given)
    if reading.sha256 != record.sha256:
        raise Error(f"{given.path} has changed since the survey")
    if reading.source and not record.fingerprint:
        raise Error(f"the survey does not say which headers {given.path} had; run it again")
    if reading.source and reading.fingerprint(record) != record.fingerprint:
        raise Error(f"a header of {given.path}, or the compiler, has changed since the survey")
    try:
        content = reading.content(study)
        return content if isinstance(content, Module) else study.load(given)
    except InvalidIR:
        return given.load(verify=False)


def _source_of(given: Input, data: bytes) -> Input | None:
    if given.module is not None:
        source = Input.of(given.module)
        is_compiled = source.module is None and given.module.origin.stage == Stage.FINAL
        return source if is_compiled else None
    if formats.is_binary(data):
        return None
    text, encoding = formats.decode(data, given.path)
    if not is_source(given.path, text, given.flags):
        return None
    return given if encoding == "utf-8" else replace(given, text=text)
