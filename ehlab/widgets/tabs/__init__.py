"""The workbench's tabs. Each public module here defines `TABS`, and is found by being here."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from ehlab import studies
from ehlab.inputs.discovery import Input
from ehlab.ir import Function, Module
from ehlab.results.views import Sentence
from ehlab.support.errors import NotApplicable
from ehlab.widgets._opening import Destination, Program
from ehlab.widgets.stepper import Stepper
from ehlab.widgets.views import Views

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

    def page(self, selection: Selection) -> Views:
        if selection.program.is_outdated:
            yield Sentence(
                "This file has been edited since it was opened. Press ⟳ to load it.", "warning"
            )
        if self.study and not self.states_its_stage:
            notes = studies.table()[self.study].notes(selection.module)
            yield from (Sentence(note, "warning") for note in notes)
        for view in self.views(selection):
            if self.is_about_source and isinstance(view, Stepper):
                view.show_only_source()
            yield view
        if not self.states_its_stage:
            yield Sentence(studies.Study.shows(selection.module.origin.stage))


@cache
def all_tabs() -> list[Tab]:
    names = (found.name for found in pkgutil.iter_modules(__path__))
    modules = (import_module(f"{__name__}.{name}") for name in names if not name.startswith("_"))
    tabs = [tab for module in modules for tab in module.TABS]
    return sorted(tabs, key=lambda tab: tab.order)
