"""The tab that follows an exception from each call."""

from __future__ import annotations

import ehlab
from ehlab.widgets._listing import function_scene
from ehlab.widgets._walks import add_walks
from ehlab.widgets.stepper import Stepper
from ehlab.widgets.tabs import Selection, Tab
from ehlab.widgets.views import Sheet, Views


def _views(selection: Selection) -> Views:
    function = selection.function
    intro = "Click a call that is marked ↯, then choose a type, to follow the exception."
    scene = function_scene(function, "If a call throws", intro)
    scene.start.at = function.invokes()[0]
    add_walks(scene, function)
    yield Stepper(scene)
    yield Sheet("Every call", ehlab.on_throw(function))


TABS = [Tab("On throw", _views, 30, applies=lambda selection: selection.listed.contains("invoke"))]
