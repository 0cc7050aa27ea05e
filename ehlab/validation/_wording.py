"""Say in one sentence how two runs differ."""

from __future__ import annotations

from ehlab.abi.display_names import destructor_label, short_name
from ehlab.interpreter.addresses import INTO_OUTSIDE, OUTSIDE
from ehlab.interpreter.events import (
    FAULT,
    LONGJMP,
    NO_MEMORY,
    RETURNS,
    THROWS,
    VOLATILE_LOAD,
    VOLATILE_STORE,
    Event,
    Obligation,
)
from ehlab.interpreter.stops import Halted, Stop, TooLong
from ehlab.interpreter.undefined import Undef
from ehlab.ir import Call
from ehlab.support.wording import enumerated
from ehlab.validation._audit import Fault
from ehlab.validation._comparison import Mismatch
from ehlab.validation._labels import Labels, ordinal, quoted, thrown_label
from ehlab.validation._trials import Trial

_VOLATILE = (VOLATILE_LOAD, VOLATILE_STORE)


def stop_words(stop: Stop) -> str:
    return f"{stop} (at {quoted(stop.at)})" if stop.at else str(stop)


class Wording:
    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self.ours, self.theirs = Labels(trial.before), Labels(trial.after)
        self._before, self._after = trial.before.outside.observed, trial.after.outside.observed

    def throws(self) -> list[Event]:
        """The stubs that threw before the runs parted."""
        difference, told = self._trial.difference, self._trial.scenario.throws
        end = self._before[difference.event].number if isinstance(difference, Mismatch) else None
        return [e for e in self._trial.before.outside.events[:end] if e.thrown and e.key in told]

    def condition(self) -> str:
        exits = {FAULT: "has a hardware fault", LONGJMP: "calls `longjmp`", NO_MEMORY: "gives null"}
        parts = [
            f"{self._call(event)}, {exits.get(thrown) or f'throws {thrown_label(thrown)}'}"
            for event in self.throws()
            if (thrown := event.thrown)
        ]
        return f"when {' and '.join(parts)}" if parts else "when no stub throws"

    def finding(self) -> tuple[str, str]:
        """The kind of difference, and what it is."""
        difference = self._trial.difference
        if isinstance(difference, Fault):
            return difference.kind, self._fault(difference) + self._stub_hint()
        assert difference
        kind, words = self._mismatch(difference)
        hint = self._junk_hint(difference.event) or self._jump_hint(difference.event)
        return kind, words + hint + self._stub_hint()

    def _call(self, event: Event) -> str:
        return f"the {ordinal(event.number)} call, `{self.ours.event(event)}`"

    def _when(self, event: Event) -> str:
        return "at the end" if event.is_end else f"at {self._call(event)}"

    def _mismatch(self, mismatch: Mismatch) -> tuple[str, str]:
        index, stop = mismatch.event, self._trial.after.stop
        ours = self._before[index]
        if index == len(self._after):
            if not stop:
                return "memory", "the frame of the coroutine that the function returns is gone"
            if isinstance(stop, TooLong):
                return "hang", "the new code does not finish"
            if isinstance(stop, Halted):
                return "call", f"the new code stops, and {self._subject(ours)} no longer runs"
            return "undefined", f"the new code {stop_words(stop)}"
        if mismatch.kind == "memory":
            return "memory", self._memory(mismatch, ours)
        if mismatch.kind == "volatile":
            return (
                "volatile",
                f"a volatile access of a local variable is missing {self._when(ours)}",
            )
        if mismatch.unmet:
            return self._obligation(mismatch.unmet)
        if mismatch.region:
            name, (was, now) = self.ours.pointer(mismatch.region.base), mismatch.values
            if mismatch.kind == "shrunk":
                return "memory", f"`{name}` has {now} bytes {self._when(ours)}, and had {was}"
            return "memory", f"`{name}` is freed, and before it outlived the function"
        if mismatch.kind == "interface":
            return "interface", f"{self._call(ours)}, {mismatch.change}"
        theirs = self._after[index]
        if ours.name in _VOLATILE and ours.name != theirs.name:
            return "volatile", f"the {self.ours.event(ours)} is gone, or is no longer volatile"
        if ours.name in _VOLATILE:
            return "volatile", f"the {self.ours.event(ours)} has another address, size or value"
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
            earlier = [self.theirs.event(event) for event in self._after[:index]]
            how = "runs twice" if earlier.count(new) == 1 else "runs, and did not before"
            return "call", f"{self._subject(theirs, True)} now {how}"
        if ours.name != theirs.name:
            return "call", f"{self._subject(theirs, True)} runs in place of {self._subject(ours)}"
        if old == new:
            return "argument", f"{self._call(ours)}, is given another object"
        return "argument", f"the {ordinal(ours.number)} call is `{new}`, and was `{old}`"

    def _obligation(self, unmet: Obligation) -> tuple[str, str]:
        if unmet.kind == "errno":
            return "memory", "a mathematical function no longer sets `errno`"
        if unmet.kind == "call":
            name = short_name(self._trial.before.program.module, unmet.detail)
            return "call", f"`{name}` no longer runs, although it lacks `willreturn`"
        place = f" of `{self.ours.pointer(unmet.address)}`" if unmet.address else ""
        what = "a fence" if unmet.kind == "fence" else f"an atomic access{place}"
        return "atomic", f"{what} is gone, or is no longer `{unmet.detail}`"

    def _subject(self, event: Event, is_after: bool = False) -> str:
        """A destructor goes by its name, whether it is the stub or has called the stub."""
        for site in () if event.is_end else event.stack:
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
        when = self._when(event)
        now = (
            "is not written"
            if new is None or type(new) is Undef
            else f"holds {self.theirs.word(new)}"
        )
        then = "was not written" if old is None else f"held {self.ours.word(old)}"
        return f"the memory at `{place}` {now} {when}, where before it {then}"

    def _fault(self, fault: Fault) -> str:
        name = fault.object
        name = name if isinstance(name, str) else f"`{self.ours.pointer(name)}`"
        if fault.kind == "undefined" and fault.at:
            why = "which the old code does not, and nothing says that it is dereferenceable"
            return f"the new code reads {name} (at {quoted(fault.at)}), {why}"
        if fault.kind == "call" and fault.at:
            return f"{name} is now freed by {quoted(fault.at)}, which does not fit it"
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

    def _stub_hint(self) -> str:
        module = self._trial.before.program.module
        if not (names := [f"`{short_name(module, name)}`" for name in self._trial.stubbed]):
            return ""
        return f"; this run stubs {enumerated(names, 2)}, of whose code LLVM may assume nothing"

    def _junk_hint(self, index: int) -> str:
        after = self._trial.after
        time = self._after[index].time if index < len(self._after) else len(after.path)
        excused = {slot.ref for slot in self._trial.before.memory.junk_reads}
        for slot, read_at in after.memory.junk_reads.items():
            if read_at <= time and slot.ref not in excused:
                return f"; it has read {slot.ref} before anything was stored there"
        return ""

    def _jump_hint(self, index: int) -> str:
        first = self._trial.before.jumps.first_jump
        if first is None or first > index:
            return ""
        return (
            "; note that C lets an optimizer lose any change to a local variable between `setjmp` "
            "and `longjmp`, unless the variable is volatile"
        )
