"""`ehlab.pipeline`: what each of LLVM's own passes does to each function's exception handling."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from ehlab.abi.display_names import with_names
from ehlab.inputs import formats
from ehlab.inputs.arguments import Selection, listed
from ehlab.inputs.discovery import Input
from ehlab.inputs.loading import Flags
from ehlab.ir import Function, Module
from ehlab.llvm import pass_log
from ehlab.llvm.optimizer import DEFAULT_PASSES, Optimizer, only_functions
from ehlab.llvm.printed import name_the_numbered_locals
from ehlab.llvm.tools import major_version
from ehlab.project import in_parallel
from ehlab.results import Result
from ehlab.results.views import Overview, Table
from ehlab.support.errors import Error, NotApplicable, unknown
from ehlab.support.files import PathLike
from ehlab.support.frames import frame
from ehlab.support.progress import progress_bar
from ehlab.support.wording import counted
from ehlab.validation._compilation import Compilation, Source, as_input, prepare
from ehlab.validation.history import (
    Histories,
    Version,
    describe,
    functions_in,
    has_exceptions_or_arc,
    symbol_table,
)

if TYPE_CHECKING:
    import pandas as pd

_FEW_FUNCTIONS = 40  # up to this many, even those without exceptions or ARC are followed
_PRINTS_A_LOOPS_FUNCTION = 20  # the first release with -print-loop-func-scope
_FUNCTIONS_IN_A_RUN = 32


@dataclass(frozen=True)
class StepRow:
    function: str
    step: int
    pass_name: str
    invokes: int
    pads: int
    cleanups: int
    retains: int
    releases: int
    instructions: int
    changes_eh: bool
    reason: str


@dataclass(frozen=True)
class _PadRow:
    function: str
    pad: str
    kind: str
    added_by: str | None
    added_at: int
    removed_by: str | None
    removed_at: int | None


class Pipeline(Result):
    """What `ehlab.pipeline` found.

    Attributes:
        name: The input.
        command: What ran the passes.
        notes: What is left out.
    """

    def __init__(
        self, name: str, command: str, versions: dict[str, list[Version]], notes: Iterable[str]
    ) -> None:
        self.name = name
        self.command = command
        self.notes = tuple(notes)
        self._versions = versions
        self._symbols = symbol_table(versions, name)

    @property
    def functions(self) -> list[str]:
        """The linkage names of the functions that were followed."""
        return list(self._versions)

    @cached_property
    def steps(self) -> pd.DataFrame:
        """A row for each function at the start, and for each pass that changed it.

        Columns:
            step, pass_name: The stepper's number, which is 0 at the start, and the pass.
            invokes, pads, cleanups, retains, releases, instructions: How many there are after it.
            changes_eh: Whether it changed more than other instructions.
            reason: The change in words.
        """
        return with_names(
            frame((row for name in self._versions for row in self.step_rows(name)), StepRow),
            self._symbols,
        )

    @cached_property
    def pads(self) -> pd.DataFrame:
        """A row for each pad that ever existed.

        Columns:
            pad, kind: Its block's name, and its instruction. A pad that is split or renamed is
                removed and added. Numbered blocks are named first, so `%5` is `%bb5`.
            added_by, added_at, removed_by, removed_at: The passes, and their steps.
        """
        return with_names(
            frame((row for name in self._versions for row in self._pad_rows(name)), _PadRow),
            self._symbols,
        )

    def removed_by(self, function: str | Function, pad: str) -> str | None:
        """The pass that removed the block `pad` from `function`; None if it stays."""
        name = self.linkage_name(function)
        rows = {row.pad: row for row in self._pad_rows(name)}
        label = str(pad).removeprefix("%")
        row = rows.get(label) or rows.get(f"bb{label}")
        if row is None:
            raise unknown("pad", label, rows, f"{self.name}: {self._symbols.demangle(name)}")
        return row.removed_by

    def ir(self, function: str | Function, step: int = -1) -> str:
        """The `function` after a `step`, without its metadata. It is empty once it is deleted."""
        versions = self._versions[self.linkage_name(function)]
        if not isinstance(step, int) or not -len(versions) <= step < len(versions):
            raise Error(f"{self.name}: the steps are 0 to {len(versions) - 1}, not {step!r}")
        return versions[step].text

    def overview(self) -> Overview:
        shown = self.steps[self.steps["changes_eh"]].drop(columns=["changes_eh", "instructions"])
        return Overview(self._summary(), [Table(shown)])

    def __repr__(self) -> str:
        return "\n  ".join([self._summary(), *self.notes])

    def _summary(self) -> str:
        rows = [row for name in self._versions for row in self.step_rows(name) if row.step]
        return (
            f"{self.name}, {self.command}: {counted(len(rows), 'step')} in "
            f"{counted(len(self._versions), 'function')}; invokes, pads, retains or releases "
            f"change in {sum(row.changes_eh for row in rows):,}"
        )

    def linkage_name(self, function: str | Function) -> str:
        return _find(self._symbols, function)

    def versions_of(self, name: str) -> list[Version]:
        return self._versions[name]

    def step_rows(self, name: str) -> Iterator[StepRow]:
        versions = self._versions[name]
        yield StepRow(name, 0, "", *versions[0].counts, False, "The function as it first appears.")
        for step, (old, new) in enumerate(pairwise(versions), 1):
            changes_eh = old.counts[:-1] != new.counts[:-1] or bool(old.named_pads_not_in(new))
            yield StepRow(name, step, new.pass_name, *new.counts, changes_eh, describe(old, new))

    def _pad_rows(self, name: str) -> Iterator[_PadRow]:
        versions = self._versions[name]
        for step, (old, new) in enumerate(pairwise([Version((), ""), *versions])):
            for pad in new.named_pads_not_in(old):
                end = next(
                    (i for i in range(step, len(versions)) if pad not in versions[i].pads), 0
                )
                removal = (versions[end].pass_name, end) if end else (None, None)
                yield _PadRow(name, pad, new.pads[pad], new.pass_name or None, step, *removal)


def pipeline(
    input: Source,
    passes: str = DEFAULT_PASSES,
    flags: Flags = (),
    opt: PathLike | None = None,
    functions: Selection = None,
) -> Pipeline:
    """Run LLVM's own passes, of any release from 14, and keep each function as each left it.

    Args:
        input: A module, or the path of source, IR, bitcode, or what `-print-after-all`,
            `-print-before-all` or `-print-changed` printed. A file goes as it is, so an older `opt`
            needs IR in its own dialect.
        passes: As `opt` takes them. For source, `default<O…>` is clang's own pipeline, which alone
            has ARC's passes, and other passes run on what the front end writes.
        flags: For clang, or for `opt` if the input is IR. With the default `passes`, a level from
            `-O1` among them holds.
        opt: The `opt` or clang to run, such as `opt-14`. The other tools are found beside it.
        functions: Those to follow, which saves time in a large file. In a module of more than 40,
            the default is those that have an invoke or an ARC call.
    """
    source = as_input(input, flags, "ehlab.pipeline")
    if log := _log_in(source):
        return _from_log(source.path, log, functions)
    return _from_run(prepare(input, passes, flags, opt, "ehlab.pipeline"), functions)


def _log_in(source: Input) -> str:
    data = b"" if source.module else source.read()
    text = "" if formats.is_binary(data) else formats.decode(data, source.path)[0]
    return text.replace("\r\n", "\n") if pass_log.is_dump_log(text) else ""


def _from_log(name: str, log: str, functions: Selection) -> Pipeline:
    dumps, histories = pass_log.dumps(log), Histories({})
    histories.follow(progress_bar("Reading dumps", dumps, unit="dump"))
    versions = histories.versions
    if not versions:
        raise NotApplicable(f"{name}: none of its dumps has the IR of a whole function")
    if functions is not None:
        symbols = symbol_table(versions, name)
        versions = {n: versions[n] for n in (_find(symbols, f) for f in listed(functions))}
    notes = list(_limits(histories, versions))
    if dumps[0].when == "after":
        notes.append("No dump shows the IR before the first pass, so step 0 is the IR after it.")
    if machine := sum(dump.execution.scope == "machine" for dump in dumps):
        notes.append(f"Machine code is not shown: {counted(machine, 'dump')} of it were left out.")
    return Pipeline(name, "as dumped", versions, notes)


def _from_run(compilation: Compilation, functions: Selection) -> Pipeline:
    optimizer, ir = compilation.optimizer, name_the_numbered_locals(compilation.ir)
    start, final = functions_in(ir), functions_in(optimizer.run(ir).ir)
    everything = list(start | final)
    if not everything:
        raise NotApplicable(f"{optimizer.name}: no function has a body")
    notes = list(compilation.notes)
    if functions is not None:
        symbols = symbol_table(everything, optimizer.name)
        chosen = list(dict.fromkeys(_find(symbols, function) for function in listed(functions)))
    elif len(everything) <= _FEW_FUNCTIONS:
        chosen = everything
    else:
        texts = {name: start.get(name, "") + "\n" + final.get(name, "") for name in everything}
        chosen = [name for name in everything if has_exceptions_or_arc(texts[name])]
        notes.append(
            f"Of {counted(len(everything), 'function')}, those were followed that have an invoke "
            "or an ARC call at the start or at the end. Name any other in functions=."
        )

    def follow(names: list[str], lists_every_pass: bool) -> Histories:
        histories = Histories({name: start[name] for name in names if name in start})
        histories.follow(_changes(optimizer, ir, names, lists_every_pass))
        histories.finish({name: final[name] for name in names if name in final})
        histories.versions = {name: histories.versions[name] for name in names}
        return histories

    def follow_fully(names: list[str]) -> Histories:
        """Only the long list of every pass tells of one that deletes its loop."""
        is_old = major_version(optimizer.program) < _PRINTS_A_LOOPS_FUNCTION
        histories = follow(names, is_old)
        if not is_old and (unclear := histories.with_unknown_passes()):
            histories.versions |= follow(unclear, True).versions
        return histories

    versions: dict[str, list[Version]] = {}
    batches = [
        chosen[i : i + _FUNCTIONS_IN_A_RUN] for i in range(0, len(chosen), _FUNCTIONS_IN_A_RUN)
    ]
    for histories in in_parallel(follow_fully, batches, "Following passes", unit="run"):
        notes += _limits(histories, histories.versions)
        versions |= histories.versions
    return Pipeline(optimizer.name, str(optimizer), versions, dict.fromkeys(notes))


def _changes(
    optimizer: Optimizer, ir: str, names: list[str], lists_every_pass: bool
) -> list[pass_log.Dump]:
    """The functions before and after each pass that changes them."""
    options = ["-print-changed" if lists_every_pass else "-print-changed=quiet"]
    options += ["-print-before-changed", *only_functions(names)]
    if major_version(optimizer.program) >= _PRINTS_A_LOOPS_FUNCTION:
        options.append("-print-loop-func-scope")
    return pass_log.dumps(optimizer.run(ir, *options).log)


def _limits(histories: Histories, versions: dict[str, list[Version]]) -> Iterator[str]:
    if histories.unprinted_loop_passes:
        yield (
            "After a loop pass this LLVM printed only the loop, so such a pass shares its step "
            "with the passes up to the next print of the whole function."
        )
    if any(label.isdigit() for each in versions.values() for v in each for label in v.pads):
        yield (
            "Pads whose blocks have only numbers are counted, but `pads` cannot follow them. "
            "clang keeps names with -fno-discard-value-names."
        )


def _find(symbols: Module, function: str | Function) -> str:
    return symbols[function.ref if isinstance(function, Function) else function].name
