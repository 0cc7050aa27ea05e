"""Load a surveyed input again, as long as it is what the survey had."""

from __future__ import annotations

import contextlib
import hashlib
import os
import pickle
from collections.abc import Callable

import cloudpickle

from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import is_rust
from ehlab.ir import Module
from ehlab.llvm.tools import require_tool, tool_version
from ehlab.llvm.worker import call
from ehlab.project import Build, Project, Unit, key_of
from ehlab.support.errors import Error
from ehlab.surveys._store import Record

Choose = Callable[[Input], Build]


def stored_fingerprint(unit: Unit) -> str:
    """What a record keeps of a source file and its headers."""
    if unit.source is None:
        return unit.sha256
    return unit.fingerprint().key or _of_expanded(unit, unit.source)


def _of_expanded(unit: Unit, source: Input) -> str:
    """The other fingerprint that format 2 allows, which any file has: of its preprocessed text."""
    if is_rust(source.path):
        return key_of(unit.sha256, str(unit.module()), source.flags)
    expanded = hashlib.sha256(source.compile("preprocessed")).hexdigest()
    clang = tool_version(require_tool("clang", source.path))
    return key_of(unit.sha256, expanded, source.flags, source.notes, clang)


def load_again(project: Project, choose: Choose, record: Record, started_in: str | None) -> Module:
    """`project` has the one input. `started_in` is the survey's working directory."""
    (given,) = project.inputs.values()
    if given.module or started_in in (None, os.getcwd()) or not os.path.isdir(started_in or ""):
        return _load_unchanged(project, choose, record)
    # Paths and flags are relative to that folder, and only a worker may move there.
    job, arguments = f"{__name__}:_load_in", cloudpickle.dumps((given, choose, record))
    module: Module = call(job, started_in, arguments, doing=given.path, resident=True).value
    return module


def _load_in(folder: str, arguments: bytes) -> Module:
    given, choose, record = pickle.loads(arguments)
    with contextlib.chdir(folder):
        return _load_unchanged(Project(given, cache=False), choose, record)


def _load_unchanged(project: Project, choose: Choose, record: Record) -> Module:
    unit = project.unit()
    path = unit.input.path
    if unit.sha256 != record.sha256:
        raise Error(f"{path} has changed since the survey")
    if unit.source and not record.fingerprint:
        raise Error(f"the survey does not say which headers {path} had; run it again")
    is_same = unit.source is None or unit.fingerprint().key == record.fingerprint
    if unit.source and not is_same and _of_expanded(unit, unit.source) != record.fingerprint:
        raise Error(f"a header of {path}, or the compiler, has changed since the survey")
    return unit.module_for(choose)
