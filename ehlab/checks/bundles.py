"""Lint for code that `win-eh-prepare` deletes because it cannot be in its funclet.

A block may belong to several funclets, and is then cloned for each. So the loss is worked out on
copies: pairs of a block and a colour.
"""

from __future__ import annotations

from collections.abc import Iterator

from ehlab.checks.finding import Fault
from ehlab.checks.wording import callee, named, placed
from ehlab.ir import Block, Call, FuncletReturn, Function, Instruction
from ehlab.ir.analysis.funclets import colour_after, colouring, funclet_pad, why_implausible
from ehlab.ir.analysis.orders import reach
from ehlab.support.wording import counted, enumerated, plural

Copy = tuple[Block, Block]

DELETING = ("missing-bundle", "wrong-bundle", "wrong-funclet-exit")


def check_bundles(function: Function) -> Iterator[Fault]:
    misfits = {copy: found for copy in colouring(function) if (found := _misfits(*copy))}
    if not misfits:
        return
    entry = (function.entry, function.entry)
    claimed = set(reach([entry], lambda copy: [] if copy in misfits else _onward(copy)))
    reported: set[Instruction] = set()
    for copy in reach([entry], _onward):
        for inst in misfits.get(copy, ()):
            if inst not in reported:
                reported.add(inst)
                is_first = inst is misfits[copy][0]
                yield _fault(inst, copy[1], _lost(inst, copy, claimed) if is_first else [])


def _misfits(block: Block, colour: Block) -> list[Instruction]:
    pad = funclet_pad(colour)
    return [inst for inst in block.instructions if not fits_funclet(inst, pad)]


def fits_funclet(inst: Instruction, pad: Instruction | None) -> bool:
    """Whether code generation keeps `inst` in the funclet of `pad`; None is the function's body."""
    return not why_implausible(inst, pad)


def _onward(copy: Copy) -> list[Copy]:
    block, colour = copy
    after = colour_after(block.terminator, colour)
    return [(target, target if target.pad else after) for target in block.successors]


def _lost(misfit: Instruction, copy: Copy, claimed: set[Copy]) -> list[Instruction]:
    """The rest of the block, and the dead code behind it that no earlier finding lists."""
    behind = reach([copy], lambda each: [c for c in _onward(each) if c not in claimed])[1:]
    claimed.update([copy, *behind])
    rest = misfit.block.instructions
    blocks = dict.fromkeys(block for block, _ in behind)
    return [*rest[rest.index(misfit) + 1 :], *(i for block in blocks for i in block.instructions)]


def _fault(inst: Instruction, colour: Block, lost: list[Instruction]) -> Fault:
    pad = funclet_pad(colour)
    place = f"`{named(pad)}`" if pad else "no funclet"
    if not isinstance(inst, Call):
        rule, problem = "wrong-funclet-exit", f"is reached in {place}, which it cannot leave"
        remedy = f"Leave {pad.ref} by its own {pad.opcode.replace('pad', 'ret')}." if pad else ""
    else:
        rule = "wrong-bundle" if inst.funclet else "missing-bundle"
        says = f"its bundle names {inst.funclet.ref}" if inst.funclet else "has no funclet bundle"
        problem = f"runs in {place} but {says}"
        remedy = f'It needs `[ "funclet"(token {pad.ref}) ]`.' if pad else "It needs no bundle."
    message = (
        f"{placed(inst)} {problem}, so code generation replaces it with `unreachable`. "
        f"{_spell_loss(inst, lost)}{remedy}"
    )
    return Fault(rule, message.strip(), [inst, *lost])


def _spell_loss(misfit: Instruction, lost: list[Instruction]) -> str:
    calls = [inst for inst in lost if isinstance(inst, Call) and not inst.is_intrinsic]
    returns = [inst for inst in lost if isinstance(inst, FuncletReturn)]
    blocks = [block.ref for block in dict.fromkeys(i.block for i in lost) if block != misfit.block]
    parts = [f"`{named(inst)}`" for inst in returns]
    if calls:
        names = list(dict.fromkeys(f"`{callee(call)}`" for call in calls))
        parts.insert(0, f"the {plural('call', len(calls))} to {enumerated(names)}")
    if blocks:
        parts.append(f"the {plural('block', len(blocks))} {enumerated(blocks)}")
    count = counted(len(lost), "instruction")
    detail = f": {enumerated(parts)}" if parts else ""
    return f"Lost with it {'are' if len(lost) > 1 else 'is'} {count}{detail}. " if lost else ""
