"""The ways in which an edit can break a program, each as a question for the whole project.

`shown` gives a sentence where the project's own code is seen to do what the edit must not meet.
No answer here makes an edit safe: only the proofs do that.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from ehlab.arc.advice._effects import Effects, Target
from ehlab.arc.advice._program import FunctionSummary, Program
from ehlab.arc.places import Place
from ehlab.ir.analysis.orders import reach

_OF_VARIABLES = ("global", "ivar", "field", "memory")
_Lent = tuple[tuple[Target, ...], Place]  # a function, and one of its lenders


class Hazard(Protocol):
    """It is a record and not a closure, since the cache holds only plain data."""

    def shown(self, program: Program) -> str: ...


class OwnerReplaced(NamedTuple):
    """The code gives up a reference that an object is borrowed from."""

    name: str
    lenders: frozenset[Place]
    code: Effects

    def shown(self, program: Program) -> str:
        where = _first_write(program, self.code, self.lenders, ["strong"])
        return where and f"The code at {where} can release the object of `{self.name}`."


class ValueChanged(NamedTuple):
    """The code assigns something that a read depends on."""

    name: str
    inputs: frozenset[Place]
    code: Effects

    def shown(self, program: Program) -> str:
        where = _first_write(program, self.code, self.inputs, ["strong", "weak", "plain"])
        return where and f"The code at {where} can change `{self.name}`."


class ArgumentReplaced(NamedTuple):
    """A caller passes what the function then releases."""

    name: str
    targets: tuple[Target, ...]
    position: int
    code: Effects

    def shown(self, program: Program) -> str:
        for _, call, lenders in program.passed(self.targets, self.position):
            if where := _first_write(program, self.code, lenders, ["strong"]):
                passed = f"what the call at {call} passes as `{self.name}`"
                return f"The code at {where} can release {passed}."
        return ""


class NullPassed(NamedTuple):
    """A caller passes null for a pointer that the edit would read sooner than the code does."""

    name: str
    targets: tuple[Target, ...]
    position: int

    def shown(self, program: Program) -> str:
        for _, call, lenders in program.passed(self.targets, self.position):
            if Place("nil") in lenders:
                return f"The call at {call} passes null, so `{self.name}` cannot be read."
        return ""


class ShortLived(NamedTuple):
    """A weak variable is given an object that nothing is seen to keep."""

    name: str

    def shown(self, program: Program) -> str:
        writes = [(each, write) for each in program.functions for write in each.effects.writes]
        owners = [write.place for _, write in writes if write.how == "strong"]
        for function, (place, how, where, lenders) in writes:
            if how == "weak" and place.kind in ("ivar", "field") and place.name in (self.name, ""):
                sources = _with_callers(program, function, lenders)
                if any(p.kind == "temporary" or owners.count(p) > 1 for p in sources):
                    return f"The object that `{self.name}` gets at {where} can die first."
        return ""


class GetterDoesMore(NamedTuple):
    """Some method of the name does more than return its ivar, or fill it on first use."""

    selector: str
    must_be_plain: bool = False

    def shown(self, program: Program) -> str:
        for getter in program.reached_by(Target("message", self.selector)):
            effects = getter.effects
            assigns = any(write.place not in getter.returns for write in effects.writes)
            is_plain = not effects.writes and any(p.kind in _OF_VARIABLES for p in getter.returns)
            is_by_runtime = any("objc_getProperty" in target.name for target in effects.calls)
            if assigns or (self.must_be_plain and not is_plain and not is_by_runtime):
                return f"A method `{self.selector}` in the project does more than read its ivar."
        return ""


class BlockKept(NamedTuple):
    name: str
    target: Target
    position: int

    def shown(self, program: Program) -> str:
        is_kept = any(self.position in body.keeps for body in program.reached_by(self.target))
        return f"The callee stores `{self.name}`, or hands it on." if is_kept else ""


class DeathDelayed(NamedTuple):
    """The code drops a strong reference, perhaps the last, to an object that the edit holds."""

    name: str
    code: Effects

    def shown(self, program: Program) -> str:
        for write in program.writes(self.code):
            if write.how == "strong" and (write.place.kind in _OF_VARIABLES or write.place.name):
                return (
                    f"The code at {write.where} may drop the last reference to the object of "
                    f"`{self.name}`, and would no longer see it die."
                )
        return ""


def _first_write(program: Program, code: Effects, places: Iterable[Place], ways: list[str]) -> str:
    """Where it is. A property stands for the ivars that its getters return, too."""
    watched = set(places)
    for function in program.functions if any(p.kind == "property" for p in watched) else ():
        if any(Place("property", t.name.lower()) in watched for t in function.targets[1:]):
            watched.update(place for place in function.returns if place.kind in _OF_VARIABLES)
    for write in program.writes(code):
        is_scalar = write.how == "plain" and write.place.kind == "memory"
        counts = write.how in ways and not is_scalar
        if counts and any(program.is_same(write.place, place) for place in watched):
            return write.where
    return ""


def _with_callers(
    program: Program, function: FunctionSummary, lenders: frozenset[Place]
) -> set[Place]:
    """In the place of each parameter but `self`, the lenders of what callers pass for it."""

    def passed(item: _Lent) -> list[_Lent]:
        targets, place = item
        is_self = place.scope == "0" and targets[-1].kind == "message"
        if place.kind != "parameter" or is_self:
            return []
        calls = program.passed(targets, int(place.scope))
        return [(caller.targets, each) for caller, _, argument in calls for each in argument]

    return {place for _, place in reach([(function.targets, p) for p in lenders], passed)}
