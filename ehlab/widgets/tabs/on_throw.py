"""The tab that follows an exception from each call."""

from __future__ import annotations

import ehlab
from ehlab.results.views import Table
from ehlab.widgets._listing import function_scene
from ehlab.widgets._walks import add_walks
from ehlab.widgets.stepper import Stepper
from ehlab.widgets.tabs import Selection, Tab
from ehlab.widgets.views import Views

_COLUMNS = ["call", "type", "state", "action", "what", "variable", "line", "note"]


def _views(selection: Selection) -> Views:
    """It opens on the whole way of one exception, so that there is an answer to read."""
    function = selection.function
    intro = "Click a call that is marked ↯, then choose a type, to follow the exception."
    scene = function_scene(function, "If a call throws", intro)
    scene.start.at = first = function.invokes()[0]
    add_walks(scene, function)
    stepper = Stepper(scene)
    if walk := next((walk for walk in scene.walks if walk.line is first), None):
        stepper.walk = scene.walks.index(walk)
        stepper.step = stepper.last_step
    yield stepper
    yield Table(ehlab.on_throw(function)[_COLUMNS], caption="Every call")


def _has_invokes(selection: Selection) -> bool:
    return selection.listed.contains("invoke")


TABS = [Tab("On throw", _views, 30, applies=_has_invokes, is_about_source=True)]
