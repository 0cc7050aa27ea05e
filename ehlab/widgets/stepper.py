"""The one stepper widget. Every study's stepper is this class with a scene of its own."""

from __future__ import annotations

import os
from typing import Any

import anywidget
import ipywidgets
import traitlets

from ehlab.support.errors import Error, unknown
from ehlab.support.files import write_atomically
from ehlab.widgets import page
from ehlab.widgets._scene import Key, Scene, Timeline
from ehlab.widgets.packing import pack

NO_WALK = -1
VIEW_TRAITS = ("step", "filters", "walk", "theme")


class Stepper(anywidget.AnyWidget):
    """Steps through a scene in the browser, with no call to the kernel.

    Traits, which change both ways: `step` (0 is the start; it is kept within 0..`last_step`),
    `filters` (such as `{"pointer": "%x"}`), `walk` (an index into `scene.walks`, or -1) and
    `theme` ("auto", "light" or "dark").
    """

    _esm = page.script()
    _css = page.stylesheet()
    _packed = traitlets.Unicode().tag(sync=True)

    step = traitlets.Int(0).tag(sync=True)
    last_step = traitlets.Int(0, read_only=True)
    filters = traitlets.Dict(value_trait=traitlets.Unicode()).tag(sync=True)
    walk = traitlets.Int(NO_WALK).tag(sync=True)
    theme = traitlets.Enum(("auto", "light", "dark"), default_value="auto").tag(sync=True)

    def __init__(self, scene: Scene, *, step: int = 0, **traits: Any) -> None:
        self.scene = scene
        if stray := [name for name in traits if not self.has_trait(name)]:
            raise unknown("option", stray[0], ("crosscheck", *VIEW_TRAITS), type(self).__name__)
        try:
            super().__init__(_packed=pack(scene), step=step, **traits)
        except traitlets.TraitError as error:
            raise Error(str(error)) from None
        self._follow_walk()

    @property
    def reason(self) -> str:
        """The sentence shown for the current step."""
        return self._timeline().steps[self.step].reason

    def show_walk(self, call: Key, choice: str) -> None:
        """Start the walk that clicking `call` and choosing `choice` would."""
        offered = {
            walk.choice: index for index, walk in enumerate(self.scene.walks) if walk.line == call
        }
        if choice not in offered:
            known = ", ".join(offered) or "none"
            raise Error(f"this call has no walk for {choice!r}; its walks are: {known}")
        with self.hold_sync():
            self.walk = offered[choice]
            self.step = 0

    def to_html(self) -> str:
        """A whole page that shows this stepper as it stands, and works offline."""
        return page.page(self.scene.title, [self._placeholder()])

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write `to_html()` to a file."""
        write_atomically(path, self.to_html())

    def _timeline(self) -> Timeline:
        return self.scene if self.walk == NO_WALK else self.scene.walks[self.walk]

    def _placeholder(self) -> str:
        return page.placeholder(self._packed, {name: getattr(self, name) for name in VIEW_TRAITS})

    @traitlets.validate("step")
    def _clamp_step(self, proposal: dict[str, int]) -> int:
        return max(0, min(proposal["value"], len(self._timeline().steps) - 1))

    @traitlets.validate("walk")
    def _check_walk(self, proposal: dict[str, int]) -> int:
        if not NO_WALK <= proposal["value"] < len(self.scene.walks):
            raise Error(f"walk must be from -1 to {len(self.scene.walks) - 1}")
        return proposal["value"]

    @traitlets.observe("walk")
    def _follow_walk(self, _change: object = None) -> None:
        self.set_trait("last_step", len(self._timeline().steps) - 1)
        self.step = min(self.step, self.last_step)

    def __repr__(self) -> str:
        subject = f" of {self.scene.subtitle}" if self.scene.subtitle else ""
        return f"<{type(self).__name__}{subject}: step {self.step} of {self.last_step}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        # A live front end prefers the widget; an export that has no widget state takes the HTML.
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": page.framed(self.scene.title, self.to_html())}, metadata


class SideBySide(ipywidgets.HBox):  # type: ignore[misc]
    """Steppers next to each other."""

    def __init__(self, *steppers: Stepper) -> None:
        if not all(isinstance(stepper, Stepper) for stepper in steppers):
            raise Error("SideBySide takes steppers, each as an argument of its own")
        super().__init__(steppers)
        self.add_class("eh-side-by-side")

    def to_html(self) -> str:
        """A whole page that shows the steppers as they stand, and works offline."""
        return page.page(self._title(), [stepper._placeholder() for stepper in self.children])

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write `to_html()` to a file."""
        write_atomically(path, self.to_html())

    def _title(self) -> str:
        return " and ".join(stepper.scene.title for stepper in self.children)

    def __repr__(self) -> str:
        return f"SideBySide({', '.join(map(repr, self.children))})"

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        data = super()._repr_mimebundle_(**kwargs)
        return {**data, "text/html": page.framed(self._title(), self.to_html())}
