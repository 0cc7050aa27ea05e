"""Read exception tables back from LLVM's commented assembly, to check ours against them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import dropwhile, takewhile

from ehlab.ir import Module
from ehlab.landingpad.lsda import Tables, tables, target_model
from ehlab.llvm.assembly import Line, assemble_data, read_assembly
from ehlab.llvm.codegen import compilable_text, emit, target_of
from ehlab.llvm.lsda import Lsda
from ehlab.llvm.objects import Cursor
from ehlab.support.errors import Error, NotApplicable

# These markers give no code, but only the passes of an optimizing build remove them.
_ARC_USE = re.compile(
    r"^ .*call void \(\.\.\.\) @llvm\.objc\.clang\.arc\.(?:noop\.)?use\(.*\n", re.M
)


def compare(module: Module, names: list[str]) -> dict[str, tuple[str, str]]:
    """A verdict and its reason for each function, against what LLVM emits at `-O0`."""
    model = target_model(target_of(module))
    text = _ARC_USE.sub("", compilable_text(module, names))
    try:
        emitted = dict(read_assembly(emit(text, name=module.name, opt=0).value))
    except Error as error:
        return dict.fromkeys(names, ("not checked", str(error)))

    def verdict(name: str) -> tuple[str, str]:
        try:
            ours = tables(module[name], model)
        except NotApplicable as error:
            return "not checked", str(error)
        if not (theirs := _table(emitted.get(name.removeprefix("\1"), []))):
            return "not checked", "LLVM emits no such table for it"
        why = _difference(ours, theirs)
        return "differs" if why else "agrees", why

    return {name: verdict(name) for name in names}


def _table(lines: list[Line]) -> list[Line]:
    rest = dropwhile(lambda line: "GCC_except_table" not in line.label, lines)
    return list(takewhile(lambda line: line.operation != ".section", rest))


def _difference(ours: Tables, table: list[Line]) -> str:
    data, expressions = assemble_data(table)
    theirs = Lsda(Cursor(data, pointer_size=ours.function.module.layout.pointer_size), ours.model)
    for record in ours.action_table.records.values():  # no call site may lead to it
        list(theirs.chain(record.action))
    types = [expressions[word] for word in theirs.types()]
    symbols = [
        symbol.name.removeprefix("\1") if symbol else "" for symbol in ours.action_table.types
    ]
    if len(symbols) != len(types) or not all(map(_names, types, symbols)):
        return f"the types are {symbols}, and LLVM's {types}"
    actions = [(r.action, r.selector, r.next) for r in ours.action_table.records.values()]
    if actions != (emitted := sorted(map(tuple, theirs.actions.values()))):
        return f"the actions are {actions}, and LLVM's {emitted}"
    # SjLj's table names no pad: the dispatch block does.
    rows = [
        (None if ours.model == "sjlj" else r.pad, ours.action_of(r)) for r in ours.call_site_table
    ]
    sites, emitted_sites = _numbered(rows), _numbered((s.pad, s.action) for s in theirs.call_sites)
    if sites != emitted_sites:
        return f"the call sites (pad, action) are {sites}, and LLVM's {emitted_sites}"
    return ""


def _numbered(sites: Iterable[tuple[object, int]]) -> list[tuple[int, int]]:
    """Pads are numbered from 1 as the call sites first name them, and 0 is none."""
    pads: dict[object, int] = {None: 0}
    return [(pads.setdefault(pad, len(pads)), action) for pad, action in sites]


def _names(expression: str, symbol: str) -> bool:
    if symbol.isdigit():  # a global with no name gets one in the order of first use
        return "__unnamed_" in expression
    return symbol in expression if symbol else expression == "0"
