"""What a panel can show, beside steppers and the parts of results: markup, pages and controls.

A view describes itself as JSON for static/views.js, and hears what the user did with it in `act`.
Views that have slow work take a function, and call it when its result is first wanted.
"""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import count
from typing import Any, Literal, TypeAlias

from ehlab.results.html import part_html
from ehlab.results.views import Part, Sentence
from ehlab.support.errors import Error
from ehlab.widgets.stepper import Stepper

Description = dict[str, Any]
Shown: TypeAlias = "View | Stepper | Sentence"
Views = Iterable["View | Stepper | Part"]

_MOST_ROWS = 500
_keys = count()


class View:
    @cached_property
    def key(self) -> str:
        """Names the view in what the browser sends back."""
        return str(next(_keys))

    def describe(self) -> Description:
        raise NotImplementedError

    def children(self, visible_only: bool = False) -> Iterable[Shown]:
        return ()

    def act(self, value: Any, buffers: Sequence[memoryview] = ()) -> None:
        raise NotImplementedError


def shown(view: View | Stepper | Part) -> Shown:
    """A part is rendered once, and not each time that the panel is described."""
    return Sheet(view) if isinstance(view, Part) and not isinstance(view, Sentence) else view


def describe(views: Iterable[Shown]) -> list[Description]:
    return list(map(_description, views))


def _description(view: Shown) -> Description:
    if isinstance(view, Stepper):  # a widget of its own, so this only names its model
        return {"kind": "stepper", "key": view._key}
    if isinstance(view, Sentence):
        return {"kind": "note", "text": view.text, "style": view.tone}
    return {"key": view.key, **view.describe()}


def walk(views: Iterable[Shown], visible_only: bool = False) -> Iterator[Shown]:
    """The views and all within them; with `visible_only`, none in a tab that is not open."""
    for view in views:
        yield view
        if isinstance(view, View):
            yield from walk(view.children(visible_only), visible_only)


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
    """A part of a result, as a report would show it."""

    def __init__(self, part: Part, on_click: Callable[[str], None] | None = None) -> None:
        super().__init__(part_html(part, _MOST_ROWS), on_click)
        self.part = part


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


class Group(View):
    """Several views that count as one, so that those after them keep their place.

    A "stack" has them one below the other, a "row" next to each other, and a "split" has a narrow
    column beside a wide one. With `reveals`, it is scrolled into sight when it appears.
    """

    def __init__(
        self, views: Views, kind: Literal["stack", "row", "split"] = "stack", reveals: bool = False
    ) -> None:
        self.views, self._kind, self._reveals = list(map(shown, views)), kind, reveals

    def describe(self) -> Description:
        return {"kind": self._kind, "views": describe(self.views), "reveals": self._reveals}

    def children(self, visible_only: bool = False) -> Iterable[Shown]:
        return self.views


@dataclass(eq=False)
class Later(View):
    """Slow work behind a button, which gives way to the result.

    With `text`, a box stands before the button, `compute` gets what is in it, and both stay.
    With `starts`, the browser presses the button once the view is on show.
    """

    label: str
    compute: Callable[..., Views]
    text: str | None = None
    hint: str = ""
    starts: bool = False
    result: list[Shown] | None = field(default=None, init=False)

    def describe(self) -> Description:
        result = None if self.result is None else describe(self.result)
        fields = {"label": self.label, "text": self.text, "hint": self.hint, "views": result}
        return {"kind": "later", "starts": self.starts, **fields}

    def children(self, visible_only: bool = False) -> Iterable[Shown]:
        return self.result or ()

    def act(self, value: str | None = None, buffers: Sequence[memoryview] = ()) -> None:
        if self.text is None:
            self.result = computed(self.compute) if self.result is None else self.result
        else:
            self.text = self.text if value is None else value
            self.result = computed(partial(self.compute, self.text))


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
        self.pages: dict[str, list[Shown]] = {}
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

    def children(self, visible_only: bool = False) -> Iterable[Shown]:
        pages = [self.pages.get(self.value, [])] if visible_only else self.pages.values()
        return [view for page in pages for view in page]

    def act(self, value: str, buffers: Sequence[memoryview] = ()) -> None:
        if value in self.options:
            self.value = value
            if value not in self.pages:
                self.pages[value] = computed(partial(self._compute, value))


def computed(compute: Callable[[], Views]) -> list[Shown]:
    """The views, with the open page of each `Pick`. A failure becomes the last of them."""
    views: list[Shown] = []
    try:
        for view in map(shown, compute()):
            views.append(view)
            for inner in walk([view]):
                if isinstance(inner, Pick):
                    inner.act(inner.value)
    except Exception as error:
        views.append(problem(error))
    return views


def problem(error: BaseException) -> Sentence:
    """A callback's traceback goes to a log that few would find, so the page must say it."""
    if isinstance(error, Error):
        return Sentence(str(error), "problem")
    if isinstance(error, KeyboardInterrupt):
        return Sentence("This was interrupted.", "problem")
    details = "".join(traceback.format_exception(error, limit=-3))
    return Sentence(f"This stopped on a fault in ehlab:\n{details}", "problem")
