"""Run LLVM's back end for 32-bit iOS round our own lowering."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ehlab.abi.triple import Triple
from ehlab.ir import Module
from ehlab.ir.text.lexical import NAME
from ehlab.llvm.codegen import emit, ir_at
from ehlab.llvm.worker import last_words
from ehlab.sjlj._machine_code import MachineCode, read_functions, symbol_sizes
from ehlab.sjlj._retargeting import for_ios
from ehlab.support.errors import Crash, Timeout

STOP_BEFORE, START_AFTER = "-stop-before=sjlj-eh-prepare", "-start-after=sjlj-eh-prepare"
# LLVM 22.1.0 realigns the stack to save d8-d15 in SjLj functions, and later releases do not.
_OPTIONS = ("-align-neon-spills=false", "-pass-remarks-analysis=prologepilog")
_FRAME_BYTES = re.compile(r"^remark: .*?: (\d+) stack bytes in function '", re.M)
_SHARED_DEFINITION = re.compile(rf"^define linkonce_odr ([^@\n]*(@{NAME}))", re.M)
_EMITTED_DEFINITION = re.compile(rf"^define (?!available_externally )[^@\n]*(@{NAME})", re.M)
_INLINE = ("linkonce_odr", "available_externally")
_BAD_CODE = re.compile(r"\*\*\* Bad machine code: (.*) \*\*\*\n- function: +(.*)")


class Compiled(NamedTuple):
    code: MachineCode
    code_bytes: int
    frame_bytes: int


def as_the_pass_sees(module: Module, measured: Container[str]) -> Module:
    """The module on iOS after the back end's earlier passes, which change what is spilled."""
    spared = _spared(module, measured)
    text = _SHARED_DEFINITION.sub(
        lambda line: f"define available_externally {line[1]}" if line[2] in spared else line[0],
        for_ios(module, measured),
    )
    staged = ir_at(text, STOP_BEFORE, name=module.name, reloc="pic")
    return Module(staged, replace(module.origin, ir=""), module.demangler)


def finish(lowered: str, like: Module, verify: bool) -> dict[str, Compiled]:
    """Machine code for the text of IR that is lowered already, by each function's `@name`."""
    return _compile(lowered, like, [START_AFTER], verify)


def finish_with_tables(staged: Module, verify: bool) -> dict[str, Compiled]:
    """The same processor, object format and calling convention, with DWARF unwind tables."""
    triple = Triple.parse(staged.triple).arch_name + "-apple-none-macho"
    options = ["-start-before=dwarf-eh-prepare"]
    return _compile(str(staged), staged, options, verify, triple=triple, abiname="apcs-gnu")


def is_divisible(module: Module) -> bool:
    """Whether each function's code is the same whichever others are compiled with it.

    The machine outliner, which `minsize` turns on, reads all code.
    """
    return not module.has_block_addresses and not any(
        function.has_attribute("minsize") for function in module.functions
    )


def _compile(
    text: str, module: Module, start: Sequence[str], verify: bool, **machine: Any
) -> dict[str, Compiled]:
    options = [*start, *_OPTIONS, *(["-verify-machineinstrs"] if verify else [])]
    settings = {"name": module.name, "options": options, "reloc": "pic", **machine}
    try:
        reply = emit(text, **settings)
    except Timeout:
        raise
    except Crash as crash:
        raise _explained(crash, module) from None
    functions = read_functions(reply.value)
    sizes = {}
    if any(code.is_thumb for code in functions):
        sizes = symbol_sizes(emit(text, "object", **settings).value)
    frames = _FRAME_BYTES.findall(reply.log)
    emitted = _EMITTED_DEFINITION.findall(text)
    # Functions that the outliner makes come last, and are left out.
    return {
        ref: Compiled(code, sizes.get(code.symbol, code.arm_bytes), int(frame))
        for ref, code, frame in zip(emitted, functions, frames, strict=False)
    }


def _spared(module: Module, measured: Container[str]) -> set[str]:
    """Inline functions that are not measured, and so need no machine code.

    Other code reaches one in the same way whether it is emitted here or elsewhere. That does not
    hold for the target of an alias.
    """
    if not is_divisible(module):
        return set()
    aliases = "\n".join(str(v) for v in module.variables if v.kind != "variable")
    shared = (f for f in module.functions if f.linkage in _INLINE and f.ref not in measured)
    return {f.ref for f in shared if "hidden" not in f.signature.keywords and f.ref not in aliases}


def _explained(crash: Crash, module: Module) -> Crash:
    """The machine verifier's first complaint, or else LLVM's last words without our remarks."""
    if bad := _BAD_CODE.search(crash.output):
        what = f"in {module.demangle(bad[2])}: LLVM's machine verifier rejects the code: {bad[1]}"
    else:
        log = re.sub(r"(?m)^remark: .*", "", crash.output)
        what = f"LLVM cannot compile this for {module.triple}{last_words(log)}"
    return Crash(f"{module.name}: {what}", crash.output)
