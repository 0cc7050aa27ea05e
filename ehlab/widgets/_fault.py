"""Step through one faulted run, from the throw through each cleanup to the harm."""

from __future__ import annotations

import os
from itertools import pairwise
from typing import Any

from ehlab.injection import Fault, Injection, Step, shortened
from ehlab.results.finding import short_place, source_file
from ehlab.source.debug_files import SHOWN_SUFFIXES
from ehlab.support.errors import Error
from ehlab.widgets._excerpts import CONTEXT, Excerpts
from ehlab.widgets._scene import Edge, Line, Scene, Source
from ehlab.widgets.stepper import Stepper

_BEFORE, _IN_FLIGHT, _UNWOUND, _CAUGHT, _HARM = "before", "in flight", "unwound", "caught", "harm"
_MEANINGS = {
    _BEFORE: "this ran before the throw",
    _IN_FLIGHT: "the exception is in this function",
    _UNWOUND: "the exception has left it",
    _CAUGHT: "a handler here has taken it",
    _HARM: "what the exception has caused",
}
_TONES = {"throw": _IN_FLIGHT, "cleanup": _IN_FLIGHT, "leave": _UNWOUND, "catch": _CAUGHT}


class FaultStepper(Stepper):
    """One run of what `inject` has `found`. `which` is a finding's row, or its function's name."""

    def __init__(self, found: Injection | Fault, which: int | str = 0, **traits: Any) -> None:
        if not isinstance(found, Injection | Fault):
            raise Error(f"FaultStepper takes what ehlab.inject returns, not {type(found).__name__}")
        fault = found if isinstance(found, Fault) else found.fault(which)
        super().__init__(_scene(fault), **traits)


def _scene(fault: Fault) -> Scene:
    scene = Scene(f"{fault.rule.capitalize()} after an exception", fault.message)
    scene.subtitle, scene.full_subtitle = shortened(fault.name), fault.name
    scene.notice(f"To repeat this run: {fault.repeat}")
    scene.legend |= _MEANINGS
    scene.source, rows = _excerpts(fault.steps)
    scene.closed_panes = ("IR",) if scene.source else ()
    table = scene.table("This run", ["action", "function", "where"])
    boxes = _boxes(fault.steps)
    tone = _BEFORE
    for index, step in enumerate(fault.steps):
        shown, box = scene.step(step.sentence, at=index), boxes[index]
        name, where = shortened(step.name), short_place(step.file, step.line)
        if not index or box != boxes[index - 1]:
            edges = (Edge(("box", box + 1), step.action in _TONES),) if box < boxes[-1] else ()
            scene.lines.append(Line(("box", box), f"; {name}", ("box", box), name, where, 0, edges))
        text, row = f"  ; {step.action} at {where}", rows.get((step.file, step.line))
        scene.lines.append(Line(index, text, ("box", box), source_line=row))
        if index and box != boxes[index - 1]:
            shown.mark_edge(("box", box - 1), ("box", box), "path")
            if tone == _IN_FLIGHT and step.action in _TONES:
                shown.colour(("box", box - 1), _UNWOUND)
        tone = _HARM if index == len(fault.steps) - 1 else _TONES.get(step.action, tone)
        shown.colour(("box", box), tone).badge(index, step.action, tone)
        cells = [step.action, name, where]
        shown.row(table, index, cells, goto=shown, tone=_HARM if tone == _HARM else None)
    scene.start.at = 0
    return scene


def _boxes(steps: tuple[Step, ...]) -> list[int]:
    """For each step, its box in the graph. What a cleanup releases stays with that cleanup."""
    boxes = [0]
    for index, (before, step) in enumerate(pairwise(steps), 2):
        stays = step.action == "release" or (step.name == before.name and before.action != "obtain")
        boxes.append(boxes[-1] + (index == len(steps) or not stays))
    return boxes


def _excerpts(steps: tuple[Step, ...]) -> tuple[Source | None, dict[tuple[str, int | None], int]]:
    """One text of all the files, and the row that each line has in it."""
    excerpts, rows = Excerpts(), dict[tuple[str, int | None], int]()
    for path in dict.fromkeys(step.file for step in steps):
        # A binary may name any file, and this page may be passed on, so only source is shown.
        if os.path.splitext(path)[1].lower() in SHOWN_SUFFIXES and (file := source_file(path)):
            centres = [step.line for step in steps if step.file == path and step.line]
            wanted = (n for line in centres for n in range(line - CONTEXT, line + CONTEXT + 1))
            lines = {n: file.line(n) for n in wanted if 0 < n <= file.line_count}
            added = excerpts.add(os.path.basename(path), lines)
            rows |= {(path, line): row for line, row in added.items()}
    return excerpts.source("run.cpp"), rows
