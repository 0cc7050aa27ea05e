"""The states of each function that has funclets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ehlab.abi.triple import Triple
from ehlab.ir import Function, Module, personality_of
from ehlab.results.labels import Labels
from ehlab.results.views import Bars, Overview, Steppers, Table
from ehlab.studies._study import Study
from ehlab.support.frames import tuple_frame
from ehlab.support.wording import counted
from ehlab.wineh import number_states

if TYPE_CHECKING:
    import pandas as pd

_COLUMNS = {"personality": "str", "states": "int", "tries": "int", "calls": "int"}


def _has_states(function: Function) -> bool:
    return function.contains("catchswitch", "cleanuppad") and personality_of(function).has_funclets


def _row(function: Function) -> tuple[object, ...]:
    states = number_states(function)
    tables = states.numbered.tables  # making the frames would take longer than the numbering
    counts = len(tables.states), len(states.try_rows), len(states.calls)
    return function.name, personality_of(function).value, *counts


def _missing_flag(module: Module) -> str:
    has_pads = any(function.contains("landingpad") for function in module.functions)
    if not module.origin.stage or not has_pads or Triple.parse(module.triple).is_msvc:
        return ""
    return "Only Microsoft's C++ ABI has states. To see them, add --target=x86_64-pc-windows-msvc."


def _overview(rows: pd.DataFrame) -> Overview:
    labels = Labels(rows["module"]).of_functions(rows["module"], rows["function"])
    states = rows["states"].set_axis(labels)
    parts = [
        Bars("The functions with the most states", "states", states),
        Steppers.ranked("wineh", rows, "states"),
        Table(rows, caption="Every function", folded=True),
    ]
    return Overview(
        f"{counted(states.sum(), 'state')} in {counted(len(states), 'function')}",
        parts,
        f"{states.idxmax()} has the most states, {states.max():,}.",
        explanation="In a stepper, click a call marked ↯ to follow what it throws.",
    )


STUDY = Study(
    name="wineh",
    title="Windows EH states",
    summary="The states that LLVM gives to the pads and calls of each function with funclets.",
    frame=lambda subject: tuple_frame(subject.each(_row), function="str", **_COLUMNS),
    applies=_has_states,
    missing_flag=_missing_flag,
    by_function=True,
    overview=_overview,
    version=1,
)
