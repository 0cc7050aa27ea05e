"""`llc` answers two builtins before it prepares, and a pad may go with the branch on an answer."""

from __future__ import annotations

from ehlab.ir import Argument, Call, Constant, Function, Instruction, Value
from ehlab.ir._folding.simplify import simplify


def answer_queries(function: Function) -> None:
    """Replace `__builtin_constant_p` and `__builtin_object_size` by their values."""
    if not function.mentions("@llvm.is.constant") and not function.mentions("@llvm.objectsize"):
        return
    for call in function.calls():
        if call.callee_name.startswith("llvm.is.constant"):
            call.replace_all_uses_with(simplify(call) or Constant("i1", 0))
        elif call.callee_name.startswith("llvm.objectsize") and (size := _object_size(call)):
            call.replace_all_uses_with(size)


def _object_size(call: Call) -> Value | None:
    """Only for a whole local variable, and for a pointer of which nothing is known."""
    pointer, wants_least = call.args[0], call.args[1].ref == "true"
    opcode = pointer.opcode if isinstance(pointer, Instruction) else ""
    if opcode == "load" or (isinstance(pointer, Argument) and not pointer.has_attribute("byval")):
        return Constant(call.type, 0 if wants_least else -1)
    if isinstance(pointer, Instruction) and opcode == "alloca" and not pointer.operands:
        return Constant(call.type, call.function.module.layout.size(pointer.element_type))
    return None
