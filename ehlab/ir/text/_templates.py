"""Parse each shape of instruction once.

Most lines of a module differ from an earlier one only in their local names and their metadata. A
template is what the parser made of such a line when it had a marker in the place of each name.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from ehlab.ir.syntax import Syntax
from ehlab.ir.text._instruction_parser import InstructionParser, Parts, read_metadata
from ehlab.ir.text.lexical import NAME, Malformed
from ehlab.ir.values import Value

if TYPE_CHECKING:
    from ehlab.ir._module import Module

_LOCAL = re.compile(rf"(%{NAME})")
_MARKER = '%"\0'  # LLVM prints no name like it


class Template(NamedTuple):
    is_named: bool
    opcode: str
    type: str
    operands: list[tuple[int, tuple[str, str]]]  # which name it is, or -1; its type and its text
    syntax: Syntax


Templates = dict[tuple[str | None, ...], Template | None]


class TemplateParser:
    """Gives what `InstructionParser` gives, and leaves it the lines that fit no template."""

    def __init__(
        self,
        module: Module,
        resolve: Callable[[str, str], Value],
        names: Mapping[str, Value],
        constants: Mapping[tuple[str, str], Value],
    ) -> None:
        """`resolve` is asked only for what is not yet among `names` or `constants`."""
        self.module = module
        self.resolve = resolve
        self.named = names.get
        self.constant = constants.get
        self.templates = module._templates
        self.type_name = module._type_names.get

    def parse(self, line: str) -> Parts:
        head, mark, attached = line.partition(", !")
        pieces = _LOCAL.split(head)
        names = pieces[1::2]
        pieces[1::2] = map(self.type_name, names)  # a type's name is part of the shape
        shape = tuple(pieces)
        try:
            template = self.templates[shape]
        except KeyError:
            template = self.templates[shape] = self._make_template(shape)
        if template is None or (mark and ('"' in attached or ";" in attached)):
            return InstructionParser(self.module, self.resolve).parse(line)
        is_named, opcode, type_, wanted, syntax = template
        operands = []
        for index, key in wanted:
            value = self.constant(key) if index < 0 else self.named(names[index])
            if value is None or value.type != key[0]:
                value = self.resolve(key[0], key[1] or names[index])
            operands.append(value)
        metadata = read_metadata(attached) if mark else ()
        return names[0] if is_named else "", opcode, type_, operands, syntax, metadata

    def _make_template(self, shape: tuple[str | None, ...]) -> Template | None:
        marked = [
            f'{_MARKER}{n // 2}"' if piece is None else piece for n, piece in enumerate(shape)
        ]
        parser = InstructionParser(self.module, _stand_in)
        try:
            ref, opcode, type_, values, syntax, _ = parser.parse("".join(marked))
        except Malformed:
            return None
        operands = [
            (int(v.ref[len(_MARKER) : -1]), (v.type, ""))
            if v.ref.startswith(_MARKER)
            else (-1, (v.type, v.ref))
            for v in values
        ]
        # A marker that did not become an operand was inside a string or a constant.
        placed = sum(index >= 0 for index, _ in operands) + ref.startswith(_MARKER)
        if placed != shape.count(None):
            return None
        return Template(bool(ref), opcode, type_, operands, syntax)


def _stand_in(type_: str, text: str) -> Value:
    value = Value()
    value.type, value.ref = type_, text
    return value
