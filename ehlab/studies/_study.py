"""The record of a study, and what it is given to work on."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from ehlab.inputs.arguments import accepts
from ehlab.inputs.discovery import Input
from ehlab.inputs.stages import Stage
from ehlab.ir import Function, Module
from ehlab.support.errors import Error, NotApplicable, unknown

if TYPE_CHECKING:
    import pandas as pd

Result = TypeVar("Result")

_NAME = re.compile(r"\w[-\w]{0,79}")  # it also names a CSV file
_STAGES = {
    Stage.FRONT_END: "as the compiler's front end writes it, before any LLVM pass",
    Stage.BEFORE_ARC: "as LLVM's ARC optimizer meets it inside clang",
    Stage.FINAL: "as the optimizer leaves it for the code generator",
}


@dataclass(frozen=True)
class Option:
    """An option of a study. `check` returns the value to use, or raises `ehlab.Error`."""

    default: Any
    check: Callable[[Any], Any] = lambda value: value


@dataclass(frozen=True)
class WholeProgram:
    """The two halves of a study that treats all its inputs as one program.

    `summarize` runs for each module on a survey's workers, and its result is cached. `join` gets
    every summary, by the name of its module.
    """

    summarize: Callable[[Subject], bytes]
    join: Callable[[Mapping[str, bytes]], Any]


class Omission(NamedTuple):
    """Something that a study left out. `function` is empty where it is the whole module."""

    function: str
    reason: str


@dataclass(frozen=True, eq=False)
class Study:
    """One question that can be asked of any module.

    `frame` takes a `Subject` and returns the rows for its module. In a study with `whole_program`
    it takes what that has joined. See docs/surveys.md for the other fields.
    """

    name: str
    frame: Callable[[Any], pd.DataFrame]
    title: str = ""
    summary: str = ""
    applies: Callable[[Function], object] = lambda function: True
    stage: Stage = Stage.FINAL
    options: Mapping[str, Option] = field(default_factory=dict)
    oracle: str = ""  # the comparison that `ehlab.crosscheck` makes for it
    # Whether the source can differ at `stage` in a way that matters. If not, one compile is saved.
    needs_stage: Callable[[Input], bool] = lambda source: True
    flags: Callable[[Input], Iterable[str]] = lambda source: ()  # for clang, after the user's own
    needs_source: bool = False  # it compiles `Subject.input` itself, so it runs where the files are
    needs_valid_ir: bool = True
    by_function: bool = False  # it looks only at `Subject.functions`, so they may come in slices
    tools: tuple[str, ...] = ()  # installed programs whose versions its results depend on
    # Whether the module has already been through the pass that the study runs.
    is_second_run: Callable[[Module], bool] = lambda module: False
    # For a module where the study has nothing to show, a sentence that names the flag to add.
    missing_flag: Callable[[Module], str] = lambda module: ""
    reads: Callable[[], Iterable[Study]] = tuple  # others, whose IR it asks `Subject.of` for
    whole_program: WholeProgram | None = None
    version: int | None = None  # results are reused only where there is one, and it is the same
    in_surveys: bool = False  # whether a survey that names no studies runs it
    in_reports: bool = False
    order: int = 100  # its place among the studies, the lowest first

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not _NAME.fullmatch(self.name):
            raise Error(f"the name of a study is letters, digits, _ and -, not {self.name!r}")
        if not callable(self.frame) or not accepts(self.frame, 1):
            raise Error(f"study {self.name}: `frame` must be a function of one argument")
        if self.stage not in list(Stage):
            raise unknown("stage", self.stage, Stage, f"study {self.name}")
        object.__setattr__(self, "stage", Stage(self.stage))
        object.__setattr__(self, "title", self.title or self.name)

    def __repr__(self) -> str:
        return f"<Study {self.name}>"

    def stage_for(self, source: Input) -> Stage:
        """The stage to which this study has a source file compiled."""
        return self.stage if self.needs_stage(source) else Stage.FINAL

    def build_of(self, source: Input) -> tuple[Stage, tuple[str, ...]]:
        """The stage and the added flags. Studies that agree on them share one compile."""
        return self.stage_for(source), tuple(self.flags(source))

    def load(self, source: Input | Module) -> Module:
        """The IR to study: source code is compiled to this study's stage, and IR is as it is.

        A module that `ehlab.load` compiled to the end is compiled again, unless it was edited.
        """
        given = source if isinstance(source, Module) else source.module
        if given is not None:
            source = Input.of(given)
            if given.origin.stage != Stage.FINAL or source.module is not None:
                return given
        assert isinstance(source, Input)
        stage, flags = self.build_of(source)
        if stage is not Stage.FINAL or flags:
            try:
                return source.with_flags(*flags).load(stage=stage)
            except NotApplicable:  # with these flags, clang's pipeline has no such stage
                pass
        return source.load() if given is None else given

    def notes(self, module: Module) -> list[str]:
        """What a reader of this study of the module must know, after which IR it shows."""
        is_empty = not any(map(self.applies, module.functions))
        is_idle = is_empty or all(f.has_attribute("optnone") for f in module.functions)
        notes = [self.missing_flag(module)] if is_idle else []
        if not is_empty and self.is_second_run(module):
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
    """One module, as a study gets it. The module is shared, so a study must not change it."""

    study: Study
    load: Callable[[Study], Module]  # the module at any study's stage
    options: Mapping[str, Any] = field(default_factory=dict)
    source: Input | None = None
    left_out: list[Omission] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    _share: tuple[int, int] = (0, 1)  # which slice of the module's functions, and of how many

    @cached_property
    def module(self) -> Module:
        return self.load(self.study)

    @cached_property
    def functions(self) -> list[Function]:
        """Those to which the study applies; in a slice, only some of them."""
        functions, (number, count) = self.module.functions, self._share
        ends = list(accumulate(len(function._text) + 1 for function in functions))
        slices = ((end - 1) * count // ends[-1] for end in ends)
        share = (f for f, index in zip(functions, slices, strict=True) if index == number)
        return [function for function in share if self.study.applies(function)]

    @property
    def is_slice(self) -> bool:
        return self._share[1] > 1

    @property
    def input(self) -> Input:
        """For a study with `needs_source`, what to compile again; see its `is_source`."""
        return self.source or Input(self.module.name, module=self.module)

    def each(self, job: Callable[[Function], Result]) -> Iterator[Result]:
        """Do `job` for each function. One for which it raises `NotApplicable` is left out."""
        for function in self.functions:
            try:
                yield job(function)
            except NotApplicable as error:
                self.leave_out(function, str(error))

    def leave_out(self, function: Function | str | None, reason: str) -> None:
        """Say that a function, or with None the whole module, has no rows, and why."""
        reason = reason.removeprefix(f"{self.module.name}: ")
        if isinstance(function, Function):
            reason = reason.removeprefix(f"in {function.demangled}: ")
            function = function.name
        self.left_out.append(Omission(function or "", reason))

    def note(self, sentence: str) -> None:
        """Say something that a reader of the rows must know."""
        self.notes.append(sentence)

    def of(self, other: Study) -> Subject:
        """The same input as another study gets it. That study must be among those that it reads."""
        return replace(self, study=other, options=other.checked_options({}))

    def _slice(self, number: int, count: int, copy: Callable[[Module], Module]) -> Subject:
        return replace(self, load=lambda study: copy(self.load(study)), _share=(number, count))
