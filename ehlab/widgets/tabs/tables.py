"""The tab of a function's exception table."""

from __future__ import annotations

from ehlab import landingpad
from ehlab.landingpad.lsda import why_no_table
from ehlab.widgets.tabs import Selection, Tab
from ehlab.widgets.views import Views


def _views(selection: Selection) -> Views:
    return landingpad.tables(selection.function).overview().parts


def _has_table(selection: Selection) -> bool:
    return not why_no_table(selection.function, None)


TABS = [Tab("EH tables", _views, 50, "landingpad", _has_table)]
