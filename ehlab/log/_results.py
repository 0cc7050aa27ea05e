"""Find the inputs of a study among its arguments, and the tables in its result."""

from __future__ import annotations

import dataclasses
import hashlib
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import count

import pandas as pd

from ehlab.ir import Function, Module
from ehlab.project import Project
from ehlab.support.errors import Error
from ehlab.support.frames import shown_fields

Input = Project | Module | Function


def inputs_in(value: object) -> list[Input]:
    """The project, module or function that `value` is, or those that it lists."""
    if isinstance(value, Mapping):
        value = list(value.values())
    items: Iterable[object] = value if isinstance(value, list | tuple) else [value]
    return [item for item in items if isinstance(item, Input)]


def files_of(subject: Project | Module) -> Iterator[tuple[str, str, str]]:
    """The name, hash and flags of each. A module that a pass has changed is hashed as text."""
    if isinstance(subject, Project):
        for label, each in subject.inputs.items():
            try:
                digest = subject.unit(label).sha256
            except Error:  # the result says why it does not cover this file
                digest = ""
            yield label, digest, " ".join(each.flags)
        return
    digest = "" if subject.is_edited else subject.origin.sha256
    digest = digest or hashlib.sha256(str(subject).encode()).hexdigest()
    yield subject.name, digest, " ".join(subject.origin.flags)


def tables_in(result: object, name: str) -> dict[str, pd.DataFrame]:
    if isinstance(result, pd.DataFrame | pd.Series):
        return {name: pd.DataFrame(result)}
    if isinstance(result, list):
        return {name: _of_rows([_public_fields(row) or {"value": row} for row in result])}
    fields = _public_fields(result)
    frames = {key: value for key, value in fields.items() if isinstance(value, pd.DataFrame)}
    tables = {f"{name}.{key}": frame for key, frame in frames.items()}
    if isinstance(result, dict) or (isinstance(result, Mapping) and not frames):
        row = {key: value for key, value in fields.items() if key not in frames}
        tables |= {name: _of_rows([row])} if row or not frames else {}
    if not tables:
        raise Error(f"a {type(result).__name__} holds no frame to log; give a frame or a dict")
    return tables


def _of_rows(rows: list[dict[str, object]]) -> pd.DataFrame:
    """Untyped, since pandas refuses to infer a type for text that is not valid Unicode."""
    columns = list(dict.fromkeys(key for row in rows for key in row))
    cells = {number: [row.get(key) for row in rows] for number, key in enumerate(columns)}
    frame = pd.DataFrame(cells, index=range(len(rows)), dtype=object)
    return frame.set_axis(pd.Index(columns, dtype=object, tupleize_cols=False), axis=1)


def _public_fields(value: object) -> dict[str, object]:
    if isinstance(value, Mapping):  # a survey has frames beside those of its studies
        more = [name for name in ("errors", "inputs") if hasattr(value, name)]
        more += [name for name in ("left_out", "notes") if len(getattr(value, name, ()))]
        return {**value, **{name: getattr(value, name) for name in more}}
    if isinstance(value, tuple | list):
        return dict(zip(getattr(value, "_fields", map(str, count())), value, strict=False))
    names = list(getattr(value, "__dict__", ()))
    if dataclasses.is_dataclass(value):
        names = [field.name for field in shown_fields(value)]
    kind = type(value)
    names += [n for n in dir(kind) if isinstance(getattr(kind, n), property | cached_property)]
    fields = {}
    for name in names:
        try:
            if not name.startswith("_"):
                fields[name] = getattr(value, name)
        except Error:  # a table that does not apply to this result
            continue
    return fields
