"""Let the user click a call, choose a type, and walk the unwinding on the graph."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from ehlab.abi.display_names import block_name, call_label, callee_label
from ehlab.abi.type_names import ANY_OTHER
from ehlab.ir import Block, Call, Function
from ehlab.support.errors import Error, NotApplicable
from ehlab.support.wording import enumerated
from ehlab.unwinding.arguments import Bases, Place, Type, choose_bases, choose_calls, choose_types
from ehlab.unwinding.events import SILENT, Event, Unwinding
from ehlab.unwinding.unwinder import Unwinder
from ehlab.widgets._scene import Scene, Table, Walk

_MOST_STEPS = 20_000  # of all walks together; every one is sent to the browser
_MOST_DERIVED = 4
_SENTENCES = {
    "enter": "The exception enters %{block} for {what}.",
    "skip": "{what} does not stop {thrown}.",
    "cleanup": "{what} runs{state}.",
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
    table = scene.table("What runs", ["state", "action", "what", "line"], hide_empty=True)
    scene.walk_by_names = partial(_walk_by_names, scene, table, function, unwinder)
    calls, steps = choose_calls(function, None, unwinder.may_throw), 0
    for done, call in enumerate(calls):
        if steps > _MOST_STEPS:
            rest = "the table of `ehlab.on_throw` has them all"
            scene.notice(f"Only the first {done} of {len(calls)} calls can be clicked; {rest}.")
            return
        for unwinding in _offered(unwinder, call, given):
            _add_walk(scene, table, unwinding)
            steps += sum(1 + len(event.edges) for event in unwinding.events)


def _walk_by_names(
    scene: Scene, table: Table, function: Function, unwinder: Unwinder, at: Place, type_: Type
) -> Walk:
    """A walk that the scene does not offer yet is added to it."""
    calls = choose_calls(function, at, unwinder.may_throw)
    if len(calls) != 1:
        labels = enumerated([f"`{call_label(call)}` in {call.block.ref}" for call in calls])
        raise Error(f"a walk starts at one call, and {at!r} fits {len(calls)}: {labels}")
    (call,) = calls
    if not unwinder.may_throw(call):
        raise NotApplicable(f"`{call_label(call)}` cannot throw, so it has no walk")
    offered = {walk.choice: walk for walk in scene.walks if walk.line is call}
    if isinstance(type_, str) and type_ in offered:
        return offered[type_]
    unwinding = unwinder.unwindings(call, choose_types(function.module, type_))[0]
    return offered.get(unwinding.thrown) or _add_walk(scene, table, unwinding)


def _offered(unwinder: Unwinder, call: Call, given: list[str | int] | None) -> Iterable[Unwinding]:
    usual = unwinder.unwindings(call, None)
    derived = unwinder.derived_from([each.thrown for each in usual[:-1]])[:_MOST_DERIVED]
    extra = [*(given or ()), *derived]
    offered = [*usual[:-1], *(unwinder.unwindings(call, extra) if extra else ()), usual[-1]]
    return {each.thrown: each for each in offered}.values()


def _add_walk(scene: Scene, table: Table, unwinding: Unwinding) -> Walk:
    call, thrown = unwinding.call, unwinding.thrown
    throw, *events = (_with_distinct_callee(scene, event) for event in unwinding.events)
    spoken = "a type that no handler names" if thrown == ANY_OTHER else thrown
    walk = scene.walk(
        call, thrown, _noted(f"{throw.what} throws{_in_state(throw)}: {spoken}.", throw)
    )
    walk.start.mark(call, "path").row(table, 0, _cells(throw), goto=walk.start)
    for number, event in enumerate(events, 1):
        words = {"what": event.what, "block": block_name(event.at.block), "thrown": spoken}
        reason = _noted(_SENTENCES[event.action].format(state=_in_state(event), **words), event)
        step = walk.step(reason, at=event.at, also=event.code, source_line=event.line)
        for source, target in event.edges:
            step.mark_edge(source, target, "path")
        for line in [*event.code, *_blocks_entered(event)]:
            step.mark(line, "path")
        if event.action not in SILENT:
            step.row(table, number, _cells(event), goto=step)
    return walk


def _with_distinct_callee(scene: Scene, event: Event) -> Event:
    """Name a callee as the listing does, where overloads and Rust's drops can be told apart."""
    if isinstance(event.at, Call) and (label := scene.short_names.get(event.at.callee.ref)):
        return replace(event, what=event.what.replace(callee_label(event.at), label, 1))
    return event


def _blocks_entered(event: Event) -> list[Block]:
    return [target for _, target in event.edges if target]


def _cells(event: Event) -> list[Any]:
    return [event.state, event.action, event.what, event.line]


def _in_state(event: Event) -> str:
    return "" if event.state is None else f" in state {event.state}"


def _noted(sentence: str, event: Event) -> str:
    return f"{sentence} ({event.note.rstrip('.')})" if event.note else sentence
