"""Print LLVM's own debug log of `objc-arc` on the IR that comes on standard input.

Debian's `opt` has no debug output, but the llvmlite wheel is built with it. The wheel does not
export the pass, so its pipeline parser is called by its address in the symbol table. That works
on x86-64 Linux, and is for checks only.
"""

from __future__ import annotations

import ctypes
import subprocess
import sys
from pathlib import Path

import llvmlite.binding as llvm

LIBRARY = Path(llvm.__file__).with_name("libllvmlite.so")
EXPORTED = "LLVMPY_CreatePassBuilder"
PARSE_PIPELINE = (
    "_ZN4llvm11PassBuilder17parsePassPipelineERNS_11PassManagerINS_6ModuleE"
    "NS_15AnalysisManagerIS2_JEEEJEEENS_9StringRefE"
)


def distance() -> int:
    """How far the pipeline parser lies from a function that the wheel exports."""
    table = subprocess.run(["nm", "-p", LIBRARY], capture_output=True, text=True, check=True).stdout
    rows = (
        line.split() for line in table.splitlines() if line.endswith((EXPORTED, PARSE_PIPELINE))
    )
    offsets = {name: int(offset, 16) for offset, _, name in rows}
    return offsets[PARSE_PIPELINE] - offsets[EXPORTED]


def main(offset: int) -> None:
    exported = ctypes.cast(ctypes.CDLL(str(LIBRARY))[EXPORTED], ctypes.c_void_p).value
    parse = ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * 3, ctypes.c_char_p, ctypes.c_size_t)(
        exported + offset
    )
    llvm.initialize_all_targets()
    llvm.set_option("arc_log", "-debug-only=objc-arc-opts")
    module = llvm.parse_assembly(sys.stdin.read())
    triple = (
        module.triple
        if module.triple and not module.triple.startswith("unknown")
        else llvm.get_default_triple()
    )
    machine = llvm.Target.from_triple(triple).create_target_machine()
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(0))
    manager, error, passes = (
        llvm.create_new_module_pass_manager(),
        ctypes.c_void_p(),
        b"function(objc-arc)",
    )
    parse(ctypes.byref(error), builder._ptr, manager._ptr, passes, len(passes))
    manager.run(module, builder)


if __name__ == "__main__":
    main(int(sys.argv[1]))
