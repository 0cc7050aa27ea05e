"""Decide which exceptions are worth following from a call."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from ehlab.abi.base_classes import thrown_by
from ehlab.abi.display_names import call_label, callee_label
from ehlab.abi.exception_codes import CODES, CXX_EXCEPTION, exception_code, unknown_code
from ehlab.abi.messages import message_of
from ehlab.abi.triple import Triple
from ehlab.abi.type_matching import Hierarchy
from ehlab.abi.type_names import ANY_OTHER, PANIC, caught_by, described_type
from ehlab.checks.personalities import check_personality
from ehlab.checks.verifier import verify_eh
from ehlab.ir import Call, FuncletPad, Function, Instruction, Personality, personality_of
from ehlab.ir.analysis.constants import globals_in
from ehlab.ir.syntax import ACCESSES
from ehlab.landingpad.lsda import uncovered_calls
from ehlab.support.errors import Error, NotApplicable
from ehlab.unwinding._path_conditions import PathConditions
from ehlab.unwinding._propagation import SUPPOSED, FunctionFacts, Propagation, Thrown
from ehlab.unwinding._rust import drop_label
from ehlab.unwinding._variables import Variables
from ehlab.unwinding.dispatch import clauses_of
from ehlab.unwinding.events import SILENT, Event, Unwinding, no_unwinding
from ehlab.wineh import number_states


class Unwinder:
    def __init__(
        self,
        function: Function,
        bases: Mapping[str, Sequence[str]],
        ancestors: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        """`bases` are the user's. `ancestors` are all the classes as which a type is caught."""
        _require_sound(function)
        self._function = function
        self._where = f"{function.module.name}: {function.demangled}"
        self._variables = Variables(function)
        self._kind = kind = personality_of(function)
        pads = [block.pad for block in function.blocks if block.pad]
        self._facts = FunctionFacts(
            kind,
            PathConditions(function),
            Hierarchy(function.module, [name for pad in pads for name in self._named(pad)], bases),
            number_states(function, record=False) if kind.has_funclets else None,
            {gap.instruction: gap for gap in uncovered_calls(function)},
        )
        for name, names in (ancestors or {}).items():
            if name not in bases:
                self._facts.hierarchy.learn(name, names)

    def may_throw(self, call: Call) -> bool:
        """Where hardware faults unwind too, `nounwind` promises nothing."""
        states = self._facts.states
        takes_faults = self._kind.is_seh or bool(states and states.asynchronous)
        return call.may_unwind or (takes_faults and not call.is_intrinsic)

    def label(self, place: Instruction) -> str:
        """`step(3)`, `[item release]`, or `load from *where`."""
        if isinstance(place, Call):
            if message_of(place):
                return self._variables.names.call(place)
            drop = drop_label(self._function.module.demangle(place.callee_name))
            label = call_label(place)
            return label.replace(callee_label(place), drop, 1) if drop else label
        if place.opcode not in ACCESSES:
            return f"{place.opcode} {place.ref}"
        pointer = place.operands[1 if place.opcode == "store" else 0]
        target = self._variables.names.at(pointer) or pointer.ref
        return f"{place.opcode} {'from' if place.opcode == 'load' else 'to'} {target}"

    def variable(self, event: Event) -> str:
        """The variable that a cleanup destroys, where that is known."""
        return self._variables.destroyed_by(event)

    def unwindings(self, call: Instruction, types: Sequence[str | int] | None) -> list[Unwinding]:
        """With no `types`, one for each type that the pads on the way tell apart."""
        if not isinstance(call, Call):
            return self._faults(call, types)
        if not self.may_throw(call):
            return [no_unwinding(call, "it cannot throw", "the call is `nounwind`")]
        if self._kind.is_seh:
            return [each for name in types or [ANY_OTHER] for each in self._raised(call, name)]
        if types is not None:
            return [self._given(call, name) for name in types]
        if own := _own_type(call):
            return [self._follow(call, Thrown(own))]
        other = self._follow(call, Thrown(ANY_OTHER))
        pads = [event.at for event in other.events if event.action in SILENT]
        names = dict.fromkeys(name for pad in dict.fromkeys(pads) for name in self._named(pad))
        return [*(self._follow(call, Thrown(name)) for name in names), other]

    def derived_from(self, types: list[str]) -> list[str]:
        return [] if self._kind.is_seh else self._facts.hierarchy.derived_from(types)

    def _follow(self, call: Instruction, thrown: Thrown) -> Unwinding:
        events = Propagation(self._facts, call, self.label(call), thrown).events
        return Unwinding(call, thrown.name, events)

    def _faults(self, access: Instruction, codes: Sequence[str | int] | None) -> list[Unwinding]:
        self._require_structured(f"`{access}` is not a call, and a fault in it")
        usual = CODES["ACCESS_VIOLATION" if access.opcode in ACCESSES else "INT_DIVIDE_BY_ZERO"]
        if self._kind.is_seh:
            return [each for name in codes or [usual] for each in self._raised(access, name)]
        for name in codes or ():
            if self._code(name) in (None, CXX_EXCEPTION):
                raise Error(f"{self._where}: a fault has a code, such as 0xC0000005, not {name!r}")
        return [self._given(access, name) for name in codes or [usual]]

    def _require_structured(self, subject: str) -> None:
        is_windows = Triple.parse(self._function.module.triple).is_windows
        has_none = self._kind is Personality.NONE and is_windows
        if not (has_none or self._kind.is_seh or self._kind is Personality.MSVC_CXX):
            raise NotApplicable(
                f"{self._where} does not use SEH. {subject} is a structured exception, which only "
                "the personalities of Microsoft's runtime handle"
            )

    def _code(self, name: str | int) -> int | None:
        return exception_code(name, self._function.module.name)

    def _given(self, call: Instruction, name: str | int) -> Unwinding:
        is_a_type = isinstance(name, str) and self._facts.hierarchy.knows(name)
        if not is_a_type and (code := self._code(name)) is not None:
            self._require_structured(f"0x{code:08X}")
            if code == CXX_EXCEPTION:
                return self._follow(call, Thrown(ANY_OTHER))
            return self._follow(call, Thrown(f"0x{code:08X}", code))
        assert isinstance(name, str)  # every number is a code
        hierarchy = self._facts.hierarchy
        unwinding = self._follow(call, Thrown(hierarchy.resolve(name)))
        passed = [e.caught for e in unwinding.events if e.action == "skip" and e.caught]
        unwinding.events[0].note = hierarchy.doubt(unwinding.thrown, passed)
        return unwinding

    def _raised(self, call: Instruction, name: str | int) -> list[Unwinding]:
        """`name` is a code, or one of the cases that the table has for no particular code."""
        chosen = [case for case in self._cases(call, None) if name in _aliases(case.thrown)]
        if chosen or name in (ANY_OTHER, "..."):
            return chosen or self._cases(call, None)
        code = self._code(name)
        if code is None and re.fullmatch(r"[A-Z]+(?:_[A-Z]+)+", str(name)):
            raise unknown_code(str(name), self._function.module.name)
        return self._cases(call, CXX_EXCEPTION if code is None else code)

    def _cases(self, call: Instruction, code: int | None) -> list[Unwinding]:
        """One for each filter that the code does not decide, and one in which those decline."""
        name = "any" if code is None else f"0x{code:08X}"
        last = self._follow(call, Thrown(name, code))
        undecided = [event for event in last.events if event.note in SUPPOSED]
        cases = [Thrown(f"{name}, accepted by {e.what}", code, e.at) for e in undecided]
        last = last._replace(thrown=f"{name}, declined") if undecided else last
        return [*(self._follow(call, case) for case in cases), last]

    def _named(self, pad: Instruction) -> list[str]:
        """The types that a pad tests for."""
        if pad.opcode not in ("landingpad", "catchpad") or self._kind.is_seh:
            return []
        if isinstance(pad, FuncletPad) and self._kind.has_funclets:
            return [name for name in caught_by(pad)[:1] if name and name != PANIC]
        return [name for clause in clauses_of(pad) for name in clause.types if name]


def _own_type(call: Call) -> str | None:
    """What a `throw` expression throws."""
    module = call.function.module
    for info in globals_in(call.args[1], module) if len(call.args) > 1 else ():
        if call.callee_name == "__cxa_throw":
            return described_type(info, module)
        if call.callee_name == "_CxxThrowException":
            return thrown_by(info)
    return None


def _aliases(case: str) -> tuple[str, ...]:
    """`any, accepted by F` may also be asked for as `accepted by F`, or as `F`."""
    verdict = case.partition(", ")[2]
    return (case, verdict, verdict.removeprefix("accepted by ")) if verdict else ()


def _require_sound(function: Function) -> None:
    findings = verify_eh(function) or [
        fault.finding(function)
        for fault in check_personality(function)
        if fault.rule == "personality-pad"
    ]
    if findings:
        raise NotApplicable(f"no exception can be followed through this function: {findings[0]}")
