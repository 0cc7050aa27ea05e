"""Find IR that passes the verifier and will still misbehave."""

from __future__ import annotations

from collections.abc import Iterator

from ehlab.checks._arc_cycles import check_arc_cycles
from ehlab.checks._arc_leaks import check_arc_leaks
from ehlab.checks._arc_pools import check_arc_pools
from ehlab.checks._asynchronous import check_leaks, check_markers
from ehlab.checks._outlining import check_outlining
from ehlab.checks._setjmp import check_setjmp
from ehlab.checks._unguarded import check_unguarded
from ehlab.checks.bundles import check_bundles
from ehlab.checks.finding import Fault, findings_of, in_layout_order
from ehlab.checks.personalities import check_cleanups, check_personality
from ehlab.checks.verifier import find_faults
from ehlab.checks.wording import placed
from ehlab.ir import Function, Module, personality_of
from ehlab.ir.syntax import PADS
from ehlab.landingpad.lsda import uncovered_calls
from ehlab.results import Findings


def lint(module: Module | Function) -> Findings:
    """Findings on a module or one function. A function that `verify_eh` rejects is left out."""
    return findings_of(module, lint_faults, "ehlab.lint")


def lint_faults(function: Function) -> list[Fault]:
    if function.is_declaration:
        return []
    handles_exceptions = function.signature.personality or function.contains(*PADS, "resume")
    if handles_exceptions and find_faults(function):
        return []
    return in_layout_order(list(_check(function)), function)


def _check(function: Function) -> Iterator[Fault]:
    yield from check_outlining(function)
    yield from check_setjmp(function)
    yield from check_arc_pools(function)
    yield from check_arc_cycles(function)
    if not function.signature.personality:
        yield from check_unguarded(function)
        return
    misfits = list(check_personality(function))
    if not any(fault.rule == "personality-pad" for fault in misfits):
        misfits += check_cleanups(function)
    yield from misfits
    if any(fault.rule == "personality-pad" for fault in misfits):
        return  # the other checks read tables, and there will be none
    if personality_of(function).is_scoped:
        yield from check_bundles(function)
        yield from check_leaks(function)
        yield from check_markers(function)
    yield from check_unguarded(function)
    yield from check_arc_leaks(function)
    for gap in uncovered_calls(function):
        message = f"{placed(gap.instruction)} falls in a gap of the call-site table. {gap.reason}"
        yield Fault("no-call-site", message, [gap.instruction])
