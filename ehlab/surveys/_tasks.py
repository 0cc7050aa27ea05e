"""What a survey's worker does with one input. Bytes come in and go out: it needs no file."""

from __future__ import annotations

import pickle
from collections.abc import Iterable, Mapping
from contextlib import chdir, nullcontext
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

import pandas as pd

from ehlab.inputs.arguments import require_valid
from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import from_bytes
from ehlab.ir import Module
from ehlab.llvm.reader import InvalidIR
from ehlab.storage.versions import versions
from ehlab.studies import Study, Subject, table
from ehlab.support.errors import Error, NotApplicable
from ehlab.surveys._store import Remarks, pack
from ehlab.surveys.errors import LOADING, describe


@dataclass(frozen=True)
class Task:
    name: str
    studies: tuple[str, ...]
    plan: bytes  # pickled: the user's own studies, and each study's options
    contents: Mapping[str, bytes | Module]  # by study; IR, bitcode or a module, shared where alike
    versions: Mapping[str, str]  # that the worker must have
    source: Input | None = None  # for the studies that compile it again
    folder: str | None = None  # to which its path and flags are relative


@dataclass(frozen=True)
class Answer:
    results: dict[str, bytes] = field(default_factory=dict)  # by study, as the store keeps them
    errors: list[tuple[str, str]] = field(default_factory=list)  # (study, message)


def perform(task: Task) -> Answer:
    # Only ehlab's own workers get a folder, and each of those does one task at a time.
    with chdir(task.folder) if task.folder else nullcontext():
        return _perform(task)


def _perform(task: Task) -> Answer:
    answer = Answer()
    load = cache(partial(_load, task.name))
    try:
        _require_versions(task)
        own, options = pickle.loads(task.plan)
        modules = {study: load(content) for study, content in task.contents.items()}
    except Error as error:
        return Answer(errors=[(LOADING, describe(error))])
    for name in task.studies:
        study = own.get(name) or table()[name]
        subject = Subject(study, lambda asking: modules[asking.name], options[name], task.source)
        try:
            answer.results[name] = _result(subject)
        except Exception as error:  # even a fault of ours must not cost the rest of the corpus
            answer.errors.append((name, describe(error)))
    return answer


def _require_versions(task: Task) -> None:
    found = versions()
    for name, wanted in task.versions.items():
        if found[name] != wanted:
            raise Error(
                f"{task.name}: the worker has {name} {found[name]} and this survey has {wanted}, "
                "so their rows cannot be mixed; install the same version on every worker"
            )


def _load(name: str, content: bytes | Module) -> Module:
    if isinstance(content, Module):
        return content
    try:
        return from_bytes(content, name)
    except InvalidIR:
        return from_bytes(content, name, verify=False)


def _result(subject: Subject) -> bytes:
    study, module = subject.study, subject.module
    if study.needs_valid_ir:
        require_valid(module)
    try:
        if study.whole_program:
            rows: pd.DataFrame | bytes = study.whole_program.summarize(subject)
        else:
            rows = _as_frame(study.frame(subject), study)
    except NotApplicable as error:
        subject.leave_out(None, str(error))
        rows = pd.DataFrame({"function": []})
    notes = list(dict.fromkeys([*study.notes(module), *subject.notes]))
    left_out = [(function, reason) for function, reason in subject.left_out]
    return pack(rows, Remarks(str(module.origin.stage), [*module.origin.notes], notes, left_out))


def _as_frame(rows: Any, study: Study) -> pd.DataFrame:
    """A study of the user's may also give one row as a dict, or several in a list."""
    if isinstance(rows, pd.DataFrame):
        return rows
    if isinstance(rows, Mapping):
        return pd.DataFrame([rows])
    if isinstance(rows, Iterable) and not isinstance(rows, str | bytes):
        return pd.DataFrame(rows if isinstance(rows, pd.Series) else list(rows))
    raise Error(f"study {study.name} must return a frame, a dict or a list of rows, not {rows!r}")
