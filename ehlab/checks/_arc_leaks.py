"""Lint for a strong reference that is released when a call returns, but not when it throws.

Without `-fobjc-arc-exceptions`, clang gives a strong variable no cleanup on the unwinding path. An
exception that leaves the function is taken to be fatal, as ARC takes it, so only a leak into a
handler of the same function, from which the program goes on, is reported.
"""

from __future__ import annotations

from collections.abc import Iterator

from ehlab.abi.source_names import SourceNames
from ehlab.checks.finding import Fault
from ehlab.checks.wording import placed
from ehlab.ir import NULL, Block, Call, Dominators, Function, Instruction, Local, Phi, Value
from ehlab.ir.analysis.orders import reach
from ehlab.ir.analysis.value_tracking import has_opcode

_RETAINS = ("llvm.objc.retain", "llvm.objc.retainAutoreleasedReturnValue", "llvm.objc.retainBlock")
_RELEASE, _STORE_STRONG = "llvm.objc.release", "llvm.objc.storeStrong"


def check_arc_leaks(function: Function) -> Iterator[Fault]:
    if not function.mentions("llvm.objc.") or not (invokes := function.invokes()):
        return
    exits = [block for block in function.blocks if block.terminator.opcode == "ret"]
    returning = set(reach(exits, lambda block: block.predecessors))
    caught = [invoke for invoke in invokes if invoke.unwind_dest in returning]
    if not caught:
        return
    dominators = Dominators(function)
    reported: set[Call] = set()
    for owner, releases in _releases(function).items():
        if reported.intersection(releases):
            continue  # the same reference, under another name
        acquisitions = _acquisitions(owner)
        owing = _owing(releases, {inst.block for inst in acquisitions})
        for invoke in caught:
            is_held = any(_precedes(each, invoke, dominators) for each in acquisitions)
            if is_held and invoke.normal_dest in owing and invoke.unwind_dest not in owing:
                reported.update(releases)
                yield _fault(owner, invoke, releases[0])
                break


def _owing(releases: list[Call], acquiring: set[Block]) -> set[Block]:
    """The blocks from which a release comes before the reference is taken anew."""
    ends = [release.block for release in releases]
    blocks = reach(ends, lambda block: [] if block in acquiring else block.predecessors)
    return {block for block in blocks if block not in acquiring or block in ends}


def _releases(function: Function) -> dict[Value, list[Call]]:
    """By what holds the reference: a variable's slot, or the object itself."""
    found: dict[Value, list[Call]] = {}
    for call in function.calls():
        if call.callee_name == _STORE_STRONG and call.args[1] is NULL:
            found.setdefault(call.args[0], []).append(call)
        elif call.callee_name == _RELEASE:
            for owner in reach([call.args[0]], _sources):
                found.setdefault(owner, []).append(call)
    return found


def _sources(value: Value) -> list[Value]:
    if isinstance(value, Phi):
        return list(value.incoming_values)
    if isinstance(value, Call) and value.callee_name in _RETAINS:
        return [value.args[0]]
    if has_opcode(value, "load") and has_opcode(value.operands[0], "alloca"):
        return [value.operands[0]]
    return []


def _acquisitions(owner: Value) -> list[Instruction]:
    """Where the function comes to own the reference."""
    if not isinstance(owner, Local):
        return []
    if has_opcode(owner, "alloca"):
        return [user for user in owner.users if _stored(user, owner) not in (None, NULL)]
    if retains := [u for u in owner.users if isinstance(u, Call) and u.callee_name in _RETAINS]:
        return list(retains)
    return [owner] if isinstance(owner, Call) and not owner.is_intrinsic else []


def _stored(inst: Instruction, slot: Value) -> Value | None:
    if isinstance(inst, Call):
        return inst.args[1] if inst.callee_name == _STORE_STRONG and inst.args[0] is slot else None
    return inst.operands[0] if inst.opcode == "store" and inst.operands[1] is slot else None


def _precedes(inst: Instruction, invoke: Instruction, dominators: Dominators) -> bool:
    if inst.is_terminator:
        return inst is not invoke and dominators.is_available(inst, invoke)
    return dominators.dominates(inst.block, invoke.block)


def _fault(owner: Value, invoke: Call, release: Call) -> Fault:
    names = SourceNames(invoke.function)
    name = (names.at(owner) if has_opcode(owner, "alloca") else names.of(owner)) or owner.ref
    message = (
        f"`{name}` leaks if {placed(invoke)} throws: it is released when the call returns, but not "
        "on the way to the handler. Compile with `-fobjc-arc-exceptions`."
    )
    return Fault("arc-leak-on-throw", message, [invoke, release])
