"""Build the steppers that a report's sections have asked for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ehlab.ir import Function, Module
from ehlab.support.cores import cores
from ehlab.support.progress import progress_bar
from ehlab.support.ticking import ticking
from ehlab.surveys import Survey
from ehlab.surveys.errors import describe
from ehlab.widgets.html import problem
from ehlab.widgets.transcript import transcript

if TYPE_CHECKING:
    from ehlab.widgets import Stepper


@dataclass(eq=False)
class PendingStepper:
    """It becomes its HTML once `build_steppers` has run."""

    study: str
    module: str
    function: str
    build: Callable[[Function], Stepper]
    html: str = ""

    def __str__(self) -> str:
        return self.html


def build_steppers(survey: Survey, pending: Sequence[PendingStepper], progress: bool) -> None:
    """Source is compiled again for them: each module once for each build, on all cores."""
    groups: dict[tuple[str, object], list[PendingStepper]] = {}
    for each in pending:
        groups.setdefault((each.module, survey._build_of(each.module, each.study)), []).append(each)

    def load(group: list[PendingStepper]) -> Module | Exception:
        try:
            return survey.load(group[0].module, group[0].study)
        except Exception as error:
            return error

    pool = ThreadPoolExecutor(cores())
    bar = progress_bar("steppers", total=len(pending), unit="stepper", show=progress)
    try:
        with ticking(bar):
            for group, module in zip(groups.values(), pool.map(load, groups.values()), strict=True):
                for each in group:
                    each.html = _html(each, module)
                    bar.update()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _html(pending: PendingStepper, module: Module | Exception) -> str:
    if isinstance(module, Exception):
        return problem(f"There is no stepper: {describe(module)}")
    try:
        stepper = pending.build(module[pending.function])
        html = stepper._placeholder() + transcript(stepper.scene)
    except Exception as error:  # even a fault of ours must not cost the rest of the report
        return problem(f"There is no stepper: {describe(error)}")
    stepper.close()
    return html
