"""Run `objc-arc` on a copy of one function, with its walks and its verdicts on record."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from ehlab.arc._context import PassContext, StepCounter
from ehlab.arc._walks import WalkLog
from ehlab.arc.inst_kind import IMPRECISE, Rules
from ehlab.arc.optimizer import optimize_function, optimize_sequences
from ehlab.inputs.arguments import require_function, require_valid
from ehlab.ir import Function, Instruction
from ehlab.ir.copying import renumber
from ehlab.support.errors import require_count
from ehlab.trace import Trace


@dataclass(frozen=True)
class Recording:
    """`function` is the user's, untouched. The context has an optimized copy with its ids."""

    function: Function
    context: PassContext
    log: WalkLog


def record(
    function: Function,
    caller: str,
    rules: Rules,
    limit: int,
    harmless: Iterable[int] = (),
    imprecise: Iterable[int] = (),
    *,
    keeps_steps: bool = True,
) -> Recording:
    """Every pointer's state in every block can be far more than the pass's own work, so a caller
    that needs only the verdicts does without `keeps_steps`."""
    require_valid(require_function(function, caller).module)
    require_count("max_pointer_states", limit, 0)
    module = function.module.copy()
    trace = Trace() if keeps_steps else StepCounter()
    context, log = PassContext(module[function.ref], trace, rules, harmless), WalkLog(keeps_steps)
    for release in map(context.function.by_id, imprecise):
        assert isinstance(release, Instruction)
        release.set_metadata(IMPRECISE, context.empty_node)
    with context.trace.watching(module):
        if function.has_attribute("optnone"):
            optimize_sequences(context, limit, log, edit=False)
        else:
            optimize_function(context, limit, log)
    renumber(context.function)
    return Recording(function, context, log)
