"""The reference is current, and leaves out no name, argument, column or setting."""

import re
from functools import cache
from pathlib import Path

import pytest

import ehlab
from docs.tools import reference
from ehlab import arc, costs, objc, samples, sjlj
from ehlab.project import _settings
from tests.support import SLOW

ENTRIES = reference.everything()


def members():
    """All that the reference lists, by name."""
    for title, target in ENTRIES.items():
        name = title.removeprefix("ehlab.")
        yield name, target
        for member in target.members.values() if target.is_class else ():
            if reference.is_listed(target, member.name):
                yield f"{name}.{member.name}", member


MEMBERS = dict(members())


def named_in(target):
    """The words that its docstring sets as code, or lists."""
    names = set()
    for section in target.docstring.parsed if target.docstring else ():
        is_text = section.kind.value == "text"
        for listed, text in [("", section.value)] if is_text else reference.items(section):
            code = " ".join(re.findall("`(.*?)`", text, re.S))
            names |= {*listed.split(", "), *re.findall(r"\w+", code)}
    return names


def common(title):
    """The names that mean the same everywhere, and are documented once."""
    sections = reference.definition(ehlab).docstring.parsed
    [section] = [each for each in sections if each.title == title]
    return {name for names, _ in reference.items(section) for name in names.split(", ")}


def test_it_is_current():
    written = {page.name: page.read_text("utf-8") for page in reference.FOLDER.glob("*.md")}
    assert written == reference.pages(), "run `python docs/tools/reference.py`"


def test_every_public_name_is_there_and_has_a_docstring():
    assert {f"ehlab.{name}" for name in ehlab.__all__} <= set(ENTRIES)
    assert [title for title, target in ENTRIES.items() if not target.docstring] == []


def test_every_argument_is_documented():
    lacking = {}
    for name, target in MEMBERS.items():
        function = reference.constructor(target) if target.is_class else target
        if function and function.is_function:
            known = named_in(target) | common("Arguments everywhere") | {"self", "cls", "trace"}
            if name.startswith("ir.Builder."):
                known |= named_in(target.parent)
            if missing := [p.name for p in function.parameters if p.name not in known]:
                lacking[name] = missing
    assert lacking == {}


def test_every_setting_is_documented():
    keys = [f"{table}.{key}".lstrip(".") for table, of in _settings._KEYS.items() for key in of]
    keys += [f"ignore.{key}" for key in _settings._KEYS_OF_AN_IGNORE]
    assert set(keys) <= named_in(reference.definition(_settings))


def sample(name, function=None):
    module = samples.load(name)
    return module[function] if function else module


def source(name, text):
    Path(name).write_text(text)
    return name


def lock():
    return sample("scoped-lock.linux")


def survives():
    return sample("arc-survivors", "survives")


def states(name="nested-try.win64", function="f"):
    return ehlab.wineh.number_states(sample(name, function))


def thrower():
    return source("a.cpp", "int main(int n, char **) { try { if (n) throw n; } catch (int) {} }")


def weak():
    text = "void look(id); void f(__weak id *p, int n) { for (int i = 0; i < n; i++) look(*p); }"
    return source("a.m", text), "--target=arm64-apple-macosx14 -fobjc-arc -O2"


def without_cleanups(module):
    for invoke in module["withdraw"].invokes():
        ehlab.ir.change_to_call(invoke)


@cache
def flow():
    return ehlab.exception_flow(sample("calculator.linux"))


def escape():
    return flow().escapes.iloc[0][["function", "type"]]


def validation():
    return ehlab.validate(lock(), without_cleanups, runs=5, jobs=1)


def logged():
    log = ehlab.Log()
    log.add({"rows": 1}, lock(), name="sizes")
    return log


VIEWS = ("module", "build", "function", "line", "invoke", "callee", "cleanup", "variable")
QEMU = ("clang", "ld.lld-22", "qemu-arm", "/usr/arm-linux-gnueabihf/include/c++")
# For a function or a method, its frames; for a class, an object. Then what that needs.
EXAMPLES = {
    "Result": (flow,),
    "samples.catalog": (samples.catalog,),
    "ExceptionFlow": (flow,),
    "ExceptionFlow.path": (lambda: flow().path(*escape()),),
    "ExceptionFlow.throws": (lambda: flow().throws(*escape()),),
    "ApiChanges": (lambda: flow().compare(flow()),),
    "on_throw": (lambda: ehlab.on_throw(sample("nested-try", "f")),),
    "injection.Injection": (lambda: ehlab.inject(thrower()), "clang", "cc", "linux"),
    "injection.Injection.steps": (
        lambda: ehlab.inject(source("a.cpp", "int main() noexcept { delete new int; }")).steps(),
        *("clang", "cc", "linux"),
    ),
    "injection.Recording": (lambda: ehlab.record(thrower()), "clang", "cc", "linux"),
    "crosscheck": (lambda: ehlab.crosscheck(lock(), "exception-tables"),),
    "costs.costs": (lambda: list(map(costs.measure(lock()).by, VIEWS)),),
    "costs.Costs.without_exceptions": (
        lambda: costs.measure(thrower()).without_exceptions(),
        "clang",
    ),
    "costs.advise": (lambda: costs.advise(lock()),),
    "costs.compare": (lambda: costs.compare(lock(), lock()),),
    "costs.EmittedTables": (lambda: costs.emitted_tables(lock()["withdraw"]),),
    "costs.EmittedTables.ip_to_state": (
        lambda: costs.emitted_tables(sample("nested-try.win64", "f")).ip_to_state,
    ),
    "arc.advise": (lambda: arc.advise(*weak()), "clang"),
    "arc.class_table": (arc.class_table,),
    "arc.classes": (lambda: arc.classes(survives()),),
    "arc.explain": (lambda: arc.explain(survives()),),
    "arc.read_annotations": (lambda: arc.read_annotations(arc.annotate(survives())),),
    "arc.Dataflow": (lambda: arc.dataflow(survives()),),
    "arc.Traffic": (lambda: arc.traffic(survives()),),
    "arc.WhatIf": (lambda: arc.what_if(survives(), cannot_release="tick"),),
    "validation.Validation": (validation,),
    "validation.Counterexample": (lambda: validation().counterexample,),
    "validation.Pipeline": (lambda: ehlab.pipeline(lock()), "opt"),
    "validation.Replay": (lambda: ehlab.replay(lock(), runs=2), "linux", "libstdc++"),
    "native.Outcome": (
        lambda: ehlab.native.run(sample("throw-struct"), "excess", 2, 1),
        *("linux", "libstdc++"),
    ),
    "native.run_arm": (
        lambda: [ehlab.native.run_arm(thrower(), ["tables"], by=b) for b in ("policy", "function")],
        *QEMU,
    ),
    "PassResult": (lambda: ehlab.run(lock(), lambda module: None),),
    "passes.catalog": (ehlab.passes.catalog,),
    "sjlj.measure": (lambda: sjlj.measure(sample("scoped-lock.ios"), ["llvm"]),),
    "sjlj.spills": (lambda: sjlj.spills(lock()["withdraw"]),),
    "landingpad.Tables": (lambda: ehlab.landingpad.tables(lock()["withdraw"]),),
    "wineh.StateNumbering": (states,),
    "wineh.StateNumbering.scope_table": (
        lambda: states("seh-nested.win64", "handle_request").scope_table,
    ),
    "objc.Emission": (lambda: objc.emit(objc.Function("f", objc.Call("g"))),),
    "objc.layout": (lambda: objc.layout(objc.NSObject),),
    "Survey": (lambda: ehlab.survey([lock()], studies=["inventory"], jobs=1),),
    "studies.catalog": (ehlab.studies.catalog,),
    "Log": (logged,),
}
# Each of these says whose columns it has.
SAME_COLUMNS = {
    "costs.Costs.by": "costs.costs",
    "Advice.considered": "arc.advise",
    "arc.WhatIf.explanation": "arc.explain",
    "validation.Bisection.functions": "Validation.functions",
    "widgets.SpillExplorer.spills": "sjlj.spills",
    "injection.Recording.catches": "sites",
    "Result.accepted": "findings",
    "Findings.frame": "Result.findings",
}


def is_frame(target):
    kind = target.returns if target.is_function else target.is_attribute and target.annotation
    return bool(re.match(r"pd\.DataFrame|FindingsFrame|Advice", str(kind)))


FRAMES = {name: target for name, target in MEMBERS.items() if is_frame(target)}


def frames_of(example):
    """The names of the frames that an example gives."""
    if example in FRAMES:
        return [example]
    own = [name for name in FRAMES if name.rpartition(".")[0] == example]
    return [name for name in own if name not in EXAMPLES and name not in SAME_COLUMNS]


def test_every_frame_has_an_example():
    covered = {name for example in EXAMPLES for name in frames_of(example)}
    assert set(FRAMES) - covered == set(SAME_COLUMNS)
    assert [n for n, other in SAME_COLUMNS.items() if other not in FRAMES[n].docstring.value] == []


def case(example):
    needs = EXAMPLES[example][1:]
    return pytest.param(example, marks=[pytest.mark.needs(*needs), SLOW] if needs else [])


@pytest.mark.parametrize("example", list(map(case, EXAMPLES)))
def test_every_column_is_documented(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    made, lacking = EXAMPLES[example][0](), {}
    assert frames_of(example)
    for name in frames_of(example):
        frames = made if name == example else getattr(made, FRAMES[name].name)
        columns = [c for frame in (frames if type(frames) is list else [frames]) for c in frame]
        known = named_in(FRAMES[name]) | common("Columns everywhere")
        assert columns
        if missing := [column for column in dict.fromkeys(columns) if column not in known]:
            lacking[name] = missing
    assert lacking == {}
