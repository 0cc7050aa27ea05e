"""A change that needs this module's copy of an inline function not to throw cannot agree."""

import subprocess

import pytest

import ehlab

MODULE = """
declare i32 @__gxx_personality_v0(...)
declare void @unlock() nounwind
define linkonce_odr void @probe(ptr %p) noinline {
  store i32 1, ptr %p
  ret void
}
define void @through(ptr %p) {
  call void @probe(ptr %p)
  ret void
}
define void @f(ptr %p) personality ptr @__gxx_personality_v0 {
  invoke void @CALLEE(ptr %p) to label %done unwind label %pad
done:
  call void @unlock()
  ret void
pad:
  %e = landingpad { ptr, i32 } cleanup
  call void @unlock() ; on a throw
  resume { ptr, i32 } %e
}
"""
DROPPED_CLEANUP = ("call void @unlock() ; on a throw", "")
DEMOTED_INVOKE = (
    "invoke void @CALLEE(ptr %p) to label %done unwind label %pad",
    "call void @CALLEE(ptr %p)\n  br label %done",
)


def judged(function, edit, callee="probe", text=MODULE, **options):
    assert edit[0] in text
    versions = (ehlab.parse(t.replace("CALLEE", callee)) for t in (text, text.replace(*edit)))
    return ehlab.validate(*versions, functions=[function], **options).functions.iloc[0]


@pytest.mark.parametrize("callee", ["probe", "through"])
@pytest.mark.parametrize("edit", [DROPPED_CLEANUP, DEMOTED_INVOKE])
def test_unwinding_from_an_inline_function_must_stay(edit, callee):
    row = judged("f", edit, callee)
    assert row.verdict == "partly checked" and f"unwinds from `{callee}`" in row.reason


@pytest.mark.parametrize(
    ("function", "old"),
    [
        ("probe", "@probe(ptr %p) noinline"),
        ("through", "define void @through(ptr %p)"),
        ("through", "call void @probe(ptr %p)"),
    ],
)
def test_nounwind_does_not_follow_from_an_inline_body(function, old):
    row = judged(function, (old, f"{old} nounwind"))
    assert row.verdict == "partly checked" and "the linker may choose" in row.reason


@pytest.mark.parametrize("edit", [DROPPED_CLEANUP, DEMOTED_INVOKE])
@pytest.mark.parametrize(
    "settled",
    [("linkonce_odr ", ""), ("noinline", "noinline optnone"), ("noinline", "noinline nounwind")],
)
def test_a_body_that_speaks_for_every_copy_is_believed(edit, settled):
    assert judged("f", edit, text=MODULE.replace(*settled)).verdict == "agrees"


def test_a_change_that_does_not_rely_on_the_copy_agrees():
    inlined = (DEMOTED_INVOKE[0], "store i32 1, ptr %p\n  br label %done")
    assert judged("f", inlined).verdict == "agrees"
    assert judged("f", ("done:", "done:\n  %idle = add i32 1, 2")).verdict == "agrees"


INLINE = "[[gnu::noinline]] inline void probe(int* p) { delete new int; *p = 1; }\n"
GUARDED = "void unlock() noexcept; void f(int* p) { struct G { ~G() { unlock(); } } g; probe(p); }"
MAIN = """
extern "C" int puts(const char*);
void* operator new(decltype(sizeof 0)) { throw 1; }
void unlock() noexcept { puts("unlock"); }
void f(int*), (*keep)(int*) = probe;
int main() { try { f(nullptr); } catch (int) {} }
"""


@pytest.mark.needs("clang")
def test_a_real_run_shows_the_lost_cleanup(tmp_path):
    (tmp_path / "f.cpp").write_text(INLINE + GUARDED)
    (tmp_path / "main.cpp").write_text(INLINE + MAIN)
    before = ehlab.load(tmp_path / "f.cpp", "-O2")
    after = before.copy()
    next(call for call in after["_Z1fPi"].calls() if call.block.pad).erase()
    printed = []
    for module in (before, after):
        (tmp_path / "f.ll").write_text(str(module))
        subprocess.run(["clang++-22", "-w", "main.cpp", "f.ll"], cwd=tmp_path, check=True)
        printed.append(subprocess.check_output([tmp_path / "a.out"], text=True))
    assert printed == ["unlock\n", ""]
    assert not ehlab.validate(before, after).ok
