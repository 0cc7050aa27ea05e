"""Follow one exception from its throw up the call chain.

The graph has a box for each frame. The listing has only the IR that the exception passes, and the
source pane an excerpt of each function, in the same order.
"""

from __future__ import annotations

from itertools import groupby
from typing import Any

from ehlab.flow.paths import Path, Step, exception_of
from ehlab.flow.result import ExceptionFlow
from ehlab.ir import Block, Call, Function, Instruction, source_location
from ehlab.results.finding import short_place
from ehlab.support.errors import Error
from ehlab.widgets._excerpts import CONTEXT, Excerpts
from ehlab.widgets._listing import describe, header_line, instruction_line, label_line, source_of
from ehlab.widgets._scene import Edge, Key, Line, Scene
from ehlab.widgets.stepper import Stepper

_TONES = {
    "in flight": "the exception is in this frame",
    "unwound": "the exception has left it",
    "caught": "a handler here has taken it",
    "terminates": "the program ends here",
}
_TONE_AFTER = {"leave": "unwound", "catch": "caught", "store": "caught", "terminate": "terminates"}


class FlowStepper(Stepper):
    """The way of one `type` of exception to `function`, with a step for each row of `flow.path`."""

    def __init__(
        self, flow: ExceptionFlow, function: Function | str, type: str | None = None, **traits: Any
    ) -> None:
        if not isinstance(flow, ExceptionFlow):
            raise Error("FlowStepper takes what ehlab.exception_flow returns, and then a function")
        super().__init__(_Script(flow.way(function, type)).scene, **traits)


class _Script:
    def __init__(self, path: Path) -> None:
        frames = [list(steps) for _, steps in groupby(path.steps, lambda step: step.frame)]
        first, last = path.steps[0], path.steps[-1]
        intro = f"Step forward to follow {exception_of(path.type)} from `{first.name}`"
        self.scene = Scene(f"The path of {path.type}", f"{intro}, one frame at a time.")
        self._excerpts, self._first_file = Excerpts(), ""
        self._table = self.scene.table("Path", ["function", "action", "what", "where"])
        self.scene.legend |= _TONES
        for steps in frames:
            self._add_frame(steps, is_last=steps is frames[-1])
        self.scene.subtitle = (
            first.name if first.name == last.name else f"from {first.name} to {last.name}"
        )
        self.scene.source = self._excerpts.source(self._first_file)
        self.scene.closed_panes = ("IR",) if self.scene.source else ()
        self.scene.start.at = self.scene.steps[1].at

    def _add_frame(self, steps: list[Step], is_last: bool) -> None:
        number, call = steps[0].frame, steps[0].call
        rows = self._excerpt(call.function, steps) if call else {}
        outgoing = () if is_last else (Edge(number + 1, unwind=True),)
        name, where = steps[0].name, short_place(steps[0].file, steps[0].line)
        self.scene.lines.append(Line(number, f"; {name}", number, name, where, edges=outgoing))
        if call:
            self.scene.lines += self._listing(call, steps, rows)
        for step in steps:
            self._add_step(step, rows.get(step.line or 0))

    def _excerpt(self, function: Function, steps: list[Step]) -> dict[int, int]:
        source, start = source_of(function), source_location(function)
        if not source or not start:
            return {}
        text, wanted = source.text.split("\n"), {start.line}
        for line in filter(None, (step.line for step in steps)):
            wanted.update(range(max(line - CONTEXT, start.line), line + 1))
        self._excerpts.rows += [("", "")] if self._first_file else []
        self._first_file = self._first_file or source.name
        lines = {line: text[line - 1] for line in wanted if line <= len(text)}
        return self._excerpts.add(f"{source.name}: {steps[0].name}", lines)

    def _listing(self, call: Call, steps: list[Step], rows: dict[int, int]) -> list[Line]:
        """A function may be on the path twice, so each key has the number of its frame."""
        function, number = call.function, steps[0].frame
        lines = [header_line(function), instruction_line(call)]
        for block in _blocks_passed(steps):
            lines += [label_line(block), *map(instruction_line, block.instructions)]
        names = Scene("", lines=lines)
        describe(names, function)
        self.scene.short_names |= {k: v for k, v in names.short_names.items() if k[0] == "@"}
        self.scene.full_names |= names.full_names
        distinct = {line.key: line for line in lines}.values()
        return [
            Line((number, line.key), line.text, number, source_line=rows.get(line.source_line or 0))
            for line in distinct
        ]

    def _add_step(self, step: Step, row: int | None) -> None:
        number, event = step.frame, step.event
        at: Instruction | None = event.at if event else step.call
        keys = {line.key for line in self.scene.lines if line.block == number}
        key: Key = (number, at) if (number, at) in keys else number
        code = [(number, inst) for inst in event.code] if event else []
        shown = self.scene.step(step.sentence, at=key, also=code, source_line=row)
        shown.colour(number, tone := _TONE_AFTER.get(step.action, "in flight"))
        if step.action in ("call", "rethrow") and number:
            shown.mark_edge(number - 1, number, "path")
        if step.action != "leave":
            what = f"{step.what} ({step.variable})" if step.variable else step.what
            cells = [step.name, step.action, what, short_place(step.file, step.line)]
            shown.row(self._table, shown, cells, goto=shown)
            shown.badge(key, what if step.action == "cleanup" else step.action, tone)


def _blocks_passed(steps: list[Step]) -> list[Block]:
    events = [step.event for step in steps if step.event]
    unwind = steps[0].call.unwind_dest if steps[0].call else None
    blocks = [unwind, *(inst.block for event in events for inst in (*event.code, event.at))]
    own = steps[0].call.block if steps[0].call else None
    return [block for block in dict.fromkeys(blocks) if block and block is not own]
