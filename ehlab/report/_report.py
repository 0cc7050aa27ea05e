"""Write a report: one HTML file that needs no kernel and no network."""

from __future__ import annotations

import os
import shlex
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from typing import Any, NamedTuple

import jinja2

from ehlab.inputs.loading import Flags, split_flags
from ehlab.project import Inputs
from ehlab.report._chapters import Chapter, Run, chapters
from ehlab.report._corpus import Corpus, gather
from ehlab.report._output import check_output
from ehlab.report._steppers import steppers_html
from ehlab.results.html import part_html, table_html
from ehlab.results.labels import Labels
from ehlab.results.views import Steppers
from ehlab.support.errors import Error, require_count
from ehlab.support.files import PathLike, write_atomically
from ehlab.support.progress import progress_bar
from ehlab.support.text import readable
from ehlab.support.ticking import ticking
from ehlab.surveys import Studies, Survey
from ehlab.widgets import page


class Limits(NamedTuple):
    steppers: int  # for each study
    rows: int  # of each table


_USUAL = Limits(steppers=3, rows=2000)
_LIBRARIES = ("pandas", "matplotlib", "pyarrow")


def write(
    inputs: Inputs | Survey = (),
    output: PathLike = "report.html",
    *,
    flags: Flags = (),
    steppers: int = _USUAL.steppers,
    progress: bool = False,
    studies: Studies | None = None,
    rows: int = _USUAL.rows,
    runs: Sequence[Run] = (),
    **options: Any,
) -> Survey:
    """Write one offline page on a survey of the inputs, and return the survey.

    None of the modules' code runs. An input that fails is listed on the page; if all fail, nothing
    is written. The page has no date, so the same inputs and versions give the same bytes.

    Args:
        inputs: Also a survey or its folder, whose inputs are read again for the steppers. By
            default, the bundled samples.
        output: The file to write.
        steppers: How many functions of each study get one. With 0, the page has no function's body.
        studies: In place of the usual ones.
        rows: The most that a table shows, sorts and filters.
        runs: Answers of `inject` and `record`, which each get a section.
        options: The other keywords of `survey`, such as `policies`.
    """
    require_count("steppers", steppers, 0)
    require_count("rows", rows)
    if not isinstance(runs, Sequence) or not all(isinstance(each, Run) for each in runs):
        raise Error("runs must be a list of what ehlab.inject and ehlab.record return")
    check_output(output)
    corpus = gather(inputs, split_flags(flags), studies, progress=progress, **options)
    if os.path.realpath(output) in map(os.path.realpath, corpus.survey.inputs["path"]):
        raise Error(f"{output}: the report would replace one of its inputs")
    if not corpus.survey.has_results:
        causes = "\n".join(corpus.survey.errors["error"].drop_duplicates().head(10))
        raise Error(f"{causes}\nNo input could be studied, so {output} was not written.")
    html = _render(corpus, Limits(steppers, rows), runs, progress)
    write_atomically(output, readable(html))
    return corpus.survey


def _render(corpus: Corpus, limits: Limits, runs: Sequence[Run], progress: bool) -> str:
    found, bodies = chapters(corpus, runs), {}
    with ticking(bar := progress_bar("page", total=len(found), unit="section", show=progress)):
        for chapter in found:
            bodies[chapter.anchor] = "\n".join(_body(corpus, chapter, limits))
            bar.update()
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("ehlab.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    manifest = corpus.survey.manifest
    inputs = corpus.survey.inputs.drop(columns="path")  # which would differ between machines
    inputs["flags"] = inputs["flags"].map(shlex.join)
    return environment.get_template("report.html.j2").render(
        subject=_subject(corpus),
        chapters=found,
        bodies=bodies,
        command="" if runs else _command(corpus, limits),
        versions=manifest["versions"] | {name: version(name) for name in _LIBRARIES},
        options=manifest["options"] | {name: [n] for name, n in limits._asdict().items()},
        inputs=table_html(inputs, labels=Labels()),
        policy=page.CONTENT_POLICY,
        style=page.stylesheet(),
        script=page.script(),
    )


def _body(corpus: Corpus, chapter: Chapter, limits: Limits) -> Iterator[str]:
    for part in chapter.overview.parts:
        if isinstance(part, Steppers):
            yield from steppers_html(corpus, chapter.anchor, part, limits.steppers)
        else:
            yield part_html(part, limits.rows, corpus.labels)


def _subject(corpus: Corpus) -> str:
    names = list(corpus.labels.modules)
    if corpus.is_samples:
        return f"{len(names)} bundled samples"
    return names[0] if len(names) == 1 else f"{len(names):,} modules"


def _command(corpus: Corpus, limits: Limits) -> str:
    """That writes the report again; empty where only Python can."""
    if corpus.arguments is None:
        return ""
    changed = (
        f"--{name}={n}" for name, n in limits._asdict().items() if n != getattr(_USUAL, name)
    )
    return shlex.join(["ehlab", "report", *corpus.arguments, *changed])
