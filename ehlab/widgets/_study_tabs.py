"""The workbench's tabs. Each study is computed when its tab is first opened."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from html import escape
from typing import Any

import ipywidgets as ipw

from ehlab.ir import Function
from ehlab.support.errors import Error
from ehlab.widgets import html
from ehlab.widgets.stepper import Stepper
from ehlab.widgets.tabs import (
    FINDINGS,
    LISTING,
    STUDIES,
    VERIFIER,
    Sheet,
    View,
    pass_stepper,
    passes_for,
)

_PASSES = "Passes"


class StudyTabs(ipw.Tab):  # type: ignore[misc]
    def __init__(self, function: Function, is_valid: bool, has_findings: bool, first: str) -> None:
        """Opens on the study called `first` if it applies, unless there are findings."""
        self._function = function
        self._fill: dict[str, Callable[[ipw.VBox], None]] = {}
        studies = [FINDINGS] if has_findings else []
        if is_valid:
            studies += [study for study in STUDIES if study.applies(function)]
        if VERIFIER.applies(function) and not has_findings:
            studies.append(VERIFIER)
        for study in studies:
            self._fill[study.title] = partial(_show, partial(study.views, function))
        if is_valid and (passes := passes_for(function)):
            self._fill[_PASSES] = partial(self._offer_passes, passes)
        self._fill[LISTING.title] = partial(_show, partial(LISTING.views, function))
        titles = tuple(self._fill)
        super().__init__([ipw.VBox() for _ in titles], titles=titles)
        self.selected_index = titles.index(first) if first in titles and not has_findings else 0
        self.observe(self.compute, "selected_index")

    @property
    def title(self) -> str:
        return str(self.titles[self.selected_index])

    @property
    def stepper(self) -> Stepper | None:
        shown = _within(self.children[self.selected_index])
        return next((widget for widget in shown if isinstance(widget, Stepper)), None)

    def compute(self, _change: object = None) -> None:
        if fill := self._fill.pop(self.title, None):
            fill(self.children[self.selected_index])

    def _offer_passes(self, names: list[str], page: ipw.VBox) -> None:
        choice, result = (
            ipw.ToggleButtons(options=names, style={"button_width": "auto"}),
            ipw.VBox(),
        )

        def run(_change: Any = None) -> None:
            _show(lambda: [pass_stepper(self._function, choice.value)], result)

        page.children = [choice, result]
        choice.observe(run, "value")
        run()


def replace_children(box: ipw.Box, children: Iterable[ipw.Widget]) -> None:
    """A widget stays in the kernel and the browser until it is closed."""
    old, box.children = box.children, tuple(children)
    for widget in [each for child in old for each in _within(child)]:
        widget.close()


def _within(widget: ipw.Widget) -> list[ipw.Widget]:
    return [widget, *(each for child in getattr(widget, "children", ()) for each in _within(child))]


def _show(views: Callable[[], Iterable[View]], page: ipw.VBox) -> None:
    replace_children(page, [ipw.HTML('<p class="eh-aside">Working…</p>')])
    widgets: list[ipw.Widget] = []
    try:
        for view in views():
            if not isinstance(view, Sheet):
                widgets.append(view)
            elif len(view.frame):
                widgets.append(ipw.HTML(f"<h4>{escape(view.title)}</h4>{html.table(view.frame)}"))
    except Error as error:
        widgets.append(ipw.HTML(html.problem(str(error))))
    except BaseException as error:  # a callback's traceback goes to a log that few would find
        widgets.append(ipw.HTML(html.problem(f"This stopped with {error!r}.")))
        raise
    finally:
        replace_children(page, widgets)
