"""The model loses nothing of what LLVM printed."""

import pickle
import re
from pathlib import Path

import pytest

import ehlab
from ehlab.ir.text._instruction_parser import OPCODES
from ehlab.llvm.reader import normalize
from tests.support import CASES, check_module

EVERY_INSTRUCTION = Path(__file__).with_name("every-instruction.ll")


def printed_from_the_model(module):
    for function in module.functions + module.declarations:
        assert function.is_declaration == (not function.blocks)
    return str(module)


def test_every_opcode_is_modelled_and_printed_as_llvm_prints_it():
    module = ehlab.load(EVERY_INSTRUCTION)
    assert {inst.opcode for f in module.functions for inst in f.instructions()} == OPCODES
    assert printed_from_the_model(module) == normalize(module.origin.ir, "")


@pytest.mark.parametrize("name", ehlab.samples.names()[::4])
def test_samples(name):
    module = ehlab.samples.load(name)
    assert printed_from_the_model(module) == normalize(module.origin.ir, name)


@pytest.mark.needs("clang")
def test_debug_records():
    module = ehlab.load(ehlab.samples.path("vector").with_name("vector.cpp"), "-O2 -g")
    before = str(module)
    assert any(inst.records for f in module.functions for inst in f.instructions())
    assert printed_from_the_model(module) == before


@pytest.mark.parametrize(
    ("function", "value", "type_"),
    [
        ("arithmetic", "c", "<4 x i1>"),
        ("arithmetic", "g", "i64"),
        ("arithmetic", "i", "<2 x i32>"),
        ("memory", "many", "<2 x ptr>"),
        ("memory", "q", "ptr"),
        ("memory", "x", "{ i32, i1 }"),
        ("memory", "w", "i32"),
    ],
)
def test_result_types_that_are_not_written(function, value, type_):
    assert ehlab.load(EVERY_INSTRUCTION)[function].value(value).type == type_


def test_names_are_text():
    module = ehlab.load(EVERY_INSTRUCTION)
    assert module["lambda$_0"].is_declaration
    assert module.get("café").section == "x, y"
    assert module["memory"].arguments[0].name == "a, b"
    assert module["1"].contains("catchswitch")


def test_a_block_address_follows_its_block_when_numbers_change():
    module = ehlab.load(EVERY_INSTRUCTION)
    function = module["jumps"]
    ehlab.ir.Builder.above(function.entry.first).binary("add", function.arguments[1], 1)
    assert "blockaddress(@jumps, %2)" in str(module)
    check_module(module)


def test_predecessors_come_in_the_order_that_llvm_gives():
    module = ehlab.samples.load("nested-try")
    shown = dict(re.findall(r"(?m)^(\S+): +; preds = (.*)", str(module)))
    blocks = module["f"].blocks[1:]
    assert {b.name: ", ".join(p.ref for p in b.predecessors) for b in blocks} == shown


def test_modules_and_functions_can_be_pickled():
    function = ehlab.load(CASES / "sjlj-needless-spill.ll").functions[0]
    assert str(pickle.loads(pickle.dumps(function))) == str(function)


def test_a_block_with_no_predecessors():
    module = ehlab.parse("define void @f() {\n  ret void\ndead:\n  unreachable\n}")
    assert "No predecessors!" in str(module)
    assert [block.terminator.opcode for block in module["f"].blocks] == ["ret", "unreachable"]
