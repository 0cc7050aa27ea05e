"""The state of a scene as its steps are applied; the browser keeps the same cells."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from itertools import count
from typing import Any

from ehlab.widgets._scene import Change, Key, Scene, Step, Table, Walk


class State:
    """Cells by kind and key. Each row also has a rank, which fixes its place in its table."""

    def __init__(self, scene: Scene) -> None:
        self.cells: defaultdict[object, dict[Any, Any]] = defaultdict(dict)
        self.cells["shown"] = {line.key: True for line in scene.lines if not line.hidden}
        self._ranks = count()

    def apply(self, step: Step) -> list[tuple[Change, Change]]:
        """Apply a step. Returns its net changes, each with the change that undoes it."""
        before: dict[tuple[Any, Key], Any] = {}
        for change in step.changes:
            for kind, key, value in self._spelt_out(change):
                old = before.setdefault((kind, key), self.cells[kind].get(key))
                if isinstance(kind, Table) and value is not None:
                    value = next(self._ranks) if old is None else old[0], value
                self.put(Change(kind, key, value))
        return [
            (Change(kind, key, new), Change(kind, key, old))
            for (kind, key), old in before.items()
            if (new := self.cells[kind].get(key)) != old
        ]

    def put(self, change: Change) -> None:
        if change.value is None:
            self.cells[change.kind].pop(change.key, None)
        else:
            self.cells[change.kind][change.key] = change.value

    def _spelt_out(self, change: Change) -> list[Change]:
        if change.kind == "clear" and isinstance(table := change.key, Table):
            return [Change(table, row, None) for row in self.cells[table]]
        return [change]


@dataclass(frozen=True)
class Snapshot:
    """What a stepper shows at one step."""

    lines: list[str]
    tables: dict[str, list[tuple[str, ...]]]
    colours: dict[Key, str]
    badges: dict[Key, str]
    marks: dict[Key, str]
    edges: dict[tuple[Key, Key], str]


def snapshot(scene: Scene, step: int, walk: Walk | None = None) -> Snapshot:
    """The scene after `step`, which counts the steps of `walk` if one is given."""
    state = State(scene)
    steps = scene.steps[: step + 1] if walk is None else scene.steps + walk.steps[: step + 1]
    for each in steps:
        state.apply(each)
    cells = state.cells
    return Snapshot(
        lines=[line.text for line in scene.lines if line.key in cells["shown"]],
        tables={
            t.title: [row.cells for _, row in sorted(cells[t].values(), reverse=t.newest_first)]
            for t in scene.tables
        },
        colours=cells["colour"],
        badges={line: text for line, (text, _) in cells["badge"].items()},
        marks=cells["mark"],
        edges=cells["edge"],
    )
