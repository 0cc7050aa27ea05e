"""What a report is about: a survey, and a way back to the functions that its rows name."""

from __future__ import annotations

import os
import shlex
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pandas as pd

from ehlab import samples
from ehlab.abi.display_names import abbreviate
from ehlab.inputs.arguments import listed
from ehlab.inputs.discovery import Paths
from ehlab.inputs.loading import Flags, split_flags
from ehlab.ir import Module
from ehlab.report._views import section_module
from ehlab.studies import table
from ehlab.support.errors import Error
from ehlab.surveys import Survey, survey


@dataclass
class Corpus:
    survey: Survey
    command: str  # that writes the report again; empty where only Python can
    is_samples: bool = False

    def frame(self, study: str) -> pd.DataFrame:
        return self.survey[study] if study in self.survey else pd.DataFrame()

    def readable(self, frame: pd.DataFrame) -> pd.DataFrame:
        """With short demangled names in place of linkage names."""
        if "function" not in frame:
            return frame
        names = frame["function"].map(lambda name: self.short_names.get(name, name))
        return frame.assign(function=names)

    @cached_property
    def short_names(self) -> dict[str, str]:
        inventory = self.frame("inventory")
        if inventory.empty:
            return {}
        pairs = zip(inventory["function"], inventory["demangled"], strict=True)
        return {name: abbreviate(demangled) for name, demangled in pairs if demangled != name}

    def label(self, module: str, function: str) -> str:
        return f"{self.short_names.get(function, function)} in {module}"


def gather(subject: Paths | Survey, flags: Flags, progress: bool) -> Corpus:
    if isinstance(subject, Survey):
        return Corpus(subject, "")
    given = list(listed(subject))
    paths = [os.fspath(each) for each in given if isinstance(each, str | os.PathLike)]
    words = split_flags(flags)
    command = ["ehlab", "report", *paths, *([f"--flags={shlex.join(words)}"] if words else [])]
    repeat = shlex.join(command) if len(paths) == len(given) else ""
    if folders := [path for path in paths if Path(path, "survey.json").is_file()]:
        if len(given) > 1:
            raise Error(f"{folders[0]} holds a survey, which needs a report of its own")
        return Corpus(Survey.open(folders[0]), repeat)
    chosen = given or [*_samples()]
    studies = [name for name, study in table().items() if study.in_reports]
    options = {name: getattr(section_module(name), "OPTIONS", {}) for name in studies}
    done = survey(chosen, studies=studies, flags=words, options=options, progress=progress)
    return Corpus(done, repeat, is_samples=not given)


def _samples() -> list[Module]:
    """One build of a program for each study: more targets would take longer and show no more."""
    catalog = samples.catalog().sort_values("default", ascending=False, kind="stable")
    builds = catalog[catalog["valid"]].drop_duplicates(["program", "study"])
    is_first = ~builds.duplicated("program")
    wanted = builds[is_first | builds["study"].isin(["wineh", "sjlj"])]
    return [samples.load(name) for name in sorted(wanted["name"])]
