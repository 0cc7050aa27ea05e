"""What a survey's worker does with one input. Bytes come in and go out: it needs no file."""

from __future__ import annotations

import gc
import math
import pickle
from collections.abc import Iterable, Iterator, Mapping
from contextlib import chdir, contextmanager, nullcontext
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
from ehlab.support.garbage import collect_garbage_rarely
from ehlab.surveys._store import Remarks, pack
from ehlab.surveys.errors import LOADING, describe

SLICE_CHARACTERS = 2_000_000  # of IR, which is some 40,000 lines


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


@dataclass
class _Progress:
    """One study of the input, which may take several slices."""

    subject: Subject
    rows: list[pd.DataFrame | bytes] = field(default_factory=list)
    error: str = ""


def perform_in_own_worker(task: Task) -> Answer:
    """The process is ours and does one task at a time, so its settings are ours to change."""
    collect_garbage_rarely()
    if not gc.get_freeze_count():
        gc.freeze()  # what is imported stays, and need not be searched again
    with chdir(task.folder) if task.folder else nullcontext():
        return perform(task)


def perform(task: Task) -> Answer:
    load = cache(partial(_load, task.name))
    try:
        _require_versions(task)
        own, options = pickle.loads(task.plan)
        modules = {study: load(content) for study, content in task.contents.items()}
    except Error as error:
        return Answer(errors=[(LOADING, describe(error))])
    studies = (own.get(name) or table()[name] for name in task.studies)
    runs = [
        _Progress(Subject(study, lambda s: modules[s.name], options[study.name], task.source))
        for study in studies
    ]
    sliced = [run for run in runs if _slices(run.subject) > 1]
    _run_in_slices(sliced)
    answer = Answer()
    for run in runs:
        with _catching(run):
            if not any(run is each for each in sliced):
                run.rows.append(_rows(run.subject))
            if not run.error:
                answer.results[run.subject.study.name] = _packed(run)
        if run.error:
            answer.errors.append((run.subject.study.name, run.error))
    return answer


@contextmanager
def _catching(run: _Progress) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # even a fault of ours must not cost the rest of the corpus
        run.error = describe(error)


def _slices(subject: Subject) -> int:
    if not subject.study.by_function or not subject.module.origin.verified:
        return 1
    return math.ceil(sum(len(f._text) for f in subject.module.functions) / SLICE_CHARACTERS)


def _run_in_slices(runs: list[_Progress]) -> None:
    """A module's model is twenty times its text. Each slice is parsed in a copy that is dropped."""
    count = max((_slices(run.subject) for run in runs), default=0)
    for number in range(count):
        copy = cache(Module.copy)
        for run in runs:
            if not run.error:
                with _catching(run):
                    run.rows.append(_rows(run.subject._slice(number, count, copy)))
        del copy
        gc.collect()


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


def _rows(subject: Subject) -> pd.DataFrame | bytes:
    study = subject.study
    if study.needs_valid_ir:
        require_valid(subject.module)
    try:
        if study.whole_program:
            return study.whole_program.summarize(subject)
        return _as_frame(study.frame(subject), study)
    except NotApplicable as error:
        for function in subject.functions if subject.is_slice else [None]:
            subject.leave_out(function, str(error))
        return pd.DataFrame({"function": []})


def _packed(run: _Progress) -> bytes:
    subject, origin = run.subject, run.subject.module.origin
    frames = [rows for rows in run.rows if isinstance(rows, pd.DataFrame) and len(rows)]
    notes = list(dict.fromkeys([*subject.study.notes(subject.module), *subject.notes]))
    remarks = Remarks(str(origin.stage), list(origin.notes), notes, list(subject.left_out))
    if len(frames) > 1:
        return pack(pd.concat(frames, ignore_index=True), remarks)
    return pack(frames[0] if frames else run.rows[0], remarks)


def _as_frame(rows: Any, study: Study) -> pd.DataFrame:
    """A study of the user's may also give one row as a dict, or several in a list."""
    if isinstance(rows, pd.DataFrame):
        return rows
    if isinstance(rows, Mapping):
        return pd.DataFrame([rows])
    if isinstance(rows, Iterable) and not isinstance(rows, str | bytes):
        return pd.DataFrame(rows if isinstance(rows, pd.Series) else list(rows))
    raise Error(f"study {study.name} must return a frame, a dict or a list of rows, not {rows!r}")
