"""Object files under a policy, and real runs of them under qemu."""

import re

import pytest
from matplotlib.figure import Figure

import ehlab
from ehlab.native import run_arm
from ehlab.native._arm._toolchain import TARGET, Toolchain
from ehlab.sjlj import Policy
from ehlab.sjlj.dispatch import invokes_without_entry
from tests.sjlj import shapes
from tests.support import CASES, cli

QEMU = pytest.mark.needs("clang", "ld.lld-22", "qemu-arm", "/usr/arm-linux-gnueabihf/include/c++")
LIBRARY = """
struct Guard { ~Guard(); };
int work(int);
int twice(int n) { if (n < 0) return 0; Guard guard; return work(n) + work(n + 1); }
"""
PROGRAM = """
#include <cstdio>
#include <exception>
#include <sstream>
#include <stdexcept>
#include <string>
struct Guard { ~Guard(); };
Guard::~Guard() { if (std::uncaught_exceptions()) puts("unwinding"); }
struct A { int a = 1; }; struct B { int b = 2; }; struct Both : A, B {};
int twice(int);
int work(int n) { if (n == 3) throw Both(); return n; }
int main(int, char **argv) {
  double sum = 0.5;
  for (int n = -50; n < 3; n++) try { sum += twice(n); } catch (B &b) { printf("B %d\\n", b.b); }
  std::exception_ptr kept;
  try { std::stoi(argv[1]); } catch (...) { kept = std::current_exception(); }
  try { std::rethrow_exception(kept); } catch (std::logic_error &e) { puts(e.what()); }
  printf("%g %c\\n", sum, getchar());
  return 3;
}
"""


@QEMU
@pytest.mark.parametrize(
    ("case", "flags", "output"),
    [
        ("arm-dead-invoke.cpp", "-O0 -marm", "caught\n"),
        ("arm-builtin-setjmp.cpp", "-O2 -mthumb", "right handler\n"),
        ("arm-longjmp.cpp", "-O2 -marm", "caught\n"),
    ],
)
def test_the_lean_context_holds_in_machine_code(case, flags, output):
    runs = run_arm(CASES / case, ["selective", "lazy"], flags, verify=True)
    assert runs["output"].tolist() == [output] * 2


@QEMU
@pytest.mark.parametrize("policy", ["llvm", "lazy"])
def test_a_virtual_call_may_reach_a_setjmp_that_has_another_policy(policy, tmp_path):
    flags, tools = [TARGET, "-O2", "-fsjlj-exceptions"], Toolchain(tmp_path)
    objects = [
        ehlab.sjlj.compile(CASES / "sjlj-mixed-caller.cpp", policy, flags),
        ehlab.sjlj.compile(CASES / "sjlj-mixed-decoder.cpp", "llvm", flags),
    ]
    done, _ = tools.run(tools.link(objects, sjlj=True), [], b"", 60, "The mixed build")
    assert (done.status, done.stdout) == (0, b"caught\n")


@QEMU
def test_a_whole_program_needs_no_context_round_a_virtual_call():
    wary = Policy("lazy", lean_context=True, techniques=["shrink-wrap"])
    trusting = Policy("lazy", lean_context=True, techniques=["shrink-wrap", "trust-virtual-calls"])
    runs = run_arm(sorted(CASES.glob("sjlj-mixed-*.cpp")), [wary, trusting])
    assert runs["output"].tolist() == ["caught\n"] * 2
    assert runs["registrations"][0] - runs["registrations"][1] == 1


@QEMU
def test_a_program_of_two_files_runs_alike_and_lazy_runs_less(tmp_path):
    (tmp_path / "library.cpp").write_text(LIBRARY)
    (tmp_path / "main.cpp").write_text(PROGRAM)
    runs = run_arm(tmp_path, ["llvm", "lazy", "tables"], "-std=c++17", args="nine", stdin="x")
    assert set(runs["output"]) == {"unwinding\nB 2\nstoi\n4.5 x\n"}
    assert set(runs["status"]) == {3}
    assert runs["agrees"].all()
    assert runs["registrations"][0] - runs["registrations"][1] == 50
    assert runs["overhead"][0] > 2 * runs["overhead"][1] > runs["overhead"][2] == 0
    ax = ehlab.plots.executed_instructions(runs, ax=Figure().add_subplot())
    assert [bar.get_width() for bar in ax.patches] == runs["own_instructions"].tolist()


@QEMU
def test_counts_are_exact():
    text = """target triple = "armv7-unknown-linux-gnueabihf"
    define void @three() noinline {
      call void asm sideeffect "nop; nop", ""()
      ret void
    }
    define i32 @main() {
      call void @three()
      call void @three()
      ret i32 0
    }"""
    rows = run_arm(ehlab.parse(text), "tables", by="function").set_index("function")
    assert rows.loc["three", ["entries", "instructions", "is_own"]].tolist() == [2, 6, True]


@QEMU
def test_an_instance_that_another_file_needs_is_still_there():
    runs = run_arm(sorted(CASES.glob("sjlj-instance*.cpp")), "lazy")
    assert runs["output"].tolist() == ["3 5\n"]


@QEMU
def test_llvms_wrong_jump_table_is_run_only_when_that_is_asked_for():
    files = [CASES / "sjlj-retry.ll", CASES / "sjlj-retry-main.cpp"]
    mended = cli("arm", *files, "--policy", "llvm")
    assert "  pad" in mended.stdout and "departs from LLVM" in mended.stderr
    with pytest.warns(UserWarning, match="in f: .*do not ship"):
        runs = run_arm(files, ["llvm", "precise"], reproduce_faults=True)
    assert runs["output"].tolist() == ["last\n", "pad\n"]
    assert runs["agrees"].tolist() == [True, False]


def test_opt_writes_llvms_wrong_jump_table_only_when_that_is_asked_for():
    words = ["opt", CASES / "sjlj-retry.ll", "-p", "sjlj-eh-prepare"]
    mended, faulty = cli(*words), cli(*words, "--reproduce-faults")
    assert not invokes_without_entry(ehlab.parse(mended.stdout)["f"])
    assert invokes_without_entry(ehlab.parse(faulty.stdout)["f"]) and "not ship" in faulty.stderr


@pytest.mark.needs("clang")
def test_compile_writes_no_code_that_is_known_to_be_wrong():
    words = ["compile", CASES / "sjlj-retry.ll", "--policy", "llvm", "-S", "-o", "-"]
    mended, faulty = cli(*words), cli(*words, "--reproduce-faults")
    entries = [len(re.findall(r"\.long\s+\.LBB", each.stdout)) for each in (mended, faulty)]
    assert entries == [4, 3] and "departs from LLVM" in mended.stderr
    with pytest.raises(ehlab.Error, match=r"in f: policy <lambda> .* no register survives"):
        ehlab.sjlj.compile(shapes.result_of_invoke(), lambda _: "register")


@QEMU
def test_the_command_shows_how_an_uncaught_exception_ends(tmp_path):
    (tmp_path / "a.cpp").write_text("int main() { throw 1; }")
    done = cli("arm", tmp_path / "a.cpp", "--policy", "lazy", "--policy", "tables")
    assert done.exit_code == 0
    assert "terminate called after throwing an instance of 'int'" in done.output


def test_without_qemu_the_error_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ehlab.NotFound, match=r"needs qemu-arm.*apt-get install qemu-user"):
        run_arm(CASES / "arm-dead-invoke.cpp")
    assert len(ehlab.sjlj.measure(shapes.counter_in_loop(), "lazy")) == 1


@pytest.mark.needs("clang")
@pytest.mark.parametrize(
    "flags", ["--target=armv7-apple-ios -O2", "--target=armv7-linux-gnueabihf -fsjlj-exceptions -g"]
)
def test_source_is_lowered_once(flags, tmp_path):
    (tmp_path / "a.cpp").write_text(LIBRARY)
    assembly = ehlab.sjlj.compile(tmp_path / "a.cpp", "lazy", flags, assembly=True).decode()
    called = re.findall(r"bl\s+_+Unwind_SjLj_(Re\w+)", assembly)
    assert called == ["Register", "Resume"]


@pytest.mark.needs("clang")
def test_the_command_takes_a_policy_of_the_users(tmp_path):
    (tmp_path / "mine.py").write_text("def everything(candidate):\n    return True\n")
    path, output = ehlab.samples.path("scoped-lock.ios"), tmp_path / "lock.o"
    done = cli("compile", path, "--policy", f"{tmp_path}/mine.py:everything", "-o", output)
    assert done.exit_code == 0, done.output
    assert output.read_bytes() == ehlab.sjlj.compile(path, Policy(lambda _: True))
    assert output.read_bytes() != ehlab.sjlj.compile(path, "selective")
    done = cli("compile", path, "--policy", f"{tmp_path}/mine.py:absent", "-o", output)
    assert "no function or Policy named 'absent'" in done.output


def test_ir_for_tables_is_refused_with_the_flag_to_add():
    with pytest.raises(ehlab.NotApplicable, match="-fsjlj-exceptions"):
        ehlab.sjlj.compile(ehlab.samples.load("scoped-lock.linux"))


def test_opt_says_how_to_compile_what_it_lowered():
    path = ehlab.samples.path("scoped-lock.ios")
    assert "llc -start-after=sjlj-eh-prepare" in cli("opt", path, "-p", "sjlj-eh-prepare").stderr
    assert not cli("opt", path, "-p", "verify").stderr
