"""The record of what a pass or an analysis did: steps, each with its reason and its edits.

Widgets, frames and reports all read this one record. Replaying its edits on the input gives the
output, because the IR's edit primitives report here themselves.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from ehlab.ir import Block, Function, Instruction, Local, Module
from ehlab.ir.edits import Edit, LocalEdit, SignatureSet
from ehlab.ir.replay import apply
from ehlab.ir.text.lexical import unquote

__all__ = ["Step", "Trace"]


@dataclass(slots=True)
class Step:
    """One step of a pass or an analysis.

    Attributes:
        index: Its number, from 0.
        action: A word for its kind, and `reason` a sentence.
        at: Where it happened. `function`, `block` and `instruction` read as before its edits.
        facts: The further keywords that it was given.
        edits: What it changed.
    """

    index: int
    action: str
    reason: str
    function: str = ""
    block: str = ""
    instruction: str = ""
    at: int | None = None  # the id of that instruction or block
    facts: dict[str, object] = field(default_factory=dict)
    edits: list[Edit] = field(default_factory=list, repr=False)

    def apply(self, module: Module) -> None:
        """Make this step's edits on `module`, which is as the steps before left it."""
        for edit in self.edits:
            apply(edit, module)

    @property
    def functions(self) -> set[str]:
        """The functions in whose steppers it shows. A step that has none shows in all."""
        edited = (edit for edit in self.edits if isinstance(edit, LocalEdit | SignatureSet))
        return {self.function, *(unquote(edit.target[1:]) for edit in edited)} - {""}


class Trace:
    """A sequence of steps. With `recording=False` it stays empty and costs almost nothing."""

    def __init__(self, recording: bool = True) -> None:
        self.recording = recording
        self.steps: list[Step] = []
        self._open: list[Step] = []

    def __len__(self) -> int:
        return len(self.steps)

    def __bool__(self) -> bool:
        return True  # so that `trace or Trace()` keeps one that is still empty

    def __iter__(self) -> Iterator[Step]:
        return iter(self.steps)

    def __getitem__(self, index: int) -> Step:
        return self.steps[index]

    def __repr__(self) -> str:
        return f"<Trace: {len(self)} steps, {sum(len(step.edits) for step in self)} edits>"

    def note(
        self, reason: str, at: Local | Function | None = None, action: str = "", **facts: object
    ) -> None:
        """Record a step that edits nothing, with a `reason`, `at`, `action` and any `facts`."""
        if self.recording:
            self.steps.append(_describe(Step(len(self), action, reason, facts=facts), at))

    @contextmanager
    def step(
        self, reason: str, at: Local | Function | None = None, action: str = "", **facts: object
    ) -> Iterator[None]:
        """Record the edits that are made inside the `with` block, as one step.

        Args:
            reason: A sentence for the reader.
            at: The instruction or block that it concerns.
            action: A word by which steps can be filtered.
            facts: Each becomes a column of the result's steps.
        """
        if not self.recording:
            yield
            return
        self.note(reason, at, action, **facts)
        self._open.append(self.steps[-1])
        try:
            yield
        finally:
            self._open.pop()

    @contextmanager
    def watching(self, module: Module) -> Iterator[None]:
        """Receive the edits of `module`. `ehlab.run` does this around a pass."""
        previous = module.listener
        module.listener = self._record if self.recording else None
        try:
            yield
        finally:
            module.listener = previous

    def replay(self, module: Module, steps: int | None = None) -> Module:
        """A copy of the input `module` after the first `steps` steps; by default after all."""
        result = module.copy()
        for step in self.steps[:steps]:
            step.apply(result)
        return result

    def stepper_numbers(self) -> list[int | None]:
        """Each step's number in the stepper of its function; None where it has no one function."""
        shared, own = 0, Counter[str]()
        numbers: list[int | None] = []
        for step in self.steps:
            functions = step.functions
            own.update(functions)
            shared += not functions
            home = step.function or (min(functions) if len(functions) == 1 else "")
            numbers.append(shared + own[home] if home else None)
        return numbers

    def _record(self, edit: Edit) -> None:
        last = self.steps[-1] if self.steps else None
        if self._open and last is not self._open[-1]:
            # Edits must stay in order, so an outer step that goes on after an inner one repeats.
            outer = self._open[-1]
            place = (outer.function, outer.block, outer.instruction, outer.at)
            self._open[-1] = Step(len(self), outer.action, outer.reason, *place, outer.facts)
            self.steps.append(self._open[-1])
        elif not self._open and (last is None or last.action != "edit"):
            self.note("The pass gave no reason for this change.", action="edit")
        self.steps[-1].edits.append(edit)


def _describe(step: Step, at: Local | Function | None) -> Step:
    if isinstance(at, Local):
        step.function, step.at = at.function.name, at.id
        if isinstance(at, Instruction):
            step.block, step.instruction = at.block.name, str(at)
        elif isinstance(at, Block):
            step.block = at.name
    elif at:
        step.function = at.name
    return step
