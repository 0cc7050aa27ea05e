"""A mutable SSA model of LLVM 22's IR, with the edits and analyses that passes are made of."""

from ehlab.ir._analysis.dominators import Dominators
from ehlab.ir._analysis.funclets import funclet_colours
from ehlab.ir._analysis.lines import ir_line
from ehlab.ir._analysis.liveness import Liveness, live_in_blocks
from ehlab.ir._analysis.locations import Location, source_location
from ehlab.ir._analysis.loops import Loop, Loops
from ehlab.ir._analysis.orders import postorder, preorder, reverse_postorder
from ehlab.ir._analysis.personalities import Personality, personality_of
from ehlab.ir._block import Block
from ehlab.ir._function import Function
from ehlab.ir._instruction import Instruction
from ehlab.ir._kinds import Call, CatchSwitch, FuncletPad, FuncletReturn, Invoke, LandingPad, Phi
from ehlab.ir._module import Module, Origin
from ehlab.ir._rewriting.builder import Builder
from ehlab.ir._rewriting.cloning import clone_blocks, clone_instruction
from ehlab.ir._rewriting.ssa import SSAUpdater
from ehlab.ir._rewriting.surgery import (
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
from ehlab.ir._syntax import Syntax
from ehlab.ir._values import NO_PAD, NULL, Argument, Constant, GlobalValue, Local, Value, poison
from ehlab.ir._variable import GlobalVariable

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
]
