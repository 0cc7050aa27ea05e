"""A global variable, alias or ifunc. Its line is kept verbatim, and read on demand."""

from __future__ import annotations

import re
from functools import cached_property
from typing import TYPE_CHECKING

from ehlab.ir.text.lexical import expected, read_words, type_end, unquote, value_end
from ehlab.ir.values import GlobalValue, Value, find_attribute, linkage_in

if TYPE_CHECKING:
    from ehlab.ir._module import Module
    from ehlab.ir.debug_info import DebugNode

_OPENING = re.compile(r" = ((?:\w+(?:\([^)]*\))? )*?)(global|constant|alias|ifunc) ")


class GlobalVariable(GlobalValue):
    """`kind` is "variable", "alias" or "ifunc"; `keywords` are the words before that."""

    def __init__(self, module: Module, ref: str, line: str) -> None:
        opening = _OPENING.match(line, len(ref))
        if not opening:
            raise expected("a global", line, len(ref))
        self.module = module
        self.ref = ref
        self.keywords = tuple(opening[1].split())
        self.is_constant = opening[2] == "constant"
        self.kind = "variable" if opening[2] in ("global", "constant") else opening[2]
        self._line = line
        self._type_start = opening.end()
        self.type = "ptr"
        if "addrspace(" in line:
            space = find_attribute(self.keywords, "addrspace")
            if self.kind != "variable" and self.initializer:
                self.type = self.initializer.type
            elif space:
                self.type = f"ptr {space}"

    def __str__(self) -> str:
        return self._line

    @property
    def linkage(self) -> str:
        """Such as `private` or `linkonce_odr`; `external` where none is written."""
        return linkage_in(self.keywords)

    @property
    def is_declaration(self) -> bool:
        """Whether it is defined in another module."""
        return "external" in self.keywords or "extern_weak" in self.keywords

    @cached_property
    def value_type(self) -> str:
        """The type of what it holds. Its own `type` is a pointer."""
        end = type_end(self._line, self._type_start)
        if self._line.startswith(" (", end) and self.kind != "variable":
            end = type_end(self._line, end + 1)  # a function's parameters
        return self._line[self._type_start : end]

    @property
    def initializer(self) -> Value | None:
        """The initial value of a variable, or the target of an alias."""
        type_, start, end = self._initializer_span
        return self.module._constant(type_, self._line[start:end]) if start < end else None

    @property
    def section(self) -> str:
        """The section that it is placed in; empty where none is named."""
        found = re.search(r', section ("[^"]*")', self._line[self._initializer_span[2] :])
        return unquote(found[1]) if found else ""

    @property
    def debug_variable(self) -> DebugNode:
        """The source's variable, which is false where debug information names none."""
        attached = re.search(r"!dbg (!\d+)", self._line)
        return self.module.debug_node(attached[1] if attached else "").variable

    def has_attribute(self, name: str) -> bool:
        """Whether its attribute group has `name`."""
        rest = self._line[self._initializer_span[2] :]
        groups = read_words(rest, len(rest.rstrip("0123456789")) - 1)[0] if "#" in rest else ()
        return find_attribute(self.module._expand(groups), name) is not None

    @cached_property
    def _initializer_span(self) -> tuple[str, int, int]:
        line, end = self._line, self._type_start + len(self.value_type)
        if self.kind == "variable":
            if self.is_declaration:
                return self.value_type, end, end
            return self.value_type, end + 1, value_end(line, end + 1)
        if not line.startswith(", ptr ", end):  # LLVM prints an expression with no type here
            return "ptr", end + 2, value_end(line, end + 2)
        start = type_end(line, end + 2) + 1
        return line[end + 2 : start - 1], start, value_end(line, start)
