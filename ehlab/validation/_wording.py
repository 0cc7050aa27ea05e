"""Say in one sentence how two runs differ."""

from __future__ import annotations

from ehlab.abi.display_names import call_label, destructor_label, short_name
from ehlab.interpreter.addresses import INTO_OUTSIDE, OUTSIDE
from ehlab.interpreter.stops import Halted, Stop, TooLong
from ehlab.interpreter.stubs import RETURNS, THROWS, Event
from ehlab.ir import Call, Instruction
from ehlab.validation._audit import Fault
from ehlab.validation._comparison import Mismatch
from ehlab.validation._labels import Labels, ordinal, thrown_label
from ehlab.validation._trials import Trial

_LONGEST_QUOTE = 70


def quoted(inst: Instruction) -> str:
    text = call_label(inst) if isinstance(inst, Call) else str(inst).partition(", !")[0]
    return f"`{text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + '…'}`"


def stop_words(stop: Stop) -> str:
    return f"{stop} (at {quoted(stop.at)})" if stop.at else str(stop)


class Wording:
    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self.ours, self.theirs = Labels(trial.before), Labels(trial.after)
        self._before, self._after = trial.before.outside.events, trial.after.outside.events

    def throws(self) -> dict[int, str]:
        """The stubs that threw before the runs parted."""
        difference = self._trial.difference
        end = difference.event if isinstance(difference, Mismatch) else len(self._before)
        told = self._trial.scenario.throws
        listed = enumerate(self._before[:end])
        return {i: e.thrown for i, e in listed if e.thrown and e.may_throw and i in told}

    def condition(self) -> str:
        parts = [
            f"the {ordinal(index)} call, `{self.ours.event(self._before[index])}`, "
            f"throws {thrown_label(type_)}"
            for index, type_ in self.throws().items()
        ]
        return f"when {' and '.join(parts)}" if parts else "when no stub throws"

    def finding(self) -> tuple[str, str]:
        """The kind of difference, and what it is."""
        difference = self._trial.difference
        if isinstance(difference, Fault):
            return difference.kind, self._fault(difference)
        assert difference
        kind, words = self._mismatch(difference)
        return kind, words + self._junk_hint(difference.event)

    def _mismatch(self, mismatch: Mismatch) -> tuple[str, str]:
        index, stop = mismatch.event, self._trial.after.stop
        ours = self._before[index]
        if index == len(self._after):
            assert stop
            if isinstance(stop, TooLong):
                return "hang", "the new code does not finish"
            if isinstance(stop, Halted):
                return "call", f"the new code stops, and {self._subject(ours)} no longer runs"
            return "undefined", f"the new code {stop_words(stop)}"
        if mismatch.kind == "memory":
            return "memory", self._memory(mismatch, ours)
        theirs = self._after[index]
        old, new = self.ours.event(ours), self.theirs.event(theirs)
        if {ours.name, theirs.name} <= {RETURNS, THROWS}:
            return "result", f"the function {new}, where before it {old}"
        if ours.name.endswith("begin_catch") and theirs.name == THROWS:
            return "call", "the exception is no longer caught"
        later_ours = [self.ours.event(event) for event in self._before[index + 1 :]]
        later_theirs = [self.theirs.event(event) for event in self._after[index + 1 :]]
        if old in later_theirs and new in later_ours and old != new:
            return "call", f"{self._subject(theirs, True)} now runs before {self._subject(ours)}"
        if theirs.name in (RETURNS, THROWS) or (new in later_ours and old != new):
            return "call", f"{self._subject(ours)} no longer runs"
        if ours.name in (RETURNS, THROWS) or (old in later_theirs and old != new):
            return "call", f"{self._subject(theirs, True)} now runs, and did not before"
        if ours.name != theirs.name:
            return "call", f"{self._subject(theirs, True)} runs in place of {self._subject(ours)}"
        if old == new:
            return "argument", f"the {ordinal(index)} call, `{old}`, is given another object"
        return "argument", f"the {ordinal(index)} call is `{new}`, and was `{old}`"

    def _subject(self, event: Event, is_after: bool = False) -> str:
        """A destructor goes by its name, whether it is the stub or has called the stub."""
        for site in event.stack:
            if isinstance(site, Call) and (name := destructor_label(site)):
                return f"`{name}`"
        label = (self.theirs if is_after else self.ours).event(event)
        inner = event.stack[-1].function if len(event.stack) > 1 else None
        return f"`{label}`" + (f" in `{short_name(inner.module, inner.name)}`" if inner else "")

    def _memory(self, mismatch: Mismatch, event: Event) -> str:
        assert mismatch.region
        old, new = mismatch.values
        place = self.ours.pointer(mismatch.region.base + mismatch.offset)
        if mismatch.region.base in OUTSIDE and not mismatch.offset - INTO_OUTSIDE:
            place = place.removesuffix("+0")
        when = f"at the {ordinal(mismatch.event)} call, `{self.ours.event(event)}`"
        when = "at the end" if event.name in (RETURNS, THROWS) else when
        now = "is not written" if new is None else f"holds {self.theirs.word(new)}"
        then = "was not written" if old is None else f"held {self.ours.word(old)}"
        return f"the memory at `{place}` {now} {when}, where before it {then}"

    def _fault(self, fault: Fault) -> str:
        name = fault.object
        name = name if isinstance(name, str) else f"`{self.ours.pointer(name)}`"
        amount = "one reference" if fault.amount == 1 else f"{fault.amount} references"
        if fault.kind == "leak":
            more = (
                f": it ends with {amount} more than before" if isinstance(fault.object, int) else ""
            )
            return f"{name} is leaked{more}"
        if fault.kind == "over-release":
            return f"{name} is over-released: it ends with {amount} fewer than before"
        user = f"by {quoted(fault.at)}" if fault.at else "as the result"
        lost = fault.lost_at
        if isinstance(lost, Call) and "objc" not in lost.callee_name.replace("objc_msgSend", ""):
            return f"{name} is used {user} after {quoted(lost)}, which may make its last release"
        return f"{name} is used {user} after its last release"

    def _junk_hint(self, index: int) -> str:
        after = self._trial.after
        time = self._after[index].time if index < len(self._after) else len(after.path)
        excused = {slot.ref for slot in self._trial.before.memory.junk_reads}
        for slot, read_at in after.memory.junk_reads.items():
            if read_at <= time and slot.ref not in excused:
                return f"; it has read {slot.ref} before anything was stored there"
        return ""
