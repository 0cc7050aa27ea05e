"""The tab that follows a function through LLVM's own passes, and looks for one that breaks it."""

from __future__ import annotations

from ehlab import validation
from ehlab.abi.display_names import name_of
from ehlab.llvm.optimizer import DEFAULT_PASSES
from ehlab.llvm.tools import find_tool
from ehlab.results.html import captioned, file_html
from ehlab.results.labels import labels_by_file
from ehlab.results.views import Sentence, Table
from ehlab.support.errors import Error
from ehlab.widgets._counterexample import Counterexample
from ehlab.widgets._pipeline import PipelineStepper
from ehlab.widgets.tabs import Selection, Tab
from ehlab.widgets.views import Later, Markup, Views


def _applies(_: Selection) -> bool:
    return bool(find_tool("clang") or find_tool("opt"))


def _views(selection: Selection) -> Views:
    source, name = selection.input, selection.listed.name
    project, own = selection.program.project, f"`{name_of(selection.listed)}` alone"
    labels = labels_by_file(project.files)

    def follow(passes: str) -> Views:
        steps = validation.pipeline(source, passes, functions=[name])
        yield PipelineStepper(steps, name)
        yield Table(steps.pads.drop(columns=["function", "name"]), caption="Pads")

    def search(passes: str) -> Views:
        yield from _findings(validation.bisect(source, passes, functions=[name]), own)

    def search_all(passes: str) -> Views:
        for label in project.files:
            try:
                found = validation.bisect(project.only([label]), passes)
                yield from _findings(found, f"Every function of `{labels[label]}`")
            except Error as error:
                yield Sentence(f"{label} was not checked:\n{error}", "problem")

    start = "what clang's front end writes" if selection.program.is_source else "the IR as given"
    yield Sentence(f"These are the passes of the installed LLVM, starting from {start}.")
    hint = "A pipeline, as `opt -passes=` takes it."
    yield Later("Step through the passes", follow, text=DEFAULT_PASSES, hint=hint)
    hint = "This interprets the function before and after the passes. None of its code is executed."
    yield Later("Find a pass that changes this function", search, text=DEFAULT_PASSES, hint=hint)
    hint = "The same for each function of each file, which takes minutes for a library."
    yield Later("Find one that changes any function", search_all, text=DEFAULT_PASSES, hint=hint)


def _findings(found: validation.Bisection, scope: str) -> Views:
    def reduce() -> Views:
        report = validation.reduce(found).report
        yield Markup(captioned(file_html("report.md", report), "For a bug report"))

    headline, *details = repr(found).split("\n  ")
    yield Sentence(f"{scope}, under {headline}.", "warning" if found.pass_name else "hint")
    yield from map(Sentence, details)
    if found.counterexample:
        if found.counterexample.stories:
            yield Counterexample(found.counterexample)
        yield Later("Reduce", reduce, hint="This takes up to a minute.")


# It applies to every function and opens with buttons alone, so it comes after the IR.
TABS = [Tab("LLVM's pipeline", _views, 1100, applies=_applies, states_its_stage=True)]
