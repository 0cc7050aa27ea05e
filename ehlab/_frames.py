"""Turn the subjects' plain rows into pandas frames, importing pandas only then."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd

# Nullable types keep a column of numbers from turning into floats where one is missing.
_DTYPES = {
    "int": "int64",
    "float": "float64",
    "bool": "bool",
    "str": "str",
    "int | None": "Int64",
    "bool | None": "boolean",
    "float | None": "float64",
}


def frame(rows: Iterable[Any], row_type: type) -> pd.DataFrame:
    """A column for each public field of the dataclass `row_type`, typed as it is annotated."""
    import pandas as pd

    listed = list(rows)
    return pd.DataFrame(
        {
            field.name: pd.Series(
                [getattr(row, field.name) for row in listed],
                dtype=_DTYPES.get(str(field.type), "object"),
            )
            for field in dataclasses.fields(row_type)
            if not field.name.startswith("_")
        }
    )
