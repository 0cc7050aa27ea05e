"""Walk a solution backwards, to find how a type got to a place."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ehlab.abi.display_names import function_name
from ehlab.flow._program import Definition, Program
from ehlab.flow._solver import FILTER, NO_EXCEPTION, Kind, Origin, Place, Solution
from ehlab.flow.summary import UNKNOWN, Action, Dispatch, Site
from ehlab.ir.analysis.orders import reach
from ehlab.ir.symbols import qualified_name


class Frame(NamedTuple):
    """One stay of an exception in a function: from the site that raises it, to its fate there."""

    definition: Definition
    site: Site
    selector: str = ""  # the last clause that took it
    fate: Kind = Kind.CAUGHT  # or ESCAPES, TERMINATES or POINTERS


class Throw(NamedTuple):
    """What threw, and the innermost line of the user's that it did so under."""

    thrown_by: str
    file: str
    line: int | None


class Termination(NamedTuple):
    definition: Definition  # whose rule ends the program
    type: str
    reason: str
    tail: list[Place]  # from the last site in the user's code, or else in a library's, to the end
    in_library: bool  # whether none of the user's code is on the way


def search(goal: Place, type_: str, is_wanted: Callable[[Place], bool]) -> list[Place]:
    """The shortest way from a wanted place to `goal`; empty if there is none."""
    after: dict[Place, Place | None] = {goal: None}
    pending = deque([goal])
    while pending:
        place: Place | None = pending.popleft()
        assert place
        if is_wanted(place):
            way = []
            while place:
                way.append(place)
                place = after[place]
            return way
        for source in place.sources:
            if source not in after and type_ in source.types:
                after[source] = place
                pending.append(source)
    return []


def route(tail: list[Place], type_: str) -> list[Place]:
    """The whole way that ends with `tail`, from the throw that is given for its first place."""
    root, user = tail[0].types[type_]
    for stop in filter(None, (user, root)):
        tail = search(tail[0], type_, lambda place: place is stop) + tail[1:]  # noqa: B023
    return tail


def frames(way: list[Place]) -> list[Frame]:
    found: list[Frame] = []
    for place in way:
        if place.kind is Kind.RAISED and place.instance and place.site:
            if place.site.action is not Action.RESUME or not found:
                found.append(Frame(place.instance.definition, place.site))
        elif found and place.kind is Kind.ENTERED:
            found[-1] = found[-1]._replace(selector=place.name)
        elif found and place.kind in (Kind.ESCAPES, Kind.TERMINATES, Kind.POINTERS):
            found[-1] = found[-1]._replace(fate=place.kind)
    return found


def origins(goal: Place, type_: str) -> Iterator[Origin]:
    """Every throw from which a type can get to `goal`, once for each of the user's sites."""

    def above(origin: Origin) -> list[Origin]:
        place, user = origin
        sources = (source for source in place.sources if type_ in source.types)
        return [Origin(source, source if source.is_users_site else user) for source in sources]

    return (each for each in reach([Origin(goal, None)], above) if type_ in each.root.seeds)


def throw_of(origin: Origin, type_: str, program: Program) -> Throw:
    """What a library throws is put down to the function of it that the user's code calls."""
    root, user = origin
    place = user or root
    if not place.instance or not place.site:
        return Throw(readable(root.name), "", None)
    definition, callee = place.instance.definition, place.site.callee
    if root is place:
        name = definition.body.demangled
    elif root.instance and (not callee or callee.dispatch is not Dispatch.DIRECT):
        name = root.instance.definition.body.demangled
    elif type_ == UNKNOWN or not callee or callee.dispatch is not Dispatch.DIRECT:
        name = root.name or definition.body.demangled
    else:
        name = program.describe(definition.unit, callee)
    return Throw(readable(name), file_of(definition), place.site.position.line or None)


@lru_cache(maxsize=1 << 14)
def readable(demangled: str) -> str:
    """A function's `name`; a description such as "a function pointer" stays as it is."""
    return demangled if is_description(demangled) else function_name(demangled)


def is_description(name: str) -> bool:
    return name.startswith(("a ", "an ", "the ", "inline assembly"))


def file_of(definition: Definition) -> str:
    return definition.body.file or definition.unit.summary.name


def terminations(solution: Solution) -> Iterator[Termination]:
    for definition, instances in solution.instances.items():
        entry = solution.program.entries.get(definition)
        for instance in instances.values():
            for type_ in instance.terminates.types:
                tail, in_library = _tail(instance.terminates, type_)
                reason = _reason(instance.terminates, type_)
                yield Termination(definition, type_, reason, tail, in_library)
            for type_ in instance.escapes.types if entry else ():
                tail, in_library = _tail(instance.escapes, type_)
                assert entry and tail[0].instance
                blamed = definition if in_library else tail[0].instance.definition
                yield Termination(blamed, type_, entry, tail, in_library)


def _is_start(place: Place) -> bool:
    return place.site is not None and (place.site.action is not Action.RESUME or bool(place.seeds))


def _tail(goal: Place, type_: str) -> tuple[list[Place], bool]:
    def is_users(place: Place) -> bool:
        is_wrapper = place.instance and place.instance.definition.body.name.startswith("_GLOBAL__")
        return _is_start(place) and place.is_users_site and not is_wrapper

    tail = search(goal, type_, is_users)
    return (tail, False) if tail else (search(goal, type_, _is_start) or [goal], True)


def _reason(goal: Place, type_: str) -> str:
    assert goal.instance
    last = next(iter(frames(search(goal, type_, _is_start))), None)
    definition = goal.instance.definition
    if type_ == NO_EXCEPTION:
        return "rethrow"
    if last and last.site.in_cleanup:
        return "cleanup"
    if definition.unit.summary.is_rust:
        return "nounwind"
    if last and last.selector == FILTER:
        return "exception specification"
    if not definition.body.is_nounwind:
        return "inlined noexcept"
    return "destructor" if "::~" in qualified_name(definition.body.demangled) else "noexcept"
