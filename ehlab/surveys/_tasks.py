"""What a survey's worker does with one input: each study's rows, as the store keeps them."""

from __future__ import annotations

import gc
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import pandas as pd

from ehlab.inputs.arguments import require_valid
from ehlab.ir import Module
from ehlab.ir.symbols import function_name
from ehlab.project import Unit
from ehlab.studies import Study, Subject, table
from ehlab.support.errors import Error, NotApplicable, describe
from ehlab.surveys._store import Remarks, pack

SLICE_CHARACTERS = 2_000_000  # of IR, which is some 40,000 lines


@dataclass(frozen=True)
class Studied:
    results: dict[str, bytes] = field(default_factory=dict)  # by study
    errors: list[tuple[str, str]] = field(default_factory=list)  # (study, message)


@dataclass(eq=False)
class _Progress:
    """One study of the input, which may take several slices."""

    subject: Subject
    rows: list[pd.DataFrame | bytes] = field(default_factory=list)
    error: str = ""


def study_of(given: str | Study) -> Study:
    """A built-in study travels as its name."""
    return table()[given] if isinstance(given, str) else given


def perform(studies: Sequence[tuple[str | Study, Mapping[str, Any]]], unit: Unit) -> Studied:
    """Each study comes with its options. An input that cannot be loaded raises."""
    runs = [_Progress(Subject(study_of(study), unit, options)) for study, options in studies]
    for run in runs:
        unit.module_for(run.subject.study.build_of)
    sliced = [run for run in runs if _slices(run.subject) > 1]
    _run_in_slices(sliced)
    answer = Studied()
    for run in runs:
        with _catching(run):
            if run not in sliced:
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
    if not subject.study.requires.by_function or not subject.module.origin.verified:
        return 1
    return math.ceil(sum(f.loaded_size for f in subject.module.functions) / SLICE_CHARACTERS)


def _run_in_slices(runs: list[_Progress]) -> None:
    """A module's model is twenty times its text. Each slice is parsed in a copy that is dropped."""
    count = max((_slices(run.subject) for run in runs), default=0)
    for number in range(count):
        copy = cache(Module.copy)
        for run in runs:
            if not run.error:
                with _catching(run):
                    run.rows.append(_rows(run.subject.slice(number, count, copy)))
        del copy
        gc.collect()


def _rows(subject: Subject) -> pd.DataFrame | bytes:
    study = subject.study
    if study.requires.needs_valid_ir:
        require_valid(subject.module)
    try:
        if study.whole_program:
            return study.whole_program.summarize(subject)
        return _with_names(_as_frame(study.frame(subject), study), subject)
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


def _with_names(rows: pd.DataFrame, subject: Subject) -> pd.DataFrame:
    """Every built-in frame of functions has their names in the source too."""
    if subject.study.name not in table() or "function" not in rows or "name" in rows:
        return rows
    names = [function_name(subject.module.demangle(symbol)) for symbol in rows["function"]]
    return rows.assign(name=pd.array(names, dtype="str"))


def _as_frame(rows: Any, study: Study) -> pd.DataFrame:
    """A study of the user's may also give one row as a dict, or several in a list."""
    if isinstance(rows, pd.DataFrame):
        return rows
    if isinstance(rows, Mapping):
        return pd.DataFrame([rows])
    if isinstance(rows, Iterable) and not isinstance(rows, str | bytes):
        return pd.DataFrame(rows if isinstance(rows, pd.Series) else list(rows))
    raise Error(f"study {study.name} must return a frame, a dict or a list of rows, not {rows!r}")
