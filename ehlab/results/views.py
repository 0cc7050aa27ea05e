"""How an answer describes its views, once, as plain data.

The notebook and the report (`html.py`), the terminal (`text.py`) and the workbench only render
these. In any text here, what stands between backticks is code.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:
    import pandas as pd

    from ehlab.results.labels import Name


@dataclass(frozen=True, eq=False)
class Part:
    """One view. A folded one is for looking things up: a page hides it, and a terminal omits it."""

    caption: str = field(default="", kw_only=True)
    folded: bool = field(default=False, kw_only=True)


@dataclass(frozen=True, eq=False)
class Sentence(Part):
    """A "problem" keeps its lines, as a compiler's message needs."""

    text: str
    tone: Literal["hint", "ok", "warning", "problem", "heading"] = "hint"


@dataclass(frozen=True, eq=False)
class Table(Part):
    """Rows, with those that matter most first. One with no rows is not shown.

    The columns `module` and `function` hold paths and linkage names, and are shown as labels.
    """

    frame: pd.DataFrame
    unit: str = ""  # what the first column counts, where the rows that are cut should be added up


@dataclass(frozen=True, eq=False)
class Bars(Part):
    """The largest counts, labelled by the index. A frame gives a bar for each of its columns."""

    title: str
    unit: str
    counts: pd.Series[int] | pd.DataFrame
    most: int = 15  # labels, on a page
    colours: Mapping[str, str] = field(default_factory=dict)  # of columns that have their own
    # In a live page the index may hold what a click gives. Each key then has its label here.
    names: Mapping[str, Name] = field(default_factory=dict)
    chosen: str = ""  # one of those keys


class Share(NamedTuple):
    """One of the kinds into which the bars of a tree are split."""

    title: str
    colour: str


class Branch(NamedTuple):
    label: str
    sizes: Sequence[int]  # one for each share
    code: str = ""  # follows the label
    branches: Sequence[Branch] = ()
    key: str = ""  # what a click on it gives, where the page is live


@dataclass(frozen=True, eq=False)
class Tree(Part):
    """Ranked bars that open, level by level."""

    shares: Sequence[Share]
    branches: Sequence[Branch]


class Box(NamedTuple):
    label: str
    depth: int
    start: float
    weight: float


@dataclass(frozen=True, eq=False)
class Flame(Part):
    """A flame graph. Each call stack has the outermost function first, and a weight."""

    title: str
    unit: str
    stacks: Mapping[tuple[str, ...], float]

    def boxes(self, least_share: float = 0.002) -> list[Box]:
        """A box for each run of stacks that start alike, but for those too narrow to draw."""
        boxes: dict[tuple[str, ...], Box] = {}
        total = 0.0
        for stack, weight in sorted(self.stacks.items()):
            for depth, label in enumerate(stack):
                box = boxes.get(stack[: depth + 1]) or Box(label, depth, total, 0)
                boxes[stack[: depth + 1]] = box._replace(weight=box.weight + weight)
            total += weight
        return [box for box in boxes.values() if box.weight > least_share * total]


class MarkedLine(NamedTuple):
    number: int
    text: str
    marks: Sequence[tuple[str, Share]] = ()  # each is a word, in the colour of its kind


@dataclass(frozen=True, eq=False)
class Listing(Part):
    """Lines of one source file. A terminal omits it."""

    lines: Sequence[MarkedLine]


class Patch(NamedTuple):
    place: str
    advice: str
    risk: str
    diff: str  # unified; empty for a change of flags


@dataclass(frozen=True, eq=False)
class Patches(Part):
    patches: Sequence[Patch]


class StepperRequest(NamedTuple):
    """`function` is empty for a stepper that needs no IR, and is made of its options alone."""

    module: str
    function: str
    options: Mapping[str, Any] = {}  # keywords for the stepper
    label: str = ""  # tells it from other requests for the same function


@dataclass(frozen=True, eq=False)
class Steppers(Part):
    """Functions that are worth stepping through, the best first. A front end takes a few, or none.

    `kind` is a key of `ehlab.widgets.overviews.STEPPERS`, or else the name of a pass.
    """

    kind: str
    requests: Sequence[StepperRequest]

    @classmethod
    def ranked(cls, kind: str, rows: pd.DataFrame, column: str | None = None) -> Steppers:
        """For the functions with the most rows, or with the largest value in `column`."""
        groups = rows.groupby(["module", "function"], sort=False)
        scores = groups[column].max() if column else groups.size()
        ranked = scores.sort_values(ascending=False, kind="stable").rename("score").reset_index()
        # Many modules have the same copy of an inline function.
        ranked = ranked.drop_duplicates(["function", "score"])
        return cls(kind, list(map(StepperRequest, ranked["module"], ranked["function"])))


@dataclass(frozen=True, eq=False)
class Overview:
    headline: str  # a few words: "7 retains"
    parts: Sequence[Part] = ()
    takeaway: str = ""  # a sentence or two: what to know, and where
    is_alarming: bool = False  # whether the takeaway is of something wrong, and so comes first
    explanation: str = ""  # how to read the parts
    is_appendix: bool = False  # it is for looking things up, and so comes last
