"""`ehlab.replay`: play the interpreter's runs of the IR to machine code, and compare.

This executes the module's code. A run in which the code departs from the IR is played again to
LLVM 22's code at `-O0` and at `-O2`. Only if one follows the IR is the difference reported as the
code generator's; otherwise the replay itself may be at fault, and the result says so.
"""

from __future__ import annotations

import copy
import html
import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, Protocol

from ehlab.abi.display_names import short_name, with_names
from ehlab.abi.type_names import ANY_OTHER
from ehlab.inputs import formats
from ehlab.inputs.arguments import Selection, chosen_functions, listed
from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import Flags, is_rust
from ehlab.interpreter.addresses import OUTSIDE
from ehlab.interpreter.stubs import INDIRECT
from ehlab.ir import Module, Origin
from ehlab.ir.analysis.integer_folding import signed
from ehlab.ir.types import integer_bits
from ehlab.llvm.clang import run_clang
from ehlab.llvm.demangling import demangle
from ehlab.llvm.llc import CodeGenerator
from ehlab.llvm.long_names import with_readable_names
from ehlab.llvm.optimizer import Optimizer, major_version
from ehlab.llvm.reader import normalize
from ehlab.llvm.replay_plan import Departure, Script
from ehlab.llvm.tools import LLVM_MAJOR, require_tool
from ehlab.support.errors import Error, NotApplicable, NotFound
from ehlab.support.files import PathLike
from ehlab.support.frames import frame
from ehlab.support.progress import progress_bar
from ehlab.support.wording import counted, enumerated
from ehlab.validation._compilation import Source, as_input
from ehlab.validation._harness import Harness, require_runnable
from ehlab.validation._prototypes import Unscriptable
from ehlab.validation._rechecking import Options
from ehlab.validation._results import AGREES, DIFFERS, NOT_CHECKED, PARTLY_CHECKED
from ehlab.validation._scripts import UNNAMED_TYPE, Scripts, scripted_calls
from ehlab.validation.counterexample import Counterexample
from ehlab.validation.runs import Pointer, Run, record, recorded_runs

if TYPE_CHECKING:
    import pandas as pd

MACHINE_CODE = "machine code"  # the kind of its counterexamples

_REFERENCE = CodeGenerator(None, 0)
_CONTROLS = (_REFERENCE, CodeGenerator(None, 2))  # which share little, so seldom a fault
_MOST_LISTED = 5


@dataclass(frozen=True)
class _FunctionRow:
    function: str
    verdict: str
    reason: str
    runs: int
    throwing_runs: int
    runs_left_out: int


@dataclass(frozen=True, repr=False, eq=False)
class Replay:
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

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        verdicts = Counter(row.verdict for row in self._functions)
        counts = ", ".join(f"{verdict}: {count}" for verdict, count in verdicts.items())
        runs = counted(sum(row.runs for row in self._functions), "run")
        rows = sorted(self._functions, key=lambda row: row.verdict != DIFFERS)
        lines = [
            f"{row.verdict}: {row.reason}"
            if row.verdict == DIFFERS
            else f"{row.verdict}: {short_name(self.module, row.function)}: {row.reason}"
            for row in rows
            if row.verdict != AGREES
        ]
        if lines[_MOST_LISTED:]:
            lines[_MOST_LISTED:] = [f"and {len(lines) - _MOST_LISTED} more; see .functions"]
        summary = f"{'ok' if self.ok else 'not ok'}: the code of {self.command}, in {runs}"
        return "\n  ".join([f"{summary} ({counts})", *lines])

    def _repr_html_(self) -> str:
        return f'<pre style="white-space: pre-wrap">{html.escape(repr(self))}</pre>'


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
    for name, value, least in (("runs", runs, 1), ("seed", seed, 0)):
        if not isinstance(value, int) or value < least:
            raise Error(f"ehlab.replay: {name} must be a whole number from {least}, not {value!r}")
    names = [module[name].name for name in listed(nothrow)]
    return Replayer(module, functions, {"runs": runs, "seed": seed, "nothrow": names}).check(
        generator, ir
    )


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
        self, module: Module, functions: Selection, options: Options, progress: bool = True
    ) -> None:
        require_runnable(module)
        if _has_coroutines(module):
            raise NotApplicable(
                f"{module.name}: its coroutines are not split yet, so `llc` cannot compile it; "
                "run `opt -O0` on it first"
            )
        chosen = chosen_functions(module, functions, "ehlab.replay")
        chosen = [function for function in chosen if function.linkage != "available_externally"]
        if not chosen:
            raise NotApplicable(f"{module.name}: there is no function to replay")
        self._module, self._options = module, options
        runs, seed, nothrow = options["runs"], options["seed"], options["nothrow"]
        scripts = Scripts(module)
        self._recordings = {
            function.name: _scripted(scripts, recorded_runs(module, function, runs, seed, nothrow))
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


def _has_coroutines(module: Module) -> bool:
    """Whether some are not lowered yet, so that no code generator takes the module."""
    return bool(re.search(r"^  .*@llvm\.coro\.", str(module), re.M))


def _lowered(module: Module) -> str:
    if not _has_coroutines(module):
        return str(module)
    opt = require_tool("opt", f"{module.name}: splitting its coroutines")
    return Optimizer(opt, "default<O0>", name=module.name).run(str(module)).ir


def _counterexample(module: Module, run: Run, departure: Departure) -> Counterexample:
    words = _Words(module, run)
    message = f"{words.opening()}, {words.departure(departure, 'the machine code', 'the IR')}"
    throws = {number: c.throws for number, c in enumerate(scripted_calls(run), 1) if c.throws}
    return Counterexample(
        run.function, MACHINE_CODE, message, words.arguments(), throws, scenario=run.scenario
    )


def _doubt(module: Module, run: Run, departure: Departure) -> str:
    words = _Words(module, run)
    return (
        f"in {words.opening()}, {words.departure(departure, 'the machine code', 'the IR')}. "
        "LLVM 22's code at -O0 and -O2 departs from the IR too, so either all are wrong or the "
        "replay cannot reproduce this run"
    )


class _Words:
    """A run, and a departure from it, in a sentence."""

    def __init__(self, module: Module, run: Run) -> None:
        self._module, self._run = module, run
        self._function = module[run.function]
        self._calls = scripted_calls(run)

    def arguments(self) -> dict[str, str]:
        return {
            argument.ref: argument.ref
            if isinstance(value, int) and value in OUTSIDE
            else _value(value, argument.type)
            for argument, value in zip(self._function.arguments, self._run.arguments, strict=True)
        }

    def opening(self) -> str:
        throws = [
            f"call {number}, to {self._name(each.name)}, throws {self._type(each.throws)}"
            for number, each in enumerate(self._calls, 1)
            if each.throws
        ]
        condition = f"when {enumerated(throws)}" if throws else "when no call is made to throw"
        name = short_name(self._module, self._run.function)
        return f"{name}({', '.join(self.arguments().values())}): {condition}"

    def departure(self, found: Departure, actual: str, expected: str) -> str:
        if found.kind == "argument":
            due = self._calls[found.call]
            index = found.place + (due.name == INDIRECT)
            seen, wanted = (_value(v, due.types[index]) for v in (found.seen, due.arguments[index]))
            where = f"argument {found.place + 1} of {self._name(due.name)}"
            return f"{actual} passes {seen} as {where}, where {expected} passes {wanted}"
        if found.kind == "memory":
            return f"{actual} leaves other bytes in its caller's memory than {expected} does"
        does = {
            "call": f"calls {self._name(found.seen)}",
            "returns": "returns",
            "throws": f"lets {self._thrown(str(found.seen))} escape",
            "result": f"returns {_value(found.seen, self._function.return_type)}",
            "crash": f"ends with {found.seen}",
            "hang": "does not finish",
        }
        return f"{actual} {does[found.kind]}, where {expected} {self._due(found.call)}"

    def _due(self, index: int) -> str:
        if index < len(self._calls):
            return f"calls {self._name(self._calls[index].name)}"
        if self._run.ending == "throws":
            return f"lets {self._type(self._run.thrown)} escape"
        if self._run.ending == "halts":
            return "stops the program"
        type_ = self._function.return_type
        return "returns" if type_ == "void" else f"returns {_value(self._run.result, type_)}"

    def _name(self, target: str | int) -> str:
        if isinstance(target, int) or target == INDIRECT:
            return "a function through a pointer"
        return f"`{short_name(self._module, target)}`"

    def _type(self, name: str | None) -> str:
        return "an exception" if name in (None, ANY_OTHER) else f"`{name}`"

    def _thrown(self, symbol: str) -> str:
        if symbol in ("", UNNAMED_TYPE):
            return "an exception"
        return f"`{demangle([symbol])[0].removeprefix('typeinfo for ')}`"


def _value(value: object, type_: str) -> str:
    if isinstance(value, Pointer):
        return f"the address of {value.name.partition('@')[0]}" + (
            f"{value.offset:+}" if value.offset else ""
        )
    if isinstance(value, tuple):
        return "{" + ", ".join(_value(part, "") for part in value) + "}"
    if not isinstance(value, int):
        return "any value"
    if bits := integer_bits(type_):
        return str(bool(value)).lower() if bits == 1 else str(signed(value, bits))
    return hex(value) if value or type_ != "ptr" else "null"


class Difference(Protocol):
    """A `Validation`, a `Bisection` or a `Reduction`."""

    @property
    def before(self) -> Module | None: ...
    @property
    def after(self) -> Module | None: ...
    @property
    def counterexample(self) -> Counterexample | None: ...


@dataclass(frozen=True, repr=False)
class Confirmation:
    """Whether machine code shows a difference that the interpreter found.

    Attributes:
        confirmed: The answer, which is also its truth value.
        message: What the machine code did.
    """

    confirmed: bool
    message: str

    def __bool__(self) -> bool:
        return self.confirmed

    def __repr__(self) -> str:
        return f"{'confirmed' if self.confirmed else 'not confirmed'}: {self.message}"


def confirm(found: Difference) -> Confirmation:
    """Execute both versions on a counterexample's inputs, as LLVM 22 compiles them at `-O0`.

    `found` is a result of `validate`, `bisect` or `reduce`. The module's code runs on this machine,
    with your rights. It is not a sandbox.
    """
    if not all(hasattr(found, part) for part in ("before", "after", "counterexample")):
        kind = type(found).__name__
        raise Error(f"confirm takes what validate, bisect or reduce returns, not {kind}")
    example, before, after = found.counterexample, found.before, found.after
    if example is None or before is None or after is None:
        raise NotApplicable("there is no counterexample to confirm")
    if example.kind == MACHINE_CODE:
        return Confirmation(True, example.message)
    if example.scenario is None:
        raise NotApplicable(f"{before.name}: this counterexample has no run: {example}")
    require_runnable(before)
    if example.function not in before:
        raise NotApplicable(f"{before.name}: a run that starts in a harness cannot be replayed")
    run = record(before, example.function, example.scenario)
    scripts = Scripts(before)
    recording = _Recording([], [run.problem]) if run.problem else _scripted(scripts, [run])
    if recording.left_out:
        return Confirmation(False, f"the run cannot be replayed: {recording.left_out[0]}")
    old, new = (
        Harness(m, scripts).play(
            _REFERENCE.object_file(_lowered(m), [run.function], m.name),
            [recording.played[0].script],
        )[0]
        for m in (before, after)
    )
    words = _Words(before, run)
    if old:
        departure = words.departure(old, "the old machine code", "its IR")
        return Confirmation(
            False, f"{words.opening()}, {departure}, so the runs cannot be compared"
        )
    if new:
        departure = words.departure(new, "the new machine code", "the old")
        return Confirmation(True, f"{words.opening()}, {departure}")
    return Confirmation(
        False,
        f"{words.opening()}, both versions make the same calls and end alike. Undefined behaviour, "
        "or memory that only a callee would read, need not show in this machine code",
    )
