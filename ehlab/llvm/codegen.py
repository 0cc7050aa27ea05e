"""Compile IR with the LLVM inside llvmlite."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache
from typing import Any, Literal

from ehlab.abi.triple import Triple
from ehlab.ir import Module
from ehlab.ir.copying import hollowed
from ehlab.llvm.worker import Reply, call
from ehlab.support.errors import Crash, Error

_INLINE_ASSEMBLY = re.compile(r'( asm (?:\w+ )*)"[^"]*"')
_JOBS = "ehlab.llvm._llvm_job"
_EMBEDDED_IR = re.compile(r"--- \|\n(.*?)\n\.\.\.$", re.S | re.M)


def emit(
    text: str,
    kind: Literal["assembly", "object"] = "assembly",
    *,
    name: str = "<text>",
    triple: str = "",
    options: Sequence[str] = (),
    timeout: float | None = None,
    **machine: Any,
) -> Reply:
    """Commented assembly (str) or an object file (bytes), with all that LLVM printed meanwhile.

    `triple` overrides the module's. `options` are llc's, and `machine` takes llvmlite's `opt`,
    `cpu`, `features` and `reloc`.
    """
    arguments = (text, kind, triple, machine, options)
    doing = f"{name}: LLVM's code generator"
    try:
        return call(f"{_JOBS}:emit", *arguments, doing=doing, timeout=timeout)
    except Crash:
        raise
    except Error as error:
        raise Error(f"{name}: {error}") from None


def ir_at(text: str, stop: str, *, options: Sequence[str] = (), **settings: Any) -> str:
    """The module where code generation stops; `stop` is "-stop-before=PASS" or its like."""
    machine_ir = emit(text, options=[stop, *options], **settings).value
    return embedded_ir(machine_ir, settings.get("name", "<text>"), stop)


def embedded_ir(machine_ir: str, name: str, stop: str) -> str:
    """The module that opens the MIR which a code generator prints where it is told to stop."""
    embedded = _EMBEDDED_IR.search(machine_ir)
    if not embedded:
        raise Error(f"{name}: LLVM printed no IR for {stop}")
    return re.sub(r"(?m)^  ", "", embedded[1])


def bitcode(text: str, name: str) -> bytes:
    return bytes(call(f"{_JOBS}:bitcode", text, doing=f"{name}: LLVM's writer").value)


@cache
def data_layout(triple: str) -> str:
    return str(call(f"{_JOBS}:data_layout", triple, doing=f"LLVM's target {triple}").value)


@cache
def _host() -> tuple[str, str]:
    triple, version = call(f"{_JOBS}:host", doing="llvmlite").value
    return triple, version


def host_triple() -> str:
    return _host()[0]


def llvm_version() -> str:
    """Of the LLVM inside llvmlite: "22.1.0"."""
    return _host()[1]


def target_of(module: Module) -> Triple:
    """The target that LLVM compiles the module for, which is this machine where it names none."""
    return Triple.parse(module.triple or host_triple())


def compilable_text(module: Module, names: list[str]) -> str:
    """With other functions hollow, and no assembly: llvmlite can read only that of its host."""
    unedited = Module(str(module), module.origin)
    return _INLINE_ASSEMBLY.sub(r'\1""', str(hollowed(unedited, names)))
