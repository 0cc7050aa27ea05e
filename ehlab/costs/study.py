"""What the study of costs needs, on a worker that has one file."""

from __future__ import annotations

from collections.abc import Sequence

from ehlab.costs._costs import Costs
from ehlab.costs._measurement import measure_here, optimized_build
from ehlab.project import Unit

__all__ = ["costs_of", "optimized_build"]


def costs_of(units: Sequence[Unit]) -> Costs:
    return Costs(measure_here(units))
