"""Exception flow's answers as findings, each at a line of the user's source."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ehlab.flow._rows import EscapeRow, TerminateRow
from ehlab.flow._solver import NO_EXCEPTION
from ehlab.flow.paths import WHY_IT_ENDS, Path
from ehlab.flow.summary import UNKNOWN
from ehlab.support.errors import unknown

if TYPE_CHECKING:
    from ehlab.flow.result import ExceptionFlow


@dataclass(frozen=True)
class Finding:
    """`level` is "error", "warning" or "note". Only a note is not a fault."""

    file: str
    line: int | None
    column: int
    level: str
    check: str
    message: str
    function: str
    type: str = ""
    # Its argument says whether to load the modules again, for the cleanups.
    _path: Callable[[bool], Path] | None = field(default=None, repr=False, compare=False)

    def __str__(self) -> str:
        return f"{place(self.file, self.line)}: {self.level}: {self.message} [{self.check}]"


def place(file: str, line: int | None) -> str:
    return f"{file}:{line}" if line else file


def checks_named(given: str | Iterable[str]) -> list[str]:
    names = given.replace(",", " ").split() if isinstance(given, str) else list(given)
    for name in names or [""]:
        if name not in CHECKS:
            raise unknown("check", name, CHECKS)
    return names


def findings_of(flow: ExceptionFlow, checks: Sequence[str]) -> list[Finding]:
    """The variants of a constructor, and the like, are one finding."""
    found = {
        (each.file, each.line or 0, each.column, each.message): each
        for name in checks
        for each in CHECKS[name].find(flow)
    }
    return [found[key] for key in sorted(found)]


def _exception(row: EscapeRow | TerminateRow) -> str:
    where = f" at {place(row.throw_file, row.throw_line)}" if row.throw_file else ""
    if row.type == UNKNOWN:
        return f"Whatever {row.thrown_by} throws{where}"
    return f"{row.type}, which {row.thrown_by} throws{where},"


def _terminations(flow: ExceptionFlow) -> Iterator[Finding]:
    for row in flow._terminate_rows:
        why = WHY_IT_ENDS[row.reason].format(name=row.name)
        subject = "`throw;`" if row.type == NO_EXCEPTION else _exception(row)
        _, thrown, reason, tail, _ = row._termination
        yield Finding(
            row.file,
            row.line,
            row._column,
            "warning" if row.type == UNKNOWN else "error",
            "terminate",
            f"{subject} can end the program, because {why}.",
            row.function,
            row.type,
            partial(_follow, flow, partial(flow._follow, tail, thrown, reason)),
        )


def _follow(flow: ExceptionFlow, follow: Callable[..., Path], with_cleanups: bool) -> Path:
    return follow(flow._loader() if with_cleanups else None)


def _dead_handlers(flow: ExceptionFlow) -> Iterator[Finding]:
    """A handler in a template is dead only if it is so in every instance."""
    live = {(row.file, row.line, row._column) for row in flow._handler_rows if not row.is_dead}
    for row in flow._handler_rows:
        has_live_twin = row.line is not None and (row.file, row.line, row._column) in live
        is_reported = row._is_reported and not has_live_twin
        if row.is_dead and is_reported and row.handler != "catch_unwind":
            message = f"No exception can reach {row.handler} in {row.name}."
            where = (row.file, row.line, row._column)
            yield Finding(*where, "warning", "dead-handler", message, row.function)


def _unmarked(flow: ExceptionFlow) -> Iterator[Finding]:
    for row in flow._noexcept_rows:
        proviso = ", if its indirect calls reach only these inputs" if row.calls_indirectly else ""
        message = f"{row.name} cannot throw{proviso}, and is not marked noexcept."
        yield Finding(row.file, row.line, 0, "note", "noexcept", message, row.function)


def _escapes(flow: ExceptionFlow) -> Iterator[Finding]:
    for row in flow._escape_rows:
        message = f"{_exception(row)} can leave {row.name}."
        path = partial(_follow, flow, partial(flow._follow, [row._place], row._type, ""))
        yield Finding(
            row.file, row.line, 0, "note", "escape", message, row.function, row.type, path
        )


class Check(NamedTuple):
    summary: str
    find: Callable[[ExceptionFlow], Iterator[Finding]]


CHECKS = {
    "terminate": Check("An exception can end the program.", _terminations),
    "dead-handler": Check("No exception can reach a handler.", _dead_handlers),
    "noexcept": Check("A function cannot throw, and is not marked noexcept.", _unmarked),
    "escape": Check("An exception can leave a function.", _escapes),
}
USUAL_CHECKS = ("terminate", "dead-handler")
