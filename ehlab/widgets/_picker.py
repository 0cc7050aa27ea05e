"""The workbench's two pickers: of a module, and of one of its functions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

import ipywidgets as ipw

from ehlab import samples
from ehlab.abi.display_names import display_name
from ehlab.arc.inst_kind import count_calls
from ehlab.checks import lint, verify_eh
from ehlab.ir import Function, Module
from ehlab.support.wording import counted
from ehlab.widgets._opening import LANGUAGES, Opened, open_bytes, open_path, open_text
from ehlab.widgets.packing import shorten

_MOST_LISTED = 1000
_VISIBLE = 5
_NAME_CHARACTERS = 56
_WEIGHTS = {"finding": 1000, "invoke": 3, "ARC call": 2, "block": 0.01}


def _wide(share: int = 1) -> ipw.Layout:
    return ipw.Layout(flex=f"{share} 1 0", width="auto", min_width="0")


class ModulePicker(ipw.VBox):  # type: ignore[misc]
    """Hands `on_choice` a function that loads what the user chose."""

    def __init__(self, on_choice: Callable[[Callable[[], Opened]], None]) -> None:
        self._on_choice = on_choice
        catalog = samples.catalog()
        listed = zip(catalog["name"], catalog["description"], strict=True)
        options = [("Choose a sample…", ""), *((f"{n}: {text}", n) for n, text in listed)]
        self.sample = ipw.Dropdown(options=options, layout=_wide(3))
        self.path = ipw.Text(
            placeholder="or a file's path, then Enter", continuous_update=False, layout=_wide(3)
        )
        self.upload = ipw.FileUpload(layout={"width": "120px"})
        self.paste = ipw.ToggleButton(description="Paste", icon="paste", layout={"width": "90px"})
        self.text = ipw.Textarea(
            placeholder="LLVM IR, or source code", rows=8, layout={"width": "auto"}
        )
        self.language = ipw.Dropdown(options=list(LANGUAGES), layout={"width": "90px"})
        self.flags = ipw.Text(placeholder="clang's flags", layout=_wide(2))
        self.again = ipw.Button(
            icon="refresh", tooltip="Load it again, with these flags", layout={"width": "36px"}
        )
        self.read = ipw.Button(description="Open", button_style="primary", layout={"width": "90px"})
        self._form = ipw.VBox(
            [self.text, ipw.HBox([self.language, self.read])],
            layout={"display": "none"},
        )
        row = [self.sample, self.path, self.upload, self.paste, self.flags, self.again]
        super().__init__([ipw.HBox(row), self._form])
        self._quiet = False
        self.sample.observe(self._take_sample, "value")
        self.path.observe(self._take_path, "value")
        self.upload.observe(self._take_upload, "value")
        self.paste.observe(self._show_form, "value")
        self.read.on_click(self._take_text)
        self.again.on_click(lambda _: self._on_choice(self.last))

    def _choose(self, read: Callable[[], Opened]) -> None:
        self.last = read
        self._on_choice(read)

    def reflect(self, module: Module) -> None:
        """Leave no control naming another module, so that choosing it again is a change."""
        self._quiet = True
        self.sample.value = module.name if module.name in dict(self.sample.options).values() else ""
        if self.path.value.strip() != module.name:
            self.path.value = ""
        self._quiet = False

    def _take_sample(self, change: Any) -> None:
        if change.new and not self._quiet:
            self._choose(lambda: Opened.of(samples.load(change.new)))

    def _take_path(self, change: Any) -> None:
        if change.new.strip() and not self._quiet:
            self._choose(lambda: open_path(change.new.strip(), self.flags.value))

    def _take_upload(self, change: Any) -> None:
        if change.new:
            (file,) = change.new
            self._choose(lambda: open_bytes(bytes(file.content), file.name, self.flags.value))

    def _take_text(self, _button: object) -> None:
        language, flags = self.language.value, self.flags.value
        self._choose(lambda: open_text(self.text.value, language, flags, "pasted"))

    def _show_form(self, change: Any) -> None:
        self._form.layout.display = None if change.new else "none"


class _Entry(NamedTuple):
    function: Function
    counts: dict[str, int]

    @property
    def interest(self) -> float:
        return sum(_WEIGHTS[what] * count for what, count in self.counts.items())

    @property
    def summary(self) -> str:
        return ", ".join(counted(n, what) for what, n in self.counts.items() if n)

    def fits(self, words: list[str]) -> bool:
        names = f"{self.function.demangled} {self.function.name}".lower()
        return all(word in names for word in words)


class FunctionPicker(ipw.VBox):  # type: ignore[misc]
    """The functions of a module, the most interesting first, with a search box."""

    def __init__(self, on_choice: Callable[[Function], None]) -> None:
        self._on_choice = on_choice
        self._entries: list[_Entry] = []
        self._chosen: Function | None = None
        self.findings: Counter[str] = Counter()
        self.search = ipw.Text(placeholder="Search the functions by name", layout=_wide())
        self.count = ipw.Label()
        self.menu = ipw.Select(layout={"width": "auto"})
        super().__init__([ipw.HBox([self.search, self.count]), self.menu])
        self.search.observe(self._narrow, "value")
        self.menu.observe(self._take, "value")

    @property
    def ranked(self) -> list[Function]:
        return [entry.function for entry in self._entries]

    def offer(self, module: Module) -> None:
        self.findings = Counter(each.function for each in [*verify_eh(module), *lint(module)])
        entries = map(self._entry, module.functions)
        self._entries, self._chosen = [], None
        self.search.value = ""
        self._entries = sorted(entries, key=lambda entry: -entry.interest)
        self.layout.display = None if len(self._entries) > 1 else "none"

    def reflect(self, function: Function | None) -> None:
        self._chosen = function
        self._fill()

    def _entry(self, function: Function) -> _Entry:
        found, invokes = self.findings[function.name], len(function.invokes())
        counts = (found, invokes, count_calls(function, "llvm"), len(function.blocks))
        return _Entry(function, dict(zip(_WEIGHTS, counts, strict=True)))

    def _fill(self) -> list[_Entry]:
        words = self.search.value.lower().split()
        found = [entry for entry in self._entries if entry.fits(words)]
        listed = found[:_MOST_LISTED]
        names = [shorten(display_name(entry.function), _NAME_CHARACTERS) for entry in listed]
        width = max(map(len, names), default=0)
        options = [
            (f"{name:<{width}}  {entry.summary}", entry.function)
            for name, entry in zip(names, listed, strict=True)
        ]
        self.menu.unobserve(self._take, "value")
        with self.menu.hold_sync():
            self.menu.options, self.menu.rows = options, max(2, min(len(options), _VISIBLE))
            self.menu.value = next((f for _, f in options if f is self._chosen), None)
        self.menu.observe(self._take, "value")
        total = counted(len(self._entries), "function")
        self.count.value = (
            total if len(listed) == len(self._entries) else f"{len(listed)} of {total}"
        )
        return found

    def _narrow(self, _change: object) -> None:
        found = self._fill()
        if len(found) == 1 and found[0].function is not self._chosen:
            self._on_choice(found[0].function)

    def _take(self, change: Any) -> None:
        if change.new is not None:
            self._on_choice(change.new)
