"""What the study of costs needs, on a worker that has one file."""

from __future__ import annotations

from collections.abc import Sequence

from ehlab.costs._costs import Costs
from ehlab.costs._measurement import COST, MeasuredFile, optimized_build
from ehlab.project import Project, Unit

__all__ = ["costs_of", "optimized_build"]


def costs_of(units: Sequence[Unit]) -> Costs:
    costs = ((unit, unit.answer(COST)[""]) for unit in units)
    files = [MeasuredFile(unit.label, cost.triple, unit.input, cost) for unit, cost in costs]
    return Costs(Project({unit.label: unit.input for unit in units}), files, {})
