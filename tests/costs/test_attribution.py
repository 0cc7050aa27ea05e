"""Each byte is where clang's own object file has it, and is charged to its real cause."""

import json
import re

import pytest

import ehlab
from ehlab.costs import compare, costs, emitted_tables, measure
from tests.costs.support import (
    KINDS,
    line_of,
    measured,
    program,
    section_sizes,
    symbol_sizes,
)

pytestmark = pytest.mark.needs("clang")

LINUX, WINDOWS = "x86_64-linux-gnu", "x86_64-pc-windows-msvc"
TARGETS = {
    LINUX: "table",
    "i686-linux-gnu -fno-asynchronous-unwind-tables": "table",
    "aarch64-linux-gnu -ffunction-sections": "table",
    "armv7-linux-gnueabihf -mthumb": "table",
    "arm64-apple-macos": "table",
    "arm64-apple-macos -fomit-frame-pointer -mbranch-protection=pac-ret": "table",
    "x86_64-apple-macos": "table",
    "armv7-apple-ios9": "sjlj",
    WINDOWS: "windows",
    "i686-pc-windows-msvc": "windows",
    "aarch64-pc-windows-msvc": "windows",
    "i686-w64-mingw32": "table",
    "x86_64-w64-mingw32": "table",
    "wasm32-unknown-emscripten -fexceptions -mllvm -enable-emscripten-cxx-exceptions": "emscripten",
    "wasm32-unknown-emscripten -fwasm-exceptions": "wasm",
}


@pytest.mark.needs("llvm-objdump-22", "llvm-nm-22")
@pytest.mark.parametrize("target", TARGETS)
def test_the_bytes_are_those_of_clangs_object(target, tmp_path):
    path = tmp_path / "program.o"
    path.write_bytes(program(target).compile("object"))
    found = measured(target)
    (whole,) = found.by("module").itertuples()
    assert (whole.model, found.notes) == (TARGETS[target], [])
    code, tables = section_sizes(path)
    functions = found.by("function").set_index("function")
    if whole.model == "wasm":  # its LSDAs are in the data section
        tables = sum(n for name, n in symbol_sizes(path).items() if "except_table" in name)
    assert whole.code_bytes == code
    assert whole.table_bytes == pytest.approx(tables, abs=4)  # the padding at a section's end
    assert functions.table_bytes.get("(remainder)", 0) <= 64  # no more than the CIEs
    if "linux" in target or "wasm" in target:
        own = functions.code_bytes.drop("(remainder)", errors="ignore").to_dict()
        assert own == {name: symbol_sizes(path)[name] for name in own}


@pytest.mark.parametrize("target", TARGETS)
def test_every_view_adds_up_to_the_whole(target):
    found = measured(target)
    whole = found.by("module").iloc[0]
    plain = whole.plain_code_bytes + whole.plain_table_bytes
    assert whole.added_bytes == whole.code_bytes + whole.table_bytes - plain == whole[KINDS].sum()
    assert whole.cleanup_bytes > 0 < whole.handler_bytes
    assert abs(whole.remainder_bytes) < whole.added_bytes / 4
    for view in ("function", "line", "invoke", "callee", "cleanup", "variable"):
        assert list(found.by(view)[KINDS].sum()) == list(whole[KINDS]), view


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_bytes_go_to_their_causes(level):
    found = measured(LINUX, level)
    lines = found.by("line").dropna(subset="line").set_index("line")
    assert list(lines.index[lines.handler_bytes > 0]) == [line_of("try {")]
    assert lines.source[line_of("step(1)")] == "step(1);"
    assert line_of("int leaf") not in lines.index
    variables = found.by("variable", "work")
    destroyed = variables[variables.cleanup_bytes > 0]
    pairs = set(zip(destroyed.variable, destroyed.cleanup, strict=True))
    assert pairs == {("lock", "Lock::~Lock"), ("name", "Buffer::~Buffer")}
    callees = found.by("callee")
    assert callees.callee[0] == "step(int)" and "note(int)" not in set(callees.callee)


@pytest.mark.needs("llvm-objdump-22")
def test_unoptimized_code_is_known_though_clang_adds_functions_to_it(tmp_path):
    source = program(LINUX, "-O0")  # `__clang_call_terminate` is not `optnone`
    (tmp_path / "a.ll").write_bytes(source.compile("ir"))
    (tmp_path / "a.o").write_bytes(source.compile("object"))
    for found in (measured(LINUX, "-O0"), measure(tmp_path / "a.ll")):
        assert "It is compiled at -O0" in found.notes[0]
        assert found.by("module").code_bytes[0] == section_sizes(tmp_path / "a.o")[0]


def test_exception_code_is_all_that_follows_the_first_pad():
    """LLVM lays pads out last, so the LSDA says where they begin without our markers."""
    tables = emitted_tables(program(LINUX).load()["work"])
    row = measured(LINUX).by("function", "work").iloc[0]
    in_pads = tables.code_bytes - tables.call_sites.pad_offset.min()
    assert row.pad_bytes + row.cleanup_bytes + row.handler_bytes == in_pads


def test_a_function_that_only_pads_call_is_all_overhead():
    row = measured(LINUX).by("function", "__clang_call_terminate").iloc[0]
    assert row.plain_code_bytes == 0 and row.added_bytes == row.code_bytes + row.table_bytes


def test_templates_are_grouped_on_request():
    single = measured(LINUX).by("function")
    grouped = measured(LINUX).by("function", group_templates=True).set_index("function")
    assert grouped.instances["shared<…>"] == 2
    instances = single[single.function.str.contains("shared")]
    assert grouped.added_bytes["shared<…>"] == instances.added_bytes.sum()


def test_a_module_without_lines_gets_them_from_its_source():
    lines = costs(program(LINUX).load(), by="line")
    assert list(lines.added_bytes) == list(measured(LINUX).by("line").added_bytes)


def test_call_sites_are_those_of_the_optimized_assembly():
    tables = emitted_tables(program(LINUX).load()["work"])
    assembly = program(LINUX).compile("assembly").decode()
    table = assembly.partition("GCC_except_table0:")[2].partition(".Lcst_end0:")[0]
    pads = re.findall(r"jumps to (\S+)|has no landing pad", table)
    sites = tables.call_sites
    assert list(sites.pad_offset.notna()) == list(map(bool, pads))
    assert sites.pad_offset.nunique() == len(set(pads) - {""})
    assert (sites.start + sites.length).max() == tables.code_bytes
    (caught,) = sites[sites.action > 0].itertuples()
    assert (caught.chain, caught.line) == ("catch (Oops), cleanup", line_of("try {"))


@pytest.mark.parametrize("target", [WINDOWS, "aarch64-pc-windows-msvc"])
def test_the_ip_to_state_map_is_that_of_the_optimized_assembly(target):
    tables = emitted_tables(program(target).load()["work"])
    assembly = program(target).compile("assembly").decode()
    listed = re.split(r"\$ip2state\$\?work\S*:", assembly)[1].partition("-- End function")[0]
    states = [int(state) for state in re.findall(r"(-?\d+)\s+(?:#|//) ToState", listed)]
    assert list(tables.ip_to_state.state) == states
    assert tables.ip_to_state.length.sum() == tables.code_bytes
    assert line_of("try {") in set(tables.ip_to_state.line.dropna())
    assert tables.sizes.set_index("table").bytes["IP-to-state map"] == 8 * len(states)


def _write_project(folder, *names):
    (folder / "shared.h").write_text(
        "struct Lock { ~Lock(); }; void step();\n"
        "__attribute__((noinline)) inline void shared() { Lock lock; step(); }\n"
    )
    entries = []
    for number, name in enumerate(names):
        (folder / f"{number}.cpp").write_text(
            f"#include <shared.h>\nvoid {name}() {{ shared(); }}\n"
        )
        command = f"c++ -O2 -flto -I. -c {number}.cpp -o {number}.o"
        entries.append({"directory": str(folder), "file": f"{number}.cpp", "command": command})
    (folder / "compile_commands.json").write_text(json.dumps(entries))
    return folder / "compile_commands.json"


def test_an_inline_function_counts_once_in_each_program(tmp_path):
    found = measure(_write_project(tmp_path, "first", "second", "first"))
    assert list(found.by("module").invokes) == [1, 1, 1]
    assert list(found.by("module", linked=True).invokes) == [1, 0, 1]
    assert len(found.by("function", "shared")) == 2
    assert found.by("line").added_bytes.sum() == found.by("build").added_bytes[0]


def test_a_file_that_does_not_compile(tmp_path):
    database = _write_project(tmp_path, "first", "1")
    with pytest.raises(ehlab.Error, match=r"1\.cpp: clang could not compile"):
        measure(database)
    found = measure(database, skip_failures=True)
    assert len(found.by("module")) == len(found.failures) == 1
    assert "1.cpp is left out" in found.by("line").attrs["notes"][0]


def test_comparing_shows_what_grew(tmp_path):
    path = tmp_path / "grown.cpp"
    source = program(LINUX)
    grown = source.read().decode().replace("return n * 3;", "Lock a; Buffer b; return step(n);")
    path.write_text(grown)
    changes = compare(measured(LINUX), path, source.flags)
    first = changes.iloc[0]
    assert (first.label, first.status, first.added_before) == ("leaf", "changed", 0)
    assert first.growth > first.added_growth > 0
    assert "_Z4worki" not in set(changes.function)
