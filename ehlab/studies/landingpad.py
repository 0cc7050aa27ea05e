"""The size of each function's exception table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ehlab.ir import Function, Module, personality_of
from ehlab.landingpad.lsda import tables
from ehlab.results.labels import Labels
from ehlab.results.views import Overview, Table
from ehlab.studies._study import Study
from ehlab.support.frames import tuple_frame
from ehlab.support.wording import counted

if TYPE_CHECKING:
    import pandas as pd

_COLUMNS = {"personality": "str", "call_sites": "int", "actions": "int", "types": "int"}


def has_landing_pads(function: Function) -> bool:
    return function.contains("landingpad") and not personality_of(function).is_scoped


def _row(function: Function) -> tuple[object, ...]:
    found = tables(function)
    counts = map(len, (found.call_site_table, found.action_table.records, found.action_table.types))
    return function.name, personality_of(function).value, *counts


def _missing_flag(module: Module) -> str:
    switches = [f for f in module.origin.flags if f in ("-fexceptions", "-fno-exceptions")]
    if switches[-1:] != ["-fno-exceptions"]:
        return ""
    return "With -fno-exceptions there are no landing pads. To see them, add -fexceptions."


def _overview(rows: pd.DataFrame) -> Overview:
    ranked = rows.sort_values("call_sites", ascending=False, kind="stable")
    (name,) = Labels(rows["module"]).of_functions(ranked["module"][:1], ranked["function"][:1])
    return Overview(
        f"{counted(rows['call_sites'].sum(), 'call site')} in {counted(len(rows), 'function')}",
        [Table(ranked, caption="Every function", folded=True)],
        f"{name} has the largest table, with {counted(rows['call_sites'].max(), 'call site')}.",
    )


STUDY = Study(
    name="landingpad",
    title="Exception tables",
    summary="The size of the tables that the personality reads when a call throws.",
    frame=lambda subject: tuple_frame(subject.each(_row), function="str", **_COLUMNS),
    applies=has_landing_pads,
    missing_flag=_missing_flag,
    by_function=True,
    overview=_overview,
    version=1,
)
