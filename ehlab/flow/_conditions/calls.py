"""What a call does in an execution: it is modelled, inlined, or taken to do all that it could."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ehlab.abi import library
from ehlab.flow._conditions.code import Shape
from ehlab.flow._conditions.models import Application, Model
from ehlab.flow._conditions.setting import Setting
from ehlab.flow._conditions.state import ABANDONS, Evidence, Raise, State, merged
from ehlab.flow._conditions.terms import MOST_CHOICES, OUTSIDE, Term
from ehlab.flow._conditions.values import Globals, reach_of
from ehlab.flow._linking import Definition, Symbol, Unit
from ehlab.flow.summary import UNKNOWN, Action, Dispatch
from ehlab.ir import Call
from ehlab.ir.analysis.value_tracking import result_attribute

_DEEPEST_CALL = 30
_TINY = 8  # the weight of an accessor, which is inlined whatever work has been done
_UNTESTED = frozenset([library.OUT_OF_MEMORY, *library.TOO_LARGE, UNKNOWN])
_EXTREMES = {"umin": "ult", "umax": "ugt", "smin": "slt", "smax": "sgt"}
_FIRST_ARGUMENT = ("expect", "launder", "strip", "ssa", "annotation", "ptr", "threadlocal")
_NO_EFFECT = ("assume", "experimental.noalias", "invariant", "stack", "prefetch", "var.annotation")


class Effort(NamedTuple):
    """Weights are those of `Code.weight`, and work is in instructions."""

    heaviest: int  # of a callee that is inlined for what it returns and writes
    heaviest_thrower: int  # of one that is inlined for when it throws
    work_a_call: int  # of the first function; past that, only accessors are inlined into it
    most_work: int
    solver: int  # z3's `rlimit` for one question


class Outcome(NamedTuple):
    state: State | None  # None if it does not return
    result: Term | None
    raises: list[Raise]


class _Request(NamedTuple):
    call: Call
    args: list[Term]
    bits: int  # of the result
    types: frozenset[str]  # all that the solver has for this site and this callee


class Calls:
    def __init__(
        self,
        setting: Setting,
        shared: Globals,
        effort: Effort,
        inline: Callable[[Shape, Sequence[Term], State], Outcome],
        work: Callable[[], int],
    ) -> None:
        self._setting, self._shared, self._effort = setting, shared, effort
        self._terms, self._heap = shared.terms, shared.heap
        self._inline, self._work = inline, work
        self._stack: list[Definition] = []
        self._work_allowed = 0

    def call(
        self,
        caller: Shape,
        call: Call,
        pointer: Term | None,
        args: list[Term],
        bits: int,
        state: State,
    ) -> Outcome:
        """`pointer` is the callee, where that is not named."""
        if not self._stack:
            self._work_allowed = self._work() + self._effort.work_a_call
        number = caller.numbers.get(call, -1)
        types = self._setting.raised(caller.definition).get(number, frozenset())
        types = types if number >= 0 else frozenset()
        if call.is_intrinsic and (result := self._intrinsic(call, args, bits, state)):
            return Outcome(state, result, [])
        request = _Request(call, args, bits, types)
        sites = caller.sites.get(number, ())
        is_plain = number < 0 or all(site.action is Action.CALL for site in sites)
        if call.is_intrinsic or call.is_inline_asm or not is_plain:
            return self._unknown(request, state)
        if pointer:
            return self._through(pointer, request, state)
        # The graph knows more of some calls than their callee's name says, as of a message.
        if any(site.callee and site.callee.dispatch is not Dispatch.DIRECT for site in sites):
            return self._unknown(request, state)
        return self._named((caller.unit, call.callee_name), request, state)

    def _through(self, pointer: Term, request: _Request, state: State) -> Outcome:
        terms = self._terms
        if symbol := self._shared.functions.get(pointer):
            if self._setting.is_defined(*symbol):
                request = request._replace(types=request.types & self._setting.thrown_by(*symbol))
            return self._named(symbol, request, state)
        if pointer.is_constant and not pointer.value:
            return Outcome(None, None, [])
        if pointer.op != "ite" or pointer.choices > MOST_CHOICES:
            return self._unknown(request, state)
        condition, *callees = pointer.args
        ends, raises = [], []
        for test, callee in zip((condition, terms.not_(condition)), callees, strict=True):
            chosen = state.under(terms.and_(state.guard, test))
            after, result, raised = self._through(callee, request, chosen)
            raises += raised
            if after:
                after.variables[None] = result or terms.unknown(request.bits)
                ends.append(after)
        end = merged(ends, terms, self._heap) if ends else None
        return Outcome(end, end.variables.pop(None) if end else None, raises)

    def _named(self, symbol: Symbol, request: _Request, state: State) -> Outcome:
        callee = self._setting.callee(*symbol)
        if callee.allocates:
            return Outcome(state, self._heap.allocate(), _raises(state.guard, request.types))
        if not (model := callee.model) or not self._applies(model, request):
            return self._executed(symbol, request, state)
        has_result = any("sret(" in each for each in request.call.syntax.arg_attributes[:1])
        application = Application(model, request.args, has_result, state, self._shared)
        if not model.facts.get("keeps_body"):
            return self._modelled(model, application, request, state)
        outcome = self._executed(symbol, request, state)
        if outcome.state:
            application.ensure(outcome.state, outcome.result)
        return outcome

    def _executed(self, symbol: Symbol, request: _Request, state: State) -> Outcome:
        callee, terms = self._setting.callee(*symbol), self._terms
        if callee.is_thread_destructor:
            thread = self._heap.load(state.memory, request.args[0], self._heap.pointer_bits // 8)
            is_joinable = terms.compare("ne", thread, terms.constant(0, thread.bits))
            return Outcome(state, None, _raises(terms.and_(state.guard, is_joinable), ABANDONS))
        if callee.may_destroy_thread:
            request = request._replace(types=request.types | ABANDONS)
        shape = callee.body and self._to_inline(callee.body, symbol[0], request)
        if not shape:
            return self._unknown(request, state)
        args = [self._passed(index, each, shape, state) for index, each in enumerate(request.args)]
        self._stack.append(shape.definition)
        after, result, raises = self._inline(shape, args, state)
        self._stack.pop()
        raises = [e._replace(types=kept) for e in raises if (kept := e.types & request.types)]
        return Outcome(after, result, raises)

    def _applies(self, model: Model, request: _Request) -> bool:
        """A function that is passed to a stream must be one of the library's manipulators."""
        if "(*)" in model.name and model.facts.get("is_stream"):
            given = self._shared.functions.get(request.args[-1])
            name = self._setting.demangled(*given) if given else ""
            return library.plain_name(name).startswith("std::")
        return not model.abi or self._heap.pointer_bits == 64

    def _modelled(
        self, model: Model, application: Application, request: _Request, state: State
    ) -> Outcome:
        terms, types = self._terms, request.types
        required = application.requirements()
        tested = types.intersection(required)
        may_fail_anyway = model.facts.get("may_fail_anyway", False)
        raises = _raises(state.guard, types if may_fail_anyway else types - tested)
        for type_ in sorted(tested):
            guard = terms.and_(state.guard, terms.not_(required[type_]))
            is_null = type_ == "std::logic_error" and application.is_given_null()
            failed = _raises(guard, frozenset([type_]))
            evidence = Evidence.EVIDENT if is_null or may_fail_anyway else Evidence.CONDITION
            raises += [each._replace(evidence=evidence) for each in failed]
            state.guard = terms.and_(state.guard, required[type_])
        return Outcome(state, application.finish(request.bits), raises)

    def _to_inline(self, definition: Definition, near: Unit, request: _Request) -> Shape | None:
        setting, effort = self._setting, self._effort
        if definition in self._stack or len(self._stack) >= _DEEPEST_CALL:
            return None
        heaviest = effort.heaviest if request.types <= _UNTESTED else effort.heaviest_thrower
        if setting.weight(definition) > (heaviest if self._work() < self._work_allowed else _TINY):
            return None
        shape = setting.shape(definition, near)
        given = (request.call.type, *(each.type for each in request.call.args))
        return shape if shape and shape.signature == given else None

    def _passed(self, index: int, value: Term, callee: Shape, state: State) -> Term:
        """A `byval` argument is a copy."""
        if "byval(" not in callee.function.signature.parameters[index].attributes:
            return value
        type_ = result_attribute(callee.function.arguments[index], "byval") or ""
        size = callee.function.module.layout.size(type_[len("byval(") : -1])
        copy = self._heap.allocate()
        state.memory = self._heap.copy(state.memory, copy, value, self._terms.constant(size, 64))
        return copy

    def _unknown(self, request: _Request, state: State) -> Outcome:
        call, raises = request.call, _raises(state.guard, request.types)
        if raises and not call.has_attribute("noreturn"):
            raises = [each._replace(evidence=Evidence.NONE) for each in raises]
        given = reach_of(request.args)
        if call.attribute("memory") not in ("memory(none)", "memory(read)"):
            state.memory = self._heap.call_unknown(state.memory, given)
        reach = self._heap.closure(given | OUTSIDE, state.memory.exposed)
        is_nonnull = any(word.startswith(("nonnull", "dereferenceable(")) for word in call.flags)
        return Outcome(state, self._terms.unknown(request.bits, reach, is_nonnull), raises)

    def _intrinsic(self, call: Call, args: list[Term], bits: int, state: State) -> Term | None:
        """None for one that may do anything."""
        terms, heap, name = self._terms, self._heap, call.callee_name.removeprefix("llvm.")
        family, is_scalar = name.partition(".")[0], not call.type.startswith("<")
        if family in ("memcpy", "memmove"):
            state.memory = heap.copy(state.memory, *args[:3])
        elif family == "memset":
            state.memory = heap.fill(state.memory, *args[:3])
        elif family in _FIRST_ARGUMENT:
            return args[0]
        elif family in _EXTREMES and is_scalar:
            return terms.ite(terms.compare(_EXTREMES[family], *args), *args)
        elif not name.startswith(_NO_EFFECT) and call.attribute("memory") != "memory(none)":
            return None
        return terms.unknown(bits, reach_of(args))


def _raises(guard: Term, types: frozenset[str]) -> list[Raise]:
    is_never = guard.is_constant and not guard.value
    return [Raise(guard, types)] if types and not is_never else []
