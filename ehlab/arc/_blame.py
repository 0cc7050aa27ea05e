"""Turn one round of the walks into a verdict on each retain: the cause, and what is in the way."""

from __future__ import annotations

from bisect import bisect
from dataclasses import replace
from functools import cached_property

from ehlab.abi.messages import message_of
from ehlab.arc._code_placement import REMOVALS, Group, Pairing, Ruling
from ehlab.arc._context import PassContext, Verdict
from ehlab.arc._ownership import Consumers
from ehlab.arc._walks import BottomUp, WalkLog, may_release
from ehlab.arc.inst_kind import (
    ANY_RETAIN,
    COPY_ON_ESCAPE,
    IMPRECISE,
    ARCInstKind,
    runtime_entry,
)
from ehlab.arc.wording import capitalized
from ehlab.ir import Block, Call, Instruction, Value

_REMOVED = {
    Ruling.STATIC: ("static", "{} is static or on the stack, so its count does not matter."),
    Ruling.KNOWN_SAFE: (
        "known-safe",
        "Another reference keeps {} alive from this retain to its release.",
    ),
    Ruling.NEEDLESS: (
        "needless",
        "Between this retain and its release, {} is never used after something may release it.",
    ),
}
_MAY_COPY = "This retainBlock is not marked copy_on_escape, and may copy the block off the stack."
_NO_RELEASE_ON_A_PATH = ("unbalanced", "loop")


class Blame:
    def __init__(self, context: PassContext, pairing: Pairing, log: WalkLog | None) -> None:
        self.context = context
        self.identity = context.identity
        self.words = context.words
        self.pairing = pairing
        self.upward = pairing.upward
        self.log = log

    @cached_property
    def _consumers(self) -> Consumers:
        return Consumers(self.context.function, self.identity, self.upward.graph)

    @cached_property
    def _lost(self) -> _LostReleases:
        return _LostReleases(self.upward)

    def explain_unmatched(self) -> None:
        """Rule on the retains for which the bottom-up walk had no release."""
        for retain in self.context.function.calls():
            if self.identity.named_kind(retain) in ANY_RETAIN and retain not in self.upward.matches:
                verdict = standing_verdict(self.context, retain) or self._unmatched(retain)
                if verdict.cause == "return-value":
                    verdict = replace(verdict, reason=verdict.reason + self._afterwards(retain))
                self.context.keep([retain], verdict)

    def explain_kept(self, group: Group) -> None:
        verdict = self.of_group(group)
        if group.ruling in REMOVALS:
            why = "it found no retain before it simplified the weak loads"
            if self.context.function.has_attribute("optnone"):
                why = "the function is marked optnone"
            reason = f"The pair is not needed, but LLVM skips pairing here, because {why}."
            verdict = Verdict("skipped", reason)
        self.context.keep(list(group.retains), verdict)

    def of_group(self, group: Group) -> Verdict:
        ruling = group.ruling
        if ruling in REMOVALS:
            cause, reason = _REMOVED[ruling]
            return Verdict(cause, reason.format(self.words.pointer(group.pointer)))
        if group.stray:
            return self._one_sided(group, *group.stray)
        if ruling in (Ruling.MOVABLE, Ruling.UNEVEN_PLACES, Ruling.HAZARD):
            need = self._need(group)
            return replace(need, reason=need.reason + _why_not_moved(group))
        release = next(iter(group.releases))
        if ruling is Ruling.OVERFLOW:
            reason = "More paths pass through this pair than LLVM can count in 32 bits."
            return Verdict("path-overflow", reason, release)
        if ruling is Ruling.UNEVEN_CALLS:
            counts = [self.pairing.paths_through(c) for c in (group.retains, group.releases)]
            reason = "The retains are on {} paths and the releases on {}, so LLVM leaves them."
            return Verdict("path-count", reason.format(*counts), release)
        if ruling is Ruling.MIXED_BLOCKS:
            kind = self.identity.named_kind
            copy = next(r for r in group.retains if kind(r) is ARCInstKind.RETAIN_BLOCK)
            reason = "One path has a retain where another has a retainBlock, and they cannot merge."
            return Verdict("block-copy", reason, copy)
        for retain in group.retains:
            if verdict := standing_verdict(self.context, retain):
                return verdict
        copy = next(r for r in group.retains if not r.get_metadata(COPY_ON_ESCAPE))
        shared = "A retainBlock on one of the paths to this release is not marked copy_on_escape."
        return Verdict("block-copy", shared if len(group.retains) > 1 else _MAY_COPY, copy)

    def _shown(self, pointer: Value, inst: Instruction) -> int | None:
        return self.log.shown_at.get((pointer, inst)) if self.log else None

    def _afterwards(self, retain: Call) -> str:
        """A sentence on what becomes of the reference, where something is sure to take it."""
        pointer = self.identity.subject(retain)
        if release := self._consumers.release_of(retain, pointer):
            line = self.words.line(release.inst)
            return f" The release{f' on line {line}' if line else ''} costs one more call."
        consumer = self._consumers.of(retain, pointer)
        if consumer and consumer.role in ("store", "autorelease", "ret"):
            return f" Then {consumer.clause(self.words)}."
        return ""

    def _need(self, group: Group) -> Verdict:
        """Why a well-matched pair cannot simply go."""
        pointer, words = group.pointer, self.words
        for info in group.rr_infos:
            if info.releaser and info.user:
                reason = may_release(words, pointer, info)
                step = self._shown(pointer, info.releaser)
                return Verdict("may-release", reason, info.releaser, step=step)
        release = min(group.releases, key=lambda call: bool(call.get_metadata(IMPRECISE)))
        if release.get_metadata(IMPRECISE):
            reason = "The releases are marked imprecise by different nodes, and so count as precise"
        else:
            name = words.pointer(pointer)
            reason = f"The release is precise, so {name} must stay alive right up to it"
        if risk := next((info.releaser for info in group.rr_infos if info.releaser), None):
            reason += f", and {words.phrase(risk)} may release it sooner"
        return Verdict("precise-release", f"{reason}.", release, step=self._shown(pointer, release))

    def _one_sided(self, group: Group, retain: Call, release: Call) -> Verdict:
        if retain.block not in self.upward.graph.reached:
            return self._unreachable(retain)
        if retain not in self.upward.matches:
            verdict = self._unmatched(retain)
        elif retain in self.pairing.downward.losses:
            verdict = self.pairing.downward.losses[retain]
        else:
            reason = (
                f"The bottom-up and top-down walks match {self.words.located(release)} with "
                "different retains, so LLVM leaves them all."
            )
            verdict = Verdict("unbalanced", reason, release)
        if retain in group.retains:
            return verdict
        line = self.words.line(retain)
        where = f"on line {line}" if line else f"in {self.words.block(retain.block)}"
        lead = f"It shares a release with the retain {where}, which has to stay."
        return replace(verdict, reason=f"{lead} {verdict.reason}")

    def _unmatched(self, retain: Call) -> Verdict:
        pointer, words = self.identity.subject(retain), self.words
        if retain.block not in self.upward.graph.reached:
            return self._unreachable(retain)
        if found := self._lost.below(pointer, retain):
            edge = found.edge if found.cause in _NO_RELEASE_ON_A_PATH else None
            if edge and (phi := self._consumers.on_edge(pointer, *edge)):
                return replace(found, reason=f"{found.reason} On that path, {phi.clause(words)}.")
            return found
        last = self.upward.last_blocks[retain.block].terminator
        reason = f"No release of {words.pointer(pointer)} follows this retain"
        if last.successors:
            reason += " in the same turn of the loop"
        consumer = self._consumers.of(retain, pointer)
        if consumer and (consumer.role != "call" or last.opcode != "unreachable"):
            return Verdict("no-release", f"{reason}: {consumer.clause(words)}.", consumer.inst)
        if last.opcode == "unreachable":
            reason += ", on a path that ends in unreachable"
        return Verdict("no-release", f"{reason}.", last)

    def _unreachable(self, retain: Call) -> Verdict:
        block = self.words.block(retain.block)
        reason = f"No path from the entry reaches {block}, so the top-down walk skips it."
        return Verdict("unreachable", reason, retain)


class _LostReleases:
    """Where, on the paths down from a retain, the bottom-up walk gave up on a release.

    A set of blocks is an integer with a bit for each, the highest for the block nearest the entry.
    So one search costs a few operations on integers, however far the place is.
    """

    def __init__(self, upward: BottomUp) -> None:
        self._losses = upward.losses
        self._blocks = upward.graph.downwards[::-1]
        self._bits = {block: 1 << index for index, block in enumerate(self._blocks)}
        self._beyond: dict[Block, int] = {}
        for block in self._blocks:
            self._beyond[block] = 0
            for successor in upward.graph.below[block]:
                self._beyond[block] |= self._bits[successor] | self._beyond[successor]
        self._lossy: dict[Value, int] = {}
        self._inside: dict[tuple[Value, Block], list[Instruction]] = {}
        self._known: dict[tuple[Value, Block], Verdict | None] = {}
        function = upward.context.function
        self._places = {inst: n for n, inst in enumerate(function.instructions())}

    def below(self, pointer: Value, retain: Call) -> Verdict | None:
        if pointer not in self._losses:
            return None
        return self._within(pointer, retain.block, retain) or self._after(pointer, retain.block)

    def _within(self, pointer: Value, block: Block, start: Instruction | None) -> Verdict | None:
        here = self._losses[pointer].get(block, {})
        if (pointer, block) not in self._inside:
            own = [at for at in here if isinstance(at, Instruction) and at.block is block]
            self._inside[pointer, block] = sorted(own, key=self._places.__getitem__)
        listed = self._inside[pointer, block]
        index = bisect(listed, self._places[start] if start else -1, key=self._places.__getitem__)
        return here[listed[index]] if index < len(listed) else None

    def _after(self, pointer: Value, start: Block) -> Verdict | None:
        """A path that brought no release may have lost one further down, which is then to blame."""
        chain: list[tuple[Block, Verdict | None]] = []
        block: Block | None = start
        deeper = None
        while block and not deeper:
            if (pointer, block) in self._known:
                deeper = self._known[pointer, block]
                break
            at_join = self._losses[pointer].get(block, {}).get(block)
            chain.append((block, at_join))
            if at_join is None:
                block = self._first_lossy_beyond(pointer, block)
            elif at_join.cause in _NO_RELEASE_ON_A_PATH and at_join.edge:
                block = at_join.edge[1]
            else:
                break
            deeper = self._within(pointer, block, None) if block else None
        for link, at_join in reversed(chain):
            deeper = self._known[pointer, link] = deeper or at_join
        return deeper

    def _first_lossy_beyond(self, pointer: Value, block: Block) -> Block | None:
        if pointer not in self._lossy:
            self._lossy[pointer] = sum(self._bits.get(b, 0) for b in self._losses[pointer])
        candidates = self._beyond[block] & self._lossy[pointer]
        return self._blocks[candidates.bit_length() - 1] if candidates else None


def standing_verdict(context: PassContext, retain: Call) -> Verdict | None:
    """For the kinds of retain that are never paired, whatever the walks find."""
    identity, words = context.identity, context.words
    kind = identity.named_kind(retain)
    if kind is ARCInstKind.RETAIN_RV:
        subject = identity.subject(retain)
        producer = subject if isinstance(subject, Instruction) else retain
        lead = f"This retain takes over the result of {words.phrase(producer)}"
        reason = f"{lead}, and LLVM never removes such a retain. {_handshake_cost(producer)}"
        return Verdict("return-value", reason, producer)
    if kind is not ARCInstKind.RETAIN_BLOCK or identity.forwarded(retain):
        return None
    if identity.rules == "llvm":
        reason = (
            f"This retainBlock copies {words.pointer(retain.args[0])} to the heap if it is still "
            "on the stack, so LLVM 22 never pairs it with a release."
        )
        return Verdict("block-copy", reason, retain)
    if escape := identity.escape_of(retain):
        reason = f"{capitalized(words.located(escape))} lets the block outlive the frame."
        return Verdict("block-copy", reason, escape)
    return Verdict("block-copy", _MAY_COPY, retain)


def _handshake_cost(producer: Instruction) -> str:
    """What claiming a result costs at run time, which depends on how the callee returns it."""
    callee = producer.called_function if isinstance(producer, Call) else None
    if callee and not callee.is_declaration and all(map(_is_plain_intrinsic, callee.calls())):
        return "The callee autoreleases nothing, so this costs a full, atomic retain."
    who = "method" if isinstance(producer, Call) and message_of(producer) else "callee"
    return (
        f"If the {who} ends in objc_autoreleaseReturnValue, the handshake costs two short calls "
        "and skips the pool; if not, it costs a full, atomic retain."
    )


def _is_plain_intrinsic(call: Call) -> bool:
    return call.is_intrinsic and not runtime_entry(call)


def _why_not_moved(group: Group) -> str:
    if group.ruling is Ruling.UNEVEN_PLACES:
        if not group.retain_points:
            return " The optimizer finds a new place for the release, but none for the retain."
        return " Moving the pair closer together would leave some path unbalanced."
    hazard = next((info.cfg_hazard for info in group.rr_infos if info.cfg_hazard), None)
    return f" The pair cannot move, since {hazard.reason}." if hazard else ""
