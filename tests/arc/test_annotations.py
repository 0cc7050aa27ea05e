"""Annotations say what the walks found, and change nothing that the optimizer decides."""

import pytest

import ehlab
from tests.arc.programs import random_module
from tests.arc.snippets import arc_samples, function
from tests.support import check_module, opt

COLUMNS = ["walk", "block", "boundary", "pointer", "state"]


def without_annotations(module):
    texts = []
    for fn in module.functions:
        texts += [line for line in str(fn).splitlines() if "@llvm.arc.annotation." not in line]
    return texts


def rows(frame):
    return sorted(frame[COLUMNS].values.tolist())


def test_states_are_read_back_from_the_printed_module():
    fn = ehlab.samples.load("arc-search-tree")["tree_find"]
    annotated = ehlab.arc.annotate(fn)
    assert "annotation" not in str(fn)
    read = ehlab.arc.read_annotations(ehlab.parse(str(annotated.module)))
    assert rows(read) == rows(ehlab.arc.dataflow(fn).block_states.query("round == 1"))
    assert str(ehlab.arc.annotate(annotated).module) == str(annotated.module)


def test_a_pointer_may_share_its_name_with_a_global():
    annotated = ehlab.arc.annotate(function("%G = make(); retain(%G); retain(@G); release(%G)!"))
    check_module(annotated.module)
    assert set(ehlab.arc.read_annotations(annotated)["pointer"]) == {"%G", "@G"}


def test_the_older_form_with_pointers_to_strings_is_read():
    extra = """
        @text = private constant [6 x i8] c"S_Use\\00"
        @S_Use = internal global ptr @text
        @x = external global ptr
        declare void @llvm.arc.annotation.topdown.bbend(ptr, ptr)
    """
    fn = function("call void @llvm.arc.annotation.topdown.bbend(ptr @x, ptr @S_Use)", extra=extra)
    assert rows(ehlab.arc.read_annotations(fn)) == [["top-down", "entry", "end", "x", "S_Use"]]


@pytest.fixture(scope="module")
def pairs():
    modules = [*arc_samples(), ehlab.parse(random_module(3, 40))]
    return [(module, ehlab.arc.annotate(module)) for module in modules]


@pytest.mark.parametrize("name", ["objc-arc", "objc-arc-contract"])
def test_the_passes_decide_the_same_with_and_without(name, pairs):
    for plain, annotated in pairs:
        assert not ehlab.arc.read_annotations(annotated).empty
        results = [ehlab.run(module, name, record=False).module for module in (plain, annotated)]
        assert without_annotations(results[1]) == without_annotations(results[0])


@pytest.mark.needs("opt")
def test_llvms_optimizer_decides_the_same_too(pairs):
    def instructions(module):
        result = ehlab.parse(opt(str(module), "-passes=objc-arc"))
        listed = (inst for fn in result.functions for inst in fn.instructions())
        spelt = [(inst.opcode, [value.ref for value in inst.operands]) for inst in listed]
        return [item for item in spelt if "annotation" not in str(item)]

    plain, annotated = pairs[-1]
    assert instructions(annotated) == instructions(plain)
