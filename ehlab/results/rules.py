"""The rules that findings name, which are listed in `rules.toml`."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from ehlab.support.errors import unknown


@dataclass(frozen=True)
class Rule:
    family: str
    study: str  # whose findings they are
    description: str
    help: str  # what to do about a finding
    level: str = "error"  # of most of its findings

    @property
    def summary(self) -> str:
        """The first sentence."""
        return re.split(r"(?<=\.) ", self.description)[0]


@cache
def all_rules() -> Mapping[str, Rule]:
    families = tomllib.loads(files(__package__).joinpath("rules.toml").read_text("utf-8"))
    return {
        name: Rule(family, members.get("study", family), **{"help": members.get("help"), **fields})
        for family, members in families.items()
        for name, fields in members.items()
        if isinstance(fields, dict)
    }


def rule_of(name: str) -> Rule:
    """A study of the user's may have rules of its own."""
    return all_rules().get(name) or Rule("", "", f"The rule {name}.", "See the finding's message.")


def rules_in(family: str | None) -> list[str]:
    """Those of a family, or of a study."""
    return [name for name, r in all_rules().items() if family in (None, r.family, r.study)]


def rules_named(given: str | Iterable[str], family: str | None = None) -> list[str]:
    """From a list, or from text with commas."""
    names = given.replace(",", " ").split() if isinstance(given, str) else list(given)
    known = rules_in(family)
    for name in names or [""]:
        if name not in known:
            raise unknown("check", name, known)
    return names
