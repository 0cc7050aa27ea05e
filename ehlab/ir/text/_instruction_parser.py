"""Read one instruction, on one line, as LLVM 22 prints it."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from ehlab.ir.syntax import BINARY, CASTS, COMPARISONS, PLAIN, Metadata, Syntax
from ehlab.ir.text.formatting import WRAPPED
from ehlab.ir.text.lexical import (
    NAME,
    SIMPLE_TYPE,
    SIMPLE_VALUE,
    Malformed,
    bracket_end,
    expected,
    read_words,
    skip,
    split_commas,
    starts_type,
    type_end,
    unquote,
    value_end,
)
from ehlab.ir.types import member, sequence, with_element
from ehlab.ir.values import Value

if TYPE_CHECKING:
    from ehlab.ir._module import Module

_OPENING = re.compile(rf"  (?:(%{NAME}) = )?(?:((?:must|no)?tail) )?([a-z_]+) ?")
_FLAGS = re.compile(rf"(?:(?!{SIMPLE_TYPE})[a-z_]+ )*")
_TYPED = re.compile(rf"({SIMPLE_TYPE}) ({SIMPLE_VALUE})")
_ARGUMENT = re.compile(
    rf"({SIMPLE_TYPE})((?: (?!no_cfi|dso_local)(?:align \d+|[a-z_]+(?:\(\d+\))?))*?)"
    rf" ({SIMPLE_VALUE})(?=[,)])"
)
_DIRECT_CALL = re.compile(rf'([^@"]*) (@{NAME})\(')
_GROUP = re.compile(r" (#\d+)")
_BUNDLE = re.compile(r'("[^"]*")\(')
_ATTACHMENT = re.compile(r"!([-\w$.\\]+) (!.*)")
_CLAUSE = re.compile(r" (?:catch|filter) ")

Parts = tuple[str, str, str, list[Value], Syntax, Metadata]
_Parsed = tuple[str, list[Value], Syntax]


class InstructionParser:
    """`resolve` gives the value for a type and a spelling. Each form returns a `_Parsed`."""

    def __init__(self, module: Module, resolve: Callable[[str, str], Value]) -> None:
        self.module = module
        self.resolve = resolve
        self.text = self.opcode = self.tail = ""
        self.at = 0

    def parse(self, line: str) -> Parts:
        """The instruction's ref, opcode, type, operands, syntax and metadata."""
        opening = _OPENING.match(line)
        form = _FORMS.get(opening[3]) if opening else None
        if not opening or not form:
            raise expected("an opcode", line, 2)
        ref, self.tail, self.opcode = opening.groups("")
        self.text, self.at = line, opening.end()
        type_, operands, syntax = form(self)
        if bool(ref) == (type_ == "void"):
            raise Malformed("only an instruction that gives a value has a name, and it must")
        metadata: Metadata = ()
        if self.at < len(line):
            syntax, metadata = _ending(syntax, line[self.at :])
        return ref, self.opcode, type_, operands, syntax, metadata

    def skip(self, literal: str) -> None:
        self.at = skip(literal, self.text, self.at)

    def accept(self, literal: str) -> bool:
        if self.text.startswith(literal, self.at):
            self.at += len(literal)
            return True
        return False

    def flags(self) -> Syntax:
        found = _FLAGS.match(self.text, self.at)
        assert found  # it matches nothing at the least
        self.at = found.end()
        return _flagged(found[0])

    def type(self) -> str:
        start, self.at = self.at, type_end(self.text, self.at)
        return self.text[start : self.at]

    def value(self, type_: str) -> Value:
        start, self.at = self.at, value_end(self.text, self.at)
        return self.resolve(type_, self.text[start : self.at])

    def typed(self) -> Value:
        if simple := _TYPED.match(self.text, self.at):
            self.at = simple.end()
            return self.resolve(simple[1], simple[2])
        type_ = self.type()
        self.skip(" ")
        return self.value(type_)

    def label(self, lead: str) -> Value:
        self.skip(f"{lead}label ")
        return self.value("label")

    def more(self, operands: list[Value]) -> list[Value]:
        """Add the typed operands that follow, each after a comma."""
        while self.text.startswith(", ", self.at) and starts_type(self.text, self.at + 2):
            self.at += 2
            operands.append(self.typed())
        return operands

    def enclosed(self, opening: str, closing: str) -> list[Value]:
        self.skip(opening)
        values = [] if self.text.startswith(closing, self.at) else self.more([self.typed()])
        self.skip(closing)
        return values

    def binary(self) -> _Parsed:
        syntax, left = self.flags(), self.typed()
        self.skip(", ")
        type_ = with_element(left.type, "i1") if self.opcode in COMPARISONS else left.type
        return type_, [left, self.value(left.type)], syntax

    def cast(self) -> _Parsed:
        syntax, operand = self.flags(), self.typed()
        self.skip(", " if self.opcode == "va_arg" else " to ")
        return self.type(), [operand], syntax

    def load(self) -> _Parsed:
        syntax, type_ = self.flags(), self.type()
        self.skip(", ")
        return type_, [self.typed()], syntax

    def alloca(self) -> _Parsed:
        syntax = self.flags()._replace(element_type=self.type())
        operands = self.more([])
        space = re.search(r", (addrspace\([^)]*\))", self.text[self.at :])
        return f"ptr {space[1]}" if space else "ptr", operands, syntax

    def getelementptr(self) -> _Parsed:
        syntax = self.flags()._replace(element_type=self.type())
        self.skip(", ")
        operands = self.more([self.typed()])
        type_ = operands[0].type
        for index in operands[1:]:
            if type_[0] != "<":
                type_ = with_element(index.type, type_)
        return type_, operands, syntax

    def listed(self) -> _Parsed:
        """Flags and typed operands, from which the result's type follows."""
        syntax, operands = self.flags(), self.more([self.typed()])
        count, result_type = _LISTED[self.opcode]
        if len(operands) != count:
            raise Malformed(f"{self.opcode} takes {count} operands")
        return result_type([value.type for value in operands]), operands, syntax

    def extractvalue(self) -> _Parsed:
        aggregate = self.typed()
        indices = map(int, re.findall(r", (\d{1,10})", self.text[self.at :].partition("!")[0]))
        return member(aggregate.type, indices, self.module.types), [aggregate], PLAIN

    def bare(self) -> _Parsed:
        self.at = min(self.at, 2 + len(self.opcode))
        return "void", [], PLAIN

    def ret(self) -> _Parsed:
        return "void", [] if self.accept("void") else [self.typed()], PLAIN

    def br(self) -> _Parsed:
        if self.text.startswith("label ", self.at):
            return "void", [self.label("")], PLAIN
        return "void", [self.typed(), self.label(", "), self.label(", ")], PLAIN

    def switch(self) -> _Parsed:
        operands = [self.typed(), self.label(", ")]
        self.skip(" [ ")
        while not self.accept("]"):
            operands += [self.typed(), self.label(", ")]
            self.skip(" ")
        return "void", operands, PLAIN

    def indirectbr(self) -> _Parsed:
        return "void", [self.typed(), *self.enclosed(", [", "]")], PLAIN

    def phi(self) -> _Parsed:
        syntax, type_ = self.flags(), self.type()
        operands: list[Value] = []
        while self.accept(", [ " if operands else " [ "):
            operands.append(self.value(type_))
            self.skip(", ")
            operands.append(self.value("label"))
            self.skip(" ]")
        self.accept(" ")  # LLVM leaves one after a phi with no entries
        return type_, operands, syntax

    def landingpad(self) -> _Parsed:
        type_ = self.type()
        syntax = _flagged("cleanup") if self.accept(" cleanup") else PLAIN
        clauses = []
        while clause := _CLAUSE.match(self.text, self.at):
            self.at = clause.end()
            clauses.append(self.typed())
        return type_, clauses, syntax

    def pad(self, lead: str) -> Value:
        self.skip(lead)
        return self.value("token")

    def unwind(self) -> list[Value]:
        return [] if self.accept(" unwind to caller") else [self.label(" unwind ")]

    def funclet_pad(self) -> _Parsed:
        parent = self.pad("within ")
        return "token", [*self.enclosed(" [", "]"), parent], PLAIN

    def catchswitch(self) -> _Parsed:
        parent, handlers, unwind = self.pad("within "), self.enclosed(" [", "]"), self.unwind()
        return "token", [parent, *unwind, *handlers], _flagged("unwind") if unwind else PLAIN

    def catchret(self) -> _Parsed:
        return "void", [self.pad("from "), self.label(" to ")], PLAIN

    def cleanupret(self) -> _Parsed:
        return "void", [self.pad("from "), *self.unwind()], PLAIN

    def call(self) -> _Parsed:
        if direct := _DIRECT_CALL.match(self.text, self.at):
            head = _call_head(f"{direct[1]} ")
        else:
            head = _read_call_head(self.text[self.at :])
        flags, type_, parameters, length = head
        self.at += length
        callee = self.value("ptr")
        operands, arg_attributes = self.arguments()
        attributes: tuple[str, ...] = ()
        if group := _GROUP.match(self.text, self.at):
            attributes, self.at = self.module._expand([group[1]]), group.end()
        bundles = self.bundles(operands)
        if self.opcode == "invoke":
            operands += [self.label(" to "), self.label(" unwind ")]
        elif self.opcode == "callbr":
            operands += [self.label(" to "), *self.enclosed(" [", "]")]
        operands.append(callee)
        syntax = Syntax(flags, "", "", self.tail, parameters, arg_attributes, attributes, bundles)
        return type_, operands, syntax

    def arguments(self) -> tuple[list[Value], tuple[str, ...]]:
        self.skip("(")
        values: list[Value] = []
        attributes = []
        while not self.accept(")"):
            if values:
                self.skip(", ")
            if simple := _ARGUMENT.match(self.text, self.at):
                self.at = simple.end()
                if simple[1] != "metadata" or not simple[2]:
                    values.append(self.resolve(simple[1], simple[3]))
                    attributes.append(simple[2][1:])
                    continue
                self.at = simple.start()
            if not self.accept("..."):  # a musttail call forwards its caller's extra arguments
                value, words = self.argument()
                values.append(value)
                attributes.append(words)
        return values, tuple(attributes)

    def argument(self) -> tuple[Value, str]:
        type_ = self.type()
        self.skip(" ")
        if type_ == "metadata" and starts_type(self.text, self.at):
            return self.typed(), WRAPPED
        words, self.at = read_words(self.text, self.at)
        return self.value(type_), " ".join(words)

    def bundles(self, operands: list[Value]) -> tuple[tuple[str, int], ...]:
        if not self.accept(" [ "):
            return ()
        bundles = []
        while tag := _BUNDLE.match(self.text, self.at):
            self.at = tag.end(1)
            values = self.enclosed("(", ")")
            operands += values
            bundles.append((unquote(tag[1]), len(values)))
            self.accept(", ")
        self.skip(" ]")
        return tuple(bundles)


@lru_cache(maxsize=1024)
def _flagged(words: str) -> Syntax:
    return Syntax(flags=tuple(words.split()))


def _read_call_head(text: str) -> tuple[tuple[str, ...], str, str, int]:
    """A call's flags, result type and variadic parameters, and where its callee starts."""
    flags, start = read_words(text)
    end = type_end(text, start)
    close = bracket_end(text, end) if text.startswith(" (", end) else end
    return flags, text[start:end], text[end + 1 : close], skip(" ", text, close)


_call_head = lru_cache(maxsize=4096)(_read_call_head)


@lru_cache(maxsize=4096)
def _ending(syntax: Syntax, text: str) -> tuple[Syntax, Metadata]:
    """Split what follows the operands into a verbatim suffix and metadata attachments."""
    if '"' not in text:
        text = text.partition(" ; ")[0]  # LLVM comments on gc.relocate
    suffix, mark, attached = text.partition(", !")
    return syntax._replace(suffix=suffix), read_metadata(attached) if mark else ()


@lru_cache(maxsize=4096)
def read_metadata(attached: str) -> Metadata:
    """The attachments in what follows an instruction's first `, !`."""
    items = [_ATTACHMENT.fullmatch(item) for item in split_commas(f"!{attached}")]
    if not all(items):
        raise expected("metadata", attached, 0)
    return tuple((item[1], item[2]) for item in items if item)


def _element(vector: str) -> str:
    return (sequence(vector) or (0, vector))[1]


# How many operands, and the result's type from theirs.
_LISTED: dict[str, tuple[int, Callable[[list[str]], str]]] = {
    "store": (2, lambda _: "void"),
    "resume": (1, lambda _: "void"),
    "fneg": (1, lambda types: types[0]),
    "freeze": (1, lambda types: types[0]),
    "select": (3, lambda types: types[1]),
    "insertvalue": (2, lambda types: types[0]),
    "insertelement": (3, lambda types: types[0]),
    "extractelement": (2, lambda types: _element(types[0])),
    "shufflevector": (3, lambda types: with_element(types[2], _element(types[0]))),
    "atomicrmw": (2, lambda types: types[1]),
    "cmpxchg": (3, lambda types: f"{{ {types[1]}, i1 }}"),
}
_FORMS: dict[str, Callable[[InstructionParser], _Parsed]] = {
    **dict.fromkeys(BINARY | COMPARISONS, InstructionParser.binary),
    **dict.fromkeys(CASTS | {"va_arg"}, InstructionParser.cast),
    **dict.fromkeys(_LISTED, InstructionParser.listed),
    **dict.fromkeys(["call", "invoke", "callbr"], InstructionParser.call),
    **dict.fromkeys(["catchpad", "cleanuppad"], InstructionParser.funclet_pad),
    **dict.fromkeys(["unreachable", "fence"], InstructionParser.bare),
    "load": InstructionParser.load,
    "alloca": InstructionParser.alloca,
    "getelementptr": InstructionParser.getelementptr,
    "extractvalue": InstructionParser.extractvalue,
    "ret": InstructionParser.ret,
    "br": InstructionParser.br,
    "switch": InstructionParser.switch,
    "indirectbr": InstructionParser.indirectbr,
    "phi": InstructionParser.phi,
    "landingpad": InstructionParser.landingpad,
    "catchswitch": InstructionParser.catchswitch,
    "catchret": InstructionParser.catchret,
    "cleanupret": InstructionParser.cleanupret,
}
OPCODES = frozenset(_FORMS)
