"""Views as static HTML, which needs no script. The user's text always stays text."""

from __future__ import annotations

import re
import shlex
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from html import escape
from importlib.resources import files
from itertools import cycle
from pathlib import PurePath
from typing import TYPE_CHECKING

from ehlab.results.labels import Labels, Name, heading
from ehlab.results.views import (
    Bars,
    Branch,
    Flame,
    Listing,
    Overview,
    Part,
    Patch,
    Patches,
    Sentence,
    Table,
    Tree,
)
from ehlab.support.text import readable, to_bytes

if TYPE_CHECKING:
    import pandas as pd

_SHORT = 16  # characters; a column with no longer cell does not wrap
_PROSE = 72  # a column with a longer cell gets the most room
_MANY_FIGURES = 7  # columns; with more, their headings stand upright on paper
_COLOURS = "#0072b2 #e69f00 #009e73 #cc79a7 #56b4e9 #d55e00 #999999 #f0e442".split()  # Okabe-Ito
_CODE = re.compile(r"`((?:[^`']|'(?!::|\())*)`")  # Microsoft's names have `anonymous namespace'::
_CHANGES = {"+": "ins", "-": "del"}


@cache
def stylesheet() -> str:
    return (files("ehlab.results") / "views.css").read_text(encoding="utf-8")


def overview_html(overview: Overview, notes: Iterable[str] = (), *, rows: int = 60) -> str:
    """With its own style, for a notebook. Steppers are left out, since they need a script."""
    opening = [
        Sentence(overview.headline, "heading"),
        Sentence(overview.takeaway, "warning" if overview.is_alarming else "hint"),
        Sentence(overview.explanation),
    ]
    parts = [*opening, *overview.parts, *(Sentence(note, "warning") for note in notes)]
    body = "".join(part_html(part, rows) for part in parts)
    return f'<div class="eh-overview"><style>{stylesheet()}</style>{body}</div>'


def part_html(part: Part, rows: int | None, labels: Labels | None = None) -> str:
    """With its caption, and at most `rows` rows of a table. Empty if it has nothing to show."""
    body = ""
    match part:
        case Sentence(text, tone) if text:
            words = escape(text) if tone in ("problem", "heading") else prose(text)
            body = f'<p class="eh-sentence eh-{tone}">{words}</p>'
        case Table(frame):
            body = table_html(frame, rows, labels)
        case Bars() if len(part.counts):
            body = _bars(part)
        case Tree() if part.branches:
            body = _tree(part)
        case Flame():
            body = _flame(part)
        case Listing():
            body = _listing(part)
        case Patches(patches):
            body = "".join(map(_patch, patches))
    return captioned(body, part.caption, folded=part.folded) if body else ""


def captioned(html: str, caption: str, *, folded: bool = False) -> str:
    if folded:
        return f'<details class="eh-folded"><summary>{escape(caption)}</summary>{html}</details>'
    return f'<h3 class="eh-caption">{escape(caption)}</h3>{html}' if caption else html


def table_html(frame: pd.DataFrame, rows: int | None = None, labels: Labels | None = None) -> str:
    """The first rows, less any blank column, in a box that scrolls. A report's script sorts it."""
    if frame.empty:
        return ""
    shown = frame.iloc[:rows]
    columns = (labels or Labels(frame.get("module", ()))).cells(shown)
    dtypes = {str(name): dtype for name, dtype in shown.dtypes.items()}
    head, cells = [], []
    for name, column in columns.items():
        kind = "figure" if dtypes[name].kind in "iuf" else _kind_of_text(column)
        title = escape(heading(name))
        head.append(f'<th scope="col" class="{kind}">{title}</th>')
        cells.append([f'<td class="{kind}" data-of="{title}"{_cell(c)}</td>' for c in column])
    body = "".join(f"<tr>{''.join(row)}</tr>" for row in zip(*cells, strict=True))
    is_wide = sum(dtypes[name].kind in "iuf" for name in columns) > _MANY_FIGURES
    cut = f'<p class="eh-aside">These are the first {len(shown):,} of {len(frame):,} rows.</p>'
    return (
        f'<div class="eh-frame{" wide" * is_wide}"><table><thead><tr>{"".join(head)}</tr></thead>'
        f"<tbody>{body}</tbody></table></div>{cut * (len(shown) < len(frame))}"
    )


def _kind_of_text(column: Sequence[Name]) -> str:
    longest = max(len(cell.label) for cell in column)
    if longest > _PROSE and not any(cell.full for cell in column):
        return "prose"
    return "short" if longest <= _SHORT else "name"


def _cell(name: Name) -> str:
    hover = f' title="{escape(name.full)}"' if name.full not in ("", name.label) else ""
    return f"{hover}>{prose(name.label)}"


def prose(text: str) -> str:
    """What stands between backticks becomes code."""
    return "".join(
        f"<code>{escape(part)}</code>" if number % 2 else escape(part)
        for number, part in enumerate(_CODE.split(text))
    )


def _legend(entries: Iterable[tuple[str, str]]) -> str:
    keys = (f'<span style="--tone:{colour}">{escape(title)}</span>' for title, colour in entries)
    return f'<p class="eh-keys">{" ".join(keys)}</p>'


def _bars(bars: Bars) -> str:
    import pandas as pd

    table = pd.DataFrame(bars.counts).fillna(0)
    largest = table.iloc[(-table.max(axis=1).to_numpy()).argsort(kind="stable")[: bars.most]]
    scope = f"; the largest {bars.most} of {len(table):,}" if len(table) > bars.most else ""
    colours = list(map(bars.colours.get, map(str, table), cycle(_COLOURS)))
    has_series = isinstance(bars.counts, pd.DataFrame)
    html = [_legend(zip(map(str, table), colours, strict=True))] if has_series else []
    longest = abs(largest.to_numpy()).max(initial=0) or 1
    for key, *values in largest.itertuples(name=None):
        drawn = "".join(
            f'<div class="bar" style="--tone:{colour};--share:{abs(value) / longest:.3f}">'
            f"{value:,.{0 if value == int(value) else 2}f}</div>"
            for colour, value in zip(colours, values, strict=True)
        )
        html.append(_group(bars, str(key), drawn))
    return (
        f'<figure class="eh-chart"><figcaption>{escape(bars.title)} '
        f"<small>{escape(bars.unit)}{scope}</small></figcaption>{''.join(html)}</figure>"
    )


def _group(bars: Bars, key: str, drawn: str) -> str:
    if not (name := bars.names.get(key)):
        return f'<div class="group"><div>{escape(key)}</div><div>{drawn}</div></div>'
    return (
        f'<button type="button" class="group" data-value="{escape(key)}" '
        f'aria-pressed="{str(key == bars.chosen).lower()}" title="{escape(name.full)}">'
        f"<div>{escape(name.label)}</div><div>{drawn}</div></button>"
    )


def _tree(tree: Tree) -> str:
    def extent(branch: Branch) -> int:
        return sum(max(size, 0) for size in branch.sizes)

    def lines(branches: Sequence[Branch]) -> Iterator[str]:
        for branch in branches:
            fills = "".join(
                f'<span class="bar" title="{escape(title)}: {size:,}" '
                f'style="--tone:{colour};--share:{size / max(longest, extent(branch)):.4f}"></span>'
                for (title, colour), size in zip(tree.shares, branch.sizes, strict=True)
                if size > 0
            )
            name = escape(branch.label) + f" <code>{escape(branch.code)}</code>" * bool(branch.code)
            name = f'<u data-value="{escape(branch.key)}">{name}</u>' if branch.key else name
            line = (
                f'<span class="line"><span>{name}</span><span>'
                f'<span class="figure">{sum(branch.sizes):,}</span>{fills}</span></span>'
            )
            inner = "".join(lines(branch.branches))
            yield (
                f"<details><summary>{line}</summary><div>{inner}</div></details>"
                if inner
                else f'<div class="leaf">{line}</div>'
            )

    # What is gathered at the end, such as "200 more", must not shrink all the other bars.
    opening = [branch for branch in tree.branches if branch.branches] or tree.branches[:1]
    longest = max(map(extent, opening)) or 1
    totals = map(sum, zip(*(branch.sizes for branch in tree.branches), strict=True))
    keys = zip(tree.shares, totals, strict=True)
    legend = _legend((f"{title} {total:,}", colour) for (title, colour), total in keys if total)
    return f'<div class="eh-tree">{legend}{"".join(lines(tree.branches))}</div>'


def _flame(flame: Flame) -> str:
    if not (boxes := flame.boxes()):
        return ""
    total, rows = sum(flame.stacks.values()), 1 + max(box.depth for box in boxes)
    callers = {(box.depth - 1, box.start) for box in boxes}
    drawn = "".join(
        f'<div class="{"" if (depth, start) in callers else "top"}" '
        f'title="{escape(label)}: {weight:,.0f} {escape(flame.unit)}" style="--depth:{depth};'
        f'left:{start / total:.3%};width:{weight / total:.3%}">{escape(label)}</div>'
        for label, depth, start, weight in boxes
    )
    return (
        f'<figure class="eh-chart"><figcaption>{escape(flame.title)} '
        f"<small>{total:,.0f} {escape(flame.unit)}</small></figcaption>"
        f'<div class="eh-flame" style="--rows:{rows}">{drawn}</div></figure>'
    )


def _listing(listing: Listing) -> str:
    rows, previous = [], None
    for number, text, marks in listing.lines:
        tags = "".join(
            f'<span style="--tone:{colour}" title="{escape(title)}">{escape(word)}</span>'
            for word, (title, colour) in marks
        )
        gap = ' class="gap"' if previous not in (None, number - 1) else ""
        rows.append(f"<div{gap}><i>{number}</i><b>{tags}</b><code>{escape(text)}</code></div>")
        previous = number
    shares = dict.fromkeys(share for line in listing.lines for _, share in line.marks)
    return f'{_legend(shares)}<div class="eh-frame eh-marked">{"".join(rows)}</div>'


def file_html(name: str, text: str, markup: str = "", command: str = "") -> str:
    """Text to read, to copy and to save. A selection would lose its line endings; these do not."""
    data = f"data:application/octet-stream;base64,{b64encode(to_bytes(text)).decode()}"
    can_copy = readable(text) == text  # a clipboard holds only Unicode
    copy = '<button type="button" class="eh-copy">Copy</button>' * can_copy
    save = f'<a class="eh-save" download="{escape(readable(name))}" href="{data}">Save</a>'
    use = f"<code>{escape(readable(command))}</code>" * bool(command)
    body = markup or escape(readable(text))
    tools = f'<div class="eh-file-tools">{use}{copy}{save}</div>'
    return f'<div class="eh-file">{tools}<pre>{body}</pre></div>'


def _patch(patch: Patch) -> str:
    lines = escape(readable(patch.diff)).splitlines(keepends=True)
    changes = (
        f"<{tag}>{line}</{tag}>" if (tag := _CHANGES.get(line[0])) else line for line in lines[2:]
    )
    diff = ""
    if found := re.search(r"(?m)^\+\+\+ (.+?)\t?$", patch.diff):
        path = PurePath(found[1])
        command = "patch -p1 -d /" if path.is_absolute() else "patch -p0"
        name, shown = f"{path.name}.patch", "".join([*lines[:2], *changes])
        diff = file_html(name, patch.diff, shown, f"{command} < {shlex.quote(name)}")
    return (
        f'<div class="eh-patch"><div><b>{escape(patch.place)}:</b> {prose(patch.advice)}</div>'
        f"<div>{prose(patch.risk)}</div>{diff}</div>"
    )
