"""Ask whether a known difference is still there in another pair of modules."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ehlab.ir import Module
from ehlab.validation._results import Validation
from ehlab.validation._validate import validate
from ehlab.validation.counterexample import Counterexample
from ehlab.validation.runs import retry

Options = Mapping[str, Any]  # those of `validate` that say which runs to make


def fitted(options: Options, module: Module) -> dict[str, Any]:
    """Less what they say of functions that a pass or a reduction has since removed."""
    fitting = dict(options)
    fitting["nothrow"] = [name for name in options.get("nothrow", ()) if name in module]
    if inputs := options.get("inputs"):
        fitting["inputs"] = {name: given for name, given in inputs.items() if name in module}
    return fitting


def validate_again(
    before: Module, after: Module | Callable[..., Any], functions: Sequence[str], options: Options
) -> Validation:
    """A harness's own functions are run whichever are named."""
    names = [name for name in functions if name and name in before]
    settings = fitted(options, before)
    return validate(before, after, functions=names or None, jobs=1, progress=False, **settings)


def recheck(
    before: Module,
    after: Module,
    known: Sequence[Counterexample],
    options: Options,
    is_wanted: Callable[[Counterexample], bool] = lambda _: True,
) -> Counterexample | None:
    """The runs that differed before are tried first, since that takes no search."""
    if before is after:
        return None
    nothrow = [before[name].name for name in fitted(options, before)["nothrow"]]
    for example in known:
        found = retry(example, before, after, nothrow, options.get("harness"))
        if found and is_wanted(found):
            return found
    functions = [example.function for example in known]
    if not any(functions):  # only the verifier objected
        functions, options = [before.functions[0].name], {**options, "runs": 1}
    found = validate_again(before, after, functions, options).counterexample
    return found if found and is_wanted(found) else None
