"""Short names for symbols and calls, to stand in sentences and in the cells of tables."""

from __future__ import annotations

import re

from ehlab.ir._kinds import Call
from ehlab.ir._module import Module
from ehlab.ir._symbols import qualified_name
from ehlab.ir._values import Constant, GlobalValue, Value

_TEMPLATE_ARGUMENTS = re.compile(r"<[^<>]*>")
_LONGEST_SHORT_NAME = 36  # characters; past it, template arguments go
_LONGEST_CONSTANT = 20
_DESTRUCTOR = re.compile(r"::~(\w+)(?:<.*>)?(?:\[abi:\w+\])?$|(\w+)(?:<.*>)?::`vbase dtor'$")


def short_name(module: Module, name: str) -> str:
    """`vector<…>::push_back` for a symbol: demangled, with no parameters."""
    text = qualified_name(module.demangle(name))
    if len(text) <= _LONGEST_SHORT_NAME:
        return text
    replaced = 1
    while replaced:  # the innermost first; a NUL stands for each list until the outermost is gone
        text, replaced = _TEMPLATE_ARGUMENTS.subn("\0", text)
    return text.replace("\0", "<…>")


def callee_label(call: Call) -> str:
    """`C::~C`; for an indirect call, `%pointer`."""
    return "asm" if call.is_inline_asm else _operand_label(call.callee)


def call_label(call: Call) -> str:
    """`step(3)`, `C::~C(%c)`."""
    return f"{callee_label(call)}({', '.join(map(_operand_label, call.args))})"


def destructor_label(call: Call) -> str | None:
    """`~C` if the call is to a destructor."""
    found = _DESTRUCTOR.search(callee_label(call))
    return f"~{found[1] or found[2]}" if found else None


def _operand_label(value: Value) -> str:
    if isinstance(value, GlobalValue):
        return short_name(value.module, value.name)
    return "…" if isinstance(value, Constant) and len(value.ref) > _LONGEST_CONSTANT else value.ref
