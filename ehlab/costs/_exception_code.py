"""Find the IR that is there only for exceptions, what it does, and which invokes it serves.

A block is exception code if every path to it takes an unwind edge. Its instructions fall into
pieces: the pad itself (taking the exception, choosing a handler, resuming, terminating), each
cleanup, and handlers. A piece serves the invokes whose unwinding can reach it.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from ehlab.abi.runtime import SYMBOLS, Role
from ehlab.ir import (
    Argument,
    Block,
    Call,
    Function,
    Instruction,
    Invoke,
    LandingPad,
    Module,
    Personality,
    Value,
    personality_of,
)
from ehlab.ir.analysis.constants import strip_casts
from ehlab.ir.analysis.orders import normal_successors, preorder, reach
from ehlab.ir.analysis.value_tracking import underlying_object

HANDLER = "(catch)"
TERMINATE = "(terminate)"
INLINED_CLEANUP = "(inlined cleanup)"
NO_CLEANUP = "(no cleanup)"
INDIRECT = "(indirect call)"

_PAD_ROLES = (Role.RESUME, Role.TERMINATE, Role.UNEXPECTED, Role.PEEK)
_CLEANING_INTRINSICS = ("llvm.objc.", "llvm.mem")
_TEMPORARY = re.compile(r"(?:ref|agg)\.tmp|agg\.result|exn\.slot|ehselector")


class SourcePlace(NamedTuple):
    file: str = ""
    line: int | None = None


class Purpose(NamedTuple):
    """What a piece of exception code does. `kind` is "pad", "cleanup" or "handler"."""

    kind: str
    cleanup: str = ""  # the function that cleans up, by its linkage name where that is known
    variable: str = ""
    is_inlined: bool = False


_PAD = Purpose("pad")
_UNNAMED = Purpose("cleanup", INLINED_CLEANUP)


@dataclass(frozen=True, eq=False)
class Site:
    """An invoke. It holds no IR, so that a whole project's sites fit in memory."""

    function: str
    block: str
    callee: str
    returns: bool  # false for a callee that is there to throw
    place: SourcePlace
    pad: str
    clauses: tuple[str, ...]  # the symbol of each type that its landing pad catches
    actions: tuple[Purpose, ...]  # what unwinding from it runs, the innermost first


@dataclass(eq=False)
class Piece:
    purpose: Purpose
    instructions: list[Instruction]
    pads: list[Block] = field(default_factory=list)  # those from which unwinding reaches it


class ExceptionCode:
    """Of one function. `sites` has its invokes in block order, and `sites_of` by their pads."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self._catchpads_are_handlers = personality_of(function) is not Personality.WASM_CXX
        self.normal = set(reach([function.entry], normal_successors))
        reachable = set(preorder(function))
        invokes = [invoke for invoke in function.invokes() if invoke.block in reachable]
        pads = list(dict.fromkeys(invoke.unwind_dest for invoke in invokes))
        # The inlined calls that are in progress at some throw are the context of a cleanup.
        self._contexts = {
            call
            for invoke in invokes
            if invoke.block in self.normal
            for call in invoke.debug_location.chain[1:]
        }
        self._unwinding = set(reach(pads, self._onward_until_caught))
        self._variables: dict[object, str] = {}
        self._pieces = {
            block: self._split(block)
            for block in function.blocks
            if block in reachable and block not in self.normal
        }
        self.pieces = [piece for pieces in self._pieces.values() for piece in pieces]
        actions = {pad: self._follow(pad) for pad in pads}
        self.sites: dict[Instruction, Site] = {
            invoke: self._site(invoke, actions[invoke.unwind_dest]) for invoke in invokes
        }
        self.sites_of: dict[Block, list[Site]] = {pad: [] for pad in pads}
        for invoke in invokes:
            self.sites_of[invoke.unwind_dest].append(self.sites[invoke])
        self.pad_count = sum(block.pad is not None for block in function.blocks)

    def _onward(self, block: Block) -> list[Block]:
        """An invoke in exception code pays for its own pad, so its unwind edge is not followed."""
        end = block.terminator
        following = [end.normal_dest] if isinstance(end, Invoke) else end.successors
        return [successor for successor in following if successor not in self.normal]

    def _onward_until_caught(self, block: Block) -> list[Block]:
        return [] if any(map(self._begins_handler, block.instructions)) else self._onward(block)

    def _begins_handler(self, inst: Instruction) -> bool:
        if inst.opcode == "catchpad":
            return self._catchpads_are_handlers
        return isinstance(inst, Call) and SYMBOLS.get(inst.callee_name) is Role.BEGIN_CATCH

    def _split(self, block: Block) -> list[Piece]:
        """An instruction that says nothing of itself prepares for the next one that does."""
        purposes: list[Purpose | None] = []
        is_caught = block not in self._unwinding
        for inst in block.instructions:
            is_caught = is_caught or self._begins_handler(inst)
            purposes.append(Purpose("handler", HANDLER) if is_caught else self._purpose(inst))
        following = next(filter(None, reversed(purposes)), _PAD)
        settled = []
        for purpose in reversed(purposes):
            if purpose and not (purpose == _UNNAMED and following.kind == "cleanup"):
                following = purpose
            settled.append(following)
        runs = groupby(zip(reversed(settled), block.instructions, strict=True), lambda p: p[0])
        return [Piece(purpose, [inst for _, inst in run]) for purpose, run in runs]

    def _purpose(self, inst: Instruction) -> Purpose | None:
        """Debug information gives a cleanup its name, and never changes the kind."""
        if inst.is_pad or inst.opcode in ("resume", "cleanupret"):
            return _PAD
        if isinstance(inst, Call):
            if (role := SYMBOLS.get(inst.callee_name)) in _PAD_ROLES:
                terminates = role in (Role.TERMINATE, Role.UNEXPECTED)
                return Purpose("pad", TERMINATE) if terminates else _PAD
            if inst.is_intrinsic and not inst.callee_name.startswith(_CLEANING_INTRINSICS):
                return None
        elif inst.opcode not in ("load", "store", "atomicrmw") or _moves_exception(inst):
            return None
        chain = inst.debug_location.chain
        for depth in reversed(range(1, len(chain))):
            if chain[depth] not in self._contexts:
                callee = chain[depth - 1].subprogram
                cleanup = callee.linkage_name or callee.name or INLINED_CLEANUP
                return Purpose("cleanup", cleanup, self._variable(inst, chain[depth]), True)
        if isinstance(inst, Call):
            return Purpose("cleanup", inst.callee_name or INDIRECT, self._variable(inst, inst))
        return _UNNAMED

    def _variable(self, inst: Instruction, cleanup: object) -> str:
        """The first variable that this run of a cleanup is seen to touch."""
        if not self._variables.get(cleanup):
            operands = inst.args[:1] if isinstance(inst, Call) else inst.operands
            names = (_variable_name(value, self.function.module) for value in operands)
            self._variables[cleanup] = next(filter(None, names), "")
        return self._variables[cleanup]

    def _follow(self, pad: Block) -> tuple[Purpose, ...]:
        """Tell each piece that `pad` reaches of it, and give what they do."""
        actions: dict[Purpose, None] = {}
        for block in reach([pad], self._onward):
            for piece in self._pieces[block]:
                piece.pads.append(pad)
                if piece.purpose.cleanup:
                    actions[piece.purpose] = None
        return tuple(actions)

    def _site(self, invoke: Invoke, actions: tuple[Purpose, ...]) -> Site:
        pad, module = invoke.unwind_dest.pad, self.function.module
        clauses = pad.clauses if isinstance(pad, LandingPad) else []
        return Site(
            self.function.name,
            invoke.block.name,
            invoke.callee_name or INDIRECT,
            not invoke.has_attribute("noreturn"),
            _place(invoke),
            invoke.unwind_dest.name,
            tuple(strip_casts(clause, module).name for kind, clause in clauses if kind == "catch"),
            actions,
        )


def _place(inst: Instruction) -> SourcePlace:
    """The line in its function's own source; for inlined code, the line of the call."""
    at = inst.debug_location.outermost
    return SourcePlace(at.scope.file.path, at.line or None)


def _moves_exception(inst: Instruction) -> bool:
    """At `-O0`, a pad keeps the exception and its selector in slots."""
    if inst.opcode == "store":
        value = inst.operands[0]
        return isinstance(value, Instruction) and value.opcode == "extractvalue"
    return inst.operands[0].name.startswith(("exn.slot", "ehselector.slot"))


def _variable_name(pointer: Value, module: Module) -> str:
    """clang names a variable's slot after it, and the inliner adds `.i` to the name."""
    if not pointer.type.startswith("ptr"):
        return ""
    slot = underlying_object(pointer, module)
    is_variable = isinstance(slot, Instruction) and slot.opcode == "alloca"
    if not (is_variable or isinstance(slot, Argument)) or not slot.is_named:
        return ""
    if slot.name == "agg.result":
        return "(return value)"
    return "(temporary)" if _TEMPORARY.match(slot.name) else slot.name.partition(".")[0]
