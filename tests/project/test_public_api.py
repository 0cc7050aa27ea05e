"""Every public name, signature, frame column and command-line flag is pinned in public-api.txt.

A line may be added. One that changes or goes may break users' programs. To rewrite the file:
python -m tests.project.test_public_api
"""

import dataclasses
import inspect
from pathlib import Path

import ehlab
from ehlab import passes
from ehlab._log.results import tables_in
from ehlab._survey.studies import STUDIES
from ehlab.cli import main

PINNED = Path(__file__).with_name("public-api.txt")


def signature(function):
    parameters = [
        p.replace(annotation=p.empty, default=p.empty if p.default is p.empty else ...)
        for p in inspect.signature(function).parameters.values()
        if p.name != "self" and not p.name.startswith("_")
    ]
    return str(inspect.Signature(parameters)).replace("Ellipsis", "...")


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
        yield name + (signature(value.__init__) if takes else "")
        for key, member in own.items():
            if not key.startswith("_"):
                yield f"{name}.{key}" + (signature(member) if inspect.isfunction(member) else "")
    else:
        yield name + (signature(value) if inspect.isfunction(value) else "")


def results():
    """One result of each kind that is a frame, or has some."""
    counted = ehlab.samples.load("arc-survivors")["survives"]
    funclets = ehlab.samples.load("scoped-lock.win64")["withdraw"]
    pads = ehlab.samples.load("scoped-lock.ios")["withdraw"]
    interface = ehlab.objc.Interface("A", [ehlab.objc.Ivar("a", "int")])
    modules = [f.module for f in (counted, funclets, pads)]
    survey = ehlab.survey(modules, studies=STUDIES, progress=False, jobs=1)
    return {
        "arc.class_table": ehlab.arc.class_table(),
        "arc.classes": ehlab.arc.classes(counted),
        "arc.dataflow": ehlab.arc.dataflow(counted),
        "arc.explain": ehlab.arc.explain(counted),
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
        for table, frame in tables_in(result, name).items():
            lines += [f"frame {table} {column}" for column in frame.columns]
    for name in passes._PASSES:
        options = passes._options_of(passes._find(name))
        lines += [f"pass {name}", *(f"pass {name} {option}" for option in options)]
    for name, command in main.commands.items():
        flags = [flag for p in command.params for flag in p.opts if flag.startswith("-")]
        lines += [f"command {name}", *(f"command {name} {flag}" for flag in flags)]
    return sorted(set(lines))


def test_the_public_api_is_as_pinned():
    assert public_api() == PINNED.read_text().splitlines()


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in public_api()))
