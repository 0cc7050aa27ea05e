"""Turn the subjects' plain rows into pandas frames, importing pandas only then."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd

    from ehlab.trace import Step, Trace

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
FOR_VIEWS = {"shown": False}  # the `metadata` of a field that only widgets and other code read
_OF_EVERY_STEP = ("function", "block", "instruction", "action", "reason")


def shown_fields(record: Any) -> list[dataclasses.Field[Any]]:
    """Those of a dataclass that a frame or a log has."""
    listed = dataclasses.fields(record)
    return [f for f in listed if not f.name.startswith("_") and f.metadata != FOR_VIEWS]


def frame(rows: Iterable[Any], row_type: type) -> pd.DataFrame:
    """A column for each public field of the dataclass `row_type`, typed as it is annotated."""
    import pandas as pd

    listed = list(rows)
    columns = {
        field.name: _column([getattr(row, field.name) for row in listed], str(field.type))
        for field in shown_fields(row_type)
    }
    return pd.DataFrame(columns, copy=False)


def tuple_frame(rows: Iterable[Sequence[Any]], **types: str) -> pd.DataFrame:
    """For rows that need no class: each keyword is a column, with the annotation of its type."""
    import pandas as pd

    columns = list(zip(*rows, strict=True)) or [()] * len(types)
    typed = zip(types.items(), columns, strict=True)
    return pd.DataFrame({n: _column(list(values), type_) for (n, type_), values in typed})


def records(rows: pd.DataFrame) -> list[dict[Any, Any]]:
    """With None for each missing value."""
    return rows.astype(object).where(rows.notna(), None).to_dict("records")


def _column(values: list[Any], annotation: str) -> Any:
    """An array, where that keeps the type: a frame of Series takes four times as long to make."""
    import pandas as pd

    if annotation in _DTYPES:
        return pd.array(values, dtype=_DTYPES[annotation])  # type: ignore[call-overload]
    return pd.Series(values, dtype="object")


def step_frame(
    trace: Trace, row_type: type, *, first: int, by_function: bool = True
) -> pd.DataFrame:
    """A row for each step. The columns of `row_type` come from the step, or else from its facts.

    `step` counts from `first`. `stepper_step` is the number that a stepper shows; a stepper has
    one function, so with `by_function` each function counts its own steps.
    """
    import pandas as pd

    def row(step: Step) -> Any:
        own = {name: getattr(step, name) for name in _OF_EVERY_STEP}
        known = {**step.facts, **own, "step": step.index + first, "edits": len(step.edits)}
        return row_type(*(known.get(column.name) for column in dataclasses.fields(row_type)))

    numbers = trace.stepper_numbers() if by_function else range(1, len(trace) + 1)
    return frame(map(row, trace), row_type).assign(stepper_step=pd.array(numbers, dtype="Int64"))
