import pytest

import ehlab
from ehlab.sjlj import Policy, spills
from tests.sjlj import shapes
from tests.sjlj.shapes import CATCH, POLICIES
from tests.support import load_case


def spilled(module, policy):
    return spills(module["f"], policy)["value"].tolist()


def test_llvm_spills_a_value_that_is_live_at_no_pad():
    function = load_case("sjlj-needless-spill.ll")["t"]
    (row,) = spills(function, policy="llvm").itertuples()
    assert (row.value, row.pad, row.needed, row.stores, row.reloads) == ("v", "p", False, 1, 1)
    assert "No landing pad needs %v" in row.reason
    assert spills(function, policy="precise").empty
    assert spills(function, policy="selective").empty


@pytest.mark.parametrize("policy", POLICIES)
def test_a_pad_phi_has_a_slot_unless_it_is_unused(policy):
    (row,) = spills(shapes.phis_in_pad()["f"], policy).itertuples()
    assert (row.value, row.kind, row.stores, row.reloads) == ("stage", "pad phi", 2, 1)


def test_selective_keeps_the_base_and_not_its_constant_offsets():
    module = shapes.fields_of_one_object()
    assert spilled(module, "precise") == ["first", "second", "third"]
    frame = spills(module["f"], "selective")
    assert frame[["value", "kind", "pad"]].values.tolist() == [
        ["this", "argument", "pad"],
        ["third", "value", "pad"],
    ]


def test_one_reload_serves_both_arms_of_a_branch():
    body = f"""
entry:
  %v = call i32 @get()
  call void @use(i32 %v)
  invoke void @work() to label %fork unwind label %pad
fork:
  br i1 %c, label %left, label %right
left:
  call void @use(i32 %v)
  ret void
right:
  call void @use(i32 %v)
  call void @use(i32 %v)
  ret void
pad:
  %e = {CATCH}
  call void @use(i32 %v)
  ret void
"""
    function = shapes.module(body, "i1 %c")["f"]
    assert [spills(function, policy)["reloads"].sum() for policy in POLICIES] == [5, 5, 2, 2]


def test_the_function_is_not_changed():
    module = shapes.result_of_invoke()
    before = str(module)
    assert spilled(module, "selective") == ["v", "s"]
    assert str(module) == before


def test_a_function_without_invokes_has_an_empty_frame():
    frame = spills(ehlab.parse("define void @f() {\n  ret void\n}")["f"])
    assert frame.empty
    assert {"value", "pad", "reason"} <= set(frame.columns)


def test_a_callable_is_asked_about_each_value_that_outlasts_its_block():
    asked = {}

    def everything(candidate):
        asked[candidate.name] = candidate
        return True

    frame = spills(shapes.result_of_invoke()["f"], everything)
    assert list(asked) == frame["value"].tolist() == ["n", "r", "v", "s", "same"]
    assert asked["v"].pad.name == "late"
    assert [name for name, c in asked.items() if c.crosses_invoke] == ["v", "s", "same"]
    assert "the policy asks" in frame["reason"][0]


def test_a_base_takes_over_the_needs_of_what_is_recomputed_from_it():
    def like_llvm(candidate):
        return "recompute" if candidate.can_recompute else candidate.llvm_pad is not None

    assert spilled(shapes.fields_of_one_object(), like_llvm) == ["this", "third"]


@pytest.mark.parametrize(
    ("policy", "message"),
    [
        ("selectiv", "did you mean 'selective'"),
        (3, "a name or a function"),
        (lambda candidate: None, "in f: policy <lambda> answered None for %i"),
        (lambda candidate: "recompute", "can_recompute is false"),
    ],
)
def test_a_bad_policy_is_explained(policy, message):
    with pytest.raises(ehlab.Error, match=message):
        spills(shapes.counter_in_loop()["f"], policy)


def test_a_policy_is_named_after_what_sets_it_apart():
    assert Policy("selective").name == "selective, full context"
    assert Policy("precise", lean_context=True).name == "precise, lean context"
    assert Policy(len, name="mine").name == "mine"


def test_what_cannot_be_studied_is_refused():
    with pytest.raises(ehlab.NotApplicable, match="has funclets"):
        spills(ehlab.samples.load("nested-try.win64").functions[0])
    with pytest.raises(ehlab.NotApplicable, match="only declared"):
        spills(shapes.phis_in_pad()["get"])
    with pytest.raises(ehlab.Error, match="takes a function"):
        spills(shapes.phis_in_pad())


def test_a_pad_phi_keeps_its_slot_when_an_idle_invoke_goes():
    body = f"""
entry:
  invoke void @llvm.donothing() to label %next unwind label %pad
next:
  invoke void @work() to label %done unwind label %pad
done:
  ret void
pad:
  %v = phi i32 [ 1, %entry ], [ 2, %next ]
  %e = {CATCH}
  call void @use(i32 %v)
  ret void
"""
    assert spilled(shapes.module(body), "llvm") == ["v"]
