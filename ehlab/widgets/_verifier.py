"""The verifier's search for each funclet's unwind destination, step by step."""

from __future__ import annotations

from typing import Any

from ehlab import trace as tracing
from ehlab.abi.display_names import block_name
from ehlab.checks.bundles import DELETING
from ehlab.checks.finding import Fault
from ehlab.checks.linting import lint_faults
from ehlab.checks.verifier import find_faults
from ehlab.checks.wording import destination, named
from ehlab.ir import Function, Instruction
from ehlab.ir.analysis.funclets import parent_pad
from ehlab.llvm.reader import InvalidIR, normalize
from ehlab.support.errors import Crash
from ehlab.support.wording import counted
from ehlab.widgets._listing import function_scene
from ehlab.widgets._scene import Scene, Step
from ehlab.widgets.stepper import Stepper

_INTRO = (
    "Every unwind edge that leaves a funclet must go to one place. "
    "The search looks at the users of each pad in turn."
)


class VerifierStepper(Stepper):
    """Steps through `verify_eh` on one function, and then through what `lint` finds.

    Edges that break a rule are drawn in red. It opens on the first finding, unless `step` is given.
    """

    def __init__(self, function: Function, *, crosscheck: bool = True, **traits: Any) -> None:
        scene = function_scene(function, "EH verifier", _INTRO)
        trace = tracing.Trace()
        faults = find_faults(function, trace)
        story = _Story(scene, function)
        for step in trace:
            story.search(step)
        for fault in faults:
            story.report(fault, "other rules")
        lints = lint_faults(function)
        for fault in lints:
            story.report(fault, "lint")
        scene.step(_summary(len(faults), len(lints)), phase="verdict")
        if crosscheck:
            _add_verdict(scene, function, is_valid=not faults)
        traits.setdefault("step", next((step.number for step in story.reported.values()), 0))
        super().__init__(scene, **traits)


class _Story:
    def __init__(self, scene: Scene, function: Function) -> None:
        self._scene = scene
        self._function = function
        self._findings = scene.table("Findings", ["rule", "block", "what"], hide_empty=True)
        self._pads = scene.table("Funclets", ["pad", "within", "unwinds to"], hide_empty=True)
        self.reported: dict[Fault, Step] = {}
        self._disputed: set[Instruction] = set()
        scene.legend["searching"] = "a pad whose users are being looked at"

    def search(self, recorded: tracing.Step) -> None:
        pad, fault = recorded.facts["pad"], recorded.facts.get("fault")
        assert isinstance(pad, Instruction)
        if isinstance(fault, Fault):
            self._disputed.add(pad)
            self.report(fault, "search").tags = {"pad": pad.ref}
            return
        at = self._function.by_id(recorded.at or 0)
        assert isinstance(at, Instruction)
        edges = [(at.block, at.unwind_dest)] if recorded.action == "exit" else []
        tags = {"pad": pad.ref}
        step = self._scene.step(
            recorded.reason, at=at, also=[pad], edges=edges, phase="search", tags=tags
        )
        if recorded.action == "enter":
            self._show_pad(step.colour(pad.block, "searching"), pad, "?")
        elif recorded.action == "exit":
            step.badge(at, f"leaves {pad.ref}")
        elif recorded.action == "resolve":
            self._show_pad(step.colour(pad.block, None), pad, self._answer(pad, recorded))

    def _answer(self, pad: Instruction, resolved: tracing.Step) -> str:
        branch = resolved.facts["exit"]
        if pad in self._disputed:
            return "in dispute"
        return destination(branch.unwind_dest) if isinstance(branch, Instruction) else "nowhere"

    def report(self, fault: Fault, phase: str) -> Step:
        if fault not in self.reported:
            at, *others = fault.instructions
            step = self._scene.step(fault.message, at=at, also=others, phase=phase)
            cells = [fault.rule, block_name(at.block), named(at)]
            step.mark(at, "conflict").row(self._findings, fault, cells, goto=step)
            for source, target in fault.edges:
                step.mark_edge(source, target, "conflict").mark(source.terminator, "conflict")
            if fault.rule in DELETING:
                for lost in others:
                    step.badge(lost, "deleted")
            self.reported[fault] = step
        return self.reported[fault]

    def _show_pad(self, step: Step, pad: Instruction, place: str) -> None:
        parent = parent_pad(pad)
        step.row(self._pads, pad, [pad.ref, parent.ref if parent else "", place], goto=pad)


def _summary(faults: int, lints: int) -> str:
    if faults:
        return f"The function is invalid: {counted(faults, 'finding')}."
    if lints:
        return f"The function verifies, but lint has {counted(lints, 'finding')}."
    return "The function breaks no rule of exception handling, and lint is quiet."


def _add_verdict(scene: Scene, function: Function, is_valid: bool) -> None:
    """LLVM judges the whole module by all its rules, so only some outcomes can be compared."""
    module = function.module
    try:
        normalize(str(module), module.name)
    except Crash:
        scene.notice("Not checked against LLVM: its verifier crashes on this module.")
    except InvalidIR:
        if is_valid:
            scene.notice(
                "LLVM 22 rejects the module, for another function or another kind of rule."
            )
        else:
            scene.notice("LLVM 22's verifier rejects the module too.", "ok")
    else:
        if is_valid:
            scene.notice("LLVM 22's verifier accepts the module too.", "ok")
        else:
            scene.notice("LLVM 22 differs: it accepts the module.", "warning")
