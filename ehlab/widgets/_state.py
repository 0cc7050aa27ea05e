"""The state of a scene as its steps are applied; the browser keeps the same cells."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import count
from typing import Any

from ehlab.widgets._scene import Change, Key, Scene, Step, Table, Walk


class State:
    """Cells by kind and key. Each row also has a rank, which fixes its place in its table."""

    def __init__(self, scene: Scene) -> None:
        self.cells: dict[str, dict[Any, Any]] = {
            kind: {} for kind in ("shown", "colour", "badge", "mark", "edge")
        }
        self.cells["shown"] = {line.key: True for line in scene.lines if not line.hidden}
        self.rows: dict[Table, dict[Key, Any]] = {table: {} for table in scene.tables}
        self._ranks = count()

    def apply(self, step: Step) -> list[tuple[Change, Change]]:
        """Apply a step. Returns its net changes, each with the change that undoes it."""
        before: dict[tuple[Any, Any], Any] = {}
        for kind, key, value in step.changes:
            targets: list[tuple[str, Key]] = [(kind, key)]
            if kind == "clear":
                assert isinstance(key, Table)
                targets = [("row", (key, row)) for row in self.rows[key]]
            for target in targets:
                old = before.setdefault(target, self._get(*target))
                if kind == "row" and value is not None:
                    self._put(*target, (next(self._ranks) if old is None else old[0], value))
                else:
                    self._put(*target, value)
        return [
            (Change(kind, key, self._get(kind, key)), Change(kind, key, old))
            for (kind, key), old in before.items()
            if self._get(kind, key) != old
        ]

    def revert(self, applied: list[tuple[Change, Change]]) -> None:
        for _, undo in reversed(applied):
            self._put(*undo)

    def _get(self, kind: str, key: Any) -> Any:
        return self.rows[key[0]].get(key[1]) if kind == "row" else self.cells[kind].get(key)

    def _put(self, kind: str, key: Any, value: Any) -> None:
        store, slot = (self.rows[key[0]], key[1]) if kind == "row" else (self.cells[kind], key)
        if value is None:
            store.pop(slot, None)
        else:
            store[slot] = value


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
            table.title: [row.cells for _, row in sorted(rows.values(), reverse=table.newest_first)]
            for table, rows in state.rows.items()
        },
        colours=cells["colour"],
        badges={line: text for line, (text, _) in cells["badge"].items()},
        marks=cells["mark"],
        edges=cells["edge"],
    )
