"""Say in a stepper whether LLVM gets the same result."""

from __future__ import annotations

from typing import Any

import ehlab
from ehlab.ir import Function
from ehlab.support.errors import Error
from ehlab.widgets._scene import Scene


def add_verdict(scene: Scene, function: Function, name: str, /, **options: Any) -> None:
    """Cross-check pass or analysis `name` on `function`, which is as the study found it."""
    try:
        rows = ehlab.crosscheck(function.module, name, functions=[function.name], **options)
    except Error as error:
        verdict, reason = "not checked", str(error)
    else:
        if rows.empty:
            return
        verdict, reason = rows["verdict"].iloc[0], rows["reason"].iloc[0]
    if verdict == "agrees":
        scene.notice("LLVM 22 agrees.", "ok")
    elif verdict == "differs":
        scene.notice(f"LLVM 22 differs: {reason}", "warning")
    elif verdict != "nothing to check":
        scene.notice(f"Not checked against LLVM: {reason}")
