import pytest

import ehlab
from tests.landingpad.support import assert_same_behaviour, find, module_of, refusals
from tests.support import run_checked

SHARED_PAD = """
define void @f() ITANIUM {
entry:
  invoke void @work() to label %second unwind label %pad
second:
  %v = invoke i32 @get() to label %third unwind label %pad
third:
  invoke void @work() to label %done unwind label %pad
done:
  ret void
pad:
  %from = phi i32 [ 1, %entry ], [ 2, %second ], [ %v, %third ]
  %e = landingpad EXN cleanup catch ptr @A
  call void @note(i32 %from)
  resume EXN %e
}
"""


def test_each_invoke_gets_a_pad_of_its_own():
    result = run_checked(module_of(SHARED_PAD), "split-landing-pads")
    function = result.module["f"]
    pads = [invoke.unwind_dest.pad for invoke in function.invokes()]
    assert len(set(pads)) == 3
    assert all(pad.is_cleanup and pad.operands[0].name == "A" for pad in pads)
    assert set(function.value("e").incoming_values) == set(pads)
    assert list(result.steps.action) == ["clone pad"] * 3 + ["join"]
    assert_same_behaviour(result.input, result.module)
    assert not ehlab.run(result.module, "split-landing-pads").changed


def test_a_group_is_parted_from_the_others():
    module = module_of(SHARED_PAD)
    first, _, third = module["f"].invokes()
    result = run_checked(module, "split-landing-pads", group=[first, third.block])
    one, two, three = (invoke.unwind_dest for invoke in result.module["f"].invokes())
    assert one is three is not two
    assert [value.ref for value in one.phis[0].incoming_values] == ["1", "%v"]
    assert not two.phis
    assert_same_behaviour(module, result.module)


def test_a_pad_is_chosen_by_its_name():
    result = run_checked(module_of(SHARED_PAD), "split-landing-pads", at="pad", functions="f")
    assert len(find(result.module["f"], "landingpad")) == 3


def test_a_token_cannot_be_joined():
    result = run_checked(module_of(SHARED_PAD.replace("EXN", "token")), "split-landing-pads")
    assert refusals(result) == [
        "The pad is not split: its value is a token, and a phi cannot join tokens."
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"at": "done"}, "it is no pad"),
        ({"group": ["done"]}, "does not end in an invoke"),
        ({"group": ["entry", "second", "third"]}, "no invoke would be left"),
        ({"group": []}, "no invoke in it"),
        ({"group": "entry"}, "a list of invokes"),
        ({"at": "pda"}, "did you mean 'pad'"),
    ],
)
def test_refusals(options, message):
    with pytest.raises(ehlab.Error, match=message):
        ehlab.run(module_of(SHARED_PAD), "split-landing-pads", functions="f", **options)


def test_a_funclet_cannot_be_split():
    module = ehlab.samples.load("scoped-lock", "win64")
    (pad, *_) = (block for f in module.functions for block in f.blocks if block.pad)
    with pytest.raises(ehlab.NotApplicable, match="names a funclet"):
        ehlab.run(module, "split-landing-pads", at=pad)
