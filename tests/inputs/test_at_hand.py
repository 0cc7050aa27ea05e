"""Excerpts, objects, archives and Rust load; what only looks like IR is named."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from click.testing import CliRunner

import ehlab
from ehlab.cli import main
from ehlab.inputs.discovery import Input, discover
from ehlab.inputs.stages import Stage
from tests.support import CASES, load_case

VIRTUAL = "struct S{n} {{ virtual int v(); }}; int S{n}::v() {{ return 1; }}\n"
VIRTUAL += "S{n} made{n}; int call{n}(S{n} *s) {{ return s->v(); }}\n"
GOOD = "define void @f() {\n  ret void\n}\n"


def excerpt(module):
    """The functions alone, as Compiler Explorer shows them with its filters on."""
    return "\n".join(re.findall(r"(?ms)^define .*?^}\n", str(module)))


@pytest.mark.parametrize("name", ehlab.samples.names()[::3])
def test_an_excerpt_has_the_same_instructions(name):
    try:
        whole = ehlab.samples.load(name)
    except ehlab.Error:
        whole = ehlab.load(ehlab.samples.path(name), verify=False)
    with pytest.warns(UserWarning, match="Declarations were made up"):
        pasted = ehlab.parse(excerpt(whole), verify=whole.origin.verified)

    def opcodes(module):
        calls = (i for f in module for i in f.instructions() if "noalias.scope" not in str(i))
        return [inst.opcode for inst in calls]

    assert opcodes(pasted) == opcodes(whole)


def test_an_excerpt_can_be_studied_and_says_what_was_assumed():
    with pytest.warns(UserWarning):
        module = ehlab.parse(excerpt(ehlab.samples.load("nested-try.linux")))
    assert ehlab.on_throw(module["f"], at="step(3)", type="int").what.tolist()[1:] == [
        "~C",
        "catch (int)",
    ]
    assert ehlab.ir.ir_line(module.functions[0]) == 1
    said = " ".join(module.origin.notes)
    assert all(part in said for part in ("Layouts", "attribute groups", "metadata", "triple"))


def test_a_typing_mistake_is_not_an_excerpt():
    with pytest.raises(ehlab.Error, match="undefined value '@gg'"):
        ehlab.parse("declare void @g()\ndefine void @f() {\n  call void @gg()\n  ret void\n}")


@pytest.mark.parametrize(
    ("text", "what"),
    [
        (
            "define dso_local void @f(int)(i32 noundef %0) {\n  ret void\n}",
            ":1: the names .* demangled",
        ),
        ("define void @f() {\n  call void @S::~S()(ptr null)\n  ret void\n}", ":2: .* demangled"),
        ("--- |\n  define void @f() { ret void }\n...\n---\nname: f\nbody: |\n", "machine IR"),
        ("\t.text\n\t.globl f\nf:\n\tretq\n", "this is assembly"),
        (f"; *** IR Dump After A on f ***\n{GOOD}" * 2, "ehlab.pipeline"),
    ],
)
def test_lookalikes_are_named(text, what):
    with pytest.raises(ehlab.Error, match=what):
        ehlab.parse(text)


def objects(folder, *flags, count=1):
    for n in range(count):
        (folder / f"{n}.cc").write_text(VIRTUAL.format(n=n))
        command = ["clang-22", "-O1", *flags, "-c", f"{n}.cc"]
        subprocess.run(command, cwd=folder, check=True)
        (folder / f"{n}.cc").unlink()
    return [f"{n}.o" for n in range(count)]


@pytest.mark.needs("clang")
@pytest.mark.filterwarnings("ignore:.*linked into one")
@pytest.mark.parametrize(
    "flags",
    [
        "-flto=thin -fsplit-lto-unit -fwhole-program-vtables -fvisibility=hidden",
        "-flto=thin -fsplit-lto-unit -fwhole-program-vtables --target=arm64-apple-macos",
        "-flto -ffat-lto-objects",
        "-fembed-bitcode",
        "-fembed-bitcode --target=wasm32",
        "-fembed-bitcode --target=arm64-apple-ios",
        "-fembed-bitcode --target=x86_64-pc-windows-msvc",
    ],
)
def test_objects_with_bitcode(flags, tmp_path):
    module = ehlab.load(tmp_path / objects(tmp_path, *flags.split())[0])
    assert {"call0", "S0::v"} <= {re.search(r"call0|S0::v|$", f.demangled)[0] for f in module}
    assert any(
        re.match(r"_ZTV|\?\?_7", v.name) and "external" not in str(v) for v in module.variables
    )


@pytest.mark.needs("clang", "llvm-ar-22")
@pytest.mark.parametrize("kind", ["--format=gnu", "--format=darwin", "--thin"])
def test_archives_and_folders(kind, tmp_path):
    [plain] = objects(tmp_path)
    (tmp_path / plain).rename(tmp_path / "machine-code-with-a-long-name.o")
    names = [*objects(tmp_path, "-flto=thin", count=2), "machine-code-with-a-long-name.o"]
    subprocess.run(["llvm-ar-22", kind, "rc", "lib.a", *names], cwd=tmp_path, check=True)
    with pytest.warns(UserWarning, match=r"2 members were linked.*long-name\.o\) was left out"):
        assert len(ehlab.load(tmp_path / "lib.a").functions) == 4
    assert "call1" in ehlab.load(tmp_path / "lib.a(1.o)")
    inputs, passed_over = discover(tmp_path)
    assert [len(found.load().functions) for found in inputs] == [2] * 4
    assert [reason for _, reason in passed_over] == ["it has no bitcode"] * 2


@pytest.mark.needs("rustc")
@pytest.mark.filterwarnings("ignore")
def test_rust(tmp_path):
    module = load_case("rust-catch-unwind.rs")
    assert any("caught" in function.demangled for function in module)
    assert len(Input.of(module).load(stage=Stage.FRONT_END).functions) > len(module.functions)
    command = ["rustc", "--crate-type=rlib", "--edition=2021", CASES / "rust-result-leak.rs"]
    subprocess.run([*command, "-Awarnings", "-o", tmp_path / "x.rlib"], check=True)
    assert any(function.invokes() for function in ehlab.load(tmp_path / "x.rlib"))


def test_a_folder_says_what_it_passes_over(tmp_path):
    for name in ("parser.cpp", "parser.reduced.ll", "lexer.c", "lexer.ll", ".old.ll"):
        (tmp_path / name).touch()
    os.utime(tmp_path / "lexer.c", (0, 0))
    inputs, passed_over = discover([tmp_path, f"{tmp_path}/./lexer.ll"])
    assert [i.path.rpartition("/")[2] for i in inputs] == [
        "lexer.ll",
        "parser.cpp",
        "parser.reduced.ll",
    ]
    assert [reason.split(" as ")[0] for _, reason in passed_over] == [
        "it is hidden",
        "its IR, lexer.ll, is beside it and is newer",
        "it is the same file",
    ]


@pytest.mark.parametrize(
    ("text", "status", "said"), [("", 2, "is empty"), ("; nothing\n", 0, "defines no function")]
)
def test_check_does_not_pass_nothing_in_silence(text, status, said, tmp_path):
    (tmp_path / "a.ll").write_text(text)
    result = CliRunner().invoke(main, ["check", str(tmp_path / "a.ll")])
    assert (result.exit_code, said in result.stderr) == (status, True)


def test_errors_do_not_echo_escape_codes():
    with pytest.raises(ehlab.Error) as caught:
        ehlab.parse("define \x1b[2J\x1b]0;x\x07 void")
    assert "\\x1b[2J" in str(caught.value) and not re.search("[\x1b\x07]", str(caught.value))


def test_threads_may_read_one_module():
    text = ehlab.samples.path("json-parser", "linux").read_text()
    expected = [len(function.blocks) for function in ehlab.parse(text)]
    module = ehlab.parse(text)
    with ThreadPoolExecutor(3) as pool, _quick_switching():
        for copy in (module.copy() for _ in range(10)):
            counts = pool.map(lambda m: [len(function.blocks) for function in m], [copy] * 3)
            assert list(counts) == [expected] * 3


@contextmanager
def _quick_switching():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(interval)


def test_no_room_for_temporary_files(tmp_path):
    script = "import tempfile; tempfile.tempdir = '/no/such'; from ehlab.cli import main; main()"
    (tmp_path / "a.ll").write_text(GOOD)
    command = [sys.executable, "-c", script, "check", tmp_path / "a.ll"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "set TMPDIR" in done.stderr, "Traceback" in done.stderr) == (2, 1, 0)


@pytest.mark.needs("/dev/full")
def test_a_full_disk(tmp_path):
    (tmp_path / "a.ll").write_text(GOOD)
    with open("/dev/full", "w") as full:
        command = [sys.executable, "-m", "ehlab", "opt", tmp_path / "a.ll"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert "No space left" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.filterwarnings("error")
def test_whole_ir_is_never_taken_for_an_excerpt():
    module = ehlab.parse('define void @f() !x !9 { ret void } @g = global i8 0  !9 = !{!"kept"}')
    assert '"kept"' in str(module)


def test_a_missing_attribute_group_is_noted():
    with pytest.warns(UserWarning, match="attribute groups #3 are missing"):
        ehlab.parse("define void @f() #3 { ret void }")
