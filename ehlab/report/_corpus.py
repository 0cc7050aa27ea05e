"""What a report is about: a survey, and a way back to the functions that its rows name."""

from __future__ import annotations

import hashlib
import os
import shlex
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pandas as pd

from ehlab import samples
from ehlab.abi.display_names import abbreviate
from ehlab.inputs.arguments import listed
from ehlab.inputs.discovery import Input, Paths, find_inputs
from ehlab.inputs.loading import Flags, split_flags
from ehlab.ir import Function, Module
from ehlab.llvm.reader import InvalidIR
from ehlab.support.errors import Error
from ehlab.surveys import Survey, survey
from ehlab.surveys.tasks import STUDIES

_POLICIES = ("llvm", "precise", "selective")


@dataclass
class Corpus:
    survey: Survey
    inputs: dict[str, Input]  # by the survey's name for the module
    command: str  # that writes the report again; empty where only Python can
    is_samples: bool = False

    def frame(self, study: str) -> pd.DataFrame:
        return self.survey[study] if study in self.survey else pd.DataFrame()

    def readable(self, frame: pd.DataFrame) -> pd.DataFrame:
        """With short demangled names in place of linkage names."""
        names = frame["function"].map(lambda name: self.short_names.get(name, name))
        return frame.assign(function=names)

    @cached_property
    def short_names(self) -> dict[str, str]:
        inventory = self.frame("inventory")
        if inventory.empty:
            return {}
        pairs = zip(inventory["function"], inventory["demangled"], strict=True)
        return {name: abbreviate(demangled) for name, demangled in pairs if demangled != name}

    def function(self, module: str, name: str) -> Function:
        return self._load(module)[name]

    def _load(self, name: str) -> Module:
        source = self.inputs[name]
        if source.module is not None:
            return source.module
        if not source.path:
            raise Error(f"{name} was surveyed from memory, so there is no file to read again")
        digests = self.survey.inputs.set_index("module")["sha256"]
        if hashlib.sha256(source.read()).hexdigest() != digests[name]:
            raise Error(f"{name} has changed since the survey")
        try:
            return source.load()
        except InvalidIR:
            return source.load(verify=False)


def gather(subject: Paths | Survey, flags: Flags, progress: bool) -> Corpus:
    if isinstance(subject, Survey):
        return _surveyed(subject, "")
    given = list(listed(subject))
    paths = [os.fspath(each) for each in given if isinstance(each, str | os.PathLike)]
    words = split_flags(flags)
    command = ["ehlab", "report", *paths, *([f"--flags={shlex.join(words)}"] if words else [])]
    repeat = shlex.join(command) if len(paths) == len(given) else ""
    if folders := [path for path in paths if Path(path, "survey.json").is_file()]:
        if len(given) > 1:
            raise Error(f"{folders[0]} holds a survey, which needs a report of its own")
        return _surveyed(Survey.open(folders[0]), repeat)
    chosen = given or [*_samples()]
    done = survey(chosen, studies=STUDIES, flags=words, policies=_POLICIES, progress=progress)
    inputs = dict(zip(done.inputs["module"], find_inputs(chosen, words), strict=True))
    return Corpus(done, inputs, repeat, is_samples=not given)


def _samples() -> list[Module]:
    """One build of a program for each study: more targets would take longer and show no more."""
    catalog = samples.catalog().sort_values("default", ascending=False, kind="stable")
    builds = catalog[catalog["valid"]].drop_duplicates(["program", "study"])
    is_first = ~builds.duplicated("program")
    wanted = builds[is_first | builds["study"].isin(["wineh", "sjlj"])]
    return [samples.load(name) for name in sorted(wanted["name"])]


def _surveyed(done: Survey, command: str) -> Corpus:
    inputs = {i["module"]: Input(i["path"], tuple(i["flags"]), i["folder"]) for i in done._inputs}
    return Corpus(done, inputs, command)
