"""`emit`, and what it gives back."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ehlab.ir import Function, Module, Origin
from ehlab.ir.text.lexical import escape
from ehlab.ir.utils.promotion import promote_slots
from ehlab.objc import _syntax as syntax
from ehlab.objc._checker import check
from ehlab.objc._emitter import Emitter
from ehlab.objc._expressions import signature
from ehlab.objc._options import Options, choose_options
from ehlab.objc._printer import Listing
from ehlab.objc._typing import Meanings
from ehlab.objc._unit import translation_unit
from ehlab.objc.ivar_layout import Abi
from ehlab.support.errors import Error
from ehlab.support.frames import step_frame
from ehlab.trace import Trace

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class _StepRow:
    step: int
    function: str
    line: int
    action: str
    depth: int
    block: str
    reason: str


class Emission:
    """What `emit` gives.

    Attributes:
        module: The IR.
        input: The module with empty functions, from which `trace` leads to `module`.
        source: A whole file, which clang compiles with `flags` to IR that behaves the same.
    """

    def __init__(
        self, module: Module, input: Module, trace: Trace, options: Options, texts: dict[str, str]
    ) -> None:
        self.module = module
        self.input = input
        self.trace = trace
        self.source = module.origin.source
        self.flags = module.origin.flags
        self._options = options
        self.texts = texts  # of each function, as its steps count the lines

    @property
    def function(self) -> Function:
        """The first function."""
        return self.module.functions[0]

    @property
    def steps(self) -> pd.DataFrame:
        """A row for each step.

        Columns:
            action: `statement`, `push` or `pop` (a scope), `block`, `jump` (through a cleanup),
                `reuse` (a cached pad), `drop` (dead code), `ivar` or `promote`.
            line, depth: The line in `str(function)`, and the depth of the scope stack afterwards.
        """
        return step_frame(self.trace, _StepRow, first=1)

    def __repr__(self) -> str:
        count = len(self.texts)
        subject = self.function.name if count == 1 else f"{count} functions"
        return f"<Emission of {subject} for {self.describe_target()}: {len(self.trace)} steps>"

    def describe_target(self) -> str:
        options = self._options
        arc = ", ARC" if options.arc else ""
        return f"{options.target.triple}, {options.runtime.name} runtime{arc}"


def emit(
    functions: syntax.Function | Iterable[syntax.Function],
    target: str | None = None,
    *,
    runtime: str | None = None,
    abi: Abi | None = None,
    arc: bool | None = None,
    promote: bool = True,
) -> Emission:
    """Turn a function, or several that may call each other, into a module of IR.

    Args:
        functions: One `objc.Function`, or a list. An error gives the line in `str(function)`.
        target: A triple for Apple's systems or Linux; by default arm64 macOS, or x86-64 Linux for
            the GNU runtime.
        runtime: "apple", or "gnu" for GCC's libobjc; by default the target's.
        abi: "fragile" or "non-fragile"; by default fragile for the GNU runtime and 32-bit macOS.
        arc: As `-fobjc-arc -fobjc-arc-exceptions`. By default it is on where a variable is
            `__strong` and the runtime is Apple's.
        promote: End by turning stack slots into SSA values, which the ARC optimizer needs.
    """
    listings = {function: Listing(function) for function in _own_copies(functions)}
    options = choose_options(listings, target, runtime, abi, arc)
    meanings = check(listings, options)
    module = _empty_module(listings, meanings, options)
    before, trace = module.copy(), Trace()
    with trace.watching(module):
        for source, listing in listings.items():
            function = module[source.name]
            Emitter(source, listing, meanings, options, function, trace).run()
            if promote:
                reason = "Promote the stack slots to SSA values, as the ARC optimizer expects them."
                with trace.step(reason, function, "promote", line=len(listing.lines), depth=0):
                    promote_slots(function)
    texts = {source.name: listing.text for source, listing in listings.items()}
    return Emission(module, before, trace, options, texts)


def _own_copies(functions: Any) -> list[syntax.Function]:
    is_many = isinstance(functions, Iterable) and not isinstance(functions, str | Module)
    listed = list(functions) if is_many else [functions]
    for function in listed or [listed]:
        if not isinstance(function, syntax.Function):
            raise Error(
                f"emit needs an ehlab.objc.Function or a list of them, not {function!r}; source "
                "files come in through ehlab.load"
            )
    return [function._clone() for function in listed]


def _empty_module(
    listings: dict[syntax.Function, Listing], meanings: Meanings, options: Options
) -> Module:
    target = options.target
    sections = [f'target datalayout = "{target.datalayout}"\ntarget triple = "{target.triple}"']
    for function in listings:
        prototype = meanings.prototypes[function.name]
        header = signature(function.name, prototype, options, list(function.parameters))
        sections.append(f"declare {header}")
    if options.arc:
        sections.append(_arc_metadata(target.arc_marker))
    source = translation_unit(listings, meanings, target)
    origin = Origin(f"{next(iter(listings)).name}.m", source=source, flags=options.clang_flags)
    module = Module("\n\n".join(sections) + "\n", origin)
    for declared in module.declarations:
        declared.add_block("entry")
    return module


def _arc_metadata(marker: str) -> str:
    """`!0` marks a release as imprecise."""
    if not marker:
        return "!0 = !{}"
    flag = f'i32 1, !"clang.arc.retainAutoreleasedReturnValueMarker", !"{escape(marker.encode())}"'
    return f"!llvm.module.flags = !{{!1}}\n\n!0 = !{{}}\n!1 = !{{{flag}}}"
