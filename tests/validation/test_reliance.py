"""All that a program can rely on is compared, and what LLVM may change of it raises no alarm."""

import pytest

import ehlab
from ehlab.native import tool
from tests.native.programs import edited, module_of
from tests.support import CASES


@pytest.mark.parametrize(
    ("case", "words"),
    [
        ("align", "lacks its `align 16`"),
        ("atomic", "an atomic access of `%p` is gone"),
        ("dtor", "the static destructor dtor_fini no longer runs"),
        ("guarded-pad", "`unlock(2)` no longer runs"),
        ("poison", "poison"),
        ("thread-local", "no longer `thread_local`"),
        ("weak", "`weak_g()` no longer runs"),
    ],
)
def test_pairs_that_differ(case, words):
    before, after = (ehlab.load(CASES / "validate" / f"{case}{end}.ll") for end in ("", ".after"))
    found = ehlab.validate(before, after).counterexamples
    assert len(found) == (4 if case == "poison" else 1)
    assert all(words in each.message for each in found), found
    assert ehlab.validate(before, before.copy()).ok


@pytest.mark.needs("opt", "clang")
@pytest.mark.parametrize("case", ["folding.ll", "fmaximum.ll", "nan-mask.cpp"])
def test_what_llvm_folds_agrees(case):
    flags = ("--target=x86_64-linux-gnu", "-O2", "-Xclang", "-disable-llvm-passes")
    path = CASES / "validate" / case
    before = ehlab.load(path, flags) if case.endswith("cpp") else ehlab.load(path)
    validation = ehlab.validate(before, tool("opt-22 -O2"))
    assert validation.ok, validation


MODULE = """
@count = global i32 0
@limit = weak constant i32 7
declare i32 @spin(i32) nounwind memory(none)
declare i32 @square(i32) nounwind willreturn memory(none)
define i32 @copy(ptr %to, ptr %from) {
  %v = load i32, ptr %from, align 4
  store i32 %v, ptr %to, align 4
  ret i32 %v
}
define i32 @sum(ptr %a, ptr align 16 %b) {
  %x = load i32, ptr %a, align 2
  %y = load i32, ptr %b, align 1
  %v = add i32 %x, %y
  ret i32 %v
}
define i32 @choose(i1 %c, i32 %n) {
  %s = call i32 @spin(i32 %n)
  %t = call i32 @square(i32 %n)
  br i1 %c, label %then, label %else
then: ;THEN
  %v = add i32 %s, %t
  ret i32 %v
else:
  %w = load i32, ptr @limit
  ret i32 %w
}
define i32 @publish(ptr %p) {
  %own = alloca i32
  store atomic i32 1, ptr %own seq_cst, align 4
  fence acquire
  store atomic i32 1, ptr %p release, align 4
  ret i32 0
}
"""
SPIN, SQUARE = "%s = call i32 @spin(i32 %n)", "%t = call i32 @square(i32 %n)"


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        (("@count = global", "@count = constant"), "is now constant"),
        (("@count = global", "@count = internal global"), "is now private"),
        (("define i32 @sum", "define internal i32 @sum"), "is now private"),
        (("load i32, ptr @limit", "add i32 7, 0"), "returns 7"),
        (("(ptr %to", "(ptr noalias %to"), "`noalias` forbids"),
        (("(ptr %a", "(ptr noalias %a"), None),
        (("%a, align 2", "%a, align 4"), "lacks its `align 4`"),
        (("%b, align 1", "%b, align 16"), None),
        ((SPIN, "", ";THEN", SPIN), "lacks `willreturn`"),
        ((SQUARE, "", ";THEN", SQUARE), None),
        (("%p release", "%p monotonic"), "no longer `release`"),
        (("%p release", "%p seq_cst"), None),
        (("%own seq_cst", "%own unordered"), None),
        (("fence acquire", ""), "a fence is gone"),
    ],
)
def test_an_edit_differs_only_if_a_program_can_tell(edits, words):
    text = MODULE
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        text = text.replace(old, new)
    validation = ehlab.validate(ehlab.parse(MODULE), ehlab.parse(text), runs=20)
    assert text != MODULE
    assert words in str(validation.counterexample) if words else validation.ok, validation


HOISTED = """
define i8 @f(ptr noalias ATTRIBUTE %data) {
  FIRST
  call i32 @probe(i32 0)
  SECOND
  ret i8 %byte
}"""


@pytest.mark.parametrize("attribute", ["", "dereferenceable(1)"])
def test_a_load_above_a_call_that_throws_needs_memory_to_be_there(attribute):
    text, load = HOISTED.replace("ATTRIBUTE", attribute), "%byte = load i8, ptr %data"
    before = module_of(text.replace("FIRST", "").replace("SECOND", load))
    after = module_of(text.replace("FIRST", load).replace("SECOND", ""))
    validation = ehlab.validate(before, after)
    assert validation.ok if attribute else validation.counterexample.kind == "undefined"


def test_only_the_first_lane_of_a_vector_is_aligned():
    text = "define void @f(ptr align 8 %p) {\nstore <8 x i8> splat (i8 1), ptr %p, align 8\n"
    text += "store i16 0, ptr %q, align 2\nret void\n}"
    module = module_of(text.replace("%p)", "%p, ptr %q)"))
    words = module_of(
        str(module["f"]).replace("<8 x i8> splat (i8 1)", f"i64 {0x0101010101010101}")
    )
    assert ehlab.validate(words, module).ok


def test_the_parts_of_a_coroutine_are_run_only_on_frames_of_their_own():
    text = """
define internal fastcc void @f.resume(ptr %frame) {
  %at = getelementptr i8, ptr %frame, i64 16
  store i32 1, ptr %at
  ret void
}
@parts = constant ptr @f.resume"""
    validation = ehlab.validate(*edited(text, "i64 16", "i64 20"))
    assert validation.functions["verdict"].tolist() == ["not checked"]


CLAIMS = """
module asm ".globl mark"
@flag = internal global i32 0
@table = internal global [4 x i32] zeroinitializer, align 16
@theirs = external global i32, align 4
@kept = global ptr null, section "registry"
@vtable = internal constant [2 x ptr] [ptr @reader, ptr @reader]
@object = global ptr @vtable
@buffer = global [8 x i32] zeroinitializer, align 4
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 65535, ptr @first, ptr null },
  { i32, ptr, ptr } { i32 65535, ptr @second, ptr null }]
@padded = global { i8, [3 x i8] } { i8 2, [3 x i8] undef }
@second_word = alias i32, getelementptr (i8, ptr @buffer, i64 4)
@counters = internal global [2 x i32] zeroinitializer
declare nonnull ptr @_Znam(i64)
define i32 @dekker(ptr %mine, ptr %yours) {
  atomicrmw add ptr getelementptr (i8, ptr @counters, i64 4), i32 1 acq_rel
  store atomic i32 1, ptr %mine monotonic, align 4
  fence seq_cst ;BETWEEN
  %v = load atomic i32, ptr %yours monotonic, align 4
  fence seq_cst
  ret i32 %v
}
declare extern_weak void @optional()
declare double @sqrt(double) nounwind
declare nonnull ptr @_Znwm(i64)
declare void @_ZdlPvm(ptr, i64) nounwind
declare void @free(ptr) nounwind
define void @first() nounwind uwtable {
  ret void
}
define void @second() {
  %text = alloca [16 x i8]
  call void @touch(ptr %text)
  %own = call ptr @_Znwm(i64 64)
  store i32 0, ptr %own, align 16
  call void @_ZdlPvm(ptr %own, i64 64)
  ret void
}
define double @root(double %x) {
  %v = call double @sqrt(double %x)
  ret double %v
}
define i32 @lock(ptr %word, i32 %n) {
  %frozen = freeze i32 %n
  %pair = cmpxchg ptr %word, i32 0, i32 1 acquire acquire
  %inner = load ptr, ptr @kept
  %deep = load i32, ptr %inner, align 4
  %v = xor i32 %deep, %frozen
  ret i32 %v
}
declare i32 @spin(i32) nounwind memory(none)
declare void @touch(ptr)
declare noalias ptr @make()
define weak i32 @fallback() {
  ret i32 0
}
define void @writer(ptr %out, i1 %c) {
  br i1 %c, label %then, label %done
then:
  store i32 1, ptr %out, align 4
  br label %done
done:
  ret void
}
define i32 @reader(ptr %in) {
  %v = load i32, ptr %in, align 4, !tbaa !2
  store i32 0, ptr @flag, align 4, !tbaa !2
  ret i32 %v
}
define ptr @keeper(ptr %it) {
  store ptr %it, ptr @kept
  ret ptr %it
}
define ptr @maker() {
  %new = call ptr @make()
  ret ptr %new
}
define void @lender(ptr %lent) {
  call void @touch(ptr %lent)
  ret void
}
define i32 @locals(i1 %c) {
  %slot = alloca i64, align 16
  store i64 0, ptr %slot, align 16
  %t = load i32, ptr @table, align 16
  %u = load i32, ptr @theirs, align 4
  %v = add i32 %t, %u
  ret i32 %v
}
define float @sum(float %a, float %b) {
  %v = fadd float %a, %b
  ret float %v
}
define i32 @handover(ptr %data, ptr noalias %ready) {
  store i32 7, ptr %data ;EARLY
  store atomic i32 1, ptr %ready release, align 4 ;RELEASED
  %seen = load atomic i32, ptr @flag acquire, align 4
  %got = load i32, ptr @theirs ;LATE
  %v = add i32 %seen, %got
  ret i32 %v
}
define internal i32 @wait(i32 %n) nounwind memory(none) {
  %v = call i32 @spin(i32 %n)
  ret i32 %v
}
define i32 @waiter(i1 %c, i32 %n) {
  %w = call i32 @wait(i32 %n)
  br i1 %c, label %then, label %else
then: ;THEN
  ret i32 %w
else:
  ret i32 0
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!1, !1, i64 0}
!3 = !{!"long", !0, i64 0}
!4 = !{!3, !3, i64 0}
"""
WAIT = "%w = call i32 @wait(i32 %n)"
REWRITE = "%same = load i32, ptr %out\nstore i32 %same, ptr %out"
EARLY, LATE = "store i32 7, ptr %data ;EARLY", "%got = load i32, ptr @theirs ;LATE"


def with_claims(edits):
    text = CLAIMS
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return ehlab.validate(ehlab.parse(CLAIMS), ehlab.parse(text), runs=20)


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        (("define weak", "define"), "the linker took it as `weak`"),
        (("define void @writer", "define hidden void @writer"), "is now `hidden`"),
        (("@kept = global", "@kept = unnamed_addr global"), "is now `unnamed_addr`"),
        ((', section "registry"', ""), 'no longer in the section "registry"'),
        (("external global i32, align 4", "external global i32, align 16"), "more aligned"),
        (("@theirs, align 4", "@theirs, align 16"), "lacks its `align 16`"),
        (("zeroinitializer, align 16", "zeroinitializer, align 4"), "lacks its `align 16`"),
        (("alloca i64, align 16", "alloca i64, align 8"), "lacks its `align 16`"),
        (("(ptr %out", "(ptr initializes((0, 4)) %out"), "the memory at `%out`"),
        (("fadd float", "fadd nsz float"), "returns -0"),
        (("fadd float", "fadd reassoc float"), "returns"),
        (("load atomic i32, ptr @flag acquire", "load i32, ptr @flag"), "atomic access of `flag`"),
        ((WAIT, "", ";THEN", WAIT), "lacks `willreturn`"),
        (('module asm ".globl mark"', ""), "own assembly"),
        (("ptr @reader]", "ptr @locals]"), "vtable has another initial value"),
        (("[8 x i32]", "[4 x i32]"), "is smaller"),
        (("ptr @first", "ptr @X", "ptr @second", "ptr @first", "@X", "@second"), "another place"),
        (("declare extern_weak", "declare"), "took it as `extern_weak`"),
        (("[16 x i8]", "[8 x i8]"), "`%text` has 8 bytes"),
        (("%own, align 16", "%own, align 32"), "lacks its `align 32`"),
        (("%inner, align 4", "%inner, align 16"), "lacks its `align 16`"),
        (("%own, i64 64)", "%own, i64 32)"), "does not fit it"),
        (("@_ZdlPvm(ptr %own, i64 64)", "@free(ptr %own)"), "does not fit it"),
        (("@sqrt(double %x)", "@llvm.sqrt.f64(double %x)"), "no longer sets `errno`"),
        (("{ i8 2,", "{ i8 3,"), "padded has another initial value"),
        (("@buffer, i64 4", "@buffer, i64 8"), "now stands for something else"),
        (("ptr @second, ptr null", "ptr @first, ptr null"), "no longer runs"),
        (("1 acq_rel", "1 monotonic"), "atomic access of `counters+4`"),
        (("call ptr @_Znwm", "call ptr @_Znam"), "does not fit it"),
        (("cmpxchg", "cmpxchg weak"), "no longer `strong`"),
        (("acquire acquire", "acquire monotonic"), "`acquire on failure`"),
        (("1 acquire", '1 syncscope("singlethread") acquire'), "`system-wide`"),
    ],
)
def test_a_broken_promise_differs(edits, words):
    validation = with_claims(edits)
    assert words in str(validation.counterexample), validation


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        (("(ptr %out", "(ptr readonly %out"), "`readonly`, in spite of `store i32 1"),
        (("(ptr %in", "(ptr writeonly %in"), "`writeonly`, in spite of `%v = load"),
        (("@lender(ptr", "@lender(ptr readonly"), "in spite of `touch"),
        (("(ptr %it", "(ptr captures(ret: address, provenance) %it"), "in spite of `store ptr"),
        (("(ptr %out", "(ptr dereferenceable(4) %out"), "which nothing bears out"),
        (("define ptr @keeper", "define noalias ptr @keeper"), "a `noalias` result"),
        (("%lent) {", "%lent) willreturn {"), "is now `willreturn`"),
        (("%lent) {", "%lent) nofree {"), "is now `nofree`"),
        (("%lent) {", "%lent) norecurse {"), "is now `norecurse`"),
        (("%ready) {", "%ready) nosync {"), "is now `nosync`"),
        (("@touch(ptr)", "@touch(ptr) willreturn"), "now declared with `willreturn`"),
        (("@touch(ptr %lent)", "@touch(ptr noalias %lent)"), "`noalias` on argument"),
        (("%in, align 4,", "%in, align 4, !invariant.load !{},"), "`!invariant.load`"),
        (("%in, align 4, !tbaa !2", "%in, align 4, !tbaa !4"), "metadata that parts"),
        ((EARLY, "", ";RELEASED", f"\n{EARLY}"), "after a `release`"),
        ((LATE, "", ";RELEASED", f"\n{LATE}"), "before an `acquire`"),
        (("%out, i1 %c) {", f"%out, i1 %c) {{\n{REWRITE}"), "where the old code writes nothing"),
        (("%deep, %frozen", "%deep, %n"), "lost a `freeze`"),
        (("fence seq_cst ;BETWEEN", ""), "before an `acquire`"),
        (("nounwind uwtable", "nounwind"), "no longer has `uwtable`"),
        (("@lender(ptr", "@lender(ptr noalias"), "`noalias`, in spite of `touch"),
        (("@root(double", "@root(double noundef"), "`noundef`, which nothing bears out"),
    ],
)
def test_a_promise_that_the_body_does_not_bear_out_is_not_ok(edits, words):
    validation = with_claims(edits)
    assert not validation.ok and words in repr(validation), validation


@pytest.mark.parametrize(
    "edits",
    [
        ("(ptr %out", "(ptr writeonly captures(none) %out"),
        ("(ptr %in) {", "(ptr readonly captures(none) %in) willreturn nofree nosync norecurse {"),
        ("(ptr %it", "(ptr returned %it"),
        ("(ptr %data", "(ptr initializes((0, 4)) %data"),
        ("define ptr @maker", "define noalias ptr @maker"),
        ("alloca i64, align 16", "alloca i64, align 64"),
    ],
)
def test_a_promise_that_the_body_bears_out_agrees(edits):
    validation = with_claims(edits)
    assert validation.ok, validation


def test_swapped_operands_are_a_change_that_must_run():
    text = """
define void @f(ptr %a, ptr %b, double %x) {
  %y = call double @llvm.sin.f64(double %x)
  %rare = fcmp oeq double %y, 0.125
  br i1 %rare, label %then, label %done
then:
  call void @touch(ptr %a)
  br label %done
done:
  ret void
}"""
    validation = ehlab.validate(*edited(text, "@touch(ptr %a)", "@touch(ptr %b)"))
    assert "the changed %then" in repr(validation)


LEGAL = {
    "printf": """
@hello = private unnamed_addr constant [7 x i8] c"hello\\0A\\00"
declare i32 @printf(ptr, ...)
define void @f() {
  call i32 (ptr, ...) @printf(ptr @hello)
  ret void
}""",
    "strdup": """
declare ptr @strdup(ptr)
declare void @free(ptr)
define ptr @f(ptr %s) {
  %unused = call ptr @strdup(ptr %s)
  call void @free(ptr %unused)
  %copy = call ptr @strdup(ptr %s)
  ret ptr %copy
}""",
    "sprintf": """
@format = private constant [3 x i8] c"%d\\00"
declare i32 @sprintf(ptr, ptr, ...)
define void @f(ptr %to, i32 %n) {
  call i32 (ptr, ptr, ...) @sprintf(ptr %to, ptr @format, i32 %n)
  ret void
}""",
    "folded library call": """
declare i32 @ilogb(double)
define i32 @f() {
  %v = call i32 @ilogb(double 8.0)
  ret i32 %v
}""",
    "idle update": """
define void @f(ptr %p, i32 %n) {
  %zero = sub i32 %n, %n
  atomicrmw add ptr %p, i32 %zero monotonic
  ret void
}""",
    "far member": """
define void @f(ptr %p) {
  %at = getelementptr i8, ptr %p, i64 32768
  store i32 1, ptr %at
  ret void
}""",
    "new object": """
declare noalias ptr @make()
define ptr @f() {
  %p = call ptr @make()
  store i32 1, ptr %p
  call void @note(i32 0)
  store i32 2, ptr %p
  ret ptr %p
}""",
    "coroutine handles": """
define ptr @f(ptr %handle) {
  call void @llvm.coro.resume(ptr %handle)
  %noop = call ptr @llvm.coro.noop()
  ret ptr %noop
}""",
    "an alias that takes its target's place": """
@a = alias void (), ptr @x
@b = alias void (), ptr @x
define internal void @x() {
  call void @note(i32 1)
  ret void
}
define void @f() {
  call void @touch(ptr @a)
  ret void
}""",
    "an idle frame": """
@frame = global { ptr, ptr } { ptr @idle, ptr @idle }
define void @idle() {
  ret void
}
define void @f() {
  call void @llvm.coro.resume(ptr @frame)
  ret void
}""",
    "setjmp of another type": """
declare i1 @setjmp()
define i1 @f() {
  %again = call i1 @setjmp()
  ret i1 %again
}""",
}


@pytest.mark.needs("opt")
@pytest.mark.parametrize("name", LEGAL)
def test_what_llvm_may_do_is_no_alarm(name):
    validation = ehlab.validate(module_of(LEGAL[name]), tool("opt-22 -O2"))
    assert not validation.counterexample, validation


@pytest.mark.needs("opt")
def test_a_table_may_name_either_of_two_merged_functions():
    body = "(i32 %n) unnamed_addr {\n  %m = mul i32 %n, 7\n  ret i32 %m\n}\n"
    text = f"define internal i32 @a{body}define internal i32 @b{body}"
    before = ehlab.parse(f"{text}@table = constant [2 x ptr] [ptr @a, ptr @b]")
    validation = ehlab.validate(before, tool("opt-22 -passes=mergefunc"))
    assert len(validation.after.functions) == 1 and not validation.counterexample, validation


@pytest.mark.needs("opt", "clang")
@pytest.mark.parametrize(
    ("passes", "source"),
    [
        ("default<O2>", "struct P { int x; P(int a) : x(a) {} }; extern const P p(1); int f();"),
        ("default<O2>", "struct S { long a[4]; }; void g(S); static S s{1}; void f() { g(s); }"),
        (
            "dce",
            "[[gnu::pure]] double g(double x) { return __builtin_sqrt(x); } void f() { g(-1); }",
        ),
        ("lower-global-dtors", "void g(); [[gnu::destructor]] void d() { g(); }"),
        (
            "default<O2>,mergefunc",
            "struct A { virtual int f(int), g(int); }; int A::f(int x) { return x * 6; }"
            "int A::g(int x) { return x * 2 * 3; }",
        ),
    ],
)
def test_a_right_change_to_the_module_is_no_alarm(tmp_path, passes, source):
    (tmp_path / "a.cpp").write_text(f"{source} int other() {{ return 0; }}")
    before = ehlab.load(tmp_path / "a.cpp", "-w -O2 -Xclang -disable-llvm-passes")
    validation = ehlab.validate(before, tool(f"opt-22 '-passes={passes}'"))
    assert not validation.counterexample, validation
