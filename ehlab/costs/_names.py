"""Readable names for the symbols of a measurement, which has kept none of its modules."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ehlab.abi.display_names import abbreviate, distinct_labels
from ehlab.costs._exception_code import Purpose
from ehlab.ir.symbols import Symbols, qualified_name, split_symbol
from ehlab.llvm.demangling import demangle
from ehlab.support.errors import Error, unknown

_ANGLE_BRACKET = re.compile(r"\boperator ?(?:<=>|<<=?|>>=?|->\*?|[<>]=?)|->|([<>])")


class Names:
    def __init__(self, symbols: Iterable[str]) -> None:
        self._all = sorted(symbols)
        self._symbols = Symbols(demangle)

    def full(self, symbol: str) -> str:
        return self._symbols.demangle(symbol, lambda: self._all)

    def without_prefix(self, symbol: str) -> str:
        """With its parameters, but with no return type or calling convention."""
        return "".join(split_symbol(self.full(symbol))[1:])

    def short(self, symbol: str) -> str:
        full = self.full(symbol)
        return symbol if full == symbol else abbreviate(full)

    def action(self, purpose: Purpose) -> str:
        """`Lock::~Lock (guard)`."""
        name, variable = self.short(purpose.cleanup), purpose.variable.strip("()")
        return f"{name} ({variable})" if variable else name

    def labels(self, symbols: Iterable[str]) -> dict[str, str]:
        """A short label for each, and no two alike. A name in brackets is not a symbol."""
        names = dict.fromkeys(symbols)
        real = {name: self.full(name) for name in names if not name.startswith("(") or "::" in name}
        return {name: name for name in names} | distinct_labels(real)

    def template(self, symbol: str) -> str:
        """`std::vector<…>::push_back` for an instance of a template; empty for any other symbol."""
        name = qualified_name(self.full(symbol))
        kept, depth, position = [], 0, 0
        for found in _ANGLE_BRACKET.finditer(name):
            if found[1] == "<":
                kept += [] if depth else [name[position : found.start()]]
                depth += 1
            elif found[1] == ">" and depth:
                depth, position = depth - 1, found.end()
        return "<…>".join([*kept, name[position:]]) if kept else ""

    def find(self, wanted: object, symbols: list[str], where: str) -> list[str]:
        """Those of `symbols` that a user's name fits: every overload, where it fits several."""
        if not isinstance(wanted, str):
            raise Error(f"{where}: a function is found by its name, not by {wanted!r}")
        if (exact := wanted.removeprefix("@")) in symbols:
            return [exact]
        if found := self._symbols.find(wanted, symbols):
            return found
        known = [*map(self._symbols.qualified, symbols), *symbols]
        raise unknown("function with machine code", wanted, known, where)
