"""The passes that `ehlab.run` and `ehlab opt` know, each with its options.

`at` is an instruction or a block, or its name if `functions` names one function. A pass records the
action `refuse` for each thing that it cannot do, but with `at` or `group` it raises
`NotApplicable`. docs/conformance.md#known-differences compares them with LLVM's.
"""

from __future__ import annotations

import inspect
import pkgutil
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ehlab.abi.triple import Triple
from ehlab.inputs.arguments import accepts, require_module, require_valid
from ehlab.inputs.loading import parse
from ehlab.inputs.stages import Stage
from ehlab.ir import Function, Loops, Module, personality_of
from ehlab.ir.copying import renumber
from ehlab.support.errors import Error, unknown
from ehlab.support.frames import frame, step_frame
from ehlab.trace import Trace

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["catalog"]


@dataclass(frozen=True)
class Pass:
    """A row of the table. The keyword arguments of its function are its options."""

    name: str
    entry: str  # "module:function", which is imported when the pass is first run
    applies: Callable[[Function], object]  # whether it may have something to do
    stage: Stage = Stage.FINAL  # where in clang's pipeline LLVM runs it

    @property
    def function(self) -> Callable[..., None]:
        function: Callable[..., None] = pkgutil.resolve_name(self.entry)
        return function

    @property
    def options(self) -> dict[str, inspect.Parameter]:
        return _options_of(self.function)

    def check_options(self, options: Iterable[str]) -> None:
        for option in options:
            if option not in self.options:
                raise unknown("option", option, self.options, self.name)


def _has_arc(function: Function) -> bool:
    return function.mentions("llvm.objc.")


def _has_funclets(function: Function) -> bool:
    return function.contains("catchswitch", "cleanuppad")


def _stores_states(function: Function) -> bool:
    return _has_funclets(function) and Triple.parse(function.module.triple).is_x86_32


def _has_landing_pads(function: Function) -> bool:
    return function.contains("landingpad") and not personality_of(function).is_scoped


def _calls_a_definition(function: Function) -> bool:
    callees = (call.called_function for call in function.calls())
    return any(callee and not callee.is_declaration for callee in callees)


_ARC, _TRANSFORMS = "ehlab.arc.passes", "ehlab.transforms.passes"
PASSES = {
    row.name: row
    for row in (
        Pass("objc-arc", f"{_ARC}:optimize", _has_arc, Stage.BEFORE_ARC),
        Pass("objc-arc-expand", f"{_ARC}:expand", _has_arc, Stage.FRONT_END),
        Pass("objc-arc-contract", f"{_ARC}:contract", _has_arc),
        Pass("win-eh-prepare", "ehlab.wineh.passes:prepare", _has_funclets),
        Pass("x86-winehstate", "ehlab.wineh.passes:store_states", _stores_states),
        Pass("sjlj-eh-prepare", "ehlab.sjlj.passes:prepare", _has_landing_pads),
        Pass("inline", f"{_TRANSFORMS}:inline", _calls_a_definition, Stage.FRONT_END),
        Pass("split-landing-pads", f"{_TRANSFORMS}:split_landing_pads", _has_landing_pads),
        Pass("unswitch", f"{_TRANSFORMS}:unswitch", lambda function: any(Loops(function))),
        Pass("lower-emscripten-eh", f"{_TRANSFORMS}:lower_emscripten_eh", _has_landing_pads),
        Pass("remove-dead-invokes", f"{_TRANSFORMS}:remove_dead_invokes", Function.invokes),
    )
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
    """What `run` gives.

    Attributes:
        module: The new module.
        input: The one that the pass was given, as it was then.
        name: The pass, which was given `options`.
        trace: Its steps.
    """

    name: str
    options: Mapping[str, Any]
    input: Module
    module: Module
    trace: Trace

    @cached_property
    def steps(self) -> pd.DataFrame:
        """Each step's `action` and number of `edits`, and a column for each fact that it has."""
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
    """A row for each pass: its `name`, its `options` and a `summary`."""
    rows = []
    for name, row in PASSES.items():
        summary = (inspect.getdoc(row.function) or "").partition("\n\n")[0].replace("\n", " ")
        rows.append(_PassRow(name, ", ".join(row.options), summary))
    return frame(rows, _PassRow)


def run(
    module: Module | Function,
    name: str | Callable[..., Any],
    /,
    *,
    record: bool = True,
    **options: Any,
) -> PassResult:
    """Run a pass on a copy of `module`. Given a function, the pass edits it alone.

    Args:
        name: A pass's name, or a function `f(module, trace, **options)` or `f(module)` that edits
            the module. The second may also return another module or its text, with no steps.
        record: With False, the trace stays empty, for batch work.
        options: The pass's.
    """
    function = name if callable(name) else find(name).function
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
        find(name).check_options(options)
    require_valid(module)
    output, trace = module.copy(), Trace(record)
    with trace.watching(output):
        if options or accepts(function, 2):
            function(output, trace, **options)
        else:
            output = _returned(function(output), output)
    for edited in output.functions:
        renumber(edited)
    return PassResult(label, options, module.copy(), output, trace)


def _returned(made: object, edited: Module) -> Module:
    """The new module, given what a pass of one parameter returned."""
    if isinstance(made, str):
        return parse(made, verify=False, name=edited.name)
    if isinstance(made, PassResult):
        return made.module
    return made if isinstance(made, Module) else edited


def find(name: str) -> Pass:
    if not isinstance(name, str):
        raise Error(f"a pass is given by its name or as a function, not as {name!r}")
    if name not in PASSES:
        raise unknown("pass", name, PASSES)
    return PASSES[name]


def _takes_functions(function: Callable[..., None]) -> bool:
    options = _options_of(function)
    return "functions" in options or any(o.kind is o.VAR_KEYWORD for o in options.values())


def _options_of(function: Callable[..., None]) -> dict[str, inspect.Parameter]:
    return dict(list(inspect.signature(function).parameters.items())[2:])
