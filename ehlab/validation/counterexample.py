"""A difference between two versions of a function, made small and put into words."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple

from ehlab.abi.display_names import short_name
from ehlab.interpreter.inputs import Scenario
from ehlab.interpreter.machine import Machine
from ehlab.interpreter.stops import Halted, Unsupported
from ehlab.ir import Block, Function, Instruction
from ehlab.ir.types import integer_bits
from ehlab.support.frames import frame
from ehlab.validation._comparison import Mismatch
from ehlab.validation._labels import Labels
from ehlab.validation._trials import Subject, Trial
from ehlab.validation._wording import Wording, stop_words

if TYPE_CHECKING:
    import pandas as pd

_SHRINKING_RUNS = 60
_SHOWN_PAST_THE_DIFFERENCE = 12


class Moment(NamedTuple):
    """One event of one run, in terms of the function under test."""

    label: str
    at: Instruction | None
    edges: list[tuple[Block | None, Block]]  # followed since the event before


class Story(NamedTuple):
    function: Function
    moments: list[Moment]
    culprit: Instruction | None = None  # of a fault that is not at an event


@dataclass(frozen=True)
class _CallRow:
    call: int
    before: str
    after: str
    differs: bool


@dataclass(frozen=True, repr=False, eq=False)
class Counterexample:
    """`throws` gives the type that each call throws, by the call's number from 1."""

    function: str
    kind: str
    message: str
    arguments: dict[str, str] = field(default_factory=dict)
    throws: dict[int, str] = field(default_factory=dict)
    _stories: tuple[Story, ...] = ()
    _parting: int = -1
    _finding: str = ""

    @property
    def calls(self) -> pd.DataFrame:
        """What the two runs did, side by side."""
        pairs = zip_longest(*([m.label for m in story.moments] for story in self._stories))
        rows = [
            _CallRow(index + 1, old or "", new or "", index == self._parting)
            for index, (old, new) in enumerate(pairs)
        ]
        return frame(rows, _CallRow)

    def __str__(self) -> str:
        return self.message

    def __repr__(self) -> str:
        return f"<Counterexample: {self.message}>"


def explain(subject: Subject, trial: Trial) -> Counterexample:
    trial = _shrink(subject, trial)
    wording, function, difference = Wording(trial), subject.before, trial.difference
    kind, finding = wording.finding()
    arguments = {
        argument.ref: wording.ours.value(
            trial.before.draw(("argument", argument.index), argument.type, argument), argument.type
        )
        for argument in function.arguments
    }
    call = f"{short_name(function.module, function.name)}({', '.join(arguments.values())})"
    parting = difference.event if isinstance(difference, Mismatch) else trial.compared - 1
    culprit = None if isinstance(difference, Mismatch) or not difference else difference.at
    stories = (
        _story(trial.before, function, wording.ours, parting),
        _story(trial.after, subject.after, wording.theirs, parting)._replace(culprit=culprit),
    )
    throws = {index + 1: type_ for index, type_ in wording.throws().items()}
    message = f"{call}: {wording.condition()}, {finding}"
    return Counterexample(
        function.name, kind, message, arguments, throws, stories, parting, finding
    )


def _story(machine: Machine, function: Function, labels: Labels, parting: int) -> Story:
    def edges(start: int, stop: int | None) -> list[tuple[Block | None, Block]]:
        followed = [(edge.source, edge.body.block) for edge in machine.path[start:stop]]
        return [pair for pair in followed if pair[1].function is function]

    moments, time, events = [], 0, machine.outside.events
    for event in events[: parting + _SHOWN_PAST_THE_DIFFERENCE]:
        label, followed = labels.event(event), edges(time, event.time)
        if event.stack and event.thrown:
            label += f" throws {event.thrown}"
        elif event.result is not None and event.stack[-1].type != "ptr":
            label += f" = {labels.value(event.result, event.stack[-1].type)}"
        at = event.stack[0] if event.stack else edges(0, None)[-1][1].last
        moments.append(Moment(label, at, followed))
        time = event.time
    if machine.stop and not isinstance(machine.stop, Halted) and len(moments) == len(events):
        at = machine.stop.at
        if not at or at.function is not function:
            at = machine.frames[0].site if machine.frames else None
        moments.append(Moment(stop_words(machine.stop), at, edges(time, None)))
    return Story(function, moments)


def _shrink(subject: Subject, trial: Trial) -> Trial:
    """The smallest difference among some simpler scenarios."""
    left = _SHRINKING_RUNS
    while left > 0:
        for scenario in _simpler(trial):
            left -= 1
            try:
                other = subject.run(scenario)
            except Unsupported:
                continue
            if other.difference and _size(other) < _size(trial):
                trial = other
                break
            if left <= 0:
                break
        else:
            break
    return trial


def _size(trial: Trial) -> tuple[int, ...]:
    difference, draws = trial.difference, trial.before.inputs.draws
    length = difference.event if isinstance(difference, Mismatch) else trial.compared
    numbers = [d.value for key, d in draws.items() if key[0] == "argument" and integer_bits(d.type)]
    return len(trial.scenario.throws), length, trial.scenario.meddling, sum(numbers)


def _simpler(trial: Trial) -> Iterator[Scenario]:
    inputs, throws = trial.before.inputs, trial.scenario.throws
    base = inputs.replay()
    for index in throws:
        yield dataclasses.replace(base, throws={i: t for i, t in throws.items() if i != index})
    if base.meddling:
        yield dataclasses.replace(base, meddling=False)
    for key, draw in inputs.draws.items():
        if key[0] == "argument" and integer_bits(draw.type):
            for value in range(min(draw.value, 3)):
                yield dataclasses.replace(base, pinned={**base.pinned, key: value})
    for index, type_ in throws.items():
        others = {i: t for i, t in throws.items() if i != index}
        for earlier, event in enumerate(trial.before.outside.events[: min(index, 12)]):
            if event.may_throw:
                yield dataclasses.replace(base, throws={**others, earlier: type_})
