"""The rows of the call-site table, for blocks laid out in the order of the IR, as at `-O0`.

Table-based EH gives a row to each run of invokes with one pad, and a row with no pad to each
stretch between them in which something may throw. The rest are gaps, where a throw terminates.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ehlab.ir import Block, Call, Function, Instruction, Invoke
from ehlab.ir._analysis.machine_calls import callee_symbol, counts_as_throwing, has_stack_protector

# The runtime's entry points that exist to unwind, whatever a declaration says of them.
_THROWERS = frozenset(
    "_Unwind_Resume _Unwind_RaiseException _Unwind_Resume_or_Rethrow _Unwind_ForcedUnwind "
    "__cxa_end_cleanup __cxa_throw __cxa_rethrow __cxa_bad_cast __cxa_bad_typeid "
    "__cxa_throw_bad_array_new_length objc_exception_throw objc_exception_rethrow".split()
)


@dataclass
class Range:
    """`calls` are the instructions for whose sake the row exists."""

    pad: Block | None
    calls: list[Instruction] = field(default_factory=list)


@dataclass(frozen=True)
class UncoveredCall:
    """A call or a `resume` that may unwind from a gap in the table, which terminates."""

    instruction: Instruction
    callee: str
    reason: str


def emits_no_code(invoke: Invoke) -> bool:
    return invoke.callee_name.startswith(("llvm.donothing", "llvm.seh."))


def sjlj_ranges(blocks: Sequence[Block]) -> list[Range]:
    """A row for each invoke, since the function context holds the row's number."""
    invokes = (block.last for block in blocks if isinstance(block.last, Invoke))
    return [Range(i.unwind_dest, [i]) for i in invokes if not emits_no_code(i)]


def address_ranges(blocks: Sequence[Block]) -> tuple[list[Range], list[UncoveredCall]]:
    """The rows, and the calls that needed one and fell into a gap."""
    rows: list[Range] = []
    uncovered: list[UncoveredCall] = []
    for stretch, invoke in _stretches(blocks):
        doubtful = [found for inst in stretch if (found := _unwinds_unnoticed(inst))]
        throwing = [inst for inst in stretch if counts_as_throwing(inst)]
        if not invoke and not throwing and has_stack_protector(blocks[0].function):
            throwing = [block.terminator for block in blocks if block.terminator.opcode == "ret"]
        if throwing:
            rows.append(Range(None, throwing))
        elif not (invoke and rows and rows[-1].pad is invoke.unwind_dest):
            uncovered += doubtful  # otherwise the two invokes' one row spans the stretch
        if invoke:
            if not rows or rows[-1].pad is not invoke.unwind_dest:
                rows.append(Range(invoke.unwind_dest))
            rows[-1].calls.append(invoke)
    return rows, uncovered


def _stretches(blocks: Sequence[Block]) -> Iterator[tuple[list[Instruction], Invoke | None]]:
    """The instructions between two invokes, and the invoke that ends them."""
    resumes = [block.terminator for block in blocks if block.terminator.opcode == "resume"]
    shared = resumes if len(resumes) > 1 else []  # they jump to one call at the function's end
    stretch: list[Instruction] = []
    for block in blocks:
        for inst in block.instructions:
            if isinstance(inst, Invoke):
                if not emits_no_code(inst):
                    yield stretch, inst
                    stretch = []
            elif not (shared and inst.opcode == "resume"):
                stretch.append(inst)
    yield stretch + shared, None


def _unwinds_unnoticed(inst: Instruction) -> UncoveredCall | None:
    """Whether `inst` unwinds although the table's writer takes it to be harmless."""
    if isinstance(inst, Call) and inst.is_inline_asm:
        reason = "The assembly is marked `unwind`, but only calls get a row, so a throw terminates."
        return UncoveredCall(inst, "asm", reason) if inst.may_unwind else None
    name = callee_symbol(inst)
    callee = inst.function.module.get(name) if name in _THROWERS else None
    if not isinstance(callee, Function) or not callee.has_attribute("nounwind"):
        return None
    subject = f"This `resume` calls {name}, which" if inst.opcode == "resume" else name
    reason = f"{subject} is declared nounwind, so the call gets no row and the throw terminates."
    return UncoveredCall(inst, name, reason)
