"""Turn one round of the walks into a verdict on each retain: the cause, and what is in the way."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

from ehlab.abi.display_names import label
from ehlab.arc._ownership import Heirs
from ehlab.arc._pairing import REMOVALS, Group, Pairing, Ruling
from ehlab.arc._session import Session, Verdict
from ehlab.arc._walks import Log, may_release
from ehlab.arc.inst_kind import ANY_RETAIN, COPY_ON_ESCAPE, IMPRECISE, Kind
from ehlab.arc.wording import opening, phrase
from ehlab.ir import Block, Call, Instruction, Value

_REMOVED = {
    Ruling.STATIC: ("static", "{} is static or on the stack, so its count does not matter."),
    Ruling.KNOWN_SAFE: ("known-safe", "Another reference keeps {} alive all through this pair."),
    Ruling.NEEDLESS: ("needless", "Nothing in this pair may release {} and then need it."),
}
_MAY_COPY = "This retainBlock is not marked copy_on_escape, and may copy the block off the stack."


class Blame:
    def __init__(self, session: Session, pairing: Pairing, log: Log | None) -> None:
        self.session = session
        self.identity = session.identity
        self.pairing = pairing
        self.upward = pairing.upward
        self.log = log

    @cached_property
    def _heirs(self) -> Heirs:
        return Heirs(self.session.function, self.identity, self.upward.graph)

    def explain_unmatched(self) -> None:
        """Rule on the retains for which the bottom-up walk had no release."""
        calls = self.session.function.calls()
        for retain in (c for c in calls if self.identity.named_kind(c) in ANY_RETAIN):
            if retain not in self.upward.matches:
                verdict = standing_verdict(self.session, retain) or self._unmatched(retain)
                self._announce([retain], verdict)

    def explain_kept(self, group: Group) -> None:
        verdict = self.of_group(group)
        if group.ruling in REMOVALS:
            why = "it found no retain before it simplified the weak loads"
            if self.session.function.has_attribute("optnone"):
                why = "the function is marked optnone"
            verdict = Verdict("skipped", f"The pair could go, but LLVM skips pairing: {why}.")
        self._announce(list(group.retains), verdict)

    def of_group(self, group: Group) -> Verdict:
        ruling, pointer = group.ruling, group.pointer
        if ruling in REMOVALS:
            cause, reason = _REMOVED[ruling]
            return Verdict(cause, reason.format(pointer.ref))
        if group.stray:
            return self._one_sided(group, *group.stray)
        if ruling in (Ruling.MOVABLE, Ruling.UNEVEN_PLACES, Ruling.HAZARD):
            need = self._need(group)
            return replace(need, reason=need.reason + _why_not_moved(group))
        release = next(iter(group.releases))
        if ruling is Ruling.OVERFLOW:
            reason = "More paths pass through this pair than LLVM's 32 bits can count."
            return Verdict("path-overflow", reason, release)
        if ruling is Ruling.UNEVEN_CALLS:
            counts = [self.pairing.paths_through(c) for c in (group.retains, group.releases)]
            reason = "The retains are on {} paths and the releases on {}, so LLVM leaves them."
            return Verdict("path-count", reason.format(*counts), release)
        if ruling is Ruling.MIXED_BLOCKS:
            copy = next(
                r for r in group.retains if self.identity.named_kind(r) is Kind.RETAIN_BLOCK
            )
            reason = "One path has a retain where another has a retainBlock, and they cannot merge."
            return Verdict("block-copy", reason, copy)
        for retain in group.retains:
            if verdict := standing_verdict(self.session, retain):
                return verdict
        copy = next(r for r in group.retains if not r.get_metadata(COPY_ON_ESCAPE))
        shared = "A retainBlock on one of the paths to this release is not marked copy_on_escape."
        return Verdict("block-copy", shared if len(group.retains) > 1 else _MAY_COPY, copy)

    def _announce(self, retains: list[Call], verdict: Verdict) -> None:
        session, pointer = self.session, self.identity.subject(retains[0])
        if verdict.step is None:
            verdict = replace(verdict, step=len(session.trace))
        facts = {"phase": session.phase, "pointer": pointer.ref}
        session.trace.note(f"The retain stays. {verdict.reason}", retains[0], "keep", **facts)
        for retain in retains:
            session.verdicts[retain] = verdict

    def _shown(self, pointer: Value, inst: Instruction) -> int | None:
        return self.log.shown_at.get((pointer, inst)) if self.log else None

    def _need(self, group: Group) -> Verdict:
        """Why a well-matched pair cannot simply go."""
        pointer = group.pointer
        for sequence in group.sequences:
            if sequence.releaser and sequence.user:
                step = self._shown(pointer, sequence.releaser)
                reason = may_release(pointer, sequence)
                return Verdict("may-release", reason, sequence.releaser, step=step)
        release = min(group.releases, key=lambda call: bool(call.get_metadata(IMPRECISE)))
        reason = f"The release is precise, so {pointer.ref} must stay alive right up to it"
        if release.get_metadata(IMPRECISE):
            reason = "The releases are marked imprecise by different nodes, and so count as precise"
        if risk := next((s.releaser for s in group.sequences if s.releaser), None):
            reason += f", and {phrase(risk)} may release it sooner"
        return Verdict("precise-release", f"{reason}.", release, step=self._shown(pointer, release))

    def _one_sided(self, group: Group, retain: Call, release: Call) -> Verdict:
        if retain.block not in self.upward.graph.reached:
            return _unreachable(retain)
        if retain not in self.upward.matches:
            verdict = self._unmatched(retain)
        elif retain in self.pairing.downward.losses:
            verdict = self.pairing.downward.losses[retain]
        else:
            reason = f"The two walks disagree on which retain {phrase(release)} belongs to."
            verdict = Verdict("unbalanced", reason, release)
        if retain in group.retains:
            return verdict
        lead = f"It shares a release with the retain in {label(retain.block)}, which has to stay."
        return replace(verdict, reason=f"{lead} {verdict.reason}")

    def _unmatched(self, retain: Call) -> Verdict:
        pointer = self.identity.subject(retain)
        if retain.block not in self.upward.graph.reached:
            return _unreachable(retain)
        if found := self._nearest_loss(pointer, retain):
            is_missing = found.cause in ("unbalanced", "loop")
            if is_missing and found.edge and (phi := self._heirs.on_edge(pointer, *found.edge)):
                return replace(found, reason=f"{found.reason} On that path, {phi}.")
            return found
        last = self.upward.last_blocks[retain.block].terminator
        reason = f"No release of {pointer.ref} follows this retain"
        reason += " in the same turn of the loop" if last.successors else ""
        heir = self._heirs.of(retain, pointer)
        if heir and (heir.role != "call" or last.opcode != "unreachable"):
            return Verdict("no-release", f"{reason}: {heir}.", heir.inst)
        reason += ", on a path that ends in unreachable" if last.opcode == "unreachable" else ""
        return Verdict("no-release", f"{reason}.", last)

    def _nearest_loss(self, pointer: Value, retain: Call) -> Verdict | None:
        """Follow the paths down from the retain to where the walk let go of a release."""
        losses = self.upward.losses.get(pointer, {})
        pending: list[Block] = [retain.block] if losses else []
        seen, found = set(pending), None
        while pending:
            block = pending.pop()
            here = losses.get(block, {})
            inst = retain.next if block is retain.block else block.first
            while here and inst and inst not in here:
                inst = inst.next
            if here and inst:
                return here[inst]
            onward = self.upward.graph.below[block]
            if block in here:
                found = here[block]
                if found.cause not in ("unbalanced", "loop") or not found.edge:
                    return found
                pending, onward = [], [found.edge[1]]  # that path may have lost its release too
            pending += [successor for successor in reversed(onward) if successor not in seen]
            seen.update(onward)
        return found


def standing_verdict(session: Session, retain: Call) -> Verdict | None:
    """For the kinds of retain that are never paired, whatever the walks find."""
    identity = session.identity
    kind = identity.named_kind(retain)
    if kind is Kind.RETAIN_RV:
        subject = identity.subject(retain)
        producer = subject if isinstance(subject, Instruction) else retain
        reason = (
            f"{opening(producer)} returns an object that this retain takes over. It must stay just "
            "after the call, so LLVM never pairs it with a release."
        )
        return Verdict("return-value", reason, producer)
    if kind is not Kind.RETAIN_BLOCK or identity.forwarded(retain):
        return None
    if identity.rules == "llvm":
        reason = "A retainBlock may copy the block off the stack, so LLVM 22 never pairs one."
        return Verdict("block-copy", reason, retain)
    if escape := identity.escape_of(retain):
        return Verdict("block-copy", f"{opening(escape)} lets the block outlive the frame.", escape)
    return Verdict("block-copy", _MAY_COPY, retain)


def _unreachable(retain: Call) -> Verdict:
    reason = f"No path from the entry reaches {label(retain.block)}, so the top-down walk skips it."
    return Verdict("unreachable", reason, retain)


def _why_not_moved(group: Group) -> str:
    if group.ruling is Ruling.UNEVEN_PLACES:
        if not group.retain_points:
            return " The walks find a new place for the release and none for the retain."
        return " Moving the pair closer would leave some path unbalanced."
    hazard = next((s.hazard for s in group.sequences if s.hazard), None)
    return f" The pair cannot move, since {hazard.reason}." if hazard else ""
