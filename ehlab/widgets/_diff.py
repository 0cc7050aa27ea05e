"""Replay a trace on one function, and turn each step's edits into lines that come and go.

The scene holds every version of every line, in one order that suits all the steps. A step costs
time for the lines that it touches, and none for the rest of the function.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ehlab import trace
from ehlab.ir import Block, Function, Instruction, Module, edits
from ehlab.ir.replay import apply
from ehlab.widgets._listing import describe, header_line, instruction_line, label_line
from ehlab.widgets._scene import Line, Scene, Step

Shown = Function | Block | Instruction


@dataclass(eq=False)
class _Version:
    """One text of one line, at one place. It is its own key in the scene."""

    line: Line
    next: _Version | None = None
    gone: bool = False


class Diff:
    """`for recorded, step in diff.steps()` fills `scene`; a stepper may add to each step."""

    def __init__(self, before: Module, record: trace.Trace, ref: str, title: str, intro: str):
        self._record = record
        self._module = before.copy()
        if self._module.get(ref) is None:  # the pass made this function
            made = (e for s in record for e in s.edits if isinstance(e, edits.GlobalAdded))
            apply(next(edit for edit in made if edit.target == ref), self._module)
        self.function = self._module[ref]  # as it is after the step last yielded
        self.scene = Scene(title, intro)
        self._globals: list[Line] = []
        self._first = last = _Version(header_line(self.function))
        self._current: dict[Shown, _Version] = {self.function: last}
        for block in self.function.blocks:
            values: list[Shown] = [block, *block.instructions]
            for value in values:
                last.next = self._current[value] = _Version(_line_of(value))
                last = last.next

    def line(self, id_: int | None) -> object:
        """The key of the line that now shows the instruction or block with this id, or None."""
        value = None if id_ is None else self.function.by_id(id_)
        return self._current.get(value) if isinstance(value, Block | Instruction) else None

    def steps(self) -> Iterator[tuple[trace.Step, Step]]:
        """Each step that concerns the function, as recorded and as shown."""
        for recorded in self._record:
            if self._concerns(recorded):
                yield recorded, self._step(recorded)
            else:
                for edit in recorded.edits:
                    self._apply_global(edit)
        self._finish()

    def _concerns(self, recorded: trace.Step) -> bool:
        functions = recorded.functions
        return not functions or self.function.name in functions

    def _apply_global(self, edit: edits.Edit) -> None:
        if isinstance(edit, edits.GlobalAdded | edits.NodeSet):
            apply(edit, self._module)

    def _step(self, recorded: trace.Step) -> Step:
        at = recorded.at if recorded.function == self.function.name else None
        step = self.scene.step(recorded.reason, at=self.line(at))
        touched: dict[Shown, bool] = {}  # whether each needs a new place
        for edit in recorded.edits:
            if edit.target == self.function.ref and not isinstance(edit, edits.GlobalRemoved):
                self._apply_own(edit, touched)
            else:
                self._apply_global(edit)
            if isinstance(edit, edits.GlobalAdded) and edit.target != self.function.ref:
                self._globals.append(Line(len(self._globals), edit.text, hidden=True))
                step.show(self._globals[-1].key)
        self._redraw(touched, step)
        step.at = self.line(at) or step.at
        return step

    def _apply_own(self, edit: edits.Edit, touched: dict[Shown, bool]) -> None:
        if not isinstance(edit, edits.LocalEdit):
            apply(edit, self._module)
            touched[self.function] = False
            return
        value = self.function.by_id(edit.id)
        apply(edit, self._module)
        value = value or self.function.by_id(edit.id)
        shown = value if isinstance(value, Block | Instruction) else self.function
        placed = isinstance(edit, edits.Inserted | edits.Moved | edits.BlockAdded)
        touched[shown] = placed or touched.get(shown, False)
        if isinstance(edit, edits.BlockMoved) and isinstance(value, Block):
            touched.update(dict.fromkeys((value, *value.instructions), True))
        if isinstance(edit, edits.Renamed) and value is not None:
            for user in value.users:
                touched.setdefault(user, False)

    def _redraw(self, touched: dict[Shown, bool], step: Step) -> None:
        unplaced: dict[Shown, None] = {}
        for value, needs_place in touched.items():
            old = self._current.get(value)
            if not isinstance(value, Function) and value.is_erased:
                if old:
                    old.gone = True
                    step.hide(self._current.pop(value))
            elif needs_place or old is None:
                unplaced[value] = None
            elif (line := _line_of(value)).text != old.line.text:
                self._add(value, line, old, step)
        for value in list(unplaced):
            run = []
            while value in unplaced:
                del unplaced[value]
                run.append(value)
                value = _above(value)
            for below in reversed(run):
                self._place(below, self._current[value], step)
                value = below

    def _place(self, value: Shown, above: _Version, step: Step) -> None:
        line, old = _line_of(value), self._current.get(value)
        gap = [above]
        while gap[-1].next and gap[-1].next.gone:
            gap.append(gap[-1].next)
        if old and gap[-1].next is old:
            # It reads on from the same line as before: only its block was split or merged.
            new = self._add(value, line, old, step)
            if line.text == old.line.text:
                step.quiet.update({old: None, new: None})
            return
        # What a step adds stands below what it removes, but not under another block's label.
        fitting = (v for v in reversed(gap) if line.label or v.line.block is line.block)
        self._add(value, line, next(fitting, above), step)

    def _add(self, value: Shown, line: Line, above: _Version, step: Step) -> _Version:
        if old := self._current.get(value):
            old.gone = True
            step.hide(old)
        new = self._current[value] = above.next = _Version(replace(line, hidden=True), above.next)
        step.show(new)
        return new

    def _finish(self) -> None:
        lines = self.scene.lines = list(self._globals)
        version: _Version | None = self._first
        while version:
            lines.append(replace(version.line, key=version))
            version = version.next
        lines.append(Line("end", "}"))
        describe(self.scene, self.function)


def _line_of(value: Shown) -> Line:
    if isinstance(value, Instruction):
        return instruction_line(value)
    return label_line(value) if isinstance(value, Block) else header_line(value)


def _above(value: Shown) -> Shown:
    """What the line above that of an instruction or a label shows."""
    if isinstance(value, Instruction):
        return value.prev or value.block
    assert isinstance(value, Block)
    return (value.prev.last or value.prev) if value.prev else value.function
