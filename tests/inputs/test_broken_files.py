"""A bad input gets an error that names the file, the line and the cause."""

import gzip
import re
import tracemalloc

import pytest

import ehlab
from ehlab.inputs import formats
from ehlab.llvm._producer import producer_version
from ehlab.llvm.codegen import bitcode, emit, llvm_version
from tests.support import CASES, load_case

GOOD = "define i32 @f(i32 %a) {\n  %b = add i32 %a, 1\n  ret i32 %b\n}\n"
NEWER = '!llvm.ident = !{!0}\n!0 = !{!"clang version 24.1.0"}\n'


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: GOOD[:40], r"in\.ll:2:\d+: (?s:.*)truncated"),
        (lambda: GOOD.replace("add", "ad"), r"in\.ll:2:8: expected instruction opcode"),
        (lambda: GOOD + "\0" + GOOD, r"in\.ll:5: a NUL byte"),
        (lambda: GOOD.encode("utf-16-le"), r"in\.ll:1: a NUL byte.*UTF-16"),
        (lambda: GOOD.encode("utf-16")[:-1], r"in\.ll: it is not whole utf-16"),
        (lambda: '\ntarget datalayout = "p:7"\n', r"in\.ll:2:\d+: "),
        (lambda: GOOD.replace("%a, 1", "%b, 1"), r"in\.ll:2: invalid IR: Only PHI"),
        (lambda: bitcode(GOOD, "")[:200], r"in\.ll: the bitcode is truncated"),
        (lambda: emit(GOOD, "object").value, r"in\.ll: this file is an object file"),
        (lambda: gzip.compress(GOOD.encode()), r"in\.ll: this file is compressed"),
        (lambda: GOOD.replace("add", "new") + NEWER, r"in\.ll:2:(?s:.*)LLVM 24\.1\.0.*LLVM 22\."),
        (lambda: "\n@g = global " + "[1 x " * 5000, r"in\.ll:2: brackets nest deeper"),
    ],
)
def test_message(make, message, tmp_path):
    data = make()
    (tmp_path / "in.ll").write_bytes(data if isinstance(data, bytes) else data.encode())
    with pytest.raises(ehlab.Error, match=message):
        ehlab.load(tmp_path / "in.ll")


def test_brackets_in_strings_and_comments_do_not_count_as_nesting():
    text = f'; {"(" * 2000}\n@s = constant [2000 x i8] c"{"[" * 2000}"'
    assert ehlab.parse(text).get("s").value_type == "[2000 x i8]"


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "big.ll").open("wb") as file:
        file.truncate(formats.LARGEST_FILE + 1)
    tracemalloc.start()
    with pytest.raises(ehlab.Error, match=r"big\.ll: it is larger than the limit"):
        ehlab.load(tmp_path / "big.ll")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < formats.LARGEST_FILE / 50


@pytest.mark.parametrize("name", ["missing.ll", "."])
def test_no_such_file(name, tmp_path):
    with pytest.raises(ehlab.Error, match=f"{re.escape(str(tmp_path / name))}: cannot read it"):
        ehlab.load(tmp_path / name)


def test_a_missing_clang_is_explained(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(
        ehlab.Error, match=r"nested-try\.cpp.*apt-get install clang-22.*EHLAB_CLANG"
    ):
        load_case("nested-try.cpp")


@pytest.mark.needs("clang")
def test_clangs_diagnostics_are_passed_on(tmp_path):
    (tmp_path / "a.c").write_text("int f() {\n  return x;\n}")
    with pytest.raises(ehlab.Error, match=r"a\.c:2:10: error: use of undeclared"):
        ehlab.load(tmp_path / "a.c")


@pytest.mark.needs("clang")
def test_a_crash_in_clang_is_an_error():
    with pytest.raises(ehlab.Crash, match=r"objc-finally-msvc\.m: clang crashed.*'visit'"):
        load_case("objc-finally-msvc.m")


def test_a_crash_in_llvm_leaves_ehlab_usable():
    with pytest.raises(ehlab.Error, match=r"old-coroutine\.ll"):
        load_case("old-coroutine.ll")
    assert ehlab.parse(GOOD)["f"].value("b").opcode == "add"


def test_invalid_ir_with_a_debug_version_loads_unverified():
    flag = '!llvm.module.flags = !{!0}\n!0 = !{i32 2, !"Debug Info Version", i32 3}\n'
    text = (CASES / "inline-sibling-cleanups.ll").read_text() + flag
    with pytest.raises(ehlab.Error, match=r"must have the same unwind dest(?s:.*)verify=False"):
        ehlab.parse(text)
    module = ehlab.parse(text, verify=False)
    assert module.functions[0].contains("cleanuppad")
    with pytest.raises(ehlab.Error, match="invalid IR"):
        ehlab.run(module, "win-eh-prepare")


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda m: m["withdrew"], "did you mean 'withdraw'"),
        (lambda m: ehlab.run(m, "sjlj-prepare"), "did you mean 'sjlj-eh-prepare'"),
        (lambda m: ehlab.run(m, "sjlj-eh-prepare", polcy="llvm"), "did you mean 'policy'"),
        (lambda m: ehlab.run(m["withdraw"].entry, "inline"), "takes a module"),
        (lambda m: ehlab.load(str(m)), "use ehlab.parse"),
        (lambda m: ehlab.samples.load("scoped-lok"), "did you mean 'scoped-lock'"),
        (lambda m: ehlab.samples.load("scoped-lock", "win"), "did you mean 'win"),
    ],
)
def test_mistakes_get_a_suggestion(mistake, message):
    with pytest.raises(ehlab.Error, match=message):
        mistake(ehlab.samples.load("scoped-lock"))


def identified_as(producer):
    """The start of bitcode, with its producer's name in an unabbreviated record."""
    fields = [(3, 5), (1, 6), (len(producer), 6)]
    fields += [(32 | ord(c) & 31 | ord(c) >> 5 << 6, 12) for c in producer]
    bits = "".join(f"{value:0{width}b}" for value, width in reversed(fields))
    head = bitcode(GOOD, "")[:16]
    rest = int(bits, 2) << 27 | int.from_bytes(head[12:], "little") % 2**27
    return head[:12] + rest.to_bytes(52, "little")


def test_the_producer_of_real_bitcode_is_read():
    assert producer_version(bitcode(GOOD, "")) == llvm_version()
    apple = bitcode(f'target triple = "arm64-apple-macosx"\n{GOOD}', "")
    assert not apple.startswith(b"BC")
    assert producer_version(apple) == llvm_version()


def test_newer_bitcode_names_both_versions_whatever_llvm_says(tmp_path):
    (tmp_path / "in.bc").write_bytes(identified_as("LLVM29.1.0-rust"))
    with pytest.raises(ehlab.Error, match=r"cannot be read(?s:.*)LLVM 29\.1\.0, .*LLVM 22\."):
        ehlab.load(tmp_path / "in.bc")


def test_newer_ir_that_the_verifier_rejects_names_both_versions():
    with pytest.raises(ehlab.Error, match=r"invalid IR(?s:.*)LLVM 24\.1\.0, .*LLVM 22\."):
        ehlab.parse(GOOD.replace("%a, 1", "%b, 1") + NEWER)


@pytest.mark.needs("clang")
def test_flags_that_leave_no_ir(tmp_path):
    (tmp_path / "a.c").write_text("void f(void) {}")
    with pytest.raises(ehlab.Error, match="clang wrote no IR with the flags -fsyntax-only"):
        ehlab.load(tmp_path / "a.c", [b"-fsyntax-only"])
