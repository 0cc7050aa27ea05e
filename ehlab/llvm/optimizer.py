"""Run a pipeline of LLVM's own passes over IR, in an installed `opt` or clang of any release.

The IR goes to the program as it is, so it must be in a dialect that the program reads.
"""

from __future__ import annotations

import os
import re
import shlex
import shutil
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ehlab.ir.text.lexical import split_commas
from ehlab.llvm.clang import NO_PASSES, Output, compile_ir
from ehlab.llvm.flags import optimization_flag
from ehlab.llvm.long_names import with_readable_names
from ehlab.llvm.pass_log import Dump, dumps, is_loop_pass
from ehlab.llvm.tools import major_version, run_tool
from ehlab.llvm.worker import describe_status, last_words
from ehlab.support.errors import Crash, Error, NotFound
from ehlab.support.files import scratch_folder
from ehlab.support.text import readable, to_bytes

DEFAULT_PASSES = "default<O2>"
# The order of use lists steers some passes, and printed IR keeps it only on request.
FRONT_END_FLAGS = (*NO_PASSES, "-Xclang", "-emit-llvm-uselists")

_LONGEST_FILTER = 24_000 if os.name == "nt" else 500_000  # characters of a command line
_INSTRUMENTATION = re.compile(r"^(?:BISECT: |Running |Invalidating |Clearing ).*\n", re.M)
_CRASH_REPORT = re.compile(r"^(?:PLEASE submit|LLVM ERROR|\S+: .*Assertion)", re.M)
_ADAPTOR = re.compile(r"([-\w]+)(<[^()]*>)?\((.*)\)")


class Optimized(NamedTuple):
    ir: str
    log: str  # what the program wrote to its standard error


@dataclass(frozen=True)
class Optimizer:
    """`opt` runs `passes`. Where `passes` is None, the program is clang, which runs its own."""

    program: str
    passes: str | None
    flags: tuple[str, ...] = ()
    name: str = "<text>"  # of the input, for messages
    folder: str | None = None

    @property
    def is_clang(self) -> bool:
        return self.passes is None

    def __str__(self) -> str:
        pipeline = optimization_flag(self.flags) if self.is_clang else f"-passes='{self.passes}'"
        return f"{Path(self.program).name} {pipeline or ''}".rstrip()

    def run(self, ir: str | bytes, *options: str, lists_passes: bool = False) -> Optimized:
        """`options` are LLVM's own. With `lists_passes`, the log names each pass as it runs.

        A `Crash` carries the log so far in its `output`.
        """
        data = to_bytes(ir) if isinstance(ir, str) else ir
        if self.is_clang:
            flags = [word for option in options for word in ("-mllvm", option)]
            listing = ["-Xclang", "-fdebug-pass-manager"] if lists_passes else []
            return self.run_clang(data, [*flags, *listing])
        return self._opt(data, [*options, *(["-debug-pass-manager"] if lists_passes else [])])

    def dump_before(self, ir: str | bytes, pass_name: str, *options: str) -> tuple[list[Dump], str]:
        """The whole module before each run of a pass, and the module at the end."""
        options = (f"-print-before={pass_name}", "-print-module-scope", *options)
        names_loops = is_loop_pass(pass_name)  # only the list of passes tells a loop's function
        if names_loops or not _dumps_to_files(self.program, self.is_clang):
            final, log = self.run(ir, *options, lists_passes=names_loops)
            return dumps(log), final
        with scratch_folder() as scratch:
            final = self.run(ir, *options, f"-ir-dump-directory={scratch}").ir
            files = sorted(scratch.iterdir(), key=lambda p: int(p.name.partition("-")[0]))
            texts = (readable(file.read_bytes()) for file in files)
            return [dump for text in texts for dump in dumps(text)], final

    def last_dump_before(self, ir: str, pass_name: str, *options: str) -> str | None:
        """The module before the last run of a pass, even if that run crashes."""
        try:
            log = self.run(ir, f"-print-before={pass_name}", "-print-module-scope", *options).log
        except Error as error:
            log = error.output if isinstance(error, Crash) else ""
        return next((_CRASH_REPORT.split(dump.text)[0] for dump in reversed(dumps(log))), None)

    def command_line(self, source: str, output: str, options: Sequence[str] = ()) -> str:
        """What a person would type to do as `run` does."""
        if self.is_clang:
            passed = [word for option in options for word in ("-mllvm", option)]
            words = [*self.flags, *passed, "-x", "ir", "-S", "-emit-llvm"]
        else:
            words = [f"-passes={self.passes}", *self.flags, *options, "-S"]
        return shlex.join([Path(self.program).name, *words, source, "-o", output])

    def print(self, ir: str | bytes) -> str:
        """The IR as this release prints it, with no pass run and with the order of its uses."""
        if self.is_clang:
            return replace(self, flags=(*self.flags, *FRONT_END_FLAGS)).run(ir).ir
        return replace(self, passes="verify").run(ir, "-preserve-ll-uselistorder").ir

    def without_optimization(self) -> Optimizer:
        """The pipeline of `-O0`, which only does what the code generator relies on."""
        if self.is_clang:
            return replace(self, flags=(*self.flags, "-O0"))
        return replace(self, passes="default<O0>")

    def spellings(self, pass_name: str) -> list[str]:
        """Each way in which `opt`'s pipeline runs a pass, as a pipeline of that pass alone."""
        expanded = self.run("", "-print-pipeline-passes").ir.partition("\n")[0]
        return list(dict.fromkeys(_spellings(expanded, pass_name)))

    def run_clang(self, data: bytes, flags: Sequence[str], output: Output = "ir") -> Optimized:
        done = compile_ir(data, self.name, [*self.flags, *flags], self.folder, output, self.program)
        return Optimized(with_readable_names(readable(done.stdout)), done.stderr)

    def _opt(self, data: bytes, options: Sequence[str]) -> Optimized:
        command = [self.program, f"-passes={self.passes}", *self.flags, *options, "-S", "-o", "-"]
        doing = f"{self.name}: {Path(self.program).name}"
        done = run_tool(command, data, doing=doing, folder=self.folder)
        if not done.status:
            return Optimized(with_readable_names(readable(done.stdout)), done.stderr)
        said = last_words(_INSTRUMENTATION.sub("", done.stderr).replace("<stdin>", self.name))
        if done.status < 0 or "PLEASE submit" in done.stderr or "LLVM ERROR" in done.stderr:
            raise Crash(f"{doing} crashed ({describe_status(done.status)}){said}", done.stderr)
        raise Error(f"{doing} failed{said}")


@cache
def _dumps_to_files(program: str, is_clang: bool) -> bool:
    """Files are ten times as fast as the standard error, which LLVM does not buffer.

    The option came with LLVM 18, and at first crashed on functions that a filter leaves out. It is
    tried, since Apple's clang has version numbers of its own.
    """
    trial = Optimizer(program, None, ("-O1",)) if is_clang else Optimizer(program, "default<O1>")
    options = ["-print-before=sroa,inline", "-filter-print-funcs=other"]
    with scratch_folder() as scratch:
        try:
            trial.run("define void @f() { ret void }", *options, f"-ir-dump-directory={scratch}")
        except Error:
            return False
    return True


def _spellings(pipeline: str, pass_name: str) -> list[str]:
    found = []
    for element in split_commas(pipeline):
        if adaptor := _ADAPTOR.fullmatch(element):
            inner = _spellings(adaptor[3], pass_name)
            if adaptor[1] == "devirt" or (adaptor[1] == "cgscc" and inner and "(" in inner[0]):
                found += inner  # a function pass needs no walk of the call graph around it
            else:
                found += [f"{adaptor[1]}({spelling})" for spelling in inner]
        elif element.partition("<")[0] == pass_name:
            found.append(element)
    return found


def only_functions(names: Collection[str]) -> list[str]:
    """The options that confine dumps to some functions; none, if they would be too long."""
    options = [f"-filter-print-funcs={name}" for name in names]
    fits = sum(len(option) + len(" -mllvm ") for option in options) < _LONGEST_FILTER
    return options if fits and not any("," in name for name in names) else []


def find_program(program: str | os.PathLike[str], option: str) -> str:
    """The program that the user gave as `option`."""
    found = shutil.which(program) if isinstance(program, str | os.PathLike) else None
    if not found:
        raise NotFound(f"{option}={program!r} is not a program on PATH, nor the path of one")
    return os.path.abspath(found)


def sibling(program: str, tool: str) -> str | None:
    """Another tool of the same LLVM release: `clang-14` for `opt-14`."""
    release = major_version(program)
    folders = (os.path.dirname(program), os.path.dirname(os.path.realpath(program)), None)
    for folder in folders:
        for name in (f"{tool}-{release}", tool):
            found = shutil.which(name, path=folder)
            if found and major_version(found) == release:
                return found
    return None
