"""Build a function's blocks from LLVM's print of them, with use lists in LLVM's order.

LLVM's reader adds each use as it meets it, and moves the uses of a value that is defined further
down across in reverse. A block's `; preds =` comment overrides that, since bitcode may keep an
order of its own.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, cast

from ehlab.ir._block import Block
from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import CLASSES
from ehlab.ir.syntax import DebugRecord
from ehlab.ir.text._templates import TemplateParser
from ehlab.ir.text.lexical import NAME, Malformed, expected
from ehlab.ir.values import Constant, Local, Value

if TYPE_CHECKING:
    from ehlab.ir._function import Function

_CONTINUATION = re.compile(r"\n(?: {4,}(?![ #])|  (?=\]))")
_LABEL = re.compile(rf"\n({NAME}):(?: +; preds = (.*)| +;.*)?")
_LOCAL = re.compile(rf"%{NAME}")
_DESCRIBED = re.compile(rf"(?<=[^,{{] )(%{NAME})(?=[,)])")


def parse_body(function: Function, text: str) -> None:
    try:
        _BodyParser(function).parse(text)
    except Malformed as error:
        raise Malformed(f"{function.module.name}: in {function.ref}: {error}") from None


class _BodyParser:
    def __init__(self, function: Function) -> None:
        self.function = function
        self.names = function._names
        self.forward: dict[str, Local] = {}
        self.constants: dict[tuple[str, str], Value] = {}
        self.records: list[tuple[Instruction, list[str]]] = []
        self.reader = TemplateParser(function.module, self.resolve, self.names, self.constants)

    def parse(self, text: str) -> None:
        function = self.function
        if text.startswith("\n "):
            text = f"\n{function._next_number}:{text}"  # an unnamed entry block has no label
        labels = _LABEL.findall(text)
        for label, _ in labels:
            block = Block(function, function._new_id(), f"%{label}")
            self.define(block)
            function._link(block, None)
        self.fill_blocks(text)
        if self.forward:
            raise Malformed(f"{next(iter(self.forward))} is never defined")
        self.attach_records()
        for label, predecessors in labels:
            if "," in predecessors:
                _order_edges(self.names[f"%{label}"], _LOCAL.findall(predecessors))
        for label in function.module._addressed_labels(function.ref):
            if isinstance(addressed := self.names.get(label), Block):
                function.addressed[label] = addressed

    def fill_blocks(self, text: str) -> None:
        # What comes before the first label is empty, so the pieces pair off from the second.
        pieces = _LABEL.split(_CONTINUATION.sub(" ", text))
        if pieces[0].strip():
            raise expected("a label", pieces[0].strip(), 0)
        for label, lines in zip(pieces[1::3], pieces[3::3], strict=True):
            self.fill(cast(Block, self.names[f"%{label}"]), lines.split("\n"))

    def fill(self, block: Block, lines: list[str]) -> None:
        """This is the parser's inner loop, so it links and registers instructions by itself."""
        function, parse, names = self.function, self.reader.parse, self.names
        last: Instruction | None = None
        records: list[str] = []
        for line in filter(None, lines):
            if line[:5] == "    #":
                records.append(line[4:])
                continue
            try:
                parts = parse(line)
            except Malformed as error:
                raise Malformed(f"{error}, in `{line.strip()[:200]}`") from None
            inst = CLASSES.get(parts[1], Instruction)(function, function._next_id, *parts)
            function._next_id += 1
            ref = parts[0]
            if ref in names or ref in self.forward or ref[1:2].isdecimal():
                self.define(inst)
            else:
                function._by_id[inst.id] = inst
                if ref:
                    names[ref] = inst
            inst.block, inst.prev, inst.next = block, last, None
            if last is None:
                block.first = inst
            else:
                last.next = inst
            block.last = last = inst
            if records:
                self.records.append((inst, records))
                records = []

    def define(self, value: Local) -> None:
        if value.ref in self.names:
            raise Malformed(f"{value.ref} is defined twice")
        self.function._claim(value)
        if self.forward and (placeholder := self.forward.pop(value.ref, None)):
            if (placeholder.type == "label") != (value.type == "label"):
                raise Malformed(f"{value.ref} is not a block")
            for user, slot in placeholder.uses:
                user._operands[slot] = value
                value._uses[user, slot] = None

    def resolve(self, type_: str, text: str) -> Value:
        value: Value | None
        if text[0] == "%":
            value = self.names.get(text) or self.forward.get(text)
            if value is None:
                value = self.forward[text] = Local(self.function, -1, type_, text)
        elif (value := self.constants.get((type_, text))) is None:
            value = self.constants[type_, text] = self.function.module._constant(type_, text)
        if (type_ == "label") != isinstance(value, Block):
            raise Malformed(f"{text} is not of type {type_}")
        return value

    def attach_records(self) -> None:
        for inst, lines in self.records:
            records = []
            for line in lines:
                parts = _DESCRIBED.split(line)
                values = (self.names.get(ref) or Constant("metadata", ref) for ref in parts[1::2])
                records.append(DebugRecord(tuple(parts[::2]), tuple(values)))
            inst._hold(tuple(records))


def _order_edges(block: Local, predecessors: list[str]) -> None:
    rank = {ref: index for index, ref in enumerate(reversed(predecessors))}
    block._uses = dict.fromkeys(sorted(block._uses, key=lambda use: rank.get(use[0].block.ref, -1)))
