"""What a section of a report is made from, and what it is made of."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from ehlab.ir import Function
from ehlab.report._corpus import Corpus
from ehlab.studies import Study
from ehlab.surveys import Survey
from ehlab.surveys.errors import describe
from ehlab.widgets import Stepper
from ehlab.widgets.html import problem, table

_TEACHING_SAMPLES = ("arc-survivors.macos", "nested-try.win64", "scoped-lock.ios")


@dataclass(frozen=True)
class Part:
    caption: str
    html: str
    folded: bool = False


@dataclass(frozen=True)
class Section:
    headline: str  # a few words: "7 retains"
    parts: Sequence[Part]
    takeaway: str = ""  # a sentence or two for the report's opening: what to know, and where
    is_alarming: bool = False  # whether the takeaway is of something wrong, and so comes first
    explanation: str = ""  # follows the study's own summary
    anchor: str = ""  # by default, the study's name


class Shown:
    """One study of the report's corpus."""

    def __init__(self, corpus: Corpus, study: Study, most_steppers: int) -> None:
        self.study = study
        self._corpus = corpus
        self._most_steppers = most_steppers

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
        return self._corpus.label(module, function)

    def table(self, caption: str, frame: pd.DataFrame, *, folded: bool = False) -> Part:
        """The column `function` is shown by its labels. Put the columns that matter most first."""
        return Part(caption, table(self._corpus.readable(frame)), folded)

    def steppers(self, scores: pd.Series[int], build: Callable[[Function], Stepper]) -> list[Part]:
        """For the functions with the highest scores, at the study's own stage."""
        ranked = list(scores.sort_values(ascending=False, kind="stable").index)
        if self.is_samples:  # a small one comes first
            ranked = [key for key in ranked if key[0] in _TEACHING_SAMPLES][:1] + ranked
        return [
            Part(self.label(module, function), self._stepper(module, function, build))
            for module, function in list(dict.fromkeys(ranked))[: self._most_steppers]
        ]

    def _stepper(self, module: str, function: str, build: Callable[[Function], Stepper]) -> str:
        try:
            stepper = build(self.survey.load(module, self.study.name)[function])
        except Exception as error:  # even a fault of ours must not cost the rest of the report
            return problem(f"No stepper: {describe(error)}")
        placeholder = stepper._placeholder()
        stepper.close()
        return placeholder
