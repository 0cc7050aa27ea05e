"""What exception handling adds to an object file, against the same code with none."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ehlab.inputs.arguments import Selection, chosen_functions, refusal, require_valid
from ehlab.inputs.module_lists import Modules, labelled_modules
from ehlab.ir import Function, Module, change_to_call, erase_blocks, unreachable_blocks
from ehlab.landingpad.lsda import target_model
from ehlab.llvm.codegen import compilable_text, target_of
from ehlab.llvm.worker import call
from ehlab.support.frames import frame
from ehlab.trace import Trace
from ehlab.transforms.passes import lower_emscripten_eh

if TYPE_CHECKING:
    import pandas as pd

_CALLER = "ehlab.landingpad.costs"
_TABLE_SECTION = re.compile(
    r"[._]+(?:gcc_except_tab|eh_frame|compact_unwind|[xp]data|ARM\.ex(?:idx|tab))"
)


@dataclass(frozen=True)
class _Cost:
    module: str
    model: str
    invokes: int
    pads: int
    code_bytes: int
    table_bytes: int
    plain_code_bytes: int
    plain_table_bytes: int
    overhead: float


def costs(modules: Modules, functions: Selection = None) -> pd.DataFrame:
    """Compile each module at `-O2` for its own target, with and without its exception handling.

    The keys of a mapping name the rows. With `functions`, all others are reduced to a stub.
    """
    named = labelled_modules(modules, _CALLER)
    return frame([_cost(name, module, functions) for name, module in named], _Cost)


def _cost(name: str, module: Module, functions: Selection) -> _Cost:
    require_valid(module)
    chosen = chosen_functions(module, functions, _CALLER)
    model = _model(module, chosen)
    text = compilable_text(module, [function.name for function in chosen])
    full, plain = Module(text, module.origin), Module(text, module.origin)
    if model == "emscripten":
        lower_emscripten_eh(full, Trace(recording=False))
    for function in plain.functions:
        _remove_handling(function)
    sizes, plain_sizes = _sizes(full), _sizes(plain)
    invokes = sum(len(function.invokes()) for function in chosen)
    pads = sum(block.pad is not None for function in chosen for block in function.blocks)
    overhead = sum(sizes) / sum(plain_sizes) - 1 if any(plain_sizes) else 0.0
    return _Cost(name, model, invokes, pads, *sizes, *plain_sizes, overhead)


def _model(module: Module, functions: list[Function]) -> str:
    triple = target_of(module)
    funclets = [f for f in functions if f.contains("catchswitch", "cleanuppad")]
    if funclets and not triple.has_funclet_tables:
        raise refusal(funclets[0], f"llvmlite writes no tables for funclets on {triple}")
    if triple.is_wasm:
        return "emscripten"
    return "windows" if funclets or triple.is_msvc else target_model(triple)


def _remove_handling(function: Function) -> None:
    if function.personality:
        for invoke in function.invokes():
            change_to_call(invoke)
        erase_blocks(unreachable_blocks(function))
        if not function.contains("resume"):
            function.set_personality(None)


def _sizes(module: Module) -> tuple[int, int]:
    """The bytes of code, and of the tables that unwinding reads."""
    job, doing = "ehlab.llvm._sections_job:section_sizes", f"{module.name}: LLVM's code generator"
    sections = call(job, str(module), {"opt": 2}, doing=doing).value
    code = sum(size for _, is_code, size in sections if is_code)
    return code, sum(size for name, _, size in sections if _TABLE_SECTION.match(name))
