"""What the IR says of a call, and so what a stub may do there."""

from __future__ import annotations

import re
from functools import cached_property, lru_cache
from typing import NamedTuple

from ehlab.interpreter._intrinsics import base_name
from ehlab.ir import Call, Function
from ehlab.ir.text.lexical import read_words
from ehlab.ir.values import find_attribute


class Parameter(NamedTuple):
    type: str
    copied_type: str  # what a `byval` pointer stands for
    is_writable: bool
    is_returned: bool


class Contract(NamedTuple):
    parameters: list[Parameter]
    may_unwind: bool
    never_returns: bool
    is_pure: bool  # a pass may drop, merge or move the call
    reads_arguments: bool
    writes_arguments: bool
    reads_globals: bool
    writes_globals: bool
    returned: int | None  # the argument that is also the result


class Site:
    """`skipped` leading arguments are a wrapper's own."""

    def __init__(self, call: Call, skipped: int = 0) -> None:
        self.call = call
        self.skipped = skipped
        self.name = base_name(call.args[0].name if skipped else call.callee_name)
        self.may_unwind = call.may_unwind
        self.funclet = call.funclet
        attached = call.bundle("clang.arc.attachedcall")
        self.attached = attached[0].name if attached else ""
        self._contracts: dict[Function | None, Contract] = {}

    @cached_property
    def unwrapped(self) -> Site:
        """The call that an Emscripten wrapper makes."""
        return Site(self.call, 1)

    def contract(self, callee: Function | None) -> Contract:
        if callee not in self._contracts:
            self._contracts[callee] = self._read(callee)
        return self._contracts[callee]

    def _read(self, callee: Function | None) -> Contract:
        call = self.call
        declared = [p.attributes for p in callee.signature.parameters] if callee else []
        given = list(zip(call.args, call.syntax.arg_attributes, strict=True))[self.skipped :]
        parameters = [
            _parameter(arg.type, " ".join([own, *declared[i : i + 1]]).strip())
            for i, (arg, own) in enumerate(given)
        ]
        own = callee.signature.attributes if callee else ()
        both = own + call.syntax.attributes
        arguments, others = _access(find_attribute(own, "memory"))
        is_idle = "write" not in (find_attribute(own, "memory") or "write")
        return Contract(
            parameters,
            self.may_unwind and "nounwind" not in both,
            "noreturn" in both,
            is_idle and "nounwind" in own and "willreturn" in own,
            "read" in arguments,
            "write" in arguments,
            "read" in others,
            "write" in others,
            next((i for i, parameter in enumerate(parameters) if parameter.is_returned), None),
        )


@lru_cache(maxsize=1024)
def _parameter(type_: str, text: str) -> Parameter:
    words = read_words(text)[0]
    copied = (find_attribute(words, "byval") or "").removeprefix("byval(")[:-1]
    is_writable = type_ == "ptr" and not copied and {"readonly", "readnone"}.isdisjoint(words)
    return Parameter(type_, copied, is_writable, "returned" in words)


def _access(attribute: str | None) -> tuple[str, str]:
    """What `memory(...)` allows through the arguments, and elsewhere."""
    listed = dict(re.findall(r"(?:(\w+): )?(\w+)[,)]", attribute or "readwrite)"))
    others = listed.get("", "none")
    return listed.get("argmem", others), others
