"""Exception flow, with all the inputs as one program."""

from __future__ import annotations

from dataclasses import replace

from ehlab.flow.queries import (
    SUMMARY,
    options_of,
    summarized_build,
    with_variables,
)
from ehlab.flow.result import ExceptionFlow
from ehlab.inputs.stages import Stage
from ehlab.results.views import Overview, Sentence
from ehlab.studies._study import Study, Summaries, WholeProgram


def _join(summaries: Summaries) -> ExceptionFlow:
    return ExceptionFlow(
        summaries,
        options_of(summaries.settings),
        load=lambda label: summaries.load(label, with_variables),
        failures=summaries.failures,
        notes=summaries.notes,
    )


def _overview(flow: ExceptionFlow) -> Overview:
    """A survey has the notes on each input, so only those on the whole program are added."""
    overview = flow.overview()
    return replace(overview, parts=[*overview.parts, *map(Sentence, flow.assumptions)])


STUDY = Study(
    name="flow",
    title="Exception flow",
    summary="Which types can leave each function, and which of them can end the program.",
    frame=lambda flow: flow.escapes,
    whole_program=WholeProgram(lambda subject: subject.unit.answer(SUMMARY).summary, _join),
    stage=Stage.FRONT_END,
    flags=lambda source: summarized_build(source).flags,
    needs_source=True,
    overview=_overview,
    version=2,
)
