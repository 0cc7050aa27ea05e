"""What every stepper offers from Python."""

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

import ehlab
from ehlab.widgets import PassStepper, WinEHStepper, Workbench, page


@pytest.fixture
def states():
    return WinEHStepper(ehlab.samples.load("scoped-lock.win64")["withdraw"], crosscheck=False)


def test_a_walk_is_named_as_on_throw_names_it(states):
    function = states.states.function
    (invoke,) = function.invokes()
    states.show_walk(invoke, "Overdrawn")
    expected = states.walk
    for call in ("debit", invoke.block, ehlab.ir.source_location(invoke).line):
        states.walk = -1
        states.show_walk(call, "Overdrawn")
        assert states.walk == expected
    with pytest.raises(ehlab.NotFound, match="no call named"):
        states.show_walk("debot", "Overdrawn")


def test_a_walk_that_was_not_offered_is_added_once(states):
    packed = states._packed
    states.show_walk("debit", int)
    assert states.reason.startswith("debit(") and "int" in states.reason
    assert states._packed != packed
    count = len(states.scene.walks)
    states.show_walk("debit", "int")
    assert len(states.scene.walks) == count


def test_a_users_own_pass_is_not_looked_for_in_llvm():
    def mine(module, trace):
        pass

    stepper = PassStepper(ehlab.run(ehlab.samples.load("scoped-lock"), mine))
    notices = " ".join(text for _, text in stepper.scene.notices)
    assert "your own pass" in notices
    assert "no pass named" not in notices


def test_overloads_in_a_listing_read_differently():
    calls = "call void @_Z3puti(i32 0)\ncall void @_Z3putc(i8 0)"
    declared = "declare void @_Z3puti(i32)\ndeclare void @_Z3putc(i8)"
    bench = Workbench(ehlab.parse(f"define void @f() {{\n{calls}\nret void\n}}\n{declared}"))
    bench.show("IR")
    assert bench.stepper.scene.short_names == {"@_Z3puti": "put(int)", "@_Z3putc": "put(char)"}


def test_a_widget_is_displayed_with_a_copy_that_needs_no_kernel(states, tmp_path):
    config = Config(HistoryManager={"enabled": False})
    InteractiveShell.instance(config=config, ipython_dir=str(tmp_path))
    try:
        with capture_output() as captured:
            states._ipython_display_()
    finally:
        InteractiveShell.clear_instance()
    live, copy = captured.outputs
    assert live.data["application/vnd.jupyter.widget-view+json"]["model_id"] == states.model_id
    assert list(copy.data) == ["text/html"]
    assert states._packed in copy.data["text/html"]
    assert copy.metadata == {page.SAVED_COPY: states.model_id}
