"""What the IR says of a call, and so what a stub may do there."""

from __future__ import annotations

import re
from functools import cached_property, lru_cache
from typing import NamedTuple

from ehlab.interpreter._intrinsics import base_name
from ehlab.ir import Call, Function, Instruction, Value
from ehlab.ir.text.lexical import read_words
from ehlab.ir.values import find_attribute

_CONVENTION = re.compile(r"\w*cc|cc ?\d+|(?:amdgpu|spir|ptx)_\w+")
_EXTENSIONS = ("signext", "zeroext")
_ASSUMED_OF_PARAMETERS = ("readonly", "readnone", "captures(none)")


class Parameter(NamedTuple):
    type: str
    attributes: tuple[str, ...]
    copied_type: str  # what a `byval` pointer stands for
    result_type: str  # what an `sret` pointer has room for
    extent: int  # how many bytes are dereferenceable
    is_writable: bool
    is_captured: bool
    is_returned: bool


class Contract(NamedTuple):
    parameters: list[Parameter]
    may_unwind: bool
    never_returns: bool
    always_returns: bool
    is_pure: bool  # a pass may drop, merge or move the call
    reads_arguments: bool
    writes_arguments: bool
    reads_globals: bool
    writes_globals: bool
    returned: int | None  # the argument that is also the result


class Interface(NamedTuple):
    """One side of a call, in phrases. A pass may add to `provides`, and take from `assumes`."""

    provides: frozenset[str]
    assumes: frozenset[str]


class Point:
    """An instruction from which an exception can come."""

    may_unwind = True

    def __init__(self, instruction: Instruction) -> None:
        self.instruction = instruction


class Site(Point):
    """A call. `skipped` leading arguments are a wrapper's own."""

    def __init__(self, call: Call, skipped: int = 0) -> None:
        self.call = self.instruction = call
        self.skipped = skipped
        self._contracts: dict[Function | None, Contract] = {}
        self._interfaces: dict[Function | None, Interface] = {}

    @cached_property
    def name(self) -> str:
        return base_name(self.call.args[0].name if self.skipped else self.call.callee_name)

    @cached_property
    def may_unwind(self) -> bool:  # type: ignore[override]
        return self.call.may_unwind

    @cached_property
    def funclet(self) -> Value | None:
        return self.call.funclet

    @cached_property
    def types(self) -> list[str]:
        return [arg.type for arg in self.call.args[self.skipped :]]

    @cached_property
    def unwrapped(self) -> Site:
        """The call that an Emscripten wrapper makes."""
        return Site(self.call, 1)

    def parameters(self, callee: Function | None) -> list[Parameter]:
        """With the attributes of both the call and the callee."""
        declared = [p.attributes for p in callee.signature.parameters] if callee else []
        given = zip(self.types, self.call.syntax.arg_attributes[self.skipped :], strict=True)
        return [
            parameter(type_, " ".join([own, *declared[index : index + 1]]).strip())
            for index, (type_, own) in enumerate(given)
        ]

    def contract(self, callee: Function | None) -> Contract:
        if callee not in self._contracts:
            self._contracts[callee] = self._read_contract(callee)
        return self._contracts[callee]

    def interface(self, callee: Function | None) -> Interface:
        if callee not in self._interfaces:
            self._interfaces[callee] = self._read_interface(callee)
        return self._interfaces[callee]

    def _read_contract(self, callee: Function | None) -> Contract:
        parameters = self.parameters(callee)
        own = callee.signature.attributes if callee else ()
        both = own + self.call.syntax.attributes
        stated = (find_attribute(each, "memory") for each in (own, self.call.syntax.attributes))
        arguments, others = (
            [verb for verb in ("read", "write") if all(verb in each for each in allowed)]
            for allowed in zip(*map(memory_effects, stated), strict=True)
        )
        is_idle = callee is not None and only_reads(callee)
        return Contract(
            parameters,
            self.may_unwind and "nounwind" not in both,
            "noreturn" in both,
            "willreturn" in both,
            is_idle and "nounwind" in own and "noreturn" not in both,
            "read" in arguments,
            "write" in arguments,
            "read" in others,
            "write" in others,
            next((i for i, each in enumerate(parameters) if each.is_returned), None),
        )

    def _read_interface(self, callee: Function | None) -> Interface:
        call, signature = self.call, callee.signature if callee else None
        provides = {f"the calling convention {convention_in(call.flags)}"}
        for number, each in enumerate(self.parameters(callee), 1):
            passing = {*_EXTENSIONS, "inreg"}.intersection(each.attributes)
            provides |= {f"`{word}` on argument {number}" for word in passing}
        of_result = call.flags + (signature.keywords if signature else ())
        assumes = {f"its result is `{word}`" for word in _EXTENSIONS if word in of_result}
        for attributes in (call.syntax.attributes, signature.attributes if signature else ()):
            effects = memory_effects(find_attribute(attributes, "memory"))
            for allowed, place in zip(effects, ("its arguments", "other memory"), strict=True):
                denied = (verb for verb in ("read", "write") if verb not in allowed)
                assumes |= {f"it does not {verb} {place}" for verb in denied}
        for number, declared in enumerate(signature.parameters if signature else (), 1):
            words = (word for word in _ASSUMED_OF_PARAMETERS if word in declared.attributes)
            assumes |= {f"argument {number} is `{word}`" for word in words}
        return Interface(frozenset(provides), frozenset(assumes))


def only_reads(function: Function) -> bool:
    return "write" not in (function.attribute("memory") or "write")


def convention_in(keywords: tuple[str, ...]) -> str:
    return next(filter(_CONVENTION.fullmatch, keywords), "ccc")


def extension_in(attributes: tuple[str, ...]) -> str:
    return next((word for word in _EXTENSIONS if word in attributes), "")


def argument_of(attributes: tuple[str, ...], name: str) -> str:
    """`8` for `dereferenceable(8)` or `align 8`; empty where the attribute is absent."""
    text = find_attribute(attributes, name) or ""
    return text[len(name) + 1 : -1] if text.startswith(f"{name}(") else text[len(name) + 1 :]


@lru_cache(maxsize=4096)
def parameter(type_: str, text: str) -> Parameter:
    words = read_words(text)[0]
    copied = argument_of(words, "byval")
    return Parameter(
        type_,
        words,
        copied,
        argument_of(words, "sret"),
        int(argument_of(words, "dereferenceable") or 0),
        type_ == "ptr" and not copied and {"readonly", "readnone"}.isdisjoint(words),
        find_attribute(words, "captures") is None,
        "returned" in words,
    )


@lru_cache(maxsize=256)
def memory_effects(attribute: str | None) -> tuple[str, str]:
    """What `memory(...)` allows through the arguments, and elsewhere."""
    listed = dict(re.findall(r"(?:(\w+): )?(\w+)[,)]", attribute or "readwrite)"))
    others = listed.get("", "none")
    return listed.get("argmem", others), others
