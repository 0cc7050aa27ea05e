"""Decide whether an edit is safe, needs a promise, or must be withheld.

An edit is safe only by a proof on the IR of its own file, in which all other code may do anything.
Its hazards are then put to the whole project, which can only make the verdict worse.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, reduce
from typing import Literal, NamedTuple

from ehlab.arc._build import builds
from ehlab.arc.advice import _hazards as hazards
from ehlab.arc.advice._borrowing import Proof, prove_borrowed, prove_held_by_callers, tenures
from ehlab.arc.advice._comparison import lost_hold, side_effect
from ehlab.arc.advice._effects import Body, Target, function_target
from ehlab.arc.advice._hazards import Hazard
from ehlab.arc.advice._hoisting import HoistedRead
from ehlab.arc.advice._program import FileSummary, Program, summarize
from ehlab.arc.advice._proposal import Proposal
from ehlab.arc.places import Place, global_place
from ehlab.arc.stage import debug_flags
from ehlab.inputs.discovery import Input
from ehlab.inputs.stages import Stage
from ehlab.ir import NULL, Argument, Constant, Instruction, Module, Origin
from ehlab.project import Build, Query, Unit
from ehlab.source.ast import Node, TranslationUnit
from ehlab.source.patches import Patch
from ehlab.source.trials import Trial, run_trial

Safety = Literal["safe", "risky", "withheld"]


class Verdict(NamedTuple):
    proof: Proof
    hazards: tuple[Hazard, ...] = ()
    caution: Hazard | None = None  # it only turns a safe edit into a risky one

    def in_project(self, program: Program) -> tuple[Safety, str]:
        """With the reason, in a sentence."""
        for hazard in self.hazards:
            if shown := hazard.shown(program):
                return "withheld", shown
        if self.proof.holds and self.caution and (shown := self.caution.shown(program)):
            return "risky", shown
        return "safe" if self.proof.holds else "risky", self.proof.reason

    def joined(self, other: Verdict) -> Verdict:
        """For both edits at once."""
        one, two = self.proof, other.proof
        both = Proof(True, f"{one.reason} {two.reason}", one.rests_on_owner or two.rests_on_owner)
        failed = next((each for each in (one, two) if not each.holds), None)
        return Verdict(failed or both, self.hazards + other.hazards)


def front_end_build(source: Input) -> Build:
    return Build(Stage.FRONT_END, debug_flags(source))


def _summary(unit: Unit) -> FileSummary:
    module = unit.module_for(front_end_build)
    return summarize(module, map(Body, module.functions))


SUMMARY = Query("arc summary", _summary, lambda source: [front_end_build(source)])


class Judge:
    """For the edits of one file."""

    def __init__(self, unit: Unit, ast: TranslationUnit) -> None:
        self._unit, self._ast = unit, ast
        self._module = unit.module_for(front_end_build)
        self._bodies = {function.name: Body(function) for function in self._module.functions}
        self.program = Program([unit.answer(SUMMARY)])

    def verdict(self, proposal: Proposal, patch: Patch) -> Verdict:
        """It raises where it has to compile the patch, and that fails."""
        match proposal.kind:
            case "read-weak-once" | "read-property-once":
                return self._hoisted(proposal, patch)
            case "unsafe-unretained" | "weak-to-unretained" | "externally-retained":
                own = (v for node in proposal.declarations for v in self._unretained(node))
                return reduce(Verdict.joined, own)
            case "noescape":
                return self._not_escaping(proposal)
            case "direct-ivar":
                return self._direct_ivar(proposal)
        return Verdict(Proof(False, "Only you know what the precise lifetime is there for."))

    def confirmed(
        self, verdict: Verdict, proposal: Proposal, patch: Patch, final: Module
    ) -> Verdict:
        """A proof stands only if the patch does no more than the proof took it to."""
        if not verdict.proof.holds or proposal.kind == "noescape":
            return verdict
        names = [node.name for node in proposal.declarations]
        names += [proposal.hoist.local] if proposal.hoist else []
        patched = map(Body, self._patched(patch, _front_end_ir).functions)
        fault = side_effect(self._bodies.values(), patched, names)
        if not fault and verdict.proof.rests_on_owner:
            parameters = [node for node in proposal.declarations if node.kind == "ParmVarDecl"]
            own = [body.function for node in parameters for body, _ in self._slots(node)]
            line = own[0].subprogram.line if own else 0
            after = self._patched(patch, _final_ir)
            fault = lost_hold(final, after, line, [node.name for node in parameters])
        return verdict._replace(proof=Proof(False, fault)) if fault else verdict

    def _unretained(self, node: Node) -> Iterator[Verdict]:
        name, slots = node.name, self._slots(node)
        if node.kind == "ObjCIvarDecl":
            reason = f"Nothing shows that the object of `{name}` outlives every read."
            yield Verdict(Proof(False, reason), (hazards.ShortLived(name),))
        elif not slots:
            yield Verdict(Proof(False, f"The IR has no variable that is plainly `{name}`."))
        for body, slot in slots:
            if not body.frame.slot(slot):
                yield Verdict(Proof(False, f"There is a pointer or a reference to `{name}`."))
            elif node.kind == "ParmVarDecl":
                yield self._parameter(body, slot, name)
            elif (proof := prove_borrowed(body, slot, name, self.program)).holds:
                yield Verdict(proof)
            else:
                replaced = (
                    hazards.OwnerReplaced(name, body.lenders(value), body.effects(code))
                    for value, _, code in tenures(body.frame, slot)
                )
                yield Verdict(proof, tuple(replaced))

    def _parameter(self, body: Body, slot: Instruction, name: str) -> Verdict:
        proof, argument = prove_borrowed(body, slot, name, self.program), _argument_in(body, slot)
        if proof.holds or argument is None:
            return Verdict(proof)
        targets = self._targets(body)
        if len(targets) == 1 and body.function.linkage == "internal":
            if not (doubt := prove_held_by_callers(body, argument, self._bodies)):
                return Verdict(Proof(True, f"Every caller owns what it passes as `{name}`.", True))
            proof = Proof(False, f"{proof.reason} {doubt}")
        replaced = hazards.ArgumentReplaced(name, targets, argument.index, body.outward_effects)
        return Verdict(proof, (replaced,))

    def _hoisted(self, proposal: Proposal, patch: Patch) -> Verdict:
        assert proposal.hoist
        hoist, name, module = proposal.hoist, proposal.variable, self._patched(patch, _front_end_ir)
        bodies = [Body(f) for f in module.functions if f.mentions("llvm.objc.release")]
        found = [
            (body, slot)
            for body in bodies
            for slot, variable in body.frame.variables.items()
            if variable.name == hoist.local
        ]
        if len(found) != 1 or not found[0][0].frame.slot(found[0][1]):
            return Verdict(Proof(False, f"The code does more with `{name}` than read it."))
        body, slot = found[0]
        if all(value is NULL for _, value in body.frame.writes(slot)):
            return Verdict(Proof(False, "The loop takes no turn, so clang leaves the read out."))
        read = HoistedRead(body, slot, self.program, self._private)
        dangers: list[Hazard] = [hazards.ValueChanged(name, read.inputs, read.effects)]
        dangers += [hazards.GetterDoesMore(selector) for selector in read.selectors]
        if read.address and not read.is_anticipated(hoist):
            pointers = body.frame.origins(body.frame.base(read.address))
            for index in (each.index for each in pointers if isinstance(each, Argument)):
                dangers.append(hazards.NullPassed(name, self._targets(body), index))
        caution = hazards.DeathDelayed(name, read.effects)
        return Verdict(read.prove(hoist, name), tuple(dangers), caution)

    def _not_escaping(self, proposal: Proposal) -> Verdict:
        node, name = proposal.declarations[0], proposal.variable
        assert node.parent
        index = [each for each in node.parent.children if each.kind == "ParmVarDecl"].index(node)
        is_method = node.parent.kind == "ObjCMethodDecl"
        target = Target("message" if is_method else "function", node.parent.name)
        doubt = f"The body of {target.name} is not in this file, or may be overridden."
        proof = Proof(False, doubt)
        index += 2 * is_method  # `self` and `_cmd` come first
        slots = self._slots(node)
        for body, slot in slots if len(slots) == 1 else ():
            argument = _argument_in(body, slot)
            index = argument.index if argument else index
            if not is_method:
                target = function_target(body.function)
                (own,) = self.program.reached_by(target)
                # The attribute is a part of a C++ function's symbol.
                keeps_symbol = target.scope or body.function.name == node.parent.name
                is_direct = own.is_exact and keeps_symbol and len(own.targets) == 1
                if argument and is_direct and index not in own.keeps:
                    proof = Proof(True, f"{node.parent.name} only calls `{name}` or tests it.")
        return Verdict(proof, (hazards.BlockKept(name, target, index),))

    def _direct_ivar(self, proposal: Proposal) -> Verdict:
        getter, function = proposal.variable.removeprefix("self."), proposal.function
        assert function
        lenders = frozenset([Place("property", getter.lower())])
        first = self._ast.line(function.start or 0)
        bodies = [b for b in self._bodies.values() if b.function.subprogram.line == first]
        dangers: list[Hazard] = [hazards.GetterDoesMore(getter, must_be_plain=True)]
        for body in bodies:
            code = body.effects(list(body.function.instructions()))
            dangers.append(hazards.OwnerReplaced(proposal.variable, lenders, code))
        return Verdict(Proof(False, "A subclass may override the getter."), tuple(dangers))

    def _targets(self, body: Body) -> tuple[Target, ...]:
        found = self.program.reached_by(function_target(body.function))
        return found[0].targets if found else ()

    def _slots(self, declaration: Node) -> list[tuple[Body, Instruction]]:
        """A constructor has two bodies, and one line may declare a name twice."""
        key = (declaration.name, self._ast.line(declaration.place or 0))
        return self._by_declaration.get(key, [])

    @cached_property
    def _by_declaration(self) -> dict[tuple[str, int], list[tuple[Body, Instruction]]]:
        found: dict[tuple[str, int], list[tuple[Body, Instruction]]] = {}
        for body in self._bodies.values():
            for slot, variable in body.frame.variables.items():
                found.setdefault((variable.name, variable.line), []).append((body, slot))
        return found

    @cached_property
    def _private(self) -> set[Place]:
        """The statics, and the ivars that this file declares and no header does."""
        places = {place for v in self._module.variables if (place := global_place(v)).scope}
        for node in self._ast.of_kind("ObjCIvarDecl"):
            if (owner := node.parent) and owner.kind != "ObjCInterfaceDecl":
                class_ = owner.data.get("interface", owner.data).get("name", "")
                places.add(Place("ivar", node.name, class_))
        return places

    def _patched(self, patch: Patch, load: Callable[[Input], tuple[str, Origin]]) -> Module:
        text, origin = run_trial(self._unit, Trial(patch), load)
        return Module(text, replace(origin, name=self._module.name), self._module.demangler)


def _argument_in(body: Body, slot: Instruction) -> Argument | None:
    """The argument that a parameter's slot is given, if it is given nothing else."""
    if not body.frame.slot(slot):
        return None
    values = (value for _, value in body.frame.writes(slot) if value)
    origins = (origin for value in values for origin in body.frame.origins(value))
    given = [each for each in origins if not isinstance(each, Constant)]
    return given[0] if len(given) == 1 and isinstance(given[0], Argument) else None


def _front_end_ir(source: Input) -> tuple[str, Origin]:
    return _ir(source, front_end_build(source))


def _final_ir(source: Input) -> tuple[str, Origin]:
    return _ir(source, builds(source)[1])


def _ir(source: Input, build: Build) -> tuple[str, Origin]:
    module = source.with_flags(*build.flags).load(stage=build.stage)
    return str(module), replace(module.origin, ir="", source="")
