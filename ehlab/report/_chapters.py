"""The chapters of a report: each study's overview with what qualifies it, and what is missing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

import pandas as pd

from ehlab.injection import Injection, Recording
from ehlab.report._corpus import Corpus
from ehlab.results.views import Overview, Table
from ehlab.studies import Study
from ehlab.support.errors import gist
from ehlab.support.wording import counted, enumerated
from ehlab.surveys import LOADING

Run = Injection | Recording

_WHEN_EMPTY = {"check": "The verifier and lint find nothing wrong."}
_FORMAT_1 = (
    "An earlier release made this survey. It studied source code after clang had optimized it, "
    "and did not record what it left out; run the survey again to have both put right."
)


@dataclass(frozen=True)
class Chapter:
    """One with no parts is only a line in the report's opening."""

    title: str
    anchor: str  # a study's is its name
    overview: Overview
    summary: str = ""
    stages: Sequence[str] = ()  # sentences that say which IR it shows
    notes: Sequence[str] = ()


def chapters(corpus: Corpus, runs: Sequence[Run]) -> list[Chapter]:
    """What is wrong comes first, and what is only for looking up comes last."""
    studies = (_of_study(corpus, corpus.survey.study(name)) for name in corpus.survey.studies)
    found = [*_errors(corpus), *map(_of_run, runs, count(1)), *studies, *_left_out(corpus)]
    return sorted(
        (c for c in found if c.overview.parts or c.overview.takeaway or c.notes),
        key=lambda c: (not c.overview.is_alarming, c.overview.is_appendix),
    )


def _overview(corpus: Corpus, study: Study, rows: pd.DataFrame, has_run: bool) -> Overview:
    describe = study.overview
    if study.whole_program and describe and has_run:
        return describe(corpus.survey.joined(study.name))
    if rows.empty:
        takeaway = _WHEN_EMPTY.get(study.name, "") if has_run else ""
        return Overview("none", [], takeaway, is_appendix=not takeaway)
    return describe(rows) if describe else Overview(counted(len(rows), "row"), [Table(rows)])


def _of_study(corpus: Corpus, study: Study) -> Chapter:
    rows, stages = corpus.survey[study.name], corpus.stages[corpus.stages["study"] == study.name]
    overview = _overview(corpus, study, rows, has_run=len(stages) > 0)
    if "module" in rows:
        stages = stages[stages["module"].isin(rows["module"])]
    stages = stages.assign(note=stages["stage"].map(study.shows))
    return Chapter(
        study.title,
        study.name,
        overview,
        f"{study.summary} {overview.explanation}".strip(),
        [] if list(study.requires.reads()) else _grouped(corpus, stages, len(stages)),
        [*_notes(corpus, study.name), *_omissions(corpus, study.name)],
    )


def _of_run(run: Run, number: int) -> Chapter:
    title = "Exception safety" if isinstance(run, Injection) else "Recorded throws"
    overview, notes = run.overview(), [*run.failures.values(), *run.notes]
    return Chapter(title, f"run-{number}", overview, overview.explanation, notes=notes)


def _notes(corpus: Corpus, study: str) -> list[str]:
    own = corpus.notes[corpus.notes["study"] == study]
    return _grouped(corpus, own, len(corpus.labels.modules))


def _grouped(corpus: Corpus, notes: pd.DataFrame, modules: int) -> list[str]:
    """Each sentence once, after the modules that it holds for unless that is all of them."""
    sentences = []
    for note, rows in notes.groupby("note", sort=False):
        labels = [corpus.labels.modules[name].label for name in rows["module"].unique()]
        where = "" if len(labels) == modules else f"{enumerated(labels, 3)}: "
        sentences.append(f"{where}{note}")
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
    failed = f"{errors['module'].nunique():,} of {counted(len(corpus.labels.modules), 'input')}"
    overview = Overview(
        counted(len(errors), "error"),
        [Table(errors)],
        f"{failed} could not be studied in full. {gist(errors['error'].iloc[0])}",
        is_alarming=True,
    )
    yield Chapter("Errors", "errors", overview, "These inputs, or these studies of them, failed.")


def _left_out(corpus: Corpus) -> Iterator[Chapter]:
    everything = corpus.left_out
    rows = everything[everything["module"] != ""]
    notes = [*corpus.ignored, *everything.drop(rows.index)["reason"], *_notes(corpus, LOADING)]
    if corpus.survey.manifest["format"] == 1:
        notes.append(_FORMAT_1)
    overview = Overview(_amount(rows), [Table(rows)] if len(rows) else [])
    summary = "Each file that was passed over, and each function that a study cannot take."
    yield Chapter("Left out", "left-out", overview, summary, notes=notes)
