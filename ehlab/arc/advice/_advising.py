"""Try the edits of each file, and put each verdict to the whole project."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ehlab.arc._build import Subject, ask, project_of
from ehlab.arc.advice._program import Program
from ehlab.arc.advice._trials import Tried, trials_query
from ehlab.arc.advice._verdicts import SUMMARY
from ehlab.inputs.loading import Flags
from ehlab.project import Project
from ehlab.source.trials import trials_at_once, with_sources

if TYPE_CHECKING:
    from ehlab.arc.advice._result import Advice


def advise(
    source: Subject = None,
    flags: Flags = (),
    *,
    risky: bool = False,
    rejected: bool = False,
    **options: Any,
) -> Advice:
    """Edits to the Objective-C files in `source` that save ARC's runtime calls, each with a patch.

    Each is made on a copy and compiled, and is useful if calls go down or leave a loop. By default
    there are only those that the IR proves safe, as in
    docs/how-arc-works.md#when-an-arc-edit-is-safe.

    Args:
        risky: Add those that need a promise from you.
        rejected: Add all the others that were considered.

    Columns:
        function, name: The function that gains. For `noescape` or inlined code, it is a caller.
        kind, variable: What is edited.
        advice, effect: What to do, and what it saved.
        safety, reason: `safe`, `risky`, or `withheld` where some code is seen to break the promise;
            and the proof, what stood in its way, or that code.
        risk: What you must guarantee. It is empty for a safe edit.
        patch: For `patch FILE`, or `patch -p0` where the file is below the working folder.
        calls_before, calls_after, in_loops_before, in_loops_after: In the function's assembly.
        calls_saved: In the whole file.
        offered: False for an edit that saves nothing, or whose `safety` was not asked for.
    """
    project = project_of(source, flags, **options)
    return advise_on(project, project.files, risky=risky, rejected=rejected)


def advise_on(
    project: Project, files: Iterable[str], *, risky: bool = False, rejected: bool = False
) -> Advice:
    """For some of a project's files. The others can still show that an edit is dangerous."""
    from ehlab.arc.advice._result import Advice

    project = with_sources(project)
    edited = project.only(files)
    edited.passed_over = project.passed_over
    covered = ask(edited, trials_query(trials_at_once(edited)), "Trying edits")
    summaries = ask(project, SUMMARY, "Reading effects")
    program = Program(summaries.values.values())
    tried = [each for own in covered.values.values() for each in _best(list(_judged(own, program)))]
    tried.sort(key=lambda each: (not each.row.offered, -each.gain[0], -each.gain[1], each.row.line))
    notes, failures = covered.notes, summaries.failures | covered.failures
    return project.triaged(Advice([each.row for each in tried], risky, rejected, notes, failures))


def _judged(tried: list[Tried], program: Program) -> Iterator[Tried]:
    for each in tried:
        safety, reason = each.verdict.in_project(program)
        helps = each.row.offered and safety != "withheld"
        risk = "" if safety == "safe" else each.row.risk
        row = replace(each.row, safety=safety, reason=reason, risk=risk, offered=helps)
        yield each._replace(row=row)


def _best(tried: list[Tried]) -> Iterator[Tried]:
    """A read can be hoisted out of each loop round it. Keep those that no other choice beats."""

    def is_beaten(one: Tried, other: Tried) -> bool:
        is_as_safe = other.row.safety in ("safe", one.row.safety) or not one.row.offered
        is_better = other.row.offered and other.gain > one.gain
        return bool(one.reads) and one.reads <= other.reads and is_as_safe and is_better

    return (one for one in tried if not any(is_beaten(one, other) for other in tried))
