"""What ArcStepper shows."""

import pytest

import ehlab
from ehlab.widgets import ArcStepper
from ehlab.widgets._state import snapshot
from tests.arc.programs import random_module
from tests.arc.snippets import function


def test_it_jumps_to_the_blocker():
    fn = ehlab.samples.load("arc-survivors")["survives"]
    stepper = ArcStepper(fn, crosscheck=False)
    stepper.jump_to(fn.calls("llvm.objc.retain")[0])
    assert stepper.reason.startswith("The call to tick may release `G`")
    shown = snapshot(stepper.scene, stepper.step)
    assert shown.tables["Retains"] == [("G", "line 7", "kept", "call to tick on line 8")]
    assert shown.tables["States here"] == [("G", "S_Retain → S_CanRelease", "")]
    assert list(shown.colours.values()) == ["S_Retain", "S_CanRelease"]
    with pytest.raises(ehlab.Error, match="1 retains"):
        stepper.jump_to(5)


def test_its_steps_are_those_of_the_frame():
    for fn in ehlab.parse(random_module(5, 20)).functions:
        scene = ArcStepper(fn, crosscheck=False).scene
        assert [step.reason for step in scene.steps[1:]] == list(
            ehlab.arc.dataflow(fn).steps["reason"]
        )


def test_plain_calls_get_a_hint_and_then_steps():
    fn = function("retain(%x); release(%x)!", prefix="objc_")
    assert 'rules="classic"' in ArcStepper(fn, crosscheck=False).scene.notices[0][1]
    classic = ArcStepper(fn, rules="classic", crosscheck=False)
    assert not classic.scene.notices
    assert snapshot(classic.scene, 0).tables["Retains"][0][2] == "removed"


@pytest.mark.needs("opt")
def test_it_shows_llvms_verdict():
    stepper = ArcStepper(ehlab.samples.load("arc-survivors")["nested"])
    assert stepper.scene.notices == [("ok", "LLVM 22 agrees.")]
