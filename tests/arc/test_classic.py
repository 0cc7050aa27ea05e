"""The older rules: runtime calls by their plain names, and blocks that take part in pairing."""

import pytest

import ehlab
from tests.arc.snippets import calls, function, optimized

FORK = "br i1 %c, label %a, label %b; a:; {}; br label %j; b:; {}; br label %j; j:"
KEPT = None
BLOCKS = {
    "marked": ("%r = retainBlock(%x)!; look(%r); release(%r)!", "look"),
    "unmarked": ("%r = retainBlock(%x); look(%r); release(%r)!", KEPT),
    "unmarked and unused": ("%r = retainBlock(%x); tick(); release(%r)!", "tick"),
    "marked, on the stack": (
        "%s = alloca ptr; %r = retainBlock(%s)!; tick(); look(%r); release(%r)",
        "tick look",
    ),
    "unmarked, on the stack": (
        "%s = alloca ptr; %r = retainBlock(%s); look(%r); release(%r)!",
        KEPT,
    ),
    "original released": ("%r = retainBlock(%x); look(%r); release(%x)!", KEPT),
    "marked, but stored": ("%r = retainBlock(%x)!; store ptr %r, ptr %p; release(%r)!", KEPT),
    "marked on both paths": (
        FORK.format("retainBlock(%x)!", "retainBlock(%x)!") + "; look(%x); release(%x)!",
        "look",
    ),
    "marked on one path": (
        FORK.format("retainBlock(%x)!", "retainBlock(%x)") + "; look(%x); release(%x)!",
        KEPT,
    ),
    "mixed with a retain": (FORK.format("retainBlock(%x)!", "retain(%x)") + "; release(%x)!", KEPT),
}


@pytest.mark.parametrize("prefix", ["objc_", "llvm.objc."])
@pytest.mark.parametrize("case", BLOCKS)
def test_blocks(case, prefix):
    body, wanted = BLOCKS[case]
    fn = function(body, prefix=prefix)
    assert calls(optimized(fn, rules="classic")) == (wanted or calls(fn))
    assert calls(optimized(fn)) == calls(fn)
    causes = set(ehlab.arc.explain(fn, rules="classic")["cause"])
    assert (causes == {"block-copy"}) == (wanted is KEPT)


def test_a_moved_copy_keeps_its_mark_and_its_spelling():
    body = "%r = retainBlock(%x)!; peek(%r); tick(); look(%r); release(%r)!"
    result = optimized(function(body, prefix="objc_"), rules="classic")
    assert calls(result) == "peek retainBlock tick look release"
    (moved,) = result.calls("objc_retainBlock")
    assert moved.get_metadata("clang.arc.copy_on_escape") and not moved.syntax.tail


def test_the_mark_is_merged_where_paths_join():
    for case, wanted in (("marked on both paths", True), ("marked on one path", False)):
        states = ehlab.arc.dataflow(function(BLOCKS[case][0]), rules="classic").block_states
        at_join = states.query("walk == 'top-down' and block == 'j' and boundary == 'start'")
        assert list(at_join["copy_on_escape"]) == [wanted]


def test_plain_calls_are_ordinary_without_the_option_and_get_a_hint():
    fn = function("retain(%x); look(%x); release(%x)!", prefix="objc_")
    assert calls(optimized(fn)) == "retain look release"
    assert calls(optimized(fn, rules="classic")) == "look"
    assert 'rules="classic"' in repr(ehlab.arc.dataflow(fn))
    assert list(ehlab.arc.explain(fn)["cause"]) == ["plain-call"]
    assert ehlab.arc.dataflow(fn, rules="classic").hint == ""
    assert ehlab.arc.classes(fn, rules="classic")["classic"][0] == "IC_Retain"


def test_contraction_keeps_to_plain_names():
    fn = function("retain(%x); autorelease(%x)", prefix="objc_")
    (fused,) = optimized(fn, "objc-arc-contract", rules="classic").calls()
    assert fused.callee_name == "objc_retainAutorelease"


def test_a_namesake_with_another_type_is_an_ordinary_call():
    extra = "declare void @objc_retain(i32)"
    fn = function("call void @objc_retain(i32 1)", extra=extra)
    assert ehlab.arc.classes(fn, rules="classic")["kind"][0] == "Call"


def test_the_copy_of_a_global_block_needs_no_mark():
    fn = function("%r = retainBlock(@H); tick(); look(%r); release(%r)")
    assert calls(optimized(fn, rules="classic")) == "tick look"
    assert list(ehlab.arc.explain(fn, rules="classic")["cause"]) == ["static"]
