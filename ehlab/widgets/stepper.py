"""The one stepper widget. Every study's stepper is this class with a scene of its own."""

from __future__ import annotations

from typing import Any, Self

import traitlets

from ehlab.support.errors import Error, unknown
from ehlab.unwinding.arguments import Place, Type
from ehlab.widgets._scene import Scene, Timeline
from ehlab.widgets._widget import Widget
from ehlab.widgets.packing import pack
from ehlab.widgets.page import VIEW_TRAITS, placeholder

NO_WALK = -1


class Stepper(Widget):
    """What every stepper has. It steps in the browser, with no call to the kernel.

    Each trait is also a keyword of the constructor, and follows the browser both ways.

    Traits:
        step: The current step, from 0 to `last_step`.
        filters: Such as `{"pointer": "%x"}`.
        walk: The number of the walk on show, or -1.
        closed_panes: A list of "IR", "Source" and "CFG".
        theme: "auto", "light" or "dark".
    """

    _packed = traitlets.Unicode().tag(sync=True)

    step = traitlets.Int(0).tag(sync=True)
    last_step = traitlets.Int(0, read_only=True)
    filters = traitlets.Dict(value_trait=traitlets.Unicode()).tag(sync=True)
    walk = traitlets.Int(NO_WALK).tag(sync=True)
    closed_panes = traitlets.List(traitlets.Enum(("IR", "Source", "CFG"))).tag(sync=True)
    theme = traitlets.Enum(("auto", "light", "dark"), default_value="auto").tag(sync=True)

    def __init__(self, scene: Scene, *, step: int = 0, **traits: Any) -> None:
        self.scene = scene
        if stray := [name for name in traits if not self.has_trait(name)]:
            raise unknown("option", stray[0], ("crosscheck", *VIEW_TRAITS), type(self).__name__)
        traits.setdefault("closed_panes", list(scene.closed_panes))
        try:
            super().__init__(scene.title, _packed=pack(scene), step=step, **traits)
        except traitlets.TraitError as error:
            raise Error(str(error)) from None
        self._follow_walk()

    @property
    def reason(self) -> str:
        """The sentence shown for the current step."""
        return self._timeline().steps[self.step].reason

    def show_only_source(self) -> Self:
        """Close the IR and the graph, where there is source. Their buttons open them again."""
        if self.scene.source:
            self.closed_panes = ["IR", "CFG"]
        return self

    def show_walk(self, call: Place, choice: Type) -> None:
        """Start the walk of an exception of type `choice` from `call`.

        Both are named as `ehlab.on_throw` takes them: a call by its callee or its line, say.
        """
        if self.scene.find_walk is None:
            raise Error("this stepper has no walks; WinEHStepper and the tab On throw have")
        known = len(self.scene.walks)
        walk = self.scene.find_walk(call, choice)
        with self.hold_sync():
            if len(self.scene.walks) > known:
                self._packed = pack(self.scene)
            self.walk = self.scene.walks.index(walk)
            self.step = 0

    def _timeline(self) -> Timeline:
        return self.scene if self.walk == NO_WALK else self.scene.walks[self.walk]

    def placeholder(self) -> str:
        return placeholder(self.get_state())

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
