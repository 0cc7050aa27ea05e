"""What the ARC optimizer does with each retain."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from ehlab.abi.triple import Triple
from ehlab.arc import explain
from ehlab.arc.inst_kind import count_calls
from ehlab.inputs.discovery import Input
from ehlab.inputs.stages import Stage
from ehlab.ir import Module
from ehlab.llvm.clang import LANGUAGES
from ehlab.studies._study import Study, Subject
from ehlab.support.wording import enumerated

if TYPE_CHECKING:
    import pandas as pd


def _retains(subject: Subject) -> pd.DataFrame:
    import pandas as pd

    parts = list(subject.each(lambda function: explain(function).assign(function=function.name)))
    whole = pd.concat(parts, ignore_index=True) if parts else pd.DataFrame({"function": []})
    return whole[["function", *whole.columns.drop("function")]]


def _is_objective_c(source: Input) -> bool:
    language = LANGUAGES.get(Path(source.path).suffix.lower(), "")
    return any("objective-c" in word for word in (language, *source.flags))


def _is_second_run(module: Module) -> bool:
    is_optimized = not all(function.has_attribute("optnone") for function in module.functions)
    return module.origin.stage == Stage.FINAL and is_optimized


def _missing_flag(module: Module) -> str:
    origin = module.origin
    if not origin.stage or not _is_objective_c(Input(origin.name, origin.flags)):
        return ""
    levels = [flag for flag in origin.flags if flag.startswith("-O")]
    is_given = {
        "-fobjc-arc": "-fobjc-arc" in origin.flags,
        "-O2": bool(levels) and levels[-1] != "-O0",
        "--target=arm64-apple-macosx14": Triple.parse(module.triple).is_darwin
        or any(flag.startswith("-fobjc-runtime") for flag in origin.flags),
    }
    missing = [flag for flag, given in is_given.items() if not given]
    if not missing:
        return ""
    return f"With these flags the ARC optimizer has nothing to do. Add {enumerated(missing)}."


STUDY = Study(
    name="arc",
    title="ARC",
    summary="What LLVM's ARC optimizer does with each retain, and why one survives.",
    frame=_retains,
    applies=lambda function: count_calls(function, "llvm") or function.mentions("objc.retain"),
    stage=Stage.BEFORE_ARC,
    needs_stage=_is_objective_c,
    oracle="objc-arc",
    is_second_run=_is_second_run,
    missing_flag=_missing_flag,
    version=1,
    in_surveys=True,
    in_reports=True,
    order=20,
)
