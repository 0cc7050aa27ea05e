"""What `pipeline` and `bisect` start from: unoptimized IR, and the program to run on it."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from ehlab.inputs import formats
from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import Flags, is_rust
from ehlab.inputs.stages import Stage
from ehlab.ir import Module, Origin
from ehlab.llvm.clang import run_clang
from ehlab.llvm.demangling import demangle
from ehlab.llvm.flags import optimization_level
from ehlab.llvm.optimizer import (
    DEFAULT_PASSES,
    FRONT_END_FLAGS,
    Optimized,
    Optimizer,
    find_program,
    sibling,
)
from ehlab.llvm.pass_gate import HAS_INTERVALS, PassGate
from ehlab.llvm.printed import upgrade_coroutines
from ehlab.llvm.reader import InvalidIR, normalize
from ehlab.llvm.tools import LLVM_MAJOR, find_tool, major_version, require_tool
from ehlab.project import Project
from ehlab.support.errors import Error, NotApplicable, NotFound
from ehlab.support.files import PathLike
from ehlab.support.text import readable

Source = Module | Input | Project | PathLike

_STANDARD_PIPELINE = re.compile(r"default<(O[0-3sz])>")
_SKIPS_PASSES = ("-disable-llvm-passes", "-disable-llvm-optzns")
_SKIPPED_INLINER = re.compile(r"NOT running pass \((\d+)\) inliner-ml-advisor-release ")


@dataclass(frozen=True)
class Compilation:
    """`ir` is in the dialect of the optimizer's own release."""

    optimizer: Optimizer
    ir: str
    origin: Origin
    gate: PassGate = field(default_factory=PassGate)

    def skipping(self, names: Sequence[str]) -> Compilation:
        def log(*options: str) -> str:
            return run_unverified(self.optimizer, self.ir, *options).log

        return replace(self, gate=PassGate.skipping(names, self.optimizer.program, log))

    def up_to(self, limit: int, *options: str) -> Optimized:
        """With only the first so many runs of optional passes."""
        run = partial(run_unverified, self.optimizer, self.ir, *options)
        done = run(self.gate.up_to(limit))
        # LLVM 22 can skip the inliner's whole pipeline, and `coro-split` with it.
        inliner = _SKIPPED_INLINER.search(done.log) if "@llvm.coro." in self.ir else None
        if inliner and major_version(self.optimizer.program) >= HAS_INTERVALS:
            return run(self.gate.up_to(limit, also=int(inliner[1])))
        return done

    @property
    def notes(self) -> tuple[str, ...]:
        attributes = re.findall(r"^; Function Attrs: (.*)\ndefine ", self.ir, re.M)
        if 2 * sum("optnone" in each for each in attributes) <= self.ir.count("\ndefine "):
            return ()
        return (
            "Most functions are `optnone`, as clang marks them at -O0, so passes skip them. "
            "Give the source, or IR from `clang -O2 -Xclang -disable-llvm-passes`.",
        )

    def module(self, ir: str) -> Module:
        return printed_module(ir, self.origin)


def run_unverified(optimizer: Optimizer, ir: str, *options: str) -> Optimized:
    """Invalid IR is a finding, so it must come back. clang verifies none."""
    return optimizer.run(ir, *options, *(() if optimizer.is_clang else ("-disable-verify",)))


def printed_module(ir: str, origin: Origin) -> Module:
    """IR that some LLVM printed. It need not be valid, since a pass may have broken it."""
    ir, name = upgrade_coroutines(ir), f"LLVM's print of {origin.name}"
    try:
        return Module(normalize(ir, name), origin, demangle)
    except InvalidIR:
        return Module(normalize(ir, name, verify=False), replace(origin, verified=False), demangle)


def as_input(given: Source, flags: Flags, caller: str) -> Input:
    """The one input of a project, or of what makes one. A module gives way to its source."""
    if not isinstance(given, Module | Input | Project | str | os.PathLike):
        raise Error(f"{caller} takes a module or the path of a file, not {type(given).__name__}")
    source = Project(given, flags).only_input()
    return Input.of(source.module).adding(source.flags) if source.module else source


def prepare(
    given: Source, passes: str, flags: Flags, opt: PathLike | None, caller: str
) -> Compilation:
    """Source goes through clang's own pipeline, which has ARC's passes; other passes need `opt`."""
    if not isinstance(passes, str):
        raise Error(f"{caller}: passes is a pipeline such as {DEFAULT_PASSES!r}, not {passes!r}")
    program = None if opt is None else find_program(opt, "opt")
    source = as_input(given, flags, caller)
    is_current = program is None or major_version(program) >= LLVM_MAJOR
    if isinstance(given, Module) and is_current and not _STANDARD_PIPELINE.fullmatch(passes):
        source = Input(given.name, module=given)  # single passes are meant for the module as it is
    if source.is_source and not is_rust(source.path):
        return _of_source(source, passes or "verify", program)
    return _of_ir(source, passes or "verify", program)


def _is_clang(program: str) -> bool:
    return "clang" in Path(program).name


def _of_source(source: Input, passes: str, program: str | None) -> Compilation:
    if program is None:
        clang = require_tool("clang", f"{source.path}: reading source code")
    else:
        clang = program if _is_clang(program) else _of_same_release(program, "clang", source)
    flags = _without_skipping(source.flags)
    standard = _STANDARD_PIPELINE.fullmatch(passes)
    if standard and passes != DEFAULT_PASSES:
        flags += (f"-{standard[1]}",)
    elif not optimization_level(flags):
        flags += ("-O2",)  # at -O0, clang marks every function `optnone`
    if standard:
        optimizer = Optimizer(clang, None, flags, source.path, source.folder)
    else:
        opt = program if program and program != clang else _of_same_release(clang, "opt", source)
        optimizer = Optimizer(opt, passes, (), source.path)
    words = (*flags, *FRONT_END_FLAGS)
    ir = run_clang(source.path, words, source.text, source.folder, clang=clang).stdout
    text = formats.decode(source.read(), source.path)[0]
    origin = Origin(source.path, source=readable(text), flags=flags)
    return Compilation(optimizer, readable(ir), origin)


def _of_ir(source: Input, passes: str, program: str | None) -> Compilation:
    standard = _STANDARD_PIPELINE.fullmatch(passes)
    if program is None and standard and not find_tool("opt"):
        program = find_tool("clang")
    program = program or require_tool("opt", f"{source.path}: running LLVM's passes")
    flags = () if source.is_source else source.flags
    if not _is_clang(program):
        optimizer = Optimizer(program, passes, flags, source.path)
    elif standard:
        target = [f"--target={triple}"] if (triple := source.load().triple) else []
        optimizer = Optimizer(program, None, (*target, *flags, f"-{standard[1]}"), source.path)
    else:
        optimizer = Optimizer(_of_same_release(program, "opt", source), passes, flags, source.path)
    text = source.module.origin.source if source.module else ""
    return Compilation(optimizer, _printed(source, optimizer), Origin(source.path, source=text))


def _printed(source: Input, optimizer: Optimizer) -> str:
    """The file itself goes to the program. What only ehlab reads goes as LLVM 22 prints it."""
    try:
        return optimizer.print(source.read())
    except Error as refusal:
        module = source.load(stage=Stage.FRONT_END)
        try:
            return optimizer.print(str(module))
        except Error:
            if major_version(optimizer.program) >= LLVM_MAJOR:
                raise refusal from None
            raise NotApplicable(
                f"{refusal}\nAn older LLVM reads only IR in its own dialect. Give the source "
                "file, or IR that its own clang wrote."
            ) from None


def _of_same_release(program: str, tool: str, source: Input) -> str:
    if found := sibling(program, tool):
        return found
    release = major_version(program)
    raise NotFound(
        f"{source.path}: this needs the {tool} of the same LLVM as {Path(program).name}, and "
        f"neither is {tool}-{release} on PATH nor is there a {tool} {release} beside it"
    )


def _without_skipping(flags: tuple[str, ...]) -> tuple[str, ...]:
    """Less the flags that keep clang from running its passes, which is what is asked for here."""
    dropped = {
        i + step for i, flag in enumerate(flags) if flag in _SKIPS_PASSES for step in (-1, 0)
    }
    return tuple(flag for index, flag in enumerate(flags) if index not in dropped)
