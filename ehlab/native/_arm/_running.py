"""Build one program under each policy, run every build, and count what each executes."""

from __future__ import annotations

import signal
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ehlab.abi.display_names import function_name
from ehlab.abi.triple import Triple
from ehlab.inputs.loading import Flags, split_flags
from ehlab.llvm.demangling import demangle
from ehlab.llvm.tools import Finished
from ehlab.native._arm._toolchain import TARGET, Profile, Toolchain
from ehlab.project import Inputs, Project
from ehlab.sjlj.objects import Unit, lower_program
from ehlab.sjlj.policies import NAMES, TABLES, Policies, by_name
from ehlab.support.errors import Error, NotApplicable, unknown
from ehlab.support.files import scratch_folder
from ehlab.support.frames import frame
from ehlab.support.progress import progress_bar
from ehlab.support.text import readable

if TYPE_CHECKING:
    import pandas as pd

_REGISTER, _UNREGISTER = "_Unwind_SjLj_Register", "_Unwind_SjLj_Unregister"


@dataclass(frozen=True)
class _ProgramRow:
    policy: str
    status: int
    agrees: bool
    instructions: int | None
    own_instructions: int | None
    overhead: int | None
    registrations: int | None
    throws: int | None
    output: str
    errors: str


@dataclass(frozen=True)
class _FunctionRow:
    policy: str
    function: str
    name: str
    is_own: bool
    entries: int
    instructions: int


class _Run(NamedTuple):
    finished: Finished
    profile: Profile
    own_symbols: set[str]

    @property
    def own_instructions(self) -> int | None:
        counts = self.profile.instructions
        return sum(counts[symbol] for symbol in counts if self.is_own(symbol)) if counts else None

    def is_own(self, symbol: str) -> bool:
        """Whether it is code that the lowering decides. The machine outliner names its own."""
        return symbol in self.own_symbols or symbol.startswith("OUTLINED_FUNCTION_")


def run_arm(
    inputs: Inputs = None,
    policies: Policies = (*NAMES, TABLES),
    flags: Flags = (),
    *,
    args: Flags = (),
    stdin: str | bytes = b"",
    by: str = "policy",
    verify: bool = False,
    timeout: float | None = None,
    reproduce_faults: bool = False,
    **options: Any,
) -> pd.DataFrame:
    """Build the inputs as one Arm program under each policy, and run it under qemu.

    They are C or C++ source, or IR for `armv7-linux-gnueabihf` from `-fsjlj-exceptions`. The
    default level is `-O2`. The program runs in the current folder, with your rights. Since it is
    whole, `lazy` may save more than in `sjlj.compile`: see docs/how-lowering-works.md#longjmp.

    Args:
        policies: As for `sjlj.measure`. One of your own runs as it is, since the run is its test.
        args: For the program.
        stdin: Its input.
        by: "policy", or "function" for a row for each function that ran under each.
        verify: Run LLVM's machine verifier too.
        timeout: Seconds for each run.
        reproduce_faults: Give policy `llvm` LLVM's wrong jump tables.

    Columns:
        policy, status, output, errors: The exit status is negative for a signal.
        agrees: Whether `status` and `output` are those of `tables`, or else of the first policy.
        instructions: All that were executed, with start-up and the libraries.
        own_instructions: Those of the inputs' functions and of registering, which a lowering
            decides.
        overhead: `own_instructions`, less those of `tables`.
        registrations, throws: How many contexts were registered, and exceptions thrown.
        is_own, entries: Whether a function counts as the program's, and how often it was entered.
    """
    named, arguments = by_name(policies, "ehlab.native.run_arm"), split_flags(args)
    if by not in ("policy", "function"):
        raise unknown("grouping", by, ("policy", "function"))
    project = Project(inputs, flags, **options)
    if not project.inputs:
        raise Error("there is no source file or IR to run")
    data = stdin.encode() if isinstance(stdin, str) else stdin
    with scratch_folder() as scratch:
        tools = Toolchain(scratch)
        units = project.in_parallel(partial(_unit, project), project.files, "Compiling")
        staged = project.in_parallel(Unit.staged, units) if any(named.values()) else []

        def link(name: str) -> tuple[str, Path]:
            sjlj = named[name] is not None
            objects = [u.finish(verify=verify) if sjlj else u.with_tables() for u in built[name]]
            return name, tools.link(objects, sjlj=sjlj)

        # Only clang's work overlaps: a policy is the user's code, and a program may write files.
        built, runs = {}, {}
        for name, policy in progress_bar("Lowering", named.items(), unit="policy"):
            as_it_is = reproduce_faults or not (policy and policy.is_llvm)
            built[name] = lower_program(staged, policy, as_it_is) if policy else units
        programs = project.in_parallel(link, named, "Linking", "policy")
        for name, program in progress_bar("Running", programs, unit="policy"):
            done = tools.run(program, arguments, data, timeout, f"The {name} build")
            runs[name] = _Run(*done, _own_symbols(built[name]))
    if by == "function":
        return frame(_function_rows(runs), _FunctionRow)
    return frame(_program_rows(runs), _ProgramRow)


def _unit(project: Project, label: str) -> Unit:
    given = project.inputs[label]
    if given.is_source:
        own = (TARGET, "-O2", *given.flags, "-fsjlj-exceptions")
        given = replace(given, flags=own)
    unit = Unit.of(project.of(given))
    triple = Triple.parse(unit.module.triple)
    if (triple.arch, triple.os, triple.environment) != ("arm", "linux", "gnueabihf"):
        raise NotApplicable(
            f"{given.path}: it is compiled for {triple or 'no target'}, which qemu-arm cannot run "
            f"with these libraries. Give the source, or IR from {TARGET} -fsjlj-exceptions"
        )
    return unit


def _own_symbols(units: Sequence[Unit]) -> set[str]:
    defined = {_REGISTER, _UNREGISTER}
    for module in (unit.module for unit in units):
        defined.update(f.name for f in module.functions if f.linkage != "available_externally")
        defined.update(v.name for v in module.variables if v.kind == "alias")
    return defined


def _program_rows(runs: dict[str, _Run]) -> Iterator[_ProgramRow]:
    """Each run is compared with that of `tables`, or else with the first."""
    tables = runs.get(TABLES)
    expected = (tables or next(iter(runs.values()))).finished
    baseline = tables.own_instructions if tables else None
    for name, run in runs.items():
        done, own, entries = run.finished, run.own_instructions, run.profile.entries
        throws = entries["__cxa_throw"] + entries["__cxa_rethrow"]
        yield _ProgramRow(
            policy=name,
            status=done.status,
            agrees=(done.status, done.stdout) == (expected.status, expected.stdout),
            instructions=run.profile.instructions.total() or None,
            own_instructions=own,
            overhead=own - baseline if own and baseline else None,
            registrations=entries[_REGISTER] if entries else None,
            throws=throws if entries else None,
            output=readable(done.stdout),
            errors=done.stderr,
        )


def _function_rows(runs: dict[str, _Run]) -> Iterator[_FunctionRow]:
    symbols = {symbol: None for run in runs.values() for symbol in run.profile.instructions}
    names = dict(zip(symbols, map(function_name, demangle(list(symbols))), strict=True))
    for policy, run in runs.items():
        if not run.profile.instructions:
            ending = signal.strsignal(-run.finished.status)
            raise Error(f"The {policy} build was ended by a signal ({ending}), so it has no counts")
        for symbol, count in run.profile.instructions.most_common():
            entries = run.profile.entries[symbol]
            yield _FunctionRow(policy, symbol, names[symbol], run.is_own(symbol), entries, count)
