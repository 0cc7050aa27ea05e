"""The stepper, the tab and the section of a report."""

import pytest

import ehlab
from ehlab.results.views import Sentence
from ehlab.widgets import FlowStepper, Workbench, views
from tests.flow.programs import flow_of, flow_of_modules
from tests.support import CASES

CASE = CASES / "flow-noexcept.cpp"


def test_the_stepper_has_a_step_for_each_row_of_the_path():
    flow = flow_of_modules([ehlab.samples.load("transaction", "linux")])
    scene = FlowStepper(flow, "Transaction::~Transaction").scene
    assert len(scene.steps) == len(flow.path("Transaction::~Transaction")) + 1
    assert scene.steps[-1].reason.endswith("is a destructor, and so is noexcept.")
    assert all(step.at in {line.key for line in scene.lines} for step in scene.steps)


@pytest.mark.needs("clang")
def test_the_source_pane_follows_the_exception_from_file_to_file():
    sources = {
        "a.cpp": "\n" * 40 + "void deep() {\n  throw 1;\n}",
        "b.cpp": "void deep();\nvoid top() noexcept {\n  deep();\n}",
    }
    scene = FlowStepper(flow_of(sources), "top", "int").scene
    rows = scene.source.text.split("\n")
    shown = [
        (scene.source.numbers[s.source_line - 1], rows[s.source_line - 1]) for s in scene.steps[1:]
    ]
    assert list(dict.fromkeys(shown)) == [("42", "  throw 1;"), ("3", "  deep();")]


def test_the_stepper_needs_a_flow():
    with pytest.raises(ehlab.Error, match="exception_flow"):
        FlowStepper(ehlab.parse(""), "f")


@pytest.mark.needs("clang")
def test_the_tab_says_what_ends_the_program():
    bench = Workbench(CASE, "boom")
    bench.show("Flow")
    shown = list(views.walk(bench.views, visible_only=True))
    assert any("because boom is noexcept" in v.text for v in shown if isinstance(v, Sentence))
    (stepper,) = (each for each in shown if isinstance(each, FlowStepper))
    assert "`~A` for `a`" in stepper.scene.steps[2].reason


@pytest.mark.needs("clang")
def test_a_report_has_the_section(tmp_path):
    ehlab.report.write(CASE, tmp_path / "report.html", studies=["flow"], progress=False)
    page = (tmp_path / "report.html").read_text()
    assert "can end the program in boom" in page and "There is no stepper" not in page
