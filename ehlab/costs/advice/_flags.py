"""Changes to a build's flags. Each alters what the program does, or what it can be linked with."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ehlab.abi.runtime import Role, role_of
from ehlab.abi.triple import Triple
from ehlab.costs._measurement import MeasuredFile
from ehlab.costs._no_exceptions import NO_EXCEPTIONS
from ehlab.costs.advice._change import ALLOCATION, SCHEME, Change, Row, Verdict
from ehlab.inputs.loading import is_rust
from ehlab.source.trials import Trial

_HAS_SJLJ = ("x86", "x86_64", "arm")
_OF_RUST = re.compile(r"rust_eh_personality|_ZN\w.*17h[0-9a-f]{16}E|_R[CIMNXY].*Cs\w+_\d+\w+")
_BAD_ALLOC = Verdict(False, "A failed allocation can no longer be caught, and runs no cleanups.")
_PANIC_ABORT = ("-C", "panic=abort")


class _FlagChange(NamedTuple):
    change: str
    subject: str
    added: tuple[str, ...]
    verdict: Verdict
    applies: Callable[[MeasuredFile], object]
    removed: tuple[str, ...] = ()
    is_in_gcc: bool = False


def is_of_rust(file: MeasuredFile) -> bool:
    return is_rust(file.source.path) or any(map(_OF_RUST.fullmatch, file.cost.symbols))


def has_invokes(file: MeasuredFile) -> bool:
    return any(cost.invokes for cost in file.cost.functions.values())


def _has_dwarf_tables(file: MeasuredFile) -> bool:
    return file.cost.model == "table" and not Triple.parse(file.cost.triple).is_windows


_FLAG_CHANGES = (
    _FlagChange(
        ALLOCATION,
        "Treat allocation as not throwing",
        ("-fnew-infallible",),
        _BAD_ALLOC,
        lambda file: Role.NEW in map(role_of, file.cost.symbols),
    ),
    _FlagChange(
        SCHEME,
        "Use WebAssembly's own exceptions",
        ("-fwasm-exceptions",),
        Verdict(None, "The engine must support them, and all the program must be built this way."),
        lambda file: file.cost.model == "emscripten",
        ("-enable-emscripten-cxx-exceptions", "-enable-emscripten-sjlj"),
    ),
    _FlagChange(
        SCHEME,
        "Use unwind tables in place of setjmp and longjmp",
        ("-fdwarf-exceptions",),
        Verdict(None, "It changes the ABI: the runtime and every library must unwind by tables."),
        lambda file: file.cost.model == "sjlj",
        ("-fsjlj-exceptions",),
    ),
    _FlagChange(
        SCHEME,
        "Use setjmp and longjmp in place of unwind tables",
        ("-fsjlj-exceptions",),
        Verdict(None, "It changes the ABI, and slows down every function that has a pad."),
        lambda file: _has_dwarf_tables(file) and Triple.parse(file.cost.triple).arch in _HAS_SJLJ,
    ),
    _FlagChange(
        SCHEME,
        "Keep unwind tables only for functions that an exception can leave",
        ("-fno-asynchronous-unwind-tables", "-fno-unwind-tables"),
        Verdict(
            None, "Exceptions work as before, but a backtrace stops at a function without one."
        ),
        _has_dwarf_tables,
        is_in_gcc=True,
    ),
    _FlagChange(
        SCHEME,
        "Assume that the destructor of a thrown object does not throw",
        ("-fassume-nothrow-exception-dtor",),
        Verdict(None, "clang refuses to throw an object whose destructor is not noexcept."),
        lambda file: "__cxa_end_catch" in file.cost.symbols,
    ),
    _FlagChange(
        SCHEME,
        "Handle only C++ exceptions, and no hardware faults",
        (),
        Verdict(False, "A hardware fault no longer runs destructors or enters `catch (...)`."),
        lambda file: "-fasync-exceptions" in file.source.flags,
        ("-fasync-exceptions",),
    ),
    _FlagChange(
        SCHEME,
        "Compile without exceptions the files that allow it",
        NO_EXCEPTIONS.added,
        Verdict(False, "An exception that passes through their code runs none of its destructors."),
        has_invokes,
        is_in_gcc=True,
    ),
)


def flag_changes(files: Sequence[MeasuredFile], has_source: bool) -> Iterator[Change]:
    """For C, C++ and Objective-C. Of IR, only allocation can be estimated."""
    for option in _FLAG_CHANGES:
        own = [
            f for f in files if option.applies(f) and (option.is_in_gcc or not f.source.compiler)
        ]
        if not (labels := [file.label for file in own]):
            continue
        added = " ".join(option.added)
        how = f"add {added}" if added else f"drop {' '.join(option.removed)}"
        advice = f"{option.subject}: {how}."
        row = Row(option.change, advice, None, None, *option.verdict, flags=added)
        if has_source:
            trial = Trial(added=option.added, removed=option.removed)
            yield Change(row, labels, trial, is_for_each_file=trial == NO_EXCEPTIONS)
        elif option.change == ALLOCATION:
            news = {name for file in own for name in file.cost.symbols if role_of(name) is Role.NEW}
            yield Change(row, labels, frozenset(news))


def panic_abort(files: Sequence[MeasuredFile]) -> Iterator[Change]:
    """Rust has no `noexcept`: a crate unwinds, or it does not. Only source can be measured."""
    if unwinding := [file for file in files if has_invokes(file)]:
        flags = " ".join(_PANIC_ABORT)
        advice = f'Abort on a panic: add {flags}, or panic = "abort" to the Cargo profile.'
        risk = "A panic then runs no drops and ends the process, even in a thread or catch_unwind."
        labels = [file.label for file in unwinding if is_rust(file.source.path)]
        row = Row(SCHEME, advice, None, None, False, risk, flags=flags)
        yield Change(row, labels, Trial(added=_PANIC_ABORT))
