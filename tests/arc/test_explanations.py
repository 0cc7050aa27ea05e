"""The explanations must be true: each is tested by changing the IR and optimizing again."""

from collections import Counter

import pytest

import ehlab
from ehlab.arc.explanation import explanations
from ehlab.arc.inst_kind import IMPRECISE
from ehlab.arc.recording import record
from ehlab.ir import Builder, remove_predecessor
from ehlab.ir.analysis.orders import reach
from tests.arc.programs import random_module
from tests.arc.snippets import arc_samples, calls, diamonds, function, optimized

FORK = "br i1 %c, label %a, label %b; a:; {}; br label %j; b:; {}; br label %j; j:"
SECOND_FORK = "br i1 %d, label %k, label %m; k:; br label %m; m:"
WHILE = "br label %h; h:; br i1 %c, label %b, label %e; b:; br label %h; e:"
DO = "br label %l; l:; tick(); look(%x); br i1 %c, label %l, label %e; e:"
CAUSES = [
    ("retain(%x); release(%x)!", "removed", "needless", None),
    ("retain(null)", "removed", "inert", None),
    ("retain(@H); tick(); look(@H); release(@H)", "removed", "static", None),
    ("retain(%x); tick(); look(%x); release(%x)!", "kept", "may-release", "@tick"),
    ("retain(%x); peek(%x); tick(); look(%x); release(%x)!", "moved", "may-release", "@tick"),
    ("retain(%x); release(%y); look(%x); release(%x)!", "kept", "may-release", "release(ptr %y)"),
    ("retain(%x); look(%x); release(%x)", "kept", "precise-release", "release(ptr %x)"),
    ("retain(%x); store ptr %x, ptr %p", "kept", "no-release", "store"),
    ("%r = retain(%x); autorelease(%r); look(%x)", "kept", "no-release", "autorelease"),
    ("%r = make(); retainAutoreleasedReturnValue(%r)", "kept", "return-value", "@make"),
    ("%r = retainBlock(%x)!; release(%r)!", "kept", "block-copy", "retainBlock"),
    ("retain(%x); autoreleasePoolPop(%p); release(%x)!", "kept", "pool", "PoolPop"),
    ("retain(%x); " + FORK.format("release(%x)!", ""), "kept", "unbalanced", "%entry → %b"),
    (FORK.format("retain(%x)", "") + "; release(%x)!", "kept", "unbalanced", "%b → %j"),
    (f"retain(%x); {WHILE}; release(%x)!", "kept", "loop", "%h → %b"),
    (f"retain(%x); {DO}; release(%x)!", "kept", "cfg-hazard", "%l → %l"),
    (f"retain(%x); {diamonds(32)}; release(%x)!", "kept", "path-overflow", "%entry → %j0"),
    (
        f"retain(%x); {FORK.format('tick()', '')}; {SECOND_FORK}; look(%x); release(%x)!",
        "kept",
        "partial-merge",
        "→ %m",
    ),
    (
        "retain(%x); tick(); %r = retain(%x); tick(); look(%x); release(%x)!; release(%x)!",
        "kept",
        "nested",
        "%r =",
    ),
    ("ret void; dead:; retain(%x); release(%x)!", "kept", "unreachable", "retain"),
]


@pytest.mark.parametrize(
    ("body", "outcome", "cause", "blocker"), CAUSES, ids=[c[2] for c in CAUSES]
)
def test_cause(body, outcome, cause, blocker):
    row = ehlab.arc.explain(function(body)).iloc[0]
    assert (row["outcome"], row["cause"]) == (outcome, cause)
    assert blocker in row["blocker"] if blocker else row["blocker"] is None


def test_causes_that_concern_the_whole_function():
    body = "retain(%x); release(%x)!; retain(%y); release(%y)!"
    assert set(ehlab.arc.explain(function(body), max_pointer_states=1)["cause"]) == {
        "pointer-limit"
    }
    copy = function(
        "%r = retainBlock(%x)!; release(%r)!; %v = make(); retainAutoreleasedReturnValue(%v)"
    )
    limited = ehlab.arc.explain(copy, rules="classic", max_pointer_states=0)
    assert list(limited["cause"]) == ["pointer-limit", "return-value"]
    frozen = function(body, attributes="noinline optnone")
    assert set(ehlab.arc.explain(frozen)["cause"]) == {"optnone"}


def test_the_step_is_the_one_at_the_blocker():
    fn = ehlab.samples.load("arc-survivors")["survives"]
    row = ehlab.arc.explain(fn).iloc[0]
    step = ehlab.arc.dataflow(fn).steps.set_index("step").loc[row["step"]]
    assert step["instruction"] == row["blocker"]
    assert "tick();" in fn.module.origin.source.splitlines()[row["blocker_line"] - 1]


def test_what_if_a_call_cannot_release():
    fn = ehlab.samples.load("arc-survivors")["survives"]
    (tick,) = fn.calls("tick")
    for choice in ("tick", [tick], fn.module["tick"], ehlab.arc.explain(fn)["blocker_id"]):
        supposed = ehlab.arc.what_if(fn, cannot_release=choice)
        assert supposed.changes[["before", "after"]].values.tolist() == [["kept", "removed"]]
    assert (calls(supposed.before), calls(supposed.after)) == (
        "retain tick look release",
        "tick look",
    )
    assert "-  call void @llvm.objc.release" in supposed.diff
    assert ehlab.arc.what_if(fn, cannot_release="look").changes.empty


def test_what_if_a_release_is_imprecise():
    fn = function("retain(%x); look(%x); release(%x)")
    before = str(fn)
    assert calls(ehlab.arc.what_if(fn, imprecise="llvm.objc.release").after) == "look"
    assert str(fn) == before


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "needs something to suppose"),
        ({"cannot_release": "tikc"}, "did you mean 'tick'"),
        ({"cannot_release": "peek"}, "never calls peek"),
        ({"cannot_release": [None]}, "not None"),
        ({"imprecise": "tick"}, "only a release"),
    ],
)
def test_what_if_refuses_what_it_cannot_suppose(options, message):
    with pytest.raises(ehlab.Error, match=message):
        ehlab.arc.what_if(function("tick()"), **options)


@pytest.fixture(scope="module")
def explained():
    """Each (function, row) of the samples and of generated programs."""
    generated = ehlab.parse(random_module(1, 60, ["one object", "pairs"]))
    functions = [fn for module in [*arc_samples(), generated] for fn in module.functions]
    small = [fn for fn in functions if sum(1 for _ in fn.instructions()) < 120]
    return [(fn, row) for fn in small for row in ehlab.arc.explain(fn).itertuples()]


def after_edit(fn, row, edit):
    """The row for the same retain, once `edit` has changed a copy of the function."""
    copy = fn.module.copy()[fn.name]
    edit(copy)
    return next(new for new in ehlab.arc.explain(copy).itertuples() if new.id == row.id)


def edge_of(fn, row):
    return [fn.block(name) for name in row.blocker.split(" → ")]


def disarm(call):
    """Leave it a use, and no more."""
    if call.is_intrinsic:
        Builder.above(call).load("i8", call.args[0] if call.args else call.callee)
        call.replace_all_uses_with(call.args[-1] if call.args else call.callee)
        call.erase()
    else:
        call.add_attribute("memory(read)")


def take_away(row, fn):
    if "→" in row.blocker:
        source, target = edge_of(fn, row)
        dead_end = fn.add_block()
        Builder(dead_end).unreachable()
        for _ in range(source.successors.count(target)):
            remove_predecessor(target, source, keep_phis=True)
        source.terminator.replace_operand(target, dead_end)
    elif row.cause == "precise-release":
        fn.by_id(row.blocker_id).set_metadata(IMPRECISE, "!{}")
    else:
        disarm(fn.by_id(row.blocker_id))


def test_taking_the_blocker_away_removes_the_pair_or_moves_the_blame(explained):
    tested, removed = Counter(), 0
    for fn, row in explained:
        if row.outcome != "removed" and row.cause not in (
            "no-release",
            "return-value",
            "block-copy",
        ):
            if "→" in row.blocker and edge_of(fn, row)[1].pad:
                continue  # an unwind edge has to lead to a pad
            new = after_edit(fn, row, lambda copy, row=row: take_away(row, copy))
            is_same = (new.cause, new.blocker_block, str(new.blocker_id), new.reason) == (
                (row.cause, row.blocker_block, str(row.blocker_id), row.reason)
            )
            assert new.outcome == "removed" or not is_same, (fn.name, row)
            tested[row.cause] += 1
            removed += new.outcome == "removed"
    assert {"may-release", "precise-release", "nested", "loop", "unbalanced"} <= set(tested)
    assert removed >= 10


def test_the_blamed_call_keeps_the_pair_on_its_own(explained):
    def disarm_others(row, fn):
        for call in fn.calls():
            if not call.is_intrinsic and call.id != row.blocker_id:
                disarm(call)

    tested = 0
    for fn, row in explained:
        if row.cause == "may-release":
            new = after_edit(fn, row, lambda copy, row=row: disarm_others(row, copy))
            assert new.outcome != "removed" or new.cause == "known-safe", (fn.name, row)
            tested += 1
    assert tested >= 20


def test_a_blamed_edge_lies_on_a_path_from_the_retain(explained):
    tested = 0
    for fn, row in explained:
        if row.cause in ("loop", "unbalanced") and "no release of" in row.reason:
            (source, target), start = edge_of(fn, row), fn.by_id(row.id).block
            assert target in source.successors
            assert "shares" in row.reason or source in reach([start], lambda b: b.successors)
            tested += 1
    assert tested >= 10


def test_outcomes_count_the_retains_that_are_left(explained):
    by_function = {}
    for fn, row in explained:
        assert row.reason.endswith(".") and (row.blocker is None) == (row.outcome == "removed")
        by_function.setdefault(fn, []).append(row)
    for fn, rows in by_function.items():
        result = ehlab.run(fn.module, "objc-arc", functions=[fn], record=False).module[fn.name]
        if "Weak" not in str(fn):  # a weak load may turn into a retain
            left = str(result).count("@llvm.objc.retain")
            outcomes = Counter(row.outcome for row in rows)
            assert left > 0 if outcomes["moved"] else left == outcomes["kept"], fn.name


def test_a_removed_inner_retain_does_not_take_the_blame_for_a_store():
    fn = function("retain(%x); tick(); retain(%x); release(%x)!; store ptr %x, ptr %p")
    outer, inner = ehlab.arc.explain(fn).itertuples()
    assert (inner.outcome, outer.cause, outer.blocker[:5]) == ("removed", "no-release", "store")
    assert outer.reason in ehlab.arc.dataflow(fn).steps.set_index("step")["reason"][outer.step]


def test_a_removed_inner_retain_is_to_blame_if_a_second_run_does_more():
    fn = function("retain(%x); tick(); retain(%x); release(%x)!; release(%x)!")
    row = ehlab.arc.explain(fn).iloc[0]
    assert row["cause"] == "nested" and "does not look again" in row["reason"]
    assert (calls(optimized(fn)), calls(optimized(optimized(fn)))) == (
        "retain tick release",
        "tick",
    )


def test_what_takes_the_reference_over_is_on_a_path_from_the_retain():
    arms = FORK.format("retain(%x); store ptr %x, ptr %p", "retain(%x); autorelease(%x)")
    rows = ehlab.arc.explain(function(f"{arms}; retain(%x); store ptr %x, ptr %y"))
    assert list(rows["blocker_block"]) == ["a", "b", "j"]


def test_a_call_is_not_blamed_on_a_path_that_never_returns():
    row = ehlab.arc.explain(function("retain(%x); look(%x); unreachable; dead:")).iloc[0]
    assert (row["cause"], row["blocker"]) == ("no-release", "unreachable")


def test_a_release_under_another_name_is_pointed_out():
    arms = FORK.format("release(%x)!", "%n = phi ptr [ %x, %entry ]; release(%n)!")
    row = ehlab.arc.explain(function(f"retain(%x); {arms}")).iloc[0]
    assert row["cause"] == "unbalanced" and "the phi %n gives it another name" in row["reason"]


def test_the_steps_of_an_optnone_function_say_why_a_needless_pair_stays():
    fn = function("retain(%x); release(%x)!", attributes="noinline optnone")
    (reason,) = ehlab.arc.dataflow(fn).steps.query("action == 'keep'")["reason"]
    assert "optnone" in reason


def test_a_sequence_that_opens_past_a_path_overflow_reaches_a_join():
    fn = function(f"{diamonds(33)}; retain(%x); {FORK.format('release(%x)!', '')}; release(%y)")
    body = f"{diamonds(33)}; {FORK.format('retain(%x)', 'retain(%y)')}; release(%x)!"
    for each in (fn, function(body)):
        assert set(ehlab.arc.explain(each)["outcome"]) == {"kept"}


def test_explain_numbers_the_steps_that_it_does_not_keep():
    for fn in ehlab.parse(random_module(3, 25)).functions:
        kept = explanations(record(fn, "test", "llvm", 4095))
        counted = explanations(record(fn, "test", "llvm", 4095, keeps_steps=False))
        assert kept == counted


def test_a_nested_retain_is_named_by_its_line_in_the_source():
    rows = ehlab.arc.explain(ehlab.samples.load("arc-survivors")["nested"])
    nested = rows[rows["cause"] == "nested"]
    assert len(nested) and all(f"line {r.blocker_line}," in r.reason for r in nested.itertuples())
