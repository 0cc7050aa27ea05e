"""`ehlab.pipeline` follows functions through LLVM's own passes, live or from a dump."""

import re
import subprocess

import pytest

import ehlab
from ehlab.llvm import pass_log
from ehlab.widgets import PipelineStepper
from tests.support import CASES

SOURCE = """
struct Lock { Lock(); ~Lock(); };
void step(int);
static void quiet(int) {}
inline void inner(int n) { Lock lock; step(n); }
void outer(int n) {
  Lock lock;
  quiet(1);
  for (int i = 0; i < 3; i++) step(i);
  for (int i = 0; i < n; i++) try { inner(i); } catch (int) { step(0); }
}
"""
NUMBERED = """
declare i32 @__gxx_personality_v0(...)
declare void @work()
define internal void @quiet() {
  ret void
}
define void @f() personality ptr @__gxx_personality_v0 {
  invoke void @quiet() to label %1 unwind label %2
1:
  ret void
2:
  %3 = landingpad { ptr, i32 } cleanup
  call void @work()
  resume { ptr, i32 } %3
}
"""
DUMP = """\
*** IR Dump After SROAPass on f ***
define void @f() personality i8* null {
entry:
  invoke void @g()
          to label %done unwind label %lpad

lpad:                                             ; preds = %entry
  %e = landingpad { i8*, i32 }
          cleanup
  resume { i8*, i32 } %e, !dbg !7

done:                                             ; preds = %entry
  ret void
}
*** IR Dump After SimplifyCFGPass on f ***
define void @f() personality i8* null {
entry:
  call void @g(), !dbg !9
  ret void
}
*** IR Dump After EarlyCSEPass on f ***
define void @f() personality i8* null {
entry:
  call void @g(), !dbg !12
  ret void
}
# *** IR Dump After Finalize ISel and expand pseudo-instructions (finalize-isel) ***:
# Machine code for function f: IsSSA, TracksLiveness
"""


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "locks.cpp"
    path.write_text(SOURCE)
    return path


def test_a_dump_opens_with_no_tool(tmp_path):
    path = tmp_path / "passes.log"
    path.write_text(DUMP)
    steps = ehlab.pipeline(path)
    assert list(steps.steps["pass_name"]) == ["", "simplifycfg"]
    assert steps.steps["reason"][1] == "`simplifycfg` removes 1 invoke and the pad %lpad."
    assert steps.removed_by("f", "%lpad") == "simplifycfg"
    assert "Machine code is not shown" in repr(steps)
    with pytest.raises(ehlab.NotFound, match="did you mean 'lpad'"):
        steps.removed_by("f", "lpad2")
    with pytest.raises(ehlab.Error, match=r"ehlab\.pipeline"):
        ehlab.load(path)


@pytest.mark.parametrize(
    "release", [pytest.param(n, marks=pytest.mark.needs(f"clang-{n}")) for n in (14, 16, 22)]
)
def test_each_release_names_the_pass_that_removed_a_pad(source, release):
    steps = ehlab.pipeline(source, opt=f"clang-{release}")
    pads = steps.pads[steps.pads["function"] == "_Z5outeri"].set_index("pad")
    assert "simplifycfg" in set(pads["removed_by"])  # `quiet` cannot throw
    assert pads.loc["lpad.i", "added_by"] == "inline"
    assert steps.ir("inner") == "" and "another pass" not in set(steps.steps["pass_name"])
    assert steps.steps["pass_name"].str.contains("loop-unroll-full").any()  # it deletes its loop
    command = [f"clang-{release}", "-O2", "-S", "-emit-llvm", "-o-", source]
    final = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    last = steps.steps[steps.steps["function"] == "_Z5outeri"].iloc[-1]
    assert (last.invokes, last.pads) == (final.count(" invoke "), final.count(" landingpad "))


def test_passes_inside_a_pass_count_as_that_pass(tmp_path):
    def dump(banner, callee):
        return f"*** IR Dump {banner} ***\ndefine void @f() {{\n  call void @{callee}()\n}}\n"

    (tmp_path / "log").write_text(
        dump("After SROAPass on f", "start")
        + dump("Before SimplifyCFGPass on f", "halfway")
        + dump("After SimplifyCFGPass on f", "end")
        + dump("Before CoroCleanupPass on [module]", "start")
        + dump("After CoroCleanupPass on [module]", "end")
    )
    assert list(ehlab.pipeline(tmp_path / "log").steps["pass_name"]) == ["", "coro-cleanup"]


@pytest.mark.needs("clang")
def test_source_goes_through_arcs_passes():
    flags = "--target=arm64-apple-macosx14 -fobjc-arc"
    rows = ehlab.pipeline(CASES / "arc-survivors.m", flags=flags, functions="removed").steps
    (row,) = rows[rows["changes_eh"]].itertuples()
    assert (row.pass_name, row.retains, row.releases) == ("objc-arc", 0, 0)


@pytest.mark.needs("opt")
def test_numbered_pads_are_followed_in_a_module():
    steps = ehlab.pipeline(ehlab.parse(NUMBERED), "cgscc(function-attrs),function(simplifycfg)")
    assert steps.removed_by("f", "%2") == "simplifycfg"
    assert "marks the function `nounwind`" in " ".join(steps.steps["reason"])
    with pytest.raises(ehlab.Error, match="unknown pass name 'nonsense'"):
        ehlab.pipeline(ehlab.parse(NUMBERED), "nonsense")
    with pytest.raises(ehlab.NotFound, match="opt='opt-3' is not a program"):
        ehlab.pipeline(ehlab.parse(NUMBERED), opt="opt-3")


@pytest.mark.needs("clang")
def test_a_real_dump_tells_what_a_live_run_does(source, tmp_path):
    command = [
        "clang-22",
        "-O2",
        "-c",
        "-fno-discard-value-names",
        "-o",
        tmp_path / "out.o",
        source,
    ]
    options = ["-mllvm", "-print-after-all", "-mllvm", "-filter-print-funcs=_Z5outeri"]
    with open(tmp_path / "log", "w") as log:
        subprocess.run([*command, *options], stderr=log, check=True)
    dumped, live = ehlab.pipeline(tmp_path / "log"), ehlab.pipeline(source, functions="outer")
    columns = ["pad", "added_by", "removed_by"]
    assert dumped.pads[columns].equals(live.pads[columns])


@pytest.mark.needs("clang")
def test_the_stepper_shows_each_version(source):
    steps = ehlab.pipeline(source)
    stepper = PipelineStepper(steps)
    assert stepper.scene.subtitle == "outer(int)" and stepper.last_step > 10
    shown = {line.key for line in stepper.scene.lines if not line.hidden}
    for step in stepper.scene.steps:
        for change in (change for change in step.changes if change.kind == "shown"):
            (shown.add if change.value else shown.remove)(change.key)
        text = "\n".join(line.text for line in stepper.scene.lines if line.key in shown)
        assert text == steps.ir("outer", step.number).replace("\n\n", "\n")


@pytest.mark.needs("opt")
def test_class_names_map_to_the_names_that_opt_takes():
    command = ["opt-22", "-passes=default<O3>", "-opt-bisect-limit=-1", "-debug-pass-manager"]
    looping = "define void @f() {\nbr label %1\n1:\ncall void @f()\nbr label %1\n}"
    log = subprocess.run([*command, "-S"], input=looping, capture_output=True, text=True).stderr
    pairs = re.findall(r"running pass \(\d+\) ([-\w]+) on.*\nRunning pass: (\w+) on", log)
    wrong = {kind for name, kind in pairs if pass_log.pipeline_name(kind) != name}
    assert len(pairs) > 80 and wrong <= {"ModuleInlinerWrapperPass"}
