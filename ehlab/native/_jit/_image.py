"""The program that the JIT gets: what the entry points reach, and the runtime that is added."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from math import inf

from ehlab.abi.triple import Triple
from ehlab.ir import Call, Function, GlobalValue, GlobalVariable, Module
from ehlab.ir.analysis.constants import globals_in, named_by
from ehlab.ir.analysis.orders import reach
from ehlab.ir.text.lexical import NAME, escape
from ehlab.llvm.codegen import data_layout, host_triple
from ehlab.llvm.harness import PERSONALITY

_CONVENTION = re.compile(r"\w+cc$|cc ?\d+$")
_FOR_THE_LINKER = re.compile(
    r"dso_local$|dll(?:im|ex)port$|hidden$|protected$|thread_local|externally_initialized$"
)
_FOR_THE_TARGET = re.compile(
    r'"(?:target-|tune-|probe-stack|ptrauth|sign-return|branch-t)|ssp|uwtable'
)
_REFERENCE = re.compile(rf'(@{NAME})|"[^"]*"')


class Image:
    """`module` is a copy, which the preparation edits."""

    def __init__(self, module: Module, roots: Iterable[GlobalValue]) -> None:
        self.module = module
        self.is_ilp32 = module.layout.pointer_size == 4
        ours, theirs = Triple.parse(host_triple()), Triple.parse(module.triple)
        self.is_foreign = bool(module.triple) and (theirs.arch, theirs.os) != (ours.arch, "linux")
        self.reached = reach(roots, self._named_by)
        self.functions = [
            v for v in self.reached if isinstance(v, Function) and not v.is_declaration
        ]
        self.variables = [value for value in self.reached if isinstance(value, GlobalVariable)]
        self.texts: dict[str, str] = {}  # what stands in the place of a global, or is added
        self._helpers: dict[tuple[str, str, str], Function] = {}

    def calls(self) -> Iterator[Call]:
        for function in self.functions:
            yield from function.calls()

    def library(self, *declarations: str) -> None:
        for declaration in declarations:
            self.module.declare(f"declare {declaration}")

    def personality(self) -> Function:
        return self.module.declare(f"declare i32 {PERSONALITY}(...)")

    def define(self, header: str, body: str, catches: bool = False) -> Function:
        """Add a function, in the place of any declaration of its name."""
        function = self.module.declare(f"declare {header}")
        personality = f" personality ptr {self.personality().ref}" if catches else ""
        self.texts[function.ref] = f"define {header} uwtable{personality} {{\n{body}\n}}"
        return function

    def helper(
        self, result: str, parameters: Sequence[str], body: str, catches: bool = False
    ) -> Function:
        """A function with a name of its own. Its arguments are %a0, %a1 and so on."""
        key = (result, ", ".join(f"{p} %a{i}" for i, p in enumerate(parameters)), body)
        if key not in self._helpers:
            header = f"{result} @ehlab.helper.{len(self._helpers)}({key[1]})"
            self._helpers[key] = self.define(header, body, catches)
        return self._helpers[key]

    def variable(self, ref: str, contents: str) -> GlobalValue:
        """Add a variable, or give one other contents."""
        linkage = "private " if ref[1:].isdigit() else ""
        self.texts[ref] = f"{ref} = {linkage}global {contents}, align 16"
        return self.module.add_global(f"{ref} = external global i8")

    def string(self, kind: str, text: str) -> GlobalValue:
        """Add a C string."""
        data = text.encode() + b"\0"
        contents = f'[{len(data)} x i8] c"{escape(data)}"'
        return self.variable(f"@ehlab.{kind}.{len(self.texts)}", contents)

    def text(self) -> str:
        """The host's IR, less what nothing names any more."""
        for call in self.calls():
            flags = tuple(flag for flag in call.flags if not _CONVENTION.match(flag))
            attributes = self._portable(call.syntax.attributes)
            call.set_syntax(call.syntax._replace(flags=flags, attributes=attributes, tail=""))
        module = self.module
        listed: list[GlobalValue] = [*module.functions, *module.declarations, *module.variables]
        own = {value.ref: value for value in listed}
        spelt: dict[str, str] = {}

        def named_by(ref: str) -> list[str]:
            spelt[ref] = self.texts.get(ref) or self._spell(own[ref])
            return [found for found in _REFERENCE.findall(spelt[ref]) if found]

        reach([ref for ref in self.texts if ref.startswith("@ehlab.entry")], named_by)
        triple = host_triple()
        lines = [f'target datalayout = "{data_layout(triple)}"', f'target triple = "{triple}"']
        lines += [f"{name} = type {body}" for name, body in self.module.types.items()]
        numbered_first = sorted(spelt, key=lambda ref: int(ref[1:]) if ref[1:].isdigit() else inf)
        lines += [spelt[ref] for ref in numbered_first]
        groups = self.module.attribute_groups.items()
        lines += [
            f"attributes {n} = {{ {' '.join(self._portable(g)) or 'nofree'} }}" for n, g in groups
        ]
        # With no module flags, LLVM drops the debug information as it reads.
        nodes = self.module.format_metadata().splitlines()
        return "\n".join(lines + [node for node in nodes if node[1:2].isdigit()]) + "\n"

    def _portable(self, attributes: Iterable[str]) -> tuple[str, ...]:
        return tuple(a for a in attributes if not (self.is_foreign and _FOR_THE_TARGET.match(a)))

    def _spell(self, value: GlobalValue) -> str:
        if isinstance(value, Function):
            own = value.signature
            keywords, attributes = _portable_keywords(own.keywords), self._portable(own.attributes)
            value.set_signature(own._replace(keywords=keywords, attributes=attributes, clauses=""))
            return str(value)
        assert isinstance(value, GlobalVariable)
        words, initial = " ".join(_portable_keywords(value.keywords)), value.initializer
        if value.kind != "variable":
            return str(value).replace(" ".join(value.keywords), words, 1)
        stated = re.search(r", align (\d+)[^\"]*$", str(value))
        contents = f"{value.value_type} {initial.ref if initial else ''}"
        return f"{value.ref} = {words} global {contents}, align {stated[1] if stated else 16}"

    def _named_by(self, value: GlobalValue) -> list[GlobalValue]:
        if not isinstance(value, Function):
            return named_by(value)
        operands = dict.fromkeys(v for inst in value.instructions() for v in inst.operands)
        return [found for operand in operands for found in globals_in(operand, self.module)]


def _portable_keywords(keywords: Iterable[str]) -> tuple[str, ...]:
    """One calling convention for all, and a body of its own for each function that has one."""
    kept = (k for k in keywords if not _CONVENTION.match(k) and not _FOR_THE_LINKER.match(k))
    return tuple("internal" if word == "available_externally" else word for word in kept)
