"""Find a function by its name, in whichever file of a project defines it."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ehlab.inputs.arguments import require_valid
from ehlab.inputs.stages import Stage
from ehlab.ir import Function
from ehlab.ir.symbols import Symbols, qualified_name
from ehlab.project._unit import Build, Query, Unit
from ehlab.support.errors import Error, NotFound, unknown
from ehlab.support.wording import counted

if TYPE_CHECKING:
    from ehlab.project._project import Project

_BEFORE_INLINING = Build(Stage.FRONT_END)
_MOST_LISTED = 10


class Defined(NamedTuple):
    symbol: str
    demangled: str
    linkage: str


def _defined(unit: Unit) -> list[Defined]:
    functions = unit.module(_BEFORE_INLINING).functions
    return [Defined(function.name, function.demangled, function.linkage) for function in functions]


_FUNCTIONS = Query("functions", _defined, lambda _: [_BEFORE_INLINING])


def find_function(project: Project, name: str) -> Function:
    if not isinstance(name, str):
        raise Error(f"a function is found by its name, not by {name!r}")
    answers = project.map(_FUNCTIONS, "Listing functions")
    everywhere = [(answer.label, each) for answer in answers for each in answer.value]
    everywhere = [pair for pair in everywhere if pair[1].linkage != "available_externally"]
    spelt = {each.symbol: each.demangled for _, each in everywhere}
    symbols = Symbols(lambda names: [spelt.get(each, each) for each in names])
    fitting = {name} if name in spelt else set(symbols.find(name, list(spelt)))
    # The copies of an inline function are one function, as are the variants of a constructor.
    distinct: dict[tuple[str, str], tuple[str, Defined]] = {}
    for label, each in everywhere:
        if each.symbol in fitting:
            is_shared = each.linkage.startswith(("linkonce", "weak"))
            distinct.setdefault((each.demangled, "" if is_shared else label), (label, each))
    found = list(distinct.values())
    if found[1:]:
        listed = "".join(f"\n  {f.demangled}, in {label}" for label, f in found[:_MOST_LISTED])
        hint = "Give its parameters too, or use project.module(file)[name]"
        raise NotFound(f"{name!r} fits {len(found)} functions:{listed}\n{hint}")
    if not found:
        error = unknown("function", name, map(qualified_name, spelt.values()), "this project")
        if answers.errors:
            first = next(iter(answers.failures.values()))
            raise NotFound(f"{error}\n{counted(len(answers.errors), 'file')} failed: {first}")
        raise error
    ((label, defined),) = found
    unit = project.unit(label)
    function = unit.module().get(defined.symbol)
    if not isinstance(function, Function) or function.is_declaration:
        function = unit.module(_BEFORE_INLINING)[defined.symbol]
    require_valid(function.module)
    return function
