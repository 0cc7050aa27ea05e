"""A change saves what was predicted, when it is really made."""

import subprocess
from dataclasses import replace

import pytest
from click.testing import CliRunner

import ehlab
from ehlab.cli import main
from ehlab.costs import advise
from tests.costs.support import program, section_sizes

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
# With a section each, and no padding between functions, the objects' sizes are the program's.
FLAGS = ["--target=aarch64-linux-gnu", "-O2", "-ffunction-sections"]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        _write(folder)
        return advise(["lib.cpp", "use.cpp"], FLAGS, limit=6)


def _write(folder):
    for name, text in FILES.items():
        (folder / name).write_text(text)


def _real_size(folder, flags=()):
    subprocess.run(
        [
            "clang-22",
            *FLAGS,
            *flags,
            "-r",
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
    return sum(section_sizes(folder / "all.o"))


@pytest.mark.needs("clang", "lld", "llvm-objdump-22", "patch")
def test_each_change_saves_what_was_predicted(project, tmp_path):
    _write(tmp_path)
    before = _real_size(tmp_path)
    assert project.saved_bytes.is_monotonic_decreasing and project.saved_bytes[0] > 0
    for row in project.itertuples():
        _write(tmp_path)
        subprocess.run(["patch", "-sp0"], input=row.patch, text=True, cwd=tmp_path, check=True)
        saved = before - _real_size(tmp_path, row.flags.split())
        assert saved == pytest.approx(row.saved_bytes, abs=16), row.advice


@pytest.mark.needs("clang")
def test_what_is_tried_and_what_is_safe(project):
    rows = {row.advice.split()[1]: row for row in project.fillna({"safe": False}).itertuples()}
    assert rows["Store::operator()(int)"].safe
    assert "const & noexcept;" in rows["Store::operator()(int)"].patch
    assert not rows["risky(int)"].safe and "Oops" in rows["risky(int)"].risk
    assert "No input defines it" in rows["outside(int)"].risk
    assert rows["Box<…>::take"].patch.count("noexcept {") == 1
    assert "Pair(Pair &&) = default;" in rows["Pair::~Pair()"].patch
    assert (rows["Buffer::~Buffer()"].file, rows["Buffer::~Buffer()"].line) == ("lib.h", 3)
    assert rows["allocation"].flags == "-fnew-infallible" and rows["allocation"].saved_bytes > 0


@pytest.mark.needs("clang")
def test_pasted_source_and_another_scheme():
    source = program(
        "wasm32-unknown-emscripten -fexceptions -mllvm -enable-emscripten-cxx-exceptions"
    )
    advice = advise(replace(source, path="pasted.cpp", text=source.read().decode()), limit=1)
    assert advice.set_index("flags").saved_bytes["-fwasm-exceptions"] > 0
    (edit,) = advice[advice.change == "noexcept"].itertuples()
    assert edit.file == "pasted.cpp" and "+int step(int) noexcept;" in edit.patch


def test_ir_gets_an_estimate_and_says_so():
    advice = advise(ehlab.samples.load("transaction", "linux"), limit=3)
    assert set(advice.change) == {"noexcept"} and advice.saved_bytes[0] > 0
    assert "which is an estimate" in advice.attrs["notes"][-1]
    with pytest.raises(ehlab.Error, match="limit is a whole number"):
        advise([], limit=-1)


@pytest.mark.needs("clang", "patch")
def test_a_file_in_windows_1252_with_a_long_chain(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    header = b"// caf\xe9\r\nint step(int /* \x93)\x94 */ n);\r\nstruct Guard { ~Guard(); };\r\n"
    chain = " else ".join(f"if (n == {i}) return {i * i};" for i in range(500))
    (tmp_path / "a.h").write_bytes(header)
    (tmp_path / "a.cpp").write_text('#include "a.h"\nint f() { Guard g; return step(1); }\n')
    (tmp_path / "b.cpp").write_text(f'#include "a.h"\nint step(int n) {{ {chain} return 0; }}\n')
    words = ["costs", "a.cpp", "b.cpp", "--advise", "--patches", "out", "--flags", " ".join(FLAGS)]
    result = CliRunner().invoke(main, words)
    assert result.exit_code == 0 and "Mark step(int) noexcept." in result.output
    (patch,) = (tmp_path / "out").iterdir()
    subprocess.run(["patch", "-sp0", "--binary", "-i", patch], check=True)
    assert (tmp_path / "a.h").read_bytes() == header.replace(b" n);", b" n) noexcept;")
    assert "int step(int n) noexcept {" in (tmp_path / "b.cpp").read_text()
