"""The tabs of Windows EH: the numbering of states, and their stores on 32-bit x86."""

from __future__ import annotations

from ehlab import studies
from ehlab.widgets._wineh import WinEHStepper
from ehlab.widgets._wineh_stores import StateStoreStepper
from ehlab.widgets.tabs import Selection, Tab
from ehlab.widgets.views import Views
from ehlab.wineh.numbering import is_x86


def _states(selection: Selection) -> Views:
    yield WinEHStepper(selection.function)


def _stores(selection: Selection) -> Views:
    yield StateStoreStepper(selection.function)


def _stores_states(selection: Selection) -> object:
    return is_x86(selection.module) and studies.table()["wineh"].applies(selection.function)


TABS = [
    Tab("EH states", _states, 20, "wineh", is_about_source=True),
    Tab("State stores", _stores, 25, "wineh", _stores_states),
]
