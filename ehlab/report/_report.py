"""Write a report: one HTML file that needs no kernel and no network."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

import jinja2
import pandas as pd

from ehlab.inputs.discovery import Paths
from ehlab.inputs.loading import Flags
from ehlab.report._corpus import Corpus, gather
from ehlab.report._views import section_module
from ehlab.report.section import Part, Section, Shown
from ehlab.support.errors import Error
from ehlab.support.files import PathLike, write_atomically
from ehlab.support.wording import counted
from ehlab.surveys import Survey
from ehlab.widgets import html, page


def write(
    inputs: Paths | Survey = (),
    output: PathLike = "report.html",
    *,
    flags: Flags = (),
    steppers: int = 3,
    progress: bool = False,
) -> Survey:
    """Report on files, folders, globs or modules, or on a survey or its folder.

    With no inputs, it is on the bundled samples. `flags` go to clang, and each study gets live
    steppers for up to `steppers` functions. An input that fails is listed in the report, and in the
    `errors` of the survey that is returned. None of the modules' code runs.
    """
    if not isinstance(steppers, int) or steppers < 0:
        raise Error(f"steppers must be a whole number from 0 up, not {steppers!r}")
    _check_output(output)
    corpus = gather(inputs, flags, progress)
    if os.path.abspath(output) in list(corpus.survey.inputs["path"]):
        raise Error(f"{output}: the report would replace one of its inputs")
    write_atomically(output, _render(corpus, steppers).encode(errors="replace"))
    return corpus.survey


def _check_output(output: object) -> None:
    """Before the work, which may be long."""
    if not isinstance(output, str | os.PathLike):
        raise Error(f"the output of a report is a path, not {type(output).__name__}")
    if Path(output).is_dir() or not Path(output).parent.is_dir():
        cause = "it is a folder" if Path(output).is_dir() else "its folder does not exist"
        raise Error(f"{output}: cannot write it: {cause}")


def _render(corpus: Corpus, steppers: int) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("ehlab.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    inputs = corpus.survey.inputs.drop(columns="path")  # which would differ between machines
    inputs["flags"] = inputs["flags"].map(" ".join)
    return environment.get_template("report.html.j2").render(
        subject=_subject(corpus, inputs),
        sections=list(_sections(corpus, steppers)),
        command=corpus.command,
        versions=corpus.survey.manifest["versions"],
        options={**corpus.survey.manifest["options"], "steppers": [steppers]},
        inputs=html.table(inputs, most_rows=len(inputs)),
        policy=page.CONTENT_POLICY,
        style=page.stylesheet() + page.static("frames.css"),
        script=page.script(),
    )


def _subject(corpus: Corpus, inputs: pd.DataFrame) -> str:
    if corpus.is_samples:
        return f"{len(inputs)} bundled samples"
    return str(inputs["module"].iloc[0]) if len(inputs) == 1 else f"{len(inputs)} modules"


def _sections(corpus: Corpus, steppers: int) -> Iterator[dict[str, object]]:
    def described(title: str, summary: str, anchor: str, section: Section) -> dict[str, object]:
        explanation = f"{summary} {section.explanation}"
        return vars(section) | {"title": title, "explanation": explanation, "anchor": anchor}

    if len(errors := corpus.survey.errors):
        section = Section(counted(len(errors), "error"), [Part("", html.table(errors))])
        yield described("Errors", "These inputs, or studies of them, failed.", "errors", section)
    for name in corpus.survey.studies:
        shown = Shown(corpus, corpus.survey._study(name), steppers)
        if len(shown.frame):
            plain = Section(counted(len(shown.frame), "row"), [shown.table("", shown.frame)])
            section = module.section(shown) if (module := section_module(name)) else plain
            yield described(shown.study.title, shown.study.summary, section.anchor or name, section)
