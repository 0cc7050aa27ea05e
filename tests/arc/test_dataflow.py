"""The frames of the two walks, and of the classes."""

import pytest

import ehlab
from tests.arc.snippets import function

LOOP = "br label %l; l:; {}; br i1 %c, label %l, label %e; e:"


@pytest.fixture(scope="module")
def survives():
    return ehlab.samples.load("arc-survivors")["survives"]


def test_each_walk_passes_through_its_states(survives):
    steps = ehlab.arc.dataflow(survives).steps.dropna(subset="after")
    after = steps.groupby("phase")["after"].agg(" ".join)
    assert after["bottom-up"] == "S_MovableRelease S_Use S_CanRelease S_CanRelease S_None"
    assert after["top-down"] == "S_Retain S_CanRelease S_CanRelease S_Use S_None"
    merges = steps[steps["action"] == "merge"]
    assert list(merges["before"]) == ["S_CanRelease + S_Use", "S_CanRelease + S_Retain"]


def test_block_states_and_paths(survives):
    flow = ehlab.arc.dataflow(survives)
    states = flow.block_states.set_index(["walk", "block", "boundary"])
    assert states.loc[("top-down", "entry", "end"), "known_positive"]
    assert not states.loc[("top-down", "if.then", "end"), "known_positive"]
    assert states.loc[("top-down", "if.end", "start"), "partial"]
    assert states.loc[("bottom-up", "if.then", "start"), "state"] == "S_CanRelease"
    assert flow.paths.values.tolist() == [["entry", 1, 2], ["if.then", 1, 1], ["if.end", 2, 1]]


def test_the_steps_end_in_what_the_pass_gives(survives):
    module = survives.module
    before, result = str(module), ehlab.run(module, "objc-arc").module
    for fn in module.functions:
        assert str(ehlab.arc.dataflow(fn).optimized) == str(result[fn.name])
    assert str(module) == before


def test_nested_pairs_take_a_second_round():
    flow = ehlab.arc.dataflow(function("retain(%x); retain(%x); release(%x)!; release(%x)!"))
    assert flow.rounds == 2
    starts = flow.steps.query("round == 1 and after == 'S_Retain'")
    assert list(starts["known_safe"]) == [False, True]


def test_a_loop_is_a_hazard():
    fn = function(f"retain(%x); {LOOP.format('peek(%x)')}; release(%x)!")
    hazards = ehlab.arc.dataflow(fn).steps.query("action == 'hazard'")
    assert list(hazards["block"]) == ["l"]
    assert "%l → %l closes a loop" in hazards["reason"].iloc[0]


def test_a_function_without_arc_gives_empty_frames():
    fn = function("tick()")
    flow = ehlab.arc.dataflow(fn)
    assert flow.steps.empty and flow.block_states.empty and ehlab.arc.explain(fn).empty
    assert "reason" in flow.steps


@pytest.mark.parametrize("study", ["dataflow", "explain", "classes", "what_if"])
def test_studies_need_a_body(study, survives):
    with pytest.raises(ehlab.Error, match="takes a function"):
        getattr(ehlab.arc, study)(survives.module)
    with pytest.raises(ehlab.NotApplicable, match="only declared"):
        getattr(ehlab.arc, study)(survives.module["tick"])


def test_classes_have_both_names():
    body = "%r = retain(%x); tick(); look(%r); peek(%r); icmp eq ptr %x, null; release(%r)"
    classes = ehlab.arc.classes(function(body))
    assert " ".join(classes["kind"]) == "Retain Call CallOrUser User None Release None"
    assert list(classes["classic"][:2]) == ["IC_Retain", "IC_Call"]
    assert list(classes["pointer"].dropna()) == ["%x", "%x"]


def test_the_class_table_says_what_each_may_do():
    table = ehlab.arc.class_table().set_index("kind")
    assert len(table) == 25
    assert table.loc["Call", ["may_release", "may_use"]].tolist() == [True, False]
    assert table.loc["User", ["may_release", "may_use"]].tolist() == [False, True]
    assert table.loc["RetainBlock", ["may_release", "nounwind"]].tolist() == [True, False]
    assert table.loc["Retain", "calls"] == "llvm.objc.retain"


ARMS = "".join(
    f"arm{n}:\n  call void @use(ptr {used})\n  br label %end\n"
    for n, used in enumerate(["%p", "%p", "%object", "%p", "%p"])
)
FORWARDED_AFTER_A_SEARCH = f"""
declare ptr @llvm.objc.initWeak(ptr, ptr)
declare ptr @llvm.objc.loadWeakRetained(ptr)
declare ptr @llvm.objc.retain(ptr)
declare void @llvm.objc.release(ptr)
declare void @use(ptr)
define void @f(ptr %weak, ptr %object, i1 %c, i32 %n) {{
entry:
  br i1 %c, label %read, label %skip
read:
  call ptr @llvm.objc.initWeak(ptr %weak, ptr %object)
  %loaded = call ptr @llvm.objc.loadWeakRetained(ptr %weak)
  br label %join
skip:
  br label %join
join:
  %p = phi ptr [ %loaded, %read ], [ null, %skip ]
  call void @use(ptr %p)
  call ptr @llvm.objc.retain(ptr %p)
  switch i32 %n, label %arm0 [ i32 1, label %arm1 i32 2, label %arm2 i32 3, label %arm3
                               i32 4, label %arm4 ]
{ARMS}end:
  call void @llvm.objc.release(ptr %p), !clang.imprecise_release !0
  ret void
}}
!0 = !{{}}
"""


def test_provenance_from_a_failed_search_outlasts_the_forwarding_of_a_weak_load():
    rows = ehlab.arc.dataflow(ehlab.parse(FORWARDED_AFTER_A_SEARCH)["f"]).block_states
    rows = rows.query("round == 1 and walk == 'bottom-up' and boundary == 'start'")
    states = rows[rows.pointer == "%p"].set_index("block").state
    assert (states["arm1"], states["arm2"]) == ("S_Use", "S_MovableRelease")


RETAINED_IN_THE_FIRST_ROUND = """
declare ptr @llvm.objc.retain(ptr)
declare void @llvm.objc.release(ptr)
declare ptr @make()
define void @f(ptr %nested) {
entry:
  %made = call ptr @make()
  br label %body
body:
  call ptr @llvm.objc.retain(ptr %nested)
  call ptr @llvm.objc.retain(ptr %nested)
  call void @llvm.objc.release(ptr %nested), !clang.imprecise_release !0
  call void @llvm.objc.release(ptr %nested), !clang.imprecise_release !0
  call ptr @llvm.objc.retain(ptr %made)
  call void @llvm.objc.release(ptr %made), !clang.imprecise_release !0
  call void @llvm.objc.release(ptr %made), !clang.imprecise_release !0
  ret void
}
!0 = !{}
"""


def test_a_pointer_is_followed_to_the_entry_after_its_last_retain_has_gone():
    rows = ehlab.arc.dataflow(ehlab.parse(RETAINED_IN_THE_FIRST_ROUND)["f"]).block_states
    rows = rows.query("round == 2 and walk == 'bottom-up' and boundary == 'start'")
    assert rows[rows.pointer == "%made"].set_index("block").state["entry"] == "S_MovableRelease"
