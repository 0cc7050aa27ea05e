"""The studies that a survey was asked for, and their options."""

from __future__ import annotations

import inspect
import json
import pickle
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

import cloudpickle

from ehlab.inputs.arguments import accepts, listed
from ehlab.inputs.discovery import Input
from ehlab.ir import Module
from ehlab.project import Build, Query
from ehlab.studies import IN_SURVEYS, Study, table
from ehlab.support.errors import Error, unknown
from ehlab.surveys._store import LOADING, OTHER_TABLES
from ehlab.surveys._tasks import Studied, perform, study_of

Studies = Iterable[str | Study | Callable[[Module], Any]] | Study | Callable[[Module], Any]
Options = Mapping[str, Mapping[str, object]]


class Plan:
    def __init__(self, studies: Studies | None, policies: object, options: Options | None) -> None:
        self.studies = chosen_studies(studies)
        given = _by_study(options, self.studies)
        sjlj = table()["sjlj"].checked_options({"policies": policies})
        given["sjlj"] = sjlj | given.get("sjlj", {})
        self.options = {
            name: study.checked_options(given.get(name, {})) for name, study in self.studies.items()
        }
        self._policies = self.options.get("sjlj", sjlj)["policies"]
        try:
            cloudpickle.dumps(self.together(list(self.studies)))
        except (pickle.PicklingError, TypeError) as error:
            raise Error(f"a study or a policy cannot be sent to the workers: {error}") from None

    def query(self, name: str) -> Query[bytes]:
        """What identifies one study's result. Its name is empty where that is the user's code."""
        study = self.studies[name]
        versions = {each.name: each.version for each in (study, *study.requires.reads())}
        try:
            identity = json.dumps([name, versions, self.options[name]], sort_keys=True)
        except TypeError:
            identity = ""
        together = self.together([name])
        return Query(
            "" if study.version is None else identity,
            lambda unit: together.compute(unit).results[name],
            study.builds_of,
            study.requires.tools,
        )

    def together(self, names: Sequence[str]) -> Query[Studied]:
        """Studies that run in one task share the modules that it parses."""
        studies = [self.studies[name] for name in names]
        chosen = [(s.name if s.name in table() else s, self.options[s.name]) for s in studies]
        return Query(
            "",
            partial(perform, chosen),
            partial(_builds, [each for each, _ in chosen]),
            needs_source=any(study.requires.needs_source for study in studies),
        )

    def described(self) -> dict[str, list[str]]:
        """For the manifest."""
        described = {"studies": list(self.studies), "policies": _words(self._policies)}
        for study, options in self.options.items():
            others = (name for name in options if (study, name) != ("sjlj", "policies"))
            described |= {f"{study}.{name}": _words(options[name]) for name in others}
        return described


def _builds(studies: Sequence[str | Study], source: Input) -> list[Build]:
    return [build for study in studies for build in study_of(study).builds_of(source)]


def chosen_studies(wanted: Studies | None) -> dict[str, Study]:
    """By their names. None stands for the usual ones."""
    if wanted is None:
        return {name: table()[name] for name in IN_SURVEYS}
    items = wanted.replace(",", " ").split() if isinstance(wanted, str) else list(listed(wanted))
    chosen: dict[str, Study] = {}
    for study in map(_as_study, items or [""]):
        is_reserved = study.name.lower() in (LOADING, *OTHER_TABLES)
        earlier = chosen.get(study.name) or table().get(study.name, study)
        if is_reserved or earlier is not study:
            raise Error(f"the name {study.name!r} is taken; give your study another")
        chosen[study.name] = study
    return chosen


def _as_study(given: object) -> Study:
    if isinstance(given, Study):
        return given
    if callable(given):
        name = re.sub(r"\W", "", _name_of(given))
        if not accepts(given, 1):
            raise Error(f"study {name} must take one argument, a module")
        summary = inspect.getdoc(given) if inspect.isfunction(given) else ""
        # The other studies share the module, and a function of the user's may well edit it.
        return Study(name, lambda subject: given(subject.module.copy()), summary=summary or "")
    if not isinstance(given, str) or given not in table():
        raise unknown("study", given, table())
    return table()[given]


def _by_study(options: object, studies: Iterable[str]) -> dict[str, dict[str, object]]:
    options = options or {}
    if not isinstance(options, Mapping) or not all(
        isinstance(each, Mapping) for each in options.values()
    ):
        raise Error("options are given by study, as in options={'sjlj': {'policies': ['llvm']}}")
    for name in options:
        if name not in studies:
            raise unknown("study", name, studies, "the options of this survey")
    return {name: dict(values) for name, values in options.items()}


def _words(value: object) -> list[str]:
    return [_name_of(item) for item in listed(value)]


def _name_of(value: object) -> str:
    name = getattr(value, "name", None) or getattr(value, "__name__", None)
    return str(name or (type(value).__name__ if callable(value) else value))
