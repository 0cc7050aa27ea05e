"""Exception flow's answers as findings, each at a line of the user's source."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from ehlab.flow._rows import EscapeRow, TerminateRow
from ehlab.flow._solver import NO_EXCEPTION
from ehlab.flow.paths import WHY_IT_ENDS, Load, Path
from ehlab.flow.summary import UNKNOWN
from ehlab.results import Finding, Stop
from ehlab.results.finding import place

if TYPE_CHECKING:
    from ehlab.flow.result import ExceptionFlow

USUAL_CHECKS = ("terminate", "dead-handler")


def findings_of(flow: ExceptionFlow, checks: Sequence[str], load: Load | None) -> list[Finding]:
    """The variants of a constructor, and the like, are one. With `load`, paths have cleanups."""
    found = {
        (each.file, each.line or 0, each.column, each.message): each
        for name in checks
        for each in _CHECKS[name](flow, load)
    }
    return [found[key] for key in sorted(found)]


def _exception(row: EscapeRow | TerminateRow) -> str:
    where = f" at {place(row.throw_file, row.throw_line)}" if row.throw_file else ""
    if row.type == UNKNOWN:
        return f"Whatever {row.thrown_by} throws{where}"
    return f"{row.type}, which {row.thrown_by} throws{where},"


def _stops(path: Path) -> tuple[Stop, ...]:
    return tuple(Stop(s.file, s.line, s.sentence) for s in path.steps if s.action != "leave")


def _terminations(flow: ExceptionFlow, load: Load | None) -> Iterator[Finding]:
    for row in flow._terminate_rows:
        why = WHY_IT_ENDS[row.reason].format(name=row.name)
        subject = "`throw;`" if row.type == NO_EXCEPTION else _exception(row)
        _, thrown, reason, tail, _ = row._termination
        yield Finding(
            "terminate",
            f"{subject} can end the program, because {why}.",
            row.function,
            row.file,
            row.line,
            level="warning" if row.type == UNKNOWN else "error",
            column=row._column,
            name=row.name,
            type=row.type,
            path=_stops(flow._follow(tail, thrown, reason, load)),
        )


def _dead_handlers(flow: ExceptionFlow, load: Load | None) -> Iterator[Finding]:
    """A handler in a template is dead only if it is so in every instance."""
    live = {(row.file, row.line, row._column) for row in flow._handler_rows if not row.is_dead}
    for row in flow._handler_rows:
        has_live_twin = row.line is not None and (row.file, row.line, row._column) in live
        is_reported = row._is_reported and not has_live_twin
        if row.is_dead and is_reported and row.handler != "catch_unwind":
            message = f"No exception can reach {row.handler} in {row.name}."
            where = (row.function, row.file, row.line)
            yield Finding(
                "dead-handler", message, *where, level="warning", column=row._column, name=row.name
            )


def _unmarked(flow: ExceptionFlow, load: Load | None) -> Iterator[Finding]:
    for row in flow._noexcept_rows:
        proviso = ", if its indirect calls reach only these inputs" if row.calls_indirectly else ""
        message = f"{row.name} cannot throw{proviso}, and is not marked noexcept."
        where = (row.function, row.file, row.line)
        yield Finding("noexcept", message, *where, level="note", name=row.name)


def _escapes(flow: ExceptionFlow, load: Load | None) -> Iterator[Finding]:
    for row in flow._escape_rows:
        message = f"{_exception(row)} can leave {row.name}."
        path = _stops(flow._follow([row._place], row._type, "", load))
        where = (row.function, row.file, row.line)
        yield Finding(
            "escape", message, *where, level="note", name=row.name, type=row.type, path=path
        )


_CHECKS: dict[str, Callable[[ExceptionFlow, Load | None], Iterator[Finding]]] = {
    "terminate": _terminations,
    "dead-handler": _dead_handlers,
    "noexcept": _unmarked,
    "escape": _escapes,
}
