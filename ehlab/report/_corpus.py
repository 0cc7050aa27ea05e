"""What a report is about: a survey, and the names and functions that its rows refer to."""

from __future__ import annotations

import os
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ehlab import samples
from ehlab.inputs.arguments import listed
from ehlab.ir import Module
from ehlab.project import Inputs
from ehlab.results.labels import Labels
from ehlab.studies import IN_REPORTS, table
from ehlab.support.errors import Error
from ehlab.surveys import Studies, Survey, chosen_studies, survey

_POLICIES = ("llvm", "selective", "lazy")
_RECOMPILING, _SOURCE_ONLY = {"arc_advice", "arc_traffic"}, {"source_only": True}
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

    def __post_init__(self) -> None:
        done = self.survey  # which makes each of its frames anew when it is asked
        self.notes, self.stages, self.left_out = done.notes, done.stages, done.left_out
        self.labels = Labels(done.inputs["module"])


def gather(
    subject: Inputs | Survey, flags: tuple[str, ...], studies: Studies | None, **place: Any
) -> Corpus:
    if isinstance(subject, Survey):
        return _surveyed(subject, None, flags, studies)
    given = [subject] if subject is None or isinstance(subject, Mapping) else list(listed(subject))
    paths = [os.fspath(each) for each in given if isinstance(each, str | os.PathLike)]
    if folders := [path for path in paths if Path(path, "survey.json").is_file()]:
        if len(given) > 1:
            raise Error(f"{folders[0]} holds a survey, which needs a report of its own")
        return _surveyed(Survey.open(folders[0]), paths, flags, studies)
    skipped = {} if given or studies else _NOT_ON_THE_SAMPLES
    usual = [name for name in IN_REPORTS if name not in skipped]
    chosen = chosen_studies(usual if studies is None else studies)
    is_usual = not place.keys() & {"options", "policies"}
    own = dict(place.pop("options", None) or {})
    options = own | {name: _SOURCE_ONLY | own.get(name, {}) for name in _RECOMPILING & set(chosen)}
    place.setdefault("policies", _POLICIES if "sjlj" in chosen else "llvm")
    inputs: Any = given[0] if len(given) == 1 else given or _samples()
    done = survey(inputs, studies=chosen.values(), flags=flags, options=options, **place)
    arguments = [os.path.join(".", path) if path.startswith("-") else path for path in paths]
    if flags and not done.ignored_flags:
        arguments.append(f"--flags={shlex.join(flags)}")
    if studies is not None:
        arguments.append(f"--studies={','.join(done.studies)}")
    is_repeatable = is_usual and len(paths) == len(given) and set(done.studies) <= set(table())
    ignored = [f"{why}; --studies={name} runs it." for name, why in skipped.items()]
    ignored += [] if given else ["Some samples are faulty on purpose."]
    return Corpus(done, arguments if is_repeatable else None, not given, ignored)


def _samples() -> list[Module]:
    """One build of a program for each study: more targets would take longer and show no more."""
    catalog = samples.catalog().sort_values("default", ascending=False, kind="stable")
    builds = catalog[catalog["valid"]].drop_duplicates(["program", "study"])
    is_first = ~builds.duplicated("program")
    wanted = builds[is_first | builds["study"].isin(["wineh", "sjlj"])]
    return list(map(samples.load, sorted(wanted["name"])))


def _surveyed(
    done: Survey, arguments: list[str] | None, flags: tuple[str, ...], studies: Studies | None
) -> Corpus:
    given = ["flags"] * bool(flags) + ["studies"] * (studies is not None)
    why = "a survey keeps those that it ran with"
    ignored = [f"The {what} that were given were ignored: {why}." for what in given]
    return Corpus(done, arguments, ignored=ignored)
