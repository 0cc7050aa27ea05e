"""The built-in studies. Each is the `STUDY` of the module of its name."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING

from ehlab.studies._study import Study

if TYPE_CHECKING:
    import pandas as pd

_NAMES = (
    *("inventory", "check", "flow", "arc", "arc_traffic", "arc_advice", "wineh", "sjlj"),
    *("landingpad", "costs", "pipeline", "bisect", "crosscheck"),
)
# Those that run where no study is named.
IN_SURVEYS = ("inventory", "check", "arc", "wineh", "sjlj", "landingpad")
IN_REPORTS = tuple(name for name in _NAMES if name not in ("pipeline", "bisect"))
# The comparison that `ehlab.crosscheck` makes for each study that has one.
ORACLES = {
    "arc": "objc-arc",
    "wineh": "wineh-states",
    "sjlj": "sjlj-eh-prepare",
    "landingpad": "exception-tables",
}


@cache
def table() -> Mapping[str, Study]:
    """Every built-in study by its name, in the order in which they are shown."""
    return MappingProxyType({n: import_module(f"ehlab.studies.{n}").STUDY for n in _NAMES})


def catalog() -> pd.DataFrame:
    """A row for each built-in study.

    Columns:
        title, summary, options, stage: What it is, what it takes, and the IR that it needs.
        oracle: What `crosscheck` compares for it.
        in_surveys, in_reports: Whether it runs there by default.
    """
    import pandas as pd

    return pd.DataFrame(
        {
            "name": study.name,
            "title": study.title,
            "stage": study.requires.stage.value,
            "options": ", ".join(study.options),
            "oracle": ORACLES.get(study.name, ""),
            "in_surveys": study.name in IN_SURVEYS,
            "in_reports": study.name in IN_REPORTS,
            "summary": study.summary,
        }
        for study in table().values()
    )
