"""The tab that shows what can leave a function, and where each of those exceptions comes from."""

from __future__ import annotations

from ehlab.flow import views
from ehlab.flow.queries import flow_of
from ehlab.results import Finding
from ehlab.results.views import Sentence
from ehlab.support.errors import NotApplicable, NotFound
from ehlab.support.wording import counted
from ehlab.widgets._index import ready_index
from ehlab.widgets.overviews import failures, overview_views, with_steppers
from ehlab.widgets.tabs import Selection, Tab
from ehlab.widgets.views import Pick, Views


def _views(selection: Selection) -> Views:
    program, function = selection.program, selection.listed
    flow = program.opened.answer(flow_of, program.project)

    def page(scope: str) -> Views:
        if scope == "project":
            return overview_views(flow.overview())
        try:
            parts = views.of_function(flow.with_system_headers, function, program.label)
        except NotFound:
            raise NotApplicable("The optimizer made this function, so it has no flow.") from None
        followed = selection.focus.type if isinstance(selection.focus, Finding) else None
        return with_steppers(parts, function, followed)

    yield Pick("Show", {"function": "This function", "project": "The project"}, page)
    files = counted(len(program.project.files) - len(flow.failures), "file")
    stage = "before inlining" if program.is_source else "as it was given"
    yield Sentence(f"This follows exceptions through {files}, in the IR {stage}.")
    if flow.failures and not ready_index(program.opened):
        yield from failures(flow)
    yield from map(Sentence, flow.notes)


def _makes_calls(selection: Selection) -> bool:
    return selection.listed.contains("invoke", "call")


TABS = [Tab("Flow", _views, 35, "flow", _makes_calls, states_its_stage=True, reads_project=True)]
