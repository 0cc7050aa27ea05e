"""The sections of a report. A study that has no rows has no section."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import pandas as pd

from ehlab import plots
from ehlab.ir import Function
from ehlab.report._corpus import Corpus
from ehlab.report._figures import MOST_BARS, bars, picture
from ehlab.support.wording import counted
from ehlab.surveys.tasks import describe
from ehlab.widgets import ArcStepper, Stepper, VerifierStepper, WinEHStepper
from ehlab.widgets.html import problem, table
from ehlab.widgets.tabs import pass_stepper

_TEACHING_SAMPLES = ("arc-survivors.macos", "nested-try.win64", "scoped-lock.ios")
_VERDICTS = ("differs", "not checked", "agrees")
_COSTS = ["spilled", "reloads", "stores", "instructions", "stack_accesses", "code_bytes"]


@dataclass(frozen=True)
class Part:
    caption: str
    html: str
    folded: bool = False


@dataclass(frozen=True)
class Section:
    anchor: str
    title: str
    headline: str
    explanation: str
    parts: list[Part]


def sections(corpus: Corpus, steppers: int) -> Iterator[Section]:
    writer = _Writer(corpus, steppers)
    if len(errors := corpus.survey.errors):
        explanation = "These inputs, or these studies of them, failed. The rest is complete."
        causes = errors.groupby(["module", "error"], sort=False, as_index=False)
        errors = causes.agg(study=("study", ", ".join))[["module", "study", "error"]]
        parts = [Part("", table(errors, len(errors)))]
        yield Section("errors", "Errors", counted(len(errors), "error"), explanation, parts)
    if "check" in corpus.survey:
        yield writer.findings(corpus.frame("check"))
    for study, section in [
        ("arc", writer.arc),
        ("wineh", writer.wineh),
        ("sjlj", writer.sjlj),
        ("landingpad", writer.landingpad),
        ("crosscheck", writer.crosscheck),
        ("inventory", writer.inventory),
    ]:
        if len(frame := corpus.frame(study)):
            yield section(frame)


def _by_function(frame: pd.DataFrame, column: str | None = None) -> pd.Series[int]:
    groups = frame.groupby(["module", "function"], sort=False)
    return groups[column].max() if column else groups.size()


class _Writer:
    def __init__(self, corpus: Corpus, steppers: int) -> None:
        self._corpus = corpus
        self._most_steppers = steppers

    def findings(self, frame: pd.DataFrame) -> Section:
        explanation = (
            "The verifier has LLVM's rules for landing pads and funclets. "
            "Lint finds IR that verifies and still misbehaves."
        )
        if self._corpus.is_samples:
            explanation += " Some samples are faulty on purpose."
        parts = []
        if len(frame):
            steppers = self._steppers(_by_function(frame), VerifierStepper)
            parts = [self._table("", frame), *steppers]
        return Section("findings", "Findings", counted(len(frame), "finding"), explanation, parts)

    def arc(self, frame: pd.DataFrame) -> Section:
        explanation = "What LLVM's ARC optimizer does with each retain, and why one survives."
        causes = frame["cause"].fillna("")
        outcomes = frame["outcome"] + causes.where(causes == "", ": " + causes)
        parts = [
            Part("", bars("What becomes of the retains", "retains", outcomes.value_counts())),
            *self._steppers(_by_function(frame), ArcStepper),
            self._table("Every retain", frame),
        ]
        return Section("arc", "ARC", counted(len(frame), "retain"), explanation, parts)

    def wineh(self, frame: pd.DataFrame) -> Section:
        explanation = (
            "The states that LLVM gives to the pads and calls of each function with funclets. "
            "In a stepper, click a call marked ↯ to follow what it throws."
        )
        states = _by_function(frame, "states")
        labelled = states.set_axis([self._name(*key) for key in states.index])
        parts = [
            Part("", bars("The functions with the most states", "states", labelled)),
            *self._steppers(states, WinEHStepper),
            self._table("Every function", frame),
        ]
        headline = f"{counted(states.sum(), 'state')} in {counted(len(states), 'function')}"
        return Section("wineh", "Windows EH states", headline, explanation, parts)

    def sjlj(self, frame: pd.DataFrame) -> Section:
        explanation = (
            "Under setjmp/longjmp exceptions no register survives a throw, so values that a "
            "landing pad needs go to the stack. A policy decides which; llvm is LLVM's own."
        )
        totals = frame.groupby("policy", sort=False)[_COSTS].sum().reset_index()
        rows = min(frame["module"].nunique(), MOST_BARS) * max(len(totals) * 0.6, 1) + 2
        parts = [
            Part(
                "",
                picture(
                    "Spills by module",
                    rows,
                    lambda ax: plots.spill_counts(frame, top=MOST_BARS, ax=ax),
                ),
            ),
            Part("Totals", table(totals)),
            *self._steppers(
                _by_function(frame, "spilled"),
                lambda function: pass_stepper(function, "sjlj-eh-prepare"),
            ),
            self._table("Every function and policy", frame),
        ]
        policy, spilled = totals["policy"].iloc[0], totals["spilled"].iloc[0]
        headline = f"{counted(spilled, 'value')} spilled under policy {policy}"
        return Section("sjlj", "SjLj spills", headline, explanation, parts)

    def landingpad(self, frame: pd.DataFrame) -> Section:
        explanation = "The size of the tables that the personality reads when a call throws."
        sites = counted(frame["call_sites"].sum(), "call site")
        headline = f"{sites} in {counted(len(frame), 'function')}"
        parts = [self._table("Every function", frame)]
        return Section("tables", "Exception tables", headline, explanation, parts)

    def crosscheck(self, frame: pd.DataFrame) -> Section:
        explanation = "Whether LLVM 22 itself gets the result that ehlab shows, for each function."
        counts = frame["verdict"].value_counts()
        headline = ", ".join(f"{v}: {counts[v]:,}" for v in reversed(_VERDICTS) if v in counts)
        totals = pd.crosstab(frame["checked"], frame["verdict"]).reset_index()
        worst_first = frame.sort_values(
            "verdict", key=lambda v: v.map(_VERDICTS.index), kind="stable"
        )
        caption = "" if "differs" in counts else "Every verdict"
        parts = [Part("", table(totals)), self._table(caption, worst_first)]
        return Section("crosscheck", "Cross-check", headline, explanation, parts)

    def inventory(self, frame: pd.DataFrame) -> Section:
        explanation = "Every function that has a body; those with the most invokes first."
        ranked = frame.sort_values("invokes", ascending=False, kind="stable")
        parts = [self._table("Every function", ranked.drop(columns="demangled"))]
        return Section(
            "functions", "Functions", counted(len(frame), "function"), explanation, parts
        )

    def _table(self, caption: str, frame: pd.DataFrame) -> Part:
        """One with a caption is folded behind it."""
        return Part(caption, table(self._corpus.readable(frame)), folded=bool(caption))

    def _name(self, module: str, function: str) -> str:
        return f"{self._corpus.short_names.get(function, function)} in {module}"

    def _steppers(self, scores: pd.Series[int], build: Callable[[Function], Stepper]) -> list[Part]:
        """For the highest scores; among the samples, a small one comes first."""
        ranked = list(scores.sort_values(ascending=False, kind="stable").index)
        if self._corpus.is_samples:
            ranked = [key for key in ranked if key[0] in _TEACHING_SAMPLES][:1] + ranked
        return [
            Part(self._name(module, function), self._stepper(module, function, build))
            for module, function in list(dict.fromkeys(ranked))[: self._most_steppers]
        ]

    def _stepper(self, module: str, function: str, build: Callable[[Function], Stepper]) -> str:
        try:
            stepper = build(self._corpus.function(module, function))
        except Exception as error:  # even a fault of ours must not cost the rest of the report
            return problem(f"No stepper: {describe(error)}")
        placeholder = stepper._placeholder()
        stepper.close()
        return placeholder
