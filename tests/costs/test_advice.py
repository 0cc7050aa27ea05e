"""A change saves what was predicted, when it is really made."""

import subprocess
from dataclasses import replace

import pytest
from click.testing import CliRunner

import ehlab
from ehlab.cli import main
from ehlab.costs import advise
from tests.costs.support import database, loaded_bytes, program, tool
from tests.support import CASES, SLOW

FILES = {
    "lib.h": """\
struct Oops {};
void release(void *) noexcept;
struct Buffer { char *p; char in[16]; Buffer() noexcept; ~Buffer() { if (p != in) release(p); } };
struct Pair { Buffer a; int n; };
struct Store { int operator()(int n = (1) /* ) */) const &; };
template <class T> struct Box { T take(T); };
int outside(int);
template <class T> __attribute__((noinline)) T Box<T>::take(T t) { return outside(t); }
int risky(int);""",
    "lib.cpp": """\
#include "lib.h"
int risky(int n) { if (n) throw Oops(); return 0; }
int Store::operator()(int n) const & { return n * 2; }
""",
    "use.cpp": """\
#include "lib.h"
void keep(void *) noexcept;
int f(Store &s) { Pair p; s(); Pair q; s(2); Buffer z; keep(new int); return risky(2); }
int g(Box<int> &b, Box<char> &c) { Pair p; b.take(1); Buffer k; c.take(1); return outside(1); }
""",
}
FLAGS = ["--target=aarch64-linux-gnu", "-O2", "-ffunction-sections", "-fPIC"]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        _write(folder)
        return advise(["lib.cpp", "use.cpp"], FLAGS, risky=True, jobs=1)


def _write(folder):
    for name, text in FILES.items():
        (folder / name).write_text(text)


def _real_size(folder, flags=()):
    subprocess.run(
        [
            "clang-22",
            *FLAGS,
            *flags,
            "-shared",
            "-fuse-ld=lld",
            "-nostdlib",
            "lib.cpp",
            "use.cpp",
            "-o",
            "all.o",
        ],
        cwd=folder,
        check=True,
    )
    return loaded_bytes(folder / "all.o")


@pytest.mark.needs("clang", "lld", "readelf", "patch")
def test_each_change_saves_what_was_predicted(project, tmp_path):
    _write(tmp_path)
    before = _real_size(tmp_path)
    assert project.advised.is_monotonic_decreasing and project.saved_bytes[0] > 0
    for row in project[project["flags"] != "-fno-exceptions"].itertuples():
        _write(tmp_path)
        subprocess.run(["patch", "-sp0"], input=row.patch, text=True, cwd=tmp_path, check=True)
        saved = before - _real_size(tmp_path, row.flags.split())
        assert saved == pytest.approx(row.saved_bytes, abs=32), row.advice


@pytest.mark.needs("clang")
def test_what_is_tried_and_what_is_safe(project):
    rows = {row.advice.split()[1]: row for row in project.fillna({"safe": False}).itertuples()}
    assert rows["Store::operator()(int)"].safe
    assert "const & noexcept;" in rows["Store::operator()(int)"].patch
    assert not rows["risky(int)"].safe and "Oops" in rows["risky(int)"].risk
    assert "No input defines it" in rows["outside(int)"].risk
    assert rows["Box<…>::take"].patch.count("noexcept {") == 1
    assert "Pair(Pair &&) = default;" in rows["Pair::~Pair()"].patch
    assert not rows["Pair::~Pair()"].safe and rows["Buffer::~Buffer()"].safe
    assert "It compiles for 1 of 1: use.cpp" in rows["without"].risk
    assert (rows["Buffer::~Buffer()"].file, rows["Buffer::~Buffer()"].line) == ("lib.h", 3)
    assert rows["allocation"].flags == "-fnew-infallible" and rows["allocation"].saved_bytes > 0


@pytest.mark.needs("clang")
def test_pasted_source_and_another_scheme():
    source = program(
        "wasm32-unknown-emscripten -fexceptions -mllvm -enable-emscripten-cxx-exceptions"
    )
    pasted = replace(source, path="pasted.cpp", text=source.read().decode())
    advice = advise(pasted, limit=1, risky=True)
    assert advice.set_index("flags").saved_bytes["-fwasm-exceptions"] > 0
    (edit,) = advice[advice.change == "noexcept"].itertuples()
    assert edit.file == "pasted.cpp" and "+int step(int) noexcept;" in edit.patch


def test_ir_gets_an_estimate_and_says_so():
    module = ehlab.samples.load("transaction", "linux")
    advice = advise(module, limit=3, risky=True)
    assert set(advice.change) == {"noexcept"} and advice.saved_bytes[0] > 0
    assert "which is an estimate" in advice.attrs["notes"][-1]
    usual = advise(module, limit=3)
    assert usual.empty and usual.attrs["risky"] == len(advice)
    with pytest.raises(ehlab.Error, match="limit must be a whole number"):
        advise([], limit=-1)


@pytest.mark.needs("clang", "patch")
def test_a_file_in_windows_1252_with_a_long_chain(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    header = b"// caf\xe9\r\nint step(int /* \x93)\x94 */ n);\r\nstruct Guard { ~Guard(); };\r\n"
    chain = " else ".join(f"if (n == {i}) return {i * i};" for i in range(500))
    (tmp_path / "a.h").write_bytes(header)
    (tmp_path / "a.cpp").write_text('#include "a.h"\nint f() { Guard g; return step(1); }\n')
    (tmp_path / "b.cpp").write_text(f'#include "a.h"\nint step(int n) {{ {chain} return 0; }}\n')
    words = [
        "costs",
        "a.cpp",
        "b.cpp",
        "--advise",
        "--patches",
        "out",
        "-j1",
        "--flags",
        " ".join(FLAGS),
    ]
    result = CliRunner().invoke(main, words)
    assert result.exit_code == 0 and "Mark step(int) noexcept." in result.output
    (patch,) = (tmp_path / "out").iterdir()
    subprocess.run(["patch", "-sp0", "--binary", "-i", patch], check=True)
    assert (tmp_path / "a.h").read_bytes() == header.replace(b" n);", b" n) noexcept;")
    assert "int step(int n) noexcept {" in (tmp_path / "b.cpp").read_text()


@SLOW
@pytest.mark.needs("clang", "rustc")
def test_rust_gets_panic_abort_and_no_noexcept():
    path = str(CASES / "rust-result-leak.rs")
    (row,) = advise(path, "-O", risky=True).itertuples()
    assert row.flags == "-C panic=abort" and row.saved_bytes > 0 and not row.safe
    assert "-C panic=abort" in CliRunner().invoke(main, ["costs", path, "--advise"]).output
    of_ir = advise(ehlab.parse(str(ehlab.load(path))), risky=True)
    assert list(of_ir["flags"]) == ["-C panic=abort"]


@SLOW
@pytest.mark.needs("clang", "g++", "readelf")
def test_no_exceptions_is_measured_with_the_builds_compiler(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    _write(tmp_path)
    path, sizes = database("g++", ["-O2"], "lib.cpp", "use.cpp"), []
    for flags in ([], ["-fno-exceptions"]):
        tool("g++", "-O2", *flags, "-c", "use.cpp")
        sizes.append(loaded_bytes("use.o"))
    used, throwing = ehlab.costs.measure(path, jobs=1).without_exceptions().itertuples()
    assert used.saved_bytes == pytest.approx(sizes[0] - sizes[1], abs=48)  # it leaves out CIEs
    assert used.compiled_by == "g++" and "exception handling disabled" in throwing.error
    output = CliRunner().invoke(main, ["costs", path, "--no-exceptions"]).output
    assert f"saves {used.saved_bytes} bytes in the objects of the 1 of 2 files that g++" in output


@pytest.mark.needs("clang", "g++")
def test_a_database_cannot_choose_what_is_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    _write(tmp_path)
    (script := tmp_path / "g++").write_text(f"#!/bin/sh\ntouch {tmp_path}/ran\n")
    script.chmod(0o755)
    flags = ["-O2", "-fplugin=./a.so", "-fdump-tree-all", f"-B{tmp_path}", "-Wa,-alh=listing"]
    before = {*tmp_path.iterdir(), tmp_path / database(str(script), flags, "use.cpp")}
    (row,) = ehlab.costs.measure("compile_commands.json").without_exceptions().itertuples()
    assert row.compiled_by == "g++" and row.saved_bytes > 0
    assert set(tmp_path.iterdir()) == before


@pytest.mark.needs("clang")
def test_an_empty_source_file_does_not_cost_the_patches(tmp_path):
    (tmp_path / "empty.cpp").write_text("")
    (tmp_path / "a.cpp").write_text("struct A { ~A(); }; void g(); void f() { A a; g(); }")
    rows = advise(tmp_path, "-O2", risky=True, limit=1)
    (patch,) = rows.patch[rows.change == "noexcept"]
    assert "void g() noexcept;" in patch
