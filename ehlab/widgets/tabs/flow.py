"""The tab that shows what can leave a function, and where each of those exceptions comes from."""

from __future__ import annotations

from functools import partial
from weakref import WeakKeyDictionary

import ehlab
from ehlab.flow import views
from ehlab.flow.result import ExceptionFlow
from ehlab.studies.flow import WITH_VARIABLES
from ehlab.support.errors import NotApplicable, NotFound
from ehlab.support.wording import counted
from ehlab.widgets._flow import FlowStepper
from ehlab.widgets._opening import Program
from ehlab.widgets.overviews import part_views
from ehlab.widgets.tabs import Selection, Tab
from ehlab.widgets.views import Later, Note, Pick, Views

_of_one_file: WeakKeyDictionary[Program, ExceptionFlow] = WeakKeyDictionary()
_of_all_files: WeakKeyDictionary[Program, ExceptionFlow] = WeakKeyDictionary()


def _views(selection: Selection) -> Views:
    program = selection.program
    if program in _of_all_files:
        yield from _answers(_of_all_files[program], selection)
        return
    if len(program.inputs) > 1:
        files = counted(len(program.inputs), "file")
        hint = "Below, what the other files define counts as undefined."
        yield Later(f"Follow calls through all {files}", partial(_whole, selection), hint=hint)
    if program not in _of_one_file:
        module = WITH_VARIABLES.load(program.input) if program.is_source else program.module
        _of_one_file[program] = ExceptionFlow.of_modules([module])
    yield from _answers(_of_one_file[program], selection)


def _whole(selection: Selection) -> Views:
    flow = ehlab.exception_flow(selection.program.inputs, progress=False)
    _of_all_files[selection.program] = flow
    return _answers(flow, selection)


def _answers(flow: ExceptionFlow, selection: Selection) -> Views:
    function, flow = selection.listed, flow._with_system_headers
    try:
        cannot_throw = flow.cannot_throw(function)
    except NotFound:
        raise NotApplicable("The optimizer made this function, so it has no flow.") from None
    scope = counted(len(flow._summaries), "file")
    stage = "before inlining" if selection.program.is_source else "as it was given"
    yield Note(f"This follows exceptions through {scope}, in the IR {stage}.")
    escapes, terminates, handlers = (
        frame[frame["function"] == function.name]
        for frame in (flow.escapes, flow.terminates, flow.handlers)
    )
    for finding in flow.findings():
        if finding.function == function.name:
            yield Note(finding.message, "warning")
    if cannot_throw:
        yield Note("No exception can leave this function.", "ok")
    caught = [thrown for types in handlers["types"] for thrown in types]
    if types := list(dict.fromkeys([*terminates["type"], *escapes["type"], *caught])):
        yield Pick(
            "Follow", types, lambda chosen: [FlowStepper(flow, function, chosen)], style="menu"
        )
    yield from part_views(views.of_function(terminates, escapes, handlers))
    yield from map(Note, flow.notes)


TABS = [
    Tab(
        "Flow",
        _views,
        35,
        applies=lambda selection: selection.listed.contains("invoke", "call"),
        states_its_stage=True,
    )
]
