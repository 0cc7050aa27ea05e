"""Step through LLVM's own pipeline on one function: each pass that changed it, as a diff."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Any

from ehlab.abi.display_names import display_name, last_name, short_name
from ehlab.ir import Function, Module
from ehlab.ir.text.lexical import NAME, unquote
from ehlab.support.errors import Error, NotApplicable
from ehlab.validation import Pipeline
from ehlab.validation.history import LABEL, Counts, Version, symbol_table
from ehlab.widgets._scene import Edge, Line, Scene, Step
from ehlab.widgets.stepper import Stepper

_PAD, _CLEANUP = "pad", "cleanup"
_GLOBAL = re.compile(rf"@({NAME})")
_TARGET = re.compile(rf"(unwind )?label %({NAME})")
_OPCODE = re.compile(rf"  (?:%{NAME} = )?(?:\w*tail )?(\w+)")
_CALLEE = re.compile(rf"@({NAME})\(")
_CONTINUES = re.compile(r"\n(?!   |  \])")  # an invoke, a pad or a switch takes several rows
_TELLING = "landingpad cleanuppad catchpad catchswitch cleanupret catchret resume ret unreachable"
_ENTRY = "entry"  # stands for the label that a numbered entry block does not have


class PipelineStepper(Stepper):
    """A `pipeline` on one function: each pass as a diff, beside the CFG.

    By default, `function` is the one whose exception handling and ARC calls the most passes
    changed.
    """

    def __init__(
        self, pipeline: Pipeline, function: str | Function | None = None, **traits: Any
    ) -> None:
        if not isinstance(pipeline, Pipeline):
            kind = type(pipeline).__name__
            raise Error(f"PipelineStepper needs the result of ehlab.pipeline, not {kind}")
        if not pipeline.functions:
            raise NotApplicable(f"no function was followed: {pipeline!r}")
        name = _busiest(pipeline) if function is None else pipeline.linkage_name(function)
        scene = _scene(pipeline, name)
        if function is None and pipeline.functions[1:]:
            scene.notice("Other functions were followed too; choose one with function=.")
        super().__init__(scene, **traits)


def _busiest(pipeline: Pipeline) -> str:
    def changes(name: str) -> tuple[int, int]:
        rows = list(pipeline.step_rows(name))
        return sum(row.changes_eh for row in rows), len(rows)

    return max(pipeline.functions, key=changes)


def _scene(pipeline: Pipeline, name: str) -> Scene:
    versions, rows = pipeline.versions_of(name), list(pipeline.step_rows(name))
    named = {unquote(found) for version in versions for found in _GLOBAL.findall(version.text)}
    symbols = symbol_table(sorted(named | {name}), pipeline.name)
    intro = (
        "The function at the start. Each step is a pass that changed it; metadata is left out."
        if versions[1:]
        else "No pass changed this function."
    )
    scene = Scene(f"LLVM's pipeline ({pipeline.command})", intro)
    scene.subtitle = display_name(symbols[name])
    scene.short_names = {
        f.ref: short_name(symbols, f.name)
        for f in symbols.declarations
        if f.demangled != f.name and not f.name.startswith("_ZT")
    }
    for note in pipeline.notes:
        scene.notice(note)
    scene.legend[_CLEANUP] = "a pad that runs for every exception"
    scene.legend[_PAD] = "a pad that only catches or filters"
    columns = [c for c in Counts._fields if any(getattr(v.counts, c) for v in versions)]
    table = scene.table("Passes", ["step", "pass", *columns])
    listing = _Listing(list(_lines(versions[0].text, symbols)))
    previous = Version((), "")
    for version, row in zip(versions, rows, strict=True):
        step = scene.start
        if row.step:
            effect = "invokes, pads or ARC calls" if row.changes_eh else "other code"
            tags = {"pass": list(version.passes), "changes": effect}
            step = scene.step(row.reason, tags=tags)
            listing.change_to(list(_lines(version.text, symbols)), step)
        cells = [_cell(previous, version, column, row.step == 0) for column in columns]
        scene.start.row(table, row.step, [row.step, row.pass_name or "start", *cells], goto=step)
        for label in previous.pads | version.pads:
            if (kind := version.pads.get(label)) != previous.pads.get(label):
                step.colour(label, kind and (_CLEANUP if "cleanup" in kind else _PAD))
        previous = version
    scene.lines = listing.lines
    return scene


def _cell(old: Version, new: Version, column: str, is_first: bool) -> str:
    number = getattr(new.counts, column)
    change = number - getattr(old.counts, column)
    return f"{number} ({change:+})" if change and not is_first else str(number)


def _lines(text: str, symbols: Module) -> Iterator[Line]:
    """Their keys are filled in later."""
    block = None
    for row in filter(str.strip, _CONTINUES.split(text)):
        if label := LABEL.match(row):
            block = label[1]
            yield Line(None, row, block, label=unquote(block))
        elif opcode := _OPCODE.match(row):
            if block is None:
                block = _ENTRY
                yield Line(None, f"; {_ENTRY}:", block, label=_ENTRY)
            edges = [Edge(target, bool(unwinds)) for unwinds, target in _TARGET.findall(row)]
            if opcode[1] == "resume" or row.endswith("unwind to caller"):
                edges.append(Edge(None, unwind=True))
            yield Line(None, row, block, None, *_summary(opcode[1], row, symbols), tuple(edges))
        else:
            yield Line(None, row)


def _summary(opcode: str, row: str, symbols: Module) -> tuple[str, int]:
    """What the graph may say of the block, and how telling that is."""
    callee = _CALLEE.search(row) if opcode in ("call", "invoke") else None
    if callee and not callee[1].startswith("llvm."):
        return f"{last_name(symbols, unquote(callee[1]))}()", 3 if opcode == "invoke" else 2
    return (opcode, 1) if opcode in _TELLING.split() else ("", 0)


class _Listing:
    """Every version of every line, in one order that suits all the steps."""

    def __init__(self, first: list[Line]) -> None:
        self._keys = count()
        self._shown = [replace(line, key=next(self._keys)) for line in first]
        self.lines = list(self._shown)

    def change_to(self, lines: list[Line], step: Step) -> None:
        old = self._shown
        matcher = difflib.SequenceMatcher(
            None, [o.text for o in old], [n.text for n in lines], False
        )
        shown: list[Line] = []
        below: dict[object, list[Line]] = {}  # the new lines, by the key of the line above them
        for tag, i, i_end, j, j_end in matcher.get_opcodes():
            if tag != "equal":
                added = [self._new(line) for line in lines[j:j_end]]
                step.hide(*(line.key for line in old[i:i_end])).show(*(a.key for a in added))
                step.at = (added or old[i:])[0].key if step.at is None else step.at
                below.setdefault(old[i_end - 1].key if i_end else None, []).extend(added)
                shown += added
                continue
            for before, after in zip(old[i:i_end], lines[j:j_end], strict=True):
                if before.block == after.block:
                    shown.append(before)
                    continue
                shown.append(self._new(after))  # the same text, now in another block
                step.hide(before.key).show(shown[-1].key)
                step.quiet.update({before.key: None, shown[-1].key: None})
                below.setdefault(before.key, []).append(shown[-1])
        self.lines = below.get(None, []) + [
            each for line in self.lines for each in (line, *below.get(line.key, ()))
        ]
        self._shown = shown

    def _new(self, line: Line) -> Line:
        return replace(line, key=next(self._keys), hidden=True)
