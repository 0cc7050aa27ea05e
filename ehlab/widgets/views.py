"""What a panel can show, beside steppers: sentences, tables, bars and a few controls.

A view describes itself as JSON for static/views.js, and hears what the user did with it in `act`.
Views that have slow work take a function, and call it when its result is first wanted.
"""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import count
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from ehlab.results.html import part_html
from ehlab.results.views import Table
from ehlab.support.errors import Error
from ehlab.widgets.stepper import Stepper

if TYPE_CHECKING:
    import pandas as pd

Description = dict[str, Any]
Views = Iterable["View | Stepper"]

_MOST_ROWS = 500
_keys = count()


class View:
    @cached_property
    def key(self) -> str:
        """Names the view in what the browser sends back."""
        return str(next(_keys))

    def describe(self) -> Description:
        raise NotImplementedError

    def children(self, visible_only: bool = False) -> Views:
        return ()

    def act(self, value: Any, buffers: Sequence[memoryview] = ()) -> None:
        raise NotImplementedError


def describe(views: Views) -> list[Description]:
    """A stepper is a widget of its own, so its description only names its model."""
    return [
        {"kind": "stepper", "key": view._key}
        if isinstance(view, Stepper)
        else {"key": view.key, **view.describe()}
        for view in views
    ]


def walk(views: Views, visible_only: bool = False) -> Iterator[View | Stepper]:
    """The views and all within them; with `visible_only`, none in a tab that is not open."""
    for view in views:
        yield view
        if isinstance(view, View):
            yield from walk(view.children(visible_only), visible_only)


@dataclass(eq=False)
class Note(View):
    """A sentence. A "problem" keeps its lines, as a compiler's message needs."""

    text: str
    kind: Literal["hint", "ok", "warning", "problem", "heading"] = "hint"

    def describe(self) -> Description:
        return {"kind": "note", "text": self.text, "style": self.kind}


@dataclass(eq=False)
class Markup(View):
    """HTML or SVG of our own making, in which the user's text is escaped already.

    A click on an element with a `data-value` attribute calls `on_click` with that value.
    """

    html: str
    on_click: Callable[[str], None] | None = None

    def describe(self) -> Description:
        return {"kind": "markup", "html": self.html, "clicks": self.on_click is not None}

    def act(self, value: str, buffers: Sequence[memoryview] = ()) -> None:
        if self.on_click:
            self.on_click(value)


class Sheet(Markup):
    """A frame as a table. One with no rows shows nothing."""

    def __init__(self, title: str, frame: pd.DataFrame, *, folded: bool = False) -> None:
        super().__init__(part_html(Table(frame, caption=title, folded=folded), _MOST_ROWS))
        self.frame = frame


class Bar(NamedTuple):
    value: str  # what a click on it gives
    label: str
    lengths: Sequence[float]  # one for each series
    hover: str = ""


@dataclass(eq=False)
class Bars(View):
    """Horizontal bars: a group for each `Bar`, and a colour by series."""

    title: str
    series: Mapping[str, str]  # the colour of each
    bars: Sequence[Bar]
    chosen: str | None = None
    on_click: Callable[[str], None] | None = None

    def describe(self) -> Description:
        return {
            "kind": "bars",
            "title": self.title,
            "series": list(self.series.items()),
            "bars": [[b.value, b.label, list(map(float, b.lengths)), b.hover] for b in self.bars],
            "chosen": self.chosen,
            "clicks": self.on_click is not None,
        }

    def act(self, value: str, buffers: Sequence[memoryview] = ()) -> None:
        if self.on_click:
            self.on_click(value)


@dataclass(eq=False)
class Menu(View):
    """A drop-down list. `options` has the label of each value, and `hover` its full name."""

    label: str
    options: Mapping[str, str]
    value: str
    on_change: Callable[[str], None]
    hover: Mapping[str, str] = field(default_factory=dict)

    def describe(self) -> Description:
        options = [[key, text, self.hover.get(key, "")] for key, text in self.options.items()]
        return {"kind": "menu", "label": self.label, "options": options, "value": self.value}

    def act(self, value: str, buffers: Sequence[memoryview] = ()) -> None:
        self.on_change(value)


class Row(View):
    """Views next to each other."""

    _kind = "row"

    def __init__(self, *views: View | Stepper) -> None:
        self.views = views

    def describe(self) -> Description:
        return {"kind": self._kind, "views": describe(self.views)}

    def children(self, visible_only: bool = False) -> Views:
        return self.views


class Stack(Row):
    """Views one below the other, which count as one, so that those after them keep their place."""

    _kind = "stack"

    def __init__(self, *views: View | Stepper, reveals: bool = False) -> None:
        """With `reveals`, it is scrolled into sight when it appears."""
        super().__init__(*views)
        self._reveals = reveals

    def describe(self) -> Description:
        return super().describe() | {"reveals": self._reveals}


class Split(Row):
    """A narrow column beside a wide one."""

    _kind = "split"


class Later(View):
    """Slow work behind a button, which gives way to the result.

    With `text`, a box stands before the button, `compute` gets what is in it, and both stay.
    With `starts`, the browser presses the button once the view is on show.
    """

    def __init__(
        self,
        label: str,
        compute: Callable[..., Views],
        *,
        text: str | None = None,
        hint: str = "",
        starts: bool = False,
    ) -> None:
        self.label, self.text, self.hint, self.starts = label, text, hint, starts
        self.result: list[View | Stepper] | None = None
        self._compute = compute

    def describe(self) -> Description:
        result = None if self.result is None else describe(self.result)
        fields = {"label": self.label, "text": self.text, "hint": self.hint, "views": result}
        return {"kind": "later", "starts": self.starts, **fields}

    def children(self, visible_only: bool = False) -> Views:
        return self.result or ()

    def act(self, value: str | None = None, buffers: Sequence[memoryview] = ()) -> None:
        if self.text is None:
            self.result = computed(self._compute) if self.result is None else self.result
        else:
            self.text = self.text if value is None else value
            self.result = computed(partial(self._compute, self.text))


class Pick(View):
    """Several pages, of which one shows. Each is computed when it is first chosen, and is kept."""

    def __init__(
        self,
        label: str,
        options: Mapping[str, str] | Sequence[str],
        compute: Callable[[str], Views],
        value: str | None = None,
        style: Literal["buttons", "menu", "tabs"] = "buttons",
    ) -> None:
        self.label, self.style = label, style
        self.options = dict(options) if isinstance(options, Mapping) else {o: o for o in options}
        self.value = next(iter(self.options))
        self.prefer(value)
        self.pages: dict[str, list[View | Stepper]] = {}
        self._compute = compute

    def prefer(self, value: str | None) -> None:
        """Open on this page, if there is one."""
        if value is not None and value in self.options:
            self.value = value

    def describe(self) -> Description:
        return {
            "kind": "pick",
            "label": self.label,
            "style": self.style,
            "options": [[value, label, ""] for value, label in self.options.items()],
            "value": self.value,
            "pages": [[value, describe(views)] for value, views in self.pages.items()],
        }

    def children(self, visible_only: bool = False) -> Views:
        pages = [self.pages.get(self.value, [])] if visible_only else self.pages.values()
        return [view for page in pages for view in page]

    def act(self, value: str, buffers: Sequence[memoryview] = ()) -> None:
        if value in self.options:
            self.value = value
            if value not in self.pages:
                self.pages[value] = computed(partial(self._compute, value))


def computed(compute: Callable[[], Views]) -> list[View | Stepper]:
    """The views, with the open page of each `Pick`. A failure becomes the last of them."""
    views: list[View | Stepper] = []
    try:
        for view in compute():
            views.append(view)
            for inner in walk([view]):
                if isinstance(inner, Pick):
                    inner.act(inner.value)
    except Exception as error:
        views.append(problem(error))
    return views


def problem(error: BaseException) -> Note:
    """A callback's traceback goes to a log that few would find, so the page must say it."""
    if isinstance(error, Error):
        return Note(str(error), "problem")
    if isinstance(error, KeyboardInterrupt):
        return Note("This was interrupted.", "problem")
    details = "".join(traceback.format_exception(error, limit=-3))
    return Note(f"This stopped on a fault in ehlab:\n{details}", "problem")
