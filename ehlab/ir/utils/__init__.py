"""Edits that keep the IR valid, as in LLVM's lib/Transforms/Utils."""

from ehlab.ir.utils.basic_blocks import (
    change_to_call,
    change_to_invoke,
    change_to_unreachable,
    erase_blocks,
    remove_predecessor,
    replace_instruction,
    split_block,
    split_edge,
    unreachable_blocks,
)
from ehlab.ir.utils.builder import Builder
from ehlab.ir.utils.cloning import clone_blocks, clone_instruction
from ehlab.ir.utils.demotion import demote_phi, demote_value
from ehlab.ir.utils.promotion import promote_slots
from ehlab.ir.utils.ssa_updater import SSAUpdater

__all__ = [
    "Builder",
    "SSAUpdater",
    "change_to_call",
    "change_to_invoke",
    "change_to_unreachable",
    "clone_blocks",
    "clone_instruction",
    "demote_phi",
    "demote_value",
    "erase_blocks",
    "promote_slots",
    "remove_predecessor",
    "replace_instruction",
    "split_block",
    "split_edge",
    "unreachable_blocks",
]
