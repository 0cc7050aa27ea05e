"""The tab of SjLj's spills."""

from __future__ import annotations

from functools import partial

from ehlab import sjlj
from ehlab.results.views import Table
from ehlab.sjlj.policies import NAMES
from ehlab.widgets.overviews import stepper_for
from ehlab.widgets.tabs import Selection, Tab
from ehlab.widgets.views import Pick, Views


def _views(selection: Selection) -> Views:
    yield Pick("Policy", NAMES, partial(_under_policy, selection))


def _under_policy(selection: Selection, policy: str) -> Views:
    function = selection.function
    yield stepper_for("sjlj-eh-prepare", function, {"policy": policy})
    slots = sjlj.spills(function, policy).drop(columns="stage")
    yield Table(slots, caption="Values that need a stack slot, in this IR")


TABS = [Tab("SjLj spills", _views, 40, "sjlj", states_its_stage=True)]
