"""The optimizer's walks over one function, as frames."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ehlab.abi.display_names import display_name
from ehlab.arc.inst_kind import Rules, classic_hint
from ehlab.arc.optimizer import MAX_POINTER_STATES
from ehlab.arc.recording import Recording, record
from ehlab.arc.stage import missing_flags, stage_note
from ehlab.ir import Function
from ehlab.support.frames import frame, step_frame, tuple_frame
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
    variable: str | None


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
    variable: str | None


class Dataflow:
    """What `ehlab.arc.dataflow` returns.

    Attributes:
        optimized: The function afterwards.
        rounds: How often the walks ran. They run again after an inner pair goes.
        note: Which IR this is.
        hint: Advice, where the flags or the rules hide the calls.
    """

    def __init__(self, found: Recording) -> None:
        self._recording = found
        self.function = found.function
        self.optimized = found.context.function
        self.rounds = found.log.round
        self.note = stage_note(found.function.module)
        self.hint = classic_hint(found.function, found.context.identity.rules)
        self.hint = self.hint or missing_flags(found.function.module)

    @cached_property
    def steps(self) -> pd.DataFrame:
        """A row for each step of the pass, numbered as in `ArcStepper`.

        Columns:
            round, phase, action: The phases are `calls`, `weak`, `bottom-up`, `top-down`,
                `pairing`, `returns`, `pools` and `finish`.
            pointer, variable, before, after: Whose state changes, and how.
            known_safe, known_positive, hazard: The sequence's flags.
        """
        return step_frame(self._recording.context.trace, _StepRow, first=1)

    @cached_property
    def block_states(self) -> pd.DataFrame:
        """Each pointer's state, in the blocks where it is in a sequence or changes.

        Columns:
            round, walk, boundary: When, and whether at the block's `start` or `end`.
            pointer, variable, state: Whose state it is.
            known_safe, known_positive, imprecise, partial, hazard, copy_on_escape: Its flags.
            paths: How many the walk has counted to here.
        """
        rows = [
            _StateRow(s.round, s.walk, s.block.name, s.boundary, **s.facts)
            for s in self._recording.log.snapshots
        ]
        return frame(rows, _StateRow)

    @cached_property
    def paths(self) -> pd.DataFrame:
        """Each block's numbers of paths `from_entry` and `to_exit`, less back edges."""
        counts: dict[tuple[object, int | None], Any] = {
            (step.facts["phase"], step.at): step.facts["paths"]
            for step in self._recording.context.trace
            if step.action == "enter"
        }
        rows = [
            (b.name, counts.get(("top-down", b.id)), counts.get(("bottom-up", b.id)))
            for b in self.optimized.blocks
        ]
        return tuple_frame(rows, block="str", from_entry="int | None", to_exit="int | None")

    def __repr__(self) -> str:
        size = f"{len(self._recording.context.trace)} steps, {counted(self.rounds, 'round')}"
        head = f"<Dataflow of {display_name(self.function)}: {size}>"
        return "\n".join(filter(None, [head, self.note, self.hint]))


def dataflow(
    function: Function, *, rules: Rules = "llvm", max_pointer_states: int = MAX_POINTER_STATES
) -> Dataflow:
    """Run the ARC optimizer on a copy of `function`, and keep every step of its two walks.

    docs/how-arc-works.md#the-arc-optimizer explains the states. `rules` and `max_pointer_states`
    are as for `explain`.
    """
    return Dataflow(record(function, "ehlab.arc.dataflow", rules, max_pointer_states))
