"""One function's stack slots, a step each: the value, the pad that forces it, and the way there."""

from __future__ import annotations

from collections.abc import Sequence

from ehlab.ir import Block, Function, Instruction, Local
from ehlab.ir.analysis.liveness import use_block
from ehlab.ir.analysis.orders import reach, successors
from ehlab.sjlj.spilling import Spill
from ehlab.support.wording import counted
from ehlab.widgets._listing import function_scene
from ehlab.widgets._scene import Key, Scene

_NEEDED, _NEEDLESS, _PAD = "needed", "needless", "forcing pad"


def spill_scene(function: Function, policy: str, spills: Sequence[Spill]) -> Scene:
    intro = (
        f"Policy {policy} gives out {counted(len(spills), 'stack slot')}. Click a row, or step."
        if spills
        else f"Policy {policy} gives no value a stack slot here."
    )
    scene = function_scene(function, "SjLj spills", intro)
    scene.notice(
        "This is the IR as LLVM's pass meets it, after the back end's earlier passes. "
        f'`sjlj.spills(function, "{policy}", stage="backend")` lists the same slots.'
    )
    scene.legend[_NEEDED] = "live at a landing pad"
    scene.legend[_NEEDLESS] = "live at no pad"
    scene.legend[_PAD] = "the pad that forces this slot"
    table = scene.table("Stack slots", ["value", "kind", "pad", "stores", "reloads"])
    last_pad = None
    for spill in spills:
        value = function.value(spill.value)
        pad = function.block(spill.pad) if spill.pad else None
        line: Key = value if isinstance(value, Instruction) else function
        tone = _NEEDED if spill.needed else _NEEDLESS
        step = scene.step(
            spill.reason,
            at=line,
            also=[pad, *_users_after(pad, value)] if pad else [],
            tags={"pad": spill.pad, "slot": tone},
        )
        cells = [value.ref, spill.kind, spill.pad, spill.stores, spill.reloads]
        scene.start.row(table, (value, spill.kind), cells, goto=step, tone=tone)
        if isinstance(value, Instruction):
            scene.start.badge(value, tone, tone)
        if last_pad and last_pad is not pad:
            step.colour(last_pad, None)
        if pad:
            step.colour(pad, _PAD)
        last_pad = pad
    return scene


def _users_after(pad: Block, value: Local) -> list[Instruction]:
    after = set(reach([pad], successors))
    return [user for user, slot in value.uses if use_block(user, slot) in after]
