import pytest

import ehlab
from ehlab.widgets._listing import function_scene
from ehlab.widgets._state import snapshot
from ehlab.widgets._walks import add_walks
from tests.support import load_case


def walks_of(function, call, **options):
    scene = function_scene(function, "Walks")
    add_walks(scene, function, **options)
    return scene, {walk.choice: walk for walk in scene.walks if walk.line is call}


@pytest.mark.parametrize("target", ["win64", "linux"])
def test_a_walk_lists_what_on_throw_does(target):
    function = ehlab.samples.load("nested-try", target)["f"]
    call = function.invokes()[2]
    scene, walks = walks_of(function, call)
    assert list(walks) == ["int", "Base", "Derived", "any other"]
    for choice, walk in walks.items():
        rows = snapshot(scene, len(walk.steps), walk).tables["What runs"]
        assert [row[-2] for row in rows] == list(ehlab.on_throw(function, call, choice).what)


def test_a_walk_marks_its_path_on_the_graph():
    function = ehlab.samples.load("nested-try")["f"]
    scene, walks = walks_of(function, function.invokes()[2], types="Mine", bases="Base")
    edges = snapshot(scene, 99, walks["Mine"]).edges
    assert [target.name for _, target in edges] == [
        "ehcleanup",
        "catch.dispatch",
        "ehcleanup10",
        "catch.dispatch11",
        "catch14",
    ]
    assert "catch (int) does not stop Mine." in [step.reason for step in walks["Mine"].steps]


def test_an_invalid_function_gets_a_notice_and_no_walks():
    scene, _ = walks_of(load_case("inline-sibling-cleanups.ll", verify=False)["inner"], None)
    assert scene.walks == []
    assert "unwind-disagreement" in scene.notices[0][1]
