"""The rules that come from public bug reports, with the code beside each that must pass."""

import pytest
from click.testing import CliRunner

import ehlab
from ehlab.cli import main
from tests.support import CASES, load_case

needs_clang = pytest.mark.needs("clang")
ARC = "--target=arm64-apple-macosx14 -fobjc-arc -fobjc-exceptions -fexceptions"


def rules(module):
    return [(finding.function, finding.rule) for finding in ehlab.lint(module)]


def compiled(folder, name, text, flags=""):
    (folder / name).write_text(text)
    return ehlab.load(folder / name, flags)


def test_a_resume_in_another_function():
    assert rules(load_case("outlined-resume.ll")) == []
    assert rules(load_case("outlined-resume.after.ll")) == [("tidy.cold", "foreign-resume")]


def test_a_selector_in_another_function():
    module = ehlab.parse("""@t = external constant ptr
        define i1 @f(i32 %selector) {
          %id = call i32 @llvm.eh.typeid.for.p0(ptr @t)
          %is = icmp eq i32 %selector, %id
          ret i1 %is
        }""")
    assert rules(module) == [("f", "foreign-selector")]


@needs_clang
def test_markers_that_do_not_pair():
    [finding] = ehlab.lint(load_case("eha-delete-in-except.cpp"))
    assert (finding.rule, finding.line) == ("eha-marker-mismatch", 11)


@needs_clang
@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_an_unguarded_load(level):
    module = load_case("seh-load-in-try.c", level)
    found = [(f.function, f.rule, f.line) for f in ehlab.lint(module)]
    assert found == [
        ("peek", "seh-unguarded-access", 7),
        ("peek_then_call", "seh-unguarded-access", 17),
    ]
    assert rules(load_case("seh-load-in-try.c", level, "-fasync-exceptions")) == []


@needs_clang
def test_an_unguarded_load_in_ir_alone():
    module = ehlab.parse(str(load_case("seh-load-in-try.c")))
    assert [function for function, _ in rules(module)] == ["peek", "peek_then_call"]


@needs_clang
def test_a_lost_store():
    [finding] = ehlab.lint(load_case("setjmp-lost-store.c"))
    assert (finding.rule, finding.line) == ("setjmp-lost-store", 9)
    assert "`progress`" in finding.message and "`volatile`" in finding.message


@needs_clang
@pytest.mark.parametrize(
    ("body", "is_lost"),
    [
        ("volatile int n = 0; if (!setjmp(b)) { n = 1; work(); } return n;", False),
        ("int n = 0; if (!setjmp(b)) { work(); n = 1; } return n;", False),
        ("int n = 0; if (setjmp(b)) return -1; n = 1; work(); return n;", False),
        ("int n = 0; if (setjmp(b)) n = 2; else { n = 1; work(); } return n;", False),
        ("int i; for (i = 0; i < 9; i++) if (!setjmp(b)) work(); return i;", False),
        ("int n = 0, r = setjmp(b); if (r == 0) { n = 1; work(); } return n + r;", True),
        ("int n = 0; switch (setjmp(b)) { case 0: n++; work(); } return n;", True),
        ("int n = 1; if (!setjmp(b)) { work(); n = 0; } work(); return n;", False),
        ("int n = 0; if (!setjmp(b)) { work(); n = 1; __builtin_free(0); } return n;", False),
        ("int n = 0; if (0 != setjmp(b)) return n; n = 5; work(); return 0;", True),
        ("int n = 0; if (__builtin_expect(setjmp(b), 0)) return n; n = 5; work(); return 0;", True),
        ("int n = 0; if (setjmp(b) && ++n > 3) return -1; work(); return 0;", True),
        ("int n = 0; setjmp(b); if (++n < 3) longjmp(b, 1); return n;", True),
    ],
)
def test_which_stores_are_lost(body, is_lost, tmp_path):
    text = f"#include <setjmp.h>\njmp_buf b; void work(void);\nint f(void) {{ {body} }}"
    assert bool(rules(compiled(tmp_path, "a.c", text))) == is_lost


@needs_clang
@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_a_leak_under_arc(level):
    [finding] = ehlab.lint(load_case("arc-leak-on-throw.m", level, "-g"))
    assert (finding.rule, finding.line) == ("arc-leak-on-throw", 9)
    assert "`subject`" in finding.message and "-fobjc-arc-exceptions" in finding.message
    assert rules(load_case("arc-leak-on-throw.m", level, "-fobjc-arc-exceptions")) == []


@needs_clang
@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_a_variable_outside_the_try_does_not_leak(level, tmp_path):
    text = (CASES / "arc-leak-on-throw.m").read_text()
    text = text.replace("@try {\n    id subject = make();", "id subject = make();\n  @try {")
    assert rules(compiled(tmp_path, "a.m", text, f"{ARC} {level}")) == []


@needs_clang
def test_the_command_looks_before_the_optimizer():
    result = CliRunner().invoke(main, ["check", str(CASES / "setjmp-lost-store.c"), "--flags=-O2"])
    assert (result.exit_code, "setjmp-lost-store.c:9: setjmp-lost-store" in result.output) == (1, 1)
