"""The tab of the bytes that exceptions add to a function and to the project."""

from __future__ import annotations

from ehlab.costs import Costs, emitted_tables, measure
from ehlab.project import Project
from ehlab.results.views import Sentence
from ehlab.support.errors import NotApplicable
from ehlab.widgets._costs import CostTrees, pad_stepper, project_views
from ehlab.widgets._index import ready_index
from ehlab.widgets.overviews import failures, overview_views
from ehlab.widgets.tabs import Selection, Tab
from ehlab.widgets.views import Pick, Views

_SCOPES = {"function": "This function", "project": "The project", "tables": "Emitted tables"}


def costs_of(project: Project) -> Costs:
    return measure(project, skip_failures=True)


def _views(selection: Selection) -> Views:
    program, function = selection.program, selection.function
    costs = program.opened.answer(costs_of, program.project)

    def page(scope: str) -> Views:
        if scope == "project":
            yield from project_views(costs)
        elif scope == "tables":
            yield from overview_views(emitted_tables(function).overview())
        else:
            rows = costs.by("function", function, linked=False)
            own = rows[rows["module"] == program.label].to_dict("records")
            if not own:
                raise NotApplicable(f"{program.label} has no machine code for this function.")
            total, added = own[0]["code_bytes"] + own[0]["table_bytes"], own[0]["added_bytes"]
            yield Sentence(
                f"Of its {total:,} bytes of code and tables, {added:,} are there only for "
                "exceptions. Open a line to see its pads, and click a pad to see its IR."
            )
            yield CostTrees(costs, ["line", "callee", "cleanup"], (program.label, function.name))

    index = ready_index(program.opened)
    if not index or costs.failures.keys() - index.failures.keys():
        yield from failures(costs)
    if isinstance(block := selection.focus, str):
        yield pad_stepper(costs.module(program.label)[function.name].block(block))
    yield Pick("Show", _SCOPES, page)


TABS = [Tab("Costs", _views, 55, "costs", reads_project=True)]
