"""Replace one call by a copy of its callee: `InlineFunction` and `inlineRetainOrClaimRVCalls`.

The copy is made and repaired while the call still stands, and is connected last.
"""

from __future__ import annotations

import re

from ehlab.abi.display_names import short_name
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
from ehlab.ir.analysis.constants import strip_casts
from ehlab.ir.analysis.effects import is_lifetime_marker, way_out
from ehlab.ir.utils.demotion import has_fixed_size
from ehlab.support.wording import counted
from ehlab.transforms._inline.frame import InlinedFrame
from ehlab.transforms._inline.legality import collector, merge_attributes_for_inlining
from ehlab.transforms._inline.metadata import MetadataCloner
from ehlab.transforms._inline.pads import InvokeInliningInfo, nest_in_funclet
from ehlab.transforms._recorder import Recorder

_TAIL_STRENGTH = ("", "tail", "musttail")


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
    return inst.opcode == "ret" and way_out(inst) is inst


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
