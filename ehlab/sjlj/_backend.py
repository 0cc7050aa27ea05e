"""Run LLVM's back end for 32-bit iOS round our own lowering."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ehlab.ir import Module, Origin
from ehlab.llvm._codegen import data_layout, emit, ir_at
from ehlab.sjlj._assembly import MachineCode, read_functions
from ehlab.sjlj._macho import symbol_sizes

_TRIPLE = "armv7-apple-ios"
_OWN_TARGETS = re.compile(r"(?:arm|thumb)v7s?-apple-ios")
_STRING = r'"[^"]*"'
_DEFINITION = re.compile(r"^(define .*\n)((?:[^}].*\n|\n)*)", re.M)
# Only llvmlite's own target has an assembler, and LLVM needs none for an empty string.
_INLINE_ASSEMBLY = re.compile(rf'( asm (?:\w+ )*){_STRING}(?=, ")')
_HIDDEN_ASSEMBLY = re.compile(
    r'^module asm .*|(?<=!"clang.arc.retainAutoreleasedReturnValueMarker", !")[^"]+', re.M
)
_OF_ANOTHER_TARGET = re.compile(
    rf"""^\$.*\ =\ comdat\ .*
    | \ "(?:target-cpu|target-features|tune-cpu|probe-stack)"={_STRING}
    | ,?\ (?:comdat(?:\(\$(?:{_STRING}|[^)]*)\))?|section\ {_STRING})(?=[\ ,]|$)
    | (?P<kept>{_STRING})""",
    re.M | re.X,
)
# LLVM 22.1.0 realigns the stack to save d8-d15 in SjLj functions, and later releases do not.
_OPTIONS = ("-align-neon-spills=false", "-pass-remarks-analysis=prologepilog")
_FRAME_BYTES = re.compile(r"^remark: .*?: (\d+) stack bytes in function '", re.M)


class Compiled(NamedTuple):
    code: MachineCode
    code_bytes: int
    frame_bytes: int


def as_the_pass_sees(module: Module) -> Module:
    """The module on iOS after the back end's earlier passes, which change what is spilled."""
    text = _DEFINITION.sub(_definition, str(module))
    text = _HIDDEN_ASSEMBLY.sub("", _INLINE_ASSEMBLY.sub(r'\1""', text))
    if not _OWN_TARGETS.match(module.triple):
        moved = Module(_OF_ANOTHER_TARGET.sub(r"\g<kept>", text))
        moved.retarget(_TRIPLE, data_layout(_TRIPLE))
        text = str(moved)
    staged = ir_at(text, "-stop-before=sjlj-eh-prepare", name=module.name, reloc="pic")
    return Module(staged, Origin(module.name), module._symbols.demangler)


def _definition(found: re.Match[str]) -> str:
    """A function without a landing pad is not measured, so it need not be compiled in earnest."""
    header = found[1].replace("define available_externally ", "define linkonce_odr ")
    is_needed = " = landingpad " in found[2] or "blockaddress(" in found.string
    return header + (found[2] if is_needed else "  unreachable\n")


def finish(lowered: Module, verify: bool) -> dict[str, Compiled]:
    """Machine code for IR that is lowered already, by each function's `@name`."""
    return _compile(lowered, ["-start-after=sjlj-eh-prepare"], verify)


def finish_with_tables(staged: Module, verify: bool) -> dict[str, Compiled]:
    """The same processor, object format and calling convention, with DWARF unwind tables."""
    triple = staged.triple.partition("-")[0] + "-apple-none-macho"
    options = ["-start-before=dwarf-eh-prepare"]
    return _compile(staged, options, verify, triple=triple, abiname="apcs-gnu")


def _compile(
    module: Module, start: Sequence[str], verify: bool, **machine: Any
) -> dict[str, Compiled]:
    text, options = str(module), [*start, *_OPTIONS, *["-verify-machineinstrs"] * verify]
    settings = {"name": module.name, "options": options, "reloc": "pic", **machine}
    reply = emit(text, **settings)
    functions = read_functions(reply.value)
    sizes = {}
    if any(code.is_thumb for code in functions):
        sizes = symbol_sizes(emit(text, "object", **settings).value)
    frames = _FRAME_BYTES.findall(reply.log)
    # Functions that the outliner makes come last, and are left out.
    return {
        function.ref: Compiled(code, sizes.get(code.symbol, code.arm_bytes), int(frame))
        for function, code, frame in zip(module.functions, functions, frames, strict=False)
    }
