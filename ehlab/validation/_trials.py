"""One scenario, run on both versions of a function.

The new code must refine the old: it may do anything where the old code is undefined, and make any
choice that LangRef leaves to the old. Proving either is slow, so it is tried only after a plain run
has shown a difference.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, cached_property

from ehlab.abi.library import FOLDED_BY_LLVM
from ehlab.abi.type_names import caught_by
from ehlab.interpreter.events import Event
from ehlab.interpreter.execution import execute
from ehlab.interpreter.inputs import Inputs, Priors, Scenario, Stubbing
from ehlab.interpreter.machine import Machine
from ehlab.interpreter.program import Linker, Program, clause_types
from ehlab.interpreter.state import Limits, Mode
from ehlab.interpreter.stops import Halted, OutOfSteps, Stop, TooLong, Unsupported
from ehlab.interpreter.symbolic import Trace
from ehlab.interpreter.undefined import POISON
from ehlab.interpreter.words import all_pieces
from ehlab.ir import (
    Call,
    Constant,
    FuncletPad,
    Function,
    GlobalVariable,
    Instruction,
    LandingPad,
    Module,
)
from ehlab.ir.analysis.constants import named_by
from ehlab.ir.analysis.personalities import Personality, personality_of
from ehlab.validation._audit import Fault, audit
from ehlab.validation._callees import Callees
from ehlab.validation._comparison import Comparison, Mismatch
from ehlab.validation._labels import quoted
from ehlab.validation._liveness import Throwing
from ehlab.validation._speculation import added_loads
from ehlab.validation._unprepared import unprepared_pad

_STEPS, _EVENTS, _DEPTH = 2_000, 150, 40  # and more of the first two for a larger function
_SLOWER = 20  # times as many steps as `before`, past which `after` is taken to hang

_OLD = Mode()
_STRICT = Mode(checks_attributes=True, is_strict=True)
_NEW = Mode(checks_attributes=True, reads_junk=True)


@dataclass(frozen=True)
class Trial:
    before: Machine
    after: Machine
    difference: Mismatch | Fault | None
    compared: int  # how many of the observed events were
    mismatches: tuple[Mismatch, ...] = ()

    @property
    def scenario(self) -> Scenario:
        return self.before.inputs.scenario

    @property
    def is_complete(self) -> bool:
        """Whether both ran to an end, and all that they did was compared."""
        return has_ended(self.before) and self.compared == len(self.before.outside.observed)

    @property
    def stubbed(self) -> dict[str, Stubbing]:
        """The defined callees that the old code came to, and did not run."""
        stubbed = self.scenario.stubbed
        return {e.name: stubbed[e.name] for e in self.before.outside.observed if e.name in stubbed}

    @property
    def refusal(self) -> Stop | None:
        stops = (self.before.stop, self.after.stop)
        return next((stop for stop in stops if isinstance(stop, Unsupported)), None)

    @property
    def limit(self) -> Stop | None:
        """The limit that cut either run short. The new code's stops with the old code's."""
        stop = self.before.stop if not has_ended(self.before) else self.after.stop
        return stop if isinstance(stop, TooLong) and not self.is_complete else None

    def compared_time(self, machine: Machine) -> int:
        """How many edges of a run's path led up to the last event that was compared."""
        if self.is_complete or self.difference:
            return len(machine.path)
        events = machine.outside.observed[: self.compared]
        return events[-1].time if events else 0


def has_ended(machine: Machine) -> bool:
    return not machine.stop or isinstance(machine.stop, Halted)


class ModulePair:
    """Both modules, ready to run."""

    def __init__(
        self,
        before: Module,
        after: Module,
        harness: Module | None = None,
        nothrow: Collection[str] = (),
    ) -> None:
        self.linker = Linker(before, after, harness, nothrow)
        self.before, self.after = self.linker.before, self.linker.after
        self.types_in = cache(_types_in)
        self.throwing = cache(Throwing)
        self.constructed: set[GlobalVariable] = set()  # by constructors that are gone
        self.lost_constructors: list[Function] = []  # gone, although they reach out of the module
        kept = [constructor.ref for constructor in listed_functions(after, "llvm.global_ctors")]
        for constructor in listed_functions(before, "llvm.global_ctors"):
            if constructor.ref not in kept:
                self._fold_constructor(constructor)

    def _fold_constructor(self, constructor: Function) -> None:
        """GlobalOpt runs what static constructors it can, and keeps only their results."""
        inputs = Inputs(Scenario(0), Priors())
        limits = Limits(100 * _STEPS, _EVENTS, _DEPTH)
        machine = execute(self.before, constructor, inputs, limits, _OLD)
        written = (region.owner for region in machine.memory.shared.values() if region.words)
        is_foreign = any(isinstance(v, GlobalVariable) and v.is_declaration for v in written)
        if is_foreign or not all(event.is_end for event in machine.outside.observed):
            self.lost_constructors.append(constructor)
        if machine.stop or constructor in self.lost_constructors:
            return
        for region in set(machine.memory.pages.values()):
            if isinstance(region.owner, GlobalVariable) and region.initial is not None:
                for offset, size, value in all_pieces(region.words):
                    if isinstance(value, int):
                        self.before.initialize(region.owner, offset, size, value)
                        self.constructed.add(region.owner)


class Subject:
    """One function in both modules, or one of the harness."""

    def __init__(self, pair: ModulePair, before: Function, after: Function) -> None:
        self.pair = pair
        self.before, self.after = before, after
        self.callees = Callees(before, after, pair.throwing(pair.before))
        self.doubt = ""  # completes "it", where a run showed what may be a fault
        self._judged_loads: set[tuple[Instruction, bool]] = set()
        self.unprepared_pad: LandingPad | None = None  # the first that has excused a difference

    @cached_property
    def priors(self) -> Priors:
        tests = [i for i in self.before.instructions() if i.opcode in ("icmp", "switch")]
        numbers = (v.integer for i in tests for v in i.operands if isinstance(v, Constant))
        return Priors([number for number in dict.fromkeys(numbers) if number])

    @cached_property
    def _limits(self) -> Limits:
        calls = len(self.before.calls())
        return Limits(
            _STEPS + 4 * len(self.before.blocks) + 80 * calls, _EVENTS + 4 * calls, _DEPTH
        )

    def run(self, scenario: Scenario, is_traced: bool = False) -> Trial:
        """A callee that the scenario stubs is run after all, if a difference may come from that."""
        while True:
            if not self.callees.opened.isdisjoint(scenario.stubbed):
                latest = self.callees.stubbable(
                    max(each.start for each in scenario.stubbed.values())
                )
                stubbed = {name: scenario.stubbed.get(name, each) for name, each in latest.items()}
                scenario = dataclasses.replace(scenario, stubbed=stubbed)
            trial = self._attempt(scenario, is_traced, _OLD)
            is_lost = has_ended(trial.before) and trial.limit  # perhaps in the inlined body
            if not trial.difference and not is_lost:
                self._check_races(trial)
                return self._check_added_loads(trial)
            parting = trial.mismatches[0].event if trial.mismatches else trial.compared
            if not (suspect := self.callees.suspect(trial.before, trial.after, parting)):
                break
            self.callees.open(suspect)
        if not trial.difference:
            return trial
        if name := self._folded_callee(trial.before, parting):
            self.doubt = f"no longer calls `{name}` as it did, and only LLVM knows its result"
            return Trial(trial.before, trial.after, None, parting)
        trial = self._attempt(trial.before.inputs.replay(), is_traced, _STRICT)
        return self._confirm(trial) if trial.difference else trial

    def _folded_callee(self, before: Machine, parting: int) -> str:
        """A stub of the library that a run has called, and that the new code calls less."""
        names = [event.name for event in before.outside.observed[: parting + 1]]
        names += [name for name, *_ in before.outside.pure_calls]
        for name in filter(FOLDED_BY_LLVM.fullmatch, dict.fromkeys(names)):
            old, new = (len(f.users) if (f := m.get(name)) else 0 for m in self.pair.linker.modules)
            if new < old:
                return name
        return ""

    def _check_races(self, trial: Trial) -> None:
        """It is no difference, since LLVM may know that an access was idle."""
        old, new = trial.before.outside.epochs, trial.after.outside.epochs
        for access, how in new.races(old) if trial.is_complete else ():
            self.doubt = f"now runs {quoted(access)} {how}, which another thread may notice"

    def _check_added_loads(self, trial: Trial) -> Trial:
        """A load is judged once. If nothing threw, LLVM may know more of it than the run shows."""
        added = added_loads(trial.before, trial.after) if trial.is_complete else ()
        has_thrown = any(event.thrown for event in trial.before.outside.events)
        if not (loads := {(load, has_thrown) for load, _ in added} - self._judged_loads):
            return trial
        strict = self._attempt(trial.before.inputs.replay(), False, _STRICT)
        if strict.is_complete and not strict.difference:
            for load, address in added_loads(strict.before, strict.after):
                if has_thrown:
                    fault = Fault("undefined", address, at=load)
                    return dataclasses.replace(strict, difference=fault)
                self.doubt = f"now reads memory that is not known to be there, at {load.ref}"
            self._judged_loads |= loads
        return trial

    def record(self, scenario: Scenario) -> Machine:
        """A strict run of the old code alone."""
        return self._lead(Inputs(scenario, self.priors), _STRICT)

    def _lead(self, inputs: Inputs, mode: Mode) -> Machine:
        steps, events, depth = self._limits
        fuel = inputs.scenario.fuel
        limits = Limits(
            steps * fuel + inputs.scenario.extra_steps, events * fuel, depth * min(fuel, 3)
        )
        return execute(self.pair.before, self.before, inputs, limits, mode)

    def _follow(
        self, leader: Machine, program: Program, function: Function, mode: Mode
    ) -> tuple[Machine, list[Mismatch]]:
        events = len(leader.outside.events) + (_EVENTS if has_ended(leader) else 0)
        limits = Limits(_SLOWER * leader.steps + 6 * _STEPS, events, leader.limits.depth + _DEPTH)
        comparison = Comparison(leader)
        run = function if leader.outside.observed else None  # else nothing can differ
        machine = execute(program, run, leader.inputs, limits, mode, comparison)
        return machine, comparison.finish(machine)

    def _follow_with_after(self, leader: Machine) -> tuple[Machine, list[Mismatch]]:
        mode = dataclasses.replace(_NEW, variant=leader.inputs.scenario.variant)
        return self._follow(leader, self.pair.after, self.after, mode)

    def _attempt(self, scenario: Scenario, is_traced: bool, mode: Mode) -> Trial:
        trace = Trace() if is_traced or scenario.checks_pointers else None
        before = self._lead(Inputs(scenario, self.priors, trace), mode)
        after, mismatches = self._follow_with_after(before)
        horizon = _horizon(before, after)
        found = tuple(mismatch for mismatch in mismatches if mismatch.event < horizon)
        is_whole = not before.stop and not after.stop and horizon == len(before.outside.observed)
        fault = audit(before, after) if is_whole and not found else None
        return Trial(before, after, found[0] if found else fault, horizon, found)

    def _confirm(self, trial: Trial) -> Trial:
        """Drop the differences that come from a choice that the old code leaves open."""
        before, horizon = trial.before, min(trial.compared, self._first_elided_throw(trial))
        counterparts, ignored, nans = [], set(), set()
        for variant in (1, 2):
            mode = dataclasses.replace(_STRICT, variant=variant)
            counterpart, noise = self._follow(before, self.pair.before, self.before, mode)
            horizon = min([horizon, *(each.event for each in noise if each.kind == "event")])
            ignored |= {each.place for each in noise if each.kind != "event"}
            nans |= {each.place for each in noise if _is_another_nan(each)}
            counterparts.append(counterpart)
        for mismatch in trial.mismatches:
            is_no_nan = mismatch.place in nans and mismatch.values[1] is POISON
            if mismatch.event < horizon and (mismatch.place not in ignored or is_no_nan):
                if pad := self._unprepared_pad(trial, mismatch.event):
                    self.unprepared_pad = self.unprepared_pad or pad
                    return Trial(before, trial.after, None, mismatch.event)
                return Trial(before, trial.after, mismatch, horizon)
        is_whole = horizon == len(before.outside.observed) and not (before.stop or trial.after.stop)
        is_sure = is_whole and not any(
            counterpart.stop or audit(before, counterpart) for counterpart in counterparts
        )
        return Trial(before, trial.after, audit(before, trial.after) if is_sure else None, horizon)

    def _first_elided_throw(self, trial: Trial) -> int:
        """Where an allocation was told to throw that the new code may not be making at all.

        Allocations are told apart by size and order, so eliding one renames those after it.
        """
        scenario = trial.before.inputs.replay()
        for event in trial.before.outside.events:
            if event.is_elidable and event.thrown:
                throws = {key: type_ for key, type_ in scenario.throws.items() if key != event.key}
                calm = self._attempt(dataclasses.replace(scenario, throws=throws), False, _OLD)
                ours, theirs = (
                    sum(e.is_elidable and e.kind == event.kind for e in machine.outside.events)
                    for machine in (calm.before, calm.after)
                )
                if theirs < ours:
                    return event.position
        return trial.compared

    def _unprepared_pad(self, trial: Trial, parting: int) -> LandingPad | None:
        def force(first_pad: int) -> Machine:
            mode = dataclasses.replace(_STRICT, enters_from=first_pad)
            return self._lead(trial.before.inputs, mode)

        return unprepared_pad(trial.before, trial.after, parting, force, self._follow_with_after)


def _is_another_nan(noise: Mismatch) -> bool:
    """A variant changes the lowest bit of a NaN. Any NaN may stand for it, but poison may not."""
    one, other = noise.values
    return isinstance(one, int) and isinstance(other, int) and one ^ other == 1 and one >> 8 > 0


def _horizon(before: Machine, after: Machine) -> int:
    """How many of the old code's events the new code must repeat."""
    events = before.outside.observed
    horizon = len(events)
    # Undefined behaviour reaches back to the last call that may not return.
    while horizon and not has_ended(before) and not _may_not_return(events[horizon - 1]):
        horizon -= 1
    if isinstance(after.stop, TooLong | Unsupported) and not isinstance(after.stop, OutOfSteps):
        horizon = min(horizon, len(after.outside.observed))  # our limit, and no fault of its own
    if before.inputs.scenario.throws:
        made = {event.key for event in after.outside.events if event.is_elidable}
        for event in before.outside.events:
            if event.is_elidable and event.thrown and event.key not in made:
                return min(horizon, event.position)
    return horizon


def _may_not_return(event: Event) -> bool:
    """A function that is `pure` in the source promises to return, whatever it calls."""
    promises = ({*call.function.signature.attributes} for call in event.stack)
    return event.is_barrier and not any({"willreturn", "nounwind"} <= each for each in promises)


def listed_functions(module: Module, array: str) -> list[Function]:
    named = named_by(module.get(array))
    return [each for each in named if isinstance(each, Function) and not each.is_declaration]


def types_named_by(inst: Instruction | None) -> list[str]:
    """The types that a pad, or what Emscripten makes of one, looks for."""
    if isinstance(inst, FuncletPad) and personality_of(inst.function).has_funclets:
        is_typed = (
            inst.opcode == "catchpad" and personality_of(inst.function) is Personality.MSVC_CXX
        )
        return [name for name in [caught_by(inst)[0] if is_typed else None] if name]
    if isinstance(inst, LandingPad | FuncletPad):
        clauses = [clause for clause in inst.operands if clause.type != "token"]
    elif isinstance(inst, Call) and inst.callee_name.startswith("__cxa_find_matching_catch"):
        clauses = inst.args
    elif isinstance(inst, Call) and inst.callee_name == "emscripten_landingpad":
        clauses = inst.args[1:-1]
    else:
        return []
    module = inst.function.module
    return [name for clause in clauses for name in clause_types(clause, module) if name]


def _types_in(function: Function) -> list[str]:
    is_lowered = function.mentions("__cxa_find_matching") or function.mentions("emscripten_")
    places = function.instructions() if is_lowered else (block.pad for block in function.blocks)
    return list(dict.fromkeys(type_ for inst in places for type_ in types_named_by(inst)))
