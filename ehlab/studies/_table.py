"""Find the built-in studies."""

from __future__ import annotations

import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING

from ehlab.studies._study import Study
from ehlab.support.frames import frame

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class _Row:
    name: str
    title: str
    stage: str
    options: str
    oracle: str
    in_surveys: bool
    in_reports: bool
    summary: str


@cache
def table() -> Mapping[str, Study]:
    """Every built-in study by its name, in the order in which they are shown."""
    package = import_module("ehlab.studies")
    names = (module.name for module in pkgutil.iter_modules(package.__path__))
    modules = (import_module(f"{package.__name__}.{n}") for n in names if not n.startswith("_"))
    studies = sorted((module.STUDY for module in modules), key=lambda s: (s.order, s.name))
    return MappingProxyType({study.name: study for study in studies})


def catalog() -> pd.DataFrame:
    """A row for each built-in study."""
    rows = (
        _Row(
            name=study.name,
            title=study.title,
            stage=study.stage.value,
            options=", ".join(study.options),
            oracle=study.oracle,
            in_surveys=study.in_surveys,
            in_reports=study.in_reports,
            summary=study.summary,
        )
        for study in table().values()
    )
    return frame(rows, _Row)
