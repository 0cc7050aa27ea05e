"""The optimizer's walks over one function, as frames."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ehlab.abi.display_names import display_name
from ehlab.arc.inst_kind import Rules, classic_hint
from ehlab.arc.optimizer import MAX_POINTER_STATES
from ehlab.arc.study import Study, study
from ehlab.ir import Function
from ehlab.support.frames import frame, step_frame
from ehlab.support.wording import counted

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class _StepRow:
    step: int
    round: int | None
    phase: str
    block: str
    instruction: str
    action: str
    pointer: str | None
    before: str | None
    after: str | None
    known_safe: bool | None
    known_positive: bool | None
    hazard: bool | None
    reason: str


@dataclass(frozen=True)
class _StateRow:
    round: int
    walk: str
    block: str
    boundary: str
    pointer: str
    state: str
    known_safe: bool
    known_positive: bool
    imprecise: bool
    partial: bool
    hazard: bool
    copy_on_escape: bool
    paths: int


@dataclass(frozen=True)
class _PathRow:
    block: str
    from_entry: int | None
    to_exit: int | None


class Dataflow:
    """What `ehlab.arc.dataflow` returns. `hint` is advice where the rules see too little."""

    def __init__(self, found: Study) -> None:
        self._study = found
        self.function = found.function
        self.optimized = found.session.function
        self.rounds = found.log.round
        self.hint = classic_hint(found.function, found.session.identity.rules)

    @cached_property
    def steps(self) -> pd.DataFrame:
        """A row for each step of the pass, numbered as in `ArcStepper`."""
        return step_frame(self._study.session.trace, _StepRow, first=1)

    @cached_property
    def block_states(self) -> pd.DataFrame:
        """Each pointer's state at the start and the end of the blocks that concern it."""
        rows = [
            _StateRow(s.round, s.walk, s.block.name, s.boundary, **s.facts)
            for s in self._study.log.snapshots
        ]
        return frame(rows, _StateRow)

    @cached_property
    def paths(self) -> pd.DataFrame:
        """The paths, less back edges, from the entry to each block and from there to an exit."""
        counts: dict[tuple[object, int | None], Any] = {
            (step.facts["phase"], step.at): step.facts["paths"]
            for step in self._study.session.trace
            if step.action == "enter"
        }
        rows = [
            _PathRow(b.name, counts.get(("top-down", b.id)), counts.get(("bottom-up", b.id)))
            for b in self.optimized.blocks
        ]
        return frame(rows, _PathRow)

    def __repr__(self) -> str:
        size = f"{len(self._study.session.trace)} steps, {counted(self.rounds, 'round')}"
        return f"<Dataflow of {display_name(self.function)}: {size}>" + f"\n{self.hint}".rstrip()


def dataflow(
    function: Function, *, rules: Rules = "llvm", max_pointer_states: int = MAX_POINTER_STATES
) -> Dataflow:
    """Run the ARC optimizer on a copy of `function`, and keep every step of its two walks."""
    return Dataflow(study(function, "ehlab.arc.dataflow", rules, max_pointer_states))
