import matplotlib.pyplot as plt
import pytest

import ehlab
from ehlab import objc
from ehlab.plots import byte_map
from ehlab.widgets import EmitterStepper
from ehlab.widgets._state import snapshot
from tests.objc.examples import COUNTER, SAVE


def test_the_stepper_shows_the_source_the_stack_and_the_ir_so_far():
    scene = EmitterStepper(SAVE).scene
    jump = next(step for step in scene.steps if step.phase == "jump")
    shown = snapshot(scene, jump.number)

    assert scene.source.text.splitlines()[jump.source_line - 1].strip() == "return 1;"
    assert shown.tables["Scope stack"][0] == (
        "7",
        "normal+EH cleanup",
        "unlock lock",
        "lpad2",
        "return",
    )
    assert [row[0] for row in shown.tables["Scope stack"]] == list("7654321")
    assert "  br label %cleanup.unlock" in shown.lines
    assert not any("objc_sync_exit" in line for line in shown.lines)


def test_the_stepper_ends_with_the_emitted_function_and_an_empty_stack():
    emission = objc.emit([objc.Function("other", objc.Call("a")), SAVE], "armv7-apple-ios")
    stepper = EmitterStepper(emission, "save")
    shown = snapshot(stepper.scene, stepper.last_step)

    body = [" ".join(line.split()) for line in shown.lines if line.startswith("  ")]
    assert body == [str(inst) for inst in emission.module["save"].instructions()]
    assert shown.tables["Scope stack"] == []


def test_the_stepper_refuses_what_was_not_emitted():
    with pytest.raises(ehlab.Error, match=r"not ehlab\.ir\.Function"):
        EmitterStepper(objc.emit(SAVE).function)
    with pytest.raises(ehlab.NotFound, match="did you mean 'save'"):
        EmitterStepper(SAVE, "sav")


@pytest.fixture(autouse=True)
def _close_figures():
    yield
    plt.close("all")


def test_the_byte_map_draws_each_ivar_where_it_lies():
    ax = byte_map(COUNTER, "x86_64-apple-macosx")
    boxes = [patch for patch in ax.patches if not patch.get_hatch()]
    drawn = {t.get_text().split("\n")[0]: b for t, b in zip(ax.texts, boxes, strict=True)}

    assert ax.get_title() == "Counter on x86_64-apple-macosx: 72 bytes"
    assert drawn["level:9"].get_bbox().bounds == (1 / 8, 2, 9 / 8, 1)
    assert drawn["isa"].get_facecolor() != drawn["total"].get_facecolor()
    ax.figure.canvas.draw()


def test_the_byte_map_leaves_out_the_inside_of_a_large_array():
    class_ = objc.Interface("Big", [objc.Ivar("data", "char[1000000]"), objc.Ivar("end", "int")])

    labels = [label.get_text() for label in byte_map(class_).get_yticklabels()]

    assert labels == ["0", "8", "\N{HORIZONTAL ELLIPSIS} 999992", "1000000"]


def test_the_byte_map_of_an_empty_class_and_a_bad_option():
    assert byte_map(objc.Interface("Empty")).get_title().endswith(": 0 bytes")
    with pytest.raises(ehlab.Error, match="bytes_per_row"):
        byte_map(COUNTER, bytes_per_row=0)
