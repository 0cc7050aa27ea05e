"""The tab of SjLj's spills."""

from __future__ import annotations

from ehlab import sjlj
from ehlab.widgets.tabs import Selection, Tab, pass_stepper
from ehlab.widgets.views import Sheet, Views


def _views(selection: Selection) -> Views:
    yield pass_stepper(selection.function, "sjlj-eh-prepare")
    yield Sheet("Values that need a stack slot", sjlj.spills(selection.function))


TABS = [Tab("SjLj spills", _views, 40, "sjlj", states_its_stage=True)]
