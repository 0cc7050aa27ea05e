"""Short names for symbols and calls, to stand in sentences and in the cells of tables."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ehlab.abi._distinct_labels import distinct_labels as distinct_labels
from ehlab.abi.messages import method_name
from ehlab.ir import Block, Call, Constant, Function, GlobalValue, Module, Value
from ehlab.ir.symbols import function_name as function_name
from ehlab.ir.symbols import qualified_name, split_symbol

if TYPE_CHECKING:
    import pandas as pd

_TEMPLATE_ARGUMENTS = re.compile(r"<[^<>]*>")
_LONGEST_SHORT_NAME = 36  # characters; past it, template arguments and outer scopes go
_LONGEST_FULL_NAME = 80
_LONGEST_CONSTANT = 20
_DESTRUCTOR = re.compile(r"::~(\w+)(?:<.*>)?(?:\[abi:\w+\])?$|(\w+)(?:<.*>)?::`vbase dtor'$")


def short_name(module: Module, name: str) -> str:
    """`vector<…>::push_back` for a symbol: demangled, with no parameters."""
    demangled = module.demangle(name)
    return name if demangled == name else abbreviate(demangled)


def abbreviate(demangled: str) -> str:
    text = qualified_name(demangled)
    if len(text) <= _LONGEST_SHORT_NAME:
        return text
    scopes = _fold_templates(text, "<…>").split("::")
    while len(scopes) > 2 and len("::".join(scopes)) > _LONGEST_SHORT_NAME:
        del scopes[0]
    return "::".join(scopes)


def display_name(function: Function) -> str:
    """The demangled name with its parameters, or the short name where that is too long to read."""
    full = function.demangled
    if full == function.name or len(full) > _LONGEST_FULL_NAME:
        return short_name(function.module, function.name)
    return full.removeprefix(split_symbol(full).prefix)


def symbol_labels(symbols: Iterable[GlobalValue]) -> dict[str, str]:
    """A short label for each function or variable, by linkage name. No two are the same."""
    return distinct_labels({symbol.name: as_written(symbol) for symbol in symbols})


def name_of(symbol: GlobalValue) -> str:
    """Its `function_name`. An Objective-C method is `-[Class selector:]` on every runtime."""
    return function_name(as_written(symbol))


def with_names(frame: pd.DataFrame, module: Module) -> pd.DataFrame:
    """Give a frame of this module's functions its `name` column, after `function`."""
    names = {
        symbol: name_of(found) if (found := module.get(symbol)) else symbol
        for symbol in frame["function"].unique()
    }
    place = list(frame.columns).index("function") + 1
    frame.insert(place, "name", frame["function"].map(names).astype("str"))
    return frame


def as_written(symbol: GlobalValue) -> str:
    return (method_name(symbol) if isinstance(symbol, Function) else "") or symbol.demangled


def block_name(block: Block) -> str:
    return label_name(block.function.module, block.name)


def label(block: Block) -> str:
    """A block as a sentence names it."""
    return f"%{block_name(block)}"


def label_name(module: Module, name: str) -> str:
    """A block's name; one that the inliner made from a symbol reads `~vector.exit12`."""
    symbol, mark, rest = name.partition(".exit")
    if not mark or module.demangle(symbol) == symbol:
        return name
    return last_name(module, symbol) + mark + rest


def last_name(module: Module, symbol: str) -> str:
    """The name of a function without its scopes and template arguments."""
    if module.demangle(symbol) == symbol:
        return symbol
    name = qualified_name(module.demangle(symbol))
    if name.startswith(("-[", "+[")):
        return name
    scopes, operator, rest = name.partition("::operator")
    if operator:
        return f"operator{rest}"
    return _fold_templates(scopes, "").rpartition("::")[2]


def _fold_templates(name: str, stand_in: str) -> str:
    replaced = 1
    while replaced:  # the innermost first; a NUL stands for each list until the outermost is gone
        name, replaced = _TEMPLATE_ARGUMENTS.subn("\0", name)
    return name.replace("\0", stand_in)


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
