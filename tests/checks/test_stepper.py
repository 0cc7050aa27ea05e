import pytest

import ehlab
from ehlab.widgets import VerifierStepper
from ehlab.widgets._state import snapshot
from tests.checks.test_verifier import HERE
from tests.support import load_case


def red_edges(view):
    return {(a.name, b and b.name) for (a, b), mark in view.edges.items() if mark == "conflict"}


def test_it_opens_on_the_two_edges_in_conflict():
    stepper = VerifierStepper(load_case("inline-sibling-cleanups.ll", verify=False)["inner"])
    assert "disagree" in stepper.reason
    assert red_edges(snapshot(stepper.scene, stepper.step)) == {
        ("first", "second"),
        ("leave", None),
    }
    assert red_edges(snapshot(stepper.scene, stepper.step - 1)) == set()
    assert stepper.scene.notices == [("ok", "LLVM 22's verifier rejects the module too.")]


def test_the_search_goes_into_nested_cleanups_and_comes_back():
    function = ehlab.load(HERE / "invalid" / "funclets.ll", verify=False)["through_nested_cleanups"]
    scene = VerifierStepper(function, crosscheck=False).scene
    depths = [len(snapshot(scene, step.number).colours) for step in scene.steps]
    assert (max(depths), depths[-1]) == (3, 0)
    assert snapshot(scene, len(scene.steps)).tables["Funclets"] == [
        ("%p", "none", "in dispute"),
        ("%q", "%p", "%other"),
        ("%r", "%q", "%other"),
        ("%s", "none", "nowhere"),
    ]


@pytest.mark.parametrize("name", ["funclets.ll", "landing-pads.ll"])
def test_every_finding_gets_a_row(name):
    for function in ehlab.load(HERE / "invalid" / name, verify=False).functions:
        scene = VerifierStepper(function, crosscheck=False).scene
        rows = snapshot(scene, len(scene.steps)).tables["Findings"]
        findings = ehlab.verify_eh(function) + ehlab.lint(function)
        assert sorted(row[0] for row in rows) == sorted(finding.rule for finding in findings)


def test_lint_marks_what_is_deleted():
    stepper = VerifierStepper(load_case("funclet-missing-bundle.ll")["run"])
    badges = snapshot(stepper.scene, stepper.step).badges
    assert [line.opcode for line, text in badges.items() if text == "deleted"] == [
        "call",
        "catchret",
    ]


def test_a_valid_function_opens_at_the_start():
    stepper = VerifierStepper(ehlab.samples.load("nested-try")["f"])
    assert stepper.step == 0
    assert "breaks no rule" in stepper.scene.steps[-1].reason
    assert red_edges(snapshot(stepper.scene, stepper.last_step)) == set()
