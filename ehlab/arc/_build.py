"""One input at the three stages that ARC's traffic is counted in. Each is compiled on first use."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from pathlib import PureWindowsPath
from typing import TypeAlias

from ehlab.arc import passes
from ehlab.arc._assembly import MachineCall, runtime_calls
from ehlab.arc.stage import (
    is_second_run,
    load_before_arc,
    missing_flags,
    require_flags,
    with_variables,
)
from ehlab.inputs.arguments import require_valid
from ehlab.inputs.discovery import Input, find_inputs
from ehlab.inputs.loading import Flags, split_flags
from ehlab.inputs.stages import Stage
from ehlab.ir import Function, Module
from ehlab.ir.debug_info import compile_units
from ehlab.llvm import codegen
from ehlab.support.errors import Error, NotApplicable
from ehlab.support.files import PathLike
from ehlab.support.wording import counted
from ehlab.trace import Trace

Subject: TypeAlias = PathLike | Module | Function | Input


class Build:
    """Source goes through clang. IR goes through our `objc-arc` and LLVM's code generator."""

    def __init__(self, given: Input) -> None:
        self.is_source = given.is_source
        if self.is_source:
            require_flags(given, optimized=False)
            given = with_variables(given)
            if any(flag.startswith("-flto") for flag in given.flags):  # as the assembly is made
                given = given.with_flags("-fno-lto")
        self.input = given

    @cached_property
    def before(self) -> Module | None:
        """As `objc-arc` meets it; None where the pass does not run, or has run already."""
        if not self.is_source:
            return None if is_second_run(self._given) else self._given
        try:
            return self.input.load(stage=Stage.BEFORE_ARC)
        except NotApplicable:
            return None

    @cached_property
    def final(self) -> Module:
        """As the code generator meets it."""
        if self.is_source:
            return self.input.load()
        if self.before is None:
            return self._given
        module = self.before.copy()
        passes.optimize(module, Trace(recording=False))
        return module

    @cached_property
    def calls(self) -> dict[str, list[MachineCall]]:
        if self.is_source:
            return shipped_calls(self.input)
        text = codegen.compilable_text(self.final, [f.name for f in self.final.functions])
        return runtime_calls(codegen.emit(text, name=self.final.name).value)

    @property
    def main_file(self) -> str:
        return PureWindowsPath(main_file_of(self.final) or self.final.name).name

    @property
    def note(self) -> str:
        if self.is_source:
            note = "These are the calls in clang's own assembly."
        elif self.before is None:
            note = (
                "These are the calls that LLVM's code generator emits for the IR as it was given."
            )
        else:
            note = (
                "These are the calls that LLVM's code generator emits once objc-arc has run on "
                "this IR. Inside clang, more passes would run between the two."
            )
        if self.is_source and self.before is None and missing_flags(self.final):
            return f"{note} Add -O2, since clang does not run the ARC optimizer at -O0."
        return f"{note} {missing_flags(self.final)}".strip()

    @cached_property
    def _given(self) -> Module:
        module = self.input.module or self.input.load()
        require_valid(module)
        return module


def load(source: Subject, flags: Flags = ()) -> Module:
    """A file as the ARC optimizer meets it inside clang, with its lines and variables' names.

    Where the flags leave nothing to study, the error names those to add. IR is loaded as it is.
    """
    return load_before_arc(single_input(source, flags, "ehlab.arc.load"))


def shipped_calls(source: Input) -> dict[str, list[MachineCall]]:
    """The runtime calls in clang's assembly, which is asked for in the form that can be read."""
    flags = [flag for flag in source.flags if not flag.startswith("-masm=")]
    readable = replace(source, flags=(*flags, "-fverbose-asm"))
    return runtime_calls(readable.compile("assembly").decode(errors="replace"))


def main_file_of(module: Module) -> str:
    """The file that debug information says was compiled."""
    name = next((unit.file.filename for unit in compile_units(module)), "")
    return module.name if name.endswith(("<stdin>", "-")) else name


def single_input(source: Subject, flags: Flags, caller: str) -> Input:
    """A module that was compiled from source stands for that source."""
    if isinstance(source, Function | Module):
        found = Input.of(source.module if isinstance(source, Function) else source)
        return found.with_flags(*split_flags(flags))
    if isinstance(source, Input):
        return source.with_flags(*split_flags(flags))
    inputs = find_inputs(source, flags)
    if len(inputs) != 1:
        raise Error(
            f"{caller} takes one file, and {str(source)!r} gives {counted(len(inputs), 'input')}. "
            "For several, use ehlab.survey or the command `ehlab arc`"
        )
    return inputs[0]
