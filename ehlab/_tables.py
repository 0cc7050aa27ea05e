"""Frames on their way to Parquet and CSV files."""

from __future__ import annotations

from collections.abc import Iterable

import pandas as pd

from ehlab._files import PathLike, replacing

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def storable(frame: pd.DataFrame) -> pd.DataFrame:
    """A copy with plain columns: an index that says something is one, and objects become text."""
    flat = frame.reset_index(drop=not any(frame.index.names)).infer_objects()
    flat.columns = pd.Index(
        [" ".join(map(str, c)) if isinstance(c, tuple) else str(c) for c in flat]
    )
    for name, dtype in flat.dtypes.items():
        if pd.api.types.is_object_dtype(dtype) or isinstance(dtype, pd.CategoricalDtype):
            values = flat[name].astype(object).convert_dtypes()
            is_text = pd.api.types.is_object_dtype(values) or pd.api.types.is_string_dtype(values)
            flat[name] = values.map(str, na_action="ignore").astype("str") if is_text else values
    return flat


def write_csv(path: PathLike, parts: Iterable[pd.DataFrame]) -> None:
    """Write frames that have the same columns, one at a time, as one file.

    Text that a spreadsheet would take for a formula gets an apostrophe in front.
    """
    with replacing(path) as file:
        for number, part in enumerate(parts):
            safe = part.astype(object).map(_as_text).rename(columns=_as_text)
            safe.to_csv(file, index=False, header=number == 0, lineterminator="\r\n")


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_STARTS_A_FORMULA) else cell
