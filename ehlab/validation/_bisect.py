"""`ehlab.bisect`: find the first of LLVM's passes after which a function behaves differently.

It searches over `-opt-bisect-limit` (llvm/lib/IR/OptBisect.cpp), under which LLVM skips each
optional pass after the first so many. Required passes, such as `coro-split`, still run, so every
candidate is a whole program. The search finds a pass that turns agreement into a difference; that
is the first one unless a later pass hides an earlier fault again.
"""

from __future__ import annotations

import difflib
import html
import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TYPE_CHECKING, Any

from ehlab.abi.display_names import short_name
from ehlab.inputs.arguments import Selection, chosen_functions
from ehlab.inputs.loading import Flags
from ehlab.ir import Module
from ehlab.ir.analysis.orders import reach
from ehlab.llvm import pass_log
from ehlab.llvm.llc import CodeGenerator
from ehlab.llvm.optimizer import DEFAULT_PASSES, Optimized, major_version
from ehlab.llvm.pass_log import Execution
from ehlab.llvm.printed import PrintedModule, without_numbering
from ehlab.results import Finding, Result
from ehlab.support.errors import Crash, Timeout
from ehlab.support.files import PathLike
from ehlab.support.progress import progress_bar
from ehlab.support.wording import counted
from ehlab.validation._compilation import Compilation, Source, prepare
from ehlab.validation._rechecking import Options, recheck, validate_again
from ehlab.validation._replay import Confirmation, Replay, Replayer, confirm
from ehlab.validation._results import AGREES, NOT_CHECKED, Validation, miscompile
from ehlab.validation._validate import validate
from ehlab.validation.counterexample import Counterexample
from ehlab.validation.history import functions_in
from ehlab.validation.runs import record

if TYPE_CHECKING:
    import pandas as pd

CODE_GENERATOR = "code generator"  # the name for its passes that cannot be skipped

_QUICK_RUNS = 20
_ALL = -1  # the limit under which every pass runs, and is listed
_SKIPPED_WRAPPER = re.compile(r"NOT running pass \((\d+)\) inliner-ml-advisor-release ")
_HAS_INTERVALS = 22  # the first release with -opt-bisect=1-5,9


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
    """

    pass_name: str | None
    before: Module
    after: Module
    counterexample: Counterexample | None
    command: str
    function: str | None = None
    number: int | None = None
    passes: int = 0  # how many runs of passes could be skipped
    validation: Validation | None = None  # of the whole pipeline
    replay: Replay | None = None  # of the machine code, where `llc` was given
    notes: tuple[str, ...] = ()
    _options: Options = field(default_factory=dict)
    _compilation: Compilation | None = None
    _machine_code: tuple[CodeGenerator, str] | None = None  # the guilty one, and its input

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
        return self.pass_name is not None or is_checked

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
            lines = [f"{self.command}: {_acquittal(self.validation)}"]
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

    def _repr_html_(self) -> str:
        shown = f'<pre style="white-space: pre-wrap">{html.escape(repr(self))}</pre>'
        diff = self.diff if self.pass_name else ""
        details = f"<summary>What the pass changed</summary><pre>{html.escape(diff)}</pre>"
        return f"{shown}<details>{details}</details>" if diff else shown


def bisect(
    input: Source,
    passes: str = DEFAULT_PASSES,
    flags: Flags = (),
    opt: PathLike | None = None,
    functions: Selection = None,
    *,
    llc: PathLike | None = None,
    level: int = 2,
    jobs: int | None = None,
    runs: int = 300,
    seed: int = 0,
    nothrow: Selection = (),
    inputs: Mapping[str, Iterable[Sequence[Any]]] | None = None,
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
        llc: A code generator whose passes to search too. Only then is the module's code executed,
            as by `ehlab.replay`.
        level: Its level of optimization.
    """
    options = {"runs": runs, "seed": seed, "nothrow": nothrow, "inputs": inputs, "harness": harness}
    generator = None if llc is None else CodeGenerator.find(llc, level)
    if generator and opt is None:
        opt = generator.sibling("opt")
    search = _Search(prepare(input, passes, flags, opt, "ehlab.bisect"), options)
    found = search.run(functions, jobs)
    if found.pass_name is not None:
        return found
    if generator is None:
        note = "The code generator was not checked. To run its machine code too, name an llc."
        return replace(found, notes=(*found.notes, note))
    replayer = Replayer(found.after, _surviving(found, functions), found._options)
    return _in_code_generator(found, search.optimize(_ALL).ir, generator, replayer)


def _first(count: int, is_wrong: Callable[[int], bool]) -> int:
    """The limit from 1 to `count` at which it turns wrong, given that it is wrong at `count`."""
    with progress_bar("Bisecting", total=count.bit_length(), unit="step") as bar:

        def probe(limit: int) -> bool:
            bar.update()
            return is_wrong(limit)

        return bisect_left(range(count), True, lo=1, key=probe)


class _Search:
    def __init__(self, compilation: Compilation, options: Options) -> None:
        self._compilation = compilation
        self._optimizer = compilation.optimizer
        self._options = options
        self.optimize = cache(self._optimize)
        self._module = cache(compilation.module)

    def run(self, functions: Selection, jobs: int | None) -> Bisection:
        try:
            listed = pass_log.executions(self.optimize(_ALL).log)
        except Timeout:
            raise
        except Crash as crash:
            return self._crash(crash)
        base, final = self._at(0), self._at(_ALL)
        chosen = None if functions is None else self._names(functions)
        whole = validate(base, final, functions=chosen, jobs=jobs, **self._options)
        self._options = whole.options
        found = replace(self._nothing(base, final), validation=whole, passes=len(listed))
        if whole.counterexamples:
            return self._among_optional_passes(found, whole.counterexamples, listed)
        notes = (*repr(whole).split("\n  "), *found.notes)
        return self._among_required_passes(found, chosen) or replace(found, notes=notes)

    def _optimize(self, limit: int) -> Optimized:
        optimizer, ir = self._optimizer, self._compilation.ir
        lenient = () if optimizer.is_clang else ("-disable-verify",)
        done = optimizer.run(ir, f"-opt-bisect-limit={limit}", *lenient)
        # LLVM 22 can skip the inliner's whole pipeline, and `coro-split` with it.
        wrapper = _SKIPPED_WRAPPER.search(done.log) if "@llvm.coro." in ir else None
        if wrapper and major_version(optimizer.program) >= _HAS_INTERVALS:
            allowed = f"1-{limit},{wrapper[1]}" if limit else wrapper[1]
            return optimizer.run(ir, f"-opt-bisect={allowed}", *lenient)
        return done

    def _at(self, limit: int) -> Module:
        return self._module(self.optimize(limit).ir)

    def _names(self, functions: Selection) -> list[str]:
        return [f.name for f in chosen_functions(self._at(0), functions, "ehlab.bisect")]

    def _nothing(self, before: Module, after: Module) -> Bisection:
        command, notes = str(self._optimizer), self._compilation.notes
        found = Bisection(None, before, after, None, command, notes=notes)
        return replace(found, _options=self._options, _compilation=self._compilation)

    def _among_optional_passes(
        self, found: Bisection, known: Sequence[Counterexample], listed: list[Execution]
    ) -> Bisection:
        base, quick = found.before, {**self._options, "runs": _QUICK_RUNS}
        known = _replayable_first(base, known)

        @cache
        def difference(module: Module) -> Counterexample | None:
            return recheck(base, module, known, quick)

        def is_wrong(limit: int) -> bool:
            return difference(self._at(limit)) is not None

        # The search is quick, so what it takes to be the last right module gets a full check.
        number = _first(len(listed), is_wrong)
        while missed := recheck(base, self._at(number - 1), known, self._options):
            known = [missed, *known]
            difference.cache_clear()
            number = _first(number - 1, is_wrong)
        before, after = self._at(number - 1), self._at(number)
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
        return _blaming(found, listed[number - 1], before, after, direct or from_base, notes)

    def _among_required_passes(
        self, found: Bisection, chosen: list[str] | None
    ) -> Bisection | None:
        """Those that no limit skips. They change few functions, so only those are run."""
        ir = self._compilation.ir
        names = _affected(PrintedModule(ir), PrintedModule(self.optimize(0).ir))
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
        options = ["-opt-bisect-limit=0", "-print-changed=quiet", "-print-module-scope"]
        for dump in pass_log.dumps(self._optimizer.run(ir, *options).log):
            after = self._module(dump.text)
            if example := recheck(before, after, known, self._options):
                return _blaming(found, dump.execution, before, after, example, [])
            before = after
        note = "The passes that LLVM never skips change behaviour, though none does so alone."
        required = Execution("required passes", "module", ())
        return _blaming(found, required, self._module(ir), found.before, known[0], [note])

    def _crash(self, crash: Crash) -> Bisection:
        """The pass that was running is the last that the pass manager lists."""
        log = crash.output
        try:
            self._optimizer.run(self._compilation.ir, "-opt-bisect-limit=-1", lists_passes=True)
        except Crash as again:
            log = again.output
        listed = pass_log.executions(log)
        if not listed:
            raise crash
        last = listed[-1]
        numbered = [e for e in listed[-2:] if e.number and e.pass_name == last.pass_name]
        guilty = numbered[0] if numbered else last
        before = (
            self._at(guilty.number - 1) if guilty.number else self._module(self._compilation.ir)
        )
        example = Counterexample(next(iter(guilty.functions), ""), "crash", str(crash))
        found = replace(self._nothing(before, before), passes=guilty.number or 0)
        return _blaming(found, guilty, before, before, example, [])


def _replayable_first(module: Module, examples: Sequence[Counterexample]) -> list[Counterexample]:
    """One that machine code can confirm is the best to show."""

    def cannot_replay(example: Counterexample) -> bool:
        if example.scenario is None or example.function not in module:
            return True
        return bool(record(module, example.function, example.scenario).problem)

    return sorted(examples, key=cannot_replay)


def _blaming(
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


def _affected(old: PrintedModule, new: PrintedModule) -> list[str]:
    """The functions of both modules whose code has changed, and all that call them."""
    changed = [
        ref
        for ref in old.functions.values()
        if ref not in new.globals
        or without_numbering(old.globals[ref].body) != without_numbering(new.globals[ref].body)
    ]
    callers: dict[str, list[str]] = {}
    for ref in old.functions.values():
        for named in old.mentions(ref):
            callers.setdefault(named, []).append(ref)
    reached = set(reach(changed, lambda ref: callers.get(ref, ())))
    return [name for name, ref in old.functions.items() if ref in reached and name in new.functions]


def _acquittal(validation: Validation | None) -> str:
    """What it means that no pass was found, which depends on how much was checked."""
    verdicts = [row.verdict for row in validation._functions] if validation is not None else []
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
    found: Bisection, ir: str, generator: CodeGenerator, replayer: Replayer
) -> Bisection:
    replay = replayer.check(generator, ir)
    found = replace(found, replay=replay)
    if not replay.counterexample:
        summary = repr(replay).partition("\n")[0]
        return replace(found, notes=(*found.notes, summary))
    listed = generator.optional_passes(ir, found.after.name)
    suspects = replayer.only([example.function for example in replay.counterexamples])

    @cache
    def difference(limit: int) -> Counterexample | None:
        limited = replace(generator, options=(f"-opt-bisect-limit={limit}",))
        return suspects.check(limited, ir).counterexample

    guilty, notes = Execution(CODE_GENERATOR, "module", ()), []
    if example := difference(0):
        notes.append(
            "It goes wrong with every optional pass skipped, so the fault is in one that must "
            "run, such as instruction selection or register allocation."
        )
    else:
        guilty = listed[_first(len(listed), lambda limit: difference(limit) is not None) - 1]
        example = difference(guilty.number or 0) or replay.counterexample
    found = replace(
        found, command=str(generator), passes=len(listed), _machine_code=(generator, ir)
    )
    return _blaming(found, guilty, found.after, found.after, example, notes)
