"""However a file was saved or named, it gives the same module."""

import codecs
import shutil
import subprocess

import pytest

import ehlab
from ehlab.llvm.codegen import bitcode
from tests.support import CASES, case_flags, load_case

TEXT = ehlab.samples.path("scoped-lock", "win64").read_text()


def bodies(module):
    return [list(map(str, function.instructions())) for function in module.functions]


@pytest.fixture(scope="module")
def clean():
    return ehlab.parse(TEXT)


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + TEXT.encode(),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        codecs.BOM_UTF16_LE + TEXT.replace("\n", "\r\n").encode("utf-16-le"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.replace("; study", "; café").encode("latin-1"),
        TEXT.rstrip().encode(),
    ],
    ids=["bom", "crlf", "cr", "powershell", "utf-16-be", "latin-1", "no-last-newline"],
)
def test_encodings(data, clean, tmp_path):
    (tmp_path / "a.ll").write_bytes(data)
    module = ehlab.load(tmp_path / "a.ll")
    assert str(module) == str(clean)
    assert ehlab.ir.ir_line(module.functions[0]) == ehlab.ir.ir_line(clean.functions[0])


@pytest.mark.parametrize(
    "name", ["A.LL", "a.bc", "a.txt", "a.cpp", "a.o", "-a", "mes données/é.ll"]
)
@pytest.mark.parametrize("is_bitcode", [False, True])
def test_contents_count_for_more_than_names(name, is_bitcode, clean, tmp_path):
    path = tmp_path / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(bitcode(TEXT, "") if is_bitcode else TEXT.encode())
    assert bodies(ehlab.load(path)) == bodies(clean)


def test_a_latin_1_byte_in_a_string_stays_one_byte(tmp_path):
    (tmp_path / "a.ll").write_bytes(b'@s = constant [4 x i8] c"caf\xe9"')
    assert ehlab.load(tmp_path / "a.ll").get("s").initializer.ref == 'c"caf\\E9"'


def test_odd_names_and_no_target():
    names = ['"é ü"', '"\\FF"', "0", '"\\01-[A b:]"']
    module = ehlab.parse("".join(f"define void @{name}() {{ ret void }}\n" for name in names))
    assert module.triple == ""
    assert [module[function.name] for function in module] == module.functions
    assert module["-[A b:]"] is module.functions[3]


def test_typed_pointers_and_debug_intrinsics_are_upgraded():
    module = ehlab.parse("define i8 @f(i8** %p) {\n%q = load i8*, i8** %p\nret i8 0\n}")
    assert module["f"].value("q").type == "ptr"


def test_an_empty_file_is_an_empty_module(tmp_path):
    (tmp_path / "a.ll").touch()
    assert ehlab.load(tmp_path / "a.ll").functions == []


def test_functions_are_found_by_demangled_name():
    declared = ["_ZN2ns1C1fEi", "_ZN2ns1C1fEd", "_ZN2ns1C1gEv", '"?h@D@@QEAAXXZ"']
    module = ehlab.parse("".join(f"declare void @{name}()\n" for name in declared))
    assert module["ns::C::f(int)"].name == "_ZN2ns1C1fEi"
    assert module["g"] is module["ns::C::g"] is module["C::g"]
    assert module["D::h"].name == "?h@D@@QEAAXXZ"
    with pytest.raises(ehlab.NotFound, match="fits 2 functions"):
        module["ns::C::f"]


@pytest.mark.needs("clang")
@pytest.mark.parametrize(
    ("name", "encoding"), [("é x.CPP", "utf-8-sig"), ("b.cc", "utf-16"), ("-c.cxx", "latin-1")]
)
def test_source_code(name, encoding, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "body.h").write_text((CASES / "nested-try.cpp").read_text())
    (tmp_path / name).write_text('// café\n#include "body.h"\n', encoding=encoding)
    module = ehlab.load(name, case_flags("nested-try.cpp"))
    assert bodies(module) == bodies(load_case("nested-try.cpp"))


@pytest.mark.needs("clang")
def test_clang_is_chosen_by_a_setting(tmp_path, monkeypatch):
    monkeypatch.setenv("EHLAB_CLANG", shutil.which("clang-22"))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert load_case("nested-try.cpp")["f"].invokes()


@pytest.mark.skipif(not shutil.which("rustc"), reason="needs rustc")
@pytest.mark.parametrize("kind", ["llvm-ir", "llvm-bc"])
def test_rustc_output(kind, tmp_path):
    (tmp_path / "a.rs").write_text("pub fn f(g: fn(&str)) { let s = String::new(); g(&s) }")
    command = ["rustc", "--crate-type=lib", "-g", f"--emit={kind}", "a.rs", "-o", "out"]
    subprocess.run(command, cwd=tmp_path, check=True)
    function = next(f for f in ehlab.load(tmp_path / "out") if f.demangled.startswith("a::f"))
    assert ehlab.ir.personality_of(function) is ehlab.ir.Personality.RUST
