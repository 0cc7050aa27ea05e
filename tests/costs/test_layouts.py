"""Flags that change the object's layout or its debug format do not change what is read from it."""

import re

import pytest

from ehlab.costs import emitted_tables
from tests.costs.support import KINDS, line_of, measured, program, section_sizes, symbol_sizes

pytestmark = pytest.mark.needs("clang")

LINUX, WINDOWS = "x86_64-linux-gnu", "x86_64-pc-windows-msvc"
COLD_PADS = "-fsplit-machine-functions -mllvm -mfs-split-ehcode"
SPLIT = [
    f"{LINUX} {COLD_PADS}",
    f"{LINUX} {COLD_PADS} -fno-pic -gdwarf64",
    f"aarch64-linux-gnu {COLD_PADS}",
    f"{LINUX} -fbasic-block-sections=all",
    f"{LINUX} -fbasic-block-sections=all -mcmodel=large",
    "i686-linux-gnu -fbasic-block-sections=all -funique-basic-block-section-names",
]


def own_rows(target):
    rows = measured(target).by("function").set_index("function")
    return rows.drop("(remainder)", errors="ignore")[["code_bytes", "table_bytes", *KINDS]]


@pytest.mark.parametrize(
    ("target", "flags"),
    [
        (LINUX, "-gdwarf64"),
        (LINUX, "-g -gsplit-dwarf"),
        (LINUX, "-gdwarf-2 -gz"),
        (LINUX, "-g -Xclang --compress-debug-sections=zlib"),
        (LINUX, "-ffunction-sections -fno-unique-section-names"),
        (LINUX, "-Wa,--crel,--allow-experimental-crel"),
        (LINUX, "-fno-integrated-as"),
        (LINUX, "-fembed-bitcode"),
        (WINDOWS, "-g -gcodeview"),
    ],
)
def test_the_same_code_has_the_same_costs(target, flags, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert own_rows(f"{target} {flags}").equals(own_rows(target))


@pytest.mark.needs("llvm-objdump-22", "llvm-nm-22")
@pytest.mark.parametrize("target", SPLIT)
def test_a_split_function_has_the_bytes_of_all_its_parts(target, tmp_path):
    path = tmp_path / "program.o"
    path.write_bytes(program(target).compile("object"))
    sizes, rows = symbol_sizes(path), own_rows(target)
    for name, row in rows.iterrows():
        assert row.code_bytes == sum(n for s, n in sizes.items() if s.partition(".")[0] == name)
    code, tables = section_sizes(path)
    assert measured(target).by("module").code_bytes[0] == code
    assert 0 <= tables - rows.table_bytes.sum() <= 72  # no more than the CIEs
    if COLD_PADS in target:
        exception_code = rows.loc["_Z4worki", ["pad_bytes", "cleanup_bytes", "handler_bytes"]]
        assert exception_code.sum() == sizes["_Z4worki.cold"] and exception_code.all()


@pytest.mark.parametrize("target", SPLIT)
def test_a_split_function_has_the_call_sites_of_all_its_parts(target):
    tables = emitted_tables(program(target).load()["work"])
    assembly = program(target).compile("assembly").decode().partition("-- End function")[0]
    pads, sites = re.findall(r"jumps to (\S+)|has no landing pad", assembly), tables.call_sites
    assert list(sites.pad_offset.notna()) == list(map(bool, pads))
    assert sites.pad_offset.nunique() == len(set(pads) - {""})
    assert (sites.start + sites.length).max() <= tables.code_bytes > sites.pad_offset.max()
    assert list(sites["pad"].notna()) == list(map(bool, pads))  # each range has its invoke
    (caught,) = sites[sites.action > 0].itertuples()
    assert (caught.chain, caught.line) == ("catch (Oops), cleanup", line_of("try {"))


@pytest.mark.needs("llvm-objdump-22")
def test_a_thunk_of_the_back_end_has_no_table(tmp_path):
    path, target = tmp_path / "program.o", f"{LINUX} -mretpoline"
    path.write_bytes(program(target).compile("object"))
    found = measured(target).by("module").table_bytes[0]
    assert found == pytest.approx(section_sizes(path)[1], abs=4)  # the padding at a section's end
