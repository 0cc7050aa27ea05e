"""What a stepper shows: a listing, its graph, tables, and the steps that change them.

A scene is plain data. Lines, blocks and rows are named by any hashable key, usually the
`Instruction` or `Block` itself. Step 0 is `scene.start`; each later step holds only what it
changes, and a change lasts until another step undoes it. The graph follows the listing: a block
is drawn while its label is shown, and an edge while the line that branches is.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self

Key = Hashable
Mark = Literal["path", "conflict"]
NoticeKind = Literal["hint", "ok", "warning"]
Tags = Mapping[str, object]


class Edge(NamedTuple):
    """An edge out of the block of the line that holds it. A target of None is the caller."""

    target: Key | None
    unwind: bool = False


@dataclass(frozen=True, slots=True)
class Line:
    """One instruction or label; `text` may span several rows."""

    key: Key
    text: str
    block: Key | None = None
    label: str | None = None  # on the line that opens `block`: its name in the graph
    summary: str = ""  # written under the block's name in the graph, if it has the most weight
    weight: int = 0
    edges: tuple[Edge, ...] = ()
    source_line: int | None = None
    hidden: bool = False


@dataclass(frozen=True, eq=False)
class Table:
    """A table whose rows are set and removed by steps."""

    title: str
    columns: tuple[str, ...]
    newest_first: bool = False
    hide_empty: bool = False


class Row(NamedTuple):
    cells: tuple[str, ...]
    goto: Step | Key | None = None
    tone: str | None = None


class Change(NamedTuple):
    """Sets one cell of the view's state; a value of None empties it. A row's kind is its table."""

    kind: Literal["shown", "colour", "badge", "mark", "edge", "clear"] | Table
    key: Key
    value: Any


@dataclass(frozen=True)
class Source:
    name: str
    text: str
    numbers: Sequence[str] = ()  # for excerpts, what stands beside each row in place of its number
    title: str = ""  # in place of the name, which also chooses the highlighting


@dataclass(eq=False)
class Step:
    """One step and its changes. The methods return the step, so calls can be chained."""

    number: int
    reason: str
    at: Key | None = None
    also: tuple[Key, ...] = ()
    edges: tuple[tuple[Key, Key], ...] = ()
    phase: str = ""
    tags: Tags = field(default_factory=dict)
    source_line: int | None = None
    changes: list[Change] = field(default_factory=list)
    quiet: dict[Key, None] = field(default_factory=dict)  # lines that come or go unmarked

    def colour(self, block: Key, tone: str | None) -> Self:
        """Colour a block. The tone, such as "state 2", is also written on it and in the legend."""
        return self._change(Change("colour", block, tone))

    def badge(self, line: Key, text: str | None, tone: str | None = None) -> Self:
        """Put a short text at the end of a line, in the colour of `tone`."""
        return self._change(Change("badge", line, None if text is None else (text, tone)))

    def mark(self, line: Key, mark: Mark | None) -> Self:
        """Mark a line, or a block by its label, as on a path or in conflict."""
        return self._change(Change("mark", line, mark))

    def mark_edge(self, source: Key, target: Key | None, mark: Mark | None) -> Self:
        """Mark the edge between two blocks. A target of None is the edge to the caller."""
        return self._change(Change("edge", (source, target), mark))

    def show(self, *lines: Key) -> Self:
        """Make hidden lines appear; this step shows them as added."""
        self.changes.extend(Change("shown", line, True) for line in lines)
        return self

    def hide(self, *lines: Key) -> Self:
        """Make lines go; this step still shows them, as removed."""
        self.changes.extend(Change("shown", line, None) for line in lines)
        return self

    def row(
        self,
        table: Table,
        key: Key,
        cells: Sequence[object],
        *,
        goto: Step | Key | None = None,
        tone: str | None = None,
    ) -> Self:
        """Add or replace a row. A click on it goes to `goto`, or to the steps that set it."""
        texts = tuple("" if cell is None else str(cell) for cell in cells)
        return self._change(Change(table, key, Row(texts, goto, tone)))

    def drop_row(self, table: Table, key: Key) -> Self:
        return self._change(Change(table, key, None))

    def clear(self, table: Table) -> Self:
        """Remove every row. Rows that this step then sets as they were count as unchanged."""
        return self._change(Change("clear", table, None))

    def _change(self, change: Change) -> Self:
        self.changes.append(change)
        return self


class Timeline:
    """Steps in order, numbered from `start`, which is step 0."""

    def __init__(self, intro: str) -> None:
        self.start = Step(0, intro)
        self.steps = [self.start]

    def step(
        self,
        reason: str,
        *,
        at: Key | None = None,
        also: Iterable[Key] = (),
        edges: Iterable[tuple[Key, Key | None]] = (),
        phase: str = "",
        tags: Tags | None = None,
        source_line: int | None = None,
    ) -> Step:
        """Add a step at a line or block.

        `also` (lines) and `edges` (pairs of blocks) are highlighted during this step alone. The
        first of `also` stays in view with `at`, and the others as far as there is room.
        `tags` maps a filter's name to a value or a list of values. A filter also narrows a table
        by its column of that name, or else by the tags of the steps that its rows go to.
        The source line is that of `at` unless given.
        """
        step = Step(
            len(self.steps), reason, at, tuple(also), tuple(edges), phase, tags or {}, source_line
        )
        self.steps.append(step)
        return step


class Walk(Timeline):
    """A side trip that starts from the scene's last step, such as one exception's unwinding."""

    def __init__(self, line: Key, label: str, choice: str, intro: str) -> None:
        super().__init__(intro)
        self.line, self.label, self.choice = line, label, choice  # the call, its name, the type
        self.start.at = line


class Scene(Timeline):
    """Everything that one stepper shows."""

    def __init__(self, title: str, intro: str = "", lines: Iterable[Line] = ()) -> None:
        super().__init__(intro)
        self.title = title
        self.subtitle = ""
        self.full_subtitle = ""  # shown on hover
        self.lines = list(lines)
        self.source: Source | None = None
        self.short_names: dict[str, str] = {}  # "@_ZN1A1fEv" -> "A::f"
        self.full_names: dict[str, str] = {}  # shown on hover: "@_ZN1A1fEv" -> "A::f()"
        self.closed_panes: tuple[Literal["IR", "Source", "CFG"], ...] = ()  # at the start
        self.tables: list[Table] = []
        # The meaning of each tone. Tones get their colours in this order, then in order of use.
        self.legend: dict[str, str] = {}
        self.notices: list[tuple[NoticeKind, str]] = []
        self.walks: list[Walk] = []
        # Finds or adds the walk for a call and a type that the user names in their own way.
        self.find_walk: Callable[[Any, Any], Walk] | None = None

    def table(
        self,
        title: str,
        columns: Iterable[str],
        *,
        newest_first: bool = False,
        hide_empty: bool = False,
    ) -> Table:
        """Add a table. `newest_first` suits a stack, and `hide_empty` a table of walks."""
        table = Table(title, tuple(columns), newest_first, hide_empty)
        self.tables.append(table)
        return table

    def notice(self, text: str, kind: NoticeKind = "hint") -> None:
        self.notices.append((kind, text))

    def walk(self, call: Key, choice: str, intro: str = "", label: str = "This call") -> Walk:
        """Add the walk that is offered as `choice` (a type) when the user clicks `call`."""
        walk = Walk(call, label, choice, intro or f"{label} throws {choice}.")
        self.walks.append(walk)
        return walk
