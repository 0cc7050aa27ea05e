"""LLVM 22's rules for landing pads and funclets, with every finding collected.

It must give a verdict on any IR that LLVM's reader accepts, so it trusts no operand to be what it
should.

Mirrors `visitEHPadPredecessors`, `visitLandingPadInst`, `visitCatchSwitchInst`,
`visitCatchPadInst`, `visitCleanupPadInst`, `visitFuncletPadInst` and `verifySiblingFuncletUnwinds`
in llvm/lib/IR/Verifier.cpp.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeGuard

from ehlab.checks.finding import Edge, Fault, findings_of, in_layout_order
from ehlab.checks.wording import destination, named, placed, scope
from ehlab.ir import (
    NO_PAD,
    NULL,
    Block,
    Call,
    CatchSwitch,
    Dominators,
    FuncletPad,
    FuncletReturn,
    Function,
    Instruction,
    Invoke,
    LandingPad,
    Module,
    Value,
    funclet_colours,
    personality_of,
)
from ehlab.ir.analysis.constants import strip_casts
from ehlab.ir.analysis.funclets import funclet_pad, parent_pad
from ehlab.ir.analysis.orders import reach
from ehlab.ir.analysis.value_tracking import has_opcode
from ehlab.ir.syntax import PADS
from ehlab.ir.utils.demotion import is_static_alloca
from ehlab.results import Findings
from ehlab.support.wording import enumerated
from ehlab.trace import Trace

# How pads nest, by their `within` operands


NestedPad = FuncletPad | CatchSwitch


def is_nested_pad(value: Value | None) -> TypeGuard[NestedPad]:
    return isinstance(value, FuncletPad | CatchSwitch)


class Nesting:
    """`pads` come in layout order. Those whose parents lead to `none` form a tree."""

    def __init__(self, function: Function) -> None:
        self.pads = [inst for inst in function.instructions() if is_nested_pad(inst)]
        children: dict[Value, list[NestedPad]] = {}
        for pad in self.pads:
            children.setdefault(pad.parent_pad, []).append(pad)
        self.outermost_first = reach(children.get(NO_PAD, ()), lambda pad: children.get(pad, ()))
        self._rank: dict[Value, int] = {NO_PAD: -1}
        self._rank.update((pad, rank) for rank, pad in enumerate(self.outermost_first))
        self._last_inside = dict(self._rank)
        for pad in reversed(self.outermost_first):
            parent = pad.parent_pad
            self._last_inside[parent] = max(self._last_inside[parent], self._last_inside[pad])

    def is_rooted(self, pad: Value) -> bool:
        return pad in self._rank

    def encloses(self, outer: Value, inner: Value) -> bool:
        """Whether `inner` is `outer` or lies within it. False unless both are in the tree."""
        if outer not in self._rank or inner not in self._rank:
            return False
        return self._rank[outer] <= self._rank[inner] <= self._last_inside[outer]


def cycles(successor: Mapping[Instruction, Instruction]) -> Iterator[list[Instruction]]:
    """The cycles of a graph in which no node has more than one successor."""
    reached_from: dict[Instruction, Instruction] = {}
    for start in successor:
        path, node = [], start
        while node in successor and node not in reached_from:
            reached_from[node] = start
            path.append(node)
            node = successor[node]
        if path and reached_from.get(node) is start:
            yield path[path.index(node) :]


# One instruction at a time: its place, operands and uses


_LEAVES = {"catchret": "catchpad", "cleanupret": "cleanuppad"}
_MAY_USE_A_PAD = ("call", "invoke", "catchswitch", "cleanuppad", "catchret", "cleanupret")


def check_pads(function: Function) -> Iterator[Fault]:
    instructions = list(function.instructions())
    yield from _personality(function, instructions)
    yield from _exception_types(instructions)
    for inst in instructions:
        if inst.is_pad:
            yield from _position(inst)
        if isinstance(inst, LandingPad):
            yield from _clauses(inst)
        elif isinstance(inst, FuncletPad):
            yield from _parent(inst)
            yield from _uses(inst)
        elif isinstance(inst, CatchSwitch):
            yield from _parent(inst)
            yield from _handlers(inst)
        elif isinstance(inst, FuncletReturn):
            yield from _returned_from(inst)
        elif isinstance(inst, Call) and inst.syntax.bundles:
            yield from _bundle(inst)


def _personality(function: Function, instructions: list[Instruction]) -> Iterator[Fault]:
    needy = [inst for inst in instructions if inst.is_pad or inst.opcode == "resume"]
    if needy and not function.signature.personality:
        message = (
            f"{function.ref} needs a personality, since it has {placed(needy[0])}. Declaring the "
            "routine is not enough: add `personality ptr @routine` to the `define` line."
        )
        yield Fault("no-personality", message, needy)


def _exception_types(instructions: list[Instruction]) -> Iterator[Fault]:
    typed = [
        (inst, inst.operands[0].type if inst.opcode == "resume" else inst.type)
        for inst in instructions
        if inst.opcode in ("landingpad", "resume")
    ]
    for inst, type_ in typed[1:]:
        first, wanted = typed[0]
        if type_ != wanted:
            message = (
                f"{placed(inst)} has type {type_}, but {placed(first)} has type {wanted}. "
                "All the landingpads and resumes of a function must have one type."
            )
            yield Fault("exception-type", message, [inst, first])


def _position(pad: Instruction) -> Iterator[Fault]:
    first = pad.block.first_non_phi
    if first and first is not pad:
        message = f"{placed(pad)} comes after `{named(first)}`. Only phis may stand above a pad."
        yield Fault("pad-position", message, [pad, first])
    if pad.block is pad.function.entry:
        message = f"`{named(pad)}` is in the entry block, which no exception can unwind to."
        yield Fault("pad-position", message, [pad])


def _clauses(pad: LandingPad) -> Iterator[Fault]:
    if not pad.operands and not pad.is_cleanup:
        message = f"{placed(pad)} would never be entered. It needs a clause, or `cleanup`."
        yield Fault("landingpad-clause", message, [pad])
    for kind, clause in pad.clauses:
        if kind == "catch" and not clause.type.startswith("ptr"):
            message = f"{placed(pad)} catches an operand of type {clause.type}, not a pointer."
            yield Fault("landingpad-clause", message, [pad])
        elif kind == "filter" and not _is_list_of_constants(clause.type, clause.ref):
            message = f"The filter `{clause.ref}` of {placed(pad)} is not a list of type pointers."
            yield Fault("landingpad-clause", message, [pad])


def _is_list_of_constants(type_: str, text: str) -> bool:
    """LLVM keeps an array of plain numbers as packed data, which does not count."""
    if text == "zeroinitializer":
        return True
    element = type_[1:-1].partition(" x ")[2]
    is_numeric = element in ("i8", "i16", "i32", "i64", "half", "bfloat", "float", "double")
    is_packed = is_numeric and not any(word in text for word in ("(", "undef", "poison"))
    return text.startswith("[") and text != "[]" and not is_packed


def _parent(pad: FuncletPad | CatchSwitch) -> Iterator[Fault]:
    parent = pad.parent_pad
    if pad.opcode == "catchpad":
        fits, wanted = isinstance(parent, CatchSwitch), "a catchswitch"
    else:
        fits = parent is NO_PAD or isinstance(parent, FuncletPad)
        wanted = "a catchpad, a cleanuppad or `none`"
    if not fits:
        message = f"{placed(pad)} is within `{named(parent)}`, but its parent must be {wanted}."
        yield Fault("pad-parent", message, [pad, parent])


def _uses(pad: FuncletPad) -> Iterator[Fault]:
    for user, slot in pad.uses:
        is_parent = user.opcode == "catchpad" and slot == len(user.operands) - 1
        if user.opcode not in _MAY_USE_A_PAD and not is_parent:  # `pad-parent` has that one
            message = (
                f"{placed(user)} uses the token of `{named(pad)}`, which only calls, nested "
                "pads and the funclet's own returns may use."
            )
            yield Fault("pad-use", message, [user, pad])


def _handlers(switch: CatchSwitch) -> Iterator[Fault]:
    if not switch.handlers:
        yield Fault("catchswitch-handler", f"{placed(switch)} has no handler.", [switch])
    for handler in dict.fromkeys(switch.handlers):
        if not has_opcode(handler.pad, "catchpad"):
            message = f"{placed(switch)} lists {handler.ref}, which does not open with a catchpad."
            yield Fault("catchswitch-handler", message, [switch], [(switch.block, handler)])


def _returned_from(inst: FuncletReturn) -> Iterator[Fault]:
    pad, wanted = inst.pad, _LEAVES[inst.opcode]
    if not has_opcode(pad, wanted):
        message = f"{placed(inst)} names `{named(pad)}`, but a {inst.opcode} leaves a {wanted}."
        yield Fault("return-pad", message, [inst, pad])


def _bundle(call: Call) -> Iterator[Fault]:
    bundles = [values for tag, values in call.bundles if tag == "funclet"]
    if len(bundles) > 1:
        problem = f"has {len(bundles)} funclet bundles"
    elif bundles and len(bundles[0]) != 1:
        problem = f"has {len(bundles[0])} operands in its funclet bundle"
    elif bundles and not isinstance(bundles[0][0], FuncletPad):
        problem = f"has `{named(bundles[0][0])}` in its funclet bundle"
    else:
        return
    message = f"{placed(call)} {problem}. A call names one catchpad or cleanuppad, or none."
    yield Fault("funclet-bundle", message, [call])


# The intrinsics of exception handling


_OBJC_RUNTIME = frozenset(
    f"llvm.objc.{name}"
    for name in (
        "autorelease autoreleasePoolPop autoreleasePoolPush autoreleaseReturnValue copyWeak "
        "destroyWeak initWeak loadWeak loadWeakRetained moveWeak release retain "
        "retain.autorelease retainAutorelease retainAutoreleaseReturnValue "
        "retainAutoreleasedReturnValue retainBlock retainedObject storeStrong storeWeak "
        "sync.enter sync.exit unretainedObject unretainedPointer "
        "unsafeClaimAutoreleasedReturnValue"
    ).split()
)
_MAY_BE_INVOKED = tuple(
    f"llvm.{family}."
    for family in (
        "donothing seh.try seh.scope coro.resume coro.destroy coro.await.suspend "
        "experimental.patchpoint experimental.gc.statepoint wasm.throw wasm.rethrow"
    ).split()
)


def becomes_call(call: Call) -> bool:
    """Whether this intrinsic is lowered to a call, which then needs to know its funclet."""
    return call.callee_name in _OBJC_RUNTIME


def check_intrinsics(function: Function) -> Iterator[Fault]:
    calls = [call for call in function.calls() if call.is_intrinsic]
    for call in calls:
        name = f"{call.callee_name}."
        if isinstance(call, Invoke) and not name.startswith(_MAY_BE_INVOKED):
            message = f"{placed(call)} is not allowed: this intrinsic can only be called."
            yield Fault("invoked-intrinsic", message, [call])
        if name.startswith(("llvm.eh.exceptioncode.", "llvm.eh.exceptionpointer.")):
            yield from _reads_exception(call)
        elif name == "llvm.localrecover." and len(call.args) == 3:
            yield from _recovers(call)
    yield from _escapes([call for call in calls if call.callee_name == "llvm.localescape"])
    yield from _lowered_calls(function, [call for call in calls if becomes_call(call)])


def _reads_exception(call: Call) -> Iterator[Fault]:
    for pad in call.args[:1]:
        if not has_opcode(pad, "catchpad"):
            message = f"{placed(call)} is given `{named(pad)}`, but only a catchpad holds one."
            yield Fault("exception-intrinsic", message, [call, pad])


def _lowered_calls(function: Function, calls: list[Call]) -> Iterator[Fault]:
    bare = [call for call in calls if call.bundle("funclet") is None]
    colours = funclet_colours(function) if bare and personality_of(function).is_scoped else {}
    for call in bare:
        pads = filter(None, map(funclet_pad, colours.get(call.block, ())))
        if pad := next(pads, None):
            message = (
                f"{placed(call)} runs in `{named(pad)}` and becomes a real call, so it needs "
                f'the bundle `[ "funclet"(token {pad.ref}) ]`.'
            )
            yield Fault("funclet-bundle", message, [call, pad])


def _escapes(calls: list[Call]) -> Iterator[Fault]:
    """Filters and `__finally` blocks reach their function's variables through these."""
    for call in calls:
        module = call.function.module
        if call.block is not call.function.entry:
            yield Fault("frame-escape", f"{placed(call)} must be in the entry block.", [call])
        elif call is not calls[0]:
            message = f"{placed(call)} is the second, and a function may have only one."
            yield Fault("frame-escape", message, [call, calls[0]])
        for arg in call.args:
            if arg is not NULL and not is_static_alloca(strip_casts(arg, module)):
                message = f"{placed(call)} is given {arg.ref}, which is not a static alloca."
                yield Fault("frame-escape", message, [call, arg])


def _recovers(call: Call) -> Iterator[Fault]:
    owner, index = strip_casts(call.args[0], call.function.module), call.args[2]
    if not isinstance(owner, Function) or owner.is_declaration:
        message = f"{placed(call)} names {owner.ref}, which is not a function of this module."
        yield Fault("frame-escape", message, [call])
    elif index.integer is not None:
        calls = [inst for inst in owner.entry.instructions if isinstance(inst, Call)]
        escaped = sum(len(c.args) for c in calls if c.callee_name == "llvm.localescape")
        if not 0 <= index.integer < escaped:
            message = f"{placed(call)} asks for slot {index.ref}; {owner.ref} escapes {escaped}."
            yield Fault("frame-escape", message, [call])


# visitEHPadPredecessors: what may unwind where, and how a pad is entered


def check_edges(function: Function, nesting: Nesting) -> Iterator[Fault]:
    for block in function.blocks:
        branch = block.terminator
        ordinary = branch.successors
        if unwind := branch.unwind_dest:
            ordinary.remove(unwind)
            if problem := _bad_unwind(branch, unwind, nesting):
                yield _fault(*problem, branch, unwind)
        for target in dict.fromkeys(ordinary):
            if message := _bad_entry(branch, target):
                yield _fault("block-entry", message, branch, target)


def _fault(rule: str, message: str, branch: Instruction, target: Block) -> Fault:
    return Fault(rule, message, [branch, target.pad], [(branch.block, target)])


def _bad_entry(branch: Instruction, target: Block) -> str | None:
    """What is wrong with an edge that is not an unwind edge."""
    pad = target.pad
    if pad is None:
        is_entry = target is target.function.entry
        return f"{placed(branch)} may not jump to the entry block." if is_entry else None
    if isinstance(pad, FuncletPad) and pad.opcode == "catchpad":
        if pad.parent_pad is branch or not isinstance(pad.parent_pad, CatchSwitch):
            return None
        return (
            f"{placed(branch)} jumps to {target.ref}, but `{named(pad)}` may be entered only "
            f"from the `{named(pad.parent_pad)}` that it is within."
        )
    if isinstance(branch, CatchSwitch):
        return None  # `catchswitch-handler` has it
    return (
        f"{placed(branch)} jumps to {target.ref} with no exception, but a {pad.opcode} may be "
        "entered only by unwinding."
    )


def _bad_unwind(branch: Instruction, target: Block, nesting: Nesting) -> tuple[str, str] | None:
    """The rule that an unwind edge breaks, and how."""
    pad, edge = target.pad, f"{placed(branch)} unwinds to {target.ref}"
    if pad is None:
        return "unwind-target", f"{edge}, which does not open with a pad."
    if pad.opcode == "catchpad":
        return "unwind-target", f"{edge}, but only its catchswitch may choose `{named(pad)}`."
    if not is_nested_pad(pad):
        if isinstance(branch, Invoke):
            return None
        return "unwind-target", f"{edge}, but only an invoke may unwind to a landingpad."
    origin = _origin(branch)
    if origin is None:
        return None
    if branch.opcode == "cleanupret" and origin is pad.parent_pad:
        return "unwind-nesting", (
            f"{edge}, but `{named(pad)}` is within {origin.ref}: a cleanupret must leave its pad."
        )
    if nesting.encloses(pad.parent_pad, origin) and not nesting.encloses(pad, origin):
        return None
    problem = _bad_nesting(origin, pad, nesting)
    return ("unwind-nesting", f"{edge}, {problem}") if problem else None


def _origin(branch: Instruction) -> Value | None:
    """The pad that an unwind edge starts in; None for an edge that code generation drops."""
    if isinstance(branch, Invoke):
        if branch.is_intrinsic and not branch.may_unwind and not becomes_call(branch):
            return None
        return branch.funclet or NO_PAD
    return branch.pad if isinstance(branch, FuncletReturn) else branch


def _bad_nesting(origin: Value, pad: NestedPad, nesting: Nesting) -> str | None:
    """An edge may leave any number of pads, and must then enter exactly one."""
    left: dict[Value, None] = {}
    current = origin
    if not nesting.is_rooted(origin):  # its ancestors are not known, so climb
        while current not in (pad, pad.parent_pad) and current not in left:
            if not is_nested_pad(current):
                break
            left[current] = None
            current = current.parent_pad
    if current is pad or nesting.encloses(pad, origin):
        return f"but it lies within `{named(pad)}`, which cannot handle its own exceptions."
    if current is pad.parent_pad:
        return None
    if current in left:
        return f"but the pads around it never end: `{named(current)}` is its own ancestor."
    return (
        f"but `{named(pad)}` is within {scope(pad.parent_pad)}, and the edge starts outside that, "
        f"in {scope(origin)}. An unwind edge may enter only one pad."
    )


# visitFuncletPadInst and verifySiblingFuncletUnwinds: where each funclet unwinds
#
# A funclet has one state in the tables, so one place to unwind to. Nothing in the IR states that
# place: it follows from the edges that leave the pad, also from inside nested cleanups. LLVM
# searches the nest again for each pad. Here each pad is searched once and hands its answer
# outwards, which gives the same verdict in linear time.


_UNWINDERS = ("invoke", "cleanupret", "catchswitch")


@dataclass(slots=True)
class _Visit:
    """A pad whose users are being looked at; `pending` has the next one last."""

    pad: FuncletPad
    pending: list[Instruction]
    exits: list[Instruction] = field(default_factory=list)


class ExitSearch:
    """`exits` has, for each funclet pad that is ever left by unwinding, one edge that leaves it.

    The trace's actions are enter, skip, exit, conflict and resolve. Each step has the fact `pad`;
    a conflict also has `fault`, and a resolve has `exit`.
    """

    def __init__(self, nesting: Nesting, trace: Trace) -> None:
        self.exits: dict[Instruction, Instruction] = {}
        self.faults: list[Fault] = []
        self._trace = trace
        self._entered: set[Instruction] = set()
        for pad in [*nesting.outermost_first, *nesting.pads]:
            if isinstance(pad, FuncletPad) and pad not in self._entered:
                self._search(pad)

    def _search(self, outermost: FuncletPad) -> None:
        stack = [self._enter(outermost, "Look for the edges that leave `{}`.")]
        while stack:
            visit = stack[-1]
            if not visit.pending:
                self._resolve(stack.pop())
                continue
            user = visit.pending[-1]
            if _is_cleanup_in(user, visit.pad) and user not in self._entered:
                assert isinstance(user, FuncletPad)
                reason = "`{}` is nested here, and an edge out of it may leave both: go in."
                stack.append(self._enter(user, reason))
            else:
                self._consider(visit, visit.pending.pop())

    def _enter(self, pad: FuncletPad, reason: str) -> _Visit:
        self._entered.add(pad)
        self._trace.note(reason.format(named(pad)), pad, "enter", pad=pad)
        users = sorted(dict.fromkeys(pad.users), key=lambda user: user.id, reverse=True)
        return _Visit(pad, users)

    def _consider(self, visit: _Visit, user: Instruction) -> None:
        pad = visit.pad
        branch = self.exits.get(user) if _is_cleanup_in(user, pad) else user
        if branch is None:
            reason = f"Nothing unwinds out of `{named(user)}`, so it says nothing of {pad.ref}."
            self._trace.note(reason, user, "skip", pad=pad)
        elif why_not := _stays(branch, pad):
            self._trace.note(f"`{named(branch)}` {why_not}", branch, "skip", pad=pad)
        else:
            visit.exits.append(branch)
            self._compare(pad, visit.exits[0], branch)

    def _compare(self, pad: FuncletPad, first: Instruction, branch: Instruction) -> None:
        if branch.unwind_dest is first.unwind_dest:
            verdict = "the first edge to leave" if branch is first else "as before, which leaves"
            reason = f"`{named(branch)}` unwinds to {_target(branch)}, {verdict} {pad.ref}."
            self._trace.note(reason, branch, "exit", pad=pad)
            return
        message = (
            f"Two unwind edges out of `{named(pad)}` disagree: {_spelt(first, pad)}, but "
            f"{_spelt(branch, pad)}. A funclet can unwind to only one place."
        )
        self._conflict(pad, Fault("unwind-disagreement", message, *_culprits(branch, first, pad)))

    def _resolve(self, visit: _Visit) -> None:
        pad, switch = visit.pad, visit.pad.parent_pad
        if not visit.exits:
            reason = f"No edge leaves `{named(pad)}`, so there is nothing to disagree."
            self._trace.note(reason, pad, "resolve", pad=pad, exit=None)
            return
        first = self.exits[pad] = visit.exits[0]
        agreed = all(branch.unwind_dest is first.unwind_dest for branch in visit.exits)
        verb = "unwinds" if agreed else "is taken, by its first edge, to unwind"
        reason = f"`{named(pad)}` {verb} to {_target(first)}"
        if isinstance(switch, CatchSwitch):
            if first.unwind_dest is switch.unwind_dest:
                reason += ", as its catchswitch does"
            elif all(branch.unwind_dest is not switch.unwind_dest for branch in visit.exits):
                message = (
                    f"`{named(pad)}` and its catchswitch disagree: {_spelt(first, pad)}, but "
                    f"{placed(switch)} unwinds to {_target(switch)}. An exception that leaves a "
                    "handler must go where one that no handler takes would go."
                )
                culprits = _culprits(first, switch, pad)
                self._conflict(pad, Fault("catch-disagreement", message, *culprits))
        self._trace.note(f"{reason}.", pad, "resolve", pad=pad, exit=first)

    def _conflict(self, pad: FuncletPad, fault: Fault) -> None:
        self.faults.append(fault)
        self._trace.note(fault.message, fault.instructions[0], "conflict", pad=pad, fault=fault)


def _is_cleanup_in(user: Instruction, pad: FuncletPad) -> bool:
    return user.opcode == "cleanuppad" and parent_pad(user) is pad


def _stays(user: Instruction, pad: FuncletPad) -> str | None:
    """Why this user of a pad is no edge out of it."""
    if user.opcode == "call":
        return "has no unwind edge; LLVM takes it on trust that it does not unwind elsewhere."
    if user.opcode not in _UNWINDERS:
        return "does not unwind."
    target = user.unwind_dest
    if target is None:
        ambiguous = "says `unwind to caller`, which on a catchswitch may also mean never."
        return ambiguous if user.opcode == "catchswitch" else None
    if target.pad is None:
        return f"unwinds to {target.ref}, which is no pad."
    if parent_pad(target.pad) is pad:
        return f"unwinds to {target.ref}, which is still within {pad.ref}."
    return None


def _target(branch: Instruction) -> str:
    return destination(branch.unwind_dest)


def _spelt(branch: Instruction, pad: FuncletPad) -> str:
    nested = "" if pad in branch.operands else " (in a nested cleanup)"
    return f"{placed(branch)}{nested} unwinds to {_target(branch)}"


def _edge(branch: Instruction) -> Edge:
    return branch.block, branch.unwind_dest


def _culprits(
    one: Instruction, other: Instruction, pad: FuncletPad
) -> tuple[list[Instruction], list[Edge]]:
    return [one, other, pad], [_edge(one), _edge(other)]


def check_cycles(nesting: Nesting, exits: dict[Instruction, Instruction]) -> Iterator[Fault]:
    """Pads that are their own ancestors, and siblings that unwind to each other."""
    parents: dict[Instruction, Instruction] = {}
    siblings: dict[Instruction, Instruction] = {}
    for pad in nesting.pads:
        if pad.opcode == "cleanuppad" and is_nested_pad(pad.parent_pad):
            parents[pad] = pad.parent_pad
        branch = exits.get(pad) if pad.opcode == "cleanuppad" else pad
        target = branch and branch.unwind_dest
        if target and target.pad and parent_pad(target.pad) is pad.parent_pad:
            siblings[pad] = target.pad
    for cycle in cycles(parents):
        # LLVM's search stops at a pad with an exit, so it comes full circle only past the others.
        if len({exits[pad] for pad in cycle if pad in exits}) <= 1:
            chain = enumerated([f"{pad.ref} is within {parents[pad].ref}" for pad in cycle])
            yield Fault("parent-cycle", f"A pad is nested in itself: {chain}.", cycle)
    for cycle in cycles(siblings):
        branches = [exits.get(pad, pad) for pad in cycle]
        chain = enumerated([f"{placed(each)} unwinds to {_target(each)}" for each in branches])
        pads = enumerated([pad.ref for pad in cycle])
        message = f"An exception would never get out of {pads}: {chain}."
        yield Fault("unwind-cycle", message, [*branches, *cycle], [_edge(b) for b in branches])


# The whole function


_OPCODES = ("invoke", "resume", "catchret", "cleanupret", *sorted(PADS))
_SIGNS = ("@llvm.localescape", "@llvm.localrecover", "@llvm.eh.exception", '"funclet"')


def verify_eh(module: Module | Function) -> Findings:
    """Every broken rule of exception handling, in a module or in one function; empty when valid.

    An invalid module loads with `ehlab.load(path, verify=False)`.
    """
    return findings_of(module, find_faults, "ehlab.verify_eh")


def find_faults(function: Function, trace: Trace | None = None) -> list[Fault]:
    """`trace` gets the steps of the search for each funclet's unwind destination."""
    if function.is_declaration:
        if " personality " in function.header and function.signature.personality:
            message = f"{function.ref} is only declared, so it cannot have a personality."
            return [Fault("declared-personality", message, [])]
        return []
    if not _may_have_faults(function):
        return []
    nesting = Nesting(function)
    search = ExitSearch(nesting, trace or Trace(recording=False))
    faults = [
        *check_pads(function),
        *check_edges(function, nesting),
        *search.faults,
        *check_cycles(nesting, search.exits),
        *check_intrinsics(function),
    ]
    return in_layout_order([*faults, *_check_dominance(function, faults)], function)


def _may_have_faults(function: Function) -> bool:
    """Decided from the text, so that most functions are never parsed."""
    return function.contains(*_OPCODES) or any(map(function.mentions, _SIGNS))


def _check_dominance(function: Function, known: list[Fault]) -> Iterator[Fault]:
    """Pads and invokes only: these are the definitions that an unwind edge can get round."""
    dominators = Dominators(function)
    reported = {(fault.instructions[0], other) for fault in known for other in fault.instructions}
    for inst in function.instructions():
        is_invoke = isinstance(inst, Invoke) and inst.normal_dest is not inst.unwind_dest
        if not is_invoke and not inst.is_pad:
            continue
        for user, slot in inst.uses:
            if (user, inst) not in reported and not dominators.dominates_use(inst, user, slot):
                missed = "without its having returned" if is_invoke else "without passing it"
                message = (
                    f"{placed(user)} uses {inst.ref}, the value of `{named(inst)}`, but can be "
                    f"reached {missed}."
                )
                yield Fault("dominance", message, [user, inst])
