"""Copy an edited function into another module, keeping its ids and its use-list orders."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from ehlab.ir._block import Block
from ehlab.ir._instruction import Instruction
from ehlab.ir.text.printer import numbering
from ehlab.ir.values import Argument, GlobalValue, Local, Value, poison

if TYPE_CHECKING:
    from ehlab.ir._function import Function
    from ehlab.ir._module import Module


def copy_function(source: Function, duplicate: Function) -> None:
    duplicate._signature, duplicate._is_parsed, duplicate.is_edited = source.signature, True, True
    duplicate._next_id, duplicate._next_number = source._next_id, source._next_number
    duplicate._last_suffix = source._last_suffix
    duplicate._arguments = tuple(Argument(duplicate, a.id, a.type, a.ref) for a in source.arguments)
    copies: dict[Value, Any] = dict(zip(source.arguments, duplicate._arguments, strict=True))
    for block in source.blocks:
        copies[block] = Block(duplicate, block.id, block.ref)
        duplicate._link(copies[block], None)
        for i in block.instructions:
            copies[i] = type(i)(duplicate, i.id, i.ref, i.opcode, i.type, [], i.syntax, i.metadata)
            copies[block]._link(copies[i], None, True)

    def counterpart(value: Value) -> Value:
        if isinstance(value, Local):
            return copies.get(value) or poison(value.type)  # a debug record's, since erased
        return duplicate.module._globals[value.ref] if isinstance(value, GlobalValue) else value

    for original, copy in copies.items():
        assert isinstance(original, Local)
        duplicate._claim(copy)
        copy._uses = {(copies[user], slot): None for user, slot in original._uses}
        if isinstance(original, Instruction):
            copy._operands = [counterpart(value) for value in original.operands]
            records = original.records
            copy._hold(tuple(r._replace(values=tuple(map(counterpart, r.values))) for r in records))
    for label, block in source.addressed.items():
        duplicate.addressed[label] = copies.get(block, block)


def hollowed(module: Module, kept: Collection[str]) -> Module:
    """A copy in which other functions are only `unreachable`, so that LLVM has little to do."""
    duplicate = module.copy()
    for function in duplicate.functions:
        own = function._text.count(f"blockaddress({function.ref},")
        is_addressed = len(module._addressed_labels(function.ref)) > own
        is_referred_into = is_addressed or function.mentions("@llvm.localescape")
        if not (function.name in kept or function.is_edited or is_referred_into):
            function._text = "\n  unreachable"
    return duplicate


def renumber(function: Function) -> None:
    """Give unnamed values the numbers that they print with. Done when a pass has finished."""
    if not function.is_edited:
        return
    numbers = numbering(function)
    for value in numbers:
        del function._names[value.ref]
    function._next_number = 0
    for value, ref in numbers.items():
        assert isinstance(value, Local)
        value.ref = ref
        function._claim(value)
