"""A widget that shows a list of views, and hands each of them what the user does with it."""

from __future__ import annotations

import io
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from typing import Any, TextIO

import traitlets

from ehlab.results.views import Sentence
from ehlab.support.errors import Error
from ehlab.widgets import page
from ehlab.widgets._widget import Widget
from ehlab.widgets.packing import deflate
from ehlab.widgets.stepper import Stepper
from ehlab.widgets.views import (
    Description,
    Group,
    Shown,
    View,
    Views,
    describe,
    problem,
    shown,
    walk,
)


class Panel(Widget):
    """The base of the workbench and the explorers. Call `set_views` whenever they change.

    Without a kernel it still shows all that was computed, and says that its controls need one.
    """

    _views = traitlets.Unicode().tag(sync=True)
    _stepper_keys = traitlets.List(traitlets.Unicode()).tag(sync=True)
    _answered = traitlets.Unicode().tag(sync=True)  # the ticket of the browser's last request
    _progress = traitlets.Unicode().tag(sync=True)

    def __init__(self, title: str, views: Views = (), **traits: Any) -> None:
        self.views: list[Shown] = []
        self._steppers: list[Stepper] = []
        self._failure: list[Sentence] = []
        self._is_answering = False
        super().__init__(title, **traits)
        self.on_msg(self._answer)
        self.set_views(views)

    def set_views(self, views: Views) -> None:
        """Show these. A stepper that was on show, and is not among them, is closed."""
        self.views = list(map(shown, views))
        if not self._is_answering:
            self._failure = []
            self._send_views()

    def _send_views(self) -> None:
        old = self._steppers
        self._steppers = [view for view in walk(self.views) if isinstance(view, Stepper)]
        described = deflate(describe([*self._failure, *self.views]))
        if described != self._views:
            with self.hold_sync():
                self._stepper_keys = [stepper._key for stepper in self._steppers]
                self._views = described
            self._publish_saved_copy()
        for stepper in old:
            if stepper not in self._steppers:  # it stays in the kernel and the browser until closed
                stepper.close()

    def _answer(self, _widget: object, request: Description, buffers: Sequence[memoryview]) -> None:
        """Whatever happens, the browser gets its ticket back, and so stops waiting."""
        views = (view for view in walk(self.views) if isinstance(view, View))
        target = next((view for view in views if view.key == request["key"]), None)
        self._is_answering, self._failure = True, []
        try:
            if target:
                out, err = _ProgressLine(self, sys.stdout), _ProgressLine(self, sys.stderr)
                with redirect_stdout(out), redirect_stderr(err):
                    target.act(request["value"], buffers)
                    self._after_request()
        except (Exception, KeyboardInterrupt) as error:
            self._failure = [problem(error)]
        finally:
            self._is_answering = False
            with self.hold_sync():
                self._answered, self._progress = request["ticket"], ""
                self._send_views()

    def _after_request(self) -> None:
        """A subclass may follow what a view has done."""

    def placeholder(self) -> str:
        steppers = {stepper._key: stepper.placeholder() for stepper in self._steppers}
        return page.panel_placeholder(self._views, steppers)


class _ProgressLine(io.TextIOBase):
    """Shows a progress bar in the panel, since what a callback prints goes to JupyterLab's log."""

    encoding = "utf-8"

    def __init__(self, panel: Panel, stream: TextIO) -> None:
        self._panel, self._stream = panel, stream

    def isatty(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if not text.startswith("\r"):
            return self._stream.write(text)
        self._panel._progress = text.strip()
        return len(text)


class SideBySide(Panel):
    """Some `steppers`, next to each other."""

    def __init__(self, *steppers: Stepper) -> None:
        if not all(isinstance(stepper, Stepper) for stepper in steppers):
            raise Error("SideBySide takes steppers, each as an argument of its own")
        self.children = steppers
        title = " and ".join(stepper.scene.title for stepper in steppers)
        super().__init__(title, [Group(steppers, "row")])

    def __repr__(self) -> str:
        return f"SideBySide({', '.join(map(repr, self.children))})"
