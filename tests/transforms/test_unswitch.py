import pytest

import ehlab
from ehlab.ir import Loops
from tests.landingpad.support import (
    assert_same_behaviour,
    calls_in,
    find,
    is_loop_closed,
    module_of,
    refusals,
)
from tests.support import run_checked

LOOP = """
define i32 @f(i1 %flag, i1 %other, i32 %n) ITANIUM {
entry:
  invoke void @use(ptr null) to label %head unwind label %pad
head:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %next = add i32 %i, 1
  br i1 %flag, label %left, label %right
left:
  invoke void @work() to label %latch unwind label %pad
right:
  invoke i32 @get() to label %latch unwind label %pad
latch:
  %again = icmp ult i32 %next, 3
  br i1 %again, label %head, label %done
done:
  ret i32 %next
pad:
  %turn = phi i32 [ -1, %entry ], [ %i, %left ], [ %next, %right ]
  %e = landingpad EXN cleanup
  call void @note(i32 %turn)
  resume EXN %e
}
"""
BRANCH = "br i1 %flag, label %left, label %right"


def unswitched(module, **options):
    result = run_checked(module, "unswitch", **options)
    assert all(is_loop_closed(result.module[name]) for name in result.changed)
    assert_same_behaviour(module, result.module)
    return result


def callees_by_loop(function):
    return sorted(
        [b.last.callee_name for b in loop.blocks if b.last.unwind_dest] for loop in Loops(function)
    )


def test_each_version_keeps_one_side_and_gets_its_own_pad():
    result = unswitched(module_of(LOOP))
    function = result.module["f"]
    assert callees_by_loop(function) == [["get"], ["work"]]
    assert len({invoke.unwind_dest for invoke in function.invokes()}) == 3
    assert len(function.value("e").incoming) == 3
    assert {"hoist", "close loop", "split pad", "unswitch", "specialize"} <= set(
        result.steps.action
    )


@pytest.mark.parametrize(("parameter", "freezes"), [("i1 %flag,", 1), ("i1 noundef %flag,", 0)])
def test_a_condition_that_may_be_poison_is_frozen(parameter, freezes):
    function = unswitched(module_of(LOOP.replace("i1 %flag,", parameter, 1))).module["f"]
    assert len(find(function, "freeze")) == freezes


@pytest.mark.parametrize(
    ("operation", "loops"), [("and i32 %n, 1", 2), ("udiv i32 1, %n", 1), ("and i32 %n, %i", 1)]
)
def test_a_condition_is_hoisted_only_if_it_is_invariant_and_cannot_trap(operation, loops):
    test = f"%x = {operation}\n %c = icmp eq i32 %x, 0\n br i1 %c, label %left, label %right"
    result = run_checked(module_of(LOOP.replace(BRANCH, test)), "unswitch")
    assert len(Loops(result.module["f"])) == loops


def test_a_switch_loses_one_case_in_each_round():
    switch = (
        "switch i32 %n, label %latch [i32 0, label %latch i32 1, label %left i32 2, label %right]"
    )
    module = module_of(LOOP.replace(BRANCH, switch))
    assert callees_by_loop(unswitched(module).module["f"]) == [["get"], ["work"]]
    assert callees_by_loop(unswitched(module, rounds=5).module["f"]) == [[], ["get"], ["work"]]


def test_a_chosen_branch_leaves_every_loop_in_which_it_is_invariant():
    outer = """done:
      %more = call i32 @get()
      %c = icmp eq i32 %more, 1
      br i1 %c, label %top, label %end
    end:"""
    text = (
        LOOP.replace("done:", outer)
        .replace("entry:", "start:\n br label %top\ntop:")
        .replace("%entry", "%top")
    )
    module = module_of(text)
    head = module["f"].block("head")
    assert [loop.depth for loop in Loops(unswitched(module, at=head.terminator).module["f"])] == [
        1,
        2,
        1,
        2,
    ]
    assert [loop.depth for loop in Loops(unswitched(module, at=head).module["f"])] == [1, 2, 2]


@pytest.mark.parametrize("target", ["linux", "ios", "win64"])
def test_the_sample(target):
    result = unswitched(ehlab.samples.load("retry-loop", target))
    for name in ("send_all", "send_until_failure"):
        function = result.module[name]
        loops = [
            [c.callee_name for c in function.calls() if c.block in loop] for loop in Loops(function)
        ]
        assert sorted("send_plain" in calls for calls in loops) == [False, True]
        assert all(("send_plain" in calls) != ("send_sealed" in calls) for calls in loops)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("@work()", "@work() convergent", "convergent"),
        ("@work()", "@work() noduplicate", "noduplicate"),
        ("EXN", "token", "cannot be split"),
        ("%next = add", "store ptr blockaddress(@f, %left), ptr null\n %next = add", "addresses"),
    ],
)
def test_refusals_say_why(old, new, reason):
    module = module_of(LOOP.replace(old, new))
    result = run_checked(module, "unswitch")
    assert calls_in(result.module["f"]) == calls_in(module["f"])
    assert reason in refusals(result)[0]
    with pytest.raises(ehlab.NotApplicable, match=reason):
        ehlab.run(module, "unswitch", at="head", functions="f")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"at": "done"}, "in no loop"),
        ({"at": "%again"}, "does not branch on an invariant"),
        ({"at": "%flag"}, "is an argument"),
        ({"rounds": 0}, "from 1 up"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(ehlab.Error, match=message):
        ehlab.run(module_of(LOOP), "unswitch", functions="f", **options)
