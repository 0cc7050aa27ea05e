"""One scenario, run on both versions of a function."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property, partial

from ehlab.abi.type_matching import Hierarchy
from ehlab.abi.type_names import caught_by
from ehlab.interpreter.guesses import guess
from ehlab.interpreter.inputs import Inputs, Scenario
from ehlab.interpreter.machine import Limits, Machine
from ehlab.interpreter.program import Linker, Program, clause_types
from ehlab.interpreter.stops import Halted, TooLong, Unsupported
from ehlab.ir import Call, Constant, FuncletPad, Function, Instruction, LandingPad, Module
from ehlab.ir.analysis.personalities import Personality, personality_of
from ehlab.validation._audit import Fault, audit
from ehlab.validation._comparison import Mismatch, mismatches
from ehlab.validation._unprepared import unprepared_pad

_STEPS, _EVENTS, _DEPTH = 5_000, 150, 40  # and more of the first two for a larger function
_SLOWER = 20  # times as many steps as `before`, past which `after` is taken to hang


@dataclass(frozen=True)
class Trial:
    scenario: Scenario
    before: Machine
    after: Machine
    difference: Mismatch | Fault | None
    is_complete: bool  # both ran to an end, and all that they did was compared
    compared: int  # how many events were


class Bench:
    """Both modules, ready to run."""

    def __init__(self, before: Module, after: Module) -> None:
        linker = Linker(before, after)
        self.before, self.after = Program(before, linker), Program(after, linker)
        self.catches = cache(self._catches)
        self.guess = cache(guess)
        self.types_in = cache(_types_in)

    @cached_property
    def _hierarchy(self) -> Hierarchy:
        return Hierarchy(self.before.module, [], {})

    def _catches(self, handler: str | None, thrown: str) -> bool:
        return handler in (None, thrown) or self._hierarchy.catches(handler, thrown)


class Subject:
    """One function in both modules."""

    def __init__(self, bench: Bench, before: Function, after: Function, first_seed: int) -> None:
        self.bench = bench
        self.before, self.after = before, after
        self.first_seed = first_seed
        self.unprepared_pad: LandingPad | None = None  # the first that has excused a difference
        size = bench.before.code(before).size
        self._limits = Limits(_STEPS + 4 * size, _EVENTS + 2 * len(before.calls()), _DEPTH)
        compared = [i for i in before.instructions() if i.opcode in ("icmp", "switch")]
        numbers = (v.integer for i in compared for v in i.operands if isinstance(v, Constant))
        self.constants = [number for number in dict.fromkeys(numbers) if number]

    def run(self, scenario: Scenario) -> Trial:
        """It raises `Unsupported` where either version does something that cannot be run."""
        bench = self.bench
        inputs = Inputs(scenario, self.constants, bench.guess, scenario.seed == self.first_seed)
        steps, events, depth = self._limits
        limits = Limits(steps * scenario.patience, events * scenario.patience, depth)
        before = self._run(bench.before, self.before, inputs, limits)
        count = len(before.outside.events)
        events = count if before.stop else count + _EVENTS
        steps = _SLOWER * before.steps + 4 * _STEPS if count else 0  # else nothing can differ
        limits = Limits(steps, events, 2 * _DEPTH)
        after = self._run(bench.after, self.after, inputs, limits)
        difference, compared = self._judge(inputs, before, after)
        has_ended = not before.stop or isinstance(before.stop, Halted)
        return Trial(scenario, before, after, difference, has_ended and compared == count, compared)

    def _run(
        self,
        program: Program,
        function: Function,
        inputs: Inputs,
        limits: Limits,
        is_twin: bool = False,
        enters_from: int | None = None,
    ) -> Machine:
        machine = Machine(program, inputs, limits, self.bench.catches, is_twin)
        machine.unwinder.enters_from = enters_from
        machine.run(function)
        if isinstance(machine.stop, Unsupported):
            raise machine.stop
        return machine

    def _force(self, before: Machine, first_pad: int) -> Machine:
        program = self.bench.before
        return self._run(program, self.before, before.inputs, before.limits, enters_from=first_pad)

    def _judge(
        self, inputs: Inputs, before: Machine, after: Machine
    ) -> tuple[Mismatch | Fault | None, int]:
        found = list(mismatches(before, after))
        horizon = len(before.outside.events)
        fault = None if before.stop or after.stop else audit(before, after)
        if not found and not fault:
            return None, horizon
        # `before` promises nothing where it depends on junk, on poison or on where its stack is.
        twin = self._run(self.bench.before, self.before, inputs, before.limits, is_twin=True)
        noise = list(mismatches(before, twin))
        if noise and noise[-1].kind == "event":
            horizon = noise[-1].event
        if isinstance(after.stop, TooLong) and after.steps <= after.limits.steps:
            horizon = min(horizon, len(after.outside.events))  # our limit, and no fault of its own
        ignored = {mismatch.place for mismatch in noise if mismatch.kind != "event"}
        for mismatch in found:
            if mismatch.event < horizon and mismatch.place not in ignored:
                if pad := unprepared_pad(
                    before, after, mismatch.event, partial(self._force, before)
                ):
                    self.unprepared_pad = self.unprepared_pad or pad
                    return None, mismatch.event
                return mismatch, horizon
        is_sure = horizon == len(before.outside.events) and not (fault and audit(before, twin))
        return fault if is_sure else None, horizon


def types_named_by(inst: Instruction | None) -> list[str]:
    """The types that a pad, or what Emscripten makes of one, looks for."""
    if isinstance(inst, FuncletPad) and personality_of(inst.function) is Personality.MSVC_CXX:
        names = [caught_by(inst)[0]] if inst.opcode == "catchpad" else []
        return [name for name in names if name]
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
    return list(dict.fromkeys(t for inst in function.instructions() for t in types_named_by(inst)))
