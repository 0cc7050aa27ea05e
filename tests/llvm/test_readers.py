"""The readers of assembly, of objects and of exception tables."""

import subprocess

import pytest

import ehlab
from ehlab.llvm.assembly import Line, assemble_data, read_assembly
from ehlab.llvm.clang import run_clang
from ehlab.llvm.lsda import Lsda
from ehlab.llvm.objects import Cursor, read_object
from tests.costs.support import PROGRAM, program, symbol_sizes


def lines_of(body, marker="#"):
    (function,) = read_assembly(f"{marker} -- Begin function f\n{body}\n{marker} -- End function")
    return function.lines


@pytest.mark.parametrize(
    ("marker", "text", "fields"),
    [
        ("#", '"?a b@@": # @"?a b@@"', ("?a b@@", "", "", '@"?a b@@"')),
        ("#", '\t.ascii\t"a # b"  # text', ("", ".ascii", '"a # b"', "text")),
        ("##", "\tcallq\t*%rax\r", ("", "callq", "*%rax", "")),
        ("@", "\tstr\tr0, [sp, #4]  @ 4-byte Spill", ("", "str", "r0, [sp, #4]", "4-byte Spill")),
        (";", "\tadrp\tx0, _a@PAGE", ("", "adrp", "x0, _a@PAGE", "")),
        ("//", "1: b 1b", ("1", "b", "1b", "")),
    ],
)
def test_the_fields_of_a_line(marker, text, fields):
    assert lines_of(text, marker) == [Line(*fields)]


def test_blocks_and_instructions():
    lines = lines_of("# %bb.0:\n# %bb.1:  # %lpad\n.LBB0_2:  # %a.b\nLset0 = La-Lb\n\tret  # %x")
    assert [line.block for line in lines] == ["", "%lpad", "%a.b", "", ""]
    assert [line.is_instruction for line in lines] == [False] * 4 + [True]


@pytest.mark.needs("clang")
def test_a_table_reads_the_same_from_assembly_and_from_the_object():
    source = program("x86_64-linux-gnu")
    image = read_object(source.compile("object"))
    (place,) = (symbol.place for symbol in image.symbols if symbol.name == "GCC_except_table0")
    lines = read_assembly(source.compile("assembly").decode())[0].lines
    start = [line.label for line in lines].index("GCC_except_table0")
    data, expressions = assemble_data(lines[start:])
    real, assembled = Lsda(image.at(place), "table"), Lsda(Cursor(data), "table")
    assert real.actions == assembled.actions and len(real.actions) == 2
    assert [s.selectors for s in real.call_sites] == [s.selectors for s in assembled.call_sites]
    (word,) = assembled.types()
    assert len(real.types()) == 1 and "_ZTI4Oops" in expressions[word]


@pytest.mark.needs("g++", "llvm-nm-22")
@pytest.mark.parametrize("flag", ["-c", "-shared"])
def test_the_functions_of_gcc_take_in_their_cold_parts(flag, tmp_path):
    path = tmp_path / "output"
    subprocess.run(["g++", "-O2", "-fPIC", flag, PROGRAM, "-o", path], check=True)
    sizes, image = symbol_sizes(path), read_object(path.read_bytes())
    functions = {symbol.name: parts for symbol, parts in image.functions()}
    parts = [size for symbol, size in sorted(sizes.items()) if symbol.startswith("_Z4worki")]
    assert [part.size for part in functions["_Z4worki"]] == parts
    assert "_Z4worki.cold" not in functions


@pytest.mark.needs("clang")
def test_too_many_sections_are_refused():
    text = "".join(f'asm(".section .data.{number}");' for number in range(65_300))
    image = run_clang("a.c", ["--target=x86_64-linux-gnu"], text, output="object").stdout
    with pytest.raises(ehlab.Error, match=r"a\.c: it has over 65,279 sections"):
        read_object(image, "a.c")
