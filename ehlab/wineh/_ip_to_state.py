"""The ranges of code that share a state, from which x86-64 and AArch64 tables are made.

The code is taken in the order in which `llc -O0` lays it out: funclet by funclet, and within each
as the IR has it. A range lasts until something that can throw needs another state.

Mirrors `InvokeStateChangeIterator`, `WinException::computeIP2StateTable` and
`emitCSpecificHandlerTable` in llvm/lib/CodeGen/AsmPrinter/WinException.cpp, and
`SelectionDAGISel::reportIPToStateForBlocks`.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from ehlab.abi.machine_calls import counts_as_throwing
from ehlab.ir import Block, Call, Function, Instruction, Invoke
from ehlab.ir.utils.demotion import is_static_alloca
from ehlab.wineh.numbering import Numbered

# Code that must be in a certain state; None for a plain call, which gets no label.
_Point = tuple[Block | Instruction | None, int]

_WITHOUT_CODE = ("llvm.lifetime.", "llvm.seh.", "llvm.assume", "llvm.donothing", "llvm.localescape")


@dataclass(slots=True)
class Range:
    """The range that opens a funclet starts at its block. Code that needs no label of its own,
    because it is in the funclet's base state, starts just after the range before it."""

    funclet: Block
    state: int
    first: Block | Instruction
    last: Block | Instruction
    starts_after: bool = False


def state_ranges(numbered: Numbered) -> list[Range]:
    ranges, tables = [], numbered.tables
    for funclet, code in _layout(numbered).items():
        if funclet.pad is None or (tables.scheme == "c++" and _opcode(funclet) == "catchpad"):
            base = tables.base_state(funclet)
            points = (point for block in code for point in _points(block, base, numbered))
            ranges += _join(funclet, base, points)
    return ranges


def states_between_calls(numbered: Numbered) -> dict[Instruction, int]:
    """The state that the ranges give to each instruction, whether or not it asked for one.

    A range takes in all code up to its last label, even blocks that only fall in between. A row of
    the C++ table has no end, so it lasts until the next row's first label.
    """
    states: dict[Instruction, int] = {}
    for funclet, code in _layout(numbered).items():
        base = held = numbered.tables.base_state(funclet)
        waiting: list[Instruction] = []
        for block in code:
            for where, state in _points(block, base, numbered):
                waiting += block.instructions[:-1] if isinstance(where, Invoke) else ()
                lasts = state == held or (numbered.tables.scheme == "c++" and where is not None)
                between = held if lasts else base
                states.update((inst, between) for inst in waiting if inst not in states)
                own = where.instructions if isinstance(where, Block) else [where] if where else []
                states.update(dict.fromkeys(own, state))
                waiting, held = [], state
                if where is None:
                    states.update(dict.fromkeys(_until_last_throw(block), base))
            waiting += block.instructions
        states.update((inst, base) for inst in waiting if inst not in states)
    return states


def _until_last_throw(block: Block) -> list[Instruction]:
    code = block.instructions
    return list(code[: max(n for n, inst in enumerate(code) if _may_throw_as_code(inst)) + 1])


def _layout(numbered: Numbered) -> dict[Block, list[Block]]:
    """The code from each funclet's start to the next. An `__except` block stays in the body."""
    entry, scheme, funclet_of = numbered.function.entry, numbered.tables.scheme, numbered.funclet_of
    outlined = ("cleanuppad",) if scheme == "seh" else ("cleanuppad", "catchpad")
    members: dict[Block, list[Block]] = {
        block: [] for block in funclet_of if block is entry or _opcode(block) in outlined
    }
    for block, funclet in funclet_of.items():
        members.get(funclet, members[entry]).append(block)
    layout: dict[Block, list[Block]] = {}
    current = entry
    # LLVM only sorts, so a block that the IR has above its funclet's pad falls into another one.
    for block in chain.from_iterable(members.values()):
        current = block if block in members else current
        layout.setdefault(current, []).append(block)
    return layout


def _opcode(funclet: Block) -> str:
    return funclet.pad.opcode if funclet.pad else ""


def _join(funclet: Block, base: int, points: Iterator[_Point]) -> list[Range]:
    ranges = [Range(funclet, base, funclet, funclet)]
    for where, state in chain(points, [(None, base)]):
        if state != ranges[-1].state:
            first = where or ranges[-1].last
            ranges.append(Range(funclet, state, first, first, starts_after=where is None))
        ranges[-1].last = where or ranges[-1].last
    return ranges


def _points(block: Block, base: int, numbered: Numbered) -> Iterator[_Point]:
    if numbered.blocks and _may_fault(block):
        yield block, numbered.blocks[block]
    elif any(map(_may_throw_as_code, block.instructions)):
        yield None, base
    if isinstance(block.last, Invoke) and not block.last.callee_name.startswith(_WITHOUT_CODE):
        yield block.last, numbered.invokes[block.last]


def _may_throw_as_code(inst: Instruction) -> bool:
    if inst.opcode == "alloca":  # one that is sized at run time calls the stack probe
        return not is_static_alloca(inst)
    if isinstance(inst, Invoke):
        return False
    callee = inst.callee if isinstance(inst, Call) else None
    is_imported = isinstance(callee, Function) and "dllimport" in callee.signature.keywords
    return is_imported or counts_as_throwing(inst)  # an import is called through a register


def _may_fault(block: Block) -> bool:
    """It has a load, a store or a call, and some machine code to put a label on."""
    if not any(i.opcode in ("load", "store") or isinstance(i, Call) for i in block.instructions):
        return False
    return any(map(_has_code, block.instructions)) or any(b.phis for b in block.successors)


def _has_code(inst: Instruction) -> bool:
    if isinstance(inst, Call):
        return not inst.callee_name.startswith(_WITHOUT_CODE)
    if inst.opcode == "alloca":
        return not is_static_alloca(inst)
    if inst.opcode == "store":
        return not inst.operands[0].is_undefined
    return not (inst.is_terminator or inst.is_pad or inst.opcode == "phi")
