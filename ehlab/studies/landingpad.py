"""The size of each function's exception table."""

from __future__ import annotations

from dataclasses import dataclass

from ehlab.ir import Function, Module, personality_of
from ehlab.landingpad.lsda import tables
from ehlab.studies._study import Study
from ehlab.support.frames import frame


@dataclass(frozen=True)
class _Row:
    function: str
    personality: str
    call_sites: int
    actions: int
    types: int


def has_landing_pads(function: Function) -> bool:
    return function.contains("landingpad") and not personality_of(function).is_scoped


def _row(function: Function) -> _Row:
    found = tables(function)
    counts = map(len, (found._ranges, found._actions.records, found._actions.types))
    return _Row(function.name, personality_of(function).value, *counts)


def _missing_flag(module: Module) -> str:
    switches = [f for f in module.origin.flags if f in ("-fexceptions", "-fno-exceptions")]
    if switches[-1:] != ["-fno-exceptions"]:
        return ""
    return "With -fno-exceptions there are no landing pads. To see them, add -fexceptions."


STUDY = Study(
    name="landingpad",
    title="Exception tables",
    summary="The size of the tables that the personality reads when a call throws.",
    frame=lambda subject: frame(subject.each(_row), _Row),
    applies=has_landing_pads,
    missing_flag=_missing_flag,
    by_function=True,
    version=1,
)
