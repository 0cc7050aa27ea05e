"""Make a branch depend on the inputs, by letting the last call before it do more.

The run up to that call stays as it was, so the objects that the code has built stay valid.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping

from ehlab.interpreter.events import Event
from ehlab.interpreter.inputs import Scenario, Stubbing
from ehlab.interpreter.machine import Machine


def loosened(run: Machine, time: int, stubbable: Mapping[str, Stubbing]) -> Scenario | None:
    """The callee is stubbed if it has run, and overwrites all that has escaped."""
    base, events = run.inputs.replay(), [e for e in run.outside.events if e.time <= time]
    start, name = _last_call(run, time, stubbable)
    stubs = [event for event in events if event.interface and event.sees_all]
    if stubs and (not name or (stubs[-1].time > start and not _is_within(stubs[-1], name))):
        havoc_at = base.havoc_at | {stubs[-1].position}
        return dataclasses.replace(base, havoc_at=havoc_at) if havoc_at != base.havoc_at else None
    if not name:
        return None
    earlier = [event for event in events if event.time <= start]
    position = sum(not event.is_elidable for event in earlier)
    throws = {event.key: base.throws[event.key] for event in earlier if event.key in base.throws}
    for event in events[len(earlier) :]:
        if event.thrown and _is_within(event, name):
            throws[position] = event.thrown
    starts = {
        each: how._replace(start=position + (each != name)) for each, how in stubbable.items()
    }
    stubbed = starts | {each: how for each, how in base.stubbed.items() if how.start < position}
    havoc_at = frozenset({position, *(each for each in base.havoc_at if each < position)})
    return dataclasses.replace(base, throws=throws, stubbed=stubbed, havoc_at=havoc_at)


def _last_call(run: Machine, time: int, stubbable: Mapping[str, Stubbing]) -> tuple[int, str]:
    """When the function last entered a callee that could be stubbed, and its name."""
    own, found, is_inside = run.path[0].target.function, (0, ""), False
    for start, edge in enumerate(run.path[:time] if stubbable else ()):
        function = edge.target.function
        if not edge.source and start and not is_inside and function.name in stubbable:
            found, is_inside = (start, function.name), True
        elif edge.source and function is own:
            is_inside = False
    return found


def _is_within(event: Event, name: str) -> bool:
    return any(inst.function.name == name for inst in event.stack[1:])
