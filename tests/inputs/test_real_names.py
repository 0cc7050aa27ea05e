"""Files keep their real paths under a reproducible build's flags, and long names can be read."""

import json
from pathlib import Path

import pytest

import ehlab
from ehlab.inputs.discovery import discover
from ehlab.ir import source_location

pytestmark = pytest.mark.needs("clang")

RENAMING = [
    "-ffile-prefix-map={root}=.",
    "-ffile-prefix-map={root}/src=lib -ffile-prefix-map={root}/include=lib",
    "-fdebug-prefix-map={root}=/usr/src/package",
    "-Xclang -fdebug-prefix-map={root}=/elsewhere",
    "-fdebug-compilation-dir=/nowhere",
    "-fdebug-compilation-dir /nowhere",
    "-Xclang -fdebug-compilation-dir -Xclang /nowhere",
    "-ffile-compilation-dir=.",
]


@pytest.fixture
def root(tmp_path):
    for folder in ("build", "include", "src"):
        (tmp_path / folder).mkdir()
    (tmp_path / "include/h.h").write_text("inline void inner() noexcept { throw 1; }\n")
    (tmp_path / "src/a.cpp").write_text(
        '#include "h.h"\nconst char *outer(int n) noexcept { if (n) inner(); throw __FILE__; }\n'
    )
    return tmp_path.resolve()


@pytest.mark.parametrize("renaming", RENAMING)
@pytest.mark.parametrize("in_database", [False, True])
def test_every_file_that_is_named_is_the_real_one(root, renaming, in_database, monkeypatch):
    flags = f"-g -w -I{root}/include {renaming.format(root=root)}"
    monkeypatch.chdir(root)
    if in_database:
        command = f"clang++ {flags} -c {root}/src/a.cpp"
        entry = {"directory": f"{root}/build", "file": f"{root}/src/a.cpp", "command": command}
        (root / "build/compile_commands.json").write_text(json.dumps([entry]))
    given = ("build/compile_commands.json", "") if in_database else ("src/a.cpp", flags)
    real = {root / "src/a.cpp", root / "include/h.h"}
    module = discover(*given).inputs[0].load()
    places = [source_location(module[name]) for name in ("outer", "inner")]
    assert {Path(place.directory, place.file) for place in places} == real
    if renaming == RENAMING[0]:
        files = ehlab.exception_flow(*given).terminates["file"]
        assert {Path(file).resolve() for file in files} == real


def test_the_program_still_sees_the_mapped_name(root):
    module = ehlab.load(root / "src/a.cpp", f"-w -I{root}/include -ffile-prefix-map={root}=/pkg")
    assert 'c"/pkg/src/a.cpp\\00"' in str(module)


@pytest.mark.parametrize("before", [None, "globaldce"])
def test_a_function_with_350_destructors(tmp_path, before):
    locals_ = "".join(f"G g{n}({n});\n" for n in range(350))
    (tmp_path / "a.cpp").write_text(f"struct G {{ G(int); ~G(); }};\nvoid f() {{\n{locals_}}}\n")
    module = ehlab.load(tmp_path / "a.cpp", "-O2", before=before)
    assert len(module["f"].invokes()) == 349


def test_long_names_in_a_file_of_ir():
    one, other, quoted = "x" * 1100 + "1", "x" * 1100 + "2", f'"{"a b" * 400}"'
    text = f"""@text = constant [1102 x i8] c"%{one}"
define i32 @f() {{
  %{one} = add i32 1, 2
  br label %{quoted}
{quoted}:
  %{other} = add i32 %{one}, 3
  ret i32 %{other}
}}"""
    module = ehlab.parse(text)
    first, _, second, _ = module["f"].instructions()
    assert second.operands[0] is first
    assert f'c"%{one}"' in str(module)
