"""Step through any pass: what each step adds to the IR and removes from it."""

from __future__ import annotations

from collections import Counter
from typing import Any

from ehlab import trace
from ehlab.abi.display_names import label_name, symbol_labels
from ehlab.arc.stage import is_second_run, missing_flags, stage_note
from ehlab.inputs.arguments import require_function
from ehlab.ir import Function
from ehlab.ir.edits import LocalEdit
from ehlab.passes import PassResult, catalog
from ehlab.studies import Study
from ehlab.support.errors import Error, NotApplicable
from ehlab.support.wording import enumerated
from ehlab.widgets._diff import Diff
from ehlab.widgets._scene import Scene
from ehlab.widgets._verdict import add_verdict
from ehlab.widgets.packing import shorten
from ehlab.widgets.stepper import Stepper

_FILTERED_FACTS = ("pointer", "state")
_FACT_CHARACTERS = 200
_OWN_PASS = (
    "This is your own pass, so there is no LLVM pass to compare it with. Use `ehlab.validate`."
)


class PassStepper(Stepper):
    """The `result` of `ehlab.run` on one function: each step as a diff of the IR, beside the CFG.

    By default, `function` is the one that the pass edited most.
    """

    def __init__(
        self,
        result: PassResult,
        function: str | Function | None = None,
        *,
        crosscheck: bool = True,
        **traits: Any,
    ) -> None:
        if not isinstance(result, PassResult):
            raise Error(f"PassStepper needs the result of ehlab.run, not {type(result).__name__}")
        if not result.trace.recording:
            raise Error(f"{result.name} was run without recording, so there are no steps to show")
        chosen = _choose(result, function)
        scene = _scene(result, chosen)
        _mention_stage(scene, result)
        if function is None:
            _mention_others(scene, result, chosen)
        before = result.input.get(chosen.ref)
        is_left_out = result.options.get("functions") is not None and len(scene.steps) == 1
        if crosscheck and result.name not in set(catalog()["name"]):
            scene.notice(_OWN_PASS)
        elif crosscheck and isinstance(before, Function) and not is_left_out:
            add_verdict(scene, before, result.name, **_options(result))
        super().__init__(scene, **traits)


def _options(result: PassResult) -> dict[str, Any]:
    """Those that matter to the function on show."""
    return {name: value for name, value in result.options.items() if name != "functions"}


def _edited(result: PassResult) -> list[Function]:
    """The functions that the pass changed, the most changed first."""
    edits = (edit for step in result.trace for edit in step.edits)
    counts = Counter(edit.target for edit in edits if isinstance(edit, LocalEdit))
    found = (result.module.get(ref) for ref, _ in counts.most_common())
    return [function for function in found if isinstance(function, Function)]


def _choose(result: PassResult, function: str | Function | None) -> Function:
    if function is not None:
        chosen = result.module[function.ref if isinstance(function, Function) else function]
        return require_function(chosen, "PassStepper")
    if not result.module.functions:
        raise NotApplicable(f"{result.module.name}: no function has a body to show")
    steps = Counter(step.function for step in result.trace)
    return max(
        _edited(result)[:1] or result.module.functions, key=lambda function: steps[function.name]
    )


def _mention_others(scene: Scene, result: PassResult, chosen: Function) -> None:
    others = [function for function in _edited(result) if function is not chosen]
    if others:
        names = enumerated(list(symbol_labels(others).values()), most=3)
        scene.notice(f"The pass also changed {names}. Name one as the function, to see its steps.")


def _mention_stage(scene: Scene, result: PassResult) -> None:
    module = result.input
    if result.name == "objc-arc":
        scene.notice(stage_note(module), "warning" if is_second_run(module) else "hint")
        if advice := missing_flags(module):
            scene.notice(advice, "warning")
    else:
        scene.notice(Study.shows(module.origin.stage if not module.is_edited else ""))


def _scene(result: PassResult, function: Function) -> Scene:
    options = ", ".join(
        f"{name}={getattr(value, '__name__', None) or repr(value)}"
        for name, value in _options(result).items()
    )
    title = f"{result.name} ({shorten(options, 40)})" if options else result.name
    diff = Diff(result.input, result.trace, function.ref, title, "")
    scene = diff.scene
    history = scene.table("Steps so far", ["step", "action", "block", "change"])
    facts = scene.table("This step", ["fact", "value"], hide_empty=True)
    for recorded, step in diff.steps():
        step.phase = recorded.action
        step.tags = _tags(recorded)
        lines = [c.value for c in step.changes if c.kind == "shown" and c.key not in step.quiet]
        signed = {"+": lines.count(True), "\N{MINUS SIGN}": lines.count(None)}
        change = " ".join(f"{sign}{count}" for sign, count in signed.items() if count)
        block = label_name(result.module, recorded.block)
        step.row(history, step, [step.number, recorded.action, block, change], goto=step)
        step.clear(facts)
        for name, value in recorded.facts.items():
            step.row(facts, (step, name), [name, shorten(_text(value), _FACT_CHARACTERS)])
    scene.start.reason = (
        "The function before the pass. Step forward to see each change as a diff."
        if len(scene.steps) > 1
        else "The pass had nothing to do in this function."
    )
    return scene


def _tags(recorded: trace.Step) -> dict[str, object]:
    facts = {name: recorded.facts[name] for name in _FILTERED_FACTS if name in recorded.facts}
    return {"action": recorded.action, **facts}


def _text(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
