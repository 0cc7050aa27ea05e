"""Frames on their way to Parquet and CSV files."""

from __future__ import annotations

import codecs
import csv
from collections.abc import Iterable
from itertools import chain, count

import pandas as pd

from ehlab.support.files import PathLike, replacing

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def storable(frame: pd.DataFrame) -> pd.DataFrame:
    """A copy with plain columns: an index that says something is one, and objects become text."""
    flat = frame.reset_index(drop=not any(frame.index.names), allow_duplicates=True).infer_objects()
    flat.columns = pd.Index(_distinct_names(flat.columns))
    for name, dtype in flat.dtypes.items():
        if pd.api.types.is_object_dtype(dtype) or isinstance(dtype, pd.CategoricalDtype):
            values = flat[name].astype(object).convert_dtypes()
            is_text = pd.api.types.is_object_dtype(values) or pd.api.types.is_string_dtype(values)
            flat[name] = values.map(str, na_action="ignore").astype("str") if is_text else values
    return flat


def _distinct_names(columns: Iterable[object]) -> list[str]:
    names: dict[str, None] = {}
    for column in columns:
        name = " ".join(map(str, column)) if isinstance(column, tuple) else str(column)
        numbered = (f"{name}.{number}" for number in count(1))
        names[next(each for each in chain([name], numbered) if each not in names)] = None
    return list(names)


def storable_text(text: str) -> str:
    """A file's name need not be UTF-8, and the text in a frame must be."""
    return text.encode(errors="replace").decode()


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
