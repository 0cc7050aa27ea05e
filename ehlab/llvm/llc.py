"""Compile IR to an object file that the worker can load, with an installed `llc` of any release."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from ehlab.ir.text.lexical import NAME, unquote
from ehlab.llvm.codegen import emit
from ehlab.llvm.harness import ONE_SECTION
from ehlab.llvm.optimizer import find_program, sibling
from ehlab.llvm.tools import LLVM_MAJOR, Finished, find_tool, run_tool
from ehlab.llvm.worker import describe_status, last_words
from ehlab.support.errors import Crash, Error
from ehlab.support.files import PathLike
from ehlab.support.text import to_bytes

_GLOBAL = re.compile(rf'^(?:(@{NAME}) = |de(?:fine|clare) (?:[^@"\n]|"[^"]*")*(@{NAME})).*', re.M)
_NEARBY = re.compile(r" (?:dso_local|hidden|protected)(?= )")
_HIDDEN = re.compile(rf"^((?:define|@{NAME} =) (?:\w+ )*?)hidden(?= )")
_OWN_SECTION = re.compile(rf' (?:section "[^"]*"|comdat(?:\(\${NAME}\))?)(?= )')
_THREAD_LOCAL = re.compile(r" thread_local(?:\(\w+\))?(?= )")
_LOCAL = re.compile(r" (?:internal|private)(?: dso_local)?(?= )")
_THREAD_ADDRESS = re.compile(
    r"(?:tail )?call [^@\n]*@llvm\.threadlocal\.address\.p0\(([^)]*\)?)\).*"
)


@dataclass(frozen=True)
class CodeGenerator:
    """`program` is an `llc`; None is the code generator inside llvmlite."""

    program: str | None
    level: int
    options: tuple[str, ...] = ()

    @staticmethod
    def find(llc: PathLike | None, level: int) -> CodeGenerator:
        if type(level) is not int or not 0 <= level <= 3:
            raise Error(f"level is llc's optimization level, from 0 to 3, not {level!r}")
        return CodeGenerator(find_tool("llc") if llc is None else find_program(llc, "llc"), level)

    def __str__(self) -> str:
        name = Path(self.program).name if self.program else f"llvmlite's LLVM {LLVM_MAJOR}"
        return f"{name} -O{self.level}"

    def sibling(self, tool: str) -> str | None:
        return sibling(self.program, tool) if self.program else None

    def object_file(self, ir: str, entries: Collection[str], name: str) -> bytes:
        """Position-independent code, in which the functions named in `entries` have symbols."""
        ir = _loadable(ir, entries)
        if self.program:
            return self._run(ir, name, "-filetype=obj", ONE_SECTION).stdout
        options = (*self.options, ONE_SECTION)
        reply = emit(ir, "object", name=name, options=options, opt=self.level, reloc="pic")
        return bytes(reply.value)

    def log(self, ir: str, name: str, *options: str) -> str:
        """What `llc` writes to its standard error with these further options."""
        return self._run(ir, name, *options).stderr

    def _run(self, ir: str, name: str, *options: str) -> Finished:
        assert self.program
        command = [self.program, f"-O{self.level}", "-relocation-model=pic", *self.options]
        doing = f"{name}: {self}"
        data = to_bytes(ir)
        done = run_tool([*command, *options, "-o", "-"], data, doing=doing)
        said = last_words(done.stderr.replace("<stdin>", name))
        if done.status < 0:
            raise Crash(f"{doing} crashed ({describe_status(done.status)}){said}", done.stderr)
        if done.status:
            raise Error(f"{doing} failed{said}")
        return done


def _loadable(ir: str, entries: Collection[str]) -> str:
    """Only linkage and sections change: what is declared may be far away, and there is one thread.

    Type information gets symbols too, since a stub must be able to throw any type. Loading
    must run no constructor.
    """

    def relink(found: re.Match[str]) -> str:
        line, name = found[0], unquote((found[1] or found[2])[1:])
        if name in ("llvm.global_ctors", "llvm.global_dtors"):
            return ""
        line = _THREAD_LOCAL.sub("", line, count=1) if found[1] else _OWN_SECTION.sub("", line)
        if line.startswith("declare") or re.match(rf"@{NAME} = extern", line):
            return _NEARBY.sub("", line)
        if name in entries or name.startswith("_ZTI"):
            line = _LOCAL.sub(" dso_local", line, count=1)
        return _HIDDEN.sub(r"\1protected", line)

    ir = _THREAD_ADDRESS.sub(lambda m: f"getelementptr i8, ptr {m[1].split()[-1]}, i64 0", ir)
    return _GLOBAL.sub(relink, ir)
