"""`blockaddress` constants, which name a block by a label in their text."""

from __future__ import annotations

from ehlab.ir._block import Block
from ehlab.ir._function import Function
from ehlab.ir.text.printer import BLOCK_ADDRESS
from ehlab.ir.values import Constant, Value


def addressed_block(value: Value, function: Function) -> Block | None:
    """The block of `function` whose address `value` is."""
    found = BLOCK_ADDRESS.fullmatch(value.ref)
    return function.addressed.get(found[2]) if found and found[1] == function.ref else None


def take_address(block: Block) -> Constant:
    function, label = block.function, block.ref
    while function.addressed.setdefault(label, block) is not block:
        label = f"%taken{'.' * len(label)}"
    return Constant("ptr", f"blockaddress({function.ref}, {label})")


def forget_if_unused(address: Value, function: Function) -> None:
    """A block whose address nothing holds any more is free to be merged."""
    found, module = BLOCK_ADDRESS.fullmatch(address.ref), function.module
    if not found or any(other.mentions(address.ref) for other in module.functions):
        return
    if not any(address.ref in v.initializer.ref for v in module.variables if v.initializer):
        function.addressed.pop(found[2], None)
