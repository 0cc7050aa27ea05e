"""Write the walks' states into the IR as inert calls, and read them back.

Each call takes two globals, which are named for a pointer and a state and hold those names.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from ehlab.abi.display_names import with_names
from ehlab.arc._context import PassContext
from ehlab.arc._rc_identity import RCIdentity, check_rules
from ehlab.arc.inst_kind import ANNOTATION_PREFIX, CLAIMS, Rules, count_calls
from ehlab.arc.optimizer import MAX_POINTER_STATES
from ehlab.arc.recording import record
from ehlab.inputs.arguments import require_module
from ehlab.ir import Block, Call, Function, GlobalVariable, Instruction, Module, Value
from ehlab.ir.analysis.constants import string_bytes
from ehlab.ir.analysis.value_tracking import is_noop, strip_casts
from ehlab.ir.text.lexical import escape, quote
from ehlab.support.frames import tuple_frame
from ehlab.support.text import readable
from ehlab.trace import Trace

if TYPE_CHECKING:
    import pandas as pd

Subject = TypeVar("Subject", Module, Function)

_SECTION = "llvm.metadata"  # code generation emits nothing from it
_PLACES = {
    f"{ANNOTATION_PREFIX}{walk.replace('-', '')}.bb{boundary}": (walk, boundary)
    for walk in ("top-down", "bottom-up")
    for boundary in ("start", "end")
}
_CALLEES = {place: name for name, place in _PLACES.items()}
_COLUMNS = ("function", "walk", "block", "boundary", "pointer", "state")


def annotate(subject: Subject, *, rules: Rules = "llvm") -> Subject:
    """A copy of `subject`, a module or a function, with the first round's states written in.

    They are calls of `llvm.arc.annotation.*` at each end of a block, which all the passes ignore.
    Nothing defines them, so the copy will not link. `rules` is as for `explain`.
    """
    check_rules(rules)
    if isinstance(subject, Function):
        copy = subject.module.copy()[subject.ref]
        _annotate(copy, rules)
        return copy
    module = require_module(subject, "ehlab.arc.annotate").copy()
    for function in module.functions:
        if count_calls(function, rules):
            _annotate(function, rules)
    return module


def read_annotations(subject: Module | Function) -> pd.DataFrame:
    """Each annotation of `subject`: its `walk`, `boundary`, `pointer` and `state`."""
    given = subject.module if isinstance(subject, Function) else subject
    module = require_module(given, "ehlab.arc.read_annotations")
    rows = []
    for function in [subject] if isinstance(subject, Function) else module.functions:
        for call in _annotations(function):
            walk, boundary = _PLACES[call.callee_name]
            names = (_read_name(argument, module) for argument in call.args)
            rows.append((function.name, walk, call.block.name, boundary, *names))
    return with_names(tuple_frame(rows, **dict.fromkeys(_COLUMNS, "str")), module)


def _annotations(function: Function) -> list[Call]:
    calls = function.calls() if function.mentions(ANNOTATION_PREFIX) else []
    return [call for call in calls if call.callee_name in _PLACES and len(call.args) == 2]


def _annotate(function: Function, rules: Rules) -> None:
    for old in _annotations(function):
        old.erase()
    context, module = PassContext(function, Trace(recording=False), rules), function.module
    found = record(function, "ehlab.arc.annotate", rules, MAX_POINTER_STATES)
    points = {block: _points(block, context.identity) for block in function.blocks}
    for snapshot in sorted(found.log.snapshots, key=lambda s: s.boundary != "start"):
        block = function.by_id(snapshot.block.id)
        if snapshot.round == 1 and isinstance(block, Block) and points[block]:
            name = _CALLEES[snapshot.walk, snapshot.boundary]
            # With no effect on memory, LLVM 22 takes it for no use and no release either.
            callee = module.declare(f"declare void @{name}(ptr, ptr) nounwind memory(none)")
            names = [_name_holder(snapshot.facts[key], module) for key in ("pointer", "state")]
            context.call_above(points[block][snapshot.boundary], callee, names)


def _points(block: Block, identity: RCIdentity) -> dict[str, Instruction]:
    """Where a block's annotations go without parting instructions that must be neighbours."""
    start, end = block.first_insertion_point, block.terminator
    if start is None:  # a catchswitch stands alone
        return {}
    first = start
    while is_noop(first) and first.next:
        first = first.next
    if identity.named_kind(first) in CLAIMS and first.next and first.syntax.tail != "musttail":
        start = first.next
    for inst in block.instructions[-3:]:
        leaves = isinstance(inst, Call) and inst.callee_name.startswith("llvm.experimental.deopt")
        end = inst if leaves or inst.syntax.tail == "musttail" else end
    return {"start": start, "end": end}


def _name_holder(text: str, module: Module) -> Value:
    """The global that holds `text`, and is called so unless that name is taken."""
    name, data = text.lstrip("%@"), text.encode() + b"\0"
    while (known := module.get(f"@{quote(name)}")) or name.startswith("llvm."):
        is_holder = isinstance(known, GlobalVariable) and known.section == _SECTION
        if known and is_holder and _read_name(known, module) == text:
            return known
        name = f"arc.{name}"
    value = f'[{len(data)} x i8] c"{escape(data)}"'
    return module.add_global(f'@{quote(name)} = private constant {value}, section "{_SECTION}"')


def _read_name(holder: Value, module: Module) -> str:
    """The string in a global, or in the one that it points to; else the global's own name."""
    value = holder = strip_casts(holder, module)
    for _ in range(2):
        if isinstance(value, GlobalVariable) and value.initializer:
            value = strip_casts(value.initializer, module)
    data = string_bytes(value)
    return holder.name if data is None else readable(data.rstrip(b"\0"))
