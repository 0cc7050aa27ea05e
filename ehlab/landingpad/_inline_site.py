"""Replace one call or invoke by a copy of its callee, as LLVM's `InlineFunction` does.

The copy is made and repaired while the call still stands, and is connected last.
"""

from __future__ import annotations

import re

from ehlab.ir import (
    Block,
    Builder,
    Call,
    Function,
    Instruction,
    Invoke,
    Local,
    Value,
    change_to_call,
    clone_blocks,
    poison,
    split_block,
)
from ehlab.ir._analysis.constants import strip_casts
from ehlab.ir._analysis.effects import is_lifetime_marker
from ehlab.ir._analysis.naming import short_name
from ehlab.landingpad._inline_attributes import merged_attributes
from ehlab.landingpad._inline_frame import Frame, has_fixed_size
from ehlab.landingpad._inline_legality import collector
from ehlab.landingpad._inline_metadata import CopyMetadata
from ehlab.landingpad._inline_unwinding import ThroughInvoke, nest_in_funclet
from ehlab.landingpad._recorder import Recorder
from ehlab.landingpad._targets import count

_TAIL_STRENGTH = ("", "tail", "musttail")


def inline_site(site: Call, callee: Function, is_confined: bool, record: Recorder) -> None:
    """`is_confined` says that the funclet around `site` unwinds to a pad of the caller."""
    _take_over_signature(site.function, callee, record)
    frame = Frame(site, record)
    name = short_name(callee.module, callee.name)
    originals, after = callee.blocks, site.block.next
    reason = f"Copy {count(len(originals), 'block')} of {name}, with the arguments in."
    with record(reason, site, "inline", through=site.opcode, blocks=len(originals)):
        mapping: dict[Local, Value] = {a: frame.argument(a) for a in callee.arguments}
        body = clone_blocks(originals, site.function, mapping, before=after, suffix=".i")
        _adapt(body, site, callee)
    returns = [block.terminator for block in body if _returns_to_site(block.terminator)]
    frame.settle(body, returns)
    if attached := site.bundle("clang.arc.attachedcall"):
        _claim_results(attached[0], returns, record)
    if isinstance(site, Invoke):
        ThroughInvoke(site, body, record).run()
    if site.funclet:
        nest_in_funclet(body, site.funclet, is_confined and site.opcode == "call", record)
    ways = {0: "It never returns", 1: "Its one return falls through"}
    reason = ways.get(len(returns), f"Its {len(returns)} returns meet")
    with record(f"Enter the copy in place of the call. {reason}.", site, "connect"):
        call = change_to_call(site) if isinstance(site, Invoke) else site
        _connect(call, body[0], returns, f"{callee.name}.exit", after)


def _take_over_signature(caller: Function, callee: Function, record: Recorder) -> None:
    old = caller.signature
    new = old._replace(
        attributes=tuple(merged_attributes(caller, callee)),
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
    metadata = CopyMetadata(site, callee)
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


def _claim_results(attached: Value, returns: list[Instruction], record: Recorder) -> None:
    """The runtime call that was attached to the site cancels an autorelease, or is made plain."""
    retains = "unsafeClaim" not in attached.name
    for ret in returns:
        if not ret.operands:
            continue
        module, above = ret.function.module, ret.prev
        result = strip_casts(ret.operands[0], module)
        while above and is_lifetime_marker(above):
            above = above.prev
        with record("The call's attached ARC function goes to this return.", ret, "claim result"):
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
        _dissolve(entry, head, site)
    else:
        rest = _split_at(site, name)
        rest.move_before(after)
        if len(returns) == 1:
            _dissolve(returns[0].block, rest, site)
        _dissolve(entry, head, None)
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


def _dissolve(block: Block, into: Block, before: Instruction | None) -> None:
    for inst in block.instructions:
        inst.move_to(into, before, with_records=True)
    block.replace_all_uses_with(into)
    block.erase()


def _result(site: Call, returns: list[Instruction]) -> Value:
    values = list(dict.fromkeys(ret.operands[0] for ret in returns))
    if len(values) > 1:
        incoming = [(ret.operands[0], ret.block) for ret in returns]
        return Builder(site.block).phi(site.type, incoming, "result" * site.is_named)
    return values[0] if values and values[0] is not site else poison(site.type)
