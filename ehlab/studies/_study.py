"""The record of a study, and what it is given to work on."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from ehlab.inputs.arguments import accepts
from ehlab.inputs.discovery import Input
from ehlab.inputs.stages import Stage
from ehlab.ir import Function, Module
from ehlab.project import Build, Settings, Unit
from ehlab.support.errors import Error, NotApplicable, unknown

if TYPE_CHECKING:
    import pandas as pd

    from ehlab.results.views import Overview

Result = TypeVar("Result")

_NAME = re.compile(r"\w[-\w]{0,79}")  # it also names a CSV file
_STAGES = {
    Stage.FRONT_END: "as the compiler's front end writes it, before any LLVM pass",
    Stage.BEFORE_ARC: "as LLVM's ARC optimizer meets it inside clang",
    Stage.FINAL: "as the optimizer leaves it for the code generator",
}


@dataclass(frozen=True)
class Option:
    """An option of a study, with its `default`. `check` returns the value to use, or raises."""

    default: Any
    check: Callable[[Any], Any] = lambda value: value


class Summaries(dict[str, bytes]):
    """Every module's summary by its name, with the `failures` and `notes` of the survey."""

    failures: Mapping[str, str]  # why each of the other inputs has none
    notes: Sequence[str]
    settings: Settings  # the project's tables, such as [flow]
    load: Callable[[str, Callable[[Input], Build]], Module]  # a module again, at some build


@dataclass(frozen=True)
class WholeProgram:
    """The two halves of a study that treats all its inputs as one program.

    `summarize` runs for each module on a survey's workers, and its result is cached. `join` gets
    every summary, by the name of its module.
    """

    summarize: Callable[[Subject], bytes]
    join: Callable[[Summaries], Any]


class Omission(NamedTuple):
    """A `function` that a study left out, or "" for the whole module, with the `reason`."""

    function: str
    reason: str


@dataclass(frozen=True)
class Requires:
    """What a study needs of its input, and what to say of an input that falls short.

    Args:
        stage: For source, `Stage.FRONT_END`, `Stage.BEFORE_ARC` or `Stage.FINAL`.
        needs_stage: Whether the stage matters for an input. If not, one compile is saved.
        flags: For an input, flags to add for clang, after the user's own.
        needs_source: It compiles `Subject.input` itself, so it runs where the files are.
        needs_valid_ir: Whether IR that LLVM rejects is an error.
        by_function: It looks only at `Subject.functions`, so they may come in slices.
        tools: Installed programs whose versions its results depend on.
        reads: It lists the other studies whose IR it asks `Subject.of` for.
        is_second_run: Whether a module has already been through the pass that the study runs.
        missing_flag: For a module with nothing to show, a sentence that names the flag to add.
    """

    stage: Stage = Stage.FINAL
    needs_stage: Callable[[Input], bool] = lambda source: True
    flags: Callable[[Input], Iterable[str]] = lambda source: ()
    needs_source: bool = False
    needs_valid_ir: bool = True
    by_function: bool = False
    tools: tuple[str, ...] = ()
    reads: Callable[[], Iterable[Study]] = tuple
    is_second_run: Callable[[Module], bool] = lambda module: False
    missing_flag: Callable[[Module], str] = lambda module: ""


class Study:
    """One question that can be asked of any module.

    Args:
        name: Its name in a survey.
        frame: A function from a `Subject` to the rows for its module.
        title: Its heading in a report.
        summary: Its first sentence there.
        applies: Whether it has anything to say about a function.
        options: An `Option` for each name.
        version: Results are reused only if there is one, so raise it when you change the study.
        whole_program: A `WholeProgram`. `frame` and `overview` then take what it has joined.
        overview: A function from all the rows to its views in a report; by default, one table.
        requires: The fields of `Requires`.
    """

    def __init__(
        self,
        name: str,
        frame: Callable[[Any], pd.DataFrame],
        title: str = "",
        summary: str = "",
        applies: Callable[[Function], object] = lambda function: True,
        *,
        options: Mapping[str, Option] | None = None,
        version: int | None = None,
        whole_program: WholeProgram | None = None,
        overview: Callable[[Any], Overview] | None = None,
        **requires: Any,
    ) -> None:
        if not isinstance(name, str) or not _NAME.fullmatch(name):
            raise Error(f"the name of a study is letters, digits, _ and -, not {name!r}")
        if not callable(frame) or not accepts(frame, 1):
            raise Error(f"study {name}: `frame` must be a function of one argument")
        for keyword in requires.keys() - (known := [each.name for each in fields(Requires)]):
            raise unknown("requirement", keyword, known, f"study {name}")
        if (stage := requires.pop("stage", Stage.FINAL)) not in list(Stage):
            raise unknown("stage", stage, Stage, f"study {name}")
        self.name = name
        self.frame = frame
        self.title = title or name
        self.summary = summary
        self.applies = applies
        self.options = options or {}
        self.version = version
        self.whole_program = whole_program
        self.overview = overview
        self.requires = Requires(Stage(stage), **requires)

    def __repr__(self) -> str:
        return f"<Study {self.name}>"

    def build_of(self, source: Input) -> Build:
        """Studies that agree on it share one compile."""
        requires = self.requires
        stage = requires.stage if requires.needs_stage(source) else Stage.FINAL
        return Build(stage, tuple(requires.flags(source)))

    def builds_of(self, source: Input) -> list[Build]:
        """Its own, and those of the studies that it reads."""
        return [study.build_of(source) for study in (self, *self.requires.reads())]

    def notes(self, module: Module) -> list[str]:
        """What a reader of this study of the module must know, after which IR it shows."""
        is_empty = not any(map(self.applies, module.functions))
        is_idle = is_empty or all(f.has_attribute("optnone") for f in module.functions)
        notes = [self.requires.missing_flag(module)] if is_idle else []
        if not is_empty and self.requires.is_second_run(module):
            notes.append(
                "This IR has been through the optimizer already, so this is a second run: what "
                "the first run removed is not here. Give the source file to see the first run."
            )
        return [note for note in notes if note]

    @staticmethod
    def shows(stage: str) -> str:
        """A sentence that says which IR is on show, for the `stage` of a module's origin."""
        if not stage:
            return "This is the IR as it was given."
        return f"This is the IR {_STAGES[Stage(stage)] if stage in _STAGES else stage}."

    def checked_options(self, given: Mapping[str, object]) -> dict[str, Any]:
        """The value of every option: the default, where none is given."""
        for name in given:
            if name not in self.options:
                raise unknown("option", name, self.options, f"study {self.name}")
        return {
            name: option.check(given.get(name, option.default))
            for name, option in self.options.items()
        }


@dataclass
class Subject:
    """What a study gets: a `module`, which is shared and must not be changed, and `options`."""

    study: Study
    unit: Unit
    options: Mapping[str, Any] = field(default_factory=dict)
    left_out: list[Omission] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    _share: tuple[int, int] = (0, 1)  # which slice of the module's functions, and of how many
    _copy: Callable[[Module], Module] = lambda module: module

    @cached_property
    def module(self) -> Module:
        return self._copy(self.unit.module_for(self.study.build_of))

    @cached_property
    def functions(self) -> list[Function]:
        """Those to which the study applies; in a slice, only some of them."""
        functions, (number, count) = self.module.functions, self._share
        ends = list(accumulate(function.loaded_size + 1 for function in functions))
        slices = ((end - 1) * count // ends[-1] for end in ends)
        share = (f for f, index in zip(functions, slices, strict=True) if index == number)
        return [function for function in share if self.study.applies(function)]

    @property
    def is_slice(self) -> bool:
        return self._share[1] > 1

    @property
    def is_first_slice(self) -> bool:
        return self._share[0] == 0

    @property
    def input(self) -> Input:
        """For a study with `needs_source`, what to compile again; see its `is_source`."""
        return self.unit.source or Input(self.module.name, module=self.module)

    def each(self, job: Callable[[Function], Result]) -> Iterator[Result]:
        """Do `job` for each function. One for which it raises `NotApplicable` is left out."""
        for function in self.functions:
            try:
                yield job(function)
            except NotApplicable as error:
                self.leave_out(function, str(error))

    def leave_out(self, function: Function | str | None, reason: str) -> None:
        """Say that a function, or with None the whole module, has no rows, for this `reason`."""
        reason = reason.removeprefix(f"{self.module.name}: ")
        if isinstance(function, Function):
            reason = reason.removeprefix(f"in {function.demangled}: ")
            function = function.name
        self.left_out.append(Omission(function or "", reason))

    def note(self, sentence: str) -> None:
        """Add a `sentence` that a reader of the rows must know."""
        self.notes.append(sentence)

    def of(self, other: Study) -> Subject:
        """The same input as the study `other` gets it, which must be among those that it reads."""
        return replace(self, study=other, options=other.checked_options({}))

    def slice(self, number: int, count: int, copy: Callable[[Module], Module]) -> Subject:
        """With one of `count` shares of the functions, in the module that `copy` gives."""
        return replace(self, _share=(number, count), _copy=copy)
