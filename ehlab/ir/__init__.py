"""A mutable SSA model of LLVM 22's IR, with the edits and analyses that passes are made of.

Types are the strings that LLVM prints. `NULL` is the constant `ptr null`, and `NO_PAD` is the
`none` that an outermost pad is within. An analysis describes a function as it was when it was made.
"""

from ehlab.ir import analysis, utils
from ehlab.ir._block import Block
from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import Call, CatchSwitch, FuncletPad, FuncletReturn, Invoke, LandingPad, Phi
from ehlab.ir._module import Module, Origin
from ehlab.ir._variable import GlobalVariable
from ehlab.ir.analysis.dominators import Dominators
from ehlab.ir.analysis.funclets import funclet_colours
from ehlab.ir.analysis.lines import ir_line
from ehlab.ir.analysis.liveness import Liveness, live_in_blocks
from ehlab.ir.analysis.locations import Location, source_location
from ehlab.ir.analysis.loops import Loop, Loops
from ehlab.ir.analysis.orders import postorder, preorder, reverse_postorder
from ehlab.ir.analysis.personalities import Personality, personality_of
from ehlab.ir.syntax import Syntax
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
from ehlab.ir.utils.ssa_updater import SSAUpdater
from ehlab.ir.values import NO_PAD, NULL, Argument, Constant, GlobalValue, Local, Value, poison

__all__ = [
    "NO_PAD",
    "NULL",
    "Argument",
    "Block",
    "Builder",
    "Call",
    "CatchSwitch",
    "Constant",
    "Dominators",
    "FuncletPad",
    "FuncletReturn",
    "Function",
    "GlobalValue",
    "GlobalVariable",
    "Instruction",
    "Invoke",
    "LandingPad",
    "Liveness",
    "Local",
    "Location",
    "Loop",
    "Loops",
    "Module",
    "Origin",
    "Personality",
    "Phi",
    "SSAUpdater",
    "Syntax",
    "Value",
    "analysis",
    "change_to_call",
    "change_to_invoke",
    "change_to_unreachable",
    "clone_blocks",
    "clone_instruction",
    "erase_blocks",
    "funclet_colours",
    "ir_line",
    "live_in_blocks",
    "personality_of",
    "poison",
    "postorder",
    "preorder",
    "remove_predecessor",
    "replace_instruction",
    "reverse_postorder",
    "source_location",
    "split_block",
    "split_edge",
    "unreachable_blocks",
    "utils",
]
