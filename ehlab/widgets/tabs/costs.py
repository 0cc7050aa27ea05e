"""The tab of the bytes that exceptions add to a function and to its module."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from ehlab.costs import Costs, emitted_tables, measure
from ehlab.widgets._costs import CostTrees, program_views
from ehlab.widgets._opening import Program
from ehlab.widgets.overviews import overview_views
from ehlab.widgets.tabs import Selection, Tab
from ehlab.widgets.views import Note, Pick, Views

_measured: WeakKeyDictionary[Program, Costs] = WeakKeyDictionary()


def _views(selection: Selection) -> Views:
    if selection.program not in _measured:
        _measured[selection.program] = measure(selection.module)
    costs, function = _measured[selection.program], selection.function

    def page(scope: str) -> Views:
        if scope == "module":
            yield from program_views(costs)
        elif scope == "tables":
            yield from overview_views(emitted_tables(function).overview())
        else:
            (row,) = costs.by("function", function).to_dict("records")
            total = row["code_bytes"] + row["table_bytes"]
            yield Note(
                f"Of its {total:,} bytes of code and tables, {row['added_bytes']:,} are there only "
                "for exceptions. Open a line to see its pads, and click a pad to see its IR."
            )
            yield CostTrees(costs, function, ["line", "callee", "cleanup"])

    scopes = {"function": "This function", "module": "The module", "tables": "Emitted tables"}
    yield Pick("Show", scopes, page)


TABS = [Tab("Costs", _views, 55, "costs")]
