"""A stepper as it reads on paper: each step's sentence, and the state after the last one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from html import escape

from ehlab.results.html import prose
from ehlab.support.wording import counted
from ehlab.widgets._scene import Scene
from ehlab.widgets._state import Snapshot, snapshot
from ehlab.widgets.packing import shorten

_MOST_STEPS = 30
_MOST_ROWS = 30
_MOST_LINES = 60
_LONGEST_PLACE = 70  # characters of the instruction that a step is at


def transcript(scene: Scene) -> str:
    """Static HTML of about two pages at most, which says how much it leaves to the stepper."""
    end = snapshot(scene, len(scene.steps) - 1)
    notices = [f"<p>{prose(text)}</p>" for _, text in scene.notices]
    parts = [*notices, *_steps(scene), *_tables(scene, end), *_listing(end)]
    return f'<div class="eh-transcript">{"".join(parts)}</div>'


def _steps(scene: Scene) -> Iterator[str]:
    intro, *steps = scene.steps
    yield f"<p>{prose(intro.reason)}</p><ol>"
    lines = {line.key: " ".join(line.text.split()) for line in scene.lines}
    for step in steps[:_MOST_STEPS]:
        place = shorten(lines.get(step.at, ""), _LONGEST_PLACE)
        yield f"<li>{prose(step.reason)} <samp>{escape(place)}</samp></li>"
    yield f"</ol>{_rest(steps, _MOST_STEPS, 'more step')}"


def _tables(scene: Scene, end: Snapshot) -> Iterator[str]:
    for table in scene.tables:
        if rows := end.tables[table.title]:
            yield f"<h4>{escape(table.title)}, after the last step</h4><table><thead>"
            yield f"{_row('th', table.columns)}</thead><tbody>"
            yield from (_row("td", row) for row in rows[:_MOST_ROWS])
            yield f"</tbody></table>{_rest(rows, _MOST_ROWS, 'more row')}"


def _listing(end: Snapshot) -> Iterator[str]:
    if end.lines:
        text = "\n".join(end.lines[:_MOST_LINES])
        yield f"<h4>The code, after the last step</h4><pre>{escape(text)}</pre>"
        yield _rest(end.lines, _MOST_LINES, "more line")


def _row(tag: str, cells: Sequence[str]) -> str:
    return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"


def _rest(items: Sequence[object], shown: int, noun: str) -> str:
    if len(items) <= shown:
        return ""
    return f'<p class="eh-aside">The stepper on screen has {counted(len(items) - shown, noun)}.</p>'
