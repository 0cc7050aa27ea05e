"""`ehlab.reduce`: shrink a difference to a small pair of modules, and word it for a bug report.

Where the transformation can be run again, `llvm-reduce` shrinks its input, and each candidate must
still come out different in the same way. A bare pair of modules is shrunk by edits that leave the
counterexample's own run as it is.
"""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple

from ehlab.abi.display_names import short_name
from ehlab.ir import Module, Origin
from ehlab.llvm import reducer
from ehlab.llvm.llc import CodeGenerator
from ehlab.llvm.optimizer import Optimizer, only_functions, sibling
from ehlab.llvm.printed import PrintedModule, without_debug_info
from ehlab.llvm.tools import find_tool, tool_version
from ehlab.support.errors import Crash, Error, NotApplicable, Timeout
from ehlab.support.files import PathLike, make_folder, write_atomically
from ehlab.support.wording import counted
from ehlab.validation._bisect import CODE_GENERATOR, Bisection
from ehlab.validation._compilation import printed_module, run_unverified
from ehlab.validation._confirm import Confirmation, confirm, is_replayable
from ehlab.validation._pruning import prune
from ehlab.validation._rechecking import Options, Transform, recheck, rerun, validate_again
from ehlab.validation._replay import Replay, Replayer
from ehlab.validation._results import Validation, with_details
from ehlab.validation.counterexample import Counterexample
from ehlab.validation.history import functions_in

_RUNS = 10  # for a candidate on which the known run no longer differs
_NO_PASSES = "verify"
_REQUIRED_PASSES = "default<O0>"
_INPUT = "input.ll"
# What `llvm-reduce` leaves in the uses of what it deletes. A report should not rest on it, and such
# a case seldom runs.
_DAMAGE = re.compile(
    r"\b(?:undef|poison)\b| null\(|personality .*null|(?:load|store|getelementptr) .*, \S+ null"
)
_CALL = re.compile(r"\b(?:call|invoke) (?!.*@llvm\.)")
_USE_LISTS = re.compile(r"^ *(?:; )?uselistorder.*\n", re.M)
# What seldom matters, and would take `llvm-reduce` many tests to remove.
_CLUTTER = (
    _USE_LISTS,
    re.compile(r",? ![-\w.]+ !\d+|^![-a-z][-\w.]* = .*\n", re.M),
    re.compile(r' "(?!coroutine)[-\w]+"="[^"]*"| (?:uwtable|mustprogress|local_unnamed_addr)(?= )'),
    re.compile(r"^.*@llvm\.lifetime\..*\n", re.M),
    re.compile(r" (?:noundef|nonnull|dso_local|dereferenceable\(\d+\)|captures\([^)]*\))"),
    re.compile(r" (?:nocallback|nofree|norecurse|nosync|inlinehint|cold)(?= )"),
)
_FILE_NAME = re.compile(r"^(?:; ModuleID|source_filename) = .*\n", re.M)


@dataclass(frozen=True, repr=False, eq=False)
class Reduction:
    """A small case, from `ehlab.reduce`.

    Attributes:
        before: The old module.
        after: The new module.
        counterexample: The run in which they differ.
        input: IR as text; None for a bare pair of modules.
        commands: They make `before` and `after` of `input`.
        pass_name: The guilty pass, if one is known.
        version: That of the LLVM that is at fault.
        notes: The limits of the case.
    """

    before: Module
    after: Module
    counterexample: Counterexample
    input: str | None = None
    commands: tuple[str, ...] = ()
    pass_name: str | None = None
    version: str = ""  # of the LLVM that is at fault
    notes: tuple[str, ...] = ()

    @property
    def report(self) -> str:
        """The case in Markdown, for a bug report."""
        example = self.counterexample
        parts = [f"# {self._title()}", example.message]
        if self.input is not None:
            parts += [f"`{_INPUT}`:", _fenced(self.input, "llvm")]
        if self.commands:
            parts += [f"With LLVM {self.version}:", _fenced("\n".join(self.commands), "sh")]
        if example.stories:
            rows = example.calls.drop(columns="differs").to_string(index=False)
            parts += ["The calls that leave the module in that run:", _fenced(rows, "text")]
        if self.before is not self.after:
            for name, module in (("before.ll", self.before), ("after.ll", self.after)):
                parts += [f"`{name}`:", _fenced(_FILE_NAME.sub("", str(module)), "llvm")]
        return "\n\n".join([*parts, *self.notes]) + "\n"

    def save(self, folder: PathLike) -> None:
        """Write `report.md`, `before.ll`, `after.ll` and any `input.ll` to `folder`."""
        files = {"report.md": self.report, "before.ll": self.before, "after.ll": self.after}
        for name, content in (files | ({_INPUT: self.input} if self.input else {})).items():
            write_atomically(make_folder(folder) / name, str(content))

    def confirm(self) -> Confirmation:
        """Execute both versions as machine code, on the counterexample's inputs."""
        return confirm(self)

    def _title(self) -> str:
        name = f"`{short_name(self.before, self.counterexample.function)}`"
        who = f"`{self.pass_name}`" if self.pass_name else "The transformation"
        who = "The code generator" if self.pass_name == CODE_GENERATOR else who
        faults = {"crash": "crashes", "invalid": "makes invalid IR"}
        return f"{who} {faults.get(self.counterexample.kind, f'changes what {name} does')}"

    def __str__(self) -> str:
        return self.report

    def __repr__(self) -> str:
        sizes = f"{counted(_size(self.before), 'instruction')} before, {_size(self.after)} after"
        return "\n  ".join([f"{self._title()} ({sizes})", str(self.counterexample), *self.notes])

    def _repr_html_(self) -> str:
        return with_details(self, "The report", self.report)


def _fenced(text: str, language: str) -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{language}\n{text.strip(chr(10))}\n{fence}"


def _size(module: Module) -> int:
    return sum(len(block.instructions) for f in module.functions for block in f.blocks)


class _Known(NamedTuple):
    """The last counterexample. With `may_search`, other runs may stand in for its own."""

    example: Counterexample
    options: Options
    may_search: bool = True

    def is_like(self, other: Counterexample) -> bool:
        return (other.function, other.kind) == (self.example.function, self.example.kind)

    def difference(self, before: Module, after: Module) -> Counterexample | None:
        """A counterexample of the same kind, for the same function."""
        if self.may_search or self.example.scenario is None:
            return recheck(before, after, [self.example], self.options, self.is_like)
        found = rerun(before, after, self.example, self.options)
        return found if found and self.is_like(found) else None


class _Reproducer(NamedTuple):
    """`check` takes IR, and gives the case if it still fails."""

    ir: str
    check: Callable[[str, _Known], Reduction | None]
    commands: tuple[str, ...] = ()
    program: str | None = None  # whose release the IR is for


def reduce(found: Bisection | Validation | Replay, *, seconds: float = 60) -> Reduction:
    """Shrink a difference to a small case for a bug report.

    Where the transformation can be run again, `llvm-reduce` shrinks its input. A candidate must
    differ in the same function and kind, and its run must stay one that `confirm` can play. It may
    not gain `undef`, `poison` or a use of a null address. A bare pair of modules is cut down to
    what the counterexample needs. A fault of the code generator is reduced by executing candidates,
    as `ehlab.replay` does.

    Args:
        found: A result of `bisect`, `validate` or `replay`.
        seconds: When they are up, it returns the best case so far and says so.
    """
    if not isinstance(found, Bisection | Validation | Replay):
        kind = type(found).__name__
        raise Error(f"ehlab.reduce takes what bisect, validate or replay returns, not {kind}")
    if not isinstance(seconds, int | float) or not 0 <= seconds < 1e6:
        raise Error(f"ehlab.reduce: seconds must be a number from 0, not {seconds!r}")
    if (example := found.counterexample) is None:
        raise NotApplicable(f"there is no difference to reduce; {found!r}")
    deadline = time.monotonic() + seconds
    pass_name = CODE_GENERATOR if isinstance(found, Replay) else getattr(found, "pass_name", None)
    options = Options(**found.options) if isinstance(found, Validation) else found._options
    known = _Known(example, replace(options, runs=_RUNS))
    for reproducer in _reproducers(found):
        if case := _shrink(reproducer, known, deadline):
            return replace(case, pass_name=pass_name)
    if isinstance(found, Replay) or found.before is found.after:
        raise NotApplicable(f"the fault did not happen again, so it cannot be reduced: {example}")
    assert found.before is not None and found.after is not None

    def differs(before: Module, after: Module, last: Counterexample) -> Counterexample | None:
        return known._replace(example=last).difference(before, after)

    pruned = prune(found.before, found.after, example, differs, deadline)
    note = (
        "Both modules were cut down to what this run needs, so the second is no longer exactly "
        "what the transformation makes of the first."
    )
    return Reduction(*pruned, pass_name=pass_name, notes=(note,))


def _shrink(reproducer: _Reproducer, known: _Known, deadline: float) -> Reduction | None:
    """None if the reproducer does not show the fault."""
    best: Reduction | None = None
    can_confirm = False

    def growth(pattern: re.Pattern[str], ir: str) -> int:
        last = best.input if best and best.input else ir
        return len(pattern.findall(ir)) - len(pattern.findall(last))

    @cache
    def is_interesting(ir: str) -> bool:
        nonlocal best, can_confirm
        if growth(_DAMAGE, ir) > 0:
            return False
        # A run names its calls by their order, so it needs a new search only when one is lost.
        last = _Known(best.counterexample, known.options, growth(_CALL, ir) < 0) if best else known
        try:
            case = reproducer.check(ir, last)
            is_confirmable = case is not None and is_replayable(case.before, case.counterexample)
        except Error:  # the candidate is invalid, or the pass cannot take it
            return False
        if case is None or (can_confirm and not is_confirmable):
            return False
        best, can_confirm = replace(case, input=ir), is_confirmable
        return True

    def offer(ir: str) -> bool:
        if best and not _USE_LISTS.search(best.input or ""):
            ir = _USE_LISTS.sub("", ir)  # `llvm-reduce` prints them whether or not they matter
        return is_interesting(_FILE_NAME.sub("", ir).strip() + "\n")

    if not any(map(offer, _first_cuts(reproducer.ir, known.example.function))):
        return None
    assert best and best.input
    for clutter in _CLUTTER:
        offer(_tidied(clutter.sub("", best.input)))
    program, notes = reproducer.program, []
    tool = sibling(program, "llvm-reduce") if program else find_tool("llvm-reduce")
    if tool is None:
        notes.append("`llvm-reduce` is not installed, so only unused functions were removed.")
    elif not reducer.shrink(tool, best.input, offer, deadline - time.monotonic()):
        notes.append("The reduction stopped at its time limit; more `seconds` may shrink it more.")
    version = tool_version(program) if program else ""
    return replace(best, commands=reproducer.commands, version=version, notes=tuple(notes))


def _tidied(ir: str) -> str:
    """Less the metadata and attribute groups that nothing names."""
    for number in re.findall(r"^attributes (#\d+) = \{ +\}$", ir, re.M):  # LLVM rejects these
        ir = re.sub(rf"(?m)^attributes {number} = .*\n| {number}\b", "", ir)
    try:
        module = PrintedModule(ir)
    except Error:  # IR that a person wrote, and no LLVM has printed
        return ir
    return module.extract(module.globals)


def _first_cuts(ir: str, function: str) -> Iterator[str]:
    """The function with what it reaches; failing that, the whole module."""
    for text in dict.fromkeys([without_debug_info(ir), ir]):
        try:
            module = PrintedModule(text)
        except Error:  # IR that a person wrote, and no LLVM has printed
            break
        if ref := module.functions.get(function):
            yield module.extract([ref], exported=[ref])
        yield module.extract(module.globals)
    yield ir


def _reproducers(found: Bisection | Validation | Replay) -> Iterator[_Reproducer]:
    """Ways to make the fault happen again, the most direct first."""
    if isinstance(found, Validation):
        if found.transform:
            yield _Reproducer(str(found.before), partial(_check_pass, found.transform))
    elif found._machine_code:
        generator, ir = found._machine_code
        command = " ".join([str(generator), *generator.options, "-relocation-model=pic", _INPUT])
        check = partial(_check_machine_code, generator)
        yield _Reproducer(ir, check, (command,), generator.program)
    elif isinstance(found, Bisection):
        for ir, without, with_ in _commands(found):
            commands = (without.line("before.ll"), with_.line("after.ll"))
            check = partial(_check_commands, without, with_)
            yield _Reproducer(ir, check, commands, with_.optimizer.program)


class _Command(NamedTuple):
    optimizer: Optimizer
    options: tuple[str, ...] = ()

    def run(self, ir: str) -> str:
        return run_unverified(self.optimizer, ir, *self.options).ir

    def line(self, output: str) -> str:
        return self.optimizer.command_line(_INPUT, output, self.options)


def _commands(found: Bisection) -> Iterator[tuple[str, _Command, _Command]]:
    """IR, and how to compile it without and with the fault: by the one pass, or by all."""
    assert found.pass_name
    optimizer, ir = found._compilation.optimizer, found._compilation.ir
    if program := sibling(optimizer.program, "opt") if optimizer.is_clang else optimizer.program:
        flags = () if optimizer.is_clang else optimizer.flags
        opt = Optimizer(program, optimizer.passes or "default<O3>", flags, optimizer.name)

        def running(*passes: str) -> _Command:
            return _Command(replace(opt, passes=",".join(passes) or _NO_PASSES))

        if met := _as_the_pass_met_it(found, optimizer, ir):
            lowering = [_REQUIRED_PASSES] if "@llvm.coro." in met else []
            for spelling in opt.spellings(found.pass_name) or [f"function({found.pass_name})"]:
                yield met, running(*lowering), running(spelling, *lowering)
        if found.number is None:
            yield ir, running(), running(_REQUIRED_PASSES)
    whole = _Command(optimizer, found._compilation.gate.by_name)
    yield ir, _Command(optimizer.without_optimization()), whole


def _as_the_pass_met_it(found: Bisection, optimizer: Optimizer, ir: str) -> str | None:
    """A pass that is skipped is not dumped, so the last dump under its own limit is the one."""
    assert found.pass_name
    options = [found._compilation.gate.up_to(found.number or 0)]
    options += only_functions([found.function] if found.function else [])
    return optimizer.last_dump_before(ir, found.pass_name, *options)


def _check_commands(without: _Command, with_: _Command, ir: str, known: _Known) -> Reduction | None:
    if known.example.kind == "crash":
        try:
            with_.run(ir)
        except Crash as crash:
            if not isinstance(crash, Timeout):
                module = printed_module(ir, Origin(_INPUT))
                return Reduction(module, module, replace(known.example, message=str(crash)))
        return None
    new = with_.run(ir)
    old = ir if without.optimizer.passes == _NO_PASSES else without.run(ir)
    if functions_in(old) == functions_in(new):
        return None
    before = printed_module(old, Origin("before.ll"))
    after = printed_module(new, Origin("after.ll"))
    example = known.difference(before, after)
    return Reduction(before, after, example) if example else None


def _check_pass(transform: Transform, ir: str, known: _Known) -> Reduction | None:
    before = printed_module(ir, Origin("before.ll"))
    try:
        result = validate_again(before, transform, [known.example.function], known.options)
    except Exception:  # the user's pass need not be ready for what `llvm-reduce` leaves
        return None
    example = result.counterexample
    if example is None or result.after is None or not known.is_like(example):
        return None
    return Reduction(before, result.after, example)


def _check_machine_code(generator: CodeGenerator, ir: str, known: _Known) -> Reduction | None:
    module, functions = printed_module(ir, Origin(_INPUT)), [known.example.function]
    for only in (known.example, None) if known.may_search else (known.example,):
        replayer = Replayer(module, functions, known.options, progress=False, known=only)
        if example := replayer.check(generator, ir).counterexample:
            return Reduction(module, module, example)
    return None
