"""Step through the emission of a function: its source, the scope stack and the growing IR."""

from __future__ import annotations

from typing import Any, cast

from ehlab import trace
from ehlab.ir import Block
from ehlab.ir.edits import Inserted
from ehlab.objc import Emission, Function, emit
from ehlab.objc.scope_stack import ScopeState
from ehlab.support.errors import Error, unknown
from ehlab.widgets._diff import Diff
from ehlab.widgets._scene import Scene, Source, Step
from ehlab.widgets.stepper import Stepper

_INTRO = "The function is still empty. Each step emits a statement or a block, or pushes or pops."
_LEGEND = {
    "landing pad": "where an invoke unwinds to",
    "catch": "a catch scope, its dispatch and its handlers",
    "cleanup": "a cleanup, and its block for the normal ways out",
    "EH cleanup": "a cleanup's block for exceptions",
    "terminate": "a second exception ends the program",
}
# By how the name of a block, or the kind of a scope, starts.
_TONES = {
    "lpad": "landing pad",
    "catch": "catch",
    "finally.catchall": "catch",
    "cleanup.cont": None,
    "cleanup": "cleanup",
    "normal": "cleanup",
    "ehcleanup": "EH cleanup",
    "terminate": "terminate",
}


class EmitterStepper(Stepper):
    """The source, the scope stack and the growing IR of an `emission`.

    It also takes an `objc.Function`, which it emits with the defaults. `function` is a name, where
    several were emitted; by default, the first.
    """

    def __init__(
        self, emission: Emission | Function, function: str | None = None, **traits: Any
    ) -> None:
        if isinstance(emission, Function):
            emission = emit(emission)
        if not isinstance(emission, Emission):
            raise Error(
                "EmitterStepper needs an ehlab.objc.Function or the result of ehlab.objc.emit, "
                f"not {type(emission).__module__.split('._')[0]}.{type(emission).__name__}"
            )
        if function not in (None, *emission.texts):
            raise unknown("function", function, emission.texts, emission.module.name)
        super().__init__(_scene(emission, function or emission.function.name), **traits)


def _scene(emission: Emission, name: str) -> Scene:
    title = f"Emitter ({emission.describe_target()})"
    diff = Diff(emission.input, emission.trace, emission.module[name].ref, title, _INTRO)
    scene = diff.scene
    columns = ["depth", "scope", "of", "landing pad", "jumps waiting"]
    stack = scene.table("Scope stack", columns, newest_first=True)
    scene.legend |= _LEGEND
    scene.start.source_line = 1
    scene.closed_panes = ("CFG",)
    for recorded, step in diff.steps():
        step.phase, step.tags = recorded.action, {"action": recorded.action}
        step.source_line = cast(int, recorded.facts["line"])
        _point_at_new_code(diff, recorded, step)
        if recorded.action == "pop":
            step.drop_row(stack, cast(int, recorded.facts["depth"]) + 1)
        if isinstance(scope := recorded.facts.get("scope"), ScopeState):
            cells = [*scope[:-1], ", ".join(scope.waiting)]
            step.row(stack, scope.depth, cells, tone=_tone(scope.kind))
    scene.source = Source(f"{name}.m", emission.texts[name])
    return scene


def _point_at_new_code(diff: Diff, recorded: trace.Step, step: Step) -> None:
    """Scroll to where the writing goes on, and colour a block when it is begun."""
    block = diff.function.by_id(recorded.at) if recorded.at is not None else None
    if not isinstance(block, Block):
        return
    if recorded.action == "block":
        step.colour(block, _tone(block.name))
    written = [e.id for e in recorded.edits if isinstance(e, Inserted) and e.opcode != "alloca"]
    step.at = diff.line(written[-1] if written else (block.last or block).id)


def _tone(name: str) -> str | None:
    return next((tone for start, tone in _TONES.items() if name.startswith(start)), None)
