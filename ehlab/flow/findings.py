"""Exception flow's answers as findings, each at a line of the user's source."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from ehlab.flow._faults import PURE, THROUGH_C, Fault
from ehlab.flow._kept_callbacks import first_word
from ehlab.flow._linking import Linked
from ehlab.flow._links import merged
from ehlab.flow._routes import Likelihood, Way
from ehlab.flow._rows import EscapeRow, HandlerRow, NoexceptRow, TerminateRow, terminate_row
from ehlab.flow._solver import JOINABLE_THREAD
from ehlab.flow._types import spelling
from ehlab.flow._wording import is_description, same_holds_for, shortened
from ehlab.flow.api import CONTRACT, broken_contracts
from ehlab.flow.paths import WHY_IT_ENDS, Load, Path, Trail
from ehlab.flow.summary import USERS_CODE
from ehlab.ir.symbols import without_arguments
from ehlab.results import Finding, Stop
from ehlab.results.finding import LEVELS, places
from ehlab.support.wording import counted

if TYPE_CHECKING:
    from ehlab.flow.result import ExceptionFlow

USUAL_CHECKS = ("terminate", "dead-handler", THROUGH_C, PURE, CONTRACT)
_MOST_CALLS = 20  # that a sentence names

Trails = dict[tuple[Stop, ...], Trail]  # by the path that each gives with no cleanups


def findings_of(flow: ExceptionFlow, checks: Sequence[str]) -> tuple[list[Finding], Trails]:
    """The variants of a constructor, and the like, are one."""
    trails: Trails = {}
    found = {
        (-LEVELS.index(each.level), each.file, each.line or 0, each.column, each.message): each
        for name in checks
        for each in _CHECKS[name](flow, trails)
    }
    return [found[key] for key in sorted(found)], trails


def with_cleanups(finding: Finding, trails: Trails, linked: Linked, load: Load) -> Finding:
    trail = trails.get(finding.path)
    parts = tuple(with_cleanups(each, trails, linked, load) for each in finding.parts)
    path = _stops(trail.follow(linked, load)) if trail else finding.path
    return replace(finding, path=path, parts=parts)


def _path(flow: ExceptionFlow, way: Way, reason: str, trails: Trails) -> tuple[Stop, ...]:
    trail = Trail.of(way, reason)
    stops = _stops(trail.follow(flow._linked, None))
    trails[stops] = trail
    return stops


def _finding(
    row: TerminateRow | HandlerRow | NoexceptRow | EscapeRow, rule: str, message: str, **more: Any
) -> Finding:
    return Finding(rule, message, row.function, row.file, row.line, name=row.name, **more)


def _stops(path: Path) -> tuple[Stop, ...]:
    return tuple(Stop(s.file, s.line, s.sentence) for s in path.steps if s.action != "leave")


def _by_place(faults: Iterable[Fault]) -> dict[object, list[Fault]]:
    """A place is one function of the user's source, with all its copies and instances."""
    groups: dict[object, list[Fault]] = defaultdict(list)
    for fault in faults:
        owner = fault.last.definition
        name = without_arguments(owner.name)
        name = "" if fault.reason == "initializer" and owner.body.line else name
        kind = fault.reason if fault.reason in (JOINABLE_THREAD, PURE, THROUGH_C) else ""
        groups[owner.file, owner.body.line, name, kind].append(fault)
    return groups


def _of_places(
    flow: ExceptionFlow, groups: dict[object, list[Fault]], trails: Trails
) -> Iterator[Finding]:
    """Each has a part for each of its lines."""
    repeats = _by_place(flow._faults.repeats)
    for key, faults in groups.items():
        lines: dict[int | None, list[Fault]] = defaultdict(list)
        for fault in sorted([*faults, *repeats[key]], key=lambda each: each.way.rank):
            lines[fault.line].append(fault)
        parts = (_of_place(flow, each, trails) for each in lines.values() if len(lines) > 1)
        whole = _of_place(flow, faults, trails, repeats[key])
        yield replace(whole, parts=tuple(parts))


def _of_place(
    flow: ExceptionFlow, faults: list[Fault], trails: Trails, repeats: Sequence[Fault] = ()
) -> Finding:
    """The faults are in order, the likeliest first."""
    first = faults[0]
    row, way = terminate_row(first), first.way
    rule, level = first.rule, "error" if way.is_likely else "note"
    if first.reason == PURE:
        outcome = f"can leave {row.name}, which is pure, so its callers have no handlers for it"
    elif first.reason == THROUGH_C:
        level = "warning" if level == "error" else level
        outcome = f"can leave {row.name} and unwind through the C code of {first.c_function}"
    else:
        why = WHY_IT_ENDS[first.reason].format(name=shortened(row.name))
        outcome = f"can end the program, because {why}"
    message = f"{way.throw.subject(way.type)} {outcome}."
    if way.likelihood is Likelihood.UNLIKELY:
        message += f" That is unlikely, since {way.doubt}."
    types = tuple(dict.fromkeys(spelling(each.way.type) for each in faults))
    said = {calls := _calls(flow, way)}
    message += calls + same_holds_for(types[1:])
    throws = []
    for stop, each in _throws(faults).items():
        calls = _calls(flow, each)
        throws.append(stop if calls in said else stop._replace(sentence=stop.sentence + calls))
        said.add(calls)
    return _finding(
        row,
        rule,
        message,
        level=level,
        column=row._column,
        type=row.type,
        path=_path(flow, way, first.reason if rule == "terminate" else "", trails),
        types=types,
        throws=tuple(throws),
        links=merged(flow._faults.links([*faults, *repeats])),
    )


def _throws(faults: list[Fault]) -> dict[Stop, Way]:
    """The likeliest, and then a callback of the library's user, which no check here rules out.

    Every function has its turn before any has a second, so that one's assertions hide no other.
    """
    ways: dict[Stop, Way] = {}
    for way in (each.way for each in faults):
        ways.setdefault(way.throw.stop(way.type, way.is_likely), way)
    turns: Counter[str] = Counter()
    order = {}
    for index, (stop, way) in enumerate(ways.items()):
        turns[stop.sentence] += 1
        order[stop] = index > 0, not way.is_from_callback, way.likelihood, turns[stop.sentence]
    return {stop: ways[stop] for stop in sorted(ways, key=order.__getitem__)}


def _calls(flow: ExceptionFlow, way: Way) -> str:
    """A path shows one call of a helper that throws, and the bug may be at any other."""
    if not way.is_likely or not way.sites:
        return ""
    if not (fork := flow._faults.ways(way.goal, way.type).fork(way.sites[-1])):
        return ""
    helper, calls = shortened(fork[0].name), (call.position for call in fork[1])
    return f" It may come out of the calls of {helper} at {places(calls, _MOST_CALLS)}."


def _terminations(flow: ExceptionFlow, trails: Trails) -> Iterator[Finding]:
    """Places that only undefined code can throw to are one note for each library."""
    by_library: dict[str, list[list[Fault]]] = defaultdict(list)
    alone = {}
    for key, faults in _by_place(flow._terminations).items():
        if faults[0].way.likelihood is Likelihood.UNDEFINED:
            by_library[_library_of(faults[0].way.root.name)].append(faults)
        else:
            alone[key] = faults
    yield from _of_places(flow, alone, trails)
    for name, groups in by_library.items():
        rows = [terminate_row(faults[0]) for faults in groups]
        ordered = sorted(zip(rows, groups, strict=True), key=lambda e: (e[0].file, e[0].line or 0))
        finding = _of_place(flow, ordered[0][1], trails)
        if groups[1:]:
            others = f"The same holds for {name} in {counted(len(groups) - 1, 'more place')}."
            stops = (
                Stop(row.file, row.line, f"{row.name} lets through what {row.thrown_by} throws.")
                for row, _ in ordered
            )
            parts = tuple(_of_place(flow, faults, {}) for _, faults in ordered)
            message = f"{finding.message} {others}"
            links = tuple(link for part in parts for link in part.links)
            finding = replace(
                finding, message=message, throws=tuple(stops), links=links, parts=parts
            )
        yield finding


def _library_of(thrower: str) -> str:
    if thrower == USERS_CODE:
        return thrower
    word = "" if is_description(thrower) else first_word(thrower)
    return f"the functions of {word}" if word else "undefined code"


def _of_reason(reason: str, flow: ExceptionFlow, trails: Trails) -> Iterator[Finding]:
    faults = (each for each in flow._reported_faults if each.reason == reason)
    return _of_places(flow, _by_place(faults), trails)


def _dead_handlers(flow: ExceptionFlow, trails: Trails) -> Iterator[Finding]:
    """A handler in a template is dead only if it is so in every instance."""
    live = {(row.file, row.line, row._column) for row in flow._handler_rows if not row.is_dead}
    dead: dict[object, list[HandlerRow]] = defaultdict(list)  # a macro has several at one place
    for row in flow._handler_rows:
        has_live_twin = row.line is not None and (row.file, row.line, row._column) in live
        if row.is_dead and row._is_reported and not has_live_twin and row.handler != "catch_unwind":
            dead[row.file, row.line, row._column, without_arguments(row.name)].append(row)
    for row, *others in dead.values():
        labels = " or ".join(dict.fromkeys(each.handler for each in (row, *others)))
        message = f"No exception can reach {labels} in {row.name}."
        yield _finding(row, "dead-handler", message, level="warning", column=row._column)


def _contracts(flow: ExceptionFlow, trails: Trails) -> Iterator[Finding]:
    if contracts := flow._options.contracts:
        for each in broken_contracts(flow._api, contracts):
            is_evident = each.level != "note"
            links = flow._links_out_of(each.function, each.types) if is_evident else ()
            yield replace(each, links=links)


def _unmarked(flow: ExceptionFlow, trails: Trails) -> Iterator[Finding]:
    for row in flow._noexcept_rows:
        proviso = ", if its indirect calls reach only these inputs" if row.calls_indirectly else ""
        message = f"{row.name} cannot throw{proviso}, and is not marked noexcept."
        yield _finding(row, "noexcept", message, level="note")


def _escapes(flow: ExceptionFlow, trails: Trails) -> Iterator[Finding]:
    for row in flow._escape_rows:
        message = f"{row._way.throw.subject(row.type)} can leave {row.name}."
        path = _path(flow, row._way, "", trails)
        yield _finding(row, "escape", message, level="note", type=row.type, path=path)


_CHECKS: dict[str, Callable[[ExceptionFlow, Trails], Iterator[Finding]]] = {
    "terminate": _terminations,
    "dead-handler": _dead_handlers,
    THROUGH_C: partial(_of_reason, THROUGH_C),
    PURE: partial(_of_reason, PURE),
    CONTRACT: _contracts,
    "noexcept": _unmarked,
    "escape": _escapes,
}
