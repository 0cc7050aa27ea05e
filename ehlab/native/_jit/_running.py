"""`ehlab.native.run`: call a function of a module as machine code, in a process of its own."""

from __future__ import annotations

import math
import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ehlab.abi.type_names import canonical
from ehlab.inputs.arguments import require_function, require_module, require_valid
from ehlab.ir import Function, Module
from ehlab.llvm.demangling import demangle
from ehlab.llvm.jit_plan import Plan, Report
from ehlab.llvm.worker import call, time_limit
from ehlab.native._jit._preparation import Preparation, missing_symbols
from ehlab.support.errors import Error, NotApplicable
from ehlab.support.frames import frame

if TYPE_CHECKING:
    import pandas as pd

_JOBS = "ehlab.llvm._jit_job"


@dataclass(frozen=True)
class _EventRow:
    call: int | None
    function: str
    arguments: str
    result: str
    throws: str


@dataclass(frozen=True, repr=False)
class Outcome:
    """What a native run did.

    Attributes:
        status: "returned", "threw", "crashed", "timed out" or "exited".
        value: The result (a tuple for a struct, a name for a pointer), or the exit status.
        exception: The type that escaped.
        signal: The one that ended a crash.
        output: What went to stdout and stderr, up to 16 MB.
    """

    status: str
    value: Any = None
    exception: str | None = None
    signal: str | None = None
    output: str = ""
    _events: tuple[_EventRow, ...] = ()
    _counts: tuple[tuple[str, int], ...] = ()

    @property
    def calls(self) -> list[str]:
        """Each call of a stub, in order."""
        return [f"{e.function}({e.arguments})" for e in self._events if e.call is not None]

    @property
    def events(self) -> pd.DataFrame:
        """The first 100,000 calls of stubs and of the stand-in Objective-C runtime.

        A row has a stub's `call` number, its `arguments`, and its `result` or what it `throws`.
        """
        return frame(self._events, _EventRow)

    @property
    def references(self) -> dict[str, int]:
        """For each object that ARC touched, its retains less its releases and autoreleases."""
        return dict(self._counts)

    def __repr__(self) -> str:
        detail = self.exception or self.signal or ("" if self.value is None else repr(self.value))
        stubbed = f", after {len(self.calls)} calls of stubs" if self.calls else ""
        return f"<Outcome: {self.status}{f' {detail}' if detail else ''}{stubbed}>"


def run(
    module: Module,
    function: str,
    *arguments: float | bytes | str | None,
    timeout: float = 10,
    link: Iterable[Module] = (),
    stub: bool = False,
    returns: Mapping[str, float | Sequence[float]] | None = None,
    throws: Mapping[str | int, str] | None = None,
) -> Outcome:
    """Execute a function natively, in a process of its own, with your rights. It is not a sandbox.

    It compiles what the function reaches, runs the module's constructors and makes the call.
    docs/limits.md#native-runs says what can run.

    Args:
        arguments: Numbers or, for a pointer, None, or bytes or a string, which is copied and
            followed by 4,096 zero bytes.
        timeout: Seconds for the call.
        link: Modules that define what this one declares.
        stub: Stub every external function but those of the language runtimes, allocation, strings
            and printing. A stub returns 0, or a new zeroed object.
        returns: What a stub returns, as in `{"read": [5, 0]}`. The last number repeats.
        throws: What a stub throws, by its name or the number of the stub call, as in
            `{"read": "Base", 3: "int"}`. The object is zeroed, and a `nounwind` call never throws.
    """
    calls = [(function, *arguments)]
    return run_each(
        module, calls, timeout=timeout, link=link, stub=stub, returns=returns, throws=throws
    )[0]


def run_each(
    module: Module,
    calls: Iterable[Sequence[Any]],
    *,
    timeout: float = 10,
    link: Iterable[Module] = (),
    stub: bool = False,
    returns: Mapping[str, float | Sequence[float]] | None = None,
    throws: Mapping[str | int, str] | None = None,
) -> list[Outcome]:
    """Compile once, and execute each `(function, *arguments)` of `calls` in a fresh process.

    `timeout`, `link`, `stub`, `returns` and `throws` are those of `run`.
    """
    require_module(module, "ehlab.native.run")
    if sys.platform != "linux":
        raise NotApplicable(f"{module.name}: native runs need Linux; ehlab.validate works anywhere")
    if not isinstance(timeout, int | float) or not 0 < timeout < 1e6:
        raise Error(f"ehlab.native.run: timeout must be a number of seconds, not {timeout!r}")
    module = _linked(module, link)
    wanted = [_checked_call(module, each) for each in _listed(calls, "calls")]
    results = {_external(module, name): _numbers(name, v) for name, v in _items(returns, "returns")}
    told = {_throwing_call(module, key, type_): type_ for key, type_ in _items(throws, "throws")}
    thrown = list(dict.fromkeys(told.values()))
    named = {*results, *(key for key in told if isinstance(key, str))}
    entries = list(dict.fromkeys(name for name, _ in wanted))
    prepared = Preparation(module, entries, named, stub, thrown)
    plan = Plan(
        prepared.text,
        prepared.objc == "gnu",
        prepared.hooks,
        [(prepared.entries[name], args) for name, args in wanted],
        results,
        {key: thrown.index(type_) for key, type_ in told.items()},
        list(zip(thrown, prepared.thrown_objects, strict=True)),
        timeout,
    )
    limit = time_limit() + len(wanted) * timeout
    doing = f"{module.name}: the JIT"
    missing, reports = call(f"{_JOBS}:run", plan, doing=doing, timeout=limit).value
    if missing:
        raise missing_symbols(module.name, [*map(module.demangle, missing)])
    return [_outcome(report) for report in reports]


def _outcome(report: Report) -> Outcome:
    exception = report.exception
    if exception and exception.startswith("_ZTI"):
        exception = canonical(demangle([exception])[0])
    counts: Counter[str] = Counter()
    for event in report.events:
        if event.change:
            counts[event.arguments] += event.change
    events = tuple(_EventRow(*event[:5]) for event in report.events)
    details = (report.value, exception, report.signal, report.output)
    return Outcome(report.status, *details, events, tuple(counts.items()))


def _linked(module: Module, link: Iterable[Module]) -> Module:
    others = [link] if isinstance(link, Module) else _listed(link, "link")
    modules = [module, *(require_module(other, "ehlab.native.run's link") for other in others)]
    for each in modules:
        require_valid(each)
        if each.triple and each.layout.pointer_size != module.layout.pointer_size:
            raise Error(f"{module.name} and {each.name} have pointers of different sizes")
    if not others:
        return module
    text = call(f"{_JOBS}:link", [*map(str, modules)], doing=f"{module.name}: LLVM's linker").value
    return Module(text, module.origin, demangle)


def _listed(values: Any, name: str) -> list[Any]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise Error(f"ehlab.native.run: {name} must be a list, not {type(values).__name__}")
    return list(values)


def _items(option: Any, name: str) -> list[tuple[Any, Any]]:
    if not isinstance(option, Mapping | None):
        raise Error(f"ehlab.native.run: {name} must be a dict, not {type(option).__name__}")
    return list((option or {}).items())


def _checked_call(module: Module, wanted: Any) -> tuple[str, list[Any]]:
    name, *args = _listed(wanted, "each call") or [None]
    function = module[name.ref if isinstance(name, Function) else name]
    parameters = require_function(function, "ehlab.native.run").signature.parameters
    where = f"{module.name}: {function.demangled}"
    if len(args) != len(parameters):
        raise Error(f"{where} takes {len(parameters)} arguments, and was given {len(args)}")
    for index, (parameter, arg) in enumerate(zip(parameters, args, strict=True)):
        if parameter.type == "ptr":
            is_fit, kinds = isinstance(arg, bytes | str | None), "bytes, a string or None"
        elif parameter.type in ("float", "double"):
            is_fit, kinds = hasattr(arg, "__float__"), "a number"
        else:
            is_fit, kinds = hasattr(arg, "__index__"), "an integer"
        if not is_fit:
            raise Error(
                f"{where}: argument {index + 1} ({parameter.type}) takes {kinds}, not {arg!r}"
            )
    return function.ref, args


def _external(module: Module, name: str) -> str:
    function = module[name]
    if not function.is_declaration:
        raise Error(f"{module.name}: {function.demangled} is defined here, so it cannot be a stub")
    return function.name


def _numbers(name: str, value: Any) -> list[float]:
    values = list(value) if isinstance(value, list | tuple) else [value]
    if not values or not all(isinstance(v, int | float) and math.isfinite(v) for v in values):
        raise Error(
            f"ehlab.native.run: {name} can return a number or a list of them, not {value!r}"
        )
    return values


def _throwing_call(module: Module, key: Any, type_: Any) -> str | int:
    if not isinstance(type_, str) or not canonical(type_):
        raise Error(f"ehlab.native.run: a thrown type is given by its name, not by {type_!r}")
    if isinstance(key, int) and key < 1:
        raise Error(f"ehlab.native.run: calls are counted from 1, so call {key} cannot throw")
    if isinstance(key, int):
        return key
    if module[key].has_attribute("nounwind"):
        raise Error(f"{module.name}: {module[key].demangled} is nounwind, so it cannot throw")
    return _external(module, key)
