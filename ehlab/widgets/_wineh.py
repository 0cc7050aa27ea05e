"""Step through the numbering of Windows EH states, and walk an exception through the result."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ehlab import trace
from ehlab.abi.display_names import block_name, call_label, callee_label
from ehlab.abi.triple import Triple
from ehlab.ir import Block, Call, Function, Instruction
from ehlab.support.errors import unknown
from ehlab.unwinding.arguments import Bases, Type
from ehlab.widgets._listing import function_scene
from ehlab.widgets._scene import Scene, Step
from ehlab.widgets._verdict import add_verdict
from ehlab.widgets._walks import add_walks
from ehlab.widgets.stepper import Stepper
from ehlab.wineh import StateNumbering, number_states
from ehlab.wineh.rows import StateRow, line_of

_COLOURINGS = ("state", "funclet")
_LONGEST_CALL = 24  # characters
_PHASES = {
    "colour": "colouring",
    "prepare": "preparation",
    "remove pad": "preparation",
    "state": "pads",
    "try": "pads",
    "try parent": "pads",
    "block": "/EHa blocks",
    "call": "calls",
}
_SCHEMES = {"c++": "C++", "seh": "SEH", "coreclr": "CoreCLR"}


class WinEHStepper(Stepper):
    """Funclet colouring and state numbering of one function, with the tables filling in.

    `colour` is by "state" or by "funclet". Click a call and choose a type to walk the unwinding;
    `types` and `bases` add to the choices, and mean what they do in `ehlab.on_throw`.
    """

    def __init__(
        self,
        function: Function,
        *,
        colour: str = "state",
        types: Type | Iterable[Type] | None = None,
        bases: Bases = None,
        crosscheck: bool = True,
        **traits: Any,
    ) -> None:
        if colour not in _COLOURINGS:
            raise unknown("colouring", colour, _COLOURINGS, "WinEHStepper")
        scene = function_scene(function, "WinEHStepper")
        self.states = number_states(function)
        _Script(scene, self.states, by_state=colour == "state").write()
        add_walks(scene, function, types, bases)
        if crosscheck:
            add_verdict(scene, function, "wineh-states")
        super().__init__(scene, **traits)


def state_tone(state: object) -> str:
    return f"state {state}"


def call_cell(call: Call) -> str:
    """`step(3)`; arguments that would not fit a narrow column are left out."""
    text = call_label(call)
    return text if len(text) <= _LONGEST_CALL else f"{callee_label(call)}(…)"


class _Script:
    """Turns each step of the numbering's trace into changes of the scene."""

    def __init__(self, scene: Scene, states: StateNumbering, by_state: bool) -> None:
        self.scene, self.states, self.by_state = scene, states, by_state
        self.unwind_map = scene.table("Unwind map", ["state", "to", "kind", "action"])
        try_columns = ["low", "high", "catch high", "handlers"]
        self.try_map = scene.table("Try map", try_columns, hide_empty=states.scheme != "c++")
        self.calls = scene.table("Calls", ["call", "state", "line"], hide_empty=True)
        self.tries = {row.pad: row for row in states.try_rows}
        self.coloured: dict[Block, None] = {}

    def write(self) -> None:
        scene, states = self.scene, self.states
        target = Triple.parse(states.function.module.triple).arch_name
        scene.title = f"{_SCHEMES[states.scheme]} states" + (f" on {target}" if target else "")
        scene.title += " with /EHa" if states.asynchronous else ""
        scene.start.reason = (
            "Step forward to colour the funclets, number the pads from the outside in, and give "
            "each call its state. Or click a call, and choose what it throws."
        )
        if self.by_state:  # the tones that are declared first get the most distinct colours
            self.explain_states()
        for recorded in states.trace:
            at = states.function.by_id(-1 if recorded.at is None else recorded.at)
            tags = {"state": str(recorded.facts["state"])} if "state" in recorded.facts else {}
            step = scene.step(recorded.reason, at=at, phase=_PHASES[recorded.action], tags=tags)
            if isinstance(at, Block):
                self.at_block(step, recorded, at)
            elif isinstance(at, Instruction):
                self.at_instruction(step, recorded, at)
        self.explain_states()

    def explain_states(self) -> None:
        for row in self.states.state_rows:
            self.scene.legend[state_tone(row.state)] = self.meaning(row)

    def at_block(self, step: Step, recorded: trace.Step, block: Block) -> None:
        if recorded.action == "block":
            self.show_state(step, block, block, recorded.facts["state"])
        elif recorded.action == "colour":
            funclet = block.function.block(str(recorded.facts["funclet"]))
            step.colour(block, self.tone_of(funclet, is_shared=block in self.coloured))
            self.coloured[block] = None

    def at_instruction(self, step: Step, recorded: trace.Step, inst: Instruction) -> None:
        facts = recorded.facts
        if recorded.action in ("state", "try parent"):
            self.add_state(step, inst, self.states.state_rows[int(str(facts["state"]))], facts)
        elif recorded.action == "try":
            step.row(self.try_map, inst, [*facts.values(), self.tries[inst.block.name].handlers])
        elif recorded.action == "call" and isinstance(inst, Call):
            cells = [call_cell(inst), facts["state"], line_of(inst)]
            step.row(self.calls, step, cells, tone=state_tone(facts["state"]))
            keeps_colour = self.states.asynchronous or inst.block.pad
            self.show_state(step, inst, None if keeps_colour else inst.block, facts["state"])
            step.edges = ((inst.block, inst.unwind_dest),) if inst.unwind_dest else ()
        elif recorded.action == "remove pad":
            step.badge(inst, "removed").colour(inst.block, None)
        else:
            step.badge(inst, "changed by preparation")

    def add_state(
        self, step: Step, pad: Instruction, row: StateRow, facts: dict[str, object]
    ) -> None:
        cells = [row.state, facts["to_state"], row.kind, row.action]
        step.row(self.unwind_map, row.state, cells, tone=state_tone(row.state))
        pads = [pad]
        if pad.opcode == "catchswitch" and row.kind == "catch":
            pads = [b.pad for b in pad.successors if b.pad and b is not pad.unwind_dest]
        elif row.kind == "except" and isinstance(switch := pad.operands[-1], Instruction):
            pads.append(switch)
        for each in pads:
            if self.states.state_of(each) == row.state:
                self.show_state(step, each, each.block, row.state)
        step.also = tuple(pads)

    def show_state(
        self, step: Step, line: Block | Instruction, block: Block | None, state: object
    ) -> None:
        tone = state_tone(state)
        step.badge(line, tone, tone)
        if state == -1:
            self.scene.legend[tone] = "nothing to run"
        if self.by_state:
            while self.coloured:  # the first state ends the colouring by funclet
                step.colour(self.coloured.popitem()[0], None)
            if block:
                step.colour(block, tone)

    def tone_of(self, funclet: Block, is_shared: bool) -> str:
        if is_shared:
            tone, meaning = "shared", "in several funclets, until preparation clones it"
        elif funclet.pad is None:
            tone, meaning = "body", "the function itself"
        elif funclet.pad.opcode == "catchswitch":
            tone, meaning = "dispatch", "a catchswitch, which has no code"
        else:
            tone, meaning = f"%{block_name(funclet)}", f"the funclet of a {funclet.pad.opcode}"
        self.scene.legend[tone] = meaning
        return tone

    def meaning(self, row: StateRow) -> str:
        if row.kind == "catch" and row.pad in self.tries:
            return f"inside {self.tries[row.pad].handlers}"
        return ("try with " if row.kind == "try" else "") + (row.action or row.kind)
