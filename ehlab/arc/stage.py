"""Which IR an ARC study is looking at, and which flags it lacks.

clang runs `objc-arc` in the middle of its pipeline, so its output has been through the pass. A
study of that output shows a second run, which may remove calls that the program still makes.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from pathlib import Path

from ehlab.arc.inst_kind import count_calls
from ehlab.inputs.discovery import Input
from ehlab.inputs.stages import Stage, is_unoptimized
from ehlab.ir import Function, Module
from ehlab.llvm.clang import LANGUAGES
from ehlab.llvm.flags import optimization_level
from ehlab.support.errors import Error, NotApplicable

_DEBUG_LEVEL = re.compile(r"-g(\d|gdb\d?|lldb|mlt|dwarf(-\d)?|line-\w+-only)?")
_LESS_THAN_VARIABLES = re.compile(r"-g(gdb)?[01]|-gmlt|-gline-\w+-only")
_PLAIN_RETAIN = re.compile(r"= call ptr @llvm\.objc\.retain\(")
_ADD_ARC = "-fobjc-arc, without which clang writes no retains or releases"
_ADD_LEVEL = "-O2, since clang does not run the ARC optimizer at -O0"
_ADD_TARGET = (
    "a target whose runtime has ARC, such as --target=arm64-apple-macosx14 or "
    "-fobjc-runtime=gnustep-2.0"
)


class Run(Enum):
    """What running `objc-arc` on a module amounts to. The values are those of a `stage` column."""

    CLANGS = "before objc-arc"
    FIRST = "as given"
    SECOND = "second run"

    @staticmethod
    def on(module: Module) -> Run:
        if module.origin.stage == Stage.FINAL:
            return Run.SECOND if optimization_level(module.origin.flags) else Run.FIRST
        if module.origin.stage == Stage.BEFORE_ARC and not Input.of(module).module:
            return Run.CLANGS
        return Run.SECOND if _looks_like_optimized_output(module) else Run.FIRST


def is_second_run(module: Module) -> bool:
    """Whether the module has been through the ARC optimizer already."""
    return Run.on(module) is Run.SECOND


def stage_note(module: Module) -> str:
    """A sentence or two that tell the reader of a study which IR it shows."""
    run = Run.on(module)
    if run is Run.CLANGS:
        return "This is the IR as the ARC optimizer (objc-arc) meets it inside clang."
    if run is Run.FIRST:
        return "This is the IR as it was given. It shows no sign of the ARC optimizer (objc-arc)."
    verb = "is" if module.origin.stage else "looks like"
    return (
        f"This IR {verb} clang's optimized output, which has been through the ARC optimizer. So "
        "this is a second run, and a retain that it removes is still in the program. For the first "
        'run, give ehlab the source, or load it with before="objc-arc".'
    )


def missing_flags(module: Module) -> str:
    """Where the flags left an ARC study nothing to show, a sentence that names those to add."""
    if module.origin.stage:
        is_objc = is_objective_c(Input(module.origin.name, module.origin.flags))
        return _advice(_lacking(module.origin.flags)) if is_objc else ""
    functions = [function for function in module.functions if function.mentions("objc")]
    lacking = [_ADD_ARC] if functions and not any(map(count_calls, functions)) else []
    if functions and is_unoptimized(module):
        lacking.append(_ADD_LEVEL)
    return _advice(lacking)


def require_flags(source: Input, *, optimized: bool = True) -> None:
    """Refuse source whose flags leave nothing to study."""
    if not is_objective_c(source):
        raise NotApplicable(f"{source.path}: ARC applies to Objective-C and Objective-C++ alone")
    lacking = [flag for flag in _lacking(source.flags) if optimized or flag is not _ADD_LEVEL]
    if not _runtime_has_arc(source):
        lacking.append(_ADD_TARGET)
    if lacking:
        raise NotApplicable(f"{source.path}: {_advice(lacking)}")


def is_objective_c(source: Input) -> bool:
    """Whether its name or its flags say so."""
    language = LANGUAGES.get(Path(source.path).suffix.lower(), "")
    return any(re.search("objective-c|^-ObjC", word) for word in (language, *source.flags))


def debug_flags(source: Input) -> tuple[str, ...]:
    """What to add for lines and variables' names. It does not change the code."""
    levels = [flag for flag in source.flags if _DEBUG_LEVEL.fullmatch(flag)]
    return () if levels and not _LESS_THAN_VARIABLES.fullmatch(levels[-1]) else ("-g",)


def _advice(lacking: list[str]) -> str:
    steps = " ".join(f"Add {flag}." for flag in lacking)
    return f"There is nothing for ARC to study with these flags. {steps}" if lacking else ""


def _lacking(flags: Sequence[str]) -> list[str]:
    choices = [flag for flag in flags if flag in ("-fobjc-arc", "-fno-objc-arc")]
    lacking = [] if choices[-1:] == ["-fobjc-arc"] else [_ADD_ARC]
    return lacking if optimization_level(flags) else [*lacking, _ADD_LEVEL]


def _runtime_has_arc(source: Input) -> bool:
    """clang knows the default target and its runtime, so it is asked."""
    try:
        replace(source, text="").with_flags("-fobjc-arc").compile("preprocessed")
    except Error as error:
        return "-fobjc-arc is not supported" not in str(error)
    return True


def _looks_like_optimized_output(module: Module) -> bool:
    """The pass leaves no mark of its own, so this goes by what clang's pipeline leaves."""
    if "IR Dump Before" in module.origin.ir[:200] or module.origin.stage == Stage.FRONT_END:
        return False
    idents = map(module.node_items, module.node_items("!llvm.ident"))
    if not any("clang" in text for ident in idents for text in ident):
        return False
    # Only GlobalOpt writes this keyword, and the ARC optimizer marks every retain `tail`.
    has_met_passes = any("local_unnamed_addr" in f.signature.placement for f in module.declarations)
    return has_met_passes and not any(map(_has_unmarked_retain, module.functions))


def _has_unmarked_retain(function: Function) -> bool:
    return function.mentions("llvm.objc.retain") and bool(_PLAIN_RETAIN.search(str(function)))
