"""What a section of a report is made from, and what it is made of."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import pandas as pd

from ehlab.ir import Function
from ehlab.report._corpus import Corpus
from ehlab.report._steppers import PendingStepper
from ehlab.report._tables import Name, table
from ehlab.studies import Study
from ehlab.surveys import Survey

if TYPE_CHECKING:
    from ehlab.widgets import Stepper

_TEACHING_SAMPLES = ("arc-survivors.macos", "nested-try.win64", "scoped-lock.ios")


@dataclass(frozen=True)
class Part:
    caption: str
    html: str | PendingStepper
    folded: bool = False


@dataclass(frozen=True)
class Section:
    headline: str  # a few words: "7 retains"
    parts: Sequence[Part]
    takeaway: str = ""  # a sentence or two for the report's opening: what to know, and where
    is_alarming: bool = False  # whether the takeaway is of something wrong, and so comes first
    explanation: str = ""  # follows the study's own summary
    anchor: str = ""  # by default, the study's name
    is_appendix: bool = False  # it is for looking things up, and so comes last


class Limits(NamedTuple):
    steppers: int  # for each study
    rows: int  # of each table


class Shown:
    """One study of the report's corpus."""

    def __init__(self, corpus: Corpus, study: Study, limits: Limits) -> None:
        self.study = study
        self._corpus = corpus
        self._limits = limits

    @property
    def survey(self) -> Survey:
        return self._corpus.survey

    @property
    def is_samples(self) -> bool:
        return self._corpus.is_samples

    @cached_property
    def frame(self) -> pd.DataFrame:
        return self.survey[self.study.name]

    def by_function(self, column: str | None = None) -> pd.Series[int]:
        """By module and function, the number of rows, or the largest value in `column`."""
        groups = self.frame.groupby(["module", "function"], sort=False)
        return groups[column].max() if column else groups.size()

    def label(self, module: str, function: str) -> str:
        """A function as a reader knows it, with its module where the report has several."""
        name = self._functions.get(function) or self._corpus.functions([function])[function]
        if len(self._corpus.modules) == 1:
            return name.label
        return f"{name.label} in {self.module_label(module)}"

    def module_label(self, module: str) -> str:
        """The end of its path, as far as tells it from the others."""
        return self._corpus.modules[module].label

    def table(self, caption: str, frame: pd.DataFrame, *, folded: bool = False) -> Part:
        """Columns `module` and `function` show labels. Put the rows that matter most first."""
        functions = list(frame.get("function", ()))[: self._limits.rows]
        is_known = all(name in self._functions for name in functions)
        names = {
            "module": self._corpus.modules,
            "function": self._functions if is_known else self._corpus.functions(functions),
        }
        if len(self._corpus.modules) == 1:
            frame = frame.drop(columns="module", errors="ignore")
        return Part(caption, table(frame, names, self._limits.rows), folded)

    def steppers(self, scores: pd.Series[int], build: Callable[[Function], Stepper]) -> list[Part]:
        """For the functions with the highest scores, at the study's own stage."""
        ranked = list(scores.sort_values(ascending=False, kind="stable").index)
        if self.is_samples:  # a small one comes first
            ranked = [key for key in ranked if key[0] in _TEACHING_SAMPLES][:1] + ranked
        distinct: dict[object, tuple[str, str]] = {}
        for key in ranked:  # many modules have the same copy of an inline function
            distinct.setdefault((key[1], scores[key]), key)
        return [
            Part(self.label(module, name), PendingStepper(self.study.name, module, name, build))
            for module, name in list(distinct.values())[: self._limits.steppers]
        ]

    @cached_property
    def _functions(self) -> dict[str, Name]:
        return self._corpus.functions(self.frame.get("function", ()))
