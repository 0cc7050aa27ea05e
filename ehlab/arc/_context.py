"""One ARC pass at work on one function: its analyses, and the edits that all its parts make."""

from __future__ import annotations

import copy
import itertools
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property

from ehlab.abi.source_names import SourceNames
from ehlab.arc._provenance_analysis import ProvenanceAnalysis
from ehlab.arc._rc_identity import RCIdentity
from ehlab.arc.inst_kind import (
    AUTORELEASES,
    FUSED,
    PLAIN_PREFIX,
    RUNTIME,
    ARCInstKind,
    Rules,
    intrinsic_name,
)
from ehlab.arc.wording import Edge, Wording
from ehlab.ir import (
    Block,
    Builder,
    Call,
    Function,
    Instruction,
    Value,
    funclet_colours,
    personality_of,
    poison,
)
from ehlab.ir.analysis.effects import is_trivially_dead
from ehlab.ir.analysis.funclets import funclet_pad
from ehlab.ir.edits import Edit
from ehlab.ir.utils.builder import Bundles
from ehlab.ir.utils.salvage_debug_info import salvage
from ehlab.trace import Trace


@dataclass(frozen=True)
class Verdict:
    """Why something happened, or could not. `step` is the index of the step that shows it.

    What is in the way is an instruction or an edge, never both.
    """

    cause: str
    reason: str
    blocker: Instruction | None = None
    edge: Edge | None = None
    step: int | None = None


class StepCounter(Trace):
    """Numbers the steps as a trace would, and keeps none. Explanations need no more than that."""

    def __init__(self) -> None:
        super().__init__()
        self._count = 0

    def __len__(self) -> int:
        return self._count

    def note(self, *args: object, **facts: object) -> None:
        self._count += 1

    @contextmanager
    def step(self, *args: object, **facts: object) -> Iterator[None]:
        self._count += 1
        yield

    def _record(self, edit: Edit) -> None:
        pass


class PassContext:
    """`harmless` holds the ids of instructions that are supposed to release nothing."""

    def __init__(
        self, function: Function, trace: Trace, rules: Rules, harmless: Iterable[int] = ()
    ) -> None:
        self.function = function
        self.module = function.module
        self.trace = trace
        self.identity = RCIdentity(self.module, rules)
        self.provenance = ProvenanceAnalysis(function, self.identity)
        self.words = Wording(SourceNames(function) if trace.recording else None)
        self.phase = ""
        self.rv_calls: dict[Call, Call] = {}  # each with the call that it is attached to
        self.verdicts: dict[Instruction, Verdict] = {}  # the latest on each retain
        self.retained: set[Value] = set()  # in this round of the walks, or in an earlier one
        self._latest_step = Verdict("", "")
        self._harmless = frozenset(harmless)
        self._originals: dict[int, tuple[int, ...]] = {}

    def dry_run(self) -> PassContext:
        """For walks that edit nothing, and must leave no mark on this context."""
        scratch = copy.copy(self)
        scratch.trace, scratch.verdicts = StepCounter(), {}
        scratch.provenance = ProvenanceAnalysis(self.function, self.identity)
        return scratch

    def step(
        self, action: str, reason: str, at: Instruction, **facts: object
    ) -> AbstractContextManager[None]:
        """Every edit is made inside one of these."""
        self.provenance.note_edit()
        self._latest_step = Verdict(action, reason, step=len(self.trace))
        return self.trace.step(reason, at, action, phase=self.phase, **facts)

    def naming(self, pointer: Value) -> dict[str, object]:
        """The facts by which a step says which pointer it is about."""
        return {"pointer": pointer.ref, "variable": self.words.variable(pointer)}

    def keep(
        self, retains: list[Instruction], verdict: Verdict, lead: str = "The retain stays."
    ) -> None:
        """Give the verdict in a step, which shows it unless a step of the walks does."""
        if verdict.step is None:
            verdict = replace(verdict, step=len(self.trace))
        facts = self.naming(self.identity.subject(retains[0]))
        self.trace.note(f"{lead} {verdict.reason}", retains[0], "keep", phase=self.phase, **facts)
        self.verdicts.update(dict.fromkeys(retains, verdict))

    def instructions(self) -> Iterator[Instruction]:
        """In layout order, while edits go on.

        The next instruction is chosen before the current one is handed out, as in LLVM. So what is
        inserted just below the current one is skipped, and what is inserted later is not.
        """
        inst = self.function.entry.first
        while inst:
            following = _after(inst)
            yield inst
            while following and following.is_erased:
                following = _after(following)
            inst = following

    def originals(self, inst: Instruction | int) -> tuple[int, ...]:
        """The ids of the input's instructions that this one, or this id, stands for."""
        id_ = inst if isinstance(inst, int) else inst.id
        return self._originals.get(id_, (id_,))

    def derive(self, new: Iterable[Instruction], old: Iterable[Instruction]) -> None:
        """Note that the `new` instructions take the place of the `old`."""
        ids = tuple(dict.fromkeys(id_ for inst in old for id_ in self.originals(inst)))
        self._originals.update((inst.id, ids) for inst in new)

    def is_harmless(self, inst: Instruction) -> bool:
        return bool(self._harmless) and not self._harmless.isdisjoint(self.originals(inst))

    def runtime(self, entry: str, like: Value) -> Function:
        """The runtime's entry point, spelt as the callee `like` is: plainly, or as an intrinsic."""
        kind, result, count = RUNTIME[entry]
        parameters = ["ptr"] * count
        if self.identity.rules == "classic" and like.name.startswith(PLAIN_PREFIX):
            name = PLAIN_PREFIX + entry
            return self.module.declare(f"declare {result} @{name}({', '.join(parameters)})")
        if kind is ARCInstKind.RETAIN or kind in AUTORELEASES | FUSED:
            parameters = ["ptr returned"]
        name = intrinsic_name(entry)
        return self.module.declare(f"declare {result} @{name}({', '.join(parameters)}) nounwind")

    def retarget(self, call: Call, entry: str) -> None:
        call.set_operand(-1, self.runtime(entry, call.callee))

    def builder(self, before: Instruction, location: str | None = None) -> Builder:
        """Most of what the ARC passes insert has no source location."""
        builder = Builder.above(before)
        builder.location = location
        return builder

    def call_above(
        self, before: Instruction, callee: Value, args: Iterable[Value], tail: str = ""
    ) -> Call:
        """A new call in the funclet of `before`."""
        bundles = self.funclet_bundle(before.block)
        return self.builder(before).call(callee, args, bundles=bundles, tail=tail)

    def stand_in(self, old: Call, entry: str, argument: Value, tail: str = "") -> Call:
        """A call of the runtime just above `old`, whose place it takes."""
        new = self.call_above(old, self.runtime(entry, old.callee), [argument], tail)
        self.derive([new], [old])
        return new

    def funclet_bundle(self, block: Block) -> Bundles:
        pad = next(filter(None, map(funclet_pad, self._colours.get(block, ()))), None)
        return [("funclet", [pad])] if pad else []

    @cached_property
    def empty_node(self) -> str:
        """The metadata `!{}`, which marks a call by being there."""
        for number in itertools.count():
            if (text := self.module.node(f"!{number}")) in ("!{}", None):
                break
        return f"!{number}" if text else self.module.add_node("!{}")

    def bypass(self, call: Call, value: Value | None = None) -> None:
        """Erase a call, and give its users `value`; by default, its argument."""
        value = value or call.operands[0]
        # Unreachable code may give a call its own result.
        call.replace_all_uses_with(poison(call.type) if value is call else value)
        self._erase(call)

    def discard(self, call: Call) -> None:
        """`bypass`, and also erase what was computed only for this call."""
        if call.use_count:
            self.bypass(call)
            return
        pending = [call.operands[0]]
        self._erase(call)  # LLVM leaves the debug records of an unused result with poison
        while pending:
            inst = pending.pop()
            if isinstance(inst, Instruction) and not inst.is_erased and is_trivially_dead(inst):
                pending += inst.operands
                salvage(inst)
                self._erase(inst)

    def _erase(self, inst: Instruction) -> None:
        if self.trace.recording and self.phase != "pairing" and inst not in self.rv_calls:
            self.verdicts[inst] = self._latest_step
        inst.erase()

    @cached_property
    def _colours(self) -> dict[Block, list[Block]]:
        return funclet_colours(self.function) if personality_of(self.function).is_scoped else {}


def _after(inst: Instruction) -> Instruction | None:
    following = inst.block.next
    return inst.next or (following.first if following else None)
