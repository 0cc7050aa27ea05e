"""Read exception tables back from LLVM's commented assembly, to check ours against them."""

from __future__ import annotations

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

from ehlab.ir import Module
from ehlab.landingpad.lsda import Tables, tables, target_model
from ehlab.llvm.codegen import compilable_text, emit, target_of
from ehlab.support.errors import Error, NotApplicable

_FUNCTION = re.compile(r"-- Begin function (.*)\n((?s:.*?))-- End function")
_DATA = re.compile(r'\s+\.(byte|ascii|asciz)\s+("(?:[^"\\]|\\.)*"|-?\d+)')
# These markers give no code, but only the passes of an optimizing build remove them.
_ARC_USE = re.compile(
    r"^ .*call void \(\.\.\.\) @llvm\.objc\.clang\.arc\.(?:noop\.)?use\(.*\n", re.M
)
_TYPE = re.compile(r"TypeInfo \d+\n\t(\..*)|\t(\..*?)\s+\S+ TypeInfo \d+$", re.M)


class Emitted(NamedTuple):
    """Pads are numbered from 1 as the call sites first name them, and 0 is none."""

    call_sites: list[tuple[int, int]]  # pad, action
    actions: list[tuple[int, int, int]]  # action, selector, next
    types: list[str]  # the directive for each type, which holds its symbol


def read_tables(assembly: str) -> dict[str, Emitted]:
    """By function name, for those that have a table."""
    found = {}
    for name, text in _FUNCTION.findall(assembly):
        sites, _, rest = text.partition("GCC_except_table")[2].partition(">> Catch TypeInfos")
        if sites:
            types = [below or beside for below, beside in _TYPE.findall(rest)]
            lines = sites.splitlines()
            found[name] = Emitted(_call_sites(lines), list(_actions(lines)), types[::-1])
    return found


def compare(module: Module, names: list[str]) -> dict[str, tuple[str, str]]:
    """A verdict and its reason for each function, against what LLVM emits at `-O0`."""
    functions = [module[name] for name in names]
    model = target_model(target_of(module))
    text = _ARC_USE.sub("", compilable_text(module, names))
    try:
        emitted = read_tables(emit(text, name=module.name, opt=0).value)
    except Error as error:
        return {function.name: ("not checked", str(error)) for function in functions}
    verdicts = {}
    for function in functions:
        try:
            ours, theirs = tables(function, model), emitted.get(function.name.removeprefix("\1"))
        except NotApplicable as error:
            verdicts[function.name] = "not checked", str(error)
            continue
        if theirs is None:
            verdicts[function.name] = "not checked", "LLVM emits no such table for it"
        else:
            why = _difference(ours, theirs)
            verdicts[function.name] = "differs" if why else "agrees", why
    return verdicts


def _difference(ours: Tables, theirs: Emitted) -> str:
    symbols = [symbol.name.removeprefix("\1") if symbol else "" for symbol in ours._actions.types]
    if len(symbols) != len(theirs.types) or not all(map(_names, theirs.types, symbols)):
        return f"the types are {symbols}, and LLVM's {theirs.types}"
    actions = [(r.action, r.selector, r.next) for r in ours._actions.records.values()]
    if actions != theirs.actions:
        return f"the actions are {actions}, and LLVM's {theirs.actions}"
    pads: dict[object, int] = {None: 0}
    sites = [(pads.setdefault(row.pad, len(pads)), ours._action_of(row)) for row in ours._ranges]
    if ours.model == "sjlj":  # the table names no pad: the dispatch block does
        sites = [(0, action) for _, action in sites]
    if sites != theirs.call_sites:
        return f"the call sites (pad, action) are {sites}, and LLVM's {theirs.call_sites}"
    return ""


def _names(directive: str, symbol: str) -> bool:
    if symbol.isdigit():  # a global with no name gets one in the order of first use
        return "__unnamed_" in directive
    return symbol in directive if symbol else directive.split()[-1] == "0"


def _call_sites(lines: list[str]) -> list[tuple[int, int]]:
    pads, pad, rows = {"": 0}, "", []
    for line in lines:
        if "jumps to " in line or "has no landing pad" in line:
            pad = line.partition("jumps to ")[2]
        elif re.search(r" (?:On action|Action): ", line):
            rows.append((pads.setdefault(pad, len(pads)), _number(line, signed=False)[0]))
    return rows


def _actions(lines: list[str]) -> Iterator[tuple[int, int, int]]:
    action = selector = size = 0
    for line in lines:
        if ">> Action Record" in line:
            action += size or 1
            selector, size = _number(line, signed=True)
        elif "No further actions" in line or "Continue to action" in line:
            link, link_size = _number(line, signed=True)
            yield action, selector, link and action + size + link
            size += link_size


def _number(line: str, signed: bool) -> tuple[int, int]:
    """The value of a LEB128 number, and its size in bytes."""
    found = _DATA.match(line)
    if not found:
        raise Error(f"cannot read the table entry {line.strip()!r}")
    if found[1] == "byte":
        data = bytes([int(found[2]) & 0xFF])
    else:
        data = codecs.decode(found[2][1:-1], "unicode_escape").encode("latin-1")
        data += b"\0" if found[1] == "asciz" else b""
    value = sum((byte & 0x7F) << 7 * place for place, byte in enumerate(data))
    return value - (signed and data[-1] & 0x40 and 1 << 7 * len(data)), len(data)
