"""What LangRef lets a pass do raises no alarm, and what it forbids is found."""

import pytest

import ehlab
from ehlab.native import tool
from tests.native.programs import LOOP, edited, module_of
from tests.support import CASES, load_case

LIBRARY = """
declare ptr @_Znwm(i64)
declare void @_ZdlPv(ptr) nounwind
declare i32 @printf(ptr, ...)
declare i32 @puts(ptr)
declare i32 @memcmp(ptr, ptr, i64)
declare ptr @strcpy(ptr, ptr)
declare void @make(ptr sret([2 x i32]))
@line = private unnamed_addr constant [4 x i8] c"hi\\0A\\00"
@word = private unnamed_addr constant [3 x i8] c"hi\\00"
@g = global i32 0
"""


def pair(old, new):
    head = "define i32 @f(i32 %x, ptr %p, ptr %q, double %d)"
    return (
        module_of(f"{LIBRARY}{head} {{\n{body.replace('|', chr(10))}\n}}") for body in (old, new)
    )


LEGAL = {
    "an elided allocation": (
        "%a = call ptr @_Znwm(i64 4)|store i32 %x, ptr %a|%v = load i32, ptr %a"
        "|call void @_ZdlPv(ptr %a)|%b = call ptr @_Znwm(i64 4)|call void @touch(ptr %b)"
        "|ret i32 %v",
        "%b = call ptr @_Znwm(i64 4)|call void @touch(ptr %b)|ret i32 %x",
    ),
    "printf as puts": (
        "call i32 (ptr, ...) @printf(ptr @line)|ret i32 0",
        "call i32 @puts(ptr @word)|ret i32 0",
    ),
    "strcpy as memcpy": (
        "call ptr @strcpy(ptr %p, ptr @word)|ret i32 0",
        "call void @llvm.memcpy(ptr %p, ptr @word, i64 3, i1 false)|ret i32 0",
    ),
    "the size of memcmp's result": (
        "%v = call i32 @memcmp(ptr %p, ptr %q, i64 1)|ret i32 %v",
        "%a = load i8, ptr %p|%b = load i8, ptr %q|%c = zext i8 %a to i32|%e = zext i8 %b to i32"
        "|%v = sub i32 %c, %e|ret i32 %v",
    ),
    "a result made in place": (
        "%t = alloca [2 x i32]|%u = alloca [4 x i32]|call void @make(ptr sret([2 x i32]) %t)"
        "|%m = getelementptr i8, ptr %u, i64 8|call void @llvm.memcpy(ptr %m, ptr %t, i64 8, i1 0)"
        "|call void @touch(ptr %u)|ret i32 0",
        "%u = alloca [4 x i32]|%m = getelementptr i8, ptr %u, i64 8"
        "|call void @make(ptr sret([2 x i32]) %m)|call void @touch(ptr %u)|ret i32 0",
    ),
    "poison from ctlz": (
        "%n = call i32 @llvm.ctlz(i32 %x, i1 true)|%v = lshr i32 %n, 5|ret i32 %v",
        "ret i32 0",
    ),
    "poison that is not used": (
        "%c = icmp slt i32 %x, 9|%s = add i32 %x, 1|%v = select i1 %c, i32 %s, i32 0|ret i32 %v",
        "%c = icmp slt i32 %x, 9|%s = add nsw i32 %x, 1|%v = select i1 %c, i32 %s, i32 0"
        "|ret i32 %v",
    ),
    "fast-math flags": (
        "%a = fdiv fast double %d, 3.0|store double %a, ptr %p|ret i32 0",
        "%a = fmul fast double %d, 0x3FD5555555555555|store double %a, ptr %p|ret i32 0",
    ),
    "a fused multiply and add": (
        "%a = call double @llvm.fmuladd(double 0.1, double 10.0, double -1.0)"
        "|store double %a, ptr %p|ret i32 0",
        "store double 0x3C90000000000000, ptr %p|ret i32 0",
    ),
    "a hoisted load of a dead slot": (
        "ret i32 1",
        "%a = alloca i32|call void @llvm.lifetime.end(ptr %a)|%v = load i8, ptr %a|ret i32 1",
    ),
}

# Each with the kind of difference, and words of its message.
ILLEGAL = {
    "new nsw": ("%v = add i32 %x, 7|ret i32 %v", ("add", "add nsw"), "result", "poison"),
    "new nuw": ("%v = mul i32 %x, 3|ret i32 %v", ("mul", "mul nuw"), "result", "poison"),
    "a branch on poison": (
        "%s = shl i32 %x, 20|%c = icmp eq i32 %s, 1|br i1 %c, label %e, label %e|e:|ret i32 0",
        ("shl", "shl nsw"),
        "undefined",
        "depends on poison",
    ),
    "a dropped volatile load": (
        "load volatile i32, ptr %p|ret i32 0",
        ("load volatile i32, ptr %p|", ""),
        "volatile",
        "is gone",
    ),
    "a weakened volatile store": (
        "store volatile i32 1, ptr @g|ret i32 0",
        ("volatile ", ""),
        "volatile",
        "no longer volatile",
    ),
    "a weakened volatile local": (
        "%a = alloca i32|store volatile i32 1, ptr %a|ret i32 0",
        ("volatile ", ""),
        "volatile",
        "local variable",
    ),
    "a calling convention": (
        "call void @note(i32 1)|ret i32 0",
        ("call", "call fastcc"),
        "undefined",
        "`fastcc`",
    ),
    "a lost signext": (
        "call void %p(i8 signext -1)|ret i32 0",
        ("signext", "zeroext"),
        "interface",
        "without `signext` on argument 1",
    ),
    "a false noreturn": (
        "call void @note(i32 1)|ret i32 0",
        ("(i32 1)", "(i32 1) noreturn"),
        "undefined",
        "`noreturn`",
    ),
    "a false memory(none)": (
        "call void @note(i32 1)|ret i32 0",
        ("(i32 1)", "(i32 1) memory(none)"),
        "interface",
        "now assumes",
    ),
    "a false nonnull noundef": (
        "call void @touch(ptr %p)|ret i32 0",
        ("ptr %p", "ptr nonnull noundef %p"),
        "undefined",
        "`nonnull`",
    ),
    "tail with an alloca": (
        "%a = alloca i32|call void @touch(ptr %a)|ret i32 0",
        ("call", "tail call"),
        "undefined",
        "`tail`",
    ),
    "a lost delete": (
        "%a = call ptr @_Znwm(i64 4)|call void @_ZdlPv(ptr %a)|ret i32 0",
        ("call void @_ZdlPv(ptr %a)|", ""),
        "leak",
        "4 bytes",
    ),
    "other text": (
        "call i32 (ptr, ...) @printf(ptr @line)|ret i32 0",
        ("@line", "@word"),
        "argument",
        "printf",
    ),
    "a store that sinks below a call, after its slot has escaped": (
        "%a = alloca i32|call void @touch(ptr %a)|store i32 1, ptr %a|call void @note(i32 2)"
        "|ret i32 0",
        ("store i32 1, ptr %a|", ""),
        "memory",
        "`%a`",
    ),
}


@pytest.mark.parametrize("name", LEGAL)
def test_legal_changes_agree(name):
    validation = ehlab.validate(*pair(*LEGAL[name]), runs=40)
    assert validation.ok, validation


@pytest.mark.parametrize("name", ILLEGAL)
def test_illegal_changes_differ(name):
    body, change, kind, words = ILLEGAL[name]
    example = ehlab.validate(*pair(body, body.replace(*change))).counterexample
    assert example and example.kind == kind and words in example.message, example


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("ptr %p) {", "ptr %p) noreturn {", "`noreturn`"),
        ("ptr %p) {", "ptr %p) memory(none) {", "`memory(none)`"),
        ("ptr %p) {", "ptr nonnull noundef %p) {", "`nonnull`"),
        ("define signext", "define", "`signext`"),
        ("define signext", "define fastcc signext", "`fastcc`"),
    ],
)
def test_false_attributes_of_a_definition(old, new, words):
    text = "@g = global ptr null\ndefine signext i8 @f(ptr %p) {\nstore ptr %p, ptr @g\nret i8 1 }"
    assert words in str(ehlab.validate(*edited(text, old, new)).counterexample)


def test_a_changed_personality():
    text = "declare i32 @__gcc_personality_v0(...)" + LOOP
    changed = edited(text, "personality ptr @__gxx", "personality ptr @__gcc")
    assert "personality __gcc_personality_v0" in str(ehlab.validate(*changed).counterexample)


def test_a_selector_means_nothing_in_another_function():
    helper = """define internal i32 @id() {
      %id = call i32 @llvm.eh.typeid.for(ptr @_ZTI4Base)
      ret i32 %id }"""
    old = "%base = call i32 @llvm.eh.typeid.for(ptr @_ZTI4Base)"
    example = ehlab.validate(*edited(helper + LOOP, old, "%base = call i32 @id()")).counterexample
    assert "no longer caught" in str(example)


def test_a_resume_that_left_its_pad_behind():
    before, after = (ehlab.load(CASES / f"outlined-resume{end}.ll") for end in ("", ".after"))
    assert "no pad of its function" in str(ehlab.validate(before, after).counterexample)


def test_a_release_that_moved_above_a_retain():
    before, after = (ehlab.load(CASES / f"arc-storestrong-early{end}.ll") for end in ("", ".after"))
    assert [c.kind for c in ehlab.validate(before, after).counterexamples] == [
        "use after release"
    ] * 3


def test_a_dropped_available_externally_body():
    before = ehlab.load(CASES / "validate-available.ll")
    text = "declare void @outer()\ndefine void @f() { call void @outer()\nret void }"
    assert ehlab.validate(before, module_of(text)).ok


@pytest.mark.needs("clang", "opt")
def test_what_the_optimizer_may_do():
    validation = ehlab.validate(load_case("validate-legal.cpp"), tool("opt-22 -O2"), jobs=1)
    unsure = validation.functions.query("verdict != 'agrees'")
    assert dict(zip(unsure.function, unsure.verdict, strict=True)) == {"spin": "partly checked"}


EXPORTS = """
@table = constant [1 x ptr] [ptr @a]
@other = alias i32 (ptr), ptr @a
@llvm.global_ctors = appending global [1 x {i32, ptr, ptr}]
  [{i32, ptr, ptr} {i32 1, ptr @i, ptr null}]
define internal void @i() { call void @note(i32 1)
  ret void }
define i32 @a(ptr byval(i32) %p) { ret i32 1 }
define i32 @b(ptr %p) { ret i32 2 }
"""


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[ptr @a]", "[ptr @b]", "table has another initial value"),
        ("(ptr), ptr @a", "(ptr), ptr @b", "the alias other"),
        ("ptr @i,", "ptr @b,", "constructor i no longer runs"),
        (" byval(i32)", "", "`byval`"),
    ],
)
def test_what_other_modules_rely_on(old, new, words):
    validation = ehlab.validate(*edited(EXPORTS, old, new), runs=5)
    assert not validation.ok and words in str(validation.counterexample)


def test_the_callers_of_a_private_function_decide():
    text = """
    define internal i32 @third(i32 %x) { %v = sdiv i32 %x, 3
      ret i32 %v }
    define i32 @f(i8 %x) { %wide = zext i8 %x to i32
      %v = call i32 @third(i32 %wide)
      ret i32 %v }"""
    assert ehlab.validate(*edited(text, "sdiv", "udiv")).counterexample is None
    assert ehlab.validate(*edited(text, "sdiv", "urem"), functions="third").counterexample
