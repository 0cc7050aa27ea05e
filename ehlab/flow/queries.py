"""Exception flow of a project: a summary of each file, and then all of them joined."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from typing import Any, NamedTuple

from ehlab.flow.findings import USUAL_CHECKS
from ehlab.flow.result import ExceptionFlow, Options
from ehlab.flow.summarizing import source_flags, summarize
from ehlab.inputs.arguments import listed, require_valid
from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import Flags, is_rust
from ehlab.inputs.stages import Stage
from ehlab.ir import Module
from ehlab.project import Build, Inputs, Project, Query, Settings, Unit
from ehlab.results.rules import rules_named
from ehlab.support.errors import Error
from ehlab.support.files import PathLike
from ehlab.support.wording import counted, grouped_notes

Names = str | Iterable[str]


def summarized_build(source: Input) -> Build:
    flags = ["-g"] if is_rust(source.path) else source_flags(source.flags)
    return Build(Stage.FRONT_END, tuple(flags))


def with_variables(source: Input) -> Build:
    """For paths. Full debug information names what cleanups destroy, and changes no call."""
    stage, flags = summarized_build(source)
    moves_code = any(flag.startswith("-fopenmp") for flag in source.flags)  # to other functions
    return Build(stage, flags if moves_code else (*flags, "-g"))


class Summarized(NamedTuple):
    summary: bytes
    notes: tuple[str, ...]


def _summarized(unit: Unit) -> Summarized:
    module = unit.module_for(summarized_build)
    require_valid(module)
    return Summarized(summarize(module).to_bytes(), module.origin.notes)


SUMMARY = Query("flow", _summarized, lambda source: [summarized_build(source)], needs_source=True)


def exception_flow(
    inputs: Inputs = None,
    flags: Flags = (),
    *,
    hide: Names = (),
    throws: Mapping[str, Names] | None = None,
    system_headers: bool = False,
    library: bool | None = None,
    contracts: Mapping[str, Names] | None = None,
    cache: PathLike | bool = True,
    executor: Executor | None = None,
    scheduler: str | None = None,
    jobs: int | None = None,
    progress: bool = True,
) -> ExceptionFlow:
    """Follow exceptions through all the inputs, as one program. Nothing is executed.

    It reads Itanium, MSVC and WebAssembly C++, Objective-C and Rust. Give source where you have it:
    it is read before inlining, and its types tell virtual calls and function pointers apart.
    docs/limits.md#exception-flow says what the answers assume.

    Args:
        hide: Types to leave out of the answers. `bad_alloc` includes `bad_array_new_length`. A
            hidden type still keeps a handler alive, and still counts against `noexcept`.
        throws: What undefined code throws, as in `{"read_config": "ParseError", "sqlite3_*": []}`.
            A key is a symbol, a qualified name, a selector, a name from `undefined`, or a glob.
        system_headers: Also report the functions of those. Otherwise the standard library's have no
            rows, and the others have findings only where your code is on the path.
        library: Whether the inputs are one; by default they are if none defines `main`.
        contracts: All that may leave public functions, as in
            `{"db::*": "db::Error", 'extern "C"': []}`. A function's own name wins, and then the
            longest pattern. One that fits no public function is an error.
    """
    place: dict[str, Any] = {"executor": executor, "scheduler": scheduler, "jobs": jobs}
    project = Project(inputs, flags, cache=cache, progress=progress, **place)
    options = options_of(project.settings, hide, throws, system_headers, library, contracts)
    flow = flow_of(project, options)
    if flow.failures:
        failed, first = counted(len(flow.failures), "input"), next(iter(flow.failures.values()))
        warnings.warn(f"{failed} could not be read; see flow.errors: {first}", stacklevel=2)
    return flow


def options_of(
    settings: Settings,
    hide: Names = (),
    throws: Mapping[str, Names] | None = None,
    system_headers: bool = False,
    library: bool | None = None,
    contracts: Mapping[str, Names] | None = None,
) -> Options:
    """Those that are given, added to the project's settings."""
    setting = settings.get
    return Options(
        (*_type_names(setting("flow.hide")), *_type_names(hide)),
        _by_function("throws", setting("flow.throws", {}), throws),
        system_headers or setting("flow.system_headers", False),
        rules_named(setting("flow.checks", USUAL_CHECKS), "flow"),
        setting("flow.library") if library is None else library,
        _by_function("contracts", setting("flow.contracts", {}), contracts),
    )


def flow_of(project: Project, options: Options | None = None) -> ExceptionFlow:
    """Inputs that fail are in its `failures`. It is an error only if all do."""
    answers = project.map(SUMMARY, "Following exceptions")
    if answers.errors and not answers:
        raise Error("\n".join(list(answers.failures.values())[:5]))
    stored = {answer.label: answer.value.summary for answer in answers}

    def load(label: str) -> Module:
        unit = project.unit(label)
        if unit.answer(SUMMARY).summary != stored[label]:
            raise Error(f"{label}, or a header of it, has changed since its flow was found")
        return unit.module_for(with_variables)

    notes = grouped_notes({answer.label: answer.value.notes for answer in answers})
    flow = ExceptionFlow(
        stored,
        options or options_of(project.settings),
        load,
        failures=answers.failures,
        notes=[*project.notes, *notes],
        answers=answers,
    )
    return project.triaged(flow)


def _by_function(
    option: str, settings: Mapping[str, Names], given: Mapping[str, Names] | None
) -> dict[str, tuple[str, ...]]:
    if given is not None and not isinstance(given, Mapping):
        raise Error(f'`{option}` gives types by function, as in {{"read_config": "ParseError"}}')
    return {str(name): _type_names(types) for name, types in {**settings, **(given or {})}.items()}


def _type_names(given: Names | None) -> tuple[str, ...]:
    names = tuple(listed(given or ()))
    if not all(isinstance(name, str) for name in names):
        raise Error(f'types are given by name, such as "std::bad_alloc", not as {given!r}')
    return names
