"""The widgets in real JupyterLab. One server, page and kernel serve every test, a cell each."""

import pytest

import ehlab
from tests.browser.conftest import LAPTOP
from tests.browser.lab import run_cell, serving
from tests.widgets import hostile

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.needs("browser")

CELLS = {
    "setup": "import ehlab, ipywidgets\nfrom ehlab.widgets import *\n%load_ext ehlab",
    "states": """
states = WinEHStepper(ehlab.samples.load("scoped-lock.win64")["withdraw"])
box = ipywidgets.IntText()
ipywidgets.link((states, "step"), (box, "value"))
display(box, states)""",
    "arc": 'ArcStepper(ehlab.samples.load("arc-survivors")["survives"])',
    "workbench": "Workbench()",
    "magic": f"%%ehlab --pass sjlj-eh-prepare --function $x$\n{hostile.IOS}",
}


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    with (
        serving(tmp_path_factory.mktemp("lab")) as lab,
        browser.new_context(viewport=LAPTOP) as tab,
    ):
        page, dialogs = tab.new_page(), []
        page.set_default_timeout(120_000)
        page.on("dialog", lambda dialog: (dialogs.append(dialog.message), dialog.dismiss()))
        lab.open(page, "widgets", *CELLS.values())
        run_cell(page, 0)
        yield page
        assert dialogs == []


def output_of(page, name):
    return run_cell(page, list(CELLS).index(name))


def test_states_fill_in_and_the_step_is_linked_both_ways(page):
    output = output_of(page, "states")
    stepper, box = output.locator(".eh-stepper"), output.locator("input[type=number]")
    states = stepper.locator(".eh-table", has_text="Unwind map").locator("td:nth-child(3)")
    expect(stepper.locator(".eh-ok")).to_have_text("✓ LLVM 22 agrees.")
    expect(states).to_have_count(0)
    stepper.locator(".eh-sentence").click()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(box).to_have_value("2")
    box.fill("999")
    box.press("Enter")
    expect(states).to_have_text(["try", "cleanup", "catch"])

    stepper.locator(".eh-ir .eh-throw").click()
    stepper.get_by_label("Throw Overdrawn").click()
    expect(stepper.locator(".eh-table", has_text="What runs")).to_contain_text(
        "catch (Overdrawn &)"
    )


def test_arc_steps_and_follows_the_theme(page):
    stepper = output_of(page, "arc").locator(".eh-stepper")
    stepper.get_by_label("Filter by state").select_option("S_CanRelease")
    expect(stepper.locator(".eh-ir .eh-current")).to_contain_text("@tick()")
    expect(stepper.locator(".eh-source .eh-current")).to_contain_text("tick();")
    expect(stepper).to_have_attribute("data-theme", "light")
    page.evaluate(
        "jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Dark'})"
    )
    expect(stepper).to_have_attribute("data-theme", "dark")


def test_the_workbench_takes_a_sample_an_upload_and_pasted_ir(page):
    bench = output_of(page, "workbench")
    title, subtitle = (
        bench.locator(f".eh-heading {x}:visible") for x in ("strong", ".eh-subtitle")
    )
    expect(subtitle).to_have_text("withdraw(int, int)")
    bench.get_by_role("tab", name="Passes").click()
    expect(title).to_have_text("win-eh-prepare")

    index = 1 + list(ehlab.samples.catalog()["name"]).index("landingpad-no-personality.linux")
    bench.locator(".widget-dropdown select").first.select_option(index=index)
    expect(bench.get_by_role("tab")).to_have_text(["Findings", "IR"])
    expect(bench.locator(".eh-problem")).to_contain_text("LLVM rejects this module")

    with page.expect_file_chooser() as chooser:
        bench.get_by_role("button", name="Upload").click()
    chooser.value.set_files(ehlab.samples.path("arc-survivors"))
    expect(title).to_have_text("ARC optimizer")

    bench.get_by_role("button", name="Paste").click()
    bench.locator("textarea").fill(hostile.WINDOWS)
    bench.get_by_role("button", name="Open").click()
    expect(subtitle).to_have_text(hostile.MARKUP)
    bench.locator(".widget-select option", has_text="=1+1").click()
    expect(subtitle).to_have_text("=1+1")
    bench.get_by_placeholder("Search the functions").fill("$X")
    expect(subtitle).to_have_text("$x$")
    bench.get_by_role("tab", name="On throw").click()
    expect(bench.locator(".eh-frame td").first).to_have_text("callee$x$(0)")
    expect(bench.locator("img, mjx-container")).to_have_count(0)


def test_the_magic_shows_a_pass_as_a_diff(page):
    stepper = output_of(page, "magic").locator(".eh-stepper")
    stepper.get_by_label("Filter by action").select_option("spill")
    expect(stepper.locator(".eh-row.eh-added").first).to_contain_text("alloca i32")
    expect(stepper.locator(".eh-sentence")).to_contain_text("v$x$")
