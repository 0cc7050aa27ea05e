"""`replay` holds machine code to what the interpreter says of the IR."""

import pytest

import ehlab
from ehlab.llvm.llc import CodeGenerator
from ehlab.validation import confirm
from ehlab.validation._rechecking import Options
from ehlab.validation._replay import Replayer
from tests.pipeline.support import EMULATED, ON_X86_LINUX
from tests.support import CASES, SLOW

pytestmark = [pytest.mark.needs("libstdc++"), ON_X86_LINUX]

HOISTED = CASES / "pad-reload-hoisted.ll"
MODULE = """
@_ZTIi = external constant ptr
@limit = external global i32
@name = constant [2 x i8] c"a\\00"
declare i32 @__gxx_personality_v0(...)
declare ptr @__cxa_begin_catch(ptr)
declare void @__cxa_end_catch() nounwind
declare ptr @_Znwm(i64)
declare void @_ZdlPv(ptr) nounwind
declare double @measure(i64, i64, i64, i64, i64, i64, i16 signext, float)
declare void @fill(ptr, ptr)
declare void @report(i32) nounwind

define i32 @f(i8 signext %n, float %x, ptr %object) personality ptr @__gxx_personality_v0 {
  %slot = alloca i32
  %heap = call ptr @_Znwm(i64 8)
  %wide = sext i8 %n to i16
  %s = call double @measure(i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i16 signext %wide, float %x)
  store double %s, ptr %heap
  %copy = load double, ptr %heap
  call void @_ZdlPv(ptr %heap)
  %method = load ptr, ptr %object
  call void %method(double %copy)
  %field = getelementptr i8, ptr %object, i64 8
  store i32 7, ptr %field
  invoke void @fill(ptr %slot, ptr @name) to label %done unwind label %pad
done:
  %filled = load i32, ptr %slot
  %most = load i32, ptr @limit
  %sum = add i32 %filled, %most
  ret i32 %sum
pad:
  %caught = landingpad { ptr, i32 } catch ptr @_ZTIi
  %exception = extractvalue { ptr, i32 } %caught, 0
  %thrown = call ptr @__cxa_begin_catch(ptr %exception)
  %code = load i32, ptr %thrown
  call void @report(i32 %code)
  call void @__cxa_end_catch()
  ret i32 -1
}
"""


@pytest.fixture(scope="module")
def replayer():
    return Replayer(ehlab.parse(MODULE), None, Options(runs=12))


def test_right_code_agrees_in_every_run(replayer):
    (row,) = replayer.check(CodeGenerator(None, 2), MODULE).functions.itertuples()
    assert (row.verdict, row.runs_left_out) == ("agrees", 0) and row.throwing_runs >= 4


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("i16 signext %wide", "i16 signext 999", "passes 999 as argument 7 of `measure`"),
        ("(double %copy)", "(double 1.25e9)", "argument 1 of a function through a pointer"),
        ("ptr @name)", "ptr @limit)", "argument 2 of `fill`"),
        ("(i32 %code)", "(i32 12345)", "throws `int`, the machine code passes 12345"),
        ("store i32 7", "store i32 8", "leaves other bytes"),
        ("ret i32 -1", "ret i32 -2", "returns -2, where the IR returns -1"),
        ("catch ptr @_ZTIi", "catch ptr null", "calls `report`, where the IR lets an exception"),
        ("call void @report(i32 %code)", "store volatile i8 0, ptr null", "ends with SIGSEGV"),
    ],
)
def test_each_kind_of_wrong_code_is_seen(replayer, right, wrong, words):
    found = replayer.check(CodeGenerator(None, 2), MODULE.replace(right, wrong))
    assert words in found.counterexample.message and not found.ok


def test_a_counterexample_is_confirmed_by_machine_code():
    after = ehlab.parse(MODULE.replace("call void @report(i32 %code)", ""))
    confirmation = confirm(ehlab.validate(ehlab.parse(MODULE), after))
    assert confirmation and "where the old calls `report`" in confirmation.message


@pytest.mark.parametrize(
    ("old", "new"),
    [("store i32 0, ptr %p", ""), ("", "store i32 1, ptr %p")],
    ids=["a lost store of zero", "a new store"],
)
def test_memory_that_only_one_version_writes_is_confirmed(old, new):
    before, after = (
        ehlab.parse(f"define void @f(ptr %p) {{\n{s}\nret void\n}}") for s in (old, new)
    )
    assert "leaves other bytes" in confirm(ehlab.validate(before, after)).message


@pytest.mark.parametrize(("alignment", "can_fault"), [(1, True), (2, False)])
def test_a_wider_load_is_confirmed_only_if_it_can_cross_a_page(alignment, can_fault):
    def reading(value):
        body = f"{value}\ncall void @g(i8 %x)\nret void"
        return ehlab.parse(f"declare void @g(i8)\ndefine void @f(ptr %p) {{\n{body}\n}}")

    narrow = reading(f"%x = load i8, ptr %p, align {alignment}")
    wide = reading(f"%w = load i16, ptr %p, align {alignment}\n%x = trunc i16 %w to i8")
    assert bool(confirm(ehlab.validate(narrow, wide))) is can_fault


def test_poison_alone_is_not_confirmed():
    text = "define i32 @f(i32 %x) {\n  %y = add i32 %x, 2147483647\n  ret i32 %y\n}"
    validation = ehlab.validate(ehlab.parse(text), ehlab.parse(text.replace("add", "add nsw")))
    assert validation.counterexample and not confirm(validation)


def test_other_targets_are_refused():
    with pytest.raises(ehlab.NotApplicable, match="only code for x86-64 Linux"):
        ehlab.replay(ehlab.samples.load("nested-try.ios"))


LIBRARY = """
@number = private constant [4 x i8] c"%ld\\00"
@pair = private constant [6 x i8] c"%d %f\\00"
@word = private constant [3 x i8] c"%s\\00"
declare i32 @printf(ptr, ...)
declare i32 @snprintf(ptr, i64, ptr, ...)
declare i32 @puts(ptr)

define i32 @f(i64 %n, double %x) {
  %text = alloca [16 x i8]
  call i32 (ptr, ...) @printf(ptr @number, i64 %n)
  call i32 (ptr, ...) @printf(ptr @pair, i32 7, double %x)
  %stubbed = call i32 (ptr, i64, ptr, ...) @snprintf(ptr %text, i64 16, ptr @number, i64 5)
  %real = call i32 (ptr, i64, ptr, ...) @snprintf(ptr %text, i64 16, ptr @word, ptr @pair)
  %sum = add i32 %stubbed, %real
  ret i32 %sum
}
"""


def test_calls_of_the_c_library_are_compared():
    replayer = Replayer(ehlab.parse(LIBRARY), None, Options(runs=4))
    assert replayer.check(CodeGenerator(None, 2), LIBRARY).ok
    for right, wrong, words in [
        ("i32 7, double %x", "i32 7, double 1.25e9", "argument 3 of `printf`"),
        ("i64 5)", "i64 6)", "passes 6 as argument 4 of `snprintf`"),
        ("  ret i32", "  call i32 @puts(ptr @word)\n  ret i32", "calls `puts`"),
    ]:
        found = replayer.check(CodeGenerator(None, 2), LIBRARY.replace(right, wrong))
        assert words in found.counterexample.message


@pytest.mark.parametrize(
    ("sample", "function"),
    [
        ("server-startup.linux", "_ZN6ServerC2ERK8Settings"),
        ("exception-spec.linux", "count_frames"),
    ],
    ids=["code in many sections", "an exception specification"],
)
def test_right_code_raises_no_alarm(sample, function):
    assert ehlab.replay(ehlab.samples.load(sample), functions=[function], runs=2).ok


@pytest.mark.needs("clang", "opt", "llc")
def test_the_register_that_an_ms_abi_callee_does_not_restore():
    source = CASES / "ms-abi-pad.cpp"
    found = ehlab.bisect(source, flags="-O2", functions=["submit"], llc="llc-22", runs=4)
    assert "as argument 2 of `printf`" in found.counterexample.message
    assert found.command == "llc-22 -O2"
    assert ehlab.replay(source, level=0, flags="-O2", runs=4).ok


@SLOW
@EMULATED
def test_the_register_that_an_aarch64_pad_does_not_reload():
    found = ehlab.replay(CASES / "aarch64-pad-phis.ll", "llc-22", level=0, runs=6)
    assert "throws an exception" in found.counterexample.message
    assert "as argument 1 of `note`" in found.counterexample.message
    assert ehlab.replay(CASES / "aarch64-pad-phis.ll", "llc-22", level=2, runs=6).ok


@SLOW
@EMULATED
@pytest.mark.parametrize("triple", ["aarch64-linux-gnu", "thumbv7-linux-gnueabihf"])
def test_arm_code_is_held_to_its_ir(triple):
    text = f'target triple = "{triple.replace("-", "-unknown-", 1)}"\n{MODULE}'
    if "thumb" in triple:
        text = text.replace("_Znwm(i64", "_Znwj(i32")
    module = ehlab.parse(text)
    replayer = Replayer(module, None, Options(runs=6))
    (row,) = replayer.check(CodeGenerator(None, 2), str(module)).functions.itertuples()
    assert (row.verdict, row.runs_left_out) == ("agrees", 0) and row.throwing_runs >= 4
    wrong = str(module).replace("call void @report(i32 %code)", "store volatile i8 0, ptr null")
    assert "SIGSEGV" in replayer.check(CodeGenerator(None, 2), wrong).counterexample.message


@pytest.mark.needs("llc-14", "opt-14", "llc")
def test_the_sum_that_llc_14_hoists_above_the_pad():
    assert "`report`" in ehlab.replay(HOISTED, "llc-14").counterexample.message
    assert ehlab.replay(HOISTED, "llc-14", level=0).ok and ehlab.replay(HOISTED, "llc-22").ok
    found = ehlab.bisect(HOISTED, passes="", llc="llc-14")
    assert (found.pass_name, found.function) == ("Live Range Shrink", "tally")
    reduced = ehlab.reduce(found, seconds=1)
    assert reduced.commands[0].startswith("llc-14 -O2") and "add i32" in reduced.input
