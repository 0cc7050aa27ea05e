"""The workbench's tabs. Each public module here defines `TABS`, and is found by being here."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from ehlab import studies
from ehlab.inputs.discovery import Input
from ehlab.ir import Function, Module
from ehlab.support.errors import NotApplicable
from ehlab.widgets._opening import Destination, Program
from ehlab.widgets.overviews import overview_views
from ehlab.widgets.stepper import Stepper
from ehlab.widgets.views import Note, View, Views

# The list of functions is the inventory, and each stepper says whether LLVM agrees.
_SHOWN_ELSEWHERE = {"inventory", "crosscheck"}
_PLAIN_ORDER = 60
OVERVIEW = "Overview"


@dataclass(frozen=True)
class Selection:
    """What a tab is given: the function that the user chose, and the program that it is in."""

    program: Program
    listed: Function  # as the list of functions has it; using it compiles nothing
    has_findings: bool
    go: Callable[[Destination], None]
    study: str = ""
    focus: object = None  # that of the destination, where the user followed a link here

    @property
    def module(self) -> Module:
        """The IR at the stage of the tab's study. It is shared, so a tab must not change it."""
        return self.program.for_study(self.study) if self.study else self.listed.module

    @property
    def function(self) -> Function:
        return self.function_in(self.module)

    @property
    def input(self) -> Input:
        """What to compile again, where `program.is_source`."""
        return self.program.input

    def function_in(self, module: Module) -> Function:
        found = module.get(self.listed.ref)
        if not isinstance(found, Function) or found.is_declaration:
            raise NotApplicable(f"{self.listed.demangled} has no body at this stage of clang.")
        return found


def _study_applies(selection: Selection) -> object:
    return studies.table()[selection.study].applies(selection.function)


@dataclass(frozen=True)
class Tab:
    """`study` names a record in the table of studies, which sets the stage of the tab's IR.

    By default the tab is offered where that study applies. `applies` runs for every function that
    the user chooses, and `views` when the tab is first opened.
    """

    title: str
    views: Callable[[Selection], Views]
    order: int
    study: str = ""
    applies: Callable[[Selection], object] = _study_applies
    needs_valid_ir: bool = True
    states_its_stage: bool = False  # its views say which IR they show, so no sentence is added
    reads_project: bool = False  # it compiles every file, so it does not open unasked
    is_about_source: bool = False  # its steppers open with the IR and the graph closed

    def is_offered(self, selection: Selection) -> bool:
        if selection.program.objection and self.needs_valid_ir:
            return False
        try:
            return bool(self.applies(selection))
        except NotApplicable:
            return False

    def page(self, selection: Selection) -> Iterator[View | Stepper]:
        if selection.program.is_outdated:
            yield Note(
                "This file has been edited since it was opened. Press ⟳ to load it.", "warning"
            )
        if self.study and not self.states_its_stage:
            notes = studies.table()[self.study].notes(selection.module)
            yield from (Note(note, "warning") for note in notes)
        for view in self.views(selection):
            yield (
                view.show_only_source()
                if self.is_about_source and isinstance(view, Stepper)
                else view
            )
        if not self.states_its_stage:
            yield Note(studies.Study.shows(selection.module.origin.stage))


@cache
def all_tabs() -> list[Tab]:
    names = (found.name for found in pkgutil.iter_modules(__path__))
    modules = (import_module(f"{__name__}.{name}") for name in names if not name.startswith("_"))
    tabs = [tab for module in modules for tab in module.TABS]
    covered = {tab.study for tab in tabs} | _SHOWN_ELSEWHERE
    for name, study in studies.table().items():
        if study.overview and not study.whole_program and name not in covered:
            tabs.append(Tab(study.title, _overview, _PLAIN_ORDER, name))
    return sorted(tabs, key=lambda tab: tab.order)


def _overview(selection: Selection) -> Views:
    """The tab of a study that has no file here: its overview of the function's rows."""
    study, program = studies.table()[selection.study], selection.program
    subject = studies.Subject(study, program.unit, study.checked_options({}))
    rows = study.frame(subject).assign(module=program.label)
    rows = rows[rows["function"] == selection.listed.name] if "function" in rows else rows
    if rows.empty or not study.overview:
        return [Note("This study has no rows for the function.")]
    return overview_views(study.overview(rows), selection.function_in(subject.module))
