"""The one place to start: see what matters in a project, and study any of its functions."""

from __future__ import annotations

import shlex
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from ehlab.abi.display_names import name_of
from ehlab.inputs.loading import Flags, split_flags
from ehlab.inputs.stages import Stage
from ehlab.ir import Function, Module
from ehlab.project import Project
from ehlab.results.finding import relative_name
from ehlab.results.labels import labels_by_file
from ehlab.results.views import Sentence
from ehlab.support.errors import NotApplicable, NotFound, gist, unknown
from ehlab.support.files import PathLike
from ehlab.support.wording import counted
from ehlab.widgets._function_list import FunctionList
from ehlab.widgets._index import ready_index
from ehlab.widgets._opener import Opener
from ehlab.widgets._opening import Destination, Opened, Program, Request
from ehlab.widgets.packing import shorten
from ehlab.widgets.panel import Panel
from ehlab.widgets.stepper import Stepper
from ehlab.widgets.tabs import OVERVIEW, Selection, all_tabs
from ehlab.widgets.views import Group, Later, Menu, Pick, View, Views, problem, walk

_FIRST_SAMPLE = "scoped-lock.win64"
_FLAG_CHARACTERS = 50

Subject = Project | Module | Function | PathLike | Sequence[PathLike]


class Workbench(Panel):
    """Pick a sample, name or upload a file, or paste IR; then pick a function and a study.

    `subject` is a project, a module, a function, a sample's name, or paths that make a project.
    `flags` go to clang.
    """

    def __init__(
        self,
        subject: Subject = _FIRST_SAMPLE,
        function: str | Function | None = None,
        *,
        flags: Flags = (),
    ) -> None:
        self._opener = Opener(self._open_from_browser)
        self._tabs: Pick | None = None
        self._choices: dict[tuple[str, str], str] = {}  # the last page of each Pick within a tab
        self._failed_load: list[Sentence] = []
        self._files: list[View] = []
        super().__init__("Workbench")
        self.load(subject, function, flags=flags)

    @property
    def project(self) -> Project:
        """All the files that are open. The tabs of flow and costs answer for it."""
        return self._program.project

    @property
    def module(self) -> Module:
        """What `ehlab.load` gives for the file on show. A tab may study an earlier stage of it."""
        return self._program.module

    @property
    def function(self) -> Function | None:
        """The function on show; None if the module defines none."""
        return self._functions.chosen

    @property
    def studies(self) -> list[str]:
        """The titles of the tabs."""
        return list(self._tabs.options) if self._tabs else []

    @property
    def stepper(self) -> Stepper | None:
        """The stepper in the open tab, if it has one."""
        shown = walk(self.views, visible_only=True)
        return next((view for view in shown if isinstance(view, Stepper)), None)

    def load(
        self, subject: Subject, function: str | Function | None = None, *, flags: Flags = ()
    ) -> None:
        """Open another `subject`. With no `function`, source and projects open on the overview."""
        if isinstance(subject, Function):
            function = function or subject
            subject = subject.module
        if isinstance(subject, Program):  # from the cell magic, which has opened it already
            program: Program = subject
        else:
            request = Request.of(subject, shlex.join(split_flags(flags)))
            program = Opened(request, recompile=bool(flags)).first_program()
        functions = FunctionList(program, self._go)
        found = None if function is None else self._find(functions, function)
        self._opener.reflect(program.request)
        if found:
            self._adopt(*found)
        else:
            self._start(functions)

    def select(self, function: str | Function) -> None:
        """Show a function of any file, by its linkage name, demangled name or label."""
        self._turn_to(*self._find(self._functions, function))

    def _start(self, functions: FunctionList) -> None:
        program, first = functions.program, functions.first
        tab = OVERVIEW if program.is_source or program.project.files[1:] else None
        functions, function = self._locate(functions, first) if first else (functions, None)
        self._adopt(functions, function, tab)

    def _go(self, destination: Destination) -> None:
        functions, function = self._locate(self._functions, destination)
        if destination.tab:
            self._adopt(functions, function, destination.tab, destination.focus)
        else:
            self._turn_to(functions, function)

    def _turn_to(self, functions: FunctionList, function: Function) -> None:
        """The tab stays, unless the function's findings are in another."""
        last = self._tabs.value if self._tabs and self._tabs.value != OVERVIEW else None
        self._adopt(functions, function, functions.tab_of_findings(function) or last)

    def _locate(self, functions: FunctionList, where: Destination) -> tuple[FunctionList, Function]:
        if where.label != functions.program.label:
            functions = FunctionList(Program(functions.program.opened, where.label), self._go)
        return functions, functions.find(where.function)

    def _find(
        self, functions: FunctionList, wanted: str | Function
    ) -> tuple[FunctionList, Function]:
        """In the file on show if it has the function, and else in the file that does."""
        program, project = functions.program, functions.program.project
        home = wanted.module.name if isinstance(wanted, Function) else program.module.name
        name = wanted.name if isinstance(wanted, Function) else wanted
        if home == program.module.name or home not in project.inputs:
            try:
                return functions, functions.find(name)
            except NotFound:
                if len(project.files) == 1:
                    raise
            found = project[functions.symbol_of(name)]
            home, name = found.module.name, found.name
        label = next(name for name, each in project.inputs.items() if home in (name, each.path))
        return self._locate(functions, Destination(name, label))

    def show(self, study: str) -> None:
        """Open the tab whose title is `study`."""
        if self._tabs is None:
            raise NotApplicable(f"{self.module.name}: no function has a body to study")
        if study not in self.studies:
            raise unknown("study", study, self.studies, "for this function")
        self._tabs.act(study)
        for view in walk([self._tabs], visible_only=True):
            if isinstance(view, Later) and view.starts:  # there may be no browser to start it
                view.act()
        self._after_request()

    def _open_from_browser(self, request: Request) -> None:
        last = self._program.request
        is_same = (request.kind, request.name) == (last.kind, last.name)

        def open_() -> Program:
            self._files = []
            opened = Opened(request, recompile=True)
            label = self._label if is_same and self._label in opened.project.inputs else None
            self._offer_files(opened, label or next(iter(opened.project.files), ""))
            return Program(opened, label) if label else opened.first_program()

        self._try(open_, is_same)

    def _open_file(self, opened: Opened, label: str) -> None:
        self._offer_files(opened, label)
        self._try(lambda: Program(opened, label), is_same=False, is_new=False)

    def _try(self, open_: Callable[[], Program], is_same: bool, is_new: bool = True) -> None:
        """If it does not open, what is on show stays."""
        try:
            functions = FunctionList(open_(), self._go)
            is_same = is_same and functions.program.label == self._program.label
            kept = _counterpart(self.function, functions) if is_same and self.function else None
            if kept or not is_new:
                function = kept or next(iter(functions.functions.values()), None)
                self._adopt(functions, function, self._tabs.value if self._tabs else None)
            else:
                self._start(functions)
        except (Exception, KeyboardInterrupt) as error:
            still = f"{problem(error).text}\nBelow is still {self._described()}."
            self._failed_load = [Sentence(still, "problem")]
            self._opener.mark_errors(str(error))
            if not self._files:  # what failed has no other file to try
                self._offer_files(self._program.opened, self._program.label)
            self._refresh()

    def _offer_files(self, opened: Opened, chosen: str) -> None:
        """Before the chosen one is compiled, since its failure must not hide the others."""
        files, self._label = opened.project.files, chosen
        label, hover = f"One of {counted(len(files), 'file')}", {name: name for name in files}
        menu = Menu(label, labels_by_file(files), chosen, partial(self._open_file, opened), hover)
        self._files = [menu] if files[1:] else []

    def _adopt(
        self,
        functions: FunctionList,
        function: Function | None,
        tab: str | None = None,
        focus: object = None,
    ) -> None:
        self._remember_choices()
        self._functions, self._program, self._failed_load = functions, functions.program, []
        self._opener.mark_errors("")
        self._offer_files(self._program.opened, self._program.label)
        functions.chosen, self._tabs = function, None
        try:
            if function is not None:
                self._tabs = self._make_tabs(function, tab, focus)
                self._tabs.act(self._tabs.value)
        finally:  # after an interrupt too, what shows is the function that is chosen
            self._refresh()

    def _make_tabs(self, function: Function, first: str | None, focus: object) -> Pick:
        has_findings = self._functions.findings[function.name] > 0
        common = Selection(self._program, function, has_findings, self._go)
        candidates = (
            (tab, replace(common, study=tab.study, focus=focus if tab.title == first else None))
            for tab in all_tabs()
        )
        offered = {tab.title: (tab, each) for tab, each in candidates if tab.is_offered(each)}

        def page(title: str) -> Views:
            tab, selection = offered[title]
            for view in tab.page(selection):
                if isinstance(view, Pick) and selection.focus is None:
                    view.prefer(self._choices.get((title, view.label)))
                yield view

        if first not in offered:
            is_small = self._program.opened.is_small
            quick = (t for t, _ in offered.values() if is_small or not t.reads_project)
            first = next((tab.title for tab in quick if tab.title != OVERVIEW), None)
        tabs = Pick("Studies", list(offered), page, first, style="tabs")
        tabs.key = "tabs"  # a click that waited for another function to open still counts
        return tabs

    def _remember_choices(self) -> None:
        for title, views in self._tabs.pages.items() if self._tabs else ():
            picks = (view for view in views if isinstance(view, Pick))
            self._choices.update({(title, pick.label): pick.value for pick in picks})

    def _after_request(self) -> None:
        """A tab may have studied the whole project, whose functions can now be listed."""
        if self._functions.index is not ready_index(self._program.opened):
            chosen = self.function
            self._functions = FunctionList(self._program, self._go)
            self._functions.chosen = chosen
        self._refresh()

    def _refresh(self) -> None:
        self._functions.shows_choice = not self._tabs or self._tabs.value != OVERVIEW
        side = Group([*self._files, self._functions, Sentence(self._described())])
        main = Group([Group(_status(self._functions)), *([self._tabs] if self._tabs else [])])
        self.set_views([self._opener, Group(self._failed_load), Group([side, main], "split")])

    def _described(self) -> str:
        given = self._program.request.flags if self._program.is_source else ""
        flags = f" with {shorten(given, _FLAG_CHARACTERS)}" if given else ""
        name = relative_name(self.module.name, Path.cwd())
        return f"{name}{flags} · {self.module.triple or 'no target triple'}"

    def __repr__(self) -> str:
        if not (function := self.function):
            return f"<Workbench on {self.module.name}>"
        # A function that is always inlined is not listed until its project has been studied.
        label = self._functions.labels.get(function.name) or name_of(function)
        return f"<Workbench on {self.module.name}, at {label}>"


def _counterpart(function: Function, functions: FunctionList) -> Function | None:
    """The same function after a reload. Another target may mangle its name anew, and spell its
    parameters otherwise, so overloads are told apart by their lines."""
    with suppress(NotFound):
        if function.name in functions.labels:
            return functions.find(function.name)
    name, line = name_of(function), function.subprogram.line
    versions = (*functions.functions.values(), *functions.program.at(Stage.FRONT_END).functions)
    overloads = [each for each in versions if name_of(each) == name]
    return min(overloads, key=lambda each: abs(each.subprogram.line - line), default=None)


def _status(functions: FunctionList) -> Iterator[Sentence]:
    """What the user should know of the whole input, whichever tab is open."""
    program = functions.program
    failures = functions.index.failures.values() if functions.index else map(str, program.skipped)
    if errors := [gist(each) for each in failures] * (len(program.project.files) > 1):
        left_out = f"{counted(len(errors), 'file')} did not compile, so no answer covers that:"
        yield Sentence("\n".join([left_out, *errors]), "problem")
    yield from map(Sentence, program.project.notes)
    yield from (Sentence(note, "warning") for note in program.module.origin.notes)
    if program.request.flags and not program.is_source:
        yield Sentence("The flags were not used, since this is IR already.")
    if functions.chosen is None:
        yield Sentence("It defines no function, so there is nothing to study.", "problem")
    elif program.objection:
        consequence = "LLVM rejects this module, so only the verifier and the IR are offered."
        yield Sentence(f"{consequence}\n{program.objection}", "problem")
    else:
        yield from map(Sentence, program.missing_flags)
