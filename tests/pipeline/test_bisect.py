"""`bisect` names the guilty pass of real faults, and `reduce` shrinks them."""

import shlex
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

import ehlab
from ehlab.cli import main
from ehlab.results.views import Sentence
from ehlab.widgets.views import Later, walk
from tests.pipeline.support import FAULTS
from tests.support import CASES, case_flags

COROUTINE = CASES / "coro-rethrow-destroy.cpp"
X86 = "--target=x86_64-linux-gnu"
executes = pytest.mark.needs("libstdc++", "fork")


@pytest.mark.needs("clang")
@executes
def test_the_destructor_that_runs_twice():
    found = ehlab.bisect(COROUTINE, flags=case_flags(COROUTINE.name))
    assert (found.pass_name, found.function) == ("jump-threading", "_Z4pumpv")
    assert "`~Lock` now runs twice" in found.counterexample.message and "pump" in found.diff
    confirmation = found.confirm()
    assert confirmation and "~Lock" in confirmation.message


@pytest.mark.needs("clang")
def test_a_pure_function_that_throws_is_no_fault_of_llvm():
    assert ehlab.bisect(CASES / "flow-pure.cpp").pass_name is None


@pytest.mark.needs("clang", "libstdc++")
def test_a_coroutine_may_hand_over_to_an_unknown_one():
    found = ehlab.bisect(Path(__file__).parent / "transfer.cpp", flags="-std=c++20")
    assert found.pass_name is None, found


@pytest.mark.needs("clang")
def test_an_elided_frame_is_no_fault():
    found = ehlab.bisect(COROUTINE, flags=[*case_flags(COROUTINE.name), "-DSOMETIMES"])
    assert found.pass_name is None and found.counterexample is None
    assert "The code generator was not checked" in repr(found)
    with pytest.raises(ehlab.NotApplicable, match="no difference to reduce"):
        ehlab.reduce(found)


@pytest.mark.parametrize(
    ("path", "options", "guilty"),
    [
        pytest.param(
            path, options, guilty, marks=pytest.mark.needs(options["opt"], "opt"), id=path.stem
        )
        for path, options, guilty in [
            (
                FAULTS / "coro-elide-unwind.cpp",
                {"opt": "clang-16", "flags": "-std=c++20"},
                "sroa",
            ),
            (COROUTINE, {"opt": "clang-16", "flags": "-std=c++20 -DSOMETIMES"}, "coro-split"),
            (
                FAULTS / "memcpyopt-byval-scope.ll",
                {"opt": "opt-16", "passes": "memcpyopt,dse"},
                "dse",
            ),
            (
                FAULTS / "mergefunc-cleanup.ll",
                {"opt": "opt-14", "passes": "mergefunc"},
                "mergefunc",
            ),
        ]
    ],
)
@executes
def test_faults_of_older_releases(path, options, guilty):
    found = ehlab.bisect(path, **options)
    assert found.pass_name == guilty
    assert found.confirm()


@pytest.mark.needs("clang", "opt", "llvm-reduce-22")
@executes
def test_the_reduced_case_reproduces_by_its_own_commands(tmp_path):
    source = tmp_path / "padded.cpp"
    text = (FAULTS / "slp-store-past-throw.cpp").read_text()
    source.write_text(
        "void noise(int); void elsewhere() { noise(0); }\n" + text.replace("{\n", "{ noise(1);\n")
    )
    arguments = [
        "bisect",
        str(source),
        "--flags",
        X86,
        "--confirm",
        "--reduce",
        str(tmp_path / "case"),
    ]
    result = CliRunner().invoke(main, arguments)
    assert result.exit_code == 1 and "slp-vectorizer on scale" in result.output
    assert "\n  confirmed: " in result.output
    report = (tmp_path / "case" / "report.md").read_text()
    assert "noise" not in report and "elsewhere" not in report
    for command in report.partition("```sh\n")[2].partition("\n```")[0].splitlines():
        assert "default<" not in command
        subprocess.run(shlex.split(command), cwd=tmp_path / "case", check=True)
    before, after = (ehlab.load(tmp_path / "case" / name) for name in ("before.ll", "after.ll"))
    assert ehlab.validate(before, after).counterexample.kind == "memory"


@pytest.mark.needs("opt")
def test_a_clean_file_exits_with_0_and_a_bad_one_with_2(tmp_path):
    runner = CliRunner()
    result = runner.invoke(main, ["bisect", str(CASES / "pad-reload-hoisted.ll")])
    assert result.exit_code == 0 and "no pass was found" in result.output
    (tmp_path / "bad.ll").write_text("define void @f() {\n  nonsense\n}\n")
    result = runner.invoke(main, ["bisect", str(tmp_path / "bad.ll")])
    assert result.exit_code == 2 and "bad.ll:2" in result.output


@pytest.mark.needs("opt")
def test_ir_that_passes_skip_is_no_all_clear():
    module = ehlab.parse("define void @f() noinline optnone {\n  ret void\n}\n")
    assert "`optnone`" in repr(ehlab.bisect(module)) and "`optnone`" in repr(ehlab.pipeline(module))


@pytest.mark.needs("clang")
def test_the_workbench_steps_through_the_passes_and_bisects():
    bench = ehlab.widgets.Workbench(FAULTS / "slp-store-past-throw.cpp", flags=f"{X86} -O2")
    bench.show("LLVM's pipeline")
    for view in list(walk(bench.views, visible_only=True)):
        if isinstance(view, Later):
            view.act()
    shown = list(walk(bench.views, visible_only=True))
    assert {"PipelineStepper", "Counterexample"} <= {type(view).__name__ for view in shown}
    assert any(
        "slp-vectorizer on scale" in view.text for view in shown if isinstance(view, Sentence)
    )


@pytest.mark.needs("opt")
def test_a_pass_that_crashes_is_named():
    module = ehlab.parse("define void @f() {\n  ret void\n}\n")
    found = ehlab.bisect(module, "function(sroa,trigger-crash-function)")
    assert (found.pass_name, found.counterexample.kind) == ("trigger-crash-function", "crash")


@pytest.mark.needs("opt")
def test_a_skipped_pass_hides_no_later_one():
    text = (FAULTS / "mergefunc-cleanup.ll").read_text()
    passes = "function(sroa,trigger-crash-function),mergefunc,function(adce)"
    found = ehlab.bisect(ehlab.parse(text), passes, skip=["trigger-crash-function", "gnv"])
    assert (found.pass_name, found.number) == ("mergefunc", 5)
    assert found.skipped == ("trigger-crash-function",) and "ran: gnv." in repr(found)


@pytest.mark.needs("opt-14")
def test_an_older_release_cannot_skip():
    with pytest.raises(ehlab.NotApplicable, match="that needs LLVM 22"):
        ehlab.bisect(FAULTS / "mergefunc-cleanup.ll", opt="opt-14", skip="sroa")


@pytest.mark.needs("opt", "llc")
@executes
def test_machine_code_that_was_not_run_is_no_all_clear():
    module = ehlab.parse("define i128 @f(i128 %x) {\n  ret i128 %x\n}\n")
    assert ehlab.bisect(module, runs=2).is_complete
    found = ehlab.bisect(module, llc="llc-22", runs=2)
    assert not found.is_complete and "could not be checked in full" in repr(found)


def drop_a_cleanup(module):
    [call for call in module["f"].calls() if "~B" in call.callee.demangled][-1].erase()


def size(module):
    return sum(len(list(function.instructions())) for function in module.functions)


def test_a_bare_pair_is_reduced_with_no_tool():
    before = ehlab.samples.load("nested-try.ios")
    after = before.copy()
    drop_a_cleanup(after)
    reduced = ehlab.reduce(ehlab.validate(before, after))
    assert "~B" in reduced.counterexample.message and reduced.input is None
    assert size(reduced.before) < size(before) / 3
    assert not ehlab.validate(reduced.before, reduced.after).ok
    assert "`before.ll`" in reduced.report and "no longer exactly" in reduced.report


@pytest.mark.needs("llvm-reduce-22")
def test_a_pass_of_ones_own_is_run_again_on_each_candidate():
    before = ehlab.samples.load("nested-try.ios")
    reduced = ehlab.reduce(ehlab.validate(before, drop_a_cleanup), seconds=2)
    again = ehlab.parse(reduced.input)
    drop_a_cleanup(again)
    assert str(again["f"]) == str(reduced.after["f"])


@pytest.mark.needs("opt")
def test_a_survey_has_both_as_studies():
    options = {study: {"passes": "mergefunc"} for study in ("pipeline", "bisect")}
    survey = ehlab.survey(FAULTS / "mergefunc-cleanup.ll", studies=list(options), options=options)
    assert list(survey.bisect["pass_name"]) == list(survey.pipeline["pass_name"]) == ["mergefunc"]
