"""The two runs of a counterexample, a call at a time, up to where they part."""

from __future__ import annotations

from typing import Any

from ehlab import validation
from ehlab.ir import Block
from ehlab.support.errors import Error, NotApplicable, unknown
from ehlab.validation.counterexample import Moment
from ehlab.widgets._listing import function_scene
from ehlab.widgets._scene import Scene, Step
from ehlab.widgets.stepper import Stepper

_VERSIONS = ("before", "after")
_RUN, _DIFFERS = "has run", "differs"


class Counterexample(Stepper):
    """One `version` of the function beside the calls of both. It opens where they part.

    `found` is a counterexample or a result that has one, and `version` is "before" or "after".
    """

    def __init__(
        self,
        found: validation.Validation | validation.Counterexample,
        *,
        version: str = "after",
        **traits: Any,
    ) -> None:
        if version not in _VERSIONS:
            raise unknown("version", version, _VERSIONS, "Counterexample")
        example = _example_in(found)
        traits.setdefault("step", example.parting + 1)
        super().__init__(_scene(example, _VERSIONS.index(version)), **traits)


def _example_in(found: object) -> validation.Counterexample:
    if isinstance(found, validation.Validation):
        if not found.counterexample:
            raise NotApplicable(f"there is no counterexample to show; {found!r}")
        found = found.counterexample
    if not isinstance(found, validation.Counterexample):
        raise Error(f"Counterexample takes what ehlab.validate returns, not {type(found).__name__}")
    if not found.stories:
        raise NotApplicable(f"this counterexample has no run to show: {found}")
    return found


def _scene(example: validation.Counterexample, shown: int) -> Scene:
    story = example.stories[shown]
    given = ", ".join(f"{name} = {v}" for name, v in example.arguments.items() if name != v)
    intro = f"Both versions start with {given}." if given else "Both versions start."
    scene = function_scene(story.function, f"Counterexample, {_VERSIONS[shown]} the pass", intro)
    scene.notice(example.message.replace("`", ""), "warning")
    scene.legend[_RUN] = "this run has entered the block"
    scene.legend[_DIFFERS] = "where the two runs part"
    table = scene.table("Calls", ["call", *_VERSIONS])
    for index, pair in enumerate(zip(*(each.moments for each in example.stories), strict=True)):
        labels = [moment.label if moment else "" for moment in pair]
        moment, is_parting = pair[shown], index == example.parting
        at = story.culprit if is_parting and story.culprit else moment and moment.at
        at = at if at and at.function is story.function else moment and moment.at
        step = scene.step(_reason(example, index, labels), at=at, edges=_edges(moment))
        step.row(table, index, [index + 1, *labels], tone=_DIFFERS if is_parting else None)
        _follow(step, moment)
        if is_parting and at:
            step.mark(at, "conflict").badge(at, _DIFFERS, tone=_DIFFERS).colour(at.block, _DIFFERS)
    return scene


def _reason(example: validation.Counterexample, index: int, labels: list[str]) -> str:
    if index < example.parting and not all(labels):
        version = "before" if labels[0] else "after"
        return f"Only {version} the pass, which may drop an allocation: {max(labels)}."
    if index < example.parting:
        return f"In both versions: {labels[0]}."
    old, new = (label or "nothing more" for label in labels)
    if index > example.parting:
        return f"Then, before: {old}. After: {new}."
    if old == new:
        return f"In both versions: {old}. But {example.finding.replace('`', '')}."
    return f"The runs part. Before: {old}. After: {new}."


def _edges(moment: Moment | None) -> list[tuple[Block, Block]]:
    followed = dict.fromkeys(moment.edges if moment else ())
    return [
        (source, target) for source, target in followed if source and target in source.successors
    ]


def _follow(step: Step, moment: Moment | None) -> None:
    for block in dict.fromkeys(target for _, target in (moment.edges if moment else ())):
        step.colour(block, _RUN)
    for source, target in _edges(moment):
        step.mark_edge(source, target, "path")
