"""Reports and exported notebooks, opened with no network and no kernel."""

import pytest

import ehlab
from tests.browser.lab import write_notebook
from tests.browser.looks import printed
from tests.widgets import hostile

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.needs("browser")


def test_a_report_steps_and_its_names_stay_text(open_file, tmp_path):
    samples = map(ehlab.samples.load, ["arc-survivors", "inline-sibling-cleanups"])
    windows = ehlab.parse(hostile.WINDOWS, name=hostile.MARKUP)
    modules = [*samples, windows, ehlab.parse(hostile.IOS, name="$y$")]
    ehlab.report.write(modules, tmp_path / "report.html", steppers=1)
    page = open_file(tmp_path / "report.html")
    for anchor in ("check", "arc", "wineh", "sjlj"):
        page.locator(f"#{anchor} .eh-host").scroll_into_view_if_needed()
        stepper = page.locator(f"#{anchor} .eh-stepper")
        expect(stepper.locator(".eh-ok")).to_contain_text("LLVM 22")
        stepper.get_by_label("First step").click()
        before = stepper.locator(".eh-sentence").inner_text()
        page.keyboard.press("ArrowRight")
        expect(stepper).to_have_attribute("data-step", "1")
        expect(stepper.locator(".eh-sentence")).not_to_have_text(before)
    expect(page.locator("#check .eh-frame td").last).to_contain_text("unwind")
    expect(page.locator("#wineh .eh-subtitle")).to_have_text(hostile.MARKUP)
    expect(page.locator("#wineh .eh-ir")).to_contain_text(f"callee{hostile.MARKUP}")
    expect(page.locator("#wineh .eh-name").first).to_contain_text("</script><img")
    expect(page.locator("#wineh .eh-frame td:nth-child(2)").last).to_have_text("$x$")
    expect(page.locator("#wineh .eh-chart")).to_contain_text("</script><img")
    expect(page.locator("img")).to_have_count(0)


def test_an_exported_notebook_steps(open_file, tmp_path):
    (tmp_path / "hostile.ll").write_text(hostile.WINDOWS)
    write_notebook(
        tmp_path / "study.ipynb",
        "import ehlab, ipywidgets\nfrom ehlab.widgets import *",
        "f = ehlab.load('hostile.ll').functions",
        "late = WinEHStepper(f[0])\nlate",
        "late.step = 2\nipywidgets.VBox([ipywidgets.IntSlider(), VerifierStepper(f[2])])",
    )
    page = open_file(ehlab.report.export_notebook(tmp_path / "study.ipynb"))
    first, boxed = (page.locator(".eh-host").nth(index) for index in range(2))
    first.scroll_into_view_if_needed()
    expect(first.locator(".eh-subtitle")).to_have_text(hostile.MARKUP)
    expect(first.locator(".eh-stepper")).to_have_attribute("data-step", "2")
    first.get_by_label("Last step").click()
    expect(first.locator(".eh-table", has_text="Unwind map")).to_contain_text("cleanup")
    expect(boxed.locator(".eh-subtitle")).to_have_text("$x$")
    expect(page.locator("img")).to_have_count(0)


@pytest.mark.needs("pdftotext")
def test_a_printed_export_has_every_stepper_with_its_tables(open_file, tmp_path):
    write_notebook(
        tmp_path / "study.ipynb",
        "import ehlab\nfrom ehlab.widgets import *",
        "import sys\nsys.stderr.write('\\rMeas' + 'uring: 50%');",
        "both = [ehlab.samples.load('nested-try', t)['f'] for t in ('win64', 'win32')]\n"
        "SideBySide(*(WinEHStepper(f, step=999, crosscheck=False) for f in both))",
    )
    text = printed(open_file(ehlab.report.export_notebook(tmp_path / "study.ipynb")), tmp_path)
    assert text.count("Unwind map") == text.count("Try map") == 2
    assert "Measuring" not in text
