"""Exception flow, with all the inputs as one program."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import is_rust
from ehlab.inputs.stages import Stage
from ehlab.studies._study import Study, Subject, WholeProgram

if TYPE_CHECKING:
    from ehlab.flow.result import ExceptionFlow


def _flags(source: Input) -> list[str]:
    from ehlab.flow.summarizing import source_flags

    return ["-g"] if is_rust(source.path) else source_flags(source.flags)


def _summarize(subject: Subject) -> bytes:
    from ehlab.flow.summarizing import summarize

    return summarize(subject.module).to_bytes()


def _join(summaries: Mapping[str, bytes]) -> ExceptionFlow:
    from ehlab.flow.result import ExceptionFlow
    from ehlab.flow.summary import Summary

    # A cached summary may have been made of an equal file with another name.
    return ExceptionFlow(
        [Summary.from_bytes(data)._replace(name=name) for name, data in summaries.items()]
    )


STUDY = Study(
    name="flow",
    title="Exception flow",
    summary="Which types can leave each function, and which of them can end the program.",
    frame=lambda flow: flow.escapes,
    stage=Stage.FRONT_END,
    flags=_flags,
    whole_program=WholeProgram(_summarize, _join),
    version=1,
    in_reports=True,
    order=15,
)
# For paths. Full debug information names the variables that cleanups destroy, and changes no call.
WITH_VARIABLES = replace(STUDY, flags=lambda source: [*_flags(source), "-g"])
