"""How reasons name instructions and edges."""

from __future__ import annotations

from ehlab.abi.display_names import label, short_name
from ehlab.arc.inst_kind import INTRINSIC_PREFIX, PLAIN_PREFIX, RUNTIME
from ehlab.ir import Block, Call, Instruction

Edge = tuple[Block, Block]

_NOUNS = {"ret": "return", "icmp": "comparison", "br": "branch"}


def runtime_entry(call: Call) -> str:
    """`retain` for either spelling of that entry point; empty for any other callee."""
    for prefix in (INTRINSIC_PREFIX, PLAIN_PREFIX):
        if call.callee_name.startswith(prefix):
            entry = call.callee_name.removeprefix(prefix).replace(".", "_")
            return entry if entry in RUNTIME else ""
    return ""


def phrase(inst: Instruction) -> str:
    """Such as "the call to tick", or "the release of %x"."""
    if not isinstance(inst, Call):
        return f"the {_NOUNS.get(inst.opcode, inst.opcode)} {inst.ref or f'in {label(inst.block)}'}"
    if entry := runtime_entry(inst):
        has_subject = inst.args and "Pool" not in entry
        return f"the {entry} of {inst.args[0].ref}" if has_subject else f"the {entry}"
    if not inst.callee_name:
        return (
            "the inline assembly" if inst.is_inline_asm else f"the call through {inst.callee.ref}"
        )
    return f"the call to {short_name(inst.function.module, inst.callee_name)}"


def opening(inst: Instruction) -> str:
    """`phrase`, to start a sentence with."""
    return "T" + phrase(inst)[1:]


def edge_text(edge: Edge) -> str:
    return f"{label(edge[0])} → {label(edge[1])}"
