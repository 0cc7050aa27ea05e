"""A difference between two versions of a function, made small and put into words."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from ehlab.abi.display_names import short_name
from ehlab.interpreter.inputs import Havoc, Scenario
from ehlab.interpreter.machine import Machine
from ehlab.interpreter.stops import Halted
from ehlab.interpreter.values import concrete
from ehlab.ir import Block, Function, Instruction
from ehlab.ir.types import integer_bits
from ehlab.support.frames import FOR_VIEWS, frame
from ehlab.validation._comparison import Mismatch
from ehlab.validation._labels import Labels
from ehlab.validation._trials import Subject, Trial
from ehlab.validation._wording import Wording, stop_words

if TYPE_CHECKING:
    import pandas as pd

_SHRINKING_RUNS = 60
_EARLIER_CALLS = 12  # that shrinking tries to make throw instead
_SHOWN_PAST_THE_DIFFERENCE = 12


class Moment(NamedTuple):
    """One event of one run, in terms of the function under test."""

    label: str
    at: Instruction | None
    edges: list[tuple[Block | None, Block]]  # followed since the event before


class Story(NamedTuple):
    function: Function
    moments: list[Moment | None]  # None where only the other version has an event
    culprit: Instruction | None = None  # of a fault that is not at an event


@dataclass(frozen=True)
class _CallRow:
    call: int
    before: str
    after: str
    differs: bool


@dataclass(frozen=True, repr=False, eq=False)
class Counterexample:
    """A run in which two versions of a function differ.

    Attributes:
        function: The linkage name.
        kind: What differs, as docs/validation.md#what-is-compared lists them.
        message: The difference in words, which is also its `str`. `%p` is an argument or a stack
            slot, `result3` and `exception3` come from the 3rd call, `output3` is a pointer that it
            stored, and `[%p+8]` is the pointer found at that address.
        arguments: The value of each argument.
        throws: The type that each call throws, by the call's number from 1.
        scenario: All the inputs, for `ehlab.validation.runs`.
    """

    function: str
    kind: str
    message: str
    arguments: dict[str, str] = field(default_factory=dict)
    throws: dict[int, str] = field(default_factory=dict)
    stories: tuple[Story, ...] = field(default=(), metadata=FOR_VIEWS)  # of the two runs
    parting: int = field(default=-1, metadata=FOR_VIEWS)  # the moment at which they first differ
    finding: str = field(default="", metadata=FOR_VIEWS)  # how, as a clause
    scenario: Scenario | None = field(default=None, kw_only=True)
    # The address of the caller's memory that only the new code reads, where that is the fault.
    added_load: int | None = field(default=None, kw_only=True, metadata=FOR_VIEWS)

    @property
    def calls(self) -> pd.DataFrame:
        """What the two runs did, side by side.

        Columns:
            call, before, after: The event's number, and what each version did.
            differs: Whether the runs part here.
        """
        pairs = zip(
            *([m and m.label for m in story.moments] for story in self.stories), strict=True
        )
        rows = [
            _CallRow(index + 1, old or "", new or "", index == self.parting)
            for index, (old, new) in enumerate(pairs)
        ]
        return frame(rows, _CallRow)

    def __str__(self) -> str:
        return self.message

    def __repr__(self) -> str:
        return f"<Counterexample: {self.message}>"


def explain(subject: Subject, trial: Trial) -> Counterexample:
    wording, function, difference = Wording(trial), subject.before, trial.difference
    kind, finding = wording.finding()
    given = zip(function.arguments, trial.before.arguments_of(function), strict=True)
    arguments = {each.ref: wording.ours.value(concrete(value), each.type) for each, value in given}
    call = f"{short_name(function.module, function.name)}({', '.join(arguments.values())})"
    position = difference.event if isinstance(difference, Mismatch) else trial.compared - 1
    culprit = None if isinstance(difference, Mismatch) or not difference else difference.at
    old = _moments(trial.before, function, wording.ours, position)
    new = _moments(trial.after, subject.after, wording.theirs, position)
    rows = sorted(old.keys() | new.keys())
    stories = (
        Story(function, [old.get(row) for row in rows]),
        Story(subject.after, [new.get(row) for row in rows], culprit),
    )
    throws = {event.number + 1: event.thrown or "" for event in wording.throws()}
    message = f"{call}: {wording.condition()}, {finding}"
    parting = rows.index((position, math.inf))
    scenario = dataclasses.replace(trial.before.inputs.replay(), stubbed=trial.stubbed)
    return Counterexample(
        function.name,
        kind,
        message,
        arguments,
        throws,
        stories,
        parting,
        finding,
        scenario=scenario,
        added_load=_added_load(trial),
    )


def _added_load(trial: Trial) -> int | None:
    fault = None if isinstance(trial.difference, Mismatch) else trial.difference
    if fault and fault.kind == "undefined" and isinstance(fault.object, int):
        return fault.object
    return None


def _moments(
    machine: Machine, function: Function, labels: Labels, parting: int
) -> dict[tuple[int, float], Moment]:
    """By a key that lines up the two versions, although one may have fewer allocations."""

    def edges(start: int, stop: int | None) -> list[tuple[Block | None, Block]]:
        followed = [(edge.source, edge.target) for edge in machine.path[start:stop]]
        return [pair for pair in followed if pair[1].function is function]

    moments: dict[tuple[int, float], Moment] = {}
    time = elidable = 0
    for event in machine.outside.events:
        if event.position >= parting + _SHOWN_PAST_THE_DIFFERENCE:
            return moments
        label, stack = labels.event(event), event.stack
        if event.thrown and not event.is_end:
            label += f" throws {event.thrown}"
        elif event.result is not None and stack[-1].type != "ptr":
            label += f" = {labels.value(event.result, stack[-1].type)}"
        at = stack[0] if stack else edges(0, event.time)[-1][1].last
        elidable = elidable + 1 if event.is_elidable else 0
        moments[event.position, elidable or math.inf] = Moment(label, at, edges(time, event.time))
        time = event.time
    if machine.stop and not isinstance(machine.stop, Halted):
        places = (machine.stop.at, *machine.stopped_in)
        at = next((inst for inst in places if inst and inst.function is function), None)
        last = Moment(stop_words(machine.stop), at, edges(time, None))
        moments[len(machine.outside.observed), math.inf] = last
    return moments


def shrink(subject: Subject, trial: Trial) -> Trial:
    """The smallest difference among some simpler scenarios."""
    left = _SHRINKING_RUNS
    while left > 0:
        for scenario in islice(_simpler(trial), left):
            left -= 1
            other = subject.run(scenario)
            if other.difference and _size(other) < _size(trial):
                trial = other
                break
        else:
            break
    return trial


def _size(trial: Trial) -> tuple[int, ...]:
    difference, draws = trial.difference, trial.before.inputs.draws
    length = difference.event if isinstance(difference, Mismatch) else trial.compared
    numbers = [d.value for key, d in draws.items() if key[0] == "argument" and integer_bits(d.type)]
    scenario, havoc = trial.scenario, trial.scenario.havoc + len(trial.scenario.havoc_at)
    return len(trial.stubbed), len(scenario.throws), length, havoc, sum(numbers)


def _simpler(trial: Trial) -> Iterator[Scenario]:
    inputs, throws = trial.before.inputs, trial.scenario.throws
    base = inputs.replay()
    for name in trial.stubbed:
        others = {other: how for other, how in base.stubbed.items() if other != name}
        yield dataclasses.replace(base, stubbed=others)
    for call in sorted(base.havoc_at):
        yield dataclasses.replace(base, havoc_at=base.havoc_at - {call})
    for index in throws:
        yield dataclasses.replace(base, throws={i: t for i, t in throws.items() if i != index})
    if base.havoc:
        yield dataclasses.replace(base, havoc=Havoc.NONE)
    for key, draw in inputs.draws.items():
        if key[0] == "argument" and integer_bits(draw.type):
            for value in range(min(draw.value, 3)):
                yield dataclasses.replace(base, pinned={**base.pinned, key: value})
    for index, type_ in throws.items():
        rest = {i: t for i, t in throws.items() if i != index}
        for event in trial.before.outside.events[:_EARLIER_CALLS]:
            if event.key == index:
                break
            if event.may_throw:
                yield dataclasses.replace(base, throws={**rest, event.key: type_})
