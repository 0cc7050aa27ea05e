"""What each function does, joined over one file or over all the files of a project."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from ehlab.abi.messages import method_name
from ehlab.arc._rc_identity import loaded_from
from ehlab.arc.advice._effects import Body, CallSite, Effects, Target, Write, function_target
from ehlab.arc.places import Place, accesses, entry_of, global_place
from ehlab.ir import Argument, Call, GlobalVariable, Instruction, Module, Value
from ehlab.ir.analysis import is_interposable
from ehlab.ir.analysis.orders import reach
from ehlab.ir.analysis.value_tracking import is_noop
from ehlab.ir.text.lexical import NAME

_MENTION = re.compile(rf"(@{NAME})(\(?)")
_NAMED = ("global", "ivar")


class FunctionSummary(NamedTuple):
    targets: tuple[Target, ...]  # the calls that can reach it, the direct one first
    effects: Effects
    sites: tuple[CallSite, ...]
    returns: frozenset[Place]  # the lenders of its result
    keeps: frozenset[int]  # the parameters that it does more with than call or test
    is_exact: bool  # the linker cannot choose another body


class FileSummary(NamedTuple):
    functions: tuple[FunctionSummary, ...]
    addressed: frozenset[Place]  # globals and ivars to which there are pointers or references


def summarize(module: Module, bodies: Iterable[Body]) -> FileSummary:
    code = (line for line in str(module).splitlines() if not line.startswith("!"))
    mentioned = {ref for line in code for ref, is_call in _MENTION.findall(line) if not is_call}
    initializers = (v.initializer.ref for v in module.variables if v.initializer)
    in_data = (module.get(ref) for text in initializers for ref, _ in _MENTION.findall(text))
    addressed = {global_place(each) for each in in_data if isinstance(each, GlobalVariable)}
    functions = []
    for body in bodies:
        functions.append(_summary(body, body.function.ref in mentioned))
        addressed.update(_addressed(body))
    return FileSummary(tuple(functions), frozenset(addressed))


def _summary(body: Body, is_addressed: bool) -> FunctionSummary:
    function = body.function
    targets = [function_target(function)]
    if method := method_name(function):
        targets.append(Target("message", method[:-1].rpartition(" ")[2]))
    elif is_addressed:
        targets.append(Target("pointer", function.return_type + function.signature.parameter_list))
    results = (b.terminator.operands for b in function.blocks if b.terminator.opcode == "ret")
    return FunctionSummary(
        tuple(targets),
        body.outward_effects,
        tuple(body.call_sites()),
        frozenset(place for values in results for v in values for place in body.lenders(v)),
        frozenset(a.index for a in function.arguments if a.type == "ptr" and _is_kept(body, a)),
        not is_interposable(function),
    )


def _is_kept(body: Body, argument: Argument) -> bool:
    """Whether a block that is passed as this argument could outlive the call."""
    frame, own = body.frame, body.parameter_slot(argument.index)

    def copies(value: Value) -> Iterator[Value]:
        for user in getattr(value, "users", ()):
            if is_noop(user) or entry_of(user) == "retain":
                yield user
            elif own and any(frame.slot(a.address) is own and a.is_write for a in accesses(user)):
                yield from frame.reads(own)

    def is_harmless(user: Instruction, index: int) -> bool:
        if isinstance(user, Call) and not entry_of(user):
            address = loaded_from(frame.plain(user.callee))
            if not address or index or not user.args:
                return False
            return frame.base(address) is frame.plain(user.args[0])  # it is called
        if user.opcode == "getelementptr":
            return all(each.opcode == "load" for each in user.users)
        if user.opcode == "store":
            return own is not None and frame.slot(user.operands[1]) is own
        return user.opcode in ("icmp", "bitcast") or entry_of(user) in ("retain", "release")

    roots: list[Value] = [argument]
    uses = (use for value in reach(roots, copies) for use in getattr(value, "uses", ()))
    return not all(is_harmless(*use) for use in uses)


def _addressed(body: Body) -> Iterator[Place]:
    for inst in body.function.instructions():
        if inst.opcode in ("getelementptr", "bitcast", "load"):
            continue
        direct = [access.address for access in accesses(inst)]
        stored = [access.value for access in accesses(inst)]
        for value in inst.operands:
            is_passed = value.type == "ptr" and (value not in direct or value in stored)
            if is_passed and (place := body.frame.place(value)).kind in _NAMED:
                yield place


class Program:
    def __init__(self, files: Collection[FileSummary]) -> None:
        self.functions = [function for file in files for function in file.functions]
        self.addressed = frozenset().union(*(file.addressed for file in files))
        self._by_target: dict[Target, list[FunctionSummary]] = {}
        for function in self.functions:
            for target in function.targets:
                self._by_target.setdefault(target, []).append(function)

    def reached_by(self, target: Target) -> list[FunctionSummary]:
        return self._by_target.get(target, [])

    def passed(
        self, targets: Collection[Target], position: int
    ) -> Iterator[tuple[FunctionSummary, str, frozenset[Place]]]:
        """For each call of the targets: the caller, the place, and the lenders of one argument."""
        for caller in self.functions:
            for site in caller.sites:
                if site.target in targets and position < len(site.arguments):
                    yield caller, site.where, site.arguments[position]

    def noise(self, code: Effects) -> str:
        """What keeps the code, with all that it calls, from being quiet; else nothing."""
        for effects in self._closure(code):
            for target, words in effects.calls.items():
                bodies = self.reached_by(target) if target.kind == "function" else []
                if not bodies or not all(body.is_exact for body in bodies):
                    return words
            if effects.noise:
                return effects.noise
        return ""

    def writes(self, code: Effects) -> Iterator[Write]:
        """Those that the code can be seen to reach."""
        return (write for effects in self._closure(code) for write in effects.writes)

    def is_same(self, one: Place, other: Place) -> bool:
        """Whether the project shows that the two can be the same memory."""
        pair = {one.kind, other.kind}
        if "memory" in pair:
            return pair == {"memory"} or not self.addressed.isdisjoint((one, other))
        return one == other

    def may_alias(self, one: Place, other: Place, private: Collection[Place]) -> bool:
        """Other files can point to any global or ivar that is not `private`."""
        pair = {one.kind, other.kind}
        if pair & {"local", "capture", "property", "contents"} or pair <= set(_NAMED):
            return one == other
        if pair == {"ivar", "field"}:
            return True
        return all(each in self.addressed or each not in private for each in (one, other))

    def _closure(self, code: Effects) -> Iterator[Effects]:
        def onward(target: Target) -> list[Target]:
            return [each for body in self.reached_by(target) for each in body.effects.calls]

        yield code
        for target in reach(code.calls, onward):
            yield from (body.effects for body in self.reached_by(target))
