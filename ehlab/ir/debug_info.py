"""Debug information as typed nodes.

A field that a node lacks is empty, 0, or a node that is false and lacks every field in its turn. So
`location.scope.file.filename` needs no test on the way, and code with no `-g` needs no other path.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from ehlab.ir.text.lexical import unquote

if TYPE_CHECKING:
    from ehlab.ir._module import Module
    from ehlab.ir.syntax import DebugRecord

_T = TypeVar("_T")
_VALUE = re.compile(r'"[^"]*"|[^,)]*')
_RECORD = re.compile(
    r"#dbg_(value|declare|assign)\((.*?), (!\d+), !DIExpression\((.*?)\).*(!\d+)\)\s*$"
)
_TRANSPARENT_TYPES = ("typedef", "const_type", "volatile_type", "restrict_type", "atomic_type")


class _Field(Generic[_T]):
    """A field by LLVM's name for it. It is converted once, and then stands in the instance."""

    def __init__(self, key: str, convert: Callable[[DebugNode, str], _T]) -> None:
        self._key, self._convert = key, convert

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, node: DebugNode, owner: type | None = None) -> _T:
        value = self._convert(node, node._printed(self._key))
        node.__dict__[self._name] = value
        return value


def _text(key: str) -> _Field[str]:
    return _Field(key, lambda _, printed: unquote(printed))


def _number(key: str) -> _Field[int]:
    return _Field(key, lambda _, printed: int(printed) if printed.isdecimal() else 0)


def _node(key: str) -> _Field[DebugNode]:
    return _Field(key, lambda node, printed: node._other(printed))


class DebugNode:
    """A `!DILocation`, a scope, a file, a variable or a type, from `Module.debug_node`."""

    name, linkage_name, tag = _text("name"), _text("linkageName"), _text("tag")
    line, column, argument_number = _number("line"), _number("column"), _number("arg")
    bit_offset, bit_size = _number("offset"), _number("size")
    scope, file, inlined_at = _node("scope"), _node("file"), _node("inlinedAt")
    variable, type, base_type = _node("var"), _node("type"), _node("baseType")
    filename, directory, source = _text("filename"), _text("directory"), _text("source")
    checksum, checksum_kind = _text("checksum"), _text("checksumkind")
    emission_kind = _text("emissionKind")

    def __init__(self, module: Module | None, ref: str) -> None:
        self._module, self.ref = module, ref
        self._text = (module and module.node(ref)) or ""

    def __bool__(self) -> bool:
        return bool(self._text)

    @property
    def chain(self) -> list[DebugNode]:
        """This location, and then that of each call that it was inlined at."""
        return list(self._along("inlinedAt"))

    @property
    def outermost(self) -> DebugNode:
        """The end of `chain`, which is in the source of the function that holds the code."""
        return self.chain[-1] if "inlinedAt: " in self._text else self

    @property
    def path(self) -> str:
        """Of this file, in its directory."""
        return self.filename and os.path.normpath(os.path.join(self.directory, self.filename))

    @property
    def subprogram(self) -> DebugNode:
        """The function in whose source this location or scope is."""
        found = (scope for scope in self._along("scope") if scope._printed("spFlags"))
        return next(found, ABSENT)

    @property
    def plain(self) -> DebugNode:
        """This type, under its typedefs and qualifiers."""
        found = (t for t in self._along("baseType") if not t.tag.endswith(_TRANSPARENT_TYPES))
        return next(found, ABSENT)

    @property
    def members(self) -> list[DebugNode]:
        """The data members of this type."""
        listed = self.plain._printed("elements")
        elements = self._module.node_items(listed) if self._module else []
        return [e for e in map(self._other, elements) if e.tag == "DW_TAG_member"]

    def member_at(self, bit: int) -> DebugNode | None:
        return next((m for m in self.members if 0 <= bit - m.bit_offset < m.bit_size), None)

    def _printed(self, key: str) -> str:
        """Most nodes are asked for one or two of their fields, so the others are never parsed."""
        text, label, at = self._text, f"{key}: ", 0
        while (at := text.find(label, at + 1)) > 0:
            if text[at - 1] in "( " and not text.count('"', 0, at) % 2:  # not inside a string
                value = _VALUE.match(text, at + len(label))
                return value[0] if value else ""
        return ""

    def _other(self, ref: str) -> DebugNode:
        return self._module.debug_node(ref) if ref and self._module else ABSENT

    def _along(self, key: str) -> Iterator[DebugNode]:
        """IR that was not verified may have a cycle."""
        node, seen = self, set()
        while node._text and node not in seen:
            yield node
            seen.add(node)
            node = self._other(node._printed(key))


ABSENT = DebugNode(None, "")


class VariableRecord(NamedTuple):
    """What a `#dbg_value`, `#dbg_declare` or `#dbg_assign` says."""

    kind: str  # "value", "declare" or "assign"
    is_of_one_local: bool  # and not of a constant or a `!DIArgList`
    variable: DebugNode
    expression: str  # the operations of its `!DIExpression`
    location: DebugNode


def read_record(record: DebugRecord, module: Module) -> VariableRecord | None:
    """None for a label, and for a record that describes no value of the function."""
    found = _RECORD.search(record.format(lambda _: "%")) if record.values else None
    if not found:
        return None
    variable, location = module.debug_node(found[3]), module.debug_node(found[5])
    return VariableRecord(found[1], found[2].endswith(" %"), variable, found[4], location)


def compile_units(module: Module) -> list[DebugNode]:
    return [module.debug_node(unit) for unit in module.node_items("!llvm.dbg.cu")]
