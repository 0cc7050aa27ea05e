"""The widgets in real JupyterLab, with its default settings.

One server, page and kernel serve every test, a cell each. The last tests take the kernel away.
"""

import json
import re

import pytest

from tests.browser.firefox import running_firefox
from tests.browser.lab import KERNEL_ANSWERS, command, output_area, run_cell, serving
from tests.browser.looks import hidden_text
from tests.widgets import hostile

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.needs("browser")

SMALL_LAPTOP = {"width": 1280, "height": 690}
# Messages from the kernel arrive `window.latency` milliseconds late, and in order.
DELAY_SOCKETS = """
const own = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
let arrived = Promise.resolve();
Object.defineProperty(WebSocket.prototype, "onmessage", { ...own, set(listener) {
  own.set.call(this, listener && ((event) => {
    const late = window.latency && new Promise((resolve) => setTimeout(resolve, window.latency));
    arrived = Promise.all([arrived, late]).then(() => listener(event)).catch(console.error);
  }));
} });"""
RECORD_STEPS = """(stepper) => {
  window.steps = [];
  const record = () => window.steps.push(Number(stepper.dataset.step));
  new MutationObserver(record).observe(stepper, { attributeFilter: ["data-step"] });
}"""
OVERLOADS = "".join(
    f"define void @{name}() {{\n  ret void\n}}\n" for name in ("main", "_Z3puti", "_Z3putc")
)
CELLS = {
    "setup": "import ehlab, ipywidgets\nfrom ehlab.widgets import *\n%load_ext ehlab",
    "states": """
states = WinEHStepper(ehlab.samples.load("scoped-lock.win64")["withdraw"])
box = ipywidgets.IntText()
ipywidgets.link((states, "step"), (box, "value"))
display(box, states)""",
    "arc": 'ArcStepper(ehlab.samples.load("arc-survivors")["survives"])',
    "workbench": "Workbench()",
    "keys": f"%%ehlab\n{OVERLOADS}",
    "source": "%%ehlab c++ -O1\nstruct A { ~A(); }; void g();\nvoid f() { A a; g(); }\n"
    "void h() { A a, b; g(); }",
    "slow": """
import os, time
from ehlab.support.progress import progress_bar
def held(work):
    def wait(*args):
        with progress_bar("Holding") as bar:
            while os.path.exists("hold"):
                time.sleep(0.05)
                bar.update()
        return work(*args)
    return wait
ehlab.landingpad.tables = held(ehlab.landingpad.tables)
Workbench("scoped-lock.ios")""",
    "project": """
open("a.cpp", "w").write("struct A { ~A(); }; void fail();\\nvoid f() noexcept {\\nA a; fail(); }")
open("b.cpp", "w").write("struct Oops {};\\nvoid fail() { throw Oops(); }")
ehlab.widgets._opening._MOST_FILES_AT_ONCE = 1
Workbench("?.cpp")""",
    "paste": "Workbench()",
    "twice": """
from ehlab.widgets.panel import Panel
from ehlab.results.views import Sentence
from ehlab.widgets.views import Later, Markup
runs = []
def work(_):
    runs.append(time.sleep(0.5))
    return [Sentence(f"ran {len(runs)}")]
def stop():
    raise KeyboardInterrupt
tall = Markup("<p style='height: 1200px'>")
Panel("", [tall, Later("Work", work, text=""), Later("Stop", stop)])""",
    "typo": "%%ehlab\ndefine void @f() {\n  nonsense\n}",
    "magic": f"%%ehlab --pass sjlj-eh-prepare --function $x$\n{hostile.IOS}",
}


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture(scope="module")
def page(browser, lab):
    with browser.new_context(viewport=SMALL_LAPTOP) as tab:
        page, dialogs = tab.new_page(), []
        page.set_default_timeout(120_000)
        page.add_init_script(DELAY_SOCKETS)
        page.on("dialog", lambda dialog: (dialogs.append(dialog.message), dialog.dismiss()))
        lab.open(page, "widgets", *CELLS.values())
        run_cell(page, 0)
        yield page
        assert dialogs == []


def output_of(page, name):
    return run_cell(page, list(CELLS).index(name))


def heading(bench):
    return (bench.locator(f".eh-heading {part}:visible") for part in ("strong", ".eh-subtitle"))


def saved_cells(lab):
    return json.loads((lab.folder / "widgets.ipynb").read_text())["cells"]


def test_states_fill_in_and_the_step_is_linked_both_ways(page):
    output = output_of(page, "states")
    stepper, box = output.locator(".eh-stepper"), output.locator("input[type=number]")
    states = stepper.locator(".eh-table", has_text="Unwind map").locator("td:nth-child(3)")
    expect(stepper.locator(".eh-ok")).to_have_text("✓ LLVM 22 agrees.")
    expect(output.locator(".eh-saved")).to_be_hidden()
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


def test_arc_steps_fits_a_small_laptop_and_follows_the_theme(page):
    stepper = output_of(page, "arc").locator(".eh-stepper")
    stepper.get_by_label("Filter by state").select_option("S_CanRelease")
    expect(stepper.locator(".eh-source .eh-current")).to_contain_text("tick();")
    stepper.evaluate("(element) => element.scrollIntoView()")
    for part in (".eh-controls", ".eh-sentence", ".eh-source .eh-current", ".eh-fresh"):
        expect(stepper.locator(part).first).to_be_in_viewport(ratio=0.5)
    expect(stepper).to_have_attribute("data-theme", "light")
    command(page, "apputils:change-theme", theme="JupyterLab Dark")
    expect(stepper).to_have_attribute("data-theme", "dark")


def test_the_workbench_takes_a_sample_a_path_an_upload_and_pasted_ir(page, lab):
    bench = output_of(page, "workbench")
    title, subtitle = heading(bench)
    expect(subtitle).to_have_text("withdraw(int, int)")
    bench.get_by_role("tab", name="Passes").click()
    expect(title).to_have_text("win-eh-prepare")

    bench.get_by_label("Sample").select_option("landingpad-no-personality.linux")
    expect(bench.get_by_role("tab")).to_have_text(["Findings", "IR"])
    expect(bench.locator(".eh-problem")).to_contain_text("LLVM rejects this module")

    file = lab.folder / "own.ll"
    bench.get_by_label("Path").fill("own.ll")
    for name in ("first", "second"):
        file.write_text(f"define void @{name}() {{\n  ret void\n}}\n")
        bench.get_by_label("Path").press("Enter")
        expect(subtitle).to_have_text(name)
    for name, padding in [("large", 11 << 20), ("small", 0)]:
        file.write_text(f"; {'x' * padding}\ndefine void @{name}() {{\n  ret void\n}}\n")
        with page.expect_file_chooser() as chooser:
            bench.get_by_role("button", name="Upload").click()
        chooser.value.set_files(file)
        expect(subtitle).to_have_text(name)

    bench.get_by_role("button", name="Paste").click()
    bench.locator("textarea").fill(hostile.WINDOWS)
    bench.get_by_role("button", name="Open").click()
    expect(subtitle).to_have_text(hostile.MARKUP)
    bench.get_by_role("option", name="=1+1").click()
    expect(subtitle).to_have_text("=1+1")
    bench.get_by_placeholder("Search the functions").fill("$X")
    expect(subtitle).to_have_text("$x$")
    bench.get_by_role("tab", name="On throw").click()
    expect(bench.locator(".eh-frame td:visible").first).to_have_text("callee$x$(0)")
    expect(bench.locator("img, mjx-container")).to_have_count(0)


def test_keys_stay_in_the_workbench_but_saving_and_running_reach_jupyterlab(page, lab):
    bench = output_of(page, "keys")
    _, subtitle = heading(bench)
    functions = bench.get_by_role("listbox")
    expect(functions.locator(".eh-function-label")).to_have_text(["main", "put(int)", "put(char)"])
    functions.get_by_text("put(int)").click()
    page.keyboard.press("ArrowDown")
    expect(subtitle).to_have_text("put(char)")
    page.keyboard.type("main")
    expect(subtitle).to_have_text("main")
    bench.get_by_label("Target").focus()
    page.keyboard.type("zzxy")

    bench.locator(".eh-sentence").click()
    page.keyboard.type("mddx")
    with page.expect_response(lambda r: r.request.method == "PUT" and "/contents/" in r.url):
        page.keyboard.press("Control+s")
    index = list(CELLS).index("keys")
    assert [cell["cell_type"] for cell in saved_cells(lab)] == ["code"] * len(CELLS)
    count = saved_cells(lab)[index]["execution_count"]
    page.keyboard.press("Shift+Enter")
    prompt = page.locator(f".jp-Cell[data-windowed-list-index='{index}'] .jp-InputPrompt")
    expect(prompt).to_have_text(f"[{count + 1}]:")


@pytest.mark.needs("clang")
def test_loading_again_takes_the_new_target_and_language_and_keeps_the_place(page):
    bench = output_of(page, "source")
    title, subtitle = heading(bench)
    search = bench.get_by_placeholder("Search the functions")
    search.fill("f()")
    expect(subtitle).to_have_text("f()")
    bench.get_by_role("tab", name="On throw").click()
    bench.get_by_label("Target").select_option("x86_64-pc-windows-msvc")
    expect(bench.get_by_label("Flags", exact=True)).to_have_value(
        "--target=x86_64-pc-windows-msvc -O1"
    )
    expect(subtitle).to_have_text("f(void)")
    expect(title).to_have_text("If a call throws")
    expect(search).to_have_value("f()")
    bench.get_by_label("Language").select_option("c")
    bench.get_by_label("Load it again").click()
    expect(bench.locator(".eh-problem")).to_contain_text("cell.c:2")


def test_a_tab_that_waits_for_another_says_so(page, lab):
    bench = output_of(page, "slow")
    title, _ = heading(bench)
    (lab.folder / "hold").touch()
    bench.get_by_role("tab", name="EH tables").click()
    bench.get_by_role("tab", name="Passes").click()
    expect(bench.get_by_role("tabpanel")).to_have_text("Working…", use_inner_text=True)
    expect(bench.locator(".eh-panel")).to_have_css("--eh-progress", re.compile("Holding"))
    (lab.folder / "hold").unlink()
    expect(title).to_have_text("sjlj-eh-prepare")


@pytest.mark.needs("clang")
def test_a_project_fills_in_and_a_finding_opens_with_its_source_in_sight(page):
    page.set_viewport_size({"width": 1440, "height": 900})
    bench = output_of(page, "project")
    expect(bench.locator("[role=option][data-level=error]")).to_have_attribute("title", "f()")
    bench.locator(".eh-link", has_text="Oops").click()
    expect(bench.locator(".eh-table")).to_contain_text("terminate")
    bench.evaluate("(element) => element.scrollIntoView()")
    for part in (".eh-warning-note", ".eh-source", ".eh-table"):
        expect(bench.locator(f"{part}:visible")).to_be_in_viewport(ratio=0.99)
    assert bench.locator(".eh-source").bounding_box()["height"] > 15 * 18
    assert hidden_text(bench.locator(".eh-panel")) == []
    page.set_viewport_size(SMALL_LAPTOP)


@pytest.mark.needs("clang")
def test_pasted_source_is_compiled_as_it_is_typed_and_is_never_lost(page):
    bench = output_of(page, "paste")
    bench.get_by_role("button", name="Paste").click()
    bench.get_by_label("Language").select_option("c++")
    text = bench.get_by_label("Text", exact=True)
    text.fill("void f() noexcept {\n  throw nothing;\n}")
    expect(bench.locator(".eh-line-numbers mark")).to_have_text("✕ 2")
    text.fill("void f() noexcept {\n  throw 1;\n}")
    expect(bench.locator(".eh-link", has_text="pasted.cpp:2").first).to_contain_text("int")
    expect(bench.locator(".eh-line-numbers mark")).to_have_count(0)
    bench.get_by_label("Target").select_option("x86_64-pc-windows-msvc")
    expect(bench.get_by_role("tab", name="EH states")).to_be_visible()
    bench.get_by_label("Flags", exact=True).fill("-DTYPED")
    page.keyboard.press("Control+Enter")
    expect(bench).to_contain_text("pasted.cpp with -DTYPED")
    expect(text).to_have_value(re.compile("throw 1"))


def test_a_double_click_works_once_and_an_interrupt_comes_into_sight(page):
    panel = output_of(page, "twice")
    panel.get_by_role("button", name="Work").dblclick()
    expect(panel).to_contain_text("ran 1")
    panel.get_by_role("button", name="Stop").click()
    expect(panel.get_by_text("This was interrupted.")).to_be_in_viewport()
    expect(panel).to_contain_text("ran 1")


def test_with_a_distant_kernel_a_stepper_never_goes_back(page):
    stepper = output_of(page, "arc").locator(".eh-stepper")
    stepper.locator(".eh-sentence").click()
    stepper.evaluate(RECORD_STEPS)
    page.evaluate("window.latency = 200")
    for pause in (30, 120, 250, 90, 180, 100, 300, 110):
        page.keyboard.press("ArrowRight")
        page.wait_for_timeout(pause)
    page.keyboard.press(" ")
    expect(stepper).to_have_attribute("data-step", "13")
    page.keyboard.press(" ")
    page.evaluate("window.latency = 0")
    steps = page.evaluate("window.steps")
    assert steps == sorted(steps)


def test_a_typo_in_a_cell_gets_a_short_message(page):
    output = output_of(page, "typo")
    expect(output).to_contain_text("cell.ll:3")
    assert len(output.inner_text().strip().splitlines()) <= 3


def test_the_magic_shows_a_pass_as_a_diff(page):
    stepper = output_of(page, "magic").locator(".eh-stepper")
    stepper.get_by_label("Filter by action").select_option("spill")
    expect(stepper.locator(".eh-row.eh-added").first).to_contain_text("alloca i32")
    expect(stepper.locator(".eh-sentence")).to_contain_text("v$x$")


def test_a_saved_notebook_steps_with_no_kernel(page, lab):
    expect(output_of(page, "arc").locator(".eh-stepper")).to_be_visible()
    bench = output_of(page, "workbench")
    bench.get_by_role("tab", name="On throw").click()
    expect(next(heading(bench))).to_have_text("If a call throws")

    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(bench.locator(".eh-no-kernel")).to_be_visible()
    expect(bench.get_by_label("Path")).to_be_disabled()
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    page.reload()
    page.wait_for_function(KERNEL_ANSWERS, polling=500)
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")

    output = output_area(page, list(CELLS).index("arc"))
    stepper = output.frame_locator("iframe").locator(".eh-stepper")
    stepper.get_by_label("Next step").click()
    page.keyboard.press("ArrowRight")
    expect(stepper).to_have_attribute("data-step", "2")
    assert "widget" not in output.inner_text()

    bench = output_area(page, list(CELLS).index("workbench")).frame_locator("iframe")
    title, _ = heading(bench)
    expect(title).to_have_text("If a call throws")
    expect(bench.locator(".eh-no-kernel")).to_be_visible()
    bench.get_by_role("tab", name="EH states").click()
    expect(title).to_contain_text("C++ states")


@pytest.mark.needs("firefox-esr")
def test_firefox_runs_the_workbench(lab, tmp_path):
    url = lab.write("firefox", "import ehlab\nehlab.widgets.Workbench()")
    stepper = "document.querySelector('.eh-stepper')"
    with running_firefox(tmp_path) as firefox:
        firefox.goto(url)
        firefox.wait_for(f"({KERNEL_ANSWERS})()")
        firefox.evaluate("void jupyterapp.commands.execute('notebook:run-cell')")
        firefox.wait_for(f"{stepper}?.querySelector('.eh-ir .eh-row') && {stepper}.offsetHeight")
        firefox.evaluate("document.querySelector('[aria-label^=Last]').focus()")
        firefox.press("m", "ArrowRight", " ", " ")
        firefox.wait_for(f"{stepper}.dataset.step === '2'")
        tabs = "[...document.querySelectorAll('.eh-tabs button')]"
        firefox.evaluate(f"{tabs}.find(tab => tab.textContent === 'IR').click()")
        firefox.wait_for("document.querySelectorAll('.eh-stepper').length === 2")
