"""Questions about IR, as in LLVM's lib/Analysis. Nothing here changes it."""

from ehlab.ir.analysis.basic_alias import AliasResult, MemoryLocation, alias
from ehlab.ir.analysis.dominators import Dominators
from ehlab.ir.analysis.effects import is_trivially_dead, memory_access
from ehlab.ir.analysis.funclets import funclet_colours, parent_pad
from ehlab.ir.analysis.instruction_simplify import simplify
from ehlab.ir.analysis.lines import ir_line
from ehlab.ir.analysis.linkage import is_interposable
from ehlab.ir.analysis.liveness import Liveness, live_in_blocks
from ehlab.ir.analysis.locations import Location, inlining_chain, source_location
from ehlab.ir.analysis.loops import Loop, Loops
from ehlab.ir.analysis.orders import postorder, preorder, reverse_postorder
from ehlab.ir.analysis.personalities import Personality, personality_name, personality_of
from ehlab.ir.analysis.value_tracking import underlying_object

__all__ = [
    "AliasResult",
    "Dominators",
    "Liveness",
    "Location",
    "Loop",
    "Loops",
    "MemoryLocation",
    "Personality",
    "alias",
    "funclet_colours",
    "inlining_chain",
    "ir_line",
    "is_interposable",
    "is_trivially_dead",
    "live_in_blocks",
    "memory_access",
    "parent_pad",
    "personality_name",
    "personality_of",
    "postorder",
    "preorder",
    "reverse_postorder",
    "simplify",
    "source_location",
    "underlying_object",
]
