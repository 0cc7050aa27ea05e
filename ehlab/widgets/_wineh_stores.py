"""Step through the placement of state stores on 32-bit x86."""

from __future__ import annotations

from typing import Any

from ehlab import passes, trace
from ehlab.abi.display_names import block_name
from ehlab.inputs.arguments import require_function
from ehlab.ir import Block, Call, Function, Instruction
from ehlab.support.errors import NotApplicable
from ehlab.widgets._diff import Diff
from ehlab.widgets._scene import Step
from ehlab.widgets._verdict import add_verdict
from ehlab.widgets._wineh import call_cell, state_tone
from ehlab.widgets.stepper import Stepper

_PHASES = {
    "state": "numbering",
    "try": "numbering",
    "calls": "dataflow",
    "inherit": "dataflow",
    "hoist": "dataflow",
    "store": "stores",
    "skip": "stores",
    "restore frame": "stores",
}
_SOURCES = {"calls": "its calls", "inherit": "predecessors", "hoist": "successors"}


class StateStoreStepper(Stepper):
    """`x86-winehstate` on one function: the registration node, the dataflow and each store.

    A function with funclets is prepared first. One with landing pads gets the scheme of 2015.
    """

    def __init__(self, function: Function, *, crosscheck: bool = True, **traits: Any) -> None:
        require_function(function, "StateStoreStepper")
        has_funclets, module = not function.contains("landingpad"), function.module
        if has_funclets:
            module = passes.run(module, "win-eh-prepare", record=False, functions=function).module
        scheme = "funclets" if has_funclets else "landing-pads"
        self.result = passes.run(module, "x86-winehstate", functions=function, scheme=scheme)
        if not len(self.result.trace):
            where = f"{module.name}: {function.demangled}"
            raise NotApplicable(f"{where} has no Windows EH pads, so it stores no states")
        script = _Script(self.result, function, has_funclets)
        for recorded, step in script.diff.steps():
            script.describe(recorded, step)
        if crosscheck and has_funclets:
            add_verdict(script.diff.scene, module[function.ref], "x86-winehstate")
        super().__init__(script.diff.scene, **traits)


class _Script:
    def __init__(self, result: passes.PassResult, function: Function, has_funclets: bool) -> None:
        title = "State stores" + (" in 2015" if not has_funclets else "")
        intro = "On x86 the runtime reads the state from a node in the frame. " + (
            "Step forward to see the dataflow choose where to store it."
            if has_funclets
            else "Step forward to see it stored before every call."
        )
        self.diff = Diff(result.input, result.trace, function.ref, title, intro)
        scene = self.diff.scene
        scene.legend[state_tone(-1)] = "nothing to run"
        self.states = scene.table("States", ["state", "to", "kind", "pad"])
        self.blocks = scene.table("Dataflow", ["block", "first", "last", "from"], hide_empty=True)
        self.stores = scene.table("Stores", ["state", "before", "block"])

    def describe(self, recorded: trace.Step, step: Step) -> None:
        action, facts = recorded.action, recorded.facts
        at = self.diff.function.by_id(-1 if recorded.at is None else recorded.at)
        state = facts.get("state", facts.get("last"))
        step.phase, tone = _PHASES.get(action, "node"), state_tone(state)
        step.tags = {"action": action} | ({} if state is None else {"state": str(state)})
        if isinstance(at, Block) and action in _SOURCES:
            cells = [block_name(at), facts["first"], facts["last"], _SOURCES[action]]
            step.row(self.blocks, at, cells, tone=tone).colour(at, tone)
        elif isinstance(at, Instruction) and action == "state":
            cells = [state, facts["to_state"], facts["kind"], block_name(at.block)]
            step.row(self.states, state, cells, tone=tone)
        elif isinstance(at, Instruction) and action == "store":
            before = call_cell(at) if isinstance(at, Call) else at.opcode
            step.row(self.stores, step, [state, before, block_name(at.block)], tone=tone)
            step.badge(self.diff.line(at.id), tone, tone).colour(at.block, tone)
        elif isinstance(at, Instruction) and action == "skip":
            step.badge(self.diff.line(at.id), f"still {state}", tone)
