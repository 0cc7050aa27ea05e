"""Frames on their way to Parquet and CSV files."""

from __future__ import annotations

import codecs
import csv
from collections.abc import Iterable
from itertools import chain, count
from typing import Any

import pandas as pd

from ehlab.support.files import PathLike, replacing

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def storable(frame: pd.DataFrame) -> pd.DataFrame:
    """A copy with plain columns: an index that says something is one, and objects become text."""
    flat = frame.reset_index(drop=not any(frame.index.names), allow_duplicates=True)
    flat.columns = pd.Index(_distinct_names(flat.columns))
    for name, dtype in flat.dtypes.items():
        if not _is_plain(dtype):
            flat[name] = _plain_column(flat[name].astype(object))
    return flat


def _is_plain(dtype: Any) -> bool:
    """Whether Parquet holds it as it is. Complex numbers and long doubles are not."""
    if isinstance(dtype, pd.StringDtype):
        return bool(dtype.storage == "pyarrow")
    is_scalar = dtype.kind in "biufmM" and not isinstance(dtype, pd.SparseDtype)
    return is_scalar and getattr(dtype, "itemsize", 8) <= 8


def _plain_column(objects: pd.Series[Any]) -> pd.Series[Any]:
    if not any(isinstance(value, str) for value in objects):
        values = objects.infer_objects()
        values = values if _is_plain(values.dtype) else objects.convert_dtypes()
        if _is_plain(values.dtype):
            return values
    texts = objects.map(lambda value: storable_text(str(value)), na_action="ignore")
    return texts.astype("str")


def _distinct_names(columns: Iterable[object]) -> list[str]:
    names: dict[str, None] = {}
    for column in columns:
        name = " ".join(map(str, column)) if isinstance(column, tuple) else str(column)
        name = storable_text(name)
        numbered = (f"{name}.{number}" for number in count(1))
        names[next(each for each in chain([name], numbered) if each not in names)] = None
    return list(names)


def storable_text(text: str) -> str:
    """A file's name need not be UTF-8, and the text in a frame must be."""
    return text.encode(errors="backslashreplace").decode()


def write_csv(path: PathLike, frame: pd.DataFrame) -> None:
    cells = frame.astype(object).where(frame.notna(), None)
    write_rows(path, chain([list(frame.columns)], cells.itertuples(index=False, name=None)))


def write_rows(path: PathLike, rows: Iterable[Iterable[object]]) -> None:
    """Write CSV. Text that a spreadsheet would take for a formula gets an apostrophe in front."""
    with replacing(path) as file:
        writer = csv.writer(codecs.getwriter("utf-8")(file))
        writer.writerows(map(_as_text, row) for row in rows)


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_STARTS_A_FORMULA) else cell
