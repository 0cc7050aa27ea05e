"""Let the user click a call, choose a type, and walk the unwinding on the graph."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from ehlab.abi.display_names import block_name, callee_label
from ehlab.abi.type_names import ANY_OTHER
from ehlab.ir import Block, Call, Function, Instruction, personality_of
from ehlab.support.errors import Error, NotApplicable
from ehlab.support.wording import enumerated
from ehlab.unwinding.arguments import Bases, Place, Type, choose_bases, choose_places, choose_types
from ehlab.unwinding.events import SILENT, Event, Unwinding
from ehlab.unwinding.unwinder import Unwinder
from ehlab.widgets._scene import Scene, Walk

_MOST_STEPS = 20_000  # of all walks together; every one is sent to the browser
_MOST_DERIVED = 4
_SENTENCES = {
    "enter": "The exception enters %{block} for {what}.",
    "skip": "{what} does not stop {thrown}.",
    "cleanup": "{what} runs{on_variable}{state}.",
    "filter": "Before anything is unwound, the filter {what} runs.",
    "catch": "{what} takes the exception{state}, and unwinding ends.",
    "continue": "Execution goes on {what}, and nothing is unwound.",
    "leave": "Nothing here handles it: the exception leaves the function.",
    "terminate": "The program ends in {what}.",
    "undefined": "The behaviour is undefined from here: {what}.",
}


def add_walks(
    scene: Scene,
    function: Function,
    types: Type | Iterable[Type] | None = None,
    bases: Bases = None,
) -> None:
    """Offer `types`, the types that each call's handlers name, and classes derived from those.

    The scene's keys must be the instructions and blocks of `function`.
    """
    given = choose_types(function.module, types)
    try:
        unwinder = Unwinder(function, choose_bases(function.module, bases, given))
    except NotApplicable as error:
        scene.notice(str(error))
        return
    walks = _Walks(scene, function, unwinder)
    scene.find_walk = walks.find_or_add
    calls, steps = choose_places(function, None, unwinder.may_throw), 0
    for done, call in enumerate(calls):
        if steps > _MOST_STEPS:
            rest = "the table of `ehlab.on_throw` has them all"
            scene.notice(f"Only the first {done} of {len(calls)} calls can be clicked; {rest}.")
            return
        for unwinding in _offered(unwinder, call, given):
            walks.add(unwinding)
            steps += sum(1 + len(event.edges) for event in unwinding.events)


def _offered(
    unwinder: Unwinder, call: Instruction, given: list[str | int] | None
) -> Iterable[Unwinding]:
    usual = unwinder.unwindings(call, None)
    derived = unwinder.derived_from([each.thrown for each in usual[:-1]])[:_MOST_DERIVED]
    extra = [*(given or ()), *derived]
    offered = [*usual[:-1], *(unwinder.unwindings(call, extra) if extra else ()), usual[-1]]
    return {each.thrown: each for each in offered}.values()


class _Walks:
    def __init__(self, scene: Scene, function: Function, unwinder: Unwinder) -> None:
        self._scene, self._function, self._unwinder = scene, function, unwinder
        self._has_states = personality_of(function).has_funclets
        columns = ["state"] * self._has_states + ["action", "what", "line"]
        self._table = scene.table("What runs", columns, hide_empty=True)

    def find_or_add(self, at: Place, type_: Type) -> Walk:
        unwinder = self._unwinder
        places = choose_places(self._function, at, unwinder.may_throw)
        if len(places) != 1:
            labels = enumerated([f"`{unwinder.label(p)}` in {p.block.ref}" for p in places])
            raise Error(f"a walk starts at one call, and {at!r} fits {len(places)}: {labels}")
        (place,) = places
        offered = {walk.choice: walk for walk in self._scene.walks if walk.line is place}
        if isinstance(type_, str) and type_ in offered:
            return offered[type_]
        unwinding = unwinder.unwindings(place, choose_types(self._function.module, type_))[0]
        if (first := unwinding.events[0]).action == "none":
            raise NotApplicable(
                _noted(f"`{unwinder.label(place)}` has no walk: {first.what}", first)
            )
        return offered.get(unwinding.thrown) or self.add(unwinding)

    def add(self, unwinding: Unwinding) -> Walk:
        call, thrown = unwinding.call, unwinding.thrown
        throw, *events = (_with_distinct_callee(self._scene, event) for event in unwinding.events)
        spoken = "a type that no handler names" if thrown == ANY_OTHER else thrown
        intro = _noted(f"{throw.what} throws{_in_state(throw)}: {spoken}.", throw)
        walk = self._scene.walk(call, thrown, intro, throw.what)
        walk.start.mark(call, "path").row(self._table, 0, self._cells(throw), goto=walk.start)
        for number, event in enumerate(events, 1):
            words = {"what": event.what, "block": block_name(event.at.block), "thrown": spoken}
            variable = self._unwinder.variable(event)
            words["on_variable"] = f" on `{variable}`" if variable else ""
            sentence = _SENTENCES[event.action].format(state=_in_state(event), **words)
            step = walk.step(
                _noted(sentence, event), at=event.at, also=event.code, source_line=event.line
            )
            for source, target in event.edges:
                step.mark_edge(source, target, "path")
            for line in [*event.code, *_blocks_entered(event)]:
                step.mark(line, "path")
            if event.action not in SILENT:
                step.row(self._table, number, self._cells(event), goto=step)
        return walk

    def _cells(self, event: Event) -> list[object]:
        return [*[event.state] * self._has_states, event.action, event.what, event.line]


def _with_distinct_callee(scene: Scene, event: Event) -> Event:
    """Name a callee as the listing does, where overloads can be told apart."""
    if isinstance(event.at, Call) and (label := scene.short_names.get(event.at.callee.ref)):
        return replace(event, what=event.what.replace(callee_label(event.at), label, 1))
    return event


def _blocks_entered(event: Event) -> list[Block]:
    return [target for _, target in event.edges if target]


def _in_state(event: Event) -> str:
    return "" if event.state is None else f" in state {event.state}"


def _noted(sentence: str, event: Event) -> str:
    return f"{sentence} ({event.note.rstrip('.')})" if event.note else sentence
