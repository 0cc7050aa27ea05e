"""Hold a counterexample of the interpreter's against a real run of both versions.

The old version's run is recorded, and both versions' machine code is played that script. The
difference is confirmed only if the old code follows it and the new code does not.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

from ehlab.inputs.loading import parse
from ehlab.ir import Module
from ehlab.llvm.optimizer import Optimizer
from ehlab.llvm.replay_plan import Departure, Script
from ehlab.llvm.tools import require_tool
from ehlab.support.errors import Error, NotApplicable
from ehlab.validation._departures import RunDescription
from ehlab.validation._harness import Harness, require_runnable
from ehlab.validation._prototypes import Unscriptable
from ehlab.validation._pruning import without_bodies
from ehlab.validation._replay import MACHINE_CODE, REFERENCE, has_unlowered_coroutines
from ehlab.validation._scripts import Scripts, ending_at
from ehlab.validation.counterexample import Counterexample
from ehlab.validation.runs import Run, record

# Coroutines must be split to be run, and `coro-split` may be the pass at fault. It lays out
# another frame for code that is optimized.
_LOWERINGS = ("default<O0>", "default<O1>")
_ALIGNMENT = re.compile(r"\balign (\d+)")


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
    with your rights. It is not a sandbox. Freed memory is made inaccessible, so that its use shows.
    So is the memory that only the new version reads.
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
    before, after = _as_stubbed(before, example), _as_stubbed(after, example)
    run, scripts = record(before, example.function, example.scenario), Scripts(before)
    try:
        script = scripts.of(run)
    except Unscriptable as reason:
        return Confirmation(False, f"the run cannot be replayed: {reason}")
    if example.kind == "memory" and example.function in after:
        new_run = record(after, example.function, example.scenario)
        script = script._replace(final_memory=[*script.final_memory, *_untouched(run, new_run)])
    words = RunDescription(before, run)
    for lowering in _LOWERINGS if has_unlowered_coroutines(before) else _LOWERINGS[:1]:
        if not (old := _play(before, lowering, scripts, script)):
            break
    if old:
        departure = words.departure(old, "the old machine code", "its IR")
        return Confirmation(
            False, f"{words.opening()}, {departure}, so the runs cannot be compared"
        )
    if new := _play(after, lowering, scripts, script):
        departure = words.departure(new, "the new machine code", "the old")
        return Confirmation(True, f"{words.opening()}, {departure}")
    if example.added_load is not None:
        # The object must stay aligned when it is moved, so it may end a little past that address.
        end = example.added_load + -example.added_load % _largest_alignment(before, run)
        guarded = ending_at(script, end)
        if not _play(before, lowering, scripts, guarded) and (
            new := _play(after, lowering, scripts, guarded)
        ):
            departure = words.departure(new, "the new machine code", "the old")
            where = "and no memory lies past what the old code reads"
            return Confirmation(True, f"{words.opening()} {where}, {departure}")
    return Confirmation(
        False,
        f"{words.opening()}, both versions make the same calls and end alike. Undefined behaviour, "
        "or memory that only a callee would read, need not show in this machine code",
    )


def is_replayable(module: Module, example: Counterexample) -> bool:
    """Whether `confirm` could play the counterexample's run. This executes nothing."""
    if example.scenario is None or example.function not in module:
        return False
    try:
        module = _as_stubbed(module, example)
        Scripts(module).of(record(module, example.function, example.scenario))
    except Unscriptable:
        return False
    return True


def _as_stubbed(module: Module, example: Counterexample) -> Module:
    """The callees that the run stubs are only declared, so that machine code calls stubs too."""
    names = set(example.scenario.stubbed if example.scenario else ()) - {example.function}
    refs = [function.ref for function in module.functions if function.name in names]
    return parse(without_bodies(module, refs), name=module.name) if refs else module


def _largest_alignment(module: Module, run: Run) -> int:
    """Of all that the functions of a run promise, for whichever object."""
    text = "\n".join(str(module[name]) for name in {name for name, _ in run.blocks})
    return max(map(int, _ALIGNMENT.findall(text)), default=1)


def _untouched(old: Run, new: Run) -> Iterator[tuple[int, bytes]]:
    """Each byte that only the new version writes, with the value that it starts with."""

    def by_address(memory: Mapping[int, bytes]) -> dict[int, int]:
        return {at: byte for start, data in memory.items() for at, byte in enumerate(data, start)}

    initial, written = by_address(old.memory), by_address(old.final_memory)
    for address in by_address(new.final_memory):
        if address not in written:
            yield address, bytes([initial.get(address, 0)])


def _play(module: Module, lowering: str, scripts: Scripts, script: Script) -> Departure | None:
    ir = str(module)
    if has_unlowered_coroutines(module):
        opt = require_tool("opt", f"{module.name}: splitting its coroutines")
        ir = Optimizer(opt, lowering, ("-force-remove-attribute=optnone",), module.name).run(ir).ir
    code = REFERENCE.object_file(ir, scripts.entries, module.name)
    return Harness(module, scripts).play(code, [script])[0]
