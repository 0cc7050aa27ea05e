"""Step through the ARC optimizer: its two walks, the pairing, and every edit."""

from __future__ import annotations

from numbers import Integral
from typing import Any

from ehlab import trace
from ehlab.abi.display_names import block_name
from ehlab.abi.source_names import SourceNames
from ehlab.arc.explanation import Explanation, explanations
from ehlab.arc.inst_kind import Rules, classic_hint, count_calls
from ehlab.arc.optimizer import MAX_POINTER_STATES
from ehlab.arc.recording import Recording, record
from ehlab.arc.stage import is_second_run, missing_flags, stage_note
from ehlab.ir import Block, Function, Instruction
from ehlab.support.errors import Error
from ehlab.widgets._diff import Diff
from ehlab.widgets._scene import Scene, Step
from ehlab.widgets._verdict import add_verdict
from ehlab.widgets.stepper import Stepper

_STATES = {
    "S_Retain": "retained, and nothing since may have released it",
    "S_CanRelease": "something that may release it has been passed",
    "S_Use": "a use that needs it alive has been passed",
    "S_MovableRelease": "released below, by a release that may move up",
    "S_Stop": "released below, by a release that must stay",
    "S_None": "in no sequence",
}
_FLAGS = {
    "known_safe": "known safe",
    "known_positive": "positive",
    "partial": "partial",
    "hazard": "hazard",
    "copy_on_escape": "copy on escape",
}
_ARROWS = {"bottom-up": "↑", "top-down": "↓"}
_MOST_NAMED = 2  # pointers in one badge


class ArcStepper(Stepper):
    """`objc-arc` on one function. A click on a row of Retains goes to the step that decides it.

    `rules` and `max_pointer_states` are as for `arc.explain`.
    """

    def __init__(
        self,
        function: Function,
        *,
        rules: Rules = "llvm",
        max_pointer_states: int = MAX_POINTER_STATES,
        crosscheck: bool = True,
        **traits: Any,
    ) -> None:
        found = record(function, "ArcStepper", rules, max_pointer_states)
        self._rows = explanations(found)
        scene = _SceneBuilder(found).scene(self._rows)
        module = function.module
        if is_second_run(module):
            scene.notice(stage_note(module), "warning")
        if hint := classic_hint(function, rules) or missing_flags(module):
            scene.notice(hint)
        elif not count_calls(function, rules):
            scene.notice("This function makes no ARC calls.")
        elif function.has_attribute("optnone"):
            scene.notice("The function is marked optnone, so LLVM's optimizer skips it.")
        elif not self._rows:
            scene.notice(
                "This function has no retains for the optimizer to pair. Its other runtime calls "
                "are counted by `ehlab.arc.traffic`, and in the workbench's tab ARC calls."
            )
        if scene.source and module.origin.stage:  # the user gave source, and may not read IR
            scene.closed_panes = ("IR",)
        if crosscheck:
            options: dict[str, object] = {} if rules == "llvm" else {"rules": rules}
            if max_pointer_states != MAX_POINTER_STATES:
                options["max_pointer_states"] = max_pointer_states
            add_verdict(scene, function, "objc-arc", **options)
        super().__init__(scene, **traits)

    def jump_to(self, retain: int | Instruction) -> None:
        """Go to the step that decides a `retain`, given itself or as its row in `explain`."""
        for index, row in enumerate(self._rows):
            is_row = isinstance(retain, Integral) and retain == index
            if is_row or (isinstance(retain, Instruction) and retain.id == row.id):
                self.step = row.step or 0
                return
        raise Error(f"{retain!r} is not one of this function's {len(self._rows)} retains")


class _SceneBuilder:
    def __init__(self, found: Recording) -> None:
        self.function = function = found.function
        self.originals = found.context.originals
        self.names = SourceNames(function)
        is_classic = found.context.identity.rules == "classic"
        title = "ARC optimizer (classic rules)" if is_classic else "ARC optimizer"
        intro = "Click a retain's row to see what decides it."
        if not is_second_run(function.module):  # which a notice says
            intro = f"{stage_note(function.module)} {intro}"
        self.diff = Diff(function.module, found.context.trace, function.ref, title, intro)
        table = self.diff.scene.table
        self.retains = table("Retains", ["pointer", "where", "outcome", "because of"])
        self.pointers = table("States here", ["pointer", "before → after", "flags"])
        self.paths = table("Paths", ["block", "from entry", "to exit"])
        self.arriving: dict[tuple[int, str, int], list[dict[str, Any]]] = {}
        for state in found.log.snapshots:
            if (state.boundary == "start") == (state.walk == "top-down"):
                key = (state.round, state.walk, state.block.id)
                self.arriving.setdefault(key, []).append(state.facts)
        self.counts: dict[Block, dict[str, int]] = {}
        self.badges: dict[object, dict[str, str]] = {}
        self.open: dict[str, str] = {}  # the states in this block, the last changed last
        self.coloured: dict[Block, None] = {}
        self.walk: tuple[int, str] | None = None

    def scene(self, rows: list[Explanation]) -> Scene:
        scene = self.diff.scene
        scene.legend |= _STATES
        for recorded, step in self.diff.steps():
            self.fill(recorded, step)
        for row in rows:
            cells = [row.variable or row.pointer, self.place(row), row.outcome, _because(row)]
            goto = scene.steps[row.step] if row.step else None
            scene.start.row(self.retains, row.id, cells, goto=goto)
        return scene

    def place(self, row: Explanation) -> str:
        retain = self.function.by_id(row.id)
        assert isinstance(retain, Instruction)
        return f"line {row.line}" if row.line else block_name(retain.block)

    def block(self, id_: int) -> Block:
        block = self.diff.function.by_id(id_)
        assert isinstance(block, Block)
        return block

    def fill(self, recorded: trace.Step, step: Step) -> None:
        facts: dict[str, Any] = recorded.facts
        step.phase = facts["phase"]
        if facts.get("round", 1) > 1:
            step.phase += f", round {facts['round']}"
        if recorded.at is not None:
            original = self.function.by_id(self.originals(recorded.at)[0])
            if isinstance(original, Instruction):
                step.source_line = self.names.line(original)
        tags = {"phase": facts["phase"], "pointer": _name(facts), "state": facts.get("after")}
        step.tags = {name: value for name, value in tags.items() if value}
        if "edge" in facts:
            source, target = map(self.block, facts["edge"])
            step.edges = ((source, target),)
        if recorded.action == "enter":
            self.enter(facts, step)
        elif "after" in facts:
            self.show_state(facts, step)
            self.add_badge(facts, step)
        elif self.walk:
            step.clear(self.pointers)

    def enter(self, facts: dict[str, Any], step: Step) -> None:
        block, walk = self.block(facts["within"]), (facts["round"], facts["phase"])
        if walk != self.walk:
            self.walk = walk
            while self.coloured:
                step.colour(self.coloured.popitem()[0], None)
            while self.badges:
                step.badge(self.badges.popitem()[0], None)
        counts = self.counts.setdefault(block, {})
        counts[facts["phase"]] = facts["paths"]
        cells = [block_name(block), counts.get("top-down"), counts.get("bottom-up")]
        step.row(self.paths, block, cells).clear(self.pointers)
        self.open = {}
        for state in self.arriving.get((*walk, block.id), ()):
            if state["state"] != "S_None":
                self.show_state(facts | state | {"after": state["state"]}, step)

    def show_state(self, facts: dict[str, Any], step: Step) -> None:
        state = facts["after"]
        flags = ", ".join(text for flag, text in _FLAGS.items() if facts[flag])
        step.row(
            self.pointers, facts["pointer"], [_name(facts), _transition(facts), flags], tone=state
        )
        self.open.pop(facts["pointer"], None)
        if state != "S_None":
            self.open[facts["pointer"]] = state
        block = self.block(facts["within"])
        self.coloured[block] = None
        step.colour(block, next(reversed(self.open.values()), state))

    def add_badge(self, facts: dict[str, Any], step: Step) -> None:
        """The transition that the line last made, and the pointers that it made it for."""
        changes = self.badges.setdefault(step.at, {})
        change = changes[_name(facts)] = _transition(facts)
        pointers = [pointer for pointer in changes if changes[pointer] == change]
        named = ", ".join(pointers) if len(pointers) <= _MOST_NAMED else f"{len(pointers)} pointers"
        step.badge(step.at, f"{_ARROWS[facts['phase']]} {named}: {change}", facts["after"])


def _name(facts: dict[str, Any]) -> str:
    return facts.get("variable") or facts.get("pointer") or ""


def _transition(facts: dict[str, Any]) -> str:
    """A state that a block merely brings in, or that a step leaves as it is, stands alone."""
    before, after = facts.get("before", facts["after"]), facts["after"]
    return f"{after}" if before == after else f"{before} → {after}"


def _because(row: Explanation) -> str:
    if row.cause == "return-value":
        return "return value"
    if row.obstacle and row.blocker_id != row.id:
        return row.obstacle.removeprefix("the ").replace("`", "")
    return row.cause
