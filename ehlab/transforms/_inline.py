"""Inline calls and invokes, keeping every exception on the path that it took before.

Whatever unwound out of the callee must now go to the invoke's pad, and whatever stood in no funclet
must now stand in the call's funclet. All unwind edges out of one funclet must still agree. A copy
is made and repaired while the call still stands, and is connected last. Callees are finished before
their callers, so each body is finished once.

Mirrors llvm/lib/Transforms/Utils/InlineFunction.cpp:

- `InlineFunction` is `inline_function`; the tests of `isInlineViable` and `CanInlineCallSite` are
  in `obstacle`.
- `HandleInlinedLandingPad`, `HandleInlinedEHPad`, `HandleCallsInBlockInlinedThroughInvoke` and
  `LandingPadInliningInfo` are `InvokeInliningInfo`. `getUnwindDestToken` is `LocallyUnwindingPads`.
- `HandleByValArgument` and the handling of allocas are `InlinedFrame`.
- `fixupLineNumbers`, `fixupAssignments` and `ScopedAliasMetadataDeepCloner` are `MetadataCloner`.
- `inlineRetainOrClaimRVCalls` is `_inline_retain_or_claim_rv_calls`.

`areInlineCompatible` and `mergeAttributesForInlining` are in llvm/lib/IR/Attributes.cpp. There is
no cost model, so nothing here mirrors InlineCost.cpp beyond its tests of legality.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count as counter

from ehlab.abi.display_names import short_name
from ehlab.inputs.arguments import refusal
from ehlab.ir import (
    NO_PAD,
    Argument,
    Block,
    Builder,
    Call,
    CatchSwitch,
    Constant,
    FuncletPad,
    FuncletReturn,
    Function,
    Instruction,
    Invoke,
    LandingPad,
    Local,
    Personality,
    Phi,
    Value,
    change_to_call,
    change_to_invoke,
    change_to_unreachable,
    clone_blocks,
    personality_of,
    poison,
    split_block,
)
from ehlab.ir.analysis.constants import strip_casts
from ehlab.ir.analysis.effects import is_lifetime_marker
from ehlab.ir.analysis.funclets import parent_pad
from ehlab.ir.analysis.orders import depth_first, reach
from ehlab.ir.analysis.personalities import personality_name
from ehlab.ir.syntax import DebugRecord
from ehlab.ir.text.lexical import unquote
from ehlab.ir.values import find_attribute
from ehlab.support.wording import counted
from ehlab.trace import Trace
from ehlab.transforms._recorder import Recorder, remove_dead_blocks
from ehlab.transforms._targets import is_lowered

_INTERPOSABLE = ("weak", "linkonce")

_BUNDLES = ("funclet", "deopt", "kcfi", "clang.arc.attachedcall")
_COLLECTOR = re.compile(r' gc "[^"]*"')
# Intrinsics that speak of the frame that they stand in.
_FRAME_BOUND = {
    "llvm.va_start": "it reads its variable arguments with va_start",
    "llvm.localescape": "it lets its frame escape to a filter or handler (llvm.localescape)",
    "llvm.icall.branch.funnel": "it is a branch funnel",
    "llvm.experimental.convergence.": "it uses controlled convergence",
}

# Code under one of these is instrumented or compiled differently throughout.
_MUST_MATCH = (
    "sanitize_address sanitize_thread sanitize_memory sanitize_hwaddress sanitize_memtag "
    "sanitize_type sanitize_numerical_stability safestack shadowcallstack strictfp "
    "sign-return-address sign-return-address-key branch-protection-pauth-lr "
    "aarch64_pstate_sm_enabled aarch64_pstate_sm_body"
).split()
# Promises about the whole body, which the caller keeps only if the callee makes them too.
_KEPT_IF_BOTH = (
    "mustprogress less-precise-fpmad no-infs-fp-math no-nans-fp-math no-signed-zeros-fp-math "
    "approx-func-fp-math unsafe-fp-math"
).split()
# Demands of the callee's code, which go with it.
_INHERITED = (
    "null_pointer_is_valid noimplicitfloat speculative_load_hardening no-jump-tables "
    "no-builtins probe-stack stack-probe-size"
).split()
_STACK_PROTECTORS = ("ssp", "sspstrong", "sspreq")
_VECTOR_WIDTH = "min-legal-vector-width"

_TAIL_STRENGTH = ("", "tail", "musttail")

# The verifier lets no other intrinsic be invoked.
_INVOKABLE = (
    "llvm.experimental.gc.statepoint",
    "llvm.experimental.patchpoint",
    "llvm.coro.resume",
    "llvm.coro.destroy",
    "llvm.coro.await.suspend",
    "llvm.wasm.throw",
    "llvm.wasm.rethrow",
)


_NODE = re.compile(r"!\d+")
_INLINED_AT = re.compile(r", inlinedAt: (!\d+)")
_ATOM = re.compile(r", atom(?:Group|Rank): \d+")
_RECORD_NODE = re.compile(r"(?<=[( ])!\d+(?=[,)])")
_SCOPE_LISTS = ("alias.scope", "noalias")
_SCOPE_DECLARATION = "llvm.experimental.noalias.scope.decl"


def inline_one(site: Call, trace: Trace) -> None:
    """Inline a chosen call, even of a function that is recursive or `noinline`."""
    caller, callee = site.function, site.called_function
    if callee is None or callee.is_declaration:
        why = "its body is not here" if callee else "it does not call a function by name and type"
    else:
        why = obstacle(site, callee, summarize(caller), summarize(callee))
    if why or callee is None:
        raise refusal(caller, f"cannot inline `{site}`: {why}")
    unwinds_locally = site.funclet in LocallyUnwindingPads(caller.blocks)
    inline_function(site, callee, unwinds_locally, Recorder(trace, site=1, callee=callee.name))
    remove_dead_blocks(caller, trace)


class Inliner:
    """Inlines every call that it may. With `force`, `noinline` and weak linkage do not stop it."""

    def __init__(self, trace: Trace, force: bool, max_growth: int) -> None:
        self._trace = trace
        self._force = force
        self._max_growth = max_growth
        self._numbers = counter(1)
        self._summaries: dict[Function, FunctionSummary] = {}
        self._recursive: set[Function] = set()

    def run(self, callers: Sequence[Function], callees: Sequence[Function]) -> None:
        order, self._recursive = _call_graph_order(callers)
        chosen, wanted = set(callers), set(callees)
        for caller in order:
            if caller in chosen:
                self._inline_into(caller, wanted)

    def _inline_into(self, caller: Function, wanted: set[Function]) -> None:
        # Each block from its end, since a split moves all that is below the call.
        sites = [
            (inst, callee)
            for block in caller.blocks
            for inst in reversed(block.instructions)
            if isinstance(inst, Call) and (callee := inst.callee) in wanted
        ]
        unwinding_locally = LocallyUnwindingPads(caller.blocks)
        changed = False
        for site, callee in sites:
            assert isinstance(callee, Function)
            record = Recorder(self._trace, site=next(self._numbers), callee=callee.name)
            if why := self._objection(site, callee):
                name = short_name(callee.module, callee.name)
                record.note(f"{name} is not inlined: {why}.", site, "refuse")
                continue
            grown = self._summary(caller).including(self._summary(callee))
            inline_function(site, callee, site.funclet in unwinding_locally, record)
            self._summaries[caller], changed = grown, True
        if changed:
            remove_dead_blocks(caller, self._trace)
            del self._summaries[caller]

    def _summary(self, function: Function) -> FunctionSummary:
        if function not in self._summaries:
            self._summaries[function] = summarize(function)
        return self._summaries[function]

    def _objection(self, site: Call, callee: Function) -> str:
        if site.called_function is None:
            return "it is called with another type than its own"
        if callee in self._recursive:
            return "it is recursive"
        if not self._force:
            if site.has_attribute("noinline") and not find_attribute(
                site.syntax.attributes, "alwaysinline"
            ):
                return "it is marked noinline"
            if callee.linkage in _INTERPOSABLE:
                return f"it is {callee.linkage}, so the linker may choose another body"
        outer, inner = self._summary(site.function), self._summary(callee)
        if why := obstacle(site, callee, outer, inner):
            return why
        if outer.inlined + inner.size > self._max_growth:
            return (
                f"the caller would grow by more than max_growth, {self._max_growth:,} instructions"
            )
        return ""


def _call_graph_order(roots: Sequence[Function]) -> tuple[list[Function], set[Function]]:
    """What the roots reach, callees first; and those on a cycle, by Kosaraju's algorithm."""
    callees: dict[Function, list[Function]] = {}
    callers: dict[Function, list[Function]] = {}

    def called_by(function: Function) -> list[Function]:
        targets = dict.fromkeys(call.callee for call in function.calls())
        callees[function] = [f for f in targets if isinstance(f, Function) and not f.is_declaration]
        for callee in callees[function]:
            callers.setdefault(callee, []).append(function)
        return callees[function]

    order = [function for function, entering in depth_first(roots, called_by) if not entering]
    recursive: set[Function] = set()
    placed: set[Function] = set()
    for function in reversed(order):
        if function not in placed:
            cycle = reach([function], lambda f: [c for c in callers.get(f, ()) if c not in placed])
            placed.update(cycle)
            if len(cycle) > 1 or function in callees[function]:
                recursive.update(cycle)
    return order, recursive


@dataclass(frozen=True)
class FunctionSummary:
    """What inlining needs to know of a function, gathered in one walk."""

    size: int
    obstacle: str  # against copying the body anywhere
    pad_type: str  # of its landingpads and resumes; empty if it has none
    funclets: frozenset[str]  # the opcodes of its funclet pads
    resumes: bool
    deoptimizes: bool
    is_lowered: bool  # its calls are numbered for SjLj or x86 Windows EH
    inlined: int = 0  # instructions, so far

    def including(self, callee: FunctionSummary) -> FunctionSummary:
        """The caller's summary after inlining, as far as it bears on further calls in it."""
        return replace(
            self,
            inlined=self.inlined + callee.size,
            pad_type=self.pad_type or callee.pad_type,
            funclets=self.funclets | callee.funclets,
        )


def summarize(function: Function) -> FunctionSummary:
    instructions = list(function.instructions())
    opcodes = {inst.opcode for inst in instructions}
    callees = [inst.callee_name for inst in instructions if isinstance(inst, Call)]
    pad_types = (
        inst.type if inst.opcode == "landingpad" else inst.operands[0].type
        for inst in instructions
        if inst.opcode in ("landingpad", "resume")
    )
    return FunctionSummary(
        len(instructions),
        _body_obstacle(function, instructions),
        next(pad_types, ""),
        frozenset(opcodes & {"catchswitch", "cleanuppad"}),
        "resume" in opcodes,
        any(name.startswith("llvm.experimental.deoptimize") for name in callees),
        is_lowered(function),
    )


def collector(function: Function) -> str:
    found = _COLLECTOR.search(function.signature.clauses)
    return found[0] if found else ""


def obstacle(site: Call, callee: Function, outer: FunctionSummary, inner: FunctionSummary) -> str:
    """Why the call cannot be inlined, as a clause about the callee; empty if it can.

    `outer` is the caller's summary and `inner` the callee's.
    """
    caller = site.function
    if outer.is_lowered or inner.is_lowered:
        return "exception handling is lowered already, with a number for each call"
    if inner.deoptimizes and callee.return_type != caller.return_type:
        return "it deoptimizes, which would return from a caller with another return type"
    if collector(caller) and collector(callee) not in ("", collector(caller)):
        return "the two functions have different garbage collectors"
    return (
        inner.obstacle
        or _site_obstacle(site)
        or _personality_conflict(caller, callee)
        or _pad_conflict(site, outer, inner)
        or attribute_conflict(caller, callee)
    )


def _body_obstacle(function: Function, instructions: list[Instruction]) -> str:
    if function.has_attribute("naked"):
        return "it is naked, so its body is its own prologue"
    if function.has_attribute("presplitcoroutine"):
        return "it is a coroutine that has not been split yet"
    if any(block.address_taken for block in function.blocks) or function.contains("indirectbr"):
        return "it jumps through the addresses of its own blocks"
    for call in instructions:
        if not isinstance(call, Call):
            continue
        if call.has_attribute("returns_twice") and not function.has_attribute("returns_twice"):
            return "it calls a function that returns twice, which its callers do not expect"
        if call.has_attribute("noduplicate"):
            return "it makes a call that is marked noduplicate"
        if call.is_intrinsic:
            for prefix, reason in _FRAME_BOUND.items():
                if call.callee_name.startswith(prefix):
                    return reason
    return ""


def _site_obstacle(site: Call) -> str:
    if site.opcode == "callbr":
        return "it is called by a callbr"
    if isinstance(site.prev, Call) and site.prev.callee_name == "emscripten_preinvoke":
        return "only the one call after emscripten_preinvoke is guarded"
    unknown = [tag for tag, _ in site.bundles if tag not in _BUNDLES]
    return f'the call has the operand bundle "{unknown[0]}"' if unknown else ""


def _personality_conflict(caller: Function, callee: Function) -> str:
    outer, inner = personality_name(caller), personality_name(callee)
    if outer and inner and outer != inner:
        return f"its personality is {inner} and the caller's is {outer}, and a frame has only one"
    return ""


def _pad_conflict(site: Call, outer: FunctionSummary, inner: FunctionSummary) -> str:
    if (outer.pad_type and inner.funclets) or (outer.funclets and inner.pad_type):
        return "one of the two functions has landing pads and the other has funclets"
    if outer.pad_type and inner.pad_type not in ("", outer.pad_type):
        return f"its landing pads give {inner.pad_type} and the caller's give {outer.pad_type}"
    if site.unwind_dest and inner.resumes and inner.pad_type == "token":
        return "it resumes with a token, which no phi can carry to the caller's pad"
    if isinstance(pad := site.funclet, Instruction):
        personality = personality_of(site.function)
        if personality.is_seh and inner.funclets:
            return "the SEH personality cannot run a __try that stands inside a funclet"
        in_cleanup = pad.opcode == "cleanuppad" and personality is Personality.MSVC_CXX
        if in_cleanup and "catchswitch" in inner.funclets:
            return "the MSVC C++ personality cannot run a catch that stands inside a cleanup"
    return ""


def attribute_conflict(caller: Function, callee: Function) -> str:
    """Why the callee's code cannot stand under the caller's attributes; empty if it can."""
    for name in _MUST_MATCH:
        if caller.attribute(name) != callee.attribute(name):
            return f"the two functions differ in the attribute {name}"
    cpu = _value(callee, "target-cpu")
    if cpu and cpu != _value(caller, "target-cpu"):
        return f"it is compiled for the processor {cpu}, and the caller is not"
    available = _value(caller, "target-features").split(",")
    for feature in _value(callee, "target-features").split(","):
        if feature.startswith("+") and feature not in available:
            return f"it needs the target feature {feature[1:]}, which the caller lacks"
    return ""


def merge_attributes_for_inlining(caller: Function, callee: Function) -> list[str]:
    """The caller's attributes once it holds the callee's code."""
    replaced = {
        own: ""
        for name in _KEPT_IF_BOTH
        if (own := caller.attribute(name)) and own != callee.attribute(name)
    }
    own_level, level = _protection(caller), _protection(callee)
    if 0 <= own_level < level:  # a caller that is not protected at all asked for that
        replaced[_STACK_PROTECTORS[own_level]] = _STACK_PROTECTORS[level]
    if own := caller.attribute(_VECTOR_WIDTH):
        widths = [_value(function, _VECTOR_WIDTH) for function in (caller, callee)]
        known = all(width.isdecimal() for width in widths)
        replaced[own] = f'"{_VECTOR_WIDTH}"="{max(map(int, widths))}"' if known else ""
    kept = [replaced.get(attribute, attribute) for attribute in caller.signature.attributes]
    added = [callee.attribute(name) for name in _INHERITED if not caller.has_attribute(name)]
    return [attribute for attribute in [*kept, *added] if attribute]


def _protection(function: Function) -> int:
    levels = [n for n, name in enumerate(_STACK_PROTECTORS) if function.has_attribute(name)]
    return max(levels, default=-1)


def _value(function: Function, name: str) -> str:
    return unquote((function.attribute(name) or "").partition("=")[2])


def inline_function(site: Call, callee: Function, unwinds_locally: bool, record: Recorder) -> None:
    """Replace `site` by a copy of `callee`.

    `unwinds_locally` says that the funclet around `site` unwinds to a pad of the caller.
    """
    _merge_signature(site.function, callee, record)
    frame = InlinedFrame(site, record)
    name = short_name(callee.module, callee.name)
    originals, after = callee.blocks, site.block.next
    reason = (
        f"Copy {counted(len(originals), 'block')} of {name} into the caller, with the call's "
        "arguments in place of the parameters."
    )
    with record(reason, site, "inline", through=site.opcode, blocks=len(originals)):
        mapping: dict[Local, Value] = {a: frame.argument(a) for a in callee.arguments}
        body = clone_blocks(originals, site.function, mapping, before=after, suffix=".i")
        _adapt(body, site, callee)
    returns = [block.terminator for block in body if _returns_to_site(block.terminator)]
    frame.allocate(body, returns)
    if attached := site.bundle("clang.arc.attachedcall"):
        _inline_retain_or_claim_rv_calls(attached[0], returns, record)
    if isinstance(site, Invoke):
        InvokeInliningInfo(site, body, record).run()
    if site.funclet:
        nest_in_funclet(body, site.funclet, unwinds_locally and site.opcode == "call", record)
    ways = {0: "It never returns", 1: "Its one return falls through to the code after the call"}
    reason = ways.get(len(returns), f"Its {len(returns)} returns branch to the code after the call")
    with record(f"Enter the copy in place of the call. {reason}.", site, "connect"):
        call = change_to_call(site) if isinstance(site, Invoke) else site
        _connect(call, body[0], returns, f"{callee.name}.exit", after)


def _merge_signature(caller: Function, callee: Function, record: Recorder) -> None:
    old = caller.signature
    new = old._replace(
        attributes=tuple(merge_attributes_for_inlining(caller, callee)),
        personality=old.personality or callee.signature.personality,
    )
    if collector(callee) and not collector(caller):
        head, *data = re.split(r"(?= pr(?:efix|ologue) )", old.clauses, maxsplit=1)
        new = new._replace(clauses="".join([head, collector(callee), *data]))
    if new != old:
        what = "personality" if new.personality != old.personality else "attributes"
        with record(f"The caller takes on the callee's {what}.", caller, "merge signature"):
            caller.set_signature(new)


def _adapt(body: list[Block], site: Call, callee: Function) -> None:
    metadata = MetadataCloner(site, callee)
    for block in body:
        for inst in block.instructions:
            metadata.rewrite(inst)
            if isinstance(inst, Call):
                _adapt_call(inst, site, len(callee.arguments))


def _adapt_call(call: Call, site: Call, named_arguments: int) -> None:
    """What was promised of the call site bounds what can be promised of a call in the copy."""
    outer_state, own_state = site.bundle("deopt"), call.bundle("deopt")
    if outer_state is not None and own_state is not None:
        bundles = call.bundles
        call.set_bundles((t, outer_state + v if t == "deopt" else v) for t, v in bundles)
    if call.opcode != "call":
        return
    syntax = call.syntax
    if syntax.tail == "musttail" and (extra := site.args[named_arguments:]):
        call.splice_operands(len(call.args), len(call.args), extra)
        attributes = syntax.arg_attributes + site.syntax.arg_attributes[named_arguments:]
        syntax = syntax._replace(arg_attributes=attributes)
    if syntax.tail != "notail":
        tails = (syntax.tail, site.syntax.tail.removeprefix("notail"))
        syntax = syntax._replace(tail=min(tails, key=_TAIL_STRENGTH.index))
    if call.may_unwind and not site.may_unwind:
        syntax = syntax._replace(attributes=(*syntax.attributes, "nounwind"))
    if syntax != call.syntax:
        call.set_syntax(syntax)


def _returns_to_site(inst: Instruction) -> bool:
    """A return after a musttail call or a deoptimization leaves the caller too."""
    if inst.opcode != "ret":
        return False
    call = inst.prev.prev if inst.prev and inst.prev.opcode == "bitcast" else inst.prev
    if not isinstance(call, Call):
        return True
    deoptimizes = call.callee_name.startswith("llvm.experimental.deoptimize")
    return call.syntax.tail != "musttail" and not deoptimizes


def _inline_retain_or_claim_rv_calls(
    attached: Value, returns: list[Instruction], record: Recorder
) -> None:
    """The runtime call that was attached to the site cancels an autorelease, or is made plain."""
    retains = "unsafeClaim" not in attached.name
    for ret in returns:
        if not ret.operands:
            continue
        module, above = ret.function.module, ret.prev
        result = strip_casts(ret.operands[0], module)
        while above and is_lifetime_marker(above):
            above = above.prev
        reason = (
            "The inlined call had an ARC runtime call attached, which now applies to this return: "
            "it cancels an autorelease here, or else becomes an ordinary retain."
        )
        with record(reason, ret, "claim result"):
            balance = int(retains)
            if (
                isinstance(above, Call)
                and above.callee_name == "llvm.objc.autoreleaseReturnValue"
                and result in (above, strip_casts(above.args[0], module))
            ):
                above.replace_all_uses_with(above.args[0])
                above.erase()
                balance -= 1
            if balance:
                line = "ptr @llvm.objc.retain" if balance > 0 else "void @llvm.objc.release"
                function = module.declare(f"declare {line}(ptr) nounwind")
                Builder.above(ret).call(function, ret.operands)


def _connect(
    site: Call, entry: Block, returns: list[Instruction], name: str, after: Block | None
) -> None:
    """The rest of the site's block becomes block `name`, which is laid out above `after`."""
    head = site.block
    if site.records and entry.first:
        entry.first.set_records([*site.records, *entry.first.records])
        site.set_records(())
    if [ret.block for ret in returns] == [entry]:
        _splice_into(entry, head, site)
    else:
        rest = _split_at(site, name)
        rest.move_before(after)
        if len(returns) == 1:
            _splice_into(returns[0].block, rest, site)
        _splice_into(entry, head, None)
    if site.use_count:
        site.replace_all_uses_with(_result(site, returns))
    for ret in returns:
        if len(returns) > 1:
            Builder.above(ret).br(site.block)
        ret.erase()
    site.erase()


def _split_at(site: Call, name: str) -> Block:
    """Leave the head with no terminator, and with all that must stay in the entry block."""
    head = site.block
    rest = split_block(site, name)
    head.terminator.erase()
    if head is head.function.entry:
        for inst in rest.instructions:
            if has_fixed_size(inst):
                inst.move_to(head, head.first, ahead_of_records=True)
            elif isinstance(inst, Call) and inst.callee_name == "llvm.localescape":
                inst.move_to(head)
    return rest


def _splice_into(block: Block, into: Block, before: Instruction | None) -> None:
    for inst in block.instructions:
        inst.move_to(into, before, with_records=True)
    block.replace_all_uses_with(into)
    block.erase()


def _result(site: Call, returns: list[Instruction]) -> Value:
    values = list(dict.fromkeys(ret.operands[0] for ret in returns))
    if len(values) > 1:
        incoming = [(ret.operands[0], ret.block) for ret in returns]
        return Builder(site.block).phi(site.type, incoming, "result" if site.is_named else "")
    return values[0] if values and values[0] is not site else poison(site.type)


class LocallyUnwindingPads:
    """The funclets that unwind to a pad of their own function.

    All edges out of a funclet must agree, so nothing in one of these may unwind anywhere else. A
    call there that throws has undefined behaviour already.
    """

    def __init__(self, blocks: Iterable[Block]) -> None:
        self._known: dict[Value, bool] = {}
        for block in blocks:
            if destination := block.terminator.unwind_dest:
                stays_in = parent_pad(destination.pad) if destination.pad else None
                pad = _unwinding_pad(block.terminator)
                while (
                    isinstance(pad, Instruction) and pad is not stays_in and pad not in self._known
                ):
                    self._known[pad] = True
                    pad = parent_pad(pad)

    def __contains__(self, pad: Value | None) -> bool:
        """A funclet that says nothing of its own is bound by its parent."""
        path = []
        while isinstance(pad, Instruction) and pad not in self._known:
            path.append(pad)
            self._known[pad] = False
            pad = parent_pad(pad)
        answer = pad is not None and self._known.get(pad, False)
        self._known.update(dict.fromkeys(path, answer))
        return answer


def _unwinding_pad(terminator: Instruction) -> Value | None:
    if isinstance(terminator, FuncletReturn):
        return terminator.pad
    return terminator.funclet if isinstance(terminator, Call) else terminator


class InvokeInliningInfo:
    """Sends the exceptions that leave `body` to the pad of `site`. New blocks join `body`."""

    def __init__(self, site: Invoke, body: list[Block], record: Recorder) -> None:
        self._site = site
        self._body = body
        self._record = record
        self._outer = site.unwind_dest
        self._values = {phi: phi.value_from(site.block) for phi in self._outer.phis}
        self._unwinding_locally = LocallyUnwindingPads(body)

    def run(self) -> None:
        resumes = [block.terminator for block in self._body if block.terminator.opcode == "resume"]
        outer_pad = self._outer.pad
        for block in list(self._body):
            if isinstance(block.pad, LandingPad) and isinstance(outer_pad, LandingPad):
                self._add_outer_clauses(block.pad, outer_pad)
            self._redirect(block.terminator)
            for inst in reversed(block.instructions):  # from the end, so nothing moves twice
                if isinstance(inst, Call) and inst.opcode == "call":
                    self._call_to_invoke(inst)
        if resumes and isinstance(outer_pad, LandingPad):
            self._forward_resumes(resumes, outer_pad)

    def _add_edge(self, source: Block) -> None:
        for phi, value in self._values.items():
            phi.add_incoming(value, source)

    def _add_outer_clauses(self, pad: LandingPad, outer: LandingPad) -> None:
        if not outer.operands and pad.is_cleanup:
            return
        reason = (
            "The unwinder finds only one landing pad for a call, so this inlined pad must also "
            "list the clauses of the invoke's pad."
        )
        with self._record(reason, pad, "add clauses"):
            pad.add_clauses(outer.operands)
            if outer.is_cleanup and not pad.is_cleanup:
                pad.set_cleanup(True)

    def _call_to_invoke(self, call: Call) -> None:
        if not call.may_unwind or (
            call.is_intrinsic and not call.callee_name.startswith(_INVOKABLE)
        ):
            return
        if call.funclet in self._unwinding_locally:
            reason = (
                "This stays a call: its funclet already unwinds to a pad inside the callee, and "
                "all unwind edges out of one funclet must agree."
            )
            self._record.note(reason, call, "keep call")
            return
        reason = "This call may throw, so it becomes an invoke that unwinds to the caller's pad."
        with self._record(reason, call, "make invoke"):
            invoke = change_to_invoke(call, self._outer)
            self._add_edge(invoke.block)
            self._body.append(invoke.normal_dest)

    def _redirect(self, inst: Instruction) -> None:
        if inst.opcode not in ("catchswitch", "cleanupret") or inst.unwind_dest:
            return
        assert isinstance(inst, CatchSwitch | FuncletReturn)
        if isinstance(inst, CatchSwitch) and inst.parent_pad in self._unwinding_locally:
            return
        reason = (
            f"This {inst.opcode} unwound out of the callee, so now it goes to the caller's pad."
        )
        with self._record(reason, inst, "redirect"):
            inst.set_unwind_dest(self._outer)
            self._add_edge(inst.block)

    def _forward_resumes(self, resumes: Sequence[Instruction], pad: LandingPad) -> None:
        reason = (
            "The inlined resumes must reach the caller's handler, but no branch may enter a "
            "landing pad. Split the pad below its landingpad, so that they can branch there."
        )
        with self._record(reason, pad, "split pad"):
            assert pad.next
            name = f"{self._outer.name}.body" if self._outer.is_named else "pad.body"
            inner = split_block(pad.next, name)
            exception = _rejoin(pad, inner) if pad.use_count else None
            joins = {phi: _rejoin(phi, inner) for phi in self._values}
        # Read again: in a loop, the site may pass on one of the values that were just replaced.
        values = {join: phi.value_from(self._site.block) for phi, join in joins.items()}
        for resume in resumes:
            reason = "The exception stays in this frame now, so branch into the caller's handler."
            with self._record(reason, resume, "forward resume"):
                for phi, value in values.items():
                    phi.add_incoming(value, resume.block)
                if exception:
                    exception.add_incoming(resume.operands[0], resume.block)
                Builder.above(resume).br(inner)
                resume.erase()


def _rejoin(value: Instruction, inner: Block) -> Phi:
    """A phi in `inner` that takes over the uses of a value of the pad's block."""
    phi = Builder(inner).phi(value.type, name=f"{value.name}.body" if value.is_named else "")
    value.replace_all_uses_with(phi)
    phi.add_incoming(value, value.block)
    return phi


def nest_in_funclet(
    body: Sequence[Block], pad: Value, unwinds_locally: bool, record: Recorder
) -> None:
    """`unwinds_locally` says that the call had no unwind edge though its funclet has one."""
    for inst in [inst for block in body for inst in block.instructions]:
        if isinstance(inst, Call) and inst.funclet is None and _needs_bundle(inst):
            reason = "This call is now inside a funclet, so it needs a bundle that names it."
            with record(reason, inst, "add bundle"):
                inst.set_bundles([*inst.bundles, ("funclet", [pad])])
        elif isinstance(inst, CatchSwitch | FuncletPad) and inst.parent_pad is NO_PAD:
            reason = "This pad had no parent, and is now nested in the inlined call's funclet."
            with record(reason, inst, "nest pad"):
                inst.set_parent_pad(pad)
        elif inst.opcode == "cleanupret" and unwinds_locally and not inst.unwind_dest:
            reason = (
                "The inlined call could not unwind out of its funclet, so this cleanupret can "
                "never run and becomes unreachable."
            )
            with record(reason, inst, "drop exit"):
                change_to_unreachable(inst)


def _needs_bundle(call: Call) -> bool:
    becomes_call = call.callee_name.startswith("llvm.objc.")
    return call.opcode != "callbr" and (becomes_call or call.may_unwind or not call.is_intrinsic)


def has_fixed_size(inst: Instruction) -> bool:
    """Whether it is an alloca that would be part of the fixed frame, were it in the entry block."""
    if inst.opcode != "alloca" or "inalloca" in inst.flags:
        return False
    return all(isinstance(size, Constant) and size.integer is not None for size in inst.operands)


class InlinedFrame:
    """Gives an inlined body the stack memory that the callee's own frame gave it."""

    def __init__(self, site: Call, record: Recorder) -> None:
        self._site = site
        self._record = record
        self._module = site.function.module
        self._copies: list[tuple[Instruction, Value]] = []

    def argument(self, parameter: Argument) -> Value:
        """What stands for a parameter: the argument, or for `byval` a slot of its own."""
        value = self._site.args[parameter.index]
        byval = self._site.arg_attribute(parameter.index, "byval")
        if not byval:
            return value
        type_ = byval[len("byval(") : -1]
        promised = [int(a.split()[1]) for a in parameter.attributes if a.startswith("align ")]
        align = max([self._module.layout.preferred_alignment(type_), *promised])
        self._copies.append((Builder(*self._top()).alloca(type_, "byval", align), value))
        slot = self._copies[-1][0]
        if slot.type == value.type:
            return slot
        return Builder.below(slot).cast("addrspacecast", slot, value.type)

    def allocate(self, body: list[Block], returns: list[Instruction]) -> None:
        allocas = [inst for block in body for inst in block.instructions if inst.opcode == "alloca"]
        fixed = {a: None for a in allocas if a.block is body[0] and has_fixed_size(a)}
        if self._copies:
            reason = (
                "The call gave the callee its own copy of each byval argument, so make it here."
            )
            with self._record(reason, self._site, "copy byval"):
                for slot, source in self._copies:
                    self._copy(slot, source, Builder.at_start(body[0]))
        if fixed:
            reason = (
                f"Move {counted(len(fixed), 'alloca')} of fixed size to the caller's entry block, "
                "so that the stack does not grow each time the inlined code runs."
            )
            with self._record(reason, next(iter(fixed)), "hoist allocas"):
                top = self._top()
                for alloca in fixed:
                    alloca.move_to(*top, ahead_of_records=True)
                    self._bound_lifetime(alloca, body[0], returns)
        if returns and (dynamic := [alloca for alloca in allocas if alloca not in fixed]):
            reason = (
                "The callee's return used to free its dynamic allocas, so save the stack pointer "
                "on entry and restore it at each return."
            )
            with self._record(reason, dynamic[0], "save stack"):
                self._restore_stack(dynamic[0].type, body[0], returns)

    def _top(self) -> tuple[Block, Instruction | None]:
        entry = self._site.function.entry
        return entry, entry.first

    def _intrinsic(self, at: Builder, declaration: str, *args: Value) -> Call:
        return at.call(self._module.declare(f"declare {declaration} nounwind"), args)

    def _copy(self, slot: Instruction, source: Value, at: Builder) -> None:
        name = f"llvm.memcpy.{_mangled(slot.type)}.{_mangled(source.type)}.i64"
        size = Constant("i64", self._module.layout.store_size(slot.element_type))
        declaration = f"void @{name}({slot.type}, {source.type}, i64, i1)"
        self._intrinsic(at, declaration, slot, source, size, Constant("i1", False))

    def _bound_lifetime(self, slot: Instruction, entry: Block, returns: list[Instruction]) -> None:
        """So that the slots of two inlined calls can overlap, as their frames did."""
        if (
            not slot.use_count
            or "swifterror" in slot.flags
            or any(map(is_lifetime_marker, slot.users))
        ):
            return
        tail = f"{_mangled(slot.type)}({slot.type})"
        self._intrinsic(Builder.at_start(entry), f"void @llvm.lifetime.start.{tail}", slot)
        for ret in returns:
            self._intrinsic(Builder.above(ret), f"void @llvm.lifetime.end.{tail}", slot)

    def _restore_stack(self, type_: str, entry: Block, returns: list[Instruction]) -> None:
        suffix = _mangled(type_)
        saved = self._intrinsic(Builder.at_start(entry), f"{type_} @llvm.stacksave.{suffix}()")
        for ret in returns:
            self._intrinsic(Builder.above(ret), f"void @llvm.stackrestore.{suffix}({type_})", saved)


def _mangled(pointer_type: str) -> str:
    space = re.search(r"\d+", pointer_type)
    return f"p{space[0] if space else 0}"


class MetadataCloner:
    """Rewrites the metadata of the instructions that are copied to one call `site`."""

    def __init__(self, site: Call, callee: Function) -> None:
        self._module = site.function.module
        self._has_own_lines = bool(callee.subprogram)
        self._copies: dict[str, str] = {}
        self._inlined_at = ""
        self._site = site.get_metadata("dbg") or ""
        if not self._site and (scope := site.function.subprogram.ref):
            self._site = self._module.add_node(f"!DILocation(line: 0, scope: {scope})")

    def rewrite(self, inst: Instruction) -> None:
        for kind, node in inst.metadata:
            if kind in _SCOPE_LISTS:
                inst.set_metadata(kind, self._scope_list(node))
            elif kind == "dbg":
                inst.set_metadata(kind, self._location(node) if self._site else None)
            elif kind == "DIAssignID":
                inst.set_metadata(kind, self._fresh(node) if self._site else None)
            elif kind == "llvm.loop":
                inst.set_metadata(kind, self._loop(node))
        # A call that is now direct must have a line, or it could not be inlined in its turn.
        needs_line = isinstance(inst, Call) or not (self._has_own_lines or inst.opcode == "alloca")
        if self._site and needs_line and inst.get_metadata("dbg") is None:
            inst.set_metadata("dbg", self._site)
        if inst.records:
            inst.set_records(map(self._record, inst.records if self._site else ()))
        if isinstance(inst, Call) and inst.callee_name == _SCOPE_DECLARATION:
            inst.set_operand(0, Constant("metadata", self._scope_list(inst.args[0].ref)))

    def _text(self, node: str) -> str:
        return self._module.node(node) or node

    def _location(self, node: str) -> str:
        """`node` with the call site added at the far end of its `inlinedAt` chain."""
        if not self._inlined_at:
            text = _ATOM.sub("", self._text(self._site)).removeprefix("distinct ")
            self._inlined_at = self._module.add_node(f"distinct {text}")
        chain: list[str] = []
        link: str | None = node
        while link and link not in self._copies:
            chain.append(link)
            further = _INLINED_AT.search(self._text(link))
            link = further[1] if further else None
        outer = self._copies[link] if link else self._inlined_at
        for link in reversed(chain):
            text = _INLINED_AT.sub("", self._text(link))
            outer = self._copies[link] = self._module.add_node(f"{text[:-1]}, inlinedAt: {outer})")
        return outer

    def _is_location(self, node: str) -> bool:
        return self._text(node).removeprefix("distinct ").startswith("!DILocation(")

    def _record(self, record: DebugRecord) -> DebugRecord:
        def copy(found: re.Match[str]) -> str:
            if self._is_location(found[0]):
                return self._location(found[0])
            return self._fresh(found[0]) if "!DIAssignID(" in self._text(found[0]) else found[0]

        return record._replace(pieces=tuple(_RECORD_NODE.sub(copy, p) for p in record.pieces))

    def _loop(self, node: str) -> str:
        """A loop's node is its identity, and holds the locations of its start and end."""
        if node not in self._copies:
            items = []
            for item in self._module.node_items(node):
                if not self._is_location(item):
                    items.append("{self}" if item == node else item)
                elif self._site:
                    items.append(self._location(item))
            self._copies[node] = self._module.add_node(f"distinct !{{{', '.join(items)}}}")
        return self._copies[node]

    def _fresh(self, node: str) -> str:
        if node not in self._copies:
            self._copies[node] = self._module.add_node(self._text(node))
        return self._copies[node]

    def _scope_list(self, node: str) -> str:
        """What does not alias within one call may well alias between two."""
        if node not in self._copies:
            scopes = [self._scope(scope) for scope in self._module.node_items(node)]
            self._copies[node] = self._module.add_node(f"!{{{', '.join(scopes)}}}")
        return self._copies[node]

    def _scope(self, node: str) -> str:
        """A scope is its identity, its domain and a name; a domain has no domain."""
        if node not in self._copies:
            rest = self._module.node_items(node)[1:]
            items = ["{self}", *(self._domain(i) if _NODE.fullmatch(i) else i for i in rest)]
            self._copies[node] = self._module.add_node(f"distinct !{{{', '.join(items)}}}")
        return self._copies[node]

    def _domain(self, node: str) -> str:
        if node not in self._copies:
            items = ["{self}", *self._module.node_items(node)[1:]]
            self._copies[node] = self._module.add_node(f"distinct !{{{', '.join(items)}}}")
        return self._copies[node]
