"""Where an instruction is in the source, according to debug information."""

from __future__ import annotations

import re
from typing import NamedTuple

from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir._module import Module
from ehlab.ir.text.lexical import split_commas, unquote

_SPECIALIZED = re.compile(r"(?:distinct )?!\w+\((.*)\)")


class Location(NamedTuple):
    """A place in the source. It prints as `file:line`."""

    file: str
    directory: str
    line: int
    column: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


def node_fields(module: Module, ref: str) -> dict[str, str]:
    """The fields of a node such as `!DILocation(line: 3, scope: !7)`, as they are printed."""
    found = _SPECIALIZED.fullmatch(module.node(ref) or ref)
    items = (item.partition(": ") for item in split_commas(found[1] if found else ""))
    return {key: value for key, _, value in items}


def inlining_chain(inst: Instruction) -> list[Location]:
    """The instruction's own location, and then that of each call that it was inlined at."""
    module, ref = inst.function.module, inst.get_metadata("dbg")
    chain: dict[str, Location] = {}
    while ref and ref not in chain:
        fields = node_fields(module, ref)
        chain[ref] = _location(module, node_fields(module, fields.get("scope", "")), fields)
        ref = fields.get("inlinedAt")
    return list(chain.values())


def source_location(where: Instruction | Function) -> Location | None:
    """The line in the function's own source; for inlined code, that is the line of the call."""
    if isinstance(where, Instruction):
        found = inlining_chain(where)[-1:]
    else:
        fields = node_fields(where.module, dict(where.signature.metadata).get("dbg", ""))
        found = [_location(where.module, fields, fields)]
    return found[0] if found and found[0].line else None


def _location(module: Module, scope: dict[str, str], place: dict[str, str]) -> Location:
    file = node_fields(module, scope.get("file", ""))
    names = (unquote(file.get(key, "")) for key in ("filename", "directory"))
    return Location(
        next(names), next(names), int(place.get("line", 0)), int(place.get("column", 0))
    )
