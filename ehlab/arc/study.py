"""Run `objc-arc` on a copy of one function, with every step of its walks on record."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from ehlab.arc._sequences import pair_calls
from ehlab.arc._session import Session
from ehlab.arc._walks import Log
from ehlab.arc.inst_kind import IMPRECISE, Rules
from ehlab.arc.optimizer import optimize_function
from ehlab.arc.passes import check_limit
from ehlab.inputs.arguments import require_function, require_valid
from ehlab.ir import Function, Instruction
from ehlab.ir.copying import renumber
from ehlab.trace import Trace


@dataclass(frozen=True)
class Study:
    """`function` is the user's, untouched. The session has an optimized copy with its ids."""

    function: Function
    session: Session
    log: Log


def study(
    function: Function,
    caller: str,
    rules: Rules,
    limit: int,
    harmless: Iterable[int] = (),
    imprecise: Iterable[int] = (),
) -> Study:
    require_valid(require_function(function, caller).module)
    check_limit(limit)
    module = function.module.copy()
    session, log = Session(module[function.ref], Trace(), rules, harmless), Log()
    for release in map(session.function.by_id, imprecise):
        assert isinstance(release, Instruction)
        release.set_metadata(IMPRECISE, session.empty_node)
    with session.trace.watching(module):
        if function.has_attribute("optnone"):
            pair_calls(session, limit, log, edit=False)
        else:
            optimize_function(session, limit, log)
    renumber(session.function)
    return Study(function, session, log)
