"""Shrink two modules together, where nothing says how one was made of the other.

Each edit is made on both, and kept only if they still differ in the same way. A block that the
counterexample's run does not enter becomes `unreachable`, so no new behaviour is made up.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from ehlab import ir
from ehlab.abi import runtime
from ehlab.inputs.loading import parse
from ehlab.ir import Function, Module
from ehlab.ir.analysis.effects import is_trivially_dead
from ehlab.llvm.printed import PrintedModule, without_debug_info
from ehlab.support.errors import Error
from ehlab.support.progress import progress_bar
from ehlab.validation.counterexample import Counterexample
from ehlab.validation.runs import record

Differs = Callable[[Module, Module, Counterexample], Counterexample | None]
Edit = Callable[[Module, Counterexample], str]


class Pair(NamedTuple):
    before: Module
    after: Module
    counterexample: Counterexample


def prune(
    before: Module, after: Module, example: Counterexample, differs: Differs, deadline: float
) -> Pair:
    pair = Pair(before, after, example)

    def attempt(edit: Edit) -> None:
        nonlocal pair
        known = pair.counterexample
        try:
            old, new = (
                parse(_extracted(edit(module, known), known.function), name=name)
                for name, module in (("before.ll", pair.before), ("after.ll", pair.after))
            )
            if found := differs(old, new, known):
                pair = Pair(old, new, found)
        except Error:  # LLVM rejects what the edit left
            pass

    if example.scenario is None:
        return pair
    attempt(lambda module, _: str(module))
    attempt(_without_other_paths)
    for edit in progress_bar("Reducing", list(_edits(pair)), unit="edit"):
        if time.monotonic() < deadline:
            attempt(edit)
    attempt(_without_other_paths)
    return pair


def _edits(pair: Pair) -> Iterator[Edit]:
    for function in pair.before.functions:
        if function.name != pair.counterexample.function and pair.after.get(function.ref):
            yield partial(_without_body, function.ref)
    for function in (*pair.before.declarations, *pair.before.functions):
        if runtime.role_of(function.name) not in runtime.OF_EXCEPTIONS and function.users:
            yield partial(_without_calls, function.ref)


def _extracted(text: str, function: str) -> str:
    module = PrintedModule(without_debug_info(text))
    return module.extract([module.functions[function]])


def _without_body(ref: str, module: Module, _: Counterexample) -> str:
    return without_bodies(module, [ref])


def without_bodies(module: Module, refs: Iterable[str]) -> str:
    printed = PrintedModule(str(module))
    for ref in printed.globals.keys() & refs:
        printed.globals[ref] = printed.globals[ref].declaration()
    return printed.extract(printed.globals)


def _without_calls(ref: str, module: Module, _: Counterexample) -> str:
    """Only calls whose results are unused."""
    module = module.copy()
    for function in module.functions:
        for call in function.calls():
            if call.callee.ref == ref and not call.use_count:
                (ir.change_to_call(call) if isinstance(call, ir.Invoke) else call).erase()
        _clean(function)
    return str(module)


def _without_other_paths(module: Module, example: Counterexample) -> str:
    assert example.scenario is not None
    entered = set(record(module, example.function, example.scenario).blocks)
    module = module.copy()
    for function in module.functions:
        skipped = [b for b in function.blocks if (function.name, b.name) not in entered]
        for invoke in function.invokes():
            if invoke.unwind_dest in skipped and not invoke.funclet:
                ir.change_to_call(invoke)
        for block in skipped:
            if not block.pad:
                ir.change_to_unreachable(next(i for i in block.instructions if i.opcode != "phi"))
        _clean(function)
    return str(module)


def _clean(function: Function) -> None:
    """Erase the blocks that nothing reaches, and the values that nothing uses."""
    reached = set(ir.preorder(function))
    ir.erase_blocks([block for block in function.blocks if block not in reached])
    for block in ir.postorder(function):
        for inst in reversed(block.instructions):
            if not isinstance(inst, ir.Call) and is_trivially_dead(inst):  # a call may be the leak
                inst.erase()
