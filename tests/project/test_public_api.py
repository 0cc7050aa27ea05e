"""Every public name, parameter, default, frame column and flag is pinned in public-api.txt.

A line may be added. One that changes or goes may break users' programs. To add the new lines:
python -m tests.project.test_public_api
"""

import dataclasses
import inspect
from pathlib import Path

import pytest

import ehlab
from ehlab import passes
from ehlab.cli import main
from ehlab.log._results import tables_in
from ehlab.studies import table

PINNED = Path(__file__).with_name("public-api.txt")
NEED_OPT = ("frame survey.bisect ", "frame survey.pipeline ")


def parameters(name, function):
    """A line for each parameter's place, and one for its default."""
    listed = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for index, parameter in enumerate(listed):
        if not parameter.name.startswith("_"):
            is_placed = parameter.kind <= parameter.POSITIONAL_OR_KEYWORD
            bare = parameter.replace(annotation=parameter.empty, default=parameter.empty)
            yield f"{name}({index if is_placed else '*'}: {bare})"
            if parameter.default is not parameter.empty and not inspect.isfunction(
                parameter.default
            ):
                yield f"{name}({parameter.name}={parameter.default!r})"


def members(kind):
    found = {}
    for base in reversed(kind.__mro__):
        if base.__module__.startswith("ehlab"):
            found |= dict.fromkeys(getattr(base, "__annotations__", ())) | vars(base)
    return found


def describe(name, value):
    if inspect.ismodule(value):
        for member in value.__all__:
            yield from describe(f"{name}.{member}", getattr(value, member))
    elif inspect.isclass(value):
        own = members(value)
        takes = "__init__" in own or dataclasses.is_dataclass(value)
        yield name
        yield from parameters(name, value.__init__) if takes else ()
        for key, member in own.items():
            if not key.startswith("_"):
                yield f"{name}.{key}"
                member = getattr(member, "__func__", member)
                yield from parameters(f"{name}.{key}", member) if inspect.isfunction(member) else ()
    else:
        yield name
        yield from parameters(name, value) if inspect.isfunction(value) else ()


def results():
    """One result of each kind that is a frame, or has some."""
    counted = ehlab.samples.load("arc-survivors")["survives"]
    funclets = ehlab.samples.load("scoped-lock.win64")["withdraw"]
    pads = ehlab.samples.load("scoped-lock.ios")["withdraw"]
    interface = ehlab.objc.Interface("A", [ehlab.objc.Ivar("a", "int")])
    modules = [f.module for f in (counted, funclets, pads)]
    survey = ehlab.survey(modules, studies=table(), progress=False, jobs=1)
    return {
        "arc.class_table": ehlab.arc.class_table(),
        "arc.classes": ehlab.arc.classes(counted),
        "arc.dataflow": ehlab.arc.dataflow(counted),
        "arc.explain": ehlab.arc.explain(counted),
        "arc.read_annotations": ehlab.arc.read_annotations(ehlab.arc.annotate(counted)),
        "arc.what_if": ehlab.arc.what_if(counted, cannot_release="tick"),
        "landingpad.costs": ehlab.landingpad.costs(pads.module),
        "objc.emit": ehlab.objc.emit(ehlab.objc.Function("f", [ehlab.objc.Call("g")])),
        "verify_eh": ehlab.verify_eh(pads).frame,
        **{
            f"costs.by {by}": ehlab.landingpad.costs(pads.module, by=by)
            for by in ("function", "line", "cleanup", "callee")
        },
        "exception_flow": ehlab.exception_flow(pads.module),
        "crosscheck": ehlab.crosscheck(pads, "inline"),
        "landingpad.tables": ehlab.landingpad.tables(pads),
        "lint": ehlab.lint(pads).frame,
        "Log": ehlab.Log(),
        "objc.layout": ehlab.objc.layout(interface),
        "on_throw": ehlab.on_throw(funclets),
        "passes.catalog": passes.catalog(),
        "run": ehlab.run(pads.module, "objc-arc-expand"),
        "samples.catalog": ehlab.samples.catalog(),
        "sjlj.measure": ehlab.sjlj.measure([pads.module]),
        "sjlj.spills": ehlab.sjlj.spills(pads),
        "survey": survey,
        **{f"survey.{study}": survey[study] for study in survey},
        "validate": ehlab.validate(pads.module, pads.module),
        "wineh.number_states": ehlab.wineh.number_states(funclets),
    }


def public_api():
    lines = list(describe("ehlab", ehlab))
    for name, result in results().items():
        if not hasattr(result, "columns"):
            lines += [f"result {name} {key}" for key in vars(result) if not key.startswith("_")]
        for title, frame in tables_in(result, name).items():
            lines += [f"frame {title} {column}" for column in frame.columns]
    for name in passes.PASSES:
        options = passes.find(name).options
        lines += [f"pass {name}", *(f"pass {name} {k}={v.default!r}" for k, v in options.items())]
    for name, command in main.commands.items():
        flags = [flag for p in command.params for flag in p.opts if flag.startswith("-")]
        lines += [f"command {name}", *(f"command {name} {flag}" for flag in flags)]
    return sorted(set(lines))


@pytest.fixture(scope="module")
def lost():
    return sorted(set(PINNED.read_text().splitlines()) - set(public_api()))


def test_the_public_api_is_as_pinned(lost):
    assert [line for line in lost if not line.startswith(NEED_OPT)] == []


@pytest.mark.needs("clang", "opt")
def test_the_studies_that_run_opt_are_as_pinned(lost):
    assert [line for line in lost if line.startswith(NEED_OPT)] == []


if __name__ == "__main__":
    PINNED.write_text(
        "".join(f"{line}\n" for line in sorted({*public_api(), *PINNED.read_text().splitlines()}))
    )
