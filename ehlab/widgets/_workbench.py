"""The one place to start: choose a module and a function, and see the studies that apply."""

from __future__ import annotations

import shlex
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from ehlab import studies
from ehlab.inputs.loading import Flags, split_flags
from ehlab.ir import Function, Module
from ehlab.ir.symbols import qualified_name
from ehlab.project import Project
from ehlab.results.labels import file_labels
from ehlab.support.errors import NotApplicable, NotFound, unknown
from ehlab.support.files import PathLike
from ehlab.support.wording import counted
from ehlab.widgets._function_list import FunctionList
from ehlab.widgets._opener import Opener
from ehlab.widgets._opening import Opened, Program, Request
from ehlab.widgets.packing import shorten
from ehlab.widgets.panel import Panel
from ehlab.widgets.stepper import Stepper
from ehlab.widgets.tabs import Selection, all_tabs
from ehlab.widgets.views import Menu, Note, Pick, Stack, View, Views, problem, walk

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
        self._failed_load: list[Note] = []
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
        """Open another module; by default, at its most interesting function."""
        if isinstance(subject, Function):
            function = function or subject
            subject = subject.module
        if isinstance(subject, Program):  # from the cell magic, which has opened it already
            program: Program = subject
        else:
            request = Request.of(subject, shlex.join(split_flags(flags)))
            program = Opened(request, recompile=bool(flags)).first_program()
        functions = FunctionList(program, self.select)
        program, functions, wanted = self._find(program, functions, function)
        self._opener.reflect(program.request)
        self._adopt(program, functions, wanted, keep_tab=False)

    def select(self, function: str | Function) -> None:
        """Show a function of any file, by its linkage name, demangled name or label."""
        program, functions, chosen = self._find(self._program, self._functions, function)
        assert chosen is not None
        keep_tab = not functions.findings[chosen.name]
        if program is self._program:
            self._show_function(chosen, keep_tab)
        else:
            self._adopt(program, functions, chosen, keep_tab)

    def _find(
        self, program: Program, functions: FunctionList, wanted: str | Function | None
    ) -> tuple[Program, FunctionList, Function | None]:
        """In the file on show if it has the function, and else in the file that does."""
        project = program.project
        home = wanted.module.name if isinstance(wanted, Function) else program.module.name
        if wanted is None:
            return program, functions, None
        if home == program.module.name or home not in project.inputs:
            try:
                return program, functions, functions.find(wanted)
            except NotFound:
                if len(project.files) == 1:
                    raise
            wanted = project[wanted.name if isinstance(wanted, Function) else wanted]
            home = wanted.module.name
        label = next(name for name, each in project.inputs.items() if home in (name, each.path))
        functions = FunctionList(program := Program(program.opened, label), self.select)
        return program, functions, functions.find(wanted)

    def show(self, study: str) -> None:
        """Open the tab with this title."""
        if self._tabs is None:
            raise NotApplicable(f"{self.module.name}: no function has a body to study")
        if study not in self.studies:
            raise unknown("study", study, self.studies, "for this function")
        self._tabs.act(study)
        self._refresh()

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
        self._try(lambda: Program(opened, label), is_same=False)

    def _try(self, open_: Callable[[], Program], is_same: bool) -> None:
        """If it does not open, what is on show stays."""
        try:
            program = open_()
            functions = FunctionList(program, self.select)
        except (Exception, KeyboardInterrupt) as error:
            still = f"{problem(error).text}\nBelow is still {self._described()}."
            self._failed_load = [Note(still, "problem")]
            self._refresh()
            return
        is_same = is_same and program.label == self._program.label
        kept = _counterpart(self.function, functions) if is_same and self.function else None
        self._adopt(program, functions, kept, keep_tab=is_same)

    def _offer_files(self, opened: Opened, chosen: str) -> None:
        """Before the chosen one is compiled, since its failure must not hide the others."""
        files, self._label = opened.project.files, chosen
        self._files = [Note(note) for note in opened.project.notes]
        if len(files) > 1:
            options = dict(zip(files, file_labels(files), strict=True))
            label, hover = f"One of {counted(len(files), 'file')}", {name: name for name in files}
            self._files.insert(
                0, Menu(label, options, chosen, partial(self._open_file, opened), hover)
            )

    def _adopt(
        self, program: Program, functions: FunctionList, function: Function | None, keep_tab: bool
    ) -> None:
        self._program, self._functions, self._failed_load = program, functions, []
        self._offer_files(program.opened, program.label)
        self._status = list(_status(program, has_functions=bool(functions.functions)))
        self._show_function(function or next(iter(functions.functions.values()), None), keep_tab)

    def _show_function(self, function: Function | None, keep_tab: bool) -> None:
        last = self._tabs
        self._remember_choices()
        self._functions.chosen, self._tabs = function, None
        try:
            if function is not None:
                self._tabs = self._make_tabs(function, last.value if last and keep_tab else None)
                self._tabs.act(self._tabs.value)
        finally:  # after an interrupt too, what shows is the function that is chosen
            self._refresh()

    def _make_tabs(self, function: Function, first: str | None) -> Pick:
        has_findings = self._functions.findings[function.name] > 0
        common = Selection(self._program, function, has_findings)
        candidates = ((tab, replace(common, study=tab.study)) for tab in all_tabs())
        offered = {tab.title: (tab, each) for tab, each in candidates if tab.is_offered(each)}

        def page(title: str) -> Views:
            tab, selection = offered[title]
            for view in tab.page(selection):
                if isinstance(view, Pick):
                    view.prefer(self._choices.get((title, view.label)))
                yield view

        if first not in offered and len(self.project.files) > 1:
            first = next(title for title, (tab, _) in offered.items() if not tab.reads_project)
        tabs = Pick("Studies", list(offered), page, first, style="tabs")
        tabs.key = "tabs"  # a click that waited for another function to open still counts
        return tabs

    def _remember_choices(self) -> None:
        for title, views in self._tabs.pages.items() if self._tabs else ():
            picks = (view for view in views if isinstance(view, Pick))
            self._choices.update({(title, pick.label): pick.value for pick in picks})

    def _refresh(self) -> None:
        heading = Note(self._described(), "heading")
        status = Stack(*self._files, *self._failed_load, heading, *self._status)
        tabs: list[View] = [self._tabs] if self._tabs else []
        self.set_views([self._opener, status, self._functions, *tabs])

    def _described(self) -> str:
        given = self._program.request.flags if self._program.is_source else ""
        flags = f" with {shorten(given, _FLAG_CHARACTERS)}" if given else ""
        return f"{self.module.name}{flags} · {self.module.triple or 'no target triple'}"

    def __repr__(self) -> str:
        at = f", at {self._functions.labels[self.function.name]}" if self.function else ""
        return f"<Workbench on {self.module.name}{at}>"


def _counterpart(function: Function, functions: FunctionList) -> Function | None:
    """The same function after a reload. Another target or language may mangle its name anew."""
    if function.name in functions.functions:
        return functions.functions[function.name]
    name = qualified_name(function.demangled)
    candidates = functions.functions.values()
    return next((each for each in candidates if qualified_name(each.demangled) == name), None)


def _status(program: Program, has_functions: bool) -> Iterator[Note]:
    """What the user should know of the whole input."""
    yield from (Note(f"This file did not open:\n{error}", "problem") for error in program.skipped)
    yield from (Note(note, "warning") for note in program.module.origin.notes)
    if program.request.flags and not program.is_source:
        yield Note("The flags were not used, since this is IR already.")
    if not has_functions:
        yield Note("It defines no function, so there is nothing to study.", "problem")
    elif program.objection:
        consequence = "LLVM rejects this module, so only the verifier and the IR are offered."
        yield Note(f"{consequence}\n{program.objection}", "problem")
    else:
        yield from (Note(advice) for advice in _missing_flags(program))


def _missing_flags(program: Program) -> Iterator[str]:
    """For each study that no function has a tab of, the flag that would give it one."""
    for name in dict.fromkeys(tab.study for tab in all_tabs() if tab.study):
        study = studies.table()[name]
        if (
            study.requires.stage is not studies.Stage.FRONT_END
        ):  # which is not worth a compile of its own
            module = program.for_study(name)
            if not any(map(study.applies, module.functions)):
                yield from study.notes(module)
