"""The graph of a function that only makes ordinary direct calls, read without parsing its body.

Most of a C++ module is such functions, from the library's templates. The result is what
`GraphBuilder` gives, and anything out of the ordinary is left to that.
"""

from __future__ import annotations

import re
from functools import cache

from ehlab.abi.runtime import SYMBOLS
from ehlab.flow._callees import calls_std_function
from ehlab.flow.summary import Action, Callee, Dispatch, Node, Position, Site
from ehlab.ir import Function, Module
from ehlab.ir.debug_info import DebugNode
from ehlab.ir.text.lexical import NAME

_ANY_CALL = re.compile(rf"\n  (?:%{NAME} = )?(?:\w*tail )?call(?:br)? (.*)")
_PLAIN_CALL = re.compile(r"[^@]* @([\w.]+)\(([^@]*)\)(?: (#\d+))?, !dbg (!\d+)")


def position_of(location: DebugNode) -> Position:
    """Inlined code has the position of its call."""
    place = location.outermost
    return Position(place.line, place.column)


class PlainBodies:
    def __init__(self, module: Module) -> None:
        self._module = module
        self._is_nounwind = cache(self._has_nounwind)

    def nodes(self, function: Function) -> tuple[Node, ...] | None:
        text = str(function)
        if function.signature.personality or "No predecessors!" in text:
            return None
        sites: list[Site] = []
        for line in _ANY_CALL.findall(text):
            if not (call := _PLAIN_CALL.fullmatch(line)):
                return None
            name, arguments, group, location = call.groups()
            is_nounwind = self._is_nounwind(name, group)
            if name.startswith("llvm.") and is_nounwind and name != "llvm.trap":
                continue
            may_have_literal = ("string" in name or "regex" in name) and " 0" in arguments
            if not name.startswith("_Z") or name in SYMBOLS or may_have_literal:
                return None
            if calls_std_function(name):
                return None
            callee = Callee(Dispatch.DIRECT, name)
            position = position_of(self._module.debug_node(location))
            sites.append(
                Site(Action.CALL, callee, "", len(sites), position, is_nounwind=is_nounwind)
            )
        return (Node(tuple(sites)),)

    def _has_nounwind(self, name: str, group: str | None) -> bool:
        callee = self._module.get(name)
        is_declared = isinstance(callee, Function) and callee.has_attribute("nounwind")
        return is_declared or "nounwind" in self._module.attribute_groups.get(group or "", ())
