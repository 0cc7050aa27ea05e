"""The views of exception flow: of the whole program, and of one function."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from pathlib import PurePath
from typing import TYPE_CHECKING

from ehlab.flow.summary import UNKNOWN
from ehlab.ir import Function, source_location
from ehlab.ir.analysis.linkage import LOCAL_LINKAGES
from ehlab.results.finding import place
from ehlab.results.views import Bars, Overview, Part, Sentence, StepperRequest, Steppers, Table
from ehlab.support.wording import counted, enumerated

if TYPE_CHECKING:
    import pandas as pd

    from ehlab.flow.result import ExceptionFlow

_FAULTS = {
    "pure": "throwing pure function",
    "contract": "broken contract",
    "through-c": "throwing C callback",
    "dead-handler": "dead handler",
}
_THROW = ["thrown_by", "thrown_at"]


def overview(flow: ExceptionFlow) -> Overview:
    ends, escapes = _known_first(flow.terminates), flow.escapes
    found = flow.all_findings("terminate")
    errors = [each for each in found if each.level == "error"]
    if names := list(dict.fromkeys(each.name for each in errors)):
        takeaway = f"An exception of a known type can end the program in {enumerated(names, 3)}."
    else:
        scope = " in the inputs that could be read" if flow.failures else ""
        but = ", unless memory runs out, undefined code throws or the unlikely happens"
        takeaway = f"No exception can end the program{scope}{but if found else ''}."
    likeliest = {(each.function, each.type) for each in errors}
    is_later = [pair not in likeliest for pair in zip(ends["function"], ends["type"], strict=True)]
    ends = ends.assign(is_later=is_later).sort_values("is_later", kind="stable")
    findings = flow.list_findings()
    faults = Counter(each.rule for each in findings if each.level != "note")
    if others := [counted(faults[rule], noun) for rule, noun in _FAULTS.items() if faults[rule]]:
        takeaway += f" The program has {enumerated(others)}."
    listed = findings.frame[["level", "function", "file", "line"]]
    followed = (ends if len(ends) else _known_first(escapes)).drop_duplicates("function")
    options = ({"flow": flow, "type": thrown} for thrown in followed["type"])
    requests = list(map(StepperRequest, followed["module"], followed["function"], options))
    leaving = escapes.groupby("type")["function"].nunique()
    noexcept = _placed(flow.could_be_noexcept)[["function", "at", "calls_indirectly"]]
    undefined = flow.undefined[["name", "calls", "first_caller"]]
    terminates, *details = _tables(ends, escapes, flow.handlers, ["function"])
    parts = [
        Table(listed.assign(message=[each.brief for each in findings]), caption="Findings"),
        terminates,
        Bars("The types that leave the most functions", "functions", leaving),
        Steppers("flow", requests),
        *details,
        Table(noexcept, caption="Functions that could be noexcept", folded=True),
        Table(undefined, caption="Code that no module defines", folded=True),
    ]
    throwing = counted(escapes["function"].nunique(), "function")
    headline = f"{throwing} can throw, {counted(len(ends), 'way')} to terminate"
    is_alarming = any(each.level == "error" for each in findings)
    return Overview(headline, parts, takeaway, is_alarming, "All the modules are one program.")


def of_function(flow: ExceptionFlow, function: Function, module: str) -> list[Part]:
    """`module` is the label of its input, since other inputs may have a static one of its name."""
    start = source_location(function)
    file = PurePath(start.file).name if start else ""
    header = None if file == PurePath(function.module.name).name else file

    def own(rows: pd.DataFrame) -> pd.DataFrame:
        rows = rows[rows["function"] == function.name]
        if function.linkage not in LOCAL_LINKAGES:
            return rows
        # The copies that a header gives to several modules share their rows.
        is_shared = rows["file"].map(lambda path: PurePath(path).name) == header
        return rows[(rows["module"] == module) | is_shared]

    inlined, ends = flow.inlined_into(function), _known_first(flow.terminates)
    ends = ends[ends.index.isin(own(ends).index) | ends["function"].isin(inlined)]
    escapes, handlers = own(flow.escapes), own(flow.handlers)
    files = {*ends["file"], *escapes["file"], *handlers["file"]}
    names = (function.name, *inlined)
    found = (f for f in flow.list_findings() if f.function in names and f.file in files)
    parts: list[Part] = [
        Sentence(each.brief, "hint" if each.level == "note" else "warning") for each in found
    ]
    if ends.empty and flow.cannot_throw(function):
        parts.append(Sentence("No exception can leave this function.", "ok"))
    caught = [thrown for types in handlers["types"] for thrown in types]
    requests = [
        StepperRequest(module, function.name, {"flow": flow, "type": thrown}, thrown)
        for thrown in dict.fromkeys([*ends["type"], *_known_first(escapes)["type"], *caught])
    ]
    steppers = Steppers("flow", requests, caption="Follow")
    return [*parts, steppers, *_tables(ends, escapes, handlers, [])]


def _tables(
    ends: pd.DataFrame, escapes: pd.DataFrame, handlers: pd.DataFrame, keys: list[str]
) -> Iterator[Table]:
    ends = _placed(ends)[[*keys, "type", "reason", "at", *_THROW]]
    yield Table(ends, caption="What can end the program")
    escapes = _placed(escapes)[[*keys, "type", *_THROW]]
    leaves = "What can leave each function" if keys else "What can leave it"
    yield Table(escapes, caption=leaves, folded=bool(keys))
    handlers = _placed(handlers.sort_values("is_dead", ascending=False, kind="stable"))
    handlers["state"] = ["dead" if is_dead else "live" for is_dead in handlers["is_dead"]]
    handlers = handlers[[*keys, "handler", "state", "types", "at"]]
    yield Table(handlers, caption="Every handler", folded=bool(keys))


def _known_first(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.sort_values("type", key=lambda types: types == UNKNOWN, kind="stable")


def _placed(rows: pd.DataFrame) -> pd.DataFrame:
    for column, file, line in (("at", "file", "line"), ("thrown_at", "throw_file", "throw_line")):
        if file in rows:
            names = (PurePath(path).name for path in rows[file])
            rows = rows.assign(**{column: list(map(place, names, rows[line].fillna(0)))})
    return rows
