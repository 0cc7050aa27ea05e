"""Compilation databases go in as they are, and nothing is written into the build."""

import json
import subprocess

import pytest

import ehlab
from ehlab.inputs.discovery import discover
from ehlab.inputs.stages import Stage
from ehlab.support.command_lines import split_command

CXX = """#include "value.h"
struct G { ~G(); };
void work(int);
extern "C" const char *f() { G g; work(VALUE); return where(); }
"""
HEADER = "#define VALUE 42\ninline const char *where() { return __FILE__; }\n"


@pytest.fixture
def build(tmp_path):
    """A build folder beside `a.cpp` and `include/value.h`."""
    for folder in ("build", "include"):
        (tmp_path / folder).mkdir()
    (tmp_path / "a.cpp").write_text(CXX)
    (tmp_path / "include" / "value.h").write_text(HEADER)
    return tmp_path / "build"


def database(build, *commands, file="../a.cpp"):
    entries = [{"directory": str(build), "file": file, "command": command} for command in commands]
    (build / "compile_commands.json").write_text(json.dumps(entries))
    return build / "compile_commands.json"


def load(build, command, file="../a.cpp"):
    [found] = discover(database(build, command, file=file)).inputs
    return found.load()


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


WRITERS = [
    "@a.rsp",
    "--coverage -fprofile-arcs -ftest-coverage",
    "-fsave-optimization-record -foptimization-record-file={build}/keep",
    "-serialize-diagnostics keep",
    "-fmodules -fmodules-cache-path={build}/cache",
    "-Wp,-MD,{build}/keep -MJ keep -gen-cdb-fragment-path {build}/fragments",
    "-Xclang -dependency-file -Xclang ../build/keep -Xclang -MT -Xclang a.o",
    "-Xclang -header-include-file -Xclang {build}/keep",
    "-mllvm -stats -mllvm -info-output-file={build}/keep -save-stats=obj",
    "-g -gsplit-dwarf -fstack-usage -ftime-trace={build}/keep -save-temps",
    "--serialize-diagnostics {build}/keep",
    "-fproc-stat-report={build}/keep",
]


@pytest.mark.needs("clang")
@pytest.mark.parametrize("flags", WRITERS)
def test_nothing_is_written_into_the_build(flags, build):
    (build / "a.rsp").write_text("-MD -MF keep -o keep @b.rsp")
    (build / "b.rsp").write_text('"-DUNUSED=a b" -fmodule-output=keep')
    (build / "keep").write_text("the user's")
    command = f"c++ -O1 -I../include {flags.format(build=build)} -o keep -c ../a.cpp"
    [found] = discover(database(build, command)).inputs
    before = contents(build.parent)
    assert "i32 noundef 42" in str(found.load()["f"])
    assert found.compile("object").startswith(b"\x7fELF")
    assert contents(build.parent) == before


@pytest.mark.needs("clang")
def test_the_ir_is_that_of_clang_itself(build):
    flags = ["-O1", "-g", "-I../include", "-DPLACE=/usr/share", "-fno-discard-value-names"]
    command = ["clang-22", *flags, "-S", "-emit-llvm", "-o", "-", str(build.parent / "a.cpp")]
    theirs = ehlab.parse(subprocess.check_output(command, cwd=build, text=True))
    ours = load(build, f"c++ {' '.join(flags)} -c ../a.cpp")
    assert 'c"../include/value.h\\00"' in str(ours)
    assert str(ours) == str(theirs)


@pytest.mark.needs("clang")
@pytest.mark.parametrize(
    ("command", "triple", "dropped"),
    [
        (
            "cl.exe /nologo /TP /EHsc /MT /W4 /WX /Fdx.pdb /FS /Foa.obj /c",
            "x86_64-pc-windows",
            "/WX",
        ),
        ("/vs/bin/Hostx64/x86/cl.exe /nologo -EHsc /Yupch.h /Fpx.pch", "i686-pc-windows", "/Yu"),
        ("sccache clang-cl-22 /EHsc /showIncludes -c --target=arm64-windows", "arm64", "/show"),
        ("ccache.exe x86_64-w64-mingw32-g++-posix.exe -MD", "x86_64-w64-windows-gnu", "-MD"),
        ("em++ -s WASM=1 -sASYNCIFY -fexceptions", "wasm32-unknown-emscripten", "-sASYNCIFY"),
        ("xcrun clang -arch arm64 -arch x86_64", "arm64-apple-macosx", "-arch x86_64"),
        ("clang -arch x86_64 -index-store-path /no/index", "x86_64-apple", "-index-store-path"),
        ("g++ -fconserve-stack -fanalyzer -Wlogical-op -Werror", "x86_64", "-fconserve-stack"),
        ("g++ -fsanitize=bounds-strict -mfloat-gprs=no -flto=8", "x86_64", "bounds-strict"),
        ("C:/LLVM/bin/clang++.exe -fexceptions", "x86_64-pc-windows-msvc", "taken to be"),
        ("C:/msys64/mingw32/bin/g++.exe", "i686-w64-windows-gnu", "taken to be"),
        ("c++ -isysroot /X/MacOSX14.sdk -mmacosx-version-min=13", "arm64-apple-macosx13", "taken"),
        (
            "g++ -fnon-call-exceptions -fplugin=annobin -Wa,-adhln=x -Wp,-DP=6/3",
            "x86_64",
            "non-call",
        ),
        ("clang++ -Xclang -add-plugin -Xclang x -fbuild-session-file=s", "x86_64", "-add-plugin"),
        ("clang-cl /EHsc -std=c++20 /ZW", "x86_64-pc-windows", "-std=c++20"),
        ("env A=b c++ -mllvm -opt-bisect-limit=-1 -Werror", "x86_64", "-Werror"),
    ],
)
def test_other_compilers(command, triple, dropped, build):
    module = load(build, f"{command} -I../include ../a.cpp")
    assert module.triple.startswith(triple)
    assert module["f"].invokes()
    assert dropped in " ".join(module.origin.notes)


@pytest.mark.needs("clang")
def test_more_flags_and_other_stages_work_for_cl(build):
    [found] = discover(database(build, "cl /O2 /EHsc /I../include /c ../a.cpp")).inputs
    assert found.with_flags("-g").load(stage=Stage.FRONT_END)["f"].mentions("where")
    assert not found.load()["f"].mentions("where")
    assert not found.with_flags("-fno-exceptions").load().origin.notes


@pytest.mark.needs("clang")
def test_the_compiler_chooses_the_language_of_a_c_file(build):
    (build / "a.c").write_text("int f(void) { return 1; }")
    assert load(build, "g++ -std=c++17 -c a.c", "a.c").functions[0].name == "_Z1fv"
    assert load(build, "gcc -c a.c", "a.c").functions[0].name == "f"


@pytest.mark.needs("clang")
def test_a_module_interface(build, monkeypatch):
    monkeypatch.chdir(build)
    (build / "m.cppm").write_text("export module m;\nexport int f() { return 1; }")
    (build / "m.modmap").write_text("-x c++-module\n-fmodule-output=m.pcm\n")
    assert "_ZW1m1fv" in load(build, "clang++ -std=c++20 @m.modmap -c m.cppm", "m.cppm")
    assert "_ZW1m1fv" in ehlab.load(build / "m.cppm")
    assert not (build / "m.pcm").exists()


@pytest.mark.parametrize(
    ("compiler", "flags"),
    [
        ("x86_64-w64-mingw32-g++-posix", ("--target=x86_64-w64-mingw32",)),
        ("/ndk/aarch64-linux-android21-clang++", ("--target=aarch64-linux-android21",)),
        ("arm-none-eabi-gcc-12.2.1", ("--target=arm-none-eabi",)),
        ("python3 /sdk/em++.py", ("--target=wasm32-unknown-emscripten",)),
        ("avr-g++", ("--target=avr",)),
        ("afl-clang++", ()),
        ("clang++-22", ()),
    ],
)
def test_the_compilers_name_gives_the_target(compiler, flags, build):
    assert discover(database(build, f"{compiler} -c ../a.cpp")).inputs[0].flags == flags


def test_an_unknown_compiler_gets_a_note(build):
    assert "icpx" in discover(database(build, "icpx -c ../a.cpp")).inputs[0].notes[0]


def test_windows_quoting(tmp_path):
    line = r"cl.exe /IC:\o" "'" r'brien\inc "/IC:\Program Files\x" /DS=\"a\" /c'
    assert split_command(line, windows=True)[1:4] == [
        "/IC:\\o'brien\\inc",
        "/IC:\\Program Files\\x",
        '/DS="a"',
    ]
    entry = {"directory": "C:/build", "file": "a.cpp", "command": line}
    (tmp_path / "db.json").write_text(json.dumps([entry]))
    assert "/IC:\\o'brien\\inc" in discover(tmp_path / "db.json").inputs[0].flags


def test_a_bad_entry_spoils_only_itself(build):
    commands = "clang -I/o'brien -c ../a.cpp", 'clang "-DA ../a.cpp', "clang -I'a b' ../a.cpp"
    path = database(build, *commands)
    first, second, third = discover(path).inputs
    assert (first.flags, third.flags) == (("-I/o'brien",), ("-Ia b",))
    assert "entry 2: No closing quotation" in second.fault


CMAKE = """cmake_minimum_required(VERSION 3.20)
project(p CXX)
add_library(p STATIC a.cpp)
target_include_directories(p PRIVATE include)
target_compile_definitions(p PRIVATE "TEXT=\\"it's a b\\"")
target_precompile_headers(p PRIVATE pch/pch.hpp)
"""
MESON = """project('p', 'cpp', default_options: ['b_coverage=true'])
static_library('p', 'a.cpp', include_directories: 'include', cpp_pch: 'pch/pch.hpp',
               cpp_args: ['-DTEXT="it\\'s a b"'])
"""


@pytest.mark.needs("clang", "cmake", "meson", "ninja", "g++")
@pytest.mark.parametrize("compiler", ["g++", "clang++-22"])
@pytest.mark.parametrize("system", ["cmake", "meson"])
def test_real_build_systems(system, compiler, build, monkeypatch):
    top = build.parent
    (top / "pch").mkdir()
    (top / "pch" / "pch.hpp").write_text("#pragma once\ninline int from_pch() { return 7; }\n")
    (top / "a.cpp").write_text(CXX + "int g() { return from_pch(); }\nconst char *text = TEXT;")
    (top / "CMakeLists.txt").write_text(CMAKE)
    (top / "meson.build").write_text(MESON)
    monkeypatch.setenv("CXX", compiler)
    configure = {
        "cmake": ["cmake", "-GNinja", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-S.", "-Bbuild"],
        "meson": ["meson", "setup", "build"],
    }
    subprocess.run(configure[system], cwd=top, check=True, capture_output=True)
    for _ in ("before it is built", "and after"):
        before = contents(top)
        [found], [header] = discover(build / "compile_commands.json")
        module = found.load()
        assert "from_pch" in module and "it's a b" in str(module)
        assert "precompiled header" in header.reason
        assert contents(top) == before
        subprocess.run(["ninja"], cwd=build, check=True, capture_output=True)


@pytest.mark.needs("clang", "g++")
@pytest.mark.parametrize("compiler", ["gcc", "cc", "ccache gcc"])
def test_gccs_own_headers_are_found_and_replace_none_of_clangs(compiler, build):
    (build.parent / "a.c").write_text(
        "#include <omp.h>\n#include <stdatomic.h>\n#include <limits.h>\n"
        "int f(atomic_int *p) { return atomic_load(p) + omp_get_thread_num(); }"
    )
    module = load(build, f"{compiler} -fopenmp -c ../a.c", "../a.c")
    assert "load atomic" in str(module["f"]) and "@omp_get_thread_num" in str(module["f"])


@pytest.mark.needs("clang")
def test_the_cache_sees_the_headers_of_the_gcc_that_the_build_names(build, tmp_path):
    def install(version, value):
        folder = tmp_path / f"tools/lib/gcc/x86_64-linux-gnu/{version}/include"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "own.h").write_text(f"struct {value} {{}};\n#define THROWN {value}\n")

    def thrown():
        return set(ehlab.exception_flow(path, cache=tmp_path / "cache", jobs=1).escapes.type)

    (tmp_path / "tools/bin").mkdir(parents=True)
    (tmp_path / "tools/bin/g++-9").touch(0o755)  # it is not run
    (tmp_path / "tools/bin/c++").symlink_to("g++-9")
    (tmp_path / "a.cpp").write_text("#include <own.h>\nvoid f() { throw THROWN(); }")
    path = database(build, "../tools/bin/g++-9 -c ../a.cpp")
    install(9, "Old")
    install(10, "Other")
    assert thrown() == {"Old"}
    install(9, "Edited")
    assert thrown() == {"Edited"}
    database(build, f"{tmp_path}/tools/bin/c++ -c ../a.cpp")
    assert thrown() == {"Edited"}
    database(build, "../tools/bin/g++-9 -nostdinc -c ../a.cpp")
    with pytest.raises(ehlab.Error, match=r"'own\.h' file not found"):
        thrown()
