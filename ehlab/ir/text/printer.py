"""Print functions and modules as LLVM does.

A value keeps its number while a pass runs, so that steps can name it. LLVM wants the numbers in
order, so printing gives out new ones without changing the function.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ehlab.ir.text.formatting import Groups, Ref, format_instruction, own_ref
from ehlab.ir.text.lexical import NAME
from ehlab.ir.values import Local, Value

if TYPE_CHECKING:
    from ehlab.ir._block import Block
    from ehlab.ir._function import Function
    from ehlab.ir._module import Module

BLOCK_ADDRESS = re.compile(rf"blockaddress\((@{NAME}), (%{NAME})\)")


def numbering(function: Function) -> dict[Value, str]:
    """The number that LLVM would give each unnamed value."""
    unnamed = (value for value in _locals(function) if value.ref[1:].isdecimal())
    return {value: f"%{number}" for number, value in enumerate(unnamed)}


def _locals(function: Function) -> Iterator[Local]:
    yield from function.arguments
    for block in function.blocks:
        yield block
        yield from block.instructions


def format_function(function: Function, groups: Groups) -> str:
    if not function._is_parsed:
        return function.header + (f"{function._text}\n}}" if function._text else "")
    numbers = numbering(function) if function.is_edited else {}
    ref: Ref = (lambda value: numbers.get(value) or value.ref) if numbers else own_ref
    signature = function.signature
    attributes = groups(signature.attributes) if signature.attributes else ""
    if function.is_declaration:
        return signature.format(function.ref, None, attributes)
    lines = [signature.format(function.ref, [ref(a) for a in function.arguments], attributes)]
    for block in function.blocks:
        lines += _label(block, ref)
        for inst in block.instructions:
            if inst.records:
                lines += [f"    {record.format(ref)}" for record in inst.records]
            lines.append(f"  {format_instruction(inst, ref, groups)}")
    return "\n".join([*lines, "}"])


def _label(block: Block, ref: Ref) -> list[str]:
    label = f"{ref(block)[1:]}:"
    if block.prev is None:
        return [label] if block.is_named else []
    predecessors = ", ".join(map(ref, block.predecessors))
    comment = f"; preds = {predecessors}" if predecessors else "; No predecessors!"
    return ["", f"{label:<49} {comment}"]


def format_module(module: Module) -> str:
    first_free = 1 + max((int(group[1:]) for group in module.attribute_groups), default=-1)
    added: dict[tuple[str, ...], str] = {}

    def group_of(attributes: tuple[str, ...]) -> str:
        known = module._group_numbers.get(attributes)
        return known or added.setdefault(attributes, f"#{first_free + len(added)}")

    sections = [module._preamble]
    for kind in ("variable", "alias", "ifunc"):
        sections.append("\n".join(str(v) for v in module.variables if v.kind == kind))
    for function in module._all_functions():
        sections.append(_attribute_comment(function) + format_function(function, group_of))
    groups = module.attribute_groups | {group: attributes for attributes, group in added.items()}
    sections.append("\n".join(f"attributes {g} = {{ {' '.join(a)} }}" for g, a in groups.items()))
    sections.append(module.format_metadata())
    text = "\n\n".join(filter(None, sections)) + "\n"
    return _follow_block_addresses(module, text) if module.has_block_addresses else text


def _attribute_comment(function: Function) -> str:
    if not function.is_edited:
        return function.module._comments.get(function.ref, "")
    shown = " ".join(a for a in function.signature.attributes if not a.startswith('"'))
    return f"; Function Attrs: {shown}\n" if shown else ""


def _follow_block_addresses(module: Module, text: str) -> str:
    """Constants name a block by the label that it had when loaded; give them today's."""
    edited = {f.ref: (f, numbering(f)) for f in module._all_functions() if f.addressed}

    def current(found: re.Match[str]) -> str:
        function, numbers = edited.get(found[1], (None, {}))
        block = function.addressed.get(found[2]) if function else None
        if block is None:
            return found[0]
        if block.is_erased:
            return "inttoptr (i32 1 to ptr)"  # as LLVM has it: not null, and not any block
        return f"blockaddress({found[1]}, {numbers.get(block, block.ref)})"

    return BLOCK_ADDRESS.sub(current, text)
