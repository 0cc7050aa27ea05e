"""The one place to start: choose a module and a function, and see the studies that apply."""

from __future__ import annotations

import os
import shlex
from collections.abc import Callable
from html import escape

import ipywidgets as ipw

from ehlab import samples
from ehlab.inputs.arguments import require_function, require_module
from ehlab.inputs.loading import Flags, split_flags
from ehlab.ir import Function, Module
from ehlab.support.errors import Error, NotApplicable, unknown
from ehlab.support.files import PathLike
from ehlab.widgets import page
from ehlab.widgets._opening import Opened, open_path
from ehlab.widgets._picker import FunctionPicker, ModulePicker
from ehlab.widgets._study_tabs import StudyTabs, replace_children
from ehlab.widgets.html import problem
from ehlab.widgets.stepper import Stepper

_FIRST_SAMPLE = "scoped-lock.win64"

Subject = Module | Function | PathLike


class Workbench(ipw.VBox):  # type: ignore[misc]
    """Pick a sample, name or upload a file, or paste IR; then pick a function and a study.

    `subject` is a module, a function, a file's path or a sample's name. `flags` go to clang.
    """

    def __init__(
        self,
        subject: Subject = _FIRST_SAMPLE,
        function: str | Function | None = None,
        *,
        flags: Flags = (),
    ) -> None:
        self._function: Function | None = None
        self._tabs: StudyTabs | None = None
        self._modules = ModulePicker(self._take)
        self._functions = FunctionPicker(self.select)
        self._status, self._studies = ipw.HTML(), ipw.VBox()
        style = ipw.HTML(f"<style>{page.static('frames.css', 'workbench.css')}</style>")
        style.add_class("eh-style")
        super().__init__([style, self._modules, self._status, self._functions, self._studies])
        self.add_class("eh-workbench")
        self.load(subject, function, flags=flags)

    @property
    def module(self) -> Module:
        return self._opened.module

    @property
    def function(self) -> Function | None:
        """The function on show; None if the module defines none."""
        return self._function

    @property
    def studies(self) -> list[str]:
        """The titles of the tabs."""
        return list(self._tabs.titles) if self._tabs else []

    @property
    def stepper(self) -> Stepper | None:
        """The stepper in the open tab, if it has one."""
        return self._tabs.stepper if self._tabs else None

    def load(
        self, subject: Subject, function: str | Function | None = None, *, flags: Flags = ()
    ) -> None:
        """Open another module; by default, at its most interesting function."""
        if isinstance(subject, Function):
            function = function or subject
            subject = subject.module
        self._adopt(_open(subject, flags), function)
        self._modules.flags.value = shlex.join(split_flags(flags))
        self._modules.last = lambda: _open(subject, self._modules.flags.value)

    def select(self, function: str | Function) -> None:
        """Show a function of the module, by its linkage name or its demangled name."""
        chosen = self._function = _find(self.module, function)
        self._functions.reflect(chosen)
        has_findings = self._functions.findings[chosen.name] > 0
        last_title = self._tabs.title if self._tabs else ""
        self._tabs = StudyTabs(chosen, not self._opened.objection, has_findings, last_title)
        replace_children(self._studies, [self._tabs])
        self._tabs.compute()

    def show(self, study: str) -> None:
        """Open the tab with this title."""
        if self._tabs is None:
            raise NotApplicable(f"{self.module.name}: no function has a body to study")
        if study not in self.studies:
            raise unknown("study", study, self.studies, "for this function")
        self._tabs.selected_index = self.studies.index(study)

    def _take(self, read: Callable[[], Opened]) -> None:
        self._status.value = '<p class="eh-aside">Loading…</p>'
        try:
            self._adopt(read(), None)
        except Error as error:
            self._status.value = problem(f"{error}\nBelow is still {self.module.name}.")

    def _adopt(self, opened: Opened, function: str | Function | None) -> None:
        module = opened.module
        wanted = None if function is None else _find(module, function)
        self._functions.offer(module)
        self._opened, self._function, self._tabs = opened, None, None
        self._modules.reflect(module)
        self._status.value = _status(opened)
        if first := wanted or next(iter(self._functions.ranked), None):
            self.select(first)
        else:
            self._functions.reflect(None)
            replace_children(self._studies, [])

    def __repr__(self) -> str:
        at = f", at {self._function.demangled}" if self._function else ""
        return f"<Workbench on {self.module.name}{at}>"


def _open(subject: object, flags: Flags) -> Opened:
    if not isinstance(subject, str | os.PathLike):
        return Opened.of(require_module(subject, "Workbench"))
    catalog = samples.catalog()
    if not os.path.exists(subject) and subject in (*catalog["name"], *catalog["program"]):
        return Opened.of(samples.load(str(subject)))
    return open_path(subject, flags)


def _find(module: Module, function: str | Function) -> Function:
    found = module[function.ref if isinstance(function, Function) else function]
    return require_function(found, "Workbench")


def _status(opened: Opened) -> str:
    module = opened.module
    line = f"<b>{escape(module.name)}</b> · {escape(module.triple or 'no target triple')}"
    if not module.functions:
        return line + problem("It defines no function, so there is nothing to study.")
    if opened.objection:
        consequence = "LLVM rejects this module, so only the verifier and the IR are offered."
        return line + problem(f"{consequence}\n{opened.objection}")
    return line
