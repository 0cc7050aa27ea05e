"""`win-eh-prepare`: afterwards each block is in one funclet, and no pad has a phi.

A funclet becomes a function of its own in machine code, and the runtime keeps no register across an
unwind edge. So shared blocks are cloned, the phis of pads go through stack slots, and code that
cannot run in its funclet is removed.

Mirrors `WinEHPrepareImpl::prepareExplicitEH` in llvm/lib/CodeGen/WinEHPrepare.cpp, with its
`colorFunclets`, `cloneCommonBlocks`, `demotePHIsOnFunclets`, `removeImplausibleInstructions` and
`cleanupPreparedFunclets`, and `removeUnreachableBlocks` in llvm/lib/Transforms/Utils/Local.cpp.
"""

from __future__ import annotations

from typing import cast

from ehlab.abi.display_names import label
from ehlab.ir import (
    NO_PAD,
    NULL,
    Argument,
    Block,
    Builder,
    Call,
    CatchSwitch,
    Constant,
    FuncletPad,
    Function,
    Instruction,
    Invoke,
    Local,
    Personality,
    Phi,
    SSAUpdater,
    Value,
    change_to_call,
    change_to_unreachable,
    clone_blocks,
    erase_blocks,
    funclet_colours,
    personality_of,
    remove_predecessor,
    split_edge,
)
from ehlab.ir.analysis.effects import is_trivially_dead
from ehlab.ir.analysis.funclets import funclet_pad, why_implausible
from ehlab.ir.analysis.instruction_simplify import simplify
from ehlab.ir.analysis.value_tracking import has_opcode
from ehlab.ir.utils.basic_blocks import discard
from ehlab.ir.utils.block_addresses import addressed_block, take_address
from ehlab.ir.utils.branches import can_fold, fold_terminator, merge_into, sole_predecessor
from ehlab.ir.utils.cloning import ValueMap, mapped
from ehlab.ir.utils.demotion import add_slot, derived_name
from ehlab.support.wording import enumerated
from ehlab.trace import Trace
from ehlab.wineh.func_info import is_asynchronous, pad_of, parent_of

DEMOTIONS = ("all", "catchswitch", "none")


def prepare_function(
    function: Function, trace: Trace, demote: str = "all", clean_up: bool = True
) -> Lineage:
    lineage = Lineage()
    remove_unreachable_blocks(function, trace, lineage)
    funclets = Funclets(function)
    clone_common_blocks(function, funclets, trace, lineage)
    if demote != "none":
        demote_phis_on_funclets(function, funclets, trace, switches_only=demote == "catchswitch")
    if clean_up:
        _remove_implausible_instructions(function, funclets, trace, lineage)
        _cleanup_prepared_funclets(function, trace, lineage)
        remove_unreachable_blocks(function, trace, lineage)
    return lineage


class Lineage:
    """Which of the user's instructions and blocks each prepared one stands for.

    It goes by ids, which are the same in the user's function and in the copy that is edited.
    """

    def __init__(self) -> None:
        self._source: dict[int, int] = {}
        self._absorbed: dict[int, list[int]] = {}

    def source_id(self, id_: int) -> int:
        return self._source.get(id_, id_)

    def sources(self, block: Block) -> list[int]:
        """The block's own source, and those of the blocks that were merged into it."""
        return [self.source_id(block.id), *self._absorbed.get(block.id, ())]

    def derive(self, new: Local, old: Local) -> None:
        self._source[new.id] = self.source_id(old.id)

    def absorb(self, kept: Block, merged: Block) -> None:
        self._absorbed.setdefault(kept.id, []).extend(self.sources(merged))

    def change_to_call(self, invoke: Invoke) -> Call:
        call = change_to_call(invoke)
        self.derive(call, invoke)
        return call


# cloneCommonBlocks
#
# The funclets take turns, and the last one to own a block keeps the original. Pads are never
# shared.


class Funclets:
    """`colours` gives the funclets of each block, and `members` the blocks of each funclet."""

    def __init__(self, function: Function) -> None:
        found = funclet_colours(function)
        self.colours = {block: dict.fromkeys(found.get(block, ())) for block in function.blocks}
        self.members: dict[Block, dict[Block, None]] = {}
        for block, colours in self.colours.items():
            for colour in colours:
                self.members.setdefault(colour, {})[block] = None

    def add(self, block: Block, funclet: Block) -> None:
        self.colours.setdefault(block, {})[funclet] = None
        self.members[funclet][block] = None

    def remove(self, block: Block, funclet: Block) -> None:
        del self.colours[block][funclet], self.members[funclet][block]

    def is_only_in(self, block: Block, funclet: Block) -> bool:
        return len(self.colours[block]) == 1 and funclet in self.colours[block]


def clone_common_blocks(
    function: Function, funclets: Funclets, trace: Trace, lineage: Lineage
) -> None:
    returns: dict[Value, list[Instruction]] = {}  # the catchrets that come back into each pad
    _list_returns(list(function.blocks), returns)
    for funclet, members in funclets.members.items():
        shared = [block for block in members if len(funclets.colours[block]) > 1]
        if not shared:
            continue
        owner = f"the funclet {label(funclet)}" if funclet.pad else "the function's body"
        what = enumerated([label(block) for block in shared], most=3)
        reason = f"Another funclet also reaches {what}, so {owner} gets a copy."
        with trace.step(reason, shared[0], "clone", funclet=funclet.name, blocks=len(shared)):
            copies: ValueMap = {}
            suffix = f".for.{funclet.name if funclet.is_named else ''}"
            clones = clone_blocks(shared, function, copies, suffix=suffix)
            pairs = dict(zip(shared, clones, strict=True))
            for old, new in pairs.items():
                new.move_before(old.next)
                funclets.remove(old, funclet)
                funclets.add(new, funclet)
            _list_returns(clones, returns)
            _use_copies(members, returns.get(funclet.pad or NO_PAD, []), copies)
            _divide_phis(pairs, copies, funclet, funclets)
            for original, copy in copies.items():
                assert isinstance(copy, Local)
                lineage.derive(copy, original)
                if isinstance(original, Instruction) and isinstance(copy, Instruction):
                    _repair_uses(original, copy, funclet, funclets)


def _returns_into(catchret: Instruction) -> Value:
    return parent_of(parent_of(catchret.operands[0]))


def _list_returns(blocks: list[Block], returns: dict[Value, list[Instruction]]) -> None:
    for block in blocks:
        if block.terminator.opcode == "catchret":
            returns.setdefault(_returns_into(block.terminator), []).append(block.terminator)


def _use_copies(members: dict[Block, None], returns: list[Instruction], copies: ValueMap) -> None:
    for block in members:
        for inst in block.instructions:
            for slot, operand in enumerate(inst.operands):
                if isinstance(operand, Local) and operand in copies:
                    inst.set_operand(slot, copies[operand])
                elif (target := addressed_block(operand, block.function)) and target in copies:
                    inst.set_operand(slot, take_address(cast(Block, copies[target])))
    for catchret in returns:
        if (destination := catchret.successors[0]) in copies:
            catchret.set_operand(1, copies[destination])


def _divide_phis(
    pairs: dict[Block, Block], copies: ValueMap, funclet: Block, funclets: Funclets
) -> None:
    """The copy keeps the edges that come from its funclet, and the original keeps the rest."""

    def is_own(source: Block) -> bool:
        if source.terminator.opcode == "catchret":
            return _returns_into(source.terminator) is (funclet.pad or NO_PAD)
        return funclets.is_only_in(source, funclet)

    for old, new in pairs.items():
        for phi in old.phis + new.phis:
            kept = [pair for pair in phi.incoming if is_own(pair[1]) == (phi.block is new)]
            phi.splice_operands(0, len(phi.operands), [part for pair in kept for part in pair])
    for old, new in pairs.items():
        for phi in (phi for successor in new.successors for phi in successor.phis):
            if old in phi.operands:
                phi.add_incoming(mapped(phi.value_from(old), copies), new)


def _repair_uses(old: Instruction, new: Instruction, funclet: Block, funclets: Funclets) -> None:
    """A use in another funclet, such as a pad's, may now be reached from either definition."""
    updater = SSAUpdater(old.type, old.name if old.is_named else "")
    updater.define(old.block, old)
    updater.define(new.block, new)
    for user, slot in reversed(old.uses):
        if not funclets.is_only_in(user.block, funclet):
            updater.rewrite(user, slot)
    for phi in updater.phis:
        others = (other for other in phi.block.phis if other is not phi)
        if identical := next((o for o in others if set(o.incoming) == set(phi.incoming)), None):
            phi.replace_all_uses_with(identical)
            phi.erase()


# demotePHIsOnFunclets
#
# A catchswitch's block has room for nothing else. So its phis are reloaded at each use, and a store
# that belongs in such a block goes to the blocks before it.


def demote_phis_on_funclets(
    function: Function, funclets: Funclets, trace: Trace, *, switches_only: bool
) -> None:
    phis = [phi for block in function.blocks if block.pad for phi in block.phis]
    if switches_only:
        phis = [p for p in phis if any(map(_is_switch, [p.block, *(b for _, b in p.incoming)]))]
    for phi in phis:
        if not _is_switch(phi.block):
            reason = f"{phi.ref} crosses an unwind edge, so it goes through a stack slot."
        elif any(not _is_pad_phi(user) for user in phi.users):
            reason = (
                f"{phi.ref} crosses an unwind edge, so it goes through a stack slot. It is loaded "
                "at each use, because a catchswitch's block can hold no other instruction."
            )
        else:
            continue  # the phis that use it store its incoming values themselves
        with trace.step(reason, phi, "demote phi"):
            slot = add_slot(phi, ".wineh.spillslot")
            _reload(phi, slot, funclets)
            _store_incoming(phi, slot)
    for phi in phis:
        reason = f"No code reads {phi.ref} any more."
        if any(user.opcode == "store" for user in phi.users):
            reason = (
                f"{phi.ref} is erased, though a store for a later pad still uses it. That store "
                "now writes poison, as it does in LLVM 22, which is a fault of LLVM's."
            )
        with trace.step(reason, phi, "erase phi"):
            discard(phi)


def _is_switch(block: Block) -> bool:
    return isinstance(block.last, CatchSwitch)


def _is_pad_phi(inst: Instruction) -> bool:
    return isinstance(inst, Phi) and inst.block.pad is not None


def _unlocated(builder: Builder) -> Builder:
    builder.location = None
    return builder


def _reload(phi: Phi, slot: Instruction, funclets: Funclets) -> None:
    def load(builder: Builder) -> Instruction:
        return _unlocated(builder).load(phi.type, slot, derived_name(phi, ".wineh.reload"))

    if not _is_switch(phi.block):
        phi.replace_all_uses_with(load(Builder.at_start(phi.block)))
        return
    at_end: dict[Block, Instruction] = {}  # two edges from one block must bring the same value
    for user, index in phi.uses:
        if not isinstance(user, Phi):
            user.set_operand(index, load(Builder.above(user)))
        elif not _is_pad_phi(user):
            source = user.block_of(index)
            if source.terminator.opcode == "catchret":  # the value must be loaded after the return
                source = split_edge(source, user.block, derived_name(source, ".split"))
                for funclet in funclets.colours[user.block]:
                    funclets.add(source, funclet)
            if source not in at_end:
                at_end[source] = load(Builder.above(source.terminator))
            user.set_operand(index, at_end[source])


def _store_incoming(phi: Phi, slot: Instruction) -> None:
    pending: list[tuple[Value, Block]] = [(phi, phi.block)]  # to be in the slot on entry
    while pending:
        value, block = pending.pop()
        if isinstance(value, Phi) and value.block is block:
            edges = [edge for edge in value.incoming if not edge[0].is_undefined]
        else:
            edges = [(value, source) for source in block.predecessors]
        for incoming, source in edges:
            if _is_switch(source):
                pending.append((incoming, source))
            else:
                _unlocated(Builder.above(source.terminator)).store(incoming, slot)


# removeUnreachableBlocks
#
# This is where pads disappear, and so where the numbers change: a pad goes with the last invoke
# that can unwind to it.


def remove_unreachable_blocks(function: Function, trace: Trace, lineage: Lineage) -> None:
    faults_unwind = personality_of(function).is_seh or is_asynchronous(function.module)
    alive, pending = {function.entry}, [function.entry]
    while pending:
        block = pending.pop()
        _cut_dead_end(block, trace)
        end = block.terminator
        if isinstance(end, Invoke):
            _cut_normal_edge(end, trace)
            if end.has_attribute("nounwind") and not faults_unwind:
                reason = "The callee is nounwind, so the invoke becomes a call."
                with trace.step(reason, end, "drop unwind edge"):
                    call = lineage.change_to_call(end)
                    if is_trivially_dead(call):
                        call.erase()
        elif isinstance(end, CatchSwitch):
            _drop_repeated_handlers(end, trace)
        _fold(block, trace)
        for successor in block.successors:
            if successor not in alive:
                alive.add(successor)
                pending.append(successor)
    if dead := [block for block in function.blocks if block not in alive]:
        names = enumerated([label(block) for block in dead], most=3)
        reason = f"No path from the entry reaches {names}, so that code is removed."
        with trace.step(reason, dead[0], "remove blocks"):
            erase_blocks(dead)


def _fold(block: Block, trace: Trace) -> None:
    if can_fold(block.terminator):
        reason = (
            "This branch can be simplified: some of its edges are never taken, or repeat another."
        )
        with trace.step(reason, block.terminator, "fold branch"):
            fold_terminator(block.terminator)


def _cut_dead_end(block: Block, trace: Trace) -> None:
    for inst in block.instructions:
        first: Instruction | None = inst
        if problem := _undefined_behaviour(inst):
            reason = f"{problem} is undefined behaviour, so nothing from here on runs."
        elif isinstance(inst, Call) and inst.opcode == "call" and _never_returns(inst):
            first, reason = inst.next, "This call does not return, so nothing after it runs."
        else:
            continue
        if first and first.opcode != "unreachable":
            with trace.step(reason, inst, "cut block"):
                change_to_unreachable(first)
        return


def _undefined_behaviour(inst: Instruction) -> str:
    is_plain_store = inst.opcode == "store" and "volatile" not in inst.flags
    if is_plain_store and _is_no_address(inst.operands[1], inst.function):
        return "A store through a null or undefined pointer"
    if not isinstance(inst, Call) or inst.opcode == "callbr":
        return ""
    if inst.callee_name == "llvm.assume" and inst.args[0].ref in ("false", "undef", "poison"):
        return "An `llvm.assume` of false"
    if _is_no_address(inst.callee, inst.function):
        return "A call through a null or undefined pointer"
    return ""


def _is_no_address(pointer: Value, function: Function) -> bool:
    is_bad_null = pointer is NULL and not function.has_attribute("null_pointer_is_valid")
    return is_bad_null or pointer.is_undefined


def _never_returns(call: Call) -> bool:
    if call.callee_name == "llvm.experimental.guard":
        return call.args[0].ref == "false"
    return call.has_attribute("noreturn") and call.syntax.tail != "musttail"


def _cut_normal_edge(invoke: Invoke, trace: Trace) -> None:
    normal = invoke.normal_dest
    if not invoke.has_attribute("noreturn") or normal.instructions[0].opcode == "unreachable":
        return
    with trace.step("This invoke does not return, so it can only unwind.", invoke, "cut block"):
        remove_predecessor(normal, invoke.block)
        dead_end = invoke.function.add_block(derived_name(normal, ".unreachable"), normal)
        Builder(dead_end).unreachable()
        invoke.set_normal_dest(dead_end)


def _drop_repeated_handlers(switch: CatchSwitch, trace: Trace) -> None:
    firsts: dict[tuple[Value, ...], Block] = {}
    for handler in switch.handlers:
        firsts.setdefault(tuple(pad_of(handler).operands), handler)
    if len(firsts) < len(switch.handlers):
        reason = "A handler that catches the same as an earlier one never runs."
        with trace.step(reason, switch, "drop handler"):
            end = len(switch.operands)
            switch.splice_operands(end - len(switch.handlers), end, firsts.values())


# `llc` answers two builtins before it prepares, and a pad may go with the branch on an answer.


def answer_queries(function: Function) -> None:
    """Replace `__builtin_constant_p` and `__builtin_object_size` by their values."""
    if not function.mentions("@llvm.is.constant") and not function.mentions("@llvm.objectsize"):
        return
    for call in function.calls():
        if call.callee_name.startswith("llvm.is.constant"):
            call.replace_all_uses_with(simplify(call) or Constant("i1", 0))
        elif call.callee_name.startswith("llvm.objectsize") and (size := _object_size(call)):
            call.replace_all_uses_with(size)


def _object_size(call: Call) -> Value | None:
    """Only for a whole local variable, and for a pointer of which nothing is known."""
    pointer, wants_least = call.args[0], call.args[1].ref == "true"
    is_incoming = isinstance(pointer, Argument) and not pointer.has_attribute("byval")
    if is_incoming or has_opcode(pointer, "load"):
        return Constant(call.type, 0 if wants_least else -1)
    if has_opcode(pointer, "alloca") and not pointer.operands:
        return Constant(call.type, call.function.module.layout.size(pointer.element_type))
    return None


# removeImplausibleInstructions and cleanupPreparedFunclets


def _remove_implausible_instructions(
    function: Function, funclets: Funclets, trace: Trace, lineage: Lineage
) -> None:
    is_cxx = personality_of(function) is Personality.MSVC_CXX
    for funclet, members in funclets.members.items():
        pad = funclet_pad(funclet)
        for block in members:
            _cut_at_implausible(block, pad, trace)
            end = block.terminator
            if is_cxx and pad and pad.opcode == "cleanuppad" and isinstance(end, Invoke):
                reason = (
                    "If a C++ cleanup throws, the program ends: this unwind edge is never taken."
                )
                with trace.step(reason, end, "drop unwind edge"):
                    lineage.change_to_call(end)


def _cut_at_implausible(block: Block, pad: FuncletPad | None, trace: Trace) -> None:
    for inst in block.instructions:
        if problem := why_implausible(inst, pad):
            place = f"the funclet {label(pad.block)}" if pad else "the function's body"
            with trace.step(f"In {place}, {problem}, so it cannot run.", inst, "implausible"):
                change_to_unreachable(inst)
            return


def _cleanup_prepared_funclets(function: Function, trace: Trace, lineage: Lineage) -> None:
    """A block waits for a predecessor that is further down, so that its code moves only once."""
    seen: set[Block] = set()
    waiting: dict[Block, Block] = {}
    pending = list(reversed(function.blocks))
    while pending:
        block = pending.pop()
        seen.add(block)
        _simplify_block(block, trace)
        _fold(block, trace)
        above = sole_predecessor(block)
        if above and above not in seen:
            waiting[above] = block
            continue
        if above:
            reason = f"{label(block)} and {label(above)} always run together, so they are joined."
            with trace.step(reason, block, "merge"):
                lineage.absorb(above, block)
                merge_into(above, block)
        if block in waiting:
            pending.append(waiting.pop(block))


def _simplify_block(block: Block, trace: Trace) -> None:
    """One sweep; what it uncovers, in any block, is dealt with afterwards."""
    again: dict[Instruction, None] = {}
    for inst in block.instructions[:-1]:
        if inst not in again:
            again.update(dict.fromkeys(_simplify(inst, trace)))
    while again:
        inst, _ = again.popitem()
        again.update(dict.fromkeys(_simplify(inst, trace)))


def _simplify(inst: Instruction, trace: Trace) -> list[Instruction]:
    """Simplify or erase one instruction, and return those that this may affect."""
    if is_trivially_dead(inst):
        operands = list(inst.operands)
        with trace.step("Nothing uses this, and it has no effect.", inst, "erase"):
            inst.erase()
        return [v for v in operands if isinstance(v, Instruction) and is_trivially_dead(v)]
    value = None if inst.is_terminator else simplify(inst)
    if value is None:
        return []
    users = [user for user in inst.users if user is not inst]
    with trace.step(f"{inst.ref} always equals {value.ref}, which replaces it.", inst, "simplify"):
        inst.replace_all_uses_with(value)
        if is_trivially_dead(inst):
            inst.erase()
    return users
