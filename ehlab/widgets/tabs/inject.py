"""The tab that runs the program, and only when its button is pressed."""

from __future__ import annotations

import sys

from ehlab import injection
from ehlab.inputs.loading import is_rust, split_flags
from ehlab.project import Project
from ehlab.results.views import Sentence
from ehlab.widgets.overviews import overview_views
from ehlab.widgets.tabs import Selection, Tab
from ehlab.widgets.views import Later, Pick, Views

_DOES = {
    "inject": "This executes the program many times, each time with one more exception.",
    "record": "This executes the program once, as it is, and counts its exceptions.",
}
_BUTTONS = {"inject": "Throw everywhere", "record": "Record its throws"}
_HINT = "Arguments, or a built program: ./build/tests"
_RECORDED_SECONDS = 60


def _run(kind: str, project: Project, text: str) -> injection.Injection | injection.Recording:
    words = split_flags(text)
    is_built = bool(words) and "/" in words[0] and not words[0].startswith("-")
    program, args = (words[0], words[1:]) if is_built else (project, words)
    if kind == "record":
        return injection.record(program, args=args, timeout=_RECORDED_SECONDS)
    return project.triaged(injection.inject(program, args=args, sources=project))


def _views(selection: Selection) -> Views:
    def page(kind: str) -> Views:
        def run(text: str) -> Views:
            found = _run(kind, selection.program.project, text)
            yield from (Sentence(why, "problem") for why in found.failures.values())
            yield from overview_views(found.overview())
            yield from map(Sentence, found.notes)

        yield Sentence(f"{_DOES[kind]} It is built from the open files, unless you give a path.")
        yield Later(_BUTTONS[kind], run, text="", hint=_HINT)

    yield Pick("Run", {"inject": "With injected throws", "record": "As it is"}, page)


def _can_run(selection: Selection) -> bool:
    program = selection.program
    is_cxx = program.is_source and not program.is_objective_c and not is_rust(program.input.path)
    return sys.platform == "linux" and is_cxx and "-linux" in program.module.triple


TABS = [Tab("Run", _views, 90, applies=_can_run, states_its_stage=True, reads_project=True)]
