"""Make any module into one that llvmlite can compile for 32-bit iOS, to measure and not to run."""

from __future__ import annotations

import re
from collections.abc import Container
from functools import partial

from ehlab.ir import Function, Module
from ehlab.ir.text.lexical import NAME
from ehlab.ir.values import LINKAGES
from ehlab.llvm.codegen import data_layout

_TRIPLE = "armv7-apple-ios"
_OWN_TARGETS = re.compile(r"(?:arm|thumb)v7s?-apple-ios")
_STRING = r'"[^"]*"'
_DEFINITION = re.compile(rf"(\ndefine [^@\n]*(@{NAME}).*\n)((?:[^}}\n].*\n|\n)*+)")
_LINKAGE = re.compile(rf"(?<=\ndefine )(?:(?:{'|'.join(sorted(LINKAGES))}) )?")
_NOT_ON_ARM = re.compile(
    r"(?<![\w.%@])(?:x86_fp80|ppc_fp128|vscale x)\b"
    r"|@llvm\.(?:x86|aarch64|wasm|riscv|ppc|s390|loongarch|mips)\.[\w.]+"
)
# Only llvmlite's own target has an assembler, and LLVM needs none for an empty string.
_INLINE_ASSEMBLY = re.compile(rf'( asm (?:\w+ )*){_STRING}(?=, ")')
_ARC_MARKER = re.compile(rf'(!"clang.arc.retainAutoreleasedReturnValueMarker", !){_STRING}')
_MODULE_ASSEMBLY = re.compile(r"\nmodule asm .*")
_PROCESSOR = re.compile(r' "(target-cpu|target-features|tune-cpu|probe-stack)"=')
_OF_ANOTHER_PLATFORM = re.compile(
    rf"""^\$.*\ =\ comdat\ .*
    | \ (?:x86_\w+cc|win64cc|dllimport|dllexport)\b
    | ,?\ (?:comdat(?:\(\$(?:{_STRING}|[^)]*)\))?|section\ (?!"llvm\.){_STRING})(?=[\ ,]|$)
    | (?P<kept>{_STRING})""",
    re.M | re.X,
)


def for_ios(module: Module, measured: Container[str]) -> str:
    """Only the functions whose `@name` is among `measured` keep their bodies."""
    text = str(module)
    is_own = bool(_OWN_TARGETS.match(module.triple))
    text = _DEFINITION.sub(partial(_definition, measured, is_own, "blockaddress(" in text), text)
    for assembly in (_INLINE_ASSEMBLY, _ARC_MARKER):
        text = assembly.sub(r'\1""', text)
    text = _MODULE_ASSEMBLY.sub("", text)
    if is_own:
        return text
    text = _PROCESSOR.sub(r' "former-\1"=', text)  # an attribute group may not be left empty
    moved = Module(_OF_ANOTHER_PLATFORM.sub(r"\g<kept>", text))
    moved.retarget(_TRIPLE, data_layout(_TRIPLE))
    return str(moved)


def obstacle(function: Function) -> str:
    """A type or an intrinsic of another processor that the function uses; else nothing."""
    if _OWN_TARGETS.match(function.module.triple):
        return ""
    found = _NOT_ON_ARM.search(str(function))
    return found[0] if found else ""


def _definition(
    measured: Container[str], is_own: bool, keep_bodies: bool, found: re.Match[str]
) -> str:
    header, ref, body = found.groups()
    is_measured = ref in measured
    if not is_own and _NOT_ON_ARM.search(found[0]):
        header, is_measured = _LINKAGE.sub("available_externally ", header), False
    else:
        header = header.replace("define available_externally ", "define linkonce_odr ")
    return f"{header}{body}" if is_measured or keep_bodies else f"{header}  unreachable\n"
