"""A stub or a driver for any prototype, as IR, and where its values lie in the slots."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import accumulate

from ehlab.ir import Module
from ehlab.ir.text.lexical import quote
from ehlab.ir.values import find_attribute
from ehlab.llvm.harness import (
    BUFFER_SIZE,
    PERSONALITY,
    driver_lines,
    load_from_slot,
    store_in_slot,
    stub_lines,
)
from ehlab.validation.runs import Prototype

_CONVENTION = re.compile(r"\w+cc|cc ?\d+|\w+_pcs")
# The harness is LLVM 22's code, so these are the ones that every release compiles alike.
_STABLE = re.compile(r"(?:c|fast|cold|win64|x86_64_sysv|arm_aapcs|arm_aapcs_vfp)cc")
_OF_PASSING = re.compile(r"signext|zeroext|inreg|nest|returned|swiftself|byval|sret|alignstack")
_UNSUPPORTED = re.compile(r"swift(?:error|async)|inalloca|preallocated")
_ROOM_FOR_A_JUMP = 32


class Unscriptable(Exception):
    """The run cannot be played to machine code. The message is a clause that says why."""


def passing(prototype: Prototype) -> Prototype:
    """With only what decides how values are passed."""
    conventions = list(filter(_CONVENTION.fullmatch, prototype.keywords))[:1]
    if conventions and not _STABLE.fullmatch(conventions[0]):
        raise Unscriptable(f"it uses the calling convention {conventions[0]}")
    parameters = []
    for type_, attributes in prototype.parameters:
        if odd := next(filter(_UNSUPPORTED.match, attributes), None):
            raise Unscriptable(f"it passes an argument that is {odd}")
        aligned = find_attribute(attributes, "byval") and find_attribute(attributes, "align")
        parameters.append((type_, (*_of_passing(attributes), *([aligned] if aligned else []))))
    keywords = (*conventions, *_of_passing(prototype.keywords))
    return Prototype(keywords, prototype.result, tuple(parameters), prototype.is_variadic)


def _of_passing(attributes: Iterable[str]) -> list[str]:
    return sorted(set(filter(_OF_PASSING.match, attributes)))


class Slots:
    """`starts` has the slot of each argument. The result begins at the first."""

    def __init__(self, module: Module, prototype: Prototype) -> None:
        def count(type_: str) -> int:
            return 0 if type_ == "void" else -(-module.layout.size(type_) // 8)

        self._prototype = prototype
        *self.starts, end = accumulate((count(t) for t, _ in prototype.parameters), initial=0)
        self.count = max(end, count(prototype.result), 1)
        if 8 * self.count > BUFFER_SIZE:
            raise Unscriptable(f"a call passes more than {BUFFER_SIZE} bytes")
        self._arguments = [
            (f"%a{index}", type_, self.starts[index])
            for index, (type_, _) in enumerate(prototype.parameters)
        ]

    def stub(self, symbol: str, number: int) -> str:
        """The arguments of a variadic call are all named here, which on Linux moves none."""
        prototype, result = self._prototype, self._prototype.result
        lines = stub_lines(number, self.count, self._arguments)
        returned = [i for i, (_, words) in enumerate(prototype.parameters) if "returned" in words]
        if result == "void":
            lines.append("  ret void")
        elif returned:
            lines.append(f"  ret {result} %a{returned[0]}")
        else:
            lines += [load_from_slot("%result", result, 0), f"  ret {result} %result"]
        listed = ", ".join([*self._listed(), *["..."] * prototype.is_variadic])
        header = f"{' '.join(prototype.keywords)} {result} @{quote(symbol)}({listed})"
        return "\n".join([f"define {header} uwtable align {_ROOM_FOR_A_JUMP} {{", *lines, "}"])

    def driver(self, symbol: str) -> str:
        prototype, result = self._prototype, self._prototype.result
        types = ", ".join([*(type_ for type_, _ in prototype.parameters), "..."])
        type_ = f"{result} ({types})" if prototype.is_variadic else result
        call = f"{' '.join(prototype.keywords)} {type_} %function({', '.join(self._listed())})"
        header = f"void @{symbol}(ptr %slots, ptr %function) uwtable personality ptr {PERSONALITY}"
        lines = [load_from_slot(*each) for each in self._arguments]
        lines += driver_lines(call, has_result=result != "void")
        lines += [] if result == "void" else [store_in_slot("%result", result, 0)]
        return "\n".join([f"define {header} {{", *lines, "  ret void\n}"])

    def _listed(self) -> list[str]:
        parameters = enumerate(self._prototype.parameters)
        return [" ".join([type_, *words, f"%a{index}"]) for index, (type_, words) in parameters]
