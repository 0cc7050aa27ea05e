"""What llvmlite does in the worker: read, verify and compile."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from typing import Any

import llvmlite.binding as llvm

from ehlab.support.errors import Error
from ehlab.support.text import readable

llvm.initialize_all_targets()
llvm.initialize_all_asmprinters()
llvm.initialize_native_asmparser()

_TRIPLE = re.compile(r'^\s*target\s+triple\s*=\s*"([^"]+)"', re.M)
_LAYOUT = re.compile(r"^\s*target\s+datalayout\b", re.M)
_WORTH_A_FORK = 1 << 19  # characters

_kept: list[Any] = []  # the process ends with its job, so freeing a module would only take time


def _set_options(options: Sequence[str]) -> None:
    for option in options:
        llvm.set_option("ehlab", option)


def _target_machine(triple: str, **settings: Any) -> Any:
    try:
        target = llvm.Target.from_triple(triple)
    except RuntimeError:
        raise Error(f"llvmlite cannot generate code for the target {triple!r}") from None
    return target.create_target_machine(codemodel="default", **settings)


def data_layout(triple: str) -> str:
    return str(_target_machine(triple).target_data)


def host() -> tuple[str, str]:
    """This machine's triple, and the version of llvmlite's LLVM."""
    return llvm.get_process_triple(), ".".join(map(str, llvm.llvm_version_info))


def read(
    content: str | bytes, others: Sequence[bytes], verify: bool, options: Sequence[str]
) -> tuple[str, str]:
    """("printed", IR); or "unreadable", "unlinkable" or "invalid", with LLVM's message."""
    _set_options(options)
    try:
        if isinstance(content, bytes):
            module = llvm.parse_bitcode(content)
        else:
            module = llvm.parse_assembly(_with_layout(content))
        parsed = [llvm.parse_bitcode(other) for other in others]
    except (RuntimeError, UnicodeDecodeError) as error:
        return "unreadable", _message(error)
    try:
        for other in parsed:
            module.link_in(other, preserve=False)
    except (RuntimeError, UnicodeDecodeError) as error:
        return "unlinkable", _message(error)
    _kept.append(module)
    if verify and hasattr(os, "fork") and len(content) > _WORTH_A_FORK:
        verifier = _verify_in_a_fork(module)
        printed = str(module)
        if os.waitpid(verifier, 0)[1] == 0:
            return "printed", printed
    try:
        if verify:
            module.verify()
    except (RuntimeError, UnicodeDecodeError) as error:
        return "invalid", _message(error)
    return "printed", str(module)


def _verify_in_a_fork(module: Any) -> int:
    """So that another core verifies while this one prints. The exit status is the verdict."""
    if child := os.fork():
        return child
    try:
        module.verify()
        os._exit(0)
    finally:
        os._exit(1)


def _message(error: Exception) -> str:
    if isinstance(error, UnicodeDecodeError):  # LLVM quoted half of a character
        return readable(error.object)
    return re.sub(r"^LLVM \w+ parsing error\n", "", str(error))


def _with_layout(text: str) -> str:
    """Like opt, take the layout from the triple. It must be known before alignments are read."""
    triple = None if _LAYOUT.search(text) else _TRIPLE.search(text)
    try:
        layout = data_layout(triple[1]) if triple else ""
    except Error:
        layout = ""
    return f'target datalayout = "{layout}" {text}' if layout else text  # no line moves


def sections(data: bytes, names: Sequence[str] = ()) -> list[tuple[str, bool, bytes]]:
    """Of those sections of an object file, or of all: the name, whether it is code, the bytes."""
    file = llvm.ObjectFileRef.from_data(data)
    named = ((os.fsdecode(section.name() or b""), section) for section in file.sections())
    return [(n, each.is_text(), bytes(each.data())) for n, each in named if n in names or not names]


def bitcode(text: str) -> bytes:
    return bytes(llvm.parse_assembly(text).as_bitcode())


def emit(
    text: str, kind: str, triple: str, settings: dict[str, Any], options: Sequence[str]
) -> str | bytes:
    _set_options(["-disable-auto-upgrade-debug-info", *options])
    try:
        module = llvm.parse_assembly(text)
        module.verify()
    except RuntimeError as error:
        raise Error(f"LLVM cannot compile invalid IR: {_message(error)[:2000]}") from None
    module.triple = triple or module.triple or llvm.get_process_triple()
    machine = _target_machine(module.triple, **settings)
    if triple or not module.data_layout:
        module.data_layout = str(machine.target_data)
    if kind == "object":
        return bytes(machine.emit_object(module))
    machine.set_asm_verbosity(True)
    try:
        return str(machine.emit_assembly(module))
    except UnicodeDecodeError as error:  # a symbol that is not UTF-8
        return readable(error.object)
