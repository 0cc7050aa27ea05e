"""What a survey's worker does with one module. Bytes come in and go out: it needs no file."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import pandas as pd

import ehlab
from ehlab.inputs.arguments import require_valid
from ehlab.inputs.loading import from_bytes
from ehlab.ir import Function, Module, personality_of
from ehlab.llvm.reader import InvalidIR
from ehlab.storage.tables import storable, storable_text
from ehlab.support.errors import Error, NotApplicable
from ehlab.support.frames import frame

LOADING = "load"  # in place of a study's name, where the input could not be read


@dataclass(frozen=True)
class Task:
    name: str
    content: bytes  # IR or bitcode
    studies: tuple[str, ...]
    policies: tuple[str, ...]


@dataclass(frozen=True)
class Answer:
    tables: dict[str, bytes]  # by study, as Parquet
    errors: list[tuple[str, str]]  # (study, message)


@dataclass(frozen=True)
class _Inventory:
    function: str
    demangled: str
    personality: str
    blocks: int
    instructions: int
    invokes: int
    pads: int
    arc_calls: int


@dataclass(frozen=True)
class _Finding:
    function: str
    line: int | None
    rule: str
    message: str


@dataclass(frozen=True)
class _States:
    function: str
    personality: str
    states: int
    tries: int
    calls: int


@dataclass(frozen=True)
class _Tables:
    function: str
    personality: str
    call_sites: int
    actions: int
    types: int


def perform(task: Task) -> Answer:
    answer = Answer({}, [])
    try:
        module = _load(task)
    except Error as error:
        return Answer({}, [(LOADING, str(error))])
    for study in task.studies:
        try:
            if study not in ("inventory", "check"):
                require_valid(module)
            answer.tables[study] = storable(STUDIES[study](module, task)).to_parquet()
        except Exception as error:  # even a fault of ours must not cost the rest of the corpus
            answer.errors.append((study, describe(error)))
    return answer


def describe(error: BaseException) -> str:
    message = str(error) if isinstance(error, Error) else f"{type(error).__name__}: {error}"
    return storable_text(message)


def _load(task: Task) -> Module:
    try:
        return from_bytes(task.content, task.name)
    except InvalidIR:
        return from_bytes(task.content, task.name, verify=False)


def _inventory(module: Module, _: Task) -> pd.DataFrame:
    return frame(map(_take_stock, module.functions), _Inventory)


def _take_stock(function: Function) -> _Inventory:
    return _Inventory(
        function.name,
        function.demangled,
        function.personality.name if function.personality else "",
        len(function.blocks),
        sum(len(block.instructions) for block in function.blocks),
        len(function.invokes()),
        sum(block.pad is not None for block in function.blocks),
        sum(call.callee_name.startswith("llvm.objc.") for call in function.calls()),
    )


def _check(module: Module, _: Task) -> pd.DataFrame:
    broken = ehlab.verify_eh(module)
    if not broken:
        require_valid(module)
    findings = [*broken, *ehlab.lint(module)]
    return frame((_Finding(f.function, f.line, f.rule, f.message) for f in findings), _Finding)


def _arc(module: Module, _: Task) -> pd.DataFrame:
    parts = [ehlab.arc.explain(f).assign(function=f.name) for f in _with_retains(module)]
    whole = pd.concat(parts, ignore_index=True) if parts else pd.DataFrame({"function": []})
    return whole[["function", *whole.columns.drop("function")]]


def _wineh(module: Module, _: Task) -> pd.DataFrame:
    def rows() -> Iterator[_States]:
        for function in _with_funclets(module):
            states = ehlab.wineh.number_states(function)
            counts = map(len, (states.unwind_map, states.try_map, states.call_states))
            yield _States(function.name, personality_of(function).value, *counts)

    return frame(rows(), _States)


def _sjlj(module: Module, task: Task) -> pd.DataFrame:
    if not _with_landing_pads(module):
        return pd.DataFrame({"function": []})
    try:
        return ehlab.sjlj.measure([module], policies=task.policies).drop(columns="module")
    except NotApplicable:
        return pd.DataFrame({"function": []})


def _landingpad(module: Module, _: Task) -> pd.DataFrame:
    def rows() -> Iterator[_Tables]:
        for function in _with_landing_pads(module):
            try:
                tables = ehlab.landingpad.tables(function)
            except NotApplicable:  # its target has no such tables
                continue
            counts = map(len, (tables.call_sites, tables.actions, tables.types))
            yield _Tables(function.name, personality_of(function).value, *counts)

    return frame(rows(), _Tables)


def _crosscheck(module: Module, _: Task) -> pd.DataFrame:
    subjects = {
        "objc-arc": _with_retains(module),
        "wineh-states": _with_funclets(module),
        "sjlj-eh-prepare": _with_landing_pads(module),
    }
    parts = [ehlab.crosscheck(module, n, f).assign(checked=n) for n, f in subjects.items()]
    return pd.concat(parts, ignore_index=True)[["function", "checked", "verdict", "reason"]]


def _with_retains(module: Module) -> Sequence[Function]:
    return [function for function in module.functions if function.mentions("objc.retain")]


def _with_funclets(module: Module) -> Sequence[Function]:
    having = (f for f in module.functions if f.contains("catchswitch", "cleanuppad"))
    return [function for function in having if personality_of(function).has_funclets]


def _with_landing_pads(module: Module) -> Sequence[Function]:
    having = (function for function in module.functions if function.contains("landingpad"))
    return [function for function in having if not personality_of(function).is_scoped]


STUDIES: dict[str, Callable[[Module, Task], pd.DataFrame]] = {
    "inventory": _inventory,
    "check": _check,
    "arc": _arc,
    "wineh": _wineh,
    "sjlj": _sjlj,
    "landingpad": _landingpad,
    "crosscheck": _crosscheck,
}
