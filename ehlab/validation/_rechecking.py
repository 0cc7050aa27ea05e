"""Ask whether a known difference is still there in another pair of modules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from ehlab.inputs.arguments import Selection, listed
from ehlab.ir import Module
from ehlab.validation._results import Validation
from ehlab.validation._validate import validate
from ehlab.validation.counterexample import Counterexample
from ehlab.validation.runs import retry

Transform = Callable[..., object]
GivenInputs = Mapping[str, Iterable[Sequence[object]]]


@dataclass(frozen=True)
class Options:
    """Those of `validate` that say which runs to make."""

    runs: int
    seed: int = 0
    nothrow: Selection = ()
    inputs: GivenInputs | None = None
    harness: Module | None = None

    def validate(
        self,
        before: Module,
        after: Module | Transform,
        functions: Selection,
        jobs: int | None = 1,
        progress: bool = False,
    ) -> Validation:
        return validate(
            before, after, functions=functions, jobs=jobs, progress=progress, **vars(self)
        )

    def nothrow_in(self, module: Module) -> list[str]:
        return [module[name].name for name in listed(self.nothrow) if name in module]

    def fitted(self, module: Module) -> Options:
        """Less what they say of functions that a pass or a reduction has since removed."""
        inputs = {name: given for name, given in (self.inputs or {}).items() if name in module}
        return replace(self, nothrow=self.nothrow_in(module), inputs=inputs)


def validate_again(
    before: Module, after: Module | Transform, functions: Sequence[str], options: Options
) -> Validation:
    """A harness's own functions are run whichever are named."""
    names = [name for name in functions if name and name in before]
    return options.fitted(before).validate(before, after, names or None)


def rerun(
    before: Module, after: Module, known: Counterexample, options: Options
) -> Counterexample | None:
    """Only the run that differed before."""
    return retry(known, before, after, options.nothrow_in(before), options.harness)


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
    for example in known:
        found = rerun(before, after, example, options)
        if found and is_wanted(found):
            return found
    functions = [example.function for example in known]
    if not any(functions):  # only the verifier objected
        functions, options = [before.functions[0].name], replace(options, runs=1)
    found = validate_again(before, after, functions, options).counterexample
    return found if found and is_wanted(found) else None
