"""`ehlab.bisect`: find the first of LLVM's passes after which a function behaves differently.

It searches over `-opt-bisect-limit` (llvm/lib/IR/OptBisect.cpp), under which LLVM skips each
optional pass after the first so many. Required passes, such as `coro-split`, still run, so every
candidate is a whole program. The search finds a pass that turns agreement into a difference; that
is the first one unless a later pass hides an earlier fault again.
"""

from __future__ import annotations

import difflib
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import TYPE_CHECKING

from ehlab.abi.display_names import short_name
from ehlab.inputs.arguments import Selection, chosen_functions, listed
from ehlab.inputs.loading import Flags
from ehlab.ir import Module
from ehlab.ir.analysis.orders import reach
from ehlab.llvm import pass_log
from ehlab.llvm.llc import CodeGenerator
from ehlab.llvm.optimizer import DEFAULT_PASSES, only_functions
from ehlab.llvm.pass_gate import ALL, PassGate
from ehlab.llvm.pass_log import Execution
from ehlab.llvm.printed import PrintedModule, without_numbering
from ehlab.results import Finding, Result
from ehlab.support.errors import Crash, Error, Timeout
from ehlab.support.files import PathLike
from ehlab.support.progress import progress_bar
from ehlab.support.wording import counted, enumerated
from ehlab.validation._compilation import Compilation, Source, prepare
from ehlab.validation._confirm import Confirmation, confirm, is_replayable
from ehlab.validation._rechecking import GivenInputs, Options, recheck, validate_again
from ehlab.validation._replay import Replay, Replayer
from ehlab.validation._results import (
    AGREES,
    NOT_CHECKED,
    PARTLY_CHECKED,
    Validation,
    miscompile,
    with_details,
)
from ehlab.validation.counterexample import Counterexample
from ehlab.validation.history import functions_in

if TYPE_CHECKING:
    import pandas as pd

CODE_GENERATOR = "code generator"  # the name for its passes that cannot be skipped

_QUICK_RUNS = 20


@dataclass(frozen=True, repr=False, eq=False)
class Bisection(Result):
    """What `ehlab.bisect` found.

    Attributes:
        pass_name: As `-passes=` spells it; None if no pass was found to change behaviour.
        function: What the pass ran on.
        number: The pass's number under `-opt-bisect-limit`.
        passes: How many such numbers there are.
        before: The module without that pass, or else without the whole pipeline.
        after: The module with it.
        counterexample: The run in which they differ.
        validation: The verdicts on the whole pipeline.
        replay: The verdicts on the machine code, where `llc` was given.
        command: What ran.
        skipped: The passes in `skip` that would have run.
    """

    pass_name: str | None
    before: Module
    after: Module
    counterexample: Counterexample | None
    command: str
    _options: Options
    _compilation: Compilation
    function: str | None = None
    number: int | None = None
    passes: int = 0  # how many runs of passes could be skipped
    validation: Validation | None = None  # of the whole pipeline
    replay: Replay | None = None  # of the machine code, where `llc` was given
    notes: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()
    _machine_code: tuple[CodeGenerator, str] | None = None  # the one at fault, and its input

    @property
    def functions(self) -> pd.DataFrame | None:
        """`Validation.functions` for the whole pipeline; None if the pipeline crashed."""
        return self.validation.functions if self.validation is not None else None

    @property
    def diff(self) -> str:
        """What the pass changed, as a unified diff without metadata."""
        old, new = functions_in(str(self.before)), functions_in(str(self.after))
        lines: list[str] = []
        for name in old | new:
            sides = (old.get(name, "").splitlines(), new.get(name, "").splitlines())
            lines += difflib.unified_diff(*sides, f"before/{name}", f"after/{name}", lineterm="")
        return "\n".join(lines)

    @property
    def is_complete(self) -> bool:
        """Whether it found a pass, or else checked every function in full."""
        is_checked = self.validation is not None and self.validation.is_complete
        is_replayed = self.replay is None or self.replay.ok
        return self.pass_name is not None or (is_checked and is_replayed)

    def sentences(self) -> list[str]:
        return self.validation.sentences() if self.validation is not None else []

    def _find(self, rules: Sequence[str] | None) -> list[Finding]:
        if self.pass_name is None or self.counterexample is None:
            return []
        return [miscompile(self.counterexample, self.before, f"After {self.pass_name}, ")]

    def confirm(self) -> Confirmation:
        """Execute both versions as machine code, on the counterexample's inputs."""
        return confirm(self)

    def __repr__(self) -> str:
        if self.pass_name is None:
            lines = [f"{self.command}: {_without_culprit(self._verdicts())}"]
        else:
            on = f" on {short_name(self.before, self.function)}" if self.function else ""
            place = f", pass {self.number:,} of {self.passes:,}," if self.number else ""
            kind = self.counterexample.kind if self.counterexample else ""
            does = {"crash": "crashes", "invalid": "makes invalid IR"}.get(
                kind, "changes behaviour"
            )
            who = "the code generator" if self.pass_name == CODE_GENERATOR else self.pass_name
            lines = [f"{self.command}: {who}{on}{place} {does}", str(self.counterexample)]
        return "\n  ".join([*lines, *self.notes])

    def _verdicts(self) -> list[str]:
        """For each function, the first verdict on its IR or its machine code that is in doubt."""
        rows = self.validation._functions if self.validation is not None else ()
        verdicts = {row.function: row.verdict for row in rows}
        for replayed in self.replay._functions if self.replay is not None else ():
            if replayed.verdict != AGREES and verdicts.get(replayed.function, AGREES) == AGREES:
                verdicts[replayed.function] = PARTLY_CHECKED
        return list(verdicts.values())

    def _repr_html_(self) -> str:
        return with_details(self, "What the pass changed", self.diff if self.pass_name else "")


def bisect(
    input: Source,
    passes: str = DEFAULT_PASSES,
    flags: Flags = (),
    opt: PathLike | None = None,
    functions: Selection = None,
    *,
    skip: str | Sequence[str] = (),
    llc: PathLike | None = None,
    level: int = 2,
    jobs: int | None = None,
    runs: int = 300,
    seed: int = 0,
    nothrow: Selection = (),
    inputs: GivenInputs | None = None,
    harness: Module | None = None,
) -> Bisection:
    """Name the first of LLVM's passes that changes what a function does, on any path.

    It validates the whole pipeline, and searches `-opt-bisect-limit` if a function differs. Passes
    that LLVM never skips are checked too, and one that crashes or leaves invalid IR is named in the
    same way. A fault that a later pass undoes is not seen, and the pass that is named may only
    expose a fault in a required pass after it.

    `input`, `passes`, `flags` and `opt` are those of `ehlab.pipeline`. `functions`, `jobs`, `runs`,
    `seed`, `nothrow`, `inputs` and `harness` are those of `ehlab.validate`.

    Args:
        skip: Optional passes to leave out, of the optimizer or of `llc`, so that a known fault
            hides no other. It needs LLVM 22.
        llc: A code generator whose passes to search too. Only then is the module's code executed,
            as by `ehlab.replay`.
        level: Its level of optimization.
    """
    names = list(listed(skip))
    if not all(isinstance(name, str) and name for name in names):
        raise Error(f"ehlab.bisect: skip takes the names of passes, not {skip!r}")
    generator = None if llc is None else CodeGenerator.find(llc, level)
    if generator and opt is None:
        opt = generator.sibling("opt")
    compilation = prepare(input, passes, flags, opt, "ehlab.bisect").skipping(names)
    search = _Search(compilation, Options(runs, seed, nothrow, inputs, harness))
    found = search.run(functions, jobs)
    if found.pass_name is None and generator:
        replayer = Replayer(found.after, _surviving(found, functions), found._options)
        found = _in_code_generator(found, search.optimize(ALL).ir, generator, replayer, names)
    notes = list(found.notes)
    if found.pass_name is None and generator is None:
        notes.append(
            "The code generator was not checked. To run its machine code too, name an llc."
        )
    if found.skipped:
        notes.append(f"Skipped, and so not checked: {enumerated(found.skipped)}.")
    if idle := [name for name in names if name not in found.skipped]:
        notes.append(f"Not skipped, since no optional pass of that name ran: {enumerated(idle)}.")
    return replace(found, notes=tuple(notes))


def _first_wrong(executions: Sequence[Execution], is_wrong: Callable[[int], bool]) -> int:
    """The index of the run that turns it wrong, given that it is wrong after the last.

    `is_wrong` takes a limit.
    """
    with progress_bar("Bisecting", total=len(executions).bit_length(), unit="step") as bar:

        def probe(execution: Execution) -> bool:
            bar.update()
            return is_wrong(execution.number or 0)

        return bisect_left(executions, True, hi=len(executions) - 1, key=probe)


class _Search:
    def __init__(self, compilation: Compilation, options: Options) -> None:
        self._compilation = compilation
        self._optimizer = compilation.optimizer
        self._options = options
        self.optimize = cache(compilation.up_to)
        self._module = cache(compilation.module)

    def run(self, functions: Selection, jobs: int | None) -> Bisection:
        try:
            executions = pass_log.executions(self.optimize(ALL).log)
        except Timeout:
            raise
        except Crash as crash:
            return self._crash(crash)
        base, final = self._at(0), self._at(ALL)
        chosen = None if functions is None else self._names(functions)
        whole = self._options.validate(base, final, chosen, jobs, progress=True)
        self._options = Options(**whole.options)
        count = len(executions) + len(self._compilation.gate.numbers)
        found = replace(self._nothing(base, final), validation=whole, passes=count)
        if whole.counterexamples:
            return self._among_optional_passes(found, whole.counterexamples, executions)
        notes = (*repr(whole).split("\n  "), *found.notes)
        return self._among_required_passes(found, chosen) or replace(found, notes=notes)

    def _at(self, limit: int) -> Module:
        return self._module(self.optimize(limit).ir)

    def _before(self, execution: Execution) -> Module:
        return self._at((execution.number or 1) - 1)

    def _names(self, functions: Selection) -> list[str]:
        return [f.name for f in chosen_functions(self._at(0), functions, "ehlab.bisect")]

    def _nothing(self, before: Module, after: Module) -> Bisection:
        compilation, command = self._compilation, str(self._optimizer)
        found = Bisection(None, before, after, None, command, self._options, compilation)
        return replace(found, notes=compilation.notes, skipped=compilation.gate.names)

    def _among_optional_passes(
        self, found: Bisection, known: Sequence[Counterexample], executions: list[Execution]
    ) -> Bisection:
        base, quick = found.before, replace(self._options, runs=_QUICK_RUNS)
        known = _replayable_first(base, known)

        @cache
        def difference(module: Module) -> Counterexample | None:
            return recheck(base, module, known, quick)

        def is_wrong(limit: int) -> bool:
            return difference(self._at(limit)) is not None

        # The search is quick, so what it takes to be the last right module gets a full check.
        index = _first_wrong(executions, is_wrong)
        while missed := recheck(base, self._before(executions[index]), known, self._options):
            known = [missed, *known]
            difference.cache_clear()
            index = _first_wrong(executions[:index], is_wrong)
        culprit = executions[index]
        before, after = self._before(culprit), self._at(culprit.number or 0)
        from_base = difference(after) or known[0]
        direct = recheck(before, after, [from_base], self._options)
        notes = []
        if direct is None:
            before = base
            notes.append(
                "The difference shows only against the unoptimized module, which `before` is, so "
                "an earlier pass may share the fault."
            )
        if "presplit" in self._compilation.ir:
            notes.append(
                "Coroutines are split in both versions, so the fault may also lie in how "
                "`coro-split` or `coro-elide` treats what this pass leaves."
            )
        return _with_culprit(found, culprit, before, after, direct or from_base, notes)

    def _among_required_passes(
        self, found: Bisection, chosen: list[str] | None
    ) -> Bisection | None:
        """Those that no limit skips. They change few functions, so only those are run."""
        ir = self._compilation.ir
        old, new = PrintedModule(ir), PrintedModule(self.optimize(0).ir)
        changed = _changed(old, new)
        names = [name for name in _with_callers(old, changed) if name in new.functions]
        names = [name for name in names if chosen is None or name in chosen]
        if not names:
            return None
        before = self._module(ir)
        known: Sequence[Counterexample] = validate_again(
            before, found.before, names, self._options
        ).counterexamples
        if not known:
            return None
        known = _replayable_first(before, known)
        options = ["-print-changed=quiet", "-print-module-scope", *only_functions(changed)]
        log = self._compilation.up_to(0, *options).log
        for dump in pass_log.dumps(log):
            after = self._module(dump.text)
            if example := recheck(before, after, known, self._options):
                return _with_culprit(found, dump.execution, before, after, example, [])
            before = after
        note = "The passes that LLVM never skips change behaviour, though none does so alone."
        required = Execution("required passes", "module", ())
        return _with_culprit(found, required, self._module(ir), found.before, known[0], [note])

    def _crash(self, crash: Crash) -> Bisection:
        """The pass that was running is the last that the pass manager lists."""
        log = crash.output
        ir, gate = self._compilation.ir, self._compilation.gate
        try:
            self._optimizer.run(ir, gate.up_to(ALL), lists_passes=True)
        except Crash as again:
            log = again.output
        executions = pass_log.executions(log)
        if not executions:
            raise crash
        last = executions[-1]
        numbered = [e for e in executions[-2:] if e.number and e.pass_name == last.pass_name]
        culprit = numbered[0] if numbered else last
        before = self._before(culprit) if culprit.number else self._module(ir)
        example = Counterexample(next(iter(culprit.functions), ""), "crash", str(crash))
        found = replace(self._nothing(before, before), passes=culprit.number or 0)
        return _with_culprit(found, culprit, before, before, example, [])


def _replayable_first(module: Module, examples: Sequence[Counterexample]) -> list[Counterexample]:
    """One that machine code can confirm is the best to show."""
    return sorted(examples, key=lambda example: not is_replayable(module, example))


def _with_culprit(
    found: Bisection,
    execution: Execution,
    before: Module,
    after: Module,
    example: Counterexample,
    notes: list[str],
) -> Bisection:
    return replace(
        found,
        pass_name=execution.pass_name,
        function=next(iter(execution.functions), None),
        number=execution.number,
        before=before,
        after=after,
        counterexample=example,
        notes=(*notes, *found.notes),
    )


def _changed(old: PrintedModule, new: PrintedModule) -> list[str]:
    return [
        name
        for name, ref in old.functions.items()
        if ref not in new.globals
        or without_numbering(old.globals[ref].body) != without_numbering(new.globals[ref].body)
    ]


def _with_callers(module: PrintedModule, names: list[str]) -> list[str]:
    callers: dict[str, list[str]] = {}
    for ref in module.functions.values():
        for named in module.mentions(ref):
            callers.setdefault(named, []).append(ref)
    reached = set(
        reach([module.functions[name] for name in names], lambda ref: callers.get(ref, ()))
    )
    return [name for name, ref in module.functions.items() if ref in reached]


def _without_culprit(verdicts: list[str]) -> str:
    """What it means that no pass was found, which depends on how much was checked."""
    if set(verdicts) <= {NOT_CHECKED}:
        return "nothing could be checked, so any pass may change behaviour"
    if unsure := len(verdicts) - verdicts.count(AGREES):
        share = f"{unsure} of {counted(len(verdicts), 'function')}"
        return f"{share} could not be checked in full; in what was run, no pass changes behaviour"
    return "no pass was found to change behaviour"


def _surviving(found: Bisection, functions: Selection) -> list[str] | None:
    """Those of the chosen functions that the optimizer has left."""
    if functions is None:
        return None
    chosen = chosen_functions(found.before, functions, "ehlab.bisect")
    return [function.name for function in chosen if found.after.get(function.ref)]


def _in_code_generator(
    found: Bisection, ir: str, generator: CodeGenerator, replayer: Replayer, skip: Sequence[str]
) -> Bisection:
    assert generator.program
    log = partial(generator.log, ir, found.after.name)
    gate = PassGate.skipping(skip, generator.program, log)
    whole = replace(generator, options=gate.by_name)
    replay = replayer.check(whole, ir)
    found = replace(found, replay=replay, skipped=tuple(dict.fromkeys(found.skipped + gate.names)))
    if not replay.counterexample:
        return replace(found, notes=(*found.notes, *repr(replay).split("\n  ")))
    executions = pass_log.executions(log(gate.up_to(ALL)))
    suspects = replayer.only([example.function for example in replay.counterexamples])

    @cache
    def difference(limit: int) -> Counterexample | None:
        return suspects.check(replace(generator, options=(gate.up_to(limit),)), ir).counterexample

    culprit, notes = Execution(CODE_GENERATOR, "module", ()), []
    if example := difference(0) if executions else replay.counterexample:
        notes.append(
            "It goes wrong with every optional pass skipped, so the fault is in one that must "
            "run, such as instruction selection or register allocation."
        )
    else:
        culprit = executions[_first_wrong(executions, lambda limit: bool(difference(limit)))]
        example = difference(culprit.number or 0) or replay.counterexample
    count = len(executions) + len(gate.numbers)
    found = replace(found, command=str(generator), passes=count, _machine_code=(whole, ir))
    return _with_culprit(found, culprit, found.after, found.after, example, notes)
