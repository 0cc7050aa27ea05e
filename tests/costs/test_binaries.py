"""The tables of programs, libraries and objects, against readelf and LLVM's own readers."""

import os
import random
import re
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

import ehlab
from ehlab.cli import main
from ehlab.costs import measure
from ehlab.costs._binaries import read_costs
from tests.costs.support import PROGRAM, database, measured, program, tool
from tests.support import SLOW

SIZES = ["exception_table_bytes", "unwind_table_bytes", "code_bytes"]
pytestmark = pytest.mark.needs("g++", "readelf")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    tool("g++", "-O2", "-fPIC", "-c", PROGRAM, "-o", folder / "a.o")
    tool("g++", "-shared", folder / "a.o", "-o", folder / "a.so")
    tool("g++", "-shared", "-s", folder / "a.o", "-o", folder / "stripped.so")
    unresolved = "-Wl,--unresolved-symbols=ignore-all"
    tool("g++", "-no-pie", unresolved, folder / "a.o", "-o", folder / "program")
    tool("ar", "rc", folder / "a.a", folder / "a.o")
    return folder


def _sections(path):
    """By name: the address and the size."""
    rows = re.findall(r"\] (\S+) +\w+ +(\w+) \w+ (\w+) \w\w ", tool("readelf", "-SW", path))
    return [(name, int(address, 16), int(size, 16)) for name, address, size in rows]


def _total(path, prefix):
    return sum(size for name, _, size in _sections(path) if name.startswith(prefix))


def _by_function(path):
    rows = measure(path).by("function", linked=False)
    return rows[rows.function != "(remainder)"].set_index("function")[SIZES]


@pytest.mark.parametrize("name", ["a.o", "a.so", "stripped.so", "program", "a.a"])
def test_the_tables_add_up_to_their_sections(built, name):
    (row,) = measure(built / name).by("module").itertuples()
    assert row.exception_table_bytes == _total(built / name, ".gcc_except_table") > 0
    assert row.unwind_table_bytes == _total(built / name, ".eh_frame")
    assert row.added_bytes == row.call_site_bytes + row.action_bytes == row.exception_table_bytes
    assert row.compiled_by == ""


@pytest.mark.needs("llvm-dwarfdump-22")
@pytest.mark.parametrize("name", ["a.so", "program"])
def test_each_function_has_what_dwarfdump_shows(built, name):
    path = built / name
    names = {
        int(address, 16): symbol.removesuffix(".cold")
        for address, symbol in re.findall(r"(?m)^(\w+) [tTW] (\S+)", tool("nm", path))
    }
    dump = tool("llvm-dwarfdump-22", "--eh-frame", path)
    pattern = r" (\w+) \w+ FDE cie=\w+ pc=(\w+)\.\.\..*\n.*Format.*\n(?: +LSDA Address: (\w+))?"
    fdes = [[int(word or "0", 16) for word in found] for found in re.findall(pattern, dump)]
    (end,) = (at + size for name, at, size in _sections(path) if name == ".gcc_except_table")
    starts = sorted([end, *(lsda for _, _, lsda in fdes if lsda)])
    unwind, exceptions = Counter(), Counter()
    for length, code, lsda in fdes:
        unwind[names.get(code)] += length + 4
        exceptions[names.get(code)] += lsda and starts[starts.index(lsda) + 1] - lsda
    rows = _by_function(path).filter(like="_Z", axis="index")
    assert len(rows) >= 5 and exceptions["_Z4worki"] > 0
    assert rows.unwind_table_bytes.to_dict() == {name: unwind[name] for name in rows.index}
    assert rows.exception_table_bytes.to_dict() == {name: exceptions[name] for name in rows.index}


def test_an_object_has_what_the_library_gets(built):
    own, linked = _by_function(built / "a.o"), _by_function(built / "a.so")
    assert (own - linked.loc[own.index]).abs().max().max() < 8  # the linker's alignment
    stripped = measure(built / "stripped.so")
    assert any(stripped.by("function").function.str.startswith("sub_"))
    assert "It has no symbol for" in stripped.notes[0]


ELF = "ld.lld-22 -shared {} -o {}"
MACHO = "ld64.lld-22 -dylib -undefined dynamic_lookup -platform_version macos 14 14 {} -o {} -arch "
PE = "lld-link-22 /dll /noentry /force /opt:noref,noicf /lldmingw /debug:symtab {} /out:{}"
LINKS = {
    "armv7-linux-gnueabihf -fPIC": ELF,
    "i686-linux-gnu -fPIC": ELF,
    "arm64-apple-macosx14": MACHO + "arm64",
    "x86_64-apple-macosx14": MACHO + "x86_64",
    "x86_64-pc-windows-msvc": PE,
    "aarch64-pc-windows-msvc": PE,
    "x86_64-w64-mingw32": PE,
}


@SLOW
@pytest.mark.needs("clang", "lld")
@pytest.mark.parametrize("target", LINKS)
def test_other_formats_agree_with_the_symbols_that_clang_gives_its_tables(target, tmp_path):
    """Costs from source find each table by its symbol, and these by the index of frames."""
    rows = measured(target).by("function")
    expected = rows[rows.function != "(remainder)"].set_index("function").exception_table_bytes
    (tmp_path / "a.o").write_bytes(program(target).compile("object"))
    tool(*LINKS[target].format(tmp_path / "a.o", tmp_path / "linked").split())
    for name in ("a.o", "linked"):
        found = _by_function(tmp_path / name).exception_table_bytes
        # The word that points at a FuncInfo counts with it here, once for each funclet.
        assert (found[expected.index] - expected).abs().max() <= 8 * ("msvc" in target), name
        assert found.sum() > 0


@pytest.mark.needs("clang")
def test_a_database_of_gcc_says_whose_bytes_it_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.cpp").write_text(PROGRAM.read_text())
    path = database("g++", ["-O2"], "a.cpp")
    output = CliRunner().invoke(main, ["costs", path]).output
    assert "as clang 22 compiles it, and not g++: exceptions add" in output.splitlines()[0]
    assert "For the tables of g++, give the library" in output
    tool("g++", "-O2", "-c", "a.cpp", "-o", "a.cpp.o")
    own = f"g++ built have {_total('a.cpp.o', '.gcc_except_table')} bytes of exception tables"
    assert own in CliRunner().invoke(main, ["costs", path]).output
    assert "as clang 22 compiles it" in measure(path).overview().headline
    os.utime("a.cpp.o", (0, 0))
    assert measure(path).built is None


def test_what_machine_code_cannot_answer(built):
    found = measure(built / "a.so")
    assert "a.so, as built: " in found.overview().takeaway
    assert "CostExplorer" in repr(ehlab.widgets.CostExplorer(found))
    with pytest.raises(ehlab.Error, match="costs by line need source or IR"):
        found.by("line")
    with pytest.raises(ehlab.Error, match="advice needs source or IR"):
        ehlab.costs.advise(found)


@pytest.mark.filterwarnings("ignore:.* is not a valid")
@pytest.mark.parametrize("name", ["a.o", "a.so"])
def test_a_damaged_file_gives_an_error_that_names_it(built, name):
    data = (built / name).read_bytes()
    for size in (5, 60, 1000, len(data) - 10):
        with pytest.raises(ehlab.Error, match=r"^cut: .*truncated"):
            read_costs(data[:size], "cut")
    chance, refused = random.Random(0), 0
    for _ in range(60):
        changed = bytearray(data)
        for _ in range(40):
            changed[chance.randrange(4, len(data))] = chance.randrange(256)
        try:
            read_costs(bytes(changed), "bad")
        except ehlab.Error as error:
            refused += str(error).startswith("bad: ")
    assert refused
