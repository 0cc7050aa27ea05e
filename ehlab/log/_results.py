"""Find the inputs of a study among its arguments, and the tables in its result."""

from __future__ import annotations

import dataclasses
import hashlib
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import count

import pandas as pd

from ehlab.ir import Function, Module
from ehlab.support.errors import Error
from ehlab.support.frames import shown_fields

Input = Module | Function


def inputs_in(value: object) -> list[Input]:
    """The module or function that `value` is, or those that it lists."""
    if isinstance(value, Mapping):
        value = list(value.values())
    items: Iterable[object] = value if isinstance(value, list | tuple) else [value]
    return [item for item in items if isinstance(item, Input)]


def module_of(subject: Input) -> Module:
    return subject if isinstance(subject, Module) else subject.module


def digest(module: Module) -> str:
    """Of the file that the module was loaded from; of its text once a pass has changed it."""
    if module.origin.sha256 and not module.is_edited:
        return module.origin.sha256
    return hashlib.sha256(str(module).encode()).hexdigest()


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
