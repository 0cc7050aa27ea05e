"""The chapters of a report: each study's section with what qualifies it, and what is missing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pandas as pd

from ehlab.report._corpus import Corpus
from ehlab.report._tables import table
from ehlab.report._views import section_module
from ehlab.report.section import Limits, Part, Section, Shown
from ehlab.support.wording import counted, enumerated
from ehlab.surveys.errors import LOADING, gist

_FORMAT_1 = (
    "An earlier release made this survey. It studied source code after clang had optimized it, "
    "and did not record what it left out; run the survey again to have both put right."
)


@dataclass(frozen=True)
class Chapter:
    """One with no parts is only a line in the report's opening."""

    title: str
    anchor: str
    section: Section
    summary: str = ""
    stages: Sequence[str] = ()  # sentences that say which IR it shows
    notes: Sequence[str] = ()


def chapters(corpus: Corpus, limits: Limits) -> list[Chapter]:
    """What is wrong comes first, and what is only for looking up comes last."""
    studies = (Shown(corpus, corpus.survey._study(name), limits) for name in corpus.survey.studies)
    found = [*_errors(corpus), *(_of_study(corpus, shown) for shown in studies), *_left_out(corpus)]
    return sorted(
        (c for c in found if c.section.parts or c.section.takeaway or c.notes),
        key=lambda c: (not c.section.is_alarming, c.section.is_appendix),
    )


def _of_study(corpus: Corpus, shown: Shown) -> Chapter:
    study, module = shown.study, section_module(shown.study.name)
    stages = corpus.stages[corpus.stages["study"] == study.name]
    if shown.frame.empty:
        takeaway = getattr(module, "WHEN_EMPTY", "") if len(stages) else ""
        section = Section("none", [], takeaway, is_appendix=not takeaway)
    elif module:
        section = module.section(shown)
    else:
        section = Section(counted(len(shown.frame), "row"), [shown.table("", shown.frame)])
    if "module" in shown.frame:
        stages = stages[stages["module"].isin(shown.frame["module"])]
    stages = stages.assign(note=stages["stage"].map(study.shows))
    return Chapter(
        study.title,
        section.anchor or study.name,
        section,
        f"{study.summary} {section.explanation}".strip(),
        [] if list(study.reads()) else _grouped(corpus, stages, len(stages)),
        [*_notes(corpus, study.name), *_omissions(corpus, study.name)],
    )


def _notes(corpus: Corpus, study: str) -> list[str]:
    return _grouped(corpus, corpus.notes[corpus.notes["study"] == study], len(corpus.modules))


def _grouped(corpus: Corpus, notes: pd.DataFrame, modules: int) -> list[str]:
    """Each sentence once, after the modules that it holds for unless that is all of them."""
    sentences = []
    for note, rows in notes.groupby("note", sort=False):
        labels = [corpus.modules[name].label for name in rows["module"].unique()]
        sentences.append(
            str(note) if len(labels) == modules else f"{enumerated(labels, 3)}: {note}"
        )
    return sentences


def _omissions(corpus: Corpus, study: str) -> list[str]:
    rows = corpus.left_out[corpus.left_out["study"] == study]
    return [f"This study leaves out {_amount(rows)}; see “Left out”."] if len(rows) else []


def _amount(left_out: pd.DataFrame) -> str:
    things = left_out[left_out["module"] != ""].drop_duplicates(["module", "function"])
    functions = int((things["function"] != "").sum())
    counts = {"file": len(things) - functions, "function": functions}
    return enumerated([counted(count, noun) for noun, count in counts.items() if count])


def _errors(corpus: Corpus) -> Iterator[Chapter]:
    errors = corpus.survey.errors
    if errors.empty:
        return
    causes = errors.groupby(["module", "error"], sort=False, as_index=False)
    errors = causes.agg(study=("study", ", ".join))[["module", "study", "error"]]
    failed = f"{errors['module'].nunique():,} of {counted(len(corpus.modules), 'input')}"
    section = Section(
        counted(len(errors), "error"),
        [Part("", table(errors, {"module": corpus.modules}))],
        f"{failed} could not be studied in full. {gist(errors['error'].iloc[0])}",
        is_alarming=True,
    )
    yield Chapter("Errors", "errors", section, "These inputs, or these studies of them, failed.")


def _left_out(corpus: Corpus) -> Iterator[Chapter]:
    everything = corpus.left_out
    rows = everything[everything["module"] != ""]
    notes = [*corpus.ignored, *everything.drop(rows.index)["reason"], *_notes(corpus, LOADING)]
    if corpus.survey.manifest["format"] == 1:
        notes.append(_FORMAT_1)
    names = {"module": corpus.modules, "function": corpus.functions(rows["function"])}
    parts = [Part("", table(rows, names))] if len(rows) else []
    section = Section(_amount(rows), parts)
    summary = "Each file that was passed over, and each function that a study cannot take."
    yield Chapter("Left out", "left-out", section, summary, notes=notes)
