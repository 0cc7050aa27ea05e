"""`ehlab.replay`: play the interpreter's runs of the IR to machine code, and compare.

This executes the module's code. A run in which the code departs from the IR is played again to
LLVM 22's code at `-O0` and at `-O2`. Only if one follows the IR is the difference reported as the
code generator's; otherwise the replay itself may be at fault, and the result says so.
"""

from __future__ import annotations

import copy
import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple

from ehlab.abi.display_names import short_name, with_names
from ehlab.inputs import formats
from ehlab.inputs.arguments import Selection, chosen_functions, listed
from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import Flags, is_rust
from ehlab.ir import Function, Module, Origin
from ehlab.llvm.clang import run_clang
from ehlab.llvm.demangling import demangle
from ehlab.llvm.llc import CodeGenerator
from ehlab.llvm.long_names import with_readable_names
from ehlab.llvm.optimizer import Optimizer
from ehlab.llvm.reader import normalize
from ehlab.llvm.replay_plan import Departure, Script
from ehlab.llvm.tools import LLVM_MAJOR, major_version
from ehlab.results import Finding, Result
from ehlab.results.views import Overview
from ehlab.support.errors import NotApplicable, NotFound, require_count
from ehlab.support.files import PathLike
from ehlab.support.frames import frame
from ehlab.support.progress import progress_bar
from ehlab.support.wording import counted
from ehlab.validation._compilation import Source, as_input
from ehlab.validation._departures import RunDescription
from ehlab.validation._harness import Harness, require_runnable
from ehlab.validation._prototypes import Unscriptable
from ehlab.validation._rechecking import Options
from ehlab.validation._results import (
    AGREES,
    DIFFERS,
    NOT_CHECKED,
    PARTLY_CHECKED,
    listing,
    miscompile,
    overview_of,
)
from ehlab.validation._scripts import Scripts, scripted_calls
from ehlab.validation.counterexample import Counterexample
from ehlab.validation.runs import Run, record, recorded_runs

if TYPE_CHECKING:
    import pandas as pd

MACHINE_CODE = "machine code"  # the kind of its counterexamples

REFERENCE = CodeGenerator(None, 0)
_CONTROLS = (REFERENCE, CodeGenerator(None, 2))  # which share little, so seldom a fault


@dataclass(frozen=True)
class _FunctionRow:
    function: str
    verdict: str
    reason: str
    runs: int
    throwing_runs: int
    runs_left_out: int


@dataclass(frozen=True, repr=False, eq=False)
class Replay(Result):
    """What `ehlab.replay` found. Its truth value is `ok`.

    Attributes:
        counterexamples: One for each function whose machine code differs from its IR.
        module: The IR.
        command: The code generator.
    """

    command: str
    counterexamples: tuple[Counterexample, ...]
    module: Module
    _options: Options
    _functions: tuple[_FunctionRow, ...]
    _machine_code: tuple[CodeGenerator, str]  # and the IR that it was given

    @property
    def ok(self) -> bool:
        """Every function was replayed, and its machine code did what its IR does."""
        return all(row.verdict == AGREES for row in self._functions)

    @property
    def counterexample(self) -> Counterexample | None:
        """The one with the fewest throws, or None."""
        return min(self.counterexamples, key=lambda example: len(example.throws), default=None)

    @property
    def functions(self) -> pd.DataFrame:
        """A row for each function.

        Columns:
            verdict, reason: As in `Validation.functions`.
            runs, throwing_runs, runs_left_out: How many were compared, threw, and could not be.
        """
        return with_names(frame(self._functions, _FunctionRow), self.module)

    @property
    def is_complete(self) -> bool:
        return all(row.verdict in (AGREES, DIFFERS) for row in self._functions)

    @cached_property
    def notes(self) -> Sequence[str]:  # type: ignore[override]
        """Why each function that was not replayed in full was not."""
        rows = (row for row in self._functions if row.verdict not in (AGREES, DIFFERS))
        return [f"{r.verdict}: {short_name(self.module, r.function)}: {r.reason}" for r in rows]

    def overview(self) -> Overview:
        return overview_of(self._summary(), self.counterexamples, self.functions)

    def _find(self, rules: Sequence[str] | None) -> list[Finding]:
        return [miscompile(each, self.module) for each in self.counterexamples]

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        differences = (f"{DIFFERS}: {each}" for each in self.counterexamples)
        return listing(self._summary(), [*differences, *self.notes])

    def _summary(self) -> str:
        verdicts = Counter(row.verdict for row in self._functions)
        counts = ", ".join(f"{verdict}: {count}" for verdict, count in verdicts.items())
        runs = counted(sum(row.runs for row in self._functions), "run")
        return f"{'ok' if self.ok else 'not ok'}: the code of {self.command}, in {runs} ({counts})"


def replay(
    input: Source,
    llc: PathLike | None = None,
    level: int = 2,
    flags: Flags = (),
    functions: Selection = None,
    *,
    runs: int = 100,
    seed: int = 0,
    nothrow: Sequence[str] = (),
) -> Replay:
    """Compile with `llc`, and execute each function on the runs that `validate` makes of its IR.

    The module's code runs on this machine, with your rights. It is not a sandbox.
    docs/validation.md#machine-code has the targets and limits. `functions`, `runs`, `seed` and
    `nothrow` are those of `ehlab.validate`.

    Args:
        input: A module, or the path of source or IR.
        llc: The code generator; by default the installed one, or else llvmlite's.
        level: Its level of optimization.
        flags: For compiling source.
    """
    generator = CodeGenerator.find(llc, level)
    module, ir = _for_code_generator(input, flags, generator)
    require_count("ehlab.replay: runs", runs)
    require_count("ehlab.replay: seed", seed, 0)
    names = [module[name].name for name in listed(nothrow)]
    return Replayer(module, functions, Options(runs, seed, names)).check(generator, ir)


def _for_code_generator(
    given: Source, flags: Flags, generator: CodeGenerator
) -> tuple[Module, str]:
    """The module, and its IR in a dialect that the code generator reads."""
    source = as_input(given, flags, "ehlab.replay")
    release = major_version(generator.program) if generator.program else LLVM_MAJOR
    if release == LLVM_MAJOR:
        module = given if isinstance(given, Module) else source.load()
        return module, str(module)
    if source.is_source and not is_rust(source.path):
        clang = _tool_beside(generator, "clang", source)
        data = run_clang(source.path, source.flags, source.text, source.folder, clang=clang).stdout
    elif formats.is_binary(data := source.read()):
        opt = Optimizer(_tool_beside(generator, "opt", source), "verify", name=source.path)
        data = opt.print(data).encode()
    ir = with_readable_names(formats.checked_ir(formats.decode(data, source.path)[0], source.path))
    return Module(normalize(ir, source.path), Origin(source.path), demangle), ir


def _tool_beside(generator: CodeGenerator, tool: str, source: Input) -> str:
    if found := generator.sibling(tool):
        return found
    raise NotFound(f"{source.path}: {generator} needs IR from the {tool} of its own release")


class _Played(NamedTuple):
    run: Run
    script: Script


class _Recording(NamedTuple):
    played: list[_Played]
    left_out: list[str]  # for each run that cannot be played, why


class Replayer:
    """The interpreter's runs of a module, which can be played to the code of any generator."""

    def __init__(
        self,
        module: Module,
        functions: Selection,
        options: Options,
        progress: bool = True,
        known: Counterexample | None = None,
    ) -> None:
        """With `known`, only the run of that counterexample is recorded."""
        require_runnable(module)
        if has_unlowered_coroutines(module):
            raise NotApplicable(
                f"{module.name}: its coroutines are not split yet, so `llc` cannot compile it; "
                "run `opt -O0` on it first"
            )
        chosen = chosen_functions(module, functions, "ehlab.replay")
        chosen = [function for function in chosen if function.linkage != "available_externally"]
        if not chosen:
            raise NotApplicable(f"{module.name}: there is no function to replay")
        self._module, self._options = module, options
        nothrow, scripts = options.nothrow_in(module), Scripts(module)

        def runs_of(function: Function) -> list[Run]:
            if known and known.scenario:
                return [record(module, function, known.scenario, nothrow)]
            return recorded_runs(module, function, options.runs, options.seed, nothrow)

        self._recordings = {
            function.name: _scripted(scripts, runs_of(function))
            for function in progress_bar("Recording runs", chosen, unit="function", show=progress)
        }
        entries = list(self._recordings)
        self._harness = Harness(module, scripts)
        self._control = cache(lambda each: each.object_file(str(module), entries, module.name))

    def only(self, names: Collection[str]) -> Replayer:
        narrowed = copy.copy(self)
        narrowed._recordings = {name: self._recordings[name] for name in names}
        return narrowed

    def check(self, generator: CodeGenerator, ir: str) -> Replay:
        """`ir` is the module in the generator's dialect."""
        module = self._module
        everything = [each for recording in self._recordings.values() for each in recording.played]
        code = generator.object_file(ir, self._recordings, module.name)
        departures = self._harness.play(code, [each.script for each in everything])
        departed = [each for each, found in zip(everything, departures, strict=True) if found]
        outcomes, doubted = iter(departures), {id(each.run) for each in self._in_doubt(departed)}
        rows, examples = [], []
        for name, recording in self._recordings.items():
            faults, left_out = [], list(recording.left_out)
            agreeing = []
            for run, _ in recording.played:
                if (departure := next(outcomes)) is None:
                    agreeing.append(run)
                elif id(run) not in doubted:
                    faults.append(_counterexample(module, run, departure))
                else:
                    left_out.append(_doubt(module, run, departure))
            fault = min(faults, key=lambda example: len(example.throws), default=None)
            examples += [fault] if fault else []
            rows.append(_row(name, fault, agreeing, len(faults), left_out))
        return Replay(
            str(generator), tuple(examples), module, self._options, tuple(rows), (generator, ir)
        )

    def _in_doubt(self, played: list[_Played]) -> list[_Played]:
        """The runs that no control's code follows."""
        for control in _CONTROLS:
            if played:
                found = self._harness.play(self._control(control), [each.script for each in played])
                played = [each for each, departure in zip(played, found, strict=True) if departure]
        return played


def _row(
    name: str, fault: Counterexample | None, agreeing: list[Run], faults: int, left_out: list[str]
) -> _FunctionRow:
    if fault:
        verdict, reason = DIFFERS, fault.message
    elif left_out:
        verdict = PARTLY_CHECKED if agreeing else NOT_CHECKED
        reason = f"{counted(len(left_out), 'run')} could not be compared: {left_out[0]}"
    elif agreeing:
        verdict, reason = AGREES, ""
    else:
        verdict, reason = NOT_CHECKED, "the interpreter brought no run of it to an end"
    throwing = sum(any(each.throws for each in run.calls) for run in agreeing)
    return _FunctionRow(name, verdict, reason, len(agreeing) + faults, throwing, len(left_out))


def _scripted(scripts: Scripts, runs: list[Run]) -> _Recording:
    recording = _Recording([], [])
    for run in runs:
        try:
            recording.played.append(_Played(run, scripts.of(run)))
        except Unscriptable as reason:
            recording.left_out.append(str(reason))
    return recording


def has_unlowered_coroutines(module: Module) -> bool:
    """No code generator takes such a module."""
    return bool(re.search(r"^  .*@llvm\.coro\.", str(module), re.M))


def _counterexample(module: Module, run: Run, departure: Departure) -> Counterexample:
    words = RunDescription(module, run)
    message = f"{words.opening()}, {words.departure(departure, 'the machine code', 'the IR')}"
    throws = {number: c.throws for number, c in enumerate(scripted_calls(run), 1) if c.throws}
    return Counterexample(
        run.function, MACHINE_CODE, message, words.arguments(), throws, scenario=run.scenario
    )


def _doubt(module: Module, run: Run, departure: Departure) -> str:
    words = RunDescription(module, run)
    return (
        f"in {words.opening()}, {words.departure(departure, 'the machine code', 'the IR')}. "
        "LLVM 22's code at -O0 and -O2 departs from the IR too, so either all are wrong or the "
        "replay cannot reproduce this run"
    )
