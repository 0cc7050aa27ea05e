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
