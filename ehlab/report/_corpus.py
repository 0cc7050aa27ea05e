"""What a report is about: a survey, and the names and functions that its rows refer to."""

from __future__ import annotations

import os
import shlex
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import pandas as pd

from ehlab import samples
from ehlab.abi.display_names import distinct_labels
from ehlab.inputs.arguments import listed
from ehlab.inputs.discovery import Paths
from ehlab.ir import Module
from ehlab.llvm.demangling import demangle
from ehlab.report._tables import Name
from ehlab.report._views import section_module
from ehlab.results.labels import file_labels
from ehlab.studies import table
from ehlab.support.cores import cores
from ehlab.support.errors import Error
from ehlab.surveys import Studies, Survey, survey

_NOT_ON_THE_SAMPLES = {
    "flow": "Exception flow is not studied, since the samples are not one program",
    "costs": "The costs of exceptions are not measured, since that takes a while",
}


@dataclass
class Corpus:
    survey: Survey
    arguments: list[str] | None  # of the command that gathers it again; None where only Python can
    is_samples: bool = False
    ignored: list[str] = field(default_factory=list)  # sentences on what was not done

    @cached_property
    def modules(self) -> dict[str, Name]:
        names = list(self.survey.inputs["module"])
        return {n: Name(label, n) for n, label in zip(names, file_labels(names), strict=True)}

    def functions(self, names: Iterable[str]) -> dict[str, Name]:
        """Labels that tell these functions apart, by linkage name."""
        wanted = [name for name in dict.fromkeys(names) if name and isinstance(name, str)]
        if new := [name for name in wanted if name not in self._demangled]:
            self._demangled.update(zip(new, demangle(new), strict=True))
        full = {name: self._demangled[name] for name in wanted}
        return {
            name: Name(label, "\n".join(dict.fromkeys([full[name], name])))
            for name, label in distinct_labels(full).items()
        }

    @cached_property
    def notes(self) -> pd.DataFrame:
        return self.survey.notes

    @cached_property
    def stages(self) -> pd.DataFrame:
        return self.survey.stages

    @cached_property
    def left_out(self) -> pd.DataFrame:
        return self.survey.left_out

    @cached_property
    def _demangled(self) -> dict[str, str]:
        inventory = self.survey.get("inventory", pd.DataFrame())
        return dict(zip(inventory.get("function", ()), inventory.get("demangled", ()), strict=True))


def gather(
    subject: Paths | Survey, flags: tuple[str, ...], studies: Studies | None, progress: bool
) -> Corpus:
    if isinstance(subject, Survey):
        return _surveyed(subject, None, flags, studies)
    given = list(listed(subject))
    paths = [os.fspath(each) for each in given if isinstance(each, str | os.PathLike)]
    if folders := [path for path in paths if Path(path, "survey.json").is_file()]:
        if len(given) > 1:
            raise Error(f"{folders[0]} holds a survey, which needs a report of its own")
        return _surveyed(Survey.open(folders[0]), paths, flags, studies)
    usual = [name for name, study in table().items() if study.in_reports]
    skipped = {} if given or studies else _NOT_ON_THE_SAMPLES
    usual = [name for name in usual if name not in skipped]
    chosen = usual if studies is None else _listed_studies(studies)
    names = [name for name in table() if name in chosen]
    options = {name: getattr(section_module(name), "OPTIONS", {}) for name in names}
    done = survey(
        given or _samples(), studies=chosen, flags=flags, options=options, progress=progress
    )
    arguments = [os.path.join(".", path) if path.startswith("-") else path for path in paths]
    if flags and not done._ignored_flags:
        arguments.append(f"--flags={shlex.join(flags)}")
    if studies is not None:
        arguments.append(f"--studies={','.join(done.studies)}")
    is_repeatable = len(paths) == len(given) and set(done.studies) <= set(table())
    ignored = [f"{why}; --studies={name} runs it." for name, why in skipped.items()]
    return Corpus(done, arguments if is_repeatable else None, not given, ignored)


def _listed_studies(studies: Studies) -> list[str]:
    return studies.replace(",", " ").split() if isinstance(studies, str) else list(listed(studies))


def _samples() -> list[Module]:
    """One build of a program for each study: more targets would take longer and show no more."""
    catalog = samples.catalog().sort_values("default", ascending=False, kind="stable")
    builds = catalog[catalog["valid"]].drop_duplicates(["program", "study"])
    is_first = ~builds.duplicated("program")
    wanted = builds[is_first | builds["study"].isin(["wineh", "sjlj"])]
    with ThreadPoolExecutor(cores()) as pool:
        return list(pool.map(samples.load, sorted(wanted["name"])))


def _surveyed(
    done: Survey, arguments: list[str] | None, flags: tuple[str, ...], studies: Studies | None
) -> Corpus:
    given = {"flags": bool(flags), "studies": studies is not None}
    ignored = [
        f"The {what} that were given were ignored: a survey keeps those that it ran with."
        for what, is_given in given.items()
        if is_given
    ]
    return Corpus(done, arguments, ignored=ignored)
