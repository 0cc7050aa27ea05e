"""The table of passes, and running one by its name."""

from __future__ import annotations

import inspect
import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ehlab.inputs.arguments import require_module, require_valid
from ehlab.ir import Function, Module
from ehlab.ir.copying import renumber
from ehlab.support.errors import Error, unknown
from ehlab.support.frames import frame, step_frame
from ehlab.trace import Trace

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["PassResult", "catalog", "run"]

_PASSES = {
    "objc-arc": "ehlab.arc.passes:optimize",
    "objc-arc-expand": "ehlab.arc.passes:expand",
    "objc-arc-contract": "ehlab.arc.passes:contract",
    "win-eh-prepare": "ehlab.wineh.passes:prepare",
    "x86-winehstate": "ehlab.wineh.passes:store_states",
    "sjlj-eh-prepare": "ehlab.sjlj.passes:prepare",
    "inline": "ehlab.transforms.passes:inline",
    "split-landing-pads": "ehlab.transforms.passes:split_landing_pads",
    "unswitch": "ehlab.transforms.passes:unswitch",
    "lower-emscripten-eh": "ehlab.transforms.passes:lower_emscripten_eh",
    "remove-dead-invokes": "ehlab.transforms.passes:remove_dead_invokes",
}


@dataclass(frozen=True)
class _PassRow:
    name: str
    options: str
    summary: str


@dataclass(frozen=True)
class _StepRow:
    step: int
    function: str
    block: str
    instruction: str
    action: str
    reason: str
    edits: int


@dataclass(frozen=True, repr=False, eq=False)
class PassResult:
    """`module` is the new module, and `input` the one that the pass was given, as it was then."""

    name: str
    options: Mapping[str, Any]
    input: Module
    module: Module
    trace: Trace

    @cached_property
    def steps(self) -> pd.DataFrame:
        """A row for each step, with a further column for each fact that the pass recorded."""
        import pandas as pd

        steps = step_frame(self.trace, _StepRow, first=0)
        facts = pd.DataFrame([step.facts for step in self.trace]).convert_dtypes()
        facts = facts.rename(columns={name: f"{name}_fact" for name in steps})
        steps = steps.join(facts.reset_index(drop=True)) if len(steps) else steps
        return steps[[*steps.columns.drop("stepper_step"), "stepper_step"]]

    @property
    def changed(self) -> list[str]:
        """The names of the functions that the recorded steps edited."""
        targets = {edit.target for step in self.trace for edit in step.edits}
        return [function.name for function in self.module.functions if function.ref in targets]

    def __repr__(self) -> str:
        counts = f"{len(self.trace)} steps, {len(self.changed)} functions changed"
        return f"<{self.name} on {self.module.name}: {counts}>"


def catalog() -> pd.DataFrame:
    """A row for each pass: its name, its options and what it does."""
    rows = []
    for name in _PASSES:
        function = _find(name)
        summary = (inspect.getdoc(function) or "").partition("\n\n")[0].replace("\n", " ")
        rows.append(_PassRow(name, ", ".join(_options_of(function)), summary))
    return frame(rows, _PassRow)


def run(
    module: Module | Function,
    name: str | Callable[..., None],
    /,
    *,
    record: bool = True,
    **options: Any,
) -> PassResult:
    """Run a pass on a copy of `module`. With `record=False`, the trace stays empty.

    `name` may also be a function of your own, `f(module, trace, **options)`. Given a
    function in place of a module, the pass gets it as its option `functions`, and edits it alone.
    """
    function = name if callable(name) else _find(name)
    if isinstance(module, Function):
        if "functions" in options or not _takes_functions(function):
            raise Error(
                "ehlab.run gives a function to the pass as its option `functions`, so the pass "
                "must have that option and you must leave it unset; or pass the function's .module"
            )
        module, options = module.module, {**options, "functions": [module]}
    module = require_module(module, "ehlab.run")
    label = name if isinstance(name, str) else getattr(name, "__name__", "a pass")
    if isinstance(name, str):
        _check_options(name, options)
    require_valid(module)
    output, trace = module.copy(), Trace(record)
    with trace.watching(output):
        function(output, trace, **options)
    for edited in output.functions:
        renumber(edited)
    return PassResult(label, options, module.copy(), output, trace)


def _find(name: str) -> Callable[..., None]:
    if not isinstance(name, str):
        raise Error(f"a pass is given by its name or as a function, not as {name!r}")
    if name not in _PASSES:
        raise unknown("pass", name, _PASSES)
    function: Callable[..., None] = pkgutil.resolve_name(_PASSES[name])
    return function


def _check_options(name: str, options: Mapping[str, Any]) -> None:
    known = _options_of(_find(name))
    for option in options:
        if option not in known:
            raise unknown("option", option, known, name)


def _takes_functions(function: Callable[..., None]) -> bool:
    options = _options_of(function)
    return "functions" in options or any(o.kind is o.VAR_KEYWORD for o in options.values())


def _options_of(function: Callable[..., None]) -> dict[str, inspect.Parameter]:
    return dict(list(inspect.signature(function).parameters.items())[2:])
