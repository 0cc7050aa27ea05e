"""A scene as the browser reads it: numbered, highlighted, laid out and compressed."""

from __future__ import annotations

import base64
import json
import zlib
from collections import defaultdict
from itertools import chain
from typing import Any

from ehlab.widgets._highlight import highlight_ir, highlight_source
from ehlab.widgets._layout import Box, Link, draw, lay_out
from ehlab.widgets._scene import Change, Key, Line, Scene, Step, Table
from ehlab.widgets._shapes import Shape, shapes
from ehlab.widgets._state import State

NAME_CHARACTERS = 24
SUMMARY_CHARACTERS = 26
TONE_CHARACTERS = 16
WHOLE_SOURCE_LINES = 400
SOURCE_MARGIN = 20

Packed = dict[str, Any]


def pack(scene: Scene) -> str:
    return deflate(_Packer(scene).data())


def deflate(data: object) -> str:
    """Base 64 of the deflated JSON: small in a notebook, and inert wherever it is put in HTML."""
    text = json.dumps(data, separators=(",", ":"))
    return base64.b64encode(zlib.compress(text.encode())).decode()


def shorten(text: str, characters: int) -> str:
    return text if len(text) <= characters else text[: characters - 1] + "…"


def _shorten_name(name: str) -> str:
    """Clones of a block differ in their last characters, so those are kept."""
    if len(name) <= NAME_CHARACTERS:
        return name
    return shorten(name, NAME_CHARACTERS - 10) + name[-10:]


class _Packer:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.lines = {line.key: index for index, line in enumerate(scene.lines)}
        labels = {line.block: line.label for line in scene.lines if line.label is not None}
        self.names = [_shorten_name(label) for label in labels.values()]
        self.blocks = {block: index for index, block in enumerate(labels)}
        self.tables = {table: index for index, table in enumerate(scene.tables)}
        self.rows: dict[Key, int] = {}
        self.tones = {tone: index for index, tone in enumerate(scene.legend)}
        self.tone_width: dict[int, int] = defaultdict(int)
        self.links: dict[tuple[int, int | None], int] = {}
        self.edges: list[Packed] = []
        self.has_differences = any(c.kind == "shown" for s in scene.steps for c in s.changes)

    def data(self) -> Packed:
        scene = self.scene
        self._collect_edges()
        state = State(scene)
        steps = [self._step(step, state.apply(step)) for step in scene.steps]
        walks = self._walks(state)
        blocks = self._blocks()
        return {
            "title": scene.title,
            "subtitle": scene.subtitle,
            "fullSubtitle": scene.full_subtitle or scene.subtitle,
            "notices": scene.notices,
            "lines": list(map(self._line, scene.lines)),
            "shortNames": scene.short_names,
            "fullNames": scene.full_names,
            "source": self._source(),
            "blocks": blocks,
            "edges": self.edges,
            "drawings": self._drawings(blocks, steps),
            "tables": [
                [table.title, table.columns, table.newest_first, table.hide_empty]
                for table in scene.tables
            ],
            "tones": [[tone, scene.legend.get(tone, "")] for tone in self.tones],
            "steps": steps,
            "walks": walks,
        }

    def _line(self, line: Line) -> tuple[object, ...]:
        return highlight_ir(line.text), self.blocks.get(line.block), line.source_line, line.hidden

    def _source(self) -> Packed | None:
        """A long file is cut down to the part that the function comes from."""
        source = self.scene.source
        if source is None:
            return None
        rows, first = source.text.split("\n"), 1
        used = [line.source_line for line in self.scene.lines if line.source_line]
        if used and len(rows) > WHOLE_SOURCE_LINES and not source.numbers:
            first = max(min(used) - SOURCE_MARGIN, 1)
            rows = rows[first - 1 : max(used) + SOURCE_MARGIN]
        highlighted = highlight_source(source.name, "\n".join(rows))
        name = source.title or source.name
        return {"name": name, "first": first, "rows": highlighted, "numbers": list(source.numbers)}

    def _collect_edges(self) -> None:
        for index, line in enumerate(self.scene.lines):
            for edge in line.edges:
                ends = self._ends(line.block, edge.target)
                if ends is None:
                    continue
                if ends not in self.links:
                    self.links[ends] = len(self.edges)
                    self.edges.append({"ends": ends, "lines": [], "unwinding": []})
                packed = self.edges[self.links[ends]]
                packed["lines"].append(index)
                if edge.unwind:
                    packed["unwinding"].append(index)

    def _ends(self, source: Key, target: Key | None) -> tuple[int, int | None] | None:
        if source not in self.blocks or (target is not None and target not in self.blocks):
            return None
        return self.blocks[source], self.blocks.get(target)

    def _edge(self, source: Key, target: Key | None) -> int | None:
        ends = self._ends(source, target)
        return None if ends is None else self.links.get(ends)

    def _blocks(self) -> list[Packed]:
        blocks: list[Packed] = [
            {"name": name, "labels": [], "summaries": []} for name in self.names
        ]
        for index, line in enumerate(self.scene.lines):
            if line.block in self.blocks:
                block = blocks[self.blocks[line.block]]
                if line.label is not None:
                    block["labels"].append([index, _shorten_name(line.label)])
                if line.summary:
                    block["summaries"].append([index, shorten(line.summary, SUMMARY_CHARACTERS)])
        for block in blocks:
            block["summaries"].sort(key=lambda summary: -self.scene.lines[summary[0]].weight)
        return blocks

    def _drawings(self, blocks: list[Packed], steps: list[Packed]) -> list[Packed]:
        """Each is used from its first step on, and has one region or several."""
        boxes = []
        for index, block in enumerate(blocks):
            name = max(len(text) for _, text in block["labels"])
            summary = self._widest_summary(block["summaries"])
            boxes.append(Box(max(name + self.tone_width[index], summary, 6), name))
        links = [Link(*ends, bool(self.edges[i]["unwinding"])) for ends, i in self.links.items()]
        drawings = [
            (first, [draw(boxes, sorted(members), {edge: links[edge] for edge in sorted(edges)})])
            for first, members, edges in self._shapes(blocks, steps)
        ]
        return [
            {"firstStep": first, "regions": [vars(region) for region in regions]}
            for first, regions in drawings or [(0, lay_out(boxes, links))]
        ]

    def _shapes(self, blocks: list[Packed], steps: list[Packed]) -> list[Shape]:
        if not self.has_differences:
            return []
        return shapes(
            [[line for line, _ in block["labels"]] for block in blocks],
            [edge["lines"] for edge in self.edges],
            {index for index, line in enumerate(self.scene.lines) if not line.hidden},
            [
                {line: bool(on) for kind, line, on in step.get("changes", ()) if kind == "shown"}
                for step in steps
            ],
        )

    def _widest_summary(self, summaries: list[tuple[int, str]]) -> int:
        """Where no line comes or goes, only the first can ever be shown."""
        candidates = summaries if self.has_differences else summaries[:1]
        return max((len(text) for _, text in candidates), default=0)

    def _walks(self, state: State) -> list[Packed]:
        walks = []
        for walk in self.scene.walks:
            applied = [state.apply(step) for step in walk.steps]
            steps = [self._step(*pair) for pair in zip(walk.steps, applied, strict=True)]
            names = {"label": walk.label, "choice": walk.choice}
            walks.append({"line": self.lines.get(walk.line), **names, "steps": steps})
            for _, undo in chain.from_iterable(reversed(applied)):
                state.put(undo)
        return walks

    def _step(self, step: Step, applied: list[tuple[Change, Change]]) -> Packed:
        edges = (self._edge(*ends) for ends in step.edges)
        changes = (self._change(*change) for change, _ in applied)
        fields = {
            "reason": step.reason,
            "at": self.lines.get(step.at),
            "also": [self.lines[key] for key in step.also if key in self.lines],
            "quiet": [self.lines[key] for key in step.quiet],
            "edges": [edge for edge in edges if edge is not None],
            "phase": step.phase,
            "tags": {name: _texts(values) for name, values in step.tags.items()},
            "sourceLine": step.source_line,
            "changes": [change for change in changes if change[1] is not None],
        }
        return {name: value for name, value in fields.items() if value or value == 0}

    def _change(self, kind: str | Table, key: Any, value: Any) -> tuple[str, int | None, Any]:
        """[kind, number, value]; the number is None for what the scene does not show."""
        if isinstance(kind, Table):
            return f"row{self.tables[kind]}", *self._row((kind, key), value)
        if kind == "edge":
            return kind, self._edge(*key), value
        if kind == "colour":
            block = self.blocks.get(key)
            if block is not None and value is not None:
                width = min(len(value), TONE_CHARACTERS) + 2
                self.tone_width[block] = max(self.tone_width[block], width)
            return kind, block, self._tone(value)
        if kind == "badge" and value is not None:
            value = (value[0], self._tone(value[1]))
        return kind, self.lines.get(key), value

    def _row(self, key: Key, value: Any) -> tuple[int, Packed | None]:
        number = self.rows.setdefault(key, len(self.rows))
        if value is None:
            return number, None
        rank, row = value
        packed = {"rank": rank, "cells": row.cells, "tone": self._tone(row.tone)}
        if isinstance(row.goto, Step):
            packed["step"] = row.goto.number
        elif row.goto in self.lines:
            packed["line"] = self.lines[row.goto]
        return number, packed

    def _tone(self, tone: str | None) -> int | None:
        return None if tone is None else self.tones.setdefault(tone, len(self.tones))


def _texts(values: object) -> list[str]:
    many = values if isinstance(values, list | tuple) else [values]
    return [str(value) for value in many if value is not None and value != ""]
