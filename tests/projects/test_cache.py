"""The cache is never wrong, and never in the way."""

import json
import os
import pickle
import subprocess
import zlib
from pathlib import Path

import pytest

import ehlab
from ehlab.project import Build, Query
from ehlab.project._cache import Cache, packed

QUIET = "inline void check(int) {}\n"
THROWING = "inline void check(int n) { if (n) throw n; }\n"
USER = '#include "proj/util/check.h"\nvoid f(int n) noexcept { check(n); }\n'
IR = "define void @f() { ret void }"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("base/proj/util/check.h", QUIET)
    write("a.cpp", USER)
    write("a.ll", IR)
    os.makedirs("over/proj/util")


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def aborts(inputs="a.cpp", flags="-Iover -Ibase"):
    return len(ehlab.exception_flow(inputs, flags, cache="cache").findings) > 0


def counting(compute=lambda unit: len(unit.module().functions), **fields):
    calls = []
    return calls, Query("count", lambda unit: calls.append(unit.label) or compute(unit), **fields)


def values(project, query):
    answers = project.map(query)
    assert not answers.errors
    return [answer.value for answer in answers]


@pytest.mark.needs("clang")
@pytest.mark.parametrize("how", ["flag", "CPATH", "CPATH and a database"])
def test_a_header_that_appears_earlier_on_the_path_is_seen(how, monkeypatch):
    given = {} if how == "flag" else {"flags": "-idirafter base"}
    if "database" in how:
        entry = {"directory": ".", "file": "a.cpp", "command": "c++ -c a.cpp"}
        write("compile_commands.json", json.dumps([entry]))
        given["inputs"] = "compile_commands.json"
        assert not aborts(**given)
    if how != "flag":
        monkeypatch.setenv("CPATH", os.path.abspath("over"))
    assert not aborts(**given)
    write("over/proj/util/check.h", THROWING)
    assert aborts(**given)
    os.remove("over/proj/util/check.h")
    assert not aborts(**given)


@pytest.mark.needs("clang")
@pytest.mark.parametrize("is_undone", [False, True])
def test_a_header_that_is_saved_during_a_run_spoils_no_entry(is_undone):
    def throws(unit):
        return "__cxa_throw" in str(unit.module())

    def while_saving(unit):
        write("base/proj/util/check.h", THROWING)
        answer = throws(unit)
        if is_undone:
            write("base/proj/util/check.h", QUIET)
        return answer

    project = ehlab.Project("a.cpp", "-Ibase", cache="cache")
    assert values(project, Query("throws", while_saving)) == [True]
    write("base/proj/util/check.h", QUIET)
    assert values(project, Query("throws", throws)) == [False]


@pytest.mark.needs("clang")
def test_all_that_a_build_reads_is_in_the_key():
    write("more.h", "int more() { return 1; }")
    write("flags.rsp", "-O0")
    build = Build(flags=("-include", "more.h"))
    calls, query = counting(
        lambda unit: len(unit.module(build).functions), builds=lambda _: [build]
    )
    project = ehlab.Project("a.cpp", "-Ibase @flags.rsp", cache="cache")
    assert values(project, query) == values(project, query) == [4]
    assert len(calls) == 1
    write("more.h", "int /* moves the columns */ more() { return 1; }")
    assert (values(project, query), len(calls)) == ([4], 2)
    write("flags.rsp", "-O0 -fno-exceptions")
    assert (values(project, query), len(calls)) == ([3], 3)


@pytest.mark.needs("clang")
def test_only_the_edited_file_is_done_again():
    write("b.cpp", "void g() {}")
    calls, query = counting()
    project = ehlab.Project(["a.cpp", "b.cpp"], "-Ibase", cache="cache", jobs=1)
    assert values(project, query) == [3, 1]
    write("b.cpp", "void g() {} void h() {}")
    assert values(project, query) == [3, 2]
    assert sorted(calls) == ["a.cpp", "b.cpp", "b.cpp"]


@pytest.mark.needs("clang")
@pytest.mark.parametrize("flag", ["-fmodules", "-DBUILT=__TIME__"])
def test_what_cannot_be_fingerprinted_is_not_cached(flag):
    calls, query = counting()
    project = ehlab.Project("a.cpp", f"-Ibase {flag}", cache="cache")
    assert values(project, query) == values(project, query)
    assert len(calls) == 2


@pytest.mark.needs("clang")
@pytest.mark.parametrize("directive", [".incbin", ".include"])
def test_a_file_that_inline_assembly_reads_is_seen(directive):
    write("b.cpp", f'asm("{directive} \\"data\\"");')
    project = ehlab.Project("b.cpp", cache="cache")
    for word in ("first", "second"):
        write("data", f'.ascii "{word}"\n')
        assert word.encode() in project.object()


@pytest.mark.needs("g++", "ar")
def test_the_members_of_a_thin_archive_are_seen():
    for name in ("first", "other"):
        write("b.cpp", f'extern "C" void {name}() {{}}')
        subprocess.run(["g++", "-c", "b.cpp"], check=True)
        if not os.path.exists("b.a"):
            subprocess.run(["ar", "rcT", "b.a", "b.o"], check=True)
        assert name in set(ehlab.costs.measure("b.a", cache="cache").by("function").function)


@pytest.mark.needs("clang")
def test_files_that_are_preprocessed_together_keep_their_own_headers():
    write("b $#.cpp", '#if __has_include("more.h")\nvoid more() {}\n#endif\nvoid g() {}')
    write("c.cpp", "void h() {}")
    files = ["a.cpp", "b $#.cpp", "c.cpp"]
    entries = [{"directory": ".", "file": f, "arguments": ["c++", "-Ibase", f]} for f in files]
    write("compile_commands.json", json.dumps(entries))
    calls, query = counting()
    project = ehlab.Project("compile_commands.json", cache="cache", jobs=1)
    assert values(project, query) == values(project, query) == [3, 1, 1]
    write("more.h", "")
    assert values(project, query) == [3, 2, 1]
    write("base/proj/util/check.h", "void check(int);")
    assert values(project, query) == [2, 2, 1]
    assert [Path(label).name for label in calls[3:]] == ["b $#.cpp", "a.cpp"]


def test_a_joined_answer_follows_its_parts():
    project, joins = ehlab.Project("a.ll", cache="cache"), []

    def total():
        answers = project.map(counting()[1])
        return answers.joined("sum", lambda: joins.append(1) or sum(a.value for a in answers))

    assert (total(), total(), len(joins)) == (1, 1, 1)
    write("a.ll", f"{IR}\n{IR.replace('@f', '@g')}")
    assert total() == 2


@pytest.mark.parametrize("damage", [lambda data: data[:-3], lambda _: b"", lambda d: d[::-1]])
def test_a_damaged_entry_is_a_miss(damage):
    project, (calls, query) = ehlab.Project("a.ll", cache="cache"), counting()
    values(project, query)
    for entry in Path("cache").iterdir():
        entry.write_bytes(damage(entry.read_bytes()))
    assert values(project, query) == values(project, query) == [1]
    assert len(calls) == 2


def test_an_entry_cannot_run_code():
    class Planted:
        def __reduce__(self):
            return os.mkdir, ("made",)

    cache = Cache(Path("cache"))
    cache.write({"key": zlib.compress(pickle.dumps(Planted()))})
    with pytest.raises(KeyError):
        cache.read("key")
    assert not os.path.exists("made")


def test_a_cache_that_cannot_be_written_stops_nothing(monkeypatch):
    assert values(ehlab.Project("a.ll", cache="a.ll/inside"), counting()[1]) == [1]

    def full(path, data):
        path.touch()
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    assert values(ehlab.Project("a.ll", cache="cache"), counting()[1]) == [1]
    assert os.listdir("cache") == []


def test_the_cache_is_bounded_and_removes_only_its_own_files():
    write("cache/mine.txt", "x" * 20_000)
    cache = Cache(Path("cache"), size=10_000)
    for number in range(60):
        cache.write({f"key{number}": packed(os.urandom(500))})
        os.utime(f"cache/key{number}.ehlab", (number, number))
        assert cache.read("key0")  # which so stays the most recently used
        assert sum(path.stat().st_size for path in Path("cache").glob("*.ehlab")) <= cache.size
    assert os.path.exists("cache/mine.txt")
