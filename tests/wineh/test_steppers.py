"""What the two steppers show at each step."""

import pytest

import ehlab
from ehlab.widgets import SideBySide, StateStoreStepper, WinEHStepper
from ehlab.widgets._state import snapshot
from tests.wineh.programs import random_module


def shown(stepper, step=None):
    return snapshot(stepper.scene, stepper.last_step if step is None else step)


@pytest.fixture(scope="module")
def nested():
    return ehlab.samples.load("nested-try.win64")["f"]


def test_tables_fill_in(nested):
    stepper = WinEHStepper(nested)
    sizes = [len(shown(stepper, n).tables["Unwind map"]) for n in range(stepper.last_step + 1)]
    assert sizes == sorted(sizes)
    assert set(sizes) == set(range(10))
    end = shown(stepper)
    assert end.tables["Unwind map"][4] == ("4", "3", "cleanup", "~C")
    assert end.tables["Try map"][0][:3] == ("3", "4", "7")
    assert ("step(3)", "4", "17") in end.tables["Calls"]
    assert [kind for kind, _ in stepper.scene.notices] == ["ok"]


@pytest.mark.parametrize(
    ("colour", "tones"), [("state", ["state 6", "state 5"]), ("funclet", ["%catch", "%catch"])]
)
def test_colours(nested, colour, tones):
    colours = shown(WinEHStepper(nested, colour=colour, crosscheck=False)).colours
    assert [colours[nested.block(name)] for name in ("invoke.cont3", "catch")] == tones


def test_a_click_walks_the_unwinding(nested):
    stepper = WinEHStepper(nested, types="Derived", bases={"Derived": "Base"}, crosscheck=False)
    stepper.show_walk(nested.calls("step")[2], "Derived")
    walk = stepper.scene.walks[stepper.walk]
    rows = snapshot(stepper.scene, stepper.last_step, walk).tables["What runs"]
    ran = [what for _, action, what, _ in rows if action in ("cleanup", "catch")]
    assert ran == ["~C", "~B", "catch (Base &)"]


def test_two_targets_side_by_side(nested):
    functions = nested, ehlab.samples.load("nested-try.win32")["f"]
    pair = SideBySide(*(WinEHStepper(fn, crosscheck=False) for fn in functions))
    assert [shown(stepper).tables["Try map"][0][0] for stepper in pair.children] == ["3", "6"]
    assert "on x86_64 and C++ states on i686" in pair.to_html()


@pytest.mark.parametrize(
    ("target", "eha"), [("cxx-win32", False), ("seh-win64", True), ("clr-win64", False)]
)
def test_the_last_step_shows_the_frames(target, eha):
    for fn in random_module("steppers", target, count=3, eha=eha).functions:
        stepper = WinEHStepper(fn, crosscheck=False)
        table = stepper.states.unwind_map[["state", "to_state", "kind", "action"]].astype(str)
        assert shown(stepper).tables["Unwind map"] == [tuple(row) for row in table.values]


def test_both_schemes_of_stores():
    old, new = map(StateStoreStepper, ehlab.samples.load("seh-landing-pads").functions)
    assert [len(shown(stepper).tables["Stores"]) for stepper in (old, new)] == [7, 5]
    assert ("entry", "-1", "0", "its calls") in shown(new).tables["Dataflow"]
    assert not shown(new, 0).tables["Stores"]
    assert [kind for kind, _ in new.scene.notices] == ["ok"]


def test_mistakes_get_a_message(nested):
    linux = ehlab.samples.load("nested-try.linux")["f"]
    for mistake, words in [
        (lambda: WinEHStepper(nested, colour="color"), "state, funclet"),
        (lambda: WinEHStepper(linux), "no Windows EH states"),
        (lambda: StateStoreStepper(nested), "only 32-bit x86"),
        (lambda: StateStoreStepper(linux), "stores no states"),
        (lambda: StateStoreStepper(nested.module), "takes a function"),
    ]:
        with pytest.raises(ehlab.Error, match=words):
            mistake()
